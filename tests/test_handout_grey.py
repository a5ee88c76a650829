"""Handouts in colour and in grey."""

from io import BytesIO

import pytest
from handout_proofs import (
    GRADIENT,
    HIDDEN,
    SHOWN,
    SPOT,
    TWO,
    WHITE,
    Source,
    alike,
    drawn_font,
    is_grey,
    mask,
    near,
    viewed,
)
from pikepdf import Name
from PIL import Image

BOX, FULL = "50 50 300 300 re ", "300 0 0 300 50 50 cm "


def jpeg(source):
    Image.new("RGB", (2, 1), "orange").save(data := BytesIO(), "JPEG")
    return source.image(data.getvalue(), Filter=Name.DCTDecode)


COLOURS = {
    "rgb": lambda s: f"1 0 0 rg 0 0 1 RG 20 w {BOX} B",
    "cmyk": lambda s: f"0 0.5 1 0 k {BOX} f",
    "named space": lambda s: f"/DeviceRGB cs q 0 g Q 0 1 0 sc {BOX} f",
    "spot": lambda s: s.add("ColorSpace", C=SPOT) and f"/C cs {BOX} f 0.5 scn 0 0 99 99 re f",
    "lab": lambda s: s.add("ColorSpace", C="[/Lab<</WhitePoint[0.96 1 0.82]>>]") and f"/C cs 60 50 40 sc {BOX} f",
    "gradient": lambda s: s.add("Shading", S=GRADIENT) and "/S sh",
    "gradient pattern": lambda s: (
        s.add("Pattern", P=f"<</PatternType 2/Shading{GRADIENT}>>") and f"/Pattern cs /P scn {BOX} f"
    ),
    "tile": lambda s: s.add("Pattern", P=s.tile("0 1 0 rg 0 0 200 200 re f")) and f"/Pattern cs /P scn {BOX} f",
    "stencil": lambda s: (
        s.add("Pattern", P=s.tile("0 0 200 200 re f", 2)).add("ColorSpace", C="[/Pattern/DeviceRGB]")
        and f"/C cs 0 1 0 /P scn {BOX} f"
    ),
    "image": lambda s: s.add("XObject", X=s.image(TWO)) and f"{FULL} /X Do",
    "jpeg": lambda s: s.add("XObject", X=jpeg(s)) and f"{FULL} /X Do",
    "palette": lambda s: (
        s.add("XObject", X=s.image(b"\0\1", "[/Indexed/DeviceRGB 1<ff000000ff00>]")) and f"{FULL}/X Do"
    ),
    "clear image": lambda s: (
        s.add("XObject", X=s.image(TWO, SMask=s.image(b"\xff\x40", "/DeviceGray"))) and f"{BOX} f {FULL} /X Do"
    ),
    "inline image": lambda s: s.add("ColorSpace", C=SPOT) and f"{FULL} BI /W 1 /H 1 /BPC 8 /CS /C /F /AHx ID c0> EI",
    "inline palette": lambda s: f"{FULL} BI /W 2 /H 1 /BPC 8 /CS [/I /RGB 1 <ff000000ff00>] ID \0\1 EI",
    "masked": lambda s: mask(s, "0.5 g 0 0 200 200 re f") and f"/M gs 1 0 0 rg {BOX} f",
    "drawn font": lambda s: drawn_font(s, "1 0 d0 0 1 0 rg 0 0 1 1 re f") and "BT /T 99 Tf 9 9 Td (a) Tj ET",
    "annotation": lambda s: s.note("/Subtype/Square/IC[0 1 0]/C[0 1 0]") and "",
}


@pytest.mark.parametrize("name", COLOURS)
def test_art_prints_as_it_is_in_colour_and_in_grey(printed, name):
    source = Source()
    source.draw(SHOWN + COLOURS[name](source))
    colour, grey, seen = printed(source), printed(source, "--ink", "mono"), viewed("a.pdf")
    assert alike(colour.picture(), seen)
    assert is_grey(grey.picture())
    assert alike(grey.picture(), seen.convert("L"))
    assert "shown" in grey.text
    assert not grey.holds("DeviceRGB")


def test_the_coloured_sample_is_grey_in_mono(printed):
    assert not is_grey(printed("colour.pdf").picture())
    assert is_grey(printed("colour.pdf", "--ink", "mono").picture())


def test_what_has_no_grey_form_is_rendered(printed):
    source = Source(f"{HIDDEN} {FULL} /X Do")
    packet = printed(source.add("XObject", X=source.image(TWO, Mask=[255, 255, 0, 0, 0, 0])), "--ink", "mono")
    assert [space for _, _, space in packet.images()] == ["/DeviceGray"]
    assert near(packet.at(60, 205), WHITE)
    assert near(packet.at(340, 205), (117, 117, 117))
