"""The sheets of an XLSX file (ECMA-376, part 1, chapter 18).

Read from the XML itself: openpyxl's streaming reader tells nothing of hidden rows, merged cells or unsaved formulas,
and its full reader has no limit on a merged range's size.
"""

import posixpath
import re
from datetime import datetime, timedelta
from functools import partial
from xml.etree.ElementTree import Element

from generator.reading.format_codes import BUILT_IN
from generator.reading.rich_text import Emphasis, Run
from generator.reading.sheet import UNSAVED, Cell, Merge, Sheet, Tab, error_cell, number_cell, text_cell
from generator.reading.zipped_xml import ZippedXml, attributes

_TRUE = ("1", "true")
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")  # how control characters are stored
_ADDRESS = re.compile(r"\$?([A-Z]{1,3})\$?([0-9]+)")


class XlsxFile:
    def __init__(self, parts: ZippedXml) -> None:
        self._parts = parts
        main = dict(self._links("").values())["officeDocument"]
        self._book = parts.root(main)
        self._book_links = self._links(main)
        self._from_1904 = any(found.get("date1904") in _TRUE for found in self._book.iterfind("workbookPr"))
        self._strings = self._linked("sharedStrings").findall("si")
        self._styles = _styles(self._linked("styles"))
        self._shared_cells: dict[tuple[int, str, Emphasis], Cell] = {}

    def tabs(self) -> list[Tab]:
        return [
            Tab(tab["name"], tab.get("state", "visible") != "visible", partial(self._fill, tab.get("id", "")))
            for tab in map(attributes, self._book.iterfind("sheets/sheet"))
        ]

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and the name of each part that `part` refers to, by id."""
        folder, name = posixpath.split(part)
        links = {}
        for link in self._parts.root(posixpath.join(folder, "_rels", f"{name}.rels")):
            target = posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")
            links[link.attrib["Id"]] = posixpath.basename(link.attrib["Type"]), target
        return links

    def _linked(self, kind: str) -> Element:
        name = dict(self._book_links.values()).get(kind, "")
        return self._parts.root(name) if name in self._parts else Element(kind)

    def _fill(self, link: str, sheet: Sheet) -> None:
        root = self._parts.root(self._book_links[link][1])
        for columns in root.iterfind("cols/col"):
            if _is_hidden(columns, "width"):
                sheet.hide_columns(int(columns.attrib["min"]), int(columns.attrib["max"]))
        for merge in root.iterfind("mergeCells/mergeCell"):
            corners = merge.attrib["ref"].split(":")
            sheet.merges.append(Merge(*_position(corners[0]), *_position(corners[-1])))
        row = 0
        for cells in root.iterfind("sheetData/row"):
            row, column = int(cells.get("r", row + 1)), 0
            if _is_hidden(cells, "ht"):
                sheet.hidden_rows.add(row)
            for cell in cells.findall("c"):
                column = _position(address)[1] if (address := cell.get("r")) else column + 1
                if len(cell):
                    sheet.put(row, column, self._cell(cell))

    def _cell(self, cell: Element) -> Cell:
        kind, value = cell.get("t", "n"), cell.findtext("v")
        code, font = self._styles.get(int(cell.get("s") or 0), ("General", Emphasis()))
        if (inline := cell.find("is")) is not None:
            return text_cell(_runs(inline, font), code)
        if not value:
            has_result = kind == "str" and value is not None  # empty text is a result
            return UNSAVED if cell.find("f") is not None and not has_result else Cell()
        if kind == "s":
            shared = int(value), code, font
            if shared not in self._shared_cells:
                self._shared_cells[shared] = text_cell(_runs(self._strings[int(value)], font), code)
            return self._shared_cells[shared]
        if kind == "e":
            return error_cell(value)
        if kind == "b":
            return Cell("TRUE" if value in _TRUE else "FALSE")
        if kind == "d":
            return number_cell(_days(value), code, from_1904=False)
        if kind == "n":
            return number_cell(float(value), code, self._from_1904)
        return text_cell([Run(_unescaped(value), font)], code)


def _styles(root: Element) -> dict[int, tuple[str, Emphasis]]:
    """The format code and the font of each cell style."""
    own = {int(found.attrib["numFmtId"]): found.get("formatCode", "") for found in root.iterfind("numFmts/numFmt")}
    codes = BUILT_IN | own
    fonts = dict(enumerate(map(_font, root.iterfind("fonts/font"))))
    return {
        number: (
            codes.get(int(style.get("numFmtId", 0)), "General"),
            fonts.get(int(style.get("fontId", 0)), Emphasis()),
        )
        for number, style in enumerate(root.iterfind("cellXfs/xf"))
    }


def _font(element: Element) -> Emphasis:
    values = {child.tag: child.get("val", "true") for child in element}
    bold, italic, struck = (values.get(tag) in _TRUE for tag in ("b", "i", "strike"))
    return Emphasis(bold, italic, struck, raised=values.get("vertAlign") == "superscript")


def _runs(string: Element, cell_font: Emphasis) -> list[Run]:
    runs = []
    for child in string:  # not rPh, which is a guide to pronunciation
        if child.tag == "t":
            runs.append(Run(_unescaped(child.text or ""), cell_font))
        elif child.tag == "r":
            own = child.find("rPr")
            runs.append(Run(_unescaped(child.findtext("t", "")), cell_font if own is None else _font(own)))
    return runs


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)


def _is_hidden(element: Element, size: str) -> bool:
    return element.get("hidden") in _TRUE or float(element.get(size) or 1) == 0


def _position(address: str) -> tuple[int, int]:
    match = _ADDRESS.fullmatch(address.upper())
    if match is None:
        raise ValueError(address)
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]), column


def _days(stamp: str) -> float:
    """Strict XLSX stores a date or a time as ISO 8601 text."""
    start = datetime(1899, 12, 30)
    if ":" in stamp[:4]:
        stamp = f"{start.date()}T{stamp.removeprefix('T')}"
    return (datetime.fromisoformat(stamp).replace(tzinfo=None) - start) / timedelta(days=1)
