"""Files of characters, in YAML and JSON. They are read and written one character at a time."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from generator import limits, run_clock
from generator.errors import Kind, Place, Problem, RuinpressError, mistake, quoted
from generator.games.game import Game
from generator.games.loading import find_game, find_nearby, load_game
from generator.games.model import validate
from generator.names import key
from generator.reading.files import is_file
from generator.reading.lists import Section, is_json, read_sections
from generator.reading.yaml_file import parse_yaml
from generator.rolling.character import Character
from generator.rolling.saved_format import SavedCharacter, restore, to_data, to_data_like
from generator.writing import Contents, free_name, pieces_of, without_losing_edits, write_files
from generator.yaml_writing import as_text, dump_yaml, edit_yaml

_COMMENT_OR_ANCHOR = re.compile(r"(?m)(^|\s)[#&]")


class GameFinder:
    """The game of each entry in a file. See `load_characters` for the options."""

    def __init__(self, path: Path, game: Game | None, confined: bool = False, any_game: bool = False) -> None:
        self.folder, self.given, self.any_game = path.parent, game, any_game
        self.find = find_nearby if confined else find_game
        self.loaded: dict[str, Game] = {}

    def game(self, reference: str, place: Place) -> Game:
        if reference not in self.loaded:
            self.loaded[reference] = self._game(reference, place)
        return self.loaded[reference]

    def _game(self, reference: str, place: Place) -> Game:
        if given := self.given:
            names = [key(folder.resolve().name) for folder in given.folders]
            # A folder may have been moved or renamed, which the given game repairs.
            if key(Path(reference).name) in (*names, "", "..") or reference[0] in "./":
                return given
            if not self.any_game:
                raise mistake(f"This is from {quoted(reference)}, not {given.title}.", "Use its own game.", place)
        return load_game(self.find(reference, self.folder, place))


def load_characters(
    path: str | Path, game: Game | None = None, *, confined: bool = False, any_game: bool = False
) -> list[Character]:
    """Read saved characters. Each entry names its game; `game` is used instead if it is that game or extends it.

    With `confined`, an entry can name only a shipped game or one inside the file's folder.
    With `any_game`, characters from other games are loaded with their own instead of being refused.
    """
    return list(each_saved_character(path, game, confined=confined, any_game=any_game))


def each_saved_character(
    path: str | Path, game: Game | None = None, *, confined: bool = False, any_game: bool = False
) -> Iterator[Character]:
    """As `load_characters`, one at a time."""
    for _, characters in saved_sections(Path(path), GameFinder(Path(path), game, confined, any_game)):
        yield from characters


def saved_sections(path: Path, finder: GameFinder) -> Iterator[tuple[Section, list[Character]]]:
    """After a problem, the rest of the file is read only to find the others."""
    problems, count = list[Problem](), 0
    for section in read_sections(path):
        if not section.entries or not all(isinstance(entry, dict) for entry in section.entries):
            message = "This entry is not a character." if count else "This file holds no saved characters."
            place = section.data.place if count else Place(str(path), 1)
            raise mistake(message, "Make one with: characters -o FILE.yaml", place, Kind.NOT_SAVED_CHARACTERS)
        count = limits.within(count + len(section.entries), limits.CHARACTERS, "characters", Place(str(path)))
        saved = [validate(SavedCharacter, entry, problems) for entry in section.entries]
        characters = [restore(finder.game(each.game, each.place_), each, problems) for each in saved]
        if len(problems) >= limits.PROBLEMS:
            break
        if not problems:
            yield section, characters
    if problems:
        raise RuinpressError(*problems)


def dump_characters(characters: Iterable[Character], path: Path) -> Iterator[bytes]:
    """The contents of a new file at `path`, in the format that its ending names."""
    if path.suffix.lower() not in (".yaml", ".yml", ".json"):
        raise mistake(f"Cannot save characters as {path.name}.", "End the name in .pdf, .yaml or .json.")
    count = size = 0
    for count, character in enumerate(characters, 1):
        entry = to_data(character, path.parent)
        text = dump_yaml([entry]) if not is_json(path) else ("[" if count == 1 else ",\n") + _json(entry)
        limits.within(count, limits.CHARACTERS, "characters")
        limits.within(len(data := text.encode()), limits.FILE_BYTES, "bytes in one character")
        size = limits.within(size + len(data), limits.SAVED_BYTES, f"bytes in {path}")
        yield data
    if not count:
        raise mistake("There are no characters to save.", "Give at least one.")
    if is_json(path):
        yield b"]\n"


def _json(entry: dict[str, Any]) -> str:
    return json.dumps(entry, indent=1, ensure_ascii=False)


def rewritten(sections: Iterable[tuple[Section, Sequence[Character] | None]], path: Path) -> Iterator[bytes]:
    """The contents of a YAML file at `path`: each section as typed, but holding those characters if any are given."""
    for section, characters in sections:
        yield (section.text if characters is None else _section_text(section, characters, path.parent)).encode()


def _section_text(section: Section, characters: Sequence[Character], folder: Path) -> str:
    ours = isinstance(section.data, list) and all("rolls" in entry for entry in section.entries)
    if len(characters) == len(section.entries) and (not ours or _COMMENT_OR_ANCHOR.search(section.text)):
        entries = [to_data_like(*pair, folder) for pair in zip(section.entries, characters, strict=True)]
        wanted = entries if isinstance(section.data, list) else entries[0]
        with suppress(RuinpressError):  # YAML too unusual to edit is written afresh
            text = edit_yaml(section.text, section.data, wanted)
            if as_text(parse_yaml(text, "")) == as_text(wanted):
                return text
    return "".join(dump_yaml([to_data(character, folder)]) for character in characters)


def replacing(source: Path, characters: Iterable[Character], path: Path) -> Iterator[bytes]:
    """The contents of a file at `path` that holds `characters`, with the comments of the one at `source`."""
    if is_json(source) or is_json(path):
        yield from dump_characters(characters, path)
        return
    waiting = iter(characters)
    sections = ((section, list(islice(waiting, len(section.entries)))) for section in read_sections(source))
    yield from rewritten(sections, path)
    for character in waiting:
        yield dump_yaml([to_data(character, path.parent)]).encode()


@run_clock.timed()
def save_characters(characters: Iterable[Character], path: str | Path, force: bool = False) -> Path:
    """Write YAML or JSON, by the name's ending. A file that is there already is replaced only with `force`."""
    path = Path(path)
    write_files([(path, without_losing_edits(path, dump_characters(characters, path), force))])
    return path


def update_characters(characters: Iterable[Character], path: str | Path) -> Path:
    """Replace a saved file's characters, and give the place where the version before is kept."""
    path = Path(path)
    files = with_backup(path, replacing(path, characters, path))
    write_files(files)
    return files[0][0]


def with_backup(path: Path, contents: Contents) -> list[tuple[Path, Contents]]:
    if not is_file(path):
        raise mistake(f"There is no file {path}.", "Check its name and folder.")
    return [(free_name(path.parent / "previous" / path.name), pieces_of(path)), (path, contents)]
