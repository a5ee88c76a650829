"""Words as glyphs, with HarfBuzz's ligatures and kerning."""

import re
from typing import Final

import uharfbuzz as hb

from generator.press.fonts.files import FontFile

Features = tuple[tuple[str, int], ...]  # OpenType features that are turned on or off

_BEFORE_FRACTION = re.compile(r"(?<=\d)\xa0(?=\d+/\d)")
_WIDER = 110  # thousandths of an em: with only a space, 1 1/2 reads as 11/2
_LEAST_KERN = 8  # thousandths of an em: less cannot be seen, and would make the file larger
_MOST_REMEMBERED = 20_000


class GlyphRun:
    """Some letters of one font. The width is in ems, so one shaping serves every size that fitting tries."""

    __slots__ = ("copied_as", "encoded", "font", "glyphs", "kerns", "letters", "noted_by", "text", "width")

    def __init__(self, font: "Font", text: str, glyphs: list[int], letters: list[str] | str, kerns: list[int]) -> None:
        self.font: Final = font
        self.text: Final = text
        self.glyphs: Final = glyphs
        self.letters: Final = letters  # what each glyph stands for
        self.kerns: Final = kerns  # after each glyph, in thousandths of an em, towards the left
        self.width: Final = (sum(map(font.file.advance, glyphs)) - sum(kerns)) * font.scale / 1000
        self.copied_as: str | None = None  # what was typed, if that differs; empty if the run before stands for it too
        self.encoded = ""  # this and the next are for the writer
        self.noted_by: object = None

    def standing_for(self, typed: str) -> "GlyphRun":
        run = GlyphRun(self.font, self.text, self.glyphs, self.letters, self.kerns)
        run.copied_as = typed
        return run


class Font:
    """A font file in use. A file with no bold or italic of its own is `thickened` or `slanted`."""

    def __init__(self, file: FontFile, features: Features, thickened: bool, slanted: bool, scale: float) -> None:
        self.file, self.thickened, self.slanted, self.scale = file, thickened, slanted, scale
        self._features = {"ccmp": False, **dict(features)}  # which would split a letter into glyphs without text
        self._runs: dict[str, GlyphRun] = {}
        self.space = self.shape(" ")

    def shape(self, text: str) -> GlyphRun:
        if (run := self._runs.get(text)) is None:
            if len(self._runs) > _MOST_REMEMBERED:
                self._runs.clear()
            run = self._runs[text] = self._shaped(text)
        return run

    def _shaped(self, text: str) -> GlyphRun:
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        hb.shape(self.file.font, buffer, self._features)
        found = buffer.glyph_infos
        glyphs = [each.codepoint for each in found]
        letters: list[str] | str = text
        if len(glyphs) != len(text):
            starts = [each.cluster for each in found]
            letters = [text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=True)]
        kerns = [
            kern if abs(kern := advance - position.x_advance) >= _LEAST_KERN else 0
            for advance, position in zip(map(self.file.advance, glyphs), buffer.glyph_positions, strict=True)
        ]
        if "\xa0" in text and len(glyphs) == len(text):
            for space in _BEFORE_FRACTION.finditer(text):
                kerns[space.start()] = -_WIDER
        return GlyphRun(self, text, glyphs, letters, kerns)
