"""Widths, crowded rows, tick boxes, numbered slots and formulas in labels, read from the PDF."""

from io import BytesIO
from itertools import combinations
from math import dist

import pikepdf
import pytest
from proofs import MM, assert_printable, centre, document, find, texts
from small_game import line_of, sheet, small_game, write_game

import generator


def figures(label, count, more="value: <might>"):
    return "[" + ", ".join(f"{{label: {label}{chr(65 + n)}, {more}}}" for n in range(count)) + "]"


def left(page, text):
    return find(page, text)[0][0].left


def top(page, text):
    return find(page, text)[0][0].bottom


@pytest.mark.parametrize(("per_page", "badge"), [(1, 16 * MM), (4, 10.4 * MM)])
def test_crowded_rows_are_broken_up(tmp_path, per_page, badge):
    tracks = ", ".join(f"{{track: Concentrating on{n}, value: 2}}" for n in range(4))
    tip = "text: Roll a die and compare it with <might>. Lower is better unless the referee says that it is not."
    rows = [f"[{{badges: {figures('Q', 14)}}}, {{scores: {figures('Perception', 4)}}}]", f"[{tracks}]"]
    rows.append(f"[{{tips: {figures('Tip', 8, tip)}}}]")
    pdf = sheet(small_game(tmp_path, f"sheet: {{rows: [{', '.join(rows)}]}}"), per_page=per_page)
    (page,) = document(pdf)
    badges = [centre(find(page, f"Q{chr(65 + n)}")[0]) for n in range(14)]
    assert min(dist(*pair) for pair in combinations(badges, 2)) > badge
    assert all(f"PERCEPTION{letter}" in texts(pdf)[0] for letter in "ABCD")
    titles = [find(page, f"CONCENTRATING ON{n}")[0] for n in range(4)]
    for one, other in combinations(titles, 2):
        assert other[0].left > one[-1].right + 6 * MM or other[0].top > one[0].bottom
    assert_printable(pdf)


@pytest.mark.parametrize(
    ("block", "message"),
    [
        (f"{{scores: {figures('W' * 60, 9)}}}", "These 9 scores need more rows than the sheet has room for"),
        (f"{{badges: [{{label: {'Very long ' * 40}, value: 1}}]}}", "does not fit the sheet, even in a row of its own"),
    ],
    ids=["too many", "too long"],
)
def test_what_cannot_fit_is_reported_with_its_line(tmp_path, block, message):
    rows = "".join(f"    - - {{scores: {figures('S', 1)}}}\n" for _ in range(5))
    game = small_game(tmp_path, f"sheet:\n  rows:\n{rows}    - - {block}\n")
    with pytest.raises(generator.RuinpressError, match=f"line {line_of(tmp_path, block)}: .*{message}"):
        sheet(game)


def test_rows_that_reach_the_footer_are_reported(tmp_path):
    rows = "".join(f"    - - {{track: Row{n}, value: 1}}\n" for n in range(12))
    with pytest.raises(generator.RuinpressError, match="run off the foot") as caught:
        sheet(small_game(tmp_path, f"sheet:\n  rows:\n{rows}"))
    assert caught.value.problems[0].place.line == line_of(tmp_path, "Row11")


def test_a_width_beside_none(tmp_path):
    shares = {1: 1 / 4, 2: 2 / 3, 3: 3 / 4, 4: 4 / 7, 5: 5 / 8}
    rows = [f"[{{notes: Given, width: {width}}}, {{notes: Other{width}}}]" for width in shares]
    rows.append(f"[{{scores: {figures('S', 6)}}}, {{notes: Other6, width: 2}}]")
    (page,) = document(sheet(small_game(tmp_path, f"sheet: {{rows: [{', '.join(rows)}]}}")))
    found = {number: (left(page, f"OTHER{number}") - 18 * MM) / (612 - 30 * MM) for number in range(1, 7)}
    assert found == pytest.approx(shares | {6: 6 / 8}, abs=0.01)


FEATURES = """\
decks: {gear: {title: Gear of <count of gear>, each: gear}}
sheet:
  rows:
    - - scores: [{label: <resource> score, value: 1}]
      - badges: [{label: <resource> badge, value: 1}, {label: Inspired, ticked: might > 5}]
    - - {track: <resource> track, value: 0, note: up to <might>}
    - - {checkbox: Deprived, ticked: might > 5}
      - {checkbox: Poisoned, ticked: might > 6}
    - - list: Pack (<count of pack>)
        body: [{each: pack, sort: name, slots: might, takes: bulk}]
      - list: Belt
        body: [{each: pack, sort: name, slots: 2, takes: bulk, text: Worn <name>}]
    - - tips: [{label: <resource> tip, text: Hello}]
"""
PACK = "1 Halberd 2 ↑ 3 Lantern 4 Rope 5 6 – Chalk"


