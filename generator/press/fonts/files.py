"""One font file: its names, its measures and its subsets."""

import re
import struct
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from generator.errors import Place, mistake

_BOUNDS_IN_HEAD = 36  # bytes into the font's head table
_FOR_SHAPING = (b"GSUB", b"GPOS", b"GDEF", b"kern", b"STAT", b"DSIG")  # of no use once the glyphs are placed


class Measures(NamedTuple):
    """In thousandths of the type size."""

    bounds: list[int]
    ascent: int
    descent: int
    capitals: int


@dataclass(frozen=True, eq=False)
class FontFile:
    path: Path
    data: bytes

    def __reduce__(self) -> tuple[type["FontFile"], tuple[Path, bytes]]:
        """Without HarfBuzz's objects, which cannot be pickled."""
        return FontFile, (self.path, self.data)

    @cached_property
    def font(self) -> Any:
        """It measures in thousandths of the type size."""
        font = hb.Font(hb.Face(self.data))
        font.scale = 1000, 1000
        return font

    @cached_property
    def family(self) -> str:
        name = self.font.face.get_name(16) or self.font.face.get_name(1)
        if not name or "glyf" not in self.font.face.table_tags:
            raise mistake("This is not a TrueType font.", "Use a static .ttf file.", Place(str(self.path)))
        return re.sub(r"[^\w .-]", "", name)

    @cached_property
    def postscript_name(self) -> str:
        return re.sub(r"[^A-Za-z0-9-]", "", self.font.face.get_name(6) or "") or "Font"

    @cached_property
    def weight(self) -> int:
        return min(max(round(int(self.font.get_style_value(hb.StyleTag.WEIGHT)), -2), 100), 900)

    @cached_property
    def italic(self) -> bool:
        return bool(self.font.get_style_value(hb.StyleTag.ITALIC))

    @cached_property
    def digest(self) -> str:
        return sha256(self.data).hexdigest()

    @property
    def short_name(self) -> str:
        """What a page calls it."""
        return f"F{self.digest[:6]}"

    @cached_property
    def characters(self) -> frozenset[str]:
        return frozenset(map(chr, self.font.face.unicodes)) | {"\n"}

    @cached_property
    def has_small_capitals(self) -> bool:
        face = self.font.face
        return any(
            "smcp" in face.get_language_feature_tags("GSUB", n)
            for n, _ in enumerate(face.get_table_script_tags("GSUB"))
        )

    @cached_property
    def measures(self) -> Measures:
        bounds = struct.unpack_from(">4h", self.font.face.reference_table("head").data, _BOUNDS_IN_HEAD)
        extents = self.font.get_font_extents("ltr")
        capitals = self.font.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
        box = [round(edge * 1000 / self.font.face.upem) for edge in bounds]
        return Measures(box, extents.ascender, extents.descender, capitals)

    def glyph(self, character: str) -> int:
        return int(self.font.get_nominal_glyph(ord(character)) or 0)

    @cached_property
    def advance(self) -> Callable[[int], int]:
        """A glyph's width."""
        return cache(self.font.get_glyph_h_advance)

    def with_glyphs(self, glyphs: Iterable[int]) -> bytes:
        """The font with only these glyphs, each under its old number."""
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(hb.Set(glyphs))
        wanted.flags = hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
        wanted.drop_table_tag_set.update(hb.Set(int.from_bytes(tag) for tag in _FOR_SHAPING))
        return self._subset(wanted)

    def with_characters(self, characters: str) -> bytes:
        wanted = hb.SubsetInput()
        wanted.unicode_set.update(hb.Set(map(ord, characters)))
        return self._subset(wanted)

    def _subset(self, wanted: Any) -> bytes:
        try:
            return bytes(hb.subset(self.font.face, wanted).blob.data)
        except (RuntimeError, AttributeError):  # HarfBuzz does not say what is wrong
            raise mistake("This font cannot be embedded.", "Use another.", Place(str(self.path))) from None
