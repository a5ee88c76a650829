"""Card templates, backs and finished pictures, read back from the PDF."""

import shutil
from pathlib import Path

import pytest
from PIL import Image
from proofs import MM, assert_printable, centre, document, find, glyphs, texts, words

import generator
from generator.resources import TEMPLATES

RED, GREEN, BLUE, YELLOW, BLACK, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0), (0, 0, 0), (255,) * 3
BLEED = 25.4 / 8  # mm
CREDIT = "game-icons.net"
PLAIN = """<style>div { position: absolute; left: 5mm; right: 5mm; height: 8mm }
.name { top: 5mm } .rules { top: 20mm; height: 30mm } .stats { top: 70mm; left: 40mm }</style>
{{ slot("<name>", "name") }}{{ slot("<text>", "rules", "prose") }}{{ slot("<attack> / <hit points>", "stats") }}"""
HEADINGS = "Name,Text,ATTACK,hit_points"


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, "utf-8")


def picture(name, color, size=(375, 525), patch=None):
    """`patch` is a colour and a box."""
    image = Image.new("RGBA" if len(color) == 4 else "RGB", size, color)
    if patch:
        image.paste(*patch)
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    image.save(name)


def colors(page, *points):
    """At points in mm from the page's top left corner."""
    image = page.render(scale=2).to_pil().convert("RGB")
    return [image.getpixel((int(x * MM * 2), int(y * MM * 2))) for x, y in points]


def middles(path):
    return [colors(page, (34, 47))[0] for page in document(path)]


def single(run, *options, code=0):
    return run("cards", *options, "--layout", "single", "-o", "a.pdf", code=code)


@pytest.fixture
def plain(run):
    write("card.html", PLAIN)  # the name of our own template, which it must not replace for the backs
    return lambda *options, code=0: single(run, "a.csv", "--template", "card.html", *options, code=code)


def test_any_column_goes_anywhere(plain):
    write("a.csv", f"{HEADINGS},Artist,Set\n*Star* Ogre,Hits **hard**.,*,7,Anon,One\nFog,Drifts.,,,,")
    said = plain().out
    assert said.count("Note:") == 1 and 'No slot prints "Artist", "Set".' in said
    assert texts("a.pdf")[::2] == ["*Star* Ogre Hits hard. * / 7", "Fog Drifts."]
    (stats,) = find(document("a.pdf")[0], "* / 7")
    assert stats[0].left / MM - BLEED == pytest.approx(40, abs=0.5) and 70 < centre(stats)[1] / MM - BLEED < 75


def test_facts_are_the_columns_that_no_other_slot_prints(plain):
    write("card.html", PLAIN.replace("<text>", "<facts>") + '{{ "Flies" if has("wnigs") }}')
    write("a.csv", "Name,Attack,Hit Points,Wings,Range\nImp,1,2,Two,Near")
    assert 'has() is never true of it. Did you mean "Wings"?' in plain().out
    assert texts("a.pdf")[0] == "Imp Range Near · Wings Two 1 / 2"


def test_a_template_needs_no_names_and_no_usual_headings(run):
    write("a.html", '{{ slot("<upper>:<lower>", "a") }}<style>.a { height: 9mm }</style>')
    write("a.csv", "Upper,Lower\nsun,moon")
    single(run, "a.csv", "--template", "a.html")
    assert texts("a.pdf")[::2] == ["sun:moon"]


@pytest.mark.parametrize(
    ("slot", "said"),
    [
        ('slot("<atack>", "a")', 'no column "atack", which the slot "<atack>" names. Did you mean "Attack"?'),
        ('slot("<name>", "b")', "There is no room"),
        ('slot("<name>", "a", "pictur")', 'Did you mean "picture"?'),
        ('slot("<name>", "a", valing="middle")', 'Did you mean "valign"?'),
        ('slot("<name>", "a", "picture", fit="fill")', "cover, contain"),
        ('slot("<name>.png", "a", "picture")', 'a.csv, line 2: There is no picture "Ogre.png"'),
        ('slot("../<name>.png", "a", "picture")', "is outside the folder"),
        ('slot("<name>", "a", "boxes")', "is not a number of boxes"),
        ('slot("<name>"', "a.html, line 2: This template cannot be read"),
        ('"" }}<img src="../Ogre.png">{{ ""', "is outside the template's folder"),
    ],
)  # fmt: skip
def test_a_mistake_in_a_template_is_explained(run, slot, said):
    picture("Ogre.png", RED)
    write("deck/a.html", f"<style>.a {{ height: 9mm }}</style>\n{{{{ {slot} }}}}")
    write("deck/a.csv", "Name,Attack\nOgre,3")
    assert said in single(run, "deck/a.csv", "--template", "deck/a.html", code=2).err
    assert not Path("a.pdf").exists()


