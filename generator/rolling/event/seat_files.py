"""Read the characters that an event's seats and spares already have."""

from collections.abc import Sequence
from functools import partial

from generator import limits
from generator.errors import Kind, Problem, RuinpressError, mistake
from generator.rolling.character import Character
from generator.rolling.event.build import Build, plain_name
from generator.rolling.event.tables import Chair, SeatedTable, Stored
from generator.rolling.saved import load_characters


def usual_name(chair: Chair) -> str:
    return f"characters/{chair.table:02}-{chair.id}"


def read_seats(build: Build, tables: Sequence[SeatedTable]) -> None:
    """A file goes to the seat that had it, then to any other that names it, then to the seat that it is named for."""
    reader = _Reader(build)
    chairs = [(table, chair) for table in tables for chair in table.chairs]
    named = [(table, chair, plain_name(chair.seat.character)) for table, chair in chairs if chair.seat.character]
    build.taken |= {name for _, _, name in named if build.event.packet}
    problems: list[Problem] = []

    def read(table: SeatedTable, chair: Chair, name: str) -> None:
        try:
            reader.read(table, chair, name)
        except RuinpressError as error:
            problems.extend(error.at(chair.seat.place_).at(table.spec.place_).problems)

    for each in sorted(named, key=lambda each: (each[1].spare, each[2] != _last_file(each[0], each[1]))):
        read(*each)
    for table, chair in chairs:
        name = _last_file(table, chair) or f"{usual_name(chair)}.yaml"
        if not chair.seat.character and _may_take_over(build, table, name):
            build.taken.add(name)
            read(table, chair, name)
    if problems:
        raise RuinpressError(*problems)


def _last_file(table: SeatedTable, chair: Chair) -> str:
    if table.last and chair.spare and isinstance(table.last.spares, tuple):
        return "".join(table.last.spares[chair.number - 1 : chair.number])
    seats = table.last.players if table.last and not chair.spare else ()
    return next((seat.character for seat in seats if seat.seat == chair.number), "")


def _may_take_over(build: Build, table: SeatedTable, name: str) -> bool:
    is_new = table.last is None and bool(build.record.tables)
    return not is_new and not table.is_newly_linked and name not in build.taken and build.exists(name)


class _Reader:
    def __init__(self, build: Build) -> None:
        self.build = build
        self.holders: dict[str, list[tuple[SeatedTable, Chair]]] = {}
        self.in_use = {seat.character for table in build.record.tables for seat in table.players}
        self.in_use |= {name for t in build.record.tables if isinstance(t.spares, tuple) for name in t.spares}

    def read(self, table: SeatedTable, chair: Chair, name: str) -> None:
        build, holders = self.build, self.holders.setdefault(name, [])
        own = build.event.packet and name.startswith("characters/") and name.lower().endswith((".yaml", ".yml"))
        if own and holders and chair.spare and any(other is table for other, _ in holders):
            return  # a player has taken this spare
        if holders and all(other.family == table.family and other is not table for other, _ in holders):
            chair.file = holders[0][1].file
        elif (path := build.find(name, chair.seat.place_, name in self.in_use or not self.in_use)) is None:
            build.tell(table, chair, f"{name} is missing, so it is rolled again.")
            chair.file = Stored(name, [])
        else:
            load = partial(load_characters, path, table.game, confined=build.confined, any_game=build.event.packet)
            characters = build.load(path, table.game, "characters", load)
            build.notes += [note for character in characters for note in character.notes]
            if own and not holders:
                limits.within(len(characters), limits.PLAYERS, f"characters in {name}")
                chair.file = Stored(name, characters, path, changed=False)
            else:
                _check_guest(table, chair, name, characters, own)
                chair.file = Stored(build.new_name(usual_name(chair)), characters, path, changed=False)
                build.tell(table, chair, f"{name} is copied to {chair.file.name}, which is the one to edit.")
                if any(other is table for other, _ in holders):
                    hint = f"For someone else, use --reroll {table.number}.{chair.id}."
                    build.notes.append(
                        Problem(f"Table {table.number} now has {chair.names} twice.", hint, kind=Kind.CURED_BY_A_REROLL)
                    )
                if not own:
                    chair.is_guest = True
        holders.append((table, chair))


def _check_guest(table: SeatedTable, chair: Chair, name: str, characters: list[Character], own: bool) -> None:
    if chair.seat.set and not own and not table.last:
        raise mistake("A seat cannot have both character and set.", "Edit the saved character instead.")
    if len(characters) > (table.funnel or 1) and not own:
        raise mistake(f"{name} holds {len(characters)} characters.", "Save the one for this seat in a file of its own.")
