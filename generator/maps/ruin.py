"""The look of a ruin: rooms and passages with hatching outside their walls."""

from generator.dice.streams import Stream
from generator.maps.floors import bar, doors, moved, passage_outline, room_outline, threshold, walled
from generator.maps.hatching import hatching
from generator.maps.lines import blob, divided, shaken
from generator.maps.outdoors import grass
from generator.maps.plan import OUTSIDE, Box, Passage, Plan, Point, Side
from generator.maps.sketch import HAIRLINE, Layer, Line, Mark, Tone

MARGIN = 2  # squares
_REACH = 1.0  # squares that a passage runs into a room, to meet a wall that curves away
_DOOR_SHARE, _DOOR_OFFSET = 0.65, 0.35
_TUNNEL_STEP, _TUNNEL_ROUGHNESS = 0.6, 0.11
_STEPS, _TREAD, _NARROWING = 7, 0.32, 0.09
_MOUTH_WIDTH, _MOUTH_DEPTH = 1.8, 0.5  # of the wall that is cleared from the end of a way out
_MOUTH_OFFSET = 0.35  # from the middle of its last square
_FLOOR_TO_A_CHIP, _CHIP, _CHIP_SPREAD = 22, 0.15, 0.55


def draw_ruin(plan: Plan, frame: Box) -> list[Layer]:
    caves = {room.number for room in plan.rooms if room.scene.shape == "cave"}
    rooms = [room_outline(room) for room in plan.rooms]
    floors = rooms + [_outline(way, caves) for way in plan.passages]
    hatched = rooms + [passage_outline(_underground(way), 0) for way in plan.passages]
    ways_out = [mark for way in plan.passages if way.second == OUTSIDE for mark in _way_out(way)]
    lawns = [grass(room) for room in plan.rooms if room.scene.setting == "outdoors"]
    return [hatching(hatched), *walled(floors, frame), *ways_out, _chips(plan), *lawns, *doors(_doorways(plan, caves))]


def _outline(passage: Passage, caves: set[int]) -> Line:
    outline = passage_outline(passage, _REACH)
    if caves.isdisjoint(passage[:2]):
        return outline
    return shaken(divided(outline, _TUNNEL_STEP), _TUNNEL_ROUGHNESS, Stream(passage.corners))


def _underground(passage: Passage) -> Passage:
    """A way out is hatched only where it starts, which leaves its end open."""
    return passage._replace(corners=passage.corners[:1] * 2) if passage.second == OUTSIDE else passage


def _doorways(plan: Plan, caves: set[int]) -> list[tuple[Point, Side]]:
    found = []
    for room in plan.rooms:
        for way in plan.exits(room.number):
            is_built = caves.isdisjoint((room.number, way.to)) and not way.is_secret
            if is_built and Stream(room.seed, way.square).random() < _DOOR_SHARE:
                found.append((threshold(way, _DOOR_OFFSET), way.side))
    return found


def _way_out(passage: Passage) -> list[Mark]:
    """Steps that lead down from an open end."""
    side, (x, y) = passage.first_side, passage.corners[-1]
    end = moved((x + 0.5, y + 0.5), side, _MOUTH_OFFSET)
    mouth = bar(moved(end, side, _MOUTH_DEPTH / 2), side, _MOUTH_WIDTH, _MOUTH_DEPTH)
    steps = [bar(moved(end, side, -_TREAD * (n + 0.5)), side, 1 - _NARROWING * n, HAIRLINE * 2) for n in range(_STEPS)]
    return [Mark([mouth], Tone.PAPER, None), Mark(steps, Tone.INK, None)]


def _chips(plan: Plan) -> Mark:
    """Bits of fallen ceiling. They keep to the middle of the box, which every shape but an ell fills."""
    chips = []
    for room in (room for room in plan.rooms if room.scene.shape != "ell"):
        stream, box = Stream(room.seed, "chips"), room.box
        for _ in range(box.width * box.height // _FLOOR_TO_A_CHIP):
            x = box.centre[0] + _CHIP_SPREAD * box.width * (stream.random() - 0.5)
            y = box.centre[1] + _CHIP_SPREAD * box.height * (stream.random() - 0.5)
            chips.append(blob((x, y), _CHIP, stream, 3 + stream.below(2)))
    return Mark(chips, stroke=Tone.SOFT_INK, width=HAIRLINE)
