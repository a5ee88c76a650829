"""`check` finds every fault at once, each on its own line, and says nothing else."""

import re
from pathlib import Path

import pytest

SOUND = """\
format: 1
title: Moles
look:
  color: "#553311"
  icon: mole
  heading_font: Courier Prime
labels:
  seed: Seed {seed}
  table: Hill {table}
formulas:
  dig: 2d6
  up: 1
  down: 2
  spare: 3
character:
  - write: {name: <names> <1d9999>}
  - {pick: job, from: jobs}
  - {pick: hat, from: hats}
  - set:
      might: job.bonus + 1d6
      wit: 1d6
      luck: 1d6
      nerve: 1d6
      speed: 1d6
      girth: 1d6
      depth: 1d6
      reach: 1d6
  - {gain: kit, from: tools, count: 2}
  - {pick: pet, from: pets}
  - add: {might: 1}
level_up:
  - {choose: advance, from: [Might, Wit]}
  - add: {<advance>: 1}
sheet:
  subtitle: <job> in a <hat>
  rows:
    - - scores:
          - {label: Might, value: <might>}
          - {label: Wit, value: <wit>}
          - {label: Luck, value: <luck>}
    - - {track: Nerve, value: nerve}
    - - list: Kit
        body:
          - {each: kit, show: [<name>, <price>]}
decks:
  tools: {each: tools}
rules:
  Digging:
    - Roll <dig> to dig.
    - {each: tools, show: {Tool: <name>, Price: <price>}}
    - {each: jobs, show: {Job: <name>, Bonus: <bonus>}}
    - Mind the gardener.
"""
TABLES = """\
tables:
  names: [Velvet, Digby, Loam, Clod]
  jobs:
    roll: 1d6
    1-2: {name: Miner, bonus: 2}
    3-4: {name: Scout, bonus: 1}
    5-6: {name: Cook, bonus: 0}
  weather:
    roll: 1d4
    1-2: Rain
    3-4: Sun
  hats:
    - {name: Cap}
    - {name: Helmet}
  tools:
    - {name: Spade, icon: spade, price: 3}
    - {name: Lamp, price: 2}
    - {name: Rope, price: 1}
  pets: [Worm, Beetle]
  omens:
    - A crow
    - A flood
    - A plough
  shallow: [Root]
  deep: [Stone]
"""
# What was there, what is typed instead, and the offending text and remedy that must be reported on that line.
FAULTS = {
    "gap": ("3-4: {name: Scout", "4: {name: Scout", "gap: no row for 3", "Widen a row"),
    "overlap": ("3-4: Sun", "2-4: Sun", "overlap: 1–2 and 2–4", "one row"),
    "unknown table": ("from: pets}", "from: pest}", '"pest"', 'Did you mean "pets"?'),
    "unknown value": ("value: <wit>", "value: <wiit>", '"wiit"', 'Did you mean "wit"?'),
    "unknown formula": ("Roll <dig>", "Roll <digg>", '"digg"', 'Did you mean "dig"?'),
    "unknown name in show": ("Price: <price>", "Price: <prize>", '"prize"', 'Did you mean "price"?'),
    "another table's field": ("Bonus: <bonus>", "Bonus: <price>", '"price" is always blank', "bonus, name"),
    "another row's field": ("reach: 1d6", "reach: job.price", '"job.price" is always blank', "bonus, name"),
    "unknown name to look up": ("{<advance>: 1}", "{<advanse>: 1}", '"advanse"', 'Did you mean "advance"?'),
    "unknown name to add to": ("add: {might: 1}", "add: {mihgt: 1}", '"mihgt"', 'Did you mean "might"?'),
    "unknown placeholder": ("Seed {seed}", "Seed {sede}", '"{sede}"', 'Did you mean "{seed}"?'),
    "lost placeholder": ("Hill {table}", "Hill", "leaves out {table}", "Keep it"),
    "unknown icon": ("icon: mole", "icon: molle", '"molle"', 'Did you mean "mole"?'),
    "unknown icon in a row": ("icon: spade", "icon: spadde", '"spadde"', 'Did you mean "spade"?'),
    "unknown colour": ('"#553311"', '"#55331"', '"#55331"', "#"),
    "unknown font": ("Courier Prime", "Courier Primo", '"Courier Primo"', 'Did you mean "Courier Prime"?'),
    "unknown key": ("{pick: hat,", "{pik: hat,", '"pik"', 'Did you mean "pick"?'),
    "repeated key": ("spare: 3", "dig: 3", '"dig" is repeated', "Remove or rename"),
    "cycle of formulas": ("up: 1\n  down: 2", "up: down\n  down: up", "up > down > up", "Break the cycle"),
    "cycle of tables": (
        "[Root]\n  deep: [Stone]",
        "[<deep>]\n  deep: [<shallow>]",
        "shallow > deep",
        "Break the cycle",
    ),
    "unreadable formula": ("luck: 1d6", "luck: 1d6 +", '"1d6 +"', "Formulas look like"),
    "division by zero": ("speed: 1d6", "speed: 12 / 0", '"12 / 0"', "Divide by another"),
    "division by an unlucky roll": ("girth: 1d6", "girth: 12 / (1d6 - 1)", "divide by zero", "Guard the divisor"),
    "text as a number": ("depth: 1d6", "depth: job + 1", '"job + 1" uses text, such as "Miner"', "Use a number"),
    "list as a number": ("value: nerve}", "value: kit * 2}", '"kit * 2" uses a list', "count of"),
    "text lost after #": ("A crow", "A crow at #9", "A crow at #9", "double quotes"),
    "text lost after a comma": ("{name: Helmet}", "{name: Helmet, dented}", '"dented"', "double quotes"),
    "text lost after !": ("A flood", "!Sudden flood", "!Sudden flood", "double quotes"),
    "missing glyph": ("A plough", "A plough \U0004abcd", "U+4ABCD", "font"),
}
LONG_RULES = "    - Moles dig, and dig, and having dug they dig some more, until the lawn is ruined.\n" * 330
BAD_TEMPLATE = '{% extends "shipped/sheet.html" %}\n{% block header %}\n{{ titel }}\n{% endblock %}\n'


