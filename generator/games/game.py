"""A loaded game, with its parts indexed by forgiving names."""

import os
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from weakref import WeakKeyDictionary

from generator import limits
from generator.dice.formula import Formula
from generator.dice.parsing import parse_if_possible
from generator.dice.text_memory import TextMemory
from generator.dice.values import BLANK, NO_ROWS, Row, as_row
from generator.errors import Place, Problem, did_you_mean, mistake, quoted
from generator.games.printed import Deck
from generator.games.spec import GameSpec, Option, Scores
from generator.games.steps import AnyStep, Recipe, Run, Source, Step, Swap, Taking, gives_a_list
from generator.games.tables import Entry, Table
from generator.names import key
from generator.resources import GAMES


@dataclass
class Trait:
    """What the recipes say about one of a character's values."""

    name: str
    words: set[str] = field(default_factory=set)
    steps: list[AnyStep] = field(default_factory=list)
    guards: set[str] = field(default_factory=set)  # the values that decide whether it is reached

    @property
    def is_list(self) -> bool:
        return any(map(gives_a_list, self.steps))

    @property
    def takes_rows(self) -> bool:
        return any(isinstance(step, Taking) for step in self.steps)

    @property
    def is_choice(self) -> bool:
        return "choose" in self.words

    @property
    def is_row(self) -> bool:
        return bool(self.words) and self.words <= {"pick", "draw", "choose", "gain"}


