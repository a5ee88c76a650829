"""What formulas work on: numbers, text, rows, lists, chances, and dice not yet thrown."""

import re
from fractions import Fraction
from typing import Any

from generator.dice.grammar import Node
from generator.names import key

Value = Any
Row = dict[str, Value]
BLANK = ""

_WHOLE = re.compile(r"[-+−]?[0-9]{1,15}")
_NO = {"", "no", "false", "off", "0"}
_TIGHTNESS = {"+": 1, "-": 1, "*": 2, "/": 2}


class Chance(Fraction):
    """An exact percentage. Only the impossible prints as 0% and only the certain as 100%."""

    def __str__(self) -> str:
        if 0 < self < 1 or 99 < self < 100:
            return "<1%" if self < 1 else ">99%"
        return f"{int(self + Fraction(1, 2))}%"


def whole(text: str) -> int | None:
    return int(text.replace("−", "-")) if _WHOLE.fullmatch(text) else None


def bare(value: Value) -> Value:
    """A score's number or a row's name; anything else as it is."""
    return value.get("score", value.get("name", BLANK)) if isinstance(value, dict) else value


def listed(value: Value) -> list[Value]:
    return value if isinstance(value, list) else [] if value == BLANK else [value]


def identity(value: Value) -> str:
    return key(show(value))


def truth(value: Value) -> bool:
    return value.lower() not in _NO if isinstance(value, str) else bool(value)


def field_of(value: Value, name: str) -> Value:
    if isinstance(value, dict):
        return value.get(name, BLANK)
    if isinstance(value, list):
        return [part for item in value for part in listed(field_of(item, name))]
    return value if name in ("name", "score") else BLANK


def show(value: Value) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return show(bare(value))
    if isinstance(value, list):
        return ", ".join(map(show, value))
    if isinstance(value, Node):
        return _show_dice(value)
    if isinstance(value, Fraction) and not isinstance(value, Chance):
        return f"{float(value):.1f}".removesuffix(".0")
    return str(value)


def _show_dice(node: Node, outer: int = 0) -> str:
    op, args = node
    if op == "value":
        return show(args[0])
    if op == "dice":
        count = _show_dice(args[0], 3)
        return f"{'' if count == '1' and args[1].sides in (20, 66, 100) else count}{args[1]}"
    if op in _TIGHTNESS:
        left, right = args
        if op in "+-" and right.op == "value" and right.args[0] < 0:
            op, right = "+-"[op == "+"], Node("value", (-right.args[0],))
        tight, sign = _TIGHTNESS[op], {"-": "−", "*": " × "}.get(op, op)
        text = f"{_show_dice(left, tight)}{sign}{_show_dice(right, tight + (op != '+'))}"
        return f"({text})" if tight < outer else text
    words = [_show_dice(arg, 1) for arg in args]
    if op == "if":
        text = f"{words[1]} if {words[0]} else {words[2]}"
    elif op.endswith("_of") or op == "not":
        text = f"{op.replace('_', ' ')} {' and '.join(words)}"
    else:
        text = f" {op} ".join(words)
    return f"({text})" if outer else text
