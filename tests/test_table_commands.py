"""`roll`, `tables` and `check` on a user's own tables."""

import re
import shlex
from pathlib import Path

from proofs import assert_printable, centre, document, find, texts

import generator

SAMPLES = Path(__file__).parent / "tables"


def test_the_page_on_tables(run):
    page = (Path(__file__).parents[1] / "docs/tables.md").read_text("utf-8")
    notes, console = re.findall(r"(?ms)^```\w+\n(.*?)^```", page)
    Path("road.md").write_text(notes)
    for command, *shown in (part.splitlines() for part in console.split("$ ruinpress ")[1:]):
        assert run(*shlex.split(command)).out.splitlines()[: len(shown)] == shown
    assert "1–3 Rope 1 sp" in texts("road.pdf")[0]


def test_a_file_of_several_tables_rolls_on_each_and_shows_every_column(run):
    out = run("roll", SAMPLES / "notes.md", "-n", 9, "--seed", "s").out
    assert re.findall(r"(?m)^(\w+):", out) == ["Weather", "Strangers", "Smells"] * 9
    assert re.search(r"Goat  \(d4: [34]\)\n  Wants: Your map", out)
    assert 'Did you mean "Weather"?' in run("roll", SAMPLES / "notes.md", "wether", code=2).err
    assert "There is no file" in run("roll", "lost.md", code=2).err


def test_a_rows_dice_are_thrown_and_its_pointers_followed(run):
    Path("t.md").write_text(
        "# Foes\n|Foe|Damage|Then|\n|-|-|-|\n|3d1 x 1,000 rats (2d1), 1d8 damage|2d6|Roll twice on the Old loot table|"
        "\n# Old loot\n- <gold>. See Foes\n# Old\n- Wrong"
    )
    lines = run("roll", "t.md", "foes").out.splitlines()
    assert re.fullmatch(r"3,000 rats \(2d1: 2\), 1d8 damage  \(d4: \d, 3d1 x 1,000: 3000\)", lines[0])
    assert lines[1] == "  Damage: 2d6"
    assert sum(line.startswith("  Old loot: <gold>.") for line in lines) == 2
    assert len(lines) == 11  # each leads back to Foes, whose one row is not followed again


def test_damage_is_left_for_play(run):
    Path("t.md").write_text(row := "- 1d4 slashing; DC 12 or take 2d6; 1d6 per turn; 2d1 wolves")
    assert run("roll", "t.md").out.startswith(row[2:].replace("2d1", "2"))


def test_open_ends_at_2_and_12_mean_2d6():
    found = generator.parse_tables("Reaction\n2 or less: A\n3-11: B\n12+: C")
    assert [36 * chance for chance in generator.table_odds(found.tables[0]).values()] == [1, 34, 1]
    assert "Took the numbers 2 to 12 for 2d6" in str(found.notes[0])


def test_columns_keep_their_order(run):
    Path("t.csv").write_text("Foe,AC,Text\nA,,a\nB,9,b")
    assert "AC: 9\n  Text: b" in run("roll", "t.csv", "-n", 9, "--seed", "s").out


def test_a_faulty_table_spoils_only_itself(run):
    Path("t.md").write_text("# Good\n- A\n- B\n# Bad\n1-3 A\n5-6 B")
    assert "1/2" in run("roll", "t.md", "good", "--odds").out
    for words in (["roll", "t.md"], ["check", "t.md"], ["tables", "t.md"]):
        assert 't.md, line 6: The table "Bad" has a gap' in run(*words, code=2).err


def test_check_tells_tables_from_cards(run):
    Path("cards.csv").write_text("Level,Name,Text,Weight\n1,A,a,1\n2,B,b,3")
    assert run("check", "cards.csv").out == "cards.csv (read as cards): no problems.\n"
    Path("t.csv").write_text("Roll,Name\n2-6,A\n7-12,B")
    assert "for 2d6" in run("check", "t.csv").out


def test_tables_print_with_numbers_that_work_at_the_table(run):
    Path("more.md").write_text(
        "# Seven\n" + "".join(f"- <foo> {n} & *co*\n" for n in "abcdefg") + "# Long\n" + "- Entry\n" * 100
    )
    run("tables", *sorted(SAMPLES.iterdir()), "more.md", "-o", "t.pdf")
    first, second = texts("t.pdf")
    rows = ["2d6 RESULT 2 Mood 2", "96–00 Frogs", "3–4 Goat Your map", "1–2 Human 3–4 Dwarf, short", "1–98 Human 99"]
    assert [
        row for row in [*rows, "3 Stout 4 Frail", "d8 RESULT", "7 <foo> g & co 8 Roll again"] if row not in first
    ] == []
    assert (second.count("Entry"), second.count("d100 RESULT"), "LONG" in second) == (100, 3, True)
    page = document("t.pdf")[0]
    assert centre(find(page, "Frail")[0])[0] > 300 > centre(find(page, "Frogs")[0])[0]
    assert_printable("t.pdf")
