"""Matrices and upright boxes, as plain tuples: pikepdf's own are too slow to use for every word of a book."""

from collections.abc import Sequence
from typing import NamedTuple

Matrix = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


def matrix_of(values: Sequence[float]) -> Matrix:
    if len(values) != 6:
        return IDENTITY
    a, b, c, d, e, f = values
    return a, b, c, d, e, f


def times(first: Matrix, then: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    g, h, i, j, k, m = then
    return a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, e * g + f * i + k, e * h + f * j + m


def shifted(matrix: Matrix, x: float, y: float) -> Matrix:
    a, b, c, d, e, f = matrix
    return a, b, c, d, x * a + y * c + e, x * b + y * d + f


def keeps_boxes(matrix: Matrix) -> bool:
    """Whether an upright box is still one afterwards."""
    return matrix[1] == matrix[2] == 0 or matrix[0] == matrix[3] == 0


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    def moved(self, matrix: Matrix) -> "Box":
        """The upright box around its new corners."""
        a, b, c, d, e, f = matrix
        left, bottom, right, top = self
        xs = left * a + bottom * c, left * a + top * c, right * a + bottom * c, right * a + top * c
        ys = left * b + bottom * d, left * b + top * d, right * b + bottom * d, right * b + top * d
        return Box(min(xs) + e, min(ys) + f, max(xs) + e, max(ys) + f)

    def inset(self, by: float) -> "Box":
        return Box(self.left + by, self.bottom + by, self.right - by, self.top - by)

    def within(self, other: "Box") -> "Box":
        """What both share: of no width or height, or less, if they do not meet."""
        return Box(max(self[0], other[0]), max(self[1], other[1]), min(self[2], other[2]), min(self[3], other[3]))

    def meets(self, other: "Box") -> bool:
        shared = self.within(other)
        return shared.width > 0 and shared.height > 0

    def holds(self, other: "Box") -> bool:
        return self[0] <= other[0] and self[1] <= other[1] and self[2] >= other[2] and self[3] >= other[3]


EVERYWHERE = Box(-1e9, -1e9, 1e9, 1e9)
UNIT = Box(0, 0, 1, 1)


def around(points: Sequence[float]) -> Box | None:
    """The box around x, y, x, y… A PDF may give any two opposite corners of a rectangle."""
    if len(points) < 4:
        return None
    return Box(min(points[::2]), min(points[1::2]), max(points[::2]), max(points[1::2]))
