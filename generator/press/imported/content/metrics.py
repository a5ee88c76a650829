"""How much room a PDF font's glyphs take."""

import struct
from collections.abc import Sequence
from typing import Any, NamedTuple

from pikepdf import Array

from generator.press.imported.geometry import around, matrix_of
from generator.press.imported.objects import entry, listed, name, number, numbers, numbers_at

_LAST_CODE = 0xFFFF
_DEPTH, _HEIGHT = -0.25, 0.95


class Metrics(NamedTuple):
    """In ems."""

    widths: dict[int, float]
    default: float
    code_bytes: int = 1
    bottom: float = _DEPTH
    top: float = _HEIGHT
    has_em: bool = True  # a font of drawings may have any scale

    def codes(self, text: bytes) -> Sequence[int]:
        return text if self.code_bytes == 1 else struct.unpack_from(f">{len(text) // 2}H", text)


def metrics_of(font: Any) -> Metrics | None:
    """None if the file does not say: for vertical writing, codes of mixed lengths, or a font with no widths."""
    kind, first = name(entry(font, "/Subtype")), int(number(entry(font, "/FirstChar")))
    if kind == "/Type0":
        glyphs = listed(entry(font, "/DescendantFonts"))
        if name(entry(font, "/Encoding")) != "/Identity-H" or not glyphs:
            return None
        default = number(entry(glyphs[0], "/DW"), 1000) / 1000
        return Metrics(_widths_by_range(listed(entry(glyphs[0], "/W"))), default, 2, *_extent(glyphs[0]))
    widths = numbers_at(font, "/Widths")
    if kind == "/Type3":
        matrix, box = matrix_of(numbers_at(font, "/FontMatrix")), around(numbers_at(font, "/FontBBox"))
        if not (widths and box and box.height):
            return None
        box = box.moved(matrix)
        scaled = {code: width * matrix[0] for code, width in enumerate(widths, first)}
        return Metrics(scaled, 0, 1, box.bottom, box.top, has_em=False)
    if not widths:
        return _standard(font)
    default = number(entry(font, "/FontDescriptor", "/MissingWidth")) / 1000
    return Metrics({code: width / 1000 for code, width in enumerate(widths, first)}, default, 1, *_extent(font))


def _extent(font: Any) -> tuple[float, float]:
    box = around(numbers_at(font, "/FontDescriptor", "/FontBBox"))
    return (min(box.bottom / 1000, _DEPTH), max(box.top / 1000, _HEIGHT)) if box else (_DEPTH, _HEIGHT)


def _widths_by_range(items: list[Any]) -> dict[int, float]:
    widths: dict[int, float] = {}
    index = in_ranges = 0
    while index + 1 < len(items) and in_ranges <= 2 * _LAST_CODE:
        first, second = max(int(number(items[index])), 0), items[index + 1]
        if isinstance(second, Array):
            widths.update(enumerate((width / 1000 for width in numbers(listed(second))), first))
            index += 2
        else:
            codes = range(first, min(int(number(second)), _LAST_CODE) + 1)
            widths.update(dict.fromkeys(codes, sum(numbers(items[index + 2 : index + 3])) / 1000))
            in_ranges += len(codes)
            index += 3
    return widths


def _standard(font: Any) -> Metrics | None:
    """The fourteen fonts that every viewer has need no widths in the file."""
    from reportlab.pdfbase import pdfmetrics

    base, encoding = name(entry(font, "/BaseFont"))[1:], entry(font, "/Encoding")
    if base not in pdfmetrics.standardFonts:
        return None
    face: Any = pdfmetrics.getTypeFace(base)
    table = face.requiredEncoding or name(encoding)[1:] or name(entry(encoding, "/BaseEncoding"))[1:]
    if table and table not in pdfmetrics.standardEncodings:
        return None
    vector: Any = pdfmetrics.getEncoding(table or "StandardEncoding").vector
    glyphs, code = dict(enumerate(vector)), 0
    for item in listed(entry(encoding, "/Differences")):
        if name(item):
            glyphs[code] = name(item)[1:]
            code += 1
        else:
            code = int(number(item))
    return Metrics({code: face.glyphWidths.get(glyph, 0) / 1000 for code, glyph in glyphs.items()}, 0)
