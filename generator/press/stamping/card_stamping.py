"""Stamp a card whose template is the user's: pictures among its layers, turned slots, and prose that continues."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from generator.press.drawing.bleed import in_bleed_only, with_bleed
from generator.press.drawing.nodes import EMPTY, Node, at, clipped, group
from generator.press.drawing.outlines import outline, rounded
from generator.press.drawing.paths import Rectangle
from generator.press.drawing.piece import Piece
from generator.press.plates.plate import PictureSlot, Plate, Slot
from generator.press.stamping.card_pictures import PlacedPicture
from generator.press.stamping.stamper import Stamper, fits, sizes
from generator.press.typesetting.copy import Copy, as_typed
from generator.press.typesetting.line import Lines, depth, stack, take
from generator.press.typesetting.style import Style

_ABOVE_COUNTER = 1.5  # points


def stamped_card(plate: Plate, pictures: Mapping[Slot, PlacedPicture], marks: Sequence[Node]) -> Piece:
    """The plate with each picture at its own depth, and the marks on top."""
    card = Rectangle(0, 0, plate.width, plate.height)
    face = [each if isinstance(each, Node) else _cut_to_slot(each, pictures.get(each.slot)) for each in plate.layers]
    bleed = group(*(each if isinstance(each, Node) else _in_bleed(each, pictures, card) for each in plate.bleed))
    return Piece(
        plate.width, plate.height, group(clipped(group(*face), [card]), *marks), bleed=in_bleed_only(bleed, card)
    )


def _cut_to_slot(place: PictureSlot, picture: PlacedPicture | None) -> Node:
    if picture is None:
        return EMPTY
    area = _area(place.slot)
    if shape := place.slot.options.get("shape"):
        return clipped(picture.marks, [outline(shape, *area)])
    return clipped(picture.marks, [rounded(*area, place.radius) if place.radius else area])


def _in_bleed(place: PictureSlot, pictures: Mapping[Slot, PlacedPicture], card: Rectangle) -> Node:
    picture = pictures.get(place.slot)
    return clipped(picture.bleed, [with_bleed(_area(place.slot), card)]) if picture else EMPTY


def _area(slot: Slot) -> Rectangle:
    return Rectangle(slot.x, slot.y, slot.width, slot.height)


@lru_cache(maxsize=1024)
def upright(slot: Slot) -> Slot:
    """The slot as its own text sees it: at the origin, and with its sides swapped if it is on its side."""
    width, height = (slot.height, slot.width) if _quarters(slot) % 2 else (slot.width, slot.height)
    return replace(slot, x=0, y=0, width=width, height=height)


def in_place(slot: Slot, marks: Node) -> Node:
    """Marks that were made for the upright slot."""
    own = upright(slot)
    return at(slot.x, slot.y, Piece(own.width, own.height, marks).turned(_quarters(slot)).marks)


def _quarters(slot: Slot) -> int:
    return int(slot.options.get("turn", 0)) // 90


def continued(stamper: Stamper, slot: Slot, copy: Copy, counter: Callable[[int, int], str]) -> list[Node]:
    """The slot on each face that the copy needs, with `counter` at its foot. Empty if it has no room for a line.

    The type is the largest that needs no more faces than the smallest does.
    """
    *larger, smallest = sizes(slot.style)
    small = smallest._replace(align="right")
    foot = small.size * small.leading
    room = slot.height - foot - _ABOVE_COUNTER

    def poured(style: Style) -> list[Lines]:
        lines, start, columns = stamper.compositor.lines(copy, style, slot.width), 0, list[Lines]()
        while start < len(lines):
            column, start = take(lines, start, room)
            columns.append(column)
        return columns

    best = poured(smallest)
    if any(depth(column) > room + 0.01 for column in best):
        return []
    for style in reversed(larger):
        columns = poured(style)
        if len(columns) > len(best) or not all(fits(column, room) for column in columns):
            break
        best = columns
    counters = [
        stamper.compositor.lines(as_typed(counter(n + 1, len(best))), small, slot.width) for n in range(len(best))
    ]
    if any(len(lines) > 1 for lines in counters):
        return []
    return [
        at(slot.x, slot.y, stack(column) + at(0, slot.height - foot, stack(lines)))
        for column, lines in zip(best, counters, strict=True)
    ]
