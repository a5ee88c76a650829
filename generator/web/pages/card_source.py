"""Where the cards come from: a game's deck, the user's lists with their columns, or finished pictures."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import generator
from generator import CardList, Game, Problem, RuinpressError
from generator.documents.decks import deck_title
from generator.errors import Kind
from generator.web.order import Order
from generator.web.pages.card_arrivals import is_picture, is_template, lists_in
from generator.web.pages.card_design import Design

_CURED_BY_A_ROLE = (Kind.NO_NAME_COLUMN, Kind.NOT_A_COUNT, Kind.MISSING_PICTURE)
_Roles = tuple[tuple[str, str], ...]  # each heading, with the role that the user gave it
_deck = lru_cache(maxsize=8)(generator.deck)


def own_cards(order: Order, design: Design) -> CardList | None:
    """None if the files are only a template with its art, or a back: those are for a game's deck."""
    if order.text("files") and not order.batch:
        order.refuse("files", "The files of this address are not kept. Choose yours again.")
    if lists := lists_in(order):
        return _listed(order, lists, design.template)
    fronts = [name for name, path in order.paths.items() if is_picture(name) and path != design.back]
    if not (order.batch and fronts) or any(map(is_template, order.files)):
        return None
    with order.blaming("files"):
        listed = _read((order.batch,), (), (), None, _folders_title(order.files[0]))
    order.show_notes(listed.notes)
    order.view["understood"] = "finished pictures"
    return listed


def game_deck(order: Order, game: Game) -> CardList:
    order.view["decks"] = decks = {name: deck_title(game, name) for name in map(str, game.spec.decks)}
    return _deck(game, order.choice("deck", decks) if decks else None)


@lru_cache(maxsize=8)
def _read(
    paths: tuple[Path, ...], roles: _Roles, sheets: tuple[str, ...], template: Path | None, title: str = ""
) -> CardList:
    # A role is always the key, since a heading may be a role's name too. Spaces keep repeated roles apart.
    mapping = {role + " " * n: heading for n, (heading, role) in enumerate(roles)}
    listed = generator.read_cards(paths, mapping=mapping, sheet=sheets, template=template)
    return replace(listed, title=title or listed.title)


@lru_cache(maxsize=8)
def _columns(paths: tuple[Path, ...], sheets: tuple[str, ...], template: Path | None) -> dict[str, str]:
    return {str(heading): role for heading, role in generator.read_columns(paths, sheet=sheets, template=template)}


def _folders_title(first_file: str) -> str:
    """A batch's own name is only a token."""
    top, *below = Path(first_file).parts
    return top if below else "Cards"


def _listed(order: Order, lists: list[str], template: Path | None) -> CardList:
    assert order.batch
    are_notes = len(lists) > 1 and all(name.lower().endswith((".md", ".markdown")) for name in lists)
    paths = (order.batch,) if are_notes else tuple(order.batch / name for name in lists)
    roles: _Roles = ()
    with order.blaming("files"):
        sheets = _sheets(order, paths)
    try:
        if any(name.startswith("role.") and texts != [""] for name, texts in order.form.items()):
            headings = _columns(paths, sheets, template)
            roles = tuple((each, role) for each in headings if (role := order.text(f"role.{each}")))
        listed = _read(paths, roles, sheets, template, "Notes" if are_notes else "")
    except RuinpressError as error:
        with suppress(RuinpressError):
            order.view["columns"] = _columns(paths, sheets, template)
        is_curable = all(problem.kind in _CURED_BY_A_ROLE for problem in error.problems if problem.place.file)
        is_curable = is_curable and bool(order.view.get("columns"))
        order.keeps_arrivals = is_curable or _has_a_sound_sheet(order, paths, template)
        # With no new file, it is a change of columns that brought this about.
        with order.blaming("columns" if is_curable or (roles and not order.arrivals) else "files"):
            raise
    order.view["columns"] = {str(heading): role for heading, role in listed.columns}
    order.view["understood"] = listed.understood
    order.show_notes([*listed.notes, *_unused_pictures(order, listed, template)])
    return listed


def _unused_pictures(order: Order, listed: CardList, template: Path | None) -> list[Problem]:
    """Whoever drops finished pictures on a list would otherwise see nothing happen."""
    arrived = [name for arrival in order.arrivals for name in arrival.files if name != order.text("back")]
    has_uses = template or any(card.picture or card.back or card.template or "![" in card.text for card in listed.cards)
    if has_uses or not any(map(is_picture, arrived)):
        return []
    hint = "To print them as cards, remove the list under Your files."
    return [Problem("The list names no pictures, so those are not used.", hint)]


def _sheets(order: Order, paths: tuple[Path, ...]) -> tuple[str, ...]:
    order.view["sheets"] = known = generator.sheet_names(paths[0]) if len(paths) == 1 else {}
    if known.keys().isdisjoint(order.form.get("sheet", ())):
        order.form.pop("sheet", None)  # they were another workbook's
    return tuple(name for name in known if name in order.form.get("sheet", ()))


def _has_a_sound_sheet(order: Order, paths: tuple[Path, ...], template: Path | None) -> bool:
    for name in order.view["sheets"] if order.arrivals and len(order.view["sheets"]) > 1 else ():
        with suppress(RuinpressError):
            return bool(_read(paths, (), (name,), template))
    return False
