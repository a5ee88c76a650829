"""Problems that a user can fix: where each is, what is wrong, and the remedy."""

from collections.abc import Iterable
from enum import StrEnum, auto
from itertools import islice
from typing import NamedTuple


class Place(NamedTuple):
    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}" if self.line else self.file


NOWHERE = Place()
_VISIBLE = {code: f"\\x{code:02x}" for code in (*range(32), *range(127, 160)) if code != 10}


def visible(text: str) -> str:
    """With control codes spelled out: we show strangers' text, which must not be able to steer the terminal."""
    return text.translate(_VISIBLE)


class Kind(StrEnum):
    """What a program may need to know of a problem, so that it never has to read the words."""

    OTHER = auto()
    TOO_MUCH_WORK = auto()
    NO_PANGO = auto()
    UNKNOWN_NAME = auto()
    UNMATCHED_COLUMN = auto()
    MISSING_GLYPH = auto()  # subject: the character
    BEYOND_THE_RULES = auto()  # subject: the pinned value's name

    # The hints of these suit the command line, so `web/remedies.py` has its own.
    CANNOT_WRITE = auto()
    OUTSIDE_FOLDER = auto()  # subject: the path, as it was written
    NOT_SAVED_CHARACTERS = auto()
    NO_FORM_FIELDS = auto()
    NO_MATCH = auto()
    SHEETS_NOT_READ = auto()
    READ_BY_COLUMN = auto()
    GM_COLUMN_LEFT_OUT = auto()
    NOT_SAVED_ADVENTURE = auto()
    CURED_BY_A_REROLL = auto()
    BELOW_THE_TABLES_LEVEL = auto()
    PIN_NEEDS_ANOTHER_CHARACTER = auto()
    BOX_TOO_LARGE = auto()
    NO_HEADINGS = auto()
    NO_NAME_COLUMN = auto()  # subject: the headings
    GUESSED_NAME_COLUMN = auto()
    NOT_A_COUNT = auto()
    MISSING_PICTURE = auto()
    QUANTITY_AS_COPIES = auto()  # subject: the heading
    QUANTITY_AS_BUNDLE = auto()  # subject: the heading
    GM_CARD_COLUMN_LEFT_OUT = auto()  # subject: the heading
    GM_COLUMNS = auto()  # subject: the headings


class Problem(NamedTuple):
    message: str
    hint: str = ""
    place: Place = NOWHERE
    kind: Kind = Kind.OTHER
    subject: str = ""  # what it is about, such as the unknown name

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place.file else ""
        return visible(f"{where}{self.message} {self.hint}".rstrip())


class RuinpressError(Exception):
    """One or more mistakes in what the user gave us."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = tuple(dict.fromkeys(problems))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

    def at(self, place: Place) -> "RuinpressError":
        """The same problems, with `place` given to those that have none. No file is to blame for a lack of Pango."""
        return RuinpressError(
            *(p if p.place.file or p.kind is Kind.NO_PANGO else p._replace(place=place) for p in self.problems)
        )

    def from_data_at(self, place: Place) -> "RuinpressError":
        """The same problems, blamed on the saved values at `place`, if any, and not on the formula that met them."""
        return RuinpressError(*(problem._replace(place=place) for problem in self.problems)) if place.file else self


def mistake(
    message: str, hint: str = "", place: Place = NOWHERE, kind: Kind = Kind.OTHER, subject: str = ""
) -> RuinpressError:
    return RuinpressError(Problem(message, hint, place, kind, subject))


def quoted(text: object) -> str:
    """The offending text, short enough for a message."""
    words = " ".join(str(text)[:1000].split())
    return f'"{words}"' if len(words) <= 60 else f'"{words[:57]}..."'


def closest(name: str, known: Iterable[str], likeness: float = 0.6) -> str:
    """The one of `known` that `name` may be a slip for, or ""."""
    from difflib import get_close_matches

    spellings = {option.casefold()[:80]: option for option in islice(known, 5000)}  # comparing is slow
    return next((spellings[close] for close in get_close_matches(name.casefold()[:80], spellings, 1, likeness)), "")


def slip_for(name: str, known: Iterable[str]) -> str:
    """The one of `known` that `name` is a typing slip for, or "". It is stricter than `closest`."""
    typed = name.casefold()
    for option in islice(known, 5000):
        other = option.casefold()
        if other != typed and abs(len(other) - len(typed)) <= 3 and _is_slip(typed, other):
            return option
    return ""


def _is_slip(typed: str, meant: str) -> bool:
    """Two letters swapped, one letter more, less or changed, or the vowels left out."""
    same = next((n for n, pair in enumerate(zip(typed, meant + "\0", strict=False)) if pair[0] != pair[1]), len(typed))
    ours, theirs = typed[same:], meant[same:]
    if ours[:1].isdigit() or theirs[:1].isdigit():  # skill1 and skill2 are two things
        return False
    if len(ours) > 1 and ours[1::-1] + ours[2:] == theirs:
        return True
    if not same:  # rage and age are two words
        return False
    if min(len(typed), len(meant)) >= 3 and (ours[1:] == theirs or ours == theirs[1:]):
        return True
    if len(typed) >= 5 and ours[1:] == theirs[1:]:
        return True
    return len(typed) >= 3 and typed == meant[0] + "".join(letter for letter in meant[1:] if letter not in "aeiou")


def did_you_mean(name: str, known: Iterable[str]) -> str:
    spellings = {option.casefold(): option for option in known}
    if close := closest(name, spellings.values()):
        return f'Did you mean "{close}"?'
    if 0 < len(spellings) <= 25:
        return f"Choose from: {', '.join(spellings.values())}."
    return "Check the spelling."
