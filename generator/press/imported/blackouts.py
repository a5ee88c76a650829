"""Find what is left under a cover-up. Part of a picture or a path cannot be cut out, so its page is rendered."""

from collections.abc import Iterator
from typing import Any

from generator.press.imported.content.state import GraphicsState, is_black
from generator.press.imported.content.steps import Drawing
from generator.press.imported.content.tracing import Patch, Trace, Tracer
from generator.press.imported.content.unseen import MOST_COMPARISONS
from generator.press.imported.geometry import Box
from generator.press.imported.marks import border_width
from generator.press.imported.objects import name, number, numbers_at

_MARKER_PEN = 5  # points; a thinner line is writing


def is_blackout(annotation: Any) -> bool:
    """Whether it is the kind of annotation that people hide things with."""
    kind = name(annotation.get("/Subtype"))
    if number(annotation.get("/CA"), 1) < 1:
        return False
    if kind in ("/Square", "/Circle", "/Polygon"):
        return bool(numbers_at(annotation, "/IC"))
    if kind == "/Highlight":
        return is_black(numbers_at(annotation, "/C"))
    return kind in ("/Ink", "/Line", "/PolyLine") and border_width(annotation) >= _MARKER_PEN


def anything_under(blackouts: list[Box], tracer: Tracer, drawing: Drawing, area: Box) -> bool:
    tracer.art = []
    marks = [*_marks(tracer.trace(drawing, GraphicsState(area))), *tracer.art]
    tracer.art = None
    if len(blackouts) * len(marks) > MOST_COMPARISONS:
        return True
    return any(blackout.meets(mark) for blackout in blackouts for mark in marks)


def _marks(trace: Trace) -> Iterator[Box]:
    """Each picture, and the middle of each glyph."""
    for found in trace.found.values():
        if isinstance(found, Trace):
            yield from _marks(found)
        elif isinstance(found, Patch):
            yield found.box
        elif found.span is None:
            yield found.guessed_box()
        else:
            for _, start, end in found.glyphs():
                x, y = (start + end) / 2, found.state.size / 3
                yield Box(x, y, x, y).moved(found.matrix).inset(-0.01)