def test_prose_shrinks_then_continues_and_keeps_its_own_back(plain):
    text = " ".join(f"word{n}" for n in range(200))
    write("a.csv", f"{HEADINGS},Back\nTome,{text},1,1,Secret")
    assert '"Tome" continues' in plain().out
    fronts, backs = texts("a.pdf")[::2], texts("a.pdf")[1::2]
    assert not words(text) - words(" ".join(fronts)) and set(backs) == {"Secret"}
    assert len(fronts) > 1 and all(f"{n} of {len(fronts)}" in front for n, front in enumerate(fronts, 1))
    for page in list(document("a.pdf"))[::2]:
        assert all(20 < mark.bottom / MM - BLEED < 50 and mark.size > 6.9 for (mark, *_) in find(page, "word"))


def test_text_that_cannot_fit_names_each_card(plain):
    write("a.csv", f"{HEADINGS}\nOgre,,{'9' * 30},1\nFine,,1,1\nTroll,,{'long ' * 20},1")
    first, second = plain(code=2).err.splitlines()
    assert 'a.csv, line 2: On the card "Ogre"' in first and 'line 4: On the card "Troll"' in second


def test_a_column_chooses_the_template_each_with_its_own_fonts(run):
    for kind in ("red", "blue"):
        style = f"html {{ background: {kind} }} div {{ height: 20mm; font: 20pt 'Courier Prime' }}"
        write(f"{kind}/a.html", f'<style>{style}</style>{{{{ slot("<name>") }}}}')
        shutil.copy(TEMPLATES / "fonts/CourierPrime-Regular.ttf", kind)
    write("a.csv", "Name,Kind\nABC,red/a\nXYZ,blue/a.html\nUsual,")
    single(run, "a.csv", "--map", "template=Kind")
    assert middles("a.pdf")[:4:2] == [RED, BLUE] and texts("a.pdf")[::2] == ["ABC", "XYZ", "Usual"]
    assert all(mark.right - mark.left > 5 for page in (0, 2) for mark in glyphs(document("a.pdf")[page]))


def test_a_template_column_of_other_things_is_still_a_fact(run):
    write("a.csv", "Name,Template\nBlast,cone")
    single(run, "a.csv")
    assert "cone" in texts("a.pdf")[0]
    write("a.csv", "Name,Template\nA,creature\nB,creture")
    assert 'line 3: There is no card template "creture". Did you mean "creature"?' in single(run, "a.csv", code=2).err


def test_pictures_keep_their_order_and_all_that_reaches_the_cut_bleeds(run):
    write(
        "a.html",
        """<style>html { background: #0f0 } div { position: absolute }
        .art { inset: 0 0 50% }
        .badge { left: 5mm; top: 5mm; width: 10mm; height: 10mm; background: #000; border-radius: 2mm }
        .band { inset: 80mm 0 0; background: linear-gradient(#ff0, #ff0) }
        .side { inset: 50mm 55mm 30mm 0; background: #00f }
        .whole { left: 20mm; top: 50mm; width: 40mm; height: 20mm }</style>
        {{ slot("<art>", "art", "picture") }}{% if has("cost") %}<div class="badge"></div>{% endif %}
        <div class="band"></div><div class="side"></div>{{ slot("seal.png", "whole", "picture", fit="contain") }}""",
    )
    picture("art.png", RED, (630, 440), (BLUE, (0, 200, 40, 240)))
    picture("seal.png", (0, 0, 0, 0), (200, 200), (BLACK, (50, 50, 150, 150)))
    write("a.csv", "Name,Art,Cost\nA,art.png,1\nB,art.png,")
    single(run, "a.csv", "--template", "a.html")
    expected = {
        (10, 10): BLACK,  # the badge, on the art
        (30, 20): RED,
        (-2.5, -2.5): RED,
        (65.5, 20): RED,
        (-2.5, 22): BLUE,  # the art's own edge, level with itself
        (-2.5, 54): BLUE,
        (-2.5, 70): GREEN,
        (65.5, 90.5): YELLOW,
        (40, 60): BLACK,  # the seal, which is whole and see-through
        (32, 60): GREEN,
        (40, 52): GREEN,
    }
    assert colors(document("a.pdf")[0], *((x + BLEED, y + BLEED) for x, y in expected)) == list(expected.values())
    assert set(colors(document("a.pdf")[0], *((x / 10, 35) for x in range(690)))) == {RED}  # no hairline at the cut
    assert colors(document("a.pdf")[2], (10 + BLEED, 10 + BLEED)) == [RED]
    run("cards", "a.csv", "--template", "a.html", "--paper", "a4", "-o", "b.pdf")
    assert colors(document("b.pdf")[0], (11.5, 20), (9.9, 20), (138, 20)) == [RED, WHITE, WHITE]


