"""A packet's folder: its PDFs, its characters, and the event file that rebuilds it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from generator import limits
from generator.documents.printout import Printout, Written, refuse_to_replace
from generator.errors import mistake
from generator.games.event import Event, EventTable
from generator.games.model import FORMAT
from generator.reading.files import inside, read_bytes
from generator.rolling.saved import dump_characters
from generator.rolling.seating import Chair, SeatedTable
from generator.writing import without_losing_edits, write_files
from generator.yaml_writing import dump_yaml

_OURS = re.compile(r"(paper|cardstock)\.pdf|tables/\d+-(paper|cardstock)\.pdf|characters/\d+-(spare-)?\d+\.yaml")
_HEAD = "# Rebuild this packet with: ruinpress packet event.yaml\n# Edits here and in characters/ are honoured.\n"


@dataclass(frozen=True)
class Packet:
    event: Event
    tables: Sequence[SeatedTable]
    printouts: dict[str, Printout]  # by their names in the folder
    source: Path  # the folder that the event's own files are in
    changed: bool = True  # the event differs from its file
    reprint: bool = False

    @property
    def seed(self) -> str:
        return self.event.seed

    @property
    def home(self) -> Path | None:
        """The packet's own folder, if it was built from the event file there."""
        return self.source if self.event.packet else None

    def save(self, folder: str | Path, force: bool = False) -> list[Written]:
        """Write the whole folder, or leave it as it was. Any YAML that is replaced is kept in `previous`."""
        folder = Path(folder)
        if folder.is_file() or (folder.suffix.lower() in (".pdf", ".yaml", ".json", ".png") and not folder.is_dir()):
            raise mistake(f"A packet is a folder, and {folder} names a file.", "Give -o a folder's name.")
        at_home = self.home is not None and folder.resolve() == self.home.resolve()
        kept = {} if self.reprint else dict(self._editable(folder, at_home))
        for name, data in kept.items():
            list(without_losing_edits(folder / name, [data], force or at_home))
        for name in self.printouts:
            refuse_to_replace(folder / name, force)
        write_files(self._contents(folder, kept, at_home or force))
        return [Written(folder / name, each.page_count, each.advice) for name, each in self.printouts.items()] + [
            Written(folder / "event.yaml", advice="Rebuilds this packet, with any edits in characters/.")
        ] * (not self.reprint)

    def _contents(self, folder: Path, kept: dict[str, bytes], tidy: bool) -> Iterator[tuple[Path, bytes | None]]:
        current = {*self.printouts, *(chair.file for table in self.tables for chair in table.chairs)}
        found = (
            path.relative_to(folder).as_posix()
            for pattern in ("*", "tables/*", "characters/*")
            for path in folder.glob(pattern)
        )
        stale = sorted(
            name for name in found if tidy and not self.reprint and _OURS.fullmatch(name) and name not in current
        )
        previous = next(path for number in count(1) if not (path := folder / "previous" / str(number)).exists())
        for name in (*kept, *stale):
            path = inside(folder, name)
            printed = name.endswith(".pdf") and not name.startswith("handouts/")
            if not printed and path.is_file() and (old := path.read_bytes()) != kept.get(name):
                yield inside(folder, f"previous/{previous.name}/{name}"), old
            yield path, kept.get(name)
        for name, printout in self.printouts.items():
            yield inside(folder, name), printout.pdf()

    def _editable(self, folder: Path, at_home: bool) -> Iterator[tuple[str, bytes]]:
        tables = []
        for table in self.tables:
            for chair in table.chairs:
                if not (chair.kept and at_home):
                    yield chair.file, b"".join(dump_characters(chair.characters, folder / chair.file))
            handouts = [handout.file for handout in table.spec.handouts]
            for index, handout in enumerate(() if at_home else table.spec.handouts):
                path = inside(self.source, handout.file, handout.place_)
                name = re.sub(r'[<>:"|?*\x00-\x1f]', "-", path.name)
                handouts[index] = f"handouts/{table.number:02}-{index + 1}/{name}"
                yield handouts[index], read_bytes(path, limits.HANDOUT_BYTES, handout.place_)
            tables.append(_table_data(table, folder, handouts))
        if self.changed or not at_home:
            event = self.event
            head = {
                "format": FORMAT,
                "packet": True,
                "title": event.title,
                "seed": event.seed,
                "paper": event.paper,
                "ink": event.ink,
            }
            data = head | {"sides": event.sides, "parts": list(event.parts), "tables": tables}
            yield "event.yaml", (_HEAD + dump_yaml({name: value for name, value in data.items() if value})).encode()


def _pins(pins: dict[str, list[str]]) -> dict[str, Any]:
    return {name: items[0] if len(items) == 1 else items for name, items in pins.items()}


def _seat_data(chair: Chair) -> Any:
    seat = chair.seat
    data = {
        "player": seat.player,
        "set": _pins(seat.set),
        "character": seat.character and chair.file,
        "rerolls": seat.rerolls,
    }
    data = {name: value for name, value in data.items() if value}
    return seat.player if data.keys() <= {"player"} else data


def _table_data(table: SeatedTable, folder: Path, handouts: list[str]) -> dict[str, Any]:
    seats = [_seat_data(chair) for chair in table.seats]
    plain = ("title", "slot", "gm", "pitch", "content_notes", "spares", "hauls", "adventure")
    data = {"game": table.game.reference_from(folder), "level": table.level}
    data |= {
        name: value for name in plain if (value := getattr(table.spec, name)) != EventTable.model_fields[name].default
    }
    extras = {"set": _pins(table.spec.set), "players": seats if any(seats) else len(seats), "handouts": handouts}
    return data | {name: value for name, value in extras.items() if value}
