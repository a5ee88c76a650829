"""How each feature is drawn. A symbol fills `width` by `height` squares, with its back to the north.

The numbers here are the drawings themselves.
"""

from collections.abc import Callable
from enum import Enum, auto
from math import cos, sin, tau
from typing import NamedTuple

from generator.dice.streams import Stream
from generator.maps.lines import along, blob, line, polygon, rectangle, ring, shaken, shrunk, smoothed
from generator.maps.plan import Point
from generator.maps.sketch import HAIRLINE, MEDIUM, Circle, Line, Mark, Tone


class Placing(Enum):
    MIDDLE = auto()
    WALLS = auto()
    ROWS = auto()
    HEAPED = auto()
    SCATTERED = auto()
    COLONNADE = auto()
    ACROSS = auto()


class Symbol(NamedTuple):
    width: int
    height: int
    placing: Placing
    floor_each: int  # a room has one for this many squares of floor; 0 for one in all
    draw: Callable[[Stream], list[Mark]]


def _solid(*lines: Line | Circle) -> Mark:
    return Mark(lines, Tone.PAPER)


def _shaded(*lines: Line | Circle) -> Mark:
    return Mark(lines, Tone.SHADE)


def _fine(*lines: Line | Circle) -> Mark:
    return Mark(lines, width=HAIRLINE)


def _around(centre: Point, radius: float, count: int) -> list[Point]:
    return list(ring(centre, [radius] * count).points)


def _spokes(centre: Point, inner: float, outer: float, count: int) -> list[Line]:
    return [line(*ends) for ends in zip(_around(centre, inner, count), _around(centre, outer, count), strict=True)]


def _water(stream: Stream) -> list[Mark]:
    shore = smoothed(blob((2, 1.5), 2.15, stream, squash=0.75))
    ripples = [shrunk(shore, (2, 1.5), share) for share in (0.75, 0.4)]
    return [Mark([shore], Tone.WATER), Mark(ripples, stroke=Tone.ACCENT, width=HAIRLINE, dashed=True)]


def _fountain(_: Stream) -> list[Mark]:
    spray = Mark(_spokes((1.5, 1.5), 0.45, 0.75, 8), stroke=Tone.ACCENT, width=HAIRLINE)
    return [
        _solid(Circle(1.5, 1.5, 1.25)),
        Mark([Circle(1.5, 1.5, 1)], Tone.WATER),
        spray,
        _solid(Circle(1.5, 1.5, 0.25)),
    ]


def _pit(_: Stream) -> list[Mark]:
    rim = Mark([Circle(1.5, 1.5, 1.3)], Tone.SHADE, width=MEDIUM)
    return [rim, _fine(*_spokes((1.5, 1.5), 0.85, 1.3, 28)), Mark([Circle(1.5, 1.5, 0.6)], Tone.SOFT_INK, None)]


def _stairs(_: Stream) -> list[Mark]:
    return [_solid(Circle(1.5, 1.5, 1.25), *_spokes((1.5, 1.5), 0.3, 1.25, 12), Circle(1.5, 1.5, 0.3))]


def _dais(_: Stream) -> list[Mark]:
    return [_solid(*(Circle(2, 2, radius) for radius in (1.85, 1.5, 1.15)))]


def _statue(_: Stream) -> list[Mark]:
    star = Mark([ring((1, 1), [0.48, 0.19] * 5)], Tone.INK, None)
    return [_solid(rectangle(0.25, 0.25, 1.75, 1.75), Circle(1, 1, 0.56)), star]


def _fire(_: Stream) -> list[Mark]:
    flames = Mark([ring((1, 1), [0.42, 0.18] * 7)], Tone.WATER, Tone.ACCENT)
    return [_solid(*(Circle(x, y, 0.15) for x, y in _around((1, 1), 0.62, 10))), flames]


def _stones(stream: Stream) -> list[Mark]:
    stones = [blob(centre, 0.38, stream, 6) for centre in _around((2, 2), 1.5, 8)]
    return [_shaded(*stones, rectangle(1.55, 1.75, 2.45, 2.25))]


