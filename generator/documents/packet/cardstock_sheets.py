"""A table's cut-outs on as few sheets as will do. Each kind fills rows of one width, and rows share sheets."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from generator.documents.cutting_sheets import CuttingSheets
from generator.documents.job import Job
from generator.press.interface import MM, Page, Piece, PieceRow, rows_with_marks

ROW = (189 * MM, 88 * MM)  # a tent, three cards or four markers
_NAMED_AS = {"safety": "safety_name", "clue-cards": "clue_cards"}
_FOLDED_ACROSS, _FOLDED_IN_THREE = ("tents", "initiative"), "finds"


class Cutout(NamedTuple):
    seat: str
    part: str
    checksum: str
    piece: Piece

    @property
    def parts(self) -> tuple[str]:
        return (self.part,)


def cardstock_pages(job: Job, cutouts: Sequence[Cutout], caption: str) -> list[Page]:
    if not cutouts:
        return []
    cutting, pages, bookmarked = CuttingSheets(job, ROW, caption), [], set[str]()
    sheets = list(_sheets(list(_rows(cutouts)), cutting.plan.count * ROW[1]))
    for number, rows in enumerate(sheets, 1):
        names = list(dict.fromkeys(job.say(_NAMED_AS.get(each.part, each.part)) for row in rows for each in row))
        piece = rows_with_marks([_as_row(row) for row in rows], ROW[0], cutting.plan.count * ROW[1])
        is_mixed = len({row[0].piece.width for row in rows}) > 1
        page = cutting.whole(piece, job.say("rows_first") if is_mixed else ", ".join(names), number, len(sheets))
        for name in reversed([name for name in names if name not in bookmarked]):
            page = page.marked(name, 1)
        bookmarked.update(names)
        pages.append(page)
    return pages


def _rows(cutouts: Sequence[Cutout]) -> Iterator[list[Cutout]]:
    for (width, _), alike in groupby(cutouts, lambda each: (each.piece.width, each.piece.height)):
        own, across = list(alike), round(ROW[0] / width)
        yield from (own[start : start + across] for start in range(0, len(own), across))


def _sheets(rows: list[list[Cutout]], height: float) -> Iterator[list[list[Cutout]]]:
    while rows:
        count = sum(depth <= height + 0.01 for depth in accumulate(row[0].piece.height for row in rows[:8]))
        yield rows[:count]
        rows = rows[count:]


def _as_row(cutouts: Sequence[Cutout]) -> PieceRow:
    part, piece = cutouts[0].part, cutouts[0].piece
    stands = part in _FOLDED_ACROSS or (part == "safety" and piece.width == ROW[0])
    return PieceRow([each.piece for each in cutouts], stands, 3 if part == _FOLDED_IN_THREE else 1)
