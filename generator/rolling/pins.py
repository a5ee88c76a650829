"""What the user fixed with --set, checked against the game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from generator.dice.numbers import DecimalNumber, read_number, whole
from generator.dice.values import Value, identity, show, truth
from generator.errors import did_you_mean, mistake, quoted
from generator.games.game import Game
from generator.games.spec import Option
from generator.games.steps import Taking
from generator.games.tables import plain
from generator.names import key

Pin = str | int | bool | Sequence[str | int]
_ANSWERS = {"yes", "no", "true", "false", "on", "off"}


@dataclass
class Pins:
    """Each pinned name's items, and which of them a recipe has taken so far."""

    items: dict[str, list[str]] = field(default_factory=dict)
    taken: set[tuple[str, str]] = field(default_factory=set)

    def take(self, name: str, item: str) -> None:
        self.taken.add((name, key(item)))

    def waiting(self, name: str) -> list[str]:
        return [item for item in self.items.get(name, ()) if (name, key(item)) not in self.taken]


def read_pins(game: Game, given: Mapping[str, Pin]) -> dict[str, list[str]]:
    pins: dict[str, list[str]] = {}
    public = [trait.name for trait in game.traits.values() if not trait.name.startswith("_")]
    for typed, value in given.items():
        if (trait := game.traits.get(name := key(typed))) is None or name.startswith("_"):
            raise mistake(f"{game.title} has no value called {quoted(typed)}.", did_you_mean(typed, public))
        items = [show(item).strip() for item in ([value] if isinstance(value, str | int) else value)]
        if trait.takes_rows:
            items = [row for item in items for row in _rows(game, name, item, strict=trait.is_row)]
        items = pins[name] = [*pins.get(name, []), *items]
        if not all(items):
            raise mistake(f"{trait.name} is set to nothing.", f"Write {trait.name}=VALUE.")
        if len(set(map(key, items))) > 1 and not trait.is_list and not trait.is_choice:
            raise mistake(f"{trait.name} cannot be both {quoted(items[0])} and {quoted(items[-1])}.", "Set it once.")
    for name in list(pins):
        _require_sources(game, name, pins)
    return pins


def _rows(game: Game, name: str, text: str, strict: bool) -> list[str]:
    entries = game.choices(name)
    names = {key(entry.name): entry.name for entry in entries}
    found = []
    for item in [text] if key(text) in names else map(str.strip, text.split(",")):
        if key(item) not in names and strict:
            hint = did_you_mean(item, names.values())
            raise mistake(f"{quoted(item)} is not one of the choices for {game.traits[name].name}.", hint)
        found.append(names.get(key(item), item))
    return found


def _require_sources(game: Game, name: str, pins: dict[str, list[str]]) -> None:
    """An item that can only be taken from another of the character's lists must be in that list too."""
    for item in list(pins[name]):
        lists = set()
        for step in game.traits[name].steps:
            source = key(step.from_) if isinstance(step, Taking) and isinstance(step.from_, str) else ""
            if source in game.tables and key(item) in (e.key for e in game.leaves(game.tables[source])):
                break
            if source not in game.tables and source in game.traits and game.traits[source].is_list:
                lists.add(source)
        else:
            if len(lists) == 1 and item not in pins.setdefault(other := lists.pop(), []):
                pins[other].append(item)


def read_option(name: str, option: Option, text: str) -> Value:
    if option.bounds:
        low, high = option.bounds
        if (number := whole(text)) is None or not low <= number <= high:
            raise mistake(f"{name} cannot be {quoted(text)}.", f"Use a whole number from {low} to {high}.")
        return number
    if option.default.lower() in _ANSWERS and {choice.lower() for choice in option.choices} <= _ANSWERS:
        return like(name, text, False)
    if option.choices and key(text) not in map(key, option.choices):
        raise mistake(f"{name} cannot be {quoted(text)}.", did_you_mean(text, option.choices))
    return plain(next((choice for choice in option.choices if identity(choice) == key(text)), text))


def like(name: str, text: str, rolled: Value) -> Value:
    """Typed text as the same kind of value as the one that it replaces."""
    if isinstance(rolled, bool):
        if text.lower() not in _ANSWERS | {"0", "1"}:
            raise mistake(f"{name} cannot be {quoted(text)}.", "Use yes or no.")
        return truth(text)
    if isinstance(rolled, DecimalNumber) and (number := read_number(text)) is not None:
        return number
    return read_whole(name, text) if isinstance(rolled, int | DecimalNumber) else text


def read_whole(name: str, text: str) -> int:
    if (number := whole(text)) is None:
        raise mistake(f"{name} cannot be {quoted(text)}.", "Use a whole number.")
    return number