def write_game(*faults, more=""):
    """The game with some faults in it, and where each fault is."""
    files, places = {"game.yaml": SOUND + more, "tables.yaml": TABLES}, {}
    for fault in faults:
        old, new, *_ = FAULTS[fault]
        (name,) = (name for name, text in files.items() if old in text)
        places[fault] = f"{Path('moles', name)}, line {files[name].partition(old)[0].count(chr(10)) + 1}"
        files[name] = files[name].replace(old, new, 1)
    Path("moles").mkdir()
    for name, text in files.items():
        Path("moles", name).write_text(text, encoding="utf-8")
    return places


def problems(run):
    lines = run("check", "moles", code=2).err.splitlines()
    found = dict(line.split(": ", 1) for line in lines)
    assert len(found) == len(lines), lines
    return found


def test_a_sound_game_shows_what_its_dice_give(run):
    write_game()
    out = run("check", "moles").out
    assert "Moles: no problems." in out
    assert re.search(r"might +2 to 9, mean 5\.\d", out)
    assert re.search(r"kit +always 2 items", out)
    shares = dict(re.findall(r"(Miner|Scout|Cook) (\d+)%", out))
    assert len(shares) == 3 and all(23 < int(share) < 43 for share in shares.values())


def test_every_fault_is_reported_at_once_and_nothing_else(run):
    places = write_game(*FAULTS, more=LONG_RULES)
    Path("moles/sheet.html").write_text(BAD_TEMPLATE)
    found = problems(run)
    for fault, place in places.items():
        _, _, text, remedy = FAULTS[fault]
        message = found.pop(place, "")
        assert text in message and remedy in message, (fault, message, found)
    assert "titel" in found.pop(f"{Path('moles/sheet.html').resolve()}, line 3")
    heading = SOUND.splitlines().index("  Digging:") + 1
    assert re.search(r"\d+ mm past two .*Cut about \d+ lines", found.pop(f"{Path('moles/game.yaml')}, line {heading}"))
    assert found == {}


