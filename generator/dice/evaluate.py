"""Work a formula out. With a stream its dice are thrown; without one they stay dice."""

from collections.abc import Callable
from fractions import Fraction
from functools import reduce

from generator import limits
from generator.dice.arithmetic import OPERATIONS, bounded
from generator.dice.grammar import Formula, Node, parse
from generator.dice.odds import odds
from generator.dice.streams import Stream
from generator.dice.values import BLANK, Chance, Value, bare, bulk, field_of, identity, listed, show, truth, whole
from generator.errors import RuinpressError, mistake, quoted

Lookup = Callable[[str], Value]
_YES_OR_NO = ("=", "!=", "<", "<=", ">", ">=", "and", "or", "not")


class Reckoner:
    def __init__(self, lookup: Lookup, stream: Stream | None = None) -> None:
        self.lookup, self.stream = lookup, stream
        self.depth = self.work = 0

    def value(self, formula: Formula) -> Value:
        return self._within(formula, self._weighed)

    def number(self, formula: Formula) -> int:
        number = self._within(formula, self._number)
        if isinstance(number, Node):
            raise mistake(f"{quoted(formula.text)} cannot have dice here.", "Roll them in a recipe.", formula.place)
        return int(number)

    def holds(self, formula: Formula) -> bool:
        value = self.value(formula)
        return bool(self.number(formula)) if isinstance(value, Node) else truth(value)

    @limits.metered
    def odds(self, formula: Formula) -> dict[int, Fraction]:
        result: dict[int, Fraction] = self._within(formula, self._odds)
        return result

    def _within(self, formula: Formula, work: Callable[[Node], Value]) -> Value:
        self.work = self.work + 1 if self.depth else 0
        self.depth += 1
        try:
            if self.depth > limits.RECURSION or self.work > limits.REPEATS:
                raise mistake(f"{quoted(formula.text)} leads to too many other formulas.", "Does it use itself?")
            limits.spend(10 + len(formula.text))
            return work(formula.tree)
        except RuinpressError as error:
            raise error.at(formula.place) from None
        except ZeroDivisionError:
            hint = 'Guard the divisor, as in "higher of 1 and x".'
            raise mistake(f"{quoted(formula.text)} can divide by zero.", hint, formula.place) from None
        except RecursionError:
            raise mistake(f"{quoted(formula.text)} is nested too deeply.", "Simplify it.", formula.place) from None
        finally:
            self.depth -= 1

    def _weighed(self, node: Node) -> Value:
        """Pays for what the caller will do with rows: a recipe may keep them inside another, and a page walks them."""
        value = self._value(node)
        if isinstance(value, dict | list):
            limits.spend(bulk(value) if self.stream else 30 * len(listed(value)))
        return value

    def _value(self, node: Node) -> Value:
        op, args = node
        if op == "name":
            value = self.lookup(args[0])
            if isinstance(value, Formula):
                value = self.value(value)
            return reduce(field_of, args[1:], value) if len(args) > 1 else value
        if op == "value":
            return args[0]
        if op in ("and", "or", "not", "if"):
            return self._logic(op, args)
        if op in ("=", "!="):
            return self._equality(op, *map(self._value, args))
        if op in OPERATIONS:
            return _apply(op, *map(self._number, args))
        if op == "dice":
            count = self._number(args[0])
            if not isinstance(count, Node):
                count = limits.within(max(int(count), 0), limits.DICE, "dice")
            return self.stream.throw(count, args[1]) if self.stream else Node(op, (_node(count), args[1]))
        if op == "in":
            if isinstance(wanted := self._value(args[0]), Node):
                raise mistake("Dice that are not yet rolled cannot be in a list.", "Compare them with =, < or >.")
            return identity(wanted) in map(identity, self._items(args[1]))
        return self._function(op, args[0])

    def _items(self, node: Node) -> list[Value]:
        items = listed(self._value(node))
        limits.spend(5 * len(items))
        return items

    def _function(self, op: str, operand: Node) -> Value:
        if op == "chance_of":
            return Chance(100 * sum(chance for result, chance in self._odds(operand).items() if result))
        if op == "average_of":
            return sum(result * chance for result, chance in self._odds(operand).items())
        if op == "signed":
            text = show(self._number(operand))
            return text.replace("-", "−") if text[0] in "-−" else f"+{text}"
        if op == "capital":
            text = show(self._value(operand))
            return text[:1].upper() + text[1:]
        if op == "count_of":
            return len(listed(self._value(operand)))
        numbers = [self._as_number(item) for item in self._items(operand)] or [0]
        fold = {"total_of": "+", "highest_of": "higher_of", "lowest_of": "lower_of"}[op]
        return reduce(lambda left, right: _apply(fold, left, right), numbers)

    def _odds(self, node: Node) -> dict[int, Fraction]:
        stream, self.stream = self.stream, None
        try:
            chances = odds(_node(self._number(node)))
            limits.spend(10 * len(chances))
            return chances
        finally:
            self.stream = stream

    def _logic(self, op: str, args: tuple[Node, ...]) -> Value:
        first = self._value(args[0])
        if isinstance(first, Node):
            rest = map(self._number if op == "if" else self._test, args[1:])
            return _apply(op, first, *rest)
        if op == "not":
            return not truth(first)
        if op == "if":
            return self._value(args[1 if truth(first) else 2])
        return self._test(args[1]) if truth(first) == (op == "and") else op == "or"

    def _test(self, node: Node) -> Value:
        value = self._value(node)
        if isinstance(value, Node):
            return value if value.op in _YES_OR_NO else _apply("!=", value, 0)
        return truth(value)

    def _equality(self, op: str, left: Value, right: Value) -> Value:
        if isinstance(left, Node) or isinstance(right, Node):
            return _apply(op, self._as_number(left), self._as_number(right))
        if isinstance(left, bool) or isinstance(right, bool):
            return OPERATIONS[op](truth(left), truth(right))
        if isinstance(left, int | Fraction) and isinstance(right, int | Fraction):
            return OPERATIONS[op](left, right)
        if isinstance(left, int) or isinstance(right, int):
            return OPERATIONS[op](*(whole(show(side) or "0") for side in (left, right)))
        return OPERATIONS[op](identity(left), identity(right))

    def _number(self, node: Node) -> Value:
        return self._as_number(self._value(node))

    def _as_number(self, value: Value) -> Value:
        if isinstance(value, int | Node | Fraction):
            return value
        value = bare(value)
        if isinstance(value, int):
            return value
        if value == BLANK:
            return 0
        if isinstance(value, str):
            if (number := whole(value)) is not None:
                return number
            if formula := self._written(value):
                return self._within(formula, self._number)
        hint = 'Use "count of" or "total of" on a list.' if isinstance(value, list) else "Use a number or dice."
        raise mistake(f"{quoted(show(value))} is not a number.", hint)

    def _written(self, text: str) -> Formula | None:
        """Text such as 2d8 or might + 1 as a formula. A word that names nothing is not one."""
        try:
            formula = parse(text)
        except RuinpressError:
            return None
        return None if formula.tree.op == "name" and self.lookup(formula.tree.args[0]) == BLANK else formula


def _node(value: Value) -> Node:
    if isinstance(value, bool):  # True == 1, so without its type the cache of odds would mix them up
        return Node("value", (value, bool))
    return value if isinstance(value, Node) else Node("value", (value,))


def _apply(op: str, *operands: Value) -> Value:
    for operand in operands:
        if isinstance(operand, Node):
            if op in "+-" and operand.op not in _YES_OR_NO and 0 in operands[op == "-" :]:
                return operand  # 2d6, not 2d6+0
            return Node(op, tuple(map(_node, operands)))
    return bounded(OPERATIONS[op](*operands))
