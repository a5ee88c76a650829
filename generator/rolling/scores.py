"""Scores: their charts, and buying them with points."""

from collections import Counter
from functools import lru_cache

from generator import limits
from generator.dice.streams import Stream
from generator.dice.values import Row, whole
from generator.errors import mistake
from generator.games.game import Game
from generator.games.spec import Scores
from generator.games.tables import Table
from generator.names import counted, key
from generator.rolling.scope import unrolled


def charted(game: Game, group: Scores, score: Row) -> Row:
    """`score` with its chart's fields."""
    if not group.chart:
        return score
    chart = game.tables[key(group.chart)]
    fine = whole(str(score.get(key(chart.by.partition("/")[2]), 0)))
    return score | unrolled(game, chart.at(score["score"], fine or 0))


def buy(game: Game, group: Scores, points: int, pinned: dict[str, int], stream: Stream) -> dict[str, int]:
    """Scores that spend `points`, or as nearly as the pins allow, each way as likely as the next."""
    limits.within(points, limits.REPEATS, "points to spend")
    costs = _costs(game.tables[key(group.chart)])
    for name, score in pinned.items():
        if score not in costs and score > min(costs):
            raise mistake(f"{name} {score} cannot be bought.", f"The most that can is {max(costs)}.")
    left = points - (spent := sum(costs.get(score, 0) for score in pinned.values()))
    free = [name for name in group.names if name not in pinned]
    totals = [total for total in _ways(tuple(costs.values()), len(free)) if total <= left]
    if not totals:
        raise mistake(
            f"Those scores cost {counted(spent, 'point')}, and there are {points} to spend.", "Lower one of them."
        )
    left, bought = max(totals), dict(pinned)
    for index, name in enumerate(free, 1):
        ways = _ways(tuple(costs.values()), len(free) - index)
        bought[name] = list(costs)[stream.weighted([ways[left - cost] for cost in costs.values()])]
        left -= costs[bought[name]]
    return bought


@lru_cache(maxsize=32)
def _costs(chart: Table) -> dict[int, int]:
    priced = [entry for entry in chart.entries if isinstance(entry.row.get("cost"), int)]
    limits.within(sum(entry.high - entry.low + 1 for entry in priced), 100, "scores with a cost", chart.place)
    return {score: entry.row["cost"] for entry in priced for score in range(entry.low, entry.high + 1)}


@lru_cache(maxsize=256)
def _ways(costs: tuple[int, ...], scores: int) -> Counter[int]:
    """For each total, how many ways that many scores can cost it."""
    limits.within(scores, 30, "scores to buy")
    ways: Counter[int] = Counter() if scores else Counter({0: 1})
    for total, count in _ways(costs, scores - 1).items() if scores else ():
        for cost in costs:
            if abs(total + cost) <= limits.REPEATS:
                ways[total + cost] += count
    return ways
