"""Remove text and pictures that leave no mark: hidden, invisible, off the page, clipped away or under an opaque box."""

from collections import defaultdict
from dataclasses import replace
from itertools import product, takewhile

from pikepdf import Array, String

from generator.press.imported.content.state import GraphicsState, ShownText
from generator.press.imported.content.steps import NEW_LINE, SHOW, Drawing, DrawingStep, step
from generator.press.imported.content.tracing import Patch, Trace, Tracer
from generator.press.imported.geometry import Box

_INVISIBLE = 3  # a text mode; higher ones clip
_BANDS = 64
MOST_COMPARISONS = 3_000_000  # of boxes, on one page; past this it is quicker to render it
_THICKEST_RULE = 1  # in points; a thinner box covers no letter
# In ems. A glyph's ink may overhang its width. A black box drawn by hand often misses the tails of letters.
_OVERHANG, _SIDE = 0.2, 0.05
_BODY, _WITH_TAILS = (0.0, 0.66), (-0.22, 0.8)


class Unseen:
    """For one page, or one pattern's tile."""

    def __init__(self, tracer: Tracer, drawing: Drawing, area: Box) -> None:
        self.needs_picture = False  # something unseen could not be taken out
        self.has_pictures = False
        self._area, self._comparisons = area, 0
        tracer.covers, tracer.black_shapes = [], []
        trace = tracer.trace(drawing, GraphicsState(area))
        self._covers: dict[int, list[Patch]] = defaultdict(list)  # by band of the page, the last drawn first
        self._black_bars: dict[int, list[Patch]] = defaultdict(list)
        for cover in reversed(tracer.covers):
            if min(cover.box.width, cover.box.height) > _THICKEST_RULE:
                self._add_to_bands(cover, [self._covers, self._black_bars] if cover.black else [self._covers])
        for shape in tracer.black_shapes:
            self._add_to_bands(shape, [self._black_bars])
        self.removed = self._cleared(trace)

    def _add_to_bands(self, patch: Patch, indexes: list[dict[int, list[Patch]]]) -> None:
        bands = self._bands(patch.box)
        if self._can_compare(len(bands)):
            for index, band in product(indexes, bands):
                index[band].append(patch)

    def _can_compare(self, count: int) -> bool:
        self._comparisons += count
        if self._comparisons > MOST_COMPARISONS:
            self.needs_picture = True
        return self._comparisons <= MOST_COMPARISONS

    def _bands(self, box: Box) -> range:
        low, high = (int((y - self._area.bottom) / self._area.height * _BANDS) for y in (box.bottom, box.top))
        return range(max(low, 0), min(high, _BANDS) + 1)

    def _over(self, box: Box, order: int) -> list[Patch]:
        """The opaque boxes that are drawn later and touch this one."""
        found = []
        for band in self._bands(box):
            if not self._can_compare(0):
                break
            later = list(takewhile(lambda cover: cover.order >= order, self._covers[band]))
            self._comparisons += len(later)
            found += [cover for cover in later if cover.box.meets(box)]
        return list(dict.fromkeys(found))

    def _cleared(self, trace: Trace) -> Drawing:
        """The same drawing if all of it is seen, so that a form used on many pages is stored once."""
        steps = trace.drawing.steps
        changes: dict[int, list[DrawingStep]] = {index: [] for index in trace.outside}
        leads_on = False  # text that stays is placed by where this text ends
        for index, found in reversed(trace.found.items()):
            if isinstance(found, Trace):
                if (form := self._cleared(found)) is not found.drawing:
                    changes[index] = [steps[index]._replace(resource=form)]
            elif isinstance(found, Patch):
                if not self._picture_is_seen(found):
                    changes[index] = []
                elif not isinstance(steps[index].resource, Drawing):
                    self.has_pictures = True
            else:
                leads_on = leads_on and _line_goes_on(steps, index)
                if (instead := self._text(steps[index], found, leads_on)) is not None:
                    changes[index] = instead
                leads_on = leads_on or instead != []
        if not changes:
            return trace.drawing
        return replace(trace.drawing, steps=[new for n, each in enumerate(steps) for new in changes.get(n, [each])])

    def _picture_is_seen(self, picture: Patch) -> bool:
        if picture.box.width < 0 or picture.box.height < 0:
            return False
        return not any(cover.box.holds(picture.box) for cover in self._over(picture.box, picture.order))

    def _text(self, each: DrawingStep, run: ShownText, leads_on: bool) -> list[DrawingStep] | None:
        """What takes the step's place, or None if it stays."""
        state, size = run.state, run.state.size
        invisible = each.hidden or state.mode == _INVISIBLE
        if invisible and not leads_on:
            return []
        if invisible and state.font and size:
            return _without(run, None)
        if invisible:  # only a viewer knows how far it moves the rest of the line
            self.needs_picture = True
            return [step("Tr", _INVISIBLE), each._replace(hidden=False), step("Tr", int(state.mode))]
        if state.mode > _INVISIBLE or not size:
            return None
        if run.span is None or state.font is None:
            self._check_unmeasured(run)
            return None
        box = Box(run.span[0], state.font.bottom * size, run.span[1], state.font.top * size).moved(run.matrix)
        if self._black_bars and state.black and "colour" not in state.see_through:
            self._check_black_on_black(run, box)
        covers = self._over(box, run.order)
        if not covers and state.clip.holds(box):
            return None
        if not self._can_compare(len(covers) * sum(1 for _ in run.glyphs())):
            return None
        seen = [_is_seen(run, start, end, covers) for _, start, end in run.glyphs()]
        if all(seen):
            return None
        return _without(run, seen) if leads_on or any(seen) else []

    def _check_unmeasured(self, run: ShownText) -> None:
        """If it may be off the page or covered, play safe."""
        size = run.state.size
        start = Box(0, 0, size / 2, size / 2).moved(run.matrix)
        if not run.state.clip.meets(start) or self._over(run.guessed_box(), run.order):
            self.needs_picture = True

    def _check_black_on_black(self, run: ShownText, box: Box) -> None:
        """A word processor's black highlight is drawn under the text. Something we do not track may lie between."""
        for band in self._bands(box):
            bars = self._black_bars.get(band, [])
            if self.needs_picture or not self._can_compare(len(bars)):
                return
            for bar in bars:
                fits = bar.order < run.order and bar.box.height < 2 * box.height and bar.box.meets(box)
                if fits and any(code != 32 and _hides(bar, run, start, end) for code, start, end in run.glyphs()):
                    self.needs_picture = True


