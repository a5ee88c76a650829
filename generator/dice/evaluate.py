"""Work a formula out. With a stream its dice are thrown; without one they stay dice."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import TypeVar

from generator import limits
from generator.dice.arithmetic import Amount, as_node
from generator.dice.compiling import Code
from generator.dice.formula import Formula
from generator.dice.nodes import UNROLLED, Name
from generator.dice.numbers import Number, read_number
from generator.dice.odds import odds
from generator.dice.parsing import parse_if_possible
from generator.dice.streams import Stream
from generator.dice.values import BLANK, Row, Value, ValueList, bare, bulk, listed, show, truth
from generator.errors import RuinpressError, mistake, quoted

V = TypeVar("V")


class Evaluator:
    """This one knows only the `names` that it is given. A recipe's and a page's also know the game."""

    def __init__(self, names: Mapping[str, Value | Formula] | None = None, stream: Stream | None = None) -> None:
        self.names, self.stream = names or {}, stream
        self._depth = self._formulas = 0

    def lookup(self, name: str) -> Value | Formula:
        return self.names.get(name, BLANK)

    def table_rows(self, name: str) -> ValueList | None:
        """All the rows of the table that the name means, if it means one."""
        return None

    def score_named(self, value: Value) -> Row | None:
        """The score whose name this is, if any."""
        return None

    def without_row(self) -> "Evaluator":
        """As this one, but with no row's fields hiding the values around them."""
        return self

    def printed(self, formula: Formula) -> Value:
        """Its value, as text puts it in."""
        return self.value(formula)

    def value(self, formula: Formula) -> Value:
        value = self._run(formula, formula.code)
        if isinstance(value, (dict, list)):  # a recipe may keep rows inside another, and a page walks them
            try:
                limits.spend(bulk(value) if self.stream else 30 * len(listed(value)))
            except RuinpressError as error:
                raise error.at(formula.place) from None
        return value

    def items(self, formula: Formula) -> Sequence[Value]:
        items = self._run(formula, formula.list_code)
        limits.spend(30 * len(items), formula.place)
        return items

    def exact_number(self, formula: Formula) -> Number:
        if isinstance(amount := self._run(formula, formula.amount_code), UNROLLED):
            raise mistake(f"{quoted(formula.text)} cannot have dice here.", "Roll them in a recipe.", formula.place)
        return amount

    def number(self, formula: Formula) -> int:
        return int(self.exact_number(formula))

    def holds(self, formula: Formula | None) -> bool:
        if formula is None:
            return True
        if type(value := self._run(formula, formula.code)) is bool:
            return value
        return bool(self.number(formula)) if isinstance(value, UNROLLED) else truth(value)

    @limits.metered
    def odds(self, formula: Formula) -> dict[Number, Fraction]:
        found: dict[Number, Fraction] = {}

        def count(_: Evaluator) -> Value:
            found.update(self.chances(formula.code))
            return BLANK

        self._run(formula, count)
        return found

    def _run(self, formula: Formula, code: Callable[["Evaluator"], V]) -> V:
        self._formulas = self._formulas + 1 if self._depth else 0
        self._depth += 1
        try:
            if self._depth > limits.RECURSION or self._formulas > limits.REPEATS:
                hint = f"The limit is {limits.RECURSION} deep, or {limits.REPEATS:,} in all. Does it use itself?"
                raise mistake(f"{quoted(formula.text)} leads to too many other formulas.", hint)
            limits.spend(10 + len(formula.text))
            return code(self)
        except RuinpressError as error:
            raise error.at(formula.place) from None
        except ZeroDivisionError:
            hint = 'Guard the divisor, as in "higher of 1 and x".'
            raise mistake(f"{quoted(formula.text)} can divide by zero.", hint, formula.place) from None
        except RecursionError:
            raise mistake(f"{quoted(formula.text)} is nested too deeply.", "Simplify it.", formula.place) from None
        finally:
            self._depth -= 1

    # What a compiled formula calls.

    def read(self, name: str) -> Value:
        value = self.lookup(name)
        return self.value(value) if isinstance(value, Formula) else value

    def read_list(self, name: str) -> Value:
        return self.read(name) if (rows := self.table_rows(name)) is None else rows

    def field(self, value: Value, name: str) -> Value:
        if isinstance(value, dict) and name in value:
            return value[name]
        if isinstance(value, list):
            parts: list[Value] = []
            for item in value:
                parts += listed(self.field(item, name))
                limits.within(len(parts), limits.PAGE_ROWS, "rows in one list")
            limits.spend(2 * len(value) + len(parts))
            return ValueList(parts)
        if name != "name" and (score := self.score_named(value)):
            return score.get(name, BLANK)
        return value if name in ("name", "score") and not isinstance(value, dict) else BLANK

    def as_amount(self, value: Value) -> Amount:
        value = bare(value)
        if isinstance(value, str):
            if (number := read_number(value) if value else 0) is not None:
                return number
            if score := self.score_named(value):
                return self.as_amount(score)
            if formula := self._written(value):
                return self._run(formula, formula.amount_code)
        elif not isinstance(value, (dict, list)):
            return value
        hint = 'Use "count of" or "total of" on a list.' if isinstance(value, list) else "Use a number or dice."
        raise mistake(f"{quoted(show(value))} is not a number.", hint)

    def _written(self, text: str) -> Formula | None:
        """Text such as 2d8 or might + 1 as a formula. A word that names nothing is not one."""
        formula = parse_if_possible(text)
        if formula and isinstance(formula.tree, Name) and self.lookup(formula.tree.name) == BLANK:
            return None
        return formula

    def chances(self, code: Code) -> dict[Number, Fraction]:
        stream, self.stream = self.stream, None
        try:
            chances = odds(as_node(self.as_amount(code(self))))
            limits.spend(10 * len(chances))
            return chances
        finally:
            self.stream = stream

    def average(self, code: Code) -> Fraction:
        return Fraction(sum(result * chance for result, chance in self.chances(code).items()))
