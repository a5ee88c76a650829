"""The words of a recipe that give names their values: set, add, write and swap."""

from fractions import Fraction

from generator.dice.arithmetic import calculate
from generator.dice.formula import Formula
from generator.dice.nodes import Op
from generator.dice.numbers import DecimalNumber, read_number, whole
from generator.dice.values import BLANK, Row, Value, ValueList, as_row, bare, show
from generator.errors import did_you_mean, mistake, quoted
from generator.games.spec import Scores
from generator.games.steps import Add, Set, Swap, Target, Write
from generator.names import key
from generator.rolling.pins import like
from generator.rolling.scope import charted
from generator.rolling.state import State


def set_values(step: Set, state: State) -> None:
    for target, formula in step.pairs:
        for name in _names(target, state):
            settle(state, name, formula)


def settle(state: State, typed: str, formula: Formula) -> None:
    stream = state.stream(name := key(typed))
    evaluator = state.evaluator(stream)
    value = evaluator.number(formula) if name in state.game.scores else kept(evaluator.value(formula))
    if isinstance(value, dict) and "score" in value:
        value = bare(value)
    put(state, typed, value, state.spelled(formula) if stream.faces else "")


def kept(value: Value) -> Value:
    """An average or a chance is kept as a whole number."""
    if isinstance(value, (int, str, dict, list)):  # asking for a Fraction is slow
        return value
    return int(value) if isinstance(value, Fraction) and not isinstance(value, DecimalNumber) else value


def add_values(step: Add, state: State) -> None:
    for target, formula in step.pairs:
        for typed in _names(target, state):
            stream, held = state.stream(key(typed)), bare(state.values.get(key(typed), BLANK))
            old = held if type(held) in (int, DecimalNumber) else read_number(show(held) or "0")
            if not isinstance(old, int | Fraction):
                raise mistake(f"{typed} is {quoted(show(held))}, not a number.", "Add to a number.")
            amount = state.evaluator(stream).exact_number(formula)
            if amount := amount if isinstance(amount, DecimalNumber) else int(amount):
                total = calculate(Op.ADD, old, amount)
                if state.pins.unaffordable and key(typed) in state.game.scores:
                    state.pins.needed -= int(amount)
                    state.pins.shortfall[key(typed)] -= int(amount)
                how = f"+{state.spelled(formula)}" if stream.faces else ""
                put(state, typed, int(total) if key(typed) in state.game.scores else total, how)


def write_values(step: Write, state: State) -> None:
    for target, text in zip(step.targets, step.texts.values(), strict=True):
        for typed in _names(target, state) if target.formula else (target.typed,):
            stream = state.stream(key(typed))
            value = text.fill(state.evaluator(stream)).strip()
            stream.faces.clear()
            put(state, typed, value)


def swap_values(step: Swap, state: State) -> None:
    """A pin is the final value, so a pinned value stays where it is."""
    names = [name for target in step.targets for name in _names(target, state)]
    if len(names) != 2:
        raise mistake(f'"swap" needs two values, and has {len(names)}.', "Name two scores, not their group.")
    if any(key(name) in state.pins.items for name in names):
        return
    first, second = map(key, names)
    values, scores = state.values, state.game.scores
    if scores.get(first) is scores.get(second):
        values[first], values[second] = values.get(second, BLANK), values.get(first, BLANK)
    else:  # each takes its own group's limits and chart
        for typed, value in zip(names, [bare(values.get(name, BLANK)) for name in (second, first)], strict=True):
            put(state, typed, value)
    if first != second:  # or the record of rolls would disagree with the sheet
        state.record(" ↔ ".join(names), "", (), ValueList((values[first], values[second])))


def _names(target: Target, state: State) -> tuple[str, ...]:
    typed, game = target.typed, state.game
    if formula := target.formula:
        stream = state.stream(formula.key)
        typed = show(state.evaluator(stream).value(formula))
        state.note(formula.text, formula.text, stream, typed)
        if key(typed) not in state.values and key(typed) not in game.traits and key(typed) not in game.groups:
            raise mistake(f"There is no value {quoted(typed)} to change.", did_you_mean(typed, state.values))
    return game.spelled_out(typed)


def put(state: State, typed: str, value: Value, how: str = "") -> None:
    """Give a name its value, or its pin's. `how` is for the record of rolls."""
    name, fine = key(typed), ""
    stream, group = state.stream(name), state.game.scores.get(name)
    if pinned := state.pins.items.get(name):
        stream.faces.clear()
        if not state.pins.waiting(name) and name in state.values:
            return
        state.pins.take(name, pinned[0])
        text, _, fine = pinned[0].partition("/") if group and group.at_max else (pinned[0], "", "")
        value = like(typed, text, value)
    if group is None:
        state.values[name] = value
        state.note(typed, how, stream, value)
        return
    if not isinstance(value, int):
        raise mistake(f"The score {typed} cannot be {quoted(show(value))}.", "Give it a number.")
    score = group.clamp(value)
    if pinned and score != value:
        raise mistake(f"{typed} cannot be {value}.", f"The nearest that the game allows is {score}.")
    if fine and value != group.max:
        raise mistake(f"{typed} cannot be {value}/{fine}.", f"Only {group.max} has a second number.")
    state.note(typed, how, stream, score)
    extras = _at_max(state, typed, group, fine) if score == group.max else {}
    state.values[name] = charted(state.game, group, Row({"score": score, **extras}))


def _at_max(state: State, typed: str, group: Scores, pinned: str) -> dict[str, int]:
    stream, before, numbers = state.stream(key(typed)), as_row(state.values.get(key(typed), Row())), {}
    for part, formula in group.at_max.items():
        if pinned:
            numbers[key(part)] = _percentile(typed, pinned)
        else:
            numbers[key(part)] = state.evaluator(stream, {key(part): before.get(key(part), 0)}).number(formula)
            state.note(f"{typed} {part}", formula.text, stream, numbers[key(part)])
    return numbers


def _percentile(name: str, text: str) -> int:
    number = 100 if text == "00" else whole(text)  # as percentile dice show it
    if number is None or not 1 <= number <= 100:
        raise mistake(f"{name} cannot end in {quoted('/' + text)}.", "Use a number from 1 to 100.")
    return number
