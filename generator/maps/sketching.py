"""A plan to a sketch, for the GM or for the players."""

from collections.abc import Iterator

from generator.maps import country, ruin, town
from generator.maps.floors import threshold
from generator.maps.furnishing import furnish
from generator.maps.plan import Box, Plan, Point
from generator.maps.sketch import Sketch

_LOOKS = {
    "ruin": (ruin.draw_ruin, ruin.MARGIN),
    "town": (town.draw_town, town.MARGIN),
    "country": (country.draw_country, country.MARGIN),
}
_MARGIN_OF_SECRETS = 2  # squares
_SECRET_DOOR_OFFSET, _TRAP_OFFSET = 0.55, -0.6  # squares beyond the edge of the room


def keyed_sketch(plan: Plan) -> Sketch:
    draw, margin = _LOOKS[plan.look]
    frame = Box.around((plan.without_secrets().bounds.grown(margin), plan.bounds.grown(_MARGIN_OF_SECRETS)))
    layers, numbers, traps = draw(plan, frame), [], []
    for room in plan.rooms:
        exits = [way for way in plan.exits(room.number) if room.scene.is_secret or not way.is_secret]
        furnished = furnish(room, exits)
        layers += furnished.marks
        numbers.append((room.number, furnished.number_at))
        if room.scene.has_trap:  # inside the doorway from the earliest scene, where the floor is clear
            traps.append(threshold(exits[0], _TRAP_OFFSET))
    return Sketch(frame, layers, numbers, list(_secret_doors(plan)), traps)


def _secret_doors(plan: Plan) -> Iterator[Point]:
    """At each end of a secret passage where the players may be looking for it."""
    seen = {room.number for room in plan.without_secrets().rooms}
    for way in (way for way in plan.passages if way.is_secret):
        if way.first in seen or way.second not in seen:
            yield threshold(way.from_first, _SECRET_DOOR_OFFSET)
        if way.second in seen:
            yield threshold(way.from_second, _SECRET_DOOR_OFFSET)


def players_sketch(plan: Plan) -> Sketch:
    """Drawn from a plan that has no secrets in it, so none can be under the ink."""
    return keyed_sketch(plan.without_secrets())._replace(numbers=())


def finale_sketch(plan: Plan) -> Sketch:
    """The players' copy, framed round the last room. If that is secret, they have found it by now."""
    *others, last = plan.rooms
    if last.scene.is_secret:
        way_in = next(way for way in plan.passages if way.second == last.number)
        plan = plan._replace(
            rooms=(*others, last._replace(scene=last.scene._replace(is_secret=False))),
            passages=tuple(way._replace(is_secret=False) if way is way_in else way for way in plan.passages),
        )
    return players_sketch(plan)._replace(frame=last.box.grown(1))
