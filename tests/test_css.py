"""A game's style sheet is honoured or reported, and never puts colour on a mono page."""

import io
import shutil
import subprocess
from pathlib import Path

import pikepdf
import pytest
from drawing import WHITE, Box, Dots, as_drawn, letters, lines, spelling, strokes
from PIL import Image
from proofs import MM, document, find, game, texts
from small_game import sheet, write_game

import generator
from generator import Card

CREAM, SKY, RED, BLUE, YELLOW = (253, 246, 227), (208, 232, 255), (138, 28, 28), (0, 0, 255), (255, 255, 0)
LEFT, RIGHT = 12 * MM, 612 - 12 * MM  # of a page's body
PROSE = "Opening " + "words of quite uneven length go marching over a wide page, " * 7 + "then stop."
REFERENCE = f"""\
## Dark Tombs

{PROSE}

Second thoughts.

### High Magic

- rusted iron nails

| Kind | Worth |
|--|--|
| copper | little |
"""
TYPE = """\
.role-p { text-align: justify; text-indent: 2em }
.role-h2 { text-decoration: underline; text-transform: lowercase; text-align: right; color: #8a1c1c; border: none }
.role-h3 { font-variant: small-caps; text-align: center }
.role-li { text-decoration: line-through; text-transform: capitalize; color: #00f }
.role-td { text-transform: uppercase }
.role-th { text-transform: none }
"""
BOXES = """\
.role-p { margin: 2em 3em 2em 4em; padding: 1em 2em 1.5em; border: 2pt solid #00f; background: #ff0; color: #8a1c1c }
.role-h2 { background: #d0e8ff }
html { background: #fdf6e3 }
"""
PAINTED = """\
.card { background: #d0e8ff }
.card .kicker { background: linear-gradient(90deg, #f00, #00f) }
.card .name { background: url(red.png); color: #0a0 }
.card .group { border: 1pt solid #f0f }
.role-p { color: #8a1c1c }
"""
EMBER = Card("Ember", "It burns.", "Fire")


def styled(folder, css):
    write_game(folder, "reference:\n  file: reference.md\n  Dark Tombs: {columns: 1}\n")
    (folder / "reference.md").write_text(REFERENCE, encoding="utf-8")
    (folder / "style.css").write_text(css, encoding="utf-8")
    Image.new("RGB", (8, 8), "red").save(folder / "red.png")
    return generator.load_game(folder)


class Proof:
    def __init__(self, printout):
        self.copied, self.page = texts(printout)[0], document(as_drawn(printout.pdf()))[0]
        self.letters, self.dots = letters(self.page), Dots(self.page, scale=4)

    def words(self, text):
        """In any letter case."""
        return spelling([each._replace(letter=each.letter.lower()) for each in self.letters], text.lower())

    def size(self, text):
        return find(self.page, text)[0][0].size

    def is_ruled(self, left, right, top, bottom, color):
        """Does an unbroken line run from left to right, somewhere between those heights?"""
        rows = (top + step / 4 for step in range(int((bottom - top) * 4)))
        return any(self.dots.share(Box(left, y, right, y + 0.25), color, within=130) == 1 for y in rows)

    def extent(self, color):
        """The box round every dot of just that colour."""
        mask = Image.new("L", self.dots.picture.size, 255)
        for band, wanted in zip(self.dots.picture.split(), color, strict=True):
            mask.paste(0, mask=band.point(lambda value, wanted=wanted: 255 * (value != wanted)))
        assert mask.getbbox(), f"Nothing is {color}"
        return Box(*(side / self.dots.scale for side in mask.getbbox()))


@pytest.fixture(scope="module")
def typed(tmp_path_factory):
    return Proof(generator.reference(styled(tmp_path_factory.mktemp("type"), TYPE), paper="letter"))


@pytest.fixture(scope="module")
def boxed_game(tmp_path_factory):
    return styled(tmp_path_factory.mktemp("boxes"), BOXES)


@pytest.fixture(scope="module")
def boxed(boxed_game):
    return Proof(generator.reference(boxed_game, paper="letter"))


@pytest.fixture(scope="module")
def painted(tmp_path_factory):
    return styled(tmp_path_factory.mktemp("painted"), PAINTED)


def test_roles_are_aligned_right_or_centred(typed):
    assert Box.around(typed.words("Dark Tombs")).right == pytest.approx(RIGHT, abs=2)
    assert Box.around(typed.words("High Magic")).centre[0] == pytest.approx(306, abs=2)


