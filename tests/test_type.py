"""Type as a browser would set it, in a valid PDF, on the paper that was asked for."""

import io
import re
import zlib
from pathlib import Path

import pikepdf
import pytest
from drawing import WHITE, Box, Dots, as_drawn, letters, lines, spelling
from proofs import GAMES, MM, document, find, game, texts
from small_game import small_game, write_game

import generator
from generator import Card
from generator.press.plates.client import LAYOUT_PROCESS

ALPHABETS = " ".join(
    chr(code) for first, last in ("az", "AZ", "àö", "ая", "АЯ") for code in range(ord(first), ord(last) + 1)
)
# A card's column is about 14.5 ems wide.
ENGLISH = {
    "Ligatures": "A fine flask of griffin stuffing.",
    "Gap": "We all fear incomprehensibilities now",
    "Last": "We all fear incomprehensibilities",
    "Snug": "We all go down with the adventurers",
    "Hyphen": "We all go down to the half-forgotten",
    "Dash": "We all go down to the hall—somewhere",
    "Slash": "We all go down to the hall/courtyard",
    "Numbers": "We all go down to the hall 100/200000",
    "Alphabets": ALPHABETS,
    **{f"Star{number}": f"Rated ★ by **{number}** sages" for number in range(3)},
}
GERMAN = {
    "Gap": "Ein Tag der Geschwindigkeitsbegrenzung hier",
    "Snug": "Wir gehen heute mit dem Abenteurer",
    "Wide": "Rindfleischetikettierungsüberwachungsaufgabenübertragungsgesetz",
}


class Deck:
    def __init__(self, folder, settings, cards):
        (write_game(folder, settings) / "style.css").write_text(".card .body { font-size: 10pt }", encoding="utf-8")
        made = [Card(name, text) for name, text in cards.items()]
        self.cards, self.pdf = cards, generator.cards(generator.load_game(folder), made, layout="single").pdf()

    def page(self, name):
        return document(as_drawn(self.pdf))[2 * list(self.cards).index(name)]

    def letters(self, name, text=None):
        return spelling(letters(self.page(name)), text or self.cards[name])

    def lines(self, name):
        """Without their spaces."""
        return ["".join(each.letter for each in line) for line in lines(self.letters(name))]

    def copied(self, name):
        return texts(self.pdf)[2 * list(self.cards).index(name)]

    def shows_hyphen(self, name):
        last = lines(self.letters(name))[0][-1]
        after = Box(last.right + 1, last.baseline - 4.5, last.right + 3.5, last.baseline - 1.5)
        return Dots(self.page(name), scale=4).share(after, WHITE) < 0.9


@pytest.fixture(scope="module")
def english(tmp_path_factory):
    return Deck(tmp_path_factory.mktemp("english"), "", ENGLISH)


@pytest.fixture(scope="module")
def german(tmp_path_factory):
    return Deck(tmp_path_factory.mktemp("german"), "language: de\n", GERMAN)


@pytest.fixture(scope="module")
def form():
    return generator.blank_sheets(game(GAMES[0]), pins={"class": "Wizard"}, fillable=True, paper="letter").pdf()


def opened(data):
    return pikepdf.open(io.BytesIO(data))


def unicode_maps(data):
    with opened(data) as pdf:
        fonts = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary) and "/ToUnicode" in each]
        return [font.ToUnicode.read_bytes().decode() for font in fonts]


def test_a_ligature_is_one_glyph_that_copies_as_its_letters(english):
    assert ENGLISH["Ligatures"] in english.copied("Ligatures")
    assert re.search(r"<00660069>", "".join(unicode_maps(english.pdf)))  # fi


def test_a_word_that_would_leave_a_wide_gap_is_hyphenated_in_english(english):
    first, _ = english.lines("Gap")

    assert first.removeprefix("Weallfear") in ("incompre", "incomprehen", "incomprehensi", "incomprehensibili")
    assert english.shows_hyphen("Gap")
    assert ENGLISH["Gap"] in english.copied("Gap")


def test_a_word_that_leaves_a_small_gap_stays_whole(english):
    assert english.lines("Snug") == ["Weallgodownwiththe", "adventurers"]
    assert not english.shows_hyphen("Snug")


def test_a_paragraphs_last_word_stays_whole(english):
    assert english.lines("Last") == ["Weallfear", "incomprehensibilities"]


