"""PDFs and pictures as handouts: the packet holds what a viewer would print, and nothing else."""

import os
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pikepdf
import pytest
from pikepdf import Array, Dictionary, Name
from PIL import Image, ImageChops, ImageCms, ImageFilter, ImageOps, ImageStat
from proofs import MM, document, find, texts

SAMPLES = Path(__file__).parent / "handouts"
WHITE, BLACK, RED, BLUE = (255, 255, 255), (0, 0, 0), (255, 0, 0), (0, 0, 255)
SECRET = "BT /H 20 Tf 50 200 Td (SECRET) Tj ET "
SHOWN = "BT /H 20 Tf 50 400 Td (shown) Tj ET "


def parsed(text):
    return pikepdf.Object.parse(text.encode("latin-1"))


class Source:
    """A PDF of one page, 400 by 500 points, with a layer that is /On and one that is /Off."""

    def __init__(self, content=""):
        self.pdf = pikepdf.new()
        self.page = self.pdf.add_blank_page(page_size=(400, 500)).obj
        self.on, self.off = (self.pdf.make_indirect(Dictionary(Type=Name.OCG, Name=n)) for n in ("On", "SECRET"))
        self.pdf.Root.OCProperties = Dictionary(OCGs=[self.on, self.off], D=Dictionary(OFF=[self.off]))
        self.resources = self.page.Resources = self.pdf.make_indirect(
            parsed("<</Font<</H<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>")
        )
        self.resources.Properties = Dictionary(On=self.on, Off=self.off)
        self.page.Annots = Array()
        self.draw(content)

    def draw(self, content):
        self.page.Contents = self.stream(content)
        return self

    def stream(self, content, entries="", **more):
        data = content.encode("latin-1") if isinstance(content, str) else content
        return self.pdf.make_stream(
            data, {**dict(parsed(f"<<{entries}>>").items()), **dict(Dictionary(**more).items())}
        )

    def form(self, content, entries="/BBox[0 0 400 500]", **more):
        return self.stream(content, f"/Subtype/Form{entries}", Resources=self.resources, **more)

    def image(self, pixels=b"SECRET", space="/DeviceRGB", **more):
        return self.stream(pixels, f"/Subtype/Image/Width 2/Height 1/BitsPerComponent 8/ColorSpace{space}", **more)

    def tile(self, content, paint=1):
        entries = f"/PatternType 1/PaintType {paint}/TilingType 1/BBox[0 0 400 500]/XStep 400/YStep 500"
        return self.stream(content, entries, Resources=self.resources)

    def add(self, kind, **named):
        for key, value in named.items():
            section = self.resources[f"/{kind}"] = self.resources.get(f"/{kind}", Dictionary())
            section[f"/{key}"] = parsed(value) if isinstance(value, str) else value
        return self

    def note(self, entries, **more):
        annotation = Dictionary(F=4, Rect=[100, 100, 300, 200])
        for key, value in [*parsed(f"<<{entries}>>").items(), *Dictionary(**more).items()]:
            annotation[key] = value
        self.page.Annots.append(self.pdf.make_indirect(annotation))
        return self

    def field(self, entries, stale=False, **more):
        self.note(f"/Subtype/Widget/T(a){entries}", **more)
        self.pdf.Root.AcroForm = Dictionary(Fields=self.page.Annots, DA="/H 14 Tf 0 g", NeedAppearances=stale)
        return self

    def save(self, name="a.pdf", **options):
        self.pdf.save(name, **options)
        return name


