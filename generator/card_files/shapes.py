"""Finds the records in a file, whichever way it arranges them."""

import os
import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from generator import limits
from generator.card_files import markdown_notes, sources
from generator.card_files.artwork import looks_like_picture
from generator.card_files.headings import bare, is_usual, usual_role
from generator.card_files.listing import Listing, by_source, first_few
from generator.card_files.picture_folder import is_picture_folder, picture_listing
from generator.card_files.rows import records_in_rows
from generator.card_files.sources import five_etools_file, foundry
from generator.card_files.stat_block import is_stat_block
from generator.errors import Place, Problem, mistake, quoted
from generator.reading.files import inside, read_text
from generator.reading.json_file import parse_json, read_json
from generator.reading.located import Fields, Items, Scalar, place_of, placed
from generator.reading.spreadsheet import read_sheets

_SPREADSHEETS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers", ".xlsb")
_WRAPPERS = {"cards", "deck", "spells", "spell", "items", "item", "monsters", "monster", "results", "data", "records"}
_INNER = ("fields", "stats")  # objects whose keys are really columns
_TEMPLATES = re.compile(r"(?:z*[\W\d_]+)?templat(?:es?|er)", re.IGNORECASE)  # as in _templates and 99 Templates
_JSON_LINES = (".db", ".jsonl", ".ndjson")
_DOCUMENTS = (".json", ".yaml", ".yml", *_JSON_LINES)
LIST_ENDINGS = (*_SPREADSHEETS, *_DOCUMENTS, *markdown_notes.ENDINGS)


def read_listings(path: Path, mapped: Collection[str], sheet: Sequence[str] = ()) -> list[Listing]:
    """`mapped` holds the words of --map, which help to recognise the headings."""
    if sheet and path.suffix.lower() not in _SPREADSHEETS:
        raise mistake("Only a workbook has sheets.", "Print this file without naming a sheet.", Place(str(path)))
    if os.path.isdir(path):  # noqa: PTH112 - Path's own raises for a name that is too long
        listings = _folder(path, mapped)
    elif path.suffix.lower() in _SPREADSHEETS:
        listings = _sheets(path, mapped, sheet)
    elif path.suffix.lower() in markdown_notes.ENDINGS:
        beside = {file.name.casefold(): [file.name] for file in path.parent.glob("*") if looks_like_picture(file.name)}
        listings = [_of_notes(path.parent, *markdown_notes.read_note(path, beside, alone=True))]
    else:
        listings = _documents(path.parent, [path], mapped)
    if not any(listing.records for listing in listings):
        raise mistake("There are no cards in this file.", "List each card with a name.", Place(str(path)))
    return [listing for listing in listings if listing.records]


def _folder(folder: Path, mapped: Collection[str]) -> list[Listing]:
    """A card for each note in or below the folder or, if it has no notes, for each record in its JSON and YAML.

    With neither, each picture is a card.
    """
    files: list[Path] = []
    templates: list[Path] = []
    for parent, folders, names in os.walk(folder):
        templates += [Path(parent, name) for name in sorted(folders) if _TEMPLATES.fullmatch(name)]
        wanted = (name for name in folders if not name.startswith(".") and not _TEMPLATES.fullmatch(name))
        folders[:] = sorted(wanted, key=str.casefold)
        files += [Path(parent, name) for name in sorted(names, key=str.casefold) if not name.startswith(".")]
        limits.within(len(files), limits.CARDS, "files", Place(str(folder)))
    notes = [file for file in files if file.suffix.lower() in markdown_notes.ENDINGS]
    documents = [file for file in files if file.suffix.lower() in _DOCUMENTS]
    if is_picture_folder(files, [*notes, *documents]):
        return [picture_listing(folder, files, templates)]
    if documents and all(note.stem.lower() == "readme" for note in notes):
        notes = []
    if not (chosen := notes or documents):
        hint = "Put notes ending in .md or pictures in it, or name a card file."
        raise mistake("There are no notes in this folder.", hint, Place(str(folder)))
    for file in chosen:
        inside(folder, str(file.relative_to(folder)), Place(str(file)))  # a link may lead out of the folder
    listings = [_notes_in(folder, notes, files)] if notes else _documents(folder, documents, mapped)
    for path in templates:
        listings[0].notes.append(
            Problem("Left out this folder of templates.", "Name it to print it.", Place(str(path)))
        )
    unread = set(files) - set(chosen)
    if others := sorted(file.name for file in unread if file.suffix.lower() in (*_DOCUMENTS, *_SPREADSHEETS)):
        message = f"Left out {quoted(', '.join(others))}."
        listings[0].notes.append(Problem(message, "Name such files to print them.", Place(str(folder))))
    return listings


