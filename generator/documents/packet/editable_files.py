"""The files of a packet that are the user's to edit, and the record that goes with them."""

import os.path
import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from generator import limits
from generator.cores import on_all_cores
from generator.documents.packet.text_handouts import pictures_in
from generator.documents.portraits import own_picture
from generator.errors import RuinpressError, mistake, quoted
from generator.games.event import Event, EventTable
from generator.games.event_file import short_event, short_table
from generator.games.game import Game
from generator.games.model import Model
from generator.reading.files import inside, read_bytes, read_text
from generator.reading.lists import is_json
from generator.reading.yaml_file import parse_yaml
from generator.rolling import saved_adventure
from generator.rolling.adventure import Adventure, Hauls
from generator.rolling.character import Character
from generator.rolling.event import bonds
from generator.rolling.event.rolled import RolledEvent, with_files
from generator.rolling.event.seat_files import usual_name
from generator.rolling.event.system_tables import with_own_files
from generator.rolling.event.tables import AnyTable, SeatedTable, Stored
from generator.rolling.saved import dump_characters, replacing
from generator.yaml_writing import as_text, dump_yaml, edit_yaml

EVENT = "event.yaml"
_CHUNK = 50  # files
_HEAD = """\
# To change this packet, edit this file or those that it names, and run: ruinpress packet event.yaml
# A table's number and a seat's are printed on their sheets, and stay when others are moved or removed.
"""


class EditableFiles:
    """As they are to be in `folder`. `at_home` is whether that is where they were read from."""

    def __init__(self, rolled: RolledEvent, folder: Path, at_home: bool) -> None:
        self.rolled, self.build, self.folder, self.at_home = rolled, rolled.build, folder, at_home
        self.event_name = self.build.file.name if at_home and self.build.file else EVENT
        self.renamed: dict[str, str] = {}  # the name of the copy of each handout, and each character's PDF or picture
        self.copies: dict[str, Path] = {}  # those, and the pictures that they show
        for table in () if at_home else rolled.tables:
            for number, handout in enumerate(table.spec.handouts, 1):
                self._copy(handout.file, f"handouts/{table.number:02}-{number}")
            for chair in table.chairs if table.spec.system else ():
                self._copy(chair.seat.character, usual_name(chair))

    def _copy(self, name: str, folder: str) -> None:
        """Its pictures keep their places around it, so that it finds them."""
        if not name or name in self.renamed:
            return
        path = inside(self.build.folder, name)
        files = [Path(os.path.normpath(each.absolute())) for each in (path, *pictures_in(path, self.build.folder)[0])]
        top = os.path.commonpath([file.parent for file in files])
        copies = [f"{folder}/{file.relative_to(top).as_posix()}" for file in files]
        self.renamed[name] = copies[0] = re.sub(r'[<>:"|?*\x00-\x1f]', "-", copies[0])
        self.copies |= dict(zip(copies, files, strict=True))

    def names(self) -> set[str]:
        return {stored.name for stored in self._stored()}

    def _stored(self) -> list[Stored[Any]]:
        tables = [table for table in self.rolled.tables if isinstance(table, SeatedTable)]
        found = (each for t in tables for each in (*(chair.file for chair in t.chairs), t.adventure, t.hauls))
        return list(dict.fromkeys(each for each in found if each))

    def contents(self) -> Iterator[tuple[str, bytes]]:
        """Those that are new or changed. The event comes last: until it is written, the others are not in use."""
        yield from self.rolled_contents()
        wanted = short_event(self.event())
        if not (self.at_home and self.build.file):
            yield EVENT, (_HEAD + dump_yaml(wanted)).encode()
        elif as_text(written := short_event(self.build.written)) != as_text(wanted):
            yield self.event_name, _edited(self.build.file, written, wanted, _HEAD)

    def rolled_contents(self) -> Iterator[tuple[str, bytes]]:
        to_write = [
            stored
            for stored in self._stored()
            if stored.changed or not self.at_home or stored.source != self.build.folder / stored.name
        ]
        yield from on_all_cores(self._file, to_write, _CHUNK)
        yield from self._portraits()
        for name, file in self.copies.items():
            yield name, read_bytes(file, limits.HANDOUT_BYTES)
        saved = self.rolled.bonds
        if saved.source and not (self.at_home and saved.before == saved.after):
            yield bonds.BONDS, _edited(saved.source, saved.before, saved.after, bonds.HEAD)
        elif not saved.source and saved.after["bonds"]:
            yield bonds.BONDS, (bonds.HEAD + dump_yaml(saved.after)).encode()

    def _file(self, stored: Stored[Any]) -> tuple[str, bytes]:
        contents = _characters if isinstance(stored.contents, list) else _adventure_or_hauls
        return stored.name, contents(stored, self.folder / stored.name)

    def _portraits(self) -> Iterator[tuple[str, bytes]]:
        """Each own picture goes beside its character's file, under the name that the file has for it."""
        pictures: dict[str, bytes] = {}
        for stored in (each for each in self._stored() if isinstance(each.contents, list)):
            for character in stored.contents:
                if not (own := own_picture(character)):
                    continue
                name, data = (
                    posixpath.join(posixpath.dirname(stored.name), own[0]),
                    read_bytes(own[1], limits.HANDOUT_BYTES),
                )
                if pictures.setdefault(name, data) != data:
                    raise mistake(
                        f"Two different portraits are called {quoted(own[0])}.", "Rename one.", character.place
                    )
        yield from pictures.items()

    def event(self) -> Event:
        event = self.build.event
        tables = tuple(self._table(table, inherited=False) for table in self.rolled.tables)
        settings = {name: getattr(event, name) for name in ("ink", "sides")}
        return event.model_copy(update=settings | {"packet": True, "tables": tables})

    def _table(self, table: AnyTable, inherited: bool) -> EventTable:
        if isinstance(table, SeatedTable):
            game = table.spec.game if self.at_home else table.game.reference_from(self.folder)
            spec = with_files(table, table.spec if inherited else table.entry, game, inherited)
        else:
            spec = with_own_files(table, inherited, self.renamed)
        if not self.renamed or "handouts" not in spec.model_fields_set:
            return spec
        copies = tuple(each.model_copy(update={"file": self.renamed[each.file]}) for each in spec.handouts)
        return spec.model_copy(update={"handouts": copies})

    def record(self) -> dict[str, Any]:
        """All of the record but what was printed."""
        build, tables = self.build, self.rolled.tables
        sequels: dict[str, Model] = {c.file.name: c.sequel for table in tables for c in table.chairs if c.sequel}
        return {
            "seed": build.event.seed,
            "title": build.event.title,
            "made_from": build.record.made_from if build.event.packet or not build.file else build.file.name,
            "last_number": max(build.record.last_number, *(table.number for table in tables)),
            "tables": [short_table(self._table(table, inherited=True)) for table in tables],
            "sequels": {name: each.model_dump(exclude={"place_"}) for name, each in sequels.items()},
        }


