"""Each table's adventure and hauls: read if they are saved, and rolled if not."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from generator.dice.numbers import whole
from generator.dice.values import Row
from generator.errors import Kind, Problem, RuinpressError, mistake
from generator.games.event import LENGTHS, USUAL_HAULS
from generator.games.game import Game
from generator.names import counted
from generator.rolling.adventure import Adventure, Hauls, Mark, rescaled, roll_adventure, roll_hauls, runs_in_name
from generator.rolling.event.build import OUR_FILES, Build, plain_name
from generator.rolling.event.tables import SeatedTable, Stored
from generator.rolling.event.targets import ADVENTURE, FIGHTS, HAULS
from generator.rolling.saved import GameFinder
from generator.rolling.saved_adventure import load_adventures, load_hauls

R = TypeVar("R", Adventure, Hauls)
_Earlier = dict[tuple[Game, bool], Counter[Mark]]  # for each game's long adventures, and for its short ones
_FOLDERS = {ADVENTURE: "adventures", HAULS: "hauls"}


def read_adventures(build: Build, tables: Sequence[SeatedTable]) -> None:
    """Set what each table has saved. One that is yet to be rolled has empty contents."""
    named = {(table, kind): _named(table, kind) for table in tables for kind in _FOLDERS}
    build.taken |= {name for name in named.values() if build.event.packet}
    problems: list[Problem] = []
    for table in tables:
        game, shared = table.game, table.source if table.spec.same_as else None
        try:
            if shared and ADVENTURE not in table.entry.model_fields_set:
                table.adventure = shared.adventure
            elif table.spec.adventure and (game.spec.adventures or named[table, ADVENTURE]):
                empty = Adventure(game, "", "", table.level, len(table.seats), Row())
                table.adventure = _read(build, table, ADVENTURE, named[table, ADVENTURE], empty, _load_adventure)
            if shared and HAULS not in table.entry.model_fields_set:
                table.hauls = shared.hauls
            elif table.spec.hauls and game.spec.loot and game.spec.loot.recipe:
                none = Hauls(game, "", "", table.level, len(table.seats), [])
                table.hauls = _read(build, table, HAULS, named[table, HAULS], none, _load_hauls)
        except RuinpressError as error:
            problems += error.at(table.spec.place_).problems
    if problems:
        raise RuinpressError(*problems)


def _named(table: SeatedTable, kind: str) -> str:
    name = getattr(table.spec, kind)
    return plain_name(name) if isinstance(name, str) and name not in LENGTHS else ""


def _load_adventure(build: Build, path: Path, game: Game) -> list[Adventure]:
    return load_adventures(path, game, confined=build.confined, any_game=True)


def _load_hauls(build: Build, path: Path, game: Game) -> list[Hauls]:
    return load_hauls(path, GameFinder(path, game, build.confined, any_game=True))


def _read(
    build: Build, table: SeatedTable, kind: str, name: str, empty: R, load: Callable[[Build, Path, Game], list[R]]
) -> Stored[R]:
    usual, last = f"{_FOLDERS[kind]}/{table.number:02}", getattr(table.last, kind, None)
    if not name and (table.last or not build.record.tables) and not table.is_newly_linked:
        name = last if isinstance(last, str) else f"{usual}.yaml"
        name = name if name not in build.taken and build.exists(name) else ""
    if not name:
        return Stored(build.new_name(usual), empty)
    in_use = not build.record.tables or any(getattr(other, kind) == name for other in build.record.tables)
    if (path := build.find(name, table.spec.place_, in_use)) is None:
        build.tell(table, None, f"{name} is missing, so it is rolled again.")
        return Stored(name, empty)
    found = build.load(path, table.game, kind, lambda: load(build, path, table.game))
    if len(found) > 1:
        raise mistake(f"{name} holds {len(found)} entries.", "Save the one for this table in a file of its own.")
    # A file of ours is one table's own, so that a reroll at another table cannot change it.
    if not build.event.packet or (OUR_FILES.fullmatch(name) and build.owners.get(name, table) is not table):
        name = build.new_name(usual)
    build.taken.add(name)
    build.owners[name] = table
    stored = Stored(name, found[0], path, changed=False)
    if found[0].game is not table.game and not OUR_FILES.fullmatch(name if build.event.packet else ""):
        message = f"{path.name} is for {found[0].game.title}, not {table.game.title}."
        raise mistake(message, "Name one from this table's game.")
    return stored


def roll_adventures(build: Build, tables: Sequence[SeatedTable], rerolled: Collection[object]) -> None:
    """A new adventure repeats as little as it can of the event's others."""
    earlier: _Earlier = defaultdict(Counter)
    for stored in {table.adventure for table in tables}:
        if stored and stored.contents.values:
            earlier[stored.contents.game, stored.contents.is_long].update(stored.contents.marks())
    hauls = (row for stored in {table.hauls for table in tables} if stored for row in stored.contents.rows)
    haul_names = Counter(run for row in hauls for run in runs_in_name(row))
    done: set[object] = set()
    for table in tables:
        try:
            if table.adventure and table.adventure not in done:
                _roll_adventure(build, table, table.adventure, table.adventure in rerolled, earlier)
            if table.hauls and table.hauls not in done:
                _roll_hauls(build, table, table.hauls, table.hauls in rerolled, haul_names)
        except RuinpressError as error:
            raise error.at(table.spec.place_) from None
        done |= {table.adventure, table.hauls}


