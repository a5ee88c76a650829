"""Does every name in a game lead somewhere, and none back to itself?"""

from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from typing import Any

from generator.colors import read_color
from generator.dice.grammar import Formula
from generator.dice.wording import Wording
from generator.errors import Place, Problem, RuinpressError, did_you_mean, quoted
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
    return list(_References(game).problems())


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
    return _References(game).names


class _References:
    def __init__(self, game: Game) -> None:
        self.game, self.contents = game, list(contents(game.spec))
        self.steps = [item for _, item in self.contents if isinstance(item, Step)]
        self.tables = [*game.tables.values(), *(item for _, item in self.contents if isinstance(item, Table))]
        self.values = {key(name) for step in self.steps for name in (*step.targets, *step.with_)}
        self.values |= {*game.traits, *game.scores, *GIVEN}
        self.values |= {key(name) for scores in game.groups.values() for name in scores.at_max}
        rows = (entry.row for table in self.tables for entry in table.entries)
        self.fields = {name for row in rows for name in _fields(row)} | self.values | GIVEN_FIELDS
        self.names = self.fields | {*game.tables, *game.formulas}

    def problems(self) -> Iterator[Problem]:
        texts = [text for table in self.tables for entry in table.entries for text in entry.wordings]
        for name, item in [*self.contents, *(("", text) for text in texts), *(("", t.roll) for t in self.tables)]:
            if isinstance(item, Wording) and not item.formulas:
                yield from _art(name, item.text, item.place)
            for formula in item.formulas if isinstance(item, Wording) else [item] if isinstance(item, Formula) else []:
                yield from self._formula(formula)
        for table in self.tables:
            for entry in table.entries:
                for name in entry.row.keys() & {"icon", "color"}:
                    if isinstance(entry.row[name], str):
                        yield from _art(name, entry.row[name], entry.place)
        for step in self.steps:
            yield from self._step(step)
        yield from self._sections()
        yield from self._cycles()

    def _formula(self, formula: Formula) -> Iterator[Problem]:
        for name, *fields in formula.paths():
            if name not in self.names and formula.text.lower() != "all":
                yield _unknown(f"value or table in {quoted(formula.text)} called", name, self.names, formula.place)
            for field in fields:
                if field not in self.fields:
                    yield _unknown(f"field in {quoted(formula.text)} called", field, self.fields, formula.place)
        for op, args in formula.nodes():  # class is Cyborh
            if (
                op in ("=", "!=")
                and args[0].op == "name"
                and args[1].op == "value"
                and isinstance(args[1].args[0], str)
            ):
                name, wanted = args[0].args, args[1].args[0]
                if len(name) == 1 and (trait := self.game.traits.get(name[0])) and trait.is_row:
                    rows = [entry.name for table in self.tables for entry in table.entries]
                    if key(wanted) not in map(key, rows):
                        yield _unknown(name[0], wanted, rows, formula.place)

    def _step(self, step: Step) -> Iterator[Problem]:
        game, source = self.game, step.from_
        if step.word in TAKING and isinstance(source, str) and key(source) not in {*game.tables, *self.fields}:
            yield _unknown("table", source, game.tables, step.place_)
        if (step.run or step.make) and key(str(step.run or source)) not in game.recipes:
            yield _unknown("recipe", step.run or str(source), game.recipes, step.place_)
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
        for hand in spec.party.cards:
            if key(hand.deck) not in map(key, spec.decks):
                yield _unknown("deck", hand.deck, spec.decks, hand.place_)
        if spec.character and not game.traits["name"].words:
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
            name: {key(str(step.run or step.from_)) for step in recipe if (step.run or step.make) and not step.if_}
            for name, recipe in game.recipes.items()
        }
        for kind, graph in (("table", links), ("formula", uses), ("recipe", calls)):
            try:
                TopologicalSorter(graph).prepare()
            except CycleError as error:
                first = (cycle := error.args[1])[0]
                owner = game.tables[first] if graph is links else game.formulas[first] if graph is uses else None
                place = owner.place if owner else game.recipes[first][0].place_
                yield Problem(f"A {kind} leads back to itself: {' > '.join(cycle[::-1])}.", "Break the cycle.", place)


def _unknown(kind: str, name: str, known: Iterable[str], place: Place) -> Problem:
    return Problem(f"There is no {kind} {quoted(name)}.", did_you_mean(name, sorted(known)), place)


def _art(kind: str, text: str, place: Place) -> Iterator[Problem]:
    try:
        if text and kind == "icon" and not is_icon(text):
            icon_paths(text)
        elif text and kind == "color":
            read_color(text)
    except RuinpressError as error:
        yield from error.at(place).problems
