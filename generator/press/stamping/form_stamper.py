"""Set values into the fields of a user's PDF form, in our own type."""

from bisect import bisect
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from generator.markup import words
from generator.press.drawing.color import WHITE, Color
from generator.press.drawing.nodes import EMPTY, Field, FieldKind, Labelled, Node, at, centred, group, painted, strokes
from generator.press.drawing.outlines import outline
from generator.press.drawing.paths import Rectangle
from generator.press.drawing.piece import Piece
from generator.press.imported.forms import FormField, FormFieldKind
from generator.press.plates.plate import Slot
from generator.press.stamping.stamper import Stamper
from generator.press.typesetting.copy import Copy, as_typed
from generator.press.typesetting.markup import curled, phrase, prose
from generator.press.typesetting.style import SMALLEST

_PADDING, _TOP_PADDING = 2, 1  # points
_USUAL_SIZE, _LARGEST_SIZE = 10, 24  # points: of several lines, and of one
_LINE_SHARE = 0.72  # of a box's height, for type that has no size of its own
_LEADING, _TIGHT_LEADING = 1.18, 1.0
_TICK = ((0.2, 0.52), (0.42, 0.76), (0.82, 0.24))
_DOT, _TICK_LINE = 0.56, 0.13  # of a box's side
_GUIDE, _GUIDE_TINT, _GUIDE_SIZE = Color(176, 0, 32), Color(255, 240, 240), 9
_CUT, _UNBROKEN = "…", 10  # and the letters of a text that stays on one line
_REMEMBERED = 4096


class FormStamper:
    def __init__(self, page: Stamper, onward: Copy) -> None:
        """It takes its type from `page`'s body. `onward` goes at the foot of several lines that continue."""
        self._stamper, self._style, self._onward = page, page.need("body").style, onward
        self._unhyphenated = replace(self._style.lettering, hyphens=False)
        self._slot = lru_cache(None)(self._make_slot)
        self.text = lru_cache(_REMEMBERED)(self._text)
        self.tick = lru_cache(None)(self._tick)

    def _make_slot(self, field: FormField) -> Slot:
        """At the origin, with its text upright."""
        _, _, width, height = _upright(field)
        side = min(_PADDING, width / 10)
        if field.kind is FormFieldKind.LINES:
            top, size, leading, options = _TOP_PADDING, field.size or _USUAL_SIZE, _LEADING, {}
        else:
            size = field.size or min(height * _LINE_SHARE, _LARGEST_SIZE)
            top, leading, options = 0, _TIGHT_LEADING, {"valign": "middle"}
        room = (height - top) / leading
        least = min(SMALLEST, room)  # a box may be too low for our smallest type
        size = max(min(round(size * 2) / 2, room), least)
        style = self._style._replace(
            lettering=self._unhyphenated if options else self._style.lettering,
            size=size,
            least=least,
            leading=leading,
            align=field.align,
        )
        return Slot(field.name, "text", side, top, width - 2 * side, height - top, style, options)

    def _text(self, field: FormField, text: str) -> tuple[Node, Copy]:
        """As much as fits; and if that is not all, the whole text, to print elsewhere."""
        if not text:
            return self._alive(field, FieldKind.LINES if field.kind is FormFieldKind.LINES else FieldKind.TEXT), ()
        slot, plain = self._slot(field), words(text)
        if 0 < len(plain) <= field.cells:
            return _placed(field, self._in_cells(slot, plain, field)), ()
        if field.kind is FormFieldKind.LINES:
            fit = self._stamper.fit(slot, prose(text), self._onward)
            return _placed(field, fit.marks), prose(text) if fit.rest else ()
        # A box of its own needs no bold to pick a number out, and 30 ft is better small than on two lines.
        copies = [as_typed(curled(plain)) if plain == text else phrase(text)]
        copies[:0] = [as_typed(curled(plain).replace(" ", "\xa0"))] if plain == text and len(text) <= _UNBROKEN else []
        if copy := next((each for each in copies if self._stamper.holds(slot, each)), None):
            return _placed(field, self._stamper.fit(slot, copy).marks), ()
        start = self._longest_start(" ".join(plain.split()), partial(self._stamper.holds, slot))
        smallest = replace(slot, style=slot.style._replace(size=slot.style.least))
        return _placed(field, self._stamper.fit(smallest, start).marks), prose(text)

    def _longest_start(self, text: str, holds: Callable[[Copy], bool]) -> Copy:
        def start(length: int) -> Copy:
            return as_typed(text[:length].rstrip() + _CUT)

        ends = [index for index, letter in enumerate(text[:1000]) if letter == " "]
        # Only whole words: part of a number would be a wrong number.
        count = bisect(ends, False, key=lambda end: not holds(start(end)))
        return start(ends[count - 1] if count else 0)

    def _in_cells(self, slot: Slot, letters: str, field: FormField) -> Node:
        pitch = _upright(field).width / field.cells
        cell = replace(slot, x=0, width=pitch, style=slot.style._replace(align="center"))
        return group(
            *(at(n * pitch, 0, self._stamper.fit(cell, as_typed(each)).marks) for n, each in enumerate(letters))
        )

    def _alive(self, field: FormField, kind: FieldKind) -> Node:
        return (
            Labelled(field.label or field.name, Field(kind, field.area))
            if self._stamper.compositor.setup.fillable
            else EMPTY
        )

    def _tick(self, field: FormField, ticked: bool) -> Node:
        if not ticked:
            return self._alive(field, FieldKind.BOX)
        x, y, width, height = field.area
        side = min(width, height)
        x, y = x + (width - side) / 2, y + (height - side) / 2
        if field.kind is FormFieldKind.RADIO:
            margin = side * (1 - _DOT) / 2
            return painted([outline("circle", x + margin, y + margin, side * _DOT, side * _DOT)], self._style.color)
        points = [(across * side, down * side) for across, down in _TICK]
        mark = Piece(side, side, strokes([points], self._style.color, side * _TICK_LINE))
        return at(x, y, mark.turned(field.quarters).marks)

    def picture(self, field: FormField, path: Path) -> tuple[Node, float]:
        """With the dpi that it comes to."""
        _, _, width, height = _upright(field)
        bitmap = self._stamper.compositor.setup.picture(path, width, height)
        return _placed(field, centred(bitmap, width, height)), bitmap.dpi(width, height)

    def guide(self, field: FormField, number: int) -> tuple[Node, bool]:
        """Its name in its box; or else its number, and False."""
        slot = self._slot(field)
        style = slot.style._replace(color=_GUIDE, size=min(slot.style.size, _GUIDE_SIZE))
        box = painted([field.area], _GUIDE_TINT, _GUIDE, 0.3)
        if self._stamper.holds(slot := replace(slot, style=style), name := as_typed(field.name)):
            return box + _placed(field, self._stamper.fit(slot, name).marks), True
        style = style._replace(size=SMALLEST, least=SMALLEST, leading=_TIGHT_LEADING, align="center")
        width, (x, y, across, down) = len(str(number)) * SMALLEST * 0.62, field.area
        tag = Rectangle(x + (across - width) / 2, y + (down - SMALLEST) / 2, width, SMALLEST)
        digits = self._stamper.fit(Slot("", "text", *tag, style, {}), as_typed(str(number))).marks
        return group(box, painted([tag], WHITE), digits), False


def _upright(field: FormField) -> Rectangle:
    x, y, width, height = field.area
    return Rectangle(x, y, height, width) if field.quarters % 2 else field.area


def _placed(field: FormField, marks: Node) -> Node:
    x, y, width, height = _upright(field)
    return at(x, y, Piece(width, height, marks).turned(field.quarters).marks)
