"""The games that a worker keeps loaded: those that are shipped, and the one on the workbench."""

import os
from contextlib import suppress
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import generator
from generator import Game, RuinpressError

WORKBENCH = "workbench"  # stands for the folder in addresses, which never hold a path
NOT_THE_GAME = (".*", "output")


class GameSummary(NamedTuple):
    """What the page shows of a game."""

    id: str
    title: str
    about: str = ""
    color: str = ""
    font: str = ""
    has_levels: bool = True


def stamp(folder: Path) -> str:
    """Changes whenever a file in the folder does."""
    digest = sha256()
    for home, folders, files in os.walk(folder):
        folders[:] = sorted(filter(_matters, folders))
        for name in sorted(filter(_matters, files)):
            with suppress(OSError):  # editors save by renaming
                status = Path(home, name).stat()
                digest.update(repr((home, name, status.st_mtime_ns, status.st_size)).encode())
    return digest.hexdigest()[:16]


def _matters(name: str) -> bool:
    return not any(map(Path(name).match, NOT_THE_GAME))


@cache
def _shipped(name: str) -> Game:
    return generator.load_game(name)


@lru_cache(maxsize=1)
def _draft(folder: Path, _stamp: str) -> Game:
    return generator.load_game(folder)


def names(workbench: Path | None) -> list[str]:
    return [WORKBENCH, *generator.shipped_games()] if workbench else generator.shipped_games()


def game(name: str, workbench: Path | None) -> Game:
    """`name` is one of `names`."""
    return _draft(workbench, stamp(workbench)) if workbench and name == WORKBENCH else _shipped(name)


def _summary(name: str, game: Game) -> GameSummary:
    spec, look = game.spec, game.spec.look
    title = f"{spec.title} (workbench)" if name == WORKBENCH else spec.title
    has_levels = game.mentions_level(game.levels[-1])
    return GameSummary(name, title, spec.about, look.color.text, look.heading_font.text, has_levels)


def catalogue(workbench: Path | None) -> list[GameSummary]:
    summaries = []
    for name in names(workbench):
        try:
            summaries.append(_summary(name, game(name, workbench)))
        except RuinpressError:  # whoever asks for this game is told why
            summaries.append(GameSummary(name, workbench.name if workbench and name == WORKBENCH else name))
    return summaries
