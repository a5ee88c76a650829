"""Users' pictures on cards, and what they should know about them before they print."""

from collections.abc import Collection
from functools import lru_cache
from pathlib import Path

from generator.documents.job import Job
from generator.errors import Place, Problem, mistake
from generator.names import counted
from generator.press.interface import MM, CardPictures, Piece, PlacedPicture, Point, Slot

_SHARP_DPI = 300
_SOFT_DPI = 150  # below this, the blur shows at arm's length
_UNREADABLE_DPI = 72  # below this, a card's small words cannot be read
_MOST_BLEED = 20  # mm


def blur_notes(path: Path, dpi: float) -> list[Problem]:
    """For a picture on a page. Cards gather theirs into one note."""
    message, hint = f"This picture comes to {dpi:.0f} dpi, and will look blurred.", f"{_SHARP_DPI} dpi prints sharply."
    return [Problem(message, hint, Place(str(path)))] if dpi < _SOFT_DPI else []


class PicturePrinter:
    def __init__(self, job: Job, size: Point, own_bleed: float | None) -> None:
        """`own_bleed` is in mm. If it is None, each picture's shape tells."""
        if own_bleed is not None and not 0 <= own_bleed <= _MOST_BLEED:
            raise mistake(f"A picture cannot include {own_bleed:g} mm of bleed.", f"Use 0 to {_MOST_BLEED}.")
        self._size, self._own_bleed, self._has_whole_card = size, own_bleed, False
        self._pictures = CardPictures(size, job.ink == "mono", None if own_bleed is None else own_bleed * MM)
        self._soft: dict[Path, float] = {}
        self._with_bleed: dict[Path, None] = {}
        self._odd_fronts: dict[Path, None] = {}
        self._odd_backs: dict[Path, None] = {}
        self._turned: set[Path] = set()
        self._face = lru_cache(None)(self._make_face)
        self.in_slot = lru_cache(None)(self._in_slot)

    def front(self, path: Path) -> Piece:
        return self._face(path, False, False)

    def back(self, path: Path, front: Path | None) -> Piece:
        """`front` is the finished picture on its other side, which has been printed already."""
        return self._face(path, True, front in self._turned)

    def _make_face(self, path: Path, is_back: bool, front_is_turned: bool) -> Piece:
        piece, placed = self._pictures.as_face(path, is_back, front_is_turned)
        if placed.is_turned and not is_back:
            self._turned.add(path)
        if placed.dpi < _UNREADABLE_DPI:
            width, height = (round(side / 72 * _SHARP_DPI) for side in self._size)
            message = f"This picture is too coarse to print as a card: it comes to {placed.dpi:.0f} dpi."
            raise mistake(message, f"Export it at {width} x {height} pixels or more.", Place(str(path)))
        if placed.is_another_shape:
            (self._odd_backs if is_back else self._odd_fronts)[path] = None
        self._remember(path, placed)
        return piece

    def _in_slot(self, path: Path, slot: Slot) -> PlacedPicture:
        self._remember(path, placed := self._pictures.in_slot(path, slot))
        return placed

    def _remember(self, path: Path, placed: PlacedPicture) -> None:
        self._has_whole_card |= placed.is_whole_card
        if placed.dpi < _SOFT_DPI:
            self._soft[path] = placed.dpi
        if placed.has_own_bleed and self._own_bleed is None:
            self._with_bleed[path] = None

    def notes(self) -> list[Problem]:
        card = f"{self._size[0] / MM:.4g} x {self._size[1] / MM:.4g} mm"
        dpi = next(iter(self._soft.values()), 0)
        kinds: list[tuple[Collection[Path], str, str]] = [
            (self._soft, f"comes to {dpi:.0f} dpi, and will look blurred.", f"{_SHARP_DPI} dpi prints sharply."),
            (
                self._odd_fronts,
                f"is not the shape of a {card} card, so it has white margins.",
                "Crop it, or choose another size.",
            ),
            (
                self._odd_backs,
                f"is not the shape of a {card} card, so its edges are cut off.",
                "Crop it, or choose another size.",
            ),
            (
                self._with_bleed,
                "is shaped as if it includes 1/8 in of bleed, so that lies outside the cut.",
                "If it does not, set the picture bleed to 0.",
            ),
        ]
        notes = []
        for paths, message, hint in kinds:
            if first := next(iter(paths), None):
                more = f" The same goes for {counted(len(paths) - 1, 'other picture')}." if len(paths) > 1 else ""
                notes.append(Problem(f"This picture {message}", hint + more, Place(str(first))))
        if self._own_bleed is not None and not self._has_whole_card:
            notes.append(Problem("No picture covers a whole card, so the picture bleed has no effect."))
        return notes
