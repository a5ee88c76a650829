"""Draw an annotation that has no stored appearance, from its description (ISO 32000, 12.5.6)."""

import math
import re
from html import unescape
from typing import Any

from generator.press.imported.geometry import Box
from generator.press.imported.lettering import FieldText, TextStyle, text_of, turned
from generator.press.imported.objects import entry, listed, name, number, numbers, numbers_at, written

_CURVE = 0.5523  # how far a Bézier handle reaches on a quarter circle
_ICON = 20


def colour(values: list[float], stroke: bool = False) -> str:
    """Empty for no colour, which means transparent."""
    operator = {1: "g", 3: "rg", 4: "k"}.get(len(values))
    if operator is None:
        return ""
    return f"{written(*values)} {operator.upper() if stroke else operator} "


def border_width(annotation: Any) -> float:
    if entry(annotation, "/BS") is not None:
        return max(number(entry(annotation, "/BS", "/W"), 1), 0)
    border = numbers_at(annotation, "/Border")
    return max(border[2], 0) if len(border) > 2 else 1


def pen(annotation: Any, values: list[float]) -> str:
    """The marks that set its border's colour, width and dashes; empty if it has no border."""
    if not (border_width(annotation) and colour(values)):
        return ""
    dashes = [dash for each in listed(entry(annotation, "/Border"))[3:4] for dash in numbers(listed(each))]
    if name(entry(annotation, "/BS", "/S")) == "/D":
        dashes = numbers_at(annotation, "/BS", "/D") or [3]
    return f"{colour(values, stroke=True)}{written(border_width(annotation))} w [{written(*dashes)}] 0 d "


def painted(path: str, fill: str, stroke: str) -> str:
    if not (path and (fill or stroke)):
        return ""
    operator = "B" if fill and stroke else "f" if fill else "S"
    return f"q {fill}{stroke}{path} {operator} Q\n"


def rectangle(box: Box) -> str:
    return f"{written(box.left, box.bottom, box.width, box.height)} re"


def ellipse(box: Box) -> str:
    x, y, across, up = box.left + box.width / 2, box.bottom + box.height / 2, box.width / 2, box.height / 2
    path = f"{written(x + across, y)} m"
    for (a, b), (c, d) in ((1, 0), (0, 1)), ((0, 1), (-1, 0)), ((-1, 0), (0, -1)), ((0, -1), (1, 0)):
        for dx, dy in (a + c * _CURVE, b + d * _CURVE), (c + a * _CURVE, d + b * _CURVE), (c, d):
            path += f" {written(x + dx * across, y + dy * up)}"
        path += " c"
    return f"{path} h"


def polyline(values: list[float]) -> str:
    points = zip(values[::2], values[1::2], strict=False)
    return " ".join(f"{written(x, y)} {'l' if index else 'm'}" for index, (x, y) in enumerate(points))


def shape_marks(annotation: Any, box: Box, lettering: FieldText) -> str:
    kind = name(annotation.get("/Subtype"))
    own = numbers_at(annotation, "/C") if "/C" in annotation else [0.0]
    fill, stroke = colour(numbers_at(annotation, "/IC")), pen(annotation, own)
    if len(margins := numbers_at(annotation, "/RD")) == 4:
        box = Box(box.left + margins[0], box.bottom + margins[1], box.right - margins[2], box.top - margins[3])
    inner = box.inset(border_width(annotation) / 2) if stroke else box
    match kind:
        case "/Square":
            return painted(rectangle(inner), fill, stroke)
        case "/Circle":
            return painted(ellipse(inner), fill, stroke)
        case "/Link" if "/Border" in annotation or "/BS" in annotation:
            return painted(rectangle(inner), "", stroke)
        case "/Polygon" if path := polyline(numbers_at(annotation, "/Vertices")):
            return painted(f"{path} h", fill, stroke)
        case "/Line" | "/PolyLine":
            return _line(annotation, numbers_at(annotation, "/L" if kind == "/Line" else "/Vertices"), fill, stroke)
        case "/Ink":
            path = " ".join(polyline(numbers(listed(each))) for each in listed(annotation.get("/InkList")))
            return painted(path.strip(), "", stroke and f"{stroke}1 J 1 j ")
        case "/Highlight" | "/Underline" | "/StrikeOut" | "/Squiggly":
            return _text_markup(annotation, kind, box, own)
        case "/FreeText":
            return _typed_note(annotation, box, lettering)
        case "/Stamp":
            words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name(annotation.get("/Name"))[1:] or "Draft").upper()
            red = numbers_at(annotation, "/C") or [0.75, 0, 0]
            text = lettering.marks(words, box.inset(4), TextStyle(f"/Bold 0 Tf {colour(red)}", align=1))
            return painted(rectangle(box.inset(1)), "", f"{colour(red, stroke=True)}2 w ") + text
        case "/Caret":
            tip = [box.left, box.bottom, box.left + box.width / 2, box.top, box.right, box.bottom]
            return painted(polyline(tip), colour(own), "")
        case "/Text" | "/FileAttachment" | "/Sound":  # viewers print an icon, and not what it holds
            icon = Box(box.left, box.top - _ICON, box.left + _ICON, box.top).inset(0.5)
            lines = " ".join(polyline([icon.left + 4, icon.top - y, icon.right - 4, icon.top - y]) for y in (5, 9, 13))
            paper = colour(numbers_at(annotation, "/C") or [1, 1, 0])
            return painted(rectangle(icon), paper, "0 G ") + painted(lines, "", "0 G ")
    return ""


