"""A formula's tree to a function, made once and run for every character."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, reduce
from typing import TYPE_CHECKING, assert_never

from generator import limits
from generator.dice.arithmetic import OPERATIONS, Amount, apply, is_yes_or_no
from generator.dice.nodes import (
    EQUALITIES,
    LOGIC,
    ON_ODDS,
    ON_TEXT,
    UNROLLED,
    Constant,
    Dice,
    Name,
    Node,
    Op,
    Operation,
    plain_dice,
)
from generator.dice.numbers import Chance, fixed, read_number
from generator.dice.values import BLANK, Row, Value, identity, listed, show, truth
from generator.errors import mistake

if TYPE_CHECKING:
    from generator.dice.evaluate import Evaluator

Code = Callable[["Evaluator"], Value]
AmountCode = Callable[["Evaluator"], Amount]
ListCode = Callable[["Evaluator"], Sequence[Value]]

_FOLDS = {Op.TOTAL: Op.ADD, Op.HIGHEST: Op.HIGHER, Op.LOWEST: Op.LOWER}
_CASES: dict[Op, Callable[[str], str]] = {
    Op.CAPITAL: lambda text: text[:1].upper() + text[1:],
    Op.TEXT: str,
    Op.LOWERCASE: str.lower,
    Op.UPPERCASE: str.upper,
}


def compiled(node: Node) -> Code:
    match node:
        case Constant(value):
            return lambda _: value
        case Name():
            return _name(node)
        case Dice():
            return _dice(node)
        case Operation():
            return _operation(node.op, node.operands)
    assert_never(node)


def _name(node: Name) -> Code:
    name, fields = node.name, node.fields
    if node.mine:
        return lambda evaluator: reduce(evaluator.field, fields, evaluator.without_row().read(name))
    if not fields:
        return lambda evaluator: evaluator.read(name)
    if len(fields) == 1:
        return lambda evaluator: evaluator.field(evaluator.read(name), fields[0])
    return lambda evaluator: reduce(evaluator.field, fields, evaluator.read(name))


def compiled_amount(node: Node) -> AmountCode:
    if isinstance(node, Constant) and isinstance(number := node.value, int):
        return lambda _: number
    code = compiled(node)

    def run(evaluator: "Evaluator") -> Amount:
        value = code(evaluator)
        if type(value) is Row:  # mostly a score, and then this saves `as_amount`
            value = value.get("score", value)
        return value if type(value) is int else evaluator.as_amount(value)

    return run


def compiled_list(node: Node) -> ListCode:
    """Where a list is wanted, a table's name means all of its rows."""
    if isinstance(node, Name) and not node.mine:
        return lambda evaluator: listed(reduce(evaluator.field, node.fields, evaluator.read_list(node.name)))
    code = compiled(node)
    return lambda evaluator: listed(code(evaluator))


def _dice(node: Dice) -> Code:
    how_many, die = compiled_amount(node.count), node.die
    unthrown = cache(lambda count: Dice(Constant(count), die))
    plain = plain_dice(node)

    def run(evaluator: "Evaluator") -> Value:
        if plain and evaluator.stream:
            return sum(evaluator.stream.plain_faces(*plain))
        if isinstance(amount := how_many(evaluator), UNROLLED):
            return Dice(amount, die)
        count = limits.within(int(amount), limits.DICE, "dice") if amount > 0 else 0
        return evaluator.stream.throw(count, die) if evaluator.stream else unthrown(count)

    return run


def _operation(op: Op, operands: tuple[Node, ...]) -> Code:
    if op is Op.IF:
        return _choice(*operands)
    if op in LOGIC:
        return _logic(op, operands)
    if op in EQUALITIES:
        left, right = map(compiled, operands)
        return lambda evaluator: _equality(evaluator, op, left(evaluator), right(evaluator))
    if op is Op.IN:
        return _membership(*operands)
    if op is Op.PLACES:
        return _to_places(*operands)
    if len(operands) == 2:
        return _sum(op, *operands)
    if op is Op.VALUE:
        return compiled_amount(operands[0])
    if op in OPERATIONS:
        amount = compiled_amount(operands[0])
        return lambda evaluator: apply(op, amount(evaluator))
    if op in ON_ODDS:
        return _odds(op, operands[0])
    if op in ON_TEXT or op is Op.SIGNED:
        return _text(op, operands[0])
    if op in (Op.NAME_OF_HIGHEST, Op.NAME_OF_LOWEST):
        return _name_of(op, operands[0])
    return _on_list(op, operands[0])


def _sum(op: Op, first: Node, second: Node) -> Code:
    left_code, right_code, operation = compiled_amount(first), compiled_amount(second), OPERATIONS[op]

    def run(evaluator: "Evaluator") -> Value:
        left, right = left_code(evaluator), right_code(evaluator)
        if type(left) is int and type(right) is int:  # the usual case, without the cost of `apply`
            result = operation(left, right)
            if -limits.NUMBER <= result <= limits.NUMBER:
                return result
        return apply(op, left, right)

    return run


