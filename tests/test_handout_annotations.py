"""A handout's annotations and form fields print as a viewer shows them."""

import pytest
from handout_proofs import BLACK, RED, SHOWN, WHITE, Source, alike, event, viewed
from pikepdf import Dictionary, Name
from PIL import ImageOps
from proofs import find


def test_a_square_and_a_typed_note_print_without_stored_appearances(printed):
    packet = printed("annots.pdf")
    assert packet.at(120, 120) == BLACK
    assert "typed note" in packet.text


@pytest.mark.parametrize(
    ("entries", "inked", "bare"),
    [
        ("/Subtype/Square/C[1 0 0]/BS<</W 8>>", (104, 150), (200, 150)),
        ("/Subtype/Circle/IC[1 0 0]", (200, 150), (104, 104)),
        ("/Subtype/Line/C[1 0 0]/L[100 100 300 200]/Border[0 0 4]/LE[/None/OpenArrow]", (200, 150), (120, 190)),
        ("/Subtype/Polygon/IC[1 0 0]/Vertices[100 100 300 100 300 200]", (280, 120), (120, 190)),
        ("/Subtype/Ink/C[1 0 0]/BS<</W 4>>/InkList[[100 150 300 150]]", (200, 150), (200, 180)),
        ("/Subtype/Highlight/C[1 0 0]/QuadPoints[100 200 300 200 100 160 300 160]", (110, 180), (200, 120)),
        ("/Subtype/Highlight/C[1 0 0]/QuadPoints[100 160 300 160 300 200 100 200]", (110, 180), (200, 120)),
        ("/Subtype/FreeText/C[1 0 0]/Contents(a)", (200, 150), (90, 150)),
    ],
)
def test_annotations_are_drawn_from_their_descriptions(printed, entries, inked, bare):
    packet = printed(Source().note(entries))
    assert (packet.at(*inked), packet.at(*bare)) == (RED, WHITE)


@pytest.mark.parametrize(("flags", "rotate"), [(4, 0), (36, 0), (4, 180), (20, 180)])
def test_a_stored_appearance_is_fitted_to_its_rectangle(printed, flags, rotate):
    source = Source("q 3 0 0 3 0 0 cm 0 1 0 rg")  # the page's leftover state must not reach it
    look = source.form("10 10 20 10 re f 1 0 0 rg 10 20 10 10 re f", "/BBox[10 10 30 50]/Matrix[0 1 -1 0 5 5]")
    source.note("/Subtype/Stamp/Rect[200 200 300 260]", AP=Dictionary(N=look), F=flags & ~32).page.Rotate = rotate
    seen = viewed(source.save())
    source.page.Annots[0].F = flags  # 32 hides it on the screen only
    assert alike(printed(source).picture(), seen)


def test_a_filled_form_keeps_its_lines(printed):
    page = printed("filled-form.pdf").pages[0]
    starts = [find(page, line)[0][0] for line in ("Line one of gear", "Line two of gear", "Line three")]
    assert starts[0].bottom < starts[1].top < starts[1].bottom < starts[2].top
    assert len({round(start.left) for start in starts}) == 1


@pytest.mark.parametrize(("stale", "shown"), [(True, "Łucja’s"), (False, "shown")])
def test_a_field_is_redrawn_if_the_file_asks(printed, stale, shown):
    source = Source()
    assert shown in printed(source.field("/FT/Tx", stale, V="Łucja’s", AP=Dictionary(N=source.form(SHOWN)))).text


def test_a_long_value_wraps_inside_its_field(printed):
    packet = printed(Source().field("/Ff 4096", Parent=Dictionary(FT=Name.Tx, V="rope and torch " * 40)))
    assert packet.text.count("torch") == 40
    left, top, right, bottom = ImageOps.invert(packet.picture()).getbbox()
    assert 99 <= left < right <= 301
    assert 299 <= top < bottom <= 401


@pytest.mark.parametrize(
    ("entries", "shown"),
    [
        ("/FT/Ch/Ff 131072/V(e)/Opt[[(d)(Dwarf)][(e)(Elf)]]", "Elf"),
        ("/FT/Ch/V(Elf)/Opt[(Dwarf)(Elf)]", "Dwarf Elf"),
        ("/FT/Tx/Ff 16777216/MaxLen 4/V(123)", "1 2 3"),
        ("/FT/Tx/DA(/H 0 Tf)/MK<</R 90>>/V(sideways)", "sideways"),
        ("/FT/Btn/Ff 65536/MK<</CA(Push)>>", "Push"),
    ],
)
def test_other_kinds_of_field(printed, entries, shown):
    assert shown in printed(Source().field(entries)).text


@pytest.mark.parametrize("stored", [True, False])
@pytest.mark.parametrize(("state", "ticked"), [("/AS/Yes", True), ("/V/Yes", True), ("/AS/Off", False), ("", False)])
def test_tick_boxes(printed, stored, state, ticked):
    source = Source()
    looks = {"AP": Dictionary(N=Dictionary(Yes=source.form("0 0 400 500 re f")))} if stored else {}
    picture = printed(source.field(f"/FT/Btn{state}", stale=True, **looks)).picture()
    assert bool(ImageOps.invert(picture).getbbox()) == ticked


def test_a_value_that_we_cannot_set_is_reported(run):
    name = Source().field("/FT/Tx", V="龍").save()
    assert 'e.yaml, line 7: a.pdf: A field or note says "龍"' in run(*event(name), code=2).err
