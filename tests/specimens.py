"""One printout of each kind, made once and shared by the reference pictures and the checks of geometry."""

import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path

from proofs import GAMES, document, game, texts

import generator
from generator import Card
from generator.card_files.template_files import SHIPPED

CARDS = [
    Card("Ember", "A **heavy** blow, then a *slanted* one for 2d6.", "Fire", cost="3", unit="AP", icon="fire"),
    Card("Frost", "- One\n- Two", "Ice", facts=(("Range", "Touch"), ("Lasts", "1 round")), flavor="Cold comfort."),
    Card("Gale", "| d4 | Wind |\n|--|--|\n| 1 | North |\n| 2–4 | South |\n\n> Hold on to your hat.", "Air"),
    Card("Moss", "It grows on you.", "Earth", color="#2a6f2a"),
]
ROWS = 300


def _sheets(name, count=1, level=None, **options):
    characters = generator.roll_characters(game(name), count, seed="s", level=level)
    return generator.sheets(game(name), characters, paper="letter", **options)


def _long_table():
    rows = "".join(f"| {n} | Relic {n} | {n * 7} gp |\n" for n in range(1, ROWS + 1))
    table = generator.parse_tables(f"# Hoard\n\n| d{ROWS} | Find | Worth |\n|--|--|--|\n{rows}")
    return generator.tables(None, table, paper="letter")


def _templated():
    lists = (generator.read_cards([SHIPPED / f"{name}.csv"], template=name) for name in generator.card_templates())
    cards = [replace(card, count=1) for listed in lists for card in listed.cards[:3]]
    return generator.cards(None, cards, back="Border War", paper="letter")


@cache
def _packet():
    with tempfile.TemporaryDirectory() as folder:
        generator.packet(game(GAMES[0]), players=2, seed="s", paper="letter").save(Path(folder))
        return {path.stem: path.read_bytes() for path in Path(folder).glob("*.pdf")}


@cache
def _deck():
    with tempfile.TemporaryDirectory() as folder:
        written = generator.cards(None, CARDS, box=True, paper="letter").save(Path(folder, "deck.pdf"))
        return {file.path.stem: file.path.read_bytes() for file in written}


_PRINTOUTS = {
    "grcfcc": lambda: _sheets("grcfcc"),
    "d20-rifts": lambda: _sheets("d20-rifts"),
    "compact": lambda: _sheets("grcfcc", 4, level=0),
    "mono": lambda: _sheets(GAMES[0], ink="mono"),
    "long-table": _long_table,
    "deck-short": lambda: generator.cards(None, CARDS, layout="duplex-short", paper="letter"),
    "templated": _templated,
    "calibration": lambda: generator.calibration(paper="letter"),
}


@cache
def pdf(name):
    """One of the printouts above, `deck`, `deck-box`, or a packet's `paper`, `cardstock` or `job-ticket`."""
    if name in _PRINTOUTS:
        return _PRINTOUTS[name]().pdf()
    return (_deck() if name.startswith("deck") else _packet())[name]


@cache
def _texts(name):
    return texts(pdf(name))


def page(name, which=0):
    """By its index, or the first that has those words."""
    if isinstance(which, str):
        having = [index for index, text in enumerate(_texts(name)) if which in text]
        assert having, f"No page of {name} says {which!r}"
        which = having[0]
    return document(pdf(name))[which]
