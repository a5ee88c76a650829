"""Does every name in a game lead somewhere, and none back to itself?"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from graphlib import CycleError, TopologicalSorter

from generator.colors import read_color
from generator.dice.formula import Formula
from generator.dice.nodes import Op, Operation, walk
from generator.dice.wording import Wording
from generator.errors import Kind, Place, Problem, RuinpressError, closest, did_you_mean, quoted
from generator.games.checks.names import Names
from generator.games.game import Game
from generator.games.steps import Assign, Buy, Make, Run, Step, Taking
from generator.games.tables import Unfilled
from generator.icons import icon_paths, is_icon
from generator.names import PICTURE_ENDINGS, key
from generator.portraits import read_parts

_MOST_UNKNOWN = 100  # finding what each may have meant is slow
_OF_MANY = (Op.CHANCE, Op.AVERAGE, Op.COUNT, Op.TOTAL, Op.HIGHEST, Op.LOWEST, Op.HIGHER, Op.LOWER)


def broken_references(names: Names) -> Iterator[Problem]:
    game, art = names.game, cache(_art)
    for name, item in names.contents:
        if name in ("icon", "color", "portrait") and isinstance(item, Wording) and not item.formulas:
            yield from (problem._replace(place=item.place) for problem in art(name, item.text))
    yield from _unknown_names(names)
    is_drawn = game.spec.sheet and "portrait" in game.spec.sheet.portrait.text  # otherwise it may be a description
    fields = ("icon", "color", "portrait") if is_drawn else ("icon", "color")
    for table in names.tables:
        for entry, name in ((entry, name) for entry in table.entries for name in fields):
            if isinstance(text := entry.row.get(name), str) and not isinstance(text, Unfilled):
                is_shared = table.shared is not None and table.shared.get(name) == text
                yield from (each._replace(place=table.place if is_shared else entry.place) for each in art(name, text))
    for step in names.steps:
        yield from _step(names, step)
    yield from _sections(names)
    yield from _cycles(names)
    for formula in game.derived.values():
        if formula.has_dice and not any(isinstance(n, Operation) and n.op in _OF_MANY for n in walk(formula.tree)):
            yield Problem(f"A derived value cannot roll {quoted(formula.text)}.", "Use set in a recipe.", formula.place)


def _unknown_names(names: Names) -> Iterator[Problem]:
    hints: dict[tuple[str, str], str | None] = {}

    def lacking(kind: str, name: str, known: set[str], formula: Formula) -> Iterator[Problem]:
        if (kind, name) not in hints and len(hints) < _MOST_UNKNOWN:
            # While some names are missing, only a plain slip counts: "job" beside the table "jobs" is none.
            excused = names.partial and not closest(name, sorted(known - names.game.tables.keys()), likeness=0.8)
            hints[kind, name] = None if excused else did_you_mean(name, sorted(known))
        if (hint := hints.get((kind, name))) is not None:
            where = "" if formula.key == name else f" in {quoted(formula.text)}"
            yield Problem(f"There is no {kind} {quoted(name)}{where}.", hint, formula.place, Kind.UNKNOWN_NAME, name)

    for formula in names.formulas:
        for name in formula.names if formula.key != "all" else ():
            if name.name not in names.known:
                yield from lacking("value or table", name.name, names.known, formula)
            for field in name.fields:
                if field not in names.fields:
                    yield from lacking("field", field, _fields_of(names, name.name), formula)


def _fields_of(names: Names, owner: str) -> set[str]:
    group = names.game.scores.get(owner)
    chart = names.game.tables.get(key(group.chart)) if group else None
    return {field for entry in chart.entries for field in entry.row} if chart else names.fields


def _step(names: Names, step: Step) -> Iterator[Problem]:
    game, place = names.game, step.place_
    if isinstance(step, Taking) and names.lacks_its_table(step):
        yield _unknown("table", str(step.from_), game.tables, place)
    elif isinstance(step, Run | Make) and step.recipe and key(step.recipe) not in game.recipes:
        yield _unknown("recipe", step.recipe, game.recipes, place)
    elif isinstance(step, Buy | Assign):
        yield from _scores_step(game, step)
    for target in step.targets:
        if target.typed.startswith("<") and not target.formula:
            hint = "Only set, add, write and swap can look a name up."
            yield Problem(f"{step.word} needs a plain name, not {quoted(target.typed)}.", hint, place)
        owner, _, field = target.key.partition(".")
        if field and owner in names.known and field in names.fields:
            hint = f"To change the value that it names, write <{target.typed}>. To give a row a field, use with."
            yield Problem(f"{step.word} cannot change the field {quoted(target.typed)}.", hint, place)


def _scores_step(game: Game, step: Buy | Assign) -> Iterator[Problem]:
    if (group := game.groups.get(step.key)) is None:
        yield _unknown("group of scores", step.name, game.groups, step.place_)
    elif isinstance(step, Buy):
        chart = game.tables.get(key(group.chart))
        if not (chart and any(isinstance(entry.row.get("cost"), int) for entry in chart.entries)):
            yield Problem(f"{quoted(step.name)} has no costs.", "Give it a chart with cost fields.", step.place_)
    elif step.from_ and not isinstance(step.from_, Formula):
        dealt = game.source_table(step.from_)
        if not (dealt and len(dealt.entries) == len(group.names)):
            yield Problem("assign needs one number for each score.", f"List {len(group.names)}.", step.place_)


def _sections(names: Names) -> Iterator[Problem]:
    game, spec = names.game, names.game.spec
    for scores in game.groups.values():
        if scores.chart and not (key(scores.chart) in game.tables and game.tables[key(scores.chart)].by):
            charts = [table.name for table in game.tables.values() if table.by]
            yield _unknown("chart (a table with by:)", scores.chart, charts, scores.place_)
    named = [(name, formula.place) for name, formula in spec.derived.items()]
    named += [(name, option.place_) for name, option in spec.ask.items()]
    named += [(name, group.place_) for group in game.groups.values() for name in (*group.names, *group.at_max)]
    named += [(target.typed, step.place_) for step in names.steps for target in step.targets]
    named += [(name, step.place_) for step in names.steps if isinstance(step, Taking) for name in step.with_]
    yield from (Problem("A value here has no name.", "Give it one.", place) for name, place in named if not key(name))
    for hand in spec.party.cards:
        if key(hand.deck) not in map(key, spec.decks):
            yield _unknown("deck", hand.deck, spec.decks, hand.place_)
    if spec.character and not game.traits["name"].words and not names.partial:
        yield Problem("The character gets no name.", "Add a step: write: {name: ...}", spec.character[0].place_)


def _cycles(names: Names) -> Iterator[Problem]:
    game = names.game
    links = {name: {entry.link for entry in table.entries} for name, table in game.tables.items()}
    uses = {name: formula.reads - names.fields for name, formula in game.formulas.items()}
    calls = {  # a call under an `if` can end
        name: {
            key(step.recipe): step.place_
            for step in recipe
            if isinstance(step, Run | Make) and not (step.if_ or step.each)
        }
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


def _unknown(kind: str, name: str, known: Iterable[str], place: Place) -> Problem:
    hint = did_you_mean(name, sorted(known))
    return Problem(f"There is no {kind} {quoted(name)}.", hint, place, Kind.UNKNOWN_NAME, key(name))


def _art(kind: str, text: str) -> tuple[Problem, ...]:
    try:
        if text and kind == "icon" and not is_icon(text):
            icon_paths(text)
        elif text and kind == "color":
            read_color(text)
        elif kind == "portrait" and not text.lower().endswith(PICTURE_ENDINGS):
            read_parts(text)
    except RuinpressError as error:
        return error.problems
    return ()
