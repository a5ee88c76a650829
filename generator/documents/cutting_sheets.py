"""Sheets of pieces to cut out, with cut marks, and a caption and the game's credit in the margins."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from generator import limits
from generator.documents.credits import credit_lines, credit_text
from generator.documents.job import Job
from generator.press.interface import MM, Imposition, Lines, Node, Page, Piece, Point

_CORNER = 8 * MM  # left clear at each end of a margin


class CuttingSheets:
    """Sheets for pieces of one size. A long credit widens the margins, even if fewer pieces then fit."""

    def __init__(self, job: Job, size: Point, title: str) -> None:
        self.job, self.title = job, title
        self.credits_icons = True  # there is room for that, whether or not the pieces turn out to need it
        longest = self._caption(limits.CARDS, limits.CARDS)
        self.plan = Imposition.plan(
            job.paper, *size, (self._extra_margin(longest, at_side=True), self._extra_margin(longest, at_side=False))
        )

    def fronts(self, pieces: Sequence[Piece], folds: Sequence[float] = (), fold_across: bool = False) -> list[Page]:
        plan, pages = self.plan, []
        count = ceil(len(pieces) / plan.count)
        for number in range(count):
            own = pieces[number * plan.count : (number + 1) * plan.count]
            marks = plan.cut_marks(len(own), folds, fold_across) + self._margins(self._caption(number + 1, count))
            pages.append(self.job.press.page(plan.fronts(own).with_marks(marks)))
        return pages

    def whole(self, piece: Piece, about: str, number: int, count: int) -> Page:
        """One piece as large as all that a sheet holds, which has its own marks."""
        plan = self.plan
        whole = replace(plan, cell=(plan.cell[0] * plan.across, plan.cell[1] * plan.down), across=1, down=1)
        return self.job.press.page(whole.fronts([piece]).with_marks(self._margins(self._caption(number, count, about))))

    def backs(self, pieces: Sequence[Piece | None], short_edge: bool, offset: Point) -> list[Page]:
        plan, marks = self.plan, self._margins("")
        starts = range(0, len(pieces), plan.count)
        sheets = (plan.backs(pieces[start : start + plan.count], short_edge, offset) for start in starts)
        return [self.job.press.page(sheet.with_marks(marks)) for sheet in sheets]

    def _caption(self, number: int, count: int, about: str = "") -> str:
        """It has as much of the title and `about` as leaves it one line."""
        job = self.job
        end = job.say("sheet_number", page=number, pages=count)
        end = f"{end} · {job.say('icon_credit')}" if self.credits_icons else end
        choices = (" · ".join(filter(None, (self.title, words, end))) for words in (about, ""))
        return next(
            (text for text in choices if len(job.small_print.lines(text, job.small_print.slot.width)) == 1), end
        )

    def _length(self, at_side: bool) -> float:
        width, height = self.job.paper
        return (height if at_side else width) - 2 * _CORNER

    def _lines(self, caption: str, at_side: bool) -> tuple[Lines, Lines]:
        """For the credit's margin, and for the caption's opposite it. A long credit runs on from one to the other."""
        small_print, length = self.job.small_print, self._length(at_side)
        credit = credit_lines(self.job, length)
        if len(credit) <= 1:
            return credit, small_print.lines(caption, length)
        lines = small_print.lines(" · ".join(filter(None, (credit_text(self.job), caption))), length)
        half = ceil(len(lines) / 2)
        return lines[:half], lines[half:]

    def _extra_margin(self, caption: str, at_side: bool) -> float:
        """Every sheet has room for one line."""
        count = max(map(len, self._lines(caption, at_side)))
        return max(count - 1, 0) * self.job.small_print.line_height

    def _margins(self, caption: str) -> Node:
        at_side, along = self.plan.caption_at_side, self.job.small_print.along
        (first, second), length = self._lines(caption, at_side), self._length(at_side)
        if at_side:
            return along("right", first, length) + along("left", second, length)
        return along("top", first, length) + along("bottom", second, length)
