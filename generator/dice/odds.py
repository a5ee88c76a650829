"""Exact odds for dice not yet thrown."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import log10, prod
from typing import Any

from generator import limits
from generator.dice.arithmetic import OPERATIONS, bounded
from generator.dice.grammar import Die, Node
from generator.dice.streams import D66, EXPLOSIONS
from generator.errors import mistake


@lru_cache(maxsize=4096)
def odds(node: Node) -> dict[int, Fraction]:
    """Each result that can come up, lowest first, with its probability."""
    die = _spread(node)
    limits.spend(10 * len(die))
    total = die.denominator()
    return {outcome: Fraction(ways, total) for outcome, ways in die.items() if ways}


def plain_results(node: Node) -> Sequence[int]:
    """What plain dice such as 2d6 can roll, or nothing. Loading a game needs no more, and icepool is slow to import."""
    if node.op != "dice" or node.args[0].op != "value":
        return ()
    count, die = node.args[0].args[0], node.args[1]
    if die.explodes or die.keep or die.success or type(count) is not int or count > limits.DICE:
        return ()
    return (D66 if count == 1 else ()) if die.sides == 66 else range(count, count * die.sides + 1)


def _afford(work: int, digits: float) -> None:
    """`digits` is the length of the fractions that will come out."""
    if work > limits.ODDS_WORK or digits > limits.ODDS_DIGITS:
        raise mistake("These dice have too many results to count exactly.", "Use fewer or smaller dice.")
    limits.spend(3 * work + 300)


@lru_cache(maxsize=512)
def _spread(node: Node) -> Any:
    import icepool

    if node.op == "value":
        return icepool.Die([node.args[0]])
    if node.op == "dice":
        counts, die = _spread(node.args[0]), node.args[1]
        most = limits.within(max(int(counts.max_outcome()), 0), limits.DICE, "dice")
        throws = EXPLOSIONS + 1 if die.explodes else 1
        faces = die.sides * throws
        sums = (most * faces) ** 2 // 2 * (most > 1) * (most if die.keep else 1)
        _afford(len(counts) * (faces * 50 + sums), log10(counts.denominator()) + most * throws * log10(die.sides))
        return counts.map(lambda count: _handful(max(int(count), 0), die), star=False)
    parts = [_spread(arg) for arg in node.args]
    _afford(20 * prod(map(len, parts)), sum(log10(part.denominator()) for part in parts))
    return icepool.map(lambda *results: bounded(OPERATIONS[node.op](*results)), *parts, star=False)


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
