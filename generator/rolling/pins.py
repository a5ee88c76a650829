"""What the user fixed with --set, checked against the game."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from generator.dice.numbers import DecimalNumber, read_number, whole
from generator.dice.values import BLANK, Value, Values, identity, listed, show, truth
from generator.errors import RuinpressError, did_you_mean, mistake, quoted
from generator.games.game import Game
from generator.games.spec import Option
from generator.games.steps import Taking
from generator.games.tables import plain
from generator.names import key

Pin = str | int | bool | Sequence[str | int]
NO_MORE = "no more"  # among a list's pins: it holds the others, and nothing else
_ANSWERS = {"yes", "no", "true", "false", "on", "off"}


@dataclass
class Pins:
    """Each pinned name's items, and which of them a recipe has taken so far."""

    items: dict[str, list[str]] = field(default_factory=dict)
    closed: set[str] = field(default_factory=set)  # the lists that get nothing but their pins
    extra: set[tuple[str, str]] = field(default_factory=set)  # items to gain beyond what a step gives
    taken: list[tuple[str, str]] = field(default_factory=list)
    passed_over: set[tuple[str, str]] = field(default_factory=set)  # items that a step offered, and had no room for
    # Scores that were bought lower than their pins: by how much, and why. Later levels have to make that up.
    shortfall: Counter[str] = field(default_factory=Counter)
    unaffordable: RuinpressError | None = None
    needed: int = 0  # in all, less what the recipes have since added to any score

    @classmethod
    def of(cls, pins: Mapping[str, list[str]], game: Game) -> "Pins":
        closed = {name for name, items in pins.items() if NO_MORE in items and game.traits[name].is_list}
        return cls(
            {name: [i for i in items if name not in closed or i != NO_MORE] for name, items in pins.items()}, closed
        )

    def with_room(self, values: Values) -> "Pins | None":
        """Pins for another try, if some items found no room. As many as the rules gave are the whole list."""
        waiting = {(name, key(item)) for name in self.items for item in self.waiting(name)} - self.extra
        if not (left := {pair for pair in waiting if pair in self.passed_over or pair[0] in self.closed}):
            return None
        full = {name for name, _ in left if len(self.items[name]) >= len(listed(values.get(name, BLANK)))}
        return Pins(self.items, self.closed | full, self.extra | left)

    def take(self, name: str, item: str) -> None:
        if name in self.items:
            self.taken.append((name, key(item)))

    def waiting(self, name: str) -> list[str]:
        """An item that is pinned twice waits until it is taken twice."""
        if name not in self.items:
            return []
        spare, left = Counter(self.taken), []
        for item in self.items[name]:
            spare[name, key(item)] -= 1
            if spare[name, key(item)] < 0:
                left.append(item)
        return left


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
        if key(item) == key(NO_MORE) and game.traits[name].is_list:
            item = NO_MORE
        elif key(item) not in names and strict:
            hint = did_you_mean(item, names.values())
            raise mistake(f"{quoted(item)} is not one of the choices for {game.traits[name].name}.", hint)
        found.append(names.get(key(item), item))
    return found


def _require_sources(game: Game, name: str, pins: dict[str, list[str]]) -> None:
    """An item that can only be taken from another of the character's lists must be in that list too."""
    for item in [item for item in pins[name] if item != NO_MORE]:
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


def read_options(game: Game, pins: Mapping[str, list[str]]) -> dict[str, Value]:
    return {name: read_option(name, each, pins.get(name, [each.default])[0]) for name, each in game.options.items()}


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
    if isinstance(rolled, int | DecimalNumber) and isinstance(number := read_number(text), DecimalNumber):
        return number
    return read_whole(name, text) if isinstance(rolled, int | DecimalNumber) else text


def read_whole(name: str, text: str) -> int:
    if (number := whole(text)) is None:
        raise mistake(f"{name} cannot be {quoted(text)}.", "Use a whole number.")
    return number
