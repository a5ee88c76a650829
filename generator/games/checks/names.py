"""Every name that a game defines, and every formula that might use one."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice

from generator import limits
from generator.dice.formula import Formula
from generator.dice.nodes import ORDERINGS, Constant, Name, Op, children, is_op, walk
from generator.dice.values import Value
from generator.dice.wording import Wording
from generator.errors import Place, RuinpressError, quoted, slip_for
from generator.games.game import Game
from generator.games.model import Model
from generator.games.steps import Make, Run, Step, Taking, Unreadable
from generator.games.tables import Table
from generator.names import key
from generator.reading.files import inside, read_text

# Values that the engine supplies on pages and in recipes, and fields that every row has.
GIVEN = {"item", "number", "roll", "party", "players", "other", "hero", "foe", "bond", "player", "target_level"}
GIVEN_FIELDS = {"name", "score", "icon", "text"}
GIVEN_FIELDS |= {"map_exits", "direction", "to_scene", "to_name", "is_secret"}  # a scene's exits, and their fields


def contents(value: object, name: str = "") -> Iterator[tuple[str, object]]:
    """Everything inside a part of a game, each with the name of the key that holds it."""
    waiting = [(name, value)]
    while waiting:
        yield (found := waiting.pop())
        value = found[1]
        if type(value) is tuple:
            waiting += [("", item) for item in value]
        elif isinstance(value, dict):
            waiting += [("", item) for pair in value.items() for item in pair]
        elif type(value) not in (str, Formula, Wording) and isinstance(value, Model):
            waiting += [(field, getattr(value, field)) for field in value.model_fields_set]


def formulas_in(value: object) -> Iterator[Formula]:
    for _, item in contents(value):
        yield from _formulas(item)


def _formulas(item: object) -> list[Formula]:
    return [item] if isinstance(item, Formula) else item.formulas if isinstance(item, Wording) else []


def _fields(value: Value) -> Iterator[str]:
    if isinstance(value, dict):
        yield from value
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        if isinstance(item, (dict, list)):
            yield from _fields(item)


def known_names(game: Game) -> set[str]:
    return Names(game).known


class Names:
    def __init__(self, game: Game) -> None:
        self.game, self.contents = game, list(contents(game.spec))
        self.models = [item for _, item in self.contents if hasattr(item, "place_") and isinstance(item, Model)]
        self.steps = [model for model in self.models if isinstance(model, Step)]
        self.tables = [*game.tables.values(), *(item for _, item in self.contents if isinstance(item, Table))]
        self.values = {key(name) for step in self.steps for name in game.targets(step)}
        self.values |= {target.key for step in self.steps for target in step.targets if not target.formula}
        self.values |= {*game.traits, *game.scores, *GIVEN}
        self.values |= {key(name) for step in self.steps if isinstance(step, Taking) for name in step.with_}
        self.values |= {key(name) for scores in game.groups.values() for name in scores.at_max}
        self.row_fields = {name for table in self.tables for entry in table.entries for name in _fields(entry.row)}
        self.fields = self.row_fields | self.values | GIVEN_FIELDS
        self.known = self.fields | {*game.tables, *game.formulas}

    @cached_property
    def formulas(self) -> list[Formula]:
        items = [item for _, item in self.contents] + [table.roll for table in self.tables]
        items += [text for table in self.tables for entry in table.entries for text in entry.wordings]
        items += [target.formula for step in self.steps for target in step.targets]
        return [formula for item in items for formula in _formulas(item)]

    @cached_property
    def read(self) -> set[str]:
        """The names and fields that something reads, or may: a formula, a `from`, a chart or a template."""
        names = {word for formula in self.formulas for name in formula.names for word in (name.name, *name.fields)}
        names |= {key(step.from_) for step in self.steps if isinstance(step, Taking) and isinstance(step.from_, str)}
        return names.union(*(table.by_words for table in self.tables), self._in_templates())

    def _in_templates(self) -> Iterator[str]:
        for folder in self.game.folders:
            for path in islice((*folder.glob("*.html"), *folder.glob("templates/*.html")), limits.GAME_FILES):
                with suppress(RuinpressError):  # printing reports a template that cannot be read
                    text = read_text(inside(folder, path.relative_to(folder).as_posix()))
                    yield from map(key, set(re.findall(r"\w+", " ".join(re.findall(r"\{[{%][^{}]*+", text)))))

    @cached_property
    def printed(self) -> set[str]:
        """The names that some text holds in brackets."""
        texts = (item for _, item in self.contents if isinstance(item, Wording))
        return {name for text in texts for formula in text.formulas for name in formula.reads}

    @cached_property
    def tested(self) -> set[str]:
        """The names that an `if` or a `where` reads."""
        tests = (item for name, item in self.contents if name in ("if_", "where") and isinstance(item, Formula))
        return {name for test in tests for name in test.reads}

    @cached_property
    def row_names(self) -> set[str]:
        return {entry.key for table in self.tables for entry in table.entries}

    @cached_property
    def compared(self) -> set[str]:
        """The texts that formulas ask about, as in "advance is Spell"."""
        nodes = (node for formula in self.formulas for node in walk(formula.tree))
        return {key(node.value) for node in nodes if isinstance(node, Constant) and isinstance(node.value, str)}

    @cached_property
    def counted(self) -> set[str]:
        """The names and fields that are compared by size or added up."""
        sums = (node for each in self.formulas for node in walk(each.tree) if is_op(node, Op.TOTAL, *ORDERINGS))
        return {(part.name, *part.fields)[-1] for node in sums for part in children(node) if isinstance(part, Name)}

    def blame(self, text: str, formula: Formula) -> tuple[Place, str]:
        """The row that holds a text, if only one does, and words for where the formula is; or else the formula."""
        entries = (entry for table in self.tables for entry in table.entries)
        places = {entry.place for entry in entries if text in entry.row.values()}
        if len(places) != 1 or formula.place in places:
            return formula.place, quoted(formula.text)
        return places.pop(), f"{quoted(formula.text)} ({formula.place})"

    def _meant_table(self, step: Step) -> str:
        return slip_for(str(step.from_), self.game.tables) if isinstance(step, Taking) else ""

    def lacks_its_table(self, step: Step) -> bool:
        source = key(step.from_) if isinstance(step, Taking) and isinstance(step.from_, str) else ""
        return bool(source) and source not in self.game.tables and source not in self.fields

    @cached_property
    def partial(self) -> bool:
        """Could a table, a step or a recipe not be read? Then the names that it defines are missing."""
        return (
            any(_is_stand_in(table) for table in self.tables)
            or any(isinstance(step, Unreadable) for step in self.steps)
            or any(key(step.recipe) not in self.game.recipes for step in self.steps if isinstance(step, Run | Make))
            or any(self.lacks_its_table(step) and not self._meant_table(step) for step in self.steps)
            or bool(self.game.spec.sheet and not self.game.spec.character)
        )


def _is_stand_in(table: Table) -> bool:
    rows = [entry.row for entry in table.entries]
    return rows == [{"name": table.name}] or {"name": "?"} in rows
