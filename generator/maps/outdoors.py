"""What a town and open country share: trees, grass, lone buildings, and secret ways across the ground."""

from functools import cache

from generator.dice.streams import Stream
from generator.maps.floors import bar, centre_line, doors, floor_squares, moved, room_outline, threshold, walled
from generator.maps.lines import line, polygon
from generator.maps.plan import OUTSIDE, Box, Passage, Plan, Room
from generator.maps.sketch import HAIRLINE, WALL, Copies, Layer, Line, Mark, Motif, Tone
from generator.maps.symbols import canopy

_TREE_RADII = (0.75, 0.9, 1.05)
_FLOOR_TO_A_TUFT = 9
_PORCH_WIDTH, _PORCH_DEPTH = 1, 1.2
_SECRET_WAY, _BESIDE_SECRET_WAY = 0.16, 0.6
_REACH = 0.5  # squares that a secret way runs under the edge of a place
_ARROW_LENGTH, _ARROW_WING, _ARROW_INSET = 0.9, 0.55, 1.4


@cache
def trees() -> list[Motif]:
    return [Motif(canopy((0, 0), radius, Stream("tree", radius))) for radius in _TREE_RADII]


@cache
def tuft() -> Motif:
    blades = [line((x / 2, 0.1), (x, -height)) for x, height in ((-0.2, 0.12), (0, 0.22), (0.2, 0.12))]
    return Motif([Mark(blades, stroke=Tone.SOFT_INK, width=HAIRLINE)])


def grass(room: Room) -> Copies:
    squares = Stream(room.seed, "grass").shuffled(sorted(floor_squares(room)))
    return Copies([(tuft(), (x + 0.5, y + 0.5)) for x, y in squares[: len(squares) // _FLOOR_TO_A_TUFT]])


def buildings(plan: Plan) -> list[Layer]:
    """The places that are indoors, with their roofs off and a door for each way that is not secret."""
    rooms = [room for room in plan.rooms if room.scene.setting == "indoors"]
    floors, doorways = [room_outline(room) for room in rooms], []
    for room in rooms:
        for way in (way for way in plan.exits(room.number) if not way.is_secret):
            doorways.append((threshold(way, WALL / 2), way.side))
            floors.append(bar(threshold(way, -_PORCH_DEPTH / 2), way.side, _PORCH_WIDTH, _PORCH_DEPTH))
    return [*walled(floors, Box.around(room.box for room in rooms)), *doors(doorways)] if rooms else []


def to_the_edge(passage: Passage, frame: Box) -> Passage:
    """A way out runs on until it leaves the frame."""
    if passage.second != OUTSIDE:
        return passage
    (x, y), side = passage.corners[0], passage.first_side
    far = side.step((x, y), frame.width + frame.height)
    end = min(max(far[0], frame.left), frame.right - 1), min(max(far[1], frame.top), frame.bottom - 1)
    return passage._replace(corners=((x, y), end))


def way_in_arrow(plan: Plan, frame: Box) -> Mark:
    way_in = to_the_edge(plan.passages[0], frame)
    inward = way_in.second_side
    tip = moved(centre_line(way_in, 0)[-1], inward, _ARROW_INSET)
    x, y = moved(tip, inward, -_ARROW_LENGTH)
    points = [tip, *((x + inward.down * aside, y + inward.across * aside) for aside in (-_ARROW_WING, _ARROW_WING))]
    return Mark([polygon(*points)], Tone.INK, None)


def secret_ways(plan: Plan, frame: Box) -> list[Mark]:
    ways = [Line(centre_line(to_the_edge(way, frame), _REACH)) for way in plan.passages if way.is_secret]
    return [
        Mark(ways, stroke=Tone.PAPER, width=_BESIDE_SECRET_WAY),
        Mark(ways, stroke=Tone.ACCENT, width=_SECRET_WAY, dashed=True),
    ]
