"""Rooms, and the lines that the passages between them follow."""

from dataclasses import dataclass
from typing import NamedTuple

Route = list[tuple[float, float]]
_LEAST_BEND = 2.5  # times a passage's width: rooms that are nearly in line get a straight one


class Room(NamedTuple):
    """Its centre and size are fractions of the map's."""

    x: float
    y: float
    width: float
    height: float
    shape: str
    name: str
    icon: str


@dataclass(frozen=True, eq=False)
class Map:
    """Rooms, numbered from 1, and the ways between them. The way in leads to the first."""

    rooms: tuple[Room, ...]
    ways: tuple[tuple[int, int], ...]


def passages(plan: Map, width: float, height: float, passage_width: float) -> list[Route]:
    centres, routes = [(room.x * width, room.y * height) for room in plan.rooms], []
    for first, second in plan.ways:
        (x1, y1), (x2, y2) = centres[first], centres[second]
        across, down = abs(x2 - x1), abs(y2 - y1)
        x, y = (x1 + x2) / 2, (y1 + y2) / 2
        if min(across, down) < _LEAST_BEND * passage_width:
            routes.append([(x1, y), (x2, y)] if across > down else [(x, y1), (x, y2)])
        else:
            bends = [(x, y1), (x, y2)] if across > down else [(x1, y), (x2, y)]
            routes.append([(x1, y1), *bends, (x2, y2)])
    return routes


def entrance(plan: Map, width: float, height: float) -> Route:
    """From the top or the bottom, whichever is nearer to the first room."""
    first = plan.rooms[0]
    return [(first.x * width, 0 if first.y < 0.5 else height), (first.x * width, first.y * height)]
