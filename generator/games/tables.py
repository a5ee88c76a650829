"""Tables: lists, roll tables and charts."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Any

from generator import limits
from generator.dice.grammar import Formula
from generator.dice.values import BLANK, Row, Value, whole
from generator.dice.wording import Wording, wording
from generator.errors import Place
from generator.names import key
from generator.reading.located import place_of
from generator.reading.ranges import OPEN as OPEN


@dataclass(frozen=True, eq=False)
class Entry:
    row: Row  # text that holds formulas is a Wording until the row is picked
    place: Place
    low: int = 0
    high: int = 0
    fine: tuple[int, int] | None = None  # the 01-50 of 18/01-50

    @cached_property
    def name(self) -> str:
        name = self.row.get("name", BLANK)
        return name.text if isinstance(name, Wording) else str(name)

    @cached_property
    def link(self) -> str:
        """The name in a row that is only <a name>: another table, if there is one of that name."""
        name = self.row.get("name")
        lone = name.lone if isinstance(name, Wording) else None
        return lone.tree.args[0] if lone and lone.tree.op == "name" and len(lone.tree.args) == 1 else ""

    @cached_property
    def wordings(self) -> list[Wording]:
        return _wordings(self.row)

    @property
    def span(self) -> str:
        return span_text(self.low, self.high) + (f"/{span_text(*self.fine, width=2)}" if self.fine else "")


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

    def at(self, number: int, fine: int = 0) -> Entry:
        """The row for a number; past either end, the end row."""
        for index in range(bisect_left(self._highs, number), len(self.entries)):
            entry = self.entries[index]
            if number <= entry.high and (entry.fine is None or number < entry.low or fine <= entry.fine[1]):
                return entry
        return self.entries[-1]


def span_text(low: int, high: int, width: int = 1) -> str:
    return f"{low:0{width}}" + ("" if low == high else "+" if high == OPEN else f"–{high:0{width}}")


def _wordings(value: Value) -> list[Wording]:
    if isinstance(value, dict | list):
        return [found for item in (value.values() if isinstance(value, dict) else value) for found in _wordings(item)]
    return [value] if isinstance(value, Wording) else []


def plain(value: Any, formulas: bool = False) -> Value:
    """Located text as a value. Only numbers in their usual spelling become numbers: 010 and +1 stay as typed."""
    if isinstance(value, dict):
        return {key(name): plain(item, formulas) for name, item in value.items()}
    if isinstance(value, list):
        return [plain(item, formulas) for item in value]
    if not isinstance(value, str):
        return value
    if (number := whole(value)) is not None and str(number) == value:
        return number
    limits.within(len(value), limits.TEXT_LENGTH, "characters in one text", place_of(value))
    if formulas and "<" in value and (text := wording(value, place_of(value))).formulas:
        return text
    return str(value)
