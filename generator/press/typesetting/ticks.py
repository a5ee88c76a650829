"""Rows of boxes or circles to tick, in fives."""

from functools import lru_cache, partial
from math import ceil

from generator.press.drawing.color import WHITE, Color
from generator.press.drawing.nodes import Field, FieldKind, Node, at, group, painted, shared
from generator.press.drawing.outlines import outline
from generator.press.drawing.paths import Polyline, Rectangle
from generator.press.typesetting.copy import Ticks
from generator.press.typesetting.line import Line
from generator.press.typesetting.style import Style

_TICK, _PITCH, _FIVE = 1.02, 1.22, 0.58  # ems: a tick, from one to the next, and the extra gap after five
_CHECK_MARK = ((0.2, 0.5), (0.42, 0.78), (0.82, 0.2))


def ticks_extent(ticks: Ticks) -> tuple[float, float]:
    """In ems. A long track asks for more, so that it does not get too deep."""
    low, high = _length(min(ticks.count, 5)), _length(min(ticks.count, 30))
    return max(low, min(high, _length(min(ticks.count // 20 * 5, 25)))), high


def set_ticks(ticks: Ticks, base: Style, width: float, fillable: bool) -> list[Line]:
    size = base.size
    fives = int((width / size + _FIVE + _PITCH - _TICK + 0.01) / _x(5))
    across = 5 * fives if fives > 0 else max(int(width / size / _PITCH), 1)
    counts = [min(across, ticks.count - row * across) for row in range(ceil(ticks.count / across))]
    lines = [Line(_PITCH * size, partial(_row, count, ticks.round, size, base.color, fillable)) for count in counts]
    if lines:
        lines[-1].after = size * 0.3
    return lines


@lru_cache(maxsize=256)
def _row(count: int, is_round: bool, size: float, color: Color, fillable: bool) -> Node:
    areas = [
        Rectangle(_x(n) * size + 0.3, (_PITCH - _TICK) / 2 * size, _TICK * size, _TICK * size) for n in range(count)
    ]
    path = [outline("circle", *area) if is_round else area for area in areas]
    fields = [Field(FieldKind.BOX, area) for area in areas] if fillable else []
    return group(shared(painted(path, WHITE, color, min(size * 0.07, 0.8))), *fields)


def task_box(style: Style, done: bool) -> Node:
    """Drawn, since the shipped fonts have no such characters."""
    side = style.size * 0.62
    mark = [Polyline([(x * side, y * side) for x, y in _CHECK_MARK])] if done else []
    box = painted([Rectangle(0, 0, side, side), *mark], None, style.color, style.size * 0.07)
    return at(0.3, (style.size * style.leading - side) / 2, box)


def _x(index: int) -> float:
    return index * _PITCH + index // 5 * _FIVE


def _length(count: int) -> float:
    return _x(count - 1) + _TICK
