"""The values of a recipe in progress, and the rolls on tables that fill them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from generator import limits
from generator.dice.evaluate import Evaluator
from generator.dice.formula import Formula
from generator.dice.streams import Stream
from generator.dice.values import BLANK, Row, Value, ValueList, Values, as_whole, identity, show
from generator.dice.wording import Wording
from generator.errors import NOWHERE, Place, RuinpressError, mistake, quoted
from generator.games.game import Game, through
from generator.games.tables import Entry, Table
from generator.rolling.pins import Pins
from generator.rolling.scope import as_score, unrolled

NOTHING: Values = Row()


class Roll(NamedTuple):
    """How one value came about."""

    level: int
    name: str
    formula: str
    dice: tuple[int, ...]
    result: str


class Choice(NamedTuple):
    """A row that a level took, where a pin could have had another."""

    name: str  # of the value
    options: tuple[str, ...]
    taken: str


@dataclass(slots=True)
class History:
    """What has been done so far, by a recipe and by the recipes that it makes."""

    rolls: list[Roll] = field(default_factory=list)
    drawn: set[object] = field(default_factory=set)
    uses: Mapping[str, int] = field(default_factory=dict)  # how often the event has had a row, by its name
    choices: list[Choice] | None = None  # noted only if this is a list
    work: int = 0
    depth: int = 0

    def spend(self, place: Place = NOWHERE, amount: int = 1) -> None:
        self.work += amount
        if self.work > limits.RECIPE_WORK:
            raise mistake("This recipe takes too many steps.", f"The limit is {limits.RECIPE_WORK:,}.", place)

    def least_used(self, entries: Sequence[Entry]) -> Sequence[Entry]:
        if not self.uses:
            return entries
        counts = [self.uses.get(entry.key, 0) for entry in entries]
        least = min(counts)
        return [entry for entry, count in zip(entries, counts, strict=True) if count == least]

    def __enter__(self) -> None:
        self.depth += 1
        if self.depth > limits.RECURSION:
            raise mistake("Tables or recipes lead to each other too many times.", f"The limit is {limits.RECURSION}.")

    def __exit__(self, *_: object) -> None:
        self.depth -= 1


def _no_salt(_: str) -> int:
    return 0


@dataclass(slots=True)
class State:
    game: Game
    path: str  # names its streams of dice
    values: dict[str, Value]
    around: Values  # what it can read and not change
    history: History = field(default_factory=History)
    pins: Pins = field(default_factory=Pins)
    salt: Callable[[str], int] = _no_salt  # another number gives that value other dice
    row: Values = field(default_factory=Row)  # inside a step's `each`, the row's fields
    empty_rows: set[tuple[str, object]] = field(default_factory=set)  # the "None" rows that each list has gained
    streams: dict[str, Stream] = field(default_factory=dict)

    def stream(self, name: str) -> Stream:
        """Each value has its own, so that fixing one leaves the others as they were."""
        if (stream := self.streams.get(name)) is None:
            stream = self.streams[name] = Stream(self.path, name, self.salt(name))
        return stream

    def value(self, name: str) -> Value | None:
        for values in (self.row, self.values, self.around):
            if name in values:
                return values[name]
        return None

    def evaluator(self, stream: Stream, row: Values = NOTHING) -> "RecipeEvaluator":
        return RecipeEvaluator(self, stream, {**self.row, **row} if row and self.row else row or self.row)

    def holds(self, formula: Formula) -> bool:
        return self.evaluator(self.stream(formula.key)).holds(formula)

    def number(self, formula: Formula) -> int:
        return self.evaluator(self.stream(formula.key)).number(formula)

    def count(self, formula: Formula | None, what: str) -> int:
        return limits.within(max(self.number(formula), 0), limits.REPEATS, what) if formula else 1

    def looked_up(self, chart: Table, stream: Stream, row: Values = NOTHING) -> Entry | None:
        """A chart's row for the values as they are, or None if they are below its first."""
        number, *fine = map(self.evaluator(stream, row).number, chart.lookups)
        return chart.at(number, *fine) if number >= chart.entries[0].low else None

    def roll_on(self, table: Table, stream: Stream) -> Entry:
        self.history.spend(table.place)
        if table.roll:
            dice = table.plain_dice
            entry = table.at(sum(stream.plain_faces(*dice)) if dice else self.evaluator(stream).number(table.roll))
            if self.history.uses and entry not in (fresh := self.history.least_used(table.entries)):
                entry = stream.choice(fresh)
        elif not table.by or table not in self.game.charts:
            entry = stream.choice(self.history.least_used(table.entries))
        elif found := self.looked_up(table, stream):
            entry = found
        else:
            message = f"The table {quoted(table.name)} has no row for so low a {table.by}."
            raise mistake(message, "Widen its first row, or add one.", table.place)
        if entry.link and (other := self.game.tables.get(entry.link)):
            with self.history:
                return through(entry, self.roll_on(other, stream))
        return entry

    def filled(self, entry: Entry, stream: Stream) -> Row:
        """A row with its formulas rolled."""
        if not entry.wordings:
            return entry.row
        evaluator = RecipeEvaluator(self, stream, self.row, own=entry.own)

        def fill(text: Wording) -> Value:
            self.history.spend(text.place, len(text.parts))
            return evaluator.value(text.lone) if text.lone else text.fill(evaluator)

        with self.history:
            row = entry.filled(fill)
        return row | {"name": show(row.get("name", BLANK))}

    def spelled(self, formula: Formula) -> str:
        """A formula with its values put in and its dice left as dice, for the record of rolls."""
        if not formula.names:
            return _spelled_alone(formula)
        try:
            return show(_WithoutRolling(self, None, self.row).value(formula))
        except RuinpressError:  # it rolls on a table, or asks something of its own dice
            return formula.text

    def note(self, name: str, how: str, stream: Stream, result: Value) -> None:
        """Record the dice that a value took."""
        if not stream.faces:
            return
        self.record(name, how, tuple(stream.faces), result)
        self.history.spend(amount=len(stream.faces) // 10)
        stream.faces.clear()

    def record(self, name: str, how: str, dice: tuple[int, ...], result: Value) -> None:
        if not name.startswith("_"):
            self.history.rolls.append(Roll(as_whole(self.values.get("level", 0)) or 0, name, how, dice, show(result)))


class RecipeEvaluator(Evaluator):
    """A name is a field of `row`, else a value, a formula, a table to roll on, or a field of the row being filled."""

    def __init__(self, state: State, stream: Stream | None, row: Values, own: Values = NOTHING) -> None:
        super().__init__(row, stream)
        self.state, self.own = state, own
        self.table_stream = stream  # tables are still rolled while odds are counted

    def lookup(self, name: str) -> Value | Formula:
        state = self.state
        if name in self.names:
            return self.names[name]
        if name in state.values:
            return state.values[name]
        if name in state.around:
            return state.around[name]
        return state.game.formulas[name] if name in state.game.formulas else self.rolled(name)

    def rolled(self, name: str) -> Value:
        if (table := self.state.game.tables.get(name)) and (stream := self.table_stream):
            return self.state.filled(self.state.roll_on(table, stream), stream)
        return self.own.get(name, BLANK)

    def table_rows(self, name: str) -> ValueList | None:
        state, game = self.state, self.state.game
        if name not in game.tables or any(name in each for each in (self.names, state.values, state.around)):
            return None
        if name in game.formulas:
            return None
        return ValueList(unrolled(game, entry) for entry in game.leaves(game.tables[name]))

    def score_named(self, value: Value) -> Row | None:
        state = self.state
        if not state.game.scores or (name := identity(value)) not in state.game.scores:
            return None
        return as_score(state.values.get(name, state.around.get(name)))

    def without_row(self) -> Evaluator:
        return type(self)(self.state, self.stream, NOTHING)


@lru_cache(maxsize=1024)
def _spelled_alone(formula: Formula) -> str:
    try:
        return show(Evaluator().value(formula))
    except RuinpressError:
        return formula.text


class _WithoutRolling(RecipeEvaluator):
    def rolled(self, name: str) -> Value:
        raise mistake(f"{quoted(name)} has no value yet.")
