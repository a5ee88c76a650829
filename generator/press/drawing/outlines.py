"""The outlines of frames, badges and dice."""

from math import cos, pi, sin
from random import Random

from generator.press.drawing.paths import MM, Curve, Point, Polyline

_PULL = 0.4477  # of the radius: how far from a corner the control points of a quarter circle lie


def outline(shape: str, x: float, y: float, width: float, height: float) -> Polyline | Curve:
    """The path of a frame, a badge, or a die such as `d8`."""
    if shape == "line":
        return Polyline([(x, y), (x + width, y + height)])
    cut = min(2.6 * MM, width / 5, height / 5)
    if shape in ("round", "circle"):
        return rounded(x, y, width, height, cut * 0.8 if shape == "round" else min(width, height) / 2)
    if shape == "chamfer":
        points = [(cut, 0), (width, 0), (width, height - cut), (width - cut, height), (0, height), (0, cut)]
    elif shape == "tab":
        tab, step = min(width * 0.42, 24 * MM), cut * 0.5
        points = [(0, 0), (tab, 0), (tab + step, step), (width, step), (width, height), (0, height)]
    elif shape == "torn":
        points = _torn(width, height)
    else:
        points = [(across * width, down * height) for across, down in _corners(shape)]
    return Polyline([(x + across, y + down) for across, down in points], closed=True)


_POLYGONS: dict[str, list[Point]] = {
    "hexagon": [(0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)],
    "diamond": [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)],
    "shield": [(0, 0), (1, 0), (1, 0.62), (0.86, 0.82), (0.5, 1), (0.14, 0.82), (0, 0.62)],
    "d3": [(-0.05, 0.1), (1.05, 0.1), (0.78, 0.92), (0.22, 0.92)],
    "d4": [(0.5, -0.12), (1.1, 0.85), (-0.1, 0.85)],
    "d6": [(0.08, 0.08), (0.92, 0.08), (0.92, 0.92), (0.08, 0.92)],
    "d8": [(0.5, -0.04), (1.04, 0.5), (0.5, 1.04), (-0.04, 0.5)],
    "d10": [(0.5, -0.06), (1.06, 0.6), (0.5, 1.02), (-0.06, 0.6)],
}
_DIE_CORNERS = {"d12": 5, "d14": 7, "d16": 8, "d20": 6, "d24": 9, "d30": 10}


def _corners(shape: str) -> list[Point]:
    if shape in _POLYGONS:
        return _POLYGONS[shape]
    if shape[:1] == "d":
        count = _DIE_CORNERS.get(shape, 40)
        return [(0.5 + 0.52 * sin(2 * pi * n / count), 0.5 - 0.52 * cos(2 * pi * n / count)) for n in range(count)]
    return [(0, 0), (1, 0), (1, 1), (0, 1)]


def _torn(width: float, height: float) -> list[Point]:
    wobble = Random(round(width + height)).random

    def edge(length: float) -> list[Point]:
        steps = max(round(length / (3 * MM)), 2)
        shifts = [(wobble() * 0.6, wobble() * 0.55 * MM) for _ in range(steps)]
        return [((n + along if n else 0) * length / steps, inset) for n, (along, inset) in enumerate(shifts)]

    return [
        *edge(width),
        *((width - inset, along) for along, inset in edge(height)),
        *((width - along, height - inset) for along, inset in edge(width)),
        *((inset, height - along) for along, inset in edge(height)),
    ]


def rounded(x: float, y: float, width: float, height: float, radius: float) -> Curve:
    left, right, top, bottom, pull = x, x + width, y, y + height, radius * _PULL
    steps = [
        [(right - radius, top)],
        [(right - pull, top), (right, top + pull), (right, top + radius)],
        [(right, bottom - radius)],
        [(right, bottom - pull), (right - pull, bottom), (right - radius, bottom)],
        [(left + radius, bottom)],
        [(left + pull, bottom), (left, bottom - pull), (left, bottom - radius)],
        [(left, top + radius)],
        [(left, top + pull), (left + pull, top), (left + radius, top)],
    ]
    return Curve((left + radius, top), steps)
