"""What a game's recipes can give, found by following them without dice. Whatever is in doubt counts as possible."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from math import prod

from generator import limits
from generator.dice.evaluate import Evaluator
from generator.dice.formula import Formula
from generator.dice.nodes import UNROLLED
from generator.dice.values import BLANK, Row, Value, Values, as_row, bare, identity, listed, truth
from generator.errors import RuinpressError
from generator.games import steps
from generator.games.game import Game
from generator.games.steps import AnyStep, Recipe, Taking
from generator.games.tables import Entry, Unfilled
from generator.names import key
from generator.rolling.pins import read_options
from generator.rolling.scope import charted
from generator.rolling.state import NOTHING

# What a value may be: each row, or yes and no, or the lowest and the highest number. None if there is no telling.
Span = tuple[Value, ...] | None
_MOST_PATHS, _MOST_CASES, _MOST_REPEATS = 48, 300, 20


@dataclass
class Path:
    """One way through the recipes, such as that of one class."""

    spans: dict[str, Span]
    offered: dict[str, frozenset[str]] = field(default_factory=dict)  # the rows that each value may take

    def copy(self) -> "Path":
        return Path(dict(self.spans), dict(self.offered))

    def joined(self, other: "Path") -> "Path":
        spans = {name: self.spans.get(name, other.spans.get(name)) for name in self.spans | other.spans}
        for name, span in spans.items():
            if span is not (theirs := other.spans.get(name, (BLANK,))) or name not in self.spans:
                spans[name] = _either(self.spans.get(name, (BLANK,)), theirs)
        offered = {name: rows | self.offered.get(name, rows) for name, rows in other.offered.items()}
        return Path(spans, self.offered | offered)


def numbers_in(span: Span) -> list[int]:
    """Empty unless it is known to be a whole number."""
    values = [bare(value) for value in span or () if value != BLANK]
    numbers = [value for value in values if type(value) is int]
    return numbers if len(numbers) == len(values) else []


def _amounts(span: Span) -> list[int]:
    return numbers_in(span and tuple(0 if value == BLANK else value for value in span))


def _either(*spans: Span) -> Span:
    if None in spans:
        return None
    values = list({_mark(value): value for span in spans for value in span or ()}.values())
    if len(values) > 2 and (numbers := numbers_in(tuple(values))):
        values = [value for value in values if bare(value) in (BLANK, min(numbers), max(numbers))]
    return tuple(values)


def _mark(value: Value) -> object:
    return repr(value) if isinstance(value, dict | list) else (type(value), value)


@lru_cache(maxsize=64)
def paths_through(game: Game, options: tuple[tuple[str, str], ...]) -> list[Path]:
    """Where the recipes may end, with these values for the game's options. Empty if they are too long to follow."""
    try:
        return _Follower(game).paths(read_options(game, {name: [text] for name, text in options}))
    except RuinpressError:
        return []


