"""The shape of what a formula gives, from the shapes of the names in its reach. It notes each name that is blank."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import assert_never

from generator.dice.formula import Formula
from generator.dice.nodes import EQUALITIES, LOGIC, ON_LISTS, ON_TEXT, Constant, Dice, Name, Node, Op, Operation
from generator.dice.wording import Wording
from generator.errors import RuinpressError, quoted, slip_for
from generator.games.checks import misuses
from generator.games.checks.blanks import blank_field, blank_name
from generator.games.checks.findings import Findings
from generator.games.checks.names import Names
from generator.games.checks.reach import Reach, Reads, Where
from generator.games.checks.shapes import NOTHING, NUMBER, TEXT, UNKNOWN, Shape, either, list_of, record, shape_of
from generator.games.checks.typos import is_typo
from generator.games.steps import gives_a_list
from generator.games.tables import Table, Unfilled
from generator.names import key
from generator.reading.located import place_of

_MOST_VISITS, _DEEPEST = 400_000, 20
_OPTIONAL = ("icon", "portrait", "color", "name", "score")  # blank is a fine answer for these


class TooLargeError(Exception):
    """The game has too many ways through it to follow them all."""


class Use(Enum):
    VALUE = auto()
    LIST = auto()  # a table's name means all of its rows
    TERM = auto()  # as in ac + bonus, where a blank leaves the rest standing
    MAYBE = auto()  # as in "not cursed", where a blank does no harm
    NEEDED = auto()  # as in "where: rare", where a blank leaves nothing


class Inference:
    def __init__(self, names: Names, findings: Findings) -> None:
        self.names, self.game, self.findings, self.reads = names, names.game, findings, Reads()
        self.on_read: Callable[[str, Formula], None] = lambda name, site: None
        self._formulas: list[Formula] = []  # the one that was typed here, then those that it has led to
        self._tables: list[Table] = []
        self._rows: dict[Table, Shape] = {}
        self._visits = 0

    def visit(self, amount: int = 1) -> None:
        self._visits += amount
        if self._visits > _MOST_VISITS:
            raise TooLargeError

    def value(self, formula: Formula, reach: Reach, use: Use = Use.VALUE) -> Shape:
        return self._within(formula, lambda: self._node(formula.tree, reach, use))

    def number(self, formula: Formula | None, reach: Reach) -> None:
        if formula:
            self._within(formula, lambda: self._number(self._node(formula.tree, reach), reach))

    def as_number(self, formula: Formula, shape: Shape, reach: Reach) -> None:
        self._within(formula, lambda: self._number(shape, reach))

    def test(self, formula: Formula | None, reach: Reach) -> None:
        if formula:
            self.value(formula, reach)

    def items(self, formula: Formula, reach: Reach) -> Shape:
        """One of the rows that it gives."""
        return self.value(formula, reach, Use.LIST).each

    def text(self, wording: Wording, reach: Reach) -> list[Shape]:
        return [self.value(formula, reach) for formula in wording.formulas]

    def _within(self, formula: Formula, work: Callable[[], Shape]) -> Shape:
        if len(self._formulas) > _DEEPEST or any(formula is outer for outer in self._formulas):
            return UNKNOWN
        self._formulas.append(formula)
        try:
            return work()
        finally:
            self._formulas.pop()

    def _node(self, node: Node, reach: Reach, use: Use = Use.VALUE) -> Shape:
        self.visit()
        match node:
            case Constant(value):
                return shape_of([value]) if isinstance(value, str) else NUMBER
            case Name():
                return self._path(node, reach, use)
            case Dice(count):
                return self._number(self._node(count, reach), reach)
            case Operation():
                return self._operation(node, reach, use)
        assert_never(node)

    def _operation(self, node: Operation, reach: Reach, use: Use) -> Shape:
        op, (first, *others), formula = node.op, node.operands, self._formulas[-1]
        if op is Op.IF:
            self._node(first, reach, Use.MAYBE)
            return replace(either(*(self._node(each, reach.under_a_condition()) for each in others)), exact=False)
        if op in LOGIC:
            use = use if op is Op.AND else Use.MAYBE
            self._node(first, reach, use)
            for other in others:
                self._node(other, reach.under_a_condition(), use)
            return NUMBER
        if op in ON_TEXT:
            if self._node(first, reach).shown.is_number and op is not Op.TEXT:
                message = f"{quoted(formula.text)} changes the letters of a number."
                self.findings.note(message, misuses.NAME_OF, formula.place)
            return TEXT
        if op in ON_LISTS:
            items = self._node(first, reach, Use.LIST).each
            if op is not Op.COUNT:
                self._number(items, reach)
            return TEXT if op in (Op.NAME_OF_HIGHEST, Op.NAME_OF_LOWEST) else NUMBER
        term = Use.TERM if op in (Op.ADD, Op.SUBTRACT, Op.HIGHER) else Use.MAYBE if use is Use.MAYBE else Use.VALUE
        shapes = [self._node(first, reach, term)]
        shapes += [self._node(other, reach, Use.LIST if op is Op.IN else term) for other in others]
        misuses.check_operation(self, formula, node, shapes, reach)
        if op not in EQUALITIES and op is not Op.IN:
            for shape in shapes:
                self._number(shape, reach)
        return TEXT if op in (Op.SIGNED, Op.PLACES) else NUMBER

    def _number(self, shape: Shape, reach: Reach) -> Shape:
        if shape is not NUMBER:
            for written in misuses.check_number(self, self._formulas[-1], shape, reach):
                self.value(written, reach.under_a_condition())
        return NUMBER

    def _path(self, node: Name, reach: Reach, use: Use) -> Shape:
        formula = self._formulas[-1]
        if node.mine:
            reach = replace(reach, rows=())
        if (shape := self._read(node.name, reach, use)) is None:
            return UNKNOWN
        if node.fields and use is not Use.LIST:
            misuses.check_table_for_value(self, formula, node, reach)
        for count, field in enumerate(node.fields, 1):
            path, owner = Name(node.name, node.fields[:count]), shape
            if shape := self.field(owner, field, reach):
                self.reads.found(formula, str(path))
                self.reads.twins.add(f".{field}")
                continue
            if field in self.names.fields and field not in _OPTIONAL and not self.reads.is_settled(formula, str(path)):
                why = blank_field(path, field, owner)
                certain = (why.certain or use is Use.NEEDED) and use is not Use.MAYBE and field != "text"
                self.reads.blank(formula, str(path), why._replace(certain=certain, twin=f".{field}"))
            return UNKNOWN
        return shape

    def field(self, owner: Shape, name: str, reach: Reach) -> Shape:
        """What names a score also has that score's fields."""
        if not (found := owner.field_named(name)) and name in owner.field_names:
            return TEXT  # a column that is empty so far
        if found or not self.game.scores:
            return found
        named = self.game.scores.keys() if owner.each.shown.text else self.game.scores.keys() & owner.each.names.keys()
        found = either(*(score.field_named(name) for each in sorted(named) if (score := reach.outer(each))))
        return list_of(found) if found and owner.is_list else found

    def in_row(self, name: str, reach: Reach) -> Shape | None:
        if name == "item" and reach.rows:
            return reach.rows[-1]
        for row in reversed(reach.rows):
            if found := self.field(row, name, reach):
                return found
        return None

    def knows(self, name: str, reach: Reach) -> bool:
        """Is it a row's field, a value or a formula here?"""
        if any(name in row.field_names for row in reach.rows):
            return True
        return reach.outer(name) is not None or name in self.game.formulas

    def _read(self, name: str, reach: Reach, use: Use) -> Shape | None:
        formula, site = self._formulas[-1], self._formulas[0]
        if (shape := self._meaning(name, reach, use)) is not None:
            self.reads.found(formula, name)
            self.reads.found(site, name)
            if reach.rows:
                self.reads.twins.add(f"{name} in {formula.text}")
            if reach.where is Where.RECIPE:
                self.reads.found(formula, f"{name} in a recipe")
            return shape
        if name not in self.names.known or (name in _OPTIONAL and name not in reach.later):
            return None  # a name that nothing defines is reported already
        setter, inner = reach.later.get(name), formula
        # A list or a running total may be asked about before it starts, by a formula that serves other places too.
        if name in reach.later and not (setter and (gives_a_list(setter) or setter.word == "add")):
            formula, inner = site, formula
        if not self.reads.is_settled(formula, name):
            why = blank_name(self.names, name, reach)
            certain = (why.certain or use is Use.NEEDED) and use is not Use.MAYBE and name != "text"
            if use is Use.TERM and name not in reach.later and not why.has_remedy:
                certain = False
            is_named = len(self._formulas) > 1
            if is_named and reach.where is Where.GENERAL_PAGE:
                certain = False
            if name in reach.later and reach.rows and (is_named or (setter and gives_a_list(setter))):
                certain = False  # one test may serve several steps, as "room left in the pack" does
            excuse = (inner, f"{name} in a recipe") if is_named else None
            is_headed = use is Use.NEEDED and reach.where is not Where.RECIPE
            twin = f"{name} in {formula.text}" if reach.rows and not (is_headed or name in reach.later) else ""
            self.reads.blank(formula, name, why._replace(certain=certain, excuse=excuse, twin=twin))
        return None

    def _meaning(self, name: str, reach: Reach, use: Use) -> Shape | None:
        if (shape := self.in_row(name, reach)) is not None and not shape.unknown:
            return shape
        if (value := reach.outer(name)) is not None:
            self.on_read(name, self._formulas[0])
            return shape or value or UNKNOWN
        if name in self.game.formulas:
            return either(self.value(self.game.formulas[name], reach), shape or NOTHING) or UNKNOWN
        if shape is not None:
            return shape
        if table := self.game.tables.get(name):
            if use is not Use.LIST and (reach.where is Where.RECIPE or self._is_looked_up(table, reach)):
                return self.rolled(table, reach)
            return list_of(self.printed(table))
        if not reach.own:
            return None
        return reach.own.field_named(name) or (reach.own if name == "item" else None)

    def _is_looked_up(self, table: Table, reach: Reach) -> bool:
        return reach.where is Where.ROLLED_PAGE and self.game.is_looked_up(table, reach.values)

    def rows(self, table: Table) -> Shape:
        if table not in self._rows:
            self._rows[table] = shape_of((entry.row for entry in self.game.leaves(table)), exact=True)
        return self._rows[table]

    def printed(self, table: Table) -> Shape:
        links = shape_of(entry.row for entry in table.entries if entry.link)
        return either(self.rows(table), links, record({"roll": TEXT}))

    def rolled(self, table: Table, reach: Reach, looked_up: bool = True) -> Shape:
        """A row that is taken from it, with the row's own formulas worked out."""
        if table in self._tables or len(self._tables) > _DEEPEST:
            return UNKNOWN
        self._tables.append(table)
        formulas, self._formulas = self._formulas, []
        try:
            for formula in [table.roll] if table.roll else self._lookups(table) if looked_up else ():
                self.number(formula, reach)
            rows = self.rows(table)
            if reach.where is not Where.RECIPE:
                return rows
            filled = self._filled(table, replace(reach, own=rows, guarded=True))
            return replace(either(rows, record(filled)), exact=rows.exact) if filled else rows
        finally:
            self._formulas = formulas
            self._tables.pop()

    def _lookups(self, chart: Table) -> Sequence[Formula]:
        try:
            if chart.by and chart not in self.game.charts:
                meant = slip_for(chart.by, self.names.values)
                message = f"The table {quoted(chart.name)} is looked up by {quoted(chart.by)}, which is no value."
                hint = f'Did you mean "{meant}"?' if meant else "So any row is taken. For one, name a value after by."
                self.findings.add(is_typo(chart.by, meant), message, hint, place_of(chart.by, chart.place))
                return ()
            return chart.lookups
        except RuinpressError as error:
            self.findings.problems += error.problems
            return ()

    def _filled(self, table: Table, reach: Reach) -> dict[str, Shape]:
        fields: dict[str, list[Shape]] = {}
        for entry in self.game.leaves(table):
            for wording in entry.wordings:
                shapes = self.text(wording, reach)
                for name, value in entry.row.items() if wording.lone else ():
                    if name != "name" and _holds(value, wording):
                        is_whole = isinstance(value, Unfilled)
                        fields.setdefault(name, []).append(shapes[0] if is_whole else UNKNOWN)
        return {name: either(*shapes) for name, shapes in fields.items()}

    def score(self, name: str) -> Shape:
        group = self.game.scores[name]
        chart = self.game.tables.get(key(group.chart))
        rows = shape_of(entry.row for entry in chart.entries) if chart else NOTHING
        fields = {field: rows.field_named(field) or TEXT for field in rows.field_names}
        return record(fields | dict.fromkeys(("score", *map(key, group.at_max)), NUMBER))


def _holds(value: object, wording: Wording) -> bool:
    if isinstance(value, dict | list):
        return any(_holds(item, wording) for item in (value.values() if isinstance(value, dict) else value))
    return isinstance(value, Unfilled) and value.wording is wording
