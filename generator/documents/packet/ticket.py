"""The job ticket: what a copy shop needs to know."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.documents.bodies import grid
from generator.documents.calibration import ruler
from generator.documents.headed_pages import Footer, HeadedPages
from generator.documents.job import INKS, Job
from generator.documents.packet.stack import Stack
from generator.documents.printout import Printout
from generator.games.event import Event
from generator.press.interface import MM, Copy, Illustration, Page, Story, as_typed


def _table(heads: Sequence[str], rows: Sequence[Sequence[object]]) -> Copy:
    return grid(
        [*heads, *[""] * 8],
        [tuple(as_typed(str(text), "td", bold=not n) for n, text in enumerate(row)) for row in rows],
    )


def _span(first: int, last: int) -> str:
    return "" if last < first else str(first) if first == last else f"{first}–{last}"


class _File(NamedTuple):
    name: str
    stock: str
    sides: str
    printed: Sequence[Page]
    pages: int  # with the blank ones
    sheets: int

    def row(self, job: Job) -> tuple[object, ...]:
        inks = (job.say(f"ticket_{ink}") for ink, count in zip(INKS, _by_ink(self.printed), strict=True) if count)
        return self.name, self.stock, job.paper_name.title(), " + ".join(inks), self.sides, self.pages, self.sheets


def _by_ink(pages: Sequence[Page]) -> tuple[int, int]:
    """How many are in colour, and how many in black."""
    black = sum(page.writer.gray for page in pages)
    return len(pages) - black, black


def _printed_sides(job: Job, files: Sequence[_File]) -> Copy:
    heads = [job.say(f"ticket_{name}") for name in ("printed", *INKS, "blank")]
    return _table(heads, [(file.name, *_by_ink(file.printed), file.pages - len(file.printed)) for file in files])


def _color_pages(stacks: Sequence[Stack], sides: int) -> str:
    """As runs of whole sheets."""
    sheets, runs, first = [sheet for stack in stacks for sheet in stack.sheets], [], 1
    for is_black, run in groupby(sheets, lambda sheet: sheet.pages[0].writer.gray):
        last = first + len(list(run)) * sides - 1
        if not is_black:
            runs.append(_span(first, last))
        first = last + 1
    return ", ".join(runs)


def job_ticket(job: Job, event: Event, stacks: Sequence[Stack], notices: Mapping[str, Printout]) -> Printout:
    """`notices` are the files of one-sided paper, by name."""
    paper, say = HeadedPages(job, credited=False), job.say
    tables, seats, page, card = [], [], 0, 0
    for stack in stacks:
        spec, number = stack.table.spec, stack.table.number
        spans = _span(page + 1, page + len(stack.paper)), _span(card + 1, card + len(stack.cardstock))
        tables.append(
            (
                number,
                stack.title,
                stack.table.game_title,
                " · ".join(filter(None, (spec.slot, spec.room))),
                spans[0],
                len(stack.paper) // event.sides,
                spans[1],
                len(stack.cardstock),
            )
        )
        for chair in stack.table.chairs:
            if own := [index for index, sheet in enumerate(stack.sheets) if sheet.seat == chair.id]:
                pages = _span(page + own[0] * event.sides + 1, page + (own[-1] + 1) * event.sides)
                seats.append((f"{number}.{chair.id}", chair.names, chair.seat.player, pages))
        page, card = page + len(stack.paper), card + len(stack.cardstock)
    two_sided = say("ticket_two_sided" if event.sides == 2 else "ticket_one_sided")
    printed = [each for stack in stacks for sheet in stack.sheets for each in sheet.pages]
    cardstock = [each for stack in stacks for each in stack.cardstock]
    files = [
        _File("paper.pdf", say("ticket_paper"), two_sided, printed, page, page // event.sides),
        _File("cardstock.pdf", say("ticket_cardstock"), say("ticket_one_sided"), cardstock, card, card),
    ]
    for name, printout in notices.items():
        count = printout.page_count
        files.append(_File(name, say("ticket_paper"), say("ticket_one_sided"), printout.pages, count, count))
    files = [file for file in files if file.pages]
    advice = [say("ticket_advice")]
    if page > len(printed):
        advice.append(say("ticket_blanks"))
    if all(_by_ink(printed)):
        advice.append(say("ticket_color_pages", pages=_color_pages(stacks, event.sides)))
    heads = {name: say(f"ticket_{name}_columns").split(", ") for name in ("file", "table", "seat")}
    stories = [
        Story(_table(heads["file"], [file.row(job) for file in files])),
        Story(_printed_sides(job, files) + sum(map(as_typed, advice), ())),
        Story((Illustration(9 * MM, ruler(paper, 2 * MM, 0)),)),
        Story(as_typed(say("ticket_tables"), "h2") + _table(heads["table"], tables)),
        *(
            [Story(as_typed(say("seats"), "h2")), Story(_table(heads["seat"], seats), 2 if len(seats) > 8 else 1)]
            if seats
            else []
        ),
    ]
    pieces = paper.signed(paper.write(say("ticket"), event.title, stories, "ticket"), Footer(seed=event.seed))
    return job.printout(say("ticket"), list(map(job.press.page, pieces)), finishing="Hand it to the copy shop.")
