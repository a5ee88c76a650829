"""The operations on plain numbers, shared by rolls and odds."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction

from generator import limits
from generator.dice.nodes import UNROLLED, YES_OR_NO, Constant, Node, Op, Operation, Unrolled
from generator.dice.numbers import DecimalNumber, Number, decimal
from generator.errors import mistake

Amount = Number | Unrolled


def _equal(left: Number, right: Number) -> bool:
    """Any number but 0 equals yes."""
    return bool(left) == bool(right) if bool in (type(left), type(right)) else left == right


OPERATIONS: dict[Op, Callable[..., Number]] = {
    Op.ADD: operator.add,
    Op.SUBTRACT: operator.sub,
    Op.MULTIPLY: operator.mul,
    Op.DIVIDE: operator.floordiv,
    Op.DIVIDE_EXACTLY: lambda left, right: decimal(Fraction(left, right)),
    Op.EQUAL: _equal,
    Op.UNEQUAL: lambda left, right: not _equal(left, right),
    Op.UNDER: operator.lt,
    Op.AT_MOST: operator.le,
    Op.OVER: operator.gt,
    Op.AT_LEAST: operator.ge,
    Op.HIGHER: max,
    Op.LOWER: min,
    Op.ROUNDED: lambda number: math.floor(number + Fraction(1, 2)),
    Op.ROUNDED_UP: math.ceil,
    Op.ROUNDED_DOWN: math.floor,
    Op.AND: lambda left, right: bool(left and right),
    Op.OR: lambda left, right: bool(left or right),
    Op.NOT: operator.not_,
    Op.IF: lambda test, then, otherwise: then if test else otherwise,
}


def calculate(op: Op, *numbers: Number) -> Number:
    result = OPERATIONS[op](*numbers)
    if not -limits.NUMBER <= result <= limits.NUMBER:
        raise mistake("The result is too large.", f"The limit is {limits.NUMBER:,}.")
    if not isinstance(result, int) and any(type(number) is DecimalNumber for number in (*numbers, result)):
        return decimal(result.limit_denominator(limits.NUMBER))
    return result


def apply(op: Op, *operands: Amount) -> Amount:
    """The result, or if any operand has dice that are not yet thrown, the whole sum unrolled."""
    numbers = [operand for operand in operands if not isinstance(operand, UNROLLED)]
    if len(numbers) == len(operands):
        return calculate(op, *numbers)
    if op is Op.ADD or op is Op.SUBTRACT:  # 2d6, not 2d6+0
        left, right = operands
        if right == 0 and not is_yes_or_no(left):
            return left
        if left == 0 and op is Op.ADD and not is_yes_or_no(right):
            return right
    return Operation(op, tuple(map(as_node, operands)))


def is_yes_or_no(amount: Amount) -> bool:
    return isinstance(amount, Operation) and amount.op in YES_OR_NO


def as_node(amount: Amount) -> Node:
    return amount if isinstance(amount, UNROLLED) else Constant(amount)
