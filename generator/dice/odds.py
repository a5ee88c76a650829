"""Exact odds for dice not yet thrown."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import log10, prod
from typing import Any

from generator import limits
from generator.dice.arithmetic import calculate
from generator.dice.die import EXPLOSIONS, Advantage, Die, Keep
from generator.dice.nodes import Constant, Dice, Node, Operation, plain_dice
from generator.dice.numbers import Number
from generator.errors import mistake

Distribution = Any  # an icepool.Die; icepool is slow to import, so only the functions that need it do


@lru_cache(maxsize=4096)
def odds(node: Node) -> dict[Number, Fraction]:
    """Each result that can come up, lowest first, with its probability."""
    if isinstance(node, Constant) and not isinstance(node.value, str):
        return {node.value: Fraction(1)}
    die = _spread(node)
    limits.spend(10 * len(die))
    total = die.denominator()
    return {outcome: Fraction(ways, total) for outcome, ways in die.items() if ways}


def plain_results(node: Node) -> Sequence[int]:
    """What plain dice such as 2d6 can roll, or nothing. Loading a game needs no more than this."""
    match plain_dice(node):
        case count, range() as faces:
            return range(count, count * len(faces) + 1)
        case 1, faces:
            return faces
    return ()


def _afford(work: int, digits: float) -> None:
    """`digits` is the length of the fractions that will come out."""
    if work > limits.ODDS_WORK or digits > limits.ODDS_DIGITS:
        hint = f"The limit is {limits.ODDS_WORK:,} steps, or {limits.ODDS_DIGITS:,} digits: use fewer or smaller dice."
        raise mistake("These dice have too many results to count exactly.", hint)
    limits.spend(3 * work + 300)


@lru_cache(maxsize=512)
def _spread(node: Node) -> Distribution:
    import icepool

    if isinstance(node, Constant):
        return icepool.Die([node.value])
    if isinstance(node, Dice):
        counts, die = _spread(node.count), node.die
        _afford_dice(counts, die)
        return counts.map(lambda count: _with_advantage(_handful(max(int(count), 0), die), die), star=False)
    assert isinstance(node, Operation)  # names are replaced by their values before dice are counted
    parts = [_spread(operand) for operand in node.operands]
    _afford(20 * prod(map(len, parts)), sum(log10(part.denominator()) for part in parts))
    return icepool.map(lambda *results: calculate(node.op, *results), *parts, star=False)


def _afford_dice(counts: Distribution, die: Die) -> None:
    most = limits.within(max(int(counts.max_outcome()), 0), limits.DICE, "dice")
    throws = EXPLOSIONS + 1 if die.explodes else 1
    faces = die.sides * throws
    sums = (most * faces) ** 2 // 2 if most > 1 else 0
    if die.keep is not Keep.ALL:
        sums *= most
    digits = most * throws * log10(die.sides)
    if die.once:
        digits *= 2
    if die.advantage is not Advantage.NONE:
        digits *= 2
    _afford(len(counts) * (faces * 50 + sums), log10(counts.denominator()) + digits)


def _handful(count: int, die: Die) -> Distribution:
    import icepool

    one = icepool.Die(list(die.faces))
    if 0 < len(die.rerolled) < len(die.faces):  # to throw every face again once changes nothing
        one = one.reroll(set(die.rerolled), depth=1 if die.once else "inf")
    if die.explodes:
        one = one.explode([die.faces[-1]], depth=EXPLOSIONS)
    if (success := die.success) is not None:  # a better face never scores less, so keeping and counting commute
        one = one.map(lambda face: int(face >= success))
    some, highest = die.kept(count)
    if not some:
        return icepool.Die([0])
    if some == count:
        return count @ one
    return one.highest(count, some) if highest else one.lowest(count, some)


def _with_advantage(total: Distribution, die: Die) -> Distribution:
    if die.advantage is Advantage.NONE:
        return total
    return total.highest(2, 1) if die.advantage is Advantage.HIGHER else total.lowest(2, 1)
