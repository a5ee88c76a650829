"""Follow a recipe's steps without dice, to learn what each value may be and when it is set."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from generator.dice.formula import Formula
from generator.dice.nodes import ZERO, Name
from generator.games import steps
from generator.games.checks.brackets import check_written
from generator.games.checks.inference import Inference, Use
from generator.games.checks.lookups import check_looked_up, check_plain_target
from generator.games.checks.reach import Reach, Where
from generator.games.checks.shapes import NOTHING, NUMBER, TEXT, UNKNOWN, Shape, either, list_of, record
from generator.games.checks.step_order import StepOrder
from generator.games.steps import AnyStep, Recipe, Source, Step, Taking, Target
from generator.games.tables import Table
from generator.names import key

_DEEPEST = 20


class RecipeFlow:
    def __init__(self, inference: Inference) -> None:
        self.inference, self.game, self.findings = inference, inference.game, inference.findings
        self.step: Step | None = None  # the one being followed
        self.order = StepOrder(self.findings)
        self._running: list[str] = []

    def note_read(self, name: str, site: Formula) -> None:
        self.order.read(name, site, self.step)

    def set_by(self, *recipes: Recipe) -> dict[str, Step | None]:
        """Each name that they set, with the first step that does."""
        found: dict[str, Step | None] = {}
        for step, _ in self.game.steps(tuple(step for recipe in recipes for step in recipe)):
            for name in self.game.targets(step):
                found.setdefault(key(name), step)
        return found

    def whole(self, recipe: Recipe, around: dict[str, Shape], outer: Reach | None = None) -> dict[str, Shape]:
        """The values that a recipe makes from nothing."""
        later = {**(outer.later if outer else {}), **self.set_by(recipe)}
        reach = Reach(Where.RECIPE, {}, around, later=later, guarded=bool(outer and outer.guarded))
        around_it, self.order = self.order, StepOrder(self.findings)
        self.follow(recipe, reach)
        self.order = around_it
        self.order.forget_changes()  # it may have read any of them
        return {name: shape for name, shape in reach.values.items() if not name.startswith("_")}

    def follow(self, recipe: Recipe, reach: Reach) -> None:
        for step in recipe:
            self.inference.visit(1 + len(reach.values) // 20)
            self.step = step
            here = reach
            if step.each:
                row = either(self.inference.items(step.each, reach), record({"number": NUMBER}))
                here = reach.with_row(row)
            if step.if_:
                self.inference.test(step.if_, self._knowing_itself(step, here))
            self.inference.number(step.repeat, here)
            if not (step.if_ or step.repeat or step.each):
                self._perform(step, reach)
                continue
            then, otherwise = (here.branch(guarded=bool(step.if_ or step.repeat)) for _ in range(2))
            with self.order.condition(step.if_):
                self._perform(step, then)
            if step.repeat or step.each:  # a second time round sees what the first set
                with self.order.condition(step.if_):
                    self._perform(step, then)
            with self.order.condition(step.if_):
                self.follow(step.else_, otherwise)
            self._join(reach, [then, otherwise])

    def _knowing_itself(self, step: AnyStep, reach: Reach) -> Reach:
        """A step may ask about a value that it is about to set, as in "if: not type"."""
        own = {name: UNKNOWN for name in self.set_by((step,)) if reach.outer(name) is None}
        return replace(reach, values=reach.values | own) if own else reach

    def _from_blank(self, target: Target, reach: Reach) -> Reach:
        """A value may be built on itself from the start, as in write: {story: <story> War came.}"""
        if target.formula or self.inference.knows(target.key, reach) or target.key in self.game.tables:
            return reach
        return replace(reach, values=reach.values | {target.key: UNKNOWN})

    def _perform(self, step: AnyStep, reach: Reach) -> None:
        inference = self.inference
        match step:
            case steps.Set():
                for target, formula in step.pairs:
                    self._set(step, target, formula, reach)
            case steps.Add():
                for target, formula in step.pairs:
                    inference.number(formula, self._from_blank(target, reach))
                    for name in self._names(step, target, reach):
                        self._add(step, name, formula, reach if not target.formula else reach.under_a_condition())
            case steps.Write():
                for target, text in zip(step.targets, step.texts.values(), strict=True):
                    inference.text(text, self._from_blank(target, reach))
                    check_written(inference, target, text, reach)
                    for name in self._names(step, target, reach):
                        self._put(step, name, TEXT, reach, surely=not target.formula)
                    if any(target.key in formula.reads for formula in text.formulas):
                        self.order.added(target.key, step)
            case steps.Swap():
                self._swap(step, reach)
            case steps.Pick() | steps.Draw() | steps.Choose():
                self._put(step, step.key, self._taken(step, reach), reach)
            case steps.Gain():
                inference.number(None if step.takes_all else step.count, self._knowing_itself(step, reach))
                held = reach.values.get(step.key, NOTHING).each
                reach.values[step.key] = list_of(either(held, self._taken(step, reach)))
            case steps.Make():
                self._make(step, reach)
            case steps.Run():
                if self._may_enter(key(step.recipe)):
                    with self.order.running(key(step.recipe)):
                        self.follow(self.game.recipes[key(step.recipe)], reach)
                    self._running.pop()
            case steps.Buy() | steps.Assign():
                self._deal(step, reach)
            case steps.Do() | steps.Unreadable():
                self.follow(step.inner, reach)
            case steps.OneOf():
                branches = [reach.branch() for _ in step.inner]
                for option, branch in zip(step.inner, branches, strict=True):
                    with self.order.condition(None):
                        self.follow((option,), branch)
                self._join(reach, [*branches, reach.branch()])
            case _:
                assert_never(step)

    def _may_enter(self, recipe: str) -> bool:
        if recipe in self._running or len(self._running) > _DEEPEST:
            return False
        self._running.append(recipe)
        return True

    def _names(self, step: Step, target: Target, reach: Reach) -> list[str]:
        """The values that a target may mean."""
        known = {*reach.later, *reach.values, *self.game.groups}
        if not target.formula:
            if isinstance(step, steps.Add | steps.Swap):
                check_plain_target(self.inference, step, target, known, reach)
            return list(map(key, self.game.spelled_out(target.typed)))
        shape = self.inference.value(target.formula, reach)
        check_looked_up(self.inference, target.formula, shape, "value", known, reach)
        return [key(each) for name in shape.names if name in known for each in self.game.spelled_out(name)]

    def _set(self, step: steps.Set, target: Target, formula: Formula, reach: Reach) -> None:
        names = self._names(step, target, reach)
        own = {name: UNKNOWN for name in names if reach.outer(name) is None}  # as in higher of luck and 3
        before = replace(reach, values=reach.values | own) if own.keys() & formula.reads else reach
        if any(name in self.game.scores for name in names):
            self.inference.number(formula, before)
            shape = NUMBER
        else:
            is_a_field = isinstance(formula.tree, Name) and bool(formula.tree.fields)
            shape = self.inference.value(formula, before, Use.NEEDED if is_a_field else Use.VALUE)
        if "score" in shape.field_names and not shape.is_list:  # only its number is kept
            shape = shape.shown
        for name in names:
            self._put(step, name, shape, reach, surely=not target.formula)

    def _add(self, step: steps.Add, name: str, formula: Formula, reach: Reach) -> None:
        if name in reach.values:
            self.inference.as_number(Formula(f"add to {name}", Name(name), formula.place), reach.values[name], reach)
        if formula.tree != ZERO:  # which only starts a total
            self.order.added(name, step)
        reach.values[name] = self.inference.score(name) if name in self.game.scores else NUMBER

    def _put(self, step: Step, name: str, shape: Shape, reach: Reach, surely: bool = True) -> None:
        if surely:
            self.order.set(name, step)
        if name in self.game.scores:
            shape = self.inference.score(name)
        reach.values[name] = shape if surely else either(reach.values.get(name, NOTHING), shape)

    def _swap(self, step: steps.Swap, reach: Reach) -> None:
        names = [name for target in step.targets for name in self._names(step, target, reach)]
        shapes = [self.inference.value(Formula(name, Name(name, mine=True), step.place_), reach) for name in names]
        for name in names:
            if name in reach.values and name not in self.game.scores:
                reach.values[name] = either(*shapes)

    def _deal(self, step: steps.Buy | steps.Assign, reach: Reach) -> None:
        if isinstance(step, steps.Buy):
            self.inference.number(step.points, reach)
        else:
            self._offered(step, step.from_, reach, looked_up=False)
            self.inference.test(step.best, reach)
        for name in self.game.spelled_out(step.name):
            self._put(step, key(name), NUMBER, reach)

    def _make(self, step: steps.Make, reach: Reach) -> None:
        self.inference.number(step.count, reach)
        around = {**reach.around, **reach.values}
        if step.count:  # each row can ask about those before it
            around |= {"number": NUMBER, step.key: reach.values.get(step.key, UNKNOWN)}
        for row in reach.rows:
            around |= {name: row.field_named(name) for name in row.field_names} | {"item": row}
        made = UNKNOWN
        if self._may_enter(key(step.recipe)):
            made = record(self.whole(self.game.recipes[key(step.recipe)], around, reach))
            self._running.pop()
        held = reach.values.get(step.key, NOTHING).each
        reach.values[step.key] = list_of(either(held, made)) if step.count else made

    def _taken(self, step: Taking, reach: Reach) -> Shape:
        searches = step.where is not None or (isinstance(step, steps.Gain) and step.takes_all)
        if step.key not in reach.values and (searches or step.with_):
            reach = replace(reach, values=reach.values | {step.key: UNKNOWN})
        rows = self._offered(step, step.from_, reach, looked_up=not searches)
        self.step = step
        if step.where:
            self.inference.value(step.where, reach.with_row(rows), Use.NEEDED)
            rows = replace(rows, exact=False)
        for name, formula in step.with_.items():
            shape = self.inference.value(formula, reach.with_row(rows))
            rows = either(rows, record({key(name): shape}))
        return rows

    def _offered(self, step: Step, source: Source, reach: Reach, looked_up: bool) -> Shape:
        if table := self.game.source_table(source):
            return self.inference.rolled(table, reach, looked_up)
        if not source or isinstance(source, Table):
            return UNKNOWN
        formula = source if isinstance(source, Formula) else Formula(source, Name(key(source)), step.place_)
        shape = self.inference.value(formula, reach, Use.VALUE)
        if shape.is_list or (isinstance(source, str) and shape.field_names):
            return shape.each
        if isinstance(source, Formula):
            check_looked_up(self.inference, formula, shape, "table", self.game.tables.keys(), reach)
        if not shape.names.keys() <= self.game.tables.keys():
            return UNKNOWN
        tables = [self.game.tables[name] for name in shape.names if name in self.game.tables]
        offered = [self.inference.rolled(table, reach.under_a_condition(), looked_up) for table in tables]
        return either(*offered, shape.items or NOTHING, UNKNOWN if shape.shown.is_open or not tables else NOTHING)

    def _join(self, reach: Reach, branches: Sequence[Reach]) -> None:
        """After steps that may not have run, a value is whatever any of them left."""
        for name in {name: None for branch in branches for name in branch.values}:
            shapes = [branch.values[name] for branch in branches if name in branch.values]
            if len(shapes) < len(branches):
                self.order.unsure.add(name)
            if any(shape is not reach.values.get(name) for shape in shapes):
                reach.values[name] = either(*shapes)
