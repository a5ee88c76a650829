"""A kind of die and what is done with a handful of them, as people write it."""

import operator
import re
from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple

from generator import limits
from generator.errors import mistake, quoted

D66 = [tens * 10 + ones for tens in range(1, 7) for ones in range(1, 7)]
EXPLOSIONS = 10  # per die, in rolls and in odds alike, which keeps the odds exact

_EXPLODE = r"!(?!=)|explod(?:es?|ing)\b"
_KEEP = r"(keep|drop|k|d(?=[hl]))(?:\s*(highest|lowest|high|low|h|l))?(?:\s*(\d+))?"
_DROP = r"(?<!\s)d(\d+)"
_FACES = r"(?:[<>]=?|[=≤≥])?\s*\d+"
_REROLL = rf"(?<!\s)(r[or]?)({_FACES})|re-?roll(?:ing)?\s+({_FACES}s?(?:(?:\s*,\s*|\s+and\s+)\d+s)*)(\s+once)?"
_COUNT = r"count\s+(\d+)\+"
ADVANTAGE = r"(?:with\s+)?(?:adv(?:antage)?|dis(?:adv(?:antage)?)?)\b"
_CHANGES = "|".join((_EXPLODE, _KEEP, _DROP, _REROLL, _COUNT, ADVANTAGE))
# Advantage after a space is the grammar's to place, as in d20 + 1d4 advantage, unless a product follows.
_OWN_CHANGES = "|".join(
    (_EXPLODE, _KEEP, _DROP, _REROLL, _COUNT, rf"(?<!\s){ADVANTAGE}", rf"{ADVANTAGE}(?=\s*[*×\/x])")
)
# "df" alone may be the name of a value, so a Fudge die follows a number or is spelt dF.
_SIDES = r"d(?:\d+|%)|(?<=[\d)])df|(?-i:dF)"
DIE = rf"(?:{_SIDES})(?:\s*(?:{_OWN_CHANGES}))*(?:(?!\w)|(?=x\s*[\d(]))"

_TESTS: dict[str, Callable[[int, int], bool]] = {
    "": operator.eq, "=": operator.eq, "<": operator.lt, ">": operator.gt,
    "<=": operator.le, "≤": operator.le, ">=": operator.ge, "≥": operator.ge,
}  # fmt: skip


class Keep(Enum):
    ALL = ""
    HIGHEST = "keep highest"
    LOWEST = "keep lowest"
    NOT_HIGHEST = "drop highest"
    NOT_LOWEST = "drop lowest"


class Advantage(Enum):
    NONE = ""
    HIGHER = "advantage"
    LOWER = "disadvantage"


class Die(NamedTuple):
    sides: int
    fudge: bool = False
    rerolled: tuple[int, ...] = ()  # the faces that are thrown again
    once: bool = False  # whether the second throw stands
    explodes: bool = False
    keep: Keep = Keep.ALL
    some: int = 1  # how many are kept or dropped
    success: int | None = None  # if the dice are counted, the least that counts
    advantage: Advantage = Advantage.NONE
    alone: bool = False  # typed as d6, not as 1d6

    @property
    def faces(self) -> Sequence[int]:
        return range(-1, 2) if self.fudge else D66 if self.sides == 66 else range(1, self.sides + 1)

    @property
    def is_plain(self) -> bool:
        return self._replace(alone=False) == Die(self.sides)

    def kept(self, count: int) -> tuple[int, bool]:
        """How many of `count` dice stay, and whether they are the highest."""
        if self.keep is Keep.ALL:
            return count, True
        if self.keep in (Keep.HIGHEST, Keep.LOWEST):
            return min(self.some, count), self.keep is Keep.HIGHEST
        return max(count - self.some, 0), self.keep is Keep.NOT_LOWEST

    def __str__(self) -> str:
        words = [("dF" if self.fudge else f"d{self.sides}") + ("!" if self.explodes else "")]
        if self.rerolled:
            words.append(f"reroll {self._rerolled_text()} once" if self.once else f"reroll {self._rerolled_text()}")
        if self.keep is not Keep.ALL:
            words.append(self.keep.value if self.some == 1 else f"{self.keep.value} {self.some}")
        if self.success is not None:
            words.append(f"count {self.success}+")
        return " ".join(filter(None, (*words, self.advantage.value)))

    def _rerolled_text(self) -> str:
        many, faces = len(self.rerolled), self.faces
        if many > 2 and self.rerolled == tuple(faces[:many]):
            return f"≤{self.rerolled[-1]}"
        if many > 2 and self.rerolled == tuple(faces[-many:]):
            return f"≥{self.rerolled[0]}"
        return " and ".join(f"{face}s" for face in self.rerolled)


