"""Give each table an id and a number, each seat a number, and a repeated table what it inherits.

The numbers are printed on every sheet, so they stay with their table or seat when others come and go.
"""

from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from generator.dice.numbers import whole
from generator.errors import Problem, RuinpressError, did_you_mean, mistake, quoted
from generator.games.event import MOST_NUMBER, Event, EventTable, Seat
from generator.names import key
from generator.rolling.event.record import Record

_AFTER_INHERITS = ("game", "system", "gm", "room")
_SAME_INHERITS = (*_AFTER_INHERITS, "level", "set", "title", "pitch", "content_notes", "handouts")
_ROLLED = ("game", "level", "spares", "hauls", "adventure")


class NumberedTable(NamedTuple):
    entry: EventTable  # what the event file is to say
    spec: EventTable  # the same, with all that it inherits
    source: int | None  # the number of the table that it repeats or follows
    is_newly_linked: bool  # it did not at the last build


def numbered(event: Event, record: Record) -> dict[int, NumberedTable]:
    """The tables by number, each after the one that it repeats or follows. Also see `table_numbers`."""
    entries = dict(zip(table_numbers(event, record), event.tables, strict=True))
    ids = {key(entry.id): number for number, entry in entries.items() if entry.id}
    for number, entry in entries.items():
        if not entry.id:
            name = next(n for n in (f"{number}{'+' * tries}" for tries in count()) if key(n) not in ids)
            ids[key(name)], entry = number, entry.model_copy(update={"id": name})
        entries[number] = entry.model_copy(update={"number": number})
    tables: dict[int, NumberedTable] = {}
    last_numbers = {key(table.id): table.number for table in record.tables}

    def resolve(number: int, waiting: tuple[int, ...]) -> NumberedTable:
        entry = entries[number]
        if number in waiting:
            raise mistake(f"Table {quoted(entry.id)} leads back to itself.", "Name an earlier table.", entry.place_)
        if number not in tables:
            link = entry.same_as or entry.after
            if key(link) not in ids and (renamed := entries.get(last_numbers.get(key(link)) or 0)):
                link = renamed.id
                entry = entry.model_copy(update={"same_as" if entry.same_as else "after": link})
            source = resolve(ids[key(link)], (*waiting, number)).spec if key(link) in ids else None
            tables[number] = _with_source(entry, source, record)
            if link and source is None:
                spec = _without_source(tables[number].spec, record, [other.id for other in entries.values()])
                tables[number] = tables[number]._replace(spec=spec)
        return tables[number]

    for number in entries:
        resolve(number, ())
    return tables


def table_numbers(event: Event, record: Record) -> list[int]:
    """Each table's number, in the file's order."""
    seen: dict[str, EventTable] = {}
    for table in filter(lambda table: table.id, event.tables):
        if (other := seen.setdefault(key(table.id), table)) is not table:
            message = f"The id {quoted(table.id)} is also on line {other.place_.line}."
            raise mistake(message, "Give each table its own, or remove this one.", table.place_)
    before = {key(table.id): table.number for table in record.tables}
    by_position = not (record.tables and seen)
    wishes = []
    for position, table in enumerate(event.tables, 1):
        last, numeral = before.get(key(table.id)), whole(table.id)
        numeral = numeral if numeral and 1 <= numeral <= MOST_NUMBER else None
        kept = last if table.number in (None, last) else None
        wishes.append([kept, table.number, last, numeral, position if by_position else None])
    return _granted(wishes, first_spare=1 if by_position else record.last_number + 1)


def _granted(wishes: list[list[int | None]], first_spare: int) -> list[int]:
    """A number for each, by everyone's first wish, then everyone's second, and so on; failing all, the next free."""
    numbers: dict[int, int] = {}
    taken: set[int] = set()
    for column in zip(*wishes, strict=True):
        for index, wish in enumerate(column):
            if wish and index not in numbers and wish not in taken:
                numbers[index] = wish
                taken.add(wish)
    free = (number for number in count(first_spare) if number not in taken)
    return [numbers.get(index) or next(free) for index in range(len(wishes))]


