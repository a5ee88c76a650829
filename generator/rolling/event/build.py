"""What the steps of one build share: the event's folder, the names of its files, and what there is to tell."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import file_digest
from itertools import count
from pathlib import Path
from typing import TypeVar

from generator import limits
from generator.dice.numbers import whole
from generator.errors import Place, Problem
from generator.games.event import Event
from generator.games.game import Game
from generator.preview_memory import remembered
from generator.reading.files import inside, is_file
from generator.rolling.adventure import Adventure, Hauls
from generator.rolling.character import Character
from generator.rolling.event.record import Record
from generator.rolling.event.tables import AnyTable, Chair, Change, SeatedTable

S = TypeVar("S", Character, Adventure, Hauls)
# The names that we give. Any other file is the user's own, and is never replaced or moved.
OUR_FILES = re.compile(r"(characters/\d+-(spare-)?\d+|adventures/\d+|hauls/\d+)(_\d+)?\.yaml")


def file_checksum(path: Path) -> str:
    """Empty if there is no such file, or it cannot be read."""
    if is_file(path) and path.stat().st_size <= limits.SAVED_BYTES:
        with suppress(OSError), path.open("rb", buffering=0) as file:  # whatever reads the file says why it cannot
            return file_digest(file, "sha256").hexdigest()[:16]
    return ""


@dataclass
class Build:
    event: Event
    written: Event  # as its file has it, without the command's options
    file: Path | None
    folder: Path  # that the event's own files are in
    confined: bool
    record: Record
    changes: list[Change] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    checksums: dict[Path, str] = field(default_factory=dict)  # of each file, when we read it
    taken: set[str] = field(default_factory=set)  # the names of files in use
    owners: dict[str, SeatedTable] = field(default_factory=dict)  # of adventures and hauls, by file

    @property
    def last_seed(self) -> str:
        return self.record.seed or self.written.seed

    def tell(self, table: AnyTable, chair: Chair | None, what: str) -> None:
        """A first build, or a new table, has nothing to be compared with."""
        if self.event.packet and (table.last or not self.record.tables):
            self.changes.append(Change(table.number, chair.id if chair else "", what))

    def path(self, name: str, place: Place) -> Path:
        """A file that is about to be read."""
        path = inside(self.folder, name, place)
        self.checksums.setdefault(path, file_checksum(path))
        return path

    def load(self, path: Path, game: Game, kind: str, read: Callable[[], list[S]]) -> list[S]:
        """What a file holds. A preview takes over what the last one read, unless that needed a second game."""
        if not (checksum := self.checksums.get(path)):
            return read()
        return list(remembered((kind, game, path, checksum), read, lambda found: all(e.game is game for e in found)))

    def exists(self, name: str) -> bool:
        return self.event.packet and is_file(inside(self.folder, name))

    def new_name(self, stem: str) -> str:
        names = (f"{stem}.yaml" if number == 1 else f"{stem}_{number}.yaml" for number in count(1))
        free = (name for name in names if name not in self.taken and not self.exists(name))
        # One that was put away may yet be named again, and fetched back.
        self.taken.add(name := next(name for name in free if not self._put_away(name)))
        return name

    def _put_away(self, name: str) -> list[Path]:
        """The oldest first."""
        found = self.folder.glob(f"previous/*/{name}") if self.event.packet else ()
        return sorted(found, key=lambda old: whole(old.parts[-3]) or 0)

    def find(self, name: str, place: Place, in_use: bool) -> Path | None:
        """A file that the event names. One of ours that the user has deleted is None, and is rolled again.

        One that an earlier rebuild put away is fetched back, so that removing a table or a seat can be undone.
        """
        path = self.path(name, place)
        if is_file(path) or not (self.event.packet and OUR_FILES.fullmatch(name)):
            return path
        if in_use:
            return None
        kept = self._put_away(name)
        return inside(self.folder, kept[-1].relative_to(self.folder).as_posix()) if kept else path


def plain_name(name: str) -> str:
    return name.replace("\\", "/").removeprefix("./")
