"""A part with `slots`: its rows on numbered lines."""

from functools import lru_cache

from generator import limits
from generator.dice.values import BLANK
from generator.games.printed import Part
from generator.press.interface import Copy, Numbered, as_typed
from generator.rolling.scope import Scope

Cells = tuple[Copy, ...]
_TAKES_NONE, _TOO_MANY, _SAME_ITEM = "–", "+", "↑"


def slots_taken(part: Part, row: Scope) -> int:
    """One, unless the row says otherwise."""
    if part.takes is None or row.value(part.takes) == BLANK:
        return 1
    return max(row.number(part.takes), 0)


def numbered_lines(slots: int, head: Cells, items: list[tuple[Cells, int]]) -> Copy:
    """`items` has each row's cells, and how many slots it takes. The first cell is its icon."""
    limits.within(max(slots, sum(count for _, count in items)), limits.TICKS, "slots")
    empty: Cells = ((),) * len(head)
    same_item = ((), _marker(_SAME_ITEM), *empty[2:])
    filled = [line for cells, count in items if count for line in (cells, *[same_item] * (count - 1))]
    lines = filled + [empty] * (slots - len(filled))
    rows = [(str(number) if number <= slots else _TOO_MANY, cells) for number, cells in enumerate(lines, 1)]
    rows += [(_TAKES_NONE, cells) for cells, count in items if not count]
    first = 0 if any(cells[0] for _, cells in rows) else 1  # without icons there is no column for them
    return _numbered(head[first:], tuple((_marker(number), cells[first:]) for number, cells in rows)) if rows else ()


@lru_cache(maxsize=256)
def _marker(text: str) -> Copy:
    return as_typed(text, "small")


@lru_cache(maxsize=512)
def _numbered(head: Cells, rows: tuple[tuple[Copy, Cells], ...]) -> Copy:
    """Equal lists are one object, so the press sets them once."""
    return (Numbered(head, rows),)
