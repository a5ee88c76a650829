"""Layers in a handout: what does not print is not in the packet at all."""

import pytest
from handout_proofs import (
    HIDDEN,
    RED,
    SECRET,
    SHOWN,
    SPOT,
    WHITE,
    Source,
    alike,
    drawn_font,
    mask,
    parsed,
    viewed,
)
from pikepdf import Dictionary, Name


def test_a_layer_that_is_off_and_one_that_does_not_print_are_not_in_the_packet(printed):
    packet = printed("layers.pdf")
    assert packet.holds("layers")
    assert not any(map(packet.holds, ["GM ONLY", "GM notes", "printing"]))


@pytest.mark.parametrize(
    ("rule", "prints"),
    [
        (lambda on, off: {"OCGs": off}, False),
        (lambda on, off: {"OCGs": [on, off]}, True),
        (lambda on, off: {"OCGs": [on, off], "P": Name.AllOn}, False),
        (lambda on, off: {"OCGs": [on, off], "P": Name.AnyOff}, True),
        (lambda on, off: {"OCGs": [on, off], "P": Name.AllOff}, False),
        (lambda on, off: {"OCGs": []}, True),
        (lambda on, off: {"OCGs": on, "VE": [Name.And, on, off]}, False),
        (lambda on, off: {"VE": [Name.And, on, [Name.Not, off]]}, True),
        (lambda on, off: {"VE": [Name.Or, off, [Name.Not, on]]}, False),
    ],
)
def test_rules_over_several_layers(printed, rule, prints):
    source = Source(f"/OC /Rule BDC {SECRET} EMC")
    source.add("Properties", Rule=Dictionary(Type=Name.OCMD, **rule(source.on, source.off)))
    assert printed(source).holds("SECRET") == prints


@pytest.mark.parametrize(
    ("layer", "usage", "automatic", "prints"),
    [
        ("off", "/Print<</PrintState/ON>>", True, True),
        ("off", "/Print<</PrintState/ON>>", False, False),
        ("on", "/Print<</PrintState/OFF>>", False, False),
        ("on", "/View<</ViewState/OFF>>", False, False),
        ("on", "", True, True),
    ],
)
def test_a_layer_may_have_its_own_state_for_printing(printed, layer, usage, automatic, prints):
    source = Source(f"/OC /{layer.title()} BDC {SECRET} EMC")
    getattr(source, layer).Usage = parsed(f"<<{usage}>>")
    if automatic:
        rule = Dictionary(Event=Name.Print, Category=[Name.Print], OCGs=[getattr(source, layer)])
        source.pdf.Root.OCProperties.D.AS = [rule]
    assert printed(source).holds("SECRET") == prints


def test_layers_may_be_off_unless_listed(printed):
    source = Source(f"/OC /Off BDC {SECRET} EMC /OC /On BDC {SHOWN} EMC")
    source.pdf.Root.OCProperties.D = Dictionary(BaseState=Name.OFF, ON=[source.on])
    packet = printed(source)
    assert (packet.holds("SECRET"), "shown" in packet.text) == (False, True)


