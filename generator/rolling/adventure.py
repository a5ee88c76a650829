"""Hauls and adventures: recipes, like characters."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

from generator import limits, run_clock
from generator.dice.formula import Formula
from generator.dice.parsing import parse
from generator.dice.streams import new_seed
from generator.dice.values import BLANK, Row, ValueList, as_whole, identity, show
from generator.errors import NOWHERE, Place, mistake
from generator.games import printed
from generator.games.game import Game
from generator.games.steps import Recipe
from generator.rolling.character import Character
from generator.rolling.pins import read_option
from generator.rolling.runner import runner_for
from generator.rolling.scope import Scope
from generator.rolling.state import History, State

_LONGEST_NAME = 24  # words
Mark = tuple[str, str]  # a formula, and a value that it had


@dataclass(frozen=True)
class Adventure:
    game: Game = field(repr=False, compare=False)
    seed: str
    number: str  # which of the seed's adventures this is; the map follows from the two
    level: int
    players: int
    values: Row = field(hash=False)
    place: Place = field(default=NOWHERE, compare=False)
    is_long: bool = False

    @property
    def spec(self) -> printed.Adventure:
        return adventure_spec(self.game, self.is_long, self.place)

    @property
    def title(self) -> str:
        return show(self.values.get("title", BLANK))

    def scope(self, party: Sequence[Character] = ()) -> Scope:
        return Scope(self.game, setting(self.game, self.level, self.players, party) | self.values, rolled=True)

    def marks(self) -> list[Mark]:
        return _marks(self.scope(), self.spec.differ)


@dataclass(frozen=True)
class Hauls:
    game: Game = field(repr=False, compare=False)
    seed: str
    number: str
    level: int
    players: int
    rows: list[Row] = field(hash=False)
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


def roll_hauls(
    game: Game,
    count: int,
    seed: str,
    number: str,
    around: Row,
    kept: Sequence[Row] = (),
    names: Counter[str] | None = None,
) -> Hauls:
    """`count` hauls, starting with those `kept`. Each repeats few of the names and finds of those before it.

    `names` counts the `runs_in_name` of the event's hauls, which the new ones avoid and then join.
    """
    limits.within(count, limits.HAULS, "hauls")
    rows = list(kept[:count])
    if (loot := game.spec.loot) and loot.recipe:
        differ, path = [parse("name"), *filter(None, [loot.finds])], f"{seed}/{number}" if number else seed
        earlier = Counter(mark for row in rows for mark in _marks(Scope(game, around | row), differ))
        for index in range(len(rows), count):
            rows.append(_freshest(game, loot.recipe, f"{path}/haul/{index}", around, differ, earlier, 10, names or {}))
            if names is not None:
                names.update(runs_in_name(rows[-1]))
    return Hauls(game, seed, number, level_in(around), _players_in(around), rows)


def runs_in_name(haul: Row) -> set[str]:
    """Each run of words in it, since any may be the row that it was made from."""
    words = identity(haul).split("_")[:_LONGEST_NAME]
    return {"_".join(words[start:end]).rstrip(",;:") for start, end in combinations(range(len(words) + 1), 2)}


def adventure_spec(game: Game, is_long: bool, place: Place = NOWHERE) -> printed.Adventure:
    if spec := game.spec.long_adventure if is_long else game.spec.adventure:
        return spec
    if not game.spec.adventures:
        raise mistake(f"{game.title} has no adventures.", "Add an adventure section.", place)
    length, section = ("long", "a long_adventure") if is_long else ("short", "an adventure")
    hint = f"Ask for the other length, or add {section} section."
    raise mistake(f"{game.title} has no {length} adventures.", hint, place)


def roll_adventure(game: Game, seed: str, number: str, around: Row, earlier: Counter[Mark], is_long: bool) -> Adventure:
    """`earlier` holds the marks of the event's adventures of this length, and gains those of this one."""
    spec, path = adventure_spec(game, is_long), f"{seed}/{number}/adventure"
    if is_long:  # too much to roll again and again
        values = _rolled(game, spec.recipe, path, around, Counter(name for _, name in earlier.elements()))
        earlier.update(_marks(Scope(game, around | values), spec.differ))
    else:
        values = _freshest(game, spec.recipe, path, around, spec.differ, earlier, 40, {})
    return Adventure(game, seed, number, level_in(around), _players_in(around), values, is_long=is_long)


def rescaled(old: Adventure, around: Row) -> Adventure:
    """The same story, with the numbers of another level or party. Edits to it are lost."""
    wanted = {name: -1 for _, name in old.marks()}
    path = f"{old.seed}/{old.number}/adventure" + ("" if old.is_long else "/0")
    values = _rolled(old.game, old.spec.recipe, path, around, wanted)
    return replace(old, level=level_in(around), players=_players_in(around), values=values)


@run_clock.timed()
def roll_adventures(
    game: Game,
    count: int = 1,
    *,
    seed: str | None = None,
    level: int | None = None,
    players: int = 6,
    short: bool = False,
) -> list[Adventure]:
    """Adventures for a party of that size and level, each as unlike those before it as the game allows.

    They are long ones if the game has those, unless `short`.
    """
    seed, around, earlier = seed or new_seed(), setting(game, level, players), Counter[Mark]()
    numbers = range(1, limits.within(count, limits.TABLES, "adventures", least=1) + 1)
    is_long = bool(game.spec.long_adventure) and not short
    return [roll_adventure(game, seed, str(number), around, earlier, is_long) for number in numbers]


def _marks(scope: Scope, differ: Sequence[Formula]) -> list[Mark]:
    return [(formula.text, identity(item)) for formula in differ for item in scope.items(formula)]


def _rolled(game: Game, recipe: Recipe, path: str, around: Row, uses: Mapping[str, int]) -> Row:
    run_clock.allow(run_clock.CHARACTER)
    return runner_for(game).run(recipe, State(game, path, {}, around, History(uses=uses)))


def _freshest(
    game: Game,
    recipe: Recipe,
    path: str,
    around: Row,
    differ: Sequence[Formula],
    earlier: Counter[Mark],
    attempts: int,
    uses: Mapping[str, int],
) -> Row:
    """The roll that repeats least of the `earlier` ones, which it then joins."""
    rolled = []
    for attempt in range(attempts):
        values = _rolled(game, recipe, f"{path}/{attempt}", around, uses)
        marks = _marks(Scope(game, around | values), differ)
        rolled.append((repeats := sum(earlier[mark] for mark in marks), attempt, values, marks))
        if not repeats:
            break
    repeats, _, values, marks = min(rolled)
    if repeats:  # the tables are used up: start another round
        earlier.clear()
    earlier.update(marks)
    return values
