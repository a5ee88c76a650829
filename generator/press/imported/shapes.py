"""Draw an annotation that has no stored appearance, from its description (ISO 32000, 12.5.6)."""

import math
import re
from html import unescape
from typing import Any

from generator.press.drawing.color import BLACK, Color
from generator.press.drawing.nodes import EMPTY, Node, group
from generator.press.imported.geometry import Box
from generator.press.imported.lettering import FieldText, TextStyle, text_style
from generator.press.imported.marks import (
    Outline,
    Pen,
    border_pen,
    border_width,
    colour,
    drawn,
    ellipse,
    polyline,
    rectangle,
    transformed,
    turned,
)
from generator.press.imported.objects import listed, name, number, numbers, numbers_at, text_of

_ICON = 20
_YELLOW, _RED = Color(255, 255, 0), Color(191, 0, 0)
_THIN = Pen(BLACK)


def shape_marks(annotation: Any, box: Box, lettering: FieldText) -> Node:
    kind, given = name(annotation.get("/Subtype")), colour(numbers_at(annotation, "/C"))
    own = given if "/C" in annotation else _YELLOW if kind == "/Highlight" else BLACK
    fill, pen = colour(numbers_at(annotation, "/IC")), border_pen(annotation, own)
    if len(margins := numbers_at(annotation, "/RD")) == 4:
        box = Box(box.left + margins[0], box.bottom + margins[1], box.right - margins[2], box.top - margins[3])
    inner = box.inset(pen.width / 2) if pen.color else box
    match kind:
        case "/Square":
            return drawn([rectangle(inner)], fill, pen)
        case "/Circle":
            return drawn([ellipse(inner)], fill, pen)
        case "/Link" if "/Border" in annotation or "/BS" in annotation:
            return drawn([rectangle(inner)], pen=pen)
        case "/Polygon":
            return drawn([polyline(numbers_at(annotation, "/Vertices"), closed=True)], fill, pen)
        case "/Line" | "/PolyLine":
            return _line(annotation, numbers_at(annotation, "/L" if kind == "/Line" else "/Vertices"), fill, pen)
        case "/Ink":
            lines = (polyline(numbers(listed(each))) for each in listed(annotation.get("/InkList")))
            return drawn(lines, pen=pen._replace(is_round=True))
        case "/Highlight" | "/Underline" | "/StrikeOut" | "/Squiggly":
            return _text_markup(annotation, kind, box, own)
        case "/FreeText":
            return _typed_note(annotation, box, lettering)
        case "/Stamp":
            words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name(annotation.get("/Name"))[1:] or "Draft").upper()
            text = lettering.marks(words, box.inset(4), TextStyle("/Bold", 0, given or _RED, align=1))
            return drawn([rectangle(box.inset(1))], pen=Pen(given or _RED, 2)) + text
        case "/Caret":
            tip = [box.left, box.bottom, box.left + box.width / 2, box.top, box.right, box.bottom]
            return drawn([polyline(tip)], own)
        case "/Text" | "/FileAttachment" | "/Sound":  # viewers print an icon, and not what it holds
            icon = Box(box.left, box.top - _ICON, box.left + _ICON, box.top).inset(0.5)
            lines = (polyline([icon.left + 4, icon.top - y, icon.right - 4, icon.top - y]) for y in (5, 9, 13))
            return drawn([rectangle(icon)], given or _YELLOW, _THIN) + drawn(lines, pen=_THIN)
    return EMPTY


def _line(annotation: Any, values: list[float], fill: Color | None, pen: Pen) -> Node:
    if len(values) < 4 or len(values) % 2:
        return EMPTY
    marks = drawn([polyline(values)], pen=pen)
    size = 6 * max(border_width(annotation), 1)
    ends = values[2:4] + values[:2], values[-4:]
    for style, (from_x, from_y, x, y) in zip(map(name, listed(annotation.get("/LE"))), ends, strict=False):
        angle = math.atan2(y - from_y, x - from_x)
        axes = math.cos(angle), math.sin(angle), -math.sin(angle), math.cos(angle), x, y
        marks += transformed(axes, _line_end(style, size, fill, pen))
    return marks


def _line_end(style: str, size: float, fill: Color | None, pen: Pen) -> Node:
    """At the origin, for a line that comes from the left."""
    half, back = size / 2, size if style.startswith("/R") else -size
    arrow, square = [back, half, 0, 0, back, -half], Box(-half, -half, half, half)
    closed: dict[str, Outline] = {
        "/ClosedArrow": polyline(arrow, closed=True),
        "/RClosedArrow": polyline(arrow, closed=True),
        "/Square": rectangle(square),
        "/Circle": ellipse(square),
        "/Diamond": polyline([half, 0, 0, half, -half, 0, 0, -half], closed=True),
    }
    unclosed = {
        "/OpenArrow": arrow,
        "/ROpenArrow": arrow,
        "/Butt": [0, half, 0, -half],
        "/Slash": [half / 2, half, -half / 2, -half],
    }
    return drawn([closed[style]], fill, pen) if style in closed else drawn([polyline(unclosed.get(style, []))], pen=pen)


def _text_markup(annotation: Any, kind: str, box: Box, color: Color | None) -> Node:
    """Each quadrilateral gives its two top corners, then its two bottom ones, as Acrobat writes them."""
    values = numbers_at(annotation, "/QuadPoints")
    values = values or [box.left, box.top, box.right, box.top, box.left, box.bottom, box.right, box.bottom]
    marks = []
    for start in range(0, len(values) - 7, 8):
        a, b, c, d = (complex(*values[at : at + 2]) for at in range(start, start + 8, 2))
        if ((b - a) * (d - c).conjugate()).real < 0:  # listed round the edge, as the standard has it
            a, b, c, d = d, c, a, b
        if kind == "/Highlight":
            marks.append(drawn([_through([a, b, d, c])], color))
            continue
        up = a - c
        points = [end + up * (0.45 if kind == "/StrikeOut" else 0.07) for end in (c, d)]
        if kind == "/Squiggly":
            count = min(max(round(abs(d - c) / 2), 1), 1000)
            points = [c + (d - c) * n / count + (up * 0.14 if n % 2 else 0) for n in range(count + 1)]
        marks.append(drawn([_through(points)], pen=Pen(color)))
    return group(*marks)


def _through(points: list[complex]) -> Outline:
    return polyline([value for point in points for value in (point.real, point.imag)])


def _typed_note(annotation: Any, box: Box, lettering: FieldText) -> Node:
    text = text_of(annotation.get("/Contents"))
    if not text:
        rich = re.sub(r"</p>|<br ?/>", "\n", text_of(annotation.get("/RC")))
        text = unescape(re.sub(r"<[^<>]*>", "", rich))
    pen, width = border_pen(annotation, BLACK), border_width(annotation)
    frame = drawn([rectangle(box.inset(width / 2))], colour(numbers_at(annotation, "/C")), pen)
    callout = drawn([polyline(numbers_at(annotation, "/CL"))], pen=pen if pen.color else _THIN)
    axes, box = turned(box, number(annotation.get("/Rotate")))
    style = text_style(annotation.get("/DA"), annotation.get("/Q"))._replace(wraps=True)
    return frame + callout + transformed(axes, lettering.marks(text, box.inset(width + 1), style))
