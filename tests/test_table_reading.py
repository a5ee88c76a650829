"""Random tables in the shapes that people keep them give the odds that those people meant, or a message."""

import json
import random
import re
from fractions import Fraction
from itertools import accumulate
from math import lcm
from pathlib import Path

import pytest
from openpyxl import Workbook

import generator
from generator.errors import RuinpressError

SAMPLES = Path(__file__).parent / "tables"


@pytest.fixture
def read(tmp_path):
    def tables(ending, text):
        (path := tmp_path / f"t.{ending}").write_text(text, "utf-8")
        found = generator.read_tables(path)
        found.check()
        return found

    return tables


def shares(odds):
    """As in "A=2 B", where A is twice as likely."""
    scale = lcm(*(chance.denominator for chance in odds.values()))
    return " ".join(f"{name}={chance * scale}".removesuffix("=1") for name, chance in odds.items())


def summary(found):
    return "; ".join(f"{table.name}: {shares(generator.table_odds(table))}" for table in found.tables)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("rumours.txt", {"The well is deeper at night.": "1/3", "The miller, they say, has two shadows.": "1/3"}),
        ("numbered.txt", {"Human": "1/3", "Dwarf, short": "1/3", "Orc": "1/3"}),
        ("weights.csv", {"Human": "49/50", "Dwarf": "1/100", "Orc": "1/100"}),
        ("bell.csv", {"Mood 7": "1/6", "Mood 12": "1/36"}),
        ("side-by-side.csv", {"Wiry": "1/4", "Lanky": "1/4", "Stout": "1/4", "Frail": "1/4"}),
        ("notes.md Weather", {"Frogs": "1/20"}),
        ("notes.md strangers", {"Goat": "1/2"}),
        ("notes.md Smells", {"Wet dog": "1/2"}),
    ],
)
def test_the_samples_alone_and_as_a_games_file(run, words, expected):
    name, *table = words.split()
    Path("g").mkdir()
    Path("g", name).write_bytes((SAMPLES / name).read_bytes())
    spec = {"file": name} | ({"table": table[0]} if table else {})
    Path("g/game.yaml").write_text(f"format: 1\ntitle: G\ntables:\n  t: {json.dumps(spec)}")
    for command in ([f"g/{name}", *table], ["t", "-g", "./g"]):
        out = run("roll", *command, "--odds").out
        assert expected.items() <= dict(re.findall(r"(?m)^(.*?) +[\d.]+% +(\S+)", out)).items()
        assert "Note" not in out


