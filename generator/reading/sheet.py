"""One sheet of a workbook, whatever kind of file held it: its cells go in, and the rows that it shows come out."""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator import limits
from generator.errors import Place, mistake, quoted
from generator.names import listed
from generator.reading.format_codes import LONGEST_CODE, is_regional_date, sections_of
from generator.reading.number_formats import shown_number, shown_text
from generator.reading.rich_text import Run, tagged

LAST_COLUMN = 16_384  # XFD
_STRUCK = "Struck-through text prints as ordinary text"
_REGIONAL = "Dates that follow a region or a language print in English, as in the United States"


class Cell(NamedTuple):
    """`fault` has {} for the cell's name. It and `remark` are reported only if the cell is in sight."""

    text: str = ""
    fault: str = ""
    hint: str = ""
    remark: str = ""
    amount: str = ""  # a plain number without its format, for formulas


class Merge(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int


UNSAVED = Cell(
    fault="The formula in {} has no saved result.", hint="Open the workbook in a spreadsheet program and save it."
)
_LONG_CODE = Cell(fault="The format of {} is too long.", hint="Give the cell a simpler format.")


def error_cell(error: str) -> Cell:
    hint = "Correct the cell, or hide its row, column or sheet."
    return Cell(fault=f"The cell {{}} shows the error {quoted(error)}.", hint=hint)


def number_cell(value: float, code: str, from_1904: bool) -> Cell:
    if len(code) > LONGEST_CODE:
        return _LONG_CODE
    limits.spend(len(code))
    try:
        text = shown_number(value, code, from_1904)
    except ArithmeticError:
        hint = "Correct the number, or give the cell another format."
        return Cell(fault=f"The cell {{}} holds {value:.15g}, which its format cannot show.", hint=hint)
    is_date = any(section.has("date", "elapsed", "noon") for section in sections_of(code))
    is_padded = text.isdecimal() and value == int(text)
    amount = "" if is_date or is_padded or "%" in text or "/" in text else f"{value:.15g}"
    return Cell(text, remark=_REGIONAL if is_regional_date(code) else "", amount=amount)


def text_cell(runs: Sequence[Run], code: str = "") -> Cell:
    if len(code) > LONGEST_CODE:
        return _LONG_CODE
    text = unicodedata.normalize("NFC", tagged(runs)).replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        return Cell()
    limits.spend(len(runs))
    limits.within(len(text) * code.count("@"), limits.UNPACKED_BYTES, "characters in a cell")
    struck = any(run.font.struck and run.text.strip() for run in runs)
    return Cell(shown_text(text, code), remark=_STRUCK if struck else "")


@dataclass
class Size:
    """What a workbook has cost so far. A few bytes can stand for a million cells, or repeat a long text."""

    cells: int = 0
    characters: int = 0

    def add(self, place: Place, cells: int = 0, characters: int = 0) -> None:
        self.cells += cells
        if self.cells > limits.CELLS:
            hint = "Copy only the filled cells to a new workbook."
            raise mistake(f"This workbook spans more than {limits.CELLS:,} cells.", hint, place)
        self.characters += characters
        limits.within(self.characters, limits.UNPACKED_BYTES, "characters in this workbook", place)


@dataclass
class Sheet:
    """Rows and columns count from 1. `where` names the file and the sheet in messages."""

    where: str
    size: Size
    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merges: list[Merge] = field(default_factory=list)

    def put(self, row: int, column: int, cell: Cell) -> None:
        place = Place(self.where, row)
        self.size.add(place, 1, len(cell.text))
        if cell.text or cell.fault:
            limits.within(column, LAST_COLUMN, "columns", place, least=1)
            self.rows.setdefault(row, {})[column] = cell

    def hide_columns(self, first: int, last: int) -> None:
        columns = range(max(first, 1), min(last, LAST_COLUMN) + 1)
        self.size.add(Place(self.where), len(columns))
        self.hidden_columns.update(columns)

    def keep_only_data(self) -> None:
        """For a game's table, whose dice and formulas need every row, and 1500 where the cell shows 1,500 gp."""
        self.hidden_rows, self.hidden_columns = set(), set()
        for cells in self.rows.values():
            cells |= {column: cell._replace(text=cell.amount) for column, cell in cells.items() if cell.amount}

    def shown_rows(self, notes: list[str]) -> Iterator[tuple[Place, list[str]]]:
        self._spread_merged_cells()
        left_out_rows = sorted(self.hidden_rows & self.rows.keys())
        left_out_columns: set[int] = set()
        remarks: dict[str, list[str]] = {}
        hidden = sorted(self.hidden_columns)
        for row in sorted(self.rows.keys() - self.hidden_rows):
            place = Place(self.where, row)
            texts: list[str] = []
            for column, cell in sorted(self.rows[row].items()):
                if column in self.hidden_columns:
                    left_out_columns.add(column)
                    continue
                if cell.fault:
                    raise mistake(cell.fault.replace("{}", f"{_letters(column)}{row}", 1), cell.hint, place)
                if cell.remark:
                    remarks.setdefault(cell.remark, []).append(f"{_letters(column)}{row}")
                gap = column - 1 - bisect_left(hidden, column) - len(texts)
                self.size.add(place, gap)
                texts += [""] * gap + [cell.text]
            yield place, texts
        if left_out_rows:
            notes.append(f"{self.where}: Left out the hidden {listed('row', list(map(str, left_out_rows)))}.")
        if left_out_columns:
            names = [_letters(column) for column in sorted(left_out_columns)]
            notes.append(f"{self.where}: Left out the hidden {listed('column', names)}.")
        notes += [f"{self.where}: {remark}: see {listed('cell', cells)}." for remark, cells in remarks.items()]

    def _spread_merged_cells(self) -> None:
        """A merged cell belongs to each of its rows that has anything else, and covers what lies under it."""
        filled = sorted(self.rows)
        for top, left, bottom, right in self.merges:
            cell = self.rows.get(top, {}).get(left)
            columns = range(left, min(right, left + limits.COLUMNS) + 1)
            in_sight = next((column for column in columns if column not in self.hidden_columns), left)
            for row in filled[bisect_left(filled, top) : bisect_right(filled, bottom)]:
                self.size.add(Place(self.where, row), len(columns))
                for column in columns:
                    self.rows[row].pop(column, None)
                if cell and (row == top or not self.hidden_columns.issuperset(self.rows[row])):
                    self.put(row, in_sight, cell)


class Tab(NamedTuple):
    """A sheet that has not been read yet: one that is left out costs nothing, and its faults do not matter."""

    name: str
    hidden: bool
    fill: Callable[[Sheet], None]


def _letters(column: int) -> str:
    letters = ""
    while column:
        column, last = divmod(column - 1, 26)
        letters = chr(ord("A") + last) + letters
    return letters
