"""The columns that are good for choosing cards by, each with the values that it holds."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from generator.card import Card
from generator.card_files.columns import Column
from generator.card_files.headings import bare, is_machine, label
from generator.card_files.selection import Record, natural_order
from generator.card_files.values import plain

_MOST_VALUES, _LONGEST = 40, 40
# Best first. A column that is not printed, such as a spell's classes, is there to be chosen by.
_ROLES = ("level", "group", "ignore", "cost", "subtitle", "fact")
_ANSWERS = {"true": "Yes", "false": "No"}


class Menu(NamedTuple):
    field: str  # as `where` and `sort` take it
    label: str
    choices: dict[str, frozenset[str]]  # each value in order, with its cards' ids; none if they are too many to list


def menus_of(
    cards: Sequence[Card], columns: Sequence[Column], records: Sequence[Record], ids: Sequence[str]
) -> list[Menu]:
    """Those that are most likely to be wanted come first."""
    ranked = {}
    for heading, role in columns or _printed_columns(cards):
        field = bare(heading)
        filled = {own: record[field] for own, record in zip(ids, records, strict=True) if record.get(field)}
        if role in _ROLES and filled and not is_machine(heading) and field not in ranked:
            name = label(heading).rstrip("*†‡")  # without the mark of a footnote
            menu = Menu(field, name, _values(filled, len(cards), is_sure=role in ("level", "group")))
            ranked[field] = (_ROLES.index(role), -len(filled)), menu
    return [menu for _, menu in sorted(ranked.values(), key=lambda pair: pair[0])]


def _printed_columns(cards: Sequence[Card]) -> list[Column]:
    """A game's deck has no file, so its columns are what its cards print."""
    units = {card.unit for card in cards if card.cost}
    cost = Column((units.pop() if len(units) == 1 else "") or "cost", "cost")
    facts = [Column(name, "fact") for card in cards for name, _ in card.facts if name]
    return list(dict.fromkeys([Column("group", "group"), cost, *facts]))


def _values(filled: dict[str, Any], cards: int, is_sure: bool) -> dict[str, frozenset[str]]:
    spellings: dict[str, str] = {}
    holders: dict[str, set[str]] = {}
    for own, value in filled.items():
        for item in _items(value):
            holders.setdefault(spellings.setdefault(item.casefold(), item), set()).add(own)
            if len(holders) > _MOST_VALUES or len(item) > _LONGEST:
                return {}
    sizes = [len(each) for each in holders.values()]
    if all(size == cards for size in sizes) or not (is_sure or any(size > 1 for size in sizes)):
        return {}
    return {item: frozenset(holders[item]) for item in sorted(holders, key=natural_order)}


def _items(value: Any) -> Iterator[str]:
    """There are two in "Cleric (Forge, War), Bard"."""
    if isinstance(value, list):
        yield from (item for part in value for item in _items(part))
    else:
        parts = re.split(r"(?:;|,(?!\d{3})|(?<!\d)/)(?![^()]*\))", plain(value))
        yield from (_ANSWERS.get(text.lower(), text) for text in map(str.strip, parts) if text)
