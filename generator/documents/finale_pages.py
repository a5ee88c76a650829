"""The finale at one inch to the square, over as many pages as it takes, and standing tokens to play on it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from generator import limits
from generator.dice.values import BLANK, as_whole, identity, show
from generator.documents.bodies import checked_icon
from generator.documents.headed_pages import HeadedPages
from generator.errors import RuinpressError, mistake, quoted
from generator.maps import words
from generator.maps.sketching import finale_sketch
from generator.press.interface import MapTile, Piece, Story, Tokens, as_typed
from generator.rolling.adventure import Adventure
from generator.rolling.adventure_map import plan_of
from generator.rolling.character import Character

_INCH = 72
_MOST_TOKENS = 40  # for one foe


class _Token(NamedTuple):
    name: str
    icon: str


def finale_pages(paper: HeadedPages, adventure: Adventure, party: Sequence[Character] = ()) -> list[Piece]:
    """Each is cut up, so it needs a sheet of its own."""
    if not (plan := plan_of(adventure)):
        return []
    job, sketch = paper.job, finale_sketch(plan)
    columns = _spans(sketch.frame.left, sketch.frame.right, int(paper.body.width / _INCH))
    rows = _spans(sketch.frame.top, sketch.frame.bottom, int(paper.body.height / _INCH))
    pieces = []
    for row, (top, bottom) in enumerate(rows, 1):
        for column, (left, right) in enumerate(columns, 1):
            tile = MapTile(sketch, sketch.frame._replace(left=left, top=top, right=right, bottom=bottom), _INCH)
            kicker = job.say("finale_tile", row=row, column=column)
            pieces += paper.write(job.say("finale"), kicker, [Story((tile,))])
    tokens = Tokens(tuple(_heroes(adventure, party) + _foes(adventure, party)), _INCH)
    return pieces + paper.write(job.say("tokens"), "", [Story((*as_typed(job.say("tokens_about"), "p"), tokens))])


def _spans(start: int, end: int, most: int) -> list[tuple[int, int]]:
    """As few as will do, and as even as can be."""
    count = -(-(end - start) // most)
    return list(pairwise(start + (end - start) * n // count for n in range(count + 1)))


def _heroes(adventure: Adventure, party: Sequence[Character]) -> list[_Token]:
    game = adventure.game
    if not party:
        seats = range(1, adventure.players + 1)
        return [_Token(game.labels["seat"].replace("{seat}", str(seat)), game.spec.look.icon.text) for seat in seats]
    icons = (hero.scope().text(game.spec.sheet.icon) if game.spec.sheet else "" for hero in party)
    return [
        _Token(hero.name, checked_icon(icon or game.spec.look.icon.text))
        for hero, icon in zip(party, icons, strict=True)
    ]


def _foes(adventure: Adventure, party: Sequence[Character]) -> list[_Token]:
    spec, tokens = adventure.spec, list[_Token]()
    try:
        rows = adventure.scope(party).rows(spec.foes) if spec.foes else []
        for row in {identity(row): row for row in rows}.values():
            if (count := as_whole(given := row.get(words.TOKENS, 1))) is None:
                raise mistake(f"{quoted(show(given))} is no number of tokens.", f"Give {words.TOKENS} a whole number.")
            limits.within(count, _MOST_TOKENS, "tokens for one foe")
            icon = checked_icon(show(row.get("icon", BLANK)))
            tokens += [_Token(f"{show(row)} {n}" if count > 1 else show(row), icon) for n in range(1, count + 1)]
    except RuinpressError as error:
        raise error.from_data_at(adventure.place) from None
    return tokens