SECRETS = {
    "nested marks": lambda s: f"/OC /Off BDC /OC /On BDC /Span BMC EMC EMC {SECRET} EMC",
    "marks that never end": lambda s: f"/OC /Off BDC {SECRET}",
    "next-line operators": lambda s: "/OC /Off BDC BT /H 9 Tf 50 50 Td (SECRET) ' 1 1 (SECRET) \" ET EMC",
    "replacement text": lambda s: "/OC /Off BDC /Span <</ActualText(SECRET)>> BDC EMC EMC",
    "form in a layer": lambda s: s.add("XObject", X=s.form(SECRET)) and "/OC /Off BDC /X Do EMC",
    "form with a layer": lambda s: s.add("XObject", X=s.form(SECRET, OC=s.off)) and "/X Do",
    "layer in a form in a form": lambda s: s.add("XObject", X=s.form("/Y Do"), Y=s.form(HIDDEN)) and "/X Do",
    "form with no resources": lambda s: (
        s.add("XObject", X=s.stream(HIDDEN, "/Subtype/Form/BBox[0 0 400 500]")) and "/X Do"
    ),
    "image with a layer": lambda s: s.add("XObject", X=s.image(OC=s.off)) and "/X Do",
    "image in a layer": lambda s: s.add("XObject", X=s.image()) and "/OC /Off BDC /X Do EMC",
    "inline image": lambda s: "/OC /Off BDC BI /W 2 /H 1 /BPC 8 /CS /RGB ID SECRET EI EMC",
    "pattern of a layer": lambda s: (
        s.add("Pattern", P=s.tile(SECRET)) and "/OC /Off BDC /Pattern cs /P scn 0 0 400 500 re f EMC"
    ),
    "layer in a pattern": lambda s: s.add("Pattern", P=s.tile(HIDDEN)) and "/Pattern cs /P scn 0 0 400 500 re f",
    "font of a layer": lambda s: (
        s.add("Font", S="<</Type/Font/Subtype/Type1/BaseFont/SECRET>>") and "/OC /Off BDC BT /S 9 Tf (a) Tj ET EMC"
    ),
    "mask of a layer": lambda s: mask(s, SECRET) and "/OC /Off BDC q /M gs 0 0 400 500 re f Q EMC",
    "mask that is switched off again": lambda s: (
        mask(s, SECRET).add("ExtGState", N="<</SMask/None>>") and "/OC /Off BDC /M gs /N gs EMC 0 0 9 9 re f"
    ),
    "ink of a layer": lambda s: (
        s.add("ColorSpace", C=SPOT.replace("Blood", "SECRET")) and "/OC /Off BDC /C cs 1 scn EMC 0 g 0 0 9 9 re f"
    ),
    "layer in a mask": lambda s: mask(s, HIDDEN) and "/M gs 0 0 400 500 re f",
    "resources of a drawn font": lambda s: (
        drawn_font(s.add("XObject", X=s.image()), "1 0 d0 0 0 1 1 re f") and "BT /T 9 Tf 9 9 Td (a) Tj ET"
    ),
    "unused resources": lambda s: s.add("XObject", X=s.form(SECRET), Y=s.image()) and "",
    "an editor's data": lambda s: (
        s.add("XObject", X=s.form("0 0 9 9 re f", PieceInfo=Dictionary(A=s.stream("SECRET")))) and "/X Do"
    ),
    "annotation in a layer": lambda s: s.note("/Subtype/Stamp", AP=Dictionary(N=s.form(SECRET)), OC=s.off) and "",
    "layer in an annotation": lambda s: s.note("/Subtype/Stamp", AP=Dictionary(N=s.form(HIDDEN))) and "",
    "hidden annotation": lambda s: s.note("/Subtype/FreeText/Contents(SECRET)/F 6") and "",
    "annotation for the screen": lambda s: s.note("/Subtype/Stamp/F 0", AP=Dictionary(N=s.form(SECRET))) and "",
    "a sticky note's words": lambda s: s.note("/Subtype/Text/Contents(SECRET)") and "",
    "hidden field": lambda s: s.field("/FT/Tx/V(SECRET)/F 2") and "",
    "password": lambda s: s.field("/FT/Tx/V(SECRET)/Ff 8192") and "",
    "invisible text": lambda s: f"3 Tr {SECRET}",
    "off the page": lambda s: f"1 0 0 1 400 0 cm {SECRET}",
    "image off the page": lambda s: s.add("XObject", X=s.image()) and "50 0 0 50 -60 0 cm /X Do",
    "clipped away": lambda s: f"0 0 40 40 re W n {SECRET}",
    "outside its form": lambda s: s.add("XObject", X=s.form(SECRET, "/BBox[0 0 40 40]")) and "/X Do",
    "under a box": lambda s: f"{SECRET} 48 198 90 18 re f",
    "under a box of lines": lambda s: f"{SECRET} 1 g 40 190 m 200 190 l 200 230 l 40 230 l h f",
    "under an annotation": lambda s: s.note("/Subtype/Square/IC[0]/Rect[40 190 200 230]") and SECRET,
}


@pytest.mark.parametrize("name", SECRETS)
def test_what_does_not_print_is_not_in_the_packet(printed, name):
    source = Source()
    packet = printed(source.draw(SHOWN + SECRETS[name](source)))
    assert not packet.holds("SECRET")
    assert "shown" in packet.text


def test_a_hidden_layer_still_moves_colours_and_clips_what_follows(printed):
    hidden = "1 0 0 rg 1 0 0 1 100 0 cm 0 0 100 500 re W f 0 300 400 200 re f"
    packet = printed(Source(f"/OC /Off BDC {hidden} EMC 0 0 400 100 re f"))
    assert [packet.at(x, y) for x, y in ((50, 50), (150, 50), (250, 50), (150, 400))] == [WHITE, RED, WHITE, WHITE]


@pytest.mark.parametrize("font", ["Helvetica", "NoWidths"])
def test_text_after_hidden_text_keeps_its_place(printed, font):
    line = "BT /F 20 Tf 2 Tc 5 Tw 80 Tz 20 200 Td (one ) Tj /OC /Off BDC [(SECRET ) -500 (x)] TJ EMC (two) Tj ET"
    packet = printed(Source(line).add("Font", F=f"<</Type/Font/Subtype/Type1/BaseFont/{font}>>"))
    assert not packet.holds("SECRET")
    assert alike(packet.picture(), viewed("a.pdf"))
