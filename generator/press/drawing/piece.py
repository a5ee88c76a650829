"""Something finished, with a size: a card's face, a sheet, a tent."""

from typing import NamedTuple

from generator.press.drawing.nodes import EMPTY, Matrix, Node, Transformed, group, stretched
from generator.press.drawing.paths import Rectangle


class Piece(NamedTuple):
    width: float
    height: float
    marks: Node
    backdrop: Node = EMPTY  # those of its marks that cover all of it, and may run past its edges
    bleed: Node = EMPTY  # art that carries on past its edges, and is printed only on a page with bleed

    def with_marks(self, *marks: Node) -> "Piece":
        return self._replace(marks=group(self.marks, *marks))

    def marks_over(self, area: Rectangle) -> Node:
        """With its backdrop filling that larger area."""
        return stretched(self.backdrop, Rectangle(0, 0, self.width, self.height), area) + self.marks + self.bleed

    def enlarged(self, width: float, height: float) -> "Piece":
        """With more room at its right and its foot."""
        return Piece(width, height, self.marks_over(Rectangle(0, 0, width, height)))

    def turned(self, quarters: int) -> "Piece":
        """Turned clockwise."""
        width, height, quarters = self.width, self.height, quarters % 4
        if not quarters:
            return self
        turns: list[Matrix] = [(0, 1, -1, 0, height, 0), (-1, 0, 0, -1, width, height), (0, -1, 1, 0, 0, width)]
        size = (height, width) if quarters % 2 else (width, height)
        return Piece(*size, Transformed(turns[quarters - 1], self.marks))
