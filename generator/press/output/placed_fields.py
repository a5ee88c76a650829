"""Where a page's form fields end up, once their pieces are turned and imposed."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from generator.press.drawing import nodes
from generator.press.drawing.nodes import FieldKind, Matrix, Node


class PlacedField(NamedTuple):
    kind: FieldKind
    label: str
    corners: tuple[float, float, float, float]  # left, bottom, right and top, from the page's lower left


def placed_fields(marks: Node, left: float, top: float) -> Iterator[PlacedField]:
    """Fields that share a label are numbered."""
    fields = list(_fields(marks, (1, 0, 0, -1, left, top), ""))
    totals, seen = Counter(field.label for field in fields), Counter[str]()
    for field in fields:
        seen[field.label] += 1
        yield field._replace(label=f"{field.label} {seen[field.label]}".strip()) if totals[field.label] > 1 else field


def _fields(node: Node, matrix: Matrix, label: str) -> Iterator[PlacedField]:
    match node:
        case nodes.Field():
            x, y, width, height = node.area
            (x1, y1), (x2, y2) = _moved(matrix, x, y)[4:], _moved(matrix, x + width, y + height)[4:]
            yield PlacedField(node.kind, label, (min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)))
        case nodes.Group():
            for child in node.children:
                yield from _fields(child, matrix, label)
        case nodes.Column():
            for child, drop in zip(node.children, node.drops, strict=True):
                matrix = _moved(matrix, 0, drop)
                yield from _fields(child, matrix, label)
        case nodes.Moved():
            yield from _fields(node.child, _moved(matrix, node.x, node.y), label)
        case nodes.Transformed():
            yield from _fields(node.child, _product(node.matrix, matrix), label)
        case nodes.Shared():
            yield from _fields(node.child, matrix, label)
        case nodes.Labelled():
            yield from _fields(node.child, matrix, node.label)


def _moved(matrix: Matrix, x: float, y: float) -> Matrix:
    return _product((1, 0, 0, 1, x, y), matrix)


def _product(inner: Matrix, outer: Matrix) -> Matrix:
    (a, b, c, d, x, y), (p, q, r, s, u, v) = inner, outer
    return a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s, x * p + y * r + u, x * q + y * s + v
