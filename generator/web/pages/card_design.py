"""The cards page's template and back."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import generator
from generator.card_files.backs import names_a_file
from generator.card_files.template_files import SHIPPED, looks_like_template
from generator.web.order import Order, Stopped

_USUAL = "usual"


class Design(NamedTuple):
    """As the API takes them. A file is always one that was uploaded or shipped."""

    template: Path | None = None
    back: str | Path | None = None
    picture_bleed: float | None = None


def chosen_design(order: Order) -> Design:
    """A faulty field is noted and left out, so that the rest of the page still shows."""
    design = Design()
    with suppress(Stopped):
        design = design._replace(back=_back(order))
    with suppress(Stopped):
        design = design._replace(template=_template(order, design.back))
    with suppress(Stopped):
        design = design._replace(picture_bleed=_picture_bleed(order))
    return design


def _template(order: Order, back: str | Path | None) -> Path | None:
    own = {name: path for name, path in order.paths.items() if looks_like_template(name) and path != back}
    order.view["shipped_templates"] = shipped = generator.card_templates()
    known = own | {name: SHIPPED / f"{name}.html" for name in shipped}
    # Someone who hands over one template means it to be used.
    fronts = [name for name, path in own.items() if not path.stem.lower().endswith("back")]
    automatic = fronts[0] if len(fronts) == 1 else ""
    if automatic and any(automatic in arrival.files for arrival in order.arrivals):
        order.form.pop("template", None)
    usual = [("", f"{automatic} (automatic)"), (_USUAL, "The usual card")] if automatic else [("", "The usual card")]
    names = [(name, name if name in own else name.replace("-", " ").capitalize()) for name in known]
    order.view["templates"] = [*usual, *names]
    return known.get(order.choice("template", ("", _USUAL, *known)) or automatic)


def _back(order: Order) -> str | Path | None:
    if not names_a_file(text := order.text("back")):
        return text or None
    for name, path in order.paths.items():
        if text.casefold() in (name.casefold(), path.name.casefold()):
            return path
    order.refuse("back", f'"{text[:60]}" is not among your files. Choose it along with the others.')


def _picture_bleed(order: Order) -> float | None:
    if not (text := order.text("picture_bleed")):
        return None
    if not re.fullmatch(r"[0-9]{1,2}(?:[.,][0-9]{1,3})?", text):
        order.refuse("picture_bleed", "Use a number of millimetres, such as 3.")
    return float(text.replace(",", "."))
