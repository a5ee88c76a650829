"""Decks: fitting and imposition, read back from the PDF's text and geometry."""

import io
import random
from pathlib import Path

import pikepdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from proofs import MM, assert_printable, centre, document, find, glyphs, texts, words

import generator
from generator import Card

SAMPLES = Path(__file__).parent / "cards"
TRIMS = {
    "poker": (63, 88),
    "bridge": (57, 89),
    "tarot": (70, 120),
    "mini": (44, 68),
    "index": (76.2, 127),
    "100x60": (100, 60),
}


def prose(count, tag="w"):
    return " ".join(f"{tag}{n}" for n in range(count))


def print_(cards, **options):
    return generator.cards(
        None, [card if card.color else Card(**vars(card) | {"color": "#1f4f9e"}) for card in cards], **options
    )


def sizes(page, text):
    return {round(mark.size, 1) for marks in find(page, text) for mark in marks}


@pytest.mark.parametrize("layout", ["duplex", "duplex-short"])
@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("size", TRIMS)
@settings(max_examples=4)
@given(count=st.integers(1, 20))
def test_each_back_lies_behind_its_own_front_and_the_same_way_up(size, paper, layout, count):
    cards = [Card(f"N{n}", f"front{n}.", group=f"G{n}X", facts=((f"L{n}Z", "1"),)) for n in range(count)]
    pdf = document(print_(cards, size=size, paper=paper, layout=layout))
    assert len(pdf) % 2 == 0
    seen = 0
    for sheet in range(0, len(pdf), 2):
        front, back = pdf[sheet], pdf[sheet + 1]
        width, height = front.get_size()
        for n in range(count):
            # Both marks are centred across the card: the fact's label on the front, the group on the back.
            here, behind = find(front, f"L{n}Z"), find(back, f"G{n}X")
            assert len(here) == len(behind)
            for mark, other in zip(here, behind, strict=True):
                (x, y), (bx, by), angle = centre(mark), centre(other), other[0].angle
                if layout == "duplex":  # as seen through the paper, from the front
                    bx, angle = width - bx, -angle % 360
                else:
                    by, angle = height - by, (180 - angle) % 360
                across, along = (x - bx, y - by) if mark[0].angle == 0 else (y - by, x - bx)
                assert angle == mark[0].angle
                assert abs(across) < 0.4 * MM
                assert abs(along) < TRIMS[size][1] * MM * 0.35
                seen += 1
    assert seen == count


@settings(max_examples=25)
@given(
    seed=st.integers(0, 10**6),
    size=st.sampled_from(list(TRIMS)),
    layout=st.sampled_from(["duplex", "fronts", "fold", "single"]),
)
def test_fitting_never_loses_a_word(seed, size, layout):
    dice, cards = random.Random(seed), []
    for n in range(3):
        table = "\n".join(
            [
                "| a | b |",
                "|---|---|",
                *(f"| r{n}x{row} | {prose(dice.choice([1, 9, 150]), f'c{n}x{row}x')} |" for row in range(3)),
            ]
        )
        blocks = [prose(dice.randrange(400), f"p{n}x"), table, f"- {prose(20, f'l{n}x')}", f"> {prose(30, f'q{n}x')}"]
        facts = tuple(
            (f"f{n}x{fact}", prose(dice.choice([1, 3, 30]), f"v{n}x{fact}x")) for fact in range(dice.randrange(7))
        )
        name, text = prose(dice.choice([1, 4, 40]), f"t{n}x"), "\n\n".join(dice.sample(blocks, dice.randint(0, 4)))
        cards.append(
            Card(
                name,
                text,
                prose(dice.choice([1, 12]), f"g{n}x"),
                cost=dice.choice(["", "3", "costly7"]),
                facts=facts,
                flavor=f"end{n}",
            )
        )
    pdf = print_(cards, size=size, layout=layout).pdf()
    wanted = words(
        " ".join(f"{card.name} {card.text} {card.group} {card.cost} {card.facts} {card.flavor}" for card in cards)
    )
    assert wanted.keys() - words(" ".join(texts(pdf))).keys() == set()
    assert_printable(pdf)


def test_each_card_is_fitted_by_itself():
    cards = [Card("A", "shortword"), Card("B", f"{prose(95)} middleword"), Card("C", f"{prose(190)} longword")]
    page = document(print_(cards, layout="fronts"))[0]
    (short,), (middle,), (long,) = (sizes(page, word) for word in ("shortword", "middleword", "longword"))
    assert short > 11 > middle > long >= 7
    assert "1 of 2" not in texts(print_(cards))[0]
    emblem = find(page, "shortword")[0][0].top - find(page, "w0w1")[0][0].top
    assert emblem > 25 * MM


