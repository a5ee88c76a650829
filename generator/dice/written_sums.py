"""A row's field that is plainly a sum, such as 1d6 + might, though it has no angle brackets."""

import re
from functools import lru_cache

from generator.dice.formula import Formula
from generator.dice.grammar import parse_if_possible

# Not "/", which may mean "per", nor a hyphen inside a word, nor words such as "or".
_TERM = r"\(*+[\w.%]++\)*+"
_SUM = re.compile(rf"{_TERM}(?:(?: *+[+*×] *+| ++[-−–] ++|[-−](?=\d)|(?<=\d)[-−]){_TERM})++|[^\W\d]\w*+(?:\.\w++)++")
_LONGEST = 80


def written_sum(text: str) -> Formula | None:
    """The sum, if it has a name in it."""
    return _written_sum(text) if len(text) <= _LONGEST else None


@lru_cache(maxsize=4096)
def _written_sum(text: str) -> Formula | None:
    formula = parse_if_possible(text) if _SUM.fullmatch(text) else None
    return formula if formula and formula.names else None


def is_spelt_as_in_a_book(formula: Formula) -> bool:
    """As 1d8 + STR and 2d6 + Combat are, which may well be meant to print so."""
    capitalised = {word.casefold() for word in re.findall(r"(?<![\w.])\w++(?!\.)", formula.text) if word[0].isupper()}
    return any(not name.fields and name.name in capitalised and "_" not in name.name for name in formula.names)