def _notes_in(folder: Path, paths: list[Path], files: list[Path]) -> Listing:
    pictures: dict[str, list[str]] = {}
    for file in files:
        if looks_like_picture(file.name):
            pictures.setdefault(file.name.casefold(), []).append(file.relative_to(folder).as_posix())
    records, notes = [], []
    for path in paths:
        beside = path.parent.relative_to(folder)
        found, _, said = markdown_notes.read_note(path, pictures, alone=False)
        for record in found:
            record.setdefault("folder", "/".join(beside.parts))
            record.setdefault("section", beside.name)
        records += found
        notes += said
    return _of_notes(folder, records, "", first_few(notes))


def _of_notes(folder: Path, records: list[Fields], title: str, notes: list[Problem]) -> Listing:
    # A note's subfolder, or the heading above it, is its group unless it names one. A rarity is only a last resort.
    groups = [name for record in records for name in record if usual_role(name)[0] == "group"]
    groups = [name for name in groups if not bare(name).endswith("rarity")]
    group = min(groups, key=lambda name: usual_role(name)[1], default="group")
    for record in records:
        spelling = next((name for name in record if bare(name) == bare(group)), group)
        if record.get("section") and not record.get(spelling):
            record[spelling] = record["section"]
    roles = {name: "ignore" for record in records for name in record if name in markdown_notes.UNPRINTED}
    return Listing(folder, records, title, notes, roles, from_tool=True)


def _documents(folder: Path, paths: list[Path], mapped: Collection[str]) -> list[Listing]:
    listing = Listing(folder)
    for path in paths:
        document, notes = five_etools_file.completed(_document(path))
        listing.notes += first_few(notes)
        _gather(document, listing, mapped, "")
    return by_source(listing)


def _document(path: Path) -> Any:
    if path.suffix.lower() == ".json":
        return read_json(path)
    if path.suffix.lower() in _JSON_LINES:
        lines = enumerate(read_text(path).split("\n"), 1)
        return foundry.current([parse_json(line, str(path), number) for number, line in lines if line.strip()])
    if path.suffix.lower() in (".yaml", ".yml"):
        from generator.reading.yaml_file import read_yaml

        return read_yaml(path)
    text = read_text(path) if not path.is_file() or not path.suffix else ""  # a missing file is reported as such
    if text.lstrip().startswith(("[", "{")):
        return parse_json(text, str(path))
    hint = "Use a file ending in .csv, .tsv, .xlsx, .xls, .ods, .json, .yaml, .db or .md, or a folder of notes."
    raise mistake("Cannot read cards from this kind of file.", hint, Place(str(path)))


def _sheets(path: Path, mapped: Collection[str], wanted: Sequence[str]) -> list[Listing]:
    sheets = read_sheets(path, sheet=wanted, notes=(said := list[str]()))
    notes = [Problem(text) for text in said]
    named = [name for name, rows in sheets.items() if wanted or _names_cards(rows, mapped)] or list(sheets)[:1]
    listings = [Listing(path.parent, *records_in_rows(sheets[name], mapped)) for name in named]
    for name in sheets:
        if name not in named:
            notes.append(
                Problem(f"Left out the sheet {quoted(name)}, which has no name column.", place=Place(str(path)))
            )
    if with_cards := [listing for listing in listings if listing.records]:
        with_cards[0].notes += notes
    return listings