def test_a_card_continues_only_when_the_smallest_type_is_full():
    fits = [
        count
        for count in range(150, 260, 2)
        if print_([Card("A", prose(count))], layout="single").page_count == 2
        and "1 of" not in texts(print_([Card("A", prose(count))], layout="single"))[0]
    ]
    last = document(print_([Card("A", prose(max(fits)))], layout="single"))[0]
    assert fits == list(range(150, max(fits) + 1, 2))
    assert sizes(last, "w100") == {7}
    assert find(last, f"w{max(fits) - 1}")[0][0].bottom > last.get_height() - 12 * MM


def test_long_text_goes_on_the_back_and_then_on_further_cards():
    card = Card("Saga", prose(520), group="Epics")
    pages = texts(print_([card], layout="single"))
    assert [f"{n} of 3" in page for n, page in zip((1, 2, 3), pages, strict=False)] == [True] * 3
    assert pages[3] == "EPICS Icons: game-icons.net, CC BY 3.0"
    (one_sided,) = texts(print_([card], layout="fronts"))
    assert words(one_sided)["saga"] == 3


@pytest.mark.parametrize("size", ["38x38", "190x250"])
def test_the_smallest_and_largest_cards_can_be_read(run, size):
    run("cards", "--names", "Slay,Reanimate,Gate", "--size", size, "-o", "deck.pdf")
    assert_printable("deck.pdf")


def test_an_unbroken_word_fits():
    word = "Unaussprechlichkeitsverstärkungszauberformel" * 2
    pdf = print_([Card(word, word[::-1])], layout="fronts").pdf()
    for text in (word, word[::-1]):
        assert max(mark.right for mark in find(document(pdf)[0], text)[0]) < (13.5 + 63 - 3) * MM


def test_the_default_deck_is_nine_to_a_page_with_backs_and_no_blank_page(run):
    assert "6 pages" in run("cards", "--paper", "letter", "-o", "deck.pdf").out
    pages = texts("deck.pdf")
    assert [words(page)["ap"] >= count for page, count in zip(pages[::2], (9, 9, 7), strict=True)] == [True] * 3
    assert "TECH-WIZARDRY" in pages[5]
    assert {page.get_size() for page in document("deck.pdf")} == {(612, 792)}
    assert_printable("deck.pdf")


def test_cut_marks_stay_off_the_cards():
    picture = (
        document(print_([Card("A")] * 9, layout="fronts", paper="letter"))[0]
        .render(scale=254 / 72)
        .to_pil()
        .convert("L")
    )
    left, top = 134, 77  # tenths of a millimetre
    for x in range(left, left + 1900, 630):
        assert picture.crop((x - 5, top + 3, x + 5, top + 2637)).getextrema()[0] == 255
        assert picture.crop((x - 3, top - 50, x + 3, top - 10)).getextrema()[0] < 160
    for y in range(top, top + 2650, 880):
        assert picture.crop((left + 3, y - 5, left + 1887, y + 5)).getextrema()[0] == 255
        assert picture.crop((left - 35, y - 3, left - 10, y + 3)).getextrema()[0] < 160


def test_a_folded_card_has_its_back_beside_it():
    (page,) = document(print_([Card("A", group="Back", facts=(("Front", "1"),))], layout="fold"))
    (x, y), (bx, by) = centre(find(page, "Front")[0]), centre(find(page, "BACK")[-1])
    assert max(abs(x - bx), abs(y - by)) == pytest.approx(63 * MM, abs=1)


def test_calibration_moves_only_the_backs_and_sets_the_usual_paper(run):
    run("cards", "--paper", "a4", "-o", "before.pdf")
    run("calibrate", "--right", 2.5, "--down", -1, "--paper", "A4", "-o", "test.pdf")
    run("cards", "-o", "after.pdf")
    before, after = document("before.pdf"), document("after.pdf")
    assert glyphs(before[0]) == glyphs(after[0])
    old, new = glyphs(before[1])[0], glyphs(after[1])[0]
    assert ((new.left - old.left) / MM, (new.top - old.top) / MM) == pytest.approx((2.5, -1), abs=0.02)
    ruler = document("test.pdf")[0]
    assert centre(find(ruler, "90")[0])[0] - centre(find(ruler, "20")[0])[0] == pytest.approx(70 * MM, abs=0.5)


@pytest.mark.parametrize(("order", "step"), [("same", 1), ("reversed", -1)])
def test_fronts_and_backs_in_separate_files(run, order, step):
    run("cards", "-o", "both.pdf")
    run("cards", "--separate", order, "-o", "deck.pdf")
    assert texts("deck.pdf") == texts("both.pdf")[::2]
    assert texts("deck-backs.pdf") == texts("both.pdf")[1::2][::step]


