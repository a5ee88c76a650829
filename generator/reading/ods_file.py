"""The sheets of an OpenDocument spreadsheet, which stores each cell's text as it was shown."""

import re
from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element

from generator import limits
from generator.errors import Place
from generator.reading.number_formats import shown_number
from generator.reading.rich_text import Emphasis, Run
from generator.reading.sheet import UNSAVED, Cell, Merge, Sheet, Tab, error_cell, text_cell
from generator.reading.zipped_xml import ZippedXml, attributes

_GROUPS = {
    "table-header-rows", "table-rows", "table-row-group", "table-header-columns", "table-columns", "table-column-group",
}  # fmt: skip
_ERROR = re.compile(r"#(N/A|NAME\?|(DIV/0|NULL|NUM|REF|VALUE)!)|Err:\d{3}")
_UNROUNDED = re.compile(r"-?(?=.{15})\d+([.,])\d{6,}[1-9]")
_MOST_SPACES = 10  # a count costs no bytes, and a card has no use for more


class OdsFile:
    def __init__(self, parts: ZippedXml) -> None:
        content = parts.root("content.xml")
        self._tables = content.findall("body/spreadsheet/table")
        if not self._tables:
            raise ValueError("This is another kind of OpenDocument file.")
        self._styles: dict[str, dict[str, str]] = {}
        for root in (parts.root("styles.xml"), content) if "styles.xml" in parts else (content,):
            for style in root.iterfind("*/style"):
                own = {name: value for group in style for name, value in attributes(group).items()}
                self._styles[attributes(style).get("name", "")] = own

    def tabs(self) -> list[Tab]:
        tabs = []
        for number, table in enumerate(self._tables, 1):
            stated = attributes(table)
            hidden = self._styles.get(stated.get("style-name", ""), {}).get("display") == "false"
            tabs.append(Tab(stated.get("name", f"Sheet{number}"), hidden, partial(self._fill, table)))
        return tabs

    def _fill(self, table: Element, sheet: Sheet) -> None:
        row, column = 1, 1
        for element in _ungrouped(table):
            stated = attributes(element)
            hidden = stated.get("visibility", "visible") != "visible"
            if element.tag == "table-column":
                repeats = _count(stated, "number-columns-repeated")
                if hidden:
                    sheet.hide_columns(column, column + repeats - 1)
                column += repeats
            elif element.tag == "table-row":
                repeats = _count(stated, "number-rows-repeated")
                self._fill_rows(element, range(row, row + repeats), hidden, sheet)
                row += repeats

    def _fill_rows(self, element: Element, rows: range, hidden: bool, sheet: Sheet) -> None:
        """A sheet usually ends in a million repeats of an empty row, so only filled cells are counted out."""
        column, place = 1, Place(sheet.where, rows.start)
        for child in element:
            stated = attributes(child)
            repeats = _count(stated, "number-columns-repeated")
            cell = self._cell(child, stated) if child.tag == "table-cell" else Cell()  # or one that a merge covers
            if cell.text or cell.fault:
                limits.within(rows.stop - rows.start, limits.PAGE_ROWS, "rows", place)
                limits.within(repeats, limits.COLUMNS, "columns", place)
                limits.within(len(rows) * repeats, limits.CELLS, "cells", place)
                limits.spend(len(rows) * repeats, place)
                for row in rows:
                    for offset in range(repeats):
                        sheet.put(row, column + offset, cell)
                if hidden:
                    sheet.hidden_rows.update(rows)
                height, width = _count(stated, "number-rows-spanned"), _count(stated, "number-columns-spanned")
                if height > 1 or width > 1:
                    sheet.merges.append(Merge(rows.start, column, rows.start + height - 1, column + width - 1))
            column += repeats

    def _cell(self, element: Element, stated: dict[str, str]) -> Cell:
        paragraphs = element.findall("p")  # not those of a comment or a drawing, which lie deeper
        if not paragraphs:
            return _unshown_cell(stated)
        font = self._font(stated, Emphasis())
        runs = [run for paragraph in paragraphs for run in (Run("\n", font), *self._runs(paragraph, font))][1:]
        text = "".join(run.text for run in runs)
        if stated.get("value-type") == "error" or ("formula" in stated and _ERROR.fullmatch(text)):
            return error_cell(text)
        # The General format is stored with all 15 digits, though it is shown with fewer.
        if stated.get("value-type") == "float" and (number := _UNROUNDED.fullmatch(text)):
            return Cell(shown_number(float(text.replace(",", ".")), "General").replace(".", number[1]))
        return text_cell(runs)

    def _runs(self, element: Element, font: Emphasis) -> Iterator[Run]:
        if element.text:
            yield Run(element.text, font)
        for child in element:
            if child.tag == "s":
                yield Run(" " * min(_count(attributes(child), "c"), _MOST_SPACES), font)
            elif child.tag in ("tab", "line-break"):
                yield Run("\t" if child.tag == "tab" else "\n", font)
            elif child.tag != "annotation":
                yield from self._runs(child, self._font(attributes(child), font))
            if child.tail:
                yield Run(child.tail, font)

    def _font(self, stated: dict[str, str], font: Emphasis) -> Emphasis:
        style = self._styles.get(stated.get("style-name", ""), {})
        if weight := style.get("font-weight"):
            font = font._replace(bold=weight in ("bold", "600", "700", "800", "900"))
        if slant := style.get("font-style"):
            font = font._replace(italic=slant != "normal")
        if line := style.get("text-line-through-type") or style.get("text-line-through-style"):
            font = font._replace(struck=line != "none")
        if position := style.get("text-position"):
            font = font._replace(raised=not position.startswith(("sub", "-", "0")))
        return font


def _unshown_cell(stated: dict[str, str]) -> Cell:
    """Scripts may store a value without its text."""
    if value := stated.get("value"):
        percent = stated.get("value-type") == "percentage"
        return Cell(shown_number(float(value), "0.##%" if percent else "General"))
    if truth := stated.get("boolean-value"):
        return Cell(truth.upper())
    for name in ("string-value", "date-value", "time-value"):
        if name in stated:
            return text_cell([Run(stated[name], Emphasis())])
    return UNSAVED if "formula" in stated else Cell()


def _ungrouped(element: Element) -> Iterator[Element]:
    for child in element:
        if child.tag in _GROUPS:
            yield from _ungrouped(child)
        else:
            yield child


def _count(stated: dict[str, str], name: str) -> int:
    return max(int(stated.get(name, 1)), 1)
