"""Copy to lines, in the styles of a plate's roles."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import floor
from typing import assert_never

from generator.markup.blocks import DONE_TASK, OPEN_TASK
from generator.portraits import Portrait
from generator.press.drawing.icons import icon
from generator.press.drawing.nodes import (
    EMPTY,
    Field,
    FieldKind,
    Node,
    at,
    centred,
    clipped,
    covering,
    group,
    painted,
    rule,
)
from generator.press.drawing.outlines import outline
from generator.press.drawing.paths import MM, Rectangle
from generator.press.drawing.portraits import drawn_portrait
from generator.press.typesetting import beside, grids, maps, numbered, tokens
from generator.press.typesetting import copy as kinds
from generator.press.typesetting.boxes import boxed, has_edges, room_inside
from generator.press.typesetting.complex_scripts import complex_extent, set_complex
from generator.press.typesetting.copy import Copy, Element, Paragraph, Span
from generator.press.typesetting.line import Line, depth, stack
from generator.press.typesetting.paragraphs import set_words
from generator.press.typesetting.setting import Setup
from generator.press.typesetting.style import PLAIN, Style, Styles
from generator.press.typesetting.ticks import set_ticks, task_box, ticks_extent

RULING = 6.4 * MM  # room for pencil
GUTTER = 6 * MM
_ICON, _HEADING_ICON, _AFTER_HEADING_ICON = 2.1, 1.15, 1.45  # ems
_PORTRAIT, _PICTURE_ROOM = 4.2, 2  # ems; and times a portrait's size, since its picture is cropped
_SQUARE_FRAMES, _CLEAR_OF_CORNERS = ("box", "round", "chamfer", "tab", "torn"), 0.06  # and of the height of others
_SEAM = 0.15  # points: a portrait laps its frame, or a hair of paper shows between them
_DEEPEST_TOGETHER = 0.27  # of a column
_WIDE = 10_000  # points: more than any box takes from a column
_IN_CELLS = ("td", "th")  # their boxes are the cells'


class Compositor:
    """`tallest` is the shortest column that the lines may go in: no line is made taller."""

    def __init__(self, setup: Setup, styles: Styles, tallest: float, memory: int) -> None:
        self.setup, self.styles, self.tallest = setup, styles, tallest
        # A batch repeats most of its text, and fitting tries it at several sizes.
        self.style = lru_cache(512)(styles.of)
        self.lines = lru_cache(2 * memory)(self._lines)
        self.extent = lru_cache(4 * memory)(self._extent)
        self.row = lru_cache(4 * memory)(partial(grids.set_row, self))  # rows recur long after their tables
        self._paragraph = lru_cache(4 * memory)(self._set_paragraph)
        self._measure = setup.measurer.measure
        self._has_edges = lru_cache(None)(has_edges)
        self._mark = styles.roles["mark"].style.color if "mark" in styles.roles else None

    def _ems(self, paragraph: Paragraph, style: Style) -> tuple[float, float]:
        words = self._measure(paragraph.spans, style.lettering, style.color, self._mark or style.color)
        return complex_extent(self.setup, paragraph.spans, style) if words is None else words.extent

    def _extent(self, copy: Copy, base: Style) -> tuple[float, float]:
        """The least and the most width, in points, that the copy has a use for."""
        least = most = 0.0
        for element in copy:
            size, edges = base.size, 0.0
            if isinstance(element, Paragraph):
                style = self.style(element.role, base)
                (low, high), size = self._ems(element, style), style.size
                edges = max(style.lettering.first_indent, 0) * size
                if element.role not in _IN_CELLS and self._has_edges(style.box):
                    edges += _WIDE - room_inside(style.box, size, _WIDE)
            elif isinstance(element, kinds.Ticks):
                low, high = ticks_extent(element)
            elif isinstance(element, kinds.Icon):
                low = high = _PORTRAIT if element.portrait else _ICON
            else:
                low, high = 4, 20
            least, most = max(least, low * size + edges), max(most, high * size + edges)
        return least, most

    def _lines(self, copy: Copy, base: Style, width: float) -> list[Line]:
        width = max(width, base.size)
        lines: list[Line] = []
        above: Element | None = None
        for element in copy:
            if lines and isinstance(element, kinds.Ticks) and isinstance(above, Paragraph):
                lines[-1] = lines[-1].kept_with_next()  # it says what they count
            lines += self._set(above := element, base, width)
        return lines

    def _set(self, element: Element, base: Style, width: float) -> list[Line]:
        if isinstance(element, Paragraph):
            return self._paragraph(element, base, width)
        gap = base.size * 0.45
        match element:
            case kinds.Grid():
                return grids.set_grid(self, element, base, width)
            case kinds.Numbered():
                return numbered.set_numbered(self, element, base, width)
            case kinds.Ticks():
                return set_ticks(element, base, width, self.setup.fillable)
            case kinds.Ruled(0):
                color = self.styles.role("h2", base).box.rule or base.color
                return [Line(1, partial(rule, 0, 0.5, width, color, 0.6), gap, gap)]
            case kinds.Ruled(count):
                return [Line(RULING, partial(self.ruling, base, width, RULING))] * count
            case kinds.Space(ems):
                return [Line(ems * base.size, lambda: EMPTY)]
            case kinds.Illustration(height, marks):
                return [Line(height, lambda: marks)]
            case kinds.Icon(_, Portrait() as portrait):
                size = min(base.size * _PORTRAIT, width)
                return [Line(size, partial(self._framed_portrait, portrait, base, size))]
            case kinds.Icon(name):
                size = min(base.size * _ICON, width)
                return [Line(size, partial(icon, name, size, self._mark or base.color))]
            case kinds.Emblem():
                return [Line(element.height, partial(self._emblem, element, base, width), after=gap)]
            case kinds.Beside():
                return beside.set_beside(self, element, base, width)
            case kinds.Together():
                return self._together(element, base, width)
            case kinds.Map():
                return maps.set_map(self, element, base, width)
            case kinds.MapTile():
                return maps.set_tile(self, element, base, width)
            case kinds.Tokens():
                return tokens.set_tokens(self, element, base, width)
        assert_never(element)

    def _set_paragraph(self, paragraph: Paragraph, base: Style, width: float) -> list[Line]:
        role, style = paragraph.role, self.style(paragraph.role, base)
        is_boxed = role not in _IN_CELLS and self._has_edges(style.box)
        inside = room_inside(style.box, style.size, width) if is_boxed else width
        if role == "pre":
            style = self._unwrapped(paragraph, style, inside)
        size, words = (
            style.size,
            self._measure(paragraph.spans, style.lettering, style.color, self._mark or style.color),
        )
        indent = size * _indent(paragraph) if paragraph.indent or paragraph.icon else 0
        room = max(inside - indent, size)
        if words is None:
            lines = set_complex(self.setup, paragraph.spans, style, room)
        else:
            lines = set_words(words, style, room, self.setup.language)
        if not lines:
            return []
        if indent:
            lines = self._with_marker(lines, paragraph, style, base, indent)
        if is_boxed:
            lines = boxed(lines, style.box, size, width)
        margin = style.box.margin
        lines[0].before, lines[-1].after = margin.top * size, margin.bottom * size
        for line in lines if role[0] == "h" else (lines[0], lines[-2]) if len(lines) > 1 else ():
            line.keep = True
        return lines

    def _with_marker(
        self, lines: list[Line], paragraph: Paragraph, style: Style, base: Style, indent: float
    ) -> list[Line]:
        """Indented, with an icon, a bullet or a box before the first."""

        def marker() -> Node:
            if paragraph.icon:
                drop = style.size * (style.leading - _HEADING_ICON) / 2
                return at(0, drop, icon(paragraph.icon, style.size * _HEADING_ICON, style.color))
            if paragraph.bullet in (OPEN_TASK, DONE_TASK):
                mark = task_box(style, paragraph.bullet == DONE_TASK)
            else:
                own = base._replace(
                    color=self._mark or base.color, size=style.size, leading=style.leading, align="left"
                )
                mark = stack(self.lines(_bullet(paragraph.bullet), own, indent * 2))
            return at(indent - indent / paragraph.indent, 0, mark)

        return [_indented(line, indent, marker if line is lines[0] else group) for line in lines]

    def _unwrapped(self, paragraph: Paragraph, style: Style, width: float) -> Style:
        """Smaller type, if that keeps every line whole."""
        size = floor(width / max(self._ems(paragraph, style)[1], 1) * 100) / 100
        return style._replace(size=size) if style.least <= size < style.size else style

    def ruling(self, base: Style, width: float, height: float) -> Node:
        """One line to write on."""
        line = rule(0, height - 0.25, width, self.styles.role("td", base).box.rule or base.color)
        return line + Field(FieldKind.TEXT, Rectangle(0, 1, width, height - 1.5)) if self.setup.fillable else line

    def portrait(self, portrait: Portrait, base: Style, shape: str, area: Rectangle) -> Node:
        """Cut to that shape."""
        x, y, width, height = area
        if portrait.picture:
            marks = covering(
                self.setup.picture(portrait.picture, width * _PICTURE_ROOM, height * _PICTURE_ROOM), width, height
            )
        else:
            margin = 0 if shape in _SQUARE_FRAMES else height * _CLEAR_OF_CORNERS
            marks = at(0, margin, drawn_portrait(portrait.parts, self._mark or base.color, width, height - 2 * margin))
        return clipped(at(x, y, marks), [outline(shape, x - _SEAM, y - _SEAM, width + 2 * _SEAM, height + 2 * _SEAM)])

    def _framed_portrait(self, portrait: Portrait, base: Style, size: float) -> Node:
        area = Rectangle(0, 0, size, size)
        frame = [outline("round", *area)]
        tint = painted(frame, self.styles.role("emblem", base).box.fill)
        return group(tint, self.portrait(portrait, base, "round", area), painted(frame, stroke=self._mark, width=0.8))

    def _emblem(self, emblem: kinds.Emblem, base: Style, width: float) -> Node:
        if emblem.picture:
            return centred(self.setup.picture(emblem.picture, width, emblem.height), width, emblem.height)
        style, size = self.styles.role("emblem", base), min(emblem.height * 0.84, width * 0.7)
        mark = at((width - size) / 2, (emblem.height - size) / 2, icon(emblem.icon, size, style.color))
        return painted([Rectangle(0, 0, width, emblem.height)], style.box.fill) + mark

    def _together(self, together: kinds.Together, base: Style, width: float) -> list[Line]:
        if together.boxed:
            style = self.style("blockquote", base)
            inner = self.lines(together.copy, style, room_inside(style.box, style.size, width))
            lines, deepest = boxed(inner, style.box, style.size, width), self.tallest
            gaps = style.box.margin.top * style.size, style.box.margin.bottom * style.size
        else:
            lines, deepest = self.lines(together.copy, base, width), self.tallest * _DEEPEST_TOGETHER
            gaps = lines[0].before if lines else 0, base.size * 0.5
        if not lines or depth(lines) > deepest:
            return lines
        line = Line(depth(lines), partial(stack, lines), *gaps)
        line.forced = any(line.forced for line in lines)
        return [line]


def _indent(paragraph: Paragraph) -> float:
    """In ems."""
    if paragraph.icon:
        return _AFTER_HEADING_ICON
    return paragraph.indent * (0.9 if len(paragraph.bullet) < 2 else 0.6 * len(paragraph.bullet) + 0.2)


@lru_cache(maxsize=256)
def _bullet(text: str) -> Copy:
    return (Paragraph((Span(text),), PLAIN),) if text else ()


def _indented(line: Line, indent: float, marker: Callable[[], Node]) -> Line:
    new = Line(line.height, lambda: marker() + at(indent, 0, line.marks))
    new.forced = line.forced
    return new
