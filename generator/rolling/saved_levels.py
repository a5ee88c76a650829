"""Level up the characters in saved files."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from generator import run_clock
from generator.arguments import Files, as_paths, as_texts
from generator.errors import Problem, did_you_mean, mistake, quoted
from generator.games.game import Game
from generator.names import key
from generator.reading.lists import Section, is_json
from generator.rolling.character import Character, level_up
from generator.rolling.pins import Pin
from generator.rolling.saved import GameFinder, dump_characters, rewritten, saved_sections, with_backup
from generator.writing import Contents, without_losing_edits, write_files


@dataclass
class LevelReport:
    changes: list[tuple[str, list[str]]] = field(default_factory=list)  # each name, and a line for each change
    files: list[tuple[Path, Path | None]] = field(default_factory=list)  # each file written, and its version before
    notes: list[Problem] = field(default_factory=list)


@run_clock.timed()
def level_up_saved(
    paths: Files,
    pins: Mapping[str, Pin] | None = None,
    *,
    only: Sequence[str] = (),
    game: Game | None = None,
    output: str | Path | None = None,
    force: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> LevelReport:
    """Raise the living characters in the files by one level, or `only` those with these names.

    Every file is changed in place, or none is. With `output` they all go there instead.
    """
    files = list({path.resolve(): path for path in as_paths(paths)}.values())
    if not files:
        raise mistake("There are no files to level up.", "Give at least one.")
    finders = {path: GameFinder(path, game) for path in files}
    run = _Run(finders, pins, *_chosen(finders, as_texts(only)), progress)
    if output is None or [path.resolve() for path in files] == [Path(output).resolve()]:
        contents = [each for path in files if path in run.files for each in run.in_place(path)]
    else:
        contents = [(Path(output), without_losing_edits(Path(output), run.contents(files, Path(output)), force))]
        run.report.files.append((Path(output), None))
    write_files(contents)
    return run.report


def _chosen(finders: dict[Path, GameFinder], only: Sequence[str]) -> tuple[set[str] | None, set[Path]]:
    """The full names that `only` means, if it has any, and the files that hold them."""
    if not only:
        return None, set(finders)
    found = [
        (character.name, character.dead, path)
        for path, finder in finders.items()
        for _, characters in saved_sections(path, finder)
        for character in characters
    ]
    chosen = []
    for name in only:
        matches = [each for each in found if key(each[0]) == key(name)]
        matches = matches or [each for each in found if key(each[0]).startswith(f"{key(name)}_")]
        if not matches:
            raise mistake(f"Nobody here is called {quoted(name)}.", did_you_mean(name, [each[0] for each in found]))
        if len(matches) > 1:
            others = ", ".join(f"{full} in {path}" for full, _, path in matches[:5])
            raise mistake(f"{quoted(name)} could be any of {others}.", "Give the whole name, and only its file.")
        if matches[0][1]:
            raise mistake(f"{matches[0][0]} is dead.", f"Remove the line dead: yes from {matches[0][2]} first.")
        chosen += matches
    return {name for name, _, _ in chosen}, {path for _, _, path in chosen}


@dataclass
class _Run:
    finders: dict[Path, GameFinder]
    pins: Mapping[str, Pin] | None
    names: set[str] | None
    files: set[Path]
    progress: Callable[[int, int], None] | None
    report: LevelReport = field(default_factory=LevelReport)

    def in_place(self, path: Path) -> list[tuple[Path, Contents]]:
        files = with_backup(path, self.contents([path], path))
        self.report.files.append((path, files[0][0]))
        return files

    def contents(self, paths: list[Path], target: Path) -> Iterator[bytes]:
        sections = chain.from_iterable(map(self._sections, paths))
        if len(paths) > 1 or is_json(paths[0]) or target.suffix.lower() not in (".yaml", ".yml"):
            return dump_characters((each for _, characters, _ in sections for each in characters), target)
        moved = target.parent.resolve() != paths[0].parent.resolve()  # a game's folder is then named differently
        return rewritten(((section, new if changed or moved else None) for section, new, changed in sections), target)

    def _sections(self, path: Path) -> Iterator[tuple[Section, list[Character], bool]]:
        for section, characters in saved_sections(path, self.finders[path]):
            raised = list(map(self._raised, characters))
            yield section, raised, raised != characters

    def _raised(self, character: Character) -> Character:
        if self.names is not None and character.name not in self.names:
            return character
        if character.dead:
            self.report.changes.append((character.name, ["dead, so stays as it is"]))
            return character
        raised, changes = level_up(character, self.pins)
        self.report.changes.append((character.name, changes))
        self.report.notes += character.notes
        if self.progress:
            self.progress(len(self.report.changes), 0)
        return raised
