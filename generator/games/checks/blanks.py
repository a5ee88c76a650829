"""Why a name is blank where it is read, in words that lead to the remedy.

A game may count on a blank, so it is certainly a slip only where the files show what was meant.
"""

from generator.dice.nodes import Name
from generator.errors import closest, did_you_mean, quoted, slip_for
from generator.games.checks.names import GIVEN, Names
from generator.games.checks.reach import Blank, Reach
from generator.games.checks.shapes import Shape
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
        return _too_early(names, name, reach)
    if name in names.row_fields or name in ("icon", "text", "score"):
        return _of_other_rows(start, name, reach)
    if name in GIVEN and name not in game.traits:
        hint = _GIVEN_WHERE.get(name, "Use it in the party's odds.")
        return Blank(f"{start}: it is given only elsewhere.", hint, certain=False)
    if name.startswith("_"):
        return Blank(f"{start}: scratch work is not kept.", "Take the _ off its name.")
    if name in game.traits:
        return Blank(f"{start}: it is one of a character's values.", _whose_hint(name, reach))
    if name in game.scores:
        hint = "Set it, or its group, in the recipe."
        return Blank(f"{start}: no step gives that score a number.", hint, certain=False)
    setter = next((step for step in names.steps if name in map(key, game.targets(step))), None)
    if setter is None:
        return _of_other_rows(start, name, reach)
    hint = f"Run the recipe that sets it ({setter.place_}), or say whose it is, as in scene.{name}."
    return Blank(f"{start}: only another recipe sets it.", hint, certain=bool(_owner(name, reach)))


def _too_early(names: Names, name: str, reach: Reach) -> Blank:
    game, setter, start = names.game, reach.later[name], f"{quoted(name)} has no value yet"
    if setter is None:
        hint = f"Set it in a step, or use it only in derived, below {name}."
        is_last_levels = bool(game.spec.level_up and name in game.derived and game.derived[name].lone_name)
        return Blank(f"{start}: derived values are worked out after the recipe, in order.", hint, not is_last_levels)
    if not any(step is setter for step, _ in game.steps(game.spec.level_up)):
        # A running total starts blank, and so does a value that is asked about before it is set, as a best roll is.
        starts_blank = setter.word == "add" or (name in game.traits and name in game.traits[name].guards)
        return Blank(f"{start}: it is set later ({setter.place_}).", "Move that step above this one.", not starts_blank)
    hint = "Move that step above this one, or move this to derived."
    # It may be meant to start blank, and to hold what the level before left. Scratch work does not last that long.
    return Blank(f"{start}: it is set later, in level_up ({setter.place_}).", hint, certain=name.startswith("_"))


def _owner(name: str, reach: Reach) -> str:
    """A value in reach that has this field."""
    return next((owner for owner, shape in {**reach.around, **reach.values}.items() if name in shape.field_names), "")


def _of_other_rows(start: str, name: str, reach: Reach) -> Blank:
    owner, fields = _owner(name, reach), sorted({field for row in reach.rows for field in row.field_names})
    if owner and not closest(name, fields):
        hint = f'Did you mean "{owner}.{name}"?'
    else:
        hint = did_you_mean(name, fields) if fields else f"Say whose it is, as in weapon.{name}."
    # Among rows, it may be a column that they share with other tables.
    certain = bool(slip_for(name, fields) if reach.rows else owner)
    return Blank(f"{start}: it is a field of other rows.", hint, certain, has_remedy=certain)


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
        return Blank(f"{quoted(path)} is always blank: {whose} is not a row, so it has no fields.", hint, False)
    hint = did_you_mean(field, sorted(owner.field_names))
    certain = bool(slip_for(field, owner.field_names))
    return Blank(f"{quoted(path)} is always blank: no {whose} has that field.", hint, certain)
