"""Backgrounds, borders and padding around lines."""

from functools import lru_cache, partial

from generator.press.drawing.nodes import Node, at, group, painted
from generator.press.drawing.paths import Polyline, Rectangle
from generator.press.typesetting.line import Line, Lines
from generator.press.typesetting.style import BoxStyle


def has_edges(box: BoxStyle) -> bool:
    return bool(
        box.fill or any(box.padding) or box.margin.left or box.margin.right or any(b.width for b in box.borders)
    )


def room_inside(box: BoxStyle, size: float, width: float) -> float:
    inset = box.inset(size)
    return max(width - (box.margin.left + box.margin.right) * size - inset.left - inset.right, size)


def boxed(lines: Lines, box: BoxStyle, size: float, width: float) -> list[Line]:
    """Each line takes its own strip of the box, so that the box can break between columns."""
    inset, x, strips = box.inset(size), box.margin.left * size, []
    across = width - x - box.margin.right * size
    for index, line in enumerate(lines):
        is_first, is_last = index == 0, index == len(lines) - 1
        above = inset.top if is_first else 0
        below = inset.bottom if is_last else max(line.after, lines[index + 1].before)
        area = Rectangle(x, 0, across, above + line.height + below)
        strip = Line(area.height, partial(_strip, line, box, area, (x + inset.left, above), is_first, is_last))
        strip.keep, strip.forced = line.keep, line.forced
        strips.append(strip)
    return strips


def _strip(
    line: Line, box: BoxStyle, area: Rectangle, corner: tuple[float, float], is_first: bool, is_last: bool
) -> Node:
    # A hair of overlap, or viewers show a seam between one strip and the next.
    fill = area if is_last else area._replace(height=area.height + 0.15)
    return group(painted([fill], box.fill), borders(box, area, is_first, is_last), at(*corner, line.marks))


@lru_cache(maxsize=512)  # most rows of a table have the same
def borders(box: BoxStyle, area: Rectangle, top: bool = True, bottom: bool = True) -> Node:
    """Just inside the area."""
    x, y, width, height = area
    marks = []
    for side, (thickness, color, dashed) in enumerate(box.borders):
        if thickness and (top, True, bottom, True)[side]:
            half = thickness / 2
            middle = (y + half, x + width - half, y + height - half, x + half)[side]
            ends = [(middle, y), (middle, y + height)] if side % 2 else [(x, middle), (x + width, middle)]
            marks.append(painted([Polyline(ends)], stroke=color, width=thickness, dashed=dashed))
    return group(*marks)
