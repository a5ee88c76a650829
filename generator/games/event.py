"""The event file: a convention's tables and seats."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from generator import limits
from generator.dice.values import whole
from generator.games.model import AnyCase, Format, Model, Several, Words
from generator.games.settings import Paper
from generator.reading.located import Scalar, place_of, placed
from generator.resources import DEFAULT_GAME


class Seat(Model):
    """One player's place at a table."""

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

    @classmethod
    def spell_out(cls, value: Any) -> Any:
        return {"file": value} if isinstance(value, str) else value


def _seats(value: Any) -> Any:
    count = whole(str(value))
    seats = value if count is None else [placed(Scalar(""), place_of(value))] * min(count, limits.PLAYERS + 1)
    if not isinstance(seats, list) or not 1 <= len(seats) <= limits.PLAYERS:
        raise ValueError(f"give a number from 1 to {limits.PLAYERS}, or a list of that many players")
    return seats


class EventTable(Model):
    """One game at one time."""

    game: str = DEFAULT_GAME
    title: Words = ""
    slot: Words = ""
    gm: Words = ""
    pitch: Words = ""
    content_notes: Words = ""
    level: int | None = None
    set: dict[str, Annotated[list[Words], Several]] = {}
    players: Annotated[tuple[Seat, ...], BeforeValidator(_seats, json_schema_input_type=int | list[Seat])] = Field(
        default_factory=lambda: (Seat.model_construct(),) * 6
    )
    spares: Annotated[int, Field(ge=0, le=limits.PLAYERS)] = 2
    hauls: Annotated[int, Field(ge=0, le=100)] = 4
    adventure: bool = True
    handouts: Annotated[tuple[Handout, ...], Several] = ()


class Event(Model):
    """A ruinpress event."""

    format: Format
    title: Words = ""
    seed: Words = ""
    paper: Paper | None = None
    ink: Annotated[Literal["color", "colour", "mono"], AnyCase] = "color"
    sides: Annotated[int, Field(ge=1, le=2)] = 2
    parts: Annotated[tuple[str, ...], Several] = ()
    packet: bool = False  # this file is in a packet's folder, beside its characters
    tables: Annotated[tuple[EventTable, ...], Several, Field(min_length=1, max_length=limits.TABLES)]
