"""A map as lines and areas, measured in squares. The press chooses the inks and the scale."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from generator.maps.plan import Box, Point

HAIRLINE, THIN, MEDIUM, WALL = 0.03, 0.05, 0.08, 0.17


class Tone(Enum):
    INK = auto()
    SOFT_INK = auto()
    GRID = auto()
    SHADE = auto()
    PAVING = auto()
    PAPER = auto()
    WATER = auto()
    ACCENT = auto()


class Line(NamedTuple):
    points: Sequence[Point]
    closed: bool = False


class Circle(NamedTuple):
    x: float
    y: float
    radius: float


class Mark(NamedTuple):
    lines: Sequence[Line | Circle]
    fill: Tone | None = None
    stroke: Tone | None = Tone.INK
    width: float = THIN
    dashed: bool = False


@dataclass(frozen=True, eq=False)
class Motif:
    """Marks that are drawn often, and stored once."""

    marks: Sequence[Mark]


class Copies(NamedTuple):
    placed: Sequence[tuple[Motif, Point]]


class Within(NamedTuple):
    """Only as much of the layers as lies in the areas, which all run clockwise."""

    areas: Sequence[Line]
    layers: "Sequence[Layer]"


class Shifted(NamedTuple):
    mark: Mark
    by: Point


Layer = Mark | Copies | Within | Shifted


class Sketch(NamedTuple):
    frame: Box
    layers: Sequence[Layer]  # in paint order
    numbers: Sequence[tuple[int, Point]] = ()
    secret_doors: Sequence[Point] = ()
    traps: Sequence[Point] = ()
