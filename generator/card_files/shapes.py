"""Finds the records in a file, whichever way it arranges them."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator import limits
from generator.card_files.headings import bare, is_usual, usual_role
from generator.card_files.rows import records_in_rows
from generator.errors import Place, mistake, quoted
from generator.reading.files import read_text
from generator.reading.json_file import parse_json, read_json
from generator.reading.located import Fields, Items, Scalar, place_of, placed
from generator.reading.spreadsheet import read_sheets

_SPREADSHEETS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
_WRAPPERS = {"cards", "deck", "spells", "spell", "items", "item", "monsters", "monster", "results", "data", "records"}
_INNER = ("fields", "stats")  # objects whose keys are really columns


@dataclass
class Listing:
    """Records that share their headings: a file, or one sheet of a workbook."""

    path: Path
    records: list[Fields] = field(default_factory=list)
    title: str = ""
    notes: list[str] = field(default_factory=list)


def read_listings(path: Path, mapped: Collection[str]) -> list[Listing]:
    """`mapped` holds the words of --map, which help to recognise the headings."""
    if path.suffix.lower() in _SPREADSHEETS:
        listings = _sheets(path, mapped)
    else:
        listings = [Listing(path)]
        _gather(_document(path), listings[0], mapped, "")
    if not any(listing.records for listing in listings):
        raise mistake("There are no cards in this file.", "List each card with a name.", Place(str(path)))
    return [listing for listing in listings if listing.records]


def _document(path: Path) -> Any:
    if path.suffix.lower() == ".json":
        return read_json(path)
    if path.suffix.lower() in (".yaml", ".yml"):
        from generator.reading.yaml_file import read_yaml

        return read_yaml(path)
    text = read_text(path) if not path.is_file() or not path.suffix else ""  # a missing file is reported as such
    if text.lstrip().startswith(("[", "{")):
        return parse_json(text, str(path))
    hint = "Use a file ending in .csv, .tsv, .xlsx, .json or .yaml."
    raise mistake("Cannot read cards from this kind of file.", hint, Place(str(path)))


def _sheets(path: Path, mapped: Collection[str]) -> list[Listing]:
    sheets = read_sheets(path)
    named = [name for name, rows in sheets.items() if _names_cards(rows, mapped)] or list(sheets)[:1]
    listings = [Listing(path, *records_in_rows(sheets[name], mapped)) for name in named]
    for name in sheets:
        if name not in named:
            listings[0].notes.append(f"{path}: Left out the sheet {quoted(name)}, which has no name column.")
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
    elif isinstance(data, Fields):
        _gather_keyed(data, listing, mapped, section)


def _gather_keyed(data: Fields, listing: Listing, mapped: Collection[str], section: str) -> None:
    entries = {name: value for name, value in data.items() if not name.startswith(("_", "$"))}
    wrapped = [name for name, value in entries.items() if bare(name) in _WRAPPERS and _holds_cards(value, True)]
    own_name = next((v for name, v in entries.items() if bare(name) in ("name", "title") and isinstance(v, str)), "")
    sections = [name for name, value in entries.items() if name in wrapped or (not own_name and _holds_cards(value))]
    if own_name and not wrapped:
        _add(listing, data, section)
    elif sections:
        listing.title = listing.title or own_name
        for name, value in entries.items():
            if name in sections:
                _gather(value, listing, mapped, section if len(sections) == 1 and name in wrapped else name)
            elif isinstance(value, dict) and not wrapped:
                _add(listing, _keyed(name, value), section)
            elif value and not isinstance(value, str):
                listing.notes.append(f"{place_of(value)}: Left out {quoted(name)}, which is not a list of cards.")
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
    limits.within(len(listing.records) + 1, limits.CARDS, "cards", record.place)
    fields = placed(Fields(record), record.place)  # a copy, since YAML aliases share their objects
    for name in _INNER:
        if isinstance(inner := fields.get(name), dict) and not inner.keys() & fields.keys():
            fields.update(fields.pop(name))
    if section:
        grouped = any(usual_role(heading)[0] == "group" for heading in fields)
        fields.setdefault("_section" if grouped else "group", placed(Scalar(section), record.place))
    listing.records.append(fields)
