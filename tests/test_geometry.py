"""What must hold on paper, whatever the reference pictures have been refreshed to."""

import io

import pikepdf
import pytest
from drawing import WHITE, Box, Dots, letters, spelling, strokes
from proofs import MM, centre, document, find
from specimens import CARDS, ROWS, page, pdf


@pytest.mark.parametrize(
    ("printout", "which", "text", "reach"),
    [
        ("paper", "ENDURANCE ASTRAL", "PSYCHE", (15, 29)),
        ("mono", 0, "PSYCHE", (15, 29)),
        ("deck", 0, "It grows on you.", (50, 88)),
        ("cardstock", 0, "Level 1 Wizard", (150, 30)),
        ("cardstock", "The Opposition", "The Opposition", (12, 25)),
    ],
)
def test_a_frame_is_drawn_and_seen_on_all_four_sides(printout, which, text, reach):
    sheet = page(printout, which)
    words, reach = Box.around(find(sheet, text)[0]), [each * MM for each in reach]
    frames = [each for each in strokes(sheet) if each.line not in (None, WHITE) and each.box.surrounds(words)]

    assert any(each.box.width < words.width + 2 * reach[0] for each in frames)
    assert Dots(sheet).is_fenced(words, reach)


def test_bold_and_slanted_words_take_their_own_faces():
    marks = letters(page("deck"))
    fonts = {word: {each.font for each in spelling(marks, word)} for word in ("blow", "heavy", "slanted", "2d6")}

    assert fonts == {
        "blow": {"FiraSans-Regular"},
        "heavy": {"FiraSans-SemiBold"},
        "slanted": {"FiraSans-Italic"},
        "2d6": {"FiraSans-SemiBold"},
    }


@pytest.mark.parametrize(("which", "name"), [(0, "NED-503"), ("The Opposition", "The Opposition")])
def test_the_far_side_of_a_tent_or_marker_is_turned_about_the_fold(which, name):
    sheet = page("cardstock", which)
    far, near = sorted(find(sheet, name), key=lambda marks: marks[0].top)
    frames = [each.box for each in strokes(sheet) if each.line]
    above, below = (
        min((box for box in frames if box.surrounds(Box.around(side))), key=lambda box: box.width)
        for side in (far, near)
    )
    middle = Box.around([above, below]).centre

    assert ({each.angle for each in far}, {each.angle for each in near}) == ({180}, {0})
    assert 0 < below.top - above.bottom < 8 * MM
    assert Box.around(far + near).centre == pytest.approx(middle, abs=0.5)


@pytest.mark.parametrize(
    ("printout", "flag"),
    [
        ("deck", "/DuplexFlipLongEdge"),
        ("deck-short", "/DuplexFlipShortEdge"),
        ("paper", "/DuplexFlipLongEdge"),
        ("cardstock", "/Simplex"),
        ("job-ticket", "/Simplex"),
    ],
)
def test_the_printer_is_told_which_edge_to_turn_on(printout, flag):
    with pikepdf.open(io.BytesIO(pdf(printout))) as file:
        assert file.Root.ViewerPreferences.Duplex == flag
        assert file.Root.ViewerPreferences.PrintScaling == "/None"


@pytest.mark.parametrize("printout", ["deck", "deck-short"])
def test_turning_the_sheet_as_its_flag_says_puts_each_back_behind_its_front(printout):
    with pikepdf.open(io.BytesIO(pdf(printout))) as file:
        is_long = file.Root.ViewerPreferences.Duplex == "/DuplexFlipLongEdge"
    front, back = document(pdf(printout))
    (width, height), frames = front.get_size(), [each.box for each in strokes(front) if each.line]

    for card in CARDS:
        (name,), (group,) = find(front, card.name), find(back, card.group.upper())
        x, y = centre(group)
        behind = (width - x, y) if is_long else (x, height - y)
        assert any(box.holds(centre(name), behind) and box.width < 90 * MM for box in frames), card.name
        assert group[0].angle == (0 if is_long else 180)


def test_a_long_table_has_its_heading_at_the_top_of_every_column():
    pages, rows = document(pdf("long-table")), 0
    assert len(pages) > 1
    for sheet in pages:
        cells, headings = [Box.around(each) for each in find(sheet, "Relic")], find(sheet, "FIND")
        columns = sorted({round(cell.left) for cell in cells})
        rows += len(cells)

        assert len(headings) == len(columns) > 1
        for left, heading in zip(columns, sorted(map(Box.around, headings)), strict=True):
            first = min(cell.top for cell in cells if round(cell.left) == left)
            assert heading.left == pytest.approx(left, abs=1.5)
            assert 0 < first - heading.bottom < 12
    assert rows == ROWS
