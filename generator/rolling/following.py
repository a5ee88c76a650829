"""The values of a saved character that follow from others: an edit to one reaches them, unless they were edited too."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from generator import limits
from generator.dice.formula import Formula
from generator.dice.nodes import ON_LISTS, Name, children, is_op, walk
from generator.dice.values import BLANK, Value, ValueList, show
from generator.errors import Problem
from generator.games.game import Game
from generator.games.steps import Add, Choose, OneOf, Recipe, Run, Set, Step, Swap, gives_a_list
from generator.names import key
from generator.rolling.changing import settle
from generator.rolling.character import Character, roll_character
from generator.rolling.scope import MISSING
from generator.rolling.state import State

_BLANKS = "They are left blank, with all that depends on them: add them to the file, or write them on the sheet."


class _Sure(NamedTuple):
    """A step that a new character is sure to take, if each formula holds or fails as given."""

    step: Step
    conditions: tuple[tuple[Formula, bool], ...]


def set_by_formula(character: Character) -> dict[str, str]:
    """The values that the recipe sets once, without dice, and that still agree with their formulas."""
    agreeing = {}
    for name, formula in _set_once(character).items():
        state = character.state()
        settle(state, name, formula)
        if not state.history.rolls and show(state.values[name]) == show(character.values.get(name, BLANK)) != "":
            agreeing[name] = show(state.values[name])
    return agreeing


@limits.metered
def followed(character: Character) -> Character:
    """A character as read from a file, with what follows from its values worked out again, and notes on any gaps."""
    game, as_rolled, notes = character.game, dict(character.as_rolled), list(character.notes)
    state, values = character.state(), dict(character.values)
    missing = _fill_gaps(character, state, values)
    if missing:
        names = ", ".join(game.traits[name].name for name in missing)
        notes.append(Problem(f"{character.name or 'This character'} has no {names}.", _BLANKS, character.place))
    for name, formula in (_set_once(character) | game.derived).items():
        old, scratch = values.get(name), name.startswith("_")
        if _reads(game, formula) & set(missing):
            missing += [name] if old is None else []
        elif old is None or scratch or (_is_steady(game, formula) and name not in character.pins):
            state.history.rolls.clear()
            settle(state, name, formula)
            new = state.values[name]
            if old is None or scratch:
                values[name] = new
            elif show(new) != show(old) and not state.history.rolls and _is_unedited(character, name):
                if new == BLANK and name not in game.derived:
                    message = f"{character.name}'s {name} stays {show(old)}, since {formula.text} gives nothing."
                    notes.append(Problem(message, f"Add what it needs, or edit {name}.", character.place))
                else:
                    values[name], as_rolled[name] = new, show(new)
            if old is None and not scratch:
                as_rolled[name] = show(new)
            state.values[name] = values[name]
    if missing:
        formulas = [name for name, formula in game.formulas.items() if _reads(game, formula) & set(missing)]
        values[MISSING] = ValueList(missing + formulas)
    return replace(character, values=values, as_rolled=as_rolled, notes=tuple(notes))


def _fill_gaps(character: Character, state: State, values: dict[str, Value]) -> list[str]:
    """Add the values that a file lacks and that need no dice. Gives the names of the others."""
    game, missing = character.game, list[str]()
    by_hand, once = not (character.rolls or character.as_rolled), _set_once(character)
    for step, conditions in _steps_taken(character):
        # A file of ours has all that its conditions called for when it was rolled.
        if isinstance(step, Choose | Add | Swap) or gives_a_list(step) or (conditions and not by_hand):
            continue
        for typed in game.targets(step):
            if (name := key(typed)) in values or name in missing or name.startswith("_"):
                continue
            formula = _sets(step).get(name)
            unchanged = name in once or character.level == game.levels[0]
            if formula and _is_steady(game, formula) and not _reads(game, formula) & set(missing):
                if unchanged or not formula.names:
                    settle(state, name, formula)
                    values[name] = state.values[name]
                if values.get(name, BLANK) != BLANK:
                    continue
            missing.append(name)
    return missing


def _is_unedited(character: Character, name: str) -> bool:
    value = show(character.values[name])
    if name in character.as_rolled:
        return character.as_rolled[name] == value
    # Version 0.1 noted only scores and derived values. Rolling the character again shows what the others were.
    rolled_at = character.pins.get("level", [character.game.options["level"].default])[0]
    if not character.rolls or str(character.level) != rolled_at:
        return False
    original = roll_character(character.game, character.seed, character.number, character.pins, set())
    return original.rolls[:1] == character.rolls[:1] and set_by_formula(original).get(name) == value


def _steps_taken(character: Character) -> list[_Sure]:
    holds = lru_cache(None)(character.scope().holds)
    steps = _sure_steps(character.game)
    return [sure for sure in steps if all(holds(formula) == wanted for formula, wanted in sure.conditions)]


def _set_once(character: Character) -> dict[str, Formula]:
    names = _names_set_once(character.game)
    steps = _steps_taken(character) if names else []
    return {name: formula for step, _ in steps for name, formula in _sets(step).items() if name in names}


def _sets(step: Step) -> dict[str, Formula]:
    return {target.key: formula for target, formula in step.pairs} if isinstance(step, Set) else {}


@lru_cache(maxsize=32)
def _names_set_once(game: Game) -> set[str]:
    """The values that only a `set` without dice gives, and that no level changes."""
    sure = {id(step) for step, _ in _sure_steps(game)}
    later = {id(step) for step, _ in game.steps(game.spec.level_up)}
    changeable = set(game.scores) | set(game.derived)
    for step, _ in game.steps((*game.spec.character, *game.spec.level_up)):
        for formula in filter(None, (target.formula for target in step.targets)):  # as in add: {<advance>: 1}
            sources = _reads(game, formula) & game.traits.keys()
            changeable |= {key(entry.name) for source in sources for entry in game.choices(source)}

    def only_sets(step: Step, name: str) -> bool:
        formula = _sets(step).get(name)
        if formula is None or not formula.names or id(step) not in sure - later:
            return False
        return _is_steady(game, formula) and name not in _reads(game, formula)

    return {
        name
        for name, trait in game.traits.items()
        if trait.steps and name not in changeable and not name.startswith("_")
        if all(only_sets(step, name) for step in trait.steps)
    }


@lru_cache(maxsize=32)
def _sure_steps(game: Game) -> list[_Sure]:
    called: set[int] = set()

    def walk(recipe: Recipe, conditions: tuple[tuple[Formula, bool], ...]) -> Iterator[_Sure]:
        for step in recipe:
            if step.repeat or step.each or isinstance(step, OneOf) or id(step) in called:
                continue
            if step.if_ and not _is_steady(game, step.if_):
                continue
            called.add(id(step))
            own = (*conditions, (step.if_, True)) if step.if_ else conditions
            yield _Sure(step, own)
            yield from walk(game.recipes.get(key(step.recipe), ()) if isinstance(step, Run) else step.inner, own)
            if step.if_:
                yield from walk(step.else_, (*conditions, (step.if_, False)))

    return list(walk(game.spec.character, ()))


@lru_cache(maxsize=1024)
def _formulas_in(game: Game, formula: Formula) -> list[Formula]:
    """A formula, and the named and scratch formulas that it leads to."""
    named = game.formulas | {name: each for name, each in game.derived.items() if name.startswith("_")}
    found = [formula]
    for each in found:
        found += [named[name] for name in sorted(each.reads) if name in named and named[name] not in found]
    return found


@lru_cache(maxsize=1024)
def _reads(game: Game, formula: Formula) -> set[str]:
    """With the scores of each group, and what each chart is looked up by."""
    names = {name for each in _formulas_in(game, formula) for name in each.reads}
    for name in names - game.traits.keys():
        if name in game.groups:
            names |= set(map(key, game.groups[name].names))
        elif _is_fixed_chart(game, name):
            names |= {read for lookup in game.tables[name].lookups for read in lookup.reads}
    return names


def _is_fixed_chart(game: Game, name: str) -> bool:
    table = game.tables.get(name)
    if table is None or not game.is_looked_up(table, game.traits):
        return False
    return not any(entry.wordings for entry in table.entries) and not any(each.has_dice for each in table.lookups)


@lru_cache(maxsize=1024)
def _is_steady(game: Game, formula: Formula) -> bool:
    """Does it give the same again from a saved character's values: no dice, no tables and no scratch work?"""
    derived = game.derived
    saved = {name for name in game.traits if not name.startswith("_") or name in derived}
    names = _reads(game, formula)
    dice = any(each.has_dice for each in _formulas_in(game, formula))
    loops = any(derived.get(name) is formula for name in names)
    counted = (node for each in _formulas_in(game, formula) for node in walk(each.tree) if is_op(node, *ON_LISTS))
    groups = {part.name for node in counted for part in children(node) if isinstance(part, Name)} & game.groups.keys()
    others = names - saved - game.formulas.keys() - groups
    return not dice and not loops and all(_is_fixed_chart(game, name) for name in others)
