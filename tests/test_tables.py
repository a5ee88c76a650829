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
        ("{file: t.csv}", "1,A\n2-6,B", 't.csv, line 3: "2-6" is a range, and the table has no dice'),
    ],
)
def test_a_spreadsheets_fault_is_reported_at_its_own_line(load, table, rows, message):
    with pytest.raises(RuinpressError) as caught:
        load(table, t=f"roll,name\n{rows}\n")
    assert message in str(caught.value)
