"""Many characters' sheets on paper: whole pages or quarters, and backs for all if any needs one."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple

from generator.cores import on_all_cores
from generator.documents.headed_pages import Footer, HeadedPages
from generator.documents.job import Progress
from generator.documents.printout import Printout
from generator.documents.sheets import SheetPrinter
from generator.press.interface import Imposition, Page, Piece
from generator.rolling.character import Character

_AT_A_TIME, _CHUNK = 1000, 20  # characters


class Batch(NamedTuple):
    printer: SheetPrinter
    units: list[tuple[list[Page], Footer]]  # the pages of each character, or of each four

    def pages(self, two_sided: bool) -> list[Page]:
        if not two_sided:
            return [pages[0] for pages, _ in self.units]
        paper = HeadedPages(self.printer.job)
        notes = lru_cache(8)(lambda footer: paper.job.press.page(paper.signed([paper.notes()], footer)[0]))
        found: list[Page] = []
        for pages, footer in self.units:
            found += [*pages, notes(footer)] if len(pages) % 2 else pages
        return found


def print_batch(printer: SheetPrinter, characters: Iterable[Character], progress: Progress | None = None) -> Batch:
    """Pages are compressed as they come, so memory stays flat."""
    batch, waiting, done, level = Batch(printer, []), iter(characters), 0, 0
    size, press = 4 if printer.compact else 1, printer.job.press
    while some := list(islice(waiting, _AT_A_TIME)):
        groups = [some[start : start + size] for start in range(0, len(some), size)]
        units = on_all_cores(partial(_unit, printer), groups, _CHUNK // size, learners=[press])
        for unit, group in zip(units, groups, strict=True):
            batch.units.append(unit)
            done, level = done + len(group), group[0].level
            if progress:
                progress(done, 0)
    printer.stock_cache(done, level)
    return batch


def _unit(printer: SheetPrinter, group: Sequence[Character]) -> tuple[list[Page], Footer]:
    footers = [Footer(seed=character.seed) for character in group]
    faces = list(map(printer.faces, group, footers))
    pieces = quartered(printer, faces, any(len(own) > 1 for own in faces)) if printer.compact else faces[0]
    first, *rest = map(printer.job.press.page, pieces)
    title = ", ".join(character.name for character in group if character.name)
    return [first.marked(title) if title else first, *rest], footers[0]


def quartered(printer: SheetPrinter, faces: Sequence[Sequence[Piece]], two_sided: bool) -> list[Piece]:
    """Compact sheets, four to a page, each with its back behind it."""
    plan = Imposition(printer.job.paper, printer.size, 2, 2, turned=False)
    pairs = [(own[n], own[n + 1] if n + 1 < len(own) else None) for own in faces for n in range(0, len(own), 2)]
    if not two_sided:
        pairs = [(face, None) for own in faces for face in own]
    pages = []
    for start in range(0, len(pairs), plan.count):
        fronts, backs = zip(*pairs[start : start + plan.count], strict=True)
        page = printer.quarter_credit.added_to(plan.fronts(fronts), fronts)
        pages.append(page.with_marks(plan.cut_lines()))
        if two_sided:
            pages.append(printer.quarter_credit.added_to(plan.backs(backs), backs, is_back=True))
    return pages


def bind_sheets(batches: Sequence[Batch]) -> Printout:
    two_sided, first = any(len(pages) > 1 for batch in batches for pages, _ in batch.units), batches[0].printer
    pages = [page for batch in batches for page in batch.pages(two_sided)]
    notes = dict.fromkeys(note for batch in batches for note in batch.printer.job.press.notes)
    title = f"{first.game.title}: {first.job.say('characters')}"
    finishing = "Cut along the dashed lines." if first.compact else ""
    return Printout(title, pages, "long" if two_sided else "", finishing, notes=list(notes))
