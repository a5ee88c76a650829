"""The operations on plain numbers, shared by rolls and odds."""

import operator
from collections.abc import Callable
from typing import Any

from generator import limits
from generator.errors import mistake


def _equal(left: Any, right: Any) -> bool:
    """Any number but 0 equals yes."""
    return bool(left) == bool(right) if bool in (type(left), type(right)) else bool(left == right)


def bounded(result: Any) -> Any:
    if abs(result) > limits.NUMBER:
        raise mistake("The result is too large.", f"The limit is {limits.NUMBER:,}.")
    return result


OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "=": _equal,
    "!=": lambda left, right: not _equal(left, right),
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "higher_of": max,
    "lower_of": min,
    "and": lambda left, right: bool(left and right),
    "or": lambda left, right: bool(left or right),
    "not": operator.not_,
    "if": lambda test, then, otherwise: then if test else otherwise,
}
