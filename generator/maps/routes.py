"""The ways that a passage might run between two rooms."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from generator.maps.plan import OUTSIDE, Passage, Room, Side, Square

_LEAST_SHIFT = 2  # a passage that stepped aside by one square would run into its own wall
_WAY_OUT = 3  # squares


@lru_cache(maxsize=256)
def doorways(room: Room, side: Side) -> Sequence[Square]:
    """The squares outside that side where a passage may start. Only a box has a straight wall off its middle."""
    box = room.box
    start, length = (box.top, box.height) if side.across else (box.left, box.width)
    offsets = range(1, length - 1) if room.scene.shape == "box" else range((length - 1) // 2, length // 2 + 1)
    if side.across:
        return [(box.right if side is Side.EAST else box.left - 1, start + offset) for offset in offsets]
    return [(start + offset, box.bottom if side is Side.SOUTH else box.top - 1) for offset in offsets]


def ways_out(room: Room, side: Side) -> list[Passage]:
    return [
        Passage(room.number, OUTSIDE, (start, side.step(start, _WAY_OUT - 1)), side, side.opposite)
        for start in doorways(room, side)
    ]


def routes(one: Room, other: Room, least_to_bend: int) -> Iterator[Passage]:
    """Those with at most two bends, whatever may lie in their way."""
    for side in _sides_facing(one, other):
        for far_side in _sides_facing(other, one):
            ends = doorways(other, far_side)
            for start in doorways(one, side):
                for end in ends:
                    if corners := corners_between(start, side, end, far_side, least_to_bend):
                        yield Passage(one.number, other.number, corners, side, far_side)


def corners_between(start: Square, side: Side, end: Square, far_side: Side, least_to_bend: int) -> tuple[Square, ...]:
    """Empty if no passage can join them."""
    across, down = end[0] - start[0], end[1] - start[1]
    ahead, aside = (across * side.across, down) if side.across else (down * side.down, across)
    if ahead < 1:
        return ()
    if abs(side.across) != abs(far_side.across):
        is_clear = -aside * (far_side.across + far_side.down) >= 1
        return (start, side.step(start, ahead), end) if is_clear else ()
    if not aside:
        return start, end
    if abs(aside) < _LEAST_SHIFT or ahead + 1 < least_to_bend:
        return ()
    return start, side.step(start, ahead // 2), far_side.step(end, ahead - ahead // 2), end


def _sides_facing(room: Room, other: Room) -> list[Side]:
    (x, y), box = other.box.centre, room.box
    beyond = {Side.NORTH: y < box.top, Side.EAST: x > box.right, Side.SOUTH: y > box.bottom, Side.WEST: x < box.left}
    return [side for side, is_beyond in beyond.items() if is_beyond]
