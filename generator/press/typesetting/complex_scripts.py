"""Paragraphs that WeasyPrint sets: right-to-left text, joined scripts, and fonts that we cannot embed ourselves."""

import re
import unicodedata
from functools import cache, partial
from html import escape

from generator.press.drawing.nodes import Node, PdfPage, at
from generator.press.fonts.library import BOLD
from generator.press.typesetting.copy import Span
from generator.press.typesetting.line import Line
from generator.press.typesetting.setting import Setup
from generator.press.typesetting.style import Style
from generator.press.typesetting.words import tidy

_PAGE = 1.5  # lines: each line is a page, with room for tall letters
_ENDLESS = 100_000  # points
_NARROWEST = 6  # ems: not every script puts spaces between words, so this is a guess


def complex_extent(setup: Setup, spans: tuple[Span, ...], style: Style) -> tuple[float, float]:
    widest = max(setup.set_html(_html(spans, style, _ENDLESS, "normal"), False).widths) / style.size + 0.1
    return min(widest, _NARROWEST), widest


def set_complex(setup: Setup, spans: tuple[Span, ...], style: Style, width: float) -> list[Line]:
    html, height = _html(spans, style, width, "anywhere"), style.size * style.leading
    pdf = cache(lambda: setup.set_html(html, True).pdf)

    def draw(number: int) -> Node:
        return at(0, height * _PAGE, PdfPage(pdf(), number, clipped=False))

    return [Line(height, partial(draw, number)) for number in range(len(setup.set_html(html, False).widths))]


def _html(spans: tuple[Span, ...], style: Style, width: float, wrap: str) -> str:
    lettering = style.lettering
    text = "".join(
        f'<span style="font-weight:{max(lettering.weight, BOLD if bold else 0)};font-style:'
        f'{"italic" if italic != lettering.italic else "normal"}">{escape(tidy(words, lettering))}</span>'
        for words, bold, italic in spans
    )
    letters = (unicodedata.bidirectional(letter) for span in spans for letter in span.text)
    leftward = next((kind != "L" for kind in letters if kind in ("L", "R", "AL")), False)
    families = ",".join("'" + re.sub(r"[^\w .-]", "", family) + "'" for family in lettering.families)
    lines = f"{'underline' if lettering.underlined else ''} {'line-through' if lettering.struck else ''}".strip()
    return (
        f"<style>@page{{size:{width}pt {style.size * style.leading * _PAGE}pt;margin:0}}"
        f"body{{margin:0;font:{style.size}pt/{style.leading} {families},sans-serif;color:{style.color};orphans:1;"
        f"widows:1;white-space:pre-line;overflow-wrap:{wrap};direction:{'rtl' if leftward else 'ltr'};"
        f"text-decoration:{lines or 'none'};text-indent:{lettering.first_indent}em;"
        f"text-align:{'start' if style.align == 'left' else style.align}}}</style><body>{text}"
    )
