"""Draw a map: rooms on squared paper, joined by passages."""

from typing import TYPE_CHECKING

from generator.press.line import depth, stack
from generator.press.marks import MM, at, outline, painted, polyline, rectangle
from generator.press.matter import Map, as_typed
from generator.press.plate import SMALLEST, Style

if TYPE_CHECKING:
    from generator.press.compositor import Compositor

_SQUARE, _PASSAGE, _WALL, _KEY = 4 * MM, 2.6 * MM, 1.1, 5 * MM


def draw_map(compositor: "Compositor", chart: Map, base: Style, width: float, height: float) -> str:
    accent, faint = compositor.role("mark", base).color, compositor.role("td", base).rule or base.color
    squares = [polyline([(n * _SQUARE, 0), (n * _SQUARE, height)]) for n in range(1, int(width / _SQUARE) + 1)]
    squares += [polyline([(0, n * _SQUARE), (width, n * _SQUARE)]) for n in range(1, int(height / _SQUARE) + 1)]
    marks = [painted(" ".join(squares), stroke=faint, width=0.2), painted(rectangle(0, 0, width, height), stroke=faint)]

    centres = [(room.x * width, room.y * height) for room in chart.rooms]
    paths = []
    for first, second in chart.ways:
        (x1, y1), (x2, y2) = centres[first], centres[second]
        level = abs(x2 - x1) > abs(y2 - y1)
        bends = [((x1 + x2) / 2, y1), ((x1 + x2) / 2, y2)] if level else [(x1, (y1 + y2) / 2), (x2, (y1 + y2) / 2)]
        straight = [(x1, (y1 + y2) / 2), (x2, (y1 + y2) / 2)] if level else [((x1 + x2) / 2, y1), ((x1 + x2) / 2, y2)]
        paths.append(
            polyline(straight if min(abs(x2 - x1), abs(y2 - y1)) < 2.5 * _PASSAGE else [(x1, y1), *bends, (x2, y2)])
        )
    x, y = centres[0]
    edge, inward = (0, 1) if y < height / 2 else (height, -1)
    paths.append(polyline([(x, edge), (x, y)]))
    marks += [
        painted(" ".join(paths), stroke=ink, width=_PASSAGE + more)
        for ink, more in ((base.color, 2 * _WALL), ("#ffffff", 0))
    ]
    arrow = [
        (x - 0.9 * MM, edge + inward * 0.4 * MM),
        (x + 0.9 * MM, edge + inward * 0.4 * MM),
        (x, edge + inward * 2.4 * MM),
    ]
    marks.append(painted(polyline(arrow, closed=True), accent))

    label = base._replace(size=7, leading=1.08, align="center", least=SMALLEST)
    for number, (room, (x, y)) in enumerate(zip(chart.rooms, centres, strict=True), 1):
        across, down = room.width * width, room.height * height
        left, top, last = x - across / 2, y - down / 2, number == len(chart.rooms)
        fill = compositor.role("emblem", base).fill if last else ""
        marks.append(
            painted(
                outline(room.shape, left, top, across, down),
                fill or "#ffffff",
                base.color,
                _WALL * (1.6 if last else 1),
            )
        )
        name = compositor.lines(as_typed(room.name, bold=True), label, across - 2 * MM)
        if depth(name) > down - _KEY or any(line.forced for line in name):
            name = []  # the number keys it to the text, which has the name in full
        size = max(min(down - depth(name) - 4.5 * MM, 10 * MM), 0) * bool(room.icon)
        size *= size > 3 * MM
        start = top + (down - size - depth(name)) / 2 + (0 if size else MM)
        marks += [at(x - size / 2, start - 1, compositor.press.icon(room.icon if size else "", size, accent))]
        marks += [at(left + MM, start + size + 1, stack(name))]
        key = compositor.lines(as_typed(str(number), bold=True), label._replace(size=9, color="#ffffff"), _KEY)
        badge = painted(outline("circle", 0, 0, _KEY, _KEY), accent, "#ffffff", 0.8) + at(
            0, (_KEY - depth(key)) / 2, stack(key)
        )
        marks.append(at(left - 1.2 * MM, top - 1.2 * MM, badge))
    return "".join(marks)
