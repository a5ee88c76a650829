"""A game does what its author plainly meant, or loading says why not. Printing and `check` say the same."""

import copy
import json
import pickle
import re
from fractions import Fraction
from pathlib import Path

import pytest
from proofs import texts

import generator
from generator import RuinpressError, show

HEAD = "format: 1\ntitle: Test\n"
NAMED = "character:\n  - write: {name: No. <1d100000>}\n"
JOBS = "tables:\n  jobs: [{name: Cook, pay: 2, kit: [Pan, Salt]}, {name: Scout, pay: 3, kit: [Map]}]\n"
JOB = f"{NAMED}  - {{pick: job, from: jobs}}\n"
STATS = "scores: {stats: {names: [STR, DEX, WIL], chart: bonus}}\n"
BONUS = "  bonus: {by: score, 1-9: {mod: -1}, 10-20: {mod: 1}}\n"


def cases(name):
    _, *parts = re.split(r"(?m)^--- # (.*)\n", (Path(__file__).parent / "meaning" / name).read_text("utf-8"))
    return dict(zip(parts[::2], parts[1::2], strict=True))


WRONG, RIGHT, DOUBTFUL = map(cases, ("wrong.yaml", "right.yaml", "doubtful.yaml"))


def badge(value):
    return f'sheet: {{rows: [[{{badges: [{{label: Badge, value: "{value}"}}]}}]]}}\n'


def listing(*parts):
    return f"sheet:\n  rows:\n    - - list: Things\n        body: [{', '.join(parts)}]\n"


@pytest.fixture
def load(run):
    def game(text):
        Path("g").mkdir(exist_ok=True)
        Path("g/game.yaml").write_text(HEAD + text, "utf-8")
        return generator.load_game("g")

    return game


def names(rows):
    return [row["name"] for row in rows]


def page(printout):
    return " ".join(" ".join(texts(printout)).split())


@pytest.mark.parametrize("case", WRONG)
def test_what_cannot_be_meant_is_one_problem_on_its_own_line(load, case):
    text = WRONG[case]
    words, remedy = re.search(r" # (.*) \| (.*)", text).groups()
    with pytest.raises(RuinpressError) as caught:
        load(text)
    assert {problem.place.line for problem in caught.value.problems} == {
        (HEAD + text).partition(" # ")[0].count("\n") + 1
    }
    assert words in caught.value.problems[0].message and remedy in caught.value.problems[0].hint


def test_printing_stops_with_what_check_says(run):
    Path("g").mkdir()
    Path("g/game.yaml").write_text(HEAD + WRONG["read before it is set"] + badge("<hp>"))
    assert '"con"' in (said := run("check", "g", code=2).err)
    assert run("characters", "-g", "g", "-o", "a.pdf", code=2).err == said and not Path("a.pdf").exists()


@pytest.mark.parametrize("case", RIGHT)
def test_what_may_be_meant_is_left_alone(load, case):
    assert load(RIGHT[case]).notes == ()


@pytest.mark.parametrize("words", DOUBTFUL)
def test_a_doubt_is_a_note_that_stops_nothing(run, load, words):
    (note,) = load(DOUBTFUL[words]).notes
    assert words in note.message and note.place.line
    assert f"Note: {note}" in run("roll", "d6", "-g", "g").out


def test_one_slip_is_one_message(load):
    rows = "".join(f"    - Thing {n} of <ownr>\n" for n in range(290))
    with pytest.raises(RuinpressError) as caught:
        load(f"tables:\n  owner: [Ada]\n  things:\n{rows}  gems: {{each: {{icon: gme}}, rows: [A, B, C, D, E]}}\n")
    name, icon = caught.value.problems
    assert name.place.line == 6 and re.search(r'Did you mean "owner"\?.*line 7.* 284 more lines', name.hint)
    assert '"gme"' in icon.message


RANKS = "ask: {level: {default: 1, range: 1-5}}\ntables:\n  ranks: {by: level, 1: Page, 2-3: Knight, 4: Lord}\n"


def test_a_chart_gives_the_row_for_the_level(load):
    game = load(f"{RANKS}{NAMED}  - {{pick: rank, from: ranks}}\nsheet: {{subtitle: Now <rank> and <ranks>.}}\n")
    for level, rank in enumerate(["Page", "Knight", "Knight", "Lord", "Lord"], 1):
        party = generator.roll_characters(game, 5, seed="a", level=level)
        assert {show(each["rank"]) for each in party} == {rank}
    assert "Now Lord and Lord." in page(generator.sheets(game, party[:1]))
    (page_,) = generator.roll_characters(game, seed="a")
    assert generator.level_up(page_)[1] == ["level: 1 -> 2", "rank: Page -> Knight"]
    page_.values["rank"] = {"name": "Jester"}
    assert show(generator.level_up(page_)[0]["rank"]) == "Jester"