class Printed:
    """A packet's paper, read back."""

    def __init__(self, folder):
        self.folder, self.data = folder, (folder / "paper.pdf").read_bytes()
        self.pages = document(self.data)
        self.text = " ".join(texts(self.data))

    def holds(self, word):
        """Anywhere in any of the packet's PDFs, used or not."""
        for path in [self.folder / "paper.pdf", *self.folder.glob("tables/*.pdf")]:
            with pikepdf.open(path) as pdf:
                for item in pdf.objects:
                    if isinstance(item, pikepdf.Stream):
                        data = item.stream_dict.unparse()
                        data += b"" if item.get("/Filter") == "/DCTDecode" else item.read_bytes()
                    else:
                        data = item.unparse(resolved=True) if isinstance(item, pikepdf.Object) else b""
                    if word.encode() in data or word.encode().hex().encode() in data:
                        return True
        return word in self.text

    def images(self):
        with pikepdf.open(BytesIO(self.data)) as pdf:
            streams = [item for item in pdf.objects if isinstance(item, pikepdf.Stream)]
            return [(each.Width, each.Height, str(each.ColorSpace)) for each in streams if "/Width" in each]

    def picture(self, size=(400, 500), page=0):
        """The handout alone, given its shape on the paper."""
        width, height = self.pages[page].get_size()
        room = width - 14 * MM, height - 19 * MM
        scale = min(room[0] / size[0], room[1] / size[1])
        left, top = 7 * MM + (room[0] - size[0] * scale) / 2, 7 * MM + (room[1] - size[1] * scale) / 2
        box = [2 * edge for edge in (left, top, left + size[0] * scale, top + size[1] * scale)]
        return self.pages[page].render(scale=2).to_pil().convert("RGB").resize(size, Image.Resampling.BOX, box)

    def at(self, x, y):
        """The colour at a point of a Source's page."""
        return self.picture().getpixel((x, 500 - y))


def near(colour, wanted, within=12):
    return all(abs(a - b) <= within for a, b in zip(colour, wanted, strict=True))


def alike(one, other, within=40):
    blurred = [picture.convert("RGB").filter(ImageFilter.GaussianBlur(3)) for picture in (one, other)]
    difference = ImageOps.crop(ImageChops.difference(*blurred), 6)
    return max(most for _, most in difference.getextrema()) <= within


def is_grey(picture):
    red, green, blue = picture.split()
    return max(ImageChops.difference(red, other).getextrema()[1] for other in (green, blue)) <= 1


def viewed(name):
    return document(Path(name).read_bytes())[0].render().to_pil()


def event(*names):
    Path("e.yaml").write_text(
        f"format: 1\nseed: s\nsides: 1\nparts: [handouts]\ntables:\n  - players: 1\n    handouts: [{', '.join(names)}]"
    )
    return "packet", "e.yaml"


@pytest.fixture
def printed(run, tmp_path):
    def command(source, *options):
        name = source if isinstance(source, str) else source.save()
        if (SAMPLES / name).exists():
            Path(name).write_bytes((SAMPLES / name).read_bytes())
        folder = tmp_path / f"packet{len(list(tmp_path.glob('packet*')))}"
        run(*event(name), "-o", folder, *options)
        return Printed(folder)

    return command


# Layers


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


HIDDEN = f"/OC /Off BDC {SECRET} EMC "
TYPE3 = (
    "<</Type/Font/Subtype/Type3/FontBBox[0 0 1 1]/FontMatrix[1 0 0 1 0 0]/FirstChar 97/LastChar 97/Widths[1]"
    "/Encoding<</Differences[97/a]>>>>"
)


def drawn_font(source, glyph):
    font = parsed(TYPE3)
    font.CharProcs, font.Resources = Dictionary(a=source.stream(glyph)), source.resources
    return source.add("Font", T=source.pdf.make_indirect(font))


def mask(source, content):
    group = source.form(content, "/BBox[0 0 400 500]/Group<</S/Transparency/CS/DeviceGray>>")
    return source.add("ExtGState", M=Dictionary(SMask=Dictionary(S=Name.Luminosity, G=group)))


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


# Covers and crops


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


# Annotations and fields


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


# Grey

