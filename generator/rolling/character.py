"""Characters: rolled, pinned and levelled up."""

from collections import Counter
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from generator import limits, run_clock
from generator.cores import on_all_cores
from generator.dice.numbers import decimal, read_number
from generator.dice.streams import new_seed
from generator.dice.values import BLANK, Value, ValueList, Values, as_whole, bare, identity, listed, show
from generator.errors import NOWHERE, Place, Problem, mistake
from generator.games.game import Game
from generator.games.summary import pinnable
from generator.names import first_name, key
from generator.rolling.changing import kept, settle
from generator.rolling.pins import NO_MORE, Pin, Pins, read_option, read_options, read_pins
from generator.rolling.possible import beyond_the_rules
from generator.rolling.runner import runner_for
from generator.rolling.scope import MISSING, Scope
from generator.rolling.state import Choice, History, Roll, State

_GENTLE_TRIES, _TRIES = 60, 400
_CHUNK = 40


@dataclass(frozen=True)
class Character:
    """`character["might"]` gives a value in any letter case; a score or a picked row is a read-only dict."""

    game: Game = field(repr=False, compare=False)
    seed: str
    number: str  # which of the seed's characters this is
    values: dict[str, Value] = field(hash=False)
    pins: dict[str, list[str]] = field(default_factory=dict, hash=False)
    rolls: tuple[Roll, ...] = field(default=(), hash=False)
    as_rolled: dict[str, str] = field(default_factory=dict, hash=False)  # tells a hand edit from a stale number
    place: Place = field(default=NOWHERE, compare=False)
    dead: bool = False
    notes: tuple[Problem, ...] = field(default=(), compare=False)  # what its file leaves out, or its pins overrule

    def __getitem__(self, name: str) -> Value:
        return self.values[key(name)]

    @property
    def name(self) -> str:
        return show(self.values.get("name", BLANK))

    @property
    def level(self) -> int:
        level = as_whole(self.values.get("level", BLANK))
        return self.game.levels[0] if level is None else level

    @property
    def summary(self) -> str:
        """As on its tent, such as its level and class."""
        return " ".join(self.scope().text(self.game.spec.party.tent).replace("*", "").split())

    def has(self, name: str) -> bool:
        return key(name) in self.values

    def scope(self, extra: Values | None = None) -> Scope:
        return Scope(self.game, {**self.game.blank_values, **self.values, **(extra or {})}, rolled=True)

    def state(self) -> State:
        """For working formulas out again from its values."""
        return State(self.game, "", {**self.game.blank_values, **self.values}, {})


@run_clock.timed()
def roll_characters(
    game: Game,
    count: int = 1,
    *,
    seed: str | None = None,
    level: int | None = None,
    pins: Mapping[str, Pin] | None = None,
) -> list[Character]:
    """Roll `count` characters with different names. The first ten of a hundred are the same as ten alone."""
    return list(each_character(game, count, seed=seed, level=level, pins=pins))


def each_character(
    game: Game, count: int, *, seed: str | None = None, level: int | None = None, pins: Mapping[str, Pin] | None = None
) -> Iterator[Character]:
    """As `roll_characters`, one at a time."""
    limits.within(count, limits.CHARACTERS, "characters", least=1)
    seed, fixed, names = new_seed() if seed is None else str(seed), pins_for(game, pins, level), set[str]()
    numbers = [str(number) for number in range(1, count + 1)]
    for character in on_all_cores(lambda n: roll_character(game, seed, n, fixed, set()), numbers, _CHUNK, [game]):
        if key(character.name) in names and "name" not in fixed:
            character = roll_character(game, seed, character.number, fixed, names)
        names.add(key(character.name))
        yield character


def pins_for(game: Game, pins: Mapping[str, Pin] | None, level: int | None) -> dict[str, list[str]]:
    if not game.spec.character:
        raise mistake(f"{game.title} has no recipe for characters.", "Add a character section.")
    fixed = read_pins(game, pins or {})
    if level is not None and fixed.setdefault("level", [str(level)]) != [str(level)]:
        raise mistake(f"The level cannot be both {level} and {fixed['level'][0]}.", "Give it once.")
    return fixed


