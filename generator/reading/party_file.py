"""A spreadsheet of characters: a row for each, or a column for each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from pathlib import Path

from generator import limits
from generator.errors import Kind, Place, Problem, mistake
from generator.reading.headings import NAME, is_usual_heading, letters, meaning
from generator.reading.located import Fields, Items, Scalar, placed
from generator.reading.spreadsheet import WORKBOOKS, first_full_row, read_sheets, records_under

PARTY_ENDINGS = (".csv", ".tsv", ".txt", ".numbers", ".xlsb", *WORKBOOKS)
_FEWEST_DOWN_THE_SIDE = 3  # usual headings in the first column, for it to hold the headings
_COMMA = r",(?!\d{3}\b)(?![^(]{0,200}\))"  # not in a number, nor in brackets
_SUMS = ("total", "totals", "sum", "average", "averages")


@dataclass(frozen=True)
class Party:
    title: str
    headings: tuple[str, ...]
    rows: tuple[Fields, ...]  # each has every heading
    folder: Path = Path()  # where its pictures are
    notes: tuple[Problem, ...] = ()

    @cached_property
    def _separated_otherwise(self) -> set[str]:
        return {heading for row in self.rows for heading, cell in row.items() if "\n" in cell or ";" in cell}

    def items(self, heading: str, cell: str) -> list[str]:
        """Its lines, or what is between its semicolons. Commas count only in a column that has neither."""
        separator = "\n" if "\n" in cell else ";" if heading in self._separated_otherwise else _COMMA
        return [item.strip() for item in re.split(separator, cell) if item.strip()]


def read_party(path: str | Path, *, sheet: Sequence[str] = (), by_column: bool | None = None) -> Party:
    """`sheet` chooses in a workbook; without it, the first is read. `by_column` is guessed if it is left out."""
    path, said = Path(path), list[str]()
    sheets = read_sheets(path, sheet=sheet, notes=said)
    notes = list(map(Problem, said))
    if not sheet and len(sheets) > 1:
        first, *others = sheets
        message = f"Read the sheet {first}, and left out {', '.join(others)}."
        notes.append(Problem(message, "To choose, add --sheet NAME.", Place(str(path)), Kind.SHEETS_NOT_READ))
        sheets = {first: sheets[first]}
    records = [record for rows in sheets.values() for record in _records(rows, by_column, notes)]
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


def _records(rows: list[Items], by_column: bool | None, notes: list[Problem]) -> list[Fields]:
    rows = [row for row in rows[first_full_row(rows) :] if row != ["```"]]  # as pasted from a chat
    across, down = sum(map(is_usual_heading, rows[0])), sum(is_usual_heading(row[0]) for row in rows)
    has_empty_corner = not rows[0][0] and not across and all(row[0] for row in rows[1:])
    if by_column is None and (by_column := has_empty_corner or (across <= 1 and down >= _FEWEST_DOWN_THE_SIDE)):
        hint = "If that is wrong, add --by-row."
        notes.append(Problem("Read each column as a character.", hint, rows[0].place, Kind.READ_BY_COLUMN))
    rows = _turned(rows) if by_column else rows
    return _with_extra_rows_joined(records_under(rows[0], rows[1:]), notes)


def _with_extra_rows_joined(records: list[Fields], notes: list[Problem]) -> list[Fields]:
    """A row with no name and little else holds more of the character above, such as a second weapon."""
    joined: list[Fields] = []
    for record in records:
        name = next((heading for heading in record if meaning(heading) == NAME), None)
        above, filled = joined[-1] if joined else Fields(), {heading: cell for heading, cell in record.items() if cell}
        if not (name and above.get(name)) or name in filled or 2 * len(filled) >= sum(map(bool, above.values())):
            joined.append(record)
            continue
        for heading, cell in filled.items():
            above[heading] = placed(Scalar(f"{above.get(heading, '')}\n{cell}".strip()), record.place)
        notes.append(Problem(f"This row has no name, so it is taken as more of {above[name]}.", place=record.place))
    return joined


def _turned(rows: list[Items]) -> list[Items]:
    """Its columns as rows. An empty corner is above the headings and beside the names."""
    blank = placed(Scalar(""), rows[0].place)
    columns = [placed(Items(cells), rows[0].place) for cells in zip_longest(*rows, fillvalue=blank) if any(cells)]
    columns[0][0] = columns[0][0] or placed(Scalar("Name"), rows[0].place)
    return columns
