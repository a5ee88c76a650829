"""A plan to a sketch, for the GM or for the players."""

from generator.maps import country, ruin, town
from generator.maps.floors import threshold
from generator.maps.furnishing import furnish
from generator.maps.plan import Plan
from generator.maps.sketch import Sketch

_LOOKS = {
    "ruin": (ruin.draw_ruin, ruin.MARGIN),
    "town": (town.draw_town, town.MARGIN),
    "country": (country.draw_country, country.MARGIN),
}
_SECRET_DOOR_OFFSET, _TRAP_OFFSET = 0.55, -0.6  # squares beyond the edge of the room


def keyed_sketch(plan: Plan) -> Sketch:
    draw, margin = _LOOKS[plan.look]
    frame = plan.bounds.grown(margin)
    layers, numbers, secret_doors, traps = draw(plan, frame), [], [], []
    for room in plan.rooms:
        exits = plan.exits(room.number)
        plain = exits if room.scene.is_secret else [way for way in exits if not way.is_secret]
        furnished = furnish(room, plain)
        layers += furnished.marks
        numbers.append((room.number, furnished.number_at))
        if not room.scene.is_secret:
            secret_doors += [threshold(way, _SECRET_DOOR_OFFSET) for way in exits if way.is_secret]
        if room.scene.has_trap:  # inside the doorway from the earliest scene, where the floor is clear
            traps.append(threshold(plain[0], _TRAP_OFFSET))
    return Sketch(frame, layers, numbers, secret_doors, traps)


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
