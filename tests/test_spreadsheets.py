"""Spreadsheets print what they show. LibreOffice saved the three `shop` files from one workbook."""

import random
import re
import zipfile
from contextlib import suppress
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook
from proofs import read_rows, texts

import generator
from generator.errors import RuinpressError
from generator.reading.number_formats import shown_number
from generator.reading.spreadsheet import read_sheets

FILES = Path(__file__).parent / "spreadsheets"
SHOWN = ["+2", "1,500 gp", "3.3 lb", "1/4", "33%", "1 1/2", "36:00"]
each_kind = pytest.mark.parametrize(
    "shop", [FILES / f"shop.{kind}" for kind in ("xlsx", "xls", "ods")], ids=lambda path: path.suffix
)


def printed(run, path):
    run("cards", path, "--layout", "fronts", "-o", "deck.pdf")
    return " ".join(texts("deck.pdf"))


def edited(source, target, part, old, new):
    """A copy of a zipped workbook, with one change to its XML."""
    with zipfile.ZipFile(source) as before, zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as after:
        for name in before.namelist():
            data = before.read(name)
            if name.endswith(part):
                data, changes = re.subn(old.encode(), new.encode(), data, count=1)
                assert changes
            after.writestr(name, data)
    return target


def xlsx(folder, rows, after=""):
    return edited(FILES / "formatted.xlsx", folder / "a.xlsx", "sheet1.xml", "<cols>.*</sheetData>",
                  f"<sheetData>{rows}</sheetData>{after}")  # fmt: skip


def ods(folder, rows):
    table = f'<table:table table:name="A">{rows}</table:table>'
    return edited(FILES / "shop.ods", folder / "a.ods", "content.xml", "(?s)<table:table .*</table:table>", table)


def ods_row(inside="<text:p>x</text:p>", rows=1, columns=1, more=""):
    cell = f'<table:table-cell table:number-columns-repeated="{columns}" {more}>{inside}</table:table-cell>'
    return f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'


@pytest.mark.parametrize(
    ("name", "words"), [("czech", "Ohnivá střela"), ("turkish", "Ateş topu"), ("old-mac", "Wizard’s Hat")]
)
def test_old_encodings_print_their_own_letters(run, name, words):
    assert words in printed(run, FILES / f"{name}.csv")
    read_sheets(FILES / f"{name}.csv", notes=(notes := []))
    assert "which is a guess" in notes[0]


def test_an_error_value_names_its_cell(run):
    assert 'line 4: The cell J4 shows the error "#N/A"' in run("cards", FILES / "formatted.xlsx", code=2).err


def test_formatted_cells_print_as_excel_shows_them(run):
    path = edited(FILES / "formatted.xlsx", Path("a.xlsx"), "sheet1.xml", '<c r="J4".*?</c>', "")
    page = printed(run, path)
    assert [words for words in SHOWN if words not in page] == []
    assert not re.search("cursed|Secret|Hidden row|Filtered", page)
    assert read_rows(path)[1][-1] == "A <b>bold</b> and struck word."


@each_kind
def test_each_kind_prints_what_is_in_sight(run, shop):
    page = printed(run, shop)
    assert [words for words in [*SHOWN, "3,000 gp", "Gust", "střela"] if words not in page] == []
    assert not re.search("cursed|Secret|Mimic|Trap|private", page)


@each_kind
def test_each_kind_gives_the_same_rows_and_notes(shop):
    sheets = read_sheets(shop, notes=(notes := []))
    assert sheets == {
        "Loot": [
            ["Name", "Bonus", "Price", "Weight", "CR", "Odds", "Uses", "Duration", "Share", "Description"],
            ["Sword", *SHOWN, "3.333333333", "A <b>bold</b> and <i>slanted</i> word."],
            ["Shield", "-1", "3,000 gp", *[""] * 6, "Two  spaces.\nSecond line."],
        ],
        "Spells": [
            ["Name", "School", "Ritual", "Text"],
            ["Gust", "Storm", "TRUE", "Moves 10³ old leaves."],
            ["Hail", "Storm", "FALSE", "<b>Cold.</b> Hard."],
            ["Brew", "", "", "Thé, střela"],
        ],
    }
    assert [row.place.line for row in sheets["Loot"]] == [1, 2, 4]
    assert [note.removeprefix(str(shop)) for note in notes] == [
        ': Left out the hidden sheet "GM only".',
        ': Left out the hidden sheet "Broken".',
        ", sheet Loot: Left out the hidden row 3.",
        ", sheet Loot: Left out the hidden column I.",
        ", sheet Spells: Struck-through text prints as ordinary text: see cell D2.",
    ]


