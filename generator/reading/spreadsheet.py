"""CSV, TSV, XLSX, XLS and ODS to located rows of text, and rows to records under their headings."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from generator import limits
from generator.arguments import as_texts
from generator.errors import Place, mistake, quoted
from generator.names import key
from generator.reading.csv_file import csv_rows
from generator.reading.located import Fields, Items, Scalar, placed
from generator.reading.rows import TITLE_ROWS as TITLE_ROWS

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")


def read_sheets(path: Path, *, sheet: Sequence[str] = (), notes: list[str] | None = None) -> dict[str, list[Items]]:
    """The visible sheets that have rows, by name. A CSV file is one sheet with no name.

    `sheet` chooses sheets by name or by number from 1. `notes` gains a line for whatever is left out or guessed.
    """
    return dict(each_sheet(path, sheet, notes))


def sheet_names(path: str | Path) -> dict[str, bool]:
    """A workbook's sheets, each with whether it is hidden. Any other file has none."""
    if Path(path).suffix.lower() not in WORKBOOKS:
        return {}
    from generator.reading.workbook import tab_names

    return tab_names(Path(path))


def each_sheet(
    path: Path, wanted: Sequence[str], notes: list[str] | None, as_data: bool = False
) -> Iterator[tuple[str, list[Items]]]:
    """Each is read when it is asked for. `as_data` keeps hidden rows and columns, and drops numbers' formats."""
    notes, wanted = [] if notes is None else notes, as_texts(wanted)
    if path.suffix.lower() in (".numbers", ".xlsb"):
        raise mistake(f"Cannot read {path.suffix} files.", "Save it as XLSX or CSV.", Place(str(path)))
    if path.suffix.lower() in WORKBOOKS:
        from generator.reading.workbook import workbook_sheets

        yield from workbook_sheets(path, wanted, notes, as_data)
    elif wanted:
        hint = "Only XLSX, XLS and ODS files have sheets: do not name one for this file."
        raise mistake(f"There is no sheet {quoted(wanted[0])}.", hint, Place(str(path)))
    elif rows := csv_rows(path, notes):
        yield "", rows


def first_full_row(rows: Sequence[Items]) -> int:
    """Where the table starts: titles above it fill half of its columns at most."""
    filled = [sum(map(bool, row)) for row in rows[:TITLE_ROWS]]
    start = next(n for n, cells in enumerate(filled) if 2 * cells > max(filled))
    # Stray separators make a row look wide, and must not turn the headings above it into a title.
    while start and filled[start - 1] > 1 and filled[start - 1] in filled[start:]:
        start -= 1
    return start


def records_under(
    headings: Items, rows: Iterable[Items], first_column: int = 1, skip_headings: bool = True
) -> list[Fields]:
    """Every record has every heading. A cell with no heading above it is called "column 3"."""
    names = [
        heading or placed(Scalar(f"column {n}"), headings.place) for n, heading in enumerate(headings, first_column)
    ]
    for name, times in Counter(map(key, names)).items():
        if times > 1:
            raise mistake(f"The heading {quoted(name)} is repeated.", "Rename one of them.", headings.place)
    records, cells = [], 0
    for row in rows:
        if skip_headings and row == headings:  # repeated at the top of each printed page
            continue
        if extra := next(filter(None, row[len(names) :]), ""):
            hint = 'Put "double quotes" around text that holds the separator, or add a heading.'
            raise mistake(f"This row has more cells than there are headings: {quoted(extra)}.", hint, row.place)
        cells = limits.within(cells + len(names), limits.CELLS, "cells", row.place)
        padded = row + [placed(Scalar(""), row.place)] * (len(names) - len(row))
        pairs = zip(names, headings, padded, strict=False)
        records.append(placed(Fields((name, cell) for name, heading, cell in pairs if heading or cell), row.place))
    return records
