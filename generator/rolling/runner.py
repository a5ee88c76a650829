"""Run a game's recipes. Each recipe is turned into functions once, and then run on any number of states."""

from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from typing import NamedTuple, assert_never

from generator import limits
from generator.dice.values import BLANK, NO_ROWS, Row, ValueList, as_row, as_whole, identity, listed
from generator.errors import RuinpressError
from generator.games import steps
from generator.games.game import Game
from generator.games.steps import AnyStep, Recipe, gives_a_list
from generator.names import key
from generator.rolling.changing import add_values, set_values, settle, swap_values, write_values
from generator.rolling.picking import RowTaker
from generator.rolling.scores import assign_scores, buy_scores
from generator.rolling.state import State

Action = Callable[[State], None]
_ONCE = range(1)


class _Ready(NamedTuple):
    """A step, with what its word does."""

    step: AnyStep
    action: Action
    otherwise: "list[_Ready]"
    inner: "list[_Ready]"
    taker: RowTaker | None


class Runner:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._ready: dict[int, tuple[list[_Ready], Row]] = {}  # by id: the game keeps its recipes alive

    @limits.metered
    def run(self, recipe: Recipe, state: State) -> Row:
        """Run a whole recipe, and give its values without the scratch work."""
        ready, lists = self._prepared(recipe)
        state.values = {**lists, **state.values}
        _follow(ready, state)
        return Row((name, value) for name, value in state.values.items() if not name.startswith("_"))

    @limits.metered
    def run_level(self, state: State, first: bool) -> None:
        """Make a character of the lowest level, or raise one to the level in its values."""
        spec = self.game.spec
        for taker in () if first else self._charts_by_level:
            _pick_for_new_level(taker, state)
        _follow(self._prepared(spec.character if first else spec.level_up)[0], state)
        for name, formula in spec.derived.items():
            settle(state, name, formula)

    @cached_property
    def _charts_by_level(self) -> list[RowTaker]:
        return [RowTaker(self.game, step) for step in self.game.picks_that_follow_the_level]

    def _prepared(self, recipe: Recipe) -> tuple[list[_Ready], Row]:
        """Its steps, and the lists that start empty."""
        if id(recipe) not in self._ready:
            names = (step.targets[0].key for step, _ in self.game.steps(recipe) if gives_a_list(step))
            self._ready[id(recipe)] = list(map(self._prepare, recipe)), Row(dict.fromkeys(names, NO_ROWS))
        return self._ready[id(recipe)]

    def _prepare(self, step: AnyStep) -> _Ready:
        inner, taker = list(map(self._prepare, step.inner)), None
        action: Action
        match step:
            case steps.Set():
                action = partial(set_values, step)
            case steps.Add():
                action = partial(add_values, step)
            case steps.Write():
                action = partial(write_values, step)
            case steps.Swap():
                action = partial(swap_values, step)
            case steps.Pick() | steps.Draw() | steps.Choose():
                action = (taker := RowTaker(self.game, step)).pick
            case steps.Gain():
                action = (taker := RowTaker(self.game, step)).gain
            case steps.Make():
                action = partial(self._make, step)
            case steps.Run():
                action = partial(self._run_named, key(step.recipe))
            case steps.Buy():
                action = partial(buy_scores, step)
            case steps.Assign():
                action = partial(assign_scores, step)
            case steps.Do() | steps.Unreadable():
                action = partial(_follow, inner)
            case steps.OneOf():
                action = partial(_one_of, inner)
            case _:
                assert_never(step)
        return _Ready(step, action, list(map(self._prepare, step.else_)), inner, taker)

    def _run_named(self, name: str, state: State) -> None:
        with state.history:
            _follow(self._prepared(self.game.recipes[name])[0], state)

    def _make(self, step: steps.Make, state: State) -> None:
        name, recipe = step.key, self.game.recipes[key(step.recipe)]
        rows = list(listed(state.values.get(name, NO_ROWS))) if step.count else []
        for _ in range(state.count(step.count, "rows to make")):
            state.history.spend(step.place_)
            around = {**state.around, **state.values, **state.row}
            if step.count:
                around["number"] = len(rows) + 1
            own = State(self.game, f"{state.path}/{name}/{state.stream(name).random()}", {}, around, state.history)
            with state.history:
                rows.append(self.run(recipe, own))
            state.values[name] = ValueList(rows) if step.count else rows[0]


