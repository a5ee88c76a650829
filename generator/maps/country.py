"""The look of open country: clearings joined by paths, among woods, hills and a river."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle
from math import dist, floor, sin, tau

from generator.dice.streams import Stream
from generator.maps.floors import centre_line, room_outline
from generator.maps.lines import along, blob, divided, edges, grid, line, rectangle, shaken, shrunk, smoothed
from generator.maps.outdoors import buildings, secret_ways, to_the_edge, trees, tuft, way_in_arrow
from generator.maps.plan import Box, Passage, Plan, Point, Square
from generator.maps.sketch import HAIRLINE, MEDIUM, THIN, Copies, Layer, Line, Mark, Motif, Tone, Within

MARGIN = 3  # squares
_PATH, _RIVER, _BRIDGE = 0.7, 1.3, 1.0  # widths
_PATH_STEP, _PATH_WANDER = 2.2, 0.4
_REACH = 1.0  # squares that a path runs into a clearing
_RIPPLE = ((-0.3, 0.06), (-0.15, -0.06), (0, 0.06), (0.15, -0.06), (0.3, 0.06))
_RIPPLES_ASIDE = (-0.15, 0.15)
_HALF_A_BRIDGE = 1.15
_HILL, _MOST_HILLS = 5, 3  # squares across
_TREE_PITCH, _TREE_STRAY = 1.45, 0.4
_WOOD_WAVES = 0.05  # woods to a square
_WOOD_LEVEL, _LONE_TREE_SHARE, _TUFT_SHARE = -0.3, 0.04, 0.3


def draw_country(plan: Plan, frame: Box) -> list[Layer]:
    seen = plan.without_secrets()
    limit = seen.bounds.grown(MARGIN)
    paths = [_path(to_the_edge(way, limit)) for way in seen.passages]
    clearings = [room_outline(room) for room in plan.rooms if room.scene.setting == "outdoors"]
    secrets = [room.box for room in plan.rooms if room.scene.is_secret]
    scenery = [(motif, point) for box, motif, point in _scenery(seen, limit) if not box.overlaps_any(secrets)]
    river, bridges = [smoothed(Line(plan.river))] if plan.river else [], list(_bridges(paths, plan.river))
    water = [
        Mark(river, width=_RIVER + 2 * THIN),
        Mark(river, stroke=Tone.WATER, width=_RIVER),
        Mark(_ripples(plan.river), stroke=Tone.ACCENT, width=HAIRLINE),
    ]
    return [
        Within([rectangle(*frame)], water),
        Mark(paths, width=_PATH + 2 * MEDIUM, dashed=True),
        Mark(clearings, width=2 * MEDIUM, dashed=True),
        Mark(paths, stroke=Tone.PAVING, width=_PATH),
        Mark(clearings, Tone.PAPER, None),
        Within(clearings, [grid(frame)]),
        Mark(bridges, width=_BRIDGE + 4 * MEDIUM),
        Mark(bridges, stroke=Tone.PAPER, width=_BRIDGE),
        Mark(bridges, stroke=Tone.GRID, width=_BRIDGE, dashed=True),
        Copies(scenery),
        *secret_ways(plan, frame),
        *buildings(plan),
        way_in_arrow(plan, limit),
    ]


def _path(passage: Passage) -> Line:
    straight = divided(Line(centre_line(passage, _REACH)), _PATH_STEP)
    return smoothed(shaken(straight, _PATH_WANDER, Stream(passage.corners)))


def _ripples(river: tuple[Point, ...]) -> list[Line]:
    """Across the current, since strokes along it would make it a road in black ink."""
    return [
        line(*((x + aside + across, y + down) for across, down in _RIPPLE))
        for (x, y), aside in zip(river, cycle(_RIPPLES_ASIDE))
    ]


def _bridges(paths: list[Line], river: tuple[Point, ...]) -> Iterator[Line]:
    course = {floor(y): x for x, y in river}
    for path in paths if river else ():
        for start, end in edges(path):
            middle = course[floor(start[1])]
            if (start[0] < middle) != (end[0] < course[floor(end[1])]):
                reach = _HALF_A_BRIDGE / dist(start, end)
                yield line(along(start, end, 0.5 - reach), along(start, end, 0.5 + reach))
                break


def _scenery(plan: Plan, limit: Box) -> Iterator[tuple[Box, Motif, Point]]:
    """Each thing with the ground that it takes."""
    stream, inside = Stream(plan.seed), limit.grown(-1)
    taken = [room.box for room in plan.rooms] + [box for way in plan.passages for box in to_the_edge(way, limit).boxes]
    taken += [Box.at(point) for point in plan.river]
    free = set(inside.squares()) - {square for box in taken for square in box.grown(1).squares()}
    for hill in _hills(free, stream):
        yield hill, _hill(), hill.centre
    phases = [tau * stream.random() for _ in range(3)]
    for row in range(round(inside.height / _TREE_PITCH) + 1):
        for column in range(round(inside.width / _TREE_PITCH) + 1):
            x = inside.left + (column + row % 2 / 2) * _TREE_PITCH + _TREE_STRAY * (2 * stream.random() - 1)
            y = inside.top + row * _TREE_PITCH + _TREE_STRAY * (2 * stream.random() - 1)
            x, y = round(x, 1), round(y, 1)  # short numbers, for a small file
            if (square := (floor(x), floor(y))) in free:
                chance, ground = stream.random(), Box.at(square).grown(1)
                if _is_wooded(x, y, phases) or chance < _LONE_TREE_SHARE:
                    yield ground, stream.choice(trees()), (x, y)
                elif chance < _TUFT_SHARE:
                    yield ground, tuft(), (x, y)


def _is_wooded(x: float, y: float, phases: list[float]) -> bool:
    waves = zip((x, 1.3 * y, 0.8 * (x + y)), phases, strict=True)
    return sum(sin(tau * _WOOD_WAVES * distance + phase) for distance, phase in waves) > _WOOD_LEVEL


def _hills(free: set[Square], stream: Stream) -> list[Box]:
    """Their ground is taken out of `free`."""
    hills: list[Box] = []
    for x, y in stream.shuffled(sorted(free)):
        hill = Box(x, y, x + _HILL, y + _HILL - 1)
        if len(hills) < _MOST_HILLS and free.issuperset(hill.squares()):
            free.difference_update(hill.grown(1).squares())
            hills.append(hill)
    return hills


@cache
def _hill() -> Motif:
    """Contours, with strokes down the slope between them."""
    foot, summit = smoothed(blob((0, 0), _HILL * 0.6, Stream("hill"), squash=0.8)), (-0.3, -0.2)
    slopes = [
        line(along(summit, point, high), along(summit, point, low))
        for high, low in ((0.75, 1), (0.35, 0.55))
        for point in foot.points
    ]
    contours = [shrunk(foot, summit, share) for share in (0.75, 0.35)]
    return Motif([Mark(slopes, stroke=Tone.SOFT_INK, width=HAIRLINE), Mark(contours, stroke=Tone.SOFT_INK)])