@each_kind
def test_sheets_are_chosen_by_name_or_by_visible_tab(shop):
    assert list(read_sheets(shop, sheet=["2", "gm ONLY", "spells", "1"])) == ["Spells", "GM only", "Loot"]
    for name, words in [
        ("Spels", 'no sheet "Spels". Did you mean "Spells"'),
        ("3", "the last in sight is 2"),
        ("0", "Sheets count from 1"),
        ("broken", 'sheet Broken, line 2: The cell B2 shows the error "#DIV/0!"'),
    ]:
        with pytest.raises(RuinpressError, match=words):
            read_sheets(shop, sheet=[name])


def test_a_csv_file_has_no_sheet_to_name():
    with pytest.raises(RuinpressError, match="Only XLSX, XLS and ODS files have sheets"):
        read_sheets(FILES / "czech.csv", sheet=["1"])


@each_kind
def test_a_workbook_may_have_another_kinds_ending(tmp_path, shop):
    (path := tmp_path / "a.XLS").write_bytes(shop.read_bytes())
    assert read_sheets(path) == read_sheets(shop)


@pytest.mark.parametrize(
    ("code", "cases"),
    [
        ("General", {0.1 + 0.2: "0.3", -2 / 3: "-0.666666667", 12345678901: "12345678901", 1.5e-12: "1.5E-12"}),
        ('General" ft."', {30: "30 ft."}),
        ("0.00", {2.675: "2.68", -0.004: "0.00", -3: "-3.00"}),
        ("0.##", {3: "3", 0.5: "0.5"}),
        ("#.00", {0.5: ".50"}),
        ('+0;−0;"—"', {2: "+2", -2: "−2", 0: "—"}),
        ("+0;-0", {0: "+0"}),
        ("0;;", {-1: "", 0: ""}),
        ("$#,##0.00_);[Red]($#,##0.00)", {1234567.891: "$1,234,567.89", -5: "($5.00)"}),
        ('_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"??_);_(@_)', {1500: "$1,500", 0: "$-"}),
        ("#,##0\\ [$zł-415]", {999.5: "1,000 zł"}),
        ('0.0,,"M"', {2_450_000: "2.5M"}),
        ("000-000", {1234: "001-234"}),
        ('"d;"0', {20: "d;20"}),
        ('[=1]0" charge";0" charges"', {1: "1 charge", 3: "3 charges", -3: "-3 charges"}),
        ("0.0%", {0.125: "12.5%"}),
        ("0\\%", {5: "5%"}),
        ("0.00E+00", {9999: "1.00E+04", 0.00123: "1.23E-03", 0: "0.00E+00"}),
        ("##0.0E+0", {12345: "12.3E+3"}),
        ("# ?/?", {0.125: "1/8", 2: "2", 0: "0", -1.5: "-1 1/2", 0.999: "1"}),
        ("# ??/16", {0.5: "8/16"}),
        ("?/10", {1.5: "15/10"}),
        ("dddd d mmmm yyyy", {46026: "Sunday 4 January 2026"}),
        ("dd.mm.yy hh:mm", {46026.76: "04.01.26 18:14"}),
        ("[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", {46026: "Sunday, January 4, 2026"}),
        ("h:mm AM/PM", {0: "12:00 AM", 0.75: "6:00 PM"}),
        ("mm:ss.0", {90.26 / 86400: "01:30.3"}),
        ('[m] "min"', {1.5: "2160 min", -0.5: "-720 min"}),
        ('d "days"', {3: "3 days"}),
    ],
)
def test_number_formats(code, cases):
    assert {value: shown_number(value, code) for value in cases} == cases


@given(st.decimals(-(10**9), 10**9, places=2))
def test_money_keeps_every_digit_and_its_sign(amount):
    assert shown_number(float(amount), '#,##0.00 "gp"') == f"{amount + Decimal(0):,.2f} gp"


@given(st.floats(), st.lists(st.sampled_from([*'0#?.,/%@;"\\_*[]8 ymdhs', "E+", "[h]", "[<1]", "General", "A/P"])))
def test_any_code_shows_something_or_overflows(value, pieces):
    with suppress(OverflowError):
        shown_number(value, "".join(pieces))


def test_dates_from_an_old_mac_and_regional_dates(tmp_path):
    book = Workbook()
    book.active.append([44564])
    book.active["A1"].number_format = "mm-dd-yy"  # openpyxl's name for the system's short date
    book.save(tmp_path / "a.xlsx")
    path = edited(tmp_path / "a.xlsx", tmp_path / "b.xlsx", "workbook.xml", "<workbookPr", '<workbookPr date1904="1"')
    assert read_rows(path, notes=(notes := [])) == [["1/4/2026"]]
    assert "as in the United States: see cell A1" in notes[0]


