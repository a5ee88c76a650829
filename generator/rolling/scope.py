"""What names mean on a page, where nothing is rolled."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from functools import lru_cache

from generator import limits
from generator.dice.evaluate import Reckoner
from generator.dice.grammar import Formula
from generator.dice.values import BLANK, Row, Value, listed, show, whole
from generator.dice.wording import Wording
from generator.games.game import Game
from generator.games.tables import Entry, Table
from generator.markup import escape

MISSING = "_missing"  # the names of the values that a saved character should have and lacks
_GAP, _SENTENCE = "____", 50  # text shorter than a sentence says nothing without its values


class Scope:
    def __init__(self, game: Game, values: Row | None = None) -> None:
        self.game, self.values = game, values or {}
        self.reckoner = Reckoner(self.lookup)

    def lookup(self, name: str) -> Value:
        if (value := self.values.get(name)) is not None:
            return value
        if name in self.game.formulas:
            return self.game.formulas[name]
        if name in self.game.tables:
            return table_rows(self.game, self.game.tables[name])
        return BLANK

    def inner(self, values: Row) -> "Scope":
        return Scope(self.game, self.values | values)

    def text(self, wording: Wording, markdown: bool = False) -> str:
        """A batch fills the same text with the same few values again and again, so results are remembered."""
        limits.spend(len(wording.text))
        if not wording.formulas:
            return wording.text.strip()
        if (missing := self.values.get(MISSING)) and (gapped := _with_gaps(wording, missing, markdown)) is not None:
            return gapped.fill(self.reckoner, markdown).strip()
        names, texts = _memory(self.game, wording.text, markdown)
        if (text := texts.get(self._state(names))) is None:

            def watched(name: str) -> Value:
                names[name] = None
                return self.lookup(name)

            text = wording.fill(Reckoner(watched), markdown).strip()
            if (state := self._state(names)) is not None and len(texts) < 300 and len(text) < 1000:
                texts[state] = text
        return text

    def _state(self, names: Iterable[str]) -> Hashable:
        """The values of those names, or None if they are too rich to compare quickly."""
        state = []
        for name in names:
            value = self.values.get(name)
            if isinstance(value, list):
                return None
            state.append(value if type(value) in (str, int) else (repr(value),))
        return tuple(state)

    def markdown(self, wording: Wording) -> str:
        return self.text(wording, markdown=True)

    def holds(self, formula: Formula | None) -> bool:
        return formula is None or self.reckoner.holds(formula)

    def rows(self, formula: Formula) -> list[Row]:
        return [as_row(item) for item in listed(self.reckoner.value(formula))]

    def each(self, rows: Iterable[Row], where: Formula | None = None, sort: Formula | None = None) -> list["Scope"]:
        """A scope for each row that passes. A field that only some rows have is blank in the others."""
        rows = list(rows)
        limits.within(len(rows), limits.PAGE_ROWS, "rows in one list")
        outer = self.values | {name: BLANK for row in rows for name in row}
        limits.spend(len(rows) * len(outer) // 10)
        scopes = [Scope(self.game, {**outer, **row, "item": row}) for row in rows]
        if where:
            scopes = [scope for scope in scopes if scope.holds(where)]
        if sort:
            scopes.sort(key=lambda scope: _order(show(scope.reckoner.value(sort))))
        for number, scope in enumerate(scopes, 1):
            scope.values["number"] = scope.values["item"].get("number", number)
        return scopes


def _with_gaps(wording: Wording, missing: list[str], markdown: bool) -> Wording | None:
    """The text with a line to write on for each formula that needs a missing value, or None if none does."""
    lacking = [
        formula
        for formula in wording.formulas
        if any(path[0] in missing for path in formula.paths()) and all(node.op != "if" for node in formula.nodes())
    ]
    if not lacking:
        return None
    words = sum(len(part) for part in wording.parts if isinstance(part, str))
    if len(lacking) == len(wording.formulas) and words < _SENTENCE:
        return Wording("", ())
    gap = escape(_GAP) if markdown else _GAP
    return replace(wording, parts=tuple(gap if part in lacking else part for part in wording.parts))


@lru_cache(maxsize=1024)
def _memory(game: Game, text: str, markdown: bool) -> tuple[dict[str, None], dict[Hashable, str]]:
    """The names that a text has been seen to read, and what it came to for their values."""
    return {}, {}


def _order(text: str) -> tuple[int, int, str]:
    return (1, 0, text.casefold()) if (number := whole(text)) is None else (0, number, "")


def as_row(item: Value) -> Row:
    return item if isinstance(item, dict) else {"name": item}


@lru_cache(maxsize=256)
def table_rows(game: Game, table: Table) -> list[Row]:
    """A table as printed. A roll table keeps the rows that point elsewhere, since its ranges are theirs."""
    linked = any(entry.link in game.tables for entry in table.entries)
    whole_tables = linked and (not table.roll or all(entry.link in game.tables for entry in table.entries))
    entries = game.leaves(table) if whole_tables else table.entries
    return [{"roll": entry.span} | unrolled(game, entry) for entry in entries]


def unrolled(game: Game, entry: Entry) -> Row:
    """A row before it is picked: its dice stay dice, and what only a recipe knows is named."""

    def spell(value: Value) -> Value:
        if isinstance(value, Wording):
            return "".join(part if isinstance(part, str) else word(part) for part in value.parts)
        if isinstance(value, dict):
            return {name: spell(item) for name, item in value.items()}
        return [spell(item) for item in value] if isinstance(value, list) else value

    def word(formula: Formula) -> str:
        if all(path[0] in game.formulas for path in formula.paths()):
            return show(Scope(game).reckoner.value(formula))
        return formula.text.replace("_", " ")

    return dict(spell(entry.row)) if entry.wordings else entry.row
