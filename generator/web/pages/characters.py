"""Rolling characters around locked values, and levelling up saved ones."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import generator
from generator import Character, Game, RuinpressError, Setting, limits
from generator.web import loaded_games
from generator.web.arrivals import ending_in
from generator.web.messages import FORM_ONLY, Download
from generator.web.order import Order, Stopped, file_name

Pins = Mapping[str, list[str]]
_LISTED = 20  # saved characters whose names and choices are shown; the rest still level up


def characters(order: Order) -> None:
    if order.take_files(ending_in(".yaml", ".yml", ".json"), wanted="saved characters, as YAML or JSON"):
        order.forget("levels", "up.", "name", "page")
    party = _saved(order) if order.text("files") else _rolled(order)
    game, name = party[0].game, party[0].name if len(party) == 1 else f"{len(party)} characters {party[0].seed}"
    options: dict[str, Any] = order.stock() | {"fillable": bool(order.text("fillable"))}
    if order.action == "yaml":
        order.outcome.downloads = [Download(generator.save_characters(party, order.folder / f"{file_name(name)}.yaml"))]
    elif order.action == "blank":
        order.deliver(lambda: generator.blank_sheets(game, level=party[0].level, **options), game.id, "blank")
    else:
        order.deliver(lambda: generator.sheets(game, party, progress=order.progress, **options), name)


def _items(character: Character, name: str) -> list[str]:
    try:
        value = character[name]
    except KeyError:
        return []
    return list(filter(None, map(generator.show, value if isinstance(value, list) else [value])))


def _pins(order: Order, prefix: str, settings: list[Setting]) -> Pins:
    given = {each.name: [text for text in order.form.get(prefix + each.name, ()) if text.strip()] for each in settings}
    return {name: texts for name, texts in given.items() if texts}


def _rolled(order: Order) -> list[Character]:
    """A lock is `keep.NAME` while the dice give that value anyway, and becomes the pin `set.NAME` when they do not.

    A pin can move other values, and ticking a lock must not change the character on the screen.
    """
    seed, _, game = order.seed(), order.stock(), order.game()
    order.view["settings"] = settings = generator.pinnable(game)
    order.view["derived"] = set(map(str, game.spec.derived))
    alone = order.text("count", "1") == "1"  # several characters can share a value only by a pin
    while True:
        # Options come first: a level decides what else is possible.
        pins = _pins(order, "set.", sorted(settings, key=lambda each: each.kind != "option"))
        try:
            first = generator.roll_characters(game, seed=seed, pins=pins)[0]
        except RuinpressError:
            first = _without_the_impossible(order, game, seed, pins)
        order.view["values"] = values = {each.name: _items(first, each.name) for each in settings}
        kept = _pins(order, "keep.", settings)
        if not (lost := [name for name in kept if not (alone and {*kept[name]} <= {*values[name]})]):
            break
        for name in lost:
            order.form[f"set.{name}"] = [*pins.get(name, ()), *order.form.pop(f"keep.{name}")]
    count = order.number("count", 1, 1, limits.CHARACTERS)
    if order.outcome.problems:
        raise Stopped
    if count == 1 or order.action == FORM_ONLY:
        return [first]
    party = []
    for character in generator.each_character(game, count, seed=seed, pins=pins):
        party.append(character)
        order.progress(len(party), count)
    return party


def _without_the_impossible(order: Order, game: Game, seed: str, pins: Pins) -> Character:
    """Add the pins one at a time, so that each problem lands beside the field that brings it."""
    sound: dict[str, list[str]] = {}
    character = generator.roll_characters(game, seed=seed)[0]
    for name, texts in pins.items():
        with suppress(Stopped), order.blaming(f"set.{name}"):
            character = generator.roll_characters(game, seed=seed, pins=sound | {name: texts})[0]
            sound[name] = texts
    return character


def _saved(order: Order) -> list[Character]:
    order.stock()
    own = loaded_games.game(loaded_games.WORKBENCH, order.ticket.workbench) if order.ticket.workbench else None
    with order.blaming("files"):
        paths = order.uploaded(".yaml", ".yml", ".json")
        party = [each for path in paths for each in generator.load_characters(path, own, confined=True, any_game=True)]
    order.follow(loaded_games.WORKBENCH if party[0].game is own else party[0].game.id)
    order.view["saved"] = []
    order.view["levels"] = levels = order.number("levels", 0, 0, max(len(each.game.levels) for each in party))
    party = [_advance(order, number, character, levels) for number, character in enumerate(party, 1)]
    order.view["at_the_top"] = any(each.level + 1 not in each.game.levels for each in party)
    if order.outcome.problems:
        raise Stopped
    return party


def _advance(order: Order, number: int, character: Character, levels: int) -> Character:
    character = replace(character, values=character.values | {"name": order.text(f"name{number}") or character.name})
    settings = [each for each in generator.pinnable(character.game) if each.choices and each.kind != "option"]
    steps = []
    for step in range(1, levels + 1):
        prefix, before, changes = f"up.{number}.{step}.", character, list[str]()
        pins = _pins(order, prefix, settings)
        with suppress(Stopped), order.blaming(prefix + next(iter(pins)) if pins else "levels"):
            character, changes = generator.level_up(before, pins)
        choices = [each for each in settings if each.name in pins or _was_chosen(each.name, before, character)]
        steps.append({"level": before.level + 1, "prefix": prefix, "changes": changes, "choices": choices})
        if character is before:
            break
    if number <= _LISTED:
        heading = f"Level {character.level}" if character.game.mentions_level(character.level) else "Character"
        order.view["saved"].append({"name": character.name, "heading": heading, "steps": steps})
    return character


def _was_chosen(name: str, before: Character, after: Character) -> bool:
    """Whether a level changed this value, or offered it as a choice, which may fall the same way twice."""
    offered = any(trait.name == name and "choose" in trait.words for trait in after.game.traits.values())
    return bool(items := _items(after, name)) and (offered or items != _items(before, name))
