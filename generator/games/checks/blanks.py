"""Why a name is blank where it is read, in words that lead to the remedy."""

from generator.dice.nodes import Name
from generator.errors import closest, did_you_mean, quoted
from generator.games.checks.names import GIVEN, Names
from generator.games.checks.reach import Blank, Reach
from generator.games.checks.shapes import Shape
from generator.games.steps import Step
from generator.names import key

_GIVEN_WHERE = {
    "item": "Use it in a where, or under an each.",
    "number": "Use it under an each, or in a recipe that is made with a count.",
    "roll": "Use it under an each that names a table.",
    "party": "Use it on a sheet, in loot or in an adventure.",
    "players": "Use it in loot or in an adventure.",
    "other": "Use it in the party's bond.",
    "bond": "Use it on a sheet.",
    "player": "Use it on a sheet.",
    "target_level": "Use it in character or level_up; elsewhere, use level.",
}


def blank_name(names: Names, name: str, reach: Reach) -> Blank:
    game, start = names.game, f"{quoted(name)} is always blank here"
    if name in reach.later:
        return _too_early(names, name, reach.later[name])
    if name in names.row_fields or name in ("icon", "text", "score"):
        return Blank(f"{start}: it is a field of other rows.", _field_hint(name, reach))
    if name in GIVEN and name not in game.traits:
        return Blank(f"{start}: it is given only elsewhere.", _GIVEN_WHERE.get(name, "Use it in the party's odds."))
    if name.startswith("_"):
        return Blank(f"{start}: scratch work is not kept.", "Take the _ off its name.")
    if name in game.traits:
        return Blank(f"{start}: it is one of a character's values.", _whose_hint(name, reach))
    if name in game.scores:
        return Blank(f"{start}: no step gives that score a number.", "Set it, or its group, in the recipe.")
    setter = next((step for step in names.steps if name in map(key, game.targets(step))), None)
    if setter is None:
        return Blank(f"{start}: it is a field of other rows.", _field_hint(name, reach))
    hint = f"Run the recipe that sets it ({setter.place_}), or say whose it is, as in scene.{name}."
    return Blank(f"{start}: only another recipe sets it.", hint)


def _too_early(names: Names, name: str, setter: Step | None) -> Blank:
    start = f"{quoted(name)} has no value yet"
    if setter is None:
        hint = f"Set it in a step, or use it only in derived, below {name}."
        return Blank(f"{start}: derived values are worked out after the recipe, in order.", hint)
    if not any(step is setter for step, _ in names.game.steps(names.game.spec.level_up)):
        return Blank(f"{start}: it is set later ({setter.place_}).", "Move that step above this one.")
    hint = "Move that step above this one, or move this to derived."
    return Blank(f"{start}: it is set later, in level_up ({setter.place_}).", hint)


def _field_hint(name: str, reach: Reach) -> str:
    owners = [owner for owner, shape in {**reach.around, **reach.values}.items() if name in shape.field_names]
    fields = sorted({field for row in reach.rows for field in row.field_names})
    if owners and not closest(name, fields):
        return f'Did you mean "{owners[0]}.{name}"?'
    return did_you_mean(name, fields) if fields else f"Say whose it is, as in weapon.{name}."


def _whose_hint(name: str, reach: Reach) -> str:
    owner = next((owner for owner in ("hero", "other") if reach.outer(owner)), "")
    if owner:
        return f'Did you mean "{owner}.{name}"?'
    return f"This place is for no one character. Write it as a word, or ask the party, as in highest of party.{name}."


def blank_field(path: Name, field: str, owner: Shape) -> Blank:
    """`path` ends with the field that `owner` never has."""
    whose = (path.name, *path.fields)[-2]
    if not owner.field_names:
        hint = f"Take the row itself, with pick or gain, or leave out .{field}."
        return Blank(f"{quoted(path)} is always blank: {whose} is not a row, so it has no fields.", hint)
    hint = did_you_mean(field, sorted(owner.field_names))
    return Blank(f"{quoted(path)} is always blank: no {whose} has that field.", hint)