def _names_cards(rows: list[Items], mapped: Collection[str]) -> bool:
    return any(usual_role(cell)[0] == "name" or bare(cell) in mapped for row in rows[:20] for cell in row)


def _gather(data: Any, listing: Listing, mapped: Collection[str], section: str) -> None:
    """`section` is the key that `data` stands under, where a file lists its cards by class or by school."""
    if isinstance(data, list):
        if data and all(isinstance(row, list) and all(isinstance(cell, str) for cell in row) for row in data):
            if rows := [row for row in data if any(row)]:
                records, _, notes = records_in_rows(rows, mapped)
                listing.records += records
                listing.notes += notes
            return
        for entry in filter(None, data):
            if isinstance(entry, list):
                _gather(entry, listing, mapped, section)
            elif isinstance(entry, str):
                _add(listing, placed(Fields(name=entry), place_of(entry)), section)
            elif len(entry) == 1 and not any(is_usual(name) or bare(name) in mapped for name in entry):
                _gather(entry, listing, mapped, section)
            else:
                _add(listing, entry, section)
    elif isinstance(data, Fields) and sources.is_recognised(data):
        _add(listing, data, section)
    elif isinstance(data, Fields):
        _gather_keyed(data, listing, mapped, section)


def _gather_keyed(data: Fields, listing: Listing, mapped: Collection[str], section: str) -> None:
    entries = {name: value for name, value in data.items() if not name.startswith(("_", "$"))}
    wrapped = [name for name, value in entries.items() if bare(name) in _WRAPPERS and _holds_cards(value, True)]
    own_name = next((v for name, v in entries.items() if bare(name) in ("name", "title") and isinstance(v, str)), "")
    sections = [name for name, value in entries.items() if name in wrapped or (not own_name and _holds_cards(value))]
    if (own_name or is_stat_block(entries)) and not wrapped:
        _add(listing, data, section)
    elif sections:
        listing.title = listing.title or own_name
        for name, value in entries.items():
            if name in sections:
                _gather(value, listing, mapped, section if len(sections) == 1 and name in wrapped else name)
            elif isinstance(value, dict) and not wrapped:
                _add(listing, _keyed(name, value), section)
            elif value and not isinstance(value, str):
                message = f"Left out {quoted(name)}, which is not a list of cards."
                listing.notes.append(Problem(message, place=place_of(value)))
    else:
        for name, value in entries.items():
            if value or bare(name) not in _WRAPPERS:
                _add(listing, _keyed(name, value), section)


def _holds_cards(value: Any, expected: bool = False) -> bool:
    if not value or isinstance(value, str):
        return False
    if isinstance(value, list):
        return expected or any(isinstance(entry, dict) for entry in value)
    return (expected or all(isinstance(entry, dict) for entry in value.values())) and not all(map(is_usual, value))


def _keyed(name: str, value: Any) -> Fields:
    """The card that stands under its own name. One that also has a name inside stands under an id."""
    fields = value if isinstance(value, dict) else {"text": value}
    named = any(bare(heading) in ("name", "title") for heading in fields)
    place = place_of(value) if isinstance(value, dict) else place_of(name)
    return placed(Fields(fields if named else {"name": name, **fields}), place)


def _add(listing: Listing, record: Fields, section: str) -> None:
    if foundry.is_folder(record):
        return
    if belongings := foundry.belongings(record):
        listing.title = listing.title or record["name"]
        _gather(belongings, listing, (), section)
        return
    limits.within(len(listing.records) + 1, limits.CARDS, "cards", record.place)
    fields = placed(Fields(record), record.place)  # a copy, since YAML aliases share their objects
    for name in _INNER:
        if isinstance(inner := fields.get(name), dict) and not inner.keys() & fields.keys():
            fields.update(fields.pop(name))
    if section:
        grouped = any(usual_role(heading)[0] == "group" for heading in fields)
        fields.setdefault("_section" if grouped else "group", placed(Scalar(section), record.place))
    listing.records.append(fields)
