"""What a packet remembers of its last build, so that the next can tell what has changed."""

import json
from functools import cached_property
from pathlib import Path
from typing import Any

from generator.errors import Place, RuinpressError, mistake
from generator.games.event import EventTable
from generator.games.model import FORMAT, Format, Model, Words, checked
from generator.reading.files import inside, is_file
from generator.reading.json_file import read_json

RECORD = "printed.json"


class Sequel(Model):
    """Where a sequel's seat came from, with checksums of the characters there and here when it did."""

    origin: str
    was: str
    became: str


class Printed(Model):
    """A checksum for each sheet or cut-out of one part, for one seat or for the table as a whole."""

    table: int
    seat: str = ""
    part: str
    checksums: str


class Record(Model):
    format: Format
    seed: Words = ""
    title: Words = ""
    made_from: str = ""  # the name of the event file that first made the packet
    last_number: int = 0  # the highest that a table has had
    tables: tuple[EventTable, ...] = ()  # with all that they inherit
    sequels: dict[str, Sequel] = {}  # by file
    printed: tuple[Printed, ...] = ()
    pdfs: dict[str, str] = {}  # by name: checksums of its pages, and of the file

    @cached_property
    def by_number(self) -> dict[int | None, EventTable]:
        return {table.number: table for table in self.tables}


NO_RECORD = Record.model_construct()


def read_record(folder: Path) -> Record:
    if not is_file(path := inside(folder, RECORD)):
        return NO_RECORD
    try:
        return checked(Record, read_json(path))
    except RuinpressError as error:
        hint = "Restore it, or delete it: the next rebuild then cannot say what has changed."
        raise mistake(f"This record is damaged: {error.problems[0].message}", hint, Place(str(path))) from None


def record_text(data: dict[str, Any]) -> bytes:
    return json.dumps({"format": FORMAT, **data}, ensure_ascii=False, indent=0).encode() + b"\n"
