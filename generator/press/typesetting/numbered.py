"""Numbered lines, some filled and the rest left to write on."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from generator.press.drawing.nodes import Field, FieldKind, Node, at, group
from generator.press.drawing.paths import Rectangle
from generator.press.typesetting import grids
from generator.press.typesetting.copy import Copy, Grid, Numbered, Space
from generator.press.typesetting.line import Line
from generator.press.typesetting.setting import Setter
from generator.press.typesetting.style import Style

# In ems:
_NUMBER_WIDTH, _GAP, _BETWEEN_COLUMNS = 1.5, 0.5, 1.6
_NARROWEST_COLUMN = 13
_AIR = (Space(0.08),)  # over and under a number, to make its line as deep as a ruled one
_FEWEST_FOR_TWO_COLUMNS = 8
Cells = tuple[Copy, ...]


def set_numbered(compositor: Setter, numbered: Numbered, base: Style, width: float) -> list[Line]:
    """In two columns if there are many lines and none would have to wrap."""
    head, gap = numbered.head, _GAP * base.size
    least, most = grids.extents(compositor, [head, *(cells for _, cells in numbered.rows)], base)
    beside_cells = _NUMBER_WIDTH * base.size + gap * len(head)
    half = (width - _BETWEEN_COLUMNS * base.size) / 2
    half_needed = max(beside_cells + sum(most), _NARROWEST_COLUMN * base.size)
    two_columns = len(numbered.rows) >= _FEWEST_FOR_TWO_COLUMNS and half_needed <= half
    room = (half if two_columns else width) - beside_cells
    if sum(least) > room:
        return _as_a_table(compositor, numbered, base, width)
    shares = grids.share_out(least, most, room, base.size)
    if sum(most) <= room and not any(any(cells) for _, cells in numbered.rows):
        shares = (room - sum(most[1:]), *most[1:])  # the first column is for names
    widths = (_NUMBER_WIDTH * base.size, *shares)
    lines = [_row(compositor, number, cells, widths, base) for number, cells in numbered.rows]
    if any(line.height > compositor.tallest for line in lines):
        return _as_a_table(compositor, numbered, base, width)
    header = compositor.row(((), *head), widths, gap, base, "th", False) if any(head) else None
    if two_columns:
        count, x = ceil(len(lines) / 2), width - half
        lines = [_side_by_side(lines[index::count], x) for index in range(count)]
        for line in lines[:-1]:  # split between two pages, the numbers would be out of order
            line.keep = True
        header = _side_by_side([header, header], x) if header else None
    if header:
        header.keep = True
        for line in lines:
            line.header = header
        lines.insert(0, header)
    lines[-1].after = base.size * _GAP
    return lines


def _row(compositor: Setter, number: Copy, cells: Cells, widths: tuple[float, ...], base: Style) -> Line:
    gap = _GAP * base.size
    line = compositor.row((_AIR + number + _AIR, *cells), widths, gap, base, "td", False)
    if any(cells) or not compositor.setup.fillable:
        return Line(line.height, lambda: line.marks)
    area = Rectangle(widths[0] + gap, 1, sum(widths[1:]) + gap * (len(cells) - 1), line.height - 1.5)
    return Line(line.height, lambda: line.marks + Field(FieldKind.TEXT, area))


def _side_by_side(lines: Sequence[Line], x: float) -> Line:
    return Line(max(line.height for line in lines), partial(_draw_side_by_side, lines, x))


def _draw_side_by_side(lines: Sequence[Line], x: float) -> Node:
    """Their rules line up, whichever is deeper."""
    height = max(line.height for line in lines)
    return group(*(at(index * x, height - line.height, line.marks) for index, line in enumerate(lines)))


def _as_a_table(compositor: Setter, numbered: Numbered, base: Style, width: float) -> list[Line]:
    """A table can be taken apart when its cells are too wide or too deep."""
    rows = tuple((number, *cells) for number, cells in numbered.rows)
    return grids.set_grid(compositor, Grid(((), *numbered.head), rows), base, width)
