"""Copy to lines, in the styles of a plate's specimen."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import ceil, floor

from generator.markup.blocks import DONE_TASK, OPEN_TASK
from generator.press import grids, maps, numbered
from generator.press.line import Line, depth, stack
from generator.press.marks import MM, at, field, outline, painted, polyline, rectangle, rule
from generator.press.matter import (
    Beside,
    Copy,
    Emblem,
    Grid,
    Icon,
    Matter,
    Numbered,
    Paragraph,
    Ruled,
    Space,
    Span,
    Ticks,
    Together,
)
from generator.press.paragraphs import Word, extent, measure, set_shaped, set_words, shaped_extent
from generator.press.plate import Style
from generator.press.press import Press

RULING = 6.4 * MM  # room for pencil
GUTTER = 6 * MM
_ICON = 2.1  # ems
_TICK, _PITCH, _FIVE = 1.02, 1.22, 0.58  # ems: a tick, from one to the next, and the extra gap after five


class Compositor:
    """`tallest` is the shortest column that the lines may go in: no line is made taller."""

    def __init__(self, press: Press, roles: dict[str, Style], tallest: float, memory: int) -> None:
        self.press, self.roles, self.tallest = press, roles, tallest
        # A batch repeats most of its text, and fitting tries it at several sizes.
        self.style = lru_cache(512)(self._style)
        self.lines = lru_cache(2 * memory)(self._lines)
        self.extent = lru_cache(2 * memory)(self._extent)
        self.row = lru_cache(memory)(partial(grids.set_row, self))
        self._words = lru_cache(memory)(self._measure)

    def _style(self, role: str, base: Style) -> Style:
        """A role's style at the slot's size. Running text also keeps the slot's font, colour and alignment."""
        if (own := self.roles.get(role)) is None:
            return base
        if role in ("p", "li"):
            return base._replace(before=own.before, after=own.after, rule="", fill="")
        leading = own.leading * base.leading / self.roles["p"].leading if "p" in self.roles else own.leading
        size = max(round(own.size * base.size, 2), min(base.least, base.size))
        align = base.align if own.align == "left" else own.align
        return own._replace(size=size, leading=max(leading, 1), least=base.least, align=align)

    def role(self, name: str, base: Style) -> Style:
        return self.roles.get(name, base)

    def _measure(self, spans: tuple[Span, ...], style: Style) -> list[Word] | None:
        return measure(self.press, spans, style, self.role("mark", style).color)

    def words(self, paragraph: Paragraph, style: Style) -> list[Word] | None:
        return self._words(paragraph.spans, style._replace(size=1, leading=1, least=0))

    def _extent(self, copy: Copy, base: Style) -> tuple[float, float]:
        """The least and the most width, in points, that the copy has a use for."""
        least = most = 0.0
        for matter in copy:
            size = base.size
            if isinstance(matter, Paragraph):
                style = self.style(matter.role, base)
                words, size = self.words(matter, style), style.size
                low, high = shaped_extent(self.press, matter.spans, style) if words is None else extent(words)
            elif isinstance(matter, Ticks):
                low, high = _tick_x(min(matter.count, 5) - 1) + _TICK, _tick_x(min(matter.count, 30) - 1) + _TICK
                low = max(low, min(high, _tick_x(min(matter.count // 20 * 5, 25) - 1) + _TICK))
            else:
                low, high = (_ICON, _ICON) if isinstance(matter, Icon) else (4, 20)
            least, most = max(least, low * size), max(most, high * size)
        return least, most

    def _lines(self, copy: Copy, base: Style, width: float) -> list[Line]:
        width = max(width, base.size)
        return [line for matter in copy for line in self._set(matter, base, width)]

    def _set(self, matter: Matter, base: Style, width: float) -> list[Line]:
        gap = base.size * 0.45
        match matter:
            case Paragraph():
                return self._paragraph(matter, base, width)
            case Grid():
                return grids.set_grid(self, matter, base, width)
            case Numbered():
                return numbered.set_numbered(self, matter, base, width)
            case Ticks():
                return self._ticks(matter, base, width)
            case Ruled(0):
                return [Line(1, lambda: rule(0, 0.5, width, self.role("h2", base).rule or base.color, 0.6), gap, gap)]
            case Ruled(count):
                return [Line(RULING, partial(self.ruling, base, width, RULING))] * count
            case Space(ems):
                return [Line(ems * base.size, str)]
            case Icon(name):
                size, color = min(base.size * _ICON, width), self.role("mark", base).color
                return [Line(size, partial(self.press.icon, name, size, color))]
            case Emblem():
                return [Line(matter.height, partial(self._emblem, matter, base, width), after=gap)]
            case Together():
                return self._together(matter, base, width)
            case Beside(left, right):
                share = (width - GUTTER) * 0.52
                sides = self.lines(left, base, share), self.lines(right, base, width - GUTTER - share)
                if (height := max(map(depth, sides))) > self.tallest:
                    return [*sides[0], *sides[1]]
                return [Line(height, lambda: stack(sides[0]) + at(share + GUTTER, 0, stack(sides[1])), gap, gap)]
            case _:
                height = min(width * 0.74, self.tallest)
                return [Line(height, partial(maps.draw_map, self, matter, base, width, height), gap, gap)]

    def _paragraph(self, paragraph: Paragraph, base: Style, width: float) -> list[Line]:
        style = self.style(paragraph.role, base)
        if paragraph.role == "pre":
            style = self._unwrapped(paragraph, style, width)
        size, words = style.size, self.words(paragraph, style)
        indent = size * (
            1.45
            if paragraph.icon
            else paragraph.indent * (0.9 if len(paragraph.bullet) < 2 else 0.6 * len(paragraph.bullet) + 0.2)
        )
        room = max(width - indent, size)
        lines = set_shaped(self.press, paragraph.spans, style, room) if words is None else set_words(words, style, room)
        if not lines:
            return []
        if indent:
            lines = [_decorated(line, indent, str) for line in lines]
        if paragraph.icon:
            icon = partial(self.press.icon, paragraph.icon, size * 1.15, style.color)
            lines[0] = _decorated(lines[0], 0, lambda: at(0, size * (style.leading - 1.15) / 2, icon()))
        if paragraph.bullet in (OPEN_TASK, DONE_TASK):
            box = _task_box(style, paragraph.bullet == DONE_TASK)
            lines[0] = _decorated(lines[0], 0, lambda: at(indent - indent / paragraph.indent, 0, box))
        elif paragraph.bullet:
            bullet = self.lines(
                (Paragraph((Span(paragraph.bullet),)),), base._replace(color=self.role("mark", base).color), indent * 2
            )
            lines[0] = _decorated(lines[0], 0, lambda: at(indent - indent / paragraph.indent, 0, stack(bullet)))
        if style.rule and paragraph.role[0] == "h":
            below = lines[-1].height + style.padding * size
            lines[-1] = _decorated(lines[-1], 0, partial(rule, 0, below, width, style.rule, style.rule_width))
            lines[-1].height = below + style.rule_width
        lines[0].before, lines[-1].after = style.before * size, style.after * size
        for line in lines if paragraph.role[0] == "h" else (lines[0], lines[-2]) if len(lines) > 1 else ():
            line.keep = True
        return lines

    def _unwrapped(self, paragraph: Paragraph, style: Style, width: float) -> Style:
        """Smaller type, if that keeps every line whole."""
        words = self.words(paragraph, style)
        ems = (shaped_extent(self.press, paragraph.spans, style) if words is None else extent(words))[1]
        size = floor(width / max(ems, 1) * 100) / 100
        return style._replace(size=size) if style.least <= size < style.size else style

    def _ticks(self, ticks: Ticks, base: Style, width: float) -> list[Line]:
        size = base.size
        across = max(int((width / size + _FIVE + _PITCH - _TICK + 0.01) / _tick_x(5)) * 5, 0) or max(
            int(width / size / _PITCH), 1
        )
        counts = [min(across, ticks.count - row * across) for row in range(ceil(ticks.count / across))]

        def draw(count: int) -> str:
            boxes = [
                (_tick_x(n) * size + 0.3, (_PITCH - _TICK) / 2 * size, _TICK * size, _TICK * size) for n in range(count)
            ]
            path = " ".join(outline("circle", *box) if ticks.round else rectangle(*box) for box in boxes)
            fields = "".join(field("Tick", *box) for box in boxes) if self.press.fillable else ""
            return self.press.shared(painted(path, "#ffffff", base.color, min(size * 0.07, 0.8))) + fields

        lines = [Line(_PITCH * size, partial(draw, count)) for count in counts]
        if lines:
            lines[-1].after = size * 0.3
        return lines

    def ruling(self, base: Style, width: float, height: float) -> str:
        """One line to write on."""
        line = rule(0, height - 0.25, width, self.role("td", base).rule or base.color)
        return line + (field("Text", 0, 1, width, height - 1.5) if self.press.fillable else "")

    def _emblem(self, emblem: Emblem, base: Style, width: float) -> str:
        if emblem.picture:
            return self.press.picture(emblem.picture, width, emblem.height)
        style, size = self.role("emblem", base), min(emblem.height * 0.84, width * 0.7)
        icon = at((width - size) / 2, (emblem.height - size) / 2, self.press.icon(emblem.icon, size, style.color))
        return painted(rectangle(0, 0, width, emblem.height), style.fill) + icon

    def _together(self, group: Together, base: Style, width: float) -> list[Line]:
        style = self.role("blockquote", base)
        pad = style.padding * base.size * group.boxed
        lines = self.lines(group.copy, base, width - 2.6 * pad)
        height = depth(lines) + 2 * pad
        if not lines or height > (self.tallest if group.boxed else self.tallest * 0.27):
            return lines

        def draw() -> str:
            box = painted(rectangle(0, 0, width, height), style.fill) + painted(
                rectangle(0, 0, 1.5, height), style.rule
            )
            return box * group.boxed + at(1.5 * pad, pad, stack(lines))

        gaps = (
            (style.before * base.size, style.after * base.size) if group.boxed else (lines[0].before, base.size * 0.5)
        )
        line = Line(height, draw, *gaps)
        line.forced = any(line.forced for line in lines)
        return [line]


def _task_box(style: Style, done: bool) -> str:
    """Drawn, since the shipped fonts have no such characters."""
    side = style.size * 0.62
    path = rectangle(0, 0, side, side)
    if done:
        path += " " + polyline((x * side, y * side) for x, y in ((0.2, 0.5), (0.42, 0.78), (0.82, 0.2)))
    return at(0.3, (style.size * style.leading - side) / 2, painted(path, "", style.color, style.size * 0.07))


def _tick_x(index: int) -> float:
    return index * _PITCH + index // 5 * _FIVE


def _decorated(line: Line, indent: float, extra: Callable[[], str]) -> Line:
    new = Line(line.height, lambda: extra() + at(indent, 0, line.marks))
    new.forced = line.forced
    return new
