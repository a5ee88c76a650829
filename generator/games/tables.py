"""Tables: lists, roll tables and charts."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

from generator import limits
from generator.dice.formula import Formula
from generator.dice.nodes import plain_dice
from generator.dice.numbers import whole
from generator.dice.parsing import parse, parse_if_possible
from generator.dice.values import BLANK, Row, Value, ValueList
from generator.dice.wording import Wording, wording
from generator.errors import Place
from generator.names import key
from generator.reading.located import place_of
from generator.reading.ranges import OPEN as OPEN

_NOTHING = {
    "", "–", "—", "none", "nothing", "no", "nil", "n/a", "empty", "blank", "no_effect", "no_item",
    "nichts", "keine", "rien", "aucun", "aucune", "nada", "ninguno", "ninguna", "niente", "nessuno", "nic", "brak",
}  # fmt: skip


class Unfilled(str):
    """A row's text that holds formulas, as it was typed. It is filled in when the row is picked or printed."""

    wording: Wording


@dataclass(frozen=True, eq=False)
class Entry:
    row: Row
    place: Place
    low: int = 0
    high: int = 0
    fine: tuple[int, int] | None = None  # the 01-50 of 18/01-50
    origin: object = field(default_factory=object, repr=False)  # the same in every copy of the row

    @cached_property
    def name(self) -> str:
        return str(self.row.get("name", BLANK))

    @cached_property
    def key(self) -> str:
        return key(self.name)

    @cached_property
    def is_empty(self) -> bool:
        """Is it a row such as None, which stands for no thing at all?"""
        return bool(self.name) and self.key.strip("()._") in _NOTHING

    @cached_property
    def link(self) -> str:
        """The name in a row that is only <a name>: another table, if there is one of that name."""
        name = self.row.get("name")
        lone = name.wording.lone if isinstance(name, Unfilled) else None
        return lone.lone_name if lone else ""

    @cached_property
    def wordings(self) -> list[Wording]:
        return list(wordings_in(self.row))

    @cached_property
    def fixed(self) -> Row:
        """The fields that hold no formulas. The row's other fields may name them."""
        return Row((name, value) for name, value in self.row.items() if not any(wordings_in(value)))

    @cached_property
    def own(self) -> Row:
        """What its formulas can read of it. Through `item` they reach a field that a value of the same name hides."""
        return Row(item=self.fixed) | self.fixed

    @property
    def span(self) -> str:
        return span_text(self.low, self.high) + (f"/{span_text(*self.fine, width=2)}" if self.fine else "")

    def filled(self, fill: Callable[[Wording], Value]) -> Row:
        return Row((name, _filled(value, fill)) for name, value in self.row.items()) if self.wordings else self.row


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    entries: tuple[Entry, ...]
    place: Place
    roll: Formula | None = None
    by: str = ""  # what a chart is looked up by, as typed
    shared: Row | None = None

    @cached_property
    def _highs(self) -> list[int]:
        return list(accumulate((entry.high for entry in self.entries), max))

    @cached_property
    def plain_dice(self) -> tuple[int, Sequence[int]] | None:
        return plain_dice(self.roll.tree) if self.roll else None

    @cached_property
    def by_words(self) -> frozenset[str]:
        return frozenset(map(key, (self.by, *re.findall(r"\w+", self.by)))) - {""}

    @cached_property
    def lookups(self) -> tuple[Formula, ...]:
        """What gives a chart's number, and its second number if its rows are such as 18/01-50."""
        place = place_of(self.by, self.place)
        parts = self.by.split("/", 1) if any(entry.fine for entry in self.entries) else [self.by]
        return tuple(parse(part if parse_if_possible(part) else key(part), place) for part in parts if part)

    def at(self, number: int, fine: int = 0) -> Entry:
        """The row for a number; past either end, the end row."""
        entries, index = self.entries, bisect_left(self._highs, number)
        while index < len(entries):
            entry = entries[index]
            if number <= entry.high and (entry.fine is None or number < entry.low or fine <= entry.fine[1]):
                return entry
            index += 1
        return entries[-1]


def span_text(low: int, high: int, width: int = 1) -> str:
    first, last = (f"{number:0{width}}" for number in (low, high))
    if high in (low, OPEN):
        return first if high == low else f"{first}+"
    return f"{first} to {last}" if low < 0 else f"{first}–{last}"


def wordings_in(value: Value) -> Iterator[Wording]:
    if isinstance(value, Unfilled):
        yield value.wording
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            if not isinstance(item, int):
                yield from wordings_in(item)


def _filled(value: Value, fill: Callable[[Wording], Value]) -> Value:
    if isinstance(value, Unfilled):
        return fill(value.wording)
    if isinstance(value, dict):
        return Row((name, _filled(item, fill)) for name, item in value.items())
    return ValueList(_filled(item, fill) for item in value) if isinstance(value, list) else value


def plain(value: object, formulas: bool = False) -> Value:
    """Located text as a value. Only numbers in their usual spelling become numbers: 010 and +1 stay as typed."""
    if isinstance(value, dict):
        return plain_row(value, formulas)
    if isinstance(value, list):
        return ValueList(plain(item, formulas) for item in value)
    if isinstance(value, int):
        return value
    text = str(value)
    if (number := whole(text)) is not None and str(number) == text:
        return number
    limits.within(len(text), limits.TEXT_LENGTH, "characters in one text", place_of(value))
    if formulas and "<" in text and (found := wording(text, place_of(value))).formulas:
        unfilled = Unfilled(text)
        unfilled.wording = found
        return unfilled
    return text


def plain_row(fields: dict[str, object], formulas: bool = False) -> Row:
    return Row((key(name), plain(value, formulas)) for name, value in fields.items())
