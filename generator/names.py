"""Forgiving names: letter case, spacing and the kind of apostrophe never matter."""

import re
from functools import lru_cache


@lru_cache(maxsize=20_000)
def key(name: str) -> str:
    return re.sub(r"[\s_-]+", "_", name.strip().casefold().replace("’", "'"))


def first_name(name: str) -> str:
    return key(name.strip().partition(" ")[0])


def counted(number: int, noun: str) -> str:
    """As in "1 card" and "2 cards"."""
    return f"1 {noun}" if number == 1 else f"{number} {noun}s"


def slug(name: str) -> str:
    """A piece of a file name that is safe on every system."""
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:40]
