"""A packet over a weekend: edits, rerolls, repeats and sequels."""

import os
import re
import shutil
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pikepdf
import pytest
from packets import contents, cut_words, differing, editing, first, read, sheets, words
from proofs import GAMES, game, texts

import generator
from generator.names import first_name

EVENT = "p/event.yaml"


@pytest.fixture
def build(run):
    def command(*tables, parts="signup,picklist,sheets,spares,tents"):
        lines = "".join(f"- {table}\n" for table in tables)
        Path("e.yaml").write_text(f"format: 1\nseed: s\nparts: {parts}\ntables:\n{lines}", "utf-8")
        return run("packet", "e.yaml", "-o", "p").out

    return command


def test_a_cancelled_table_costs_no_paper_and_can_be_put_back(run, build):
    build("{players: 2}", "{players: 2}", "{players: 2}")
    with editing("p/characters/01-1.yaml") as saved:
        saved[0]["values"]["name"] = "Edited Name"
    run("packet", EVENT)
    before, text = contents("p"), Path(EVENT).read_text("utf-8")
    with editing(EVENT) as event:
        del event["tables"][0]
    assert run("packet", EVENT).out.startswith("Table 1: Removed.\nSeed")
    assert not list(Path("p").glob("reprints/*"))
    assert sheets("p/paper.pdf") == sheets(before["tables/02-paper.pdf"]) + sheets(before["tables/03-paper.pdf"])
    assert "The tables are 2, 3." in run("packet", EVENT, "--reroll", "1.1", code=2).err
    Path(EVENT).write_text(text, "utf-8")
    run("packet", EVENT)
    assert sheets("p/paper.pdf") == sheets(before["paper.pdf"])


def test_a_seat_takes_its_file_to_another_table_and_a_player_takes_a_spare(run, build):
    build("{players: [A, B, C]}", "{players: [D, E]}")
    before = contents("p")
    with editing(EVENT) as event:
        one, two = event["tables"]
        two["players"].insert(0, one["players"].pop(0))
        two["players"].append({"player": "F", "character": two["spares"][0]})
    run("packet", EVENT)
    seats = {seat["player"]: (seat["seat"], seat["character"][11:-5]) for seat in read(EVENT)["tables"][1]["players"]}
    assert seats == {"A": (3, "01-1"), "D": (1, "02-1"), "E": (2, "02-2"), "F": (4, "02-spare-1")}
    assert [name for name in differing(before, contents("p")) if "characters/" in name] == [
        "characters/02-spare-1_2.yaml"
    ]
    (page,) = (front for front, _ in sheets("p/paper.pdf") if "Table 2 · Seat 3" in front)
    assert first("p/characters/01-1.yaml").name.upper() in page.upper()


def test_seats_written_again_as_names_keep_their_characters(run, build):
    build("{players: [A, B, C]}")
    with editing(EVENT) as event:
        event["tables"][0]["players"] = ["C", "A"]
    assert "Table 1, seat 2: Removed." in run("packet", EVENT).out
    assert [seat["character"][11:-5] for seat in read(EVENT)["tables"][0]["players"]] == ["01-3", "01-1"]


def test_the_event_file_keeps_its_comments(run, build):
    build("{players: 2}")
    text = Path(EVENT).read_text("utf-8").replace("  spares:", "  # late arrival\n  - Player C\n  spares:")
    Path(EVENT).write_text(text.replace("level: 1", "level: 1  # beginners\n  slot: 10:00"), "utf-8")
    run("packet", EVENT, "--reroll", "1.1")
    after = Path(EVENT).read_text("utf-8")
    assert all(part in after for part in ("# late arrival", "# beginners", "slot: 10:00", "01-3.yaml", "rerolls: 1"))


