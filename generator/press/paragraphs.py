"""Break paragraphs into lines and stamp them."""

import re
import unicodedata
from base64 import b64decode
from functools import cache, partial
from html import escape
from typing import NamedTuple

from generator.press.line import Line
from generator.press.marks import at, rgb
from generator.press.matter import Span
from generator.press.plate import Style
from generator.press.press import Foreign, Press
from generator.press.typecase import Typecase

BOLD = 600
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\ufeff\ud800-\udfff]")
_SPACES = re.compile("[\t\u2000-\u200a\u2028\u2029\u202f]")
_DIE = re.compile(r"\b(\d*)D(?=[\d%])")  # dice keep their small d, even among capitals
_MIXED_NUMBER = re.compile(r"(?<=\d) (?=\d\d?/\d)")
_MARKS = re.compile("([†‡]+)")
_BASELINE = 0.35  # below a line's middle, in ems: capitals and digits look centred in any font


class Run(NamedTuple):
    text: str
    case: Typecase
    color: str


class Word(NamedTuple):
    """Widths are in ems, so one measuring serves every size that fitting tries."""

    width: float
    space: float  # before it; negative for a line break
    runs: tuple[Run, ...]


def tidy(text: str, style: Style) -> str:
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _SPACES.sub(" ", _INVISIBLE.sub("", text)))
    if "/" in text and style.families[-1:] != ("monospace",):
        text = _MIXED_NUMBER.sub("\xa0", text)  # which keeps 1 1/2 on one line, and which the typecase widens
    return _DIE.sub(r"\1d", text.upper()) if style.upper else text


def measure(press: Press, spans: tuple[Span, ...], style: Style, mark_color: str) -> list[Word] | None:
    """The words of a paragraph, or None if it cannot be stamped."""
    words: list[Word] = []
    space, joined, spacing = 0.0, False, style.spacing
    for text, bold, italic in spans:
        weight = max(style.weight, BOLD) if bold else style.weight
        text = tidy(text, style)
        for index, part in enumerate(_MARKS.split(text) if "†" in text or "‡" in text else [text]):
            if (face := press.fonts.for_text(part, style.families, weight, italic != style.italic)) is None:
                return None
            case, color = press.case(face), mark_color if index % 2 else style.color
            for row, line in enumerate(part.split("\n")):
                if row:
                    space, joined = -1, False
                for column, word in enumerate(line.split(" ")):
                    if column and space == 0:
                        space, joined = case.space + spacing, False
                    if not word:
                        continue
                    width, run = case.width(word) + spacing * len(word), Run(word, case, color)
                    if joined:
                        last = words.pop()
                        words.append(Word(last.width + width, last.space, (*last.runs, run)))
                    else:
                        words.append(Word(width, space, (run,)))
                    space, joined = 0, True
    return words


def extent(words: list[Word]) -> tuple[float, float]:
    """The narrowest column that breaks no word, and the narrowest that breaks no line, in ems."""
    longest = line = 0.0
    for word in words:
        line = word.width if word.space < 0 or not line else line + word.space + word.width
        longest = max(longest, line)
    return max((word.width for word in words), default=0), longest


def set_words(words: list[Word], style: Style, width: float) -> list[Line]:
    room, forced = width / style.size + 0.001, False
    lines: list[Line] = []
    current: list[Word] = []
    used, height = 0.0, style.size * style.leading
    for whole in words:
        if whole.width > room:
            forced = True
        for word in (whole,) if whole.width <= room else _broken(whole, room, style.spacing):
            if not current:
                used = word.width
            elif word.space < 0 or used + word.space + word.width > room:
                lines.append(Line(height, partial(_stamp, current, style, width - used * style.size)))
                current, used = [], word.width
            else:
                used += word.space + word.width
            current.append(word)
    if current:
        lines.append(Line(height, partial(_stamp, current, style, width - used * style.size)))
        lines[0].forced = forced
    return lines


