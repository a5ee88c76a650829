"""GRCFCC, held to its source. Every figure here is typed from the rules, not read from data/."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from statistics import mean

import pytest
from proofs import assert_printable, document, game, texts

import generator
from generator.rolling.adventure import roll_hauls, setting
from generator.rolling.party import recruit

NAME = "grcfcc"
SCORES = ("STR", "DEX", "CON", "PSY", "INT", "CHA", "LK")
WARRIOR, WIZARD, MUTANT = "Wasteland Warrior", "Gamma Wizard", "Mutant"
BONUSES = {WARRIOR: ("STR", "CON", "CHA"), WIZARD: ("INT", "CHA"), MUTANT: ()}
WAYS = dict(zip(range(3, 19), (1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21), strict=True))
# The top of each band, as (score, percentile); the modifiers run up from −3.
BANDS = [(3, 0), (5, 0), (8, 0), (12, 0), (15, 0), (17, 0), (18, 50), (18, 75), (18, 90), (18, 95), (18, 99), (18, 100)]
DICE = (2, 3, 4, 6, 8, 10, 12, 14, 16, 20, 24, 30)


@cache
def crowd(level):
    return generator.roll_characters(game(NAME), 1500 if level < 2 else 200, seed="crowd", level=level)


def of_type(name, level=1):
    return [each for each in crowd(level) if each["type"]["name"] == name]


def score(character, name):
    return character[name]["score"]


def rank(character, name):
    return score(character, name), character[name].get("percentile") or 0


def signed(number):
    return f"{number:+}".replace("-", "−")


def counted(table):
    return len(generator.odds(table, game(NAME)))


@cache
def rules():
    return " ".join(texts(generator.rules(game(NAME), paper="letter")))


def test_exact_figures_follow_from_the_dice_that_are_rolled():
    (dice,) = {roll.formula for each in crowd(0)[:20] for roll in each.rolls if roll.name in SCORES} - {"d100"}
    assert generator.odds(dice) == {total: Fraction(ways, 1296) for total, ways in WAYS.items()}
    raised = generator.odds(f"lower of 18 and (({dice}) + 3)")
    assert raised[18] == Fraction(300, 1296)
    assert round(float(sum(3.5 * con * p for con, p in generator.odds(dice).items())), 3) == 42.856
    assert round(float(sum(4.5 * con * p for con, p in raised.items())), 3) == 67.681
    assert generator.odds("types", game(NAME)) == dict.fromkeys(BONUSES, Fraction(1, 3))


def test_rolled_scores_match_4d6_without_the_lowest():
    seen = Counter(score(each, name) for each in crowd(0) for name in SCORES)
    expected = {total: ways * seen.total() / 1296 for total, ways in WAYS.items()}
    assert sum((seen[total] - n) ** 2 / n for total, n in expected.items()) < 37.7  # χ² at 15 degrees, p = 0.001


def test_spells_known_out_of_1296():
    known = Counter()
    for rolled, ways in WAYS.items():
        (wizard,) = generator.roll_characters(game(NAME), seed="s", pins={"type": WIZARD, "INT": min(rolled + 3, 18)})
        known[len(wizard["spells"])] += ways
    assert known == {1: 349, 2: 148, 3: 167, 4: 172, 5: 160, 6: 300}


@pytest.mark.parametrize(("name", "average"), [(WARRIOR, 67.681), (WIZARD, 42.856), (MUTANT, 42.856)])
def test_hit_points_are_a_d6_for_each_point_of_con(name, average):
    assert mean(each["hit_points"] for each in of_type(name)) == pytest.approx(average, abs=1.8)
    dice = [(each["hit_points"] / score(each, "CON") - (name == WARRIOR)) for each in of_type(name)]
    assert 1 <= min(dice) <= max(dice) <= 6
    assert mean(dice) == pytest.approx(3.5, abs=0.07)


def test_a_type_adds_3_and_stops_at_18():
    for nobody, hero in zip(crowd(0), crowd(1), strict=True):
        for name in SCORES:
            assert score(hero, name) == min(score(nobody, name) + 3 * (name in BONUSES[hero["type"]["name"]]), 18)
            assert rank(hero, name) >= rank(nobody, name)


@pytest.mark.parametrize("level", [0, 1, 5, 20])
def test_what_follows_from_the_scores(level):
    for each in crowd(level):
        for name in SCORES:
            value, percentile = rank(each, name)
            assert 3 <= value <= 18
            assert (value == 18) == (1 <= percentile <= 100)
            band = next(n for n, top in enumerate(BANDS) if (value, percentile) <= top)
            assert (each[name]["modifier"], each[name]["die"]) == (band - 3, f"d{DICE[band]}")
        assert each["mental_defense"] == score(each, "PSY") + each["PSY"]["modifier"]
        assert each["followers"] == 4 + each["CHA"]["modifier"]
        worn = [row.get("ac") or 0 for row in each["gear"] + each["mutations"]]
        assert each["armor_class"] == max(10, score(each, "DEX"), *worn) <= 20


@pytest.mark.parametrize("level", [1, 5, 20])
def test_each_type_has_its_own_powers_without_repeats(level):
    for each in crowd(level):
        kind, powers = each["type"]["name"], each["spells"] + each["mutations"]
        assert len({power["name"] for power in powers}) == len(powers)
        assert len(each["spells"]) == (max(1, score(each, "INT") - 12) if kind == WIZARD else 0)
        assert bool(each["mutations"]) == (kind == MUTANT)
    for kind in ("Physical", "Mental"):
        assert {sum(row["kind"] == kind for row in each["mutations"]) for each in of_type(MUTANT, level)} == {
            1,
            2,
            3,
            4,
        }


def test_a_level_raises_one_score():
    gains = {WARRIOR: set(), WIZARD: set(), MUTANT: set()}
    for before in crowd(1)[:700]:
        after, _ = generator.level_up(before)
        changed = [name for name in SCORES if rank(after, name) != rank(before, name)]
        assert len(changed) == 1 or (not changed and any(score(before, name) == 18 for name in SCORES))
        for name in changed:
            assert rank(after, name) > rank(before, name)
            assert score(after, name) == min(score(before, name) + 1, 18)
        if score(after, "CON") > score(before, "CON"):
            gains[after["type"]["name"]].add(after["hit_points"] - before["hit_points"])
        else:
            assert after["hit_points"] == before["hit_points"]
    assert gains[WARRIOR] == set(range(2, 8))
    assert gains[WIZARD] | gains[MUTANT] == set(range(1, 7))
    assert list(generator.odds("advancement", game(NAME)).items()) == [
        (n, Fraction(1, 8)) for n in (*SCORES, "Any one")
    ]


def test_the_funnel():
    oddments = set()
    for each in crowd(0):
        knife, bow, arrows, *rest = (item["name"] for item in each["gear"])
        assert ({knife, bow}, arrows, each["hit_points"]) == ({"Knife", "Bow"}, "A few arrows", score(each, "CON"))
        oddments.add(len(rest))
    assert oddments == {1, 2}
    survivor, _ = generator.level_up(nobody := crowd(0)[0], {"type": WARRIOR})
    assert (survivor["type"]["name"], survivor["gear"]) == (WARRIOR, nobody["gear"])
    assert survivor["hit_points"] >= 2 * score(survivor, "CON")


def test_mutant_dice_are_flat_and_stay_within_3_to_18():
    mutants = generator.roll_characters(game(NAME), 150, seed="flat", pins={"type": MUTANT, "mutant_dice": "yes"})
    scores = [score(each, name) for each in mutants for name in SCORES]
    assert set(scores) == set(range(3, 19))
    assert mean(scores) == pytest.approx(10.5, abs=0.45)


def test_a_thousand_names_need_no_numbering():
    assert len({each.name for each in crowd(1)}) == len(crowd(1)) > 1000
    assert not [each.name for each in crowd(1) if re.search(r" \d+$", each.name)]


def test_the_additions_are_all_there():
    sizes = {
        **{"physical_mutations": 24, "mental_mutations": 24, "wizard_spells": 16, "corruptions": 12, "stunts": 6},
        **{"animal_stocks": 12, "weapons": 15, "armors": 6, "mundane_items": 30, "artifacts": 20, "monsters": 12},
        **{"poisons": 4, "radiation": 4},
    }
    assert {table: counted(table) for table in sizes} == sizes
    for numeral in ("i", "ii", "iii"):
        assert min(generator.odds(f"crit_table_{numeral}", game(NAME)).values()) == Fraction(1, 30)


@pytest.mark.parametrize("level", [1, 20])
def test_sheets_take_a_page_each_and_show_their_numbers(level):
    eight = next(each for each in crowd(level) if len(each["mutations"]) == 8)
    characters = [eight, *crowd(level)[:24]]
    pdf = generator.sheets(game(NAME), characters, paper="letter").pdf()
    for each, text in zip(characters, texts(pdf), strict=True):
        kind, die = each["type"]["name"], int(each["DEX"]["die"][1:])
        hits = sum(roll + bonus >= 14 for roll in range(1, 21) for bonus in range(1, die + 1))
        crit = {WARRIOR: ("19–20", "10%", "III"), WIZARD: ("20", "5%", "I"), MUTANT: ("20", "5%", "II")}[kind]
        expected = [
            f"{each['armor_class']} AC {each['mental_defense']} MIND {each['followers']} FOLLOWERS",
            f"{crit[0]} CRIT ON",
            f" {each['hit_points']} down",
            f"({crit[1]}), roll {each['LK']['die']} on table {crit[2]}.",
            f"to hit save {signed(each['DEX']['modifier'])}: {5 * (6 + each['DEX']['modifier'])}%",
            *(row["name"].replace("'", "’") for row in each["spells"] + each["mutations"] + each["gear"]),
        ]
        for name in SCORES:
            value, percentile = rank(each, name)
            shown = f"18/{percentile:02}" if percentile else value
            own = each[name]["die"]
            use = {"INT": f"artifacts d20+{value}", "CHA": f"reactions {signed(each[name]['modifier'])}"}.get(name, own)
            expected.append(f"{name} {shown} {own} {use} ")
        if kind == WIZARD:
            expected.append(f"Roll d20{signed(level + each['INT']['modifier'])}. 12+ works")
        assert [words for words in expected if words not in text] == [], text
        assert abs(int(re.search(r"AC 20 \S+ \d+% \d+% (\d+)%", text)[1]) - 5 * hits / die) <= 0.5
    assert_printable(generator.sheets(game(NAME), [eight], paper="letter").pdf())


@pytest.mark.parametrize("level", [0, 20])
def test_compact_sheets_fit_their_quarters(level):
    assert len(document(generator.sheets(game(NAME), crowd(level)[:24], per_page=4, paper="letter"))) == 6


@pytest.mark.parametrize(
    "words",
    [
        "3 −3 d2 4–5 −2 d3 6–8 −1 d4 9–12 +0 d6 13–15 +1 d8 16–17 +2 d10 18/01–50 +3 d12 18/51–75 +4 d14",
        "18/76–90 +5 d16 18/91–95 +6 d20 18/96–99 +7 d24 18/100 +8 d30",
        "+3 to STR, CON and CHA. Add the CON score to hit points. Crits on 19–20, table III.",
        "+3 to INT and CHA. Roll d16 for INT − 12 different spells",
        "1d4 physical and 1d4 mental mutations",
        "1d3 + 1d16 for each score",
        "lead 4 followers",
        "1 STR, 2 DEX, 3 CON, 4 PSY, 5 INT, 6 CHA, 7 LK, 8 whichever",
        "AC starts at 10 and never passes 20",
        "shows 4 or more",
        "d20 + a modifier, needing 15",
        "d20 + level + INT modifier",
        "2–9 It fails, and the spell is lost",
        "10–11 It fails, but you keep the spell. 12 or more It works.",
        "An 18 drops to 17",
        "Trooper Power Armor 18 50 Siege Power Armor 20 150",
        *(f"d{sides} Roll d" for sides in (14, 16, 24, 30)),
        *(f"{rule}.‡" for rule in ("Initiative", "Movement", "Healing", "Death")),
    ],
)
def test_the_rules_print(words):
    assert words in rules()


def test_monster_cards_agree_with_the_reference():
    cards = " ".join(texts(generator.cards(game(NAME), "monsters"))[::2])
    reference = " ".join(texts(generator.reference(game(NAME))))
    found = re.findall(r"(\d+) ?HP \D*AC (\d+) Mind (\d+) Move (.*? m) .*?: (d20\+\d) for (\d+d\d+)", cards)
    assert len(found) == 12
    assert all(
        f"{hp} {ac} {mind} {move} {attack}, {damage}" in reference for hp, ac, mind, move, attack, damage in found
    )


def test_hauls_print_true_odds():
    hauls = " ".join(
        page for page in texts(generator.loot(game(NAME), 6, seed="haul", level=5)) if "Rolled hauls" in page
    )
    rows = [list(map(int, row)) for row in re.findall(r"tabs\. (\d+) (\d+)% (\d+)% (\d+)%", hauls)]
    assert len(rows) == 6
    for complexity, *odds in rows:
        assert odds == [5 * sum(roll + INT >= complexity for roll in range(1, 21)) for INT in (9, 13, 17)]


def test_only_funnel_characters_have_occupations_and_survivors_keep_them():
    assert len({each["occupation"]["name"] for each in crowd(0)}) == 36
    assert not [each for each in crowd(1) if each.values.get("occupation")]
    nobody = crowd(0)[0]
    assert generator.level_up(nobody)[0]["occupation"] == nobody["occupation"]
    (text,) = texts(generator.sheets(game(NAME), [nobody], per_page=4))
    assert f"Level 0 {nobody['occupation']['name']}." in text


def test_no_seat_gets_a_wizard_with_one_spell():
    party = []
    for seat in range(30):
        party.append(recruit(game(NAME), "seats", str(seat), {"level": ["1"]}, party[-(seat % 6 or 1) :], set(), set()))
    assert min(len(each["spells"]) for each in party if each["type"]["name"] == WIZARD) >= 2


def test_every_power_and_item_has_its_advice():
    def names(*tables):
        return {name for table in tables for name in generator.odds(table, game(NAME))}

    assert names("spotlights") - {"Wits"} == names("wizard_spells", "physical_mutations", "mental_mutations")
    assert names("item_tricks") == names("mundane_items")


def test_each_plot_has_its_fights_its_clues_and_numbers_for_turncoats():
    plots = {}
    for adventure in generator.roll_adventures(game(NAME), 30, seed="plots"):
        values = adventure.values
        plots[values["plot"]["shape"]] = values["map_look"]
        core = values["scenes"][:6]
        assert sorted(scene["fight"] for scene in core if scene.get("fight")) == ["brute", "grunt"]
        for lesson in (1, 2, 3):
            assert len({clue["at"] for clue in values["clues"] if clue["lesson"] == lesson} & {1, 2, 3, 4, 5, 6}) == 3
        if turncoat := values["twist"].get("turncoat"):
            assert values["people"][turncoat - 1]["ac"]
        assert all(foe["hp"] % 5 == 0 for foe in values["foes"])
    assert (len(plots), set(plots.values())) == (10, {"ruin", "town", "country"})


def test_short_adventures_count_hit_points_plainly_and_name_no_scenes():
    adventures = generator.roll_adventures(game(NAME), 10, seed="short", short=True)
    assert len({each.values["scenes"][-1]["full_hp"] for each in adventures}) > 3
    for each in adventures:
        assert not re.search(r"(second|next|other|one) scene|scene \d", str(each.values))
    text = " ".join(texts(generator.adventure(game(NAME), seed="short", short=True)))
    assert "boxes" not in text
    assert "For each player more or fewer" in text


def test_hauls_do_not_share_a_container():
    names, around = Counter(), setting(game(NAME), 1)
    tables = [roll_hauls(game(NAME), 4, "hauls", str(table), around, names=names) for table in range(9)]
    assert len({haul["name"] for table in tables for haul in table.rows}) == 36
