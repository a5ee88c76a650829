"""Exact odds for dice not yet thrown."""

from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import Any

from generator import limits
from generator.dice.arithmetic import OPERATIONS
from generator.dice.grammar import Die, Node
from generator.dice.streams import D66, EXPLOSIONS
from generator.errors import mistake


@lru_cache(maxsize=4096)
def odds(node: Node) -> dict[int, Fraction]:
    """Each result that can come up, lowest first, with its probability."""
    die = _spread(node)
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


def _afford(work: int) -> None:
    if work > limits.ODDS_WORK:
        raise mistake("These dice have too many results to count exactly.", "Use fewer or smaller dice.")


@lru_cache(maxsize=512)
def _spread(node: Node) -> Any:
    import icepool

    if node.op == "value":
        return icepool.Die([node.args[0]])
    if node.op == "dice":
        counts, die = _spread(node.args[0]), node.args[1]
        most = limits.within(counts.max_outcome(), limits.DICE, "dice")
        faces = die.sides * (EXPLOSIONS + 1 if die.explodes else 1)
        _afford(len(counts) * (faces * 50 + (most * faces) ** 2 // 2 * (most > 1) * (most if die.keep else 1)))
        return counts.map(lambda count: _handful(max(count, 0), die), star=False)
    parts = [_spread(arg) for arg in node.args]
    _afford(20 * prod(map(len, parts)))
    return icepool.map(OPERATIONS[node.op], *parts, star=False)


def _handful(count: int, die: Die) -> Any:
    import icepool

    one: Any = icepool.Die(D66) if die.sides == 66 else icepool.d(die.sides)
    if die.explodes:
        one = one.explode(depth=EXPLOSIONS)
    if die.success:  # a better face never scores less, so keeping and counting commute
        one = one.map(lambda face: int(face >= die.success))
    some, highest = die.kept(count)
    if not some:
        return icepool.Die([0])
    if some == count:
        return count @ one
    return one.highest(count, some) if highest else one.lowest(count, some)