def _broken(word: Word, room: float, spacing: float) -> list[Word]:
    """A word wider than its column, in pieces that fit: after a hyphen or slash if one is near."""
    pieces: list[Word] = []
    runs: list[Run] = []
    used = 0.0
    for text, case, color in word.runs:
        for part in re.findall(r"[^-/–—]*[-/–—]|[^-/–—]+", text):
            for bit in [part] if case.width(part) + spacing * len(part) <= room else part:
                width = case.width(bit) + spacing * len(bit)
                if runs and used + width > room:
                    pieces.append(Word(used, -1 if pieces else word.space, tuple(runs)))
                    runs, used = [], 0.0
                runs.append(Run(bit, case, color))
                used += width
    return [*pieces, Word(used, -1 if pieces else word.space, tuple(runs))]


def _stamp(words: list[Word], style: Style, slack: float) -> str:
    size, tracking = style.size, style.spacing * style.size
    x = {"center": (slack + tracking) / 2, "right": slack + tracking}.get(style.align, 0)
    marks = [f"BT {x:.2f} {-size * (style.leading / 2 + _BASELINE):.2f} Td"]
    text, case, color, inked = "", words[0].runs[0].case, words[0].runs[0].color, ""
    for word in words:
        text += " " * bool(text)
        for run in word.runs:
            if run.case is not case or run.color != color:
                marks.append(f" {rgb(color)} rg" * (color != inked) + case.show(text, size))
                text, inked, case, color = "", color, run.case, run.color
            text += run.text
    marks.append(f" {rgb(color)} rg" * (color != inked) + case.show(text, size))
    if tracking:
        marks = [marks[0], f" {tracking:.3f} Tc", *marks[1:], " 0 Tc"]
    return "".join(marks) + " ET\n"


def _html(spans: tuple[Span, ...], style: Style, width: float, wrap: str) -> str:
    text = "".join(
        f'<span style="font-weight:{max(style.weight, BOLD * bold)};font-style:'
        f'{"italic" if italic != style.italic else "normal"}">{escape(tidy(words, style))}</span>'
        for words, bold, italic in spans
    )
    letters = (unicodedata.bidirectional(letter) for span in spans for letter in span.text)
    leftward = next((kind != "L" for kind in letters if kind in ("L", "R", "AL")), False)
    families = ",".join("'" + re.sub(r"[^\w .-]", "", family) + "'" for family in style.families)
    return (
        f"<style>@page{{size:{width}pt {style.size * style.leading * 1.5}pt;margin:0}}"
        f"body{{margin:0;font:{style.size}pt/{style.leading} {families},sans-serif;color:{style.color};orphans:1;"
        f"widows:1;white-space:pre-line;overflow-wrap:{wrap};direction:{'rtl' if leftward else 'ltr'};"
        f"text-align:{'start' if style.align == 'left' else style.align}}}</style><body>{text}"
    )


def shaped_extent(press: Press, spans: tuple[Span, ...], style: Style) -> tuple[float, float]:
    """As `extent`, for what cannot be stamped. Not every script puts spaces between words, so the first is a guess."""
    widest = max(press.order(html=_html(spans, style, 100_000, "normal"), draw=False)["widths"]) / style.size + 0.1
    return min(widest, 6), widest


def set_shaped(press: Press, spans: tuple[Span, ...], style: Style, width: float) -> list[Line]:
    """Lines that WeasyPrint sets: right-to-left text, joined scripts, and glyphs from installed fonts."""
    html = _html(spans, style, width, "anywhere")
    height = style.size * style.leading

    @cache
    def pdf() -> bytes:
        return b64decode(press.order(html=html, draw=True)["art"])

    def draw(number: int) -> str:
        return at(0, height * 1.5, press.shared(Foreign(pdf(), number, clipped=False)))

    count = len(press.order(html=html, draw=False)["widths"])
    return [Line(height, partial(draw, number)) for number in range(count)]
