"""Break measured words into lines, and draw them."""

import re
from bisect import bisect
from functools import partial
from itertools import takewhile

from generator.press.drawing.nodes import Node, Text, TextRun, group, rule
from generator.press.fonts.shaping import GlyphRun
from generator.press.typesetting.breaking import hyphenation_points
from generator.press.typesetting.line import Line
from generator.press.typesetting.style import Style
from generator.press.typesetting.words import LINE_BREAK, Measured, Word

# In ems:
_BASELINE = 0.35  # below a line's middle: capitals and digits look centred in any font
_UNDERLINE, _STRIKE, _LINE_THICKNESS = 0.13, -0.27, 0.055  # the first two are below the baseline
_RAGGED_GAP, _JUSTIFIED_GAP = 6, 2.5  # a word is hyphenated rather than leave a line this short
_MOST_STRETCH = 1.2  # of a space; a line that would need more stays ragged
_CARRIED = " "  # what the rest of a broken word is copied as: viewers ignore an empty text
_MOST_CARRIED = 8  # parts of one word


def set_words(measured: Measured, style: Style, width: float, language: str) -> list[Line]:
    lettering, size, ends = style.lettering, style.size, measured.ends
    room, height, tracking = width / size + 0.001, size * style.leading, lettering.tracking
    if ends and (slack := room - lettering.first_indent - ends[-1]) >= 0:
        return [Line(height, partial(_drawn, measured.words, style, lettering.first_indent, slack, True))]
    words = list(measured.words)  # a word that is broken gives its place to its last part
    gap_allowed = _JUSTIFIED_GAP if style.align == "justify" else _RAGGED_GAP
    lines: list[Line] = []
    start, count, indent = 0, len(words), min(lettering.first_indent, room / 2)
    while start < count:
        origin = ends[start] - words[start].width - indent
        end = bisect(ends, origin + room, start)
        own, slack = words[start:end], origin + room - ends[end - 1] if end > start else room - indent
        gap = LINE_BREAK if end == count else words[end].gap if own else 0
        if gap != LINE_BREAK:
            word, left = words[end], slack - gap
            is_worth_breaking = word.width > room or (left > gap_allowed and end < count - 1)  # a last word stays whole
            if lettering.hyphens and is_worth_breaking and (parts := _hyphenated(word, left, tracking, language)):
                own, slack, words[end] = [*own, parts[0]], left - parts[0].width, parts[1]
            elif not own:
                *whole_lines, words[end] = _cut(word, left, room, tracking)
                for part in whole_lines:
                    lines.append(
                        Line(height, partial(_drawn, [part], style, indent, room - indent - part.width, False))
                    )
                    indent = 0
                if whole_lines and words[end].width <= room:
                    lines[0].forced = True
                    continue
                own, slack, end = [words[end]], room - indent - words[end].width, end + 1  # one letter is too wide
            elif gap == 0:
                _copy_as_one_word(own, words, end, room)
        lines.append(Line(height, partial(_drawn, own, style, indent, slack, gap == LINE_BREAK)))
        if slack < 0:
            lines[0].forced = True
        start, indent = end, 0
    return lines


def _width(run: GlyphRun, tracking: float) -> float:
    return run.width + tracking * len(run.glyphs)


def _hyphenated(word: Word, room: float, tracking: float, language: str) -> list[Word]:
    """Its two parts, or none. The first is copied as the whole word, so that a search finds it."""
    (run, color), *others = word.runs
    if others or "-" not in run.font.file.characters:
        return []
    for point in reversed(hyphenation_points(run.text, language)):
        first = run.font.shape(f"{run.text[:point]}-")
        if _width(first, tracking) <= room:
            first, rest = first.standing_for(run.copied_as or run.text), run.font.shape(run.text[point:])
            return [
                Word(_width(first, tracking), word.gap, word.space, ((first, color),)),
                Word(_width(rest, tracking), LINE_BREAK, None, ((rest.standing_for(_CARRIED), color),)),
            ]
    return []


