"""Slips that `check` points out although the game loads: text that would print blank, and sums that must fail."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from generator.dice.grammar import Formula, Node, parse
from generator.dice.values import BLANK, Value, show, whole
from generator.dice.wording import Wording
from generator.errors import Problem, RuinpressError, closest, did_you_mean, quoted
from generator.games.game import Game
from generator.games.loading import default_labels
from generator.games.model import Model
from generator.games.printed import Deck, Face, Hand, Part
from generator.games.references import GIVEN_FIELDS, Names
from generator.games.spec import Scores
from generator.games.steps import Step
from generator.games.tables import Entry, Table
from generator.names import key
from generator.reading.located import place_of

_ON_NUMBERS = {"+", "-", "*", "/", "<", "<=", ">", ">=", "higher_of", "lower_of", "signed", "dice"}
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


def proofread(game: Game) -> Iterator[Problem]:
    reader = _Proofreader(game)
    yield from _labels(game)
    yield from reader.stray_values()
    for formula in reader.names.formulas:
        yield from reader.arithmetic(formula)
    if not reader.names.partial:
        for name in game.spec.model_fields_set - {"formulas"}:  # those are read wherever they are named
            yield from reader.out_of_reach(getattr(game.spec, name), frozenset())


def _labels(game: Game) -> Iterator[Problem]:
    for name, label in game.spec.labels.items():
        if (original := default_labels().get(key(name))) is None:
            continue
        wanted, typed = ([f"{{{word}}}" for word in _PLACEHOLDER.findall(text)] for text in (original, label))
        unknown, place = [word for word in typed if word not in wanted], place_of(label)
        for word in unknown:
            hint = did_you_mean(word, wanted) if wanted else "Remove it."
            yield Problem(f"The label {quoted(name)} has no {quoted(word)} to fill in.", hint, place)
        for word in () if unknown else (word for word in wanted if word not in typed):
            yield Problem(f"The label {quoted(label)} leaves out {word}.", f"Keep it, as in {quoted(original)}.", place)
        if key(name).endswith("_columns") and label.count(", ") != original.count(", "):
            hint = f"Give one for each of {quoted(original)}."
            yield Problem(f"The label {quoted(label)} has the wrong number of headings.", hint, place)


class _Proofreader:
    def __init__(self, game: Game) -> None:
        self.game, self.names = game, Names(game)
        self.everywhere = {*self.names.values, *game.tables, *game.formulas, *GIVEN_FIELDS}

    def stray_values(self) -> Iterator[Problem]:
        """A misspelt name in `set` or `add` starts a new value, which nothing reads."""
        game = self.game
        read = {name for formula in self.names.formulas for path in formula.paths() for name in path}
        at_start = {key(name) for step, _ in game.steps(game.spec.character) for name in game.targets(step)}
        unset = sorted(read & game.traits.keys() - at_start - {*game.options, *map(key, game.spec.derived)})
        others = [name for name, trait in game.traits.items() if trait.words != {"add"}]
        for name, trait in game.traits.items():
            if not name or name in read or not trait.steps or not trait.words <= {"set", "add"}:
                continue
            if meant := closest(name, others) if trait.words == {"add"} else closest(name, unset, likeness=0.8):
                changes = (trait.steps[0].set | trait.steps[0].add).items()
                place = next(formula.place for typed, formula in changes if name in self._spelled_out(typed))
                yield Problem(
                    f"Nothing uses {quoted(trait.name)}.", f'Did you mean "{game.traits[meant].name}"?', place
                )

    def _spelled_out(self, typed: str) -> list[str]:
        group = self.game.groups.get(key(typed))
        return [key(name) for name in (group.names if group else [typed])]

    def arithmetic(self, formula: Formula) -> Iterator[Problem]:
        for op, args in formula.nodes():
            if op == "/" and args[1] == Node("value", (0,)):
                yield Problem(f"{quoted(formula.text)} divides by zero.", "Divide by another number.", formula.place)
            for operand in args if op in _ON_NUMBERS else ():
                if isinstance(operand, Node) and (values := self._possible(operand)):
                    if all(isinstance(value, list) for value in values):
                        hint = 'Use "count of" or "total of" on it.'
                        yield Problem(f"{quoted(formula.text)} uses a list as a number.", hint, formula.place)
                    elif not any(map(self._is_number, values)):
                        message = f"{quoted(formula.text)} uses text, such as {quoted(show(values[0]))}, as a number."
                        yield Problem(message, "Use a number, dice, or a field that holds one.", formula.place)

    def _possible(self, node: Node) -> list[Value]:
        """Every value that it can have, if the files say."""
        if node.op == "value":
            return list(node.args)
        if node.op != "name" or len(node.args) > 2 or node.args[0] in self.names.row_fields:
            return []
        name, *field = node.args
        if (trait := self.game.traits.get(name)) and trait.words == {"gain"}:
            return [[]]
        values = [entry.row.get(field[0] if field else "name", BLANK) for entry in self._rows_of(name) or ()]
        return [value for value in values if value != BLANK]

    def _is_number(self, value: Value) -> bool:
        if not isinstance(value, str) or value == BLANK or whole(value) is not None:
            return True
        try:
            return all(path[0] in self.names.known for path in parse(value).paths())
        except RuinpressError:
            return False

    def _rows_of(self, name: str) -> list[Entry] | None:
        """The rows that one of a character's values is taken from, if nothing else ever has that name."""
        trait, steps = self.game.traits.get(name), self.names.setters.get(name, [])
        if not (trait and trait.is_row and all(any(step is own for own in trait.steps) for step in steps)):
            return None
        sources = [self.game.tables.get(key(s.from_)) if isinstance(s.from_, str) else s.from_ for s in steps]
        if any(step.with_ for step in steps) or not all(isinstance(source, Table) for source in sources):
            return None
        return [entry for source in sources if isinstance(source, Table) for entry in self.game.leaves(source)]

    def out_of_reach(self, value: Any, fields: frozenset[str]) -> Iterator[Problem]:
        """Names that the game has, but not here. `fields` are those of the rows being printed."""
        if isinstance(value, Formula):
            yield from self._reach(value, fields)
        elif isinstance(value, Wording):
            yield from self.out_of_reach(tuple(value.formulas), fields)
        elif isinstance(value, dict) or type(value) is tuple:
            for item in (*value, *value.values()) if isinstance(value, dict) else value:
                yield from self.out_of_reach(item, fields)
        elif isinstance(value, Model):
            inner = fields | self._fields_inside(value)
            for name in value.model_fields_set:
                outside = name in ("each", "if_", "slots") or (
                    isinstance(value, Step) and name not in ("where", "with_")
                )
                yield from self.out_of_reach(getattr(value, name), fields if outside else inner)

    def _fields_inside(self, model: Model) -> frozenset[str]:
        rows = None
        if isinstance(model, Part | Deck | Hand) and model.each:
            op, path = model.each.tree
            if op == "name" and len(path) == 1 and path[0] not in self.names.row_fields:
                table = None if path[0] in self.names.values else self.game.tables.get(path[0])
                rows = [*table.entries, *self.game.leaves(table)] if table else self._rows_of(path[0])
        elif not isinstance(model, Face | Step | Scores):
            return frozenset()
        return frozenset(self.names.fields if rows is None else (name for entry in rows for name in entry.row))

    def _reach(self, formula: Formula, fields: frozenset[str]) -> Iterator[Problem]:
        if Path(formula.place.file).parent != self.game.folders[0]:
            return  # house rules may swap in a table with fewer fields, which print blank
        for name, *more in formula.paths():
            if name in self.names.known and name not in self.everywhere and name not in fields:
                hint = did_you_mean(name, sorted(fields)) if fields else f"Say whose it is, as in weapon.{name}."
                message = f"{quoted(name)} is always blank here: it is a field of other rows."
                yield Problem(message, hint, formula.place)
            elif more and more[0] in self.names.fields and name not in fields and (rows := self._rows_of(name)):
                known = {field for entry in rows for field in entry.row}
                if more[0] not in known | GIVEN_FIELDS:
                    message = f"{quoted(f'{name}.{more[0]}')} is always blank: no {name} has that field."
                    yield Problem(message, did_you_mean(more[0], sorted(known)), formula.place)
