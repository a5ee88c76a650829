"""The words of a recipe that take rows from tables."""

from fractions import Fraction
from functools import lru_cache
from weakref import WeakKeyDictionary

from generator import limits
from generator.dice.evaluate import Reckoner
from generator.dice.grammar import Formula
from generator.dice.streams import Stream
from generator.dice.values import BLANK, Row, Value, identity, listed, show
from generator.errors import did_you_mean, mistake, quoted
from generator.games.game import Game
from generator.games.steps import Step
from generator.games.tables import Entry, Table
from generator.names import key
from generator.rolling.bench import Bench, Filter, Ledger
from generator.rolling.pins import Pins
from generator.rolling.scope import as_row, unrolled


class Picker(Bench):
    """`pick`, `draw`, `choose` and `gain`. A pinned row is taken wherever a step offers it."""

    def __init__(self, game: Game, path: str, values: Row, around: Row, ledger: Ledger | None = None) -> None:
        super().__init__(game, path, values, around, ledger)
        self.pins = Pins()

    def _holds(self, formula: Formula) -> bool:
        return self.reckoner(self._dice_for(formula)).holds(formula)

    def _amount(self, formula: Formula | None) -> int:
        return 1 if formula is None else self.reckoner(self._dice_for(formula)).number(formula)

    def _dice_for(self, formula: Formula) -> Stream:
        return self.stream(key(formula.text))

    def _count(self, formula: Formula | None, what: str) -> int:
        return limits.within(max(self._amount(formula), 0), limits.REPEATS, what) if formula else 1

    def _pick(self, step: Step) -> None:
        name = key(step.targets[0])
        stream, allowed = self.stream(name), self._filter(step)
        entry = None
        for item in [*self.pins.waiting(name), *reversed(self.pins.items.get(name, []))]:
            if entry := self._find(step, item, allowed):
                self.pins.take(name, item)
                break
        if entry is None and step.draw:
            entry = self._roll(step, stream, lambda row: key(row.name) not in self.ledger.drawn and allowed(row))
        if (entry := entry or self._roll(step, stream, allowed)) is None:
            raise mistake(f"There is no row to {step.word} for {step.targets[0]}.", 'Add rows, or loosen the "where".')
        if step.draw:
            self.ledger.drawn.add(key(entry.name))
        self.values[name] = self._taken(step, entry, stream)

    _draw = _choose = _pick

    def _gain(self, step: Step, once: bool = False) -> None:
        name = key(step.gain)
        stream, allowed = self.stream(name), self._filter(step)
        rows = self.values[name] = list(listed(self.values.get(name, [])))
        held = set(map(identity, rows))
        count = 0 if step.takes_all else self._count(step.count, "rows to gain")

        def new(entry: Entry) -> bool:
            return key(entry.name) not in held and allowed(entry)

        def take(entry: Entry) -> None:
            self.ledger.spend(step.place_)
            rows.append(self._taken(step, entry, stream))
            held.update((key(entry.name), identity(rows[-1])))
            self.pins.take(name, entry.name)

        goal = len(rows) + count
        if step.takes_all:
            first = self.game.leaves(self._table(step, stream))
        else:  # pinned rows, even if there are more of them than the step gives
            first = [entry for item in self.pins.waiting(name) if count and (entry := self._find(step, item, new))]
        for pinned in filter(new, first[: count if once else None]):
            take(pinned)
        while len(rows) < goal and (rolled := self._roll(step, stream, new)):
            take(rolled)

    def _filter(self, step: Step) -> Filter:
        if (where := step.where) is None:
            return lambda _: True
        stream, verdicts = self._dice_for(where), _verdicts(self.game, id(step))
        outer, absent = self.reckoner(stream).lookup, {name for entry in self._offered(step) for name in entry.row}

        def allowed(entry: Entry) -> bool:
            self.ledger.spend(step.place_)
            if (verdict := verdicts.get(entry)) is not None:
                return verdict
            row, thrown, lasting = unrolled(self.game, entry), len(stream.faces), not isinstance(step.from_, Formula)
            if key(entry.name) in self.game.scores:  # so that a choice of scores can ask how high each is
                row, lasting = row | as_row(self.values.get(key(entry.name), {})), False

            def lookup(name: str) -> Value:
                nonlocal lasting
                if name == "item" or name in row or name in absent:
                    return row if name == "item" else row.get(name, BLANK)
                lasting = False
                return outer(name)

            verdict = Reckoner(lookup, stream).holds(where)
            if lasting and len(stream.faces) == thrown:
                verdicts[entry] = verdict
            return verdict

        return allowed

    def _table(self, step: Step, stream: Stream) -> Table:
        source = step.from_
        if isinstance(source, Table):
            return source
        if isinstance(source, Formula):
            found = self.reckoner(stream).value(source)
            if not isinstance(found, list) and identity(found) not in self.game.tables:
                raise mistake(f"There is no table {quoted(show(found))}.", did_you_mean(show(found), self.game.tables))
            source = found if isinstance(found, list) else show(found)
        if isinstance(source, str):
            if table := self.game.tables.get(key(source)):
                return table
            source = self.values.get(key(source), self.around.get(key(source), BLANK))
        return Table("", tuple(Entry(as_row(item), step.place_) for item in listed(source)), step.place_)

    def _offered(self, step: Step) -> list[Entry]:
        """Every row that the step could take now."""
        if isinstance(step.from_, Formula) and any(
            path[0] in self.game.tables and path[0] not in self.values | self.around for path in step.from_.paths()
        ):  # the table is itself rolled for
            return [entry for table in self.game.tables_named_by(step.from_) for entry in self.game.leaves(table)]
        return self.game.leaves(self._table(step, Stream(self.path)))

    def _find(self, step: Step, name: str, allowed: Filter) -> Entry | None:
        return next((entry for entry in self._offered(step) if key(entry.name) == key(name) and allowed(entry)), None)

    def _roll(self, step: Step, stream: Stream, wanted: Filter) -> Entry | None:
        for _ in range(limits.RECURSION if isinstance(step.from_, Formula) else 1):
            table = self._table(step, stream)
            stream.faces.clear()
            if table.entries and (entry := self.roll_for(table, stream, wanted)):
                self.note(step.targets[0], table.roll or "", stream, unrolled(self.game, entry))
                return entry
        return None

    def _taken(self, step: Step, entry: Entry, stream: Stream) -> Row:
        row = self.filled(entry, stream)
        for name, formula in step.with_.items():
            value = self.reckoner(stream, {**row, "item": row}).value(formula)
            row = row | {key(name): int(value) if isinstance(value, Fraction) else value}
        stream.faces.clear()
        return row


@lru_cache(maxsize=512)
def _verdicts(game: Game, step: int) -> WeakKeyDictionary[Entry, bool]:
    """What a step's `where` said of each row, when it needed only the row. The game keeps the step's id alive."""
    return WeakKeyDictionary()
