"""Read back what a page draws: its paths, the style of its letters, and its dots. Points run from the top left."""

import ctypes
import io
import math
from functools import lru_cache
from typing import NamedTuple

import pikepdf
import pypdfium2 as pdfium
import pypdfium2.raw as raw

WHITE = (255, 255, 255)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, things):
        """Of glyphs, letters or boxes."""
        sides = [(each.left, each.top, each.right, each.bottom) for each in things]
        left, top, right, bottom = zip(*sides, strict=True)
        return cls(min(left), min(top), max(right), max(bottom))

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.bottom - self.top

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by):
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, *points):
        return all(self.left <= x <= self.right and self.top <= y <= self.bottom for x, y in points)

    def surrounds(self, other):
        return self.holds((other.left, other.top), (other.right, other.bottom))


class Stroke(NamedTuple):
    """One unbroken part of a path. `fill` and `line` are colours, or None."""

    points: list
    fill: tuple | None
    line: tuple | None
    width: float

    @property
    def box(self):
        return Box.around(Box(x, y, x, y) for x, y in self.points)


class Letter(NamedTuple):
    letter: str
    left: float
    top: float
    right: float
    bottom: float
    baseline: float
    font: str
    color: tuple
    outlined: bool
    slant: float  # how far it leans to the right for each point of height


def _color(getter, *of):
    parts = [ctypes.c_uint() for _ in range(4)]
    getter(*of, *parts)
    return tuple(part.value for part in parts[:3])


def _paths(page, form=None, outer=None):
    for each in page.get_objects(max_depth=1, form=form):
        if each.type in (raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_FORM):
            matrix = each.get_matrix().multiply(outer or pdfium.PdfMatrix())
            yield from _paths(page, each, matrix) if each.type == raw.FPDF_PAGEOBJ_FORM else [(each, matrix)]


def strokes(page):
    found, height = [], page.get_height()
    x, y, width, filled, lined = ctypes.c_float(), ctypes.c_float(), ctypes.c_float(), ctypes.c_int(), ctypes.c_int()
    for path, matrix in _paths(page):
        raw.FPDFPath_GetDrawMode(path, filled, lined)
        raw.FPDFPageObj_GetStrokeWidth(path, width)
        fill = _color(raw.FPDFPageObj_GetFillColor, path) if filled.value else None
        line = _color(raw.FPDFPageObj_GetStrokeColor, path) if lined.value else None
        for index in range(raw.FPDFPath_CountSegments(path)):
            segment = raw.FPDFPath_GetPathSegment(path, index)
            if not index or raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
                found.append(Stroke([], fill, line, width.value * math.hypot(matrix.a, matrix.b)))
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            across, up = matrix.on_point(x.value, y.value)
            found[-1].points.append((across, height - up))
    return found


def letters(page):
    """All but spaces, and hyphens that only break a word."""
    text, height, found = page.get_textpage(), page.get_height(), []
    name, matrix, x, y = ctypes.create_string_buffer(200), raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    for index in range(text.count_chars()):
        if (letter := chr(raw.FPDFText_GetUnicode(text, index))).isspace() or letter in "\x02\xad\ufffe":
            continue
        raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
        raw.FPDFText_GetMatrix(text, index, matrix)
        raw.FPDFText_GetCharOrigin(text, index, x, y)
        left, bottom, right, top = text.get_charbox(index)
        mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(text, index))
        found.append(
            Letter(
                letter,
                *(left, height - top, right, height - bottom, height - y.value),
                font=name.value.decode().rpartition("+")[2],
                color=_color(raw.FPDFText_GetFillColor, text, index),
                outlined=mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE,
                slant=(matrix.a * matrix.c + matrix.b * matrix.d) / (matrix.a * matrix.d - matrix.b * matrix.c),
            )
        )
    return found


def spelling(marks, text):
    """Those of the letters that first spell `text`, ignoring spaces."""
    wanted, printed = "".join(text.split()), "".join(mark.letter for mark in marks)
    assert wanted in printed, f"{text!r} is not printed"
    return marks[printed.index(wanted) :][: len(wanted)]


def lines(marks):
    """Letters in reading order, split wherever the baseline moves."""
    found = []
    for mark in marks:
        if not found or abs(mark.baseline - found[-1][-1].baseline) > 2:
            found.append([])
        found[-1].append(mark)
    return found


class Dots:
    """A page as it looks."""

    def __init__(self, page, scale=2):
        self.picture, self.scale = page.render(scale=scale).to_pil().convert("RGB"), scale

    def at(self, x, y):
        return self.picture.getpixel((int(x * self.scale), int(y * self.scale)))

    def share(self, box, color, within=12):
        """How much of the box has that colour, from 0 to 1."""
        part = self.picture.crop([round(side * self.scale) for side in box])
        area = part.width * part.height
        return sum(count for count, own in part.getcolors(area) if math.dist(own, color) <= within) / area

    def is_fenced(self, box, reach):
        """Is there a dark line along each side of the box, within `reach`, and as long as that side?"""
        grey, (left, top, right, bottom) = self.picture.convert("L"), box
        sides = [
            ((left, top - reach[1], right, top), True),
            ((left, bottom, right, bottom + reach[1]), True),
            ((left - reach[0], top, left, bottom), False),
            ((right, top, right + reach[0], bottom), False),
        ]
        for side, is_level in sides:
            part = grey.crop([min(max(round(v * self.scale), 0), grey.size[n % 2]) for n, v in enumerate(side)])
            dark = part.point(lambda value: 255 * (value < 170))
            if dark.reduce((dark.width, 1) if is_level else (1, dark.height)).getextrema()[1] < 255:
                return False
        return True


@lru_cache(maxsize=4)
def as_drawn(data):
    """Without the text that broken words and small capitals are copied as, so each glyph is read where it stands."""
    with pikepdf.open(io.BytesIO(data)) as pdf:
        for each in pdf.objects:
            if isinstance(each, pikepdf.Stream) and each.get("/Subtype") != "/Image":
                each.write(each.read_bytes().replace(b"/ActualText", b"/Unread"))
        pdf.save(output := io.BytesIO())
    return output.getvalue()
