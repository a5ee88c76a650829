"""Users' card files: every shape gives the right cards, and every fault its file and line."""

import csv
import io
import json
import unicodedata
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from proofs import read_rows

from generator.card import Card
from generator.card_files import CardList, read_cards, read_names, with_default_look
from generator.card_files.emblems import GROUP_WORDS, NEUTRAL
from generator.card_files.group_inks import INKS
from generator.errors import RuinpressError
from generator.icons import icon_names
from generator.reading.json_file import parse_json

SAMPLES = Path(__file__).parent / "cards"
ITEMS = list(csv.reader(io.StringIO((SAMPLES / "items.csv").read_text("utf-8"))))


def sample(name):
    return read_cards([SAMPLES / name])


def names(cards):
    return [card.name for card in cards.cards]


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return write


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def as_xlsx(*sheets, change=lambda sheet: None):
    book, data = Workbook(), io.BytesIO()
    for n, rows in enumerate(sheets):
        sheet = book.create_sheet() if n else book.active
        for row in rows:
            sheet.append(row)
    change(book.active)
    book.save(data)
    return data.getvalue()


def test_excel_export():
    deck = sample("excel-export.csv")
    assert [(c.name, c.group, c.count, c.cost, c.unit, c.text, c.place.line) for c in deck.cards] == [
        ("Éclair de poche", "Storm", 2, "3", "Mana", "1d6 damage, or 2d6 in the rain.\nSmells of pennies.", 4),
        ("Łódź Fog", "Storm", 1, "010", "Mana", "Hides anything < 2 m tall & slower than you.", 7),
        ("Potion #3", "Brewing", 1, "1", "Mana", "no", 8),
    ]
    assert deck.title == "Campaign spells"
    assert deck.understood == "name = Spell Name; text = Description; cost = Mana; group = SCHOOL; count = Qty"


def test_hardcodex():
    lantern, whisper, opinion = sample("semicolons-no-header.csv").cards
    assert (lantern.name, lantern.group, lantern.cost) == ("Borrowed Lantern (ritual)", "Conjuration", "1")
    assert lantern.text.startswith("A lamp") and "<br>" in lantern.text
    assert dict(lantern.facts)["Material"] == "a dead moth"
    assert (whisper.name, whisper.group, whisper.cost) == ("Rust Whisper", "Divination", "0")
    assert opinion.text == 'The target says "on reflection, no"; it then does the opposite.'


def test_rpg_cards():
    deck = sample("rpg-cards.json")
    golem, chart = deck.cards
    assert (golem.count, golem.color, golem.icon, golem.subtitle) == (2, "#800000", "cauldron", "Small construct")
    assert golem.facts == (("Armor", "13"),)
    assert golem.text.endswith(
        "| 5<br>(-3) |\n\n### Actions\n\n**Scald.** <b>2d4</b> damage to one neighbour.\n\n"
        "* Whistles when anyone lies.\n\n[boxes 3]"
    )
    assert (chart.color, chart.icon, chart.picture, chart.facts) == ("#225577", "treasure-map", None, ())
    icon_note, picture_note = map(str, deck.notes)
    assert "no-such-icon" in icon_note and "images.invalid" in picture_note


def test_keyed_by_name():
    refusal, goodbye = sample("keyed-by-name.json").cards
    assert (refusal.name, refusal.cost, refusal.unit, refusal.group) == ("Polite Refusal", "2", "Level", "Abjuration")
    assert goodbye.text == "First paragraph.\n\n| d4 | It takes |\n|---|---|\n| 1–3 | an hour |\n| 4 | all night |"


def test_awkward_text_stays_as_typed():
    russian, arabic, long, no = sample("awkward-text.yaml").cards
    assert (russian.name, arabic.name) == ("Огненная стрела", "درع الرمل")
    assert "{{ 7*7 }}, </style> and <or>" in long.text
    assert (no.name, no.text, no.cost) == ("No", "1:30", "010")