def test_a_higher_level_raises_levelled_edited_and_copied_characters(run, build):
    build("{players: 3, spares: 1}")
    run("level-up", "p/characters/01-1.yaml", "--set", "advance=Tech")
    path = Path("p/characters/01-2.yaml")
    path.write_text(re.sub(r"credits: \d+", "credits: 999  # won at cards", path.read_text("utf-8")), "utf-8")
    run("characters", "--set", "name=Guest Star", "-o", "p/characters/01-3.yaml", "--force")
    files = sorted(Path("p/characters").glob("*.yaml"))
    expected = list(map(first, files))
    for _ in range(2):
        expected = [generator.level_up(each)[0] if each.level < 3 else each for each in expected]
    with editing(EVENT) as event:
        event["tables"][0]["level"] = 3
    out = run("packet", EVENT).out
    assert [first(file).values for file in files] == [each.values for each in expected]
    assert "Guest Star is raised to level 3." in out
    assert "rolled for level 1. For a new one, use --reroll 1.adventure" in out
    assert "999  # won at cards" in path.read_text("utf-8")

    with editing(EVENT) as event:
        event["tables"][0]["level"] = 1
    assert "has edits, so stays level 3" in run("packet", EVENT).out
    assert [first(file).level for file in files[1:]] == [3, 1, 1]


def test_a_new_pin_changes_only_what_follows_from_it(run, build):
    build("{players: [{set: {armor: Titanium Endoskeleton}}, B]}")
    with editing("p/characters/01-1.yaml") as saved:
        saved[0]["values"] |= {"name": "Edited Name", "might": 3}
    before = first("p/characters/01-1.yaml")
    with editing(EVENT) as event:
        event["tables"][0]["players"][0]["set"] = {"armor": "Superalloy Plate"}
    assert "Edited Name now has armor Superalloy Plate." in run("packet", EVENT).out
    after = first("p/characters/01-1.yaml")
    assert {name for name in after.values if after[name] != before[name]} == {"armor", "armor_class"}
    assert after["armor_class"] == 12


@pytest.mark.parametrize("name", GAMES)
def test_parts_of_a_rebuild_go_to_reprints_as_they_are_in_the_packet(run, build, name):
    build(f"{{game: {name}, players: 2}}", parts="no-rules,no-reference")
    with pikepdf.open("p/cardstock.pdf", allow_overwriting_input=True) as pdf:
        del pdf.pages[0]
        pdf.save()
    before = contents("p")
    run("packet", EVENT, "--parts", "signup,picklist,finds")
    run("packet", EVENT, "--only", "1.spare-1")
    run("packet", EVENT, "--only", "1.adventure")
    after = contents("p")
    assert after.items() >= before.items()
    for name in ("signup-picklist-finds", "table-1-spare-1", "table-1-adventure"):
        assert sheets(None) < sheets(after[f"reprints/{name}-paper.pdf"]) < sheets(before["paper.pdf"])
    assert (
        Counter()
        < cut_words(after["reprints/signup-picklist-finds-cardstock.pdf"])
        < cut_words(before["cardstock.pdf"])
    )
    assert "not as ruinpress printed it" in run("packet", EVENT, code=2).err
    run("packet", EVENT, "--force", "--reroll", "1.1")
    assert contents("p")["previous/1/cardstock.pdf"] == before["cardstock.pdf"]
    assert sorted(path.name for path in Path("p/reprints").iterdir()) == ["changed-cardstock.pdf", "changed-paper.pdf"]


def test_reprints_that_may_not_have_been_printed_are_put_away_with_a_word(run, build):
    build("{players: 2}", "{players: 2}")
    run("packet", EVENT, "--reroll", "1.1")
    earlier = Path("p/reprints/changed-paper.pdf").read_bytes()
    assert "print them first" in run("packet", EVENT, "--reroll", "2.1").out
    assert Path("p/previous/2/reprints/changed-paper.pdf").read_bytes() == earlier
    assert "Table 1" not in words("p/reprints/changed-paper.pdf")


