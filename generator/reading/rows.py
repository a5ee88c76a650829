"""Rows of text that remember their lines, from any kind of spreadsheet."""

from collections.abc import Sequence

from generator import limits
from generator.errors import Place
from generator.reading.located import Items, Scalar, placed

TITLE_ROWS = 20  # how far down the headings may be


def add_row(rows: list[Items], cells: Sequence[str], place: Place) -> None:
    limits.spend(5 * len(cells), place)
    if used := next((n for n in range(len(cells), 0, -1) if cells[n - 1].strip()), 0):
        limits.within(used, limits.COLUMNS, "columns", place)
        limits.within(len(rows) + 1, limits.PAGE_ROWS, "rows", place)
        blank = placed(Scalar(""), place)
        located = (placed(Scalar(cell.strip()), place) if cell else blank for cell in cells[: limits.COLUMNS])
        rows.append(placed(Items(located), place))