def _choice(*operands: Node) -> Code:
    test, then, otherwise = map(compiled, operands)

    def run(evaluator: "Evaluator") -> Value:
        if type(answer := test(evaluator)) is bool:
            return then(evaluator) if answer else otherwise(evaluator)
        if isinstance(answer, UNROLLED):
            return apply(Op.IF, answer, *(evaluator.as_amount(code(evaluator)) for code in (then, otherwise)))
        return then(evaluator) if truth(answer) else otherwise(evaluator)

    return run


def _logic(op: Op, operands: tuple[Node, ...]) -> Code:
    first, *others = map(compiled, operands)
    decisive = op is Op.OR  # the answer that makes the second operand needless

    def run(evaluator: "Evaluator") -> Value:
        if (answer := first(evaluator)) is decisive and others:
            return decisive
        if isinstance(answer, UNROLLED):
            return apply(op, answer, *(_yes_or_no(other(evaluator)) for other in others))
        if not others:
            return not truth(answer)
        return decisive if truth(answer) is decisive else _yes_or_no(others[0](evaluator))

    return run


def _yes_or_no(value: Value) -> Amount:
    if type(value) is bool:
        return value
    if isinstance(value, UNROLLED):
        return value if is_yes_or_no(value) else apply(Op.UNEQUAL, value, 0)
    return truth(value)


def _equality(evaluator: "Evaluator", op: Op, left: Value, right: Value) -> Value:
    if type(right) is str and (isinstance(left, str) or (type(left) is Row and "score" not in left)):  # the usual case
        return (identity(left) == identity(right)) is (op is Op.EQUAL)
    if isinstance(left, UNROLLED) or isinstance(right, UNROLLED):
        return apply(op, evaluator.as_amount(left), evaluator.as_amount(right))
    if type(left) is bool or type(right) is bool:
        same = truth(left) == truth(right)
    elif _counts(left) or _counts(right):
        same = _comparable(evaluator, left) == _comparable(evaluator, right)
    else:
        same = identity(left) == identity(right)
    return same if op is Op.EQUAL else not same


def _counts(value: Value) -> bool:
    """Is it compared as a number?"""
    if isinstance(value, str):
        return False
    return "score" in value if isinstance(value, dict) else not isinstance(value, list)


def _comparable(evaluator: "Evaluator", value: Value) -> Value:
    if isinstance(value, int | Fraction):
        return value
    text = show(evaluator.score_named(value) or value)
    return identity(text) if (number := read_number(text or "0")) is None else number


def _membership(first: Node, second: Node) -> Code:
    wanted_code, items_code = compiled(first), compiled_list(second)

    def run(evaluator: "Evaluator") -> Value:
        if isinstance(wanted := wanted_code(evaluator), UNROLLED):
            raise mistake("Dice that are not yet rolled cannot be in a list.", "Compare them with =, < or >.")
        limits.spend(5 * len(items := items_code(evaluator)))
        return identity(wanted) in map(identity, items)

    return run


def _on_list(op: Op, operand: Node) -> Code:
    items_code = compiled_list(operand)
    if op is Op.COUNT:
        return lambda evaluator: len(items_code(evaluator))

    def run(evaluator: "Evaluator") -> Value:
        limits.spend(5 * len(items := items_code(evaluator)))
        amounts = [evaluator.as_amount(item) for item in items] or [0]
        return reduce(lambda left, right: apply(_FOLDS[op], left, right), amounts)

    return run


def _name_of(op: Op, operand: Node) -> Code:
    """The first row whose number is the highest or lowest. Dice count as their average."""
    path = operand.fields if isinstance(operand, Name) else ()
    source = compiled_list(Name(operand.name, mine=operand.mine) if isinstance(operand, Name) else operand)

    def run(evaluator: "Evaluator") -> Value:
        rows, fields = source(evaluator), path
        while len(rows) == 1 and fields and isinstance(inner := evaluator.field(rows[0], fields[0]), list):
            rows, fields = inner, fields[1:]  # as in class.weapons.damage
        limits.spend(5 * len(rows))

        def size(row: Value) -> Fraction:
            return evaluator.average(lambda _: reduce(evaluator.field, fields, row))

        return show((max if op is Op.NAME_OF_HIGHEST else min)(rows, key=size)) if rows else BLANK

    return run


def _odds(op: Op, operand: Node) -> Code:
    code = compiled(operand)
    if op is Op.AVERAGE:
        return lambda evaluator: evaluator.average(code)
    return lambda evaluator: Chance(100 * sum(chance for result, chance in evaluator.chances(code).items() if result))


def _to_places(first: Node, second: Node) -> Code:
    amount, how_many = compiled_amount(first), compiled_amount(second)

    def run(evaluator: "Evaluator") -> Value:
        number, places = amount(evaluator), how_many(evaluator)
        return show(number) if isinstance(number, UNROLLED) or not isinstance(places, int) else fixed(number, places)

    return run


def _text(op: Op, operand: Node) -> Code:
    if op in _CASES:
        code = compiled(operand)
        return lambda evaluator: _CASES[op](show(code(evaluator)))
    amount = compiled_amount(operand)

    def signed(evaluator: "Evaluator") -> Value:
        text = show(amount(evaluator))
        return text.replace("-", "−") if text[0] in "-−" else f"+{text}"

    return signed
