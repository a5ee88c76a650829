"""A packet, and saving it in its folder."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any

from generator.cores import on_all_cores
from generator.documents.packet.changes import printed_data
from generator.documents.packet.editable_files import EVENT, EditableFiles
from generator.documents.packet.notices import Notice
from generator.documents.packet.parts import SCHEDULE_PARTS
from generator.documents.packet.stack import Stack
from generator.documents.printout import Printout, Written, is_untouched, refuse_to_replace
from generator.errors import Problem, RuinpressError, mistake
from generator.games.event import Event
from generator.games.event_file import plain_event
from generator.games.game import Game
from generator.garbage import collected_rarely
from generator.press.interface import checksum
from generator.reading.files import inside, is_file
from generator.rolling.event.bonds import BONDS
from generator.rolling.event.build import OUR_FILES, file_checksum
from generator.rolling.event.record import RECORD, read_record, record_text
from generator.rolling.event.rolled import RolledEvent
from generator.rolling.event.tables import AnyTable, Change, SeatedTable
from generator.writing import Contents, locked, pieces_of, remove_leftovers, write_files

_CHUNK = 4  # files
_OUR_PDFS = re.compile(
    r"(tables/\d+-|reprints/[\w-]+-)?(paper|cardstock)\.pdf|job-ticket\.pdf"
    rf"|(reprints/([\w-]+-)?)?({'|'.join(SCHEDULE_PARTS)})\.pdf"
)


@dataclass(frozen=True)
class Packet:
    rolled: RolledEvent
    printouts: dict[str, Printout]  # by their names in the folder
    stacks: Sequence[Stack] = ()  # none if it holds only reprints
    changes: Sequence[Change] = ()
    notices: Sequence[Notice] = ()

    @property
    def event(self) -> Event:
        return self.rolled.build.event

    @property
    def tables(self) -> list[AnyTable]:
        return self.rolled.tables

    @property
    def games(self) -> set[Game]:
        return {table.game for table in self.tables if isinstance(table, SeatedTable)}

    @property
    def seed(self) -> str:
        return self.event.seed

    @property
    def notes(self) -> list[Problem]:
        return list(dict.fromkeys(self.rolled.build.notes))

    @property
    def source(self) -> Path:
        """The folder that the event's own files are in."""
        return self.rolled.build.folder

    @property
    def home(self) -> Path | None:
        """The packet's own folder, if it was built from the event file there."""
        return self.source if self.event.packet else None

    @property
    def is_compared(self) -> bool:
        """Is this a rebuild, whose `changes` are all that differs from the last?"""
        return bool(self.stacks and self.rolled.build.record.printed)

    def event_data(self) -> dict[str, Any]:
        """As `read_event` would give its event file, which names every table's id and files."""
        return plain_event(EditableFiles(self.rolled, self.source, at_home=True).event())

    def rolled_files(self) -> dict[str, bytes]:
        """By name, the files beside a packet's own event file that are new or changed, with its record and no PDF."""
        files, last = EditableFiles(self.rolled, self.source, at_home=True), self.rolled.build.record
        printed = [each.model_dump(exclude={"place_"}) for each in last.printed]
        printed = printed_data(self.stacks, self.notices) if self.stacks else printed
        return dict(files.rolled_contents()) | {RECORD: record_text(files.record() | {"printed": printed})}

    @collected_rarely()
    def save(self, folder: str | Path, force: bool = False) -> list[Written]:
        """Write the whole folder, or leave it as it was. Whatever may hold edits is kept in `previous`."""
        folder = Path(folder)
        if folder.is_file() or (folder.suffix.lower() in (".pdf", ".yaml", ".json", ".png") and not folder.is_dir()):
            raise mistake(f"A packet is a folder, and {folder} names a file.", "Give -o a folder's name.")
        written = [Written(folder / name, each.page_count, each.advice) for name, each in self.printouts.items()]
        with locked(folder):
            saving = _Saving(self, folder, force)
            saving.check()
            if saving.at_home:
                remove_leftovers(folder)
            write_files(saving.contents())
        return written + saving.advice() if self.stacks else written


