"""A cell or a nested value as one line of plain text, a number, or a yes or no."""

import re
import unicodedata
from typing import Any

from generator.card_files.headings import bare, is_machine, label

_NEEDS_NO_LABEL = {"name", "value", "quantity", "amount", "number", "unit", "type", "size", "normal"}
_YES = {"true", "yes", "y", "1", "x", "✓", "✔"}
_NO = {"false", "no", "n", "0", "-", "–", "—", ""}
_NUMBER = re.compile(r"([+-]?(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d+)?)(?:/([1-9]\d{0,5}))?(?!\d|d\d)")
_UNPRINTABLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\ufeff]")


class LabelledFacts(list[list[str]]):
    """Pairs of a label and a value, for a source whose labels differ from card to card."""


def printable(text: str) -> str:
    """Without the control codes that pasting leaves, and with each accent stored one way."""
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", text))


def plain(value: Any) -> str:
    if isinstance(value, str):
        return " ".join(printable(value).split())
    if isinstance(value, list):
        return ", ".join(filter(None, map(plain, value)))
    if "raw" in value:  # the same thing as its source wrote it
        return plain(value["raw"])
    alone, labelled = [], []
    for name, part in value.items():
        if is_machine(name) or (text := plain(part)) in ("", "false"):
            continue
        if bare(name) in _NEEDS_NO_LABEL or (isinstance(part, dict) and "name" in part):
            alone.append((not isinstance(part, dict) or "value" not in value, bare(name) in ("type", "unit"), text))
        else:
            labelled.append(label(name).lower() if text == "true" else f"{label(name).lower()} {text}")
    words = " ".join(text for *_, text in sorted(alone, key=lambda part: part[:2]))
    return ", ".join(filter(None, [words, *labelled]))


def with_aside(text: str, aside: str) -> str:
    return f"{text} ({aside})" if text and aside else text or aside


def yes_or_no(text: str) -> bool | None:
    return True if text.casefold() in _YES else False if text.casefold() in _NO else None


def leading_number(text: str) -> float | None:
    """The amount in `3`, `3rd`, `1/4` or `1,500 gp`."""
    if text.casefold() == "cantrip":
        return 0
    match = _NUMBER.match(text)
    return float(match[1].replace(",", "")) / int(match[2] or 1) if match else None


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))
