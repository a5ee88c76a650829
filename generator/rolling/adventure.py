"""Hauls and adventures: recipes, like characters."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from generator import limits
from generator.dice.formula import Formula
from generator.dice.grammar import parse
from generator.dice.streams import new_seed
from generator.dice.values import BLANK, Row, ValueList, as_whole, identity, show
from generator.errors import NOWHERE, Place, mistake
from generator.games.game import Game
from generator.games.steps import Recipe
from generator.rolling.character import Character
from generator.rolling.pins import read_option
from generator.rolling.runner import runner_for
from generator.rolling.scope import Scope
from generator.rolling.state import State

Mark = tuple[str, str]  # a formula, and a value that it had


@dataclass(frozen=True)
class Adventure:
    game: Game = field(repr=False, compare=False)
    seed: str
    number: str  # which of the seed's adventures this is; the map follows from the two
    level: int
    players: int
    values: Row
    place: Place = field(default=NOWHERE, compare=False)

    @property
    def title(self) -> str:
        return show(self.values.get("title", BLANK))

    def scope(self, party: Sequence[Character] = ()) -> Scope:
        return Scope(self.game, setting(self.game, self.level, self.players, party) | self.values, rolled=True)

    def marks(self) -> list[Mark]:
        return _marks(self.scope(), self.game.spec.adventure.differ if self.game.spec.adventure else ())


@dataclass(frozen=True)
class Hauls:
    game: Game = field(repr=False, compare=False)
    seed: str
    number: str
    level: int
    players: int
    rows: list[Row]
    place: Place = field(default=NOWHERE, compare=False)

    def scope(self, party: Sequence[Character] = ()) -> Scope:
        return Scope(self.game, setting(self.game, self.level, self.players, party), rolled=True)


def setting(game: Game, level: int | None, players: int = 6, party: Sequence[Character] = ()) -> Row:
    """What a haul, an adventure or a GM's page knows of the table."""
    values = {name: read_option(name, option, option.default) for name, option in game.options.items()}
    if level is not None:
        values["level"] = read_option("level", game.options["level"], str(level))
    limits.within(players, limits.PLAYERS, "players", least=1)
    return Row(values, players=players, party=ValueList(Row(character.values) for character in party))


def level_in(setting: Row) -> int:
    return as_whole(setting["level"]) or 0


def _players_in(setting: Row) -> int:
    return as_whole(setting["players"]) or 0


def roll_hauls(game: Game, count: int, seed: str, number: str, around: Row, kept: Sequence[Row] = ()) -> Hauls:
    """`count` hauls, starting with those `kept`. Each repeats few of the names and finds of those before it."""
    limits.within(count, limits.HAULS, "hauls")
    rows = list(kept[:count])
    if (loot := game.spec.loot) and loot.recipe:
        differ, path = [parse("name"), *filter(None, [loot.finds])], f"{seed}/{number}" if number else seed
        earlier = Counter(mark for row in rows for mark in _marks(Scope(game, around | row), differ))
        for index in range(len(rows), count):
            rows.append(_freshest(game, loot.recipe, f"{path}/haul/{index}", around, differ, earlier, attempts=10))
    return Hauls(game, seed, number, level_in(around), _players_in(around), rows)


def roll_adventure(game: Game, seed: str, number: str, around: Row, earlier: Counter[Mark]) -> Adventure:
    if (spec := game.spec.adventure) is None:
        raise mistake(f"{game.title} has no adventures.", "Add an adventure section.")
    values = _freshest(game, spec.recipe, f"{seed}/{number}/adventure", around, spec.differ, earlier, attempts=40)
    return Adventure(game, seed, number, level_in(around), _players_in(around), values)


def roll_adventures(
    game: Game, count: int = 1, *, seed: str | None = None, level: int | None = None, players: int = 6
) -> list[Adventure]:
    """Adventures for a party of that size and level, each as unlike those before it as the game allows."""
    seed, around, earlier = seed or new_seed(), setting(game, level, players), Counter[Mark]()
    numbers = range(1, limits.within(count, limits.TABLES, "adventures", least=1) + 1)
    return [roll_adventure(game, seed, str(number), around, earlier) for number in numbers]


def _marks(scope: Scope, differ: Sequence[Formula]) -> list[Mark]:
    return [(formula.text, identity(item)) for formula in differ for item in scope.items(formula)]


def _freshest(
    game: Game, recipe: Recipe, path: str, around: Row, differ: Sequence[Formula], earlier: Counter[Mark], attempts: int
) -> Row:
    """The roll that repeats least of the `earlier` ones, which it then joins."""
    rolled = []
    for attempt in range(attempts):
        values = runner_for(game).run(recipe, State(game, f"{path}/{attempt}", {}, around))
        marks = _marks(Scope(game, around | values), differ)
        rolled.append((repeats := sum(earlier[mark] for mark in marks), attempt, values, marks))
        if not repeats:
            break
    repeats, _, values, marks = min(rolled)
    if repeats:  # the tables are used up: start another round
        earlier.clear()
    earlier.update(marks)
    return values