def roll_character(
    game: Game, seed: str, number: str, pins: dict[str, list[str]], names: set[str], first_names: Container[str] = ()
) -> Character:
    """A character that meets its pins, with a name that is not in `names`, nor starts like one of `first_names`."""
    attempt = renames = 0
    guards: set[str] = set()
    # A pin can move other values, so it is put to use only once the dice have failed to meet it.
    in_use = {name for name in pins if name == "name" or name in game.options or game.traits[name].is_choice}

    def salt(name: str) -> int:
        # Roll again only what keeps a pin out of reach, such as the class; failing that, everything.
        return renames if name == "name" else attempt if name in guards or attempt > _GENTLE_TRIES else 0

    while True:
        character, unmet = _roll_once(game, seed, number, {n: pins[n] for n in pins if n in in_use}, salt)
        character = replace(character, pins=pins) if pins else character
        if lost := {name for name in pins.keys() - in_use if not meets(character, name, pins[name])}:
            in_use |= lost
        elif unmet:
            guards |= {guard for name in unmet for guard in game.traits[name].guards}
            if (attempt := attempt + 1) > _TRIES:
                wanted = ", ".join(f"{game.traits[name].name}={','.join(items)}" for name, items in pins.items())
                message = f"No character in {game.title} can have {wanted}."
                raise mistake(message, f"Change or drop {game.traits[unmet[0]].name}, or what rules it out.")
        elif "name" not in pins and first_name(character.name) in first_names and renames < limits.RECURSION:
            renames += 1
        elif key(character.name) not in names or "name" in pins:
            return _with_notes(character)
        elif renames < limits.RECURSION and key(f"{character.name} 2") not in names:
            renames += 1
        else:  # the game has run out of names
            names_tried = (f"{character.name} {count}" for count in range(2, len(names) + 3))
            name = next(name for name in names_tried if key(name) not in names)
            return _with_notes(replace(character, values=character.values | {"name": name}))


def _with_notes(character: Character) -> Character:
    notes = tuple(beyond_the_rules(character.game, character.pins, character.values))
    return replace(character, notes=notes) if notes else character


def meets(character: Character, name: str, items: Sequence[str]) -> bool:
    """Does it have what this pin asks for?"""
    game, values = character.game, listed(character.values.get(name, BLANK))
    if game.traits[name].takes_rows:
        held, wanted = Counter(map(identity, values)), Counter(key(item) for item in items if item != NO_MORE)
        return wanted == held if NO_MORE in items else wanted <= held
    spellings = {text for value in values for text in (show(value), _as_pin(game, name, value))}
    return spellings.issuperset(items)


def own_pins(character: Character) -> dict[str, list[str]]:
    """The pin that would keep each of its values, by the setting's name. A level's choices are not values to keep."""
    game, pins = character.game, dict[str, list[str]]()
    for setting in pinnable(game):
        name = key(setting.name)
        items = [_as_pin(game, name, value) for value in listed(character.values.get(name, BLANK))]
        named = [item for item in items if item in setting.choices or not game.traits[name].is_row]
        if setting.kind == "list" and named == items:  # no pin can name a row whose name was itself rolled
            named.append(NO_MORE)
        if named and not setting.is_choice:
            pins[setting.name] = named
    return pins


def _as_pin(game: Game, name: str, value: Value) -> str:
    """18/07, as percentile dice show it."""
    parts = fingerprint(game, name, value).split("/")
    return f"{parts[0]}/{parts[1]:0>2}" if name in game.scores and len(parts) == 2 else show(value)


@limits.metered
def _roll_once(
    game: Game, seed: str, number: str, items: dict[str, list[str]], salt: Callable[[str], int]
) -> tuple[Character, list[str]]:
    run_clock.allow(run_clock.CHARACTER)
    options = read_options(game, items)
    target = as_whole(options["level"]) or 0
    levels = range(game.levels[0], limits.within(target, limits.REPEATS, "levels", least=game.levels[0]) + 1)
    pins = Pins.of({name: pin for name, pin in items.items() if name not in options}, game)
    while True:
        values, history = {**game.empty_lists, **options}, History()
        for level in levels:
            path, around = f"{seed}/{number}/{level}", {"target_level": target}
            state = State(game, path, values | {"level": level}, around, history, pins, salt)
            values = _advance(state, first=level == game.levels[0])
        if not (roomier := pins.with_room(values)):
            break
        pins = roomier
    if pins.unaffordable and pins.needed > 0:
        raise pins.unaffordable
    unmet = [name for name in pins.items if not game.traits[name].is_choice and _unmet(name, pins, values)]
    return _finish(Character(game, seed, number, values, items, tuple(history.rolls))), unmet


def _unmet(name: str, pins: Pins, values: Values) -> bool:
    held = set(map(identity, listed(values.get(name, BLANK))))
    return any(key(item) not in held for item in pins.waiting(name))


def _advance(state: State, first: bool) -> dict[str, Value]:
    """One level. Scratch work does not outlive it, so a saved character levels up just as a new one does."""
    runner_for(state.game).run_level(state, first)
    return {name: value for name, value in state.values.items() if name[:1] != "_" or name in state.game.derived}


def _with_scratch_values(character: Character) -> Character:
    """The derived values that a file does not hold, worked out from the others as they now are."""
    state = character.state()
    scratch = {name: formula for name, formula in character.game.derived.items() if name.startswith("_")}
    for name, formula in scratch.items():
        settle(state, name, formula)
    return replace(character, values=character.values | {name: state.values[name] for name in scratch})


