"""Follow a page's steps to learn where its text, its pictures and its opaque boxes land."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pikepdf import String

from generator import limits
from generator.press.imported.content.metrics import Metrics, metrics_of
from generator.press.imported.content.paths import bounds_of, detail, is_outside, rectangle_of
from generator.press.imported.content.state import GraphicsState, ShownText, is_black
from generator.press.imported.content.steps import (
    CLIP,
    FILL,
    INLINE_IMAGE,
    NEW_LINE,
    PATH,
    PATH_END,
    SHOW,
    Drawing,
    DrawingStep,
)
from generator.press.imported.geometry import (
    IDENTITY,
    UNIT,
    Box,
    Matrix,
    around,
    keeps_boxes,
    matrix_of,
    shifted,
    times,
)
from generator.press.imported.objects import entry, listed, name, number, numbers, numbers_at

_SETTINGS = {
    "Tc": "spacing",
    "Tw": "word_spacing",
    "Tz": "stretch",
    "TL": "leading",
    "Ts": "rise",
    "Tr": "mode",
    "w": "line_width",
}
_SOLID_SPACES = ("/DeviceGray", "/DeviceRGB", "/DeviceCMYK", "/ICCBased", "/CalGray", "/CalRGB")
_SMALL_SHAPE = 24  # steps; a bar with rounded corners has fewer
# A form of this many words with no text, drawn this often, is decoration: following it each time would be slow.
_SMALL_FORM, _OFTEN = 200, 4


class Patch(NamedTuple):
    """Where a picture or an opaque box is."""

    order: int
    box: Box
    black: bool = False


@dataclass
class Trace:
    """One use of a drawing; what was found is keyed by the number of its step."""

    drawing: Drawing
    found: dict[int, "ShownText | Patch | Trace"] = field(default_factory=dict)
    outside: list[int] = field(default_factory=list)  # the steps of paths that are clipped away


class Tracer:
    def __init__(self) -> None:
        self.covers: list[Patch] = []
        self.black_shapes: list[Patch] = []  # not rectangles, so they only hide black text drawn on them
        self.art: list[Box] | None = None  # if a list, it is given the place of each painted path
        self._steps = 0
        self._uses: Counter[tuple[int, int]] = Counter()
        self._fonts: dict[Any, Metrics | None] = {}

    def trace(self, drawing: Drawing, state: GraphicsState) -> Trace:
        self._spend(len(drawing.steps))
        trace, saved, line = Trace(drawing), [], IDENTITY
        along: float | None = 0  # how far the text has come along its line
        path: list[DrawingStep] = []
        for index, each in enumerate(drawing.steps):
            operator = each.operator
            if operator in PATH or operator in CLIP:
                path.append(each)
            elif operator in PATH_END:
                if not any(part.operator in CLIP for part in path) and is_outside(path, state):
                    trace.outside += range(index - len(path), index + 1)
                state, path = self._end_path(path, operator, state), []
            elif operator in SHOW:
                trace.found[index], along = self._run(each, state, line, along)
            elif operator in NEW_LINE:
                (state, line), along = _new_line(each, state, line), 0
            elif operator == "q":
                saved.append(state)
            elif operator == "Q":
                state = saved.pop()
            elif isinstance(each.resource, Drawing):
                trace.found[index] = self._form(each.resource, state)
            elif operator in ("Do", INLINE_IMAGE):
                trace.found[index] = Patch(len(self.covers), UNIT.moved(state.matrix).within(state.clip))
            else:
                state = self._changed(state, each)
        return trace

    def _spend(self, steps: int) -> None:
        self._steps = limits.within(self._steps + steps, limits.HANDOUT_STEPS, "drawing instructions")

    def _form(self, form: Drawing, state: GraphicsState) -> Trace | Patch:
        matrix = times(matrix_of(numbers_at(form.source, "/Matrix")), state.matrix)
        state = state._replace(matrix=matrix)
        if box := around(numbers_at(form.source, "/BBox")):
            state = state.clipped(box, exactly=True)
        if state.see_through - {"colour"}:  # the form cannot undo what is applied to it as a whole
            state = state.with_reason("group", True)
        self._uses[form.source.objgen] += 1
        is_decoration = not form.has_text and form.words > _SMALL_FORM and self._uses[form.source.objgen] > _OFTEN
        if not is_decoration or self.art is not None:
            return self.trace(form, state)
        return Patch(len(self.covers), state.clip)

    def _end_path(self, path: list[DrawingStep], operator: str, state: GraphicsState) -> GraphicsState:
        outline = [each for each in path if each.operator not in CLIP]
        clips = len(outline) < len(path)
        covers = operator in FILL and not state.see_through and state.clip_is_box and keeps_boxes(state.matrix)
        box = rectangle_of(outline) if clips or covers else None
        if box and covers:
            self.covers.append(Patch(len(self.covers), box.moved(state.matrix).within(state.clip), state.black))
        elif covers and state.black and _is_one_small_shape(outline) and (shape := bounds_of(outline)):
            self.black_shapes.append(Patch(len(self.covers) - 1, shape.moved(state.matrix).within(state.clip), True))
        if self.art is not None and operator != "n":
            self.art += [place.moved(state.matrix).inset(-0.01) for place in detail(outline)]
        if not clips:
            return state
        bounds = box or bounds_of(outline)
        return state.clipped(bounds, exactly=bool(box)) if bounds else state._replace(clip_is_box=False)

    def _run(
        self, each: DrawingStep, state: GraphicsState, line: Matrix, along: float | None
    ) -> tuple[ShownText, float | None]:
        given = [item for operand in each.operands[-1:] for item in listed(operand)]
        items: list[bytes | float] = [bytes(item) if isinstance(item, String) else number(item) for item in given]
        self._spend(sum(len(item) for item in items if isinstance(item, bytes)) // 2)
        stretch = state.stretch / 100
        matrix = times(times((stretch, 0, 0, 1, along or 0, state.rise), line), state.matrix)
        if state.font is None or along is None:
            return ShownText(len(self.covers), state, matrix, items, None), None
        x = least = most = 0.0
        for item in items:
            if isinstance(item, bytes):
                x += sum(map(state.advance, state.font.codes(item)))
            else:
                x -= item * state.size / 1000
            least, most = min(least, x), max(most, x)
        return ShownText(len(self.covers), state, matrix, items, (least, most)), along + x * stretch

    def _changed(self, state: GraphicsState, each: DrawingStep) -> GraphicsState:
        operator = each.operator
        if operator == "cm":
            return state._replace(matrix=times(matrix_of(numbers(each.operands)), state.matrix))
        if operator == "Tf":
            return state._replace(font=self._metrics(each.resource), size=sum(numbers(each.operands)[-1:]))
        if operator in _SETTINGS and (values := numbers(each.operands)):
            setting: dict[str, Any] = {_SETTINGS[operator]: values[-1]}
            state = state._replace(**setting)
            return state._replace(clip_is_box=False) if state.mode > 3 else state  # such text clips
        if operator == "cs":
            family = listed(each.resource) or each.operands
            return state.with_reason("colour", not family or name(family[0]) not in _SOLID_SPACES)
        if operator in ("g", "rg", "k"):
            return state.with_reason("colour", False)._replace(black=is_black(numbers(each.operands)))
        if operator in ("sc", "scn"):
            return state._replace(black=is_black(numbers(each.operands)))
        return self._with_settings(state, each.resource) if operator == "gs" else state

    def _with_settings(self, state: GraphicsState, settings: Any) -> GraphicsState:
        state = state._replace(line_width=number(entry(settings, "/LW"), state.line_width))
        if (opacity := entry(settings, "/ca")) is not None:
            state = state.with_reason("opacity", number(opacity) < 1)
        if blends := listed(entry(settings, "/BM")):
            state = state.with_reason("blend", name(blends[0]) not in ("/Normal", "/Compatible"))
        if (mask := entry(settings, "/SMask")) is not None:
            state = state.with_reason("mask", name(mask) != "/None")
        # The first is for fills. Without it, the one for strokes serves both.
        if (overprint := entry(settings, "/op")) is not None or (overprint := entry(settings, "/OP")) is not None:
            state = state.with_reason("overprint", overprint is True)
        if len(font := listed(entry(settings, "/Font"))) == 2:
            state = state._replace(font=self._metrics(font[0]), size=number(font[1]))
        return state

    def _metrics(self, font: Any) -> Metrics | None:
        if entry(font, "/Subtype") is None:
            return None
        key = font.objgen if font.is_indirect else font.unparse()
        if key not in self._fonts:
            self._fonts[key] = metrics_of(font)
        return self._fonts[key]


def _new_line(each: DrawingStep, state: GraphicsState, line: Matrix) -> tuple[GraphicsState, Matrix]:
    if each.operator in ("BT", "ET"):
        return state, IDENTITY
    if each.operator == "T*":
        return state, shifted(line, 0, -state.leading)
    values = numbers(each.operands)
    if each.operator == "Tm":
        return state, matrix_of(values[-6:])
    x, y = [0, 0, *values][-2:]
    return state._replace(leading=-y) if each.operator == "TD" else state, shifted(line, x, y)


def _is_one_small_shape(outline: list[DrawingStep]) -> bool:
    """A frame has a second path inside it, and hides nothing there."""
    return len(outline) <= _SMALL_SHAPE and sum(each.operator in ("m", "re") for each in outline) == 1
