"""Fonts as PDF objects, cut down to the glyphs used."""

from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256
from itertools import groupby
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name

from generator.press.fonts.files import FontFile
from generator.press.output.streams import shared_stream

_SYMBOLIC, _PLAIN = 4, 32  # a descriptor's flags
_STEM = 80  # viewers need one, and use it only to imitate a font that is missing
_BLOCK = 100  # the most entries that one block of a ToUnicode map may have
_WESTERN = bytes(range(32, 256)).decode("cp1252", "replace")
_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""


def embedded_font(pdf: pikepdf.Pdf, file: FontFile, glyphs: Mapping[int, str]) -> Any:
    """Its codes are the glyphs' own numbers. `glyphs` has the text that each is copied as."""
    data, to_unicode, widths, name = _subset(file, frozenset(glyphs.items()))
    outlines = Dictionary(
        Type=Name.Font,
        Subtype=Name.CIDFontType2,
        BaseFont=Name(name),
        CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
        CIDToGIDMap=Name.Identity,
        W=pikepdf.Object.parse(widths),
        FontDescriptor=_descriptor(pdf, file, data, name, _SYMBOLIC),
    )
    font = Dictionary(Type=Name.Font, Subtype=Name.Type0, BaseFont=Name(name), Encoding=Name("/Identity-H"))
    font.DescendantFonts, font.ToUnicode = [pdf.make_indirect(outlines)], shared_stream(pdf, to_unicode)
    return pdf.make_indirect(font)


@lru_cache(maxsize=64)
def _subset(file: FontFile, used: frozenset[tuple[int, str]]) -> tuple[bytes, bytes, bytes, str]:
    glyphs = tuple(sorted(used))
    tag = "".join(chr(65 + byte % 26) for byte in sha256(f"{file.digest}{glyphs}".encode()).digest()[:6])
    entries = [f"<{glyph:04x}> <{text.encode('utf-16-be').hex()}>\n" for glyph, text in glyphs if text]
    blocks = (entries[start : start + _BLOCK] for start in range(0, len(entries), _BLOCK))
    to_unicode = _MAP.format("".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks))
    runs = (list(run) for _, run in groupby(enumerate(glyph for glyph, _ in glyphs), lambda pair: pair[1] - pair[0]))
    widths = "".join(f"{run[0][1]}[{' '.join(str(file.advance(glyph)) for _, glyph in run)}]" for run in runs)
    data = file.with_glyphs(glyph for glyph, _ in glyphs)
    return data, to_unicode.encode(), f"[{widths}]".encode(), f"/{tag}+{file.postscript_name}"


def typing_font(pdf: pikepdf.Pdf, file: FontFile) -> Any:
    """With all the Western letters, for a viewer to fill in a form with."""
    name = f"/{file.postscript_name}"
    font = Dictionary(Type=Name.Font, Subtype=Name.TrueType, BaseFont=Name(name), Encoding=Name.WinAnsiEncoding)
    font.FirstChar, font.LastChar = 32, 255
    font.Widths = [file.advance(file.glyph(letter)) for letter in _WESTERN]
    font.FontDescriptor = _descriptor(pdf, file, file.with_characters(_WESTERN), name, _PLAIN)
    return pdf.make_indirect(font)


def _descriptor(pdf: pikepdf.Pdf, file: FontFile, data: bytes, name: str, flags: int) -> Any:
    bounds, ascent, descent, capitals = file.measures
    return pdf.make_indirect(
        Dictionary(
            Type=Name.FontDescriptor,
            FontName=Name(name),
            Flags=flags,
            FontBBox=bounds,
            ItalicAngle=-10 if file.italic else 0,
            Ascent=ascent,
            Descent=descent,
            CapHeight=capitals,
            StemV=_STEM,
            FontFile2=shared_stream(pdf, data, Length1=len(data)),
        )
    )
