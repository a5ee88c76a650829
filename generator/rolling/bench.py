"""The values of a recipe in progress, and the rolls on tables that fill them."""

from collections import ChainMap
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from generator import limits
from generator.dice.evaluate import Reckoner
from generator.dice.grammar import Formula
from generator.dice.streams import Stream
from generator.dice.values import BLANK, Row, Value, show
from generator.dice.wording import Wording
from generator.errors import NOWHERE, Place, RuinpressError, mistake
from generator.games.game import Game
from generator.games.tables import Entry, Table

Filter = Callable[[Entry], bool]
_TRIES = 12


class Roll(NamedTuple):
    """How one value came about."""

    level: int
    name: str
    formula: str
    dice: tuple[int, ...]
    result: str


@dataclass
class Ledger:
    """What a recipe shares with the recipes that it makes."""

    rolls: list[Roll] = field(default_factory=list)
    drawn: set[str] = field(default_factory=set)
    work: int = 0
    depth: int = 0

    def spend(self, place: Place = NOWHERE, amount: int = 1) -> None:
        self.work += amount
        if self.work > limits.RECIPE_WORK:
            raise mistake("This recipe takes too many steps.", f"The limit is {limits.RECIPE_WORK:,}.", place)

    def __enter__(self) -> None:
        self.depth += 1
        if self.depth > limits.RECURSION:
            raise mistake("Tables or recipes lead to each other too many times.", f"The limit is {limits.RECURSION}.")

    def __exit__(self, *_: object) -> None:
        self.depth -= 1


class Bench:
    def __init__(self, game: Game, path: str, values: Row, around: Row, ledger: Ledger | None = None) -> None:
        self.game, self.path, self.values, self.around = game, path, values, around
        self.ledger = ledger or Ledger()
        self.salt: Callable[[str], int] = lambda _: 0
        self.streams: dict[str, Stream] = {}

    def stream(self, name: str) -> Stream:
        """Each value has its own, so that fixing one leaves the others as they were."""
        if (stream := self.streams.get(name)) is None:
            stream = self.streams[name] = Stream(self.path, name, self.salt(name))
        return stream

    def reckoner(self, stream: Stream, near: Row | None = None) -> Reckoner:
        def lookup(name: str) -> Value:
            for values in (near or {}, self.values, self.around, self.game.formulas):
                if name in values:
                    return values[name]
            table = self.game.tables.get(name)
            return self.filled(self.roll_on(table, stream), stream) if table else BLANK

        return Reckoner(lookup, stream)

    def roll_on(self, table: Table, stream: Stream) -> Entry:
        self.ledger.spend(table.place)
        entry = table.at(self.reckoner(stream).number(table.roll)) if table.roll else stream.choice(table.entries)
        if other := self.game.tables.get(entry.link):
            with self.ledger:
                found = self.roll_on(other, stream)
            return Entry(entry.row | found.row, found.place) if len(entry.row) > 1 else found
        return entry

    def roll_for(self, table: Table, stream: Stream, wanted: Filter) -> Entry | None:
        """Roll until a wanted row comes up; if that takes long, take any that is wanted."""
        for _ in range(_TRIES):
            start = len(stream.faces)
            if wanted(entry := self.roll_on(table, stream)):
                return entry
            del stream.faces[start:]
        entries = [entry for entry in self.game.leaves(table) if wanted(entry)]
        return stream.choice(entries) if entries else None

    def filled(self, entry: Entry, stream: Stream) -> Row:
        """A row with its formulas rolled."""
        if not entry.wordings:
            return entry.row
        reckoner = self.reckoner(stream, None)

        def fill(value: Value) -> Value:
            if isinstance(value, Wording):
                self.ledger.spend(value.place, len(value.parts))
                return reckoner.value(value.lone) if value.lone else value.fill(reckoner)
            if isinstance(value, dict):
                return {name: fill(item) for name, item in value.items()}
            return [fill(item) for item in value] if isinstance(value, list) else value

        with self.ledger:
            row: Row = fill(entry.row)
        return row | {"name": show(row.get("name", BLANK))}

    def spelled(self, formula: Formula) -> str:
        """A formula with its values put in and its dice left as dice, for the record of rolls."""
        known = ChainMap(self.values, self.around, self.game.formulas)
        try:
            return show(Reckoner(known.__getitem__).value(formula))
        except (KeyError, RuinpressError):  # it rolls on a table, or asks something of its own dice
            return formula.text

    def note(self, name: str, formula: Formula | str, stream: Stream, result: Value) -> None:
        if stream.faces and not name.startswith("_"):
            level = self.values.get("level", 0)
            text = formula if isinstance(formula, str) else formula.text
            self.ledger.rolls.append(Roll(level, name, text, tuple(stream.faces), show(result)))
        self.ledger.spend(amount=len(stream.faces) // 10)
        stream.faces.clear()
