"""The bundled icons as shapes."""

from functools import lru_cache
from typing import Any

from generator.icons import icon_paths
from generator.press.drawing.color import Color
from generator.press.drawing.nodes import EMPTY, Group, Node, Shape, Shared, scaled
from generator.press.drawing.paths import Curve, Point

_SIDE = 512  # of every icon's own square


def icon(name: str, size: float, color: Color) -> Node:
    return scaled(size / _SIDE, _shapes(name), color) if name else EMPTY


@lru_cache(maxsize=512)
def _shapes(name: str) -> Node:
    return Shared(Group([Shape(svg_curves(path), None, None, 0) for path in icon_paths(name)]))


def svg_curves(path: str) -> list[Curve]:
    from fontTools.pens.basePen import BasePen
    from fontTools.svgLib.path import parse_path

    curves: list[Curve] = []
    steps: list[list[Point]] = []

    def start(_: Any, point: Point) -> None:
        nonlocal steps
        curves.append(Curve(_rounded(point)[0], steps := []))

    def step(_: Any, *points: Point) -> None:
        steps.append(_rounded(*points))

    class Pen(BasePen):  # type: ignore[misc]
        _moveTo, _lineTo, _curveToOne = start, step, step

    parse_path(path, Pen())
    return curves


def _rounded(*points: Point) -> list[Point]:
    return [(round(x, 1), round(y, 1)) for x, y in points]
