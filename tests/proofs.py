"""Read a finished PDF back: its words, where they are, and whether they can be seen."""

import math
import re
from collections import Counter
from functools import cache
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

import generator
from generator.reading.spreadsheet import read_sheets

MM = 72 / 25.4
GAMES = ("cyborgs-and-wizards", "grcfcc", "d20-rifts")
game = cache(generator.load_game)


class Glyph(NamedTuple):
    """Its box in points from the page's top left corner; `angle` is anticlockwise, in degrees."""

    letter: str
    left: float
    top: float
    right: float
    bottom: float
    size: float
    angle: int


def document(source):
    """A path, bytes or a Printout."""
    return pdfium.PdfDocument(source.pdf() if hasattr(source, "pdf") else source)


def texts(source):
    """Each page's text, with single spaces."""
    return [" ".join(page.get_textpage().get_text_range().split()) for page in document(source)]


def words(text):
    """Words and numbers, whatever the quotes, dashes and letter case."""
    return Counter(re.findall(r"[^\W_]+", text.casefold()))


def glyphs(page):
    text, matrix, height = page.get_textpage(), raw.FS_MATRIX(), page.get_height()
    found = []
    for index in range(text.count_chars()):
        if not (letter := chr(raw.FPDFText_GetUnicode(text, index))).isspace():
            raw.FPDFText_GetMatrix(text, index, matrix)
            left, bottom, right, top = text.get_charbox(index)
            size = raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.a, matrix.b)
            angle = round(math.degrees(math.atan2(matrix.b, matrix.a))) % 360
            found.append(Glyph(letter, left, height - top, right, height - bottom, size, angle))
    return found


def find(page, text):
    """The glyphs of each place where `text` stands, ignoring spaces."""
    marks, wanted = glyphs(page), text.replace(" ", "")
    letters = "".join(mark.letter for mark in marks)
    return [marks[match.start() : match.end()] for match in re.finditer(re.escape(wanted), letters)]


def centre(marks):
    xs, ys = [x for m in marks for x in (m.left, m.right)], [y for m in marks for y in (m.top, m.bottom)]
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def assert_printable(source, least=6.5, margin=6):
    """No letter is too small, too near the edge, or printed on another."""
    for number, page in enumerate(document(source), 1):
        width, height = page.get_size()
        taken = {}
        for index, mark in enumerate(mark for mark in glyphs(page) if mark.letter.isalnum()):
            assert mark.size > least - 0.05, (number, mark)
            assert min(mark.left, mark.top, width - mark.right, height - mark.bottom) >= margin * MM, (number, mark)
            spot = (mark.left + mark.right) // 4, (mark.top + mark.bottom) // 4
            assert index - taken.setdefault(spot, index) < 3, (number, mark)


def read_rows(path, notes=None):
    """The rows of a spreadsheet's first sheet, as cards see them."""
    return next(iter(read_sheets(path, notes=notes).values()), [])
