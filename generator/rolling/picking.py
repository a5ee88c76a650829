"""The words of a recipe that take rows from tables: pick, draw, choose and gain."""

from collections.abc import Callable, Container, Hashable, Sequence

from generator import limits
from generator.dice.formula import Formula
from generator.dice.streams import Stream
from generator.dice.values import (
    BLANK,
    NO_ROWS,
    RICH,
    Row,
    Value,
    ValueList,
    as_row,
    identity,
    listed,
    memory_key,
    show,
)
from generator.errors import Place, did_you_mean, mistake, quoted
from generator.games.game import Game
from generator.games.steps import Choose, Draw, Gain, Source, Taking
from generator.games.tables import Entry, Table
from generator.names import key
from generator.rolling.changing import kept
from generator.rolling.scope import unrolled
from generator.rolling.state import Choice, RecipeEvaluator, State

Filter = Callable[[Entry], bool]
_TRIES = 12
_NO_ROW = Row()
_MOST_REMEMBERED = 200  # sets of verdicts, for one step


def table_of(source: Source, state: State, stream: Stream, place: Place) -> Table:
    """The table that a `from` means now."""
    game = state.game
    if table := game.source_table(source):
        return table
    if isinstance(source, Formula):
        found = state.evaluator(stream).value(source)
        if found != BLANK and not isinstance(found, list):
            if identity(found) not in game.tables:
                raise mistake(f"There is no table {quoted(show(found))}.", did_you_mean(show(found), game.tables))
            return game.tables[identity(found)]
    else:
        found = state.value(key(str(source))) or BLANK
        if isinstance(found, str) and key(found) in game.tables:
            return game.tables[key(found)]
    return Table("", tuple(Entry(as_row(item), place) for item in listed(found)), place)


