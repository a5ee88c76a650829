"""Steps that work in the order given, and were likely meant in another."""

from collections.abc import Iterator
from contextlib import contextmanager

from generator.dice.formula import Formula
from generator.errors import quoted
from generator.games.checks.findings import Findings
from generator.games.steps import Add, Step, Taking, Write


class _Condition:
    """One time through the steps under an `if`, an `else` or the like."""

    def __init__(self, test: Formula | None) -> None:
        self.reads = test.reads if test else frozenset()


class StepOrder:
    """Is told of each read and change in one recipe, at one level."""

    def __init__(self, findings: Findings) -> None:
        self.findings = findings
        self.unsure: set[str] = set()  # the values that only steps under a condition have set
        self._conditions: tuple[_Condition, ...] = ()
        self._unread: dict[str, tuple[Step, tuple[_Condition, ...]]] = {}  # changes that nothing has used yet
        self._recipe, self._recipe_of = "", dict[int, str]()  # the one being run, and each add's by its id
        self._read_early: dict[str, tuple[Formula, Step]] = {}

    @contextmanager
    def condition(self, test: Formula | None) -> Iterator[None]:
        outer, self._conditions = self._conditions, (*self._conditions, _Condition(test))
        yield
        self._conditions = outer

    @contextmanager
    def running(self, recipe: str) -> Iterator[None]:
        outer, self._recipe = self._recipe, recipe
        yield
        self._recipe = outer

    def forget_changes(self) -> None:
        self._unread.clear()

    def read(self, name: str, site: Formula, step: Step | None) -> None:
        self._unread.pop(name, None)
        if name in self.unsure and not self._conditions and step:
            self._read_early.setdefault(name, (site, step))

    def added(self, name: str, step: Add | Write) -> None:
        self._recipe_of[id(step)] = self._recipe
        self._unread[name] = step, self._conditions

    def set(self, name: str, step: Step) -> None:
        self._check_early_read(name, step)
        lost, conditions = self._unread.pop(name, (None, ()))
        if lost and lost is not step and conditions[: len(self._conditions)] == self._conditions:
            self._report_lost(name, lost, step)
        if isinstance(step, Taking):
            self._unread[name] = step, self._conditions
        if not self._conditions:
            self.unsure.discard(name)

    def _check_early_read(self, name: str, step: Step) -> None:
        site, reader = self._read_early.pop(name, (None, None))
        fills_a_gap = any(name in condition.reads for condition in self._conditions)  # as under "if: not job"
        if site and reader and reader is not step and self._conditions and not (fills_a_gap and site is reader.if_):
            message = f"{quoted(name)} may have no value yet: a later step also sets it ({step.place_})."
            self.findings.note(message, "Move that step above this one.", site.place)

    def _report_lost(self, name: str, lost: Step, step: Step) -> None:
        if isinstance(lost, Add | Write):
            message = f"What this adds to {quoted(name)} is lost: it is set later ({step.place_})."
            is_plain = any(target.key == name for target in lost.targets)  # not one of a group, or looked up
            # One recipe may well undo another's work, as a robbery does a wage.
            is_one_recipe = self._recipe_of[id(lost)] == self._recipe and lost.place_.file == step.place_.file
            self.findings.add(
                isinstance(lost, Add) and is_plain and is_one_recipe,
                message,
                "Move that step above this one.",
                lost.place_,
            )
        elif isinstance(step, Taking):
            message = f"This replaces the {quoted(name)} from line {lost.place_.line}, which nothing has used."
            self.findings.note(message, "To keep both, use gain, or give each its own name.", step.place_)