def test_spell_database_prints_no_machinery():
    rain, ahem, _ = sample("database.json").cards
    assert rain.facts == (
        ("Time", "1 action (ritual)"),
        ("Range", "90 feet"),
        ("Components", "V, S, M"),
        ("Duration", "Concentration, up to 1 minute"),
        ("Material", "A thimble."),
    )
    assert rain.text == (
        "Roll for what falls.\n\n| d4 | Falls |\n|---|---|\n| 1-3 | Spoons |\n| 4 | Kettles |\n\nIt is loud.\n\n"
        "- Dogs bark.\n- Cats leave.\n\n**At higher levels.** Add a bathtub."
    )
    assert (ahem.group, len(ahem.facts), ahem.place.line) == ("Enchantment", 4, 14)


def test_monsters():
    deck = sample("monsters.yaml")
    (wight,) = deck.cards
    assert (deck.title, wight.group, wight.cost, wight.unit) == ("Cellar dwellers", "Undead", "1/4", "CR")
    assert wight.facts == (("AC", "12 (natural)"), ("HP", "9"), ("Speed", "20 ft., climb 10 ft."))
    assert wight.text.endswith(
        "| 5<br>(-3) |\n\n### Actions\n\n**Smear.** The target is sticky.\n\n**Reach.** 5 ft.\n\n**Wail.** Lids pop."
    )


def test_items():
    rope, boat, _ = sample("items.csv").cards
    assert (rope.name, rope.cost, rope.unit, rope.facts) == ("Rope, silk", "10 gp", "", (("Weight", "5"),))
    assert (boat.cost, boat.facts) == ("", (("Price", "1,500 gp"), ("Weight", "1.5")))
    assert boat.text == f"It sails, and is never empty.\n\n**History.** {ITEMS[2][5]}"


OBJECTS = [dict(zip(ITEMS[0], row, strict=True)) for row in ITEMS[1:]]
SAVED_OTHERWISE = {
    **{f"{code}.csv": as_csv(ITEMS).encode(code) for code in ("utf-8-sig", "utf-16", "cp1252")},
    "semicolons.csv": as_csv(ITEMS, delimiter=";"),
    "pipes.txt": as_csv(ITEMS, delimiter="|"),
    "tabs.tsv": as_csv(ITEMS, delimiter="\t"),
    "sep.csv": "sep=:\r\n" + as_csv(ITEMS, delimiter=":"),
    "mac.csv": as_csv(ITEMS, lineterminator="\r"),
    "quoted.csv": as_csv(ITEMS, quoting=csv.QUOTE_ALL).replace('","', '", "'),
    "upper.csv": as_csv([[f" {heading.upper()} " for heading in ITEMS[0]], *ITEMS[1:]]),
    "blanks.csv": as_csv([[], ITEMS[0], [""] * 6, *ITEMS[1:], [], [" "]]),
    "titles.csv": as_csv([["Items"], ["Saved:", "Monday, late"], *ITEMS], delimiter=";"),
    "margins.csv": as_csv([["", *row, ""] for row in ITEMS]),
    "totals.csv": as_csv([*ITEMS, ["Total", "", "", "6.75"]]),
    "pasted.csv": "```csv\n" + unicodedata.normalize("NFD", as_csv(ITEMS)).replace("Gear", "\x1b[1mGear") + "```",
    "book.xlsx": as_xlsx([["Read me"]], [["Shop"], [], *ITEMS]),
    "list.json": json.dumps(OBJECTS),
    "wrapped.json": json.dumps({"count": 3, "results": OBJECTS}),
    "rows.json": json.dumps(ITEMS),
    "list.yaml": json.dumps(OBJECTS, ensure_ascii=False),
}


