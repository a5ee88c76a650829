"""Make copy fit: keep its size, else shrink it to a floor, else continue elsewhere. Nothing is cut."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.errors import mistake
from generator.press.compositor import RULING, Compositor
from generator.press.line import Line, Lines, depth, stack, take
from generator.press.marks import MM, Piece, at, field, outline, painted, polyline, rectangle, rule
from generator.press.matter import Copy, Ticks, as_typed
from generator.press.plate import Plate, Slot, Style
from generator.press.press import Press

_LARGEST_BOX = 5.4 * MM
_BOX_LINE, _CROSS_LINE = 0.9, 1.3
_CROSS_INSET = 0.22  # of a box's side


class Fit(NamedTuple):
    marks: str
    rest: Lines = ()  # what has to continue elsewhere


def sizes(style: Style, largest: float | None = None, step: float = 0.5) -> Iterator[Style]:
    """The style at each size that fitting tries, down to its floor."""
    size = largest or style.size
    while size > style.least:
        yield style._replace(size=size)
        size = round(size - (step if size <= 12 else size // 12), 2)
    yield style._replace(size=min(style.least, style.size))


def fits(lines: Lines, height: float) -> bool:
    return depth(lines) <= height + 0.01 and not any(line.forced for line in lines)


class Stamper:
    """Fills one plate's slots."""

    def __init__(self, press: Press, plate: Plate, memory: int) -> None:
        self.press, self.plate = press, plate
        body = plate.slot("body")
        self.compositor = Compositor(press, plate.roles, body.height if body else plate.height * 0.6, memory)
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
        *_, smallest = sizes(slot.style)
        return fits(self.compositor.lines(copy, smallest, slot.width), slot.height)

    def place(self, slot: Slot, lines: Lines) -> str:
        spare = slot.height - depth(lines)
        marks = at(
            slot.x, slot.y + spare * {"middle": 0.5, "bottom": 1}.get(slot.options.get("valign", ""), 0), stack(lines)
        )
        return marks + self.ruled(slot, round(spare, 1)) if "ruled" in slot.options else marks

    def _rule(self, slot: Slot, spare: float) -> str:
        """Lines to write on, counted up from the foot of a slot so that neighbours line up."""
        count, ruling = int(spare / RULING + 0.2), self.compositor.ruling(slot.style, slot.width, RULING)
        return "".join(at(slot.x, slot.y + slot.height - n * RULING, ruling) for n in range(count, 0, -1))

    def need(self, name: str) -> Slot:
        if (slot := self.plate.slot(name)) is None or min(slot.width, slot.height) < 12:
            hint = f'Give it slot("{name}"), and a width and height in CSS.'
            raise mistake(f'This template has no room for "{name}".', hint, self.plate.place)
        return slot

    def piece(self, *marks: str) -> Piece:
        return Piece(self.plate.width, self.plate.height, self.plate.marks + "".join(marks))

    def text(self, name: str, text: str) -> Fit:
        """Text as typed, in the slot of that name if the template has one."""
        slot = self.plate.slot(name)
        return self.fit(slot, _typed(text)) if slot else Fit("")

    def tab(self, name: str, text: str) -> str:
        """Text on a patch of white, to sit in a break in a frame."""
        slot = self.plate.slot(name)
        return (
            painted(rectangle(slot.x, slot.y, slot.width, slot.height), "#ffffff") + self.text(name, text).marks
            if slot
            else ""
        )

    def icon(self, slot: Slot | None, name: str) -> str:
        if slot is None:
            return ""
        size = min(slot.width, slot.height)
        return at(
            slot.x + (slot.width - size) / 2,
            slot.y + (slot.height - size) / 2,
            self.press.icon(name, size, slot.style.color),
        )

    def die(self, slot: Slot, text: str) -> Fit:
        """A die's name inside its shape."""
        shape = painted(
            outline(text.lower().lstrip("0123456789"), slot.x, slot.y, slot.width, slot.height),
            "#ffffff",
            slot.style.color,
            0.9,
        )
        fit = self.fit(slot, _typed(text))
        return Fit(shape * bool(text) + fit.marks, fit.rest)

    def tick_box(self, slot: Slot, ticked: bool) -> Fit:
        """One box, in the middle of the slot. In a form the field draws the cross, so that it can be cleared."""
        side = min(slot.width, slot.height, _LARGEST_BOX)
        x, y = slot.x + (slot.width - side) / 2, slot.y + (slot.height - side) / 2
        shape = outline("circle" if "round" in slot.options else "box", x, y, side, side)
        marks = painted(shape, "#ffffff", slot.style.color, _BOX_LINE)
        if self.press.fillable:
            marks += field("Ticked" if ticked else "Tick", x, y, side, side)
        elif ticked:
            near, far = side * _CROSS_INSET, side * (1 - _CROSS_INSET)
            cross = f"{polyline([(near, near), (far, far)])} {polyline([(near, far), (far, near)])}"
            marks += at(x, y, painted(cross, stroke=slot.style.color, width=_CROSS_LINE))
        return Fit(marks)

    def full_track(self, slot: Slot, round_: bool) -> Fit:
        """As many ticks as the slot holds, for a blank sheet."""
        lines = self.compositor.lines(
            (Ticks(500, round_),), slot.style._replace(size=slot.style.size * 0.85), slot.width
        )
        return Fit(self.place(slot, take(lines, 0, slot.height, at_least_one=False)[0]))

    def empty(self, slot: Slot) -> str:
        """A slot with nothing to print. If its template says it is `typed`, the player fills it in."""
        how = slot.options.get("typed")
        line = rule(slot.x, slot.y + slot.height - 2, slot.width, self.compositor.role("td", slot.style).rule) * (
            how == "line"
        )
        return line + (field("Text", slot.x, slot.y, slot.width, slot.height) if how and self.press.fillable else "")


_typed = lru_cache(2048)(as_typed)
