"""Tables: share out the width, then set each row as one line."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil

from generator.press.drawing.nodes import Node, at, group, painted, rule, strokes
from generator.press.drawing.paths import Rectangle
from generator.press.typesetting.boxes import borders
from generator.press.typesetting.copy import Copy, Grid, Paragraph, Span
from generator.press.typesetting.line import Line, depth, stack
from generator.press.typesetting.setting import Setter
from generator.press.typesetting.style import BoxStyle, Style

COLUMN_GAP = 0.8  # ems between columns
_UNSPLIT = 0.24  # of a column: a table this shallow is not split
_ROUNDING = 0.05  # points
_NARROW = 3.1  # ems: a column of icons or dice
_SHORT = 11  # ems: a column this narrow is not worth wrapping


def set_grid(compositor: Setter, grid: Grid, base: Style, width: float) -> list[Line]:
    rows = [grid.head, *grid.rows] if any(grid.head) else list(grid.rows)
    if not rows:
        return []
    if grid.strip:
        return _strip(compositor, grid, base._replace(align="center"), width)
    least, most = extents(compositor, rows, base)
    gap = base.size * COLUMN_GAP
    if sum(least) + gap * len(least) > width:
        gap /= 2
    if sum(least) + gap * (len(least) - 1) > width:
        return _taken_apart(compositor, grid, base, width)
    widths = share_out(least, most, width - gap * (len(least) - 1), base.size)
    head = compositor.row(grid.head, widths, gap, base, "th", False) if any(grid.head) else None
    lines = [head] if head else []
    for index, row in enumerate(grid.rows):
        line = compositor.row(row, widths, gap, base, "td", bool(head) and index % 2 == 1)
        if line.height > compositor.tallest:
            return _taken_apart(compositor, grid, base, width)
        lines.append(own := Line(line.height, lambda line=line: line.marks))  # type: ignore[misc]
        own.header, own.keep = head, index in (0, len(grid.rows) - 2) and len(grid.rows) > 1
    if depth(lines) < compositor.tallest * _UNSPLIT:
        for line in lines[:-1]:
            line.keep = True
    if head:
        head.keep = True
    lines[0].before, lines[-1].after = base.size * 0.35, base.size * 0.6
    return lines


def extents(compositor: Setter, rows: Sequence[tuple[Copy, ...]], base: Style) -> tuple[list[float], list[float]]:
    """The least and the most width that each column has a use for."""
    least, most = [], []
    paddings = (compositor.styles.role(role, base).box.padding for role in ("th", "td"))
    beside = max(padding.left + padding.right for padding in paddings) * base.size + _ROUNDING
    for column in zip(*rows, strict=True):
        lows, highs = zip(*[compositor.extent(cell, base) for cell in column], strict=True)
        least.append(max(lows) + beside)
        most.append(max(highs) + beside)
    return least, most


def share_out(least: list[float], most: list[float], room: float, size: float) -> tuple[float, ...]:
    if sum(most) <= room:
        # Whole ems let the rows of one sheet be reused on the next.
        rounded = [ceil(width / size) * size for width in most]
        most = rounded if sum(rounded) <= room else most
        spare, prose = room - sum(most), max(most) > _SHORT * size * 1.5
        if prose:  # a little air for the others, and the rest to the prose; icons and dice stay narrow
            airs = [min(spare / len(most), width * 0.5) if width > _NARROW * size else 0 for width in most]
            extra = [air // size * size for air in airs]
        elif len(most) == 2:
            extra = [min(spare, most[0] * 0.5), 0]
        else:
            extra = [
                spare / len(most) * (0.2 if not column and width <= _NARROW * size else 1)
                for column, width in enumerate(most)
            ]
        extra[most.index(max(most)) if prose or len(most) > 2 else -1] += spare - sum(extra)
        return tuple(round(width + more, 2) for width, more in zip(most, extra, strict=True))
    # Keep short columns on one line, as long as that leaves the long ones half of their share.
    widths = list(least)
    for column in sorted(range(len(most)), key=most.__getitem__):
        others = sum(
            max(widths[n], min(most[n], room * 0.45 / len(most) * 2)) if most[n] > _SHORT * size else widths[n]
            for n in range(len(most))
            if n != column
        )
        if most[column] <= _SHORT * size and others + most[column] <= room:
            widths[column] = most[column]
    wants = [(high - low) ** 0.75 for low, high in zip(widths, most, strict=True)]
    spare = room - sum(widths)
    return tuple(round(width + spare * want / sum(wants), 2) for width, want in zip(widths, wants, strict=True))


def set_row(
    compositor: Setter,
    cells: tuple[Copy, ...],
    widths: tuple[float, ...],
    gap: float,
    base: Style,
    role: str,
    striped: bool,
) -> Line:
    box = compositor.styles.role(role, base).box
    top, right, bottom, left = (pad * base.size for pad in box.padding)
    columns = [compositor.lines(cell, base, width - left - right) for cell, width in zip(cells, widths, strict=True)]
    depths = list(map(depth, columns))
    deepest = max(depths)
    area = Rectangle(0, 0, sum(widths) + gap * (len(widths) - 1), top + deepest + bottom)

    def draw() -> Node:
        stripe = compositor.styles.role("stripe", base).box.fill if striped else None
        marks, x = [painted([area], stripe or box.fill)], 0.0
        for lines, deep, width in zip(columns, depths, widths, strict=True):
            spare = deepest - deep
            marks.append(at(x + left, top + (spare if role == "th" else spare / 2), stack(lines)))
            x += width + gap
        return group(*marks, borders(box, area), _dividers(box, widths, gap, area.height))

    return Line(area.height, draw)


def _dividers(box: BoxStyle, widths: tuple[float, ...], gap: float, height: float) -> Node:
    """A border at the side of each cell is one line between each two."""
    side = max(box.borders[1], box.borders[3], key=lambda border: border.width)
    xs = [x - gap / 2 for x in accumulate(width + gap for width in widths[:-1])] if side.width else []
    return strokes([[(x, 0), (x, height)] for x in xs], side.color, side.width, side.dashed)


def _strip(compositor: Setter, grid: Grid, base: Style, width: float) -> list[Line]:
    """Facts in a row, in type that shrinks by itself to keep each on one line."""
    cells = tuple(label + value for label, value in zip(grid.head, grid.rows[0], strict=True))
    gap = base.least * 0.6
    room = width - gap * (len(cells) - 1)
    least, most = extents(compositor, [cells], base)
    while sum(most) > room and base.size > base.least:
        base = base._replace(size=max(min(base.size - 0.5, base.size * room / sum(most) // 0.5 * 0.5), base.least))
        least, most = extents(compositor, [cells], base)
    if sum(least) > room:
        return _taken_apart(compositor, grid, base, width)
    widths = least
    for column in sorted(range(len(cells)), key=most.__getitem__):
        widths[column] = min(most[column], widths[column] + room - sum(widths))
    widths = [own + (room - sum(widths)) / len(cells) for own in widths]
    columns = [compositor.lines(cell, base, own) for cell, own in zip(cells, widths, strict=True)]
    deep, pad = max(map(depth, columns)), base.size * 0.3

    def draw() -> Node:
        starts = list(accumulate((width + gap for width in widths), initial=0.0))
        dividers = [[(x - gap / 2, 0), (x - gap / 2, deep)] for x in starts[1:-1]]
        return group(
            *(at(x, 0, stack(lines)) for x, lines in zip(starts[:-1], columns, strict=True)),
            strokes(dividers, compositor.styles.role("td", base).box.rule),
            rule(0, deep + pad, starts[-1] - gap, compositor.styles.role("h2", base).box.rule, 0.6),
        )

    return [Line(deep + pad, draw, after=base.size * 0.45)]


def _taken_apart(compositor: Setter, grid: Grid, base: Style, width: float) -> list[Line]:
    """A table too wide or too deep for its column, as "Heading: cell" lines."""
    lines: list[Line] = []
    for row in grid.rows or (grid.head,):
        spans: list[Span] = []
        rest: Copy = ()
        for index, cell in enumerate(row):
            head = grid.head[index] if grid.head and grid.rows else ()
            label = " ".join(span.text for part in head if isinstance(part, Paragraph) for span in part.spans)
            words = [span for part in cell if isinstance(part, Paragraph) for span in (*part.spans, Span(" "))]
            spans += [Span(f"{label}: " if label else "", bold=True), *words, Span("\n")] if words else []
            rest += tuple(part for part in cell if not isinstance(part, Paragraph))
        lines += compositor.lines((Paragraph(tuple(spans)), *rest), base._replace(align="left"), width)
    if lines:
        lines[0].forced = True
    return lines
