"""Rolling characters around locked values. The lock on a value is the field `set.NAME`."""

from contextlib import suppress

import generator
from generator import Character, Game, RuinpressError, limits
from generator.web.messages import FORM_ONLY
from generator.web.order import Order, Stopped

Pins = dict[str, list[str]]


def rolled(order: Order, per_page: int | None) -> list[Character]:
    for name in [name for name in order.form if name.startswith("keep.")]:  # as version 0.1 wrote some locks
        order.form.setdefault(f"set.{name.removeprefix('keep.')}", []).extend(order.form.pop(name))
    order.view["is_locked"] = any(name.startswith("set.") for name in order.form)
    seed, game = order.seed(), order.game()
    order.view["settings"] = settings = generator.pinnable(game)
    order.view |= {"derived": set(map(str, game.spec.derived)), "no_more": generator.NO_MORE}
    # Options come first: a level decides what else is possible.
    names = [each.name for each in sorted(settings, key=lambda each: each.kind != "option")]
    pins = {name: texts for name in names if (texts := list(filter(str.strip, order.form.get(f"set.{name}", ()))))}
    try:
        first = generator.roll_characters(game, seed=seed, pins=pins)[0]
    except RuinpressError:
        first, pins = _without_the_impossible(order, game, seed, pins)
    order.view["values"] = generator.own_pins(first)
    order.view["possible"] = generator.possible_choices(game, pins)
    order.view["doubts"] = {note.subject: str(order.reworded(note)) for note in first.notes}
    order.view["usual_count"] = count = per_page or game.sheets_to_a_page(first.level)
    count = order.number("count", count, 1, limits.CHARACTERS) if order.text("count") else count
    if order.outcome.problems:
        raise Stopped
    if count == 1 or order.action in (FORM_ONLY, "blank"):
        return [first]
    party = []
    for character in generator.each_character(game, count, seed=seed, pins=pins):
        party.append(character)
        order.progress(len(party), count)
    return party


def _without_the_impossible(order: Order, game: Game, seed: str, pins: Pins) -> tuple[Character, Pins]:
    """Add the pins one at a time, so that each problem lands beside the field that brings it."""
    sound: Pins = {}
    character = generator.roll_characters(game, seed=seed)[0]
    for name, texts in pins.items():
        with suppress(Stopped), order.blaming(f"set.{name}"):
            character = generator.roll_characters(game, seed=seed, pins=sound | {name: texts})[0]
            sound[name] = texts
    return character, sound
