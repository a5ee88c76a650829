"""A convention's one-sided pages: the schedule for the wall, each table's sign, and each GM's running order."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.documents.bodies import grid
from generator.documents.headed_pages import Footer, HeadedPages
from generator.documents.job import Job
from generator.documents.packet.cardstock import whose
from generator.documents.packet.party_pages import game_and_level
from generator.documents.printout import Printout
from generator.errors import Problem, mistake, quoted
from generator.games.event import Event, EventTable
from generator.games.timetable import Period, periods, time_notes
from generator.names import key, listed
from generator.press.interface import Copy, Page, Piece, Story, as_typed, cell, phrase
from generator.rolling.event.bookings import gms_of
from generator.rolling.event.tables import WHOLE_EVENT, AnyTable

_WALL_SIZE, _LARGEST_WALL_SIZE, _RUNNING_ORDER_SIZE = 17, 20, 12  # points
_Timed = tuple[Period, AnyTable]


class Notice(NamedTuple):
    table: int  # or WHOLE_EVENT
    part: str
    page: Page


def by_part(prefix: str, title: str, notices: Sequence[Notice]) -> dict[str, Printout]:
    """The printouts, by their names in the packet's folder."""
    parts = groupby(notices, lambda notice: notice.part)
    return {f"{prefix}{part}.pdf": Printout(title, [notice.page for notice in own]) for part, own in parts}


def print_notices(
    job: Job, event: Event, tables: Sequence[AnyTable], parts: set[str], notes: list[Problem]
) -> list[Notice]:
    """Adds to `notes`."""
    specs = [table.spec for table in tables]
    timed = sorted(zip(periods(specs), tables, strict=True), key=lambda each: (each[0].order, each[1].number))
    printer, notices = _NoticePrinter(job, event), list[Notice]()
    if parts & {"schedule", "running-orders"}:
        notes += time_notes(specs)
    if "running-orders" in parts and (without := [spec for spec in specs if not gms_of(spec)]):
        message = f"No running order has {listed('table', [str(spec.number) for spec in without])}."
        notes.append(Problem(message, "Give each table a GM.", without[0].place_))
    with job.press.naming_all_missing((_printed_words(spec), spec.place_) for spec in specs):
        if "schedule" in parts:
            notices += printer.wall(timed)
        if "signs" in parts:
            notices += [printer.sign(table) for _, table in timed]
        if "running-orders" in parts:
            notices += printer.running_orders(timed)
    return notices


def _printed_words(table: EventTable) -> str:
    players = (seat.player for seat in table.players)
    return " ".join((table.title, table.system, table.slot, table.room, table.gm, table.content_notes, *players))


