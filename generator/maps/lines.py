"""Plain shapes, and ways to roughen and to smooth them."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, cos, dist, sin, tau

from generator.dice.streams import Stream
from generator.maps.plan import Box, Point
from generator.maps.sketch import HAIRLINE, Line, Mark, Tone


def line(*points: Point) -> Line:
    return Line(points)


def polygon(*points: Point) -> Line:
    return Line(points, closed=True)


def rectangle(left: float, top: float, right: float, bottom: float) -> Line:
    return polygon((left, top), (right, top), (right, bottom), (left, bottom))


def ring(centre: Point, radii: Sequence[float], squash: float = 1) -> Line:
    """A corner at each of the radii, evenly spaced and clockwise."""
    angles = (tau * n / len(radii) for n in range(len(radii)))
    return polygon(
        *((centre[0] + r * cos(a), centre[1] + r * sin(a) * squash) for r, a in zip(radii, angles, strict=True))
    )


def blob(centre: Point, radius: float, stream: Stream, corners: int = 9, squash: float = 1) -> Line:
    return ring(centre, [radius * (0.7 + 0.3 * stream.random()) for _ in range(corners)], squash)


def edges(shape: Line) -> list[tuple[Point, Point]]:
    return list(pairwise([*shape.points, shape.points[0]] if shape.closed else shape.points))


def along(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def divided(shape: Line, longest: float) -> Line:
    points: list[Point] = []
    for start, end in edges(shape):
        steps = ceil(dist(start, end) / longest)
        points += [along(start, end, step / steps) for step in range(steps)]
    return Line(points if shape.closed else [*points, shape.points[-1]], shape.closed)


def shaken(shape: Line, most: float, stream: Stream) -> Line:
    """An open line keeps its ends."""
    points = [(x + most * (2 * stream.random() - 1), y + most * (2 * stream.random() - 1)) for x, y in shape.points]
    return Line(points if shape.closed else [shape.points[0], *points[1:-1], shape.points[-1]], shape.closed)


def smoothed(shape: Line, times: int = 2) -> Line:
    """Chaikin's corner cutting."""
    for _ in range(times):
        points = [along(start, end, share) for start, end in edges(shape) for share in (0.25, 0.75)]
        shape = Line(points if shape.closed else [shape.points[0], *points, shape.points[-1]], shape.closed)
    return shape


def shrunk(shape: Line, centre: Point, share: float) -> Line:
    return Line([along(centre, point, share) for point in shape.points], shape.closed)


def clockwise(shape: Line) -> Line:
    area = sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in edges(shape))
    return shape if area > 0 else polygon(*reversed(shape.points))


def grid(frame: Box) -> Mark:
    upright = [line((x, frame.top), (x, frame.bottom)) for x in range(frame.left, frame.right + 1)]
    level = [line((frame.left, y), (frame.right, y)) for y in range(frame.top, frame.bottom + 1)]
    return Mark(upright + level, stroke=Tone.GRID, width=HAIRLINE)
