"""A typical slip in a shipped game is reported, or changes nothing that is printed.

RUINPRESS_SLIPS=300 tries that many of each kind in each game.
"""

import os
import re
import shutil
from dataclasses import replace
from random import Random

import pytest
from proofs import GAMES, texts
from slips import slips_in

import generator
from generator.resources import GAMES as FOLDER

MANY = int(os.environ.get("RUINPRESS_SLIPS", "2"))


def unordered(value):
    if isinstance(value, dict):
        return sorted((name, unordered(item)) for name, item in value.items())
    return sorted(map(unordered, value), key=repr) if isinstance(value, list) else generator.show(value)


def rolled(game):
    party = [one for level in (1, 4) for one in generator.roll_characters(game, 8, seed="slip", level=level)]
    return [unordered(each.values) for each in (*party, *generator.roll_adventures(game, seed="slip"))]


def printed(game):
    party = [one for level in (1, 4) for one in generator.roll_characters(game, 4, seed="slip", level=level)]
    packet = generator.packet(game, players=2, seed="slip", sides=1)
    cards = [replace(card, place=None) for name in game.spec.decks for card in generator.deck(game, name).cards]
    return [texts(each) for each in (generator.sheets(game, party), *packet.printouts.values())], cards


def takes_from_the_same(slip, text, game):
    """Two steps that fill one list, or draw on one table, make sense in either order."""

    def taken(step):
        inner = [each for name in re.findall(r"run: (\w+)", step) for each, _ in game.steps(game.recipes[name])]
        own = re.findall(r"(?:gain|choose): (\w+)|draw: \w+,\s+from: (\w+)", step)
        return {*map("".join, own), *(each.key for each in inner if each.word in ("gain", "choose"))}

    first, second = (taken(text[start:end]) for start, end, _ in slip.edits)
    return bool(first & second)


@pytest.mark.parametrize("name", GAMES)
def test_each_slip_is_reported_or_harmless(tmp_path, name):
    folder = shutil.copytree(FOLDER / name, tmp_path / name)
    sound, slips, random, known = generator.load_game(folder), slips_in(folder), Random(name), {}
    reported, missed = 0, []
    for kind in ("misspell", "delete", "reorder", "unbracket"):
        own = [slip for slip in slips if slip.kind == kind]
        for slip in random.sample(own, min(MANY, len(own))):
            text = (folder / slip.file).read_text("utf-8")
            (folder / slip.file).write_text(slip.made_in(text), "utf-8")
            try:
                game = generator.load_game(folder)
                result = rolled if kind == "reorder" else printed
                if game.notes:
                    reported += 1
                elif kind != "reorder" or not takes_from_the_same(slip, text, sound):
                    known[result] = known.get(result) or result(sound)
                    missed += (
                        [(slip.file, slip.line, kind, slip.edits[0][2][:60])] if result(game) != known[result] else []
                    )
            except generator.RuinpressError as error:
                assert all(problem.place.line and problem.hint for problem in error.problems), error
                reported += 1
            (folder / slip.file).write_text(text, "utf-8")
    assert not missed, "\n".join(map(str, missed))
    assert not sound.notes and reported > 2 * min(MANY, 50)
