"""What names mean at one place in a game, and which of them were blank wherever they were read."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from generator.dice.formula import Formula
from generator.errors import Place
from generator.games.checks.findings import Findings
from generator.games.checks.shapes import Shape
from generator.games.steps import Step


class Where(Enum):
    RECIPE = auto()  # tables are rolled on
    ROLLED_PAGE = auto()  # a page about one character, adventure or haul
    GENERAL_PAGE = auto()


@dataclass(frozen=True)
class Reach:
    where: Where
    values: dict[str, Shape]  # those that may be set by now
    around: Mapping[str, Shape] = field(default_factory=dict)
    rows: tuple[Shape, ...] = ()  # the rows whose fields are values here, innermost last
    own: Shape | None = None  # the row whose text is being filled in
    later: Mapping[str, Step | None] = field(default_factory=dict)  # what the recipe sets, and the first step that does
    guarded: bool = False  # under an `if`, so not every value comes here

    def with_row(self, row: Shape) -> "Reach":
        return replace(self, rows=(*self.rows, row))

    def under_a_condition(self) -> "Reach":
        return self if self.guarded else replace(self, guarded=True)

    def branch(self, guarded: bool = True) -> "Reach":
        """For steps that may not run: what they set stays in the branch."""
        return replace(self, values=dict(self.values), guarded=self.guarded or guarded)

    def outer(self, name: str) -> Shape | None:
        return self.values[name] if name in self.values else self.around.get(name)


class Blank(NamedTuple):
    message: str
    hint: str
    certain: bool = True
    has_remedy: bool = False  # another name in reach is plainly the one that was meant
    excuse: tuple[Formula, str] | None = None  # if that is found, the blank may well be meant
    twin: str = ""  # likewise if this is read from other rows, as race.armor is beside job.armor


class Reads:
    """A formula may be used in many places. It is at fault only for a name that is blank in all of them."""

    def __init__(self) -> None:
        self._found: set[tuple[Place, str, str]] = set()
        self.twins: set[str] = set()
        self._blank: dict[tuple[Place, str, str], Blank] = {}

    def found(self, formula: Formula, name: str) -> None:
        self._found.add((formula.place, formula.text, name))

    def is_settled(self, formula: Formula, name: str) -> bool:
        return (site := (formula.place, formula.text, name)) in self._found or site in self._blank

    def blank(self, formula: Formula, name: str, why: Blank) -> None:
        self._blank.setdefault((formula.place, formula.text, name), why)

    def report(self, findings: Findings) -> None:
        for site, why in self._blank.items():
            # House rules may swap in a table with fewer fields, which print blank.
            if site not in self._found and site[0].file and not findings.game.is_inherited(site[0]):
                excused = why.excuse and (why.excuse[0].place, why.excuse[0].text, why.excuse[1]) in self._found
                findings.add(why.certain and not excused and why.twin not in self.twins, why.message, why.hint, site[0])
