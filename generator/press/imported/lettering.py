"""Set the text of a field or a typed note. We use our own fonts, since the file's are often not embedded."""

import re
import unicodedata
from typing import Any, NamedTuple

from generator import limits
from generator.errors import Problem, RuinpressError, quoted
from generator.press.drawing.color import BLACK, Color
from generator.press.drawing.nodes import EMPTY, Node, Text, TextRun, group
from generator.press.fonts.library import FontLibrary, is_simple
from generator.press.fonts.shaping import Font
from generator.press.imported.content.text_settings import read_text_settings
from generator.press.imported.geometry import Box
from generator.press.imported.marks import colour
from generator.press.imported.objects import entry, name, number, text_of

_LEADING, _ASCENT, _MIDDLE = 1.15, 0.9, 0.34  # in ems
_USUAL_SIZE, _LEAST_SIZE = 12, 3


class UnsettableTextError(RuinpressError):
    """None of our fonts has all its letters, or they need shaping."""


class TextStyle(NamedTuple):
    font: str  # its name in the file
    size: float  # 0 for automatic
    color: Color
    align: float = 0  # 0 left, 1 centre, 2 right
    wraps: bool = False
    cells: int = 0  # one letter in each

    @property
    def line_height(self) -> float:
        return _LEADING * (self.size or _USUAL_SIZE)


def text_style(settings: Any, align: Any) -> TextStyle:
    font, size, values = read_text_settings(text_of(settings))
    return TextStyle(font, size, colour(values) or BLACK, number(align))


class FieldText:
    def __init__(self, fonts: FontLibrary, named_fonts: Any) -> None:
        self.fonts, self._named_fonts = fonts, named_fonts
        self._letters = 0

    def marks(self, text: str, box: Box, style: TextStyle) -> Node:
        """Text that is too long for the box is set smaller, where a viewer would cut it off."""
        text = unicodedata.normalize("NFC", text).rstrip()
        if not text:
            return EMPTY
        self._letters += len(text)
        limits.within(self._letters, limits.HANDOUT_LETTERS, "characters in fields and notes")
        paragraphs = [re.sub(r"[\s\x00-\x1f\x7f\u200b\ufeff]", " ", line) for line in text.splitlines()]
        if not style.wraps:
            paragraphs = [" ".join(paragraphs)]
        font, size = self._font("".join(paragraphs), style.font), style.size
        if not size:  # automatic
            size = _USUAL_SIZE if style.wraps else max(box.height / _LEADING, _LEAST_SIZE)
        if style.cells:
            placed, size = _in_cells(font, paragraphs[0], box, style.cells, size)
        else:
            placed, size = _in_lines(font, paragraphs, box, style, size)
        runs = [(TextRun(font, style.color, [font.shape(line)]), x, y) for line, x, y in placed if line]
        return group(*(Text(x, -y, size, [run], 0, 0) for run, x, y in runs))

    def _font(self, text: str, font: str) -> Font:
        wanted = (name(entry(self._named_fonts, font, "/BaseFont")) or font) if font else ""
        families = ("Courier Prime", "Fira Sans") if "Cour" in wanted else ("Fira Sans",)
        weight = 700 if "Bo" in wanted and "Book" not in wanted else 400
        italic = "Italic" in wanted or "Oblique" in wanted
        files = [*self.fonts.stack(families, weight, italic), *self.fonts.files] if is_simple(text) else []
        if (file := next((file for file in files if file.characters.issuperset(text)), None)) is None:
            raise UnsettableTextError(
                Problem(
                    f"A field or note says {quoted(text)}, in letters that we cannot set.",
                    "Open the file, print it to a new PDF, and use that.",
                )
            )
        return self.fonts.font(file, (), bold=False, italic=False)


Placed = list[tuple[str, float, float]]


def _in_cells(font: Font, text: str, box: Box, cells: int, size: float) -> tuple[Placed, float]:
    pitch = box.width / max(cells, len(text))
    size = max(min(size, pitch * 1.4), _LEAST_SIZE)
    y = box.bottom + box.height / 2 - _MIDDLE * size
    placed = [
        (each, box.left + (n + 0.5) * pitch - font.shape(each).width * size / 2, y) for n, each in enumerate(text)
    ]
    return placed, size


def _in_lines(font: Font, paragraphs: list[str], box: Box, style: TextStyle, size: float) -> tuple[Placed, float]:
    size = min(size, max(box.height * 1.5, _LEAST_SIZE))
    while True:
        room = box.width / size if style.wraps else float("inf")
        lines = [line for paragraph in paragraphs for line in _wrapped(font, paragraph, room)]
        too_wide = max(width for _, width in lines) * size > box.width
        too_tall = len(lines) > 1 and len(lines) * _LEADING * size > box.height
        if size <= _LEAST_SIZE or not (too_wide or too_tall):
            break
        size *= 0.93
    top = box.bottom + box.height / 2 - _MIDDLE * size
    if style.wraps and box.height > _LEADING * size:
        top = box.top - _ASCENT * size
    share = min(max(style.align, 0), 2) / 2
    return [
        (line, box.left + (box.width - width * size) * share, top - n * _LEADING * size)
        for n, (line, width) in enumerate(lines)
    ], size


def _wrapped(font: Font, paragraph: str, room: float) -> list[tuple[str, float]]:
    """Each line with its width, in ems."""
    lines: list[tuple[str, float]] = []
    for word in paragraph.split(" "):
        width = font.shape(word).width
        if lines and lines[-1][1] + font.space.width + width <= room:
            lines[-1] = f"{lines[-1][0]} {word}", lines[-1][1] + font.space.width + width
        else:
            lines.append((word, width))
    return lines
