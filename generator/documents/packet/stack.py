"""One table's printing, in the units that can be printed again alone: sheets of paper, and cut-outs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from generator.documents.job import Job
from generator.documents.packet.cardstock_sheets import Cutout, cardstock_pages
from generator.documents.printout import Printout
from generator.errors import Problem
from generator.press.interface import Page, checksum
from generator.preview_memory import remembered
from generator.rolling.event.tables import AnyTable

_CUTTING = "Use cardstock; cut at the solid marks, rows first, and fold at the dashed ones."
NO_TABLE = 0  # stands for the table of a sheet that a GM takes from one to the next
Whose = tuple[int, str, str]  # a table, a seat and a checksum


class PaperSheet(NamedTuple):
    seat: str  # a chair's id; empty for the GM's
    parts: tuple[str, ...]
    pages: tuple[Page, ...]  # those that are printed
    is_for_every_table: bool = False  # of its GM and game

    @property
    def checksum(self) -> str:
        return checksum(*(page.checksum for page in self.pages))


@dataclass
class Stack:
    table: AnyTable
    job: Job
    title: str
    label: str  # such as "Table 2"
    seed: str
    sides: int
    sheets: list[PaperSheet] = field(default_factory=list)
    cutouts: list[Cutout] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    cardstock: list[Page] = field(default_factory=list)  # once the cut-outs are imposed

    @cached_property
    def paper(self) -> list[Page]:
        blank = self.job.blank_page
        return self._marked([page for sheet in self.sheets for page in (*sheet.pages, blank)[: self.sides]])

    def impose(self) -> None:
        caption = f"{self.label} · {self.job.say('seed', seed=self.seed)}"
        needs = self.job, caption, *((each.part, each.checksum) for each in self.cutouts)
        self.cardstock = self._marked(remembered(needs, lambda: cardstock_pages(self.job, self.cutouts, caption)))

    def _marked(self, pages: list[Page]) -> list[Page]:
        return [page.marked(f"{self.label}: {self.title}") for page in pages[:1]] + pages[1:]

    def whose(self, unit: PaperSheet | Cutout) -> Whose:
        is_for_every_table = isinstance(unit, PaperSheet) and unit.is_for_every_table
        return NO_TABLE if is_for_every_table else self.table.number, unit.seat, unit.checksum

    def without(self, printed: Counter[Whose]) -> "Stack":
        """The sheets and cut-outs that are not among those `printed`, which loses the rest."""

        def is_new(unit: PaperSheet | Cutout) -> bool:
            printed[whose := self.whose(unit)] -= 1
            return printed[whose] < 0

        sheets, cutouts = list(filter(is_new, self.sheets)), list(filter(is_new, self.cutouts))
        (rest := replace(self, sheets=sheets, cutouts=cutouts, notes=[])).impose()
        return rest


def by_stock(prefix: str, title: str, stacks: Sequence[Stack], sides: int) -> dict[str, Printout]:
    """The printouts of paper and of cardstock, by their names in the packet's folder."""
    paper, cardstock = [page for s in stacks for page in s.paper], [page for s in stacks for page in s.cardstock]
    printouts = {
        f"{prefix}paper.pdf": Printout(title, paper, "long" if sides == 2 else ""),
        f"{prefix}cardstock.pdf": Printout(title, cardstock, finishing=_CUTTING),
    }
    return {name: printout for name, printout in printouts.items() if printout.page_count}
