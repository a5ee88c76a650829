"""Ink on paper, as PDF operators. Everything hangs from its top left corner, with y measured downwards."""

from collections.abc import Iterable
from functools import lru_cache
from math import cos, pi, sin
from random import Random
from typing import NamedTuple

MM = 72 / 25.4
Point = tuple[float, float]


class Piece(NamedTuple):
    """Something finished: a card's face, a sheet, a tent."""

    width: float
    height: float
    marks: str

    def turned(self, quarters: int) -> "Piece":
        """Turned clockwise."""
        width, height = self.width, self.height
        matrix = [
            "1 0 0 1 0 0",
            f"0 -1 1 0 {height:.3f} 0",
            f"-1 0 0 -1 {width:.3f} {-height:.3f}",
            f"0 1 -1 0 0 {-width:.3f}",
        ]
        size = (height, width) if quarters % 2 else (width, height)
        return Piece(*size, f"q {matrix[quarters % 4]} cm\n{self.marks}Q\n") if quarters % 4 else self


def at(x: float, y: float, marks: str) -> str:
    return f"q 1 0 0 1 {x:.2f} {-y:.2f} cm\n{marks}Q\n" if marks and (x or y) else marks


@lru_cache(maxsize=256)
def rgb(color: str) -> str:
    return " ".join(f"{int(color[start : start + 2], 16) / 255:.3f}".rstrip("0").rstrip(".") for start in (1, 3, 5))


def painted(path: str, fill: str = "", stroke: str = "", width: float = 0.5, dashed: bool = False) -> str:
    if not (fill or (stroke and width)):
        return ""
    ink = (f"{rgb(fill)} rg " if fill else "") + (f"{rgb(stroke)} RG {width:.3g} w " if stroke and width else "")
    return f"q {ink}{'[2.5 2] 0 d ' * dashed}{path} {'S' if not fill else 'B' if stroke and width else 'f'} Q\n"


def rectangle(x: float, y: float, width: float, height: float) -> str:
    return f"{x:.2f} {-y:.2f} {width:.2f} {-height:.2f} re"


def polyline(points: Iterable[Point], closed: bool = False) -> str:
    path = " ".join(f"{x:.2f} {-y:.2f} {'l' if index else 'm'}" for index, (x, y) in enumerate(points))
    return f"{path} h" if closed else path


def rule(x: float, y: float, width: float, color: str, thickness: float = 0.5) -> str:
    return painted(polyline([(x, y), (x + width, y)]), stroke=color, width=thickness) if color else ""


def field(kind: str, x: float, y: float, width: float, height: float) -> str:
    """Marks where a form field goes; binding follows it through any imposition."""
    return f"/{kind}<</Box[{x:.2f} {-y - height:.2f} {x + width:.2f} {-y:.2f}]>>DP\n"


def outline(shape: str, x: float, y: float, width: float, height: float) -> str:
    """The path of a frame, a badge, or a die such as `d8`."""
    cut = min(2.6 * MM, width / 5, height / 5)
    if shape in ("round", "circle"):
        return _rounded(x, y, width, height, cut * 0.8 if shape == "round" else min(width, height) / 2)
    if shape == "chamfer":
        points = [(cut, 0), (width, 0), (width, height - cut), (width - cut, height), (0, height), (0, cut)]
    elif shape == "tab":
        tab, step = min(width * 0.42, 24 * MM), cut * 0.5
        points = [(0, 0), (tab, 0), (tab + step, step), (width, step), (width, height), (0, height)]
    elif shape == "torn":
        points = _torn(width, height)
    else:
        points = [(across * width, down * height) for across, down in _corners(shape)]
    return polyline([(x + across, y + down) for across, down in points], closed=True)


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
        return [((n + wobble() * 0.6 * bool(n)) * length / steps, wobble() * 0.55 * MM) for n in range(steps)]

    return [
        *edge(width),
        *((width - inset, along) for along, inset in edge(height)),
        *((width - along, height - inset) for along, inset in edge(width)),
        *((inset, height - along) for along, inset in edge(height)),
    ]


def _rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    left, right, top, bottom, pull = x, x + width, -y, -y - height, radius * 0.4477
    corners = [
        (right - radius, top, right - pull, top, right, top - pull, right, top - radius),
        (right, bottom + radius, right, bottom + pull, right - pull, bottom, right - radius, bottom),
        (left + radius, bottom, left + pull, bottom, left, bottom + pull, left, bottom + radius),
        (left, top - radius, left, top - pull, left + pull, top, left + radius, top),
    ]
    curves = ("{:.2f} {:.2f} l {:.2f} {:.2f} {:.2f} {:.2f} {:.2f} {:.2f} c".format(*corner) for corner in corners)
    return f"{left + radius:.2f} {top:.2f} m {' '.join(curves)} h"
