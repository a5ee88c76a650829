"""A loaded game, with its parts indexed by forgiving names."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from generator import limits
from generator.dice.grammar import Formula
from generator.errors import did_you_mean, mistake, quoted
from generator.games.printed import Deck
from generator.games.spec import GameSpec, Option, Scores
from generator.games.steps import TAKING, Recipe, Step
from generator.games.tables import Entry, Table
from generator.names import key
from generator.resources import GAMES


@dataclass
class Trait:
    """What the recipes say about one of a character's values."""

    name: str
    words: set[str] = field(default_factory=set)
    steps: list[Step] = field(default_factory=list)
    guards: set[str] = field(default_factory=set)  # the values that decide whether it is reached

    @property
    def is_list(self) -> bool:
        return any(step.gain or (step.make and step.count) for step in self.steps)

    @property
    def is_row(self) -> bool:
        return bool(self.words) and self.words <= set(TAKING)


@dataclass(frozen=True, eq=False)
class Game:
    folders: tuple[Path, ...]  # its own first, then those that it extends
    spec: GameSpec
    tables: dict[str, Table]
    labels: dict[str, str]

    @cached_property
    def id(self) -> str:
        return self.folders[0].resolve().name

    @property
    def title(self) -> str:
        return self.spec.title

    def reference_from(self, folder: Path) -> str:
        """How a file in `folder` names this game."""
        home = self.folders[0].resolve()
        if home.parent == GAMES:
            return self.id
        try:
            return "./" + Path(os.path.relpath(home, folder.resolve())).as_posix()
        except ValueError:  # on another drive
            return home.as_posix()

    @cached_property
    def formulas(self) -> dict[str, Formula]:
        return {key(name): formula for name, formula in self.spec.formulas.items()}

    @cached_property
    def recipes(self) -> dict[str, Recipe]:
        return {key(name): recipe for name, recipe in self.spec.recipes.items()}

    @cached_property
    def options(self) -> dict[str, Option]:
        usual = Option.model_construct(default="1", range="1-20" if self.spec.level_up else "1-1")
        options = {"level": usual} | {key(name): option for name, option in self.spec.ask.items()}
        if not options["level"].range:
            options["level"] = options["level"].model_copy(update={"range": "1-20"})
        return options

    @cached_property
    def levels(self) -> range:
        low, high = self.options["level"].bounds or (1, 1)
        return range(low, high + 1)

    def mentions_level(self, level: int) -> bool:
        """Is this level worth naming? In a game without levels, everything is level 1."""
        asked = next((option for name, option in self.spec.ask.items() if key(name) == "level"), None)
        return level != 1 or bool(self.spec.level_up or (asked and (asked.range or asked.choices)))

    @cached_property
    def groups(self) -> dict[str, Scores]:
        return {key(name): scores for name, scores in self.spec.scores.items()}

    @cached_property
    def scores(self) -> dict[str, Scores]:
        """Each score's group."""
        return {key(name): scores for scores in self.groups.values() for name in scores.names}

    @cached_property
    def traits(self) -> dict[str, Trait]:
        traits = {"name": Trait("name")} | {name: Trait(name, {"ask"}) for name in self.options}
        for step, guards in self.steps((*self.spec.character, *self.spec.level_up)):
            for name in self.targets(step):
                trait = traits.setdefault(key(name), Trait(name))
                trait.words.add(step.word)
                trait.steps.append(step)
                trait.guards |= guards
        for name in self.spec.derived:
            traits.setdefault(key(name), Trait(name)).words.add("set")
        return traits

    def targets(self, step: Step) -> list[str]:
        """The names that a step sets, with each group of scores spelled out."""
        groups = [self.groups[key(n)].names if key(n) in self.groups else (n,) for n in step.targets if n[:1] != "<"]
        return [name for names in groups for name in names]

    def steps(self, recipe: Recipe) -> Iterator[tuple[Step, frozenset[str]]]:
        """Every step that shares the recipe's values, with the names that decide whether and how it runs."""
        waiting = [(step, frozenset[str]()) for step in reversed(recipe)]
        called = set()
        while waiting:
            step, guards = waiting.pop()
            for formula in (step.if_, step.repeat, step.count, step.where, step.from_):
                if isinstance(formula, Formula):
                    guards |= {key(formula.text), *(path[0] for path in formula.paths())}
            yield step, guards
            inner = (*step.do, *step.one_of, *step.else_)
            if step.run and id(step) not in called:
                called.add(id(step))
                inner += self.recipes.get(key(step.run), ())
            waiting += [(each, guards) for each in reversed(inner)]

    def leaves(self, table: Table) -> list[Entry]:
        """A table's rows, with each row that points to another table replaced by that table's."""
        limits.spend(5 * len(table.entries))
        if all(not entry.link for entry in table.entries):
            return list(table.entries)
        found: list[Entry] = []
        waiting, seen = list(reversed(table.entries)), {table}
        while waiting:
            entry = waiting.pop()
            if (other := self.tables.get(entry.link)) is None:
                found.append(entry)
            elif other not in seen:
                seen.add(other)
                extra = {name: value for name, value in entry.row.items() if name != "name"}
                waiting += [
                    Entry(extra | e.row, e.place, e.low, e.high) if extra else e for e in reversed(other.entries)
                ]
        limits.spend(5 * len(found))
        return found

    def choices(self, name: str) -> list[Entry]:
        """The rows that a character's value can come from."""
        entries: list[Entry] = []
        waiting, seen = [key(name)], set()
        while waiting:
            seen.add(current := waiting.pop())
            for step in self.traits[current].steps:
                source = key(step.from_) if isinstance(step.from_, str) else step.from_
                if step.word not in TAKING:
                    continue
                if isinstance(source, Formula):
                    entries += [entry for table in self.tables_named_by(source) for entry in self.leaves(table)]
                elif isinstance(source, Table) or source in self.tables:
                    entries += self.leaves(source if isinstance(source, Table) else self.tables[source])
                elif source in self.traits and source not in seen:
                    waiting.append(source)
        return list({key(entry.name): entry for entry in reversed(entries)}.values())[::-1]

    def tables_named_by(self, formula: Formula) -> list[Table]:
        """The tables that a `from: <formula>` may lead to: those named in the rows that it reads, or else any."""
        sources = [self.tables.get(path[0]) for path in formula.paths()]
        for path in formula.paths():
            for step in self.traits[path[0]].steps if path[0] in self.traits else ():
                sources.append(self.tables.get(key(step.from_)) if isinstance(step.from_, str) else step.from_)
        rows = [entry.row for table in sources if isinstance(table, Table) for entry in self.leaves(table)]
        names = dict.fromkeys(key(value) for row in rows for value in row.values() if isinstance(value, str))
        return [self.tables[name] for name in names if name in self.tables] or list(self.tables.values())

    def sheets_to_a_page(self, level: int | None) -> int:
        return 4 if self.spec.party.funnel and self.spec.party.funnel.level == level else 1

    def deck(self, name: str | None = None) -> tuple[str, Deck]:
        if not self.spec.decks:
            raise mistake(f"{self.title} has no decks.", "Add a decks section, or give a file of cards.")
        for known, deck in self.spec.decks.items():
            if name is None or key(name) in (key(known), key(deck.title.text)):
                return deck.title.text or known.replace("_", " ").capitalize(), deck
        raise mistake(f"{self.title} has no deck {quoted(name)}.", did_you_mean(name or "", self.spec.decks))