@pytest.mark.parametrize("layout", ["duplex", "duplex-short"])
def test_each_back_is_behind_its_own_front(run, layout):
    shades = [(20 * n, 100, 0) for n in range(11)]
    for n, shade in enumerate(shades):
        picture(f"{n}.png", shade)
    write("a.csv", "Name,Back image\n" + "".join(f"Card{n}x,{f'{n}.png' if n != 4 else ''}\n" for n in range(11)))
    run("cards", "a.csv", "--back", "4.png", "--layout", layout, "-o", "a.pdf")
    pages = document("a.pdf")
    width, height = pages[0].get_size()
    for n, shade in enumerate(shades):
        x, y = centre(find(pages[n // 9 * 2], f"Card{n}x")[0])
        x, y = (width - x, y) if layout == "duplex" else (x, height - y)
        assert colors(pages[n // 9 * 2 + 1], (x / MM, y / MM)) == [shade]


def test_a_back_may_be_a_template_and_is_never_dropped_in_silence(run):
    write("b.html", '<style>div { height: 9mm }</style>{{ slot("Level <level>") }}')
    write("a.csv", "Name,Level\nA,3")
    single(run, "a.csv", "--back", "b.html")
    assert texts("a.pdf")[1] == "Level 3"
    assert "leaves out the cards' own backs" in run("cards", "a.csv", "--back", "X", "--layout", "fronts").out
    assert 'no picture "b.png" for the back' in single(run, "a.csv", "--back", "b.png", code=2).err
    assert "does not fit the back" in single(run, "a.csv", "--back", "word " * 900, code=2).err


def test_a_folder_of_pictures_is_ordered_counted_and_backed_by_its_names(run):
    files = {
        "c10 x2": BLUE,
        "c2-front": RED,
        "c2-back": YELLOW,
        "back": BLACK,
        "z/fronts/a[face,1]": GREEN,
        "z/backs/a": RED,
    }
    for name, color in files.items():
        picture(f"deck/{name}.png", color)
    write("deck/licence.txt", "Free.")
    write("deck/README.md", "# About")
    assert "Note" not in single(run, "deck").out
    assert middles("a.pdf") == [RED, YELLOW, BLUE, BLACK, BLUE, BLACK, GREEN, RED]
    picture("other.png", GREEN)
    single(run, "deck/c10 x2.png", "deck/back.png", "--back", "other.png")
    assert middles("a.pdf") == [BLUE, GREEN] * 2
    write("deck/imp.md", "Small.")
    single(run, "deck")
    assert "Small." in " ".join(texts("a.pdf"))


def test_pictures_without_backs_print_on_one_side_and_carry_no_credit(run):
    picture("deck/Fall Back.png", RED)
    said = run("cards", "deck", "-o", "a.pdf").out
    assert "one-sided" in said and "has no front, so it is a card" in said
    assert texts("a.pdf") == ["Deck · Sheet 1 of 1"]


def test_a_pictures_own_bleed_lies_outside_the_cut_and_a_wide_one_is_turned(run):
    picture("deck/a.png", BLUE, (825, 1125), (RED, (38, 38, 787, 1087)))
    picture("deck/b.png", RED, (525, 375), (BLUE, (0, 0, 525, 100)))
    shutil.copy("deck/b.png", "deck/b-back.png")
    assert "includes 1/8 in of bleed" in single(run, "deck").out
    pages, across = document("a.pdf"), [(2.4, 40), (4, 40), (65.4, 40), (67, 40)]
    assert colors(pages[0], *across) == [BLUE, RED, RED, BLUE]
    assert colors(pages[2], *across) == [BLUE, BLUE, RED, RED] == colors(pages[3], *across)[::-1]
    single(run, "deck", "--picture-bleed", "0")
    assert colors(document("a.pdf")[0], (4, 40)) == [BLUE]


@pytest.mark.parametrize(
    ("size", "code", "said"),
    [((100, 140), 2, "too coarse to print"), ((250, 350), 0, "101 dpi"), ((600, 600), 0, "not the shape of a 63 x 88")],
)
def test_a_poor_picture_gets_a_message(run, size, code, said):
    picture("deck/a.png", RED, size)
    result = single(run, "deck", code=code)
    assert said in result.out + result.err and "a.png: This picture" in result.out + result.err
    assert Path("a.pdf").exists() == (code == 0)


def test_single_cards_carry_the_icons_credit_only_if_they_print_icons(run, plain):
    write("a.csv", f"{HEADINGS}\nOgre,Hits.,1,1")
    single(run, "a.csv")
    assert [CREDIT in text for text in texts("a.pdf")] == [False, True]
    assert_printable("a.pdf")
    assert "last card is for the icons' credit" in single(run, "a.csv", "--back", "Mine").out
    assert [CREDIT in text for text in texts("a.pdf")] == [False, False, True, False]
    plain("--back", "Mine")
    assert texts("a.pdf") == ["Ogre Hits. 1 / 1", "Mine"]


@pytest.mark.parametrize("name", generator.card_templates())
@pytest.mark.parametrize("size", ["poker", "mini"])
def test_a_shipped_template_prints_all_of_its_list(name, size):
    listed = generator.read_cards([TEMPLATES / "cards" / f"{name}.csv"])
    printout = generator.cards(None, listed, template=name, size=size, layout="single")
    assert [note for note in printout.notes if size == "poker" or "continues" not in note.message] == []
    assert not words(" ".join(f"{card.name} {card.text}" for card in listed.cards)) - words(" ".join(texts(printout)))
    assert_printable(printout, margin=2 * BLEED)


def test_a_turned_slot_is_upside_down_in_its_own_corner():
    card = generator.Card("Ace", cost="7")
    page = document(generator.cards(None, [card], template="playing-card", layout="single"))[0]
    corners = [(mark.angle, mark.left > 50 * MM, mark.top > 70 * MM) for (mark,) in find(page, "7")]
    assert sorted(corners) == [(0, False, False), (180, True, True)]


def test_copying_a_template_keeps_edits(run):
    run("card-template", "full-art")
    assert "may hold your edits" in run("card-template", "full-art", code=2).err


def test_a_value_that_only_another_template_prints_gets_a_note(run):
    write("unit.html", PLAIN)
    write("event.html", PLAIN.replace("<attack> / ", ""))
    write("a.csv", f"{HEADINGS},Template\nOgre,Hits.,3,4,unit\nFog,Drifts.,9,1,event\nRain,Falls.,,1,event")
    said = single(run, "a.csv").out
    assert texts("a.pdf")[::2] == ["Ogre Hits. 3 / 4", "Fog Drifts. 1", "Rain Falls. 1"]
    assert '"ATTACK" is left off "Fog". To print it, add slot("<ATTACK>") to event.html.' in said
    assert "Note" not in single(run, "a.csv", "--map", "ignore=ATTACK").out


def test_a_playing_card_shows_its_rank_and_suit_whatever_its_level_and_name(run):
    def corner(page):
        return document("a.pdf")[page].render(crop=(0, 65 * MM, 56 * MM, 0)).to_pil().tobytes()

    rows = "Dragon,K,3,hearts,red", "Sword,K,4,hearts,red", "Sword,K,4,spades,red"
    write("a.csv", "\n".join(["Name,Rank,Level,Suit,Color", *rows]))
    assert 'No slot prints "Level".' in single(run, "a.csv", "--template", "playing-card").out
    assert texts("a.pdf")[0].count("K") == 2 and corner(0) == corner(2) != corner(4)


def test_a_wide_back_turns_with_its_front_on_a_card_of_another_shape(run):
    for name in ("a", "a-back"):
        picture(f"deck/{name}.png", RED, (500, 400), (BLUE, (0, 0, 500, 150)))
    single(run, "deck", "--size", "tarot")
    front, back = (colors(page, (15, 63), (61, 63)) for page in document("a.pdf"))
    assert front == [BLUE, RED] == back[::-1]


def test_a_text_on_the_back_names_columns(plain):
    write("a.csv", f"{HEADINGS},Era,Back\nOgre,Hits.,1,1,Iron,\nImp,Bites.,1,1,,\nFog,Drifts.,1,1,,**<name>** <3")
    assert "Note" not in plain("--back", "**<era>** deck").out
    assert texts("a.pdf")[1::2] == ["Iron deck", "deck", "Fog <3"]


@pytest.mark.parametrize(
    ("back", "noted"), [("back.pgn", True), ("art/back", True), ("Mr. Fox", False), ("example.com", False)]
)
def test_a_back_that_looks_like_a_file_gets_a_note(plain, back, noted):
    write("a.csv", f"{HEADINGS},Back\nOgre,Hits.,1,1,{back}")
    assert (f'a.csv, line 2: The back "{back}" is printed as words.' in plain().out) == noted
    assert texts("a.pdf")[1] == back


@pytest.mark.parametrize("size", ["poker", "mini"])
@pytest.mark.parametrize("has_back", [True, False])
def test_the_box_of_a_picture_deck_shows_its_pictures_and_none_of_our_icons(run, size, has_back):
    picture("deck/a.png", RED)
    if has_back:
        picture("deck/back.png", BLUE)
    run("cards", "deck", "--box", "--size", size, "-o", "a.pdf")
    shown = {color for _, color in document("a-box.pdf")[0].render().to_pil().convert("RGB").getcolors(10**6)}
    assert RED in shown and (BLUE in shown) == has_back
    assert "Cards: 1" in texts("a-box.pdf")[0] and CREDIT not in texts("a-box.pdf")[0]


def test_the_hidden_face_is_the_decks_back_though_a_card_has_its_own(run):
    for name, color in {"a": RED, "a-back": GREEN, "b": RED, "back": BLUE}.items():
        picture(f"deck/{name}.png", color)
    run("cards", "deck", "--service", "tts", "-o", "t.png")
    with Image.open("t-001-front.png") as sheet:
        assert sheet.convert("RGB").getpixel((sheet.width - 50, sheet.height - 50)) == BLUE


@pytest.mark.parametrize(
    "color",
    ["lab(46.28 -47.55 48.58)", "lch(46.28 67.98 134.38)", "oklch(0.5198 0.1769 142.5)", "device-cmyk(1 0 1 0.498)"],
)
def test_a_colour_may_be_in_another_space(plain, color):
    write("card.html", f"{PLAIN}<style>html {{ background: {color} }} .name {{ color: {color} }}</style>")
    write("a.csv", f"{HEADINGS}\nOgre,,1,1")
    plain()
    assert middles("a.pdf")[0] == pytest.approx((0, 128, 0), abs=1)


def test_a_colour_space_that_cannot_be_printed_is_named(plain):
    write("card.html", PLAIN + "<style>.name { color: color(display-p3 1 0 0) }</style>")
    write("a.csv", f"{HEADINGS}\nOgre,,1,1")
    assert "card.html: A colour in color(display-p3 ...) cannot be printed." in plain(code=2).err


@pytest.mark.parametrize(
    ("html", "said"),
    [
        ("<style>.name { display: flex; align-items: center }</style>", '"align-items" has no effect on what a slot'),
        ("<style>.name { object-fit: contain }</style>", 'Use fit="contain"'),
        ("<p>Life: <hit points></p>", "card.html: <hit points> prints nothing outside a slot."),
        ("{# <name> #}<!-- <name> --><svg><text></text></svg>", ""),
    ],
)
def test_html_and_css_that_cannot_reach_a_slot_get_a_note(plain, html, said):
    write("card.html", PLAIN + html)
    write("a.csv", f"{HEADINGS}\nOgre,Hits.,1,1")
    out = plain().out
    assert said in out and out.count("Note:") == bool(said)
