"""An event to a packet."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from generator import limits
from generator.cores import on_all_cores
from generator.documents.job import Progress, reused_job
from generator.documents.packet.changes import changed_notices, changed_stacks, describe
from generator.documents.packet.collation import GameCollator, GamePages
from generator.documents.packet.collator import Collator, SharedPages
from generator.documents.packet.folder import Packet
from generator.documents.packet.notices import Notice, by_part, print_notices
from generator.documents.packet.parts import ALL_PARTS, MAP_PARTS, SCHEDULE_PARTS, choose_parts, parts_of_event
from generator.documents.packet.stack import Stack, by_stock
from generator.documents.packet.system_collation import SystemCollator
from generator.documents.packet.text_handouts import pictures_in
from generator.documents.packet.ticket import job_ticket
from generator.documents.printout import Printout
from generator.errors import Problem, RuinpressError, mistake
from generator.games.game import Game
from generator.names import key
from generator.preview_memory import remembered
from generator.reading.files import inside, read_bytes
from generator.rolling.event.bookings import booking_notes
from generator.rolling.event.build import Build
from generator.rolling.event.rolled import RolledEvent, roll_event
from generator.rolling.event.tables import AnyTable, SeatedTable
from generator.rolling.event.targets import ADVENTURE, HAULS, find_target


def assemble(
    build: Build,
    games: dict[str, Game],
    reroll: Sequence[str],
    only: str | None,
    reprint_parts: Sequence[str],
    preview: bool,
    progress: Progress | None,
) -> Packet:
    """With `only` or `reprint_parts`, and nothing to reroll, the packet holds only those reprints."""
    event, problems = build.event, _handout_problems(build)
    try:
        parts = parts_of_event(event.parts, event.economy, event.schedule)
    except RuinpressError as error:
        problems += error.at(event.place_).problems
    try:
        rolled = roll_event(build, games, reroll, preview)
    except RuinpressError as error:
        problems += error.problems
    if problems:
        raise RuinpressError(*sorted(problems, key=lambda problem: problem.place))
    build.notes += booking_notes([table.spec for table in rolled.tables])
    printer = _Printer(rolled, parts, progress)
    reprints = printer.reprints(only, reprint_parts, preview) if only or reprint_parts else {}
    if preview:
        return Packet(rolled, reprints)
    if not reprints and (only or reprint_parts):
        raise _nothing_to_print()
    if reprints and not reroll:
        if build.changes:
            hint = "Rebuild it without --only and --parts to save them, and to see what else to print."
            build.notes.append(Problem("These pages follow changes that the packet's files do not have yet.", hint))
        return Packet(rolled, reprints)
    stacks, notices = printer.pages(parts)
    if not notices and not any(stack.sheets or stack.cutouts for stack in stacks):
        raise _nothing_to_print()
    title = printer.title(stacks)
    one_sided = by_part("", title, notices)
    printouts = {"job-ticket.pdf": job_ticket(stacks[0].job, event, stacks, one_sided)}
    printouts |= by_stock("", title, stacks, event.sides) | one_sided
    for stack in stacks:
        printouts |= by_stock(f"tables/{stack.table.number:02}-", stack.title, [stack], event.sides)
    changed, new_notices = changed_stacks(stacks, build.record), changed_notices(notices, build.record)
    printouts |= by_part("reprints/changed-", title, new_notices)
    printouts |= by_stock("reprints/changed-", title, changed, event.sides) | reprints
    return Packet(rolled, printouts, stacks, describe(build.changes, changed, new_notices), notices)


def _nothing_to_print() -> RuinpressError:
    return mistake("Those parts leave nothing to print.", "Choose more parts.")


def _handout_problems(build: Build) -> list[Problem]:
    problems: list[Problem] = []
    for handout in (handout for table in build.event.tables for handout in table.handouts):
        try:
            read_bytes(path := inside(build.folder, handout.file, handout.place_), limits.HANDOUT_BYTES, handout.place_)
            build.notes += pictures_in(path, build.folder, for_gm=handout.for_ == "gm")[1]
        except RuinpressError as error:
            problems += error.problems
    return problems


def _gms_first_tables(tables: Sequence[AnyTable]) -> set[AnyTable]:
    """Each GM's first of each game. Tables that name no GM have the same one, unless they are at the same time."""
    firsts: dict[object, AnyTable] = {}
    at_once = Counter[str]()
    for table in sorted(tables, key=lambda table: table.number):  # which stays when tables are moved
        slot = "" if table.spec.gm else key(table.spec.slot)
        at_once[slot] += 1
        gm = key(table.spec.gm) or (at_once[slot] if slot else 1)
        firsts.setdefault((gm, table.game if isinstance(table, SeatedTable) else None), table)
    return set(firsts.values())