@dataclass(frozen=True, eq=False)
class Game:
    folders: tuple[Path, ...]  # its own first, then those that it extends
    spec: GameSpec
    tables: dict[str, Table]
    labels: dict[str, str]
    notes: tuple[Problem, ...] = ()  # what may be a slip, though the game can be printed

    @cached_property
    def filled_texts(self) -> dict[tuple[str, bool, bool], TextMemory]:
        """For pages: what each text has come to."""
        return defaultdict(TextMemory)

    @cached_property
    def printed_tables(self) -> dict[Table, tuple[Row, ...]]:
        """For pages: the rows of each table that has been printed."""
        return {}

    @cached_property
    def _leaves(self) -> WeakKeyDictionary[Table, tuple[Entry, ...]]:
        return WeakKeyDictionary()

    @cached_property
    def id(self) -> str:
        return self.folders[0].resolve().name

    @property
    def title(self) -> str:
        return self.spec.title

    def is_inherited(self, place: Place) -> bool:
        """Is it in a game that this one extends?"""
        return any(Path(place.file).is_relative_to(folder) for folder in self.folders[1:])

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
    def derived(self) -> dict[str, Formula]:
        return {key(name): formula for name, formula in self.spec.derived.items()}

    @cached_property
    def traits(self) -> dict[str, Trait]:
        traits = {"name": Trait("name")} | {name: Trait(name, {"ask"}) for name in self.options}
        for step, guards in self.steps((*self.spec.character, *self.spec.level_up)):
            for name in self.targets(step):
                trait = traits.setdefault(key(name), Trait(name))
                trait.steps.append(step)
                if not isinstance(step, Swap):  # which leaves a value the kind that it was
                    trait.words.add(step.word)
                trait.guards |= guards
        for name in self.spec.derived:
            traits.setdefault(key(name), Trait(name)).words.add("set")
        return traits

    @cached_property
    def blank_values(self) -> Row:
        return Row(dict.fromkeys(self.traits, BLANK))

    @cached_property
    def empty_lists(self) -> Row:
        return Row((name, NO_ROWS) for name, trait in self.traits.items() if trait.is_list)

    def is_looked_up(self, table: Table, values: Container[str]) -> bool:
        """Is it a chart that has one row for those values?"""
        return table in self.charts and any(name in values or name in self.formulas for name in table.by_words)

    def is_printed_whole(self, table: Table) -> bool:
        """Are the tables that it rolls on printed in it? A roll table with rows of its own just names them."""
        links = [entry.link in self.tables for entry in table.entries]
        return all(links) if table.roll else any(links)

    @cached_property
    def picks_that_follow_the_level(self) -> list[Taking]:
        """The steps of `character` that pick from a chart by level, where `level_up` leaves the value alone."""
        later = {target.key for step, _ in self.steps(self.spec.level_up) for target in step.targets}
        return [
            step
            for step, _ in self.steps(self.spec.character)
            if isinstance(step, Taking) and not (gives_a_list(step) or step.where or step.key in later)
            if (table := self.source_table(step.from_)) and "level" in table.by_words
        ]

    @cached_property
    def all_steps(self) -> list[AnyStep]:
        spec = self.spec
        recipes = [spec.character, spec.level_up, *spec.recipes.values()]
        recipes += [part.recipe for part in (spec.loot, *spec.adventures) if part]
        return [step for step, _ in self.steps(tuple(step for recipe in recipes for step in recipe))]

    @cached_property
    def charts(self) -> set[Table]:
        """The tables that are looked up by a value or by dice. To take from any other with `by` is to take any row."""
        values = {*self.traits, *self.formulas, "players", "party", "number", "target_level", "item", "my"}
        values |= {target.key for step in self.all_steps for target in step.targets}
        of_groups = {self.tables.get(key(group.chart)) for group in self.groups.values()}
        return {
            table
            for table in (*self.tables.values(), *(getattr(step, "from_", None) for step in self.all_steps))
            if isinstance(table, Table) and table.by and table not in of_groups
            if not values.isdisjoint(table.by_words) or ((dice := parse_if_possible(table.by)) and dice.has_dice)
        }

    def tables_offering(self, name: str, row: str) -> int:
        """How many different tables offer a row of this name to that list, in any recipe."""
        offered: list[Entry] = []
        for step in self.all_steps:
            if isinstance(step, Taking) and step.key == name:
                if table := self.source_table(step.from_):
                    offered += [entry for entry in self.leaves(table) if entry.key == row][:1]
                elif isinstance(step.from_, Formula):
                    offered += [entry for entry in self.rows_named_by(step.from_) if entry.key == row]
        return len({entry.origin for entry in offered})

    def spelled_out(self, name: str) -> tuple[str, ...]:
        """The scores of a group; any other name as it is."""
        return group.names if (group := self.groups.get(key(name))) else (name,)

    def targets(self, step: Step) -> list[str]:
        """The names that a step is known to set, with each group of scores spelled out."""
        return [name for target in step.targets if not target.formula for name in self.spelled_out(target.typed)]

    def steps(self, recipe: Recipe) -> Iterator[tuple[AnyStep, frozenset[str]]]:
        """Every step that shares the recipe's values, with the names that decide whether and how it runs."""
        waiting = [(step, frozenset[str]()) for step in reversed(recipe)]
        called = set()
        while waiting:
            step, guards = waiting.pop()
            for formula in step.conditions:
                guards |= {formula.key, *formula.reads}
            if isinstance(step, Taking) and (table := self.source_table(step.from_)):
                guards |= table.by_words
            yield step, guards
            inner = (*step.inner, *step.else_)
            if isinstance(step, Run) and id(step) not in called:
                called.add(id(step))
                inner += self.recipes.get(key(step.recipe), ())
            waiting += [(each, guards) for each in reversed(inner)]

    def source_table(self, source: Source) -> Table | None:
        """The table that a `from` means, if it is always the same."""
        if isinstance(source, str):
            return self.tables.get(key(source))
        return source if isinstance(source, Table) else None

    def leaves(self, table: Table) -> tuple[Entry, ...]:
        """A table's rows, with each row that points to another table replaced by that table's."""
        if (found := self._leaves.get(table)) is None:
            found = self._leaves[table] = tuple(self.leaves_of(table.entries, {table}))
        limits.spend(5 * len(found))
        return found

    def leaves_of(self, entries: Sequence[Entry], seen: set[Table]) -> Iterator[Entry]:
        waiting = list(reversed(entries))
        while waiting:
            entry = waiting.pop()
            if (other := self.tables.get(entry.link)) is None:
                yield entry
            elif other not in seen:
                seen.add(other)
                limits.spend(5 * len(other.entries))
                waiting += [through(entry, each) for each in reversed(other.entries)]

    def choices(self, name: str) -> list[Entry]:
        """The rows that a character's value can come from."""
        entries: list[Entry] = []
        waiting, seen = [key(name)], set()
        while waiting:
            seen.add(current := waiting.pop())
            for source in (step.from_ for step in self.traits[current].steps if isinstance(step, Taking)):
                if table := self.source_table(source):
                    entries += self.leaves(table)
                elif isinstance(source, Formula):
                    entries += self.rows_named_by(source)
                elif isinstance(source, str) and key(source) in self.traits.keys() - seen:
                    waiting.append(key(source))
        return list({entry.key: entry for entry in reversed(entries)}.values())[::-1]

    def rows_named_by(self, formula: Formula) -> list[Entry]:
        """What a `from: <formula>` may offer: the lists and tables named in the rows that it reads, or else any."""
        sources = [self.tables.get(name.name) for name in formula.names]
        for name in formula.names:
            steps = self.traits[name.name].steps if name.name in self.traits else ()
            sources += [self.source_table(step.from_) for step in steps if isinstance(step, Taking)]
        entries = [entry for table in sources if table for entry in self.leaves(table)]
        fields = {field for name in formula.names for field in name.fields[-1:] or ("name",)}
        lists = [(entry.row[name], entry.place) for entry in entries for name in fields & entry.row.keys()]
        in_place = [Entry(as_row(item), at) for value, at in lists if isinstance(value, list) for item in value]
        names = dict.fromkeys(key(value) for entry in entries for value in entry.row.values() if isinstance(value, str))
        tables = [self.tables[name] for name in names if name in self.tables]
        if not (tables or in_place):
            tables = list(self.tables.values())
        return [*(entry for table in tables for entry in self.leaves(table)), *in_place]

    def sheets_to_a_page(self, level: int | None) -> int:
        return 4 if self.spec.party.funnel and self.spec.party.funnel.level == level else 1

    def deck(self, name: str | None = None) -> tuple[str, Deck]:
        if not self.spec.decks:
            raise mistake(f"{self.title} has no decks.", "Add a decks section, or give a file of cards.")
        for known, deck in self.spec.decks.items():
            if name is None or key(name) in (key(known), key(deck.title.text)):
                return deck.title.text or known.replace("_", " ").capitalize(), deck
        raise mistake(f"{self.title} has no deck {quoted(name)}.", did_you_mean(name or "", self.spec.decks))


def through(link: Entry, entry: Entry) -> Entry:
    """A row that is reached through `link` also has the fields of that row."""
    if len(link.row) == 1:
        return entry
    return replace(entry, row=Row((name, value) for name, value in link.row.items() if name != "name") | entry.row)
