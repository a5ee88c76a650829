"""Roll where the rooms of a map lie, and which are joined."""

from collections.abc import Sequence
from typing import NamedTuple

from generator import limits
from generator.dice.streams import Stream
from generator.maps.plan import Map, Room


class Floor(NamedTuple):
    """Scenes on a grid of cells, in order, and the pairs of scenes that are joined."""

    columns: int
    rows: int
    cells: list[tuple[int, int]]
    ways: list[tuple[int, int]]


def roll_map(scenes: Sequence[tuple[str, str]], stream: Stream, usual_shape: str) -> Map:
    """`scenes` has the name and the icon of each."""
    floor, rooms = plan_floor(len(scenes), stream), []
    for (name, icon), (column, row) in zip(scenes, floor.cells, strict=True):
        width, height = 0.74 + 0.1 * stream.random(), 0.56 + 0.18 * stream.random()  # of its cell
        x = (column + 0.5 + (stream.random() - 0.5) * (0.84 - width)) / floor.columns
        y = (row + 0.5 + (stream.random() - 0.5) * (0.8 - height)) / floor.rows
        shape = stream.choice((usual_shape, usual_shape, "box", "round"))
        rooms.append(Room(x, y, width / floor.columns, height / floor.rows, shape, name, icon))
    return Map(tuple(rooms), tuple(floor.ways))


def plan_floor(scenes: int, stream: Stream) -> Floor:
    """Each scene opens off an earlier one, so all can be reached; the last opens only off the one before it."""
    limits.within(scenes, 12, "scenes on one map")
    columns = 3 if scenes <= 9 else 4
    rows = max(-(-scenes // columns), 2)
    while True:
        cells, ways = [(stream.below(columns), stream.choice((0, rows - 1)))], []
        for scene in range(1, scenes):
            parents = [scene - 1] if scene == scenes - 1 or stream.below(4) else stream.shuffled(range(scene))
            free = [
                (p, (x, y))
                for p in parents
                for x in range(columns)
                for y in range(rows)
                if _adjacent(cells[p], (x, y)) and (x, y) not in cells
            ]
            if not free:
                break
            parent, cell = stream.choice(free)
            cells.append(cell)
            ways.append((parent, scene))
        else:
            loops = [
                (a, b)
                for b in range(scenes - 1)
                for a in range(b)
                if _adjacent(cells[a], cells[b]) and (a, b) not in ways
            ]
            return Floor(columns, rows, cells, ways + stream.shuffled(loops)[:1])


def _adjacent(one: tuple[int, int], other: tuple[int, int]) -> bool:
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1