def _without_source(entry: EventTable, record: Record, ids: Iterable[str]) -> EventTable:
    """The table that this one repeats or follows was removed. It keeps what it had from there, and its link."""
    link, last = entry.same_as or entry.after, record.by_number.get(entry.number)
    if last is None or key(link) != key(last.same_as or last.after):
        raise mistake(f"There is no table with the id {quoted(link)}.", did_you_mean(link, ids), entry.place_)
    names = (*_SAME_INHERITS, "adventure", "hauls") if entry.same_as else _AFTER_INHERITS
    return entry.model_copy(update={name: getattr(last, name) for name in names if name not in entry.model_fields_set})


def _with_source(entry: EventTable, source: EventTable | None, record: Record) -> NumberedTable:
    last = record.by_number.get(entry.number)
    newly_linked = source is not None and not (last and _had_source(last, entry, source, record))
    if newly_linked and last:
        entry = _without_rolls(entry, last)
    given, inherited = entry.model_fields_set, {}
    if source:
        _check_link(entry, source)
        names = _SAME_INHERITS if entry.same_as else _AFTER_INHERITS
        inherited = {name: getattr(source, name) for name in names if name not in given}
        if "players" not in given:
            seats = [{"seat": seat.seat, "player": seat.player if entry.after else ""} for seat in source.players]
            entry = entry.model_copy(update={"players": tuple(Seat.model_construct(None, **seat) for seat in seats)})
    entry = entry.model_copy(update={"players": _numbered_seats(entry.players, last.players if last else ())})
    return NumberedTable(entry, entry.model_copy(update=inherited), source.number if source else None, newly_linked)


def _had_source(last: EventTable, entry: EventTable, source: EventTable, record: Record) -> bool:
    link, before = last.same_as if entry.same_as else last.after, record.by_number.get(source.number)
    return key(link) in (key(source.id), key(before.id) if before else None)


def _without_rolls(entry: EventTable, last: EventTable) -> EventTable:
    """A table that is newly made to repeat or follow another gives up what it had rolled for itself."""
    files = {seat.character for seat in last.players}
    seats = [seat.model_copy(update={"character": ""}) if seat.character in files else seat for seat in entry.players]
    dropped = {name for name in _ROLLED if getattr(entry, name) == getattr(last, name)}
    kept = {name: getattr(entry, name) for name in entry.model_fields_set - dropped}
    return EventTable.model_construct(None, **kept | {"players": tuple(seats)})


def _check_link(entry: EventTable, source: EventTable) -> None:
    problems = []
    if entry.same_as and entry.after:
        problems.append(Problem("A table cannot have both same_as and after.", "Remove one.", entry.place_))
    for name in ("game", "system", "level", "set") if entry.same_as else ("game", "system"):
        if name in entry.model_fields_set and getattr(source, name) != getattr(entry, name):
            message = f"This table has the characters of {quoted(source.id)}, so it cannot have another {name}."
            problems.append(Problem(message, f"Remove {name} here.", entry.place_))
    if problems:
        raise RuinpressError(*problems)


def _numbered_seats(seats: tuple[Seat, ...], before: tuple[Seat, ...]) -> tuple[Seat, ...]:
    by_file = {seat.character: seat.seat for seat in before if seat.character}
    by_player = {key(seat.player): seat.seat for seat in before if seat.player}
    wishes = []
    for seat in seats:
        last = by_file.get(seat.character) or by_player.get(key(seat.player))
        wishes.append([last if seat.seat == last else None, seat.seat, last])
    numbers = _granted(wishes, first_spare=1)
    return tuple(seat.model_copy(update={"seat": number}) for seat, number in zip(seats, numbers, strict=True))
