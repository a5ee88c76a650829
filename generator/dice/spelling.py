"""Dice that are not yet thrown, as a page prints them."""

from generator.dice.die import Advantage, Keep
from generator.dice.nodes import ROUNDINGS, ZERO, Constant, Dice, Name, Node, Op, Operation, is_op
from generator.dice.numbers import show_number

# How tightly each part holds together. One that is looser than its place needs brackets.
_ALONE, _SUM, _PRODUCT, _FACTOR = range(4)
_SIGNS = {
    Op.ADD: (_SUM, "+"),
    Op.SUBTRACT: (_SUM, "−"),
    Op.MULTIPLY: (_PRODUCT, " × "),
    Op.DIVIDE: (_PRODUCT, "/"),
    Op.DIVIDE_EXACTLY: (_PRODUCT, "/"),
}


def spelled(node: Node, place: int = _ALONE) -> str:
    match node:
        case Constant(value):
            return value if isinstance(value, str) else show_number(value).replace("-", "−")
        case Name():
            return str(node)
        case Dice():
            return _dice(node, place)
        case Operation(op) if op in _SIGNS:
            return _sum(node, place)
    return f"({_words(node)})" if place else _words(node)


def _dice(node: Dice, place: int) -> str:
    die = node.die
    count = spelled(node.count) if isinstance(node.count, Constant) else f"({spelled(node.count)})"
    text = str(die) if die.alone else f"{count}{die}"
    has_words = die.keep is not Keep.ALL or die.success is not None or die.rerolled
    return f"({text})" if place and (has_words or die.advantage is not Advantage.NONE) else text


def _sum(node: Operation, place: int) -> str:
    if (positive := _without_minus(node)) is not None:
        return f"−{spelled(positive, _FACTOR)}"
    op, (left, right) = node.op, node.operands
    while op in (Op.ADD, Op.SUBTRACT) and (positive := _without_minus(right)) is not None:
        op, right = Op.SUBTRACT if op is Op.ADD else Op.ADD, positive
    tightness, sign = _SIGNS[op]
    text = spelled(left, tightness) + sign + spelled(right, tightness if op is Op.ADD else tightness + 1)
    return f"({text})" if tightness < place else text


def _without_minus(node: Node) -> Node | None:
    """What follows the minus sign, if this starts with one."""
    match node:
        case Constant(value) if not isinstance(value, str) and value < 0:
            return Constant(type(value)(-value))
        case Operation(Op.SUBTRACT, (left, right)) if left == ZERO:
            return right
    return None


def _words(node: Operation) -> str:
    op = node.op
    parts = [spelled(part, _ALONE if is_op(part, *_SIGNS) else _SUM) for part in node.operands]
    if op is Op.IF:
        return f"{parts[1]} if {parts[0]} else {parts[2]}"
    if op in ROUNDINGS:
        return f"{parts[0]} {op.value}"
    if op in (Op.HIGHER, Op.LOWER, Op.NOT):
        return f"{op.value} {' and '.join(parts)}"
    return f" {op.value} ".join(parts)