def test_a_german_game_is_hyphenated_in_german(german):
    first, _ = german.lines("Gap")
    syllables = re.findall(r"\w+", "Rind fleisch eti ket tie rungs über wa chungs auf ga ben über tra gungs ge setz")
    heads = {"".join(syllables[:count]) for count in range(1, len(syllables) + 1)}
    wide = german.lines("Wide")

    assert first.removeprefix("EinTagder") in ("Geschwindigkeits", "Geschwindigkeitsbe")
    assert german.lines("Snug")[-1] == "Abenteurer"
    assert len(wide) > 1 and {"".join(wide[: count + 1]) for count in range(len(wide))} <= heads
    for name in ("Gap", "Wide"):
        assert german.shows_hyphen(name)
        assert GERMAN[name] in german.copied(name)


@pytest.mark.parametrize(("name", "rest"), [("Hyphen", "forgotten"), ("Dash", "somewhere"), ("Slash", "courtyard")])
def test_a_line_may_break_after_a_hyphen_dash_or_slash_between_letters(english, name, rest):
    before, after = english.letters(name, "We all go down to the ha"), english.letters(name, rest)

    assert len(lines(before)) == 1
    assert after[0].baseline > before[0].baseline + 5
    assert after[0].left == pytest.approx(before[0].left, abs=1.5)


def test_a_typed_hyphen_at_the_end_of_a_line_is_still_copied(english):
    assert ENGLISH["Hyphen"] in english.copied("Hyphen")


def test_a_line_does_not_break_at_a_slash_between_numbers(english):
    assert english.lines("Numbers")[-1] == "100/200000"


def test_a_missing_glyph_alone_takes_another_font(english):
    marks = english.letters("Star1", "Rated ★ by 1 sages")
    (star,) = (each for each in marks if each.letter == "★")

    assert star.font.startswith("DejaVu")
    assert {each.font for each in marks if each != star} == {"FiraSans-Regular", "FiraSans-SemiBold"}
    assert len(lines(marks)) == 1


def test_cards_with_missing_glyphs_share_their_fonts_with_the_rest(english):
    with opened(english.pdf) as pdf:
        fonts = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary) and "/FontName" in each]
        names = [re.sub(r"\W|Regular", "", str(font.FontName).rpartition("+")[2]) for font in fonts]

    assert sum(name.startswith("DejaVu") for name in names) == 1, names
    assert len(names) == len(set(names)), names


def test_a_font_with_one_face_is_stroked_for_bold_and_slanted_for_italic(tmp_path):
    cards = {"Faces": "plain **heavy** *leaning* ***both*** after"}
    deck = Deck(tmp_path, "look: {body_font: Black Ops One}\n", cards)
    words = {word: deck.letters("Faces", word) for word in ("plain", "heavy", "leaning", "both", "after")}

    assert {each.font for word in words.values() for each in word} == {"BlackOpsOne-Regular"}
    assert {word: {(each.outlined, 0.1 < each.slant < 0.4) for each in own} for word, own in words.items()} == {
        "plain": {(False, False)},
        "heavy": {(True, False)},
        "leaning": {(False, True)},
        "both": {(True, True)},
        "after": {(False, False)},
    }


def test_a_font_with_its_own_faces_is_neither_stroked_nor_slanted(english):
    (bold,) = english.letters("Star2", "Rated ★ by 2")[-1:]

    assert (bold.font, bold.outlined, bold.slant) == ("FiraSans-SemiBold", False, 0)


def test_capitals_spare_dice_and_nothing_else(tmp_path):
    own = small_game(tmp_path, "reference:\n  R2-D2 rolls 2d6 or d20: {body: [Beep.]}\n")

    assert "R2-D2 ROLLS 2d6 OR d20" in texts(generator.reference(own))[0]


def test_a_title_that_equals_its_kicker_is_printed(tmp_path):
    own = small_game(tmp_path, "labels: {reference: Barrow}\nreference:\n  Doors: {body: [They stick.]}\n")

    assert {"Barrow", "BARROW"} <= set(texts(generator.reference(own))[0].split())


def test_the_pdf_is_version_1_7_as_its_duplex_flag_needs(english, form):
    assert (english.pdf[:8], form[:8]) == (b"%PDF-1.7", b"%PDF-1.7")


@pytest.mark.parametrize(("deck", "language"), [("english", "en"), ("german", "de")])
def test_the_pdf_names_its_language(request, deck, language):
    with opened(request.getfixturevalue(deck).pdf) as pdf:
        assert pdf.Root.get("/Lang") == language


