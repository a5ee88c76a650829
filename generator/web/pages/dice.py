"""Dice, or one of a game's tables: some rolls, and the exact odds."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple

import generator
from generator import RuinpressError, Throw
from generator.web.order import Order

MOST_ROLLS = 1_000  # on one page
_MOST_BARS = 1_000
_UNSAID = ("name", "icon", "color")


class Bar(NamedTuple):
    result: str
    percent: str
    fraction: str
    length: float  # beside the longest, which is 1


def bars(chances: Mapping[Any, Fraction]) -> list[Bar]:
    top = max(chances.values())
    return [
        Bar(str(result), _percent(chance), str(chance) if chance.denominator < 10**7 else "", float(chance / top))
        for result, chance in list(chances.items())[:_MOST_BARS]
    ]


def _percent(chance: Fraction) -> str:
    return "< 0.01%" if 0 < chance < Fraction(1, 10_000) else f"{float(chance):.2%}"


def dice(order: Order) -> None:
    seed, game = order.seed(), order.game()
    order.view["tables"] = names = sorted((each.name for each in game.tables.values() if not each.by), key=str.casefold)
    field = order.choice("roll", ("formula", "table"))
    text = order.choice("table", names) if field == "table" else order.form.setdefault("formula", ["3d6"])[0].strip()
    count = order.number("count", 1, 1, MOST_ROLLS)
    if not text:
        order.refuse(field, "Type some dice, such as 2d6 + 1." if field == "formula" else "This game has no tables.")
    with order.blaming(field):
        throws = generator.roll(text, game, seed=seed, count=count)
    order.view |= {"rolled": text, "throws": [(str(each), each.dice, _details(each)) for each in throws]}
    try:
        chances = generator.odds(text, game)
    except RuinpressError as error:  # it can be rolled all the same
        order.view["no_odds"] = error.problems[0].message
        return
    order.view |= {"odds": bars(chances), "results": len(chances)}
    if all(isinstance(result, int) for result in chances):
        order.view["mean"] = f"{float(sum(int(result) * chance for result, chance in chances.items())):g}"


def _details(throw: Throw) -> list[tuple[str, str]]:
    row = throw.value if isinstance(throw.value, dict) else {}
    return [(name, generator.show(value)) for name, value in row.items() if name not in _UNSAID]
