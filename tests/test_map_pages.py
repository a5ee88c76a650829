"""Maps on paper: the GM's, the players' and the finale's."""

import io
import re
from pathlib import Path

import pikepdf
import pytest
from drawing import WHITE, letters
from proofs import GAMES, assert_printable, document, find, game, texts

import generator
from generator.maps import words
from generator.rolling.adventure_map import plan_of

GAME = """\
format: 1
title: Cellars
tables:
  places:
    - {name: Porch, on_map: small box}
    - {name: Cistern, on_map: [round, water, trap]}
    - {name: Bolthole, on_map: secret shelves}
    - {name: Kitchen, on_map: shortcut}
    - {name: Larder}
    - {name: Crypt, on_map: box graves}
  rats: [{name: Rat, icon: rat, map_tokens: 3}, {name: King Rat}, {name: Mouse, map_tokens: 0}]
adventure:
  recipe:
    - write: {title: Below, map_look: ruin, map_square: 5 ft}
    - {gain: scenes, from: places, count: all}
    - {gain: pests, from: rats, count: all}
  foes: pests
  page:
    Places:
      - each: scenes
        body:
          - "From <name>: <map_exits>."
          - {each: map_exits, where: is_secret and to_scene, text: "Hidden: <direction>, <to_name>."}
"""


def cellars(*changes):
    text = GAME
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    Path("cellars").mkdir(exist_ok=True)
    Path("cellars/game.yaml").write_text(text)
    return "./cellars"


def printed(*changes, seed="1", **options):
    return generator.adventure(generator.load_game(cellars(*changes)), seed=seed, **options).pdf()


def streams(pdf):
    """All that a file holds, seen or not."""
    with pikepdf.open(io.BytesIO(pdf)) as file:
        drawings = [
            each for each in file.objects if isinstance(each, pikepdf.Stream) and each.get("/Subtype") == "/Form"
        ]
        return b" ".join(each.read_bytes() for each in (*drawings, *(page.Contents for page in file.pages)))


@pytest.mark.parametrize("look", words.LOOKS)
def test_the_exits_in_the_text_are_those_of_the_plan_whose_numbers_are_drawn(run, look):
    own = generator.load_game(cellars(("map_look: ruin", f"map_look: {look}")))
    for adventure in generator.roll_adventures(own, 4, seed="exits"):
        pdf, plan = generator.adventure_sheets([adventure]).pdf(), plan_of(adventure)
        text = " ".join(texts(pdf))
        for room, exits in zip(plan.rooms, re.findall(r"From \w+: (.*?)\.", text), strict=True):
            told = [re.fullmatch(r"(\w+) (?:to (\d))?.*?(\(secret\))?", each).groups() for each in exits.split(", ")]
            drawn = [(way.side.name.lower(), way.to, way.is_secret) for way in plan.exits(room.number)]
            assert [(side, int(to or 0), bool(secret)) for side, to, secret in told] == drawn
        assert re.search(r"Hidden: \w+, Bolthole", text) and "1 square = 5 ft" in text

        # One scale and one origin put each number in its own room.
        marks = [each for each in letters(document(pdf)[0]) if each.color == WHITE][:6]
        assert [each.letter for each in marks] == list("123456")
        for one, other in ((a, b) for a in plan.rooms for b in plan.rooms):
            (x1, y1), (x2, y2) = marks[one.number - 1][1:3], marks[other.number - 1][1:3]
            assert (x1 < x2 or one.box.right > other.box.left) and (y1 < y2 or one.box.bottom > other.box.top)


@pytest.mark.parametrize("look", words.LOOKS)
def test_the_players_file_has_the_same_bytes_with_or_without_secrets(run, look):
    same = [("map_look: ruin", f"map_look: {look}"), ("on_map: shortcut", "on_map: ''")]
    none = [(", trap]", "]"), ("    - {name: Bolthole, on_map: secret shelves}\n", "")]
    hidden, plain = printed(*same, parts=["map"]), printed(*same, *none, parts=["map"])
    assert hidden == plain
    (text,) = texts(hidden)
    assert "North" in text and not re.search("Porch|Trap|Secret", text)
    assert "Trap" in texts(printed(*same))[0] and "Trap" not in texts(printed(*same, *none))[0]


def test_mono_has_no_colour(run):
    assert re.search(rb" (rg|RG)\b", streams(printed()))
    assert not re.search(rb" (rg|RG)\b", streams(printed(ink="mono")))