@lru_cache(maxsize=16)
def runner_for(game: Game) -> Runner:
    return Runner(game)


def _follow(recipe: list[_Ready], state: State) -> None:
    for ready in recipe:
        try:
            if ready.step.each:
                _for_each_row(ready, state)
            elif (test := ready.step.if_) and not state.holds(test):
                _follow(ready.otherwise, state)
            else:
                _perform(ready, state)
        except RuinpressError as error:
            raise error.at(ready.step.place_) from None


def _perform(ready: _Ready, state: State) -> None:
    step = ready.step
    for _ in range(state.count(step.repeat, "repeats")) if step.repeat else _ONCE:
        state.history.spend(step.place_)
        ready.action(state)


def _for_each_row(ready: _Ready, state: State) -> None:
    step, outer = ready.step, state.row
    assert step.each
    evaluator = state.evaluator(state.stream(step.each.key))
    rows = [as_row(item) for item in evaluator.items(step.each)]
    limits.within(len(rows), limits.REPEATS, "rows to go through")
    blanks = {name: BLANK for row in rows for name in row}
    for number, row in enumerate(rows, 1):
        state.history.spend(step.place_, 1 + len(blanks) // 10)
        state.row = {**outer, "number": number, **blanks, **(evaluator.score_named(row) or {}), **row, "item": row}
        if step.if_ and not state.holds(step.if_):
            _follow(ready.otherwise, state)
        else:
            _perform(ready, state)
    state.row = outer


def _one_of(options: list[_Ready], state: State) -> None:
    def is_open(ready: _Ready) -> bool:
        test = None if ready.step.each else ready.step.if_
        return (test is None or state.holds(test)) and _gives(ready, state)

    open_ = list(filter(is_open, options))
    if state.pins.items:
        open_ = [ready for ready in open_ if _gives(ready, state, pinned=True)] or open_
    if not open_:
        return
    chosen = state.stream("one_of " + " ".join(target.typed for target in options[0].step.targets)).choice(open_)
    if chosen.step.each:
        _for_each_row(chosen, state)
    elif chosen.taker and isinstance(chosen.step, steps.Gain) and not chosen.step.repeat:
        chosen.taker.gain(state, once=True)
    else:
        _perform(chosen, state)


def _gives(ready: _Ready, state: State, pinned: bool = False) -> bool:
    """Has the step anything left to give; with `pinned`, anything that a pin is waiting for?"""
    step, taker = ready.step, None if ready.step.each else ready.taker
    if taker and isinstance(step, steps.Gain):
        return taker.can_gain(state, pinned)
    if isinstance(step, steps.Do) and ready.inner and not step.each:
        return _gives(ready.inner[0], state, pinned)
    if taker and taker.step.where and not any(map(taker.filter(state), taker.offered(state))):
        return False
    if isinstance(step, steps.Add):
        return not pinned and not all(target.key in state.pins.items for target in step.targets)
    return not pinned or any(state.pins.waiting(target.key) for target in step.targets)


def _pick_for_new_level(taker: RowTaker, state: State) -> None:
    """A row that was picked for the old level, and is neither pinned nor edited, gives way to the new level's."""
    game, chart, name = state.game, taker.table, taker.name
    assert chart
    stream, level = state.stream(name), as_whole(state.values["level"]) or 0
    old, new = state.looked_up(chart, stream, {"level": level - 1}), state.looked_up(chart, stream)
    if not old or old is new or (name in state.pins.items and not state.pins.waiting(name)):
        return
    held = state.values.get(name)
    if held and any(entry.wordings or entry.key == identity(held) for entry in game.leaves_of([old], {chart})):
        taker.pick(state)