def test_justified_lines_reach_both_edges_except_the_last(typed):
    *full, last = map(Box.around, lines(typed.words(PROSE)))

    assert len(full) > 1
    assert [each.right for each in full] == pytest.approx([RIGHT] * len(full), abs=1.2)
    assert last.left == pytest.approx(LEFT, abs=1.2)
    assert Box.around(typed.words("Second thoughts.")).width < 10 * typed.size("Second")


def test_only_a_paragraphs_first_line_is_indented(typed):
    first, *rest = (line[0].left for line in lines(typed.words(PROSE)))

    assert first == pytest.approx(LEFT + 2 * typed.size("Opening"), abs=1.2)
    assert rest == pytest.approx([LEFT] * len(rest), abs=1.2)


def test_an_underline_runs_under_the_words_and_no_further(typed):
    words = typed.words("Dark Tombs")
    box, under = Box.around(words), (words[0].baseline + 0.25, words[0].baseline + 4)

    assert {each.color for each in words} == {RED}
    assert typed.is_ruled(box.left + 1, box.right - 1, *under, RED)
    assert not typed.is_ruled(box.left - 40, box.left - 30, *under, RED)


def test_a_line_through_crosses_the_words(typed):
    words = typed.words("rusted iron nails")
    box, baseline = Box.around(words), words[0].baseline

    assert typed.is_ruled(box.left + 1, box.right - 1, baseline - 5, baseline - 1.5, BLUE)
    assert not typed.is_ruled(box.left + 1, box.right - 1, baseline + 0.25, baseline + 3, BLUE)


def test_small_capitals_have_no_ascenders_or_descenders(typed):
    capital, _, g, h = typed.words("High")

    assert (g.top, g.bottom) == pytest.approx((h.top, h.bottom), abs=0.4)
    assert h.top > capital.top + 0.8
    assert "High Magic" in typed.copied


@pytest.mark.parametrize("text", ["dark tombs", "Rusted Iron Nails", "COPPER LITTLE", "Kind Worth"])
def test_text_transform_sets_the_case(typed, text):
    assert spelling(typed.letters, text)


def test_a_role_takes_margins_padding_a_border_a_background_and_a_colour(boxed):
    em, border, fill = boxed.size("Opening"), boxed.extent(BLUE), boxed.extent(YELLOW)
    first, second = boxed.words(PROSE), boxed.words("Second thoughts.")
    words, half_leading = Box.around(first + second), 0.3 * em

    assert {each.color for each in first} == {RED}
    assert (border.left, border.right) == pytest.approx((LEFT + 4 * em, RIGHT - 3 * em), abs=1.1)
    assert fill == pytest.approx(border.grown(-2), abs=0.6)
    assert words.left - fill.left == pytest.approx(2 * em, abs=1.2)
    assert fill.right - words.right > 2 * em - 0.5
    assert words.top - fill.top == pytest.approx(em + half_leading, abs=half_leading)
    assert fill.bottom - second[0].baseline == pytest.approx(1.5 * em + half_leading, abs=half_leading)


def test_the_margin_between_two_boxes_is_shared_and_left_unpainted(boxed):
    em, top, bottom = boxed.size("Opening"), boxed.words(PROSE)[-1].baseline, boxed.words("Second")[0].top
    between = Box(300, top, 310, bottom)
    painted = sum(boxed.dots.share(between, color) for color in (YELLOW, BLUE))

    assert boxed.dots.share(between, BLUE) * between.height == pytest.approx(2 * 2, abs=1)
    assert (1 - painted) * between.height == pytest.approx(2 * em, abs=1.2)


def test_a_headings_background_spans_its_column(boxed):
    band = boxed.extent(SKY)

    assert band.surrounds(Box.around(boxed.words("Dark Tombs")))
    assert (band.left, band.right) == pytest.approx((LEFT, RIGHT), abs=1)


def test_a_page_background_fills_the_page_and_the_frames_stay(tmp_path):
    (tmp_path / "game.yaml").write_text("format: 1\nextends: cyborgs-and-wizards\n", encoding="utf-8")
    (tmp_path / "style.css").write_text("html { background: #fdf6e3 }", encoding="utf-8")
    page = document(sheet(generator.load_game(tmp_path), paper="letter"))[0]
    dots = Dots(page)

    assert dots.is_fenced(Box.around(find(page, "PSYCHE")[0]), (15 * MM, 29 * MM))
    assert {dots.at(x, y) for x in (1, 306, 611) for y in (1, 791)} == {CREAM}  # under the game's credit too


