"""Saved characters after their owners have edited them."""

import gc
import os
import re
import stat
import tracemalloc
from pathlib import Path

import pikepdf
import pytest
import yaml
from PIL import Image
from proofs import GAMES, game, texts

import generator
from generator import limits

MANUAL = (Path(__file__).parents[1] / "docs" / "characters.md").read_text("utf-8")
CYBORG = "- format: 1\n  game: cyborgs-and-wizards\n  values:\n    name: KR-417\n"


def edit(path, change):
    entries = yaml.safe_load(Path(path).read_bytes())
    change(entries[0])
    Path(path).write_text(yaml.safe_dump(entries, sort_keys=False))
    return generator.load_characters(path)[0]


def names(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def sheet(run, path):
    out = run("sheet", path, "-o", "sheet.pdf").out
    return " ".join(texts("sheet.pdf")), out


@pytest.mark.parametrize("pins", [(), ("--set", "defense=20")])
def test_derived_values_follow_a_score_unless_edited_or_pinned(run, pins):
    run("characters", "-g", "d20-rifts", "--set", "DEX=14", *pins, "--seed", 1, "-o", "c.yaml")
    before = generator.load_characters("c.yaml")[0]

    def change(entry):
        entry["values"]["DEX"]["score"] = 18
        entry["values"]["reflex"] = 9

    after = edit("c.yaml", change)
    assert (after["defense"], after["initiative"], after["reflex"]) == (20 if pins else before["defense"] + 2, 4, 9)
    assert f"{after['defense']}" in sheet(run, "c.yaml")[0]
    run("level-up", "c.yaml", "--set", "advance=Grit")
    again = edit("c.yaml", lambda entry: entry["values"]["DEX"].update(score=10))
    assert (again["initiative"], again["reflex"], again["DEX"]["modifier"]) == (0, 10, 0)


@pytest.mark.parametrize("noted", [True, False])
@pytest.mark.parametrize("own", [None, 3])
def test_armor_class_follows_the_armor(run, noted, own):
    armors = {entry.name: entry.row["ac"] for entry in game(GAMES[0]).choices("armor")}
    worst, best = min(armors, key=armors.get), max(armors, key=armors.get)
    run("characters", "--set", f"armor={worst}", "--seed", 1, "-o", "c.yaml")

    def change(entry):
        entry["values"] |= {"armor": best} | ({"armor_class": own} if own else {})
        if not noted:  # as the first release saved it
            del entry["as_rolled"]

    after = edit("c.yaml", change)
    assert f"Foes need {own or armors[best]} to hit you" in sheet(run, "c.yaml")[0]
    assert generator.level_up(after)[0]["armor_class"] == (own or armors[best])


@pytest.mark.parametrize("name", GAMES)
def test_an_unedited_character_reads_back_the_same_at_every_level(run, name):
    party = generator.roll_characters(game(name), 12, seed="same", level=game(name).levels[0])
    for _ in range(4):
        generator.save_characters(party, "c.yaml", force=True)
        loaded = generator.load_characters("c.yaml")
        assert [(each.values, each.notes) for each in loaded] == [(each.values, ()) for each in party]
        party = [generator.level_up(each)[0] for each in loaded]


def test_a_slip_in_a_rows_name_is_an_error(run):
    Path("c.yaml").write_text(CYBORG + "    class: Cybrog\n")
    assert re.search(r'line 5: .* Did you mean "Cyborg"\?', run("sheet", "c.yaml", code=2).err)


def test_what_a_file_leaves_out_is_named_and_printed_blank(run):
    Path("c.yaml").write_text(CYBORG + "    class: Cyborg\n    might: 10\n    armor: Tin Suit\n")
    text, out = sheet(run, "c.yaml")
    assert 'line 7: The armor "Tin Suit" has no kind, ac, text, flavor.' in out
    assert "KR-417 has no psyche, tech, weapon" in out
    assert "Level 1 Cyborg." in text
    assert "You need ____ or less" in text
    assert not re.search(r"\*|\b0 or less|need 0", text)


def test_the_manuals_example_prints_whole(run):
    Path("c.yaml").write_text(re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1])
    text, out = sheet(run, "c.yaml")
    assert ("Note" in out, "*" in text) == (False, False)
    assert all(words in text for words in ("2d8", "AC 7", "Foes need 7", "Punches whatever", "70 credits"))


def test_level_up_keeps_comments_spelling_link_and_mode(run):
    run("characters", "-n", 2, "--set", "class=cyborg", "--seed", 1, "-o", "real.yaml")
    text = "# Thursday\n" + Path("real.yaml").read_text("utf-8")
    text = re.sub(r"    credits: \d+", "    # owes the bar\n    credits: 010  # in tens\n    Luck: +1", text, count=1)
    text = re.sub(r"(?s)    class:\n.*?(?=\n    \w)", "    class: cyborg  # short", text, count=1) + "# the end\n"
    Path("real.yaml").write_text(text, "utf-8")
    Path("real.yaml").chmod(0o640)
    Path("link.yaml").symlink_to("real.yaml")
    expected = [generator.level_up(each)[0].values for each in generator.load_characters("real.yaml")]
    run("level-up", "link.yaml")
    after = Path("real.yaml").read_text("utf-8")
    assert [line for line in text.splitlines() if re.search("# |Luck", line) and line not in after.splitlines()] == []
    assert [each.values for each in generator.load_characters("real.yaml")] == expected
    assert Path("link.yaml").is_symlink()
    assert os.name == "nt" or stat.S_IMODE(Path("real.yaml").stat().st_mode) == 0o640
    assert Path("previous/link.yaml").read_text("utf-8") == text


