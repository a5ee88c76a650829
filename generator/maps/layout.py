"""Roll a plan for some scenes.

What the players can see is settled first, and the secrets are fitted in afterwards. So the players' copy is the
map that there would be without any secrets, and no gap in it has been left for one.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count, islice
from math import dist, sqrt

from generator import limits
from generator.dice.streams import Stream
from generator.errors import mistake
from generator.maps.arrangement import SPACINGS, Arrangement, Spacing, steps_from_first
from generator.maps.plan import Box, Passage, Plan, Point, Room, Side
from generator.maps.river import roll_river
from generator.maps.rooms import roll_room
from generator.maps.routes import ways_out
from generator.maps.words import Scene

_MOST_SCENES = 12
_WIDTH_TO_HEIGHT = 2.2  # of a map that runs across a page
_SLACK = 1.15  # the ground that is hoped for, over what the rooms and the gaps between them need
_TRIES, _TRIES_FOR_A_SECRET = 24, 120
_COMPARED = 4  # arrangements
_ATTEMPTS_TO_COMPARE = 20  # after these, the first that will do is taken
_MOST_REFITS = 40  # arrangements that are tried for their secrets
_PATIENCE = 200  # attempts, after which an arrangement with only one way through will do
_LEAST_ROOMS_FOR_TWO_WAYS = 4
_ENOUGH_STEPS = 3  # passages from the way in to the finale
_RECENT = 3  # a room opens off one of this many before it
_COST_OF_OVERRUN, _COST_OF_SKIPPING, _COST_OF_BOTTLENECK = 4, 3, 0.06
_ENTRANCES = (Side.WEST, Side.WEST, Side.SOUTH, Side.SOUTH, Side.EAST, Side.NORTH)


def roll_plan(scenes: Sequence[Scene], look: str, seed: str) -> Plan:
    limits.within(len(scenes), _MOST_SCENES, "scenes on one map", least=1)
    scenes = [scenes[0]._replace(is_secret=False), *scenes[1:]]  # it has the way in, whichever row was drawn for it
    seen, secret = list[Room](), list[Room]()
    for number, scene in enumerate(scenes, 1):
        own = secret if scene.is_secret else seen
        own.append(roll_room(number, scene, look, number == len(scenes), f"{seed}/rooms/{scene.is_secret}", len(own)))
    secrets = Stream(seed, "secrets")
    for arrangement in islice(_best_arrangements(seen, SPACINGS[look], Stream(seed, "layout")), _MOST_REFITS):
        river: tuple[Point, ...] = ()
        if look == "country":
            river = roll_river(list(arrangement.rooms.values()), arrangement.passages, Stream(seed, "river"))
            arrangement.reserved += [Box.at(point) for point in river]
        if _add_secrets(arrangement, secret, len(scenes), secrets):
            break
    else:
        raise mistake("The map has no ground for so many secret ways.", "Make fewer scenes secret or shortcut.")
    rooms = tuple(room for _, room in sorted(arrangement.rooms.items()))
    return Plan(look, rooms, tuple(arrangement.passages), river, Stream(seed, "scenery").random())


def _best_arrangements(rooms: Sequence[Room], spacing: Spacing, stream: Stream) -> Iterator[Arrangement]:
    """The best of each few, without end."""
    gap, goal = spacing.between_rooms + 1, rooms[-1].number
    area = _SLACK * sum((room.box.width + gap) * (room.box.height + gap) for room in rooms)
    height = max(round(sqrt(area / _WIDTH_TO_HEIGHT)) - gap, *(room.box.height for room in rooms))
    frame = Box(0, 0, round(area / (height + gap)), height)
    found: list[tuple[float, Arrangement]] = []
    for attempt in count():
        if arrangement := _arrange(rooms, frame, spacing, stream):
            links = arrangement.links
            bottlenecks = sum(goal not in steps_from_first([x for x in links if x != link]) for link in links)
            has_two_ways = bottlenecks < steps_from_first(links)[goal]
            if has_two_ways or len(rooms) < _LEAST_ROOMS_FOR_TWO_WAYS or attempt > _PATIENCE:
                found.append((_page_room(arrangement.bounds) * (1 + _COST_OF_BOTTLENECK * bottlenecks), arrangement))
        if len(found) == _COMPARED or (found and attempt > _ATTEMPTS_TO_COMPARE):
            yield min(found, key=lambda pair: pair[0])[1]
            found = []


def _page_room(bounds: Box) -> float:
    """The less this is, the larger the squares can be printed."""
    return max(bounds.width, bounds.height * _WIDTH_TO_HEIGHT)


def _arrange(rooms: Sequence[Room], frame: Box, spacing: Spacing, stream: Stream) -> Arrangement | None:
    arrangement, side = Arrangement(spacing), stream.choice(_ENTRANCES)
    first = _in_a_corner(rooms[0], frame, side, stream)
    arrangement.add(stream.choice(ways_out(first, side)), first)
    least_steps = min(len(rooms) - 1, max(len(rooms) // 2, 2), _ENOUGH_STEPS)
    for room in rooms[1:]:
        placed, steps = list(arrangement.rooms.values()), steps_from_first(arrangement.links)
        beside = [each for each in placed if room is not rooms[-1] or steps[each.number] + 1 >= least_steps][-_RECENT:]
        if not (
            beside and (place := arrangement.best_place(room, beside, _TRIES, stream, partial(_cost, placed, frame)))
        ):
            return None
        arrangement.add(*place)
    arrangement.add_loops(rooms[-1].number, least_steps, stream)
    return arrangement


def _in_a_corner(room: Room, frame: Box, side: Side, stream: Stream) -> Room:
    """One of the two corners on that side of the frame."""
    lefts, tops = (0, frame.width - room.box.width), (0, frame.height - room.box.height)
    left = {Side.WEST: lefts[0], Side.EAST: lefts[1]}.get(side, stream.choice((lefts[0], *lefts)))
    top = {Side.NORTH: tops[0], Side.SOUTH: tops[1]}.get(side, stream.choice(tops))
    return room._replace(box=Box(left, top, left + room.box.width, top + room.box.height))


def _cost(placed: Sequence[Room], frame: Box, passage: Passage, box: Box) -> float:
    """Rooms fill the frame from the way in, and each tends to open off the one before."""
    skipping = 0 if passage.first == placed[-1].number else _COST_OF_SKIPPING
    return _COST_OF_OVERRUN * _overrun(box, frame) + abs(box.centre[0] - placed[0].box.centre[0]) + skipping


def _overrun(box: Box, frame: Box) -> float:
    across = max(frame.left - box.left, 0) + max(box.right - frame.right, 0)
    return across + (max(frame.top - box.top, 0) + max(box.bottom - frame.bottom, 0)) * _WIDTH_TO_HEIGHT


def _add_secrets(arrangement: Arrangement, rooms: Sequence[Room], finale: int, stream: Stream) -> bool:
    """False if there is no ground for one of them."""
    for room in rooms:
        beside = [each for each in arrangement.rooms.values() if each.number != finale]
        cost = partial(_cost_of_a_secret, arrangement.bounds)
        if not (place := arrangement.best_place(room, beside, _TRIES_FOR_A_SECRET, stream, cost)):
            return False
        passage, placed = place
        arrangement.add(passage._replace(is_secret=True), placed)
    for room in [room for room in arrangement.rooms.values() if room.scene.has_shortcut]:
        if not (shortcut := _shortcut(arrangement, room, stream)):
            return False
        arrangement.add(shortcut._replace(is_secret=True))
    return True


def _cost_of_a_secret(frame: Box, passage: Passage, box: Box) -> float:
    """It should lie within the map, and open off the scene before it."""
    return _overrun(box, frame) + abs(passage.second - 1 - passage.first)


def _shortcut(arrangement: Arrangement, room: Room, stream: Stream) -> Passage | None:
    """To the nearest room that it has no way to, or else off the map."""
    others = sorted(arrangement.rooms.values(), key=lambda other: dist(room.box.centre, other.box.centre))[1:]
    for other in others:
        if not arrangement.are_joined(room, other) and (passage := arrangement.route(room, other, stream)):
            return passage
    return arrangement.way_out(room, stream)
