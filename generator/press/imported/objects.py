"""Read a stranger's PDF objects as a viewer does: one that is missing or of the wrong type counts as absent."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from pikepdf import Array, Dictionary, Name, Stream, String

from generator import limits


def entry(holder: Any, *keys: str) -> Any:
    for key in keys:
        if not isinstance(holder, Dictionary | Stream):
            return None
        holder = holder.get(key)
    return holder


def inherited(holder: Any, key: str) -> Any:
    """The entry of a page or a field, or of its nearest parent that has one."""
    for _ in range(limits.NESTING):
        if holder is None:
            break
        if (value := entry(holder, key)) is not None:
            return value
        holder = entry(holder, "/Parent")
    return None


def listed(value: Any) -> list[Any]:
    """An array's items. A lone value is a list of one."""
    if value is None:
        return []
    items: Any = value if isinstance(value, Array) else [value]
    return [item for item in items if item is not None]


def name(value: Any) -> str:
    """With its slash, and with odd bytes escaped."""
    return value.unparse().decode("latin-1") if isinstance(value, Name) else ""


def number(value: Any, default: float = 0) -> float:
    return float(value) if isinstance(value, int | float | Decimal) else default


def numbers(values: Iterable[Any]) -> list[float]:
    return [float(value) for value in values if isinstance(value, int | float | Decimal)]


def numbers_at(holder: Any, *keys: str) -> list[float]:
    return numbers(listed(entry(holder, *keys)))


def only(holder: Any, keys: str) -> Any:
    """A new dictionary of just these entries."""
    return Dictionary({key: value for key in keys.split() if (value := entry(holder, key)) is not None})


def text_of(value: Any) -> str:
    if isinstance(value, Stream):
        value = String(value.read_bytes()[: 4 * limits.TEXT_LENGTH])
    return str(value) if isinstance(value, String) else ""
