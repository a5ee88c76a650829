"""Users' pictures on cards: in a template's slot, or as a whole face."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from generator.press.drawing.bleed import BLEED, in_bleed_only, mirrored
from generator.press.drawing.nodes import Node, Picture, at, clipped, scaled
from generator.press.drawing.paths import Point, Rectangle
from generator.press.drawing.pictures import Bitmap, covering_bitmap
from generator.press.drawing.piece import Piece
from generator.press.plates.plate import Slot

_SAME_SHAPE = 1.04  # shapes that differ by less than this lose only a sliver when one is cut to the other
_NEARLY_SAME_SHAPE = 1.1
_BLEED_SHAPE = 1.008  # services' bleeds differ by about this much
_FOCUS = {"left": (0, 0.5), "right": (1, 0.5), "top": (0.5, 0), "bottom": (0.5, 1)}
_MIDDLE = 0.5, 0.5


class PlacedPicture(NamedTuple):
    marks: Node  # not yet cut to its box
    bleed: Node
    dpi: float
    is_whole_card: bool
    has_own_bleed: bool
    is_another_shape: bool
    is_turned: bool = False


class CardPictures:
    """For cards of one size. `own_bleed` is how much a picture of a whole card includes; if None, its shape tells."""

    def __init__(self, size: Point, gray: bool, own_bleed: float | None) -> None:
        self._card, self._gray, self._own_bleed = Rectangle(0, 0, *size), gray, own_bleed
        self._bitmap = lru_cache(None)(covering_bitmap)  # the writer keeps each until the end in any case

    def in_slot(self, path: Path, slot: Slot) -> PlacedPicture:
        area = Rectangle(slot.x, slot.y, slot.width, slot.height)
        covers, focus = slot.options.get("fit") != "contain", _FOCUS.get(slot.options.get("focus", ""), _MIDDLE)
        if covers and self._is_whole(area):
            bitmap = self._whole(path, may_turn=False)
            bleed = self._bleed_of(bitmap.width / bitmap.height)
        else:
            bitmap, bleed = self._bitmap(path, round(area.width), round(area.height), self._gray, False), 0
        return self._placed(_piece(bitmap), area, bleed, covers, focus)

    def as_face(self, path: Path, is_back: bool, front_is_turned: bool = False) -> tuple[Piece, PlacedPicture]:
        """Turned to suit the card. A front of another shape is shown whole; a back is cut to the card."""
        card, picture = self._card, _piece(self._whole(path, may_turn=True))
        lies_across = (picture.width - picture.height) * (card.width - card.height) < 0
        is_card_shaped = _mismatch(picture.height / picture.width, card) < _NEARLY_SAME_SHAPE
        # Any other back is art to cut a piece from.
        is_turned = lies_across and (is_card_shaped or front_is_turned or not is_back)
        if is_turned:
            picture = picture.turned(1 if is_back else 3)  # so that both have their tops at one edge of the card
        bleed = self._bleed_of(picture.width / picture.height)
        placed = self._placed(picture, card, bleed, covers=True)
        if placed.is_another_shape and not is_back:
            placed = self._placed(picture, card, bleed, covers=False)
        face = Piece(card.width, card.height, clipped(placed.marks, [card]), bleed=in_bleed_only(placed.bleed, card))
        return face, placed._replace(is_turned=is_turned)

    def _is_whole(self, area: Rectangle) -> bool:
        return self._card.width - area.width < 1 and self._card.height - area.height < 1

    def _whole(self, path: Path, may_turn: bool) -> Bitmap:
        area = _grown(self._card, BLEED if self._own_bleed is None else self._own_bleed)
        return self._bitmap(path, area.width, area.height, self._gray, may_turn)

    def _bleed_of(self, shape: float) -> float:
        if self._own_bleed is not None:
            return self._own_bleed
        with_bleed, without = (_mismatch(shape, area) for area in (_grown(self._card, BLEED), self._card))
        return BLEED if with_bleed < min(without, _BLEED_SHAPE) else 0

    def _placed(
        self, picture: Piece, area: Rectangle, bleed: float, covers: bool, focus: Point = _MIDDLE
    ) -> PlacedPicture:
        area = _grown(area, bleed)
        scales = area.width / picture.width, area.height / picture.height
        scale = max(scales) if covers else min(scales)
        width, height = picture.width * scale, picture.height * scale
        x, y = area.x + (area.width - width) * focus[0], area.y + (area.height - height) * focus[1]
        marks = at(x, y, scaled(scale, picture.marks))
        is_another_shape = _mismatch(picture.width / picture.height, area) > _SAME_SHAPE
        in_bleed = mirrored(marks, Rectangle(x, y, width, height), self._card)
        return PlacedPicture(marks, in_bleed, 72 / scale, self._is_whole(area), bool(bleed), is_another_shape)


def _piece(bitmap: Bitmap) -> Piece:
    """At a point to the pixel."""
    return Piece(bitmap.width, bitmap.height, Picture(bitmap, bitmap.width, bitmap.height))


def _grown(area: Rectangle, margin: float) -> Rectangle:
    return Rectangle(area.x - margin, area.y - margin, area.width + 2 * margin, area.height + 2 * margin)


def _mismatch(shape: float, area: Rectangle) -> float:
    """1 if they are the same shape, and more if not."""
    ratio = shape * area.height / area.width
    return max(ratio, 1 / ratio)
