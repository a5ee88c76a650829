"""Cyborgs and Wizards, held to its source. Every figure here is typed from the rules, not read from data/."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest
import yaml
from proofs import assert_printable, document, game, texts

import generator

NAME = "cyborgs-and-wizards"
RANGES, WAYS = ("2–3", "4–5", "6–9", "10–11", "12"), (3, 7, 20, 5, 1)
WEAPONS = {
    "Piston Arm": "2d6",
    "Double Chainsaw Arm": "2d8",
    "Rail Gun": "2d8",
    "Rocket Launcher": "3d6",
    "Particle Death Ray": "3d10",
}
ARMORS = {
    "Lightweight Exoskeleton": 6,
    "Titanium Endoskeleton": 8,
    "Hybrid Composite Sheath": 10,
    "Superalloy Plate": 12,
    "Heavy Superalloy Plate": 14,
}
SYSTEMS = ("Advanced Sensors", "Integral Multitool", "Hydraulic Joints", "Autorepair Module", "Jump Jets")
# Each spell's AP, how long it lasts, and the figures in its effect.
SCHOOLS = {
    "Bio-Wizardry": {
        "Healing Touch": ("2–6", "Instant", "1d6 2 3d6"),
        "Adrenaline Surge": ("3", "1d6 rounds", "1d6+2 2d6 +2"),
        "Bioelectric Shock": ("2–6", "Instant", "4 1d6 2 3d6"),
        "Bio-Weapon": ("5", "2d6 rounds", "2d6 +2"),
        "Shapeshift": ("8", "2d6 rounds", ""),
    },
    "Necromancy": {
        "Life Drain": ("2", "Instant", "2d6"),
        "Speak with Dead": ("3", "Instant", "20%"),
        "Ghostly Shroud": ("3", "3 rounds", "+2"),
        "Reanimate": ("3", "Until destroyed", ""),
        "Slay": ("X", "Instant", "2"),
    },
    "Invocations": {
        "Wizard's Fire": ("2–6", "Instant", "4 1d6 2 3d6"),
        "Detect Astral Energy": ("2", "2d6 rounds", ""),
        "Mystic Armor": ("4", "1d6 rounds", "1d6+2"),
        "Levitation": ("4", "2d6 rounds", ""),
        "Gate": ("10", "1d6 hours", "25%"),
    },
    "Temporal Magic": {
        "Alacrity": ("5", "1d6 rounds", ""),
        "Trepidation": ("5", "1d6 rounds", ""),
        "Time Freeze": ("10", "1d6 rounds", "50 15"),
        "See the Future": ("3", "Instant", "24 10%"),
        "Reverse Time": ("8", "Instant", ""),
    },
    "Tech-Wizardry": {
        "Imbue Weapon": ("5", "1d6 rounds", ""),
        "Imbue Armor": ("3", "2d6 rounds", "+3"),
        "Astral Battery": ("1–5", "Until used", "5"),
        "Repair": ("X", "Instant", "1"),
        "Junk Golem": ("10", "1d6 turns", "40"),
    },
}
SPELLS = {name: facts for school in SCHOOLS.values() for name, facts in school.items()}


@cache
def crowd(level):
    return generator.roll_characters(game(NAME), 1000 if level == 1 else 200, seed="crowd", level=level)


def of_class(name, level=1):
    return [each for each in crowd(level) if each["class"]["name"] == name]


def percent(target):
    """The chance that 2d6 shows `target` or less, as printed."""
    return f"{round(sum(a + b <= target for a, b in product(range(1, 7), repeat=2)) / 0.36)}%"


def read(printout):
    return [text.replace("’", "'") for text in texts(printout)]


@cache
def rules():
    return " ".join(read(generator.rules(game(NAME), paper="letter")))


@pytest.mark.parametrize(
    ("table", "rows"), {"weapons": WEAPONS, "armors": ARMORS, "systems": SYSTEMS, **SCHOOLS}.items()
)
def test_rows_come_3_7_20_5_and_1_times_in_36(table, rows):
    assert generator.odds(table, game(NAME)) == {row: Fraction(n, 36) for row, n in zip(rows, WAYS, strict=True)}
    assert all(f"{numbers} {row} " in rules() for numbers, row in zip(RANGES, rows, strict=True))


@pytest.mark.parametrize("attack", ["ranged_attack", "melee_attack"])
def test_hits_out_of_36(attack):
    def hits(combat, ac):
        return 36 * generator.odds(f"{attack} + {combat} at least {ac}", game(NAME)).get("yes", 0)

    assert {combat: [hits(combat, ac) for ac in (4, 5, 6, 8, 10, 12, 14)] for combat in (0, 1, 3, 8)} == {
        0: [33, 30, 26, 15, 6, 1, 0],
        1: [35, 33, 30, 21, 10, 3, 0],
        3: [36, 36, 35, 30, 21, 10, 3],
        8: [36, 36, 36, 36, 36, 33, 26],
    }


def test_deciphering_out_of_36():
    ways = [36 * generator.odds(f"decipher_roll at most {n}", game(NAME))["yes"] for n in range(2, 13)]
    assert ways == [1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36]


def test_a_thousand_names_need_no_numbering():
    assert len({each.name for each in crowd(1)}) == 1000
    assert all(re.fullmatch(r"[A-Z\d]+-\d+", each.name) for each in of_class("Cyborg"))
    assert all(re.fullmatch(r"\D+ \D+", each.name) for each in of_class("Wizard"))


@pytest.mark.parametrize(("name", "bases"), [("Cyborg", (6, 1, 3)), ("Wizard", (1, 6, 1))])
def test_attributes_cover_their_ranges(name, bases):
    assert generator.odds("classes", game(NAME))[name] == Fraction(1, 2)
    for score, base in zip(("might", "psyche", "tech"), bases, strict=True):
        assert {each[score] for each in of_class(name)} == set(range(base + 1, base + 7))


def test_new_cyborgs():
    for each in of_class("Cyborg"):
        assert (each["endurance"], each["astral"], each["combat"], each["evasion"]) == (10 + each["might"], 0, 1, 0)
        assert each["weapon"]["damage"] == WEAPONS[each["weapon"]["name"]]
        assert each["armor_class"] == ARMORS[each["armor"]["name"]]
        assert each["move"] == (24 if each["system"]["name"] == "Jump Jets" else 12)
        assert not each["spells"]
    # Rolled separately, the commonest weapon and armor meet (20/36)² of the time, not 20/36.
    both = sum(each["weapon"]["name"] == "Rail Gun" and each["armor_class"] == 10 for each in of_class("Cyborg"))
    assert both / len(of_class("Cyborg")) == pytest.approx(0.309, abs=0.07)


def test_new_wizards():
    for each in of_class("Wizard"):
        assert (each["endurance"], each["astral"]) == (2 + each["might"], 5 + each["psyche"])
        assert (each["combat"], each["evasion"], each["move"], each["armor_class"]) == (0, 0, 12, 4)
        assert len(each["spells"]) == len({spell["name"] for spell in each["spells"]} & SPELLS.keys()) == 5


@pytest.mark.parametrize("school", SCHOOLS)
def test_a_wizard_can_take_a_whole_school(school):
    (wizard,) = generator.roll_characters(game(NAME), seed="school", pins={"school": school})
    assert {spell["name"] for spell in wizard["spells"]} == SCHOOLS[school].keys()


@pytest.mark.parametrize("level", [2, 5, 20])
def test_each_level_gives_points_and_one_advance(level):
    gains = {"Cyborg": set(), "Wizard": set()}
    for new, old in zip(crowd(1), crowd(level), strict=False):
        rise = {name: old[name] - new[name] for name in ("combat", "evasion", "might", "psyche", "tech")}
        assert sum(rise.values()) == level - 1
        assert min(rise.values()) >= 0
        endurance, astral = old["endurance"] - new["endurance"], old["astral"] - new["astral"]
        assert not astral or (old["class"]["name"] == "Wizard" and (level > 2 or not endurance))
        gains[old["class"]["name"]].add(endurance + astral)
    for name, least, most in (("Cyborg", 3, 8), ("Wizard", 1, 6)):
        allowed = set(range(least * (level - 1), most * (level - 1) + 1))
        assert gains[name] == allowed if level == 2 else gains[name] <= allowed


@pytest.mark.parametrize("level", [1, 5, 20])
def test_200_sheets_take_200_pages_and_show_their_numbers(level):
    pages = read(generator.sheets(game(NAME), crowd(level)[:200], paper="letter"))
    assert len(pages) == 200
    for each, text in zip(crowd(level), pages, strict=False):
        system = each["system"]["name"] if each["class"]["name"] == "Cyborg" else ""
        might = each["might"] + 2 * (system == "Hydraulic Joints")
        tech = each["tech"] + 2 * (system == "Integral Multitool")
        expected = [
            each.name,
            f"MIGHT {each['might']} heave, smash, endure {might} or less: {percent(might)}",
            f"PSYCHE {each['psyche']} resist, impress {each['psyche']} or less: {percent(each['psyche'])}",
            f"TECH {each['tech']} use, fix, salvage {tech} or less: {percent(tech)}",
            f"{each['armor_class']} ARMOR {each['evasion']} EVASION +{each['combat']} COMBAT {each['move']} MOVE",
            f"Foes need {each['armor_class'] + each['evasion']} to hit you",
            "Tech " + " ".join(percent(tech - complexity) for complexity in range(1, 11)),
        ]
        if system:
            hits = " ".join(percent(14 - ac + each["combat"]) for ac in (4, 5, 6, 8, 10, 12))
            expected += [f"{WEAPONS[each['weapon']['name']]} damage", hits, f" {each['endurance']} down"]
        else:
            expected += ["Magic " + " ".join(percent(each["psyche"] - complexity) for complexity in range(1, 11))]
            expected += [f"{spell['school']} {SPELLS[spell['name']][0]} AP" for spell in each["spells"]]
            expected += [f"{each['astral']} refills"]
        assert [words for words in expected if words not in text] == [], text


def test_compact_sheets_fit_their_quarters():
    pdf = generator.sheets(game(NAME), crowd(1)[:20] + crowd(20)[:20], per_page=4, paper="letter").pdf()
    assert len(document(pdf)) == 10


def test_the_odds_follow_a_hand_edit(run, tmp_path):
    run("characters", "--set", "system=Integral Multitool", "--set", "tech=4", "--seed", "edit", "-o", "hero.yaml")
    saved = yaml.safe_load((path := tmp_path / "hero.yaml").read_text(encoding="utf-8"))
    saved[0]["values"]["tech"] = 9
    path.write_text(yaml.safe_dump(saved), encoding="utf-8")
    run("sheet", "hero.yaml", "-o", "hero.pdf")
    assert "TECH 9 use, fix, salvage 11 or less: 97%" in texts("hero.pdf")[0]
    assert_printable("hero.pdf")


def test_spells_agree_on_cards_and_in_the_rules():
    cards = " ".join(read(generator.cards(game(NAME)))[::2])
    effects = {spell["name"]: spell["text"] for each in of_class("Wizard") for spell in each["spells"]}
    for name, (cost, lasts, figures) in SPELLS.items():
        assert re.findall(r"\+?\d[\dd+]*%?", effects[name]) == figures.split(), name
        assert f"{name} {cost} {lasts} {effects[name]}" in rules()
        assert re.search(rf"{name} \D*{cost} ?AP Range† \w+ Lasts {lasts} {re.escape(effects[name])}", cards), name


@pytest.mark.parametrize(
    "words",
    [
        "1–3 Cyborg 6+1d6 1+1d6 3+1d6 4–6 Wizard 1+1d6 6+1d6 1+1d6",
        "Cyborg 10 + Might 0 +1 Wizard 2 + Might 5 + Psyche +0",
        "Evasion 0 and Move 12",
        *(f"{name} {figure}" for name, figure in (WEAPONS | ARMORS).items()),
        "Rocket Launcher 3d6 within 20 ft (6 m)",
        "Integral Multitool +2 Tech",
        "Hydraulic Joints +2 Might",
        "1 EP every hour",
        "2d6 + Combat in melee, or 2d6† + Combat at range",
        "Without armor, AC is 4.† Take −2",
        "creatures have Psyche 7",
        "regain 1d6 EP and all your AP",
        "Any healing gets you up",
        "makes a Tech roll, leaving you with 1 EP.†",
        "roll Might: you wake with 1 EP, or you die.†",
        "halve how long it lasts, rounding down.† A turn is ten minutes.†",
        "50 to 5,000 credits",
        "fetches 25%",
        "5 XP is a level, or every 10",
        "a Cyborg adds 1d6+2 EP and a Wizard adds 1d6 to either EP or AP",
        "Small Arm 1d6 Long Arm 2d6 Rocket 3d6 within 20 ft (6 m) Vibro Blade 1d6 Two-Handed Vibro Weapon 2d6",
        "Light Armor 5 Medium Armor 7 Heavy Armor 9 Shield Adds 1",
        "Mutant 10–30 +3 5 12† Gun 2d6, salvaged vibro weapon 1d6, or tooth and claw 1d6+1",
        "Bandit 10–20 +1 6 12† Gun 2d6 or vibro blade 2d6",
        "Demon 30–50 +8 10 12, fly 36 Two claws for 1d8 apiece, or hellfire 2d6+2",
        "Crazy Robot 50 and up +10 12 24 Rail gun 2d8, or missiles 3d6 to all within 20 ft (6 m)",
    ],
)
def test_the_rules_print(words):
    assert words in rules()


def every_row(table):
    rows = {throw.value["name"]: throw.value for throw in generator.roll(table, game(NAME), seed="all", count=900)}
    assert rows.keys() == generator.odds(table, game(NAME)).keys()
    return list(rows.values())


@pytest.mark.parametrize(("table", "each_complexity"), [("tech_finds", 4), ("magic_finds", 2)])
def test_finds_cover_every_complexity_at_a_fitting_value(table, each_complexity):
    finds = every_row(table)
    assert Counter(find["complexity"] for find in finds) == dict.fromkeys(range(1, 11), each_complexity)
    for find in finds:
        assert 50 <= find["value"] <= 5000
        assert find["value"] == pytest.approx(50 * find["complexity"] ** 2, rel=0.2)
        assert find["looks"]
        assert find["text"]


def test_foes_roll_their_endurance_within_the_printed_range():
    assert len(every_row("lesser_foes")) == 8
    for foe in every_row("foes"):
        rolls, (least, *most) = generator.odds(foe["ep_dice"]), map(int, re.findall(r"\d+", foe["ep"]))
        assert min(rolls) == least
        assert most in ([], [max(rolls)])


def test_hauls_print_true_prices_and_odds():
    pages = read(generator.loot(game(NAME), 8, seed="haul", level=5))
    hauls = " ".join(page for page in pages if "Rolled hauls" in page).split("loose change")[:-1]
    assert len(hauls) == 8
    for haul in hauls:
        rows = re.findall(r"(\d+) (?:Tech|Wizard's Psyche) (\d+) (\d+) as is (\d+%) (\d+%)", haul)
        for complexity, value, price, *odds in rows:
            assert int(price) == int(value) // 4
            assert odds == [percent(7 - int(complexity)), percent(10 - int(complexity))]
        assert f"Worth {sum(int(row[1]) for row in rows)} credits" in haul


def test_the_rules_teach_play_before_making_a_character():
    assert rules().index("Getting hurt") < rules().index("Pick a class")


@pytest.mark.parametrize("short", [True, False])
def test_villains_differ_in_their_endurance(short):
    rolled = generator.roll_adventures(game(NAME), 8, seed="villains", short=short)
    villains = [each.values["scenes"][-1]["foe"] if short else each.values["chief"] for each in rolled]
    assert len({villain["endurance"] for villain in villains}) >= 5


def test_short_adventures_name_their_places_and_arm_their_turncoats():
    rolled = generator.roll_adventures(game(NAME), 40, seed="twists", short=True)
    twists = {each.values["complication"]["name"] for each in rolled}
    hostile = [twist for twist in twists if re.search("rival crew|is a spy|double the fee|take over", twist)]
    assert hostile
    assert all(re.search(r"\d+ EP, AC \d", twist) for twist in hostile)
    assert not re.search(r"\bscene \d", " ".join([*twists, *read(generator.adventure_sheets(rolled[:6]))]))


def test_each_lesson_has_three_clues_in_places_that_are_always_there():
    rolled = generator.roll_adventures(game(NAME), 10, seed="plots")
    assert len({each.title for each in rolled}) == 10
    for values in (each.values for each in rolled):
        for lesson in values["lessons"]:
            places = sorted(clue["found_in"] for clue in values["clues"] if clue["points_to"] == lesson["letter"])
            assert lesson["found_at"] == "{}, {} and {}".format(*places)
            assert len(set(places)) == 3
            assert max(places) <= 7


def test_an_event_of_eight_tables_has_containers_to_spare():
    assert len(generator.odds("containers", game(NAME))) >= 36


def test_every_part_and_spell_has_its_advice():
    assert generator.odds("tricks_of_the_trade", game(NAME)).keys() == {*WEAPONS, *ARMORS, *SYSTEMS, *SPELLS}
