"""Characters to and from YAML and JSON."""

import json
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import Field

from generator import limits
from generator.dice.values import BLANK, Row, Value, listed, show, whole
from generator.errors import Place, Problem, RuinpressError, did_you_mean, mistake, quoted
from generator.games.game import Game
from generator.games.loading import find_game, find_nearby, load_game
from generator.games.model import FORMAT, Format, Model, Several, validate
from generator.games.tables import plain
from generator.names import key
from generator.reading.files import read_bytes
from generator.reading.json_file import read_json
from generator.reading.located import place_of
from generator.reading.yaml_file import read_yaml
from generator.rolling.bench import Roll
from generator.rolling.character import Character, fingerprint, refreshed
from generator.rolling.scope import unrolled
from generator.rolling.scores import charted
from generator.writing import free_name, refuse_to_lose_edits, write_files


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
    values: Annotated[dict[Any, Any], Field(min_length=1)]
    pins: dict[str, Annotated[list[str], Several]] = {}
    as_rolled: dict[str, str] = {}
    rolls: tuple[_SavedRoll, ...] = ()


def to_data(character: Character, folder: Path = Path()) -> dict[str, Any]:
    """What is stored for a character in a file in `folder`."""
    game = character.game
    values = {
        game.traits[n].name if n in game.traits else n: _brief(value)
        for n, value in character.values.items()
        if not n.startswith("_")
    }
    rolls = [
        {"level": roll.level, "name": roll.name, "roll": roll.formula, "dice": list(roll.dice), "result": roll.result}
        for roll in character.rolls
    ]
    notes = {
        "pins": character.pins,
        "as_rolled": {n: plain(text) for n, text in character.as_rolled.items()},
        "rolls": rolls,
    }
    head = {
        "format": FORMAT,
        "game": game.reference_from(folder),
        "seed": character.seed,
        "number": plain(character.number),
    }
    return head | {"values": values} | {name: note for name, note in notes.items() if note}


def _brief(value: Value) -> Value:
    if isinstance(value, dict):
        lone = value.keys() in ({"name"}, {"score"})
        return (
            next(iter(value.values()))
            if lone
            else {name: _brief(value[name]) for name in sorted(value, key="name".__ne__)}
        )
    if isinstance(value, list):
        return [_brief(item) for item in value]
    return value if isinstance(value, int) else show(value)


class _Flow(dict[str, Any]):
    """A mapping that is written on one line."""


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    pass


_Dumper.add_representer(_Flow, lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data, True))
_Dumper.ignore_aliases = lambda *_: True


def dump_yaml(data: Any) -> str:
    return str(yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100_000))


def dump_characters(characters: Iterable[Character], path: Path) -> bytes:
    """The contents of a saved file at `path`, in the format that its ending names."""
    entries = (to_data(character, path.parent) for character in characters)
    if path.suffix.lower() == ".json":
        return ("[" + ",\n".join(json.dumps(entry, indent=1, ensure_ascii=False) for entry in entries) + "]\n").encode()
    texts = []
    for entry in entries:
        short = {name: _Flow(entry[name]) for name in ("pins", "as_rolled") if name in entry}
        texts.append(
            dump_yaml([entry | short | ({"rolls": list(map(_Flow, entry["rolls"]))} if "rolls" in entry else {})])
        )
    return "".join(texts).encode()


def save_characters(characters: Iterable[Character], path: str | Path, force: bool = False) -> Path:
    """Write YAML or JSON, by the name's ending. A file that is there already is replaced only with `force`."""
    path = Path(path)
    if path.suffix.lower() not in (".yaml", ".yml", ".json"):
        raise mistake(f"Cannot save characters as {path.name}.", "End the name in .pdf, .yaml or .json.")
    refuse_to_lose_edits(path, data := dump_characters(characters, path), force)
    write_files([(path, data)])
    return path


def update_characters(characters: Iterable[Character], path: str | Path) -> Path:
    """Replace a saved file, and give the place where the version before is kept."""
    path = Path(path)
    before = free_name(path.parent / "previous" / path.name)
    write_files([(before, read_bytes(path)), (path, dump_characters(characters, path))])
    return before


