"""An event's tables with everything that they need, and the event file that names it all."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from generator.errors import Problem, RuinpressError, mistake, quoted
from generator.games.event import EventTable, Seat, is_pdf_or_picture
from generator.games.game import Game
from generator.games.loading import find_game, find_nearby, load_game
from generator.names import key
from generator.rolling.adventure import level_in, setting
from generator.rolling.event.adventures import read_adventures, rescale_adventure, roll_adventures
from generator.rolling.event.bonds import Bonds, bind_parties
from generator.rolling.event.build import Build
from generator.rolling.event.numbering import NumberedTable, numbered, table_numbers
from generator.rolling.event.seat_files import read_seats
from generator.rolling.event.seating import Seating
from generator.rolling.event.system_tables import load_system_table
from generator.rolling.event.tables import AnyTable, Chair, Change, SeatedTable
from generator.rolling.event.targets import ADVENTURE, FIGHTS, HAULS, find_target


@dataclass(frozen=True)
class RolledEvent:
    build: Build
    tables: list[AnyTable]  # in the file's order
    bonds: Bonds


def roll_event(build: Build, games: dict[str, Game], reroll: Sequence[str], preview: bool) -> RolledEvent:
    """`games` are those that are loaded already, by the names that the event gives them."""
    by_number = _load_tables(build, games)
    tables = _with_games(by_number.values())
    problems: list[Problem] = []
    for read in (read_seats, read_adventures):
        try:
            read(build, tables)
        except RuinpressError as error:
            problems += error.problems
    if problems:
        raise RuinpressError(*problems)
    in_order = [by_number[number] for number in table_numbers(build.event, build.record)]
    targets = [find_target(in_order, text) for texts in reroll for text in texts.split(",")]
    for table, _ in targets:
        if table.spec.system:
            message = f"Nothing is rolled for table {table.number}, whose system is {quoted(table.spec.system)}."
            raise mistake(message, "Name another file as the seat's character in the event, and rebuild.")
    chairs = [chair for table, what in targets for chair in table.chairs if chair.id == what]
    seating = Seating(build, tables)
    for table in tables:
        seating.seat(table, chairs)
    roll_adventures(build, tables, [getattr(table, what) for table, what in targets if what in (ADVENTURE, HAULS)])
    for table in _with_games(table for table, what in targets if what == FIGHTS):
        rescale_adventure(build, table)
    bonds = bind_parties(build, tables, seating.replaced, preview)
    _tell_of_comings_and_goings(build, in_order)
    return RolledEvent(build, in_order, bonds)


def _with_games(tables: Iterable[AnyTable]) -> list[SeatedTable]:
    return [table for table in tables if isinstance(table, SeatedTable)]


def _load_tables(build: Build, games: dict[str, Game]) -> dict[int, AnyTable]:
    """By number. Each comes after the one that it repeats or follows."""
    tables: dict[int, AnyTable] = {}
    problems: list[Problem] = []
    for number, each in numbered(build.event, build.record).items():
        source = tables.get(each.source or 0)
        if each.source and not source:
            continue
        try:
            if each.spec.system:
                tables[number] = load_system_table(build, number, each, source)
            elif source is None or isinstance(source, SeatedTable):
                tables[number] = _load_table(build, games, number, each, source)
        except RuinpressError as error:
            problems += error.at(each.spec.place_).problems
    if problems := problems + _pin_problems(_with_games(tables.values())):
        raise RuinpressError(*problems)
    return tables


def _load_table(
    build: Build, games: dict[str, Game], number: int, each: NumberedTable, source: SeatedTable | None
) -> SeatedTable:
    spec, find = each.spec, find_nearby if build.confined else find_game
    for name, place in spec.character_files:
        if is_pdf_or_picture(name):
            hint = "Write system: and the game's name in place of game:, or print the file as a handout."
            raise mistake(f"{quoted(name)} is not a saved character, which a table with game needs.", hint, place)
    if spec.game not in games:
        games[spec.game] = load_game(find(spec.game, build.folder, spec.place_))
    game, level = games[spec.game], spec.level
    if source and level is None:
        level = min(source.level + 1, game.levels[-1]) if spec.after else source.level
    level, last = level_in(setting(game, level)), build.record.by_number.get(number)
    if last and last.system:  # the GM's own files are no characters of this game
        players = tuple(seat.model_copy(update={"character": ""}) for seat in last.players)
        last = last.model_copy(update={"players": players, "spares": 0})
    table = SeatedTable(
        number=number, entry=each.entry, spec=spec, last=last,
        game=game, level=level, source=source, is_newly_linked=each.is_newly_linked,
    )  # fmt: skip
    seats = sorted(spec.players, key=lambda seat: seat.seat or 0)
    table.chairs = [Chair(number, seat.seat or 0, seat) for seat in seats]
    files = [""] * spec.spares if isinstance(spec.spares, int) else spec.spares
    table.chairs += [Chair.for_spare(number, position, name) for position, name in enumerate(files, 1)]
    return table


def _pin_problems(tables: Iterable[SeatedTable]) -> list[Problem]:
    problems: list[Problem] = []
    for table in tables:
        for chair in table.seats:
            try:
                table.pins(chair, 0)
            except RuinpressError as error:
                problems += error.at(chair.seat.place_ if chair.seat.set else table.spec.place_).problems
    return problems


def _tell_of_comings_and_goings(build: Build, tables: list[AnyTable]) -> None:
    numbers = {table.number for table in tables}
    for last in build.record.tables:
        if last.number and last.number not in numbers:
            build.changes.append(Change(last.number, "", "Removed."))
    for table in tables:
        if table.last is None and build.record.tables:
            build.changes.append(Change(table.number, "", "New."))
        had = [str(seat.seat) for seat in table.last.players] if table.last else []
        if table.last and isinstance(table.last.spares, tuple):
            had += [f"spare-{number + 1}" for number in range(len(table.last.spares))]
        ids = {chair.id for chair in table.chairs}
        build.changes += [Change(table.number, seat, "Removed.") for seat in had if seat not in ids]
        link = table.spec.same_as or table.spec.after
        if link and not table.source and any(key(last.id) == key(link) for last in build.record.tables):
            build.tell(
                table, None, f"It keeps all that it had from {quoted(link)}, and follows it again if it returns."
            )
        for given, seat in zip(build.event.tables[tables.index(table)].players, table.entry.players, strict=False):
            if given.seat not in (None, seat.seat):
                build.changes.append(
                    Change(table.number, str(seat.seat), f"Seat {given.seat} is taken, so this is its seat.")
                )
        order = [seat.seat for seat in table.entry.players]
        last_order = [seat.seat for seat in table.last.players if seat.seat in order] if table.last else order
        seats = {(seat.seat, seat.character) for seat in table.last.players} if table.last else set()
        renumbered = any((s.seat, s.character) not in seats for s in table.entry.players if s.seat in last_order)
        if [number for number in order if number in last_order] != last_order and not renumbered:
            build.tell(table, None, "Its seats keep their numbers. To renumber one, edit its seat in the event.")


def with_files(table: SeatedTable, spec: EventTable, game: str, inherited: bool) -> EventTable:
    """`spec`, naming the files that hold all that was rolled. What it shares is named only if `inherited`."""
    chairs = {chair.number: chair for chair in table.seats}
    seats: list[Seat] = [
        chairs[seat.seat or 0].seat.model_copy(update={"character": chairs[seat.seat or 0].file.name})
        for seat in spec.players
    ]
    spares = tuple(chair.file.name for chair in table.spares)
    update: dict[str, Any] = {"players": tuple(seats), "spares": spares or 0}
    shared = {
        "game": game,
        "level": table.level,
        "adventure": table.adventure.name if table.adventure else spec.adventure,
        "hauls": table.hauls.name if table.hauls else spec.hauls,
    }
    for name, value in shared.items():
        is_inherited = spec.same_as or (spec.after and name == "game")
        if inherited or not is_inherited or name in table.entry.model_fields_set:
            update[name] = value
    return spec.model_copy(update=update)
