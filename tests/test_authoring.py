"""`new`, the schemas, and the example games."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator
from proofs import assert_printable, game, texts

import generator

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "docs" / "examples"
VALIDATORS = {kind: Draft202012Validator(generator.json_schema(kind)) for kind in ("game", "event")}


def as_an_editor_reads(text):
    return json.loads(json.dumps(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))))


def test_new_writes_a_game_and_its_schema(run):
    run("new", "mine")
    first_line = Path("mine/game.yaml").read_text("utf-8").splitlines()[0]
    name = first_line.removeprefix("# yaml-language-server: $schema=")
    assert json.loads(Path("mine", name).read_text()) == generator.json_schema("game")
    assert generator.load_game("mine").notes == ()


def test_new_never_writes_over_anything(run):
    Path("mine").mkdir()
    Path("mine/notes.txt").write_text("keep")
    assert "not an empty folder" in run("new", "mine", code=2).err
    assert "not an empty folder" in run("new", "mine/notes.txt", code=2).err
    assert 'Did you mean "grcfcc"?' in run("new", "other", "--extends", "grcfc", code=2).err
    assert [path.as_posix() for path in sorted(Path().rglob("*"))] == ["mine", "mine/notes.txt"]


@pytest.mark.parametrize("base", generator.shipped_games())
def test_house_rules_change_nothing_until_their_suggestions_are_used(run, base):
    run("new", "ours", "--extends", base)
    ours, theirs = (generator.roll_characters(each, 3, seed="a") for each in (generator.load_game("ours"), game(base)))
    assert ours == theirs
    path = Path("ours/game.yaml")
    path.write_text(re.sub(r"(?m)^# (?=\w+:$|  )", "", path.read_text("utf-8")), "utf-8")
    changed = generator.load_game("ours")
    assert changed.spec.look.color.text == "#8a1c1c" and len(changed.spec.rules) == len(game(base).spec.rules) + 1
    assert any(table.entries[-1].name == "A row of your own" for table in changed.tables.values())


def test_a_base_that_is_not_shipped_is_copied_in(run):
    run("new", "first", "--extends", EXAMPLES / "own-mutations")
    Path("first/output").mkdir()
    Path("first/output/old.yaml").write_text("")
    run("new", "second", "--extends", "first")
    Path("first").rename("gone")
    assert "Spare Head" in run("roll", "physical_mutations", "--odds", "-g", "second").out
    assert not Path("second/base/output").exists()


@pytest.mark.parametrize("kind", VALIDATORS)
def test_the_published_schemas_are_current(run, kind):
    Draft202012Validator.check_schema(VALIDATORS[kind].schema)
    published = json.loads((ROOT / "docs" / "schemas" / f"{kind}.json").read_text())
    assert published == json.loads(run("schema", kind).out), f"ruinpress schema {kind} > docs/schemas/{kind}.json"


@pytest.mark.parametrize("pattern", ["data/*/*.yaml", "docs/examples/*/*.yaml", "templates/starter/*.yaml"])
def test_every_shipped_file_fits_the_schema(pattern):
    paths = [path for path in ROOT.glob(pattern) if path.with_name("game.yaml").exists()]
    assert paths
    for path in paths:
        errors = VALIDATORS["game"].iter_errors(as_an_editor_reads(path.read_text("utf-8")))
        assert [error.json_path for error in errors] == [], path


@pytest.mark.parametrize(
    ("kind", "text", "valid"),
    [
        ("game", "character: {add: [{set: {luck: 1d6}}]}", True),
        ("game", "{loot: remove, decks: {spells: remove}, tables: {foes: remove}}", True),
        ("game", "rules: {One: Text, Two: {add: [Text]}, Three: {body: {add: Text}, new_page: 'yes'}}", True),
        ("game", "tables: {foes: {add: [Rat], remove: [Bat]}, chart: {18/01-50: {bonus: 3}}}", True),
        ("game", "character: [{pik: job}]", False),
        ("game", "rules: {One: [{eech: foes}]}", False),
        ("game", "tables: {foes: {rol: 1d6}}", False),
        ("game", "look: {frame: wobbly}", False),
        ("game", "labels: {playr: Spieler}", False),
        ("event", "{format: 1, tables: [{players: [A, {player: B, set: {might: 9}}], handouts: map.pdf}]}", True),
        ("event", "{format: 1, tables: [{playrs: 4}]}", False),
        ("event", "{format: 1}", False),
    ],
)
def test_the_schemas_know_short_forms_and_slips(kind, text, valid):
    assert VALIDATORS[kind].is_valid(as_an_editor_reads(text)) == valid


@pytest.mark.parametrize("name", sorted(path.parent.name for path in EXAMPLES.glob("*/game.yaml")))
def test_the_examples_have_no_slips(name):
    assert game(EXAMPLES / name).notes == ()


def test_nine_goes_high():
    ours, theirs = game(EXAMPLES / "nine-goes-high"), game("cyborgs-and-wizards")
    tables = [name for name, table in theirs.tables.items() if "6–9" in [entry.span for entry in table.entries]]
    assert len(tables) == 8
    for name in tables:
        assert [ours.tables[name].at(n).row for n in (8, 9)] == [theirs.tables[name].at(n).row for n in (8, 10)]
    rules = " ".join(texts(generator.rules(ours)))
    assert "9–11 Rocket Launcher" in rules and "2d5" in rules and "6–9" not in rules and "with 6–8" not in rules
    gunner = generator.roll_characters(ours, seed="a", pins={"weapon": "Rail Gun"})
    assert "2d5+1" in texts(generator.sheets(ours, gunner))[0]


def test_own_mutations():
    ours = game(EXAMPLES / "own-mutations")
    (mutant,) = generator.roll_characters(ours, seed="a", level=1, pins={"mutations": "Tire Tread", "DEX": 9})
    assert mutant["armor_class"] >= 14
    assert "Black rubber hide" in " ".join(texts(generator.sheets(ours, [mutant])))
    deck = " ".join(texts(generator.cards(ours, "mutations")))
    assert "Kettle Lungs" in deck and game("grcfcc").tables["physical_mutations"].entries[0].name not in deck


def test_in_german():
    ours = game(EXAMPLES / "in-german")
    sheet = texts(generator.sheets(ours, generator.roll_characters(ours, seed="a")))[0]
    assert "SPIELER" in sheet and "Startwert a" in sheet and "PLAYER" not in sheet and "Seed" not in sheet


def test_wanted_poster():
    ours = game(EXAMPLES / "wanted-poster")
    outlaw = generator.roll_characters(ours, seed="a", pins={"might": 9, "psyche": 4, "tech": 5})
    sheet = generator.sheets(ours, outlaw)
    assert "Reward: 1800 credits" in texts(sheet)[0] and "WANTED" in texts(sheet)[0].replace(" ", "")
    assert_printable(sheet)


def test_nine_lives(run):
    out = run("check", EXAMPLES / "nine-lives").out
    assert re.search(r"Prowl +2 to 4", out)
    cats = generator.roll_characters(game(EXAMPLES / "nine-lives"), 30, seed="a")
    for cat in cats:
        assert cat[cat["playbook"]["forte"]]["score"] == 4
        assert {move["kind"] for move in cat["moves"]} == {cat["playbook"]["name"]}
        assert 0 < sum(thing["bulk"] for thing in cat["stash"]) <= cat["slots"]
    assert "80% for a hit" in texts(generator.sheets(cats[0].game, cats[:1]))[0]  # 1 - (2/3)^4
