"""An event to a packet."""

from collections.abc import Collection, Sequence
from pathlib import Path

from generator import limits
from generator.documents.job import Job, Progress
from generator.documents.packet.collation import Collator, GameDesk, Stack
from generator.documents.packet.folder import Packet
from generator.documents.packet.parts import choose_parts
from generator.documents.packet.ticket import job_ticket
from generator.documents.printout import Printout
from generator.errors import Problem, RuinpressError, mistake
from generator.games.event import Event
from generator.games.game import Game
from generator.reading.files import inside, read_bytes
from generator.rolling.seating import find_seat, seat_event

_CUTTING = "Use cardstock; cut at the solid marks and fold at the dashed ones."


def _with_rerolls(event: Event, seats: Collection[tuple[int, int | None]]) -> Event:
    tables = []
    for number, table in enumerate(event.tables, 1):
        players = tuple(
            seat.model_copy(update={"rerolls": seat.rerolls + 1, "character": ""}) if (number, n) in seats else seat
            for n, seat in enumerate(table.players, 1)
        )
        tables.append(table.model_copy(update={"players": players}))
    return event.model_copy(update={"tables": tuple(tables)})


def assemble(
    event: Event,
    folder: Path,
    confined: bool,
    games: dict[str, Game],
    reroll: Sequence[str],
    only: str | None,
    changed: bool,
    progress: Progress | None,
) -> Packet:
    rerolled = {find_seat(event, text) for text in reroll}
    event, problems = _with_rerolls(event, rerolled), list[Problem]()
    for handout in (handout for table in event.tables for handout in table.handouts):
        try:
            read_bytes(inside(folder, handout.file, handout.place_), limits.HANDOUT_BYTES, handout.place_)
        except RuinpressError as error:
            problems += error.problems
    try:
        parts, tables = choose_parts(event.parts), seat_event(event, folder, confined, games, rerolled)
    except RuinpressError as error:
        problems += error.at(event.place_).problems
    if problems:
        raise RuinpressError(*sorted(problems, key=lambda problem: problem.place))

    wanted, seat = find_seat(event, only, whole_table=True) if only else (None, None)
    desks: dict[Game, GameDesk] = {}
    stacks: list[Stack] = []
    for table in tables:
        if table.game not in desks:
            desks[table.game] = GameDesk(Job(table.game, event.paper, event.ink), table.game)
        collator = Collator(desks[table.game], event, table, parts, folder)  # each adventure depends on those before it
        if wanted in (None, table.number):
            stacks.append(collator.collate(seat))
        if progress:
            progress(table.number, len(tables))

    title = event.title or (stacks[0].title if len(tables) == 1 else "Convention packet")
    if only:
        printouts = _by_stock(f"reprints/table-{wanted}{f'-seat-{seat}' * bool(seat)}-", title, stacks, event)
    else:
        printouts = {"job-ticket.pdf": job_ticket(stacks[0].job, event, stacks)} | _by_stock("", title, stacks, event)
        for stack in stacks:
            printouts |= _by_stock(f"tables/{stack.table.number:02}-", stack.title, [stack], event)
    if not any(stack.paper or stack.cardstock for stack in stacks):
        raise mistake("Those parts leave nothing to print.", "Choose more parts.")
    return Packet(event, tables, printouts, folder, changed or bool(rerolled), reprint=bool(only))


def _by_stock(prefix: str, title: str, stacks: Sequence[Stack], event: Event) -> dict[str, Printout]:
    printouts = {
        f"{prefix}paper.pdf": Printout(title, [(s.job.press, s.paper) for s in stacks], "long" * (event.sides == 2)),
        f"{prefix}cardstock.pdf": Printout(title, [(s.job.press, s.cardstock) for s in stacks], note=_CUTTING),
    }
    return {name: printout for name, printout in printouts.items() if printout.page_count}
