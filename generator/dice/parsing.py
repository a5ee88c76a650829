"""Text to a formula. Each text is parsed once, and a cached game brings its own, so most runs never load the parser."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from generator import limits
from generator.dice.die import ADVANTAGE
from generator.dice.formula import Formula
from generator.dice.nodes import Node
from generator.errors import NOWHERE, Place, RuinpressError

T = TypeVar("T")
_MOST_REMEMBERED = 10_000
_trees: dict[str, Node] = {}


def parse(text: str, place: Place = NOWHERE) -> Formula:
    try:
        formula = _formula(str(text))
    except RuinpressError as error:
        raise error.at(place) from None
    return formula if place is NOWHERE else replace(formula, place=place)


def parse_if_possible(text: str) -> Formula | None:
    try:
        return parse(text)
    except RuinpressError:
        return None


def with_its_trees(work: Callable[[], T]) -> tuple[T, dict[str, Node]]:
    """Its result, and all that it parsed."""
    _trees.clear()
    _formula.cache_clear()
    return work(), dict(_trees)


def learn_trees(trees: Mapping[str, Node]) -> None:
    if len(_trees) > _MOST_REMEMBERED:
        _trees.clear()
    _trees.update(trees)


@lru_cache(maxsize=_MOST_REMEMBERED)
def _formula(text: str) -> Formula:
    if (tree := _trees.get(text)) is None:
        learn_trees({text: (tree := _parsed(text))})
    return Formula(text, tree)


def _parsed(text: str) -> Node:
    from generator.dice.grammar import tree_of

    limits.within(len(text), limits.FORMULA_LENGTH, "characters in a formula")
    operations = re.findall(r"(?i)[-−–+*×/(]|\b(?:not|round|adv|dis)|x\s*\d", text)
    limits.within(len(operations), limits.OPERATIONS, "operations in a formula")
    limits.within(len(re.findall(rf"(?i)\b{ADVANTAGE}", text)), limits.ADVANTAGES, "advantages in a formula")
    limits.spend(200 + 30 * len(text))
    return tree_of(text)