def load_characters(
    path: str | Path, game: Game | None = None, *, confined: bool = False, any_game: bool = False
) -> list[Character]:
    """Read saved characters. Each entry names its game; `game` is used instead if it is that game or extends it.

    With `confined`, an entry can name only a shipped game or one inside the file's folder.
    With `any_game`, characters from other games are loaded with their own instead of being refused.
    """
    path, problems, characters = Path(path), list[Problem](), []
    data = read_json(path) if path.suffix.lower() == ".json" else read_yaml(path)
    entries = listed(data)
    if not entries or not all(isinstance(entry, dict) for entry in entries):
        raise mistake(
            "This file holds no saved characters.", "Make one with: characters -o FILE.yaml", Place(str(path), 1)
        )
    limits.within(len(entries), limits.CHARACTERS, "characters", Place(str(path)))
    games: dict[str, Game] = {}
    finder = find_nearby if confined else find_game
    for entry in entries:
        saved = validate(SavedCharacter, entry, problems)
        named = key(Path(saved.game).name)
        if game and (named in (key(folder.resolve().name) for folder in game.folders) or named in ("", "..")):
            games[saved.game] = game
        elif game and not any_game and saved.game[0] not in "./":
            raise mistake(
                f"This character is from {quoted(saved.game)}, not {game.title}.", "Use its own game.", saved.place_
            )
        elif saved.game not in games:  # a folder may have been moved or renamed, which `game` repairs
            games[saved.game] = (
                game if game and saved.game[0] in "./" else load_game(finder(saved.game, path.parent, saved.place_))
            )
        characters.append(_restore(games[saved.game], saved, problems))
    if problems:
        raise RuinpressError(*problems)
    return characters


def _restore(game: Game, saved: SavedCharacter, problems: list[Problem]) -> Character:
    rolls = tuple(Roll(roll.level, roll.name, roll.roll, roll.dice, roll.result) for roll in saved.rolls)
    as_rolled = {key(name): text for name, text in saved.as_rolled.items()}
    character = Character(
        game, saved.seed, saved.number, {}, {key(name): pin for name, pin in saved.pins.items()}, rolls, as_rolled
    )
    values: Row = {}
    for typed, given in saved.values.items():
        name, place = key(typed), place_of(typed, saved.place_)
        trait = game.traits.get(name)
        if (
            trait is None
            and "Did" in (hint := did_you_mean(typed, game.traits.keys() - map(key, saved.values)))
            and not as_rolled.get(name)
        ):
            near = hint.split('"')[1]
            if abs(len(near) - len(name)) < 2 and not near.startswith(
                "_"
            ):  # a slip; other extra values are the owner's notes
                problems.append(Problem(f"{game.title} has no value called {quoted(typed)}.", hint, place))
        try:
            values[name] = _score(character, name, plain(given)) if name in game.scores else _value(game, name, given)
        except RuinpressError as error:
            problems += error.at(place).problems
    try:
        return refreshed(replace(character, values=values, place=saved.place_))
    except RuinpressError as error:  # an edit has put text where the game needs a number
        problems += [problem._replace(place=saved.place_) for problem in error.problems]
        return character


def _value(game: Game, name: str, given: Any) -> Value:
    trait = game.traits.get(name)
    if name == "name" and isinstance(given, str):
        return str(given)
    if isinstance(given, str) and given.lower() in ("true", "false"):
        return given.lower() == "true"
    if trait is None or not trait.words & {"pick", "draw", "choose", "gain"} or given == BLANK:
        return plain(given)
    known = {key(entry.name): entry for entry in game.choices(name)}

    def row(item: Value) -> Value:
        """A row given by name alone gets its fields from the game, if the game has it."""
        if isinstance(item, dict) and item.keys() != {"name"}:
            return item
        entry = known.get(key(show(item)))
        return unrolled(game, entry) if entry else {"name": item["name"] if isinstance(item, dict) else item}

    return [row(item) for item in listed(plain(given))] if trait.is_list else row(plain(given))


def _score(character: Character, name: str, given: Value) -> Row:
    game, group = character.game, character.game.scores[name]
    label = game.traits[name].name if name in game.traits else name

    def read(text: str) -> Row:
        numbers = [whole(part.strip()) for part in text.split("/")]
        if None in numbers:
            raise mistake(f"{label} cannot be {quoted(text)}.", "Use a whole number.")
        return dict(
            zip(("score", *map(key, group.at_max)), (numbers[0], *(n or 100 for n in numbers[1:])), strict=False)
        )

    score = (given if isinstance(given, dict) else {}) | read(show(given))
    was = character.as_rolled.get(name)
    if was and was != fingerprint(game, name, score):  # edited: what still matches the old score is stale
        old = charted(game, group, read(was))
        kept = ("score", *(map(key, group.at_max) if score["score"] == group.max else ()))
        score = {field: value for field, value in score.items() if field in kept or old.get(field) != value}
    return charted(game, group, score) | score
