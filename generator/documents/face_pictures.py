"""A character's face as a small picture, for a screen."""

from functools import lru_cache

from generator.documents.headed_pages import HeadedPages
from generator.documents.job import Job
from generator.documents.packet.party_pages import likeness
from generator.games.game import Game
from generator.portraits import Portrait
from generator.press.interface import Icon, Piece, Story, at
from generator.rolling.character import Character

_PIXELS, _EDGE = 96, 1  # and points, for the frame's line


def face_picture(character: Character) -> bytes:
    game, icon = character.game, likeness(character)
    color = character.scope().text(game.spec.sheet.color) if game.spec.sheet else ""
    return _picture(game, color, icon.name, icon.portrait)


@lru_cache(maxsize=32)
def _paper(game: Game, color: str) -> HeadedPages:
    return HeadedPages(Job(game, "letter"), color)


@lru_cache(maxsize=512)
def _picture(game: Game, color: str, icon: str, portrait: Portrait | None) -> bytes:
    paper = _paper(game, color)
    (leaf,) = paper.body.pour([Story((Icon(icon, portrait),))])
    size = leaf.used + 2 * _EDGE
    page = paper.job.press.page(Piece(size, size, at(_EDGE, _EDGE, leaf.marks)))
    return paper.job.printout("", [page]).picture(0, _PIXELS * 72 / size)
