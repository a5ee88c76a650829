"""What was asked of a packet, settled against its event file, its last build and the printer's settings."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from generator import limits
from generator.dice.streams import new_seed
from generator.dice.values import show
from generator.documents.job import Progress, paper_name
from generator.documents.packet.assembly import assemble
from generator.documents.packet.editable_files import EVENT
from generator.documents.packet.folder import Packet
from generator.errors import Problem, mistake
from generator.games.event import Event, EventTable
from generator.games.game import Game
from generator.games.loading import load_game
from generator.games.model import FORMAT, checked
from generator.games.schedule.reader import is_spreadsheet, schedule_data
from generator.games.settings import load_settings
from generator.reading.files import is_file
from generator.reading.yaml_file import read_yaml
from generator.rolling.event.build import Build, file_checksum
from generator.rolling.event.record import NO_RECORD, RECORD, Record, read_record
from generator.rolling.pins import Pin

_GIVEN_GAME = "given"  # what an event's tables call a game that came without an event file


class PacketOptions(NamedTuple):
    """The keywords of `generator.packet`. None is one that was left out."""

    tables: int | None
    players: int | None
    level: int | None
    pins: Mapping[str, Pin] | None
    seed: str | None
    paper: str | None
    ink: str | None
    sides: int | None
    parts: Sequence[str]
    reroll: Sequence[str]
    only: str | None
    confined: bool
    names: str | Path | None
    economy: bool | None
    short_adventures: bool
    preview: bool


def make_packet(source: Game | str | Path | None, options: PacketOptions, progress: Progress | None) -> Packet:
    file, table = _event_file(source), _table(options)
    notes: list[Problem] = []
    if options.names and not (file and is_spreadsheet(file)):
        raise mistake(
            "A file of names goes with a schedule's spreadsheet.", "In an event file, list each table's players."
        )
    if file:
        if options.tables is not None or any(value is not None for value in table.values()):
            kind = "schedule" if is_spreadsheet(file) else "event file"
            raise mistake(f"The {kind} says what the tables are.", "Change tables, players, level and set there.")
        checksums = {path: file_checksum(path) for path in (file, file.parent / RECORD)}
        folder, games = file.parent, {}
        if is_spreadsheet(file):
            data, notes = schedule_data(file, Path(options.names) if options.names else None)
        else:
            data = read_yaml(file)
    else:
        count = limits.within(1 if options.tables is None else options.tables, limits.TABLES, "tables", least=1)
        data, folder, checksums = {"format": FORMAT, "tables": [table | {"game": _GIVEN_GAME}] * count}, Path(), {}
        games = {_GIVEN_GAME: source if isinstance(source, Game) else load_game()}
    written = checked(Event, data)
    record = read_record(folder) if written.packet else NO_RECORD
    event = _settled(written, options, record)
    build = Build(event, written, file, folder, options.confined, record, notes=notes, checksums=checksums)
    parts = options.parts if written.packet else ()
    return assemble(build, games, options.reroll, options.only, parts, options.preview, progress)


def _event_file(source: Game | str | Path | None) -> Path | None:
    """`source` may be the file, or a packet's folder."""
    if not isinstance(source, str | Path):
        return None
    return Path(source, EVENT) if is_file(Path(source, EVENT)) else Path(source)


def _table(options: PacketOptions) -> dict[str, Any]:
    """Each table, as an event file would have it."""
    pins = options.pins and {name: _texts(pin) for name, pin in options.pins.items()}
    return {"players": options.players, "level": options.level, "set": pins}


def _texts(pin: Pin) -> list[str]:
    return [show(item) for item in ([pin] if isinstance(pin, str | int) else pin)]


def _settled(written: Event, options: PacketOptions, record: Record) -> Event:
    """The event with the options laid over it, and with a seed and a paper."""
    changes: dict[str, Any] = {"seed": options.seed, "paper": options.paper, "ink": options.ink, "sides": options.sides}
    changes["economy"] = options.economy
    if options.paper:
        paper_name(options.paper)
    if options.parts and not written.packet:  # for a packet that exists, they choose reprints
        changes["parts"] = list(options.parts)
    given = {name: value for name, value in changes.items() if value is not None}
    valid = checked(Event, {"format": FORMAT, "tables": [{}], **given})
    event = written.model_copy(update={name: getattr(valid, name) for name in given})
    if options.short_adventures:
        event = event.model_copy(update={"tables": _with_short_adventures(event)})
    if (options.reroll or options.only) and not (event.seed or record.seed):
        raise mistake("--reroll and --only need the packet to repair.", "Give the event.yaml in its folder.")
    seed, paper = event.seed or record.seed or new_seed(), event.paper or load_settings().paper
    return event.model_copy(update={"seed": seed, "paper": paper})


def _with_short_adventures(event: Event) -> tuple[EventTable, ...]:
    """At each table that would roll an adventure and does not say which kind."""
    if event.packet:
        raise mistake(
            "This packet's adventures are rolled already.", "To replace one, give its table adventure: short."
        )
    return tuple(
        table.model_copy(update={"adventure": "short"})
        if table.adventure is True and not (table.system or table.same_as)
        else table
        for table in event.tables
    )
