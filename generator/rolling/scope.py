"""What names mean on a page, where nothing is rolled."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from generator import limits
from generator.dice.evaluate import Evaluator
from generator.dice.formula import Formula
from generator.dice.nodes import Name, Op, is_op, walk
from generator.dice.numbers import Number, read_number
from generator.dice.values import BLANK, Row, Value, ValueList, Values, as_row, as_whole, identity, listed, show
from generator.dice.wording import Wording
from generator.dice.written_sums import is_plain_english, written_sum
from generator.errors import RuinpressError
from generator.games.game import Game
from generator.games.spec import Scores
from generator.games.steps import Source
from generator.games.tables import Entry, Table
from generator.markup import escape
from generator.names import key
from generator.rolling.roll_numbers import printed_entries, with_whole_rolls

MISSING = "_missing"  # the names of the values that a saved character should have and lacks
_GAP, _SENTENCE = "____", 50  # text shorter than a sentence says nothing without its values


class Scope(Evaluator):
    """`rolled` says that the page is about one character, adventure or haul, so that even its level is real."""

    def __init__(
        self, game: Game, values: Values | None = None, rolled: bool = False, outermost: "Scope | None" = None
    ) -> None:
        super().__init__()
        self.game, self.values, self.rolled, self.outermost = game, values or {}, rolled, outermost

    def own(self, name: str) -> Value | None:
        return self.values.get(name)

    def lookup(self, name: str) -> Value | Formula:
        if (value := self.own(name)) is not None:
            return value
        if name in self.game.formulas:
            return self.game.formulas[name]
        if (table := self.game.tables.get(name)) is None:
            return BLANK
        if self.rolled and self.game.is_looked_up(
            table, [word for word in table.by_words if self.own(word) is not None]
        ):
            return self._looked_up(table)
        return self._rows(table)

    def _looked_up(self, chart: Table) -> Value:
        number, *fine = map(self.without_row().number, chart.lookups)
        return unrolled(self.game, chart.at(number, *fine), self) if number >= chart.entries[0].low else BLANK

    def _rows(self, table: Table) -> ValueList:
        if self.rolled and any(entry.wordings for entry in self.game.leaves(table)):
            return ValueList(_printed(self.game, table, self.without_row()))
        return ValueList(table_rows(self.game, table))

    def table_rows(self, name: str) -> ValueList | None:
        if name not in self.game.tables or name in self.game.formulas or self.own(name) is not None:
            return None
        return self._rows(self.game.tables[name])

    def score_named(self, value: Value) -> Row | None:
        if not self.game.scores or (name := identity(value)) not in self.game.scores:
            return None
        return as_score(self.own(name))

    def without_row(self) -> "Scope":
        return self.outermost or self

    def inner(self, values: Values) -> "Scope":
        return Scope(self.game, {**self.values, **values}, self.rolled, self.without_row())

    def printed(self, formula: Formula) -> Value:
        """A field that is a sum which no player could read, such as 1d6 + STR.modifier, is worked out."""
        value = self.value(formula)
        if not (isinstance(value, str) and isinstance(tree := formula.tree, Name)):
            return value
        if (tree.name, *tree.fields)[-1] in ("name", "player", "bond"):
            return value
        if not (found := written_sum(value)) or is_plain_english(found):
            return value
        with suppress(RuinpressError):  # one of them is no number
            if all(map(self._is_known, found.reads)):
                return self.as_amount(self.value(found))
        return value

    def _is_known(self, name: str) -> bool:
        if self.own(name) is None:
            return name in self.game.formulas and (self.rolled or not self.game.formulas[name].names)
        return self.rolled or name not in (*self.game.options, "players")

    def text(self, wording: Wording, markdown: bool = False) -> str:
        """A batch fills the same text with the same few values again and again, so results are remembered."""
        limits.spend(len(wording.text))
        if not wording.formulas:
            return wording.text.strip()
        if (missing := self.values.get(MISSING)) and (gapped := _with_gaps(wording, missing, markdown)) is not None:
            return gapped.fill(self, markdown).strip()
        memory = self.game.filled_texts[wording.text, markdown, self.rolled]
        if (text := memory.recall(self.values)) is not None:
            return text
        if memory.is_of_no_use:
            return wording.fill(self, markdown).strip()
        text = wording.fill(watcher := _Watcher(self), markdown).strip()
        memory.keep(None if watcher.looked_outside else watcher.seen, text)
        return text

    def markdown(self, wording: Wording) -> str:
        return self.text(wording, markdown=True)

    def rows(self, formula: Formula) -> list[Row]:
        return [as_row(item) for item in self.items(formula)]

    def each(self, rows: Iterable[Row], where: Formula | None = None, sort: Formula | None = None) -> list["Scope"]:
        """A scope for each row that passes. A field that only some rows have is blank in the others."""
        rows = list(rows)
        limits.within(len(rows), limits.PAGE_ROWS, "rows in one list")
        outer = {**self.values, **{name: BLANK for row in rows for name in row}}
        limits.spend(len(rows) * len(outer) // 10)
        scopes = [RowScope(self, outer, row) for row in rows]
        if where:
            scopes = [scope for scope in scopes if scope.holds(where)]
        if sort:
            scopes.sort(key=lambda scope: _order(show(scope.value(sort))))
        whole_rolls = with_whole_rolls([scope.row for scope in scopes])
        for number, (scope, roll) in enumerate(zip(scopes, whole_rolls, strict=True), 1):
            scope.fields["number"] = scope.row.get("number", number)
            if roll:
                scope.fields["roll"] = roll
        return list(scopes)


class RowScope(Scope):
    def __init__(self, around: Scope, outer: Values, row: Row) -> None:
        self.row, self.fields = row, {**outer, **(around.score_named(row) or {}), **row, "item": row}
        super().__init__(around.game, self.fields, around.rolled, around.without_row())


class _Watcher(Scope):
    """Notes each name that a text reads."""

    def __init__(self, scope: Scope) -> None:
        super().__init__(scope.game, scope.values, scope.rolled, scope.outermost)
        self.seen: dict[str, Value | None] = {}
        self.looked_outside = False

    def own(self, name: str) -> Value | None:
        value = self.seen[name] = self.values.get(name)
        return value

    def without_row(self) -> Scope:
        self.looked_outside |= self.outermost is not None
        return super().without_row()


def _with_gaps(wording: Wording, missing: Value, markdown: bool) -> Wording | None:
    """The text with a line to write on for each formula that needs a missing value, or None if none does."""
    lacking = [
        formula
        for formula in wording.formulas
        if not formula.reads.isdisjoint(listed(missing)) and not any(is_op(node, Op.IF) for node in walk(formula.tree))
    ]
    if not lacking:
        return None
    words = sum(len(part) for part in wording.parts if isinstance(part, str))
    if len(lacking) == len(wording.formulas) and words < _SENTENCE:
        return Wording("", ())
    gap = escape(_GAP) if markdown else _GAP
    return replace(wording, parts=tuple(gap if part in lacking else part for part in wording.parts))


def _order(text: str) -> tuple[int, Number, str]:
    return (1, 0, text.casefold()) if (number := read_number(text)) is None else (0, number, "")


def as_score(value: Value | None) -> Row | None:
    return value if isinstance(value, dict) and "score" in value else None


def charted(game: Game, group: Scores, score: Row) -> Row:
    """`score` with its chart's fields."""
    if not group.chart:
        return score
    chart = game.tables[key(group.chart)]
    number, fine = (as_whole(score.get(name, 0)) or 0 for name in ("score", key(chart.by.partition("/")[2])))
    entry = chart.at(number, fine)
    return score | unrolled(game, entry, Scope(game, score) if entry.wordings else None)


