"""`--set` fixes a value, and changes only what depends on it."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from proofs import game

import generator
from generator import show

CYBORGS, CRAWL, RIFTS = "cyborgs-and-wizards", "grcfcc", "d20-rifts"
seeds = st.text(min_size=1, max_size=8)
few = settings(max_examples=25)


def roll(name, seed, level=None, /, **pins):
    return generator.roll_characters(game(name), seed=seed, level=level, pins=pins)[0]


def choices(name, value):
    return next(setting.choices for setting in generator.pinnable(game(name)) if setting.name == value)


def changed(one, other):
    return {name for name in {*one.values, *other.values} if one.values.get(name) != other.values.get(name)}


def names(rows):
    return [show(row) for row in rows]


@pytest.fixture
def saved(run):
    """The values of five characters, rolled from the command line."""

    def values(name, *pins):
        run("characters", "-g", name, "-n", 5, "--seed", "pins", "-o", "out.json", *(f"--set={pin}" for pin in pins))
        return [{n.lower(): v for n, v in each["values"].items()} for each in json.loads(Path("out.json").read_bytes())]

    return values


@given(seeds, st.integers(1, 30), st.integers(1, 8))
@few
def test_a_pin_is_final_at_any_level(seed, number, level):
    assert roll(CYBORGS, seed, level, might=number)["might"] == number
    assert roll(CRAWL, seed, level, CON=3 + number // 2)["CON"]["score"] == 3 + number // 2


@given(seeds, st.integers(1, 30))
@few
def test_a_pin_changes_only_what_depends_on_it(seed, might):
    free, pinned = roll(CYBORGS, seed), roll(CYBORGS, seed, might=might)
    assert {name for name in changed(free, pinned) if "might" not in name} <= {"endurance"}
    assert pinned["endurance"] - free["endurance"] == might - free["might"]


@pytest.mark.parametrize("name", [CYBORGS, CRAWL, RIFTS])
@given(seeds)
@few
def test_a_name_changes_nothing_else(name, seed):
    assert changed(roll(name, seed, 3), roll(name, seed, 3, **{"NAME": "Old Tin"})) == {"name"}


@pytest.mark.parametrize(("name", "value"), [(CYBORGS, "class"), (CRAWL, "type"), (RIFTS, "background")])
@given(seeds)
@few
def test_pinning_what_was_rolled_anyway_changes_nothing(name, value, seed):
    free = roll(name, seed, 2)
    assert changed(free, roll(name, seed, 2, **{value: show(free[value])})) == set()


@given(seeds, st.data())
@few
def test_a_pinned_list_includes_its_items(seed, data):
    spells = data.draw(st.lists(st.sampled_from(choices(CYBORGS, "spells")), min_size=1, max_size=5, unique=True))
    known = names(roll(CYBORGS, seed, spells=spells)["spells"])
    assert set(spells) <= set(known) and len(set(known)) == len(known) == 5


@given(seeds, st.data())
@few
def test_eight_pinned_mutations(seed, data):
    mutations = data.draw(st.lists(st.sampled_from(choices(CRAWL, "mutations")), min_size=8, max_size=8, unique=True))
    mutant = roll(CRAWL, seed, 1, mutations=mutations)
    assert show(mutant["type"]) == "Mutant" and set(mutations) <= set(names(mutant["mutations"]))


@given(seeds, st.integers(8, 18))
@few
def test_point_buy_spends_the_rest(seed, strength):
    one = roll(RIFTS, seed, STR=strength)
    assert one["STR"]["score"] == strength
    assert sum(one[name]["cost"] for name in ("STR", "DEX", "CON", "INT", "WIS", "CHA")) == 36


@given(seeds, st.sampled_from(["Prowl", "Pounce", "Purr", "Ponder"]), st.integers(2, 4))
@few
def test_a_pinned_score_trades_places_in_a_fixed_array(seed, approach, number):
    cat = roll(Path(__file__).parents[1] / "docs/examples/nine-lives", seed, **{approach: number})
    assert cat[approach]["score"] == number
    assert sorted(cat[name]["score"] for name in ("Prowl", "Pounce", "Purr", "Ponder")) == [2, 2, 3, 4]


def unordered(pins):
    return {name: sorted(items) for name, items in pins.items()}


@pytest.mark.parametrize("name", [CYBORGS, CRAWL, RIFTS])
@given(seeds, seeds, st.sampled_from([0, 1, 2, 4, 9]), st.data())
@settings(max_examples=20)
def test_locking_any_or_all_of_a_characters_own_values_gives_those_values(name, seed, other, level, data):
    first = roll(name, seed, max(level, game(name).levels[0]))
    own = generator.own_pins(first)
    some = data.draw(st.sets(st.sampled_from(list(own)))) | set(game(name).options)
    for pins in (own, {each: own[each] for each in own if each in some}):
        same = roll(name, seed, **pins)
        assert (same.values, same.notes) == (first.values, ())
        assert unordered(pins).items() <= unordered(generator.own_pins(roll(name, other, **pins))).items()
    for each, possible in generator.possible_choices(game(name), own).items():
        assert set(own.get(each, ())) <= {*possible, generator.NO_MORE}


def test_pinned_items_take_the_places_that_the_rules_give():
    for number in range(10):
        contacts = names(roll(RIFTS, number)["contacts"])
        assert sorted(names(roll(RIFTS, "other", contacts=contacts)["contacts"])) == sorted(contacts)


def test_a_level_can_raise_a_bought_score_and_no_more():
    assert show(roll(RIFTS, "any", 4, STR=19)["advance"]) == "STR"
    for level, strength in ((3, 19), (4, 20)):
        with pytest.raises(generator.RuinpressError, match=f"STR {strength} cannot be bought"):
            roll(RIFTS, "any", level, STR=strength)


@pytest.mark.parametrize(
    ("name", "level", "pins", "said"),
    [
        (CYBORGS, 1, {"might": 99}, "The rules cannot give Might 99. At level 1 they give 2 to 12."),
        (CYBORGS, 1, {"might": -5}, "Might -5"),
        (CYBORGS, 1, {"might": 13}, "2 to 12"),
        (CYBORGS, 2, {"might": 13}, ""),
        (CYBORGS, 1, {"might": 8, "class": "Wizard"}, "2 to 7"),
        (CRAWL, 1, {"hit_points": 500}, "Hit points 500"),
        (RIFTS, 1, {"defense": 99}, "other values make it"),
    ],
)
def test_a_number_that_the_rules_cannot_give_gets_a_note(name, level, pins, said):
    notes = roll(name, "any", level, **pins).notes
    assert [said in note.message for note in notes] == [True] * bool(said)


def test_the_command_line_gives_that_note_once_and_prints(run):
    assert run("characters", "-n", 2, "--set", "might=99", "-o", "out.pdf").out.count("cannot give Might 99") == 1
    assert Path("out.pdf").exists()


def test_only_possible_choices_are_offered():
    def possible(name, **pins):
        return generator.possible_choices(game(name), pins)

    wizard = possible(CYBORGS, **{"class": "Wizard"})
    assert not wizard["weapon"] and len(wizard["class"]) == 2
    assert 0 < len(wizard["quirk"]) < len(choices(CYBORGS, "quirk"))
    assert possible(CYBORGS, weapon="Rail Gun")["class"] == ("Cyborg",)
    assert not possible(CRAWL, level=1)["occupation"] and not possible(CRAWL, level=0)["type"]


def test_a_levels_choices_are_listed_in_order():
    first, second = generator.level_choices(roll(CYBORGS, "any", **{"class": "Wizard"}), {"advance": "Tech"})
    assert (first.options, second.taken) == (("Endurance", "Astral"), "Tech")


def test_a_school_makes_a_specialist_wizard(saved):
    school = {entry.name for entry in game(CYBORGS).tables["necromancy"].entries}
    for values in saved(CYBORGS, "school=Necromancy"):
        assert show(values["class"]) == "Wizard" and set(names(values["spells"])) == school


def test_a_weapon_makes_a_cyborg(saved):
    for values in saved(CYBORGS, "weapon=rail gun"):
        assert (show(values["class"]), show(values["weapon"])) == ("Cyborg", "Rail Gun")


def test_a_percentile_score(saved):
    for values in saved(CRAWL, "STR=18/76"):
        assert [values["str"][part] for part in ("score", "percentile", "modifier")] == [18, 76, 5]


def test_a_language(saved):
    assert all("Spanish" in names(values["fluent_in"]) for values in saved(RIFTS, "fluent_in=Spanish"))


@pytest.mark.parametrize(
    ("name", "pins", "said"),
    [
        (CYBORGS, ["class=Wizard", "weapon=Rail Gun"], "No character in Cyborgs and Wizards can have"),
        (CYBORGS, ["school=Necromancy", "weapon=Rail Gun"], "No character in Cyborgs and Wizards can have"),
        (CYBORGS, ["class=Wizard", "class=Cyborg"], 'cannot be both "Wizard" and "Cyborg"'),
        (CYBORGS, ["mihgt=9"], 'Did you mean "might"?'),
        (CYBORGS, ["weapon=rale gun"], 'Did you mean "Rail Gun"?'),
        (CYBORGS, ["might=lots"], "Use a whole number."),
        (CYBORGS, ["level=99"], "from 1 to 20"),
        (CRAWL, ["STR=19"], "The nearest that the game allows is 18"),
        (CRAWL, ["STR=12/50"], "Only 18 has"),
        (CRAWL, ["STR=18/101"], "from 1 to 100"),
        (RIFTS, ["STR=18", "DEX=18", "CON=18"], "there are 36 to spend"),
    ],
)
def test_an_impossible_pin_is_refused(run, name, pins, said):
    assert said in run("characters", "-g", name, "-o", "out.yaml", *(f"--set={pin}" for pin in pins), code=2).err
    assert not Path("out.yaml").exists()