@pytest.mark.parametrize("name", SAVED_OTHERWISE)
def test_saved_another_way_gives_the_same_cards(write, name):
    assert read_cards([write(name, SAVED_OTHERWISE[name])]).cards == sample("items.csv").cards


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.yaml", "Zap: Ouch.\nNap: Zzz.", [("Zap", "", "Ouch."), ("Nap", "", "Zzz.")]),
        ("a.yaml", "- Zap: Ouch.\n- Nap", [("Zap", "", "Ouch."), ("Nap", "", "")]),
        ("a.yaml", "name: Rat\ntext: Bites.", [("Rat", "", "Bites.")]),
        ("a.yaml", "Fire: [{name: Zap}]\nIce: {Nap: {text: Zzz.}}", [("Zap", "Fire", ""), ("Nap", "Ice", "Zzz.")]),
        (
            "a.csv",
            "Zap,It hurts a lot.\nNap,It does not.",
            [("Zap", "", "It hurts a lot."), ("Nap", "", "It does not.")],
        ),
        ("a.csv", "Zauber;Wirkung\nZap;Es tut weh.", [("Zap", "", "Es tut weh.")]),
        ("a.csv", "Name\nZap\nNap", [("Zap", "", ""), ("Nap", "", "")]),
        ("a.tsv", 'name\ttext\nZap\t"Ow" they say', [("Zap", "", '"Ow" they say')]),
        ("a.csv", 'name,text\nZap,"|a|\n|-|\n|1|\nAfter."', [("Zap", "", "|a|\n|-|\n|1|\n\nAfter.")]),
        ("a.csv", "name,qty\nZap,0\nNap,1", [("Nap", "", "")]),
    ],
)
def test_other_shapes(write, name, content, expected):
    assert [(c.name, c.group, c.text) for c in read_cards([write(name, content)]).cards] == expected


def test_map(write):
    path = write("a.csv", "Name,Alias,Cost,Secret\nx1,Zap,3,shh")
    for mapping in {"name": "alias", "ignore": "Name,4"}, {"Alias": "name", "secret": "ignore", "1": "ignore"}:
        (card,) = read_cards([path], mapping=mapping).cards
        assert (card.name, card.cost, card.facts) == ("Zap", "3", ())
    (card,) = read_cards([write("b.csv", "Ow,3,Zap")], mapping={"name": "3", "text": "1", "level": "2"}).cards
    assert (card.name, card.text, card.cost, card.unit) == ("Zap", "Ow", "3", "Level")
    for mapping, hint in ({"nmae": "Alias"}, '"name"'), ({"name": "Alais"}, '"Alias"'), ({"name": "1,2"}, "Only one"):
        with pytest.raises(RuinpressError, match=hint):
            read_cards([path], mapping=mapping)


RAIN, AHEM, WISH = "Tin Rain", "Ahem", "Miser's Wish, Lesser"


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        ({"where": ["classes=wizard"]}, [RAIN, WISH]),
        ({"where": ["CLASS = Bard", "level=1-3"]}, [RAIN]),
        ({"where": ["level=0,10"]}, [AHEM, WISH]),
        ({"where": ["level>=2"]}, [RAIN, WISH]),
        ({"where": ["range<=90"]}, [RAIN]),
        ({"where": ["class!=bard"]}, [WISH]),
        ({"where": ["group=conjuration", "ritual=no"]}, [WISH]),
        ({"where": ["damage=thunder"]}, [RAIN]),
        ({"where": ["casting time=1 reaction"]}, [AHEM]),
        ({"sort": ["level"]}, [AHEM, RAIN, WISH]),
        ({"sort": ["school", "-level"]}, [WISH, RAIN, AHEM]),
        ({"names": ["miser’s wish, lesser, AHEM"]}, [WISH, AHEM]),
        ({"names": ["misers wish", " lesser", "tin-rain"], "where": ["level<5"]}, [RAIN]),
    ],
)
def test_select(choice, expected):
    deck = sample("database.json")
    chosen = deck.select(**choice)
    assert names(chosen) == expected
    assert set(chosen.cards) <= set(deck.cards)  # colours included


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ({"where": ["levle=1"]}, '"level"'),
        ({"where": ["class=wizrd"]}, '"Wizard"'),
        ({"where": ["level=0", "level=2"]}, "every condition"),
        ({"where": ["wizard"]}, "FIELD=VALUE"),
        ({"where": ["level<high"]}, "needs a number"),
        ({"sort": ["shcool"]}, '"school"'),
        ({"names": ["Tin Rian"]}, '"Tin Rain"'),
    ],
)
def test_select_explains_mistakes(choice, message):
    with pytest.raises(RuinpressError, match=message):
        sample("database.json").select(**choice)


