"""How columns and numbers print on cards, and what the user is told about them."""

import re
from pathlib import Path

import pytest
from proofs import document, find, texts

import generator


def test_labels_keep_their_capitals_and_a_gms_column_is_left_out_or_pointed_out(run):
    Path("a.csv").write_text(
        "Name,GM Notes,secret_use,DPR,saveDC,Curse,Secretion,Text\n"
        "Rope,Cursed,Noose,3,12,%% x %%,Tar,Takes 1 1/2 or 1 1\n"
    )
    said = " ".join(run("cards", "a.csv", "--layout", "single", "-o", "c.pdf").out.split())
    assert "Secret use Noose DPR 3 Save DC 12 Secretion Tar Takes 1 1/2" in texts("c.pdf")[0]
    assert "Cursed" not in texts("c.pdf")[0] and 'Left out "GM Notes"' in said
    assert 'add --map "ignore=secret_use".' in said
    (mixed,), (apart,) = (find(document("c.pdf")[0], text) for text in ("s11/2", "or11"))
    assert mixed[2].left - mixed[1].right > 1.2 * (apart[3].left - apart[2].right)
    for option in ("ignore=GM Notes,secret_use", "fact=GM Notes,secret_use"):
        assert not generator.read_cards([Path("a.csv")], mapping=dict([option.split("=")])).notes


@pytest.mark.parametrize("heading", ["Curse (DM only)", "gmNotes", "dm_secret", "GM's notes", "Notes (for the GM)"])
def test_a_column_that_is_the_gms_alone_prints_only_when_asked(run, heading):
    Path("a.csv").write_text(f"Name,GM,{heading}\nRope,Morgan,Explodes\n")
    hint = re.search(r'--map "(.*=text)"', run("cards", "a.csv", "-o", "c.pdf").out)[1]
    assert "Explodes" not in texts("c.pdf")[0] and "Morgan" in texts("c.pdf")[0]
    run("cards", "a.csv", "--map", hint, "-o", "c.pdf")
    assert "Explodes" in texts("c.pdf")[0]


def test_a_template_that_names_the_gms_column_prints_it(run):
    Path("a.csv").write_text("Name,GM notes\nRope,Explodes\n")
    Path("t.html").write_text('<style>.a {height: 30mm}</style>{{ slot("<name>", "a") }}{{ slot("<gm notes>", "a") }}')
    assert "Left out" not in run("cards", "a.csv", "--template", "t.html", "-o", "c.pdf").out
    assert "Explodes" in texts("c.pdf")[0]


def test_the_api_takes_one_thing_where_it_takes_several(tmp_path):
    (path := tmp_path / "a.csv").write_text("Name,School\nZap,Fire\nAsh,Fire\nDrip,Water\n")
    assert generator.read_cards(str(path)).select(where="school=fire", sort="name").ids == ("Ash", "Zap")
    assert generator.read_cards([str(path)]).select(names="Drip").ids == ("Drip",)
    game = generator.load_game()
    assert generator.sheets(game, generator.roll_characters(game)[0]).page_count == 1
    assert "cardstock.pdf" not in generator.packet(game, players=1, parts="signup,sheets").printouts


@pytest.mark.parametrize("shape", ["%s", "[%s]"])
def test_a_monster_without_a_name_is_not_named_after_its_size(tmp_path, shape):
    (path := tmp_path / "a.json").write_text(shape % '{"size": "Small", "ac": 12, "hp": 7, "speed": "30 ft."}')
    with pytest.raises(generator.RuinpressError, match="No column holds the cards' names"):
        generator.read_cards([path])


def test_a_glossary_of_a_monsters_parts_is_not_a_monster(tmp_path):
    (path := tmp_path / "a.json").write_text('{"AC": "Roll this to hit.", "HP": "Health.", "Speed": "In feet."}')
    assert [card.name for card in generator.read_cards([path]).cards] == ["AC", "HP", "Speed"]


def test_a_doubtful_name_is_pointed_out(tmp_path):
    (path := tmp_path / "a.csv").write_text("Habitat,Level,Text\nSwamp,1,It bites.\n")
    assert 'names come from "Habitat"' in generator.read_cards([path]).notes[0].message
    assert not generator.read_cards([path], mapping={"name": "Habitat"}).notes
    path.write_text("Trap,Level,Text\nPit,1,It is deep.\nNet,2,It is wide.\n")
    assert not generator.read_cards([path]).notes


def test_a_programs_numbers_print_as_a_person_writes_them(run):
    Path("a.json").write_text('[{"name": "Q", "cost": 1500.0, "weight": 2.50, "uses": 1.5e3, "code": "1.0"}]')
    run("cards", "a.json", "--layout", "single", "-o", "c.pdf")
    assert texts("c.pdf")[0] == "Q 1500 Cost Weight 2.50 Uses 1500 Code 1.0"


def test_the_line_of_columns_is_short_and_names_each_once():
    understood = generator.read_cards([Path(__file__).parent / "cards/sources/5etools-homebrew.json"]).understood
    assert (understood.count("type"), understood.count("category")) == (1, 1)
    assert len(understood) < 340


def test_every_character_that_no_font_has_is_named_at_once(run):
    rare = [chr(0x10FFE0 + number) for number in range(14)]
    Path("a.csv").write_text(f"Name,Text\nA{rare[0]},é{rare[1]}\nB,%%\U0010fff9%%\nC,{''.join(rare[2:])}\n", "utf-8")
    err = run("cards", "a.csv", code=2).err
    named = [line for line in err.splitlines() if "No installed font" in line]
    assert ["line 2" in line for line in named] == [True] * 2 + [False] * 8
    assert "These 4 are missing too" in err


@pytest.mark.parametrize("between", [", ", ",", "; ", " ", " and ", " & "])
def test_two_conditions_in_one_text_both_count(tmp_path, between):
    (path := tmp_path / "a.csv").write_text('Name,Level,Classes\nZap,1,Wizard\nMend,1,Cleric\nWish,9,"Bard, Wizard"')
    listed = generator.read_cards([path])
    assert listed.select(where=[f"class=wizard{between}level=1-3"]).ids == ("Zap",)
    assert listed.select(where=[f"level>=1{between}class=bard,cleric"]).ids == ("Mend", "Wish")


def test_a_licence_that_is_named_with_other_files_is_left_out(tmp_path):
    (cards := tmp_path / "a.csv").write_text("Name\nRope\nRope")
    (licence := tmp_path / "LICENSE.txt").write_text("Free to use")
    listed = generator.read_cards([cards, licence])
    assert (listed.ids, [note.place.file for note in listed.notes]) == (("Rope", "Rope (2)"), [str(licence)])
    assert generator.read_cards([licence]).ids == ("Free to use",)
