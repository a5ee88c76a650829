"""Which pins the rules allow: the choices that are left, and notes on numbers that the dice could never give."""

from collections.abc import Iterator, Mapping

from generator.dice.numbers import read_number
from generator.dice.values import Value, show
from generator.errors import Kind, Problem
from generator.games.game import Game
from generator.games.summary import pinnable
from generator.names import key
from generator.rolling.changing import settle
from generator.rolling.pins import NO_MORE, Pin, read_pins
from generator.rolling.reach import Path, numbers_in, paths_through
from generator.rolling.state import State

_STILL_PRINTS = "It prints as you set it."


def possible_choices(game: Game, pins: Mapping[str, Pin] | None = None) -> dict[str, tuple[str, ...]]:
    """For each setting that takes rows, those that the options and the other pins leave possible."""
    fixed, found = read_pins(game, pins or {}), {}
    for setting in pinnable(game):
        if setting.choices and setting.kind != "option":
            name = key(setting.name)
            paths = _paths(game, fixed, but="" if setting.kind == "list" else name)
            offered = {row for path in paths for row in path.offered.get(name, ())}
            found[setting.name] = tuple(each for each in setting.choices if key(each) in offered or not paths)
    return found


def _options(game: Game, pins: Mapping[str, list[str]]) -> dict[str, list[str]]:
    return {name: pins[name] for name in game.options if name in pins}


def _paths(game: Game, pins: Mapping[str, list[str]], but: str = "") -> list[Path]:
    """Those on which every pinned row is offered."""
    rows = {
        name: {key(item) for item in items if item != NO_MORE}
        for name, items in pins.items()
        if name != but and game.traits[name].is_row and not game.traits[name].is_choice
    }
    paths = paths_through(game, tuple((name, items[0]) for name, items in _options(game, pins).items()))
    return [path for path in paths if all(keys <= path.offered.get(name, set()) for name, keys in rows.items())]


def beyond_the_rules(game: Game, pins: Mapping[str, list[str]], values: Mapping[str, Value]) -> Iterator[Problem]:
    """A note for each pinned number that the recipes cannot reach. `values` are those of the character."""
    for name, items in pins.items():
        if (
            name in game.options
            or game.traits[name].takes_rows
            or (number := read_number(items[0].split("/")[0])) is None
        ):
            continue
        label = game.traits[name].name.replace("_", " ")
        label, level = label[:1].upper() + label[1:], int(show(values["level"]))
        if formula := game.derived.get(name):
            given = "" if name in formula.reads else _worked_out(game, name, values)
            reason = f"This character's other values make it {given}." if given not in ("", show(number)) else ""
        else:
            spans = [path.spans[name] for path in _paths(game, pins) if name in path.spans]
            ends = [end for span in spans for end in numbers_in(span)] if all(map(numbers_in, spans)) else []
            when = f"At level {level} they" if game.mentions_level(level) else "They"
            narrowed = ", with the rest that is set" if _paths(game, pins) != _paths(game, _options(game, pins)) else ""
            given = " to ".join(map(str, sorted({min(ends), max(ends)}))) if ends else ""
            is_within = not ends or (min(ends) <= number <= max(ends) and number == int(number))
            reason = "" if is_within else f"{when} give {given}{narrowed}."
        if reason:
            message = f"The rules cannot give {label} {show(number)}. {reason}"
            yield Problem(message, _STILL_PRINTS, kind=Kind.BEYOND_THE_RULES, subject=game.traits[name].name)


def _worked_out(game: Game, name: str, values: Mapping[str, Value]) -> str:
    state = State(game, "", {**game.blank_values, **values}, {})
    settle(state, name, game.derived[name])
    return "" if state.history.rolls else show(state.values[name])
