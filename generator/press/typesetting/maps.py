"""Set a map across a column, with its numbers, its scale and its key."""

from functools import partial

from generator.press.drawing.color import WHITE, Color
from generator.press.drawing.icons import icon
from generator.press.drawing.nodes import Node, at, clipped, group, painted, strokes
from generator.press.drawing.outlines import outline
from generator.press.drawing.paths import MM, Polyline, Rectangle
from generator.press.drawing.sketches import Pen, draw_layers
from generator.press.typesetting.copy import Map, MapTile, as_typed
from generator.press.typesetting.line import Line, depth, stack
from generator.press.typesetting.setting import Setter
from generator.press.typesetting.style import Style

_LARGEST_SQUARE = 7 * MM
_TYPE_SIZE, _LEADING = 8, 1.15
_DISC, _SIGN, _ICON = 4.3 * MM, 3.1 * MM, 4.3 * MM
_GAP, _BETWEEN_ITEMS, _ROW_GAP = 1.2 * MM, 5 * MM, 0.8 * MM
_KEY_COLUMN = 44 * MM  # at least
_SCALE_SQUARES, _SCALE_HEIGHT = 5, 1.1 * MM
_NORTH = ((0.5, 0), (0.85, 1), (0.5, 0.75), (0.15, 1))  # an arrow, in a square of side 1
_AROUND = 0.45  # ems
_TILE_WEIGHT, _TRIM_LINE = 0.45, 0.4
_HALO, _SIGN_LINE = 0.9, 0.8


def set_map(compositor: Setter, figure: Map, base: Style, width: float) -> list[Line]:
    style = base._replace(size=_TYPE_SIZE, leading=_LEADING, align="left")
    setter, frame = _MapSetter(compositor, figure, style), figure.sketch.frame
    square = min(width / frame.width, compositor.tallest * figure.share / frame.height, _LARGEST_SQUARE)
    gap = base.size * _AROUND
    lines = [
        Line(frame.height * square, partial(setter.drawing, square, width), before=gap, after=_ROW_GAP),
        Line(_DISC, partial(setter.legend, square, width), after=_ROW_GAP),
        *setter.key(width),
    ]
    for line in lines[:-1]:
        line.keep = True
    lines[-1].after = gap
    return lines


def set_tile(compositor: Setter, tile: MapTile, base: Style, width: float) -> list[Line]:
    pen, area = Pen(compositor.styles.role("mark", base).color, _TILE_WEIGHT), tile.area
    edge = Rectangle(0, 0, area.width * tile.square, area.height * tile.square)
    marks = clipped(draw_layers(tile.sketch.layers, (area.left, area.top), tile.square, pen), [edge])
    marks += painted([edge], None, base.color, _TRIM_LINE, dashed=True)
    return [Line(edge.height, lambda: at((width - edge.width) / 2, 0, marks))]


class _MapSetter:
    def __init__(self, compositor: Setter, figure: Map, style: Style) -> None:
        self.compositor, self.figure, self.style = compositor, figure, style
        self.accent = compositor.styles.role("mark", style).color

    def drawing(self, square: float, width: float) -> Node:
        sketch, frame = self.figure.sketch, self.figure.sketch.frame
        signs = [(point, self._number(number)) for number, point in sketch.numbers]
        signs += [(point, self._secret_door()) for point in sketch.secret_doors]
        signs += [(point, self._trap()) for point in sketch.traps]
        marks = group(
            draw_layers(sketch.layers, (frame.left, frame.top), square, Pen(self.accent)),
            *(at((x - frame.left) * square, (y - frame.top) * square, sign) for (x, y), sign in signs),
        )
        return at((width - frame.width * square) / 2, 0, marks)

    def legend(self, square: float, width: float) -> Node:
        """One row, set from the right. It explains only the signs that the map has."""
        figure, sketch, ink = self.figure, self.figure.sketch, self.style.color
        bar = _SCALE_SQUARES * square
        boxes = [
            Rectangle(n * square - bar / 2, -_SCALE_HEIGHT / 2, square, _SCALE_HEIGHT) for n in range(_SCALE_SQUARES)
        ]
        arrow = Polyline([((x - 0.5) * _SIGN, (y - 0.5) * _SIGN) for x, y in _NORTH], closed=True)
        items = [
            (painted([arrow], ink), _SIGN, figure.north),
            (painted(boxes[::2], ink) + painted(boxes, stroke=ink), bar, figure.scale),
        ]
        if sketch.traps:
            items.append((self._trap(), _SIGN, figure.trap))
        if sketch.secret_doors:
            items.append((self._secret_door(), _SIGN, figure.secret_door))
        marks, right = [], width
        for sign, sign_width, words in items:
            copy = as_typed(words)
            right -= self.compositor.extent(copy, self.style)[1]
            lines = self.compositor.lines(copy, self.style, width)
            marks += [
                at(right, (_DISC - depth(lines)) / 2, stack(lines)),
                at(right - _GAP - sign_width / 2, _DISC / 2, sign),
            ]
            right -= _GAP + sign_width + _BETWEEN_ITEMS
        return group(*marks)

    def key(self, width: float) -> list[Line]:
        entries = list(enumerate(self.figure.key, 1))
        if not entries:
            return []
        rows = -(-len(entries) // max(int(width / _KEY_COLUMN), 1))
        columns = -(-len(entries) // rows)
        return [self._key_row(entries[n : n + columns], width / columns) for n in range(0, len(entries), columns)]

    def _key_row(self, entries: list[tuple[int, tuple[str, str]]], column: float) -> Line:
        indent = _DISC + _GAP + (_ICON + _GAP if any(name for _, name in self.figure.key) else 0)
        names = [self.compositor.lines(as_typed(name), self.style, column - indent - _GAP) for _, (name, _) in entries]
        drop = (_DISC - _TYPE_SIZE * _LEADING) / 2

        def draw() -> Node:
            cells = [
                at(_DISC / 2, _DISC / 2, self._number(number))
                + at(_DISC + _GAP, 0, icon(picture, _ICON, self.accent))
                + at(indent, drop, stack(lines))
                for (number, (_, picture)), lines in zip(entries, names, strict=True)
            ]
            return group(*(at(n * column, 0, cell) for n, cell in enumerate(cells)))

        return Line(max(_DISC, drop + max(map(depth, names))), draw, after=_ROW_GAP)

    # Each sign is centred on the origin.

    def _number(self, number: int) -> Node:
        disc = painted([outline("circle", -_DISC / 2, -_DISC / 2, _DISC, _DISC)], self.accent, WHITE, _HALO)
        return disc + self._letters(str(number), WHITE)

    def _secret_door(self) -> Node:
        return self._sign_box() + self._letters(self.figure.secret_letter, self.accent)

    def _trap(self) -> Node:
        half = _SIGN / 2
        cross = [[(-half, -half), (half, half)], [(-half, half), (half, -half)]]
        return self._sign_box() + strokes(cross, self.accent, _SIGN_LINE)

    def _sign_box(self) -> Node:
        return painted([Rectangle(-_SIGN / 2, -_SIGN / 2, _SIGN, _SIGN)], WHITE, self.accent, _SIGN_LINE)

    def _letters(self, text: str, color: Color) -> Node:
        style = self.style._replace(color=color, align="center")
        lines = self.compositor.lines(as_typed(text, bold=True), style, 2 * _DISC)
        return at(-_DISC, -depth(lines) / 2, stack(lines))
