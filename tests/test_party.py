"""A spreadsheet of characters on the general sheet, and on a game's."""

import csv
import random
from pathlib import Path

import pytest
from drawing import Box
from proofs import assert_printable, document, find, texts, words

import generator

PARTY = """\
Name,Player,Class,Level,STR,DEX,AC,HP,Inspired,Languages,Equipment
Łucja Żak,Player A,Rogue,3,8,17,15,21,yes,"Common, Cant","Rapier, 1d6*10 gp, a <sealed> letter and a great deal of rope"
Brom,,Cleric,3,16,9,18,,no,Dwarvish,Mace
"""


def sheets(run, text, *options, code=0):
    Path("party.csv").write_text(text, encoding="utf-8")
    return run("sheet", "party.csv", "-o", "out.pdf", *options, code=code)


def test_each_value_is_under_its_own_heading(run):
    sheets(run, PARTY)
    page = document("out.pdf")[0]

    for label, value in (("STR", "8"), ("DEX", "17"), ("AC", "15")):
        x, y = Box.around(find(page, label)[0]).centre
        assert any(abs(Box.around(each).centre[0] - x) < 2 and abs(each[0].top - y) < 50 for each in find(page, value))
    first, second = texts("out.pdf")
    assert all(text in first for text in ("Łucja Żak", "Level 3 · Rogue", "Player A", "21", "Languages: Common, Cant"))
    assert "1d6*10 gp, a <sealed> letter" in first and "Mace" in second and "21" not in second
    assert_printable("out.pdf")


def test_a_column_for_each_character_or_a_title_above_gives_the_same_sheets(run):
    sheets(run, PARTY)
    plain, columns = texts("out.pdf"), zip(*csv.reader(PARTY.splitlines()), strict=True)

    for text in ("\n".join("\t".join(column) for column in columns), f"Saturday's heroes\n\n{PARTY}Total,,,6\n```\n"):
        sheets(run, text)
        assert texts("out.pdf") == plain


def test_a_nameless_row_adds_to_the_one_above_and_the_gms_notes_stay_off(run):
    text = "Name,Class,Level,Weapon,Age,GM Notes\nAda,Spy,2,Knife,31,Secretly a cultist\n,,,Garrotte,,\n"
    out = sheets(run, text, "--map", "age=").out
    (page,) = texts("out.pdf")

    assert "Knife Garrotte" in page and "cultist" not in page and "31" not in page
    assert "line 3: This row has no name" in out and 'Left out "GM Notes"' in out


@pytest.mark.parametrize(("corner", "options"), [("", ()), ("Name", ("--by-column",))])
def test_a_column_for_each_character_needs_no_usual_headings(run, corner, options):
    sheets(run, f"{corner},Ada,Bo\nHigh Concept,Spy,Cook\nTrouble,Debts,Pride\nRefresh,3,2\n", *options)

    assert [("Ada" in page, "Debts" in page) for page in texts("out.pdf")] == [(True, True), (False, False)]


@pytest.mark.parametrize("seed", range(4))
def test_every_cell_of_any_spreadsheet_is_printed(run, seed):
    dice = random.Random(seed)
    kinds = [
        lambda: str(dice.randint(0, 999)),
        lambda: " ".join(f"w{dice.randrange(10**5)}" for _ in range(dice.randint(0, 60))),
    ]
    columns = {f"Head{chr(97 + n % 26) * (1 + n // 26)}": dice.choice(kinds) for n in range(dice.choice((2, 12, 70)))}
    rows = [[f"Hero{n}", *(make() for make in columns.values())] for n in range(2)]
    sheets(run, "\n".join(",".join(row) for row in (["Name", *columns], *rows)))

    assert not words(" ".join(cell for row in rows for cell in row)) - words(" ".join(texts("out.pdf")))


def test_on_a_games_sheet_columns_are_its_values(run):
    text = 'Character Name,Player,CLASS,Brawn,psyche,tech,Spells,Pet\nTin,Player A,wizard,5,9,7,"Slay, Gate",Toad\n'
    out = sheets(run, text, "-g", "cyborgs-and-wizards", "--map", "might=brawn").out

    assert all(each in texts("out.pdf")[0] for each in ("Tin", "Player A", "GRIMOIRE", "Slay", "Gate"))
    assert 'no such value: "Pet"' in out
    run("sheet", "party.csv", "-g", "cyborgs-and-wizards", "--map", "might=brawn", "-o", "party.yaml")
    (saved,) = generator.load_characters("party.yaml")
    assert (generator.show(saved["might"]), generator.show(saved["spells"])) == ("5", "Slay, Gate")


@pytest.mark.parametrize(
    ("text", "options", "said"),
    [
        ("Name,Class\n", (), "no characters in this file"),
        (
            "Name,Class\nTin,Wizzard\n",
            ("-g", "cyborgs-and-wizards"),
            'line 2: Cyborgs and Wizards has no class "Wizzard"',
        ),
        ("Pet,Hat\nToad,Tall\n", ("-g", "cyborgs-and-wizards"), "No column is a value"),
        (PARTY, ("--map", "might=STR"), 'no column "might"'),
    ],
)
def test_a_fault_is_explained(run, text, options, said):
    assert said in sheets(run, text, *options, code=2).err
    assert not Path("out.pdf").exists()


def test_a_scores_modifier_prints_small_under_it_and_a_veteran_keeps_the_track(run):
    Path("p.csv").write_text("Name,STR,DEX,CON,HP\nAda,8,14 (+2),9,155\n")
    run("sheet", "p.csv", "-o", "p.pdf")
    (page,) = document("p.pdf")
    (score,), (modifier,) = find(page, "14"), find(page, "(+2)")
    assert modifier[0].top > score[0].bottom and modifier[1].size < score[0].size / 2
    (title,), (number,) = find(page, "HP"), find(page, "155")
    assert abs(title[0].bottom - number[0].bottom) < 3  # a badge's label is under its number
