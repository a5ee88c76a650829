"""Does every name in a game lead somewhere, and none back to itself?"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from itertools import islice
from typing import Any

from generator import limits
from generator.colors import read_color
from generator.dice.grammar import Formula
from generator.dice.wording import Wording
from generator.errors import Place, Problem, RuinpressError, closest, did_you_mean, quoted
from generator.games.game import Game
from generator.games.model import Model
from generator.games.steps import TAKING, Step
from generator.games.tables import Table
from generator.icons import icon_paths, is_icon
from generator.names import key

# Values that the engine supplies on pages and in recipes, and fields that every row has.
GIVEN = {"item", "number", "roll", "party", "players", "other", "hero", "foe", "bond", "player", "target_level"}
GIVEN_FIELDS = {"name", "score", "icon", "text"}


def check_references(game: Game) -> list[Problem]:
    return list(islice(_References(game).problems(), limits.PROBLEMS))


def contents(value: Any, name: str = "") -> Iterator[tuple[str, Any]]:
    """Everything inside a part of a game, each with the name of the key that holds it."""
    yield name, value
    if isinstance(value, Model):
        for field in value.model_fields_set:
            yield from contents(getattr(value, field), field)
    elif isinstance(value, dict):
        for field, item in value.items():
            yield from contents(field)
            yield from contents(item)
    elif type(value) is tuple:
        for item in value:
            yield from contents(item)


def _fields(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from value
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        if isinstance(item, dict | list):
            yield from _fields(item)


def known_names(game: Game) -> set[str]:
    return Names(game).known


class Names:
    """Every name that a game defines, and every formula that might use one."""

    def __init__(self, game: Game) -> None:
        self.game, self.contents = game, list(contents(game.spec))
        self.steps = [item for _, item in self.contents if isinstance(item, Step)]
        self.tables = [*game.tables.values(), *(item for _, item in self.contents if isinstance(item, Table))]
        self.setters: dict[str, list[Step]] = {}
        for step in self.steps:
            for name in set(step.targets) - step.looked_up.keys():
                self.setters.setdefault(key(name), []).append(step)
        self.values = {*self.setters, *game.traits, *game.scores, *GIVEN}
        self.values |= {key(name) for step in self.steps for name in step.with_}
        self.values |= {key(name) for scores in game.groups.values() for name in scores.at_max}
        self.row_fields = {name for table in self.tables for entry in table.entries for name in _fields(entry.row)}
        self.fields = self.row_fields | self.values | GIVEN_FIELDS
        self.known = self.fields | {*game.tables, *game.formulas}

    @cached_property
    def formulas(self) -> list[Formula]:
        items = [item for _, item in self.contents] + [table.roll for table in self.tables]
        items += [text for table in self.tables for entry in table.entries for text in entry.wordings]
        items += [formula for step in self.steps for formula in step.looked_up.values()]
        items += [formula for item in items if isinstance(item, Wording) for formula in item.formulas]
        return [item for item in items if isinstance(item, Formula)]

    @cached_property
    def partial(self) -> bool:
        """Could a table, a step or a recipe not be read? Then the names that it defines are missing."""
        tables = ((table, [entry.row for entry in table.entries]) for table in self.tables)
        return (
            any(rows == [{"name": table.name}] or {"name": "?"} in rows for table, rows in tables)
            or not all(getattr(step, step.word) for step in self.steps)
            or any(key(step.recipe) not in self.game.recipes for step in self.steps if step.recipe)
            or bool(self.game.spec.sheet and not self.game.spec.character)
        )


class _References(Names):
    def problems(self) -> Iterator[Problem]:
        for name, item in self.contents:
            if isinstance(item, Wording) and not item.formulas:
                yield from _art(name, item.text, item.place)
        for formula in self.formulas:
            yield from self._formula(formula)
        for table in self.tables:
            for entry in table.entries:
                for name in ("icon", "color"):
                    if isinstance(entry.row.get(name), str):
                        yield from _art(name, entry.row[name], entry.place)
        for step in self.steps:
            yield from self._step(step)
        yield from self._sections()
        yield from self._cycles()

    def _lacks(self, name: str, known: set[str]) -> bool:
        """While some names are missing, only a plain slip counts: "job" beside the table "jobs" is none."""
        if name in known:
            return False
        return not self.partial or bool(closest(name, sorted(known - self.game.tables.keys()), likeness=0.8))

    def _formula(self, formula: Formula) -> Iterator[Problem]:
        for name, *fields in formula.paths():
            where = "" if key(formula.text) == name else f" in {quoted(formula.text)}"
            if self._lacks(name, self.known) and formula.text.lower() != "all":
                yield _unknown("value or table", name, self.known, formula.place, where)
            for field in fields:
                if self._lacks(field, self.fields):
                    yield _unknown("field", field, self.fields, formula.place, where)
        for op, args in formula.nodes():  # class is Cyborh
            if (
                op in ("=", "!=")
                and args[0].op == "name"
                and args[1].op == "value"
                and isinstance(args[1].args[0], str)
            ):
                name, wanted = args[0].args, args[1].args[0]
                trait = self.game.traits.get(name[0]) if len(name) == 1 else None
                if trait and trait.is_row and self._lacks(key(wanted), self._row_keys):
                    rows = (entry.name for table in self.tables for entry in table.entries)
                    yield _unknown(name[0], wanted, rows, formula.place)

    @cached_property
    def _row_keys(self) -> set[str]:
        return {key(entry.name) for table in self.tables for entry in table.entries}

    def _step(self, step: Step) -> Iterator[Problem]:
        game, source = self.game, step.from_
        if (
            step.word in TAKING
            and source
            and isinstance(source, str)
            and key(source) not in {*game.tables, *self.fields}
        ):
            yield _unknown("table", source, game.tables, step.place_)
        if step.recipe and key(step.recipe) not in game.recipes:
            yield _unknown("recipe", step.recipe, game.recipes, step.place_)
        if step.buy or step.assign:
            group = game.groups.get(key(step.buy or step.assign))
            chart = game.tables.get(key(group.chart)) if group else None
            dealt = game.tables.get(key(source)) if isinstance(source, str) else source
            if group is None:
                yield _unknown("group of scores", step.buy or step.assign, game.groups, step.place_)
            elif step.buy and not (chart and any(isinstance(entry.row.get("cost"), int) for entry in chart.entries)):
                yield Problem(f"{quoted(step.buy)} has no costs.", "Give it a chart with cost fields.", step.place_)
            elif step.assign and not (isinstance(dealt, Table) and len(dealt.entries) == len(group.names)):
                yield Problem("assign needs one number for each score.", f"List {len(group.names)}.", step.place_)

    def _sections(self) -> Iterator[Problem]:
        game, spec = self.game, self.game.spec
        for scores in game.groups.values():
            if scores.chart and not (key(scores.chart) in game.tables and game.tables[key(scores.chart)].by):
                charts = [table.name for table in game.tables.values() if table.by]
                yield _unknown("chart (a table with by:)", scores.chart, charts, scores.place_)
        named = [(name, formula.place) for name, formula in spec.derived.items()]
        named += [(name, option.place_) for name, option in spec.ask.items()]
        named += [(name, group.place_) for group in game.groups.values() for name in (*group.names, *group.at_max)]
        named += [(name, step.place_) for step in self.steps for name in (*step.targets, *step.with_)]
        yield from (
            Problem("A value here has no name.", "Give it one.", place) for name, place in named if not key(name)
        )
        for hand in spec.party.cards:
            if key(hand.deck) not in map(key, spec.decks):
                yield _unknown("deck", hand.deck, spec.decks, hand.place_)
        if spec.character and not game.traits["name"].words and not self.partial:
            yield Problem("The character gets no name.", "Add a step: write: {name: ...}", spec.character[0].place_)
        for formula in spec.derived.values():
            if any(node.op == "dice" for node in formula.nodes()) and not any("_of" in n.op for n in formula.nodes()):
                yield Problem(
                    f"A derived value cannot roll {quoted(formula.text)}.", "Use set in a recipe.", formula.place
                )

    def _cycles(self) -> Iterator[Problem]:
        game = self.game
        links = {name: {entry.link for entry in table.entries} for name, table in game.tables.items()}
        uses = {name: {path[0] for path in f.paths()} - self.fields for name, f in game.formulas.items()}
        calls = {  # a call under an `if` can end
            name: {key(step.recipe): step.place_ for step in recipe if step.recipe and not step.if_}
            for name, recipe in game.recipes.items()
        }
        graphs: dict[str, Mapping[str, Iterable[str]]] = {"table": links, "formula": uses, "recipe": calls}
        for kind, graph in graphs.items():
            for cycle in _loops(graph):
                first = cycle[0]
                owner = game.tables[first] if graph is links else game.formulas[first] if graph is uses else None
                place = owner.place if owner else calls[first][cycle[1]]
                yield Problem(f"A {kind} leads back to itself: {' > '.join(cycle)}.", "Break the cycle.", place)


def _loops(graph: Mapping[str, Iterable[str]]) -> Iterator[list[str]]:
    left = {name: sorted(others) for name, others in graph.items()}
    while True:
        try:
            return TopologicalSorter(left).prepare()
        except CycleError as error:
            yield (cycle := error.args[1][::-1])
            del left[cycle[0]]


def _unknown(kind: str, name: str, known: Iterable[str], place: Place, where: str = "") -> Problem:
    return Problem(f"There is no {kind} {quoted(name)}{where}.", did_you_mean(name, sorted(known)), place)


def _art(kind: str, text: str, place: Place) -> Iterator[Problem]:
    try:
        if text and kind == "icon" and not is_icon(text):
            icon_paths(text)
        elif text and kind == "color":
            read_color(text)
    except RuinpressError as error:
        yield from error.at(place).problems
