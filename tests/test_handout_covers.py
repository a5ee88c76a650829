"""Covered and cropped parts of a handout are not in the packet."""

import pytest
from handout_proofs import BLACK, SECRET, SHOWN, Source, alike, viewed


def test_only_the_covered_word_goes(printed):
    packet = printed(Source("BT /H 20 Tf 20 200 Td (It is SECRET, alas) Tj ET 56 196 82 22 re f"))
    assert "It is" in packet.text
    assert ", alas" in packet.text
    assert not set("SECRET") & set(packet.text.partition("alas")[0])
    assert alike(packet.picture(), viewed("a.pdf"))


@pytest.mark.parametrize(
    "cover",
    [
        "/Half gs 0 0 400 500 re f",
        "/Multiply gs 1 1 0 rg 0 0 400 500 re f",
        "/Half gs /X Do",
        "0 0 400 500 re S",
        "0 0 400 500 re 20 20 360 460 re f*",
        "0 0 m 400 0 l 400 500 l W n 0 0 400 500 re f",
        "/Pattern cs /P scn 0 0 400 500 re f",
        "/OC /Off BDC 0 0 400 500 re f EMC",
        "0 0 400 203 re f",
    ],
)
def test_text_that_shows_through_stays(printed, cover):
    source = Source(SECRET + cover)
    source.add("ExtGState", Half="<</ca 0.5>>", Full="<</ca 1>>", Multiply="<</BM/Multiply>>")
    source.add("XObject", X=source.form("/Full gs 0 0 400 500 re f", "/BBox[0 0 400 500]/Group<</S/Transparency>>"))
    assert "SECRET" in printed(source.add("Pattern", P=source.tile("0 0 9 9 re f"))).text


@pytest.mark.parametrize(
    ("content", "cover"),
    [
        ("400 0 0 300 0 0 cm /X Do", "/Subtype/Square/IC[0]"),
        ("150 150 m 160 160 l 170 150 l S", "/Subtype/Square/IC[0]"),
        (SECRET, "/Subtype/Circle/IC[0]/Rect[10 150 190 260]"),
        (SECRET, "/Subtype/Highlight/C[0 0 0]/Rect[40 190 200 230]"),
        (SECRET, "/Subtype/Ink/C[0]/BS<</W 30>>/InkList[[40 208 200 208]]/Rect[20 190 220 230]"),
        (f"48 195 90 24 re f {SECRET}", "/Subtype/Link"),
    ],
)
def test_a_page_becomes_a_picture_if_what_is_covered_cannot_be_cut_out(printed, content, cover):
    source = Source(SHOWN + content).note(cover)
    packet = printed(source.add("XObject", X=source.image()))
    assert not packet.holds("SECRET")
    assert "a.pdf: Page 1 became a picture" in packet.said
    assert [width > 2000 for width, _, _ in packet.images()] == [True]
    assert packet.picture().crop((50, 80, 110, 105)).getextrema()[0][0] < 60  # the word that is shown


def test_art_off_the_page_goes_unless_its_line_reaches_in(printed):
    packet = printed(Source("777.25 0 m 800 90 l S 40 w 410 0 m 410 500 l S"))
    assert not packet.holds("777.25")
    assert packet.at(395, 250) == BLACK


def test_a_form_is_cut_for_each_place_where_it_is_drawn(printed):
    source = Source("/X Do 1 0 0 1 500 0 cm /X Do")
    assert printed(source.add("XObject", X=source.form(SHOWN))).text.count("shown") == 1


def test_a_crop_box_larger_than_the_page_shows_the_page_alone(printed):
    packet = printed("bigcrop.pdf")
    assert alike(packet.picture(), viewed("bigcrop.pdf"))
    assert not packet.holds("PASTEBOARD")


@pytest.mark.parametrize("rotate", [0, 90, 180, 270, -90])
def test_a_cropped_and_turned_page_is_as_a_viewer_shows_it(printed, rotate):
    source = Source(f"{SHOWN}{SECRET} 1 0 0 rg 40 300 60 40 re f")
    source.page.CropBox, source.page.TrimBox, source.page.UserUnit = [230, 480, 30, 280], [0, 0, 9, 9], 5
    source.pdf.Root.Pages.Rotate = rotate
    packet = printed(source)
    assert alike(packet.picture((200, 200)), viewed("a.pdf"))
    assert not packet.holds("SECRET")


def test_a_wide_page_is_turned_to_fill_the_paper(printed):
    source = Source(SHOWN)
    source.page.MediaBox = [0, 100, 500, 500]
    assert alike(printed(source).picture(), viewed("a.pdf").rotate(90, expand=True))


def test_black_text_on_a_rounded_black_bar_cannot_be_copied(printed):
    bar = "0 g 50 196 m 150 196 l 153 196 153 212 150 212 c 50 212 l 47 212 47 196 50 196 c f"
    packet = printed(Source(f"{bar} BT /H 12 Tf 55 200 Td (SECRET) Tj ET"))
    assert not packet.holds("SECRET")
