"""A deck as the sheets of pictures that Tabletop Simulator cuts into cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import ClassVar, NamedTuple

from generator.card import Card
from generator.documents.card_faces import CardPrinter
from generator.documents.card_services import INCH
from generator.documents.credits import credit_advice
from generator.documents.job import Job
from generator.documents.printout import PICTURE_DPI, Printout, Written
from generator.errors import mistake
from generator.press.interface import Page, Piece, Point, tiled

_FEWEST, _MOST_COLUMNS, _MOST_ROWS = 2, 10, 7
_MOST_CARDS = _MOST_COLUMNS * _MOST_ROWS - 1  # the last place is the hidden face
_WIDTH, _TALLEST = 4096, 8192  # pixels


@dataclass(frozen=True)
class _Sheets(Printout):
    ending: ClassVar[str] = ".png"
    picture_advice: Sequence[str] = ()

    @property
    def advice(self) -> str:
        return "Pictures for Tabletop Simulator, each with the numbers to type in."

    def files(self, path: Path) -> Iterator[tuple[Written, bytes]]:
        if path.suffix.lower() != self.ending:
            raise mistake(f"Tabletop Simulator takes pictures, not {path.name}.", "End the name in .png.")
        for (file, picture), advice in zip(super().files(path), self.picture_advice, strict=True):
            yield file._replace(advice=advice), picture


class _Grid(NamedTuple):
    columns: int
    rows: int
    cell: Point

    def filled(self, faces: Sequence[Piece | None], hidden: Piece) -> Piece:
        empty = [None] * (self.columns * self.rows - len(faces) - 1)
        return tiled([*faces, *empty, hidden], self.columns, self.cell)


def tabletop_sheets(printer: CardPrinter, pairs: Sequence[tuple[Piece, Piece | None]], cover: Piece | None) -> Printout:
    """`cover` is the deck's own back, if it has one."""
    job, title = printer.job, printer.title
    # What other players see of a card in a hand, so it must not suggest one group of several.
    hidden = _common(job, [back for _, back in pairs if back]) or cover or printer.back(Card(title), credited=True)
    sheets = ceil(len(pairs) / _MOST_CARDS)
    pages, names, advice = list[Page](), [], []
    for index in range(sheets):  # of equal size, so that the last is never a deck of one
        fronts, backs = zip(*pairs[index * len(pairs) // sheets : (index + 1) * len(pairs) // sheets], strict=True)
        grid, back = _grid(len(fronts), printer.size), _common(job, backs)
        back_sheet = tiled([back], 1, grid.cell) if back else grid.filled(backs, hidden)
        pages += map(job.press.page, (grid.filled(fronts, hidden), back_sheet))
        names += [f"{index + 1:03}-{side}" for side in ("front", "back")]
        numbers = f"Width {grid.columns}, Height {grid.rows}, Number {len(fronts)}"
        advice += [f"Face of a custom deck: {numbers}.", f"Its Back: Unique Backs {'off' if back else 'on'}."]
    advice[-1] += credit_advice(job)
    return _Sheets(title, pages, picture_names=names, notes=list(job.press.notes), picture_advice=advice)


def _common(job: Job, backs: Sequence[Piece]) -> Piece | None:
    """The one back, if they all look alike."""
    return backs[0] if len(set(map(job.press.checksum, backs))) == 1 else None


def _grid(cards: int, size: Point) -> _Grid:
    """The fewest columns, and so the sharpest cards, that keep the sheet no taller than it is wide."""
    shape = size[1] / size[0]
    for columns in range(_FEWEST, _MOST_COLUMNS + 1):
        rows = max(ceil((cards + 1) / columns), _FEWEST)
        if rows <= _MOST_ROWS and rows * shape <= columns:
            break
    width = min(_WIDTH // columns, int(_TALLEST // rows / shape))  # whole pixels, so that no card shows its neighbour
    return _Grid(columns, rows, (width * INCH / PICTURE_DPI, round(width * shape) * INCH / PICTURE_DPI))
