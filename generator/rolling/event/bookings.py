"""Who and what is booked twice at one time."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from generator.errors import Problem, quoted
from generator.games.event import EventTable
from generator.games.timetable import Period, periods
from generator.names import is_placeholder, key, listed

_BETWEEN_GMS = re.compile(r"\s*[;&+/\n]\s*|\s+and\s+")


def gms_of(table: EventTable) -> list[str]:
    if is_placeholder(table.gm):
        return []
    names = [name for part in _BETWEEN_GMS.split(table.gm.strip()) for name in _split_at_commas(part)]
    return [name for name in names if not is_placeholder(name)]


def _split_at_commas(text: str) -> list[str]:
    """Only between full names, since a comma may follow a surname."""
    names = [name.strip() for name in text.strip(",").split(",")]
    return names if all(" " in name for name in names) else [text]


def booking_notes(tables: Sequence[EventTable]) -> Iterator[Problem]:
    """A person cannot be a GM at one table and a player at another, either."""
    bookings: dict[tuple[str, str], list[tuple[str, Period, EventTable]]] = defaultdict(list)
    for period, table in zip(periods(tables), tables, strict=True):
        people = [*gms_of(table), *(seat.player for seat in table.players)]
        for kind, name in [("room", table.room), *(("person", name) for name in people)]:
            if not is_placeholder(name):
                bookings[kind, key(name)].append((name, period, table))
    for (kind, _), own in bookings.items():
        told: set[int | None] = set()
        for name, period, table in own:
            numbers = {other.number for _, when, other in own if period.overlaps(when)}
            if len(numbers) > 1 and not numbers <= told:
                told |= numbers
                where = listed("table", [str(number) for number in sorted(filter(None, numbers))])
                hint = "Move one, or add each table's place in the room." if kind == "room" else "Move one."
                yield Problem(f"{quoted(name)} is booked twice at {table.slot}: {where}.", hint, table.place_)
