"""The cards page's template and back, and finished pictures in place of a list."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import generator
from generator import CardList
from generator.card_files.artwork import looks_like_picture
from generator.card_files.backs import names_a_file
from generator.card_files.picture_folder import is_paperwork
from generator.card_files.template_files import SHIPPED, looks_like_template
from generator.web.order import Order

_USUAL = "usual"


class Design(NamedTuple):
    """As the API takes them. A file is always one that was uploaded or shipped."""

    template: Path | None
    back: str | Path | None
    picture_bleed: float | None


def chosen_design(order: Order) -> Design:
    back = _back(order)
    return Design(_template(order, back), back, _picture_bleed(order))


def _uploaded(order: Order) -> dict[str, Path]:
    folder = order.batch
    return {name: folder / name for name in order.files} if folder else {}


def _template(order: Order, back: str | Path | None) -> Path | None:
    own = {name: path for name, path in _uploaded(order).items() if looks_like_template(name) and path != back}
    known = own | {name: SHIPPED / f"{name}.html" for name in generator.card_templates()}
    # Someone who hands over one template means it to be used.
    fronts = [name for name, path in own.items() if not path.stem.lower().endswith("back")]
    automatic = fronts[0] if len(fronts) == 1 else ""
    usual = [("", f"{automatic} (automatic)"), (_USUAL, "The usual card")] if automatic else [("", "The usual card")]
    order.view["templates"] = [*usual, *((name, name) for name in known)]
    return known.get(order.choice("template", ("", _USUAL, *known)) or automatic)


def _back(order: Order) -> str | Path | None:
    if not names_a_file(text := order.text("back")):
        return text or None
    for name, path in _uploaded(order).items():
        if text.casefold() in (name.casefold(), path.name.casefold()):
            return path
    order.refuse("back", f'"{text[:60]}" is not among your files. Choose it along with the others.')


def _picture_bleed(order: Order) -> float | None:
    if not (text := order.text("picture_bleed")):
        return None
    if not re.fullmatch(r"[0-9]{1,2}(?:[.,][0-9]{1,3})?", text):
        order.refuse("picture_bleed", "Use a number of millimetres, such as 3.")
    return float(text.replace(",", "."))


def _has_list(order: Order, endings: tuple[str, ...]) -> bool:
    return any(name.lower().endswith((*endings, ".md")) and not is_paperwork(Path(name)) for name in order.files)


def has_cards(order: Order, endings: tuple[str, ...], design: Design) -> bool:
    """A template with its art, or a back alone, is for a game's deck."""
    if not order.files:
        return bool(order.text("files"))  # they have expired, which reading them will say
    is_design = any(map(looks_like_template, order.files)) or list(_uploaded(order).values()) == [design.back]
    return _has_list(order, endings) or not is_design


def finished_pictures(order: Order, endings: tuple[str, ...]) -> CardList | None:
    folder = order.batch
    if not folder or _has_list(order, endings) or not any(map(looks_like_picture, order.files)):
        return None
    with order.blaming("files"):
        listed = generator.read_cards([folder])
    order.show_notes(listed.notes)
    order.view["understood"] = "finished pictures"
    first, *below = Path(order.files[0]).parts
    return replace(listed, title=first if below else "Cards")  # the folder's own name is only a token