RAMP = "/Function<</FunctionType 2/Domain[0 1]/C0[1 0 0]/C1[0 1 1]/N 1>>"
GRADIENT = f"<</ShadingType 2/ColorSpace/DeviceRGB/Coords[0 0 400 0]{RAMP}>>"
SPOT = "[/Separation/Blood/DeviceRGB<</FunctionType 2/Domain[0 1]/C0[1 1 1]/C1[1 0 0]/N 1>>]"
BOX, FULL = "50 50 300 300 re ", "300 0 0 300 50 50 cm "
TWO = bytes([*RED, 0, 200, 0])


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


# Odd files


@pytest.mark.parametrize(
    "content",
    ["Q Q q", "/Lost Do /Lost gs /Lost sh", "1 2 cm Tf Tj ( ", "/X Do", "EMC BT", "] >> } 1 2", "\xff\xfe x", "cs scn"],
)
@pytest.mark.parametrize("ink", ["color", "mono"])
def test_sloppy_content_prints(printed, content, ink):
    source = Source(SHOWN + content)
    assert "shown" in printed(source.add("XObject", X=source.form("/X Do")), "--ink", ink).text


def test_the_same_files_give_the_same_bytes_in_every_process(run):
    source = Source(f"{SHOWN}{HIDDEN}/S sh /X Do BT /T 9 Tf (a) Tj ET").field("/FT/Tx/V(Ann)")
    drawn_font(source, "1 0 d0 0 0 1 1 re f").add("Shading", S=GRADIENT).add("XObject", X=source.image(TWO))
    Image.new("RGB", (40, 50), "red").save("a.jpg")
    words = event(source.save(encryption=pikepdf.Encryption(owner="only")), "a.jpg")
    for seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": str(SAMPLES.parents[1])}
        command = [sys.executable, "-m", "generator", *words, "-o", seed, "--ink", "mono"]
        subprocess.run(command, env=environment, check=True, capture_output=True)
    assert Path("1/paper.pdf").read_bytes() == Path("2/paper.pdf").read_bytes()


@pytest.mark.parametrize("kind", ["png", "jpg", "tif", "pdf"])
def test_a_damaged_file_is_reported_with_its_line(run, kind):
    Image.effect_noise((99, 99), 50).save(path := Path(f"a.{kind}"))
    path.write_bytes(path.read_bytes()[:500])
    assert f"e.yaml, line 7: a.{kind}" in run(*event(path.name), code=2).err


# Pictures