def test_edits_to_the_adventure_hauls_and_bonds_print(run, build):
    build("{players: 2, title: The Glass Vault, adventure: short}", parts="adventure,loot,sheets")
    assert "THE GLASS VAULT" in texts("p/paper.pdf")[2].upper()
    with editing("p/adventures/01.yaml") as saved:
        saved["adventure"]["patron"]["name"] = "Baroness Umlaut"
    with editing("p/hauls/01.yaml") as saved:
        saved["hauls"][0]["name"] = "A teapot"
    with editing("p/bonds.yaml") as saved:
        saved["bonds"]["characters/01-1.yaml"]["text"] = "You knit for <other.name>."
    with editing(EVENT) as event:
        event["tables"][0]["hauls"] = 5
    with editing("p/characters/01-2.yaml") as saved:
        saved[0]["values"]["name"] = other = "*BO* [BOXES 3]"
    run("packet", EVENT)
    fresh = words("p/reprints/changed-paper.pdf").upper()
    assert all(text in fresh for text in ("BARONESS UMLAUT", "1. A TEAPOT", "5. ", f"YOU KNIT FOR {other}."))
    path = Path("p/adventures/01.yaml")
    path.write_text(path.read_text("utf-8").replace("  patron:", "  patorn:"), "utf-8")
    assert re.search(r'01.yaml, line \d+: .* Did you mean "patron"', run("packet", EVENT, code=2).err)


@pytest.mark.parametrize("name", GAMES)
def test_a_saved_adventure_prints_as_it_was_rolled_alone_or_at_a_table(run, build, name):
    options = "-g", name, "--level", 4, "--players", 2, "--seed", "s"
    run("adventure", *options, "-o", "a.pdf")
    run("adventure", *options, "-o", "a.yaml")
    run("adventure", "a.yaml", "-o", "b.pdf")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()
    run("check", "a.yaml")
    build(
        "{players: 1, adventure: no}", f"{{game: {name}, level: 4, players: 2, adventure: a.yaml}}", parts="adventure"
    )
    assert Path("p/adventures/02.yaml").read_bytes() == Path("a.yaml").read_bytes()
    assert texts("p/paper.pdf")[0][:1000] == texts("a.pdf")[0][:1000]  # later, the party's moments move the text


def test_an_adventure_from_another_game_is_refused(run):
    run("adventure", "-g", "grcfcc", "-o", "a.yaml")
    Path("e.yaml").write_text("format: 1\ntables:\n- {adventure: a.yaml}\n")
    assert "line 3: a.yaml is for" in run("packet", "e.yaml", code=2).err


def test_a_tables_rolls_follow_its_id(run, build):
    build("{id: vault, players: 2}")
    shutil.move("p", "alone")
    build("{game: grcfcc, players: 1}", "{id: vault, players: 2}")
    for name in ("characters/0{}-1.yaml", "adventures/0{}.yaml"):
        assert Path("alone", name.format(1)).read_bytes() == Path("p", name.format(2)).read_bytes()


def test_same_as_runs_the_scenario_again_and_outlives_the_first_run(run, build):
    again = "{same_as: vault, slot: Sat 15:00, players: [C, D]}"
    vault = "{id: vault, game: d20-rifts, level: 3, slot: Sat 10:00, room: Oak, players: [A, B]}"
    build(vault, again, parts="no-rules,no-loot,no-reference")
    for _ in range(2):
        one, two = (words(f"p/tables/0{number}-paper.pdf") for number in (1, 2))
        for old, new in (("Table 1", "Table 2"), ("10:00", "15:00"), (r"\bA\b", "C"), (r"\bB\b", "D")):
            one, two = re.sub(old, new, one), re.sub(old, new, two)
        assert (one == two, "Oak" in two) == (True, True)
        out = run("packet", EVENT, "--reroll", "2.1", "--reroll", "vault.adventure").out
        assert re.search(r"Table 2, seat 1: Print: character sheet", out)
    second = sheets("p/tables/02-paper.pdf")
    with editing(EVENT) as event:
        del event["tables"][0]
    for _ in range(2):
        run("packet", EVENT)
        assert sheets("p/paper.pdf") == second


