"""Exact odds for dice not yet thrown."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, product
from math import lcm, log10, prod
from typing import Any

from generator import limits
from generator.dice.arithmetic import calculate
from generator.dice.die import EXPLOSIONS, Advantage, Die, Keep
from generator.dice.nodes import Constant, Dice, Node, Operation, plain_dice
from generator.dice.numbers import Number
from generator.errors import mistake

Ways = dict[Number, int]  # how many of the equally likely throws give each result


@lru_cache(maxsize=4096)
def odds(node: Node) -> dict[Number, Fraction]:
    """Each result that can come up, lowest first, with its probability."""
    if isinstance(node, Constant) and not isinstance(node.value, str):
        return {node.value: Fraction(1)}
    spread = _spread(node)
    limits.spend(10 * len(spread))
    total = sum(spread.values())
    return {result: Fraction(ways, total) for result, ways in sorted(spread.items()) if ways}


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
def _spread(node: Node) -> Ways:
    spread = Counter[Number]()
    if isinstance(node, Constant):
        assert not isinstance(node.value, str)
        return {node.value: 1}
    if isinstance(node, Dice):
        _afford_dice(counts := _spread(node.count), node.die)
        handfuls = [(_handful(max(int(count), 0), node.die), ways) for count, ways in counts.items()]
        common = lcm(*(sum(handful.values()) for handful, _ in handfuls))
        for handful, ways in handfuls:
            weight = ways * common // sum(handful.values())
            spread.update({result: weight * own for result, own in handful.items()})
        return spread
    assert isinstance(node, Operation)  # names are replaced by their values before dice are counted
    parts = [_spread(operand) for operand in node.operands]
    _afford(20 * prod(map(len, parts)), sum(log10(sum(part.values())) for part in parts))
    for results, each in zip(product(*parts), product(*(part.values() for part in parts)), strict=True):
        spread[calculate(node.op, *results)] += prod(each)
    return spread


def _afford_dice(counts: Ways, die: Die) -> None:
    most = limits.within(max(int(max(counts)), 0), limits.DICE, "dice")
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
    _afford(len(counts) * (faces * 50 + sums), log10(sum(counts.values())) + digits)


def _handful(count: int, die: Die) -> Ways:
    if not die.is_plain or die.sides == 66:
        return _special_handful(count, die)
    ways, margin = [1], [0] * die.sides
    for _ in range(count):  # each total follows from the `sides` totals below it
        so_far = list(accumulate([*margin, *ways, *margin[1:]]))
        ways = [more - fewer for fewer, more in zip(so_far, so_far[die.sides :], strict=False)]
    return dict(enumerate(ways, count))


def _special_handful(count: int, die: Die) -> Ways:
    import icepool  # slow to import, and most games have only plain dice

    one: Any = icepool.Die(list(die.faces))
    if 0 < len(die.rerolled) < len(die.faces):  # to throw every face again once changes nothing
        one = one.reroll(set(die.rerolled), depth=1 if die.once else "inf")
    if die.explodes:
        one = one.explode([die.faces[-1]], depth=EXPLOSIONS)
    if (success := die.success) is not None:  # a better face never scores less, so keeping and counting commute
        one = one.map(lambda face: int(face >= success))
    some, highest = die.kept(count)
    if not some:
        return {0: 1}
    total = count @ one if some == count else one.highest(count, some) if highest else one.lowest(count, some)
    if die.advantage is not Advantage.NONE:
        total = total.highest(2, 1) if die.advantage is Advantage.HIGHER else total.lowest(2, 1)
    return {result: ways for result, ways in total.items() if ways}
