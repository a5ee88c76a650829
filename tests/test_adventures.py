"""The shipped games' long adventures, as their GMs and players get them."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from packets import editing, read
from packets import words as text_of
from proofs import GAMES, assert_printable, document, game, texts

import generator
from generator.rolling.adventure_map import plan_of

SEEDS = ("ash", "birch", "cedar")


def words_in(text):
    return re.findall(r"[^\W_]+(?:['’][a-z]+)?", text.casefold())


def runs_of_six(text):
    words = words_in(text)
    return [tuple(words[start : start + 6]) for start in range(len(words) - 5)]


@cache
def event(name):
    """Ten tables have every plot."""
    return generator.packet(game(name), tables=10, seed="long", parts=["signup", "picklist", "adventure", "clues"])


@cache
def sides(name):
    """For each table: the GM's, and all that the players see."""
    found = []
    for table in event(name).tables:
        paper, cards = (
            texts(event(name).printouts[f"tables/{table.number:02}-{stock}.pdf"]) for stock in ("paper", "cardstock")
        )
        gms = [page for page in paper if f"{game(name).labels['for_gm']} ·".casefold() in page[:200].casefold()]
        found.append((gms, [page for page in paper + cards if page and page not in gms]))
    return found


@pytest.mark.parametrize("name", GAMES)
def test_an_adventure_has_1800_words_on_four_sides_and_a_moment_for_each_character(name):
    for table, (gms, players) in zip(event(name).tables, sides(name), strict=True):
        text = " ".join(gms)
        assert len(gms) == 4 and len(players) == 4, table.title
        assert all(f"· {number}/4" in page[:200] for number, page in enumerate(gms, 1))
        assert len(re.findall(r"[^\W\d_][\w’'-]*", text)) >= 1800, table.title
        assert 8 <= len(table.adventure.contents.values["scenes"]) <= 10
        assert all(set(words_in(character.name)) <= set(words_in(text)) for character in table.party)
        assert not re.search(r"[<>]|\*\*|\b(\w{3,}) \1 \1\b| [,.;](?!\d)|\(\)", text), table.title


@pytest.mark.parametrize("name", GAMES)
def test_each_adventure_repeats_little_of_the_five_before_it(name):
    runs = [runs_of_six(" ".join(gms)) for gms, _ in sides(name)]
    for number in range(5, len(runs)):
        earlier = {run for own in runs[number - 5 : number] for run in own}
        assert sum(run in earlier for run in runs[number]) / len(runs[number]) < 0.2


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", SEEDS[:2])
def test_no_scene_or_container_comes_twice_in_eight_tables(name, seed):
    tables = generator.packet(game(name), tables=8, players=1, seed=seed, parts=["safety"]).tables
    scenes = Counter(scene["name"] for table in tables for scene in table.adventure.contents.values["scenes"])
    hauls = Counter(haul["name"].split(",")[0] for table in tables for haul in table.hauls.contents.rows)
    assert (set(scenes.values()), set(hauls.values()), len(hauls)) == ({1}, {1}, 32)


@pytest.mark.parametrize("name", GAMES)
def test_every_place_can_be_reached(name):
    for seed in SEEDS:
        for adventure in generator.roll_adventures(game(name), 10, seed=seed):
            plan, reached, waiting = plan_of(adventure), set(), [1]
            while waiting:
                reached.add(scene := waiting.pop())
                waiting += [way.to for way in plan.exits(scene) if way.to and way.to not in reached]
            assert reached == set(range(1, len(adventure.values["scenes"]) + 1))


def texts_in(value):
    if isinstance(value, dict | list | tuple):
        return [text for each in (value.values() if isinstance(value, dict) else value) for text in texts_in(each)]
    return [value] if isinstance(value, str) else []


CLUE_FIELDS = {
    "cyborgs-and-wizards": ("found_in", "points_to"),
    "d20-rifts": ("found_at", "proves"),
    "grcfcc": ("at", "lesson"),
}


@pytest.mark.parametrize("name", GAMES)
def test_each_conclusion_has_three_clues_in_places_that_exist(name):
    where, conclusion = CLUE_FIELDS[name]
    for seed in SEEDS:
        for adventure in generator.roll_adventures(game(name), 10, seed=seed):
            clues, scenes = adventure.values["clues"], adventure.values["scenes"]
            assert min(Counter(clue[conclusion] for clue in clues).values()) >= 3, adventure.title
            assert {clue[where] for clue in clues} <= set(range(1, len(scenes) + 1)), adventure.title


@pytest.mark.parametrize("name", ["cyborgs-and-wizards", "grcfcc"])  # the third gives no numbers
def test_a_place_that_is_named_with_its_number_is_that_place(name):
    checked = 0
    for seed in SEEDS:
        for adventure in generator.roll_adventures(game(name), 10, seed=seed):
            places = {str(n): set(words_in(scene["name"])) for n, scene in enumerate(adventure.values["scenes"], 1)}
            for words, number in re.findall(
                r"((?:[A-Z][\w'’-]*\** ){1,4})\((\d+)\)", "\n".join(texts_in(adventure.values))
            ):
                named = [n for n, place in places.items() if set(words_in(words)) - {"the"} == place - {"the"}]
                assert number in (named or places), (adventure.title, words, number)
                checked += bool(named)
    assert checked > 30