def _line(annotation: Any, values: list[float], fill: str, stroke: str) -> str:
    if len(values) < 4 or len(values) % 2:
        return ""
    marks = painted(polyline(values), "", stroke)
    size = 6 * max(border_width(annotation), 1)
    ends = values[2:4] + values[:2], values[-4:]
    for style, (from_x, from_y, x, y) in zip(map(name, listed(annotation.get("/LE"))), ends, strict=False):
        angle = math.atan2(y - from_y, x - from_x)
        axes = written(math.cos(angle), math.sin(angle), -math.sin(angle), math.cos(angle), x, y)
        marks += f"q {axes} cm {_line_end(style, size, fill, stroke)}Q\n"
    return marks


def _line_end(style: str, size: float, fill: str, stroke: str) -> str:
    """At the origin, for a line that comes from the left."""
    half, back = size / 2, size if style.startswith("/R") else -size
    arrow, square = polyline([back, half, 0, 0, back, -half]), Box(-half, -half, half, half)
    closed = {
        "/ClosedArrow": f"{arrow} h",
        "/RClosedArrow": f"{arrow} h",
        "/Square": rectangle(square),
        "/Circle": ellipse(square),
        "/Diamond": f"{polyline([half, 0, 0, half, -half, 0, 0, -half])} h",
    }
    unclosed = {
        "/OpenArrow": arrow,
        "/ROpenArrow": arrow,
        "/Butt": polyline([0, half, 0, -half]),
        "/Slash": polyline([half / 2, half, -half / 2, -half]),
    }
    return painted(closed.get(style, ""), fill, stroke) + painted(unclosed.get(style, ""), "", stroke)


def _text_markup(annotation: Any, kind: str, box: Box, own: list[float]) -> str:
    """Each quadrilateral gives its two top corners, then its two bottom ones, as Acrobat writes them."""
    values = numbers_at(annotation, "/QuadPoints")
    values = values or [box.left, box.top, box.right, box.top, box.left, box.bottom, box.right, box.bottom]
    marks = []
    for start in range(0, len(values) - 7, 8):
        a, b, c, d = (complex(*values[at : at + 2]) for at in range(start, start + 8, 2))
        if ((b - a) * (d - c).conjugate()).real < 0:  # listed round the edge, as the standard has it
            a, b, c, d = d, c, a, b
        if kind == "/Highlight":
            yellow = own if "/C" in annotation else [1.0, 1, 0]
            marks.append(painted(_through([a, b, d, c]), colour(yellow), ""))
            continue
        up = a - c
        points = [end + up * (0.45 if kind == "/StrikeOut" else 0.07) for end in (c, d)]
        if kind == "/Squiggly":
            count = min(max(round(abs(d - c) / 2), 1), 1000)
            points = [c + (d - c) * n / count + (up * 0.14 if n % 2 else 0) for n in range(count + 1)]
        marks.append(painted(_through(points), "", colour(own, stroke=True)))
    return "".join(marks)


def _through(points: list[complex]) -> str:
    return polyline([value for point in points for value in (point.real, point.imag)])


def _typed_note(annotation: Any, box: Box, lettering: FieldText) -> str:
    text = text_of(annotation.get("/Contents"))
    if not text:
        rich = re.sub(r"</p>|<br ?/>", "\n", text_of(annotation.get("/RC")))
        text = unescape(re.sub(r"<[^<>]*>", "", rich))
    stroke = pen(annotation, [0])
    width = border_width(annotation)
    marks = painted(rectangle(box.inset(width / 2)), colour(numbers_at(annotation, "/C")), stroke)
    marks += painted(polyline(numbers_at(annotation, "/CL")), "", stroke or "0 G ")
    axes, box = turned(box, number(annotation.get("/Rotate")))
    style = TextStyle(text_of(annotation.get("/DA")), number(annotation.get("/Q")), wraps=True)
    return marks + axes + lettering.marks(text, box.inset(width + 1), style)
