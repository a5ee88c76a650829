"""Headed pages for flowing copy, and the footer that every page carries."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.documents.credits import PageCredit
from generator.documents.job import Job
from generator.errors import mistake, quoted
from generator.press.fitting import Stamper, sizes
from generator.press.flowing import Leaf, Story, flow
from generator.press.marks import Piece, Point, at
from generator.press.matter import as_typed


class Footer(NamedTuple):
    whose: str = ""
    seed: str = ""

    def marks(self, job: Job, stamper: Stamper, brief: bool = False) -> str:
        seed = job.say("seed", seed=self.seed) if self.seed else ""
        texts = {"whose": self.whose, "credit": job.say("icon_credit") if brief else job.credit, "seed": seed}
        marks = []
        for name, text in texts.items():
            fit = stamper.text(name, text)
            if fit.rest and name == "credit" and not brief:
                return self.marks(job, stamper, brief=True)
            if fit.rest and name == "seed":
                fit = stamper.text(name, self.seed)
            if fit.rest:
                raise mistake(f"{quoted(text)} is too long for the footer.", "Use a shorter one.")
            marks.append(fit.marks)
        return "".join(marks)


class Stationery:
    def __init__(self, job: Job, color: str = "", size: Point | None = None, credited: bool = True) -> None:
        """`size` is a compact sheet's. Pages that hold nothing of the game's are not `credited`."""
        self.job, self.compact = job, size is not None
        self.credit = PageCredit(job, wanted=credited and not self.compact)
        form = size or self.credit.form_size
        layout = job.layout("page.html", form, compact=self.compact, credited=bool(self.credit.marks))
        self.stamper = job.stamper(layout, color)
        self.body = self.stamper.need("body")

    def pour(self, stories: Sequence[Story], size: float | None = None) -> list[Leaf]:
        style = self.body.style._replace(size=size or self.body.style.size)
        return flow(self.stamper.compositor, stories, style, self.body.width, self.body.height)

    def fit(self, stories: Sequence[Story], pages: int, largest: float) -> list[Leaf]:
        """In the largest type that needs no more than `pages`; if none does, in the smallest."""
        options = [style.size for style in sizes(self.body.style, largest, step=0.1)]
        low, high, best = 0, len(options) - 1, None
        while low < high:
            middle = (low + high) // 2
            leaves = self.pour(stories, options[middle])
            if len(leaves) <= pages:
                high, best = middle, leaves
            else:
                low = middle + 1
        return best or self.pour(stories, options[-1])

    def thrifty(self, stories: Sequence[Story]) -> list[Leaf]:
        """On as few sheets of paper as smaller type would need."""
        leaves = self.pour(stories)
        if (
            len(leaves) % 2
            and 1 < len(leaves) < 12
            and len(small := self.pour(stories, self.body.style.least + 0.5)) < len(leaves)
        ):
            return small
        return leaves

    def heading(self, title: str, kicker: str = "", icon: str = "") -> tuple[str, list[Story]]:
        """The marks of a page's head, and any of it that is too long and must open the body."""
        fits = {text: self.stamper.text(name, text) for name, text in (("title", title), ("kicker", kicker))}
        marks = "".join(fit.marks for fit in fits.values() if not fit.rest)
        marks += self.stamper.icon(self.stamper.plate.slot("icon"), icon or self.job.look.icon.text)
        return marks, [Story(as_typed(text, "h3")) for text, fit in fits.items() if fit.rest]

    def pieces(self, head: str, leaves: Sequence[Leaf], ruled: bool = False) -> list[Piece]:
        """Pages without their footers, stored once however many hands get a copy."""
        pieces = []
        for leaf in leaves:
            marks = head + at(self.body.x, self.body.y, leaf.marks)
            if ruled and leaf is leaves[-1]:
                marks += self.stamper.ruled(self.body, self.body.height - leaf.used)
            pieces.append(self.stamper.piece(marks if self.job.press.fillable else self.job.press.shared(marks)))
        return pieces

    def write(
        self, title: str, kicker: str, stories: Sequence[Story], icon: str = "", ruled: bool = False
    ) -> list[Piece]:
        head, rest = self.heading(title, kicker, icon)
        return self.pieces(head, self.thrifty([*rest, *stories]), ruled)

    def notes(self) -> Piece:
        """The back of a sheet that has nothing else to say."""
        return self.write(self.job.say("notes"), "", [], ruled=True)[0]

    def signed(self, pieces: Sequence[Piece], footer: Footer, brief: bool = False) -> list[Piece]:
        marks = footer.marks(self.job, self.stamper, brief=brief or self.compact)
        return [self.credit.added_to(piece._replace(marks=piece.marks + marks)) for piece in pieces]
