"""What formulas work on: numbers, text, rows, lists, chances, and dice not yet thrown."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from generator import limits
from generator.dice.grammar import Node
from generator.names import key

Value = Any
Row = dict[str, Value]
BLANK = ""
ZERO = Node("value", (0,))

_WHOLE = re.compile(r"([-+−]?[0-9]{1,15})(?:\.0+)?")  # spreadsheets and JSON tools write 2.0
_NO = {"", "no", "false", "off", "0"}
_TIGHTNESS = {"+": 1, "-": 1, "*": 2, "/": 2}


class Chance(Fraction):
    """An exact percentage. Only the impossible prints as 0% and only the certain as 100%."""

    def __str__(self) -> str:
        if 0 < self < 1 or 99 < self < 100:
            return "<1%" if self < 1 else ">99%"
        return f"{int(self + Fraction(1, 2))}%"


def whole(text: str) -> int | None:
    return int(match[1].replace("−", "-")) if (match := _WHOLE.fullmatch(text)) else None


def bare(value: Value) -> Value:
    """A score's number or a row's name; anything else as it is."""
    return value.get("score", value.get("name", BLANK)) if isinstance(value, dict) else value


def listed(value: Value) -> list[Value]:
    return value if isinstance(value, list) else [] if value == BLANK else [value]


def identity(value: Value) -> str:
    text = show(value)
    if len(text) > 100:
        limits.spend(len(text) // 10)
    return key(text)


def truth(value: Value) -> bool:
    return value.lower() not in _NO if isinstance(value, str) else bool(value)


def field_of(value: Value, name: str) -> Value:
    if isinstance(value, dict):
        return value.get(name, BLANK)
    if isinstance(value, list):
        parts: list[Value] = []
        for item in value:
            parts += listed(field_of(item, name))
            limits.within(len(parts), limits.PAGE_ROWS, "rows in one list")
        limits.spend(2 * len(value) + len(parts))
        return parts
    return value if name in ("name", "score") else BLANK


def bulk(value: Value, depth: int = 0) -> int:
    """How many values this holds. A row that is held twice counts twice, as it would in a file."""
    limits.within(depth, limits.NESTING, "levels of rows inside rows")
    total = 1
    for item in value.values() if isinstance(value, dict) else value:
        total += bulk(item, depth + 1) if isinstance(item, dict | list) else 1
        if total > limits.RECIPE_WORK:
            limits.within(total, limits.RECIPE_WORK, "values in one row or list")
    return total


def joined(pieces: Iterable[str], between: str = "") -> str:
    """Stops as soon as the text is too long, since text that holds itself doubles at every step."""
    kept, length = [], -len(between)
    for piece in pieces:
        kept.append(piece)
        if (length := length + len(piece) + len(between)) > limits.TEXT_LENGTH:
            limits.within(length, limits.TEXT_LENGTH, "characters in one text")
    limits.spend(length + 5 * len(kept))
    return between.join(kept)


def show(value: Value) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return show(bare(value))
    if isinstance(value, list):
        return joined(map(show, value), ", ")
    if isinstance(value, Node):
        return _show_dice(value)
    if isinstance(value, Fraction) and not isinstance(value, Chance):
        return f"{float(value):.1f}".removesuffix(".0")
    return str(value)


def _unsigned(node: Node) -> Node | None:
    """What follows the minus sign, if this starts with one."""
    op, args = node
    if op == "value":
        return Node(op, (-args[0],)) if args[0] < 0 else None
    return args[1] if op == "-" and args[0] == ZERO else None


def _show_dice(node: Node, outer: int = 0) -> str:
    op, args = node
    if op == "value":
        return show(args[0]).replace("-", "−")
    if op == "dice":
        count, die = _show_dice(args[0]), args[1]
        count = count if args[0].op == "value" else f"({count})"
        text = f"{'' if die.alone else count}{die}"
        return f"({text})" if outer and (die.keep or die.success) else text
    if (positive := _unsigned(node)) is not None:
        return f"−{_show_dice(positive, 3)}"
    if op in _TIGHTNESS:
        left, right = args
        while op in "+-" and (positive := _unsigned(right)) is not None:
            op, right = "+-"[op == "+"], positive
        tight, sign = _TIGHTNESS[op], {"-": "−", "*": " × "}.get(op, op)
        text = f"{_show_dice(left, tight)}{sign}{_show_dice(right, tight + (op != '+'))}"
        return f"({text})" if tight < outer else text
    words = [_show_dice(arg, int(arg.op not in _TIGHTNESS)) for arg in args]
    if op == "if":
        text = f"{words[1]} if {words[0]} else {words[2]}"
    elif op.endswith("_of") or op == "not":
        text = f"{op.replace('_', ' ')} {' and '.join(words)}"
    else:
        text = f" {op} ".join(words)
    return f"({text})" if outer else text
