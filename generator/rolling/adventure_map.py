"""An adventure's map, from its values, and the exits that its text may name."""

from dataclasses import replace

from generator.dice.values import BLANK, Row, ValueList, as_row, listed, show
from generator.errors import RuinpressError
from generator.maps import words
from generator.maps.layout import roll_plan
from generator.maps.plan import OUTSIDE, Exit, Plan
from generator.preview_memory import remembered
from generator.rolling.adventure import Adventure


def scenes_of(adventure: Adventure) -> list[Row]:
    return [as_row(scene) for scene in listed(adventure.values.get("scenes", BLANK))]


def plan_of(adventure: Adventure) -> Plan | None:
    """It follows from what is saved, so it is the same whenever it is printed."""
    try:
        scenes = [words.read_scene(show(scene.get(words.SCENE_WORDS, BLANK))) for scene in scenes_of(adventure)]
        look = words.read_look(show(adventure.values.get(words.LOOK, BLANK)))
        seed = f"{adventure.seed}/{adventure.number}"
        return remembered((*scenes, look, seed), lambda: roll_plan(scenes, look, seed)) if scenes else None
    except RuinpressError as error:
        raise error.from_data_at(adventure.place) from None


def with_exits(adventure: Adventure, plan: Plan) -> Adventure:
    scenes, labels = scenes_of(adventure), adventure.game.labels
    rows = ValueList(
        Row({**scene, words.EXITS: ValueList(_exit(way, scenes, labels) for way in plan.exits(number))})
        for number, scene in enumerate(scenes, 1)
    )
    return replace(adventure, values=adventure.values | {"scenes": rows})


def _exit(way: Exit, scenes: list[Row], labels: dict[str, str]) -> Row:
    if way.to == OUTSIDE:
        label, to_name = "map_way_out" if way.is_secret else "map_way_in", BLANK
    else:
        label, to_name = "map_exit", show(scenes[way.to - 1])
    direction = labels[way.side.name.lower()]
    name = labels[label].replace("{direction}", direction).replace("{scene}", str(way.to))
    if way.is_secret:
        name = labels["map_secret_exit"].replace("{exit}", name)
    return Row(name=name, direction=direction, to_scene=way.to, to_name=to_name, is_secret=way.is_secret)