def test_single_faces_have_true_trim_and_bleed_boxes(run):
    run("cards", "--names", "Slay", "--layout", "single", "-o", "slay.pdf")
    with pikepdf.open("slay.pdf") as pdf:
        for page in pdf.pages:
            assert list(map(float, page.TrimBox)) == pytest.approx([9, 9, 9 + 63 * MM, 9 + 88 * MM], abs=0.01)
            assert list(map(float, page.BleedBox)) == pytest.approx([0, 0, 18 + 63 * MM, 18 + 88 * MM], abs=0.01)
        assert len(pdf.pages) == 2
    assert_printable("slay.pdf", margin=6.35)


@pytest.mark.parametrize(
    ("service", "size", "pixels"),
    [
        ("gamecrafter", "poker", (825, 1125)),
        ("The Game Crafter", "tarot", (900, 1500)),
        ("makeplayingcards", "poker", (822, 1122)),
        ("makeplayingcards", "tarot", (897, 1497)),
    ],
)
def test_pictures_for_print_services(run, service, size, pixels):
    run("cards", "--names", "Slay", "--service", service, "--size", size, "-o", "deck.png")
    assert {path.name: Image.open(io.BytesIO(path.read_bytes())).size for path in Path().glob("*.png")} == {
        "deck-001-front.png": pixels,
        "deck-001-back.png": pixels,
    }


@pytest.mark.parametrize(("count", "boxes"), [(25, 1), (100, 1), (300, 3)])
def test_the_tuck_box_is_as_deep_as_its_deck(count, boxes):
    pdf = document(print_([Card("A", count=count)], box=True).companions["box"])
    assert len(pdf) == boxes
    spines = [marks for marks in find(pdf[0], "Cards") if marks[0].angle != find(pdf[0], "CARDS")[0][0].angle]
    (x, y), (other_x, other_y) = map(centre, spines)
    assert max(abs(x - other_x), abs(y - other_y)) / MM == pytest.approx(64.5 + count / boxes * 0.33 + 1.5, abs=0.2)
    assert_printable(print_([Card("A", count=count)], box=True).companions["box"])


@pytest.mark.parametrize(
    ("size", "cause"), [("250x250", "does not fit the paper"), ("2.5x3.5", "2.5x3.5in"), ("pokre", '"poker"')]
)
def test_a_size_that_cannot_be_printed_is_refused(run, size, cause):
    assert cause in run("cards", "--size", size, code=2).err
    assert not Path("output").exists()


def test_a_spreadsheet_prints_as_typed_with_its_accents(run):
    out = run("cards", SAMPLES / "excel-export.csv", "--layout", "fronts", "-o", "deck.pdf").out
    assert "name = Spell Name" in out
    (page,) = texts("deck.pdf")
    assert page.count("Éclair de poche") == 2
    assert all(text in page for text in ("Łódź Fog", "010", "Potion #3", "< 2 m tall & slower", "Mana"))


def test_other_scripts_and_template_syntax_print_as_typed(run):
    run("cards", SAMPLES / "awkward-text.yaml", "--layout", "fronts", "-o", "deck.pdf")
    (page,) = texts("deck.pdf")
    assert all(
        text in page for text in ("Огненная стрела", "{{ 7*7 }}, </style> and <or>", "½ damage → 3 × level", "1:30")
    )
    marks = glyphs(document("deck.pdf")[0])
    first, later = (next(mark for mark in marks if mark.letter == letter) for letter in "دع")
    assert first.left > later.left


def test_more_letters_than_one_pdf_font_holds():
    letters = [
        chr(code) for code in (*range(0xC0, 0x17F), *range(0x410, 0x450), *range(0x3B1, 0x3C9)) if chr(code).isalpha()
    ]
    text = " ".join(f"a{letter}b" for letter in letters if letter not in "ŉĲĳ")
    assert words(" ".join(texts(print_([Card("A", text)], size="tarot")))).keys() >= words(text).keys()


def test_a_character_that_no_font_has_is_named_with_its_line(run):
    Path("c.yaml").write_text("- {name: A, text: fine}\n- {name: B, text: bad \U0010fff0}\n", encoding="utf-8")
    err = run("cards", "c.yaml", code=2).err
    assert "c.yaml, line 2" in err
    assert "U+10FFF0" in err


def test_a_broken_quote_is_reported_with_its_line(run):
    Path("c.csv").write_text('Name,Text\nA,fine\nB,"never closed\nC,fine\n')
    assert "c.csv, line 3" in run("cards", "c.csv", code=2).err


def test_a_picture_takes_the_emblems_place(run):
    Image.new("RGB", (300, 200), (255, 0, 0)).save("art.png")
    Path("c.csv").write_text("Name,Text,Picture\nA,Words.,art.png\n")
    run("cards", "c.csv", "-o", "deck.pdf")
    colours = document("deck.pdf")[0].render().to_pil().getcolors(10**6)
    assert sum(count for count, colour in colours if colour[:3] == (255, 0, 0)) > 10_000
