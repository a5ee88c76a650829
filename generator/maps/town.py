"""The look of a town: streets between blocks of houses, and the places as floor plans or open squares."""

from collections.abc import Iterator
from functools import cache

from generator.dice.streams import Stream
from generator.maps.floors import passage_outline, room_outline
from generator.maps.lines import grid, line, polygon, rectangle
from generator.maps.outdoors import buildings, secret_ways, to_the_edge, trees, tuft, way_in_arrow
from generator.maps.plan import Box, Plan, Point, Square
from generator.maps.sketch import HAIRLINE, MEDIUM, Copies, Layer, Mark, Motif, Tone, Within

MARGIN = 3  # squares
_STREET = 2.2  # squares across
_HOUSES = ((4, 3), (3, 4), (3, 3), (3, 2), (2, 3), (4, 2), (2, 4), (2, 2))
_EAVES = 0.14  # squares between a roof and the edge of its plot
_DEPTH = 2  # squares: a house stands no farther than this from a street or a place
_GARDEN_SHARE, _TREE_SHARE, _TUFT_SHARE = 0.08, 0.45, 0.12


def draw_town(plan: Plan, frame: Box) -> list[Layer]:
    seen = plan.without_secrets()
    limit = seen.bounds.grown(MARGIN)
    paved = [room.box.grown(1) for room in seen.rooms]
    paved += [box.grown(1) for way in seen.passages for box in to_the_edge(way, limit).boxes]
    streets = [rectangle(*room.box.grown(1)) for room in seen.rooms]
    streets += [passage_outline(to_the_edge(way, limit), 0, _STREET) for way in seen.passages]
    squares = [room_outline(room) for room in plan.rooms if room.scene.setting == "outdoors"]
    secrets = [room.box.grown(1) for room in plan.rooms if room.scene.is_secret]
    scenery = [
        (motif, point)
        for box, motif, point in _scenery(paved, limit, Stream(plan.seed))
        if not box.overlaps_any(secrets)
    ]
    return [
        Mark(streets, stroke=Tone.SOFT_INK, width=2 * HAIRLINE),
        Mark(streets, Tone.PAVING, None),
        Copies(scenery),
        *secret_ways(plan, frame),
        Mark(squares, Tone.PAPER, Tone.INK, MEDIUM, dashed=True),
        Within(squares, [grid(frame)]),
        *buildings(plan),
        way_in_arrow(plan, limit),
    ]


def _scenery(paved: list[Box], limit: Box, stream: Stream) -> Iterator[tuple[Box, Motif, Point]]:
    """Houses along the streets, and gardens behind them, each with the ground that it takes."""
    free = set(limit.squares()) - {square for box in paved for square in box.squares()}
    near = {square for box in paved for square in box.grown(_DEPTH).squares()}
    fronts = {square for box in paved for square in box.grown(1).squares()}
    for square in sorted(free & near, key=lambda square: (square not in fronts, square)):
        if square in free and stream.random() > _GARDEN_SHARE and (plot := _plot(square, free, stream)):
            free.difference_update(plot.squares())
            yield plot, _house(plot.width, plot.height), (plot.left, plot.top)
    for x, y in sorted(free):
        plot, chance = Box(x, y, x + 2, y + 2), stream.random()
        if chance < _TREE_SHARE and free.issuperset(plot.squares()):
            free.difference_update(plot.squares())
            yield plot, stream.choice(trees()[:2]), plot.centre
        elif chance > 1 - _TUFT_SHARE and (x, y) in free:
            yield Box.at((x, y)), tuft(), (x + 0.5, y + 0.5)


def _plot(corner: Square, free: set[Square], stream: Stream) -> Box | None:
    x, y = corner
    for width, height in _HOUSES[stream.below(len(_HOUSES) - 2) :]:
        for left, top in ((x, y), (x, y - height + 1), (x - width + 1, y)):
            if free.issuperset((plot := Box(left, top, left + width, top + height)).squares()):
                return plot
    return None


@cache
def _house(width: int, height: int) -> Motif:
    """A hipped roof, lit from the north-west."""
    left, top, right, bottom = _EAVES, _EAVES, width - _EAVES, height - _EAVES
    hip = min(width, height) / 2
    start, end = (hip, hip), (width - hip, height - hip)
    north_east, south_west = (end, start) if width > height else (start, end)
    shadow = polygon((right, top), (right, bottom), (left, bottom), south_west, north_east)
    ridges = [
        line((left, top), start, end, (right, bottom)),
        line((right, top), north_east),
        line((left, bottom), south_west),
    ]
    roof = rectangle(left, top, right, bottom)
    return Motif(
        [
            Mark([roof], Tone.PAPER, None),
            Mark([shadow], Tone.SHADE, None),
            Mark(ridges, stroke=Tone.SOFT_INK, width=HAIRLINE),
            Mark([roof], stroke=Tone.SOFT_INK),
        ]
    )
