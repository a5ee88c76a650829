"""A deck for DriveThruCards keeps each rule of PDF/X-1a and their ink limit, and looks like the RGB one."""

import io
import re
import shutil
import subprocess
from itertools import product
from pathlib import Path

import pikepdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from PIL import Image, ImageChops, ImageCms, ImageFilter, ImageMath, ImageStat
from proofs import assert_printable, document, texts
from small_game import write_game

import generator

PROFILE = Path(generator.__file__).parent / "press/output/pdf_x/cmyk.icc"
SERVICE = ("--service", "drivethrucards")
CARDS = """\
Name,Group,Color,Text,Picture
Ember,Fire,#c00000,It burns.,
Prism,Light,#000040,Every colour.,colours.png
Photo,Light,#1c6b57,A photograph.,photo.jpg
Peace,Words,#6a3d9a,سلام,
"""
# Fronts have all that must be flattened. Backs have only art that can stay vectors.
CSS = """\
.card.front .frame { background: url(glow.png) 100% 100% / 20mm no-repeat, url(spot.svg) 0 100% / 20mm no-repeat,
  linear-gradient(#fff, #fff 40%, #fc8 80%, #003) }
.card.front::before { content: ""; display: block; height: 4mm; margin: 1mm; background: lab(80 -30 30);
  border-radius: 1mm; border: 2mm solid device-cmyk(1 1 1 1); position: relative; top: 46mm; z-index: 1 }
.card.front::after { content: "Later"; position: absolute; right: 2mm; top: 1mm; z-index: 2; transform: rotate(5deg) }
.card.front .name { background: rgb(0 0 255 / .2) }
.card.back::before { content: url(photo.jpg); display: block; transform: scale(.2); transform-origin: 0 0; height: 0 }
.card.back::after { content: "A"; font: 30pt Squares; position: absolute; right: 0 }
@font-face { font-family: Squares; src: url(squares.otf) }
"""
SPOT = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">
<circle cx="1" cy="1" r="1" fill="red" opacity=".5"/></svg>"""
OPERATORS = "q Q cm w j J M d m l c v y h re f f* S s B B* b n W W* k K Do BT ET Td Tm Tf Tc Tr Ts TJ Tj"
needs_ghostscript = pytest.mark.skipif(not shutil.which("gs"), reason="Ghostscript is not installed")


def write_opentype_font(path):
    """Its one letter is a square."""
    pen, font = T2CharStringPen(900, None), FontBuilder(1000, isTTF=False)
    pen.moveTo((100, 0))
    for corner in ((800, 0), (800, 700), (100, 700)):
        pen.lineTo(corner)
    pen.closePath()
    font.setupGlyphOrder([".notdef", "square"])
    font.setupCharacterMap({ord("A"): "square"})
    font.setupCFF(
        "Squares", {}, {".notdef": T2CharStringPen(900, None).getCharString(), "square": pen.getCharString()}, {}
    )
    font.setupHorizontalMetrics({".notdef": (900, 0), "square": (900, 100)})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Squares", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    font.save(path)


@pytest.fixture(scope="module")
def decks(tmp_path_factory):
    folder = write_game(tmp_path_factory.mktemp("art"), "")
    (folder / "style.css").write_text(CSS, encoding="utf-8")
    (folder / "spot.svg").write_text(SPOT, encoding="utf-8")
    (folder / "cards.csv").write_text(CARDS, encoding="utf-8")
    write_opentype_font(folder / "squares.otf")
    every_colour = bytes(part for colour in product(range(0, 256, 17), repeat=3) for part in colour)
    Image.frombytes("RGB", (64, 64), every_colour).save(folder / "colours.png")
    ramp = Image.linear_gradient("L")
    Image.merge("RGB", [ramp, ramp.rotate(90), Image.new("L", ramp.size, 90)]).save(folder / "photo.jpg")
    glow = Image.new("RGB", ramp.size, "teal")
    glow.putalpha(ramp)
    glow.save(folder / "glow.png")
    game, cards = generator.load_game(folder), generator.read_cards([folder / "cards.csv"])
    return {
        "color": generator.cards(game, cards, service="drivethrucards").pdf(),
        "mono": generator.cards(game, cards, service="drivethrucards", ink="mono").pdf(),
        "rgb": generator.cards(game, cards, service="gamecrafter").pdf(),  # the same trim and bleed
    }


@pytest.fixture(params=["color", "mono"])
def pdf(decks, request):
    with pikepdf.open(io.BytesIO(decks[request.param])) as opened:
        yield opened


def dictionaries(pdf):
    def inside(value):
        if isinstance(value, pikepdf.Dictionary | pikepdf.Stream):
            yield value
            value = [each for _, each in value.items()]
        if isinstance(value, list | pikepdf.Array):
            for each in value:
                if not getattr(each, "is_indirect", False):
                    yield from inside(each)

    return [found for each in pdf.objects for found in inside(each)]


def of_subtype(pdf, subtype):
    return [each for each in dictionaries(pdf) if each.get("/Subtype") == subtype]


def steps(pdf):
    holders = [*pdf.pages, *of_subtype(pdf, "/Form")]
    return [(str(step.operator), step.operands) for each in holders for step in pikepdf.parse_content_stream(each)]


def vector_inks(pdf):
    return {tuple(map(float, operands)) for operator, operands in steps(pdf) if operator in ("k", "K")}


def pictures(pdf):
    return [Image.frombytes("CMYK", (each.Width, each.Height), each.read_bytes()) for each in of_subtype(pdf, "/Image")]


def most_ink(picture):
    inks = dict(zip("cmyk", picture.split(), strict=True))
    return ImageMath.lambda_eval(lambda of: of["c"] + of["m"] + of["y"] + of["k"], **inks).getextrema()[1] / 255


def is_black_alone(picture):
    return picture.getextrema()[:3] == ((0, 0),) * 3


def plates(data, folder):
    """Each page in CMYK, as Ghostscript would send it to a press."""
    (folder / "deck.pdf").write_bytes(data)
    command = ["gs", "-q", "-dPDFSTOPONERROR", "-r144", "-sDEVICE=tiff32nc", "-o", "%02d.tif", "deck.pdf"]
    report = subprocess.run(command, cwd=folder, capture_output=True, check=True)
    assert not report.stdout + report.stderr
    return [Image.open(io.BytesIO(path.read_bytes())) for path in sorted(folder.glob("*.tif"))]


@pytest.mark.parametrize(("size", "width", "height"), [("poker", 2.75, 3.75), ("tarot", 3, 5)])
def test_each_back_comes_first_with_the_trim_and_the_bleed(run, size, width, height):
    Path("two.csv").write_text("Name,Group,Text\nEmber,Fire,It burns.\nSleet,Ice,It stings.", encoding="utf-8")
    said = run("cards", "two.csv", *SERVICE, "--size", size, "-o", "deck.pdf").out
    assert "4 pages. Upload it" in said
    back, front, second_back, second_front = texts("deck.pdf")
    assert "FIRE" in back and "Ember" not in back and "ICE" in second_back
    assert "It burns." in front and "It stings." in second_front
    assert_printable("deck.pdf", margin=6.35)
    with pikepdf.open("deck.pdf") as pdf:
        assert not pictures(pdf)
        for page in pdf.pages:
            assert list(page.MediaBox) == list(page.BleedBox) == [0, 0, width * 72, height * 72]
            assert list(page.TrimBox) == [9, 9, width * 72 - 9, height * 72 - 9]
            assert "/ArtBox" not in page


def test_it_says_that_it_is_pdf_x(pdf):
    info, (intent,) = pdf.docinfo, pdf.Root.OutputIntents
    assert (info.GTS_PDFXVersion, info.Trapped, info.Title) == ("PDF/X-1a:2003", pikepdf.Name("/False"), "Cards")
    assert all(re.fullmatch(r"D:\d{14}Z", str(date)) for date in (info.CreationDate, info.ModDate))
    assert (intent.S, intent.OutputConditionIdentifier) == ("/GTS_PDFX", "CGATS TR 003")
    assert intent.RegistryName == "http://www.color.org"
    assert len(pdf.trailer.ID) == 2 and not pdf.is_encrypted


def test_it_is_plain_pdf_1_4(pdf):
    assert pdf.pdf_version == "1.4" and not pdf.check_pdf_syntax()
    assert "/Type" not in pdf.trailer  # as a stream of cross-references has
    assert not [each for each in dictionaries(pdf) if each.get("/Type") == "/ObjStm"]
    assert set(pdf.Root.keys()) == {"/Type", "/Pages", "/Outlines", "/Lang", "/OutputIntents"}


def test_nothing_is_rgb_calibrated_transparent_or_interactive(pdf):
    assert {operator for operator, _ in steps(pdf)} <= set(OPERATORS.split())
    keys = {key for each in dictionaries(pdf) for key, _ in each.items()}
    forbidden = "Annots AA A Group SMask Mask ExtGState Shading Pattern DestOutputProfile N Interpolate"
    assert not keys & {f"/{key}" for key in forbidden.split()}
    assert {str(each.ColorSpace) for each in dictionaries(pdf) if "/ColorSpace" in each} == {"/DeviceCMYK"}


def test_fonts_are_embedded_as_pdf_1_4_allows(pdf):
    fonts = [each.DescendantFonts[0].FontDescriptor for each in of_subtype(pdf, "/Type0")]
    assert len(fonts) == len([each for each in dictionaries(pdf) if "/Encoding" in each])
    kinds = {"TrueType" if "/FontFile2" in font else str(font.FontFile3.Subtype) for font in fonts}
    assert kinds == {"TrueType", "/CIDFontType0C"}


def test_no_colour_or_picture_passes_the_ink_limit(decks):
    with pikepdf.open(io.BytesIO(decks["color"])) as pdf:
        assert 2 < max(map(sum, vector_inks(pdf))) <= 2.4
        assert 2 < max(map(most_ink, pictures(pdf))) <= 2.4


def test_black_text_is_black_ink_alone_and_stays_text_over_flattened_art(decks):
    assert all(text in texts(decks["color"])[1] for text in ("It burns.", "Later"))
    with pikepdf.open(io.BytesIO(decks["color"])) as pdf:
        ember = [(str(step.operator), step.operands) for step in pikepdf.parse_content_stream(pdf.pages[1])]
        last_text = max(index for index, (operator, _) in enumerate(ember) if operator == "TJ")
        assert [list(operands) for operator, operands in ember[:last_text] if operator == "k"][-1] == [0, 0, 0, 1]
        assert [picture.size for picture in pictures(pdf)].count((825, 1125)) == 4  # the fronts, and no back


def test_lettering_in_a_picture_is_black_ink_alone_and_a_shadow_is_deeper(run):
    art = Image.new("RGB", (200, 100), "#fdf6e3")
    art.paste("black", (20, 20, 26, 80))
    art.paste("black", (100, 0, 200, 100))
    art.save("art.png")
    Path("one.csv").write_text("Name,Picture\nCave,art.png", encoding="utf-8")
    run("cards", "one.csv", *SERVICE, "-o", "deck.pdf")
    with pikepdf.open("deck.pdf") as pdf:
        (picture,) = pictures(pdf)
    assert picture.getpixel((23, 50)) == (0, 0, 0, 255)
    assert min(picture.getpixel((150, 50))) > 50


def test_mono_is_black_ink_alone(decks):
    with pikepdf.open(io.BytesIO(decks["mono"])) as pdf:
        assert {ink[:3] for ink in vector_inks(pdf)} == {(0, 0, 0)}
        assert set(map(is_black_alone, pictures(pdf))) == {True}


@needs_ghostscript
def test_on_the_press_it_is_within_the_limit_and_looks_like_the_rgb_deck(decks, tmp_path):
    to_screen = ImageCms.buildTransform(
        str(PROFILE), ImageCms.createProfile("sRGB"), "CMYK", "RGB", 1, ImageCms.Flags.BLACKPOINTCOMPENSATION
    )
    printed, rgb = plates(decks["color"], tmp_path), document(decks["rgb"])
    assert len(printed) == len(rgb) == 8
    for number, plate in enumerate(printed):
        assert most_ink(plate) <= 2.4
        wanted = rgb[number - 1 if number % 2 else number + 1].render(scale=2).to_pil()  # it has each front first
        blurred = [each.filter(ImageFilter.BoxBlur(4)) for each in (to_screen.apply(plate), wanted)]
        error = ImageChops.difference(*blurred).convert("L")
        # No ink is as bright as a screen's green, so only the mean can be small.
        assert ImageStat.Stat(error).mean[0] < 7 and error.getextrema()[1] < 90, number
    assert to_screen.apply(printed[4]).getpixel((198, 255)) == pytest.approx((0x1C, 0x6B, 0x57), abs=4)  # the seal


@needs_ghostscript
def test_on_the_press_mono_is_one_plate(decks, tmp_path):
    assert set(map(is_black_alone, plates(decks["mono"], tmp_path))) == {True}


def test_the_same_input_gives_the_same_bytes_and_only_an_untouched_file_is_replaced(run, monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    command, path = ("cards", "--names", "Slay", *SERVICE, "-o", "deck.pdf"), Path("deck.pdf")
    run(*command)
    first = path.read_bytes()
    run(*command)
    assert path.read_bytes() == first and b"/ModDate (D:20000101000000Z)" in first
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    run(*command)
    assert b"/ModDate (D:19700102000000Z)" in path.read_bytes()
    path.write_bytes(first.replace(b"D:2000", b"D:2001"))
    assert "is not as ruinpress printed it" in run(*command, code=2).err
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "yesterday")
    assert "SOURCE_DATE_EPOCH" in run(*command, "--force", code=2).err


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        ("--separate same", "Leave out --separate"),
        ("--size mini", "tarot"),
        ("-o deck.png", "End the name in .pdf"),
    ],
)
def test_options_that_make_no_sense_are_refused(run, options, remedy):
    assert remedy in run("cards", "--names", "Slay", *SERVICE, *options.split(), code=2).err
    assert not list(Path().iterdir())


def test_a_layout_or_a_paper_that_a_service_cannot_use_gets_a_note(run):
    said = run("cards", "--names", "Slay", "--service", "gamecrafter", "--layout", "fold", "--paper", "a4").out

    assert "2 pages" in said and "Leave out --layout" in said and "Leave out --paper" in said