SECRETS = {
    "cyborgs-and-wizards": lambda values: [values[name] for name in ("truth", "answer", "twist", "ending")],
    "d20-rifts": lambda values: [values[name] for name in ("summary", "answer", "twist", "finale")],
    "grcfcc": lambda values: [values["twist"], *(values["plot"][name] for name in ("summary", "answer", "ending"))],
}


@pytest.mark.parametrize("name", GAMES)
def test_no_secret_is_on_a_players_page(name):
    """A clue may share a phrase with what it hints at, but not a quarter of a secret."""
    for table, (gms, players) in zip(event(name).tables, sides(name), strict=True):
        for_gm, shown = set(runs_of_six(" ".join(gms))), set(runs_of_six(" ".join(players)))
        secrets = [set(runs_of_six(text)) for text in texts_in(SECRETS[name](table.adventure.contents.values))]
        for runs in (each for each in secrets if len(each) > 8):
            assert len(runs & for_gm) > len(runs) / 2, table.title
            assert len(runs & shown) < len(runs) / 4, (table.title, runs & shown)


@pytest.mark.parametrize("name", GAMES)
def test_the_largest_table_still_fits_four_sides(name):
    loaded = game(name)
    printout = generator.packet(
        loaded, tables=10, players=7, level=loaded.levels[-1], seed="big", paper="letter", parts=["adventure"]
    ).printouts["paper.pdf"]
    assert printout.page_count == 40


def test_the_command_prints_the_players_pages_on_sheets_of_their_own(run):
    run("adventure", "--seed", "s", "-o", "long.pdf")
    pages = texts("long.pdf")
    assert [bool(page) for page in pages] == [True] * 4 + [True, False] * 2
    assert "HANDOUT" in pages[4] and "Clue cards" in pages[6]
    assert_printable("long.pdf")
    run("adventure", "--seed", "s", "--parts", "clues", "-o", "clues.pdf")
    assert texts("clues.pdf") == [pages[4], pages[6]]
    run("adventure", "--seed", "s", "-o", "saved.yaml")
    run("adventure", "saved.yaml", "-o", "again.pdf")
    assert texts("again.pdf") == pages
    run("adventure", "--seed", "s", "--short", "-o", "short.pdf")
    assert len(texts("short.pdf")) == 2


def test_a_table_keeps_its_length_until_it_names_the_other(run):
    def lengths():
        return [read(f"p/adventures/0{number}.yaml")["length"] for number in (1, 2)]

    Path("e.yaml").write_text("format: 1\nparts: adventure\ntables: [{players: 1}, {players: 1, adventure: Long}]\n")
    run("packet", "e.yaml", "--short-adventures", "-o", "p")
    run("packet", "p/event.yaml", "--reroll", "1.adventure", "--reroll", "2.adventure")
    assert lengths() == ["short", "long"]
    with editing("p/event.yaml") as data:
        data["tables"][0]["adventure"] = "long"
    assert "Table 1: The adventure is new" in run("packet", "p/event.yaml").out
    assert lengths() == ["long", "long"] and len(texts("p/reprints/changed-paper.pdf")) == 4
    assert "adventure: short" in run("packet", "p/event.yaml", "--short-adventures", code=2).err


@pytest.mark.parametrize(
    ("change", "is_long"),
    [
        ("formulas: {ranged_attack: 2d5}", True),
        ("tables: {guard_activities: {add: [knitting]}, routes: {remove: [Trap first]}}", False),
        ("tables: {routes: {remove: [Trap first]}}\nlong_adventure: {}", True),
        ("adventure: {opening: [Our own words.]}", False),
    ],
)
def test_house_rules_for_the_short_adventure_are_seen(tmp_path, change, is_long):
    (tmp_path / "game.yaml").write_text(f"format: 1\nextends: {GAMES[0]}\n{change}\n")
    assert generator.roll_adventures(generator.load_game(tmp_path))[0].is_long == is_long


def test_the_maps_alone_take_fewer_tiles_on_large_paper(run):
    for paper in ("a4", "a3"):
        run("adventure", "--seed", "s", "--parts", "map,finale", "--paper", paper, "-o", f"{paper}.pdf")
    assert len(texts("a3.pdf")) < len(texts("a4.pdf")) and "Tokens" in text_of("a3.pdf")
    assert {tuple(map(round, page.get_size())) for page in document("a3.pdf")} == {(842, 1191)}
    assert "maps alone" in run("adventure", "--paper", "a3", code=2).err


@pytest.mark.parametrize("name", GAMES)
def test_an_adventures_fights_are_rolled_again_for_another_level_in_the_same_story(run, name):
    run("packet", "-g", name, "--tables", 3, "--players", 2, "--seed", "s", "--parts", "signup", "-o", "p")
    before = read("p/adventures/03.yaml")
    with editing("p/event.yaml") as data:
        data["tables"] = [data["tables"][2] | {"level": 6}]
    out = run("packet", "p/event.yaml", "--reroll", "3.fights")
    after = read("p/adventures/03.yaml")
    assert (after["level"], after["adventure"]["title"]) == (6, before["adventure"]["title"])
    assert after["adventure"] != before["adventure"] and "3.fights" not in out.out + out.err


@pytest.mark.parametrize("name", GAMES)
def test_house_rules_with_an_adventure_of_their_own_load_without_a_note(tmp_path, name):
    (tmp_path / "game.yaml").write_text(f"format: 1\nextends: {name}\nadventure: {{opening: [Our own words.]}}\n")
    own = generator.load_game(tmp_path)
    assert not own.notes and "Our own words." in texts(generator.adventure(own, seed="s"))[0]
