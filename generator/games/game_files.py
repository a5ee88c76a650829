"""A folder of YAML, and the games that it extends, to a Game."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from generator import limits
from generator.errors import Place, Problem, RuinpressError, did_you_mean, mistake, quoted
from generator.games.checks.examining import examine
from generator.games.checks.findings import condensed
from generator.games.game import Game
from generator.games.labels import default_labels
from generator.games.loading import find_nearby
from generator.games.markdown_files import expand_markdown_files
from generator.games.model import keys_of, meant, validate
from generator.games.spec import GameSpec
from generator.games.table_building import TableBuilder
from generator.games.table_use import tables_used
from generator.games.tables import Table
from generator.names import key
from generator.reading.files import inside
from generator.reading.lists import read_sections
from generator.reading.located import Fields, Items, place_of, placed
from generator.reading.yaml_file import read_yaml

_SPREAD = ("tables", "formulas", "recipes")
_SAVED = ("values", "adventure", "hauls")
_LARGE = 200_000  # bytes; a file this large is worth a look before it is read whole


def read_game(folder: Path, problems: list[Problem]) -> Game:
    """As much of a game as can be read. Its faults go to `problems`."""
    game = _unchecked(folder, problems, notes := list[Problem]())
    findings = examine(game, problems, notes)
    problems += findings.problems
    return replace(game, notes=tuple(condensed(findings.notes)))


@limits.metered
def _unchecked(folder: Path, problems: list[Problem], notes: list[Problem]) -> Game:
    layers = _layers(folder, problems)
    data: Any = placed(Fields(), Place(str(folder / "game.yaml"), 1))
    tables: dict[str, Table] = {}
    changed = set[str]()  # the tables of the layers above the last that speaks of long adventures
    is_overruled = False  # by one of those layers
    for home, layer in reversed(layers):
        specs = _take(layer, "tables") or {}
        changed = changed | set(map(key, specs)) if _get(layer, "long_adventure") is None else set()
        for name, spec in specs.items():
            if _removes(spec):
                tables.pop(key(name), None)
            else:
                tables[key(name)] = TableBuilder(name, place_of(name), problems, notes).build(
                    spec, home, tables.get(key(name))
                )
        expand_markdown_files(layer, home, problems)
        _drop_what_is_outdated(data, layer)
        is_overruled = _get(layer, "long_adventure") is None and (is_overruled or _has_own_adventures(layer))
        data = _merge(data, layer)
    labels = dict(default_labels())
    for name, label in (_get(data, "labels") if isinstance(_get(data, "labels"), dict) else {}).items():
        if key(name) not in labels and len(problems) < limits.PROBLEMS:
            problems.append(Problem(f"There is no label {quoted(name)}.", did_you_mean(name, labels), place_of(name)))
        labels[key(name)] = str(label)
    spec = validate(GameSpec, data, problems)
    for name, scores in spec.scores.items():
        tables.setdefault(key(name), TableBuilder(name, scores.place_, problems).build(list(scores.names)))
    game = Game(tuple(home for home, _ in layers), spec, tables, labels)
    if spec.long_adventure and (is_overruled or _changes_only_short_adventures(game, changed)):
        recipes = spec.recipes | {"_long_adventure": spec.long_adventure.recipe}  # its tables still name its values
        return replace(game, spec=spec.model_copy(update={"long_adventure": None, "recipes": recipes}))
    return game


def _has_own_adventures(layer: Fields) -> bool:
    """Or characters of its own, whom the inherited long ones know nothing of."""
    return _get(layer, "adventure") is not None or isinstance(_get(layer, "character"), list)


def _changes_only_short_adventures(game: Game, changed: set[str]) -> bool:
    """House rules that add villains, say, are meant to be seen."""
    short, long = game.spec.adventure, game.spec.long_adventure
    return bool(changed and short and long and changed & tables_used(game, short) - tables_used(game, long))


def _drop_what_is_outdated(base: Fields, layer: Fields) -> None:
    """House rules do not inherit what rests on a section that they replace."""
    has_own_characters = isinstance(_get(layer, "character"), list)
    if has_own_characters and isinstance(sheet := _get(base, "sheet"), dict):
        _take(sheet, "portrait")
        _take(sheet, "back")
    if has_own_characters and isinstance(party := _get(base, "party"), dict):
        _take(party, "avoid")


def _layers(folder: Path, problems: list[Problem]) -> list[tuple[Path, Fields]]:
    layers = [(folder, _read_folder(folder, problems))]
    while (name := _get(layers[-1][1], "extends")) and isinstance(name, str):
        folder, place = layers[-1][0], place_of(name)
        base = find_nearby(name, folder, place)
        if base.resolve() in [home.resolve() for home, _ in layers]:
            raise mistake("A game cannot extend itself.", "Name another game, or remove this line.", place)
        limits.within(len(layers), limits.RECURSION, "games that extend each other", place)
        layers.append((base, _read_folder(base, problems)))
    return layers


def _read_folder(folder: Path, problems: list[Problem]) -> Fields:
    names = [path.name for path in folder.glob("[!.]*") if path.suffix.lower() in (".yaml", ".yml")]
    limits.within(len(names), limits.GAME_FILES, f"files in {folder}")
    layer, unreadable, size = placed(Fields(), Place(str(folder / "game.yaml"), 1)), False, 0
    for name in sorted(names, key=lambda name: (name != "game.yaml", name)):
        try:
            path = inside(folder, name)
            if name != "game.yaml" and path.stat().st_size > _LARGE and is_saved_file(path):
                continue
            data = read_yaml(path, problems) or {}
        except RuinpressError as error:
            problems += error.problems
            unreadable = True
            continue
        if name != "game.yaml" and _is_saved(data):
            continue
        size = limits.within(size + path.stat().st_size, limits.FILE_BYTES, f"bytes of YAML in {folder}")
        if not isinstance(data, dict):
            problems.append(Problem("This is not part of a game.", "Start with a section, such as tables:", data.place))
            continue
        _gather(layer, data, problems)
    if unreadable:  # what is missing would make every other file look wrong
        raise RuinpressError(*problems)
    return layer


def _gather(layer: Fields, data: dict[str, Any], problems: list[Problem], top: bool = True) -> None:
    known = {key(name): name for name in layer}
    for name, value in data.items():
        if top and len(data) < limits.PROBLEMS and (section := _misspelt_section(name)):
            hint = did_you_mean(name, [section])
            problems.append(Problem(f"{quoted(name)} is not a key that belongs here.", hint, place_of(name)))
            name = section
        if top and key(name) in _SPREAD:
            if isinstance(value, dict):
                _gather(layer.setdefault(key(name), Fields()), value, problems, top=False)
            elif value:
                problems.append(Problem(f"{quoted(name)} needs names.", "Write name: ... lines.", place_of(name)))
        elif key(name) not in known:
            layer[name], known[key(name)] = value, name
        elif key(name) != "format":
            message = f"{quoted(name)} is repeated: it is also in {place_of(known[key(name)])}."
            problems.append(Problem(message, "Keep it in one file.", place_of(name)))


def _misspelt_section(name: str) -> str:
    """The model corrects other slips, but these sections are gathered before it sees them."""
    section = "" if key(name) in keys_of(GameSpec) else meant(name, keys_of(GameSpec), {})
    return section if section in _SPREAD else ""


def _get(fields: dict[str, Any], name: str) -> Any:
    return next((value for typed, value in fields.items() if key(typed) == name), None)


def _take(fields: dict[str, Any], name: str) -> Any:
    return next((fields.pop(typed) for typed in list(fields) if key(typed) == name), None)


def _removes(value: Any) -> bool:
    return isinstance(value, str) and value.lower() == "remove"


def _merge(base: Any, change: Any) -> Any:
    if isinstance(base, list) and isinstance(change, dict) and list(map(key, change)) == ["add"]:
        extra = _get(change, "add")
        return placed(Items([*base, *(extra if isinstance(extra, list) else [extra])]), place_of(change))
    if isinstance(base, dict) and isinstance(change, list) and isinstance(_get(base, "body"), list):
        change = {"body": change}  # a section, given in its short form
    if not (isinstance(base, dict) and isinstance(change, dict)):
        return change
    merged = placed(Fields(base), place_of(base))
    known = {key(name): name for name in base}
    for name, value in change.items():
        if key(name) not in known:
            merged[name] = value
        elif _removes(value):
            del merged[known[key(name)]]
        else:
            merged[known[key(name)]] = _merge(base[known[key(name)]], value)
    return merged


def is_saved_file(path: Path) -> bool:
    """Does it hold saved characters or adventures? They may be kept beside their game."""
    try:
        return _is_saved(next(read_sections(path)).data)
    except RuinpressError:
        return False


def _is_saved(data: Any) -> bool:
    first = next(iter(data), None) if isinstance(data, list) else data
    return isinstance(first, dict) and bool(_get(first, "game")) and any(_get(first, kind) for kind in _SAVED)
