from fractions import Fraction
from textwrap import dedent, indent

import pytest

import generator
from generator.errors import RuinpressError


@pytest.fixture
def load(tmp_path):
    """A game with the table `t`, whose first line is line 5."""

    def game(table, folder="", extends="", **files):
        (home := tmp_path / folder).mkdir(exist_ok=True)
        top = f"extends: {extends}" if extends else "title: Test"
        (home / "game.yaml").write_text(f"format: 1\n{top}\ntables:\n  t:\n{indent(dedent(table), '    ')}", "utf-8")
        for name, text in files.items():
            (home / f"{name}.csv").write_text(text, "utf-8")
        return generator.load_game(home)

    return game


def thirty_sixths(game):
    return {name: chance * 36 for name, chance in generator.odds("t", game).items()}


@pytest.mark.parametrize(
    ("table", "line", "message"),
    [
        ("roll: 2d6\n2-6: A\n8-12: B", 7, "gap: no row for 7"),
        ("roll: 2d6\n3-12: A", 6, "gap: no row for 2"),
        ("roll: 2d6\n2-5: A\n6-10: B", 7, "gap: no row for 11, 12"),
        ("roll: 2d6\n2-7: A\n7-12: B", 7, "overlap: 2–7 and 7–12"),
        ("roll: 2d6\n5: B\n2-12: A", 6, "overlap: 2–12 and 5"),
        ("roll: d6\n1-6: A\n7: B", 7, "7, that d6 cannot roll"),
        ("roll: d66\n11-36: A\n42-66: B", 7, "gap: no row for 41"),
        ("roll: d6 * 10\n10-30: A\n50-60: B", 7, "gap: no row for 40"),
        ("roll: d6 + level\n1-3: A\n5+: B", 7, "gap: no row for 4"),
        ("roll: d6\n6-1: A", 6, "runs backwards"),
        ("roll: d6\n1-6: {cost: 1}", 6, "has no name"),
        ("rol: d6\n1-6: A", 5, 'Did you mean "roll"'),
        ("by: score\n3-8: {bonus: 0}\n10-18: {bonus: 1}", 7, "gap: no row for 9"),
        ("by: score/percentile\n18/01-50: {bonus: 0}\n18/50-00: {bonus: 1}", 7, "overlap: 18/01–50 and 18/50–100"),
        ("roll: d4\nrows: [A, B, C]", 6, "gap: no row for 4"),
        ("roll: d2\nrows: [A, B, C]", 4, "cannot reach all 3 rows"),
        ("1-3: A\n4-6: B", 4, "needs both dice and ranges"),
        ("[<t>]", 4, "leads back to itself"),
    ],
)
def test_a_faulty_table_is_reported_at_its_line(load, table, line, message):
    with pytest.raises(RuinpressError) as caught:
        load(table)
    (problem,) = caught.value.problems
    assert message in str(problem)
    assert (problem.place.file.endswith("game.yaml"), problem.place.line) == (True, line)


@pytest.mark.parametrize("ranges", ["2-6 7 8-12", "2–6 07 8+", "2to6 7-7 8—12"])
def test_ranges_however_they_are_typed(load, ranges):
    rows = "".join(f"{span}: {name}\n" for span, name in zip(ranges.split(), "ABC", strict=True))
    assert thirty_sixths(load(f"ROLL: 2D6\n{rows}")) == {"A": 15, "B": 6, "C": 15}


def test_00_is_a_hundred(load):
    assert generator.odds("t", load("roll: d%\n01-99: A\n00: B"))["B"] == Fraction(1, 100)


def test_d66_needs_no_rows_for_what_it_cannot_roll(load):
    assert thirty_sixths(load("roll: d66\n11-16: A\n21-66: B")) == {"A": 6, "B": 30}


def test_house_rules_change_only_the_numbers_that_they_name(load):
    load("roll: 2d6\n2-9: {name: A, cost: 1}\n10-12: {name: B, cost: 2}", "base")
    game = load("9: b", extends="base")
    assert thirty_sixths(game) == {"A": 26, "B": 10}
    assert game.tables["t"].at(9).row["cost"] == 2


def test_a_spreadsheet_gives_ranges_and_fields(load):
    game = load("{file: t.csv, roll: d6, each: {cost: 5}}", t="d6;Name;Cost\n1-2;Émail;\n3–6;B;7\n")
    assert thirty_sixths(game) == {"Émail": 12, "B": 24}
    assert [entry.row["cost"] for entry in game.tables["t"].entries] == [5, 7]


