"""Follow a page's steps to learn where its text, its pictures and its opaque boxes land."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pikepdf import String

from generator import limits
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
from generator.press.imported.metrics import Metrics, metrics_of
from generator.press.imported.objects import entry, listed, name, number, numbers, numbers_at
from generator.press.imported.state import Run, State, is_black
from generator.press.imported.steps import CLIP, FILL, INLINE_IMAGE, NEW_LINE, PATH, PATH_END, SHOW, Drawing, Step

_TEXT_SETTINGS = {"Tc": "spacing", "Tw": "word_spacing", "Tz": "stretch", "TL": "leading", "Ts": "rise", "Tr": "mode"}
_SOLID_SPACES = ("/DeviceGray", "/DeviceRGB", "/DeviceCMYK", "/ICCBased", "/CalGray", "/CalRGB")
_SMALL_FORM = 200  # words; a larger form with no text is art, and not worth following each time it is drawn


class Patch(NamedTuple):
    """Where a picture or an opaque box is."""

    order: int
    box: Box
    black: bool = False


@dataclass
class Trace:
    """One use of a drawing; what was found is keyed by the number of its step."""

    drawing: Drawing
    found: dict[int, "Run | Patch | Trace"] = field(default_factory=dict)


class Tracer:
    def __init__(self) -> None:
        self.covers: list[Patch] = []
        self.art: list[Box] | None = None  # if a list, it is given the place of each painted path
        self._steps = 0
        self._fonts: dict[Any, Metrics | None] = {}

    def trace(self, drawing: Drawing, state: State) -> Trace:
        self._steps += len(drawing.steps)
        limits.within(self._steps, limits.HANDOUT_STEPS, "steps of drawing")
        trace, saved, line = Trace(drawing), [], IDENTITY
        along: float | None = 0  # how far the text has come along its line
        path: list[Step] = []
        for index, each in enumerate(drawing.steps):
            operator = each.operator
            if operator in PATH or operator in CLIP:
                path.append(each)
            elif operator in PATH_END:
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

    def _form(self, form: Drawing, state: State) -> Trace | Patch:
        matrix = times(matrix_of(numbers_at(form.source, "/Matrix")), state.matrix)
        state = state._replace(matrix=matrix)
        if box := around(numbers_at(form.source, "/BBox")):
            state = state.clipped(box, exactly=True)
        if state.see_through - {"colour"}:  # the form cannot undo what is applied to it as a whole
            state = state.with_reason("group", True)
        if form.has_text or form.words <= _SMALL_FORM or self.art is not None:
            return self.trace(form, state)
        return Patch(len(self.covers), state.clip)

    def _end_path(self, path: list[Step], operator: str, state: State) -> State:
        outline = [each for each in path if each.operator not in CLIP]
        clips = len(outline) < len(path)
        covers = operator in FILL and not state.see_through and state.clip_is_box and keeps_boxes(state.matrix)
        box = _rectangle(outline) if clips or covers else None
        if box and covers:
            self.covers.append(Patch(len(self.covers), box.moved(state.matrix).within(state.clip), state.black))
        if self.art is not None and operator != "n":
            self.art += [place.moved(state.matrix).inset(-0.01) for place in _detail(outline)]
        if not clips:
            return state
        bounds = box or around([value for each in outline for value in _points(each)])
        return state.clipped(bounds, exactly=bool(box)) if bounds else state._replace(clip_is_box=False)

    def _run(self, each: Step, state: State, line: Matrix, along: float | None) -> tuple[Run, float | None]:
        given = [item for operand in each.operands[-1:] for item in listed(operand)]
        items: list[bytes | float] = [bytes(item) if isinstance(item, String) else number(item) for item in given]
        stretch = state.stretch / 100
        matrix = times(times((stretch, 0, 0, 1, along or 0, state.rise), line), state.matrix)
        if state.font is None or along is None:
            return Run(len(self.covers), state, matrix, items, None), None
        x = least = most = 0.0
        for item in items:
            if isinstance(item, bytes):
                x += sum(map(state.advance, state.font.codes(item)))
            else:
                x -= item * state.size / 1000
            least, most = min(least, x), max(most, x)
        return Run(len(self.covers), state, matrix, items, (least, most)), along + x * stretch

    def _changed(self, state: State, each: Step) -> State:
        operator = each.operator
        if operator == "cm":
            return state._replace(matrix=times(matrix_of(numbers(each.operands)), state.matrix))
        if operator == "Tf":
            return state._replace(font=self._metrics(each.resource), size=sum(numbers(each.operands)[-1:]))
        if operator in _TEXT_SETTINGS and (values := numbers(each.operands)):
            setting: dict[str, Any] = {_TEXT_SETTINGS[operator]: values[-1]}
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

    def _with_settings(self, state: State, settings: Any) -> State:
        if (opacity := entry(settings, "/ca")) is not None:
            state = state.with_reason("opacity", number(opacity) < 1)
        if blends := listed(entry(settings, "/BM")):
            state = state.with_reason("blend", name(blends[0]) not in ("/Normal", "/Compatible"))
        if (mask := entry(settings, "/SMask")) is not None:
            state = state.with_reason("mask", name(mask) != "/None")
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


def _new_line(each: Step, state: State, line: Matrix) -> tuple[State, Matrix]:
    if each.operator in ("BT", "ET"):
        return state, IDENTITY
    if each.operator == "T*":
        return state, shifted(line, 0, -state.leading)
    values = numbers(each.operands)
    if each.operator == "Tm":
        return state, matrix_of(values[-6:])
    x, y = [0, 0, *values][-2:]
    return state._replace(leading=-y) if each.operator == "TD" else state, shifted(line, x, y)


def _points(each: Step) -> list[float]:
    values = numbers(each.operands)
    if each.operator == "re" and len(values) == 4:
        x, y, width, height = values
        return [x, y, x + width, y + height]
    return values if len(values) % 2 == 0 else []


def _detail(outline: list[Step]) -> list[Box]:
    """Where a path has something to tell. A plain box, such as a page's background, has only its corners."""
    if box := _rectangle(outline):
        return [Box(x, y, x, y) for x in (box.left, box.right) for y in (box.bottom, box.top)]
    bounds = around([value for each in outline for value in _points(each)])
    return [bounds] if bounds else []


def _rectangle(outline: list[Step]) -> Box | None:
    """The path as a box, if it is exactly one."""
    if len(outline) > 6:
        return None
    shape = "".join(each.operator for each in outline).removesuffix("h")
    if shape == "re":
        return around(_points(outline[0]))
    if shape not in ("mlll", "mllll"):
        return None
    values = [value for each in outline for value in _points(each)]
    corners = list(zip(values[::2], values[1::2], strict=True))
    upright = all(a[0] == b[0] or a[1] == b[1] for a, b in zip(corners, corners[1:] + corners[:1], strict=True))
    two_of_each = len(set(values[::2])) == len(set(values[1::2])) == 2
    closed = len(corners) == 4 or corners[:1] == corners[-1:]
    return around(values) if upright and two_of_each and closed and len(set(corners)) == 4 else None