@pytest.mark.parametrize(("fixture", "color"), [("painted", SKY), ("boxed_game", CREAM)])
def test_a_cards_background_runs_into_the_bleed_and_its_frame_stays(request, fixture, color):
    front, back = document(generator.cards(request.getfixturevalue(fixture), [EMBER], layout="single"))

    for page in (front, back):
        dots, (width, height) = Dots(page), page.get_size()
        assert width > 63 * MM + 17
        edges = [(0, 0, width, 12), (0, height - 12, width, height), (0, 0, 12, height), (width - 12, 0, width, height)]
        assert min(dots.share(Box(*edge).grown(-0.5), color, within=2) for edge in edges) == 1
    name = Box.around(find(front, "Ember")[0])
    frame = next(each for each in strokes(front) if each.line and each.box.surrounds(name) and each.box.height > 200)
    assert frame.line not in (WHITE, color)
    assert Dots(front).at(frame.box.left, frame.box.centre[1]) == pytest.approx(frame.line, abs=12)


def test_a_property_that_a_role_cannot_take_is_noted_with_its_line(run, tmp_path):
    styled(tmp_path / "own", f"{TYPE}.role-h2 {{ opacity: .5 }}\n.role-p {{\n  color: red;\n  border-radius: 2mm\n}}\n")
    before = TYPE.count("\n")

    out = run("rules", "--reference", "-g", "own", "-o", "own.pdf").out
    notes = [line for line in out.splitlines() if line.startswith("Note:")]

    assert len(notes) == 2, out  # and none for what is honoured
    for note, name, line in zip(notes, ("opacity", "border-radius"), (before + 1, before + 4), strict=True):
        assert name in note and "style.css" in note and f"line {line}:" in note
    assert "Second thoughts." in texts(tmp_path / "own.pdf")[0]


def test_a_shape_says_what_it_cannot_take(tmp_path):
    own = styled(tmp_path, ".card .frame { border: 2pt double; border-left: 1pt solid; border-radius: 2mm }")

    assert [note.message.split('"')[1] for note in generator.cards(own, [EMBER]).notes] == [
        *("border: 2pt double", "border-left", "border-radius")
    ]


@pytest.mark.parametrize("address", ["../secret.png", "lost.png"])
def test_a_file_that_css_cannot_load_is_named_with_its_line(tmp_path, address):
    with pytest.raises(generator.RuinpressError, match=rf"style.css, line 2: .*{address[-8:]}"):
        generator.reference(styled(tmp_path, f"\nbody {{ background: url({address}) }}"))


def test_an_undefined_variable_is_named_with_its_line(tmp_path):
    with pytest.raises(generator.RuinpressError, match=r'style.css, line 2: .*--acent.*"--accent"'):
        generator.reference(styled(tmp_path, "\n.page .title { color: var(--acent) }"))


def test_justified_lines_reach_the_edge_when_they_change_font(tmp_path):
    styled(tmp_path, TYPE)
    (tmp_path / "reference.md").write_text("## Dark Tombs\n\n" + "some **heavy** words " * 40, encoding="utf-8")
    proof = Proof(generator.reference(generator.load_game(tmp_path), paper="letter"))
    *full, _ = lines(proof.words("some heavy words " * 40))

    assert [line[-1].right for line in full] == pytest.approx([RIGHT] * len(full), abs=1.2)


def colours(data):
    """Each operator and colour space in a PDF that is not grey."""
    found = set()

    def space(value):
        if isinstance(value, pikepdf.Name):
            found.update({str(value)} & {"/DeviceRGB", "/DeviceCMYK", "/CalRGB", "/Lab", "/RGB", "/CMYK"})
        elif isinstance(value, pikepdf.Stream):
            found.update({f"a profile of {value.N} colours"} if value.get("/N", 1) > 1 else ())
        elif isinstance(value, pikepdf.Array | pikepdf.Dictionary):
            for each in value.values() if isinstance(value, pikepdf.Dictionary) else value:
                space(each)

    def walk(value):
        if isinstance(value, pikepdf.Dictionary | pikepdf.Stream):
            space(value.get("/ColorSpace"))
            value = [value[key] for key in value.keys()]  # noqa: SIM118 (a stream cannot be iterated)
        if isinstance(value, list | pikepdf.Array):
            for each in value:
                if not getattr(each, "is_indirect", False):
                    walk(each)

    with pikepdf.open(io.BytesIO(data)) as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        for content in [*pdf.pages, *(each for each in streams if "/BBox" in each)]:  # forms and tiles
            for step in pikepdf.parse_content_stream(content):
                if isinstance(step, pikepdf.ContentStreamInlineImage):
                    space(step.iimage.obj.get("/ColorSpace"))
                elif str(step.operator) in ("cs", "CS"):
                    space(step.operands[0])
                else:
                    found.update({str(step.operator)} & {"rg", "RG", "k", "K"})
        for each in pdf.objects:
            walk(each)
    return found


