"""The words of a recipe that give a whole group of scores: buy and assign."""

from collections import Counter
from functools import lru_cache

from generator import limits
from generator.dice.streams import Stream
from generator.dice.values import show
from generator.errors import RuinpressError, did_you_mean, mistake, quoted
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
    pinned, stream = _pinned(state, group.names), state.stream(step.key)
    try:
        scores = _bought(state.game, group, points, pinned, stream)
    except RuinpressError as error:
        if not pinned:
            raise
        # A pin is the final value, which may be what was bought and then raised.
        lower = _affordable(_costs(state.game.tables[key(group.chart)]), points, pinned, len(group.names))
        scores = _bought(state.game, group, points, lower, stream)
        state.pins.shortfall.update({key(name): pinned[name] - lower[name] for name in pinned})
        state.pins.unaffordable = error.at(step.place_)
        state.pins.needed += sum(pinned.values()) - sum(lower.values())
    for name in group.names:
        put(state, name, scores[name])


def _pinned(state: State, names: tuple[str, ...]) -> dict[str, int]:
    texts = {name: state.pins.items[key(name)][0] for name in names if key(name) in state.pins.items}
    return {name: read_whole(name, text.partition("/")[0]) for name, text in texts.items()}


def _affordable(costs: dict[int, int], points: int, pinned: dict[str, int], count: int) -> dict[str, int]:
    """The pinned scores, lowered where that saves the most until they can be bought."""

    def at_most(score: int) -> int:
        return max((each for each in costs if each <= score), default=score)

    def saving(name: str) -> int:
        return costs.get(scores[name], 0) - costs.get(at_most(scores[name] - 1), 0)

    scores = {name: at_most(score) for name, score in pinned.items()}
    points -= (count - len(pinned)) * min(costs.values())
    while sum(costs.get(score, 0) for score in scores.values()) > points:
        if not (high := [name for name in scores if scores[name] > min(costs)]):
            break
        name = max(high, key=saving)
        scores[name] = at_most(scores[name] - 1)
    return scores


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
