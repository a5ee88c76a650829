"""Carry art on past the cut."""

from generator.press.drawing.color import WHITE
from generator.press.drawing.nodes import EMPTY, Node, Transformed, clipped, group, painted
from generator.press.drawing.paths import Rectangle

BLEED = 9.0  # points: 1/8 in, which is the most that any service asks for
_TOUCHING = 0.3  # points: a box this near an edge was meant to reach it
_OVERLAP = 0.25  # points: where two pictures only meet, a viewer draws a hairline


def with_bleed(area: Rectangle, page: Rectangle) -> Rectangle:
    """The area, with each side that reaches the page's edge moved out to the edge of the bleed."""
    left, right = _extended(area.x, area.width, page.width)
    top, bottom = _extended(area.y, area.height, page.height)
    return Rectangle(left, top, right - left, bottom - top)


def paper_over(page: Rectangle) -> Node:
    """For between the bleed and a face, which may be see-through. It stops short of the cut, or it would show."""
    inset = 2 * _OVERLAP
    return painted([Rectangle(inset, inset, page.width - 2 * inset, page.height - 2 * inset)], WHITE)


def _extended(start: float, length: float, whole: float) -> tuple[float, float]:
    end = start + length
    return -BLEED if start < _TOUCHING else start, whole + BLEED if end > whole - _TOUCHING else end


def mirrored(art: Node, area: Rectangle, page: Rectangle) -> Node:
    """Art that fills `area`, with its reflection in any of the bleed that it reaches and does not cover."""
    if not art:
        return EMPTY
    across, down = _reflections(area.x, area.width, page.width), _reflections(area.y, area.height, page.height)
    tiles = (Transformed((flip_x, 0, 0, flip_y, x, y), art) for flip_x, x in across for flip_y, y in down)
    return clipped(group(*tiles), [with_bleed(page, page)])


def _reflections(start: float, length: float, whole: float) -> list[tuple[int, float]]:
    """Along one axis, the scale and the shift of each copy. The art itself is last, and so on top."""
    copies, end = [], start + length
    if -BLEED + _OVERLAP < start < _TOUCHING:
        copies.append((-1, 2 * (start + _OVERLAP)))
    if whole - _TOUCHING < end < whole + BLEED - _OVERLAP:
        copies.append((-1, 2 * (end - _OVERLAP)))
    return [*copies, (1, 0)]