def test_gaining_from_a_chart_never_takes_another_levels_row(load):
    game = load(
        f"tables: {{feats: {{by: level, 3-4: Parry, 5: Riposte}}}}\n{NAMED}level_up: {{gain: known, from: feats}}\n"
    )
    known = [names(generator.roll_characters(game, seed="a", level=level)[0]["known"]) for level in (2, 4, 7)]
    assert known == [[], ["Parry"], ["Parry", "Riposte"]]


def test_a_pin_on_a_charts_row_gets_the_score_that_gives_it(load):
    game = load(
        f"tables: {{builds: {{by: size, 1-5: Slight, 6: Huge}}}}\n"
        f"{NAMED}  - set: {{size: d6}}\n"
        f"  - {{pick: build, from: builds}}\n"
    )
    assert {each["size"] for each in generator.roll_characters(game, 5, pins={"build": "Huge"})} == {6}


def test_my_names_the_value_that_a_field_hides(load):
    spells = "tables: {spells: [{name: Spark, level: 1}, {name: Bolt, level: 2}, {name: Storm, level: 9}]}\n"
    where = "where: item.level at most my.level"
    game = load(
        f"{spells}{NAMED}level_up: {{gain: known, from: spells, count: all, {where}}}\n"
        + listing(f"{{each: spells, {where}, text: <name> <level> of <my.level>.}}")
    )
    for level, known in ((9, ["Spark", "Bolt", "Storm"]), (3, ["Spark", "Bolt"])):
        (one,) = generator.roll_characters(game, level=level)
        assert names(one["known"]) == known
        assert f"Spark 1 of {level}. Bolt 2 of {level}." in page(generator.sheets(game, [one]))
    assert "Storm" not in page(generator.sheets(game, [one]))


def test_none_from_two_tables_is_two_rolls(load):
    tables = "tables:\n  armor: {roll: d2, 1: None, 2: Mail}\n  helms: {roll: d2, 1: None, 2: Cap}\n"
    game = load(
        f"{tables}{NAMED}  - {{gain: kit, from: armor}}\n"
        f"  - {{gain: kit, from: helms}}\n"
        f"  - {{gain: both, from: armor, count: 3}}\n"
        f"  - {{gain: any, from: armor, count: 3, repeats: yes}}\n"
    )
    party = generator.roll_characters(game, 200, seed="a")
    assert 35 < sum(names(each["kit"]) == ["None", "None"] for each in party) < 65
    assert {(len(each["kit"]), len(each["both"]), len(each["any"])) for each in party} == {(2, 2, 3)}


def test_a_table_that_rolls_on_others_prints_both_rolls(load):
    tables = """\
tables:
  finds: {roll: d6, 1-3: <gems>, 4-5: <junk>, 6: <gems>}
  gems: {roll: 2d4, each: {kind: Gem}, 2-5: Opal, 6-8: Ruby}
  junk: [Boot, <bones>]
  bones: [Skull, Rib, Tooth]
"""
    show_ = "show: {Roll: <roll>, Find: <name>}"
    game = load(
        f"{tables}reference:\n"
        f"  All: [{{each: finds, {show_}}}]\n"
        f"  Gems: [{{each: finds, where: kind is Gem, {show_}}}]\n"
    )
    text = page(generator.reference(game))
    for row in ("1–3, 6, then 2d4: 2–5 Opal", "4–5, then d2: 1 Boot", "4–5, then d2: 2, then d3: 3 Tooth"):
        assert row in text.partition("GEMS")[0]
    assert "then" not in text.partition("GEMS")[2] and "6–8 Ruby" in text.partition("GEMS")[2]


def test_a_row_that_sends_to_another_table_gives_its_title(load):
    tables = "tables: {finds: {roll: d3, 1: Mud, 2: <rare_gems>, 3: <npc_kit>}, rare_gems: [Opal], NPC kit: [Saw]}\n"
    game = load(f"{tables}reference: {{Finds: [{{each: finds, show: [<roll>, <name>]}}]}}\n")
    assert "1 Mud 2 Rare gems 3 NPC kit" in page(generator.reference(game))


def test_house_rules_dice_head_the_inherited_table():
    game = generator.load_game(Path(__file__).parents[1] / "docs/examples/own-mutations")
    assert re.findall(r"(?i)d(\d+) MUTATION", page(generator.reference(game)))[0] == "10"