def test_xlsx_as_scripts_write_it(tmp_path):
    bold = "<r><rPr><b/></rPr><t>{}</t></r>"
    cells = [
        f'<c t="inlineStr"><is>{bold.format("All ")}{bold.format("bold")}</is></c>',
        f'<c t="inlineStr"><is>{bold.format("One_x000D_&#10;two ")}<r><t>three</t></r></is></c>',
        '<c t="d" s="4"><v>2026-01-04T00:00:00Z</v></c>',
        '<c t="inlineStr"><is><t>#N/A</t></is></c>',
    ]
    rows = read_rows(xlsx(tmp_path, f"<row>{''.join(cells)}</row>"))
    assert rows == [["All bold", "<b>One</b>\n<b>two</b> three", "1/4", "#N/A"]]


def test_a_merged_cell_shows_though_its_first_row_is_hidden(tmp_path):
    rows = '<row hidden="1"><c><v>1</v></c></row><row><c><v>9</v></c><c><v>2</v></c></row>'
    merge = '<mergeCells><mergeCell ref="A1:A1048576"/></mergeCells>'
    assert read_rows(xlsx(tmp_path, rows, merge)) == [["1", "2"]]


def test_empty_repeats_in_ods_cost_nothing_and_filled_ones_count(tmp_path):
    rows = read_rows(ods(tmp_path, ods_row("", 10**6, 16_384) + ods_row(rows=2, columns=2) + ods_row("", 10**12)))
    assert [(row, row.place.line) for row in rows] == [(["x", "x"], 10**6 + 1), (["x", "x"], 10**6 + 2)]


@pytest.mark.parametrize(
    ("make", "rows", "words"),
    [
        (ods, ods_row(rows=10**30), "Too many rows"),
        (ods, ods_row(columns=10**9), "Too many columns"),
        (ods, ods_row(rows=20_000, columns=500), "Too many cells"),
        (ods, ods_row(f"<text:p>{'x' * 30_000}</text:p>", rows=10_000), "Too many characters"),
        (ods, ods_row(f"<text:p>{'x' * 20_000_000}</text:p>"), "once unpacked"),
        (ods, ods_row("", more='table:formula="of:=1+2"'), "The formula in A1 has no saved result"),
        (xlsx, '<row><c s="4"><v>1e30</v></c></row>', r"A1 holds 1e\+30, which its format cannot show"),
        (xlsx, '<row><c t="s"><v>999</v></c></row>', "not a workbook that we can read"),
    ],
    ids=range(8),
)
def test_refusals(tmp_path, make, rows, words):
    with pytest.raises(RuinpressError, match=words):
        read_rows(make(tmp_path, rows))


def test_xml_entities_are_refused(tmp_path):
    doctype = '<!DOCTYPE sst [<!ENTITY a "b">]><sst'
    with pytest.raises(RuinpressError, match="not a workbook"):
        read_rows(edited(FILES / "shop.xlsx", tmp_path / "a.xlsx", "sharedStrings.xml", "<sst", doctype))


@each_kind
def test_a_damaged_workbook_is_read_or_reported(tmp_path, shop):
    dice, path = random.Random(1), tmp_path / shop.name
    for _ in range(100):
        data = bytearray(shop.read_bytes())
        for _ in range(3):
            data[dice.randrange(len(data))] = dice.randrange(256)
        path.write_bytes(data)
        with suppress(RuinpressError):
            read_sheets(path)


def test_a_games_table_reads_numbers_and_hidden_rows_as_data(run):
    book = Workbook()
    for row in (["name", "price"], ["Rope", 1500], ["Secret", 2]):
        book.active.append(row)
    book.active["B2"].number_format = '#,##0 "gp"'
    book.active.row_dimensions[3].hidden = True
    Path("g").mkdir()
    book.save("g/shop.xlsx")
    Path("g/game.yaml").write_text("format: 1\ntitle: Shop\ntables:\n  shop: {file: shop.xlsx}\n")
    rows = [entry.row for entry in generator.load_game("./g").tables["shop"].entries]
    assert rows == [{"name": "Rope", "price": 1500}, {"name": "Secret", "price": 2}]


def test_a_sheet_is_chosen_on_the_command_line_and_hidden_rows_get_a_note(run):
    book = Workbook()
    book.active.append(["Name", "Text"])
    book.active.append(["Rope", "Long."])
    for row in (["Thing", "Text"], ["<b>Gem</b>stone", "Shiny."], ["Curse", "Secret."]):
        (book["Loot"] if "Loot" in book else book.create_sheet("Loot")).append(row)
    book["Loot"].row_dimensions[3].hidden = True
    book.save("b.xlsx")
    out = run("cards", "b.xlsx", "--sheet", "loot", "--layout", "fronts", "-o", "c.pdf").out
    assert ("Left out the hidden row 3." in out, "1 card;" in out) == (True, True)
    assert re.findall("Rope|Gemstone|Curse", texts("c.pdf")[0]) == ["Gemstone"]
    assert 'Did you mean "Loot"?' in run("cards", "b.xlsx", "--sheet", "lot", code=2).err