class _Follower:
    def __init__(self, game: Game) -> None:
        self.game, self.depth = game, 0
        recipes = (*game.spec.character, *game.spec.level_up)
        tests = [step.if_ for step, _ in game.steps(recipes) if step.if_]
        tests += [s.from_ for s, _ in game.steps(recipes) if isinstance(s, Taking) and isinstance(s.from_, Formula)]
        self.deciding = {name for test in tests for name in self._reads(test)}

    @limits.metered
    def paths(self, options: dict[str, Value]) -> list[Path]:
        game, target = self.game, options["level"]
        start: dict[str, Span] = {name: (value,) for name, value in (options | {"target_level": target}).items()}
        start |= dict.fromkeys([*game.empty_lists, *(step.key for step in game.picks_that_follow_the_level)])
        paths = [Path(start)]
        for level in range(game.levels[0], int(str(target)) + 1):
            for path in paths:
                path.spans["level"] = (level,)
            paths = self._follow(game.spec.character if level == game.levels[0] else game.spec.level_up, paths)
            for path in paths:
                path.spans |= dict.fromkeys(game.derived)
        return paths

    def _follow(self, recipe: Recipe, paths: list[Path]) -> list[Path]:
        for step in recipe:
            room = _MOST_PATHS // len(paths)
            limits.spend(50 * len(paths))
            paths = [after for path in paths for after in self._step(step, path, room)]
        return paths

    def _step(self, step: AnyStep, path: Path, room: int) -> list[Path]:
        times = _amounts(self._span(step.repeat, path)) if step.repeat else [1]
        if step.each or not times or max(times) > _MOST_REPEATS:
            return [self._any_number_of_times(step, path)]
        answers = self._answers(step.if_, path)
        if True not in answers:
            return self._within(room, self._follow(step.else_, [path]))
        otherwise = self._follow(step.else_, [path.copy()]) if False in answers else []
        paths = [path]
        for done in range(max(times)):
            otherwise += [each.copy() for each in paths] if done >= min(times) else []
            paths = self._within(room, [after for each in paths for after in self._perform(step, each, room)])
        return self._within(1 if otherwise else room, paths + otherwise)

    def _within(self, room: int, paths: list[Path]) -> list[Path]:
        while len(paths) > room:
            paths = [paths[0].joined(paths[1]), *paths[2:]]
        return paths

    def _any_number_of_times(self, step: AnyStep, path: Path) -> Path:
        """Nothing more is known of what it changes. With `each`, its formulas read rows that are not followed."""
        inner = [each for each, _ in self.game.steps((step,))]
        changed = [key(name) for each in inner for name in self.game.targets(each)]
        if any(target.formula for each in inner for target in each.targets):
            changed += [name for name in path.spans if name not in (*self.game.options, "target_level")]
        path.spans |= dict.fromkeys(changed)
        for each in inner:
            if isinstance(each, Taking):
                self._offer(each, Path({}, path.offered) if any(one.each for one in inner) else path, sure=False)
        return path

    def _perform(self, step: AnyStep, path: Path, room: int) -> list[Path]:
        if isinstance(step, steps.Set | steps.Add):
            self._change(step, path)
        elif isinstance(step, Taking):
            return self._take(step, path, room)
        elif isinstance(step, steps.Do):
            return self._follow(step.inner, [path])
        elif isinstance(step, steps.Run) and self.depth < limits.RECURSION:
            self.depth += 1
            paths = self._follow(self.game.recipes[key(step.recipe)], [path])
            self.depth -= 1
            return paths
        elif isinstance(step, steps.OneOf):
            return self._within(1, [path, *(end for one in step.inner for end in self._follow((one,), [path.copy()]))])
        elif isinstance(step, steps.Buy):
            chart = self.game.tables[key(self.game.groups[step.key].chart)]
            ends = tuple(end for entry in chart.entries if "cost" in entry.row for end in (entry.low, entry.high))
            path.spans |= {key(name): self._held(key(name), ends) for name in self.game.targets(step)}
        else:
            self._any_number_of_times(step, path)
        return [path]

    def _change(self, step: steps.Set | steps.Add, path: Path) -> None:
        for target, formula in step.pairs:
            named = self._span(target.formula, path) if target.formula else (target.typed,)
            if named is None:
                self._any_number_of_times(step, path)
            for name in (key(each) for value in named or () for each in self.game.spelled_out(identity(value))):
                old, new = path.spans.get(name, (BLANK,)), self._span(formula, path)
                if isinstance(step, steps.Add):
                    new = tuple(map(sum, product(_amounts(old), _amounts(new)))) or None
                path.spans[name] = _either(self._held(name, new), old if named and named[1:] else ())

    def _held(self, name: str, span: Span) -> Span:
        """As a character holds it."""
        if not (group := self.game.scores.get(name)):
            return _either(span and tuple(bare(value) if "score" in as_row(value) else value for value in span))
        numbers = numbers_in(span)
        ends = {group.clamp(min(numbers)), group.clamp(max(numbers))} if numbers else ()
        return tuple(charted(self.game, group, Row(score=end)) for end in sorted(ends)) or None

    def _take(self, step: Taking, path: Path, room: int) -> list[Path]:
        entries, is_list = self._offer(step, path, sure=True), step.key in self.game.empty_lists
        follows_level = any(step is each for each in self.game.picks_that_follow_the_level)
        if is_list or follows_level or step.with_ or not entries:
            path.spans[step.key] = None
        elif step.key in self.deciding and step.word != "choose" and step.key[0] != "_" and len(entries) <= room:
            offers = [path.offered | {step.key: frozenset([entry.key])} for entry in entries]
            return [Path(path.spans | {step.key: (e.row,)}, own) for e, own in zip(entries, offers, strict=True)]
        else:
            path.spans[step.key] = tuple(entry.row for entry in entries)
        return [path]

    def _offer(self, step: Taking, path: Path, sure: bool) -> list[Entry]:
        """The rows that it may take. Unless `sure` of the values around it, that is all in its table."""
        entries, known = self._rows(step, path), path.offered.get(step.key, frozenset())
        if entries is None:
            choices = self.game.choices(step.key) if step.key in self.game.traits else []
            path.offered[step.key] = known | {entry.key for entry in choices}
            return []
        if step.where and sure:
            blanks = dict.fromkeys((name for entry in entries for name in entry.row), BLANK)
            entries = [
                entry
                for entry in entries
                if (entry.key in known and step.key in self.game.empty_lists)
                or True in self._answers(step.where, path, Row({**blanks, **entry.row, "item": entry.row}))
            ]
        path.offered[step.key] = known | {entry.key for entry in entries}
        return entries

    def _rows(self, step: Taking, path: Path) -> list[Entry] | None:
        game, source = self.game, step.from_
        if table := game.source_table(source):
            return list(game.leaves(table))
        span = self._span(source, path) if isinstance(source, Formula) else path.spans.get(key(str(source)))
        if span is None:
            return None
        entries: list[Entry] = []
        for value in span:
            is_name = isinstance(value, str) or (isinstance(source, Formula) and isinstance(value, dict))
            table = game.tables.get(identity(value)) if is_name else None
            entries += game.leaves(table) if table else [Entry(as_row(item), step.place_) for item in listed(value)]
        return entries

    def _reads(self, formula: Formula) -> set[str]:
        """With those of the game's formulas that it names."""
        names, waiting = set[str](), [formula]
        while waiting:
            new = waiting.pop().reads - names
            names |= new
            waiting += [self.game.formulas[name] for name in new if name in self.game.formulas]
        return names

    def _answers(self, test: Formula | None, path: Path, row: Values = NOTHING) -> set[bool]:
        span = self._span(test, path, row, exact=True) if test else (True,)
        return {True, False} if span is None else set(map(truth, span))

    def _span(self, formula: Formula, path: Path, row: Values = NOTHING, exact: bool = False) -> Span:
        """A sum is tried at the ends of its numbers. A test, which is `exact`, could differ in between."""
        game, spans = self.game, dict[str, tuple[Value, ...]]()
        for name in self._reads(formula) - row.keys():
            if name not in path.spans and name in game.formulas:
                continue
            span = path.spans.get(name, None if name in game.tables else (BLANK,))
            if span is None or (exact and numbers_in(span)[1:]):
                return None
            spans[name] = span
        if prod(map(len, spans.values())) > _MOST_CASES:
            return None
        cases = ({**game.formulas, **dict(zip(spans, case, strict=True)), **row} for case in product(*spans.values()))
        try:
            ends = tuple(end for names in cases for end in _Ends(game, names).of(formula))
        except _NoTelling:
            return None
        return None if exact and formula.has_dice else _either(ends)


class _NoTelling(Exception):
    pass


class _Ends(Evaluator):
    """Gives up on whatever it would have to roll, or does not know."""

    def __init__(self, game: Game, names: dict[str, Value | Formula]) -> None:
        super().__init__(names)
        self.game = game

    def of(self, formula: Formula) -> Iterable[Value]:
        try:
            if not (formula.has_dice or isinstance(value := self.value(formula), UNROLLED)):
                return [value]
            totals = self.odds(formula)
        except RuinpressError:
            raise _NoTelling from None
        return min(totals), max(totals)

    def field(self, value: Value, name: str) -> Value:
        if isinstance(value, dict) and name not in value and "score" in value:
            raise _NoTelling  # such as a percentile
        return _settled(super().field(value, name))

    def lookup(self, name: str) -> Value | Formula:
        value = super().lookup(name)
        return value if isinstance(value, Formula) else _settled(value)

    def score_named(self, value: Value) -> Row | None:
        if self.game.scores and identity(value) in self.game.scores:
            raise _NoTelling
        return None


def _settled(value: Value) -> Value:
    if isinstance(value, Unfilled) or isinstance(bare(value), Unfilled):
        raise _NoTelling
    return value
