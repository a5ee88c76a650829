"""Make copy fit: keep its size, else shrink it to a floor, else continue elsewhere. Nothing is cut."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.press.compositor import RULING, Compositor
from generator.press.line import Line, Lines, depth, stack, take
from generator.press.marks import at, field, outline, painted
from generator.press.matter import Copy, as_typed
from generator.press.plate import Plate, Slot, Style
from generator.press.press import Press


class Fit(NamedTuple):
    marks: str
    rest: Lines = ()  # what has to continue elsewhere


def sizes(style: Style, largest: float | None = None) -> Iterator[Style]:
    """The style at each size that fitting tries, down to its floor."""
    size = largest or style.size
    while size > style.least:
        yield style._replace(size=size)
        size = round(size - (0.5 if size <= 12 else size // 12), 2)
    yield style._replace(size=min(style.least, style.size))


def fits(lines: Lines, height: float) -> bool:
    return depth(lines) <= height + 0.01 and not any(line.forced for line in lines)


class Stamper:
    """Fills one plate's slots."""

    def __init__(self, press: Press, plate: Plate, tallest: float) -> None:
        self.press, self.plate = press, plate
        self.compositor = Compositor(press, plate.roles, tallest)
        self.fit = lru_cache(2048)(self._fit)
        self._ruled = lru_cache(256)(self._rule)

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

    def place(self, slot: Slot, lines: Lines) -> str:
        spare = slot.height - depth(lines)
        marks = at(slot.x, slot.y + spare * {"middle": 0.5, "bottom": 1}.get(slot.options.get("valign", ""), 0), stack(lines))
        return marks + self._ruled(slot, round(spare, 1)) if "ruled" in slot.options else marks

    def _rule(self, slot: Slot, spare: float) -> str:
        """Lines to write on, evenly filling the foot of a slot."""
        count = int(spare / RULING + 0.15)
        pitch = min(spare / count, RULING * 1.25) if count else 0
        ruling = self.compositor.ruling(slot.style, slot.width, pitch)
        return at(slot.x, slot.y + slot.height - spare, "".join(at(0, n * pitch, ruling) for n in range(count)))

    def text(self, name: str, text: str) -> Fit:
        """Text as typed, in the slot of that name if the template has one."""
        slot = self.plate.slot(name)
        return self.fit(slot, _typed(text)) if slot else Fit("")

    def icon(self, slot: Slot | None, name: str) -> str:
        if slot is None:
            return ""
        size = min(slot.width, slot.height)
        return at(slot.x + (slot.width - size) / 2, slot.y + (slot.height - size) / 2, self.press.icon(name, size, slot.style.color))

    def die(self, slot: Slot, text: str) -> Fit:
        """A die's name inside its shape."""
        shape = painted(outline(text.lower().lstrip("0123456789"), slot.x, slot.y, slot.width, slot.height), "#ffffff", slot.style.color, 0.9)
        fit = self.fit(slot, _typed(text))
        return Fit(shape * bool(text) + fit.marks, fit.rest)

    def empty(self, slot: Slot) -> str:
        """A box left for the player to fill."""
        return field("Text", slot.x, slot.y, slot.width, slot.height) if self.press.fillable else ""


_typed = lru_cache(2048)(as_typed)
