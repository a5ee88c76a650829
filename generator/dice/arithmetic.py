"""The operations on plain numbers, shared by rolls and odds."""

import operator
from collections.abc import Callable
from typing import Any

from generator.errors import mistake


def _divide(left: Any, right: Any) -> Any:
    if not right:
        raise mistake("This can divide by zero.", 'Guard the divisor, as in "higher of 1 and x".')
    return left // right


OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _divide,
    "=": operator.eq,
    "!=": operator.ne,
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
