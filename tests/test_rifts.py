"""d20 Rifts, held to its source. Every figure here is typed from the rules, not read from data/."""

import re
from collections import Counter
from functools import cache
from itertools import product

import pytest
import yaml
from proofs import assert_printable, document, game, texts

import generator

NAME = "d20-rifts"
SCORES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
COSTS = dict(zip(range(8, 19), (0, 1, 2, 3, 4, 6, 8, 11, 14, 18, 22), strict=True))
REGARD = {"Stranger": -6, "Poor": -2, "Mediocre": 0, "Good": 2, "True Friend": 6}
CHECKS = {"Favor": "CHA", "Intuition": "WIS", "Education": "INT"}
COMMON = ("Coalition English", "Spanish", "Quebecois", "Faery", "Draconic", "Gobbledy")
RARE = ("Atlantean/Splugorth", "German", "Native American", "Enochian", "Avestan", "Takelma")


@cache
def crowd(level):
    return generator.roll_characters(game(NAME), {1: 1000, 5: 100, 20: 60}[level], seed="crowd", level=level)


def scores(character):
    return tuple(character[name]["score"] for name in SCORES)


def spent(character):
    return sum(COSTS[score] for score in scores(character))


def names(rows):
    return {row["name"] for row in rows}


def signed(number):
    return f"{number:+}".replace("-", "−")


def chance(bonus, dc):
    return f"{5 * sum(roll + bonus >= dc for roll in range(1, 21))}%"


@cache
def rules():
    return " ".join(texts(generator.rules(game(NAME), paper="letter")))


def test_every_way_to_spend_36_points_is_as_likely():
    costs = {each[name]["score"]: each[name]["cost"] for each in crowd(1) for name in SCORES}
    assert costs == COSTS
    last = {cost: score for score, cost in costs.items()}
    arrays = [
        (*five, last[left]) for five in product(costs, repeat=5) if (left := 36 - sum(map(costs.get, five))) in last
    ]
    assert (len(arrays), len({tuple(sorted(array)) for array in arrays})) == (34_526, 153)
    assert max(array.count(18) for array in arrays) == 1
    share = Counter(array[0] for array in arrays)
    for place in range(6):
        seen = Counter(scores(each)[place] for each in crowd(1))
        expected = {score: ways * 1000 / len(arrays) for score, ways in share.items()}
        assert sum((seen[score] - n) ** 2 / n for score, n in expected.items()) < 35.6  # χ² at 10 degrees, p = 0.0001


def test_exactly_36_points_are_spent():
    assert {spent(each) for each in crowd(1)} == {36}
    pinned = generator.roll_characters(game(NAME), 20, seed="pins", pins={"STR": 18, "CHA": 15})
    assert {(spent(each), scores(each)[0], scores(each)[5]) for each in pinned} == {(36, 18, 15)}


def test_pins_may_strand_a_point_but_never_overspend():
    five = dict(zip(SCORES, (18, 14, 9, 8, 8), strict=False))  # leaves 5, and no score costs 5
    assert spent(generator.roll_characters(game(NAME), seed="pins", pins=five)[0]) == 35
    with pytest.raises(generator.RuinpressError, match="36"):
        generator.roll_characters(game(NAME), seed="pins", pins={"STR": 18, "DEX": 18})


