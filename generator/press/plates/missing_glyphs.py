"""Characters that no font has. Setting stops at the first, but the user should hear of all in one run."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from html import escape
from typing import TYPE_CHECKING

from generator.errors import Kind, Place, Problem, RuinpressError
from generator.markup import words

if TYPE_CHECKING:
    from generator.press.plates.source import PlateSource

_HINT = "Install a font that has it, or use another character."
_ONE_BY_ONE = 10  # a deck in a script with no font lacks hundreds


def missing_glyph(letter: str) -> Problem:
    code = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".rstrip()
    message = f"No installed font has the character {letter} ({code})."
    return Problem(message, _HINT, kind=Kind.MISSING_GLYPH, subject=letter)


@contextmanager
def naming_all_missing(plates: "PlateSource", texts: Iterable[tuple[str, Place]]) -> Iterator[None]:
    try:
        yield
    except RuinpressError as error:
        if not (met := _letters(error)):
            raise
        places = {letter: problem.place for letter, problem in met.items()}
        places |= _missing(plates, texts)
        problems = [missing_glyph(letter)._replace(place=place) for letter, place in places.items()]
        if len(rest := list(places)[_ONE_BY_ONE:]) > 1:
            problems[_ONE_BY_ONE:] = [Problem(f"These {len(rest):,} are missing too: {' '.join(rest)}")]
        raise RuinpressError(*problems) from None


def _missing(plates: "PlateSource", texts: Iterable[tuple[str, Place]]) -> dict[str, Place]:
    first_places: dict[str, Place] = {}
    for text, place in texts:
        for letter in words(text):
            if not letter.isascii():
                first_places.setdefault(letter, place)
    families = "".join(f"'{family}'," for family in plates.fonts.families)
    try:
        plates.set_html(f'<p style="font-family:{families}sans-serif">{escape(" ".join(first_places))}', draw=True)
    except RuinpressError as error:
        missing = _letters(error)
        return {letter: place for letter, place in first_places.items() if letter in missing}
    return {}


def _letters(error: RuinpressError) -> dict[str, Problem]:
    return {problem.subject: problem for problem in error.problems if problem.kind is Kind.MISSING_GLYPH}
