"""Where a map's rooms and passages lie. Rooms are numbered as their scenes are, from 1."""

from collections.abc import Iterable, Iterator
from enum import Enum
from functools import cached_property
from itertools import pairwise
from math import floor
from typing import NamedTuple

from generator.maps.words import Scene

Square = tuple[int, int]
Point = tuple[float, float]
OUTSIDE = 0  # the number of what lies off the map


class Side(Enum):
    NORTH = (0, -1)
    EAST = (1, 0)
    SOUTH = (0, 1)
    WEST = (-1, 0)

    __hash__ = object.__hash__  # Enum's own is written in Python

    def __init__(self, across: int, down: int) -> None:
        self.across, self.down = across, down

    @cached_property
    def opposite(self) -> "Side":
        return next(side for side in Side if (side.across, side.down) == (-self.across, -self.down))

    def step(self, square: Square, count: int = 1) -> Square:
        return square[0] + self.across * count, square[1] + self.down * count


class Box(NamedTuple):
    """Whole squares. Those at `right` and `bottom` are just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def between(cls, one: Square, other: Square) -> "Box":
        (left, right), (top, bottom) = sorted((one[0], other[0])), sorted((one[1], other[1]))
        return cls(left, top, right + 1, bottom + 1)

    @classmethod
    def at(cls, point: Point) -> "Box":
        """The square that holds it."""
        x, y = floor(point[0]), floor(point[1])
        return cls(x, y, x + 1, y + 1)

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def overlaps_any(self, others: Iterable["Box"]) -> bool:
        left, top, right, bottom = self
        for other in others:  # noqa: SIM110, as `any` takes twice as long
            if left < other[2] and other[0] < right and top < other[3] and other[1] < bottom:
                return True
        return False

    def squares(self) -> Iterator[Square]:
        return ((x, y) for y in range(self.top, self.bottom) for x in range(self.left, self.right))


class Room(NamedTuple):
    number: int
    box: Box
    scene: Scene  # with nothing left blank
    seed: float  # of its details, which so depend on no other room


class Exit(NamedTuple):
    to: int
    side: Side
    square: Square  # just outside the room
    is_secret: bool


class Passage(NamedTuple):
    """`corners` runs from the square outside the first room to the square outside the second."""

    first: int
    second: int
    corners: tuple[Square, ...]
    first_side: Side
    second_side: Side
    is_secret: bool = False

    @property
    def from_first(self) -> Exit:
        return Exit(self.second, self.first_side, self.corners[0], self.is_secret)

    @property
    def from_second(self) -> Exit:
        return Exit(self.first, self.second_side, self.corners[-1], self.is_secret)

    @property
    def boxes(self) -> list[Box]:
        return [Box.between(one, other) for one, other in pairwise(self.corners)]


class Plan(NamedTuple):
    look: str
    rooms: tuple[Room, ...]
    passages: tuple[Passage, ...]  # the first is the way in
    river: tuple[Point, ...]
    seed: float  # of the scenery

    @property
    def bounds(self) -> Box:
        """Of a way out, only the first square counts. The rest runs into the margin."""
        boxes = [room.box for room in self.rooms]
        for way in self.passages:
            boxes += [Box.at(way.corners[0])] if way.second == OUTSIDE else way.boxes
        return Box.around(boxes)

    def exits(self, number: int) -> list[Exit]:
        found = [way.from_first for way in self.passages if way.first == number]
        found += [way.from_second for way in self.passages if way.second == number]
        return sorted(found, key=lambda each: each.to)

    def without_secrets(self) -> "Plan":
        rooms = [room for room in self.rooms if not room.scene.is_secret]
        return self._replace(
            rooms=tuple(room._replace(scene=room.scene._replace(has_trap=False, has_shortcut=False)) for room in rooms),
            passages=tuple(way for way in self.passages if not way.is_secret),
        )