def test_level_up_changes_only_one_of_two_characters_that_share_an_alias(run):
    run("characters", "--set", "class=cyborg", "--seed", 1, "-o", "c.yaml")
    (first,) = yaml.safe_load(Path("c.yaml").read_bytes())
    twin = first | {"values": first["values"] | {"name": "Twin"}}
    Path("c.yaml").write_text(yaml.safe_dump([first, twin], sort_keys=False))
    before = generator.load_characters("c.yaml")
    run("level-up", "c.yaml", "--only", before[0].name)
    after = generator.load_characters("c.yaml")
    assert (after[0].level, after[1]) == (2, before[1])


def test_each_funnel_survivor_takes_its_own_type(run):
    for seed in "ab":
        run("characters", "-g", "grcfcc", "--level", 0, "--seed", seed, "-o", f"{seed}.yaml")
    one, two = generator.load_characters("a.yaml")[1].name, generator.load_characters("b.yaml")[2].name
    edit("b.yaml", lambda entry: entry.update(dead="yes"))
    run("level-up", "a.yaml", "b.yaml", "--only", one.upper(), "--set", "type=mutant")
    assert not Path("previous/b.yaml").exists()
    run("level-up", "a.yaml", "b.yaml", "--only", two, "--set", "type=gamma wizard")
    party = generator.load_characters("a.yaml") + generator.load_characters("b.yaml")
    assert {c.name: c["type"]["name"] for c in party if c.level} == {one: "Mutant", two: "Gamma Wizard"}
    assert f'Did you mean "{one}"?' in run("level-up", "a.yaml", "--only", one + "x", code=2).err
    run("level-up", "b.yaml")
    assert [each.level for each in generator.load_characters("b.yaml")] == [0, 1, 2, 1]


def test_level_up_changes_every_file_or_none(run):
    run("characters", "-o", "a.yaml")
    run("characters", "--level", 20, "-o", "b.json")
    before = Path("a.yaml").read_bytes()
    assert "stops at 20" in run("level-up", "a.yaml", "b.json", code=2).err
    assert (Path("a.yaml").read_bytes(), names(".")) == (before, ["a.yaml", "b.json"])


@pytest.mark.parametrize("name", ["c.yaml", "c.json"])
def test_a_list_larger_than_any_other_file_is_read_one_entry_at_a_time(run, monkeypatch, name):
    party = generator.roll_characters(game(GAMES[2]), 60, seed="many")
    monkeypatch.setattr(limits, "FILE_BYTES", 100_000)
    generator.save_characters(party, name)
    assert Path(name).stat().st_size > 2 * limits.FILE_BYTES
    waiting = zip(generator.each_saved_character(name, game(GAMES[2])), party, strict=True)
    tracemalloc.start()
    held = []
    for number, (read, rolled) in enumerate(waiting):
        assert read.values == rolled.values
        if number in (9, 59):
            gc.collect()
            held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert held[1] - held[0] < 100_000  # fifty characters take ten times this

    lines = Path(name).read_text("utf-8").splitlines()
    last = max(number for number, line in enumerate(lines) if "seed" in line.split(":")[0])
    lines[last] = lines[last].replace("seed", "sede")
    Path(name).write_text("\n".join(lines), "utf-8")
    with pytest.raises(generator.RuinpressError) as error:
        generator.load_characters(name, game(GAMES[2]))
    assert last - 3 <= error.value.problems[0].place.line <= last + 1


def test_control_codes_in_a_name_never_reach_the_terminal(run):
    run("characters", "--set", "name=Red\x1b[31m\x07", "-o", "c.yaml")
    assert "Red\\x1b[31m\\x07\n" in run("level-up", "c.yaml").out


@pytest.mark.parametrize("options", [{}, {"deterministic_id": True}, {"linearize": True}])
def test_a_pdf_that_another_program_saved_is_kept(run, options):
    run("rules", "-o", "r.pdf")
    run("rules", "-o", "r.pdf")
    with pikepdf.open("r.pdf", allow_overwriting_input=True) as pdf:
        pdf.pages[0].Rotate = 90
        pdf.save("r.pdf", **options)
    edited = Path("r.pdf").read_bytes()
    assert "not as ruinpress printed it" in run("rules", "-o", "r.pdf", code=2).err
    assert Path("r.pdf").read_bytes() == edited


def test_a_smaller_deck_replaces_all_of_an_earlier_ones_pictures_but_no_edited_one(run):
    Path("two.csv").write_text("name,text\nA,one\nB,two\n")
    Path("one.csv").write_text("name,text\nC,three\n")
    run("cards", "two.csv", "-o", "d/deck.png")
    run("cards", "one.csv", "-o", "d/deck.png")
    assert names("d") == ["deck-001-back.png", "deck-001-front.png"]
    run("cards", "two.csv", "-o", "d/deck.png")
    with Image.open("d/deck-002-front.png") as picture:
        picture.rotate(180).save("d/deck-002-front.png")
    assert "deck-002-front.png" in run("cards", "one.csv", "-o", "d/deck.png", code=2).err
    assert len(names("d")) == 4
