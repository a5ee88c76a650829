"""The outlines of rooms and passages, and the walls and doors around them."""

from collections.abc import Sequence
from math import cos, pi, sin

from generator.dice.streams import Stream
from generator.maps.lines import clockwise, divided, edges, grid, polygon, rectangle, ring, shaken
from generator.maps.plan import OUTSIDE, Box, Exit, Passage, Point, Room, Side, Square
from generator.maps.sketch import MEDIUM, WALL, Layer, Line, Mark, Shifted, Tone, Within

_CIRCLE_CORNERS, _APSE_CORNERS = 56, 14
_CAVE_STEP, _CAVE_ROUGHNESS = 0.7, 0.13
_SHADOW = 0.28  # of a square, inside the north and west walls
_DOOR_WIDTH, _DOOR_THICKNESS = 0.8, 0.3
_HAIR = 0.2  # a square counts as floor if no more than this is cut off


def room_outline(room: Room) -> Line:
    """Every shape comes to the middle of each side of its box, where the passages start."""
    box, stream = room.box, Stream(room.seed, "outline")
    (left, top, right, bottom), least = box, min(box.width, box.height)
    match room.scene.shape:
        case "round":
            return ring(box.centre, [least / 2] * _CIRCLE_CORNERS)
        case "octagon":
            cut = max((least - 1) // 3, 1)
            corners = [(cut, 0), (box.width - cut, 0), (box.width, cut), (box.width, box.height - cut)]
            corners += [(box.width - x, box.height - y) for x, y in corners]
            return polygon(*((left + x, top + y) for x, y in corners))
        case "cross":
            across, down = max((box.width - 1) // 4, 1), max((box.height - 1) // 4, 1)
            x, y = box.width - across, box.height - down
            corners = [(across, down), (across, 0), (x, 0), (x, down), (box.width, down), (box.width, y)]
            corners += [(box.width - x, box.height - y) for x, y in corners]
            return polygon(*((left + x, top + y) for x, y in corners))
        case "ell":
            x, y = right - (box.width - 1) // 2, top + (box.height - 1) // 2
            shape = polygon((left, top), (x, top), (x, y), (right, y), (right, bottom), (left, bottom))
            return _flipped(shape, box, stream)
        case "hall":
            return _flipped(_hall(box), box, stream)
        case "cave":
            return _cave(box, stream)
    return rectangle(*box)


def _hall(box: Box) -> Line:
    """With one rounded end."""
    length, radius = max(box.width, box.height), min(box.width, box.height) / 2
    angles = (pi * n / _APSE_CORNERS for n in range(_APSE_CORNERS + 1))
    points = [(0, 0), *((length - radius + radius * sin(a), radius - radius * cos(a)) for a in angles), (0, 2 * radius)]
    if box.height > box.width:
        points = [(y, x) for x, y in points]
    return polygon(*((box.left + x, box.top + y) for x, y in points))


def _cave(box: Box, stream: Stream) -> Line:
    radii: list[float] = []
    for _ in range(4):  # from the middle of one side, round a corner that bulges or is pinched
        radii += [1, *(0.85 + 0.27 * stream.random() for _ in range(3))]
    shape = ring(box.centre, [share * box.width / 2 for share in radii], box.height / box.width)
    return shaken(divided(shape, _CAVE_STEP), _CAVE_ROUGHNESS, stream)


def _flipped(shape: Line, box: Box, stream: Stream) -> Line:
    points = shape.points
    if stream.below(2):
        points = [(box.left + box.right - x, y) for x, y in points]
    if stream.below(2):
        points = [(x, box.top + box.bottom - y) for x, y in points]
    return clockwise(polygon(*points))


def floor_squares(room: Room) -> set[Square]:
    walls = edges(room_outline(room))

    def span(y: float) -> tuple[float, float]:
        crossings = [x1 + (x2 - x1) * (y - y1) / (y2 - y1) for (x1, y1), (x2, y2) in walls if (y1 < y) != (y2 < y)]
        return min(crossings, default=room.box.right), max(crossings, default=room.box.left)

    squares = set()
    for y in range(room.box.top, room.box.bottom):
        lefts, rights = zip(span(y + _HAIR), span(y + 1 - _HAIR), strict=True)
        row, left, right = range(room.box.left, room.box.right), max(lefts), min(rights)
        squares |= {(x, y) for x in row if left <= x + _HAIR and x + 1 - _HAIR <= right}
    return squares


def centre_line(passage: Passage, reach: float) -> list[Point]:
    """From that far inside one room to that far inside the other."""
    points = [(x + 0.5, y + 0.5) for x, y in passage.corners]
    points[0] = moved(points[0], passage.first_side, -0.5 - reach)
    points[-1] = moved(points[-1], passage.second_side, -0.5 - (0 if passage.second == OUTSIDE else reach))
    return points


def passage_outline(passage: Passage, reach: float, width: float = 1) -> Line:
    points = centre_line(passage, reach)
    headings = [(_sign(x2 - x1), _sign(y2 - y1)) for (x1, y1), (x2, y2) in edges(Line(points))]
    one_wall, other_wall = [], []
    for (x, y), before, after in zip(points, [(0, 0), *headings], [*headings, (0, 0)], strict=True):
        across, down = (before[1] + after[1]) * width / 2, -(before[0] + after[0]) * width / 2
        one_wall.append((x + across, y + down))
        other_wall.append((x - across, y - down))
    return clockwise(polygon(*one_wall, *reversed(other_wall)))


def _sign(number: float) -> int:
    return 1 if number > 0 else -1 if number < 0 else 0


def moved(point: Point, side: Side, distance: float) -> Point:
    return point[0] + side.across * distance, point[1] + side.down * distance


def threshold(way: Exit, beyond: float = 0) -> Point:
    """Where an exit crosses the edge of its room's box, or that far beyond."""
    return moved((way.square[0] + 0.5, way.square[1] + 0.5), way.side, beyond - 0.5)


def bar(centre: Point, side: Side, width: float, thickness: float) -> Line:
    """A rectangle that lies across a passage running to that side."""
    (x, y), (across, down) = centre, (thickness / 2, width / 2) if side.across else (width / 2, thickness / 2)
    return rectangle(x - across, y - down, x + across, y + down)


def doors(placed: Sequence[tuple[Point, Side]]) -> list[Mark]:
    jambs = [bar(centre, side, 1, MEDIUM) for centre, side in placed]
    leaves = [bar(centre, side, _DOOR_WIDTH, _DOOR_THICKNESS) for centre, side in placed]
    return [Mark(jambs, Tone.INK, None), Mark(leaves, Tone.PAPER, width=MEDIUM)]


def walled(floors: Sequence[Line], frame: Box) -> list[Layer]:
    """The floors are painted over the inner half of a thick line, so no wall is left where two of them overlap."""
    return [
        Mark(floors, width=2 * WALL),
        Mark(floors, Tone.SHADE, None),
        Within(floors, [Shifted(Mark(floors, Tone.PAPER, None), (_SHADOW, _SHADOW)), grid(frame)]),
    ]