@pytest.mark.parametrize(
    ("table", "rows", "message"),
    [
        ("{file: t.csv, roll: d6}", "1-2,A\n4-6,B", 't.csv, line 3: The table "t" has a gap: no row for 3'),
        ("{file: t.csv, roll: d6}", "1,A\n02-Jun,B", 't.csv, line 3: "02-Jun" is not a range'),
        ("{file: t.csv, roll: d6}", "1-6,A\n,B", 't.csv, line 3: This row has nothing under "roll"'),
        ("{file: t.csv}", "1,A\n2-7,B", "t.csv, line 1: The numbers run from 1 to 7, which does not say what dice"),
    ],
)
def test_a_spreadsheets_fault_is_reported_at_its_own_line(load, table, rows, message):
    with pytest.raises(RuinpressError) as caught:
        load(table, t=f"roll,name\n{rows}\n")
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("table", "text", "dice", "rows"),
    [
        ("", "name,weight\nRope,10\nPole,7", None, [{"name": "Rope", "weight": 10}, {"name": "Pole", "weight": 7}]),
        ("", "name,chance\nClimb,40\nHide,20", None, [{"name": "Climb", "chance": 40}, {"name": "Hide", "chance": 20}]),
        ("", "Level,XP\n1,0\n2,300", None, [{"name": 1, "xp": 0}, {"name": 2, "xp": 300}]),
        ("", "cost,Name\n1,A\n2,B", None, [{"name": "A", "cost": 1}, {"name": "B", "cost": 2}]),
        ("", "Moods,,\n\nroll,result,notes\n1,A", None, [{"name": "A", "notes": ""}]),
        ("", "d2,name\n2,B\n1,A", None, [{"name": "B"}, {"name": "A"}]),
        ("", "name,range\nA,1-2\nB,3-4", None, [{"name": "A", "range": "1-2"}, {"name": "B", "range": "3-4"}]),
        ("", "name,roll\nA,12\nB,13", None, [{"name": "A"}, {"name": "B"}]),
        ("", "name,k\nA,x\n\nLoot,Item\n", None, [{"name": "A", "k": "x"}, {"name": "Loot", "k": "Item"}]),
        ("", "Who is it?\nA\nB", None, [{"name": "A"}, {"name": "B"}]),
        ("", "Mood\nA\n\nB", None, [{"name": "A"}, {"name": "B"}]),
        (", roll: d4", "2d6,name\n1-3,A\n4,B", "d4", [{"name": "A"}, {"name": "B"}]),
        (", roll: d2 + 1", "name\nA\nB", "d2 + 1", [{"name": "A"}, {"name": "B"}]),
        (", odds: weight", "name,weight\nA,3\nB,1", "d4", [{"name": "A", "weight": 3}, {"name": "B", "weight": 1}]),
    ],
)
def test_a_games_spreadsheet_is_data(load, table, text, dice, rows):
    loaded = load(f"{{file: t.csv{table}}}", t=text).tables["t"]
    assert (loaded.roll and loaded.roll.text, [dict(entry.row) for entry in loaded.entries]) == (dice, rows)


def test_check_notes_a_weight_that_may_be_odds(load):
    report = generator.check(load("{file: t.csv}", t="name,weight\nA,3\nB,1").folders[0])
    assert (report.problems, [note.place.line for note in report.notes]) == ([], [1])
    assert "add odds: weight" in report.notes[0].hint


def test_one_of_several_tables_is_chosen_by_its_heading(load):
    text = "d2,Folk,d4,Jobs\n1,A,1-3,C\n2,B,4,D"
    assert thirty_sixths(load("{file: f.csv, table: jobs}", f=text)) == {"C": 27, "D": 9}
    with pytest.raises(RuinpressError, match=r'line 5: There are 2 tables here: "Folk", "Jobs"\. Add table:'):
        load("{file: f.csv}", f=text)


def test_a_pasted_table_keeps_its_formulas_and_its_lines(load):
    game = load("|\n  1-3 <1d1> rat\n  4 B")
    assert {str(throw) for throw in generator.roll("t", game, seed="s", count=30)} == {"1 rat", "B"}
    assert thirty_sixths(load("roll: 2d6\nrows: |\n  2-6: A\n  7-12: B")) == {"A": 15, "B": 21}
    with pytest.raises(RuinpressError, match=r"game\.yaml, line 7: .* no row for 4"):
        load("|\n  1-3 A\n  5-6 B")


def test_a_step_takes_rows_from_pasted_text(load):
    game = load("[A]")
    with (game.folders[0] / "game.yaml").open("a") as file:
        file.write("\ncharacter:\n  - pick: name\n    from: |\n      1-5 Ada\n      6 Bob\n")
    party = generator.roll_characters(generator.load_game(game.folders[0]), 30, seed="s")
    assert 20 < [character.name[:3] for character in party].count("Ada") < 30
