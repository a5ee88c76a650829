"""A game's deck or the user's own list, ticked and laid out."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import generator
from generator import Card, CardList, Game, Printout, RuinpressError
from generator.card_files.picture_folder import is_paperwork
from generator.documents.decks import deck_title
from generator.errors import Kind
from generator.web.arrivals import ending_in
from generator.web.order import Order
from generator.web.pages.card_design import Design, chosen_design, finished_pictures, has_cards

_ENDINGS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".json", ".yaml", ".yml", ".db", ".jsonl")
_NONE = "none"
_SERVICES = ("", "drivethrucards", "tts")  # the others take a picture of each face, too many to download one by one
_CURED_BY_A_ROLE = (Kind.NO_NAME_COLUMN, Kind.NOT_A_COUNT, Kind.MISSING_PICTURE)
_last: dict[object, Printout] = {}  # turning a page or searching must not lay the deck out again


def cards(order: Order) -> None:
    order.take_files(ending_in(*_ENDINGS, ".md"), extra=lambda _: True, wanted="a list of cards")
    stock, game = order.stock(for_cards=True), order.game()
    order.view |= {"sizes": generator.SIZES, "layouts": generator.LAYOUTS, "roles": generator.ROLES}
    design = chosen_design(order)
    listed = _own(order, design) if has_cards(order, _ENDINGS, design) else _deck(order, game)
    with order.blaming("where"):
        listed = listed.select(where=[part for part in order.text("where").split(";") if part.strip()])
    with order.blaming("sort"):
        listed = listed.select(sort=[order.text("sort")] if order.text("sort") else [])
    chosen = replace(listed, cards=_ticked(order, listed.cards), records=())
    # Finished pictures are the user's own, so they must not carry the game's credit.
    look = None if order.text("plain") or all(card.finished for card in chosen.cards) else game
    size, layout = order.choice("size", (*generator.SIZES, "other")), order.choice("layout", generator.LAYOUTS)
    if size == "other":
        size = order.text("other_size", "63x88")
    options = {"size": size, "layout": layout, **stock}
    if service := order.choice("service", _SERVICES):  # the page then offers no layout, paper or box
        options = {"size": size, "service": service, "ink": stock["ink"]}

    def make() -> Printout:
        with order.blaming("other_size" if order.text("size") == "other" else "size"):  # a trial with no long text
            generator.cards(look, [Card("A")], **options)
        box = bool(order.text("box")) and not service
        if (
            key := (look, chosen.cards, chosen.title, box, order.text("files"), design, *options.values())
        ) not in _last:
            _last.clear()
            _last[key] = generator.cards(look, chosen, box=box, progress=order.progress, **design._asdict(), **options)
        order.view["print_notes"] = [str(order.reworded(note)) for note in _last[key].notes]
        return _last[key]

    order.deliver(make, chosen.title, "cards")


def _deck(order: Order, game: Game) -> CardList:
    order.view["decks"] = decks = {name: deck_title(game, name) for name in map(str, game.spec.decks)}
    return generator.deck(game, order.choice("deck", decks) if decks else None)


@lru_cache(maxsize=4)
def _read(paths: tuple[Path, ...], roles: tuple[tuple[str, str], ...], template: str | Path | None) -> CardList:
    # A role is always the key, since a heading may be a role's name too. Spaces keep repeated roles apart.
    mapping = {role + " " * n: heading for n, (heading, role) in enumerate(roles)}
    return generator.read_cards(paths, mapping=mapping, template=template)


def _own(order: Order, design: Design) -> CardList:
    if pictures := finished_pictures(order, _ENDINGS):
        return pictures
    has_list = any(name.lower().endswith(_ENDINGS) for name in order.files)  # a README beside it is not a card
    paths = tuple(order.uploaded(*_ENDINGS) if has_list else order.uploaded(*_ENDINGS, ".md"))
    paths = tuple(path for path in paths if not is_paperwork(path)) or paths  # such as a font's licence
    # A file that cannot be read as it stands has no columns to list, so one can be named.
    named = ((order.text("column"), order.choice("column_role", generator.ROLES)),) if order.text("column") else ()
    order.view["ask_column"] = bool(named)
    with order.blaming("column" if named else "files"):
        try:
            guessed = _read(paths, named, design.template)
        except RuinpressError as error:
            order.view["ask_column"] |= any(problem.kind in _CURED_BY_A_ROLE for problem in error.problems)
            raise
    order.view["columns"] = columns = {str(column.heading): column.role for column in guessed.columns}
    roles = {heading: role for heading in columns if (role := order.text(f"role.{heading}"))}
    with order.blaming("columns"):
        listed = _read(paths, (*named, *roles.items()), design.template)
    order.view["columns"] = {str(column.heading): column.role for column in listed.columns}
    order.view["understood"] = listed.understood
    order.show_notes(listed.notes)
    return listed


def _ticked(order: Order, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """`ticked` holds runs such as 1-4,9; blank is every card."""
    numbered, words = dict(enumerate(cards, 1)), order.text("search").casefold().split()
    runs = [(int(a), int(b or a)) for a, b in re.findall(r"(\d{1,6})(?:-(\d{1,6}))?", order.text("ticked"))]
    ticked = (
        {n for a, b in runs for n in range(a, min(b, len(cards)) + 1) if n} if order.text("ticked") else {*numbered}
    )
    found = {n for n, card in numbered.items() if all(word in _words(card) for word in words)}
    order.view |= {
        "cards": [(n, card.name, card.group, n in ticked, n in found) for n, card in numbered.items()],
        "found": len(found),
        "ticked": len(ticked),
        "with_found": _runs(ticked | found),
        "without_found": _runs(ticked - found),
        "only_found": _runs(found),
    }
    if not ticked:
        order.refuse("ticked", "Tick at least one card.")
    return tuple(numbered[n] for n in sorted(ticked))


def _words(card: Card) -> str:
    return " ".join((card.name, card.group, card.subtitle, card.text, *(text for _, text in card.facts))).casefold()


def _runs(numbers: Collection[int]) -> str:
    runs = ([n for _, n in run] for _, run in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]))
    return ",".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs) or _NONE
