"""The lines that a shape follows, in points."""

from collections.abc import Sequence
from typing import NamedTuple

MM = 72 / 25.4
Point = tuple[float, float]


class Rectangle(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Polyline(NamedTuple):
    points: Sequence[Point]
    closed: bool = False


class Curve(NamedTuple):
    """A closed outline. Each step is the end of a straight line, or the three points of a Bézier curve."""

    start: Point
    steps: Sequence[Sequence[Point]]


Path = Sequence[Rectangle | Polyline | Curve]