def _characters(stored: Stored[list[Character]], path: Path) -> bytes:
    if stored.source is None or is_json(stored.source):
        return b"".join(dump_characters(stored.contents, path))
    if not stored.changed and _is_named_alike(stored.contents[0].game, stored.source, path):
        return read_bytes(stored.source)
    return b"".join(replacing(stored.source, stored.contents, path))


def _adventure_or_hauls(stored: Stored[Adventure] | Stored[Hauls], path: Path) -> bytes:
    wanted = saved_adventure.to_data(stored.contents, path.parent)
    if stored.source is None or is_json(stored.source):
        return (saved_adventure.HEAD + dump_yaml(wanted)).encode()
    if not stored.changed and _is_named_alike(stored.contents.game, stored.source, path):
        return read_bytes(stored.source)
    typed = parse_yaml(read_text(stored.source), "")
    if isinstance(typed, list):
        return _edited(stored.source, typed, [wanted], saved_adventure.HEAD)
    return _edited(stored.source, typed, wanted, saved_adventure.HEAD)


def _is_named_alike(game: Game, source: Path, path: Path) -> bool:
    return game.reference_from(source.parent) == game.reference_from(path.parent)


def _edited(path: Path, old: Any, new: Any, head: str) -> bytes:
    try:
        return edit_yaml(read_text(path), old, new).encode()
    except RuinpressError:  # too unusual to edit; the file as it was is kept in previous/
        return (head + dump_yaml(new)).encode()