SHAPES = [
    # Lines
    ("txt", "Ada\nBob\nCy", "T: Ada Bob Cy"),
    ("txt", "Ada\n\nBob\n\nCy\n", "T: Ada Bob Cy"),
    ("txt", "10 gold\n20 gold\n50 gold", "T: 10 gold 20 gold 50 gold"),
    ("txt", "2d4 wolves\n1d6 bandits\nA bear", "T: 2d4 wolves 1d6 bandits A bear"),
    ("txt", "2d4 Wolves\n1d6 Bandits\nA bear", "T: 2d4 Wolves 1d6 Bandits A bear"),
    ("txt", "Smith, John\nDoe, Jane", "T: Smith, John Doe, Jane"),
    ("txt", "Monster\nTrap\nTreasure", "T: Monster Trap Treasure"),
    ("txt", "Folk:\nA\nB\n\nJobs:\nC\nD", "Folk: A B; Jobs: C D"),
    ("txt", "d4 Moods\nA\nB\nC\nD", "Moods: A B C D"),
    ("txt", "Ada 75%\nBob (25%)", "T: Ada=3 Bob"),
    ("txt", f"{'Long ' * 11}and\nMore words.\nB is.", f"T: {'Long ' * 11}and More words. B is."),
    # Lists
    ("txt", "• A\n• B", "T: A B"),
    ("txt", "1) A\n2) B\n3) 4 rats", "T: A B 4 rats"),
    ("txt", "1-3 A\n4-5 B\n6 C", "T: A=3 B=2 C"),
    ("txt", "1 - 3 A\n4 - B", "T: A=3 B"),
    ("txt", "1-3 2d4 wolves\n4 1d6 rats", "T: 2d4 wolves=3 1d6 rats"),
    ("txt", "1-3 A\n4. B\n5. C\n6 D", "T: A=3 B C D"),
    ("txt", "01–60: A\n61–00: B", "T: A=3 B=2"),
    ("txt", "00-49 A\n50-74 B\n75-99 C", "T: A=2 B C"),
    ("txt", "d10\n1-8 A\n9-0 B", "T: A=4 B"),
    ("txt", "1,2 A\n3,4,5,6 B", "T: A B=2"),
    ("txt", "1-3\tA, a\n4\tB, b", "T: A, a=3 B, b"),
    ("txt", "d4\tWho\tWants\n1-3\tA\tx\n4\tB\ty", "T: A=3 B"),
    ("txt", "Moods\nd4 Result\n1-3 A\n4 B", "Moods: A=3 B"),
    ("txt", "2d6 Reaction\n6 or less: A\n7-9: B\n10+: C", "Reaction: A=5 B=5 C=2"),
    ("txt", "Foes (d12+d8)\n2-10 A\n11-20 B", "Foes: A=11 B=13"),
    ("txt", "d88 Omens\n11-28 A\n31-88 B", "Omens: A B=3"),
    ("txt", "1. A pit\n   10 feet deep\n2. B\nand more", "T: A pit 10 feet deep B and more"),
    ("txt", "Folk\n1. A\n2. B\nJobs\n1. C\n2. D", "Folk: A B; Jobs: C D"),
    ("txt", "roll,name\n1-3,A\n4,B", "T: A=3 B"),
    ("txt", "1-Ada\n2-Bob", "T: Ada Bob"),
    ("txt", "1-3\nA\n4\nB", "T: A=3 B"),
    ("txt", "1. Go 3 miles\n2. Go 4 miles", "T: Go 3 miles Go 4 miles"),
    ("txt", "1. A 2. B 3. C", "T: A B C"),
    ("txt", "d4  Who   Wants\n1-3 A     x\n4   B     y", "T: A=3 B"),
    # Markdown
    ("md", "# X\n## Day\n- A\n- B\n# Y\n## Day\n- C\n- D", "X Day: A B; Y Day: C D"),
    ("md", "1. A\n1. B\n1. C", "T: A B C"),
    ("md", "# d4 Moods\n- **1-3:** A\n- **4:** B", "Moods: A=3 B"),
    ("md", "# X\n1. A\n   - a\n   - b\n2. B", "X: A - a - b B"),
    ("md", "## X\n- 2 gp\n- 5 gp\n<!--\n- 9 gp\n-->", "X: 2 gp 5 gp"),
    ("md", "**Folk**\n- A\n- B\n\nJobs\n----\nC\nD", "Folk: A B; Jobs: C D"),
    ("md", "## X\nRoll 2d4.\n\n" + "- A\n" * 3 + "- B\n" * 4, "X: A=3 B=5"),
    ("md", "> | `dice: d4` | Who |\n> |:-:|--|\n> | 1-3 | A |\n> | 4 | B |\n^who", "T: A=3 B"),
    ("md", "Roll | Who\n--- | ---\n1-3 | A\n4 | B", "T: A=3 B"),
    ("md", "| d4 | Who | d4 | Who |\n|-|-|-|-|\n| 1-2 | A | 4 | C |\n| 3 | B | | |", "T: A=2 B C"),
    ("md", "<table><tr><th>d4</th><th>Who</th></tr><tr><td>1-3</td><td>A</td></tr><tr><td>4</td><td>B</td></tr></table>", "T: A=3 B"),  # noqa: E501
    # Spreadsheets
    ("csv", "Result\nA\nB", "T: A B"),
    ("csv", "1-3,A\n4,B", "T: A=3 B"),
    ("csv", "D4 roll;Who\n1-3;A\n4;B", "T: A=3 B"),
    ("csv", "Who,Roll (1d4)\nA,1-3\nB,4", "T: A=3 B"),
    ("csv", "00,Who\n01-75,A\n76-00,B", "T: A=3 B"),
    ("csv", "%,Who\n01-75,A\n76-00,B", "T: A=3 B"),
    ("csv", "Who,Chance (d100)\nA,01-75\nB,76-00", "T: A=3 B"),
    ("csv", "2d4kh1,Who\n1-2,A\n3-4,B", "T: A B=3"),
    ("csv", "It rains.\nIt snows, too.", "T: It rains. It snows, too."),
    ("csv", "d66,Who\n11-26,A\n31-66,B", "T: A B=2"),
    ("csv", "Range,Who\n1-15,A\n16-20,B", "T: A=3 B"),
    ("csv", "Min,Max,Who\n1,15,A\n16,20,B", "T: A=3 B"),
    ("csv", "Who,Chance\nA,12.5%\nB,87.5%", "T: A B=7"),
    ("csv", "Who,Odds\nA,1 in 6\nB,5/6", "T: A B=5"),
    ("csv", "Result;Probability\nA;0,25\nB;0,75", "T: A B=3"),
    ("csv", "```\nWeight,Who\n3E+01,A\n1E+01,B\n```", "T: A=3 B"),
    ("csv", "#,Result,Weight\n1,A,65\n2,B,1", "T: A=65 B"),
    ("csv", "d4,Item,Weight\n1-3,A,1\n4,B,9", "T: A=3 B"),
    ("csv", "Item,Weight\nA,1 lb\nB,9 lb", "T: A B"),
    ("csv", "Weapon,Damage\nA,d6\nB,1", "T: A B"),
    ("csv", "d2,Folk,d4,Jobs\n1,A,1-2,C\n2,B,3,D\n,,4,E", "Folk: A B; Jobs: C=2 D E"),
    ("csv", "d2,Folk,d2,Jobs\n1,A,1,C\n2,B,2,D", "Folk: A B; Jobs: C D"),
    ("csv", "Folk,,Jobs,\nd2,Result,d2,Result\n1,A,1,C\n2,B,2,D", "Folk: A B; Jobs: C D"),
    ("csv", "Folk,,,Jobs,\nd2,Result,,Weight,Result\n1,A,,3,C\n2,B,,1,D", "Folk: A B; Jobs: C=3 D"),
    ("csv", "Folk\nd2,Result\n1,A\n2,B\n\nJobs\nd2,Result\n1,C\n2,D", "Folk: A B; Jobs: C D"),
    ("csv", "d2,Folk\n1,A\n2,B\n,\nWeight,Jobs\n3,C\n1,D", "Folk: A B; Jobs: C=3 D"),
    ("csv", "Folk,\n1,A\n2,B\n,\nJobs,\n1-3,C\n4,D", "Folk: A B; Jobs: C=3 D"),
    ("csv", "d4,Who\n1,A\n\n2,B\nd4,Who\n3-4,C", "T: A B C=2"),
    ("csv", "Wood,Bog,Foe\n1-3,1,A\n4,2-3,B\n-,4,C", "Wood: A=3 B; Bog: A B=2 C"),
    ("csv", "d2,Find,Amount\n1,Gold,5\n2,Gold,9", "T: Gold, 5 Gold, 9"),
    # JSON and YAML
    ("json", '["A", "B", "A"]', "T: A=2 B"),
    ("json", '{"Folk": ["A", "B"], "Jobs": {"1-3": "C", "4": "D"}}', "Folk: A B; Jobs: C=3 D"),
    ("json", '[{"result": "A", "weight": 3}, {"result": "B", "weight": 1}]', "T: A=3 B"),
    ("json", '[{"min": 1, "max": 3, "text": "A"}, {"min": 4, "max": 4, "text": "B"}]', "T: A=3 B"),
    ("json", '{"name": "X", "dice": "2d4", "entries": [["2-4", "A"], ["5-8", "B"]]}', "X: A=3 B=5"),
    ("json", '{"name": "X", "formula": "1d4", "results": [{"_id": "a", "text": "@UUID[b.c]{A}", "weight": 1, "range": [1, 3]}, {"_id": "b", "name": "", "description": "<p>B</p>", "weight": 1, "range": [4, 4]}]}', "X: A=3 B"),  # noqa: E501
    ("yaml", "X:\n  roll: 2d4\n  2-4: {name: A, cost: 1}\n  5-8: B", "X: A=3 B=5"),
    ("yaml", "- A\n- Trap: a pit", "T: A Trap: a pit"),
    ("yaml", "- 1-3: A\n- 4: B", "T: A=3 B"),
    ("yaml", "A: {odds: 3}\nB: {odds: 1}", "T: A=3 B"),
    ("yaml", "tables:\n  X: |\n    1-3 A\n    4 B\n  Y: [C, D]", "X: A=3 B; Y: C D"),
]  # fmt: skip