def test_the_command_adds_each_map_on_a_sheet_of_its_own(run):
    run("adventure", "-g", cellars(), "--parts", "with-map,with-finale", "-o", "all.pdf")
    pages = texts("all.pdf")
    assert "FOR THE PLAYERS" in pages[2] and "Tokens" in pages[-2] and not any(pages[3::2])
    assert "part of a packet" in run("adventure", "--parts", "tents", code=2).err
    assert "holds no pages" in run("adventure", "--parts", "map", "-o", "saved.yaml", code=2).err


def test_the_finale_is_tiled_at_an_inch_to_the_square_and_has_tokens(run):
    pdf = printed(parts=["finale"], players=2, paper="letter")
    tokens = len(document(pdf)) - 1
    box = plan_of(generator.roll_adventures(generator.load_game("./cellars"), seed="1")[0]).rooms[-1].box.grown(1)
    sizes = re.findall(rb"(\d+)\.00 -(\d+)\.00 re W n", streams(pdf))
    sizes = [size for size in sizes if size != (b"612", b"792")]  # the page's own
    assert sum(int(width) * int(height) for width, height in sizes) == box.width * box.height * 72 * 72
    assert len(re.findall(rb"7.200000 -?0 -?0 7.200000", streams(pdf))) == len(sizes) == tokens  # 10 units to a square
    faces = {name: len(find(document(pdf)[tokens], name)) for name in ("Seat 2", "Rat 3", "King Rat", "Mouse")}
    assert faces == {"Seat 2": 2, "Rat 3": 2, "King Rat": 2, "Mouse": 0}
    assert_printable(pdf)


@pytest.mark.parametrize(
    ("old", "new", "line", "hint"),
    [
        ("small box", "small bocks", 5, "Choose from: box, hall"),
        ("round, water", "round, watter", 6, '"water"'),
        ("map_look: ruin", "map_look: twon", 14, '"town"'),
        ("map_look: ruin", "map_lok: ruin", 14, '"map_look"'),
        ("Crypt, on_map", "Crypt, on_mpa", 10, '"on_map"'),
        ("<direction>", "<directoin>", 23, '"direction"'),
    ],
)
def test_check_finds_a_misspelt_word(run, old, new, line, hint):
    report = generator.check(cellars((old, new)))
    (problem,) = report.problems + report.notes
    assert problem.place.line == line and hint in problem.hint


def test_check_finds_words_that_no_recipe_passes_on(run):
    made = ("{gain: scenes, from: places, count: all}", "{make: scenes, from: scene, count: 2}")
    recipe = ("adventure:", "recipes: {scene: [{draw: place, from: places}, {set: {name: place.name}}]}\nadventure:")
    assert ['No recipe sets "on_map"' in note.message for note in generator.check(cellars(made, recipe)).notes] == [
        True
    ]


def test_a_packet_has_the_players_maps_only_if_they_are_named():
    def pages(*parts):
        packet = generator.packet(game(GAMES[1]), players=1, seed="maps", parts=parts)
        return " ".join(texts(packet.printouts["paper.pdf"])).lower(), packet.tables[0].party[0].name.lower()

    assert "for the players" not in pages("no-rules")[0]
    text, hero = pages("adventure", "with-map", "with-finale")
    assert "for the gm" in text and "for the players" in text and hero in text.partition("tokens")[2]


@pytest.mark.parametrize(
    ("name", "trap", "secret"),
    [(GAMES[0], 1, "point out the secret way"), (GAMES[1], 1, "A sneeze"), (GAMES[2], 0, "")],
)
def test_a_shipped_game_describes_each_place_and_each_secret(name, trap, secret):
    adventures = generator.roll_adventures(game(name), 10, seed="maps", short=True)
    for adventure in adventures:
        assert all(words.read_scene(scene["on_map"])[:4] != ("", "", "", ()) for scene in adventure.values["scenes"])
        plan = plan_of(adventure)
        assert sum(room.scene.has_trap for room in plan.rooms) == trap
        assert any(way.is_secret for way in plan.passages) == bool(secret)
    assert secret in " ".join(texts(generator.adventure_sheets(adventures[:1])))


def test_the_manual_lists_every_word():
    manual = (Path(__file__).parents[1] / "docs" / "format.md").read_text(encoding="utf-8")
    table = manual.partition("#### Words for a scene\n\n")[2].partition("\n\n")[0]
    assert sorted(re.findall(r"`(\w+)`", table)) == sorted(words.WORDS)