class _Saving:
    def __init__(self, packet: Packet, folder: Path, force: bool) -> None:
        self.packet, self.folder, self.force, self.build = packet, folder, force, packet.rolled.build
        self.at_home = packet.home is not None and folder.resolve() == packet.home.resolve()
        self.files = EditableFiles(packet.rolled, folder, self.at_home)
        self.previous = next(name for n in count(1) if not (folder / (name := f"previous/{n}")).exists())
        self.put_away: list[str] = []

    @cached_property
    def editable(self) -> dict[str, bytes]:
        return dict(self.files.contents()) if self.packet.stacks else {}

    def check(self) -> None:
        if self.at_home and self.packet.stacks:
            for path, was in self.build.checksums.items():
                if file_checksum(path) != was:
                    hint = "Nothing was written. Run the command again."
                    raise mistake(f"{path} was changed, by you or another ruinpress, while this one was at work.", hint)
        elif not self.force:
            for name, data in self.editable.items():
                if is_file(path := self.folder / name) and path.read_bytes() != data:
                    raise self._already_there(path)
        for name in self.packet.printouts:
            refuse_to_replace(self.folder / name, self.force)

    def _already_there(self, path: Path) -> RuinpressError:
        if is_file(self.folder / RECORD) or is_file(self.folder / "job-ticket.pdf"):
            own = self.folder / EVENT
            hint = f"To change it, edit {own} and run: ruinpress packet {own}. To start afresh there, add --force."
            return mistake(f"{self.folder} already holds a packet, which may have your edits.", hint)
        return mistake(f"{path} already exists, and may hold your edits.", "Choose another name, or add --force.")

    def contents(self) -> Iterator[tuple[Path, Contents]]:
        """In an order that leaves a packet that opens, wherever a power cut stops it."""
        for name, data in self.editable.items():
            yield from self._write(name, data)
        pdfs: dict[str, str] = {}
        for name, pdf, recorded in on_all_cores(self._pdf, list(self.packet.printouts), _CHUNK):
            if pdf is not None:
                yield from self._write(name, pdf)
            if not name.startswith("reprints/"):
                pdfs[name] = recorded
        if self.packet.stacks:
            printed = printed_data(self.packet.stacks, self.packet.notices)
            record = self.files.record() | {"printed": printed, "pdfs": pdfs}
            yield from self._write(RECORD, record_text(record))
            for name in self._stale() if self.at_home or self.force else ():
                yield from self._write(name, None)

    def _pdf(self, name: str) -> tuple[str, bytes | None, str]:
        """Its name, its bytes unless the file there has the same pages, and what the record says of it."""
        printout = self.packet.printouts[name]
        looks = _checksum_of_pages(printout) if self.packet.stacks else ""
        as_it_is = f"{looks} {file_checksum(self.folder / name)}"
        if self.at_home and self.build.record.pdfs.get(name) == as_it_is:
            return name, None, as_it_is  # its bytes might differ, since a file's fonts are those of the whole job
        return name, (data := printout.pdf()), f"{looks} {sha256(data).hexdigest()[:16]}"

    def _write(self, name: str, data: bytes | None) -> Iterator[tuple[Path, Contents]]:
        path = inside(self.folder, name)
        if is_file(path):
            if path.read_bytes() == data:
                return
            if self._is_worth_keeping(name, path):
                self.put_away.append(name)
                yield inside(self.folder, f"{self.previous}/{name}"), pieces_of(path)
        yield path, data

    def _is_worth_keeping(self, name: str, path: Path) -> bool:
        """All but our record, and PDFs that we could print again."""
        if not _OUR_PDFS.fullmatch(name):
            return name != RECORD
        unrecorded = self.at_home and bool(self.packet.stacks) and not self.build.record.tables
        return unrecorded or name.startswith("reprints/changed-") or not is_untouched(path)

    def _stale(self) -> list[str]:
        """Our files that the packet no longer has. Reprints stay until something changes."""
        current = {*self.packet.printouts, *self.files.names(), *self.editable}
        patterns = ["*", "tables/*", "characters/*", "adventures/*", "hauls/*"]
        if self.packet.changes or not (self.at_home and self.packet.is_compared):
            patterns.append("reprints/*")
        found = (path.relative_to(self.folder).as_posix() for pattern in patterns for path in self.folder.glob(pattern))
        return sorted(
            name
            for name in found
            if name not in current
            and (_OUR_PDFS.fullmatch(name) or OUR_FILES.fullmatch(name) or (name == BONDS and not self.at_home))
        )

    def advice(self) -> list[Written]:
        event = self.folder / self.files.event_name
        typed = f'"{event}"' if " " in str(event) else event
        lines = [Written(event, advice=f"To change this packet, edit it and run: ruinpress packet {typed}")]
        if any(name.startswith("handouts/") for name in self.files.copies):
            lines.append(
                Written(self.folder / "handouts", advice="Your own files, secrets and all. Do not pass it on.")
            )
        if self.put_away:
            kept = "What this run replaced or removed."
            if any(name.startswith("reprints/changed-") for name in self.put_away):
                kept += " If you have not printed the last rebuild's reprints, they are here: print them first."
            elif self.at_home and not self.build.record.tables:
                kept += " With no record of the old PDFs, it cannot say which pages differ from them."
            lines.append(Written(self.folder / self.previous, advice=kept))
        for other in self._earlier_packets():
            lines.append(Written(other, advice="An earlier packet from this event file. Run this one to change it."))
        return lines

    def _earlier_packets(self) -> list[Path]:
        """Those beside this one that a file of the same name and title made."""
        found, file = [], self.build.file
        for record in self.folder.parent.glob(f"*/{RECORD}") if file and not self.packet.event.packet else ():
            with suppress(RuinpressError):
                other = read_record(record.parent)
                same = file and (other.made_from, other.title) == (file.name, self.packet.event.title)
                if same and record.parent.resolve() != self.folder.resolve():
                    found.append(record.parent / EVENT)
        return sorted(found, key=lambda path: path.parent.stat().st_mtime)[-1:]


def _checksum_of_pages(printout: Printout) -> str:
    pages = [(page.checksum, page.bookmarks) for page in printout.pages]
    return checksum(printout.title, printout.duplex, pages)