class _NoticePrinter:
    def __init__(self, job: Job, event: Event) -> None:
        self.job, self.event, self.paper = job, event, HeadedPages(job, credited=False)

    def _notices(self, part: str, bookmark: str, pieces: Sequence[Piece]) -> list[Notice]:
        first, *rest = map(self.job.press.page, self.paper.signed(pieces, Footer(seed=self.event.seed), brief=True))
        return [Notice(WHOLE_EVENT, part, page) for page in (first.marked(bookmark), *rest)]

    def _where(self, table: AnyTable) -> str:
        return table.spec.room or whose(self.job, table.number)

    def _game(self, table: AnyTable) -> str:
        """Empty if it would only repeat the title."""
        game = game_and_level(self.job, table)
        return "" if game == table.title else re.sub(r" (?=\d+$)", "\xa0", game)  # a level stays with its word

    def _gm(self, table: AnyTable) -> str:
        return self.job.say("gm_named", gm=table.spec.gm) if table.spec.gm else ""

    def wall(self, timed: Sequence[_Timed]) -> Iterator[Notice]:
        """On one page if it fits. Otherwise each day starts a page, and heads all of its own."""
        body, title = self.paper.body, self.job.say("schedule")
        head, rest = self.paper.heading(title, self.event.title, "calendar")
        together = [*rest, Story(self._wall_rows(timed))]
        if len(body.pour(together, _WALL_SIZE)) == 1:
            pieces = self.paper.pieces(head, body.fit(together, 1, _LARGEST_WALL_SIZE))
            yield from self._notices("schedule", title, pieces)
            return
        for _, group in groupby(timed, lambda each: each[0].day_number):
            own = list(group)
            heading = ": ".join(filter(None, (title, own[0][0].day)))
            head, rest = self.paper.heading(heading, self.event.title, "calendar")
            leaves = body.pour([*rest, Story(self._wall_rows(own))], _WALL_SIZE)
            yield from self._notices("schedule", heading, self.paper.pieces(head, leaves))

    def _wall_rows(self, timed: Sequence[_Timed]) -> Copy:
        """With no players' names, so that a sign-up does not change the wall."""
        rows = [
            (
                as_typed(period.day, "small") + as_typed(_unbroken_times(period.time), "td", bold=True),
                as_typed(table.title, "td", bold=True) + as_typed(self._game(table), "small"),
                as_typed(self._where(table), "td") + as_typed(self._gm(table), "small"),
                as_typed(str(len(table.seats)), "td"),
            )
            for period, table in timed
        ]
        return grid([self.job.say(label) for label in ("time_slot", "game", "room", "seats")], rows)

    def sign(self, table: AnyTable) -> Notice:
        job, spec, number = self.job, table.spec, whose(self.job, table.number)
        stamper = job.stamper(job.layout("sign.html", job.paper))
        texts = {"event": self.event.title, "where": self._where(table), "title": table.title}
        texts |= {"game": self._game(table), "when": spec.slot, "gm": self._gm(table)}
        marks = [Footer(number, self.event.seed).marks(job, stamper, brief=True)]
        for name, text in texts.items():
            if (fit := stamper.text(name, text)).rest:
                raise mistake(f"{quoted(text)} is too long for a sign.", "Shorten it.", spec.place_)
            marks.append(fit.marks)
        if spec.content_notes and (slot := stamper.plate.slot("content_notes")):
            label = job.say("content_notes")
            fit = stamper.fit(slot, phrase(f"**{label}:** {spec.content_notes}"))
            if fit.rest:  # the sign-up sheet has room for any length
                fit = stamper.fit(slot, phrase(f"**{label}:** {job.say('see_sign_up')}"))
            marks.append(fit.marks)
        page = job.press.page(stamper.piece(*marks))
        return Notice(table.number, "signs", page.marked(f"{number}: {table.title}"))

    def running_orders(self, timed: Sequence[_Timed]) -> Iterator[Notice]:
        by_gm: dict[str, tuple[str, list[AnyTable]]] = {}
        for _, table in timed:
            for gm in gms_of(table.spec):
                by_gm.setdefault(key(gm), (gm, []))[1].append(table)
        for _, (gm, tables) in sorted(by_gm.items()):
            head, rest = self.paper.heading(self.job.say("running_order", gm=gm), self.event.title, "stopwatch")
            leaves = self.paper.body.pour([*rest, Story(self._running_order(tables))], _RUNNING_ORDER_SIZE)
            yield from self._notices("running-orders", gm, self.paper.pieces(head, leaves, ruled=True))

    def _running_order(self, tables: Sequence[AnyTable]) -> Copy:
        say, rows = self.job.say, []
        for table in tables:
            players = [chair.seat.player for chair in table.seats if chair.seat.player]
            free, notes = len(table.seats) - len(players), table.spec.content_notes
            rows.append(
                (
                    as_typed(table.spec.slot, "td", bold=True) + as_typed(table.spec.room, "td"),
                    as_typed(table.title, "td", bold=True)
                    + as_typed(self._game(table), "small")
                    + cell(f"{say('content_notes')}: {notes}" if notes else "", "small"),
                    as_typed(", ".join(players), "td")
                    + as_typed(say("free_seats", count=free) if free else "", "small"),
                    as_typed(whose(self.job, table.number), "td"),
                )
            )
        return grid([say(label) for label in ("time_slot", "game", "players", "in_packet")], rows)


def _unbroken_times(text: str) -> str:
    """A line that read "PM–2:00 AM" would mislead."""
    return re.sub(r"(?i)(?<=\d) (?=[ap]\.?m\b)", "\xa0", text)
