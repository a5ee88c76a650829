"""Saved characters: loaded, renamed and levelled up. Each is known by an id, which its file and its name give it."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from typing import Any

import generator
from generator import Character, RuinpressError
from generator.web import loaded_games
from generator.web.arrivals import ending_in
from generator.web.order import Order, Stopped
from generator.web.pages.wrong_files import CHARACTERS, refuse_other_pages_files

SAVED_ENDINGS = (".yaml", ".yml", ".json")
PORTRAIT_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".gif")
_LISTED = 60  # characters whose names and choices are shown; the rest still level up


def take_saved_files(order: Order) -> None:
    """New files join those that are loaded, or replace those of their names."""
    for arrival in order.arrivals:
        refuse_other_pages_files(order, arrival, own=CHARACTERS)
    wanted = "saved characters, as YAML or JSON. A spreadsheet or a PDF form goes on the Party page"
    if order.take_files(extra=ending_in(*SAVED_ENDINGS, *PORTRAIT_ENDINGS), wanted=wanted):
        order.forget("page")
    if not order.text("files"):
        order.forget("levels", "stay", "known")


def saved_characters(order: Order) -> dict[str, Character]:
    """By id. A corrected copy of a file keeps the ids; a character that comes back levelled up has a new one."""
    own, fault, found, seen = None, None, dict[str, Character](), Counter[tuple[str, str, int]]()
    try:
        own = loaded_games.game(loaded_games.WORKBENCH, order.ticket.workbench) if order.ticket.workbench else None
    except RuinpressError as error:  # which matters only to that game's characters
        fault = error
    for path in order.uploaded(*SAVED_ENDINGS):
        with order.blaming("files"):
            try:
                characters = generator.load_characters(path, own, confined=True, any_game=True)
            except RuinpressError as error:
                raise fault or error from None
        file = path.relative_to(order.batch or path.parent).as_posix()
        for character in characters:
            seen[mark := (file, character.name, character.level)] += 1
            found[sha256(repr((mark, seen[mark])).encode()).hexdigest()[:8]] = character
    first = next(iter(found.values())).game
    order.follow(loaded_games.WORKBENCH if first is own else first.id)
    return found


def levelled(order: Order) -> list[Character]:
    loaded = saved_characters(order)
    stay = _staying(order, list(loaded))
    order.show_notes(dict.fromkeys(note for character in loaded.values() for note in character.notes))
    rising = {row: each for row, each in loaded.items() if row not in stay and not each.dead}
    room = max((each.game.levels[-1] - each.level for each in rising.values()), default=0)
    # Clicks that were made while a preview was on its way may have gone past the top.
    most = max(0, *(each.game.levels[-1] - each.level for each in loaded.values()))
    order.form["levels"] = [str(levels := min(order.number("levels", 0, 0, 1000), most))]
    order.view |= {"saved": [], "levels": levels, "can_rise": levels < room, "unlisted": len(loaded) - _LISTED}
    party: list[Character] = []
    for row, character in loaded.items():
        name, steps = character.name, []
        if typed := order.text(f"name.{row}"):
            character = replace(character, values=character.values | {"name": typed})
        is_listed, top = len(party) < _LISTED, character.game.levels[-1]
        for _ in range(min(levels, top - character.level) if row in rising else 0):
            character, step = _one_level(order, f"up.{row}.{character.level + 1}.", character, is_listed)
            steps.append(step)
        party.append(character)
        if is_listed:
            level = character.level if character.game.mentions_level(character.level) else None
            shown = {"id": row, "name": name, "level": level, "dead": character.dead, "steps": steps}
            order.view["saved"].append(shown | {"at_the_top": character.level >= top})
    if order.outcome.problems:
        raise Stopped
    return party


def _staying(order: Order, rows: list[str]) -> set[str]:
    """Those who are unticked. A newcomer does not take the levels that were given before it came."""
    known = set(order.text("known").split())
    newcomers = [row for row in rows if row not in known] if known else []
    if len(newcomers) == len(rows):
        order.forget("levels")
    elif newcomers and order.text("levels") not in ("", "0"):
        order.form["stay"] = [*order.form.get("stay", ()), *newcomers]
    order.form["known"] = [" ".join(rows)]
    return set(order.form.get("stay", ()))


def _one_level(order: Order, prefix: str, before: Character, is_listed: bool) -> tuple[Character, dict[str, Any]]:
    """Each answer may change the choices after it. One that is no longer offered waits in its field, unused."""
    pins: dict[str, list[str]] = {}
    menus: list[dict[str, Any]] = []
    after, changes = before, list[str]()
    with suppress(Stopped), order.blaming("levels"):
        choices = generator.level_choices(before) if is_listed else []
        while len(menus) < len(choices):
            choice = choices[len(menus)]
            earlier = [menu["taken"] for menu in menus if menu["name"] == choice.name]
            field = f"{prefix}{choice.name}.{len(earlier) + 1}"
            if (typed := order.text(field)) in choice.options:
                pins[choice.name] = [*earlier, typed]
                choices = generator.level_choices(before, pins)
            taken = typed if typed in choice.options else choice.taken
            menus.append({"field": field, "name": choice.name, "options": choice.options, "taken": taken})
        after, changes = generator.level_up(before, pins)
    if after is before:
        raise Stopped
    return after, {"level": after.level, "changes": changes, "menus": menus}