@pytest.mark.parametrize("level", [1, 5, 20])
def test_modifiers_and_checks(level):
    for new, each in zip(crowd(1), crowd(level), strict=False):
        assert [each[name]["modifier"] for name in SCORES] == [(score - 10) // 2 for score in scores(each)]
        assert sum(scores(each)) - sum(scores(new)) == level // 4
        for check, name in CHECKS.items():
            assert each[f"{check}_check"] == level + each[name]["modifier"]
        assert each["vitality"] == 8 + level + 2 * each["CON"]["modifier"] + 3 * each["grit"]
        assert (each["wounds"], each["gp"]) == (each["CON"]["score"], 3)
        assert each["load"] == 5 * each["STR"]["score"] * (10 if each["supernatural_strength"] else 1)


@pytest.mark.parametrize("level", [1, 5, 20])
def test_languages_are_legal_and_paid_for(level):
    for each in crowd(level):
        competent, fluent, literate = (names(each[f"{skill}_in"]) for skill in ("competent", "fluent", "literate"))
        assert each["native"]["name"] in fluent
        assert fluent <= competent <= {*COMMON, *RARE}
        assert literate <= competent | {"Leet"}
        assert not literate if each["illiterate"] else each["native"]["name"] in literate
        free = 2 if each["illiterate"] else 3
        picks = max(each["INT"]["modifier"], 0) + each["language_ranks"] + each["illiterate"]
        assert len(competent) + len(fluent) + len(literate) + len(names(each["lingos"])) - free == picks
        assert "Coalition English" in competent  # so that any party can talk
    assert {each["illiterate"] for each in crowd(level)} == {True, False}


@pytest.mark.parametrize("gift", ["supernatural_strength", "supernatural_endurance"])
def test_the_supernatural_is_rare(gift):
    assert 7 <= sum(each[gift] for each in crowd(1)) <= 35


def test_a_thousand_names_need_no_numbering():
    assert len({each.name for each in crowd(1)}) == 1000
    assert not [each.name for each in crowd(1) if re.search(r"\d", each.name)]


def test_the_additions_are_all_there():
    sizes = {"backgrounds": 12, "contact_files": 20, "favors": 20, "jargon": 12, "equipment": 30, "foe_files": 8}
    assert {table: len(generator.odds(table, game(NAME))) for table in sizes} == sizes
    assert {throw.value["dc"] for throw in generator.roll("favors", game(NAME), seed="all", count=99)} == {
        10,
        15,
        20,
        25,
    }


@pytest.mark.parametrize("level", [1, 20])
def test_sheets_take_a_page_each_and_show_their_numbers(level):
    # Each background's colour is a new plate, so two stand for all.
    characters = [each for each in crowd(level) if each["background"]["name"] in ("Interpreter", "Smuggler")][:20]
    assert len(characters) > 4
    assert len(document(generator.sheets(game(NAME), characters[:4], per_page=4, paper="letter"))) == 1
    for each, text in zip(characters, texts(generator.sheets(game(NAME), characters, paper="letter")), strict=True):
        expected = [f"{name} {each[name]['score']} {signed(each[name]['modifier'])} " for name in SCORES]
        for check, name in CHECKS.items():
            bonus = level + each[name]["modifier"]
            odds = " ".join(chance(bonus, dc) for dc in (10, 15, 20, 25))
            expected.append(f"{check} d20{signed(bonus) if bonus else ''} {odds}")
        for contact in each["contacts"]:
            expected.append(
                f"{contact['relationship']} {signed(each['favor_check'] + REGARD[contact['relationship']])}"
            )
        known = ("competent_in", "literate_in", "lingos", "skills", "contacts", "gear")
        expected += [row["name"].replace("'", "’") for value in known for row in each[value]]
        assert [words for words in expected if words not in text] == [], text


@pytest.mark.parametrize(("con", "reduction"), [(16, 3), (8, 0)])
def test_supernatural_endurance_is_a_pair_of_numbers(con, reduction):
    pins = {"CON": con, "supernatural_endurance": "yes", "supernatural_strength": "yes", "background": "Smuggler"}
    pdf = generator.sheets(game(NAME), generator.roll_characters(game(NAME), seed="mdc", pins=pins)).pdf()
    (text,) = texts(pdf)
    assert f"Take {con} off ordinary damage and {reduction} off megadamage" in text
    assert f"Breath: {con} minutes. Days without sleep: {reduction}." in text
    assert_printable(pdf)


def test_the_odds_follow_hand_edits(run, tmp_path):
    run(
        "characters", "-g", NAME, "--set", "CHA=12", "--set", "background=Smuggler", "--seed", "edit", "-o", "hero.yaml"
    )
    saved = yaml.safe_load((path := tmp_path / "hero.yaml").read_text(encoding="utf-8"))
    saved[0]["values"]["melee_attack"] = 9
    for contact, word in zip(saved[0]["values"]["contacts"], ("Stranger", "Poor", "True Friend"), strict=True):
        contact["relationship"] = word
    path.write_text(yaml.safe_dump(saved), encoding="utf-8")
    run("sheet", "hero.yaml", "-o", "hero.pdf")
    (text,) = texts("hero.pdf")
    assert all(words in text for words in ("Stranger −4", "Poor +0", "True Friend +8", "d20+9, has a 90% chance"))


@pytest.mark.parametrize(
    "words",
    [
        " ".join(f"{score} {cost} {signed((score - 10) // 2)}" for score, cost in COSTS.items()),
        "36 points",
        "a score of 1 has −5 and 19 has +4",
        "3 GP to spend each session",
        "ten times as much",
        "Favor (d20† + level + CHA; 1 GP)",
        "Intuition (d20† + level + WIS; 1 GP)",
        "Education (d20† + level + INT; no GP)",
        "10, 15, 20 or 25",
        "take 10 but never 20. The DC is 10 higher",
        "celebrity is DC 15. Naming their favorite weapon is DC 25, or DC 10",
        " ".join(f"{word} {signed(bonus)}" for word, bonus in REGARD.items()),
        "10 for close kin, 15 for distant kin, 20 for no kin",
        *COMMON,
        *RARE,
        "Leet",
    ],
)
def test_the_rules_print(words):
    assert words in rules()


def test_check_cards_give_the_cost_and_the_roll():
    front = texts(generator.cards(game(NAME), "checks"))[0]
    for (check, name), cost in zip(CHECKS.items(), (1, 1, 0), strict=True):
        assert re.search(rf"{check} \D*{cost} ?GP Roll d20† Add level \+ {name}", front)


def test_hauls_print_true_odds():
    hauls = " ".join(page for page in texts(generator.loot(game(NAME), 6, seed="haul")) if "Rolled hauls" in page)
    rows = re.findall(r"(\d+) (\d+%) (\d+%) (\d+%) (\d+%)", hauls)
    assert len(rows) >= 6
    for dc, *odds in rows:
        assert odds == [chance(bonus, int(dc)) for bonus in (2, 5, 10, 15)]


@cache
def cases():
    rolled = generator.roll_adventures(game(NAME), 30, seed="cases", players=5)
    return [each.values for each in rolled]


def plot(name):
    return [case for case in cases() if case["plot"]["name"] == name]


def table(case):
    """The body rows of the handout's tables."""
    rows = [line.strip("| ").split(" | ") for line in case["handout_text"].splitlines() if line.startswith("| ")]
    return rows[1:]


def test_the_referee_and_the_curios_have_one_name_each():
    printouts = [generator.adventure(game(NAME), seed="words", short=each) for each in (False, True)]
    printouts += [generator.reference(game(NAME)), generator.loot(game(NAME), 1, seed="words")]
    text = " ".join(page for printout in printouts for page in texts(printout)) + rules()
    assert "GC" in text
    assert not re.findall(r"\bGM\b|(?i:exhibit|game master|scene \d)", text)


def test_ten_cases_have_ten_shapes():
    assert len({case["plot"]["name"] for case in cases()[:10]}) == 10
    assert {case["map_look"] for case in cases()} == {"ruin", "town", "country"}


def test_each_finding_has_three_clues_in_three_fixed_places():
    for case in cases():
        for finding in case["findings"]:
            places = {clue["found_at"] for clue in case["clues"] if clue["proves"] == finding["letter"]}
            assert len(places) == 3, (case["title"], finding["name"])
            assert not any("spare" in case["scenes"][place - 1] for place in places)


def test_whoever_a_twist_turns_has_numbers():
    turned = [case for case in cases() if "turns" in case["twist"]]
    assert turned
    for case in turned:
        name = case["twist"]["turns"]
        (foe,) = (row for row in case["opponents"] if row["name"] == (name if isinstance(name, str) else name["name"]))
        assert min(foe["defense"], foe["attack"], foe["vitality"]) > 0


def test_every_background_has_a_moment_in_a_skill_that_it_trains():
    trained = {each["background"]["name"]: each["background"]["trained"] for each in crowd(1)}
    for case in cases():
        assert names(case["moments"]) == set(trained)
        assert [row["name"] for row in case["moments"] if row["skill"] not in trained[row["name"]]] == []


def test_only_the_bomb_makes_a_crate_heavy():
    weights = {"anvil": 15, "ham": 4, "geese": 3, "hymnal": 1}
    for case in plot("Loop"):
        heavy = [
            crate
            for crate, goods, weighed in table(case)[:5]
            if int(weighed.split()[0])
            > 2 + sum(int(n) * weights[name.rstrip("s")] for n, name in re.findall(r"(\d) (\w+)", goods))
        ]
        assert heavy == [case["bomb"]["name"]]


def test_only_the_killer_has_no_alibi():
    def is_seen(hour, alibi):
        spans = re.findall(r"(\d+):(\d+) to (\d+):(\d+)", alibi)
        return any((int(a), int(b)) <= (hour, 0) <= (int(c), int(d)) for a, b, c, d in spans)

    for case in plot("Mystery"):
        for hours, suspect in (((7, 9, 11), "killer"), ((8, 10, 12), "decoy")):
            unseen = [name for name, alibi in table(case) if not any(is_seen(hour, alibi) for hour in hours)]
            assert unseen == [case[suspect]["name"]]


def test_there_are_containers_for_eight_tables():
    assert len(generator.odds("containers", game(NAME))) >= 36