def test_a_sum_in_a_field_prints_worked_out(load):
    rows = (
        "[{name: Axe, hit: 1d6 + to_hit, book: 1d8 + might, rate: 1d6/level, text: Hits for <hit>., dc: <10 + might>}]"
    )
    game = load(
        f"tables: {{arms: {rows}}}\n{NAMED}  - set: {{might: 3, to_hit: 3}}\n"
        + listing('{each: arms, text: "<hit>; <text of book>; <value of book>; <rate>; DC <dc>; <text>"}')
    )
    assert game.notes == ()
    assert "1d6+3; 1d8 + might; 1d8+3; 1d6/level; DC 13; Hits for 1d6+3." in page(
        generator.sheets(game, generator.roll_characters(game))
    )


def test_a_groups_highest_its_name_and_a_swap(load):
    steps = """\
  - set: {stats: 3d6, _was: total of stats}
  - {pick: job, from: jobs}
  - swap: [<job.prime>, <name of highest of stats>]
  - set: {top: highest of stats, mods: total of stats.mod, edge: job.prime.mod, lost: _was - total of stats}
  - {pick: flaw, from: stats, where: item != job.prime and item is not WIL}
  - write: {knack: <lowercase name of lowest of stats>}
"""
    game = load(f"{STATS}tables:\n{BONUS}  jobs: [{{name: A, prime: STR}}, {{name: B, prime: DEX}}]\n{NAMED}{steps}")
    for one in generator.roll_characters(game, 40, seed="a"):
        scores = {name: one[name]["score"] for name in ("STR", "DEX", "WIL")}
        assert one["top"] == max(scores.values()) == scores[prime := one["job"]["prime"]] and one["lost"] == 0
        assert one["mods"] == sum(1 if score > 9 else -1 for score in scores.values())
        assert one["edge"] == one[prime]["mod"] == (1 if scores[prime] > 9 else -1)
        assert {show(one["flaw"]), prime} == {"STR", "DEX"} and one["knack"] == min(scores, key=scores.get).lower()
    assert any("↔" in roll.name for one in generator.roll_characters(game, 5, seed="a") for roll in one.rolls)
    (pinned,) = generator.roll_characters(game, pins={"job": "A", "STR": 3})
    assert pinned["STR"]["score"] == 3


def test_a_step_for_each_row_and_a_table_named_by_a_field(load):
    tables = (
        "tables:\n"
        "  jobs: [{name: A, table: scars}]\n"
        "  scars: [{name: Limp, hurts: speed, by: 2}, {name: Burn}, {name: Stoop, hurts: speed, by: 1}]\n"
    )
    steps = """\
  - set: {speed: 10}
  - {gain: marks, from: job.table, count: all}
  - {each: marks, if: hurts, add: {<hurts>: -by}, else: [{add: {looks: number}}]}
  - {each: marks, write: {story: "<story><lowercase name> of <my.name>;"}}
"""
    (one,) = generator.roll_characters(load(f"{tables}{JOB}{steps}"), pins={"name": "Bo"})
    assert (one["speed"], one["looks"], one["story"]) == (7, 2, "limp of Bo;burn of Bo;stoop of Bo;")


def test_decimals_are_exact_and_outlive_saving(run, load):
    gear = "tables: {gear: [{name: A, lb: 0.1}, {name: B, lb: '0.20'}, {name: C, lb: 1/2}, {name: D, lb: 1½}]}\n"
    load(
        f"{gear}{NAMED}  - {{gain: kit, from: gear, count: all}}\n"
        f"  - set: {{purse: 0.25}}\n"
        f"level_up: {{add: {{purse: 0.5}}}}\n"
        f"derived: {{load: total of kit.lb}}\n"
        "sheet: {subtitle: 'Load <load>, <load rounded up>, <load = 2.3>; purse <purse * 2>; <kit.lb>'}\n"
    )
    run("characters", "-g", "g", "-o", "one.yaml")
    assert "purse: 0.25 -> 0.75" in run("level-up", "one.yaml").out
    run("sheet", "one.yaml", "-o", "one.pdf")
    assert "Load 2.3, 3, yes; purse 1.5; 0.1, 0.20, 1/2, 1½" in page("one.pdf")
    assert generator.odds("d2 * 0.5") == {Fraction(1, 2): Fraction(1, 2), 1: Fraction(1, 2)}


def test_a_rolled_row_cannot_corrupt_the_game(load):
    game = load(JOBS + JOB)
    (one,) = generator.roll_characters(game, pins={"job": "Cook"})
    for change in (lambda: one["job"].update(pay=99), lambda: one["job"]["kit"].append("Axe")):
        with pytest.raises(TypeError, match="cannot be changed"):
            change()
    own = copy.deepcopy(one["job"])
    own["kit"].append("Axe")
    again = generator.roll_characters(game, pins={"job": "Cook"})[0]["job"]
    assert json.loads(json.dumps(again)) == {"name": "Cook", "pay": 2, "kit": ["Pan", "Salt"]}
    assert pickle.loads(pickle.dumps(again)) == again != own
