"""The job ticket: what a copy shop needs to know."""

from collections.abc import Mapping, Sequence

from generator.documents.bodies import grid
from generator.documents.calibration import ruler
from generator.documents.headed_pages import Footer, HeadedPages
from generator.documents.job import Job
from generator.documents.packet.stack import Stack
from generator.documents.printout import Printout
from generator.games.event import Event
from generator.press.interface import MM, Copy, Illustration, Story, as_typed


def _table(heads: Sequence[str], rows: Sequence[Sequence[object]]) -> Copy:
    return grid(
        [*heads, *[""] * 8],
        [tuple(as_typed(str(text), "td", bold=not n) for n, text in enumerate(row)) for row in rows],
    )


def _span(first: int, last: int) -> str:
    return "" if last < first else str(first) if first == last else f"{first}–{last}"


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
    size, ink = job.paper_name.title(), say(f"ticket_{job.ink}")
    two = event.sides == 2
    files = [
        (
            "paper.pdf",
            say("ticket_paper"),
            size,
            ink,
            say("ticket_two_sided" if two else "ticket_one_sided"),
            page,
            page // event.sides,
        ),
        ("cardstock.pdf", say("ticket_cardstock"), size, ink, say("ticket_one_sided"), card, card),
    ]
    for name, printout in notices.items():
        count = printout.page_count
        files.append((name, say("ticket_paper"), size, ink, say("ticket_one_sided"), count, count))
    heads = {name: say(f"ticket_{name}_columns").split(", ") for name in ("file", "table", "seat")}
    stories = [
        Story(_table(heads["file"], [file for file in files if file[-1]]) + as_typed(say("ticket_advice"))),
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