def _roll_adventure(
    build: Build, table: SeatedTable, stored: Stored[Adventure], rerolled: bool, earlier: _Earlier
) -> None:
    old, is_long = stored.contents, _wants_long(table, stored.contents)
    if old.values and not rerolled and not _is_outdated(build, table, old) and old.is_long == is_long:
        _note_level(build, table, old, ADVENTURE)
        return
    number = _next_number(table, old) if rerolled else table.spec.id
    _replace(build, table, stored, ADVENTURE)
    alike = earlier[table.game, is_long]
    stored.contents = roll_adventure(table.game, build.event.seed, number, table.setting, alike, is_long)
    if table.spec.pitch and not old.values:
        message = "A table has a pitch of your own, and a rolled adventure, which will not follow it."
        build.notes.append(Problem(message, "If you are bringing the adventure, give that table adventure: no."))
    title = table.spec.title or stored.contents.title
    build.tell(table, None, f"The adventure is new: {title}." if title else "The adventure is new.")


def rescale_adventure(build: Build, table: SeatedTable) -> None:
    if stored := table.adventure:
        build.notes[:] = [note for note in build.notes if note != _level_note(table, stored.contents, ADVENTURE)]
        _replace(build, table, stored, ADVENTURE)
        stored.contents = rescaled(stored.contents, table.setting)
        build.tell(table, None, f"The adventure is now for {counted(len(table.seats), 'player')} of this level.")


def _wants_long(table: SeatedTable, old: Adventure) -> bool:
    """A reroll keeps the length, and so does a change of game if both games have a choice."""
    if table.spec.adventure in LENGTHS:
        return table.spec.adventure == "long"
    was_short = bool(old.values and old.game.spec.long_adventure and not old.is_long)
    return bool(table.game.spec.long_adventure) and not was_short


def _roll_hauls(build: Build, table: SeatedTable, stored: Stored[Hauls], rerolled: bool, names: Counter[str]) -> None:
    old, wanted = stored.contents, table.spec.hauls
    count = wanted if isinstance(wanted, int) else len(old.rows) or USUAL_HAULS
    if stored.source is None or rerolled or _is_outdated(build, table, old):
        number = _next_number(table, old) if rerolled else table.spec.id
        _replace(build, table, stored, HAULS)
        stored.contents = roll_hauls(table.game, count, build.event.seed, number, table.setting, (), names)
        build.tell(table, None, "The hauls are new.")
    elif isinstance(wanted, int) and count != len(old.rows):
        around = table.setting | {"level": old.level}
        more = roll_hauls(table.game, count, old.seed, old.number, around, old.rows, names)
        stored.contents, stored.changed = replace(old, rows=more.rows), True
        build.tell(table, None, f"It now has {counted(count, 'haul')}, not {len(old.rows)}.")
    else:
        _note_level(build, table, old, HAULS)


def _is_outdated(build: Build, table: SeatedTable, old: Adventure | Hauls) -> bool:
    """Is it from the game or the seed that the table had before?"""
    reseeded = build.event.packet and old.seed == build.last_seed != build.event.seed
    return old.game is not table.game or reseeded


def _next_number(table: SeatedTable, old: Adventure | Hauls) -> str:
    _, slash, rerolls = old.number.rpartition("/")
    return f"{table.spec.id}/{((whole(rerolls) or 0) if slash else 0) + 1}"


def _replace(build: Build, table: SeatedTable, stored: Stored[R], kind: str) -> None:
    stored.source, stored.changed = None, True
    if not OUR_FILES.fullmatch(stored.name):
        stored.name = build.new_name(f"{_FOLDERS[kind]}/{table.number:02}")


def _note_level(build: Build, table: SeatedTable, rolled: Adventure | Hauls, kind: str) -> None:
    if rolled.level != table.level:
        build.notes.append(_level_note(table, rolled, kind))


def _level_note(table: SeatedTable, rolled: Adventure | Hauls, kind: str) -> Problem:
    message = f"Table {table.number} is level {table.level}, and this was rolled for level {rolled.level}."
    hint = f"For a new one, use --reroll {table.number}.{kind} on the packet."
    hint += f" For the same story, use --reroll {table.number}.{FIGHTS}." if kind == ADVENTURE else ""
    return Problem(message, hint, rolled.place._replace(line=0), Kind.CURED_BY_A_REROLL)
