"""Rows of unlike pieces, one under another, with the marks to cut and fold them by."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.press.drawing.imposition import MARK_GAP, trim_marks
from generator.press.drawing.nodes import at, group
from generator.press.drawing.paths import MM, Point
from generator.press.drawing.piece import Piece

_OUTSIDE, _INSIDE = 3 * MM, 1.2 * MM  # a mark's length in the margin, and on a piece
Lines = list[list[Point]]


class PieceRow(NamedTuple):
    """Pieces of one size."""

    pieces: Sequence[Piece]
    folds_across: bool  # halfway down
    panels: int  # side by side in each piece, with a fold between each two

    def uprights(self) -> tuple[list[float], list[float]]:
        """Where it is cut, and where it is folded."""
        width, count = self.pieces[0].width, len(self.pieces)
        folds = [(n + panel / self.panels) * width for n in range(count) for panel in range(1, self.panels)]
        return [n * width for n in range(count + 1)], folds


def rows_with_marks(rows: Sequence[PieceRow], width: float, height: float) -> Piece:
    """Marks are in the margins. Unlike rows are cut apart first, so each also has its own at its edges."""
    marks, cuts, folds, top = [], Lines(), Lines(), 0.0
    is_mixed = len({(row.pieces[0].width, row.panels) for row in rows}) > 1
    bottom = sum(row.pieces[0].height for row in rows)
    for index, row in enumerate(rows):
        own = row.pieces[0].height
        marks += [at(n * piece.width, top, piece.marks) for n, piece in enumerate(row.pieces)]
        cuts += _at_the_sides(top, width)
        folds += _at_the_sides(top + own / 2, width) if row.folds_across else []
        for lines, xs in zip((cuts, folds), row.uprights(), strict=True):
            for x in xs:
                if index == 0:
                    lines.append([(x, -MARK_GAP), (x, -MARK_GAP - _OUTSIDE)])
                if index == len(rows) - 1:
                    lines.append([(x, bottom + MARK_GAP), (x, bottom + MARK_GAP + _OUTSIDE)])
                if is_mixed and 0 < x < width - 1:
                    lines += [[(x, top), (x, top + _INSIDE)], [(x, top + own), (x, top + own - _INSIDE)]]
        top += own
    cuts += _at_the_sides(bottom, width)
    return Piece(width, height, group(*marks, trim_marks(cuts), trim_marks(folds, dashed=True)))


def _at_the_sides(y: float, width: float) -> Lines:
    return [[(-MARK_GAP, y), (-MARK_GAP - _OUTSIDE, y)], [(width + MARK_GAP, y), (width + MARK_GAP + _OUTSIDE, y)]]
