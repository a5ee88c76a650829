"""Hatching outside walls: one tile of patches, shown only in those patches that lie near a wall."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby, product
from math import cos, floor, pi, sin

from generator.dice.streams import Stream
from generator.maps.lines import along, divided, edges, line, polygon
from generator.maps.plan import Point, Square
from generator.maps.sketch import HAIRLINE, Copies, Line, Mark, Motif, Tone, Within

_PATCH = 0.8  # squares
_TILE = 8  # patches
_UNEVENNESS = 0.3  # of a patch: how far its corners stray
_PITCH = 0.19  # squares between strokes
_REACH = 0.45  # squares from a wall, within which every patch is hatched
_FAR_REACH, _FAR_SHARE = 0.85, 0.15  # for a ragged edge
_STEP = 0.7  # squares between the points of a wall that are looked at


def hatching(floors: Sequence[Line]) -> Within:
    patches, stream = set[Square](), Stream("reach")
    for x, y in (point for each in floors for point in divided(each, _STEP).points):
        reach = _FAR_REACH if stream.random() < _FAR_SHARE else _REACH
        columns = range(floor((x - reach) / _PATCH), floor((x + reach) / _PATCH) + 1)
        patches.update(product(columns, range(floor((y - reach) / _PATCH), floor((y + reach) / _PATCH) + 1)))
    tiles = sorted({(column // _TILE, row // _TILE) for column, row in patches})
    copies = [(_tile(), (x * _TILE * _PATCH, y * _TILE * _PATCH)) for x, y in tiles]
    return Within(_strips(patches), [Copies(copies)])


def _strips(patches: set[Square]) -> list[Line]:
    """The outline of each unbroken run of patches in a row."""
    strips, ordered = [], sorted((row, column) for column, row in patches)
    for (row, _), run in groupby(enumerate(ordered), key=lambda pair: (pair[1][0], pair[1][1] - pair[0])):
        columns = [column for _, (_, column) in run]
        columns.append(columns[-1] + 1)
        strips.append(polygon(*(_corner(n, row) for n in columns), *(_corner(n, row + 1) for n in reversed(columns))))
    return strips


@lru_cache(maxsize=8192)
def _corner(column: int, row: int) -> Point:
    across, down = _strays()[column % _TILE, row % _TILE]
    return round((column + across) * _PATCH, 1), round((row + down) * _PATCH, 1)  # short numbers, for a small file


@cache
def _strays() -> dict[Square, Point]:
    stream = Stream("corners")
    return {
        (column, row): (_UNEVENNESS * (2 * stream.random() - 1), _UNEVENNESS * (2 * stream.random() - 1))
        for column, row in product(range(_TILE), repeat=2)
    }


@cache
def _tile() -> Motif:
    stream, strokes = Stream("strokes"), list[Line]()
    for x, y in product(range(_TILE), repeat=2):
        patch = polygon(_corner(x, y), _corner(x + 1, y), _corner(x + 1, y + 1), _corner(x, y + 1))
        strokes += _strokes(patch, pi * ((x + 2 * y) / 4 + 0.2 * stream.random()))  # unlike its neighbours'
    return Motif([Mark(strokes, stroke=Tone.SOFT_INK, width=HAIRLINE)])


def _strokes(patch: Line, angle: float) -> list[Line]:
    def height(point: Point) -> float:
        return point[0] * cos(angle) + point[1] * sin(angle)

    strokes, level = [], min(map(height, patch.points)) + _PITCH / 2
    while level < max(map(height, patch.points)):
        ends = [
            along(start, end, (level - height(start)) / (height(end) - height(start)))
            for start, end in edges(patch)
            if (height(start) < level) != (height(end) < level)
        ]
        strokes.append(line(*ends[:2]))
        level += _PITCH
    return strokes