def halves(mode, top, bottom, size=(400, 500)):
    picture = Image.new(mode, size, bottom)
    picture.paste(Image.new(mode, (size[0], size[1] // 2), top))
    return picture


def test_a_16_bit_ramp_is_a_ramp(printed):
    with Image.open(SAMPLES / "gray16.png") as source:
        size = tuple(sorted(source.size))
    grey = printed("gray16.png").picture(size).convert("L")
    assert ImageStat.Stat(grey).mean[0] == pytest.approx(127, abs=15)
    assert len(grey.getcolors()) > 100


GREY = (128, 128, 128)
PICTURES = {
    "deep.tif": (lambda: halves("I;16", 0x8000, 0), {}, GREY, BLACK),
    "deep-clear.png": (lambda: halves("I;16", 0x8000, 7), {"transparency": 7}, GREY, WHITE),
    "float.tif": (lambda: halves("F", 0.5, 1.0), {}, GREY, WHITE),
    "fax.tif": (lambda: halves("1", 0, 1, (400, 250)), {"dpi": (200, 100), "compression": "group4"}, BLACK, WHITE),
    "cmyk.jpg": (lambda: halves("CMYK", (0, 255, 255, 0), (0, 0, 0, 255)), {}, RED, BLACK),
    "cmyk.tif": (lambda: halves("CMYK", (0, 255, 255, 0), (0, 0, 0, 0)), {}, RED, WHITE),
    "lab.tif": (lambda: halves("LAB", (255, 128, 128), (0, 128, 128)), {}, WHITE, BLACK),
    "clear.png": (lambda: halves("RGBA", (*RED, 255), (*BLACK, 0)), {}, RED, WHITE),
    "clear-grey.png": (lambda: halves("LA", (0, 127), (0, 0)), {}, GREY, WHITE),
    "clear.webp": (lambda: halves("RGBA", (*RED, 255), (*BLACK, 0)), {}, RED, WHITE),
    "palette.png": (lambda: halves("RGB", RED, BLUE).quantize(2), {}, RED, BLUE),
    "keyed.png": (lambda: halves("RGB", RED, BLUE), {"transparency": BLUE}, RED, WHITE),
    "bad-profile.jpg": (lambda: halves("RGB", RED, BLUE), {"icc_profile": b"nonsense"}, RED, BLUE),
    "bad-exif.jpg": (lambda: halves("RGB", RED, BLUE), {"exif": b"Exif\0\0nonsense"}, RED, BLUE),
}


@pytest.mark.parametrize("name", PICTURES)
def test_pictures_keep_their_colours(printed, name):
    make, options, top, bottom = PICTURES[name]
    make().save(name, **options)
    packet = printed(name)
    assert near(packet.at(20, 480), top)
    assert near(packet.at(380, 20), bottom)


def test_a_colour_profile_is_applied(printed):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    renamed = swapped.replace("sRGB".encode("utf-16-be"), "Swap".encode("utf-16-be"))
    halves("RGB", RED, BLUE).save("a.png", icc_profile=renamed)
    assert near(printed("a.png").at(200, 400), BLUE)


def test_every_page_of_a_scan_prints(printed):
    pages = [Image.new("RGB", (400, 500), "red"), Image.new("L", (500, 400), 128)]
    pages[0].save("scan.tif", save_all=True, append_images=pages[1:])
    packet = printed("scan.tif")
    assert len(packet.pages) == 2
    assert near(packet.picture(page=0).getpixel((9, 9)), RED)
    assert near(packet.picture(page=1).getpixel((9, 9)), GREY)


@pytest.mark.parametrize(("name", "kind"), [("a.gif", "GIF"), ("a.jpg", "MPO"), ("a.png", "PNG"), ("a.webp", "WEBP")])
def test_an_animation_or_a_stereo_photo_is_one_page(printed, name, kind):
    first, second = (Image.new("RGB", (400, 500), colour) for colour in (RED, BLUE))
    first.save(name, kind, save_all=True, append_images=[second])
    packet = printed(name)
    assert len(packet.pages) == 1
    assert near(packet.at(200, 250), RED)


@pytest.mark.parametrize(
    ("kind", "orientation"), [*(("jpg", n) for n in range(1, 9)), ("tif", 6), ("png", 8), ("webp", 6)]
)
def test_a_photo_is_turned_as_the_camera_says(printed, kind, orientation):
    picture = Image.new("RGB", (500, 400) if orientation > 4 else (400, 500), "white")
    picture.paste(RED, (0, 0, 100, 200))
    exif = picture.getexif()
    exif[0x112] = orientation
    picture.save(name := f"a.{kind}", exif=exif)
    assert alike(printed(name).picture(), ImageOps.exif_transpose(picture))


def test_a_48_megapixel_photo_is_scaled_and_its_notes_left_behind(printed):
    halves("L", 0, 128, (6000, 8000)).save("a.jpg", comment="SECRET")
    packet = printed("a.jpg")
    assert [2000 < width < 2500 for width, _, _ in packet.images()] == [True]
    assert near(packet.at(200, 100), GREY)
    assert b"SECRET" not in packet.data


def test_a_picture_is_grey_in_mono(printed):
    halves("RGB", RED, BLUE).save("a.png")
    assert printed("a.png", "--ink", "mono").images() == [(400, 500, "/DeviceGray")]


def test_black_text_on_a_rounded_black_bar_cannot_be_copied(printed):
    bar = "0 g 50 196 m 150 196 l 153 196 153 212 150 212 c 50 212 l 47 212 47 196 50 196 c f"
    packet = printed(Source(f"{bar} BT /H 12 Tf 55 200 Td (SECRET) Tj ET"))
    assert not packet.holds("SECRET")
