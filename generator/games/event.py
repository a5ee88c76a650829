"""The event file: a convention's tables and seats."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PlainValidator

from generator import limits
from generator.dice.numbers import whole
from generator.errors import Place
from generator.games.model import AnyCase, Format, Model, Several, Words
from generator.games.settings import Paper
from generator.names import PICTURE_ENDINGS
from generator.reading.located import Scalar, place_of, placed
from generator.resources import DEFAULT_GAME

MOST_NUMBER, USUAL_SEATS, USUAL_HAULS, _MOST_HAULS = 9999, 6, 4, 100
_ANSWERS = {"yes": True, "true": True, "on": True, "y": True, "t": True, "1": True}
_ANSWERS |= {"no": False, "false": False, "off": False, "n": False, "f": False, "0": False}
LENGTHS = ("long", "short")  # of an adventure
Number = Annotated[int, Field(ge=1, le=MOST_NUMBER)]
Reader = Literal["gm", "players", "table"]  # who a handout is for


class Seat(Model):
    """One player's place at a table."""

    seat: Number | None = None
    player: Words = ""
    set: dict[str, Annotated[list[Words], Several]] = {}
    character: str = ""
    rerolls: Annotated[int, Field(ge=0)] = 0

    @classmethod
    def spell_out(cls, value: Any) -> Any:
        return {"player": value} if isinstance(value, str) else value


class Handout(Model):
    """A PDF, a picture or a Markdown file."""

    file: str
    for_: Annotated[Reader, AnyCase] = "table"

    @classmethod
    def spell_out(cls, value: Any) -> Any:
        return {"file": value} if isinstance(value, str) else value


def _seats(value: Any) -> Any:
    count = whole(str(value))
    seats = value if count is None else [placed(Scalar(""), place_of(value))] * min(count, limits.PLAYERS + 1)
    if not isinstance(seats, list) or not 1 <= len(seats) <= limits.PLAYERS:
        raise ValueError(f"give a number from 1 to {limits.PLAYERS}, or a list of that many players")
    return seats


def _joined(value: Any) -> Any:
    return ", ".join(value) if isinstance(value, list) and all(isinstance(item, str) for item in value) else value


def _is_file_name(value: Any) -> bool:
    return isinstance(value, str) and value.lower().endswith((".yaml", ".yml", ".json"))


def is_pdf_or_picture(name: Any) -> bool:
    return isinstance(name, str) and name.lower().endswith((".pdf", *PICTURE_ENDINGS))


def _spares(value: Any) -> int | tuple[str, ...]:
    files = value if isinstance(value, list | tuple) else [value]
    if (count := whole(str(value))) is not None and 0 <= count <= limits.PLAYERS:
        return count
    are_files = all(_is_file_name(file) or is_pdf_or_picture(file) for file in files)
    if are_files and len(files) <= 2 * limits.PLAYERS:  # a repeat adds its unseated characters
        return tuple(map(str, files)) or 0
    raise ValueError(f"give a number from 0 to {limits.PLAYERS}, or a list of characters' files")


def _hauls(value: Any) -> int | str:
    if (count := whole(str(value))) is not None and 0 <= count <= _MOST_HAULS:
        return count
    if _is_file_name(value):
        return str(value)
    raise ValueError(f"give a number from 0 to {_MOST_HAULS}, or the .yaml file of some saved hauls")


def _adventure(value: Any) -> bool | str:
    if (answer := _ANSWERS.get(str(value).lower())) is not None:
        return answer
    if str(value).lower() in LENGTHS:
        return str(value).lower()
    if _is_file_name(value):
        return str(value)
    raise ValueError("give yes, no, long, short, or the .yaml file of a saved adventure")


class EventTable(Model):
    """One game at one time."""

    id: Words = ""
    number: Number | None = None
    same_as: Words = ""
    after: Words = ""
    game: str = DEFAULT_GAME
    system: Words = ""  # in place of `game`, the name of one that we do not know
    title: Words = ""
    slot: Words = ""
    room: Words = ""
    gm: Words = ""
    pitch: Words = ""
    content_notes: Annotated[Words, BeforeValidator(_joined)] = ""
    level: int | None = None
    set: dict[str, Annotated[list[Words], Several]] = {}
    players: Annotated[tuple[Seat, ...], BeforeValidator(_seats, json_schema_input_type=int | list[Seat])] = Field(
        default_factory=lambda: (Seat.model_construct(),) * USUAL_SEATS
    )
    spares: Annotated[int | tuple[str, ...], PlainValidator(_spares, json_schema_input_type=int | list[str])] = 2
    hauls: Annotated[int | str, PlainValidator(_hauls, json_schema_input_type=int | str)] = USUAL_HAULS
    adventure: Annotated[bool | str, PlainValidator(_adventure, json_schema_input_type=bool | str)] = True
    handouts: Annotated[tuple[Handout, ...], Several] = ()

    @property
    def character_files(self) -> list[tuple[str, Place]]:
        """Those that its seats and spares name, and where."""
        seats = [(seat.character, seat.place_) for seat in self.players if seat.character]
        return seats + [(name, self.place_) for name in (self.spares if isinstance(self.spares, tuple) else ())]


class Event(Model):
    """A ruinpress event."""

    format: Format
    title: Words = ""
    seed: Words = ""
    paper: Paper | None = None
    ink: Annotated[Literal["color", "colour", "mono"], AnyCase] = "color"
    sides: Annotated[int, Field(ge=1, le=2)] = 2
    economy: bool = False  # the least paper and colour that runs the tables
    parts: Annotated[tuple[str, ...], Several] = ()
    schedule: bool = False  # adds the wall schedule, signs and running orders to the usual parts
    packet: bool = False  # this file is in a packet's folder, beside its characters
    tables: Annotated[tuple[EventTable, ...], Several, Field(min_length=1, max_length=limits.TABLES)]
