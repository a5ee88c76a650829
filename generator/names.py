"""Forgiving names: letter case, spacing and the kind of apostrophe never matter."""

import re
from collections.abc import Iterable
from functools import lru_cache

_LISTED = 8  # things named in one message
_PLACEHOLDER = re.compile(
    r"\W*(|n/a|(?-i:NA|NaN|nan)|none|null|(no|needs?( an?)?) [gd]m( yet)?"
    r"|([gd]m |seat )?(tb[acd]|open|empty|free|vacant|needed|wanted|available|unassigned)( [gd]m| seat| slot)?)\W*",
    re.IGNORECASE,
)

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".jfif", ".mpo", ".gif", ".webp", ".bmp", ".tif", ".tiff")


@lru_cache(maxsize=20_000)
def key(name: str) -> str:
    return re.sub(r"[\s_-]+", "_", name.strip().casefold().replace("’", "'"))


def first_name(name: str) -> str:
    return key(name.strip().partition(" ")[0])


def counted(number: int, noun: str) -> str:
    """As in "1 card" and "2 cards"."""
    return f"1 {noun}" if number == 1 else f"{number} {noun}s"


def listed(noun: str, names: list[str], most: int = _LISTED) -> str:
    """As in "row 2" and "rows 2, 3 and 5"."""
    if len(names) == 1:
        return f"{noun} {names[0]}"
    if len(names) > most:
        names = [*names[:most], f"{len(names) - most:,} more"]
    return f"{noun}s {', '.join(names[:-1])} and {names[-1]}"


def is_placeholder(name: str) -> bool:
    """Is it blank, or what people type until they know, such as TBD or a dash?"""
    return bool(_PLACEHOLDER.fullmatch(name))


def slug(name: str) -> str:
    """A piece of a file name that is safe on every system."""
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:40]


def numbered_if_repeated(names: Iterable[str]) -> list[str]:
    """Names that all differ: the second Rope is "Rope (2)"."""
    taken: dict[str, None] = {}
    times: dict[str, int] = {}
    for name in names:
        own = name
        while own in taken:
            times[name] = times.get(name, 1) + 1
            own = f"{name} ({times[name]})"
        taken[own] = None
    return list(taken)
