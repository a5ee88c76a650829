"""The shape and extent of a path, from its steps."""

from generator.press.imported.content.state import GraphicsState
from generator.press.imported.content.steps import DrawingStep
from generator.press.imported.geometry import Box, around
from generator.press.imported.objects import numbers

_LONGEST_MITRE = 5  # in line widths


def bounds_of(outline: list[DrawingStep]) -> Box | None:
    return around([value for each in outline for value in points(each)])


def is_outside(outline: list[DrawingStep], state: GraphicsState) -> bool:
    """Whether none of it reaches the clip. Its first point nearly always settles that."""
    start = around(points(outline[0])[:2] * 2) if outline else None
    if start is None or state.clip.holds(start.moved(state.matrix)):
        return False
    bounds = bounds_of(outline) or start
    return not bounds.inset(-_LONGEST_MITRE * state.line_width).moved(state.matrix).inset(-1).meets(state.clip)


def points(each: DrawingStep) -> list[float]:
    values = numbers(each.operands)
    if each.operator == "re" and len(values) == 4:
        x, y, width, height = values
        return [x, y, x + width, y + height]
    return values if len(values) % 2 == 0 else []


def detail(outline: list[DrawingStep]) -> list[Box]:
    """Where a path has something to tell. A plain box, such as a page's background, has only its corners."""
    if box := rectangle_of(outline):
        return [Box(x, y, x, y) for x in (box.left, box.right) for y in (box.bottom, box.top)]
    bounds = bounds_of(outline)
    return [bounds] if bounds else []


def rectangle_of(outline: list[DrawingStep]) -> Box | None:
    """The path as a box, if it is exactly one."""
    if len(outline) > 6:
        return None
    shape = "".join(each.operator for each in outline).removesuffix("h")
    if shape == "re":
        return around(points(outline[0]))
    if shape not in ("mlll", "mllll"):
        return None
    values = [value for each in outline for value in points(each)]
    corners = list(zip(values[::2], values[1::2], strict=True))
    upright = all(a[0] == b[0] or a[1] == b[1] for a, b in zip(corners, corners[1:] + corners[:1], strict=True))
    two_of_each = len(set(values[::2])) == len(set(values[1::2])) == 2
    closed = len(corners) == 4 or corners[:1] == corners[-1:]
    return around(values) if upright and two_of_each and closed and len(set(corners)) == 4 else None