def _engine(_: Stream) -> list[Mark]:
    housing = _shaded(rectangle(0.1, 1.2, 2.9, 1.8), rectangle(1.2, 0.1, 1.8, 2.9))
    core = Mark([Circle(1.5, 1.5, 0.55)], Tone.WATER)
    return [housing, _solid(ring((1.5, 1.5), [1.15, 1.15, 0.9, 0.9] * 10)), core, _fine(Circle(1.5, 1.5, 0.25))]


def _tracks(_: Stream) -> list[Mark]:
    sleepers = [line((x, 0.1), (x, 0.9)) for x in (0.17, 0.5, 0.83)]
    return [_fine(*sleepers), Mark([line((0, y), (1, y)) for y in (0.27, 0.73)])]


def _pillar(_: Stream) -> list[Mark]:
    return [Mark([Circle(0.5, 0.5, 0.3)], Tone.SHADE, width=MEDIUM)]


def _altar(_: Stream) -> list[Mark]:
    candles = Mark([Circle(x, 0.5, 0.08) for x in (0.6, 1.4)], Tone.INK, None)
    return [_solid(rectangle(0.1, 0.08, 1.9, 0.92), rectangle(0.3, 0.25, 1.7, 0.75)), candles]


def _counter(_: Stream) -> list[Mark]:
    return [_solid(rectangle(0.1, 0.12, 2.9, 0.6), *(Circle(x, 0.82, 0.13) for x in (0.6, 1.2, 1.8, 2.4)))]


def _shelves(_: Stream) -> list[Mark]:
    return [_solid(rectangle(0.1, 0.1, 1.9, 0.6)), _fine(*(line((n / 5, 0.1), (n / 5, 0.45)) for n in range(2, 9)))]


def _bed(_: Stream) -> list[Mark]:
    frame, pillow = rectangle(0.14, 0.1, 0.86, 1.55), rectangle(0.28, 0.22, 0.72, 0.46)
    return [_solid(frame), _fine(pillow), _shaded(rectangle(0.14, 0.6, 0.86, 1.55))]


def _machine(_: Stream) -> list[Mark]:
    panel = _solid(rectangle(0.25, 0.25, 0.9, 0.65), Circle(1.2, 0.45, 0.14), Circle(1.6, 0.45, 0.14))
    return [_shaded(rectangle(0.1, 0.1, 1.9, 0.8)), panel]


def _cage(_: Stream) -> list[Mark]:
    return [_solid(rectangle(0.1, 0.1, 0.9, 0.9)), _fine(*(line((x, 0.1), (x, 0.9)) for x in (0.3, 0.5, 0.7)))]


def _seat(_: Stream) -> list[Mark]:
    return [_solid(rectangle(0.15, 0.3, 1.85, 0.75)), _fine(line((0.15, 0.62), (1.85, 0.62)))]


def _grave(_: Stream) -> list[Mark]:
    lid = polygon((0.15, 0.35), (0.55, 0.18), (1.7, 0.33), (1.7, 0.67), (0.55, 0.82), (0.15, 0.65))
    return [_solid(lid), _fine(line((0.4, 0.5), (1.1, 0.5)), line((0.6, 0.35), (0.6, 0.65)))]


def _vehicle(_: Stream) -> list[Mark]:
    wheels = Mark([rectangle(x, 0.08, x + 0.32, 0.92) for x in (0.35, 1.3)], Tone.INK, None)
    body = polygon((0.12, 0.17), (1.7, 0.17), (1.88, 0.32), (1.88, 0.68), (1.7, 0.83), (0.12, 0.83))
    return [wheels, _solid(body), _shaded(rectangle(0.45, 0.27, 1.35, 0.73)), _solid(rectangle(0.6, 0.27, 1.1, 0.73))]


def _stall(_: Stream) -> list[Mark]:
    stripes = Mark([rectangle(x, 0.1, x + 0.32, 0.9) for x in (0.2, 0.84, 1.48)], Tone.WATER, width=HAIRLINE)
    return [_solid(rectangle(0.2, 0.1, 1.8, 0.9)), stripes]


def _table(_: Stream) -> list[Mark]:
    return [_solid(Circle(1, 1, 0.48), *(Circle(x, y, 0.15) for x, y in _around((1, 1), 0.7, 4)))]


