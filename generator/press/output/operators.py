"""The PDF operators for colours, paths and text. A page's y runs upwards, so each y changes sign here."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from operator import neg

from generator.press.drawing.color import Color, lightness
from generator.press.drawing.nodes import Matrix, Shape, Text, TextRun
from generator.press.drawing.paths import Curve, Path, Point, Polyline, Rectangle
from generator.press.fonts.shaping import GlyphRun

_SLANT = 0.21  # of an italic that the font lacks
_THICKENING = 0.034  # ems, of a bold that the font lacks
_POINT = "%.2f %.2f "
_STEPS = {1: f"{_POINT}l", 3: f"{_POINT * 3}c"}  # by their numbers of points
_ESCAPED = {code: "\\r" if code == 13 else f"\\{chr(code)}" for code in b"\r()\\"}


@lru_cache(maxsize=512)
def ink(color: Color, gray: bool, stroking: bool = False) -> str:
    """A grey is black ink alone, which a copy shop does not bill as colour."""
    parts = [lightness(*color)] if gray or color.is_neutral else list(color)
    operator = "g" if len(parts) == 1 else "rg"
    return f"{' '.join(f'{round(part / 255, 3):g}' for part in parts)} {operator.upper() if stroking else operator}"


def transform(matrix: Matrix) -> str:
    a, b, c, d, x, y = matrix
    return f"{a:.6f} {-b:.6f} {-c:.6f} {d:.6f} {x:.3f} {-y:.3f} cm".replace(".000000", "")


def path(parts: Path) -> str:
    return " ".join(map(_path_part, parts))


def _path_part(part: Rectangle | Polyline | Curve) -> str:
    if isinstance(part, Rectangle):
        return f"{part.x:.2f} {-part.y:.2f} {part.width:.2f} {-part.height:.2f} re"
    if isinstance(part, Polyline):
        lines = _with_points(_POINT + "m" + f" {_POINT}l" * (len(part.points) - 1), part.points) if part.points else ""
        return f"{lines} h" if part.closed else lines
    steps = " ".join([_STEPS[len(step)] for step in part.steps])
    return _with_points(f"{_POINT}m {steps} h", chain([part.start], *part.steps)).replace(".00 ", " ")


def _with_points(pattern: str, points: Iterable[Point]) -> str:
    """All at once, which takes half the time of one by one."""
    numbers = list(chain.from_iterable(points))
    numbers[1::2] = map(neg, numbers[1::2])
    return pattern % tuple(numbers)


def shape(node: Shape, gray: bool) -> str:
    fill, stroke = node.fill, node.stroke
    settings = f"{ink(fill, gray)} " if fill else ""
    if stroke:
        settings += f"{ink(stroke, gray, True)} {node.width:.3f} w "
        if node.dashes:
            settings += f"[{' '.join(f'{round(length, 2):.9g}' for length in node.dashes)}] 0 d "
        if node.is_round:
            settings += "1 J 1 j "
    painting = "f" if not stroke else "B" if fill else "S"
    return f"q {settings}{path(node.path)} {painting}{'*' if node.even_odd else ''} Q\n"


def encoded(run: GlyphRun) -> str:
    """For inside the string of a TJ: two bytes for each glyph's number, and breaks for the kerns."""
    return "".join(map(_code, run.glyphs, run.kerns))


@lru_cache(maxsize=20_000)
def _code(glyph: int, kern: int) -> str:
    code = f"{glyph >> 8:c}{glyph & 255:c}".translate(_ESCAPED)
    return f"{code}){kern}(" if kern else code


def text(node: Text, names: list[str], gray: bool) -> str:
    """`names` has the font's name for each part. The runs are encoded already."""
    size, parts = node.size, node.parts
    has_slant = any(part.font.slanted for part in parts)
    written, color, x = [f"BT {node.x:.2f} {-node.y:.2f} Td"], None, node.x
    is_in_a_span = False
    if node.tracking:
        written.append(f" {node.tracking * size:.3f} Tc")
    for part, name in zip(parts, names, strict=True):
        if part.color != color:
            written.append(f" {ink(color := part.color, gray)}")
        if has_slant:
            written.append(f" 1 0 {_SLANT if part.font.slanted else 0} 1 {x:.2f} {-node.y:.2f} Tm")
            x += size * part.width(node.tracking, node.stretch)
        shown = f"/{name} {size * part.font.scale:.4g} Tf{_shown(part, node.stretch)}"
        if part.font.thickened:
            shown = f" {ink(part.color, gray, True)} {size * _THICKENING:.3f} w 1 j 2 Tr{shown} 0 Tr 0 j"
        typed = part.runs[0].copied_as
        if is_in_a_span and typed != "":
            written.append(" EMC")
        if typed:
            written.append(f"/Span<</ActualText<feff{typed.encode('utf-16-be').hex()}>>>BDC")
        is_in_a_span = bool(typed) or (is_in_a_span and typed == "")
        written.append(shown)
    if is_in_a_span:
        written.append(" EMC")
    return "".join(written) + (" 0 Tc ET\n" if node.tracking else " ET\n")


def _shown(part: TextRun, stretch: float) -> str:
    if stretch:
        wider = f"){-1000 * stretch / part.font.scale:.0f}("
        codes = "".join([run.encoded + wider if run.text == " " else run.encoded for run in part.runs])
    else:
        codes = "".join([run.encoded for run in part.runs])
    ends_in_a_kern = codes.endswith("(") and not codes.endswith("\\(")  # pdfium would drop one before an empty string
    return f"[({codes[:-1]}]TJ" if ends_in_a_kern else f"[({codes})]TJ"
