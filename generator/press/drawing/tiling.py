"""Pieces edge to edge in a grid, as a program that cuts a picture into cards wants them."""

from collections.abc import Sequence

from generator.press.drawing.nodes import clipped, group, stretched
from generator.press.drawing.paths import Point, Rectangle
from generator.press.drawing.piece import Piece


def tiled(pieces: Sequence[Piece | None], columns: int, cell: Point) -> Piece:
    """Row by row, each scaled to fill its cell. None leaves a cell empty."""
    (width, height), marks = cell, []
    for index, piece in enumerate(pieces):
        if piece:
            row, column = divmod(index, columns)
            area = Rectangle(column * width, row * height, width, height)
            marks.append(clipped(stretched(piece.marks, Rectangle(0, 0, piece.width, piece.height), area), [area]))
    return Piece(columns * width, len(pieces) // columns * height, group(*marks))
