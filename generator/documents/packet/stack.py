"""One table's printing, in the units that can be printed again alone: sheets of paper, and cut-outs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from generator.documents.cutting_sheets import CuttingSheets
from generator.documents.job import Job
from generator.documents.printout import Printout
from generator.errors import Problem
from generator.press.interface import Page, Piece
from generator.rolling.event.record import Printed
from generator.rolling.event.tables import AnyTable

_CUTTING = "Use cardstock; cut at the solid marks and fold at the dashed ones."
# For each label: where its pieces fold, and whether the folds run across.
_FOLDS = {"tents": ([0.5], True), "cards": ([], False), "finds": ([1 / 3, 2 / 3], False), "initiative": ([0.5], True)}


class PaperSheet(NamedTuple):
    seat: str  # a chair's id; empty for the GM's
    part: str
    checksum: str
    pages: list[Page]


class Cutout(NamedTuple):
    seat: str
    part: str
    checksum: str
    piece: Piece


@dataclass
class Stack:
    table: AnyTable
    job: Job
    title: str
    label: str  # such as "Table 2"
    seed: str
    sheets: list[PaperSheet] = field(default_factory=list)
    cutouts: list[Cutout] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)

    @cached_property
    def paper(self) -> list[Page]:
        return self._marked([page for sheet in self.sheets for page in sheet.pages])

    @cached_property
    def cardstock(self) -> list[Page]:
        pages, job = list[Page](), self.job
        caption = f"{self.label} · {job.say('seed', seed=self.seed)}"
        shared = {"safety": "tents" if self.table.spec.system else "cards", "clues": "cards"}
        for label, cutouts in groupby(self.cutouts, lambda each: shared.get(each.part) or each.part):
            pieces = [cutout.piece for cutout in cutouts]
            sheets = CuttingSheets(job, (pieces[0].width, pieces[0].height), f"{caption} · {job.say(label)}")
            first, *rest = sheets.fronts(pieces, *_FOLDS[label])
            pages += [first.marked(job.say(label), 1), *rest]
        return self._marked(pages)

    def _marked(self, pages: list[Page]) -> list[Page]:
        return [page.marked(f"{self.label}: {self.title}") for page in pages[:1]] + pages[1:]

    def without(self, record: Iterable[Printed]) -> "Stack":
        """The sheets and cut-outs that are not among those printed for this table."""
        printed = Counter((each.seat, checksum) for each in record for checksum in each.checksums.split())

        def is_new(unit: PaperSheet | Cutout) -> bool:
            printed[unit.seat, unit.checksum] -= 1
            return printed[unit.seat, unit.checksum] < 0

        sheets, cutouts = list(filter(is_new, self.sheets)), list(filter(is_new, self.cutouts))
        return Stack(self.table, self.job, self.title, self.label, self.seed, sheets, cutouts)


def by_stock(prefix: str, title: str, stacks: Sequence[Stack], sides: int) -> dict[str, Printout]:
    """The printouts of paper and of cardstock, by their names in the packet's folder."""
    paper, cardstock = [page for s in stacks for page in s.paper], [page for s in stacks for page in s.cardstock]
    printouts = {
        f"{prefix}paper.pdf": Printout(title, paper, "long" if sides == 2 else ""),
        f"{prefix}cardstock.pdf": Printout(title, cardstock, finishing=_CUTTING),
    }
    return {name: printout for name, printout in printouts.items() if printout.page_count}