def _crate(stream: Stream) -> list[Mark]:
    turn = tau / 8 + 0.5 * (stream.random() - 0.5)
    corners = [(0.5 + 0.48 * cos(turn + n * tau / 4), 0.5 + 0.48 * sin(turn + n * tau / 4)) for n in range(4)]
    # Planks, since a box with a cross in it is a trap.
    planks = [line(along(corners[0], corners[1], s), along(corners[3], corners[2], s)) for s in (1 / 3, 2 / 3)]
    return [_shaded(polygon(*corners)), _fine(*planks)]


def _barrel(_: Stream) -> list[Mark]:
    return [_solid(Circle(0.5, 0.5, 0.38)), _fine(Circle(0.5, 0.5, 0.25))]


def _rubble(stream: Stream) -> list[Mark]:
    spots = stream.shuffled(_around((0.5, 0.5), 0.36, 3))
    stones = [ring(spot, [radius] * corners) for spot, radius, corners in zip(spots, (0.3, 0.15), (5, 4), strict=False)]
    return [Mark([shaken(stone, 0.08, stream) for stone in stones], Tone.SHADE, width=HAIRLINE)]


def canopy(centre: Point, radius: float, stream: Stream) -> list[Mark]:
    """A tree from above."""
    radii = [radius * share * (0.92 + 0.12 * stream.random()) for _ in range(8) for share in (0.76, 0.96, 1, 0.96)]
    crown = ring(centre, radii)
    lit = shrunk(crown, (centre[0] - radius / 2, centre[1] - radius / 2), 0.76)
    return [Mark([crown], Tone.SHADE, None), Mark([lit], Tone.PAPER, None), Mark([crown]), _fine(Circle(*centre, 0.05))]


def _tent(_: Stream) -> list[Mark]:
    ropes = [line((x, y), (1 + (x - 1) * 1.25, 1 + (y - 1) * 1.4)) for x in (0.3, 1.7) for y in (0.45, 1.55)]
    return [_solid(rectangle(0.3, 0.45, 1.7, 1)), _shaded(rectangle(0.3, 1, 1.7, 1.55)), _fine(*ropes)]


SYMBOLS = {
    "water": Symbol(4, 3, Placing.MIDDLE, 0, _water),
    "fountain": Symbol(3, 3, Placing.MIDDLE, 0, _fountain),
    "pit": Symbol(3, 3, Placing.MIDDLE, 0, _pit),
    "stairs": Symbol(3, 3, Placing.MIDDLE, 0, _stairs),
    "dais": Symbol(4, 4, Placing.MIDDLE, 0, _dais),
    "statue": Symbol(2, 2, Placing.MIDDLE, 0, _statue),
    "fire": Symbol(2, 2, Placing.MIDDLE, 0, _fire),
    "stones": Symbol(4, 4, Placing.MIDDLE, 0, _stones),
    "engine": Symbol(3, 3, Placing.MIDDLE, 0, _engine),
    "tracks": Symbol(1, 1, Placing.ACROSS, 1, _tracks),
    "pillars": Symbol(1, 1, Placing.COLONNADE, 1, _pillar),
    "altar": Symbol(2, 1, Placing.WALLS, 0, _altar),
    "counter": Symbol(3, 1, Placing.WALLS, 0, _counter),
    "shelves": Symbol(2, 1, Placing.WALLS, 7, _shelves),
    "beds": Symbol(1, 2, Placing.WALLS, 8, _bed),
    "machines": Symbol(2, 1, Placing.WALLS, 12, _machine),
    "cages": Symbol(1, 1, Placing.WALLS, 7, _cage),
    "seats": Symbol(2, 1, Placing.ROWS, 5, _seat),
    "graves": Symbol(2, 1, Placing.ROWS, 8, _grave),
    "vehicles": Symbol(2, 1, Placing.ROWS, 9, _vehicle),
    "stalls": Symbol(2, 1, Placing.WALLS, 8, _stall),
    "tables": Symbol(2, 2, Placing.SCATTERED, 13, _table),
    "crates": Symbol(1, 1, Placing.HEAPED, 8, _crate),
    "barrels": Symbol(1, 1, Placing.HEAPED, 9, _barrel),
    "rubble": Symbol(1, 1, Placing.SCATTERED, 8, _rubble),
    "trees": Symbol(2, 2, Placing.SCATTERED, 12, lambda stream: canopy((1, 1), 0.85, stream)),
    "tents": Symbol(2, 2, Placing.SCATTERED, 11, _tent),
}