@pytest.mark.parametrize("fault", ["unknown key", "unknown table", "division by an unlucky roll", "missing glyph"])
def test_a_fault_alone_is_one_problem(run, fault):
    places = write_game(fault)
    assert list(problems(run)) == [places[fault]]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("tables.yaml", "    roll: 1d6\n", "    roll: 1d6 +\n"),
        ("tables.yaml", "5-6: {name: Cook", "6-5: {name: Cook"),
        ("tables.yaml", "tables:", "tabels:"),
        ("game.yaml", "character:", "charcter:"),
        ("game.yaml", "character:", "steps:"),
        ("game.yaml", "add: {might: 1}", 'add: {"": 1}'),
        ("game.yaml", "wit: 1d6", "wit: 1d6 +"),
        ("game.yaml", "- - scores:", "- - boxes:"),
        ("game.yaml", "{pick: job, from: jobs}", "{select: job, from: jobs}"),
        ("game.yaml", "{pick: job, from: jobs}", "{pick: job}"),
        ("game.yaml", "from: [Might, Wit]}", "from: [Might, Wit], count: 2}"),
        ("game.yaml", "title: Moles", "title: Moles\nask: {level: {default: 0, range: 1-3}}"),
    ],
)
def test_what_leans_on_a_fault_is_not_blamed(run, name, old, new):
    write_game()
    path = Path("moles", name)
    path.write_text(path.read_text().replace(old, new, 1))
    assert len(found := problems(run)) == 1, found


def test_a_choice_that_names_no_value_is_found_at_a_higher_level(run):
    write_game()
    Path("moles/game.yaml").write_text(SOUND.replace("[Might, Wit]", "[Might, Witt]"))
    (message,) = problems(run).values()
    assert '"Witt"' in message and 'Did you mean "wit"?' in message


def test_a_misspelt_value_is_found_though_a_later_level_adds_to_the_right_one(run):
    write_game()
    Path("moles/game.yaml").write_text(SOUND.replace("wit: 1d6", "witt: 1d6").replace("<advance>", "wit"))
    assert list(problems(run).values()) == ['Nothing uses "witt". Did you mean "wit"?']


def test_each_broken_template_is_named(run):
    write_game()
    Path("moles/templates").mkdir()
    Path("moles/templates/sheet.html").write_text(BAD_TEMPLATE.replace("{{ titel }}", "{% if %}"))
    Path("moles/templates/card.html").write_text('{% extends "shiped/card.html" %}')
    assert sorted(Path(place.partition(",")[0]).name for place in problems(run)) == ["card.html", "sheet.html"]


def test_other_files_are_checked_too(run):
    Path("event.yaml").write_text("format: 1\ntables:\n  - {game: grcfcc, playrs: 4}\n")
    assert re.search(r'event.yaml, line 3: "playrs".*"players"', run("check", "event.yaml", code=2).err)
    run("characters", "-o", "saved.yaml", "--seed", "a")
    assert "no problems" in run("check", "saved.yaml").out


@pytest.mark.parametrize(
    ("lines", "cause"), [("ask: {level: {default: x}}", "level cannot be"), ('derived: {"": 1}', "has no name")]
)
def test_odd_options_and_names_never_give_a_traceback(run, lines, cause):
    Path("g").mkdir()
    Path("g/game.yaml").write_text(f"format: 1\ntitle: G\ncharacter: [{{write: {{name: A}}}}]\n{lines}\n")
    assert cause in run("characters", "-g", "g", "-o", "c.yaml", code=2).err