def table_rows(game: Game, table: Table) -> Sequence[Row]:
    """A table as a page prints it."""
    if table not in game.printed_tables:
        game.printed_tables[table] = _printed(game, table, None)
    return game.printed_tables[table]


def rows_of(game: Game, source: Source) -> Sequence[Row]:
    """Rows that are written in place, or a table's by its name."""
    table = game.source_table(source.lone_name if isinstance(source, Formula) else source)
    return table_rows(game, table) if table else ()


def _printed(game: Game, table: Table, scope: Scope | None) -> tuple[Row, ...]:
    return tuple(numbers | unrolled(game, entry, scope) for entry, numbers in printed_entries(game, table))


def unrolled(game: Game, entry: Entry, scope: Scope | None = None) -> Row:
    """A row before it is picked: its dice stay dice, and what neither it nor `scope` knows is named."""
    if not entry.wordings:
        return entry.row
    if other := game.tables.get(entry.link):
        title = (other.name if other.name != other.name.lower() else entry.name.strip("<>")).replace("_", " ")
        return unrolled(game, replace(entry, row=Row(entry.row | {"name": title[:1].upper() + title[1:]})), scope)
    known = scope or Scope(game)
    own = {name: value for name, value in entry.own.items() if name not in game.tables and name not in game.formulas}

    def word(formula: Formula) -> str:
        if all(name in game.formulas or known.own(name) is not None for name in formula.reads):
            return show(known.value(formula))
        if all(name in own and name not in game.traits for name in formula.reads):
            return show(known.inner(own).printed(formula))
        return formula.text.replace("_", " ")

    return entry.filled(lambda text: "".join(part if isinstance(part, str) else word(part) for part in text.parts))
