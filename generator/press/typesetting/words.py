"""A paragraph's text as measured words: the pieces between which a line may break."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import accumulate, groupby
from typing import NamedTuple

from generator.press.drawing.color import Color
from generator.press.fonts.files import FontFile
from generator.press.fonts.library import BOLD, FontLibrary, is_simple
from generator.press.fonts.shaping import Font, GlyphRun
from generator.press.typesetting.breaking import FIRST_WITHOUT_SPACES, NO_BREAK_BEFORE, unbroken_parts
from generator.press.typesetting.copy import Span
from generator.press.typesetting.style import Lettering

_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\ufeff\ud800-\udfff]")
_SPACES = re.compile("[\t\u2000-\u200a\u2028\u2029\u202f]")
_DIE = re.compile(r"(?<![\w-])(\d*)d(?=[\d%]|F\b)")  # dice keep their small d, even among capitals
_WORD_START = re.compile(r"(?<![\w'’])(?!d\d)[^\W\d_]")
_MIXED_NUMBER = re.compile(r"(?<=\d) (?=\d\d?/\d)")
_MARKS = re.compile("([†‡]+)")
_NO_LIGATURES = (("liga", 0), ("clig", 0))
_SMALL_CAPITALS = 0.8  # of the size, in a font that has none of its own
_EXTRA_BOLD = 800
_MOST_REMEMBERED = 20_000  # words
_MOST_PARAGRAPHS = 8192
LINE_BREAK = 100_000  # ems: a gap that no line has room for


class Word(NamedTuple):
    """Widths are in ems, so one measuring serves every size that fitting tries."""

    width: float
    gap: float  # before it: a space's width, 0 inside a word that may break here, or LINE_BREAK
    space: GlyphRun | None
    runs: tuple[tuple[GlyphRun, Color], ...]


class Measured:
    __slots__ = ("_extent", "ends", "words")

    def __init__(self, words: list[Word]) -> None:
        steps = [word.gap + word.width for word in words]
        steps[:1] = [word.width for word in words[:1]]
        self.words, self.ends = words, list(accumulate(steps))  # where each would end, on one endless line
        self._extent: tuple[float, float] | None = None

    @property
    def extent(self) -> tuple[float, float]:
        """The narrowest column that breaks only at spaces, and the narrowest that breaks no line, in ems."""
        if self._extent is None:
            longest = line = widest = whole = 0.0
            for width, gap, _, runs in self.words:
                line = width if gap == LINE_BREAK or not line else line + gap + width
                whole = whole + width if gap == 0 and runs[0][0].text < FIRST_WITHOUT_SPACES else width
                longest, widest = line if line > longest else longest, whole if whole > widest else widest
            self._extent = widest, longest
        return self._extent


def tidy(text: str, lettering: Lettering) -> str:
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _SPACES.sub(" ", _INVISIBLE.sub("", text)))
    if "/" in text and lettering.families[-1:] != ("monospace",):
        text = _MIXED_NUMBER.sub("\xa0", text)  # which keeps 1 1/2 on one line, and which shaping widens
    match lettering.case:
        case "uppercase":
            return "d".join(part.upper() for part in _DIE.sub("\\1\0", text).split("\0"))
        case "lowercase":
            return text.lower()
        case "capitalize":
            return _WORD_START.sub(lambda letter: letter[0].title(), text)
    return text


class Typeface:
    """The fonts of one lettering, in regular, bold or italic."""

    def __init__(self, fonts: FontLibrary, lettering: Lettering, bold: bool, italic: bool) -> None:
        self.fonts, self.lettering, self.italic = fonts, lettering, italic != lettering.italic
        self.stack = fonts.stack(lettering.families, max(lettering.weight, BOLD if bold else 0), self.italic)
        self.bold = bold or lettering.weight >= BOLD
        # As in a browser, spaced letters are not joined.
        self.features = (*(_NO_LIGATURES if lettering.tracking else ()), *lettering.features)
        self.first = self.font(self.stack[0]) if self.stack else None
        self.space_width = (self.first.space.width if self.first else 0) + lettering.tracking + lettering.word_spacing
        self.spaced_words = lru_cache(None)(self._remembering)

    def font(self, file: FontFile, scale: float = 1) -> Font:
        is_heavy = BOLD <= self.lettering.weight < _EXTRA_BOLD and file.family == self.fonts.heavy
        return self.fonts.font(file, self.features, self.bold and not is_heavy, self.italic, scale)

    def _remembering(self, color: Color) -> Callable[[str], tuple[Word, ...] | None]:
        return lru_cache(_MOST_REMEMBERED)(partial(self._spaced, color))

    def _spaced(self, color: Color, word: str) -> tuple[Word, ...] | None:
        """Its pieces, as they are after a space."""
        assert self.first
        pieces, gap = [], self.space_width
        space: GlyphRun | None = self.first.space
        for piece in unbroken_parts(word) if word else ():
            if (runs := self._runs(piece)) is None:
                return None
            width = sum([run.width + self.lettering.tracking * len(run.glyphs) for run in runs])
            pieces.append(Word(width, gap, space, tuple([(run, color) for run in runs])))
            gap, space = 0, None
        return tuple(pieces)

    def _runs(self, word: str) -> list[GlyphRun] | None:
        if self.first and self.first.file.characters.issuperset(word) and not self.lettering.small_capitals:
            return [self.first.shape(word)]
        # A stand-in of another width would spoil the columns of monospaced text.
        is_strict = self.lettering.families[-1:] == ("monospace",)
        if (parts := self.fonts.split(word, self.stack)) is None or (is_strict and parts[0] != (self.stack[0], word)):
            return None
        return [run for file, text in parts for run in self._in_one_file(file, text)]

    def _in_one_file(self, file: FontFile, text: str) -> list[GlyphRun]:
        if not self.lettering.small_capitals or file.has_small_capitals:
            return [self.font(file).shape(text)]
        runs = []
        for is_small, own in groupby(text, lambda each: each.islower() and file.characters.issuperset(each.upper())):
            part = "".join(own)
            runs.append(
                self.font(file, _SMALL_CAPITALS).shape(part.upper()) if is_small else self.font(file).shape(part)
            )
        if text == text.upper():
            return runs
        return [runs[0].standing_for(text), *(run.standing_for("") for run in runs[1:])]


class Measurer:
    """One job's, so that all its plates share what has been measured."""

    def __init__(self, fonts: FontLibrary) -> None:
        self._typeface = lru_cache(None)(partial(Typeface, fonts))
        self.measure = lru_cache(_MOST_PARAGRAPHS)(self._measure)

    def _measure(self, spans: tuple[Span, ...], lettering: Lettering, color: Color, mark: Color) -> Measured | None:
        """None if the paragraph cannot be stamped. `mark` is the colour of its daggers."""
        return _measured(spans, [self._typeface(lettering, bold, italic) for _, bold, italic in spans], color, mark)


