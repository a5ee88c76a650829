"""Display-list nodes from a PDF's own numbers, whose y runs upwards."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from generator.press.drawing.color import Color
from generator.press.drawing.nodes import EMPTY, Node, Shape, Transformed
from generator.press.drawing.outlines import rounded
from generator.press.drawing.paths import Curve, Polyline, Rectangle
from generator.press.imported.geometry import Box, Matrix
from generator.press.imported.objects import entry, listed, name, number, numbers, numbers_at

Outline = Rectangle | Polyline | Curve
_UNIT_CIRCLE = rounded(0, 0, 1, 1, 0.5)


class Pen(NamedTuple):
    color: Color | None
    width: float = 1
    dashes: Sequence[float] = ()
    is_round: bool = False


NO_PEN = Pen(None)


def colour(values: Sequence[float]) -> Color | None:
    """From grey, RGB or CMYK. Any other count of values means transparent."""
    parts = [min(max(value, 0), 1) for value in values]
    if len(parts) == 4:
        parts = [(1 - ink) * (1 - parts[3]) for ink in parts[:3]]
    elif len(parts) == 1:
        parts *= 3
    return Color(*(round(255 * part) for part in parts)) if len(parts) == 3 else None


def border_width(annotation: Any) -> float:
    if entry(annotation, "/BS") is not None:
        return max(number(entry(annotation, "/BS", "/W"), 1), 0)
    border = numbers_at(annotation, "/Border")
    return max(border[2], 0) if len(border) > 2 else 1


def border_pen(annotation: Any, color: Color | None) -> Pen:
    dashes = [dash for each in listed(entry(annotation, "/Border"))[3:4] for dash in numbers(listed(each))]
    if name(entry(annotation, "/BS", "/S")) == "/D":
        dashes = numbers_at(annotation, "/BS", "/D") or [3]
    width = border_width(annotation)
    return Pen(color, width, dashes) if width else NO_PEN


def drawn(outlines: Iterable[Outline], fill: Color | None = None, pen: Pen = NO_PEN) -> Node:
    path = [each for each in outlines if not isinstance(each, Polyline) or each.points]
    if not (path and (fill or pen.color)):
        return EMPTY
    return Shape(path, fill, pen.color, pen.width, pen.dashes, is_round=pen.is_round)


def rectangle(box: Box) -> Rectangle:
    return Rectangle(box.left, -box.top, box.width, box.height)


def ellipse(box: Box) -> Curve:
    (start,), *steps = (
        [(box.left + x * box.width, y * box.height - box.top) for x, y in step]
        for step in ([_UNIT_CIRCLE.start], *_UNIT_CIRCLE.steps)
    )
    return Curve(start, steps)


def polyline(values: Sequence[float], closed: bool = False) -> Polyline:
    """Through x, y, x, y…"""
    return Polyline([(x, -y) for x, y in zip(values[::2], values[1::2], strict=False)], closed)


def transformed(matrix: Matrix, marks: Node) -> Node:
    a, b, c, d, x, y = matrix
    return Transformed((a, -b, -c, d, x, -y), marks) if marks else EMPTY


def turned(box: Box, degrees: float) -> tuple[Matrix, Box]:
    """What turns the axes anticlockwise, and the box in those axes."""
    quarters = int(degrees / 90) % 4
    matrices: list[Matrix] = [
        (1, 0, 0, 1, box.left, box.bottom),
        (0, 1, -1, 0, box.right, box.bottom),
        (-1, 0, 0, -1, box.right, box.top),
        (0, -1, 1, 0, box.left, box.top),
    ]
    size = (box.height, box.width) if quarters % 2 else (box.width, box.height)
    return matrices[quarters], Box(0, 0, *size)