def test_a_unicode_block_holds_a_hundred_entries_at_most(english):
    blocks = [re.findall(r"(\d+)\s+beginbf(char|range)(.*?)endbf", text, re.S) for text in unicode_maps(english.pdf)]

    assert max(sum(int(count) for count, _, _ in own) for own in blocks) > 100
    for count, kind, entries in (block for own in blocks for block in own):
        assert 0 < int(count) <= 100
        assert kind == "range" or entries.count("<") == 2 * int(count)
    assert english.letters("Alphabets")


def test_every_flate_stream_holds_flate_data(english, form):
    for data in (english.pdf, form):
        with opened(data) as pdf:
            streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
            packed = [each.read_raw_bytes() for each in streams if each.get("/Filter") == "/FlateDecode"]
            assert packed and b"" not in packed
            for each in packed:
                zlib.decompress(each)


def test_each_field_is_named_for_a_screen_reader_by_its_label(form):
    with opened(form) as pdf:
        fields = [(str(each.get("/TU", "")), [*map(float, each.Rect)]) for each in pdf.pages[0].Annots]
    page = document(form)[0]

    assert len(fields) > 10
    assert all(re.search("[A-Za-z]{2}", name) and not re.search(r"[<>*]|page\d", name) for name, _ in fields), fields
    for label in ("MIGHT", "PSYCHE", "TECH", "ARMOR", "MOVE", "PLAYER", "ENDURANCE", "GRIMOIRE"):
        printed = Box.around(find(page, label)[0]).grown(12 * MM)
        boxes = [Box(x1, 792 - y2, x2, 792 - y1) for name, (x1, y1, x2, y2) in fields if label in name.upper()]
        assert any(
            box.left < printed.right and printed.left < box.right and printed.top < box.centre[1] < printed.bottom
            for box in boxes
        ), label


def test_typing_shrinks_to_fit_its_field(form):
    with opened(form) as pdf:
        looks = [str(each.get("/DA", pdf.Root.AcroForm.DA)) for each in pdf.pages[0].Annots if each.FT == "/Tx"]

    assert {float(re.search(r"([\d.]+) Tf", look)[1]) for look in looks} == {0}


@pytest.mark.parametrize(
    ("paper", "size", "least"), [("legal", (612, 1008), 9), ("tabloid", (792, 1224), 16), ("a3", (841.9, 1190.6), 16)]
)
def test_cards_fill_larger_paper(run, paper, size, least):
    Path("deck.csv").write_text("name,text,count\nEmber,It burns.,30\n", encoding="utf-8")

    run("cards", "deck.csv", "--paper", paper, "-o", "deck.pdf")
    pages = document("deck.pdf")

    assert all(page.get_size() == pytest.approx(size, abs=0.1) for page in pages)
    assert len(find(pages[0], "Ember")) >= least
    assert sum(len(find(page, "Ember")) for page in pages) == 30


@pytest.mark.parametrize(
    ("command", "paper"),
    [("characters", "a3"), ("rules", "legal"), ("loot", "tabloid"), ("packet", "a3")],
)
def test_other_commands_say_that_larger_paper_is_for_cards(run, command, paper):
    said = run(command, "--paper", paper, "-o", "out" if command == "packet" else "out.pdf", code=2).err.lower()

    assert all(word in said for word in (paper, "cards", "letter", "a4")), said
    assert not list(Path().glob("out*"))


def test_a_missing_glyph_needs_no_layout_process(monkeypatch):
    stars = [Card(f"Star {number}", f"Rated ★ by {number} sages") for number in range(3)]
    generator.cards(None, stars[:1], layout="single")  # this puts its plates in the cache
    monkeypatch.setattr(LAYOUT_PROCESS, "ask", None)

    assert "Rated ★ by 2 sages" in texts(generator.cards(None, stars, layout="single"))[4]


def test_a_broken_word_is_found_where_it_stands_on_a_shared_page(tmp_path):
    text = "Many " + "incomprehensibilities " * 40 + "remain."
    page = document(generator.reference(small_game(tmp_path, f"reference:\n  Words: {{body: [{text}]}}\n")))[0]
    found = find(page, "incomprehensibilities")

    assert len(found) == 40
    assert all(0 < each.top < page.get_height() / 2 for word in found for each in word)
