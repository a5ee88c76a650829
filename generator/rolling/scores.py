"""The words of a recipe that give a whole group of scores: buy and assign."""

from collections import Counter
from functools import lru_cache

from generator import limits
from generator.dice.streams import Stream
from generator.dice.values import show
from generator.errors import did_you_mean, mistake, quoted
from generator.games.game import Game
from generator.games.spec import Scores
from generator.games.steps import Assign, Buy
from generator.games.tables import Table
from generator.names import counted, key
from generator.rolling.changing import put
from generator.rolling.picking import table_of
from generator.rolling.pins import read_whole
from generator.rolling.state import State


def assign_scores(step: Assign, state: State) -> None:
    stream, names = state.stream(step.key), state.game.groups[step.key].names
    typed = [show(state.filled(entry, stream)) for entry in table_of(step.from_, state, stream, step.place_).entries]
    if len(typed) != len(names):
        raise mistake("assign needs one number for each score.", f"List {len(names)}.")
    numbers = stream.shuffled([read_whole(step.name, text) for text in typed])
    dealt, free = dict(zip(map(key, names), numbers, strict=True)), list(map(key, names))
    wanted = {key(name): number for name, number in _pinned(state, names).items()}
    if step.best:
        best = show(state.evaluator(stream).value(step.best))
        if key(best) not in dealt:
            raise mistake(f"{quoted(best)} is not one of {step.name}.", did_you_mean(best, names))
        wanted.setdefault(key(best), max(numbers))
    for name, number in wanted.items():  # each trades with whichever holds the nearest number
        holder = min((abs(dealt[other] - number), other != name, other) for other in free)[2]
        dealt[name], dealt[holder] = dealt[holder], dealt[name]
        free.remove(name)
    for name in names:
        put(state, name, dealt[key(name)])


def buy_scores(step: Buy, state: State) -> None:
    group = state.game.groups[step.key]
    points = state.number(step.points) if step.points else 0
    scores = _bought(state.game, group, points, _pinned(state, group.names), state.stream(step.key))
    for name in group.names:
        put(state, name, scores[name])


def _pinned(state: State, names: tuple[str, ...]) -> dict[str, int]:
    return {name: read_whole(name, state.pins.items[key(name)][0]) for name in names if key(name) in state.pins.items}


def _bought(game: Game, group: Scores, points: int, pinned: dict[str, int], stream: Stream) -> dict[str, int]:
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
    priced = [(entry, cost) for entry in chart.entries if isinstance(cost := entry.row.get("cost"), int)]
    limits.within(sum(entry.high - entry.low + 1 for entry, _ in priced), 100, "scores with a cost", chart.place)
    return {score: cost for entry, cost in priced for score in range(entry.low, entry.high + 1)}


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
