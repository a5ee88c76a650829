"""Each word of a recipe does what docs/format.md says, whatever the seed."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from proofs import GAMES, game

import generator
from generator import show

seeds = st.text(min_size=1, max_size=8)
WORKSHOP = """\
format: 1
title: Workshop
scores:
  stats: {names: [Brawn, Wits, Grace], chart: prices, min: 1, max: 4}
  knacks: {names: [Fix, Talk, Run], max: 3}
tables:
  prices: {by: score, 1: {cost: 0}, 2: {cost: 1}, 3: {cost: 2}, 4: {cost: 4, boast: Mighty}}
  trades: [{name: Tinker, forte: Fix, kit: tools}, {name: Herald, forte: Talk, kit: flags}]
  tools: [{name: Saw, bulk: 2}, {name: Awl, bulk: 1}, {name: Anvil, bulk: 3}, {name: Nail, bulk: 1}]
  flags: [Red, Blue]
  everything: [<tools>, <flags>]
  vermin: {roll: 1d4, 1-3: <2d6> rats, 4: A wasp}
recipes:
  room:
    - {draw: tool, from: tools}
    - write: {name: Room <number> of <trade>}
  toughen:
    - add: {grit: 10}
character:
  - write: {name: No. <1d1000000>}
  - {pick: trade, from: trades}
  - {buy: stats, points: 4}
  - {assign: knacks, from: [3, 2, 0], best: trade.forte}
  - set: {grit: 1d6, double: grit * 2}
  - {run: toughen, if: trade is Tinker, else: [{add: {grit: 1}, repeat: 3}]}
  - {pick: own, from: <trade.kit>, with: {wear: 10 + 1d4}}
  - {gain: bag, from: tools, count: 4, where: bulk at most 4 - total of bag.bulk}
  - {pick: favorite, from: bag}
  - {gain: hoard, from: everything, count: all}
  - {pick: pest, from: vermin}
  - {make: rooms, from: room, count: 4}
  - set: {_scratch: 5}
level_up:
  - one_of:
      - {gain: banners, from: flags}
      - do: [{choose: advance, from: knacks, where: score under 3}, {add: {<advance>: 1}}]
derived:
  load: total of bag.bulk
