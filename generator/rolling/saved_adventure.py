"""Adventures and hauls to and from YAML."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field

from generator import limits
from generator.dice.values import Row, Value, ValueList, as_row
from generator.errors import Kind, Place, Problem, RuinpressError, did_you_mean, mistake, quoted
from generator.games.game import Game
from generator.games.model import FORMAT, AnyCase, Format, Model, validate
from generator.games.steps import Recipe
from generator.games.tables import plain
from generator.names import key
from generator.reading.lists import read_sections
from generator.reading.located import place_of
from generator.rolling.adventure import Adventure, Hauls, adventure_spec, level_in, setting
from generator.rolling.saved import GameFinder
from generator.rolling.saved_format import brief
from generator.writing import without_losing_edits, write_files
from generator.yaml_writing import dump_yaml

HEAD = "# Edit any value, and it prints as typed. A name may stand in several places: replace them all.\n"
HEAD += "# In a packet, a table's own title, pitch and content notes take the place of those here.\n"
_FIRST = ("title", "pitch", "content_notes")


class _Saved(Model):
    format: Format
    game: str
    seed: str = ""
    number: str = "1"
    level: int | None = None
    players: Annotated[int, Field(ge=1, le=limits.PLAYERS)] = 6


class _SavedAdventure(_Saved):
    length: Annotated[Literal["long", "short"], AnyCase] = "short"
    adventure: Annotated[dict[Any, Any], Field(min_length=1)]


class _SavedHauls(_Saved):
    hauls: Annotated[list[Any], Field(max_length=limits.HAULS)] = []


S = TypeVar("S", bound=_Saved)


def to_data(rolled: Adventure | Hauls, folder: Path) -> dict[str, Any]:
    head = {
        "format": FORMAT,
        "game": rolled.game.reference_from(folder),
        "seed": rolled.seed,
        "number": plain(rolled.number),
        "level": rolled.level,
        "players": rolled.players,
    }
    if isinstance(rolled, Hauls):
        return head | {"hauls": list(map(brief, rolled.rows))}
    names = [*(name for name in _FIRST if name in rolled.values), *rolled.values]
    head["length"] = "long" if rolled.is_long else "short"
    return head | {"adventure": {name: brief(rolled.values[name]) for name in names}}


def save_adventures(adventures: Iterable[Adventure], path: str | Path, force: bool = False) -> Path:
    """Write YAML. A file that is there already is replaced only with `force`."""
    path = Path(path)
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise mistake(f"Cannot save adventures as {path.name}.", "End the name in .pdf or .yaml.")
    entries = [to_data(adventure, path.parent) for adventure in adventures]
    limits.within(len(entries), limits.TABLES, "adventures", least=1)
    text = HEAD + dump_yaml(entries if len(entries) > 1 else entries[0])
    write_files([(path, without_losing_edits(path, [text.encode()], force))])
    return path


def load_adventures(
    path: str | Path, game: Game | None = None, *, confined: bool = False, any_game: bool = False
) -> list[Adventure]:
    """Read saved adventures. The options are those of `load_characters`."""
    adventures = []
    for saved, own, level in _read(_SavedAdventure, Path(path), GameFinder(Path(path), game, confined, any_game)):
        is_long, place = saved.length == "long", saved.place_
        values = _checked_row(own, adventure_spec(own, is_long, place).recipe, saved.adventure, _FIRST, place)
        adventures.append(Adventure(own, saved.seed, saved.number, level, saved.players, values, place, is_long))
    return adventures


def load_hauls(path: Path, finder: GameFinder) -> list[Hauls]:
    found = []
    for saved, own, level in _read(_SavedHauls, path, finder):
        recipe = own.spec.loot.recipe if own.spec.loot else ()
        rows = [_checked_row(own, recipe, _as_fields(haul), ("name",), saved.place_) for haul in saved.hauls]
        found.append(Hauls(own, saved.seed, saved.number, level, saved.players, rows, saved.place_))
    return found


def _read(model: type[S], path: Path, finder: GameFinder) -> Iterator[tuple[S, Game, int]]:
    entries = (entry for section in read_sections(path) for entry in section.entries or [section.data])
    for count, entry in enumerate(entries, 1):
        limits.within(count, limits.TABLES, "entries", Place(str(path)))
        if not isinstance(entry, dict) or "values" in map(key, entry):
            hint = "Make one with: adventure -o FILE.yaml"
            message = "This is not a saved adventure or list of hauls."
            raise mistake(message, hint, place_of(entry), Kind.NOT_SAVED_ADVENTURE)
        saved = validate(model, entry, problems := list[Problem]())
        if problems:
            raise RuinpressError(*problems)
        game = finder.game(saved.game, saved.place_)
        try:
            level = level_in(setting(game, saved.level))
        except RuinpressError as error:
            raise error.at(saved.place_) from None
        yield saved, game, level


def _as_fields(haul: object) -> dict[str, object]:
    return haul if isinstance(haul, dict) else {"name": haul}


def _checked_row(game: Game, recipe: Recipe, given: dict[str, object], always: Iterable[str], place: Place) -> Row:
    """The values, if the recipe gives each of them. Any other would never print."""
    known = {*always, *(key(name) for step, _ in game.steps(recipe) for name in game.targets(step))}
    problems = [
        Problem(f"{game.title} prints no value called {quoted(name)}.", did_you_mean(name, sorted(known)), at)
        for name in given
        if key(name) not in known
        for at in [place_of(name, place)]
    ]
    if problems:
        raise RuinpressError(*problems)
    return as_row(_with_answers(plain(given)))


def _with_answers(value: Value) -> Value:
    if isinstance(value, dict):
        return Row((name, _with_answers(item)) for name, item in value.items())
    if isinstance(value, list):
        return ValueList(map(_with_answers, value))
    return value == "true" if value in ("true", "false") else value
