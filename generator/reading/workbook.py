"""Opens an XLSX, XLS or ODS file, and gives the shown rows of the sheets that are wanted."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from generator.errors import Place, RuinpressError, did_you_mean, mistake, quoted
from generator.names import key
from generator.reading.files import read_bytes
from generator.reading.located import Items, Scalar, placed
from generator.reading.ods_file import OdsFile
from generator.reading.rows import TITLE_ROWS, add_row
from generator.reading.sheet import Sheet, Size, Tab
from generator.reading.xlsx_file import XlsxFile
from generator.reading.zipped_xml import ZippedXml


def workbook_sheets(
    path: Path, wanted: Sequence[str], notes: list[str], as_data: bool
) -> Iterator[tuple[str, list[Items]]]:
    """The sheets that have rows, each read when it is asked for."""
    data, place, size = read_bytes(path), Place(str(path)), Size()
    if not data:
        raise mistake("This file is empty.", "Save or download it again.", place)
    with _damage_reported(place):
        tabs = _tabs(data, place)
    chosen = list(dict.fromkeys(_named(name, tabs, place) for name in wanted))
    if not wanted:
        chosen = [tab for tab in tabs if not tab.hidden]
        notes += [f"{path}: Left out the hidden sheet {quoted(tab.name)}." for tab in tabs if tab.hidden]
    for tab in chosen:
        sheet = Sheet(f"{path}, sheet {tab.name}" if len(tabs) > 1 else str(path), size)
        with _damage_reported(Place(sheet.where)):
            tab.fill(sheet)
        if as_data:
            sheet.keep_only_data()
        if rows := _rows(sheet, notes):
            yield tab.name, rows
        elif wanted:
            hint = "Choose another sheet, or unhide this one's rows and columns."
            raise mistake(f"The sheet {quoted(tab.name)} shows nothing.", hint, place)


def tab_names(path: Path) -> dict[str, bool]:
    place = Place(str(path))
    with _damage_reported(place):
        return {tab.name: tab.hidden for tab in _tabs(read_bytes(path), place)}


@contextmanager
def _damage_reported(place: Place) -> Iterator[None]:
    try:
        yield
    except RuinpressError as error:
        raise error.at(place) from None
    except Exception:  # the zip, XML and XLS parsers each have many ways to fail on a damaged file
        hint = "Save it as XLSX, ODS or CSV, without a password."
        raise mistake("This is not a workbook that we can read.", hint, place) from None


def _tabs(data: bytes, place: Place) -> list[Tab]:
    """By what the file holds: exporters often give one kind the ending of another."""
    if not data.startswith(b"PK"):
        from generator.reading.xls_file import XlsFile

        return XlsFile(data, place).tabs()
    parts = ZippedXml(data, place)
    return OdsFile(parts).tabs() if "content.xml" in parts else XlsxFile(parts).tabs()


def _named(name: str, tabs: list[Tab], place: Place) -> Tab:
    """A number counts the tabs that the user sees, so it never reaches a hidden sheet by accident."""
    for spelling in (str.casefold, key):
        for tab in tabs:
            if spelling(tab.name) == spelling(name):
                return tab
    numbered = {str(number): tab for number, tab in enumerate((tab for tab in tabs if not tab.hidden), 1)}
    if name.strip() in numbered:
        return numbered[name.strip()]
    hint = did_you_mean(name, (tab.name for tab in tabs))
    if name.strip().isdecimal():
        hint = f"Sheets count from 1, and the last in sight is {len(numbered)}. {hint}"
    raise mistake(f"There is no sheet {quoted(name)}.", hint, place)


def _rows(sheet: Sheet, notes: list[str]) -> list[Items]:
    rows: list[Items] = []
    for place, texts in sheet.shown_rows(notes):
        add_row(rows, texts, place)
    width = max(map(len, rows), default=0)
    for row in rows[:TITLE_ROWS]:  # a workbook does not store the empty heading above a last column
        row += [placed(Scalar(""), row.place)] * (width - len(row))
    return rows
