"""Text with <formulas> in it."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from generator import limits
from generator.dice.evaluate import Evaluator
from generator.dice.formula import Formula
from generator.dice.nodes import Name
from generator.dice.numbers import DecimalNumber
from generator.dice.parsing import parse
from generator.dice.values import Value, joined, show
from generator.errors import NOWHERE, Place, RuinpressError
from generator.markup import escape

PLACEHOLDER = re.compile(r"(?<!\\)<(?!/?(?:b|i|br)\s*/?>)([^\s<>=](?:[^<>]|[<>]=)*)>(?!=)", re.IGNORECASE)
GAP = "\0"  # marks where a blank value fell
_EMPHASIS = re.compile(r"(?<![\\*])(\*{1,3})(?=[^\s*])((?:[^\\*\n]|\\.)++)\1")


@dataclass(frozen=True)
class Wording:
    text: str
    parts: tuple[str | Formula, ...]
    place: Place = field(default=NOWHERE, compare=False)

    def __bool__(self) -> bool:
        return bool(self.text)

    @cached_property
    def formulas(self) -> list[Formula]:
        return [part for part in self.parts if isinstance(part, Formula)]

    @property
    def lone(self) -> Formula | None:
        """The formula, if that is all there is."""
        return self.parts[0] if len(self.parts) == 1 and isinstance(self.parts[0], Formula) else None

    @cached_property
    def _starts_an_item(self) -> bool:
        return self.text.startswith("- <") and "\n" not in self.text

    @limits.metered
    def fill(self, evaluator: Evaluator, markdown: bool = False) -> str:
        """With `markdown`, names are escaped so that they print as typed."""
        try:
            text = joined(part if isinstance(part, str) else _spelled(part, evaluator, markdown) for part in self.parts)
        except RuinpressError as error:
            raise error.at(self.place) from None
        if markdown and self._starts_an_item:  # with a star it is a list even if a number follows
            text = f"*{text[1:]}"
        return without_gaps(text) if markdown else text


def without_gaps(markdown: str) -> str:
    return _EMPHASIS.sub(_closed_up, markdown).replace(GAP, "") if GAP in markdown else markdown


def _closed_up(emphasis: re.Match[str]) -> str:
    """Stars around nothing, or with a space inside them, would print as stars."""
    stars, words = emphasis[1], emphasis[2].replace(GAP, "")
    return words.replace(words.strip(), f"{stars}{words.strip()}{stars}", 1) if words.strip() else words


def _spelled(formula: Formula, evaluator: Evaluator, markdown: bool) -> str:
    text = show(value := evaluator.printed(formula))
    if markdown and not text:
        return GAP
    if markdown and (isinstance(value, int) or type(value) is DecimalNumber):
        return text.replace("-", "−")
    return escape(text) if markdown and _is_name(formula, value) else text


def _is_name(formula: Formula, value: Value) -> bool:
    if isinstance(tree := formula.tree, Name) and (tree.name, *tree.fields)[-1] in ("name", "player"):
        return True
    return isinstance(value, dict) or (isinstance(value, list) and any(isinstance(item, dict) for item in value))


def wording(text: str, place: Place = NOWHERE) -> Wording:
    limits.within(len(text), limits.TEXT_LENGTH, "characters in one text", place)
    pieces = PLACEHOLDER.split(text) if "<" in text else [str(text)]
    parts = [parse(piece, place) if index % 2 else piece for index, piece in enumerate(pieces) if piece]
    return Wording(str(text), tuple(parts), place)
