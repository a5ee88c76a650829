"""The numbers that pick a table's row, however they are typed: 7, 2-5, 96–00, 12+, 3 or less, 18/01-50."""

import re
from functools import lru_cache
from typing import NamedTuple

OPEN = 10**9  # the top of a range such as 12+
RANGE_HINT = "Write one, or remove the row. A spreadsheet turns ranges into dates unless their column is text."
_UPWARDS = r"\+|or (?:more|higher|above|over)|and (?:up|above)"
_SPAN = rf"([-+]?\d{{1,9}})(?:\s*(?:--?|to|\.\.\.?|…)\s*([-+]?\d{{1,9}})|\s*({_UPWARDS}))?"
_RANGE = re.compile(rf"{_SPAN}(?:\s*/\s*{_SPAN})?")
_AT_MOST = re.compile(r"(?:≤|<=|up to)\s*([-+]?\d{1,9})|([-+]?\d{1,9})\s*(?:or (?:less|lower|below|under|fewer)|-)")
_AT_LEAST = re.compile(r"(?:≥|>=)\s*([-+]?\d{1,9})")
_LISTED = re.compile(r"\d{1,9}(?:\s*(?:,|or|&)\s*\d{1,9})+")
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))


class Range(NamedTuple):
    low: int
    high: int
    fine: tuple[int, int] | None = None  # the 01-50 of 18/01-50


@lru_cache(maxsize=50_000)
def read_range(text: str) -> Range | None:
    """A range with no lower end starts at -OPEN."""
    text = text.strip().translate(_DASHES).lower()
    if len(text) > 60:
        return None
    if match := _RANGE.fullmatch(text):
        return Range(*_bounds(*match.groups()[:3]), _bounds(*match.groups()[3:]) if match[4] else None)
    if match := _AT_MOST.fullmatch(text):
        return Range(-OPEN, int(match[1] or match[2]))
    if match := _AT_LEAST.fullmatch(text):
        return Range(int(match[1]), OPEN)
    if _LISTED.fullmatch(text):
        numbers = list(map(int, re.findall(r"\d+", text)))
        if all(number == numbers[0] + step for step, number in enumerate(numbers)):
            return Range(numbers[0], numbers[-1])
    return None


def _bounds(low: str, high: str | None, more: str | None) -> tuple[int, int]:
    # Percentile dice show 100 as 00.
    first, last = ({"00": 100, "000": 1000}.get(number) or int(number) for number in (low, high or low))
    return first, OPEN if more else last