"""


@pytest.fixture(scope="module")
def workshop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workshop")
    (folder / "game.yaml").write_text(WORKSHOP)
    return generator.load_game(folder)


def scores(character, *names):
    return [character[name]["score"] for name in names]


def names(rows):
    return [row["name"] for row in rows]


@given(seeds)
@settings(max_examples=60)
def test_the_words_of_a_recipe(workshop, seed):
    (one,) = generator.roll_characters(workshop, seed=seed)
    tinker = one["trade"]["name"] == "Tinker"
    assert sum(one[name]["cost"] for name in ("Brawn", "Wits", "Grace")) == 4
    assert sorted(scores(one, "Fix", "Talk", "Run")) == [0, 2, 3]
    assert scores(one, "Fix" if tinker else "Talk") == [3]
    assert one["grit"] == one["double"] // 2 + (10 if tinker else 3)
    assert (one["own"]["name"] in ("Red", "Blue")) != tinker and 11 <= one["own"]["wear"] <= 14
    assert one["load"] == sum(tool["bulk"] for tool in one["bag"]) == 4
    assert len(set(names(one["bag"]))) == len(one["bag"]) and one["favorite"] in one["bag"]
    assert names(one["hoard"]) == ["Saw", "Awl", "Anvil", "Nail", "Red", "Blue"]
    assert one["pest"]["name"] in ["A wasp", *(f"{count} rats" for count in range(2, 13))]
    assert names(one["rooms"]) == [f"Room {number} of {show(one['trade'])}" for number in (1, 2, 3, 4)]
    assert len({room["tool"]["name"] for room in one["rooms"]}) == 4
    assert "_scratch" not in one.values


@given(seeds)
@settings(max_examples=20)
def test_one_of_wastes_no_level_until_nothing_is_left(workshop, seed):
    for level, gains in ((4, 3), (7, 6), (9, 6)):
        (one,) = generator.roll_characters(workshop, seed=seed, level=level)
        assert sum(scores(one, "Fix", "Talk", "Run")) - 5 + len(one["banners"]) == gains


def test_rolls_follow_their_odds(workshop):
    rolled = generator.roll_characters(workshop, 900, seed="odds")
    assert 180 < sum(one["pest"]["name"] == "A wasp" for one in rolled) < 270
    ways = Counter(tuple(scores(one, "Brawn", "Wits", "Grace")) for one in rolled)
    assert len(ways) == 9 and all(65 < count < 135 for count in ways.values())  # 4-1-1, 3-3-1 and 3-2-2, in any order


@pytest.mark.parametrize("name", GAMES)
@given(seeds)
@settings(max_examples=3)
def test_character_7_is_the_same_in_10_or_100(name, seed):
    few, many = (generator.roll_characters(game(name), count, seed=seed) for count in (10, 100))
    assert few == many[:10]
    assert len({one.name for one in many}) == 100
    assert few[6].values != generator.roll_characters(game(name), 10, seed=seed + "x")[6].values


@pytest.mark.parametrize("name", GAMES)
@given(seeds)
@settings(max_examples=15)
def test_level_3_extends_level_2(name, seed):
    (second,), (third,) = (generator.roll_characters(game(name), seed=seed, level=level) for level in (2, 3))
    assert (second.level, third.level, third.name) == (2, 3, second.name)
    raised, _ = generator.level_up(second)
    aimed = {"gear", "armor_class"} if name == "grcfcc" else set()  # its starting kit reads target_level
    assert {value for value in third.values if raised[value] != third[value]} <= aimed
    before, after = ([roll for roll in one.rolls if roll.name not in aimed] for one in (second, third))
    assert after[: len(before)] == before


def test_a_rows_field_that_a_value_hides_is_reached_through_item(tmp_path):
    (tmp_path / "game.yaml").write_text("""\
format: 1
title: Hexes
tables:
  hexes:
    - {name: Blight, level: 7, text: <item.level> and <my.level>}
    - {name: Blast, level: 8, text: Plain <level>}
character: [{write: {name: Ann}}, {gain: known, from: hexes, count: all}]
decks: {hexes: {each: hexes}}
""")
    hexes = generator.load_game(tmp_path)
    assert [row["text"] for row in generator.roll_characters(hexes)[0]["known"]] == ["7 and 1", "Plain 1"]
    assert generator.deck(hexes, "hexes").cards[0].text.startswith("7 and ")
    assert [note.place.line for note in hexes.notes if "item.level" in note.hint] == [6]


def test_what_is_remembered_for_one_character_never_serves_another(tmp_path):
    (tmp_path / "game.yaml").write_text("""\
format: 1
title: Packs
scores: {stats: {names: [Brawn, Wits]}}
tables:
  trades: [{name: Smith, forte: Brawn, most: 1}, {name: Clerk, forte: Wits, most: 3}]
  tools: [{name: Awl, bulk: 1}, {name: Saw, bulk: 2}, {name: Axe, bulk: 3}, {name: Anvil, bulk: 5}]
character:
  - write: {name: <1d1000>}
  - set: {stats: 1d3, strong: 1d2 = 1}
  - {pick: trade, from: trades}
  - {gain: pack, from: tools, count: all, where: bulk at most trade.most + (Brawn if strong else 0)}
  - {gain: spare, from: tools, count: all, where: bulk at most trade.forte}
party: {tent: "<strong> <trade.forte + 0 if strong else count of pack>"}
""")
    for each in generator.roll_characters(generator.load_game(tmp_path), 60, seed="s"):
        room, forte = each["trade"]["most"] + each["brawn"]["score"] * each["strong"], each[each["trade"]["forte"]]
        assert [row["bulk"] for row in each["pack"]] == [bulk for bulk in (1, 2, 3, 5) if bulk <= room]
        assert len(each["spare"]) == forte["score"]
        assert each.summary == (f"yes {forte['score']}" if each["strong"] else f"no {len(each['pack'])}")
