"""Copy that wraps round a portrait or an icon."""

from generator.press.drawing.nodes import at
from generator.press.typesetting.copy import Beside
from generator.press.typesetting.line import Line, depth, stack
from generator.press.typesetting.setting import Setter
from generator.press.typesetting.style import Style

_SIZE, _GAP = 4.8, 0.7  # ems


def set_beside(compositor: Setter, beside: Beside, base: Style, width: float) -> list[Line]:
    """A paragraph that starts beside the picture keeps its narrow measure to its end."""
    size = min(base.size * _SIZE, width / 3)
    indent = size + base.size * _GAP
    picture = compositor.lines((beside.picture,), base._replace(size=size), size)[0]
    narrow: list[Line] = []
    waiting = list(beside.copy)
    while waiting and depth(narrow) < size:
        narrow += compositor.lines((waiting.pop(0),), base, width - indent)
    count = next((n for n in range(1, len(narrow)) if depth(narrow[:n]) >= size), len(narrow))
    top = narrow[:count]
    first = Line(max(depth(top), size), lambda: picture.marks + at(indent, 0, stack(top)), base.size * _GAP)
    first.after = max(top[-1].after if top else 0, base.size * 0.25 if count == len(narrow) else 0)
    first.forced = any(line.forced for line in top)
    return [first, *(_moved(line, indent) for line in narrow[count:]), *compositor.lines(tuple(waiting), base, width)]


def _moved(line: Line, indent: float) -> Line:
    moved = Line(line.height, lambda: at(indent, 0, line.marks), line.before, line.after)
    moved.keep, moved.forced = line.keep, line.forced
    return moved
