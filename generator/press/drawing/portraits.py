"""Portraits as shapes: black line work and one colour."""

from functools import lru_cache
from typing import Any

from generator.portraits import part_shapes
from generator.press.drawing.color import BLACK, WHITE, Color, grey
from generator.press.drawing.icons import svg_curves
from generator.press.drawing.nodes import Group, Node, Shape, Shared, at, group, scaled
from generator.press.drawing.outlines import outline
from generator.press.drawing.paths import Curve, Polyline

# On the parts' own square:
_MIDDLE, _FOOT, _LOWEST_TOP, _HEADROOM, _LINE = 385, 725, 60, 45, 13
_NARROWEST = 620
_PALE, _FOR_BLACK = grey(0xD8), grey(0x9A)  # an accent of black would hide the line work


def drawn_portrait(parts: tuple[str, ...], accent: Color, width: float, height: float) -> Node:
    """It fills that size, and runs past its sides and foot. A tall hat makes the face smaller."""
    accent = _FOR_BLACK if accent.is_neutral else accent
    top = min(_LOWEST_TOP, *map(_top, parts)) - _HEADROOM
    scale = min(height / (_FOOT - top), width / _NARROWEST)
    marks = group(*(_part(name, accent) for name in parts))
    return at(width / 2 - _MIDDLE * scale, height - _FOOT * scale, scaled(scale, marks))


@lru_cache(maxsize=512)
def _top(name: str) -> float:
    paths = (part for _, _, _, path in _shapes(name) for part in path if isinstance(part, Curve))
    return min((step[-1][1] for curve in paths for step in curve.steps), default=_LOWEST_TOP)


def _part(name: str, accent: Color) -> Node:
    has_accent = any(fill == "accent" for fill, _, _, _ in _shapes(name))
    return _coloured(name, accent if has_accent else BLACK)


@lru_cache(maxsize=1024)
def _coloured(name: str, accent: Color) -> Node:
    fills = {"black": BLACK, "white": WHITE, "grey": _PALE, "tint": _PALE, "accent": accent}
    shapes = [
        Shape(path, fills[fill], BLACK if is_outlined else None, _LINE, even_odd=even_odd)
        for fill, is_outlined, even_odd, path in _shapes(name)
    ]
    return Shared(Group(shapes))


@lru_cache(maxsize=512)
def _shapes(name: str) -> list[tuple[str, bool, bool, list[Curve | Polyline]]]:
    """Each one's fill, whether it is outlined, whether its holes are by the even-odd rule, and its path."""
    return [_own_shape(each) if isinstance(each, str) else _bundled_shape(each) for each in part_shapes(name)]


def _own_shape(text: str) -> tuple[str, bool, bool, list[Curve | Polyline]]:
    fill, _, path = text.removeprefix("flat ").partition(" ")
    if path.startswith("circle"):
        x, y, radius = map(float, path.split()[1:])
        return (
            fill,
            not text.startswith("flat"),
            False,
            [outline("circle", x - radius, y - radius, 2 * radius, 2 * radius)],
        )
    return fill, not text.startswith("flat"), False, list(svg_curves(path))


def _bundled_shape(data: Any) -> tuple[str, bool, bool, list[Curve | Polyline]]:
    curves: list[Curve | Polyline] = [
        Curve(start, [list(zip(step[::2], step[1::2], strict=True)) for step in steps])
        for start, *steps in data["outlines"]
    ]
    return data["fill"], False, data["even_odd"], curves