def test_names_file(write):
    deck = sample("semicolons-no-header.csv")
    wanted = read_names(write("names.txt", "# Mine\r\n- rust whisper\r\n\r\nBorrowed Lantern\r\n"))
    assert names(deck.select(names=wanted)) == ["Rust Whisper", "Borrowed Lantern (ritual)"]
    with pytest.raises(RuinpressError, match=r"names\.txt, line 2"):
        deck.select(names=read_names(write("names.txt", "Rust Whisper\nNo Such")))


def test_a_games_cards_can_be_chosen_too():
    cards = [Card("Zap 10", cost="2", unit="Level", facts=(("Range", "Near"),)), Card("Zap 9", cost="1", unit="Level")]
    deck = CardList.of(cards, "Spells")
    assert names(deck.select(where=["level=2", "range=near"])) == ["Zap 10"]
    assert names(deck.select(sort=["name"])) == ["Zap 9", "Zap 10"]


def test_dress_fills_only_what_is_empty():
    zap, own, otter = with_default_look(
        [Card("Zap", group="Fire"), Card("Own", icon="bat", color="#ffffff"), Card("X", group="Owls")]
    )
    assert (zap.color, zap.icon, zap.back_icon) == (INKS["red"], "fire", "fire")
    assert (own.color, own.icon, otter.icon) == ("#ffffff", "bat", "owl")
    assert {NEUTRAL, *(icon for icon, _ in GROUP_WORDS.values())} <= icon_names()
    assert {ink for _, ink in GROUP_WORDS.values()} <= set(INKS)


def test_groups_get_distinct_colours_that_read_on_white():
    cards = [Card("X", group=f"Guild {n}") for n in range(60)]
    colors = [card.color for card in with_default_look(cards)]
    assert len(set(colors)) == 60
    assert colors[::-1] == [card.color for card in with_default_look(cards[::-1])]
    for color in colors:
        red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in bytes.fromhex(color[1:]))
        assert 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05) >= 4.5


