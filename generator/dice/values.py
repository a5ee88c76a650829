"""What formulas work on: numbers, text, rows, lists, and dice not yet thrown. None of them can be changed."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from copy import deepcopy
from typing import NoReturn

from generator import limits
from generator.dice.nodes import UNROLLED, Unrolled
from generator.dice.numbers import Number, show_number, whole
from generator.dice.spelling import spelled
from generator.names import key

BLANK = ""
RICH = object()

_NO = {"", "no", "false", "off", "0"}


def _refuse(*_: object, **__: object) -> NoReturn:
    raise TypeError("A rolled value is shared with the game, so it cannot be changed. Change copy.deepcopy(value).")


class Row(dict[str, "Value"]):
    """A dict that cannot be changed. Its copies are ordinary dicts, which formulas also accept."""

    __slots__ = ("_identity", "_repr")
    _identity: str
    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __repr__(self) -> str:
        """Remembered, since pages tell rows apart by it."""
        try:
            return self._repr
        except AttributeError:
            self._repr: str = super().__repr__()
            return self._repr

    def __or__(self, other: Mapping[str, "Value"]) -> "Row":  # type: ignore[override]
        return Row({**self, **other})

    def __reduce__(self) -> tuple[type["Row"], tuple[dict[str, "Value"]]]:
        return Row, (dict(self),)

    def __copy__(self) -> dict[str, "Value"]:
        return dict(self)

    def __deepcopy__(self, memo: dict[int, object]) -> dict[str, "Value"]:
        return deepcopy(dict(self), memo)


class ValueList(list["Value"]):
    """A list that cannot be changed, as a Row is a dict."""

    __slots__ = ()
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse
    append = clear = extend = insert = pop = remove = reverse = sort = _refuse

    def __reduce__(self) -> tuple[type["ValueList"], tuple[list["Value"]]]:
        return ValueList, (list(self),)

    def __copy__(self) -> list["Value"]:
        return list(self)

    def __deepcopy__(self, memo: dict[int, object]) -> list["Value"]:
        return deepcopy(list(self), memo)


Value = Number | str | Unrolled | Row | ValueList
Values = Mapping[str, Value]
NO_ROWS = ValueList()


def bare(value: Value) -> Value:
    """A score's number or a row's name; anything else as it is."""
    if isinstance(value, dict):
        return value["score"] if "score" in value else value.get("name", BLANK)
    return value


def listed(value: Value) -> Sequence[Value]:
    return value if isinstance(value, list) else () if value == BLANK else (value,)


def as_row(value: Value) -> Row:
    return value if isinstance(value, dict) else Row(name=value)


def as_whole(value: Value) -> int | None:
    return value if type(value) is int else whole(show(value))


def identity(value: Value) -> str:
    if type(value) is Row:
        if (known := getattr(value, "_identity", None)) is None:
            known = value._identity = identity(show(value))
        return known
    text = value if isinstance(value, str) else show(value)
    if len(text) > 100:
        limits.spend(len(text) // 10)
    return key(text)


def memory_key(value: Value | None) -> Hashable:
    """Equal only for values that no formula can tell apart. A list is too rich to compare quickly, and gives RICH."""
    if value is None or type(value) is int or isinstance(value, str):
        return value
    return RICH if isinstance(value, list) else (repr(value),)


def truth(value: Value) -> bool:
    return value.lower() not in _NO if isinstance(value, str) else bool(value)


def bulk(value: Row | ValueList, depth: int = 0) -> int:
    """How many values this holds. A row that is held twice counts twice, as it would in a file."""
    limits.within(depth, limits.NESTING, "levels of rows inside rows")
    total = 1 + len(value)
    for item in value.values() if isinstance(value, dict) else value:
        if isinstance(item, (dict, list)):
            total = limits.within(total + bulk(item, depth + 1) - 1, limits.RECIPE_WORK, "values in one row or list")
    return limits.within(total, limits.RECIPE_WORK, "values in one row or list")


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
    if isinstance(value, dict):
        value = value["score"] if "score" in value else value.get("name", BLANK)  # `bare`, without the call
    if isinstance(value, str):
        return value
    if type(value) is int:
        return str(value)
    if isinstance(value, dict):
        return show(value)
    if isinstance(value, list):
        return joined(map(show, value), ", ")
    return spelled(value) if isinstance(value, UNROLLED) else show_number(value)