class RowTaker:
    """One step that takes rows, made ready for one game. A pinned row is taken wherever a step offers it."""

    def __init__(self, game: Game, step: Taking) -> None:
        self.game, self.step, self.name = game, step, step.key
        self.table = game.source_table(step.from_)
        self.blanks = _blanks(game.leaves(self.table)) if self.table and step.where else None
        # What `where` said of each of the table's rows, by the values outside the row that it names.
        self.lasting = set(game.leaves(self.table)) if self.table and step.where else set()
        self.outer_names = sorted(step.where.reads - {self.name, "item", *(self.blanks or ())}) if step.where else []
        self.verdicts: dict[Hashable, dict[Entry, bool]] = {}
        # Without a `where` to search it, a chart offers only the row for the character.
        takes_all = isinstance(step, Gain) and step.takes_all
        self.looks_up = not step.where and not takes_all

    def pick(self, state: State) -> None:
        step, name, pins, drawn = self.step, self.name, state.pins, state.history.drawn
        stream, allowed = state.stream(name), self.filter(state)
        entry = None
        for item in [*pins.waiting(name), *reversed(pins.items[name])] if name in pins.items else ():
            if entry := self._find(state, item, allowed):
                pins.take(name, item)
                break
        if entry is None and pins.shortfall and isinstance(step, Choose):
            entry = next(filter(None, (self._find(state, score, allowed) for score in +pins.shortfall)), None)
        if entry is None and isinstance(step, Draw):
            entry = self._roll(state, stream, lambda row: _drawn_as(row) not in drawn and allowed(row))
        if (entry := entry or self._roll(state, stream, allowed)) is None:
            hint = 'Add rows, or loosen the "where".' if step.where else "Add a row that it can take."
            raise mistake(f"There is no row to {step.word} for {step.name}.", hint)
        if isinstance(step, Draw):
            drawn.add(_drawn_as(entry))
        self._note_choice(state, entry, allowed)
        state.values[name] = self._taken(state, entry, stream)

    def gain(self, state: State, once: bool = False) -> None:
        step, name = self.step, self.name
        assert isinstance(step, Gain)
        stream, allowed = state.stream(name), self.filter(state)
        rows = list(listed(state.values.get(name, NO_ROWS)))
        state.values[name] = ValueList(rows)
        held = set(map(identity, rows))
        count = 0 if step.takes_all else state.count(step.count, "rows to gain")

        def new(entry: Entry) -> bool:
            return (entry.key not in held or self._may_repeat(state, entry)) and allowed(entry)

        def take(entry: Entry) -> None:
            state.history.spend(step.place_)
            limits.spend(len(rows) // 20)
            if not step.takes_all:
                self._note_choice(state, entry, new)
            rows.append(self._taken(state, entry, stream))
            state.values[name] = ValueList(rows)  # `where` may ask what is held so far
            held.update((entry.key, identity(rows[-1])))
            if entry.is_empty:
                state.empty_rows.add((name, entry.origin))
            state.pins.take(name, entry.name)

        goal, is_closed = len(rows) + count, name in state.pins.closed
        has_room = count or (is_closed and step.takes_all)
        usual, extra = self._pinned(state, new, count, once) if has_room and name in state.pins.items else ([], [])
        if step.takes_all and not is_closed:
            usual = list(self.game.leaves(self._table(state, stream)))
        for entry in filter(new, usual):
            take(entry)
        for entry in extra:
            if entry.key not in held or self._may_repeat(state, entry):
                take(entry)
        goal = 0 if is_closed else goal + len(extra)
        while len(rows) < goal and (rolled := self._roll(state, stream, new)):
            take(rolled)

    def _pinned(self, state: State, new: Filter, count: int, once: bool) -> tuple[list[Entry], list[Entry]]:
        """The pinned rows that it has room for, and those that it takes besides, since no step had room."""
        pins, name = state.pins, self.name
        usual, extra = list[Entry](), list[Entry]()
        for item in pins.waiting(name):
            is_extra = (name, key(item)) in pins.extra
            if entry := self._find(state, item, (lambda _: True) if is_extra and name in pins.closed else new):
                (extra if is_extra else usual).append(entry)
        if not once:
            pins.passed_over.update((name, entry.key) for entry in usual)
        return usual[: count or None], extra

    def can_gain(self, state: State, pinned: bool) -> bool:
        """Is there a row left to gain; with `pinned`, one that a pin is waiting for?"""
        held, allowed = set(map(identity, listed(state.values.get(self.name, NO_ROWS)))), self.filter(state)
        wanted, pinned = set(map(key, state.pins.waiting(self.name))), pinned or self.name in state.pins.closed
        return any(
            (entry.key not in held or self._may_repeat(state, entry))
            and (entry.key in wanted or not pinned)
            and allowed(entry)
            for entry in self.offered(state)
        )

    def _note_choice(self, state: State, taken: Entry, allowed: Filter) -> None:
        """Inside a row that a recipe makes, pins have no say."""
        if state.history.choices is None or self.name.startswith("_") or "name" in state.around:
            return
        names = dict.fromkeys(each.name for each in self.offered(state) if "<" not in each.name and allowed(each))
        state.history.choices.append(Choice(self.step.name, tuple(names), taken.name))

    def _may_repeat(self, state: State, entry: Entry) -> bool:
        """A row such as None is no repeat of another table's."""
        if isinstance(self.step, Gain) and self.step.repeats:
            return True
        if not entry.is_empty or (self.name, entry.origin) in state.empty_rows:
            return False
        held = sum(identity(row) == entry.key for row in listed(state.values[self.name]))
        return held < self.game.tables_offering(self.name, entry.key)

    def filter(self, state: State) -> Filter:
        if (where := self.step.where) is None:
            return lambda _: True
        stream, place, game = state.stream(where.key), self.step.place_, self.game
        blanks = _blanks(self.offered(state)) if self.blanks is None else self.blanks
        outer = {name: memory_key(value) for name in self.outer_names if (value := state.value(name)) is not None}
        known = {name: value for name, value in outer.items() if value is not RICH}
        if len(self.verdicts) > _MOST_REMEMBERED:
            self.verdicts.clear()
        verdicts = self.verdicts.setdefault(tuple(known.items()), {})
        evaluator = _RowTester(state, stream, blanks, known)

        def allowed(entry: Entry) -> bool:
            state.history.spend(place)
            if (verdict := verdicts.get(entry)) is not None:
                return verdict
            thrown = len(stream.faces)
            verdict = evaluator.passes(unrolled(game, entry), where)
            if entry in self.lasting and evaluator.is_lasting and len(stream.faces) == thrown:
                verdicts[entry] = verdict
            return verdict

        return allowed

    def offered(self, state: State) -> Sequence[Entry]:
        """Every row that the step could take now."""
        source, game = self.step.from_, self.game
        if isinstance(source, Formula) and any(
            name in game.tables and name not in state.values and name not in state.around for name in source.reads
        ):  # the table is itself rolled for
            return game.rows_named_by(source)
        stream = Stream(state.path)
        return self._within_reach(state, self._table(state, stream), stream)

    def _table(self, state: State, stream: Stream) -> Table:
        return self.table or table_of(self.step.from_, state, stream, self.step.place_)

    def _within_reach(self, state: State, table: Table, stream: Stream) -> Sequence[Entry]:
        if not (self.looks_up and table in self.game.charts) or any(formula.has_dice for formula in table.lookups):
            return self.game.leaves(table)
        entry = state.looked_up(table, stream)
        return list(self.game.leaves_of([entry], {table})) if entry else ()

    def _find(self, state: State, name: str, allowed: Filter) -> Entry | None:
        return next((entry for entry in self.offered(state) if entry.key == key(name) and allowed(entry)), None)

    def _roll(self, state: State, stream: Stream, wanted: Filter) -> Entry | None:
        for _ in range(limits.RECURSION if isinstance(self.step.from_, Formula) else 1):
            table = self._table(state, stream)
            stream.faces.clear()
            if table.entries and (entry := self._roll_for(state, table, stream, wanted)):
                if stream.faces:
                    dice = table.roll.text if table.roll else table.by
                    state.note(self.step.name, dice, stream, unrolled(self.game, entry))
                return entry
        return None

    def _roll_for(self, state: State, table: Table, stream: Stream, wanted: Filter) -> Entry | None:
        """Roll until a wanted row comes up; if that takes long, take any that is wanted."""
        if table.by and not self.looks_up:  # `where` searches a chart as it would a list
            table = Table(table.name, table.entries, table.place)
        elif table.by and not self._within_reach(state, table, stream):
            return None
        for _ in range(_TRIES):
            start = len(stream.faces)
            if wanted(entry := state.roll_on(table, stream)):
                return entry
            del stream.faces[start:]
        entries = [entry for entry in self._within_reach(state, table, stream) if wanted(entry)]
        return stream.choice(state.history.least_used(entries)) if entries else None

    def _taken(self, state: State, entry: Entry, stream: Stream) -> Row:
        row = state.filled(entry, stream)
        for name, formula in self.step.with_.items():
            row = row | {key(name): kept(state.evaluator(stream, {**row, "item": row}).value(formula))}
        stream.faces.clear()
        return row


class _RowTester(RecipeEvaluator):
    """Asks `where` of one row after another. A field that only some rows have is blank in the others."""

    def __init__(self, state: State, stream: Stream, blanks: frozenset[str], known: Container[str]) -> None:
        super().__init__(state, stream, state.row)
        self.blanks, self.known, self.item = blanks, known, _NO_ROW
        self.is_lasting = True  # the verdict needed only the row and the `known` values

    def passes(self, row: Row, where: Formula) -> bool:
        self.item, self.is_lasting = row, True
        return self.holds(where)

    def lookup(self, name: str) -> Value | Formula:
        item = self.item
        if name == "item":
            return item
        if name in item:
            return item[name]
        if (score := self.score_named(item)) and name in score:  # so that a choice of scores can ask how high each is
            return score[name]
        if name in self.blanks:
            return BLANK
        self.is_lasting &= name in self.known
        return super().lookup(name)

    def table_rows(self, name: str) -> ValueList | None:
        if name == "item" or name in self.blanks or (rows := super().table_rows(name)) is None:
            return None
        self.is_lasting = False
        return rows

    def score_named(self, value: Value) -> Row | None:
        if self.state.game.scores and identity(value) in self.state.game.scores:
            self.is_lasting = False
            return super().score_named(value)
        return None

    def without_row(self) -> RecipeEvaluator:
        self.is_lasting = False
        return RecipeEvaluator(self.state, self.stream, Row())


def _blanks(entries: Sequence[Entry]) -> frozenset[str]:
    return frozenset(name for entry in entries for name in entry.row)


def _drawn_as(entry: Entry) -> object:
    return entry.origin if entry.is_empty else entry.key
