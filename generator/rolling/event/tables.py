"""An event's tables, and the files that hold their characters, adventures and hauls."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from generator.dice.values import Row
from generator.games.event import EventTable, Seat
from generator.games.game import Game
from generator.names import key
from generator.rolling.adventure import Adventure, Hauls, setting
from generator.rolling.character import Character, pins_for
from generator.rolling.event.record import Sequel

T = TypeVar("T")
WHOLE_EVENT = 0


class Change(NamedTuple):
    """Something that a rebuild did, at a table and perhaps a seat, such as "4" or "spare-1".

    The table is WHOLE_EVENT for the wall schedule and the running orders.
    """

    table: int
    seat: str
    what: str

    def __str__(self) -> str:
        if self.table == WHOLE_EVENT:
            return f"Schedule: {self.what}"
        seat = self.seat.replace("-", " ") if "-" in self.seat else f"seat {self.seat}"
        return f"Table {self.table}, {seat}: {self.what}" if self.seat else f"Table {self.table}: {self.what}"


@dataclass(eq=False)
class Stored(Generic[T]):
    """What one file of a packet holds. A table that repeats another shares the same ones."""

    name: str  # in the packet's folder
    contents: T
    source: Path | None = None  # the file that it was read from, whose comments it keeps
    changed: bool = True  # since it was read


@dataclass(eq=False)
class Chair:
    """A seat, or a spare character's place."""

    table: int
    number: int
    seat: Seat
    spare: bool = False
    file: Stored[list[Character]] = field(default_factory=lambda: Stored("", []))
    bonds: list[str] = field(default_factory=list)
    sequel: Sequel | None = None
    is_guest: bool = False  # its characters are being copied in from a file of the user's own
    name: str = ""  # of a character that is a PDF or a picture

    @classmethod
    def for_spare(cls, table: int, number: int, file: str = "") -> "Chair":
        return cls(table, number, Seat.model_construct(character=file), spare=True)

    @property
    def id(self) -> str:
        return f"spare-{self.number}" if self.spare else str(self.number)

    @property
    def characters(self) -> list[Character]:
        return self.file.contents

    @property
    def names(self) -> str:
        return self.name or ", ".join(character.name for character in self.characters)


@dataclass(eq=False, kw_only=True)
class _Table:
    number: int
    entry: EventTable  # what the event file says
    spec: EventTable  # the same, with all that it inherits
    last: EventTable | None  # as it was at the last build
    chairs: list[Chair] = field(default_factory=list)

    @property
    def seats(self) -> list[Chair]:
        return [chair for chair in self.chairs if not chair.spare]

    @property
    def spares(self) -> list[Chair]:
        return [chair for chair in self.chairs if chair.spare]


@dataclass(eq=False, kw_only=True)
class SystemTable(_Table):
    """Of a game that we do not know. Each chair's seat names the GM's own file, if it has one."""

    source: "AnyTable | None"  # the table that it repeats

    @property
    def game_title(self) -> str:
        return self.spec.system

    @property
    def title(self) -> str:
        return self.spec.title or self.spec.system


@dataclass(eq=False, kw_only=True)
class SeatedTable(_Table):
    """Of a game that is loaded."""

    game: Game
    level: int
    source: "SeatedTable | None"  # the table that it repeats or follows
    is_newly_linked: bool  # it did not repeat or follow that table at the last build
    adventure: Stored[Adventure] | None = None
    hauls: Stored[Hauls] | None = None

    @property
    def family(self) -> str:
        """The id of the table whose files it shares, or else its own."""
        return self.source.family if self.source and self.spec.same_as else key(self.spec.same_as or self.spec.id)

    @property
    def setting(self) -> Row:
        return setting(self.game, self.level, len(self.seats), self.party)

    @property
    def game_title(self) -> str:
        return self.game.title

    @property
    def title(self) -> str:
        return self.spec.title or (self.adventure and self.adventure.contents.title) or self.game.title

    @property
    def party(self) -> list[Character]:
        return [character for chair in self.seats for character in chair.characters]

    @property
    def funnel(self) -> int:
        """How many characters each player runs, if this is a funnel."""
        funnel = self.game.spec.party.funnel
        return funnel.characters if funnel and funnel.level == self.level else 0

    def pins(self, chair: Chair, index: int) -> dict[str, list[str]]:
        own = merged_pins(self.spec, None if index else chair.seat)
        return pins_for(self.game, own, None if "level" in own else self.level)


AnyTable = SeatedTable | SystemTable


def merged_pins(table: EventTable, seat: Seat | None) -> dict[str, list[str]]:
    return {key(name): pin for pins in (table.set, seat.set if seat else {}) for name, pin in pins.items()}