def _line_goes_on(steps: list[DrawingStep], index: int) -> bool:
    for later in range(index + 1, len(steps)):
        if steps[later].operator in SHOW:
            return True
        if steps[later].operator in NEW_LINE:
            break
    return False


def _is_seen(run: ShownText, start: float, end: float, covers: list[Patch]) -> bool:
    font, size = run.state.font, run.state.size
    assert font
    ink = Box(start - _OVERHANG * size, font.bottom * size, end + _OVERHANG * size, font.top * size)
    return ink.moved(run.matrix).meets(run.state.clip) and not any(_hides(cover, run, start, end) for cover in covers)


def _hides(cover: Patch, run: ShownText, start: float, end: float) -> bool:
    font, size = run.state.font, run.state.size
    assert font
    bottom, top = _BODY if cover.black else _WITH_TAILS
    if not font.has_em:
        bottom, top = font.bottom, font.top
    return cover.box.holds(Box(start + _SIDE * size, bottom * size, end - _SIDE * size, top * size).moved(run.matrix))


def _without(run: ShownText, seen: list[bool] | None) -> list[DrawingStep]:
    """The text with one gap in place of each stretch of unseen glyphs. With no `seen`, all are unseen."""
    state, font = run.state, run.state.font
    assert font
    items: list[String | float] = []
    gap, flags = 0.0, iter(seen or ())
    for item in run.items:
        if not isinstance(item, bytes):
            gap += item
            continue
        for code in font.codes(item):
            if next(flags, False):
                if gap:
                    items.append(round(gap, 3))
                items.append(String(code.to_bytes(font.code_bytes)))
                gap = 0
            else:
                gap -= state.advance(code) * 1000 / state.size
    return [step("TJ", Array([*items, round(gap, 3)]))]