@pytest.mark.parametrize(("ending", "text", "expected"), SHAPES)
def test_a_plain_shape_needs_no_note(read, ending, text, expected):
    assert (summary(found := read(ending, text)), found.notes) == (expected, [])


@pytest.mark.parametrize(
    ("ending", "text", "expected", "note"),
    [
        ("txt", "Tavern names\nA\nB", "Tavern names: A B", 'line 1: Took "Tavern names" for a title'),
        ("txt", "Names\nA\nB\n\nJobs\nC\nD", "Names: A B; Jobs: C D", 'line 5: Took "Jobs" for a title'),
        ("txt", "A\nB\n\nC\nD", "T: A B C D", "line 4: Took this for more of the list"),
        ("txt", "1. A\n2. B\nC", "T: A B C", 'line 3: Took "C" for more of the row'),
        ("txt", "1 rat\n5 rats\n9 rats", "T: 1 rat 5 rats 9 rats", "line 1: Took the numbers for part"),
        ("txt", "2-6 A\n7-12 B", "T: A=5 B=7", "line 1: Took the numbers 2 to 12 for 2d6"),
        ("md", "# X\nIt rains.\n\n- A\n- B\n\nOr not.", "X: A B", "line 2: Left out this text, which is in no table. Also line 7."),  # noqa: E501
        ("csv", "Name,Weight\nA,3\nB,1", "T: A=3 B", 'line 1: Took "Weight" for how often'),
        ("csv", "Name,Cost,Weight\nA,1,3\nB,2,1", "T: A B", 'line 1: Took "Weight" for what things weigh'),
        ("csv", "Odds,Who\n1,A\n0,B\n2,C", "T: A C=2", "line 3: Left out this row"),
        ("csv", "Who,%\nA,33\nB,33\nC,33", "T: A B C", "line 1: The chances add up to 99%"),
        ("csv", "Who,%\nA,75\nB,25\nTotal,100", "T: A=3 B", "line 4: Left out"),
        ("csv", "Who,Frequency\nA,Common\nB,Rare", "T: A B", "line 1: Every row is equally likely"),
        ("txt", "1 A 3 C\n2 B 4 D", "T: A B C D", "line 1: Took the numbers inside"),
        ("txt", "A x3\nB x1", "T: A x3 B x1", "line 1: Every row is equally likely"),
        ("csv", "d4+level,Who\n1-3,A\n4,B\n5-9,C", "T: A=3 B C=0", "line 1: Rolls d4 with nothing added"),
        ("csv", ",1,2,3,4" + "".join(f"\n{n},A,B,B,B" for n in "1234"), "T: A B=3", "line 1: Took this grid for a d44"),
        ("csv", "A,3\nB,1", "T: A B", "line 1: Every row is equally likely"),
        ("csv", "Ada,Tall\nBob,Short\nCy,Odd", "T: Bob Cy", 'line 1: Took "Ada, Tall" for headings'),
        ("csv", "Folk,Jobs\nA,C\nB,D\n,E", "Folk: A B; Jobs: C D E", "line 1: Took each column for a table"),
        ("json", '{"A": 3, "B": 1}', "T: A=3 B", "line 1: Took the numbers for how often"),
    ],
)  # fmt: skip
def test_a_guess_has_a_note(read, ending, text, expected, note):
    assert summary(found := read(ending, text)) == expected
    assert note in "\n".join(map(str, found.notes))