def test_after_brings_back_the_survivors_as_they_now_are(run, build):
    build("{id: one, level: 2, players: [A, B, C]}", "{after: one, slot: Sun}")
    party, sequel = ([first(f"p/characters/0{table}-{seat}.yaml") for seat in (1, 2, 3)] for table in (1, 2))
    assert [each.values for each in sequel] == [generator.level_up(each)[0].values for each in party]
    assert read("p/adventures/01.yaml")["adventure"]["plot"] != read("p/adventures/02.yaml")["adventure"]["plot"]
    assert [seat["player"] for seat in read(EVENT)["tables"][1]["players"]] == ["A", "B", "C"]
    for file, credits in (("01-1", 500), ("01-3", 600), ("02-3", 700)):
        with editing(f"p/characters/{file}.yaml") as saved:
            saved[0]["values"]["credits"] = credits
    with editing("p/characters/01-2.yaml") as saved:
        saved[0]["dead"] = True
    assert "01-3.yaml has changed, but so has its sequel" in run("packet", EVENT).out
    sequel = [first(f"p/characters/02-{seat}.yaml") for seat in (1, 2, 3)]
    assert (sequel[0]["credits"], sequel[2]["credits"], sequel[1].level) == (500, 700, 3)
    assert party[1].name.upper() not in words("p/tables/02-paper.pdf").upper()
    before = contents("p")
    run("packet", EVENT)
    assert contents("p") == before
    with editing("p/characters/01-3.yaml") as saved:
        saved[0]["dead"] = True
    assert f"{party[2].name} died at table 1." in run("packet", EVENT).out


def test_a_funnels_survivors_become_level_one_with_their_own_types(run, build):
    build("{id: funnel, game: grcfcc, level: 0, players: 2, spares: 0}")
    for seat, dead in ((1, (0, 1, 3)), (2, (1, 2))):
        with editing(f"p/characters/01-{seat}.yaml") as saved:
            for index in dead:
                saved[index]["dead"] = "yes"
    party = [each for seat in (1, 2) for each in generator.load_characters(f"p/characters/01-{seat}.yaml")]
    living = [each.name for each in party if not each.dead]
    run("level-up", "p/characters/01-2.yaml", "--only", living[2], "--set", "type=gamma wizard")
    with editing(EVENT) as event:
        event["tables"].append({"after": "funnel", "spares": 0})
    run("packet", EVENT)
    sequel = [each for seat in (1, 2) for each in generator.load_characters(f"p/characters/02-{seat}.yaml")]
    assert [(each.name, each.level) for each in sequel] == [(name, 1) for name in living]
    assert sequel[2]["type"]["name"] == "Gamma Wizard"
    assert sum("Table 2 · Seat" in front for front, _ in sheets("p/paper.pdf")) == 3


@pytest.mark.parametrize(
    ("tables", "message"),
    [
        (["{id: vault}", "{same_as: valut}"], 'line 4: There is no table with the id "valut". Did you mean "vault"?'),
        (["{id: a}", "{id: A}"], 'line 4: The id "A" is also on line 3.'),
        (["{id: a, after: b}", "{id: b, same_as: a}"], "leads back to itself"),
        (["{id: a}", "{same_as: a, level: 2}"], "cannot have another level"),
        (["{id: a}", "{same_as: a, after: a}"], "both same_as and after"),
        (["{adventure: maybe}"], "Give yes, no, long, short, or the .yaml file"),
    ],
)
def test_mistakes_in_ids_and_links(run, tables, message):
    Path("e.yaml").write_text("format: 1\ntables:\n" + "".join(f"- {table}\n" for table in tables))
    assert message in run("packet", "e.yaml", code=2).err


@pytest.mark.parametrize("name", GAMES)
def test_no_two_at_a_table_share_a_first_name(name):
    for table in generator.packet(game(name), tables=4, players=12, seed="names", parts=["picklist"]).tables:
        names = [first_name(each.name) for chair in table.chairs for each in chair.characters]
        assert len(set(names)) == len(names) == 14


def test_the_original_event_points_to_the_packets_own(run, build):
    build("{players: 1}")
    run("packet", EVENT, "--reroll", "1.1")
    assert f"run: ruinpress packet {Path(EVENT)}" in run("packet", "e.yaml", "-o", "p", code=2).err
    assert f"{Path(EVENT)}: An earlier packet from this event file." in run("packet", "e.yaml", "-o", "q").out