def test_pictures_come_only_from_the_files_folder(write, tmp_path):
    (tmp_path / "deck").mkdir()
    write("outside.png", "x")
    picture = write("deck/rat.png", "x")
    assert read_cards([write("deck/a.csv", "name,image\nRat,rat.png")]).cards[0].picture == picture
    for name in "../outside.png", str(tmp_path / "outside.png"), "gone.png", "x" * 300 + ".png":
        with pytest.raises(RuinpressError, match=r"a\.csv, line 2"):
            read_cards([write("deck/a.csv", f"name,image\nRat,{name}")])


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "name,text\nZap,ok\n,lost", "line 3: This card has no name"),
        ("a.csv", 'name,text\nZap,"open\nNap,fine\n', "line 2: .* broken quote"),
        ("a.csv", 'name,text\nA,b\nZap,"open\nNap,"fine"\n', "line 3: .* broken quote"),
        ("a.tsv", 'name\ttext\nZap\t"open\nNap\tfine\n', "line 2: .* broken quote"),
        ("a.csv", "name,text\nZap,one, two, three, four\nNap,x", "line 2: .* more cells"),
        ("a.csv", "name,text,Text\nZap,a,b", "line 1: .* repeated"),
        ("a.csv", "name,qty\nZap,lots", "line 2: .* not a number of copies"),
        ("a.csv", "name,qty\nZap,999999", "line 2: Too many copies"),
        ("a.csv", "name,text\n", "no cards"),
        ("a.json", '[{"name": "A"},\n {"text": "b"}]', "line 2: This card has no name"),
        ("a.json", '[{"name": "A",\n"name": "B"}]', "line 2: .* also on line 1"),
        ("a.json", '[\n{"name": "A},\n{"name": "B"}]', "line 2: .*Close the quote"),
        ("a.json", '[{"name": "\\ud800"}]', "line 1: .* half of a character"),
        ("a.json", "[" * 5000, "line 1: Too many levels"),
        ("a.json", "", "empty"),
        ("a.xlsx", "not a zip", "not a workbook"),
        ("a.xls", "old", "Save it as XLSX"),
        ("a.pdf", "%PDF", "this kind of file"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_input_is_located(write, name, content, message):
    with pytest.raises(RuinpressError, match=f"{name}.*{message}"):
        read_cards([write(name, content)])


def test_json_keeps_text_and_lines():
    data = parse_json('{"a": "[{\\"",\n"b": [1.50, true, null,\n{"c": -0}]}', "f")
    assert data == {"a": '[{"', "b": ["1.50", "true", "", {"c": "-0"}]}
    assert [part.place.line for part in (data, data["b"], data["b"][3], data["b"][3]["c"])] == [1, 2, 3, 3]


def test_workbook_cells_read_as_shown(write):
    def formats(sheet):
        sheet["A1"].number_format, sheet["B1"].number_format = "000", "0%"

    path = write("a.xlsx", as_xlsx([[10, 0.25, 3.0, 0.1 + 0.2, True]], change=formats))
    assert read_rows(path) == [["010", "25%", "3", "0.3", "TRUE"]]


def test_a_cell_merged_down_several_rows_belongs_to_each(write):
    rows = [["Name", "School"], ["Gust", "Storm"], ["Hail", None], [None, None], ["Brew", None]]
    path = write("a.xlsx", as_xlsx(rows, change=lambda sheet: sheet.merge_cells("B2:B4")))
    assert [(card.name, card.group) for card in read_cards([path]).cards] == [
        ("Gust", "Storm"),
        ("Hail", "Storm"),
        ("Brew", ""),
    ]


def test_a_formula_with_no_saved_result_is_reported(write):
    with pytest.raises(RuinpressError, match="line 2: The formula in B2 has no saved result"):
        read_rows(write("a.xlsx", as_xlsx([["Name", "Cost"], ["Gust", "=1+2"]])))


def test_oversized_workbooks_are_refused(write):
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(30_000_000))
    with pytest.raises(RuinpressError, match="once unpacked"):
        read_rows(write("bomb.xlsx", bomb.getvalue()))
    with pytest.raises(RuinpressError, match="Too many columns"):
        read_rows(write("wide.xlsx", as_xlsx(ITEMS, change=lambda sheet: sheet.cell(9, 16_000, "far"))))


FUZZ = settings(
    derandomize=True, database=None, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck)
)
WORDS = st.text(max_size=4) | st.sampled_from([
    "name", "text", "contents", "level", "cost", "count", "color", "icon", "image", "school", "cards", "type", "raw",
    "table", "rows", "colLabels", "items", "usage", "ritual", "|---|", "boxes | 3", "dndstats", "1/0", "²", "#f00",
])  # fmt: skip
VALUES = st.recursive(WORDS, lambda v: st.lists(v, max_size=3) | st.dictionaries(WORDS, v, max_size=4), max_leaves=8)


@FUZZ
@given(st.sampled_from(sorted(SAMPLES.rglob("*.*"))), st.integers(0, 999), st.integers(0, 40),
       st.binary(max_size=3) | st.sampled_from([bytes([mark]) for mark in b'",;\n[{:']))  # fmt: skip
def test_damaged_files_raise_only_our_errors(write, path, at, cut, patch):
    data = path.read_bytes()
    at %= len(data)
    with suppress(RuinpressError):
        read_cards([write(path.name, data[:at] + patch + data[at + cut :])])


@FUZZ
@given(VALUES, WORDS, WORDS, st.booleans())
def test_any_structure_raises_only_our_errors(write, value, field, wanted, in_a_card):
    with suppress(RuinpressError):
        deck = read_cards([write("a.json", json.dumps([{"name": "A", field: value}] if in_a_card else value))])
        assert all(card.name and card.icon and card.color for card in deck.cards)
        deck.select(sort=[field]).select(where=[f"{field}={wanted}"])
