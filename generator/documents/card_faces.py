"""One card's faces and its back."""

from dataclasses import replace
from functools import lru_cache

from generator import run_clock
from generator.card import Card
from generator.documents.job import Job
from generator.errors import RuinpressError
from generator.markup import words
from generator.press.interface import (
    EMPTY,
    MM,
    CardBody,
    Copy,
    Grid,
    Node,
    Paragraph,
    Piece,
    Point,
    Span,
    Stamper,
    as_typed,
    at,
    curled,
    prose,
    shared,
)
from generator.preview_memory import remembered

POKER = (63 * MM, 88 * MM)
_STRIP_FACTS, _SHORT_LABEL, _SHORT_FACT = 4, 22, 33
_CREDIT = 6.5  # points


class CardPrinter:
    def __init__(
        self, job: Job, size: Point = POKER, inset: float = 2.4 * MM, title: str = "", memory: int = 32
    ) -> None:
        """A plate remembers that many settings. Few will do for a deck, whose cards seldom repeat each other."""
        self.job, self.size, self.inset, self.title, self._memory = job, size, inset, title, memory
        self._stamper = lru_cache(None)(self._make_stamper)
        self._back = lru_cache(None)(self._make_back)

    def _make_stamper(
        self, face: str, color: str, cost: bool = False, unit: bool = False, owner: bool = False, credited: bool = False
    ) -> Stamper:
        scale = min(self.size[0] / POKER[0], self.size[1] / POKER[1])
        scale = round(scale if face == "back" else min(max(scale, 0.85), 1.3), 3)
        inset = round(self.inset, 2)
        layout = self.job.layout(
            "card.html",
            self.size,
            face=face,
            cost=cost,
            unit=unit,
            owner=owner,
            inset=inset,
            scale=scale,
            credited=credited,
        )
        return self.job.stamper(layout, color, self._memory)

    def back(self, card: Card, credited: bool = False) -> Piece:
        """`credited` puts the icons' credit at its foot, for a card that is printed with no margin round it."""
        return self._back(card.group or self.title, card.back_icon or card.icon, card.color, credited)

    def _make_back(self, group: str, icon: str, color: str, credited: bool) -> Piece:
        stamper = self._stamper("back", color, credited=credited)
        name = stamper.text("group", group)  # the front has it in full
        marks = stamper.icon(stamper.plate.slot("icon"), icon or self.job.look.icon.text)
        credit = self._credit(stamper) if credited else EMPTY
        return stamper.piece(shared((marks if name.rest else marks + name.marks) + credit))

    def _credit(self, back: Stamper) -> Node:
        """In the colour of the back's icon, which shows on whatever background the game gave it."""
        stamper = back if back.plate.slots else self.job.small_print.stamper
        credit = stamper.loose(as_typed(self.job.say("icon_credit")), self.size[0] - 2 * self.inset, _CREDIT, "center")
        return at(self.inset, self.size[1] - self.inset - credit.height, credit.marks)

    def faces(self, card: Card) -> list[Piece]:
        run_clock.allow(run_clock.CARD)
        try:
            needs = self.job, self.size, self.inset, card
            return remembered(needs, lambda: list(map(self.job.press.kept, self._faces(card))))
        except RuinpressError as error:
            raise error.at(card.place) from None

    def _faces(self, card: Card) -> list[Piece]:
        front = self._stamper("front", card.color, bool(card.cost), bool(card.unit), bool(card.owner))
        if card.cost and (front.text("cost", card.cost).rest or front.text("unit", card.unit).rest):
            return self._faces(replace(card, cost="", unit="", facts=((card.unit, card.cost), *card.facts)))
        head, spilled = [], list[Paragraph]()
        texts = {
            "name": card.name,
            "kicker": card.subtitle or card.group,
            "cost": card.cost,
            "unit": card.unit,
            "owner": card.owner,
        }
        for name, text in texts.items():
            fit = front.text(name, text)
            if not fit.rest or name == "name":
                head.append(fit.marks)
            if fit.rest:  # it opens the body in full, so that no word is broken across the two
                spilled.append(Paragraph((Span(text, bold=True),)))
        body = CardBody(front)
        copy = (*spilled, *self._facts(card, body), *prose(card.text))
        flavor = as_typed(curled(words(card.flavor)), "flavor")
        if (marks := body.one_face(copy, flavor, card.icon or self.job.look.icon.text, card.picture)) is not None:
            return [front.piece(*head, marks)]

        more = self._stamper("more", card.color, owner=bool(card.owner))
        first, *rest = faces = body.several_faces(more, (*copy, *flavor), card.picture)
        count = front.tab("count", self.job.say("page", page=1, pages=len(faces))) if rest else EMPTY
        pieces = [front.piece(*head, first, count)]
        for number, marks in enumerate(rest, 2):
            counter = more.text("kicker", self.job.say("page", page=number, pages=len(faces))).marks
            own = more.text("name", card.name).marks + more.text("owner", card.owner).marks
            pieces.append(more.piece(own, counter, marks))
        return pieces

    def _facts(self, card: Card, body: CardBody) -> Copy:
        """Short facts side by side, as many as fit; the others as lines."""
        facts = [(label, curled(words(value))) for label, value in card.facts]
        short = [fact for fact in facts if len(fact[0]) <= _SHORT_LABEL and len(fact[1]) <= _SHORT_FACT][:_STRIP_FACTS]
        while short and not body.holds_strip(_strip(tuple(short))):
            short.remove(max(short, key=lambda fact: len(fact[1]) + len(fact[0]) / 2))
        rest = [fact for fact in facts if fact not in short]
        spans = [
            span
            for label, value in rest
            for span in (Span(f"{label}: " if label else "", bold=True), Span(f"{value}\n"))
        ]
        return (*_strip(tuple(short)), *([Paragraph(tuple(spans))] if spans else []))


@lru_cache(maxsize=1024)
def _strip(facts: tuple[tuple[str, str], ...]) -> Copy:
    labels, values = (tuple(as_typed(fact[n], role) for fact in facts) for n, role in enumerate(("label", "fact")))
    return (Grid(labels, (values,), strip=True),) if facts else ()
