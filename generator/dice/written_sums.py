"""A row's field that is plainly a sum, such as 1d6 + might, though it has no angle brackets."""

import re
from functools import lru_cache

from generator.dice.formula import Formula
from generator.dice.nodes import Op, is_op
from generator.dice.parsing import parse_if_possible

# Not "/", which may mean "per", nor a hyphen inside a word, nor words such as "or".
_TERM = r"\(*+[\w.%]++\)*+"
_SUM = re.compile(rf"{_TERM}(?:(?: *+[+*×] *+| ++[-−–] ++|[-−](?=\d)|(?<=\d)[-−]){_TERM})++|[^\W\d]\w*+(?:\.\w++)++")
_LONGEST = 80
_NO_ENGLISH = (Op.SIGNED, Op.CAPITAL, Op.LOWERCASE, Op.UPPERCASE)


def written_sum(text: str) -> Formula | None:
    """The sum, if it has a name in it."""
    return _written_sum(text) if len(text) <= _LONGEST else None


@lru_cache(maxsize=4096)
def _written_sum(text: str) -> Formula | None:
    formula = parse_if_possible(text) if _SUM.fullmatch(text) else None
    return formula if formula and formula.names else None


def is_plain_english(formula: Formula) -> bool:
    """As 1d6 + might is, which a player can read as it stands. Not STR.modifier, base_move or signed might."""
    if is_op(formula.tree, *_NO_ENGLISH):
        return False
    return is_spelt_as_in_a_book(formula) or not any(name.fields or "_" in name.name for name in formula.names)


def is_spelt_as_in_a_book(formula: Formula) -> bool:
    """As 1d8 + STR and 2d6 + Combat are, which may well be meant to print so."""
    capitalised = {word.casefold() for word in re.findall(r"(?<![\w.])\w++(?!\.)", formula.text) if word[0].isupper()}
    return any(not name.fields and name.name in capitalised and "_" not in name.name for name in formula.names)
