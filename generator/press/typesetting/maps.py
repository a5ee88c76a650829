"""Draw a map: rooms on squared paper, joined by passages."""

from generator.maps.plan import Map, Room, entrance, passages
from generator.press.drawing.color import WHITE
from generator.press.drawing.icons import icon
from generator.press.drawing.nodes import EMPTY, Node, at, group, painted, strokes
from generator.press.drawing.outlines import outline
from generator.press.drawing.paths import MM, Polyline, Rectangle
from generator.press.typesetting.copy import as_typed
from generator.press.typesetting.line import depth, stack
from generator.press.typesetting.setting import Setter
from generator.press.typesetting.style import SMALLEST, Style

_SQUARE, _PASSAGE, _WALL = 4 * MM, 2.6 * MM, 1.1
_FINALE_WALL = 1.6 * _WALL
_KEY, _KEY_OVERHANG = 5 * MM, 1.2 * MM  # the disc with a room's number
_SMALLEST_ICON, _LARGEST_ICON, _AROUND_ICON = 3 * MM, 10 * MM, 4.5 * MM
_ARROW = ((-0.9 * MM, 0.4 * MM), (0.9 * MM, 0.4 * MM), (0, 2.4 * MM))
_NAME_SIZE, _NUMBER_SIZE = 7, 9


def draw_map(compositor: Setter, plan: Map, base: Style, width: float, height: float) -> Node:
    accent = compositor.styles.role("mark", base).color
    faint = compositor.styles.role("td", base).box.rule or base.color
    squares = [[(n * _SQUARE, 0.0), (n * _SQUARE, height)] for n in range(1, int(width / _SQUARE) + 1)]
    squares += [[(0, n * _SQUARE), (width, n * _SQUARE)] for n in range(1, int(height / _SQUARE) + 1)]
    (x, edge), (_, y) = way_in = entrance(plan, width, height)
    ways, inward = [*passages(plan, width, height, _PASSAGE), way_in], 1 if y > edge else -1
    return group(
        strokes(squares, faint, 0.2),
        painted([Rectangle(0, 0, width, height)], stroke=faint),
        strokes(ways, base.color, _PASSAGE + 2 * _WALL),
        strokes(ways, WHITE, _PASSAGE),
        painted([Polyline([(x + across, edge + inward * down) for across, down in _ARROW], closed=True)], accent),
        *(
            _room(compositor, room, number, number == len(plan.rooms), base, (width, height))
            for number, room in enumerate(plan.rooms, 1)
        ),
    )


def _room(compositor: Setter, room: Room, number: int, is_last: bool, base: Style, size: tuple[float, float]) -> Node:
    width, height = room.width * size[0], room.height * size[1]
    accent = compositor.styles.role("mark", base).color
    fill = compositor.styles.role("emblem", base).box.fill if is_last else None
    shape = outline(room.shape, 0, 0, width, height)
    walls = painted([shape], fill or WHITE, base.color, _FINALE_WALL if is_last else _WALL)

    label = base._replace(size=_NAME_SIZE, leading=1.08, align="center", least=SMALLEST)
    name = compositor.lines(as_typed(room.name, bold=True), label, width - 2 * MM)
    if depth(name) > height - _KEY or any(line.forced for line in name):
        name = []  # the number keys it to the text, which has the name in full
    side = min(height - depth(name) - _AROUND_ICON, _LARGEST_ICON)
    if room.icon and side > _SMALLEST_ICON:
        top = (height - side - depth(name)) / 2
        picture, name_top = at((width - side) / 2, top - 1, icon(room.icon, side, accent)), top + side + 1
    else:
        picture, name_top = EMPTY, (height - depth(name)) / 2 + MM + 1

    digits = compositor.lines(as_typed(str(number), bold=True), label._replace(size=_NUMBER_SIZE, color=WHITE), _KEY)
    key = painted([outline("circle", 0, 0, _KEY, _KEY)], accent, WHITE, 0.8)
    key += at(0, (_KEY - depth(digits)) / 2, stack(digits))
    marks = group(walls, picture, at(MM, name_top, stack(name)), at(-_KEY_OVERHANG, -_KEY_OVERHANG, key))
    return at(room.x * size[0] - width / 2, room.y * size[1] - height / 2, marks)