def _copy_as_one_word(line: list[Word], words: list[Word], start: int, room: float) -> None:
    """Viewers drop a hyphen at the end of a line, even one that was typed. So the word is copied from before it."""
    *before, (last, color) = line[-1].runs
    if not last.text.endswith("-") or last.copied_as == "":
        return
    carried = list(takewhile(lambda word: word.gap == 0, words[start : start + _MOST_CARRIED]))
    if len(carried) < _MOST_CARRIED and sum(word.width for word in carried) <= room:
        runs = [last, *(run for word in carried for run, _ in word.runs)]
        whole = last.standing_for("".join(run.text if run.copied_as is None else run.copied_as for run in runs))
        line[-1] = line[-1]._replace(runs=(*before, (whole, color)))
        for index, word in enumerate(carried, start):
            words[index] = word._replace(runs=tuple((run.standing_for(_CARRIED), own) for run, own in word.runs))


def _cut(word: Word, left: float, room: float, tracking: float) -> list[Word]:
    """A word that is wider than its column, a line at a time. Each ends at a hyphen or slash, if one is near."""
    pieces = []
    for run, color in word.runs:
        if run.copied_as is not None:
            pieces.append((run, color))
            continue
        for text in re.findall(r"[^-/–—]*[-/–—]|[^-/–—]+", run.text):
            fits = _width(run.font.shape(text), tracking) <= left
            pieces += [(run.font.shape(each), color) for each in ([text] if fits else text)]
    parts, start, used = [], 0, 0.0
    for end, (run, _) in enumerate(pieces):
        if end > start and used + _width(run, tracking) > left:
            parts.append(Word(used, LINE_BREAK, None, tuple(pieces[start:end])))
            start, used, left = end, 0, room
        used += _width(run, tracking)
    return [*parts, Word(used, LINE_BREAK, None, tuple(pieces[start:]))]


def _drawn(words: list[Word], style: Style, indent: float, slack: float, ends_paragraph: bool) -> Node:
    """`indent` and `slack` are in ems."""
    lettering, size, align = style.lettering, style.size, style.align
    parts = text_runs(words)
    x, stretch = indent, lettering.word_spacing
    if align == "justify" and not ends_paragraph:
        spaces = sum(run.text == " " for part in parts for run in part.runs)
        if spaces and slack / spaces <= _MOST_STRETCH:
            stretch, slack = stretch + slack / spaces, 0
    elif align in ("center", "right"):
        x += (slack + lettering.tracking) / 2 if align == "center" else slack + lettering.tracking
    baseline = size * (style.leading / 2 + _BASELINE)
    text = Text(x * size, baseline, size, parts, lettering.tracking, stretch)
    if not (lettering.underlined or lettering.struck):
        return text
    length = (sum(part.width(lettering.tracking, stretch) for part in parts) - lettering.tracking) * size
    drops = [drop for drop, wanted in ((_UNDERLINE, lettering.underlined), (_STRIKE, lettering.struck)) if wanted]
    return group(
        text, *(rule(x * size, baseline + d * size, length, style.color, size * _LINE_THICKNESS) for d in drops)
    )


def text_runs(words: list[Word]) -> list[TextRun]:
    """A line's glyphs, in as few runs of one font and colour as they allow."""
    parts: list[TextRun] = []
    runs: list[GlyphRun] = []
    font = color = None
    for word in words:
        if parts and (space := word.space):
            if space.font is not font:
                parts.append(TextRun(font := space.font, color := parts[-1].color, runs := []))
            runs.append(space)
        for run, own_color in word.runs:
            if run.font is not font or own_color != color or run.copied_as is not None:
                parts.append(TextRun(run.font, color := own_color, runs := []))
                font = run.font if run.copied_as is None else None
            runs.append(run)
    return parts
