"""A game of a few lines, for tests to add to."""

from pathlib import Path

import generator

START = """\
format: 1
title: Barrow
tables:
  gear: [Rope, {name: Halberd, bulk: 2}, {name: Chalk, bulk: 0}, {name: Lantern, bulk: 1}]
formulas: {save: d20 + 2}
character:
  - write: {name: Ann, resource: Grit}
  - set: {might: 6}
  - {gain: pack, from: gear, count: all}
"""


def write_game(folder, more):
    Path(folder).mkdir(exist_ok=True)
    Path(folder, "game.yaml").write_text(START + more, encoding="utf-8")
    return Path(folder)


def small_game(folder, more):
    return generator.load_game(write_game(folder, more))


def line_of(folder, text):
    lines = Path(folder, "game.yaml").read_text(encoding="utf-8").split("\n")
    return next(number for number, line in enumerate(lines, 1) if text in line)


def sheet(game, **options):
    return generator.sheets(game, generator.roll_characters(game, 1, seed="s"), **options).pdf()
