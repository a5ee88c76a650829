"""The icon that suits a card's name."""

import re
from collections.abc import Iterator
from functools import lru_cache

from generator.card_files import icon_words
from generator.card_files.emblems import SURE_WORDS
from generator.icons import icon_names


def _by_word(entries: str) -> dict[str, str]:
    return {word: icon for icon, *words in map(str.split, re.split("[;\n]", entries.strip())) for word in words}


NAME_WORDS = {word: icon for word, (icon, _) in SURE_WORDS.items()} | _by_word(icon_words.DEEDS)
NAME_WORDS |= _by_word(icon_words.THINGS)
_WEAK = frozenset(icon_words.WEAK.split())
_WEAK_BEFORE_NOUN = ("giant", "pack", "guardian")  # a Giant Rat is a rat, and a Fire Giant a giant
_MISLEADING = frozenset(icon_words.MISLEADING.split())
_AFTER_SUBJECT = re.compile(r"[,(:]| (?:of|from|with|to|into|via|without|in|the) ")
_PREFIX = re.compile(r"^(?:great|long|short|war|were|half|hand|battle|arch|dire)(?=...)")
_MOST_WORDS = 12


@lru_cache(maxsize=4096)
def name_icon(name: str) -> str:
    """An icon only where the name leaves little doubt, since a wrong one is worse than the group's."""
    name = re.sub(r"['’]s\b", "", name.casefold())
    subject, *others = (re.findall(r"[^\W\d_]+", part) for part in _AFTER_SUBJECT.split(name, maxsplit=_MOST_WORDS))
    subject, rest = subject[-_MOST_WORDS:], [word for part in others for word in part][:_MOST_WORDS]
    whole = "-".join(re.findall(r"[^\W\d_]+", name))
    # English puts the noun last: a Fire Beetle is a beetle. In a Ring of Fire it is last before the "of".
    words = sorted([*reversed(subject), *reversed(rest)], key=lambda word: _is_weak(word, subject))
    for phrase in (whole, *_phrases(subject, rest), *words):
        if icon := _icon(phrase):
            return icon
    return ""


def _is_weak(word: str, subject: list[str]) -> bool:
    if word in _WEAK_BEFORE_NOUN:
        return [word] != subject[-1:]
    return word in _WEAK or word.removesuffix("s") in _WEAK


def _phrases(subject: list[str], rest: list[str]) -> Iterator[str]:
    """Pairs of words that end in the noun, as icons are named."""
    if subject and rest:
        yield f"{rest[-1]}-{subject[-1]}"
    if len(subject) > 1:
        yield "-".join(subject[-2:])
        if "".join(subject[-2:]) in icon_names():
            yield "".join(subject[-2:])


def _icon(phrase: str) -> str:
    singulars = (
        phrase,
        phrase.removesuffix("s"),
        re.sub(r"ves$", "f", phrase),
        re.sub(r"ies$", "y", phrase),
        re.sub(r"(?<=[hx])es$", "", phrase),
    )
    for word in dict.fromkeys((*singulars, _PREFIX.sub("", phrase))):
        if word in NAME_WORDS:
            return NAME_WORDS[word]
        if word in _MISLEADING:
            return ""
        for icon in (word, f"{word}-head"):
            if icon in icon_names():
                return icon
    return ""