def read_advantage(text: str) -> Advantage:
    return Advantage.LOWER if "dis" in text else Advantage.HIGHER


def read_die(text: str, count: int | None, alone: bool) -> Die:
    """`text` is in lower case and matches DIE. `count` is how many are thrown, if that is a plain number."""
    start = re.match(r"d(\d+|%|f)", text)
    assert start
    die, done = Die(_sides(start[1]), fudge=start[1] == "f", alone=alone), set[str]()
    for change in re.compile(_CHANGES).finditer(text, start.end()):
        verb, end, some, dropped, short, short_faces, faces, once, success = change.groups("")
        if verb or dropped:
            what, die = "keeps or drops dice", _keeping(die, verb or "d", end, int(some or dropped or 1))
            if dropped and count is not None and int(dropped) >= count:
                raise mistake(f"{quoted(text)} drops every die.", "For a rolled number of dice, write (1d4)d6.")
        elif short or faces:
            again = short == "ro" or bool(once)
            if die.rerolled and die.once != again:
                raise mistake(f"{quoted(text)} rerolls in two ways.", "Use r or ro, not both.")
            what, die = "", _rerolling(die, short_faces or faces, again, text)
        elif success:
            what, die = "counts", die._replace(success=int(success))
        elif re.fullmatch(ADVANTAGE, change[0]):
            what, die = "has advantage or disadvantage", die._replace(advantage=read_advantage(change[0]))
        else:
            what, die = "explodes", die._replace(explodes=True)
        if what and what in done:
            raise mistake(f"{quoted(text)} {what} twice.", "Say it once.")
        done.add(what)
    return die


def _sides(text: str) -> int:
    if text in ("%", "f"):
        return 100 if text == "%" else 3
    sides: int = 10 ** len(text) if text in ("00", "000") else int(text)
    return limits.within(sides, limits.SIDES, "sides on a die", least=1)


def _keeping(die: Die, verb: str, end: str, some: int) -> Die:
    if verb.startswith("k"):
        return die._replace(keep=Keep.LOWEST if end.startswith("l") else Keep.HIGHEST, some=some)
    return die._replace(keep=Keep.NOT_HIGHEST if end.startswith("h") else Keep.NOT_LOWEST, some=some)


def _rerolling(die: Die, typed: str, once: bool, text: str) -> Die:
    limits.within(die.sides, limits.REROLLED_SIDES, "sides on a die that is rerolled")
    tests = [(_TESTS[sign], int(number)) for sign, number in re.findall(r"([<>]=?|[=≤≥])?\s*(\d+)", typed)]
    named = [face for face in die.faces if any(test(face, number) for test, number in tests)]
    if not named:
        raise mistake(f"{quoted(text)} has no such face to reroll.", "For 2 and below, write r<=2; for 1 alone, r1.")
    rerolled = tuple(sorted({*die.rerolled, *named}))
    if len(rerolled) == len(die.faces) and not once:
        raise mistake(f"{quoted(text)} rerolls every face, for ever.", "Leave a face that stands.")
    return die._replace(rerolled=rerolled, once=once)