def _finish(character: Character) -> Character:
    game, values = character.game, character.values
    as_rolled = {
        name: fingerprint(game, name, values[name])
        for name in (*game.scores, *game.derived)
        if name in values and not name.startswith("_")
    }
    ordered = {name: values[name] for name in (*game.traits, *values) if name in values}
    return replace(character, values=ordered, as_rolled=as_rolled)


def fingerprint(game: Game, name: str, value: Value) -> str:
    """A number in brief: 12, or 18/76."""
    parts = (
        [value.get(key(part)) for part in game.scores[name].at_max]
        if name in game.scores and isinstance(value, dict)
        else []
    )
    return "/".join(show(part) for part in (bare(value), *parts) if part is not None)


def level_up(character: Character, pins: Mapping[str, Pin] | None = None) -> tuple[Character, list[str]]:
    """The character one level on, with its hand edits kept, and a line for each thing that changed."""
    return _level_up(character, pins, None)


def level_choices(character: Character, pins: Mapping[str, Pin] | None = None) -> list[Choice]:
    """What its next level offers, in order. The answer to one choice, given in `pins`, may change those after it."""
    _level_up(character, pins, choices := list[Choice]())
    return [choice for choice in choices if len(choice.options) > 1]


@limits.metered
def _level_up(
    character: Character, pins: Mapping[str, Pin] | None, choices: list[Choice] | None
) -> tuple[Character, list[str]]:
    run_clock.allow(run_clock.CHARACTER)
    game, level = character.game, character.level + 1
    if level not in game.levels and not game.mentions_level(character.level):
        raise mistake(f"{game.title} has no levels.", "Give the game a level_up recipe, or edit the saved file.")
    if level not in game.levels:
        raise mistake(f"{character.name} is level {character.level}.", f"{game.title} stops at {game.levels[-1]}.")
    chosen = Pins.of(read_pins(game, pins or {}), game)
    if "level" in chosen.items:
        raise mistake("level-up raises the level by one.", "Leave out --set level, and run it again for more.")
    before = {name: read_option(name, option, option.default) for name, option in game.options.items()}
    before |= {**game.empty_lists, **character.values}
    options = {
        name: read_option(name, game.options[name], chosen.items.pop(name)[0])
        for name in game.options
        if name in chosen.items
    }
    path = f"{character.seed}/{character.number}/{level}"
    while True:
        history = History(choices=None if choices is None else [])
        state = State(game, path, before | options | {"level": level}, {"target_level": level}, history, chosen)
        if not (roomier := chosen.with_room(values := _advance(state, first=False))):
            break
        chosen = roomier
    if choices is not None:
        choices += history.choices or ()
    after = _finish(replace(character, values=values, rolls=(*character.rolls, *history.rolls)))
    after = _with_scratch_values(_keep_edits(character, after, chosen))
    if missing := character.values.get(MISSING):  # a level cannot add to what is not known
        known = {name: value for name, value in after.values.items() if name not in listed(missing)}
        after = replace(after, values=known | {MISSING: missing})
    changes = [line for name in after.values if (line := _change(game, name, before.get(name, BLANK), after[name]))]
    for name in chosen.items:
        if game.traits[name].is_choice:
            changes += [
                f"{game.traits[name].name}: this level offered no choice of {item}" for item in chosen.waiting(name)
            ]
        elif _unmet(name, chosen, after.values):
            label = game.traits[name].name
            raise mistake(
                f"Level {level} gives {character.name} no way to take that {label}.", "Edit it in the file instead."
            )
    return after, changes


def _keep_edits(before: Character, after: Character, chosen: Pins) -> Character:
    """A derived number that was edited or pinned moves by as much as its formula did."""
    values, as_rolled = dict(after.values), dict(after.as_rolled)
    for name, formula in before.game.derived.items():
        old = before.values.get(name)
        if (
            old is None
            or name.startswith("_")
            or name in chosen.items
            or (show(old) == before.as_rolled.get(name) and name not in before.pins)
        ):
            continue
        results = (kept(character.scope().value(formula)) for character in (before, replace(after, values=values)))
        edited, was, now = (read_number(show(value)) for value in (old, *results))
        values[name] = old if edited is None or was is None or now is None else decimal(edited - was + now)
    return replace(after, values=values, as_rolled=as_rolled)


def _change(game: Game, name: str, old: Value, new: Value) -> str:
    label = game.traits[name].name if name in game.traits else name
    if name.startswith("_"):
        return ""
    if isinstance(new, list):
        gained = ValueList(_gained(listed(old), new))
        return f"{label}: gains {show(gained)}" if gained else ""
    was, now = fingerprint(game, name, old), fingerprint(game, name, new)
    if was == now or (name in game.traits and game.traits[name].is_choice):
        return ""
    return f"{label}: {was} -> {now}" if was else f"{label}: {now}"


def _gained(old: Sequence[Value], new: Sequence[Value]) -> Iterator[Value]:
    unmatched = list(old)
    for item in new:
        if item in unmatched:
            unmatched.remove(item)
        else:
            yield item
