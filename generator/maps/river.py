"""Roll a river that runs from north to south between the places of open country."""

from collections.abc import Sequence
from math import sin, tau

from generator.dice.streams import Stream
from generator.maps.plan import Box, Passage, Point, Room

_BEYOND = 14  # squares: it runs on past any margin, and past a secret place
_SLANT, _SWING, _BENDS_TO_A_SQUARE = 0.8, 2.0, 0.06
_NOT_AT_THE_SIDES = 0.2  # of the map's width


def roll_river(rooms: Sequence[Room], passages: Sequence[Passage], stream: Stream) -> tuple[Point, ...]:
    """A point for each row of squares; or none, if the places leave it no way through."""
    bounds = Box.around(room.box for room in rooms)
    way_in = passages[0].corners[0], passages[0].first_side.step(passages[0].corners[0], _BEYOND)
    # It may pass under a path that runs east and west, but not along any other.
    dry = [room.box for room in rooms] + [box for way in passages for box in way.boxes if box.height > 1]
    blocked = {square for box in (*dry, Box.between(*way_in)) for square in box.grown(1).squares()}
    crossings = {square for way in passages for box in way.boxes for square in box.grown(1).squares()}
    rows, inset = range(bounds.top - _BEYOND, bounds.bottom + _BEYOND), round(bounds.width * _NOT_AT_THE_SIDES)
    columns = range(bounds.left + inset, bounds.right - inset)

    def onward(x: int, y: int) -> list[int]:
        return [each for each in ((x,) if (x, y) in crossings else (x - 1, x, x + 1)) if each in flowing[y + 1]]

    flowing = {rows.stop: set(columns)}  # in each row, the squares from which it can reach the south
    for y in reversed(rows):
        flowing[y] = {x for x in columns if (x, y) not in blocked and onward(x, y)}
    if not flowing[rows.start]:
        return ()
    middle, slant, phase = stream.choice(columns), (stream.random() - 0.5) * _SLANT, stream.random() * tau
    points, choices = [], sorted(flowing[rows.start])
    for y in rows:
        wanted = middle + slant * (y - bounds.centre[1]) + _SWING * sin(phase + tau * _BENDS_TO_A_SQUARE * y)
        _, x = min((abs(each - wanted), each) for each in choices)
        points.append((x + 0.5, y + 0.5))
        choices = onward(x, y)
    return _eased(points)


def _eased(points: Sequence[Point]) -> tuple[Point, ...]:
    """Without the steps from one square to the next."""
    threes = zip(points, points[1:], points[2:], strict=False)
    return tuple(((before[0] + here[0] + after[0]) / 3, here[1]) for before, here, after in threes)
