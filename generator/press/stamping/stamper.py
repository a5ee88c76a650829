"""Make copy fit: keep its size, else shrink it to a floor, else continue elsewhere. Nothing is cut."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.errors import mistake
from generator.portraits import Portrait
from generator.press.drawing.color import WHITE
from generator.press.drawing.icons import icon
from generator.press.drawing.nodes import EMPTY, Field, FieldKind, Labelled, Node, at, group, painted, rule, strokes
from generator.press.drawing.outlines import outline
from generator.press.drawing.paths import MM, Rectangle
from generator.press.drawing.piece import Piece
from generator.press.plates.plate import Plate, Slot
from generator.press.typesetting.compositor import RULING, Compositor
from generator.press.typesetting.copy import Copy, Ticks, as_typed
from generator.press.typesetting.line import Line, Lines, depth, stack, take
from generator.press.typesetting.setting import Setup
from generator.press.typesetting.style import Align, Style, Styles

_LARGEST_BOX = 5.4 * MM
_BOX_LINE, _CROSS_LINE = 0.9, 1.3
_CROSS_INSET = 0.22  # of a box's side
_SMALLEST_SLOT = 12  # points each way
_BLANK_TICKS, _BLANK_TICK_SIZE = 500, 0.85  # more than any slot holds, and of the slot's size
_DROPS = {"middle": 0.5, "bottom": 1}  # of the spare height
_UNSPOKEN = re.compile(r"<[^>]*>|[*_]")  # formulas and emphasis in a label


class Fit(NamedTuple):
    marks: Node
    rest: Lines = ()  # what has to continue elsewhere


def type_sizes(style: Style, largest: float | None = None, step: float = 0.5) -> Iterator[float]:
    """Each size that fitting tries, down to the style's floor."""
    size = largest or style.size
    while size > style.least:
        yield size
        size = round(size - (step if size <= 12 else size // 12), 2)
    yield min(style.least, style.size)


@lru_cache(maxsize=512)
def sizes(style: Style, largest: float | None = None) -> tuple[Style, ...]:
    return tuple(style._replace(size=size) for size in type_sizes(style, largest))


def fits(lines: Lines, height: float) -> bool:
    return depth(lines) <= height + 0.01 and not any(line.forced for line in lines)


class Stamper:
    """Fills one plate's slots."""

    def __init__(self, setup: Setup, plate: Plate, memory: int) -> None:
        self.plate, self._fillable = plate, setup.fillable
        body = plate.slot("body")
        self.compositor = Compositor(setup, Styles(plate.roles), body.height if body else plate.height * 0.6, memory)
        self.fit = lru_cache(memory)(self._fit)
        self.ruled = lru_cache(256)(self._rule)

    def _fit(self, slot: Slot, copy: Copy, onward: Copy = ()) -> Fit:
        """`onward` is a note, such as "continued", for the foot of a slot that overflows."""
        style, lines = slot.style, list[Line]()
        for style in sizes(slot.style):
            lines = self.compositor.lines(copy, style, slot.width)
            if fits(lines, slot.height):
                break
        if depth(lines) <= slot.height + 0.01:
            return Fit(self.place(slot, lines))
        note = self.compositor.lines(onward, style, slot.width)
        kept, end = take(lines, 0, slot.height - depth(note) - style.size, at_least_one=False)
        if not kept:
            kept, end = take(lines, 0, slot.height, at_least_one=False)
            note = note if not kept and depth(note) <= slot.height else []
        return Fit(self.place(slot, [*kept, *note]), lines[end:])

    def holds(self, slot: Slot, copy: Copy) -> bool:
        """Does it fit at the smallest size, with no word broken?"""
        smallest = slot.style._replace(size=min(slot.style.least, slot.style.size))
        return fits(self.compositor.lines(copy, smallest, slot.width), slot.height)

    def place(self, slot: Slot, lines: Lines) -> Node:
        spare = slot.height - depth(lines)
        top = slot.y + spare * _DROPS.get(slot.options.get("valign", ""), 0)
        marks = self.labelled(slot, at(slot.x, top, stack(lines)))
        return marks + self.ruled(slot, round(spare, 1)) if "ruled" in slot.options else marks

    def labelled(self, slot: Slot, marks: Node) -> Node:
        """With the slot's name on any form fields."""
        if not self._fillable:
            return marks
        label = " ".join(_UNSPOKEN.sub(" ", slot.options.get("label", "")).split())
        return Labelled(label or " ".join(re.findall(r"[^\W_]+", slot.name)), marks)

    def _rule(self, slot: Slot, spare: float) -> Node:
        """Lines to write on, counted up from the foot of a slot so that neighbours line up."""
        count, ruling = int(spare / RULING + 0.2), self.compositor.ruling(slot.style, slot.width, RULING)
        lines = (at(slot.x, slot.y + slot.height - n * RULING, ruling) for n in range(count, 0, -1))
        return self.labelled(slot, group(*lines))

    def need(self, name: str) -> Slot:
        if (slot := self.plate.slot(name)) is None or min(slot.width, slot.height) < _SMALLEST_SLOT:
            hint = f'Give it slot("{name}"), and a width and height in CSS.'
            raise mistake(f'This template has no room for "{name}".', hint, self.plate.place)
        return slot

    def piece(self, *marks: Node) -> Piece:
        return self.plate.form.with_marks(*marks)

    def loose(self, copy: Copy, width: float, size: float | None = None, align: Align | None = None) -> Piece:
        """Copy that goes in no slot, in the style of the body or else of the first slot."""
        style = (self.plate.slot("body") or self.plate.slots[0]).style
        lines = self.compositor.lines(copy, style._replace(size=size or style.size, align=align or style.align), width)
        return Piece(width, depth(lines), stack(lines))

    def text(self, name: str, text: str) -> Fit:
        """Text as typed, in the slot of that name if the template has one."""
        slot = self.plate.slot(name)
        return self.fit(slot, as_typed(text)) if slot else Fit(EMPTY)

    def tab(self, name: str, text: str) -> Node:
        """Text on a patch of paper, to sit in a break in a frame."""
        if (slot := self.plate.slot(name)) is None:
            return EMPTY
        return painted([_area(slot)], slot.style.box.fill or self.plate.paper) + self.text(name, text).marks

    def icon(self, slot: Slot | None, name: str) -> Node:
        if slot is None:
            return EMPTY
        x, y, side, _ = _square(slot, min(slot.width, slot.height))
        return at(x, y, icon(name, side, slot.style.color))

    def portrait(self, portrait: Portrait | None) -> Node:
        """In the frame that the template has for one. With no frame or no portrait, nothing."""
        slot = next((slot for slot in self.plate.slots if slot.kind == "portrait"), None)
        if not (slot and portrait):
            return EMPTY
        return self.compositor.portrait(portrait, slot.style, slot.options.get("shape", "box"), _area(slot))

    def die(self, slot: Slot, text: str) -> Fit:
        """A die's name inside its shape."""
        shape = outline(text.lower().lstrip("0123456789"), *_area(slot))
        fit = self.fit(slot, as_typed(text))
        return Fit(painted([shape], WHITE, slot.style.color, _BOX_LINE) + fit.marks, fit.rest)

    def tick_box(self, slot: Slot, ticked: bool) -> Fit:
        """One box, in the middle of the slot. In a form the field draws the cross, so that it can be cleared."""
        area = _square(slot, min(slot.width, slot.height, _LARGEST_BOX))
        shape = outline("circle" if "round" in slot.options else "box", *area)
        marks = painted([shape], WHITE, slot.style.color, _BOX_LINE)
        if self._fillable:
            marks += self.labelled(slot, Field(FieldKind.TICKED_BOX if ticked else FieldKind.BOX, area))
        elif ticked:
            near, far = area.width * _CROSS_INSET, area.width * (1 - _CROSS_INSET)
            cross = [(near, near), (far, far)], [(near, far), (far, near)]
            marks += at(area.x, area.y, strokes(cross, slot.style.color, _CROSS_LINE))
        return Fit(marks)

    def full_track(self, slot: Slot, round_: bool) -> Fit:
        """As many ticks as the slot holds, for a blank sheet."""
        style = slot.style._replace(size=slot.style.size * _BLANK_TICK_SIZE)
        lines = self.compositor.lines((Ticks(_BLANK_TICKS, round_),), style, slot.width)
        return Fit(self.place(slot, take(lines, 0, slot.height, at_least_one=False)[0]))

    def empty(self, slot: Slot) -> Node:
        """A slot with nothing to print. If its template says it is `typed`, the player fills it in."""
        how, marks = slot.options.get("typed"), list[Node]()
        if how == "line":
            faint = self.compositor.styles.role("td", slot.style).box.rule
            marks.append(rule(slot.x, slot.y + slot.height - 2, slot.width, faint))
        if how and self._fillable:
            marks.append(self.labelled(slot, Field(FieldKind.TEXT, _area(slot))))
        return group(*marks)


def _area(slot: Slot) -> Rectangle:
    return Rectangle(slot.x, slot.y, slot.width, slot.height)


def _square(slot: Slot, side: float) -> Rectangle:
    """In the middle of the slot."""
    return Rectangle(slot.x + (slot.width - side) / 2, slot.y + (slot.height - side) / 2, side, side)
