"""What can be set in a slot. Elements compare by identity, so that looking one up costs nothing."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from generator.maps.plan import Box
from generator.maps.sketch import Sketch
from generator.portraits import Portrait
from generator.press.drawing.nodes import Node
from generator.press.typesetting.style import PLAIN


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False


@dataclass(frozen=True, eq=False)
class Paragraph:
    spans: tuple[Span, ...]
    role: str = "p"  # an element of the plate's specimen, which gives its style
    bullet: str = ""
    indent: int = 0
    icon: str = ""


@dataclass(frozen=True, eq=False)
class Grid:
    """A table. `strip` makes it a row of facts, each under its label."""

    head: tuple["Copy", ...]
    rows: tuple[tuple["Copy", ...], ...]
    strip: bool = False


@dataclass(frozen=True, eq=False)
class Numbered:
    """Lines that each have a number and cells. A line whose cells are empty is for writing on."""

    head: tuple["Copy", ...]
    rows: tuple[tuple["Copy", tuple["Copy", ...]], ...]


@dataclass(frozen=True, eq=False)
class Ticks:
    count: int
    round: bool = False


@dataclass(frozen=True, eq=False)
class Ruled:
    """Lines to write on. With a count of 0, one rule across the column."""

    count: int


@dataclass(frozen=True, eq=False)
class Space:
    ems: float


@dataclass(frozen=True, eq=False)
class Icon:
    name: str
    portrait: Portrait | None = None  # in its place


@dataclass(frozen=True, eq=False)
class Beside:
    """Copy that starts to the right of a picture, and runs on below it."""

    picture: Icon
    copy: "Copy"


@dataclass(frozen=True, eq=False)
class Emblem:
    """A tinted band with an icon or a picture."""

    icon: str
    picture: Path | None
    height: float


@dataclass(frozen=True, eq=False)
class Together:
    """Copy that is not split between columns, if one can hold it. `boxed` puts it on a tint."""

    copy: "Copy"
    boxed: bool = False


@dataclass(frozen=True, eq=False)
class Map:
    """A sketch, with the words of its legend."""

    sketch: Sketch
    share: float  # of the column's height, that it may take
    key: tuple[tuple[str, str], ...]  # the name and the icon for each number
    scale: str
    north: str
    trap: str
    secret_door: str
    secret_letter: str


@dataclass(frozen=True, eq=False)
class MapTile:
    """Part of a sketch, at so many points to the square."""

    sketch: Sketch
    area: Box
    square: float


@dataclass(frozen=True, eq=False)
class Tokens:
    faces: tuple[tuple[str, str], ...]  # the name and the icon of each
    width: float


@dataclass(frozen=True, eq=False)
class Illustration:
    height: float
    marks: Node


MapElement = Map | MapTile | Tokens
Picture = Icon | Emblem | Illustration
Element = Paragraph | Grid | Numbered | Ticks | Ruled | Space | Picture | Beside | Together | MapElement
Copy = tuple[Element, ...]


@lru_cache(maxsize=4096)  # equal texts are then one object, and set once
def as_typed(text: str, role: str = PLAIN, bold: bool = False, icon: str = "") -> Copy:
    return (Paragraph((Span(text, bold),), role, icon=icon),) if text.strip() else ()
