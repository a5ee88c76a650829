"""A note's footnotes, which print as raised numbers with their words at the end."""

import re
from collections.abc import Mapping

from generator.markup.code import OutsideCode
from generator.markup.emphasis import RAISED

_NAME = r"\[\^(?P<name>[^\s\[\]]++)\]"
_DEFINITION = OutsideCode(rf"^{_NAME}:[ ]*+(?P<words>.*+(?:\n++(?:[ ]{{2,}}+|\t)\S.*+|\n[a-z].*+)*+)")
# After a digit, one word in brackets is a power, as in 2^[level].
_MARK = OutsideCode(rf"{_NAME}|(?!(?<=\d)\^\[\w++\])\^\[(?P<words>(?:[^\[\]\n]|\[\[?[^\[\]\n]*+\]\]?)++)\]")


def split_footnotes(text: str) -> tuple[dict[str, str], str]:
    """The words of each footnote that is referred to, and the text with blank lines where they were."""
    defined: dict[str, str] = {}
    used = {name.casefold() for name in re.findall(rf"(?m)(?!^\[\^[^\s\[\]]++\]:){_NAME}", text)}

    def taken(found: re.Match[str]) -> str:
        if (name := found["name"].casefold()) not in used or name in defined:
            return found[0]
        defined[name] = " ".join(found["words"].split())
        return "\n" * found[0].count("\n")

    return defined, _DEFINITION.sub(taken, text) if used else text


def with_footnotes(text: str, defined: Mapping[str, str]) -> str:
    """They are numbered from 1 in each text, since each card of a file stands alone."""
    numbers: dict[str, str] = {}  # by the footnote's words

    def mark(found: re.Match[str]) -> str:
        if (words := found["words"] or defined.get(found["name"].casefold())) is None:
            return found[0]
        if not words:  # it was only a comment
            return ""
        number = numbers.setdefault(words, str(len(numbers) + 1).translate(RAISED))
        return f" {number}" if text[found.start() - 1 : found.start()] == "]" else number  # ¹ ² is not ¹²

    marked = _MARK.sub(mark, text)
    if not numbers:
        return marked
    return "\n\n".join([marked.rstrip().removesuffix("\n---"), "---", *(f"{n} {w}" for w, n in numbers.items())])
