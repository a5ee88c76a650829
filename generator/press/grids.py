"""Tables: share out the width, then set each row as one line."""

from collections.abc import Sequence
from math import ceil
from typing import TYPE_CHECKING

from generator.press.line import Line, depth, stack
from generator.press.marks import at, painted, polyline, rectangle, rule
from generator.press.matter import Copy, Grid, Paragraph, Span
from generator.press.plate import Style

if TYPE_CHECKING:
    from generator.press.compositor import Compositor

_GAP = 0.8  # ems between columns
_UNSPLIT = 0.24  # of a column: a table this shallow is not split
_SHORT = 11  # ems: a column this narrow is not worth wrapping


def set_grid(compositor: "Compositor", grid: Grid, base: Style, width: float) -> list[Line]:
    rows = [grid.head, *grid.rows] if any(grid.head) else list(grid.rows)
    if not rows:
        return []
    if grid.strip:
        return _strip(compositor, grid, base._replace(align="center"), width)
    least, most = extents(compositor, rows, base)
    gap = base.size * _GAP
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


def extents(compositor: "Compositor", rows: Sequence[tuple[Copy, ...]], base: Style) -> tuple[list[float], list[float]]:
    """The least and the most width that each column has a use for."""
    least, most = [], []
    for column in zip(*rows, strict=True):
        lows, highs = zip(*[compositor.extent(cell, base) for cell in column], strict=True)
        least.append(max(lows) + 0.05)
        most.append(max(highs) + 0.05)
    return least, most


def share_out(least: list[float], most: list[float], room: float, size: float) -> tuple[float, ...]:
    if sum(most) <= room:
        # Whole ems let the rows of one sheet be reused on the next.
        rounded = [ceil(width / size) * size for width in most]
        most = rounded if sum(rounded) <= room else most
        spare, prose = room - sum(most), max(most) > _SHORT * size * 1.5
        if prose:  # a little air for the others, and the rest to the prose; icons and dice stay narrow
            extra = [min(spare / len(most), width * 0.5) // size * size * (width > 3.1 * size) for width in most]
        elif len(most) == 2:
            extra = [min(spare, most[0] * 0.5), 0]
        else:
            extra = [
                spare / len(most) * (0.2 if not column and width <= 3.1 * size else 1)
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
    compositor: "Compositor",
    cells: tuple[Copy, ...],
    widths: tuple[float, ...],
    gap: float,
    base: Style,
    role: str,
    striped: bool,
) -> Line:
    style = compositor.role(role, base)
    columns = [compositor.lines(cell, base, width) for cell, width in zip(cells, widths, strict=True)]
    depths, pad = list(map(depth, columns)), style.padding * base.size
    height, across = max(depths) + 2 * pad, sum(widths) + gap * (len(widths) - 1)

    def draw() -> str:
        fill = compositor.role("stripe", base).fill if striped else style.fill
        marks, x = [painted(rectangle(0, 0, across, height), fill)], 0.0
        for lines, deep, width in zip(columns, depths, widths, strict=True):
            marks.append(at(x, height - pad - deep if role == "th" else (height - deep) / 2, stack(lines)))
            x += width + gap
        return "".join(marks) + rule(0, height - style.rule_width / 2, across, style.rule, style.rule_width)

    return Line(height, draw)


def _strip(compositor: "Compositor", grid: Grid, base: Style, width: float) -> list[Line]:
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

    def draw() -> str:
        marks, x = [], 0.0
        for lines, width in zip(columns, widths, strict=True):
            divider = polyline([(x - gap / 2, 0), (x - gap / 2, deep)])
            marks += [painted(divider, stroke=compositor.role("td", base).rule) * bool(x), at(x, 0, stack(lines))]
            x += width + gap
        return "".join(marks) + rule(0, deep + pad, x - gap, compositor.role("h2", base).rule, 0.6)

    return [Line(deep + pad, draw, after=base.size * 0.45)]


def _taken_apart(compositor: "Compositor", grid: Grid, base: Style, width: float) -> list[Line]:
    """A table too wide or too deep for its column, as "Heading: cell" lines."""
    lines: list[Line] = []
    for row in grid.rows or (grid.head,):
        spans: list[Span] = []
        rest: Copy = ()
        for index, cell in enumerate(row):
            head = grid.head[index] if grid.head and grid.rows else ()
            label = " ".join(span.text for part in head if isinstance(part, Paragraph) for span in part.spans)
            words = [span for part in cell if isinstance(part, Paragraph) for span in (*part.spans, Span(" "))]
            spans += [Span(f"{label}: " * bool(label), bold=True), *words, Span("\n")] if words else []
            rest += tuple(part for part in cell if not isinstance(part, Paragraph))
        lines += compositor.lines((Paragraph(tuple(spans)), *rest), base._replace(align="left"), width)
    if lines:
        lines[0].forced = True
    return lines