def painted_cards(painted, ink):
    picture = Card("Ruby", "It glows.", color="#c00000", picture=painted.folders[0] / "red.png")
    return generator.cards(painted, [EMBER, picture], ink=ink, box=True).pdf()


@pytest.fixture(scope="module")
def mono(painted):
    poster = generator.load_game(Path(__file__).parents[1] / "docs/examples/wanted-poster")
    return {
        "wanted-poster": sheet(poster, ink="mono", fillable=True),
        "an SVG stamp": sheet(game("d20-rifts"), ink="mono"),
        "a map": generator.adventure(poster, seed="s", ink="mono", short=True).pdf(),
        "gradients and pictures": painted_cards(painted, "mono"),
    }


def test_mono_uses_no_rgb_or_cmyk(mono, painted):
    assert colours(painted_cards(painted, "color")) >= {"rg", "RG", "/DeviceRGB"}
    assert {name: colours(data) for name, data in mono.items()} == {name: set() for name in mono}


@pytest.mark.skipif(not shutil.which("gs"), reason="Ghostscript is not installed")
def test_a_shop_bills_mono_as_black(mono, tmp_path):
    paths = [tmp_path / f"{number}.pdf" for number in range(len(mono))]
    for path, data in zip(paths, mono.values(), strict=True):
        path.write_bytes(data)

    command = ["gs", "-q", "-r40", "-o", "-", "-sDEVICE=inkcov", *paths]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()

    assert len(report) == sum(len(document(data)) for data in mono.values()), report
    for line in report:
        *color, black = map(float, line.split()[:4])
        assert color == [0, 0, 0] and black > 0, report


def test_a_role_inherits_from_its_slot_and_a_size_in_points_is_that_size(tmp_path):
    css = ".page .body { color: #00f }\n.page .role-h3 { font-size: 20pt }\n.card .role-td { color: #f00 }"
    proof = Proof(generator.reference(styled(tmp_path, css), paper="letter"))

    assert proof.size("High Magic") == pytest.approx(20, abs=0.05)
    assert {each.color for each in proof.words("copper")} == {BLUE}


@pytest.mark.parametrize(("z_index", "seen"), [(-1, YELLOW), (1, BLUE)])
def test_art_lies_under_or_over_a_shape_as_css_says(tmp_path, z_index, seen):
    css = ".card .frame { background: #ff0 }\n.card::after { content: ''; position: absolute; inset: -5mm 20mm 78mm;"
    own = styled(tmp_path, f"{css} background: linear-gradient(#00f, #00f); z-index: {z_index} }}")
    front = document(generator.cards(own, [EMBER], layout="single"))[0]
    dots, middle = Dots(front), front.get_width() / 2

    assert (dots.at(middle, 9 + 1.5 * MM), dots.at(middle, 9 + 4.2 * MM)) == (BLUE, seen)


@pytest.mark.parametrize(
    ("css", "said"),
    [
        (".role-h4 { color: red }", 'There is no role "h4"'),
        (".role-p:first-child { color: red }", "whole roles"),
        (".body p { color: red }", "whole roles"),
        (".role-mark { font-size: 2em }", '"font-size" is not supported on .role-mark'),
        (".role-p { margin-left: 10% }", "margin-left: 10%"),
        ("@media print { .role-td { background: url(red.png) } }", "url(red.png)"),
        (".page .title { white-space: nowrap }", "text in a slot"),
        (".page .title { text-decoration: underline wavy }", "underline wavy"),
        ("table { border: 1pt solid }", "whole roles"),
        (".page { transform: rotate(1deg) }", "slots or shapes"),
    ],
)
def test_other_css_that_stamped_text_cannot_take_is_noted(tmp_path, css, said):
    (note,) = generator.reference(styled(tmp_path, f"\n{css}")).notes

    assert said in note.message
    assert note.place == (str(tmp_path / "style.css"), 2)
