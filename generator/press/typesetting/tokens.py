"""Set standing tokens: strips that fold over at the ridge, with a flap at each end for a base."""

from functools import partial

from generator.press.drawing.color import grey
from generator.press.drawing.icons import icon
from generator.press.drawing.imposition import tent
from generator.press.drawing.nodes import Node, at, group, painted, strokes
from generator.press.drawing.paths import MM, Rectangle
from generator.press.drawing.piece import Piece
from generator.press.typesetting.copy import Tokens, as_typed
from generator.press.typesetting.line import Line, depth, stack
from generator.press.typesetting.setting import Setter
from generator.press.typesetting.style import Style

_FLAP, _ICON, _PADDING, _LEAST_NAME = 10 * MM, 16 * MM, 1.2 * MM, 6.5 * MM
_TYPE_SIZE, _LEADING = 8, 1.1
_CUT, _THICKNESS = grey(0x77), 0.4


def set_tokens(compositor: Setter, tokens: Tokens, base: Style, width: float) -> list[Line]:
    style, side = base._replace(size=_TYPE_SIZE, leading=_LEADING, align="center"), tokens.width
    accent, across = compositor.styles.role("mark", base).color, max(int(width / side), 1)
    lines = []
    for start in range(0, len(tokens.faces), across):
        row = tokens.faces[start : start + across]
        names = [compositor.lines(as_typed(name, bold=True), style, side - 2 * _PADDING) for name, _ in row]
        height = _ICON + 3 * _PADDING + max(_LEAST_NAME, *map(depth, names))
        faces = [
            at((side - _ICON) / 2, _PADDING, icon(picture, _ICON, accent))
            + at(_PADDING, _ICON + 2 * _PADDING, stack(name))
            for (_, picture), name in zip(row, names, strict=True)
        ]
        lines.append(Line(2 * (height + _FLAP), partial(_row, faces, side, height)))
    return lines


def _row(faces: list[Node], width: float, height: float) -> Node:
    half = height + _FLAP
    strips = [at(n * width, 0, tent(Piece(width, half, face)).marks) for n, face in enumerate(faces)]
    cuts = [Rectangle(n * width, 0, width, 2 * half) for n in range(len(faces))]
    folds = [[(0.0, y), (len(faces) * width, y)] for y in (_FLAP, half, half + height)]
    return group(*strips, painted(cuts, None, _CUT, _THICKNESS), strokes(folds, _CUT, _THICKNESS, dashed=True))
