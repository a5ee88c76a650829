"""Card files, from their paths to a list of cards."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from pathlib import Path

from generator import limits
from generator.arguments import Files, as_paths
from generator.card import Card
from generator.card_files.artwork import Artwork, looks_like_picture
from generator.card_files.card_list import CardList
from generator.card_files.card_maker import CardMaker
from generator.card_files.columns import (
    Column,
    assign_roles,
    describe,
    gm_note,
    guessed_name_note,
    left_out_note,
    mapped_roles,
    same_headings,
)
from generator.card_files.default_look import with_default_look
from generator.card_files.headings import ROLES, bare, is_for_the_gm, is_left_to_the_gm
from generator.card_files.listing import Listing
from generator.card_files.mixed_files import strays
from generator.card_files.picture_folder import as_finished, picture_listing
from generator.card_files.quantity import is_quantity, quantity_note
from generator.card_files.selection import Record, card_record
from generator.card_files.shapes import read_listings
from generator.card_files.template_files import columns_named_in, find_template, template_column
from generator.errors import Place, Problem, RuinpressError, mistake
from generator.names import counted
from generator.reading.files import read_text
from generator.reading.located import Scalar, placed

_PROBLEMS = 20  # more than a screenful helps nobody


def read_cards(
    paths: Files,
    *,
    mapping: Mapping[str, str] | None = None,
    sheet: Sequence[str] = (),
    template: str | Path | None = None,
) -> CardList:
    """`mapping` is --map: a role to one or more columns, or a column to its role. `sheet` chooses in workbooks.

    With a `template`, the columns that it names help to find the headings, and the cards need no names.
    """
    mapping, usual_template = mapping or {}, find_template(template) if template else None
    paths, notes = _without_strays(as_paths(paths))
    listings = _listings(paths, _heading_words(mapping, usual_template), sheet)
    tables = [same_headings(listing.records) for listing in listings]
    roles = mapped_roles(mapping, [names for _, names in tables])

    cards: list[Card] = []
    records: list[Record] = []
    columns: list[Column] = []
    secrets: list[str] = []  # the headings of printed columns that look like the GM's
    problems: list[Problem] = []
    for listing, (rows, names), mapped in zip(listings, tables, roles, strict=True):
        settled = listing.roles | mapped
        if "template" not in settled.values():
            settled = template_column(rows, names, listing.folder) | settled
        own_columns = assign_roles(rows, names, settled, not (template or "template" in settled.values()))
        maker = CardMaker(own_columns, Artwork(listing.folder, listing.from_tool), usual_template)
        for row in rows:
            try:
                card = maker.card(row)
            except RuinpressError as error:
                problems += error.problems
                continue
            if card.count:
                cards.append(as_finished(card) if listing.of_pictures else card)
                by_role = {"level": maker.value(row, "level"), "cost": maker.value(row, "cost")}
                records.append(card_record(card) | by_role | {bare(name): row.get(name, "") for name in names})
        columns += own_columns
        notes += listing.notes + maker.artwork.notes()
        if "name" not in mapped.values():
            notes += filter(None, [guessed_name_note(rows, own_columns)])
        for heading, role in own_columns:
            if heading not in mapped and any(row.get(heading) for row in rows):
                if role == "ignore" and is_left_to_the_gm(heading):
                    notes += [] if _has_a_slot(heading, cards) else [left_out_note(heading)]
                elif role not in ("name", "ignore") and is_for_the_gm(heading):
                    secrets.append(heading)
            if is_quantity(heading) and heading not in mapped:
                notes += filter(None, [quantity_note(heading, role, [row.get(heading, "") for row in rows])])
    if problems:
        more = (
            [Problem(f"And {counted(len(problems) - _PROBLEMS, 'more problem')}.")] if len(problems) > _PROBLEMS else []
        )
        raise RuinpressError(*problems[:_PROBLEMS], *more)
    if not cards:
        raise mistake("Every card has a count of 0.", "Give some of them a count.", Place(str(paths[0])))
    if unwanted := sum(len(rows) for rows, _ in tables) - len(cards):
        notes.append(Problem(f"Left out {unwanted:,} with a count of 0."))
    if secrets:
        notes.append(gm_note(list(dict.fromkeys(secrets))))
    limits.within(len(cards), limits.CARDS, "cards", Place(str(paths[-1])))

    columns = list(dict.fromkeys(columns))
    stem = re.sub(r"[\s_-]+", " ", paths[0].stem or paths[0].resolve().name).strip()
    title = "Cards" if len(paths) > 1 else " ".join(listings[0].title.split())[:80] or stem[:1].upper() + stem[1:]
    return CardList(
        with_default_look(cards), tuple(columns), describe(columns), tuple(dict.fromkeys(notes)), title, tuple(records)
    )


def _has_a_slot(heading: str, cards: Sequence[Card]) -> bool:
    return any(bare(heading) in columns_named_in(each) for each in {card.template for card in cards} if each)


def read_columns(paths: Files, *, sheet: Sequence[str] = (), template: str | Path | None = None) -> list[Column]:
    """The columns and their likely roles, even if the cards cannot be read until one is mapped."""
    words, columns = _heading_words({}, find_template(template) if template else None), list[Column]()
    for listing in _listings(_without_strays(as_paths(paths))[0], words, sheet):
        rows, names = same_headings(listing.records)
        settled = template_column(rows, names, listing.folder) | listing.roles
        try:
            columns += assign_roles(rows, names, settled, not (template or "template" in settled.values()))
        except RuinpressError:  # no column holds names
            columns += assign_roles(rows, names, settled, needs_names=False)
    return list(dict.fromkeys(columns))


def _without_strays(paths: Sequence[Path]) -> tuple[Sequence[Path], list[Problem]]:
    """`art/*` names the licence too. A file that is named alone is meant."""
    if not paths:
        hint = "Name a spreadsheet, a JSON, YAML or Markdown file, or a folder."
        raise mistake("There is no card file to read.", hint)
    if len(left_out := strays(paths)) == len(paths):
        return paths, []
    notes = [Problem("Left out this file, which is not a list of cards.", place=Place(str(path))) for path in left_out]
    return [path for path in paths if path not in left_out], notes


def _heading_words(mapping: Mapping[str, str], template: Path | None) -> set[str]:
    words = {bare(word) for pair in mapping.items() for side in pair for word in side.split(",")}
    words = {word for word in words if word and word not in ROLES and not word.isdigit()}
    return words | (columns_named_in(template) if template else set())


def _listings(paths: Sequence[Path], words: set[str], sheet: Sequence[str]) -> list[Listing]:
    """Pictures that are named one by one are read together, so that each can find its back."""
    listings = []
    for folder, run in groupby(
        paths, lambda path: path.parent if looks_like_picture(path.name) and not sheet else None
    ):
        if folder:
            listings.append(picture_listing(folder, list(run)))
        else:
            listings += [listing for path in run for listing in read_listings(path, words, sheet)]
    return listings


def read_names(path: Path) -> list[str]:
    """Names, one to a line. Bullets, blank lines and lines that start with "# " are passed over."""
    lines = enumerate((re.sub(r"^[-*•]\s+", "", line.strip()) for line in read_text(path).split("\n")), 1)
    names = [placed(Scalar(name), Place(str(path), n)) for n, name in lines if name and not re.match(r"#+\s", name)]
    if not names:
        raise mistake("There are no names in this file.", "Write one to a line.", Place(str(path)))
    return list(names)
