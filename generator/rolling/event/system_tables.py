"""A table of a game that we do not know. Nothing is rolled for it: its characters are the GM's own files."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import PurePosixPath
from string import capwords
from typing import Any

from generator.errors import Place, Problem, RuinpressError, quoted
from generator.games.event import EventTable, Seat, is_pdf_or_picture
from generator.names import key
from generator.reading.files import inside, is_file
from generator.rolling.event.build import Build, plain_name
from generator.rolling.event.numbering import NumberedTable
from generator.rolling.event.tables import AnyTable, Chair, SystemTable

_REMEDIES = {
    "game": "Keep game for one that ruinpress rolls, or system for any other.",
    "after": "To print the same characters and handouts again, use same_as.",
    "set": "Remove it.",
    "adventure": "Print your own as a handout: handouts: [{file: adventure.pdf, for: gm}].",
    "hauls": "Remove it.",
}


def load_system_table(build: Build, number: int, each: NumberedTable, source: AnyTable | None) -> SystemTable:
    spec, last = each.spec, build.record.by_number.get(number)
    if problems := [*_keys_without_use(each.entry, spec.system), *_file_problems(build, each.entry)]:
        raise RuinpressError(*problems)
    table = SystemTable(number=number, entry=each.entry, spec=spec, source=source, last=last)
    table.chairs = [Chair(number, seat.seat or 0, seat) for seat in sorted(spec.players, key=lambda s: s.seat or 0)]
    spares = _share(table, source) if source else ()
    if "spares" in each.entry.model_fields_set:
        spares = _spare_files(spec)
    elif spec.same_as and last and not source:  # the table that it repeats is gone
        spares = _spare_files(last)
    table.chairs += [Chair.for_spare(number, position, name) for position, name in enumerate(spares, 1)]
    _name_characters(table)
    return table


def _spare_files(spec: EventTable) -> tuple[str, ...]:
    return spec.spares if isinstance(spec.spares, tuple) else ()


def _keys_without_use(entry: EventTable, system: str) -> Iterator[Problem]:
    def problem(name: str, hint: str, place: Place) -> Problem:
        return Problem(f"Nothing is rolled for the system {quoted(system)}, so it cannot have {name}.", hint, place)

    for name, hint in _REMEDIES.items():
        if name in entry.model_fields_set and getattr(entry, name):
            yield problem(name, hint, entry.place_)
    if "spares" in entry.model_fields_set and isinstance(entry.spares, int) and entry.spares:
        yield problem(f"spares: {entry.spares}", "List their files, as in spares: [thief.pdf].", entry.place_)
    for seat in entry.players:
        if seat.rerolls:
            yield problem("rerolls", "Remove it.", seat.place_)
        for name in (name for name in seat.set if key(name) != "name"):
            yield problem(f"a pin for {quoted(name)}", "A seat can set only the name on its tent.", seat.place_)


def _file_problems(build: Build, entry: EventTable) -> Iterator[Problem]:
    """Even for parts that are not printed this time, since the packet keeps a copy of each."""
    for name, place in entry.character_files:
        try:
            if not is_pdf_or_picture(name):
                hint = "Use a PDF or a picture. A saved character needs a table of its own game."
                yield Problem(f"{quoted(name)} cannot be a character at a table with system.", hint, place)
            elif not is_file(path := inside(build.folder, name, place)):
                yield Problem(f"There is no file {path}.", "Check its name and folder.", place)
        except RuinpressError as error:
            yield from error.problems


def _share(table: SystemTable, source: AnyTable) -> tuple[str, ...]:
    """Give empty seats the characters of the table that this one repeats. Those left over are returned."""
    free = [chair for chair in source.chairs if chair.seat.character]
    had = {name for name, _ in source.last.character_files} if source.last else set()
    withdrawn = had - {chair.seat.character for chair in free}
    before = {seat.seat: seat.character for seat in table.last.players} if table.last else {}
    empty = []
    for chair in table.seats:
        name = chair.seat.character
        if not name or (name in withdrawn and name == before.get(chair.number)):
            chair.seat = chair.seat.model_copy(update={"character": ""})
            empty.append(chair)
        elif other := next((other for other in free if other.seat.character == name), None):
            free.remove(other)
    seat_numbers = {chair.id for chair in source.seats}
    for chair in sorted(empty, key=lambda chair: chair.id not in seat_numbers):
        choices = (other for other in free if other.id == chair.id or chair.id not in seat_numbers)
        if other := next(choices, None):
            free.remove(other)
            chair.seat = chair.seat.model_copy(update={"character": other.seat.character})
    return tuple(chair.seat.character for chair in free)


def _pinned_name(seat: Seat) -> str:
    return " ".join(word for pin in seat.set.values() for word in pin)


def _name_characters(table: SystemTable) -> None:
    """As at the table that it repeats, or after their files. One that several seats share is a blank sheet."""
    known: dict[str, str] = {}
    if table.source:
        known = {chair.seat.character: chair.name for chair in table.source.chairs}
    elif table.spec.same_as and table.last:
        known = {seat.character: _pinned_name(seat) for seat in table.last.players}
    uses = Counter(chair.seat.character for chair in table.chairs)
    for chair in table.chairs:
        file, chair.name = chair.seat.character, _pinned_name(chair.seat)
        if file and uses[file] == 1 and not chair.name:
            chair.name = known.get(file) or _name_from(file)


def _name_from(file: str) -> str:
    stem = PurePosixPath(plain_name(file)).stem
    return capwords(re.sub(r"[_-]+", " ", stem)) if stem.islower() else stem.replace("_", " ")


def with_own_files(table: SystemTable, inherited: bool, copies: dict[str, str]) -> EventTable:
    """The table as the packet's event file has it, or with all that it inherits. `copies` renames its files."""
    spec = table.spec if inherited else table.entry
    files = {chair.id: copies.get(chair.seat.character, chair.seat.character) for chair in table.chairs}
    names = {chair.id: chair.name for chair in table.seats if inherited and spec.same_as}
    seats = []
    for seat in spec.players:
        name = names.get(str(seat.seat))  # the record keeps it, in case the table that it repeats is removed
        pins = {"set": {"name": [name]}} if name else {}
        seats.append(seat.model_copy(update={"character": files[str(seat.seat)], **pins}))
    update: dict[str, Any] = {"players": tuple(seats)}
    if table.spares and (inherited or "spares" in spec.model_fields_set):
        update["spares"] = tuple(files[chair.id] for chair in table.spares)
    return spec.model_copy(update=update)
