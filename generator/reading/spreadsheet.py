"""CSV, TSV and XLSX to located rows of text, and rows to records under their headings."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime, time
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from generator import limits
from generator.errors import Place, RuinpressError, mistake, quoted
from generator.names import key
from generator.reading.files import read_bytes, read_text
from generator.reading.located import Fields, Items, Scalar, placed

TITLE_ROWS = 20  # how far down the headings may be
_QUOTED_CELL = re.compile(r'(?<![^,;\t|\n ])"(?:[^"]++|"")*+"(?![^,;\t|\n ])')
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*(?=\n)', re.IGNORECASE)
_UNSAVED = re.compile(r'<c r="([A-Z]+)(\d+)"([^<>]*)><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>')
_MERGED = re.compile(r'<mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"')


def read_records(path: Path) -> list[Fields]:
    rows = read_rows(path)
    if not rows:
        return []
    top = rows[:TITLE_ROWS]
    start = next((n for n, row in enumerate(top) if "name" in map(key, row)), first_full_row(rows))
    return records_under(rows[start], rows[start + 1 :])


def read_rows(path: Path) -> list[Items]:
    """The rows of the first sheet that has any."""
    return next(iter(read_sheets(path).values()), [])


def read_sheets(path: Path) -> dict[str, list[Items]]:
    """The visible sheets that have rows, by name. A CSV file is one sheet with no name."""
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise mistake(f"Cannot read {path.suffix} files.", "Save it as XLSX or CSV.", Place(str(path)))
    sheets = _workbook(path) if path.suffix.lower() in (".xlsx", ".xlsm") else {"": _separated(path)}
    return {name: rows for name, rows in sheets.items() if rows}


def first_full_row(rows: Sequence[Items]) -> int:
    """Where the table starts: titles above it fill half of its columns at most."""
    filled = [sum(map(bool, row)) for row in rows[:TITLE_ROWS]]
    start = next(n for n, cells in enumerate(filled) if 2 * cells > max(filled))
    # Stray separators make a row look wide, and must not turn the headings above it into a title.
    while start and filled[start - 1] > 1 and filled[start - 1] in filled[start:]:
        start -= 1
    return start


def records_under(headings: Items, rows: Iterable[Items]) -> list[Fields]:
    """Every record has every heading. A cell with no heading above it is called "column 3"."""
    names = [heading or placed(Scalar(f"column {n}"), headings.place) for n, heading in enumerate(headings, 1)]
    for name, times in Counter(map(key, names)).items():
        if times > 1:
            raise mistake(f"The heading {quoted(name)} is repeated.", "Rename one of them.", headings.place)
    records, cells = [], 0
    for row in rows:
        if row == headings:  # repeated at the top of each printed page
            continue
        if extra := next(filter(None, row[len(names) :]), ""):
            hint = 'Put "double quotes" around text that holds the separator, or add a heading.'
            raise mistake(f"This row has more cells than there are headings: {quoted(extra)}.", hint, row.place)
        cells = limits.within(cells + len(names), limits.CELLS, "cells", row.place)
        padded = row + [placed(Scalar(""), row.place)] * (len(names) - len(row))
        pairs = zip(names, headings, padded, strict=False)
        records.append(placed(Fields((name, cell) for name, heading, cell in pairs if heading or cell), row.place))
    return records


def _add_row(rows: list[Items], cells: Sequence[str], place: Place) -> None:
    limits.spend(5 * len(cells), place)
    if used := next((n for n in range(len(cells), 0, -1) if cells[n - 1].strip()), 0):
        limits.within(used, limits.COLUMNS, "columns", place)
        limits.within(len(rows) + 1, limits.PAGE_ROWS, "rows", place)
        blank = placed(Scalar(""), place)
        located = (placed(Scalar(cell.strip()), place) if cell else blank for cell in cells[: limits.COLUMNS])
        rows.append(placed(Items(located), place))


def _separated(path: Path) -> list[Items]:
    text = read_text(path)
    if "\0" in text:
        raise mistake("This is not a text file that we can read.", "Save it as CSV in UTF-8.", Place(str(path)))
    if stated := _SEP_LINE.match(text):
        separator, text = stated[1], text[stated.end() :]
    else:
        separator = _separator(text) or ("\t" if path.suffix.lower() == ".tsv" else ",")
    if '" ' in text and separator != " ":  # the csv module allows spaces before a quoted cell, but not after
        text = re.sub(rf"({_QUOTED_CELL.pattern})(?: ++(?![^{re.escape(separator)}\n]))?", r"\1", text)
    try:
        return _split(text, separator, str(path))
    except RuinpressError:
        # Many programs write tabs without quoting, so a cell may simply begin with speech.
        if separator != "\t" or any(cell.count('"') % 2 for cell in re.findall(r'(?m)(?:^|\t)"[^\t\n]*', text)):
            raise
        return _split(text, separator, str(path), quotes=False)


def _separator(text: str) -> str:
    """The mark on the most lines, the same number of times. csv.Sniffer is misled by titles and by prose."""
    lines = [line for line in _QUOTED_CELL.sub("x", text[:50_000]).split("\n") if line.strip()][:200]

    def score(mark: str) -> tuple[int, bool, int]:
        counts = Counter(line.count(mark) for line in lines if mark in line)
        usual, agreeing = counts.most_common(1)[0] if counts else (0, 0)
        return counts.total() + agreeing, mark == "\t", usual

    best = max("\t;,|", key=score)
    return best if sum(best in line for line in lines) >= min(2, len(lines)) else ""


def _split(text: str, separator: str, file: str, quotes: bool = True) -> list[Items]:
    rows: list[Items] = []
    line, seen = 1, 0
    try:
        reader = csv.reader(io.StringIO(text), delimiter=separator, strict=True, skipinitialspace=separator != " ",
                            quoting=csv.QUOTE_MINIMAL if quotes else csv.QUOTE_NONE)  # fmt: skip
        for cells in reader:
            seen = limits.within(seen + len(cells), limits.CELLS, "cells", Place(file, line))
            _add_row(rows, cells, Place(file, line))
            line = reader.line_num + 1
    except (csv.Error, ValueError) as error:
        fault = "is too long, or its quote is never closed" if "limit" in str(error) else "has a broken quote"
        start = quoted(text.split("\n")[line - 1])
        hint = 'End a quoted cell with ", and write a quote inside it as "".'
        raise mistake(f"A cell in the row {start} {fault}.", hint, Place(file, line)) from None
    return rows


def _workbook(path: Path) -> dict[str, list[Items]]:
    from openpyxl import load_workbook

    data, file = io.BytesIO(read_bytes(path)), str(path)
    try:
        unpacked = sum(part.file_size for part in ZipFile(data).infolist())
        limits.within(unpacked, limits.UNPACKED_BYTES, "bytes once unpacked", Place(file))
        limits.spend(unpacked // 4, Place(file))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which we do not use
            book = load_workbook(data, read_only=True, data_only=True, keep_links=False)
            return _visible_sheets(book, file)
    except RuinpressError:
        raise
    except Exception:  # openpyxl lets out whatever its zip and XML parsers raise
        hint = "Save it again as XLSX or CSV, without a password."
        raise mistake("This is not a workbook that we can read.", hint, Place(file)) from None


def _visible_sheets(book: Any, file: str) -> dict[str, list[Items]]:
    sheets: dict[str, list[Items]] = {}
    seen = 0
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        rows = sheets[sheet.title] = []
        where = f"{file}, sheet {sheet.title}" if len(book.worksheets) > 1 else file
        merged, above = _merged_downwards(sheet, where), dict[int, tuple[int, str]]()
        sheet.reset_dimensions()  # the stated size may be wrong either way
        for line, cells in enumerate(sheet.iter_rows(), 1):
            if (seen := seen + len(cells) + 1) > limits.CELLS:
                hint = "Copy only the filled cells to a new workbook."
                raise mistake(f"This workbook spans more than {limits.CELLS:,} cells.", hint, Place(where, line))
            texts = [_shown(cell) for cell in cells]
            for column, text in enumerate(texts if merged else ()):
                if last := merged.get((line, column)):
                    above[column] = last, text
            above = {column: span for column, span in above.items() if span[0] >= line}
            if any(texts):  # a cell merged down several rows belongs to each of them
                texts += [""] * (max(above, default=0) + 1 - len(texts))
                texts = [above[column][1] if column in above else text for column, text in enumerate(texts)]
            if cells:
                _add_row(rows, texts, Place(where, line))
        if rows:  # a workbook does not store the empty heading above a last column
            width = max(map(len, rows))
            for row in rows[:TITLE_ROWS]:
                row += [placed(Scalar(""), row.place)] * (width - len(row))
    return sheets


def _merged_downwards(sheet: Any, where: str) -> dict[tuple[int, int], int]:
    """The last row of each merged cell, by its first row and column. Refuses a formula that has no saved result.

    openpyxl's streaming reader shows both as blank, and its full reader has no limit on a merged range's size.
    """
    from openpyxl.utils import column_index_from_string

    with sheet._get_source() as source:
        xml = source.read().decode(errors="replace")
    for column, row, attributes in _UNSAVED.findall(xml):
        if 't="str"' not in attributes:  # that is a result: empty text
            hint = "Open the workbook in a spreadsheet program and save it."
            raise mistake(f"The formula in {column}{row} has no saved result.", hint, Place(where, int(row)))
    return {(int(top), column_index_from_string(left) - 1): int(end) for left, top, end in _MERGED.findall(xml)}


def _shown(cell: Any) -> str:
    """A cell much as the spreadsheet shows it."""
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        if re.fullmatch("0{2,20}", cell.number_format) and value == int(value):
            return str(int(value)).zfill(len(cell.number_format))
        if "?/" in cell.number_format and 0 < value < 1:
            from fractions import Fraction

            return str(Fraction(value).limit_denominator(100))
        return f"{value * 100:.12g}%" if cell.number_format.endswith("%") else f"{value:.15g}"
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    if isinstance(value, time):
        return f"{value.hour}:{value:%M:%S}".removesuffix(":00")
    return str(value).replace("_x000D_", "").replace("\r\n", "\n")
