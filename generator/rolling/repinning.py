"""Give a saved character another level or other pins, and keep its owner's edits."""

from dataclasses import replace

from generator.dice.values import BLANK, identity, listed
from generator.errors import mistake
from generator.names import key
from generator.rolling.character import Character, fingerprint, level_up, meets, roll_character
from generator.rolling.following import followed, set_by_formula
from generator.rolling.saved_format import brief

Pins = dict[str, list[str]]


def unmet_pins(character: Character, pins: Pins) -> Pins:
    """The pins that it does not meet. A preference among a level's choices is always met."""

    def held(name: str) -> set[str]:
        values = listed(character.values.get(name, BLANK))
        return {*map(identity, values), *(fingerprint(character.game, name, value) for value in values)}

    traits = character.game.traits
    return {
        name: items
        for name, items in pins.items()
        if name != "level" and not traits[name].is_choice
        if not (meets(character, name, items) or set(map(key, items)) <= held(name))
    }


def raised(character: Character, level: int, pins: Pins) -> Character:
    """At `level`, if it was lower. Pins decide whatever the new levels bring for the first time."""
    traits = character.game.traits
    while character.level < level:
        choices = {
            name: items
            for name, items in pins.items()
            if traits[name].is_choice or (traits[name].is_row and _is_gained_next(character, name))
        }
        character, _ = level_up(character, choices)
    return character


def _is_gained_next(character: Character, name: str) -> bool:
    return not character.values.get(name) and bool(level_up(character)[0].values.get(name))


def first_roll(character: Character) -> Character | None:
    """As it was at the level that it was rolled for, or None if it has had edits other than to its name."""
    if not character.rolls:
        return None
    rolled = roll_character(character.game, character.seed, character.number, character.pins, set())
    values, original = _comparable(character), _comparable(raised(rolled, character.level, {}))
    return None if any(values.get(name) != value for name, value in original.items() if name != "name") else rolled


def lowered(character: Character, level: int) -> Character | None:
    """At a lower level, or None if it has edits that taking levels away could spoil."""
    if (rolled := first_roll(character)) is None:
        return None
    values, original = _comparable(character), _comparable(raised(rolled, character.level, {}))
    lower = (
        raised(rolled, level, {}) if rolled.level <= level else _rolled_again(character, {"level": [str(level)]}, set())
    )
    own = {name: character[name] for name in values if name == "name" or name not in original}
    return replace(lower, values=lower.values | own, place=character.place)


def repinned(character: Character, pins: Pins, names: set[str]) -> Character:
    """With the differences that those pins make to its own dice. All other values, and any that were edited, stay."""
    if not character.rolls:
        hint = "Edit its file instead, or take the name out of set."
        raise mistake(f"{character.name} was written by hand, so set cannot change its {', '.join(pins)}.", hint)
    before, after = _rolled_again(character, {}, set()), _rolled_again(character, pins, names)
    old, new = _comparable(before), _comparable(after)
    changed = {name for name in old.keys() | new.keys() if old.get(name) != new.get(name)} | pins.keys()
    changed -= {name for name, value in _comparable(character).items() if old.get(name) != value} - pins.keys()
    values = {name: value for name, value in after.values.items() if name in changed or name in character.values}
    values |= {name: value for name, value in character.values.items() if name not in changed}
    as_rolled = {name: text for name, text in character.as_rolled.items() if name not in changed}
    as_rolled |= {name: text for name, text in (set_by_formula(after) | after.as_rolled).items() if name in changed}
    rolls = after.rolls if before.rolls != after.rolls else character.rolls
    notes = (*character.notes, *after.notes)
    return followed(replace(character, values=values, pins=after.pins, rolls=rolls, as_rolled=as_rolled, notes=notes))


def _rolled_again(character: Character, pins: Pins, names: set[str]) -> Character:
    own = character.pins | {"level": [str(character.level)]} | pins
    return roll_character(character.game, character.seed, character.number, own, names)


def _comparable(character: Character) -> dict[str, object]:
    return {name: brief(value) for name, value in character.values.items() if not name.startswith("_")}
