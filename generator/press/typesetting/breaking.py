"""Where a word may break: by Unicode's rules, and by the hyphenation of the job's language."""

import pickle
import re
from functools import cache
from hashlib import sha256
from typing import Any

from generator import cache as disk_cache

NO_BREAK_BEFORE = frozenset("!?:;»)]/")  # even after a space, as French and odds such as "58% / 42%" have it
# What Unicode's rules come to for Western text, which is most of ours: their library is slow to load.
_AFTER_A_DASH = re.compile(r"(?<=[^\W\d]{2}[-–/])(?=[^\W\d]{2})|(?<=\w—)(?=\w)")
FIRST_WITHOUT_SPACES = "\u3000"  # Chinese, Japanese and Korean start here
_LETTERS = re.compile(r"\W*+([^\W\d_]{8,80})\W*+")
_LEAST_LEFT, _LEAST_CARRIED = 3, 3


def unbroken_parts(word: str) -> tuple[str, ...]:
    if word.isascii() and word.isalnum():
        return (word,)
    if max(word) < FIRST_WITHOUT_SPACES:
        return tuple(_AFTER_A_DASH.split(word))
    from uniseg.linebreak import line_break_units

    return tuple(line_break_units(word))


def hyphenation_points(word: str, language: str) -> list[int]:
    """After how many of its characters it may take a hyphen. There are none in a language that we have no rules for."""
    if not (letters := _LETTERS.fullmatch(word)) or (rules := _rules(language)) is None:
        return []
    # A point with data of its own changes the spelling, and the text has to stay as typed.
    return [letters.start(1) + point for point in rules.positions(letters[1].lower()) if not point.data]


@cache
def _rules(language: str) -> Any:
    """Reading them takes a tenth of a deck's time, and much more in German, so they are kept in the cache."""
    import pyphen

    if not (known := pyphen.language_fallback("en_US" if language == "en" else language)):
        return None
    name = sha256(f"pyphen {pyphen.__version__} {known} {_LEAST_LEFT} {_LEAST_CARRIED}".encode()).hexdigest()
    rules = disk_cache.unpickled(disk_cache.recall(name), lambda module, _: module == "pyphen")
    if not isinstance(rules, pyphen.Pyphen):
        rules = pyphen.Pyphen(lang=known, left=_LEAST_LEFT, right=_LEAST_CARRIED)
        disk_cache.keep(name, pickle.dumps(rules))
    return rules
