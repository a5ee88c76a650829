"""Headed pages for flowing copy, and the footer that every page carries."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.documents.credits import PageCredit
from generator.documents.job import Job
from generator.errors import mistake, quoted
from generator.press.interface import Leaf, Node, PageBody, Piece, Point, Stamper, Story, as_typed, group, shared_page


class Footer(NamedTuple):
    whose: str = ""
    seed: str = ""

    def marks(self, job: Job, stamper: Stamper, brief: bool = False) -> Node:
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
        return group(*marks)


class HeadedPages:
    def __init__(self, job: Job, color: str = "", size: Point | None = None, credited: bool = True) -> None:
        """`size` is a compact sheet's. Pages that hold nothing of the game's are not `credited`."""
        self.job, self.compact = job, size is not None
        self.credit = PageCredit(job, wanted=credited and not self.compact)
        form = size or self.credit.form_size
        layout = job.layout("page.html", form, compact=self.compact, credited=bool(self.credit.marks))
        self.stamper = job.stamper(layout, color)
        self.body = PageBody(self.stamper)

    def heading(self, title: str, kicker: str = "", icon: str = "") -> tuple[Node, list[Story]]:
        """The marks of a page's head, and any of it that is too long and must open the body."""
        fits = [(text, self.stamper.text(name, text)) for name, text in (("title", title), ("kicker", kicker))]
        emblem = self.stamper.icon(self.stamper.plate.slot("icon"), icon or self.job.look.icon.text)
        marks = group(*(fit.marks for _, fit in fits if not fit.rest), emblem)
        return marks, [Story(as_typed(text, "h3")) for text, fit in fits if fit.rest]

    def pieces(self, head: Node, leaves: Sequence[Leaf], ruled: bool = False) -> list[Piece]:
        """Pages without their footers, stored once however many hands get a copy."""
        bodies = (self.body.marks(leaf, ruled and leaf is leaves[-1]) for leaf in leaves)
        if self.compact:
            return [self.stamper.piece(head, body) for body in bodies]
        return [self.stamper.piece(shared_page(head + body, self.job.paper[1])) for body in bodies]

    def write(
        self, title: str, kicker: str, stories: Sequence[Story], icon: str = "", ruled: bool = False
    ) -> list[Piece]:
        head, rest = self.heading(title, kicker, icon)
        return self.pieces(head, self.body.on_fewest_sheets([*rest, *stories]), ruled)

    def notes(self) -> Piece:
        """The back of a sheet that has nothing else to say."""
        return self.write(self.job.say("notes"), "", [], ruled=True)[0]

    def signed(self, pieces: Sequence[Piece], footer: Footer, brief: bool = False) -> list[Piece]:
        marks = footer.marks(self.job, self.stamper, brief=brief or self.compact)
        return [self.credit.added_to(piece.with_marks(marks)) for piece in pieces]
