"""One character to and from the data of a saved file."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from generator.dice.numbers import whole
from generator.dice.values import BLANK, Row, Value, ValueList, as_row, show, truth
from generator.errors import Problem, RuinpressError, closest, did_you_mean, mistake, quoted
from generator.games.game import Game
from generator.games.model import FORMAT, Format, Model, Several
from generator.games.tables import Entry, plain
from generator.names import key
from generator.portraits import is_portrait
from generator.reading.located import place_of
from generator.rolling.character import Character, fingerprint
from generator.rolling.following import followed, set_by_formula
from generator.rolling.scope import charted, unrolled
from generator.rolling.state import Roll
from generator.yaml_writing import OneLine

_SLIP = 0.8  # how like a known name a word must be to count as a slip for it


class _SavedRoll(Model):
    level: int = 0
    name: str = ""
    roll: str = ""
    dice: tuple[int, ...] = ()
    result: str = ""


class SavedCharacter(Model):
    """One character in a saved file."""

    format: Format
    game: str
    seed: str = ""
    number: str = "1"
    dead: bool = False
    values: Annotated[dict[Any, Any], Field(min_length=1)]
    pins: dict[str, Annotated[list[str], Several]] = {}
    as_rolled: dict[str, str] = {}
    rolls: tuple[_SavedRoll, ...] = ()


def to_data(character: Character, folder: Path = Path()) -> dict[str, Any]:
    """What is stored for a character in a file in `folder`."""
    game = character.game
    values = {
        game.traits[n].name if n in game.traits else n: brief(value)
        for n, value in character.values.items()
        if not n.startswith("_")
    }
    rolls = [
        OneLine(level=roll.level, name=roll.name, roll=roll.formula, dice=list(roll.dice), result=roll.result)
        for roll in character.rolls
    ]
    as_rolled = set_by_formula(character) | character.as_rolled
    optional = {
        "dead": character.dead and "dead" not in values,
        "values": values,
        "pins": OneLine(character.pins),
        "as_rolled": OneLine({name: plain(text) for name, text in as_rolled.items()}),
        "rolls": rolls,
    }
    head = {
        "format": FORMAT,
        "game": game.reference_from(folder),
        "seed": character.seed,
        "number": plain(character.number),
    }
    return head | {name: part for name, part in optional.items() if part}


def to_data_like(entry: dict[str, Any], character: Character, folder: Path) -> dict[str, Any]:
    """As `to_data`, but in the words of `entry` wherever they still mean the same, such as a row by its name alone."""
    data, typed = to_data(character, folder), {key(name): value for name, value in entry.items()}
    given = {key(name): value for name, value in typed["values"].items()}
    for label in data["values"]:
        name = key(label)
        if name in given and _any_value(character, name, given[name], []) == character[name]:
            data["values"][label] = given[name]
    if "dead" in typed and truth(typed["dead"]) == character.dead:
        data["dead"] = typed["dead"]
    defaults = {"seed": "", "number": 1}
    return {name: part for name, part in data.items() if name in typed or part != defaults.get(name)}


def brief(value: Value) -> object:
    """A value as it is stored: a row that is only a name becomes that name."""
    if isinstance(value, dict):
        if value.keys() in ({"name"}, {"score"}):
            return next(iter(value.values()))
        return {name: brief(value[name]) for name in sorted(value, key="name".__ne__)}
    if isinstance(value, list):
        return [brief(item) for item in value]
    return value if isinstance(value, int) else show(value)


def restore(game: Game, saved: SavedCharacter, problems: list[Problem]) -> Character:
    character = Character(
        game,
        saved.seed,
        saved.number,
        {},
        {key(name): pin for name, pin in saved.pins.items()},
        tuple(Roll(roll.level, roll.name, roll.roll, roll.dice, roll.result) for roll in saved.rolls),
        {key(name): text for name, text in saved.as_rolled.items()},
        saved.place_,
    )
    values: dict[str, Value] = {}
    notes: list[Problem] = []
    for typed, given in saved.values.items():
        name, place = key(typed), place_of(typed, saved.place_)
        is_ours = name in ("dead", "bond", "player") or (name == "portrait" and is_portrait(str(given)))
        if name not in game.traits and name not in character.as_rolled and not is_ours:
            near = closest(typed, game.traits.keys() - map(key, saved.values))
            if near and abs(len(near) - len(name)) < 2 and not near.startswith("_"):  # others are the owner's notes
                hint = did_you_mean(typed, [near])
                problems.append(Problem(f"{game.title} has no value called {quoted(typed)}.", hint, place))
            hint = f"To print it, add it to a value that {game.title} has."
            notes.append(Problem(f"{quoted(typed)} stays in the file, but is not printed.", hint, place))
        try:
            values[name] = _any_value(character, name, given, notes)
        except RuinpressError as error:
            problems += error.at(place).problems
    scores = {name: fingerprint(game, name, values[name]) for name in game.scores if name in values}
    try:
        return followed(
            replace(
                character,
                values={"level": plain(game.options["level"].default)} | values if "level" not in values else values,
                as_rolled=character.as_rolled | {name: scores[name] for name in scores.keys() & character.as_rolled},
                dead=saved.dead or ("dead" not in game.traits and truth(values.get("dead", False))),
                notes=tuple(notes),
            )
        )
    except RuinpressError as error:  # an edit has put text where the game needs a number
        problems += [problem._replace(place=saved.place_) for problem in error.problems]
        return character


def _any_value(character: Character, name: str, given: Any, notes: list[Problem]) -> Value:
    game, trait = character.game, character.game.traits.get(name)
    if name in game.scores:
        return _score(character, name, plain(given))
    if name == "name" and isinstance(given, str):
        return str(given)
    if isinstance(given, str) and given.lower() in ("true", "false"):
        return given.lower() == "true"
    if trait is None or not trait.takes_rows or given == BLANK:
        return plain(given)
    if trait.is_list:
        return ValueList(_row(game, name, item, notes) for item in (given if isinstance(given, list) else [given]))
    return _row(game, name, given, notes)


def _row(game: Game, name: str, given: Any, notes: list[Problem]) -> Row:
    """A row that the game knows gets from the game what it leaves out. A row of the user's own is taken as it is."""
    known, needed = _choices(game, name)
    row, label = as_row(plain(given)), game.traits[name].name
    lacking = [field for field in needed if field not in row]
    if len(row) > 1 and not lacking:
        return row
    if entry := known.get(key(show(row))):
        usual = unrolled(game, entry)
        return usual if row.keys() == {"name"} else row | {field: usual[field] for field in lacking}
    if lacking := [field for field in lacking if field not in ("icon", "color", "portrait")]:
        near = closest(show(row), [entry.name for entry in known.values()], _SLIP)
        if near and row.keys() == {"name"} and abs(len(near) - len(show(row))) < 2:
            hint = f"{did_you_mean(near, [near])} If it is your own, give it its fields: {', '.join(lacking)}."
            raise mistake(f"{game.title} has no {label} {quoted(show(row))}.", hint, place_of(given))
        hint = f"What it lacks is left blank. To add it, write {{name: ..., {lacking[0]}: ...}}."
        notes.append(Problem(f"The {label} {quoted(show(row))} has no {', '.join(lacking)}.", hint, place_of(given)))
    return row


