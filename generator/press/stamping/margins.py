"""Small print in the margins of a sheet of paper."""

from typing import Literal

from generator.press.drawing.nodes import EMPTY, Node, at, shared
from generator.press.drawing.paths import MM, Point
from generator.press.drawing.piece import Piece
from generator.press.stamping.stamper import Stamper
from generator.press.typesetting.copy import as_typed
from generator.press.typesetting.line import Lines, depth, stack

Edge = Literal["top", "bottom", "left", "right"]
FROM_THE_EDGE = 6.2 * MM  # printers may clip what is nearer


class SmallPrint:
    """Sets text in the style of a plate's first slot."""

    def __init__(self, stamper: Stamper, paper: Point) -> None:
        self.stamper, self.paper, self.slot = stamper, paper, stamper.plate.slots[0]
        self.line_height = self.slot.style.size * self.slot.style.leading

    def lines(self, text: str, length: float) -> Lines:
        lines = self.stamper.compositor.lines(as_typed(text), self.slot.style, length)
        stack(lines)  # drawing is what finds a letter that no font has
        return lines

    def depth(self, lines: Lines) -> float:
        return depth(lines)

    def along(self, edge: Edge, lines: Lines, length: float, middle: float | None = None) -> Node:
        """Lines that were set to `length`, centred on the edge or on the point `middle` along it."""
        if not lines:
            return EMPTY
        piece, (width, height) = Piece(length, depth(lines), shared(stack(lines))), self.paper
        if edge in ("top", "bottom"):
            y = FROM_THE_EDGE if edge == "top" else height - FROM_THE_EDGE - piece.height
            return at((middle or width / 2) - length / 2, y, piece.marks)
        y = (middle or height / 2) - length / 2
        if edge == "left":
            return at(FROM_THE_EDGE, y, piece.turned(3).marks)
        return at(width - FROM_THE_EDGE - piece.height, y, piece.turned(1).marks)
