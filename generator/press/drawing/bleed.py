"""Carry art on past the cut."""

from generator.press.drawing.color import WHITE
from generator.press.drawing.nodes import EMPTY, Node, Transformed, clipped, group, painted, shared
from generator.press.drawing.paths import Rectangle

BLEED = 9.0  # points: 1/8 in, which is the most that any service asks for
_TOUCHING = 0.3  # points: a box this near an edge was meant to reach it
_OVERLAP = 0.25  # points: where two pictures only meet, a viewer draws a hairline


def with_bleed(area: Rectangle, page: Rectangle) -> Rectangle:
    """The area, with each side that reaches the page's edge moved out to the edge of the bleed."""
    left, right = _extended(area.x, area.width, page.width)
    top, bottom = _extended(area.y, area.height, page.height)
    return Rectangle(left, top, right - left, bottom - top)


def in_bleed_only(art: Node, page: Rectangle) -> Node:
    """The art on paper, in four strips round the page.

    They go on top of the face and overlap it a little, since a face that is cut off at its edge leaves a hairline.
    """
    if not art:
        return EMPTY
    whole, depth = with_bleed(page, page), BLEED + _OVERLAP
    strips = (
        whole._replace(height=depth),
        whole._replace(width=depth),
        whole._replace(y=page.height - _OVERLAP, height=depth),
        whole._replace(x=page.width - _OVERLAP, width=depth),
    )
    art = shared(painted([whole], WHITE) + art)
    return group(*(clipped(art, [strip]) for strip in strips))


def _extended(start: float, length: float, whole: float) -> tuple[float, float]:
    end = start + length
    return -BLEED if start < _TOUCHING else start, whole + BLEED if end > whole - _TOUCHING else end


def mirrored(art: Node, area: Rectangle, page: Rectangle) -> Node:
    """Art that fills `area`, with its reflection in any of the bleed that it reaches and does not cover."""
    if not art:
        return EMPTY
    across, down = _reflections(area.x, area.width, page.width), _reflections(area.y, area.height, page.height)
    tiles = (Transformed((flip_x, 0, 0, flip_y, x, y), art) for flip_x, x in across for flip_y, y in down)
    return group(*tiles)


def _reflections(start: float, length: float, whole: float) -> list[tuple[int, float]]:
    """Along one axis, the scale and the shift of each copy. The art itself is last, and so on top."""
    copies, end = [], start + length
    if -BLEED + _OVERLAP < start < _TOUCHING:
        copies.append((-1, 2 * (start + _OVERLAP)))
    if whole - _TOUCHING < end < whole + BLEED - _OVERLAP:
        copies.append((-1, 2 * (end - _OVERLAP)))
    return [*copies, (1, 0)]
