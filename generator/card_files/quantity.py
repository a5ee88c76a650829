"""Whether a `quantity` column counts copies of a card, or the things in a bundle: 20 arrows are one card."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from generator.card_files.headings import bare
from generator.card_files.values import plain
from generator.errors import Kind, Problem

_GOODS_COLUMNS = re.compile(r"(?:item|itemname|equipment|gear|gegenstand)$|(?:item|unit|total)?(?:price|weight|bulk)")
_COST_COLUMNS = re.compile(r"cost|value")
_MONEY = re.compile(
    r"(?<![a-z])(?:[cgp]p|(?<=\d )sp)\b|\d ?(?:gold|silver|copper|coins?|credits?)\b|[$£€]", re.IGNORECASE
)


def is_quantity(heading: str) -> bool:
    return bare(heading) in ("quantity", "qty")


def lists_goods(values: Mapping[str, Sequence[Any]]) -> bool:
    """Goods are headed Item, or have a weight or a price. A card's cost is in mana or points, never in money."""
    for heading, cells in values.items():
        if _GOODS_COLUMNS.match(bare(heading)) and cells:
            return True
        if _COST_COLUMNS.match(bare(heading)) and _MONEY.search(plain([heading, *cells])):
            return True
    return False


def quantity_note(heading: str, role: str, cells: Sequence[Any]) -> Problem | None:
    """Says which way the column was read, where that makes a difference."""
    if all(cell in ("", "1") for cell in cells):
        return None
    column = f'"{heading}"' if " " in heading else heading
    if role == "count":
        hint = f"If it is the size of a bundle, use --map fact={column}."
        return Problem(f"Read {column} as copies to print.", hint, kind=Kind.QUANTITY_AS_COPIES, subject=heading)
    if role == "fact":
        hint = f"To print that many copies, use --map count={column}."
        return Problem(f"Read {column} as the size of a bundle.", hint, kind=Kind.QUANTITY_AS_BUNDLE, subject=heading)
    return None
