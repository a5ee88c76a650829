"""Set the text of a field or a typed note. We use our own fonts, since the file's are often not embedded."""

import re
import unicodedata
from typing import Any, NamedTuple

import pikepdf
from pikepdf import Dictionary, Stream, String

from generator import limits
from generator.errors import Problem, RuinpressError, quoted
from generator.press.fonts.library import FontLibrary, is_simple
from generator.press.fonts.shaping import Font
from generator.press.imported.geometry import Box
from generator.press.imported.objects import entry, name, written
from generator.press.output.fonts import embedded_font
from generator.press.output.operators import lone_line

_NUMBER = r"[-+]?(?:\d{1,9}\.?\d{0,20}|\.\d{1,20})"
_FONT = re.compile(rf"(/[^\s/]+)\s+({_NUMBER})\s+Tf")
_COLOUR = re.compile(rf"(?:{_NUMBER}\s+){{4}}k\b|(?:{_NUMBER}\s+){{3}}rg\b|{_NUMBER}\s+g\b")
_LEADING, _ASCENT, _MIDDLE = 1.15, 0.9, 0.34  # in ems
_USUAL_SIZE, _LEAST_SIZE = 12, 3
_LONGEST_SETTINGS = 1000  # characters


class UnsettableTextError(RuinpressError):
    """None of our fonts has all its letters, or they need shaping."""


class TextStyle(NamedTuple):
    settings: str  # as the file gives them: `/Helv 12 Tf 0 g`
    align: float = 0  # 0 left, 1 centre, 2 right
    wraps: bool = False
    cells: int = 0  # one letter in each

    def font(self) -> tuple[str, float]:
        """Its name in the file, and its size: 0 for automatic."""
        found = _FONT.search(self.settings[:_LONGEST_SETTINGS])
        return (found[1], abs(float(found[2]))) if found else ("", 0)

    def colour(self) -> str:
        colours: list[str] = _COLOUR.findall(self.settings[:_LONGEST_SETTINGS])
        return colours[-1] if colours else "0 g"


def text_of(value: Any) -> str:
    if isinstance(value, Stream):
        value = String(value.read_bytes()[: 4 * limits.TEXT_LENGTH])
    return str(value) if isinstance(value, String) else ""


def turned(box: Box, degrees: float) -> tuple[str, Box]:
    """Marks that turn the axes anticlockwise, and the box in those axes."""
    quarters = int(degrees / 90) % 4
    matrix = [
        (1, 0, 0, 1, box.left, box.bottom),
        (0, 1, -1, 0, box.right, box.bottom),
        (-1, 0, 0, -1, box.right, box.top),
        (0, -1, 1, 0, box.left, box.top),
    ][quarters]
    size = (box.height, box.width) if quarters % 2 else (box.width, box.height)
    return f"{written(*matrix)} cm\n", Box(0, 0, *size)


class FieldText:
    def __init__(self, pdf: pikepdf.Pdf, fonts: FontLibrary, named_fonts: Any) -> None:
        self.pdf, self.fonts, self._named_fonts = pdf, fonts, named_fonts
        self.resources = pdf.make_indirect(Dictionary())
        self._glyphs: dict[Font, dict[int, str]] = {}
        self._letters = 0

    def embed_fonts(self) -> None:
        for font, glyphs in self._glyphs.items():
            self.resources[f"/{font.file.short_name}"] = embedded_font(self.pdf, font.file, glyphs)

    def line_height(self, style: TextStyle) -> float:
        return _LEADING * (style.font()[1] or _USUAL_SIZE)

    def marks(self, text: str, box: Box, style: TextStyle) -> str:
        """Text that is too long for the box is set smaller, where a viewer would cut it off."""
        text = unicodedata.normalize("NFC", text).rstrip()
        if not text:
            return ""
        self._letters += len(text)
        limits.within(self._letters, limits.HANDOUT_LETTERS, "characters in fields and notes")
        paragraphs = [re.sub(r"[\s\x00-\x1f\x7f\u200b\ufeff]", " ", line) for line in text.splitlines()]
        if not style.wraps:
            paragraphs = [" ".join(paragraphs)]
        font_name, size = style.font()
        font = self._font("".join(paragraphs), font_name)
        if not size:  # automatic
            size = _USUAL_SIZE if style.wraps else max(box.height / _LEADING, _LEAST_SIZE)
        if style.cells:
            placed, size = _in_cells(font, paragraphs[0], box, style.cells, size)
        else:
            placed, size = _in_lines(font, paragraphs, box, style, size)
        runs = [(font.shape(line), x, y) for line, x, y in placed if line]
        for run, _, _ in runs:
            self._glyphs.setdefault(font, {}).update(zip(run.glyphs, run.letters, strict=True))
        return "".join(lone_line(run, x, y, size, style.colour()) for run, x, y in runs)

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
