"""An event's tables in time: their order, and which of them overlap."""

import re
from collections.abc import Hashable, Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from generator.errors import Problem, quoted
from generator.games.event import EventTable
from generator.games.time_words import DAY, NO_YEAR, TimeWords, read_time_words
from generator.names import is_placeholder, key, listed

_WEEK, _JULY = 7, 7


class Period(NamedTuple):
    day: str  # as typed
    time: str
    day_number: int  # in the event's order
    start: int | None  # minutes into the day
    end: int | None
    order: tuple[int, int, int]

    def overlaps(self, other: "Period") -> bool:
        """One with no end takes up only its first minute. With no start, the words must be the same."""
        if self.start is None or other.start is None:
            return self.order == other.order and not is_placeholder(self.time)
        shift = (other.day_number - self.day_number) * DAY
        end, other_end = self.end or self.start + 1, other.end or other.start + 1
        return self.start < shift + other_end and shift + other.start < end


def periods(tables: Sequence[EventTable]) -> list[Period]:
    """One for each. What has no time comes last in its day, and what has no slot last of all."""
    slots = [read_time_words(table.slot) for table in tables]
    days = _day_numbers(slots)
    names = _in_order([slot.time for slot in slots if slot.start is None])
    found = []
    for table, slot, day in zip(tables, slots, days, strict=True):
        day = day if table.slot else max(days) + 1
        if slot.start is None:
            order = day, slot.part_of_day or 2 * DAY, names[key(slot.time)]
        else:
            order = day, slot.start, -1
        found.append(Period(slot.day, slot.time, day, slot.start, slot.end, order))
    return found


def _in_order(names: Sequence[str]) -> dict[str, int]:
    """By their numbers or letters if they differ only in those, as Slot 2 and Slot 10 do. Otherwise as they come."""
    distinct = list(dict.fromkeys(map(key, names)))
    endings = {name: found for name in distinct if (found := re.fullmatch(r"(\D*?)(\d{1,9}|(?<![a-z])[a-z])", name))}
    if len({found[1] for found in endings.values()}) == 1:
        distinct.sort(key=lambda name: (name not in endings, endings[name][2].zfill(9) if name in endings else ""))
    return {name: position for position, name in enumerate(distinct)}


def _day_numbers(slots: Sequence[TimeWords]) -> list[int]:
    """Consecutive days have consecutive numbers. Days that are neither dates nor weekdays follow those that are."""
    dates = _dates(slots)
    first = min(filter(None, dates), default=None)
    known: dict[Hashable, int] = {day: (day - first).days for day in dates if day and first}
    for slot, day in sorted(zip(slots, dates, strict=True), key=lambda each: each[1] or date.max):
        if day and (day.year > NO_YEAR + 1 or slot.weekday is not None):  # so that "Sat" finds "Sat 4 Jan"
            known.setdefault(day.weekday() if slot.weekday is None else slot.weekday, known[day])
    weekdays = {slot.weekday for slot in slots if slot.weekday is not None}
    if weekdays:
        # The event starts after its longest gap, so that Monday may follow Sunday.
        opening = min(sorted(weekdays), key=lambda start: max((day - start) % _WEEK for day in weekdays))
        anchor = next((day for day in sorted(weekdays) if day in known), None)
        offset = 0 if anchor is None else known[anchor] - (anchor - opening) % _WEEK
        known = {day: offset + (day - opening) % _WEEK for day in weekdays} | known
    after = max(known.values(), default=0) + 1
    names = _in_order([slot.day for slot, day in zip(slots, dates, strict=True) if not day and slot.weekday is None])
    return [
        known[day or slot.weekday] if day or slot.weekday is not None else after + names[key(slot.day)]
        for slot, day in zip(slots, dates, strict=True)
    ]


def _dates(slots: Sequence[TimeWords]) -> list[date | None]:
    """Whether 3/4 is in March or April is settled for all: the reading that has the most dates, closest together."""

    def badness(dates: list[date | None]) -> tuple[int, int]:
        days = [day.toordinal() for day in dates if day]
        return -len(days), max(days, default=0) - min(days, default=0)

    dates = min(([slot.dates[reading] for slot in slots] for reading in (0, 1)), key=badness)
    year = max((day.year for day in dates if day), default=NO_YEAR)
    dates = [_in_year(day, year) if day and day.year == NO_YEAR else day for day in dates]
    if year == NO_YEAR and {1, 12} <= {day.month for day in dates if day}:  # it runs over New Year
        return [_in_year(day, year + 1) if day and day.month < _JULY else day for day in dates]
    return dates


def _in_year(day: date, year: int) -> date:
    """29 February becomes 1 March if it must."""
    return date(year, day.month, 1) + timedelta(day.day - 1)


def time_notes(tables: Sequence[EventTable]) -> Iterator[Problem]:
    """On the slots whose place in the order is a guess."""
    slots = [(table, read_time_words(table.slot)) for table in tables]
    if guessed := [table for table, slot in slots if slot.is_guess]:
        message = f"Took {quoted(guessed[0].slot)}, and any other time from 1 to 7 o'clock, to be after noon."
        yield Problem(message, "For the morning, add am or a leading 0.", guessed[0].place_)
    untimed = [table for table, slot in slots if slot.start is None and slot.part_of_day is None]
    if untimed:
        message = f"Found no time of day for {listed('table', [str(table.number) for table in untimed])}."
        hint = "Such tables come last in their day, by slot number or else as listed. A time is written like Sat 14:00."
        yield Problem(message, hint, untimed[0].place_)
