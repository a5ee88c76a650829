"""An adventure's map, from its values, and the exits that its text may name."""

from dataclasses import replace

from generator.dice.values import BLANK, Row, ValueList, as_row, listed, show
from generator.errors import RuinpressError
from generator.maps import words
from generator.maps.layout import roll_plan
from generator.maps.plan import OUTSIDE, Exit, Plan
from generator.rolling.adventure import Adventure


def scenes_of(adventure: Adventure) -> list[Row]:
    return [as_row(scene) for scene in listed(adventure.values.get("scenes", BLANK))]


def plan_of(adventure: Adventure) -> Plan | None:
    """It follows from what is saved, so it is the same whenever it is printed."""
    try:
        scenes = [words.read_scene(show(scene.get(words.SCENE_WORDS, BLANK))) for scene in scenes_of(adventure)]
        look = words.read_look(show(adventure.values.get(words.LOOK, BLANK)))
        return roll_plan(scenes, look, f"{adventure.seed}/{adventure.number}") if scenes else None
    except RuinpressError as error:
        raise error.from_data_at(adventure.place) from None


def with_exits(adventure: Adventure, plan: Plan) -> Adventure:
    scenes = ValueList(
        Row({**scene, words.EXITS: ValueList(_exit(way, adventure.game.labels) for way in plan.exits(number))})
        for number, scene in enumerate(scenes_of(adventure), 1)
    )
    return replace(adventure, values=adventure.values | {"scenes": scenes})


def _exit(way: Exit, labels: dict[str, str]) -> Row:
    direction = labels[way.side.name.lower()]
    name = labels["map_way_out" if way.to == OUTSIDE else "map_exit"]
    name = name.replace("{direction}", direction).replace("{scene}", str(way.to))
    if way.is_secret:
        name = labels["map_secret_exit"].replace("{exit}", name)
    return Row(name=name, to_scene=way.to, direction=direction, is_secret=way.is_secret)
