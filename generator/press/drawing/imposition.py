"""Put pieces on sheets of paper, with each back behind its own front."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.errors import mistake
from generator.press.drawing.color import WHITE, grey
from generator.press.drawing.nodes import EMPTY, Node, at, group, painted, strokes
from generator.press.drawing.paths import MM, Point, Rectangle
from generator.press.drawing.piece import Piece

EDGE = 5 * MM  # what printers cannot reach
CAPTION = 12 * MM  # one pair of margins leaves room for a line of small type
MARK_GAP, _LENGTH, _CAPTION_EDGE = 0.8 * MM, 5 * MM, 9.6 * MM
_CUT_MARK, _CUT_LINE, _THICKNESS = grey(0x44), grey(0x99), 0.4


@dataclass(frozen=True)
class Imposition:
    """A centred grid of equal pieces that share their cuts. The paper is always upright; pieces turn instead."""

    paper: Point
    cell: Point  # on the paper
    across: int
    down: int
    turned: bool
    extra: Point = (0, 0)  # the further margin that a caption of several lines needs: at the sides, at the ends

    @classmethod
    def plan(cls, paper: Point, width: float, height: float, extra: Point = (0, 0)) -> "Imposition":
        plans = [
            cls(
                paper,
                cell,
                int((paper[0] - 2 * side + 0.01) / cell[0]),
                int((paper[1] - 2 * end + 0.01) / cell[1]),
                turned,
                extra,
            )
            for turned, cell in ((False, (width, height)), (True, (height, width)))
            for side, end in ((CAPTION + extra[0], EDGE), (EDGE, CAPTION + extra[1]))
        ]
        best = max(plans, key=lambda plan: plan.count)
        if not best.count:
            most = f"{(paper[0] - 2 * EDGE) / MM:.0f} x {(paper[1] - 2 * (CAPTION + extra[1])) / MM:.0f} mm"
            raise mistake(
                f"{width / MM:.0f} x {height / MM:.0f} mm does not fit the paper.", f"The most that does is {most}."
            )
        return best

    @property
    def count(self) -> int:
        return self.across * self.down

    @property
    def margins(self) -> Point:
        return (self.paper[0] - self.across * self.cell[0]) / 2, (self.paper[1] - self.down * self.cell[1]) / 2

    @property
    def caption_at_side(self) -> bool:
        return self.margins[1] < CAPTION + self.extra[1] - 0.01

    def fronts(self, pieces: Sequence[Piece | None]) -> Piece:
        return Piece(*self.paper, self._placed(pieces, mirrored=False))

    def backs(self, pieces: Sequence[Piece | None], short_edge: bool = False, offset: Point = (0, 0)) -> Piece:
        """Turning a sheet over its long edge mirrors it; turning it over its short edge also stands it on its head."""
        marks = self._outer_bleed(pieces) + self._placed(pieces, mirrored=True)
        sheet = Piece(*self.paper, marks).turned(2 if short_edge else 0)
        return sheet._replace(marks=at(*offset, sheet.marks))

    def _outer_bleed(self, backs: Sequence[Piece | None]) -> Node:
        """Round the outside of the grid, so that a back that drifts shows no white edge."""
        bleeds = [back and back._replace(marks=back.bleed) for back in backs]
        if not all(bleed and bleed.marks for bleed in bleeds):  # it would show at the edge of a white neighbour
            return EMPTY
        papers = [
            back and back._replace(marks=painted([Rectangle(0, 0, back.width, back.height)], WHITE)) for back in backs
        ]
        return self._placed(bleeds, mirrored=True) + self._placed(papers, mirrored=True)

    def _placed(self, pieces: Sequence[Piece | None], mirrored: bool) -> Node:
        marks, (left, top) = [], self.margins
        for index, piece in enumerate(pieces):
            row, column = divmod(index, self.across)
            if piece:
                column = self.across - 1 - column if mirrored else column
                piece = piece.turned((1 if mirrored else 3) if self.turned else 0)
                marks.append(at(left + column * self.cell[0], top + row * self.cell[1], piece.marks))
        return group(*marks)

    def cut_lines(self) -> Node:
        """Faint lines between the pieces, for those that are cut apart but not trimmed."""
        (left, top), (width, height) = self.margins, self.cell
        lines = [[(left + n * width, top), (left + n * width, self.paper[1] - top)] for n in range(1, self.across)]
        lines += [[(EDGE, top + n * height), (self.paper[0] - EDGE, top + n * height)] for n in range(1, self.down)]
        return strokes(lines, _CUT_LINE, _THICKNESS, dashed=True)

    def cut_marks(self, used: int, folds: Sequence[float] = (), fold_across: bool = False) -> Node:
        """Marks in the margins only. `folds` are fractions of a piece's width, or with `fold_across` of its height."""
        (left, top), (width, height) = self.margins, self.cell
        rows = -(-used // self.across)
        right, bottom = left + self.across * width, top + rows * height
        side = min(_LENGTH, left - MARK_GAP - (_CAPTION_EDGE + self.extra[0] if self.caption_at_side else 0))
        end = min(_LENGTH, top - MARK_GAP - (0 if self.caption_at_side else _CAPTION_EDGE + self.extra[1]))

        def marks(xs: list[float], ys: list[float], dashed: bool) -> Node:
            lines = [[(x, top - MARK_GAP), (x, top - MARK_GAP - end)] for x in xs]
            lines += [[(x, bottom + MARK_GAP), (x, bottom + MARK_GAP + end)] for x in xs]
            lines += [[(left - MARK_GAP, y), (left - MARK_GAP - side, y)] for y in ys]
            lines += [[(right + MARK_GAP, y), (right + MARK_GAP + side, y)] for y in ys]
            return trim_marks(lines, dashed)

        cuts = marks(
            [left + n * width for n in range(self.across + 1)], [top + n * height for n in range(rows + 1)], False
        )
        if fold_across == self.turned:
            return cuts + marks([left + (n + fold) * width for n in range(self.across) for fold in folds], [], True)
        return cuts + marks([], [top + (n + fold) * height for n in range(rows) for fold in folds], True)


def trim_marks(lines: Sequence[Sequence[Point]], dashed: bool = False) -> Node:
    return strokes(lines, _CUT_MARK, _THICKNESS, dashed)


def side_by_side(*pieces: Piece) -> Piece:
    """One piece that folds between its panels."""
    x, marks = 0.0, []
    for piece in pieces:
        marks.append(at(x, 0, piece.marks))
        x += piece.width
    return Piece(x, pieces[0].height, group(*marks))


def tent(piece: Piece) -> Piece:
    """A piece and its upside-down twin, to fold along the ridge between them."""
    return Piece(piece.width, 2 * piece.height, piece.turned(2).marks + at(0, piece.height, piece.marks))