@lru_cache(maxsize=256)
def _choices(game: Game, name: str) -> tuple[dict[str, Entry], list[str]]:
    """The rows that a value can be, and the fields that they all have."""
    entries = game.choices(name)
    common = [field for field in (entries[0].row if entries else ()) if all(field in each.row for each in entries)]
    return {key(entry.name): entry for entry in entries}, common


def _score(character: Character, name: str, given: Value) -> Row:
    game, group = character.game, character.game.scores[name]
    label = game.traits[name].name if name in game.traits else name

    def read(text: str) -> Row:
        first, *others = (whole(part.strip()) for part in text.split("/"))
        if first is None or None in others:
            raise mistake(f"{label} cannot be {quoted(text)}.", "Use a whole number.")
        return Row(zip(("score", *map(key, group.at_max)), (first, *(n or 100 for n in others)), strict=False))

    score = (given if isinstance(given, dict) else Row()) | read(show(given))
    was = character.as_rolled.get(name)
    if was and was != fingerprint(game, name, score):  # edited: what still matches the old score is stale
        old = charted(game, group, read(was))
        kept = ("score", *(map(key, group.at_max) if score["score"] == group.max else ()))
        score = Row((field, value) for field, value in score.items() if field in kept or old.get(field) != value)
    return charted(game, group, score) | score
