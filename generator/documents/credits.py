"""A game's credit, on every page.

It is stamped outside the form, so a game's own templates cannot lose it or print over it.
"""

from collections.abc import Sequence

from generator.documents.job import Job
from generator.errors import RuinpressError, mistake
from generator.games.game import Game
from generator.press.interface import CAPTION, EDGE, EMPTY, FROM_THE_EDGE, MM, Edge, Lines, Piece, Point
from generator.reading.located import place_of

LONGEST = 1000  # characters; a longer notice would crowd out the page that it is on
_PAGE_MARGIN = 12 * MM
_QUARTER_PADDING = 3.5 * MM  # between a compact sheet's edge and its print
_GAP = 1.3 * MM


def fits_every_page(game: Game) -> bool:
    return len(game.spec.credit) <= LONGEST


def credit_text(job: Job) -> str:
    """The credit. For a whole licence, its first sentence and where to find the rest."""
    if job.game is None:
        return ""
    text = " ".join(job.game.spec.credit.split())
    if fits_every_page(job.game):
        return text
    if not job.game.spec.rules:
        hint = f"Keep it to {LONGEST:,} characters, or add rules, which print it in full."
        raise mistake("The credit is too long to go on every page.", hint, place_of(job.game.spec.credit))
    first_sentence = text[: text.find(". ", 0, LONGEST) + 1]
    return f"{first_sentence} {job.say('full_credit')}".strip()


def credit_advice(job: Job) -> str:
    """To follow a sentence, for cards that have no margin to print the game's credit in."""
    return f" Credit: {text}" if (text := credit_text(job)) else ""


def credit_lines(job: Job, length: float) -> Lines:
    if job.game is None or not job.game.spec.credit:
        return ()
    try:
        return job.small_print.lines(credit_text(job), length)
    except RuinpressError as error:
        raise error.at(place_of(job.game.spec.credit)) from None


def _depth(job: Job, lines: Lines) -> float:
    return job.small_print.depth(lines) if lines else 0  # with no credit, small print need not be laid out


class PageCredit:
    """At the foot of a whole page. The page's form is laid out that much shorter than the paper."""

    def __init__(self, job: Job, wanted: bool = True) -> None:
        self.paper, length = job.paper, job.paper[0] - 2 * _PAGE_MARGIN
        lines = credit_lines(job, length) if wanted else ()
        self.marks = job.small_print.along("bottom", lines, length) if lines else EMPTY
        self.form_size: Point = (job.paper[0], job.paper[1] - _depth(job, lines))

    def added_to(self, form: Piece) -> Piece:
        return form.enlarged(*self.paper).with_marks(self.marks) if self.marks else form


class QuarterCredit:
    """Up the outer edge of each compact sheet, which keeps that margin when the page is cut in four."""

    def __init__(self, job: Job) -> None:
        self.job, height = job, job.paper[1] / 2 - EDGE - 1
        self.length = height - 2 * _QUARTER_PADDING
        self.lines = credit_lines(job, self.length)
        margin = max(CAPTION, FROM_THE_EDGE + _depth(job, self.lines) + _GAP - _QUARTER_PADDING)
        self.form_size: Point = (job.paper[0] / 2 - margin, height)

    def added_to(self, page: Piece, quarters: Sequence[Piece | None], is_back: bool = False) -> Piece:
        edges: tuple[Edge, Edge] = ("right", "left") if is_back else ("left", "right")
        marks = []
        for index, quarter in enumerate(quarters):
            if quarter and self.lines:
                row, column = divmod(index, 2)
                middle = page.height / 2 + (row - 0.5) * quarter.height
                marks.append(self.job.small_print.along(edges[column], self.lines, self.length, middle))
        return page.with_marks(*marks)
