"""A game's credit is on every page, and a game without levels names none."""

import pytest
from proofs import assert_printable, document, find, texts, words
from small_game import line_of, sheet, small_game

import generator

NOTICE = "This work is licensed to all. " + " ".join(f"clause{number}" for number in range(42))
GAME = """\
sheet: {rows: [[{list: Pack, body: ["[lines 60]"]}]]}
decks: {gear: {each: gear}}
rules: {Play: [Roll.]}
reference: {Weather: [Rain.]}
loot: {tables: {Finds: [Coins.]}, recipe: [{write: {name: Chest}}], haul: [Dust.]}
adventure: {recipe: [{write: {title: The Mound, pitch: Dig.}}], page: {Inside: [Bones.]}}
"""


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    game = small_game(tmp_path_factory.mktemp("credited"), f"credit: {NOTICE}\n{GAME}")
    packet = generator.packet(game, players=1, seed="s").printouts
    return {
        "paper": packet["paper.pdf"].pdf(),
        "cardstock": packet["cardstock.pdf"].pdf(),
        "compact": sheet(game, per_page=4),
        "cards": generator.cards(game, "gear").pdf(),
    }


def test_a_long_credit_is_whole_and_legible_on_every_page(printed):
    for name, pdf in printed.items():
        assert all(words(page) >= words(NOTICE) for page in texts(pdf) if page), name
        assert_printable(pdf)


def test_a_compact_sheets_credit_is_on_its_own_quarter(printed):
    front, back, *_ = document(printed["compact"])
    for page, on_the_left in ((front, True), (back, False)):
        first = find(page, "clause41")[0][0]
        assert (first.left < 306, first.top < 396) == (on_the_left, True)


def test_a_game_without_levels_names_none(printed, run, tmp_path):
    paper = " ".join(texts(printed["paper"])).casefold()
    assert all(title in paper for title in ("sign-up sheet", "the mound", "rolled hauls"))
    assert "level" not in paper
    small_game("g", GAME)
    assert "level" not in run("games", "-g", "g").out
    run("characters", "-g", "g", "-o", "c.yaml")
    assert "Barrow has no levels" in run("level-up", "c.yaml", code=2).err


def test_a_game_with_a_range_of_levels_names_the_first(tmp_path):
    game = small_game(tmp_path, f"credit: {NOTICE}\nask: {{level: {{default: 1, range: 1-3}}}}\n{GAME}")
    assert "LEVEL 1" in texts(generator.adventure(game, seed="s"))[0]


def test_a_whole_licence_is_in_the_rules_and_each_page_says_so(tmp_path):
    credit = f"credit: {NOTICE * 3} Finis.\n"
    first, second = texts(generator.rules(small_game(tmp_path, credit + GAME)))
    assert "Finis." in first
    assert "This work is licensed to all. The full notice is in the rules." in second
    game = small_game(tmp_path, credit + "reference: {Weather: [Rain.]}")
    with pytest.raises(generator.RuinpressError, match=f"line {line_of(tmp_path, 'credit')}: The credit is too long"):
        generator.reference(game)


def test_the_reference_ends_with_the_rulings(tmp_path):
    game = small_game(tmp_path, "rulings: [Ties hit., 3 is a crowd.]\nadditions: The weather is ours.")
    [page] = texts(generator.reference(game))
    assert "RULINGS † • TIES HIT. • 3 IS A CROWD. ADDITIONS ‡ • THE WEATHER IS OURS." in page.upper()