@pytest.mark.parametrize(
    ("ending", "text", "message"),
    [
        ("txt", "", "There is no table here"),
        ("txt", "1-3 A\n5-6 B", 'line 2: The table "T" has a gap: no row for 4'),
        ("txt", "1-3 A\n3-6 B", 'line 2: The table "T" has an overlap'),
        ("txt", "1. A\n2. B\n4. C\n5. D", "line 3: Row 4 follows row 2"),
        ("txt", "2-10 A\n11-20 B", "line 1: The numbers run from 2 to 20, which does not say what dice"),
        ("txt", "1-3 A\n4+ B", "line 1: The numbers run from 1 up"),
        ("txt", "d6 Moods\nA\nB", "line 1: d6 has 6 results, and this table has 2 rows"),
        ("txt", "d2 Moods\n1. A\n2. B\n3. C", "line 4: The table \"Moods\" has a row, 3, that d2 cannot roll"),
        ("md", "---\na: b\n---\n|d4|X|\n|-|-|\n|1-3|A|\n|4||", 'line 7: The row "4" has no result'),
        ("csv", "d6,Who\n1,A\n02-Jun,B", 'line 3: "02-Jun" is not a range'),
        ("csv", "d6,Who\n1-5,A\n6,B,b", "line 3: This row has more cells"),
        ("csv", "Who,Chance\nA,40%\nB,20%", "line 1: The chances add up to 60%"),
        ("csv", "Odds,Who\n1,A\n1,", "line 3: The row \"3–4\" has no result"),
        ("csv", "Odds,Who\n1,A\nmany,B", 'line 3: "many" is not a weight'),
        ("csv", "Odds,Who\n1,A\n1000003,B", "line 1: These weights need a die of 1,000,004 sides"),
        ("yaml", "X: |\n  1-3 A\n  5-6 B", 'line 3: The table "X" has a gap'),
    ],
)  # fmt: skip
def test_what_is_unclear_is_refused_at_its_line(read, ending, text, message):
    with pytest.raises(RuinpressError, match=re.escape(message)):
        read(ending, text)


