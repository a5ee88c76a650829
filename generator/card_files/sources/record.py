"""What an adapter yields, and ways to look into another tool's record that never fail on an odd shape."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from generator.card_files.values import plain


class Adapted(NamedTuple):
    kind: str  # records of one kind share their headings
    fields: Mapping[str, Any]  # these get their roles by their headings, like any file's
    facts: Mapping[str, Any] = {}  # these are facts, whatever they are called
    unprinted: Mapping[str, Any] = {}  # for --where, --sort and --map
    note: str = ""


def at(value: Any, path: str = "") -> Any:
    """The value at a dotted path such as `range.distance.type`, or ""."""
    for name in path.split(".") if path else ():
        value = value.get(name, "") if isinstance(value, dict) else ""
    return "" if value == "null" else value  # our YAML reader leaves null as typed


def text_at(value: Any, *paths: str) -> str:
    """The first text at any of the paths. Tools move a field from one version to the next."""
    text = next((found for path in paths or ("",) if isinstance(found := at(value, path), str) and found), "")
    return text[:-2] if text.endswith(".0") and text[:-2].isdigit() else text  # some exporters write 3 as 3.0


def list_at(value: Any, path: str = "") -> list[Any]:
    """A lone value counts as a list of one."""
    found = at(value, path)
    return [part for part in (found if isinstance(found, list) else [found]) if part]


def texts_at(value: Any, path: str = "") -> list[str]:
    return [part for part in list_at(value, path) if isinstance(part, str)]


def fields_at(value: Any, path: str = "") -> dict[str, Any]:
    found = at(value, path)
    return found if isinstance(found, dict) else {}


def is_set(value: Any, *paths: str) -> bool:
    return any(at(value, path) and at(value, path) not in ("false", "0", "no") for path in paths)


def number_at(value: Any, *paths: str) -> float:
    text = text_at(value, *paths)
    return float(text) if re.fullmatch(r"[+-]?\d{1,12}(?:\.\d{1,20})?", text) else 0


def without(record: Mapping[str, Any], names: Collection[str]) -> dict[str, Any]:
    return {name: value for name, value in record.items() if name not in names}


def only(record: Mapping[str, Any], names: Collection[str]) -> dict[str, Any]:
    return {name: value for name, value in record.items() if name in names}


def listed(parts: Iterable[Any], between: str = ", ") -> str:
    return between.join(filter(None, map(plain, parts)))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def spelled_out(code: str) -> str:
    """`veryRare`, `very-rare` and `VERY_RARE` as "very rare"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", code).lower()


def yes_no(is_so: bool) -> str:
    return "yes" if is_so else "no"


def with_unit(amount: str, unit: str) -> str:
    """As in "1 hour", "8 hours" and "30 feet"."""
    if amount == "1" or not amount:
        return f"{amount} {unit}".strip()
    return f"{amount} feet" if unit == "foot" else f"{amount} {unit.removesuffix('s')}s"


def measured(amount: float, unit: str) -> str:
    """Nothing for 0, which tools write where there is no weight, price or range."""
    return f"{amount:,.10g} {unit}".strip() if amount else ""


def coins(copper: float) -> str:
    if copper > 100 and copper % 100:
        return f"{coins(copper - copper % 100)} {coins(copper % 100)}"
    for unit, worth in ("gp", 100), ("sp", 10):
        if copper % worth == 0:
            return measured(copper / worth, unit)
    return measured(copper, "cp")


def codes(table: str) -> dict[str, str]:
    """`"A abjuration, C conjuration"` as a dictionary."""
    return {code: words for code, _, words in (pair.strip().partition(" ") for pair in table.split(","))}