def test_of_two_rerolls_at_once_the_second_is_refused(build):
    build("{players: 2}")
    one, two = (generator.packet(EVENT, reroll=[seat]) for seat in ("1.1", "1.2"))
    one.save("p")
    saved = contents("p")
    with pytest.raises(generator.RuinpressError, match="Run the command again"):
        two.save("p")
    assert contents("p") == saved


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot catch these")
@pytest.mark.parametrize(
    ("step", "number", "finished"),
    [("replace", signal.SIGTERM, True), ("mkdir", signal.SIGTERM, False), ("replace", signal.SIGKILL, None)],
)
def test_a_signal_leaves_the_old_packet_or_the_new(run, build, step, number, finished):
    build("{players: 2}")
    shutil.copytree("p", "q")
    run("packet", "q/event.yaml", "--reroll", "1.1")
    before = contents("p")
    script = f"""
import os, pathlib, generator
packet, real, calls = generator.packet("{EVENT}", reroll=["1.1"]), pathlib.Path.{step}, iter(range(99))
def step(*arguments, **options):
    if next(calls) == 4:
        os.kill(os.getpid(), {int(number)})
    return real(*arguments, **options)
pathlib.Path.{step} = step
packet.save("p")
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -number
    if finished is None:  # nothing can catch it, but the next run puts the packet right
        run("packet", EVENT)
        assert not list(Path("p").rglob("*.part"))
        assert sheets("p/reprints/changed-paper.pdf") == sheets("p/paper.pdf") - sheets(before["paper.pdf"])
    else:
        assert contents("p") == (contents("q") if finished else before)


def test_a_packet_from_the_first_release_keeps_every_character(run):
    shutil.copytree(Path(__file__).parent / "stored" / "printed-packet", "p")
    before = contents("p")
    out = run("packet", EVENT).out
    after = contents("p")
    assert len(re.findall(r"Table \d: The adventure is new", out)) == 3
    assert all(after[name] == data for name, data in before.items() if name.startswith("characters/"))
    assert all(after[f"previous/1/{name}"] == data for name, data in before.items() if name.endswith(".pdf"))
    assert all(text in words("p/paper.pdf") for text in ("999 credits", "Guest Star", "Level 3"))
    with editing(EVENT) as event:
        del event["tables"][0]
    assert run("packet", EVENT).out.startswith("Table 1: Removed.\nSeed")


def test_a_level_raised_before_an_old_packets_first_rebuild_raises_its_characters(run):
    shutil.copytree(Path(__file__).parent / "stored" / "printed-packet", "p")
    with editing(EVENT) as event:
        event["tables"][0]["level"] = 2
    run("packet", EVENT)
    assert (first("p/characters/01-2.yaml").level, first("p/characters/01-2.yaml")["credits"]) == (2, 999)


def test_links_outlive_a_new_id_and_a_cancellation(run, build):
    build("{id: one, players: 2}", "{same_as: one}", "{after: one}")
    before = contents("p")
    with editing(EVENT) as event:
        event["tables"][0]["id"] = "vault"
    assert "Nothing on paper has changed" in run("packet", EVENT).out
    with editing(EVENT) as event:
        cancelled = event["tables"].pop(0)
    for _ in range(2):
        run("packet", EVENT)
    with editing(EVENT) as event:
        event["tables"].insert(0, cancelled)
    run("packet", EVENT)
    assert {name for name in differing(before, contents("p")) if name.endswith(".yaml")} == {"event.yaml"}
    assert [table.get("same_as") or table.get("after") for table in read(EVENT)["tables"]] == [None, "vault", "vault"]
    with editing("p/characters/01-1.yaml") as saved:
        saved[0]["values"]["credits"] = 555
    run("packet", EVENT)
    assert first("p/characters/03-1.yaml")["credits"] == 555


def test_a_player_who_returns_after_a_walk_in_gets_their_own_character(run, build):
    build("{players: [A, B]}")
    theirs = first("p/characters/01-2.yaml").name
    with editing(EVENT) as event:
        line = event["tables"][0]["players"].pop()
    for seat in (None, "C", line):
        with editing(EVENT) as event:
            event["tables"][0]["players"] += [seat] if seat else []
        out = run("packet", EVENT).out
    _, walk_in, back = read(EVENT)["tables"][0]["players"]
    assert (walk_in["seat"], back["seat"], "seat 3: Seat 2 is taken" in out) == (2, 3, True)
    assert first(f"p/{back['character']}").name == theirs != first(f"p/{walk_in['character']}").name


def test_a_pin_never_turns_a_character_into_another_class(run, build):
    build("{players: [{set: {class: wizard}}]}")
    with editing(EVENT) as event:
        event["tables"][0]["players"][0]["set"] = {"weapon": "Rail Gun"}
    with editing("p/characters/01-1.yaml") as saved:
        del saved[0]["pins"]["class"]
    assert "cannot have that weapon" in run("packet", EVENT, code=2).err


def test_a_funnels_sequel_goes_up_and_down_again(run, build):
    build("{id: funnel, game: grcfcc, level: 0, players: 1}", "{after: funnel}")
    files = sorted(Path("p/characters").glob("02-*.yaml"))
    before = [each.values for file in files for each in generator.load_characters(file)]
    for level in (3, 1):
        with editing(EVENT) as event:
            event["tables"][1]["level"] = level
        out = run("packet", EVENT).out
    assert "has edits" not in out
    assert [each.values for file in files for each in generator.load_characters(file)] == before


@pytest.mark.parametrize(("dead", "left"), [(False, 1), (True, 4)])
def test_a_funnel_that_is_raised_has_one_to_a_seat_unless_it_was_played(run, build, dead, left):
    build("{game: grcfcc, level: 0, players: 2, spares: 0}", parts="signup")
    with editing("p/characters/01-2.yaml") as saved, editing(EVENT) as event:
        saved[0]["dead"], event["tables"][0]["level"] = dead, 1
    told = next(line for line in run("packet", EVENT).out.split("\n") if line.startswith("Table 1, seat 1"))
    assert told.count("is raised") == left
    assert [each.level for each in generator.load_characters("p/characters/01-1.yaml")] == [1] * left


def test_comments_around_seats_are_kept(run, build):
    build("{players: [A, B, C]}")
    text = Path(EVENT).read_text("utf-8").replace("  - {seat: 2", "  # B is ill\n  # - {seat: 2")
    text = text.replace("01-3.yaml}", "01-3.yaml}  # leaves at 5\n  - D # walk-in\n  # last")
    Path(EVENT).write_text(text, "utf-8")
    run("packet", EVENT, "--reroll", "1.1", "--reroll", "1.3")
    assert re.findall("#.*", Path(EVENT).read_text("utf-8")) == re.findall("#.*", text)


def test_an_edited_bond_waits_for_its_seat_and_a_repeats_pin_reaches_both_tables(run, build):
    build("{id: one, players: [{set: {class: cyborg}}, B]}", "{same_as: one}", "{players: 2}")
    with editing("p/bonds.yaml") as saved:
        saved["bonds"]["characters/03-2.yaml"]["text"] = "You love <Other.Name> dearly."
    with editing(EVENT) as event:
        seat = event["tables"][2]["players"].pop()
    run("packet", "p")
    with editing(EVENT) as event:
        event["tables"][2]["players"].append(seat)
        event["tables"][1]["players"][0]["set"] = {"name": "Zip"}
    run("packet", "p")
    assert f"You love {first('p/characters/03-1.yaml').name} dearly." in words("p/tables/03-paper.pdf")
    assert all("ZIP" in words(f"p/tables/0{number}-paper.pdf").upper() for number in (1, 2))


def test_a_pin_beyond_the_rules_gets_a_note_at_a_new_seat_and_at_an_old_one(run):
    first = run("packet", "--players", "1", "--parts", "sheets", "--set", "might=99", "-o", "p")
    assert first.out.count("The rules cannot give Might 99") == 1
    with editing("p/event.yaml") as event:
        event["tables"][0]["players"][0]["set"] = {"tech": 77}
    assert "The rules cannot give Tech 77" in run("packet", "p/event.yaml").out


def test_a_pitch_beside_a_rolled_adventure_gets_a_note_once(run):
    Path("e.yaml").write_text("format: 1\nparts: signup\ntables: [{players: 1, pitch: Murder on a train.}]")
    assert "adventure: no" in run("packet", "e.yaml", "-o", "p").out
    assert "adventure: no" not in run("packet", "p/event.yaml").out