def test_a_workbooks_sheets_are_tables(tmp_path):
    book = Workbook()
    book.active.title = "Folk"
    for row in (["Result", "Chance"], ["A", 0.75], ["B", 0.25]):
        book.active.append(row)
    for row in (["d4", "Job"], ["1-3", "C"], [4, "D"], [], ["Pets"], ["d2", "Pet"], [1, "E"], [2, "F"]):
        (book["More"] if "More" in book else book.create_sheet("More")).append(row)
    book.save(tmp_path / "t.xlsx")
    assert summary(generator.read_tables(tmp_path / "t.xlsx")) == "Folk: A=3 B; Job: C=3 D; Pets: E F"


@pytest.mark.parametrize("seed", range(6))
def test_a_random_table_has_the_same_odds_in_every_shape(read, seed):
    chance = random.Random(seed)
    sides = chance.choice([6, 8, 12, 20, 100])
    highs = [*sorted(chance.sample(range(1, sides), chance.randint(1, 4))), sides]
    weights = [high - low for low, high in zip([0, *highs], highs, strict=False)]
    names = chance.sample(["Wolf, grey", "3 rats", "2d4 bats", "Zoë’s ghost", "A & c", "It rains."], len(highs))
    lows = [1, *(high + 1 for high in accumulate(weights))]
    spans = [f"{low}-{high}" if low < high else str(low) for low, high in zip(lows, highs, strict=False)]

    def each(pattern):
        return "\n".join(pattern.format(*row) for row in zip(spans, names, weights, strict=True))

    rows = list(zip(names, lows, highs, strict=False))
    shapes = [
        ("txt", each("{}. {}")),
        ("txt", f"d{sides} Things\n" + each("{} {}")),
        ("txt", each("{}\t{}")),
        ("md", "# Things\n" + each("- **{}** {}")),
        ("md", f"| d{sides} | Thing |\n|--|--|\n" + each("| {} | {} |")),
        ("csv", "Roll,Thing\n" + each('{},"{}"')),
        ("csv", "Thing;Odds\n" + each("{1};{2}")),
        ("yaml", each('{}: "{}"')),
        ("json", json.dumps([{"weight": weight, "text": name} for name, weight in zip(names, weights, strict=True)])),
        ("json", json.dumps({"formula": f"1d{sides}", "results": [{"text": n, "range": ends} for n, *ends in rows]})),
    ]
    expected = {name: Fraction(weight, sides) for name, weight in zip(names, weights, strict=True)}
    for ending, text in shapes:
        assert [generator.table_odds(table) for table in read(ending, text).tables] == [expected], text