@contextmanager
def _blaming(table: AnyTable) -> Iterator[None]:
    try:
        yield
    except RuinpressError as error:
        raise error.at(table.spec.place_) from None


class _Printer:
    def __init__(self, rolled: RolledEvent, parts: set[str], progress: Progress | None) -> None:
        self.tables, self.event, self.folder = rolled.tables, rolled.build.event, rolled.build.folder
        self.parts, self.progress, self.notes = parts, progress, rolled.build.notes
        self.ink = "mono" if self.event.economy else self.event.ink  # of all but the character sheets
        self._shared = cache(self._make_shared)

    def _make_shared(self, game: Game | None, ink: str) -> SharedPages:
        job = reused_job(game, self.event.paper or "", ink)
        return remembered((SharedPages, job), lambda: GamePages(job, game) if game else SharedPages(job))

    def _pages_for(self, table: AnyTable) -> tuple[SharedPages, SharedPages]:
        """For all but the character sheets, and for those."""
        game = table.game if isinstance(table, SeatedTable) else None
        with _blaming(table):
            return self._shared(game, self.ink), self._shared(game, self.event.ink)

    def _collator(self, table: AnyTable, parts: set[str]) -> Collator:
        kind = GameCollator if isinstance(table, SeatedTable) else SystemCollator
        return kind(*self._pages_for(table), self.event, table, parts, self.folder)

    def _notices(self, parts: set[str], table: int | None) -> list[Notice]:
        """In the look and words of the event's game if it has only one, and otherwise plain."""
        if parts.isdisjoint(SCHEDULE_PARTS):
            return []
        games = {each.game if isinstance(each, SeatedTable) else None for each in self.tables}
        job = self._shared(games.pop() if len(games) == 1 else None, self.ink).job
        if table is None:
            return print_notices(job, self.event, self.tables, parts, self.notes)
        own = [each for each in self.tables if each.number == table]
        return print_notices(job, self.event, own, parts & {"signs"}, self.notes)

    def pages(
        self, parts: set[str], table: int | None = None, seat: str = "", by_itself: bool = False
    ) -> tuple[list[Stack], list[Notice]]:
        """A table that is printed `by_itself` also gets what its GM may have from another."""
        stacks, tables = [], [each for each in self.tables if table in (None, each.number)]
        firsts = _gms_first_tables(tables if by_itself else self.tables)

        def collated(each: AnyTable) -> Stack:
            chair = next((chair for chair in each.chairs if chair.id == seat), None)
            wanted = parts | {"spares"} if chair and "sheets" in parts else parts
            with _blaming(each):
                stack = self._collator(each, wanted).collate(self.parts, chair, each in firsts)
            stack.impose()
            return stack

        jobs = dict.fromkeys(pages.job for each in tables for pages in self._pages_for(each))
        for stack in on_all_cores(collated, tables, 1, [*tables, *jobs], [job.press for job in jobs]):
            stacks.append(stack)
            self.notes += stack.notes
            if self.progress:
                self.progress(len(stacks), len(tables))
        return stacks, [] if seat else self._notices(parts, table)

    def title(self, stacks: Sequence[Stack]) -> str:
        return self.event.title or (stacks[0].title if len(self.tables) == 1 else "Convention packet")

    def reprints(self, only: str | None, words: Sequence[str], preview: bool) -> dict[str, Printout]:
        """A preview shows only what the packet has for that table."""
        parts = choose_parts(words, self.parts) if words else self.parts
        names, table, seat = [], None, ""
        if only:
            target, seat = find_target(self.tables, only, whole_table=True)
            table, names = target.number, [f"table-{target.number}"]
            if seat in (ADVENTURE, HAULS):
                of_adventure = {"adventure"} | parts.intersection(("clues", *MAP_PARTS))
                names, parts, seat = [*names, seat], of_adventure if seat == ADVENTURE else {HAULS}, ""
            elif seat:
                names.append(f"seat-{seat}" if seat.isdecimal() else seat)
        prefix = "".join(f"{name}-" for name in names)  # a notice's file is named for its part already
        if words:
            names += [part for part in ALL_PARTS if part in parts] if len(parts) <= 4 else ["parts"]
        stacks, notices = self.pages(parts, table, seat, by_itself=bool(words) and not preview)
        title = self.title(stacks)
        printouts = by_stock(f"reprints/{'-'.join(names)}-", title, stacks, self.event.sides)
        return printouts | by_part(f"reprints/{prefix}", title, notices)