def _measured(spans: tuple[Span, ...], faces: list[Typeface], color: Color, mark_color: Color) -> Measured | None:
    """`faces` has a typeface for each span."""
    words: list[Word] = []
    gap, space = 0.0, None  # before the next word
    for span, face in zip(spans, faces, strict=True):
        text = tidy(span.text, face.lettering)
        if face.first is None or not is_simple(text):
            return None
        for index, part in enumerate(_MARKS.split(text) if "†" in text or "‡" in text else [text]):
            spaced = face.spaced_words(mark_color if index % 2 else color)
            for row, line in enumerate(part.split("\n")):
                if row:
                    gap, space = LINE_BREAK, None
                for column, word in enumerate(line.split(" ")):
                    if (pieces := spaced(word)) is None:
                        return None
                    if column and gap == 0:
                        if pieces and words and word[0] not in NO_BREAK_BEFORE:
                            words += pieces
                            continue
                        gap, space = face.space_width, face.first.space
                    if pieces:
                        first = Word(pieces[0].width, gap, space, pieces[0].runs)
                        is_closing = space and word[0] in NO_BREAK_BEFORE and not word[1:2].isalnum()
                        words += [
                            _joined(words.pop(), first) if words and (gap == 0 or is_closing) else first,
                            *pieces[1:],
                        ]
                        gap, space = 0, None
    return Measured(words)


def _joined(first: Word, second: Word) -> Word:
    between = ((second.space, first.runs[-1][1]),) if second.space else ()
    return Word(first.width + second.gap + second.width, first.gap, first.space, (*first.runs, *between, *second.runs))
