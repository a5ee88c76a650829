"""Fit one card: a large emblem for short text, then less emblem, smaller type, and further faces."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from generator.card import Card
from generator.documents.job import Job
from generator.errors import RuinpressError
from generator.markup import words
from generator.press.fitting import Stamper, fits, sizes
from generator.press.line import Line, Lines, depth, stack, take
from generator.press.marks import MM, Piece, Point, at
from generator.press.markup import curled, markdown
from generator.press.matter import Copy, Emblem, Grid, Paragraph, Span, as_typed
from generator.press.plate import Slot, Style

POKER = (63 * MM, 88 * MM)
_STRIP_FACTS, _SHORT_LABEL, _SHORT_FACT = 4, 22, 33
_EMBLEM_LEAST, _EMBLEM_MOST = 0.19, 0.68  # of the body's height
_COMFORTABLE = 8.5  # points: the emblem goes before the type gets smaller than this
_TIGHT = 0.93  # of the leading, when it saves a face


class CardPrinter:
    def __init__(self, job: Job, size: Point = POKER, inset: float = 2.4 * MM, title: str = "") -> None:
        self.job, self.size, self.inset, self.title = job, size, inset, title
        self._stamper = lru_cache(None)(self._make_stamper)
        self._back = lru_cache(None)(self._make_back)

    def _make_stamper(
        self, face: str, color: str, cost: bool = False, unit: bool = False, owner: bool = False
    ) -> Stamper:
        scale = min(self.size[0] / POKER[0], self.size[1] / POKER[1])
        scale = round(scale if face == "back" else min(max(scale, 0.85), 1.3), 3)
        inset = round(self.inset, 2)
        layout = self.job.layout(
            "card.html", self.size, face=face, cost=cost, unit=unit, owner=owner, inset=inset, scale=scale
        )
        return self.job.stamper(layout, color, memory=32)  # cards seldom repeat each other, and a deck has many plates

    def back(self, card: Card) -> Piece:
        return self._back(card.group or self.title, card.back_icon or card.icon, card.color)

    def _make_back(self, group: str, icon: str, color: str) -> Piece:
        stamper = self._stamper("back", color)
        name = stamper.text("group", group)  # the front has it in full
        marks = stamper.icon(stamper.plate.slot("icon"), icon or self.job.look.icon.text) + name.marks * (not name.rest)
        return stamper.piece(self.job.press.shared(marks))

    def faces(self, card: Card) -> list[Piece]:
        try:
            return self._faces(card)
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
        body = front.need("body")
        copy = (*spilled, *self._facts(card, front, body), *markdown(card.text))
        flavor = as_typed(curled(words(card.flavor)), "flavor")
        if (marks := self._one_face(card, front, body, copy, flavor)) is not None:
            return [front.piece(*head, marks)]

        more = self._stamper("more", card.color, owner=bool(card.owner))
        picture = (Emblem("", card.picture, body.height * _EMBLEM_LEAST * 1.5),) if card.picture else ()
        columns = self._fewest_faces(front, body, more.need("body"), (*picture, *copy, *flavor))
        first = front.tab("count", self.job.say("page", page=1, pages=len(columns))) * (len(columns) > 1)
        pieces = [front.piece(*head, front.place(body, columns[0]), first)]
        for number, lines in enumerate(columns[1:], 2):
            counter = more.text("kicker", self.job.say("page", page=number, pages=len(columns))).marks
            own = more.text("name", card.name).marks + more.text("owner", card.owner).marks
            pieces.append(more.piece(own, counter, more.place(more.need("body"), lines)))
        return pieces

    def _facts(self, card: Card, front: Stamper, body: Slot) -> Copy:
        """Short facts side by side, as many as fit; the others as lines."""
        facts = [(label, curled(words(value))) for label, value in card.facts]
        short = [fact for fact in facts if len(fact[0]) <= _SHORT_LABEL and len(fact[1]) <= _SHORT_FACT][:_STRIP_FACTS]
        smallest = body.style._replace(size=body.style.least)
        while short and not fits(
            front.compositor.lines(_strip(tuple(short)), smallest, body.width), smallest.size * 4.1
        ):
            short.remove(max(short, key=lambda fact: len(fact[1]) + len(fact[0]) / 2))
        rest = [fact for fact in facts if fact not in short]
        spans = [
            span for label, value in rest for span in (Span(f"{label}: " * bool(label), bold=True), Span(f"{value}\n"))
        ]
        return (*_strip(tuple(short)), *([Paragraph(tuple(spans))] if spans else []))

    def _one_face(self, card: Card, front: Stamper, body: Slot, text: Copy, flavor: Copy) -> str | None:
        compositor = front.compositor
        shortest = depth(compositor.lines(text, body.style._replace(size=body.style.least), body.width))
        for style, least in self._settings(card, body):
            if shortest * style.size / style.least * _TIGHT * _TIGHT > (1 - least) * body.height:
                continue  # larger type is never shorter, so this need not be set
            lines, foot = (compositor.lines(copy, style, body.width) for copy in (text, flavor))
            spare = body.height - depth([*lines, *foot]) - style.size * 0.5 * bool(least)
            if spare < least * body.height or (style.size > style.least and not fits(lines, body.height)):
                continue
            if spare >= _EMBLEM_LEAST * body.height or card.picture:
                emblem = Emblem(
                    card.icon or self.job.look.icon.text,
                    card.picture,
                    min(spare - style.size * 0.5, _EMBLEM_MOST * body.height),
                )
                lines = [*compositor.lines((emblem,), style, body.width), *lines]
            return at(body.x, body.y, stack(lines) + at(0, body.height - depth(foot), stack(foot)))
        return None

    def _settings(self, card: Card, body: Slot) -> Iterator[tuple[Style, float]]:
        """Each type size to try, with the least share of the body that the emblem must keep."""
        styles = list(sizes(body.style))
        for style in styles:
            if style.size >= _COMFORTABLE or card.picture:
                yield style, _EMBLEM_LEAST + 0.11 * max(style.size - _COMFORTABLE, 0)
        if not card.picture:
            yield from ((style, 0) for style in styles if style.size <= _COMFORTABLE)
            yield styles[-1]._replace(leading=body.style.leading * _TIGHT), 0

    def _fewest_faces(self, front: Stamper, first: Slot, later: Slot, copy: Copy) -> list[Lines]:
        """The largest type that needs no more faces than the smallest and tightest does."""

        def poured(style: Style, tidy: bool = True) -> list[Lines]:
            lines: list[Line] = front.compositor.lines(copy, style, min(first.width, later.width))
            columns: list[Lines] = []
            start = 0
            while start < len(lines):
                column, start = take(lines, start, (later if columns else first).height, tidy=tidy)
                columns.append(column)
            return columns

        styles = list(sizes(first.style, min(_COMFORTABLE, first.style.size)))
        tight = styles[-1]._replace(leading=first.style.leading * _TIGHT)
        best = min(poured(tight), poured(tight, tidy=False), key=len)
        for style in reversed(styles):
            columns = poured(style)
            if len(columns) > len(best) or (
                style.size > style.least and any(line.forced for part in columns for line in part)
            ):
                break
            best = columns
        return best


@lru_cache(maxsize=1024)
def _strip(facts: tuple[tuple[str, str], ...]) -> Copy:
    labels, values = (tuple(_typed(fact[n], role) for fact in facts) for n, role in enumerate(("label", "fact")))
    return (Grid(labels, (values,), strip=True),) if facts else ()


_typed = lru_cache(1024)(as_typed)
