"""A spreadsheet of characters: a row for each, or a column for each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from generator import limits
from generator.errors import Place, Problem, mistake
from generator.reading.headings import is_usual_heading, letters
from generator.reading.located import Fields, Items, Scalar, placed
from generator.reading.spreadsheet import WORKBOOKS, first_full_row, read_sheets, records_under

PARTY_ENDINGS = (".csv", ".tsv", ".txt", ".numbers", ".xlsb", *WORKBOOKS)
_FEWEST_DOWN_THE_SIDE = 3  # usual headings in the first column, for it to hold the headings
_SUMS = ("total", "totals", "sum", "average", "averages")


@dataclass(frozen=True)
class Party:
    title: str
    headings: tuple[str, ...]
    rows: tuple[Fields, ...]  # each has every heading
    folder: Path = Path()  # where its pictures are
    notes: tuple[Problem, ...] = ()


def read_party(path: str | Path, *, sheet: Sequence[str] = ()) -> Party:
    """`sheet` chooses in a workbook; without it, the first is read."""
    path, said = Path(path), list[str]()
    sheets = read_sheets(path, sheet=sheet, notes=said)
    notes = list(map(Problem, said))
    if not sheet and len(sheets) > 1:
        first, *others = sheets
        message = f"Read the sheet {first}, and left out {', '.join(others)}."
        notes.append(Problem(message, "To choose, add --sheet NAME.", Place(str(path))))
        sheets = {first: sheets[first]}
    records = [record for rows in sheets.values() for record in _records(rows)]
    sums = [record for record in records if letters(next(iter(record.values()), "")) in _SUMS]
    notes += [Problem("Left out this row of sums.", place=record.place) for record in sums]
    records = [record for record in records if not any(record is each for each in sums)]
    if not records:
        hint = "Put headings in the first row, and a character in each row under it."
        raise mistake("There are no characters in this file.", hint, Place(str(path)))
    limits.within(len(records), limits.CHARACTERS, "characters", Place(str(path)))
    headings = tuple(dict.fromkeys(heading for record in records for heading in record))
    for record in records:
        record.update({heading: "" for heading in headings if heading not in record})
    title = re.sub(r"[\s_-]+", " ", path.stem).strip()
    return Party(title[:1].upper() + title[1:], headings, tuple(records), path.parent, tuple(notes))


def list_items(cell: str) -> list[str]:
    """Its lines; or else what is between its semicolons, or its commas outside brackets."""
    separator = "\n" if "\n" in cell else ";" if ";" in cell else r",(?!\d{3}\b)(?![^(]{0,200}\))"
    return [item.strip() for item in re.split(separator, cell) if item.strip()]


def _records(rows: list[Items]) -> list[Fields]:
    rows = [row for row in rows[first_full_row(rows) :] if row != ["```"]]  # as pasted from a chat
    across, down = sum(map(is_usual_heading, rows[0])), sum(is_usual_heading(row[0]) for row in rows)
    if across <= 1 and down >= _FEWEST_DOWN_THE_SIDE:
        rows = _turned(rows)
    return records_under(rows[0], rows[1:])


def _turned(rows: list[Items]) -> list[Items]:
    """Its columns as rows. An empty corner is above the headings and beside the names."""
    blank = placed(Scalar(""), rows[0].place)
    columns = [placed(Items(cells), rows[0].place) for cells in zip_longest(*rows, fillvalue=blank) if any(cells)]
    columns[0][0] = columns[0][0] or placed(Scalar("Name"), rows[0].place)
    return columns
