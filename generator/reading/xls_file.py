"""The sheets of an XLS file, from Excel 97 to 2003."""

import io
from functools import partial
from itertools import pairwise
from typing import Any

import olefile
import xlrd

from generator import limits
from generator.errors import Place
from generator.reading.format_codes import BUILT_IN
from generator.reading.rich_text import Emphasis, Run
from generator.reading.sheet import Cell, Merge, Sheet, Tab, error_cell, number_cell, text_cell

_BOLD_WEIGHT = 600
_SUPERSCRIPT = 1


class XlsFile:
    def __init__(self, data: bytes, place: Place) -> None:
        limits.spend(len(data) // 4, place)
        # xlrd can unpack this itself, but never ends if a damaged file's sectors form a circle.
        with olefile.OleFileIO(io.BytesIO(data)) as container:
            records = container.openstream("Workbook" if container.exists("Workbook") else "Book").read()
        self._book = xlrd.open_workbook(
            file_contents=records, formatting_info=True, on_demand=True, ragged_rows=True, logfile=io.StringIO()
        )
        self._fonts = dict(enumerate(map(_font, self._book.font_list)))

    def tabs(self) -> list[Tab]:
        hidden = self._book._sheet_visibility  # the public way is to load each sheet
        names = self._book.sheet_names()
        return [Tab(name, bool(hidden[n]), partial(self._fill, n)) for n, name in enumerate(names)]

    def _fill(self, number: int, sheet: Sheet) -> None:
        source = self._book.sheet_by_index(number)
        sheet.hidden_rows.update(row + 1 for row, info in source.rowinfo_map.items() if info.hidden)
        sheet.hidden_columns.update(n + 1 for n, info in source.colinfo_map.items() if info.hidden or not info.width)
        sheet.merges += [Merge(top + 1, left + 1, bottom, right) for top, bottom, left, right in source.merged_cells]
        for row in range(source.nrows):
            kinds = source.row_types(row)
            filled = [n for n, kind in enumerate(kinds) if kind not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK)]
            sheet.size.add(Place(sheet.where, row + 1), len(kinds) - len(filled))
            for column in filled:
                changes = source.rich_text_runlist_map.get((row, column), [])
                sheet.put(row + 1, column + 1, self._cell(source.cell(row, column), changes))
        self._book.unload_sheet(number)

    def _cell(self, cell: Any, font_changes: list[tuple[int, int]]) -> Cell:
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return error_cell(xlrd.error_text_from_code.get(cell.value, "#N/A"))
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return Cell("TRUE" if cell.value else "FALSE")
        style = self._book.xf_list[cell.xf_index]
        code = self._code(style.format_key)
        if cell.ctype != xlrd.XL_CELL_TEXT:
            return number_cell(cell.value, code, bool(self._book.datemode))
        units = cell.value.encode("utf-16-le")  # a change's offset counts an emoji as two
        changes = [(0, style.font_index), *font_changes, (len(units), 0)]
        runs = [
            Run(units[2 * start : 2 * end].decode("utf-16-le"), self._fonts.get(font, Emphasis()))
            for (start, font), (end, _) in pairwise(changes)
        ]
        return text_cell(runs, code)

    def _code(self, key: int) -> str:
        stated = self._book.format_map[key].format_str if key in self._book.format_map else None
        # xlrd supplies its own codes for the built-in formats, and not all are what Excel shows.
        if stated is None or stated == xlrd.formatting.std_format_strings.get(key):
            return BUILT_IN.get(key, "General")
        return str(stated)


def _font(font: Any) -> Emphasis:
    return Emphasis(
        font.weight >= _BOLD_WEIGHT, bool(font.italic), bool(font.struck_out), font.escapement == _SUPERSCRIPT
    )
