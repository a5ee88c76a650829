"""Rooms and passages that are being put together, each kept clear of the rest."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from math import dist
from typing import NamedTuple

from generator.dice.streams import Stream
from generator.maps.plan import OUTSIDE, Box, Passage, Room, Side
from generator.maps.routes import corners_between, doorways, routes, ways_out


class Spacing(NamedTuple):
    """In squares."""

    between_rooms: int
    room_to_passage: int
    between_passages: int
    least_to_bend: int  # the shortest passage that may step aside
    lengths: tuple[int, ...]  # of passages


SPACINGS = {
    "ruin": Spacing(2, 1, 1, 3, (2, 3, 3, 4, 5)),
    "town": Spacing(4, 3, 2, 8, (4, 5, 5, 6)),
    "country": Spacing(3, 2, 2, 3, (3, 4, 5, 6)),
}
_SIDES = (Side.EAST, Side.WEST, Side.NORTH, Side.SOUTH)
_SHIFTS = (0, 0, 0, -2, 2, -3, 3, -4, 4)  # how far a passage steps aside on its way
_FAR = 200  # squares: past the edge of any map
_ROUTES_TRIED = 8
_LONGEST_LOOP = 9  # squares of ground between the two rooms
_ROOMS_TO_A_LOOP = 3


class Arrangement:
    def __init__(self, spacing: Spacing) -> None:
        self.spacing = spacing
        self.rooms: dict[int, Room] = {}
        self.passages: list[Passage] = []
        self.reserved: list[Box] = []  # ground that no room may have
        self._passage_boxes: list[Box] = []

    @property
    def bounds(self) -> Box:
        return Box.around(room.box for room in self.rooms.values())

    def add(self, passage: Passage, room: Room | None = None) -> None:
        self.passages.append(passage)
        self._passage_boxes += _ground(passage)
        if room:
            self.rooms[room.number] = room

    def best_place(
        self, room: Room, beside: Sequence[Room], tries: int, stream: Stream, cost: Callable[[Passage, Box], float]
    ) -> tuple[Passage, Room] | None:
        """The cheapest of some places where it could lie, with the passage to it."""
        places = sorted(self._free_places(room, beside, tries, stream), key=lambda place: cost(*place))
        return next(((passage, room._replace(box=box)) for passage, box in places if self._is_clear(passage)), None)

    def _free_places(
        self, room: Room, beside: Sequence[Room], tries: int, stream: Stream
    ) -> Iterator[tuple[Passage, Box]]:
        """The passages to them may be blocked."""
        taken = [each.box.grown(self.spacing.between_rooms) for each in self.rooms.values()]
        taken += [box.grown(self.spacing.room_to_passage) for box in (*self._passage_boxes, *self.reserved)]
        far_doorways = {side: doorways(room, side.opposite) for side in _SIDES}
        near_doorways = [[doorways(each, side) for side in _SIDES] for each in beside]
        below, choice, spacing = stream.below, stream.choice, self.spacing
        for _ in range(tries):
            parent, facing = below(len(beside)), below(len(_SIDES))
            side, start, length = _SIDES[facing], choice(near_doorways[parent][facing]), choice(spacing.lengths)
            shift = choice(_SHIFTS) if length >= spacing.least_to_bend else 0
            x, y = side.step(start, length - 1)
            end, own = (x, y + shift) if side.across else (x + shift, y), choice(far_doorways[side])
            left, top = end[0] - own[0], end[1] - own[1]
            box = Box(left, top, left + room.box.right, top + room.box.bottom)
            if not box.overlaps_any(taken) and (
                corners := corners_between(start, side, end, side.opposite, spacing.least_to_bend)
            ):
                yield Passage(beside[parent].number, room.number, corners, side, side.opposite), box

    def route(self, one: Room, other: Room, stream: Stream) -> Passage | None:
        """One of the shortest and straightest."""
        found = sorted(
            routes(one, other, self.spacing.least_to_bend),
            key=lambda way: dist(way.corners[0], way.corners[-1]) + len(way.corners) + stream.random(),
        )
        return next(filter(self._is_clear, found[:_ROUTES_TRIED]), None)

    def way_out(self, room: Room, stream: Stream) -> Passage | None:
        ways = [way for side in _SIDES for way in ways_out(room, side)]
        return next(filter(self._is_clear, stream.shuffled(ways)), None)

    def add_loops(self, goal: int, least_steps: int, stream: Stream) -> None:
        """Join near rooms, but leave the goal at least that many passages from the first."""
        pairs = sorted(combinations(self.rooms.values(), 2), key=lambda pair: _gap(pair[0].box, pair[1].box))
        wanted = len(self.rooms) // _ROOMS_TO_A_LOOP
        for one, other in pairs:
            if not wanted or _gap(one.box, other.box) > _LONGEST_LOOP:
                return
            links = [*self.links, (one.number, other.number)]
            if self.are_joined(one, other) or steps_from_first(links)[goal] < least_steps:
                continue
            if passage := self.route(one, other, stream):
                self.add(passage)
                wanted -= 1

    @property
    def links(self) -> list[tuple[int, int]]:
        return [(way.first, way.second) for way in self.passages if way.second != OUTSIDE]

    def are_joined(self, one: Room, other: Room) -> bool:
        return any({one.number, other.number} == set(link) for link in self.links)

    def _is_clear(self, passage: Passage) -> bool:
        rooms = [room.box for number, room in self.rooms.items() if number not in (passage.first, passage.second)]
        return not any(
            box.grown(self.spacing.room_to_passage).overlaps_any(rooms)
            or box.grown(self.spacing.between_passages).overlaps_any(self._passage_boxes)
            for box in _ground(passage)
        )


def steps_from_first(links: Sequence[tuple[int, int]]) -> dict[int, int]:
    """For each room that can be reached, the fewest passages that lead to it."""
    steps, waiting = {1: 0}, [1]
    for here in waiting:
        for one, other in links:
            if here in (one, other) and (there := other if here == one else one) not in steps:
                steps[there] = steps[here] + 1
                waiting.append(there)
    return steps


def _ground(passage: Passage) -> list[Box]:
    """A way out needs clear ground to the edge of the map."""
    if passage.second == OUTSIDE:
        return [Box.between(passage.corners[0], passage.first_side.step(passage.corners[0], _FAR))]
    return passage.boxes


def _gap(one: Box, other: Box) -> int:
    across = max(one.left - other.right, other.left - one.right, 0)
    return across + max(one.top - other.bottom, other.top - one.bottom, 0)