@pytest.fixture(scope="module")
def features(tmp_path_factory):
    return small_game(tmp_path_factory.mktemp("features"), FEATURES)


def fields(pdf):
    with pikepdf.open(BytesIO(pdf)) as opened:
        return [(str(each.FT), str(each.get("/V")), *map(float, each.Rect)) for each in opened.Root.AcroForm.Fields]


def test_formulas_work_in_labels_headings_and_titles(features):
    (text,) = texts(sheet(features))
    assert all(words in text for words in ("GRIT SCORE", "GRIT BADGE", "GRIT TRACK", "GRIT TIP", "PACK (4)", "up to 6"))
    assert "Gear of 4 · Sheet 1" in texts(generator.cards(features, "gear"))[0]


def test_slots_are_numbered_and_lose_nothing(features):
    (text,) = texts(sheet(features))
    assert PACK in text
    assert "1 Worn Halberd 2 ↑ + Worn Lantern + Worn Rope – Worn Chalk" in text
    assert PACK in " ".join(texts(sheet(features, per_page=4)))


def test_a_box_is_ticked_when_its_formula_holds(features):
    page = document(sheet(features))[0]
    picture = page.render(scale=3).to_pil().convert("L")

    def middle_is_inked(label):
        x, y = left(page, label) - 4.5 * MM, centre(find(page, label)[0])[1]
        return picture.crop([round(3 * edge) for edge in (x - 2, y - 2, x + 2, y + 2)]).getextrema()[0] < 128

    assert (middle_is_inked("DEPRIVED"), middle_is_inked("POISONED")) == (True, False)


def test_boxes_and_empty_slots_are_fields(features):
    pdf = sheet(features, fillable=True)
    assert [value for kind, value, *_ in fields(pdf) if kind == "/Btn"] == ["/Yes", "/Yes", "/Off"]
    page = document(pdf)[0]
    rope, chalk, x = 792 - top(page, "Rope"), 792 - top(page, "Chalk"), left(page, "Rope") + 5
    between = [each for each in fields(pdf) if each[2] < x < each[4] and chalk < each[3] < each[5] < rope]
    assert len(between) == 2


def test_a_blank_sheet_has_empty_slots_and_boxes_and_no_values(features):
    pdf = generator.blank_sheets(features, fillable=True).pdf()
    (text,) = texts(pdf)
    assert "1 2 3 4 5 6 " in text
    assert "PACK (____)" in text
    assert "GRIT" not in text
    assert "Rope" not in text
    assert "/Yes" not in [value for _, value, *_ in fields(pdf)]


@pytest.mark.parametrize(("value", "ticks"), [("luck", 7), ("grit", 10), ("grown", 5), ("lacking", 0)])
def test_a_blank_track_is_as_long_as_anyone_needs(tmp_path, value, ticks):
    (tmp_path / "game.yaml").write_text(
        "format: 1\ntitle: Test\nask: {level: {default: 1, range: 1-4}}\n"
        "character: [{write: {name: Ada}}, {set: {luck: 7, grit: d8, grown: 1, lacking: 0}}]\n"
        f"level_up: [{{set: {{grown: 4}}}}]\nsheet: {{rows: [[{{track: Track, value: {value}}}]]}}\n"
    )
    with pikepdf.open(BytesIO(generator.blank_sheets(generator.load_game(tmp_path), fillable=True).pdf())) as pdf:
        assert sum(field.FT == "/Btn" for field in pdf.Root.AcroForm.Fields) == ticks


def test_keys_that_would_do_nothing_are_reported(tmp_path):
    blocks = {
        "{checkbox: A, value: might}": "A checkbox has no value",
        "{track: B, value: 1, ticked: yes}": "Only a checkbox",
        "{badges: [{label: C, value: 1, ticked: yes}]}": "A tick box has no value",
        "{list: D, body: [{each: pack, takes: 2}]}": "takes needs slots",
        "{list: E, body: [{each: pack, slots: 2, body: [x]}]}": "A slot holds one line",
        "{notes: <mihgt>}": "There is no value",
    }
    write_game(tmp_path, "sheet:\n  rows:\n" + "".join(f"    - - {block}\n" for block in blocks))
    with pytest.raises(generator.RuinpressError) as caught:
        generator.load_game(tmp_path)
    said = {problem.place.line: problem.message for problem in caught.value.problems}
    assert all(message in said[line_of(tmp_path, block)] for block, message in blocks.items())


def test_a_quarter_page_keeps_the_headings_of_lists(tmp_path):
    lists = (
        "[{list: Pack, note: <total of pack.bulk> lb, body: [{each: pack, text: <name>}]}, {list: Oaths, body: Run.}]"
    )
    [page] = texts(sheet(small_game(tmp_path, f"sheet: {{rows: [{lists}]}}"), per_page=4))
    assert all(words in page.upper() for words in ("PACK", "3 LB", "LANTERN OATHS RUN."))
