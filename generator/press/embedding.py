"""Our fonts as PDF objects, cut down to the letters used."""

from functools import lru_cache
from hashlib import sha256
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name

from generator.press.fonts import Face
from generator.press.forms import font_descriptor


def embedded_font(pdf: pikepdf.Pdf, face: Face, codes: dict[int, str]) -> Any:
    letters = "".join(codes.get(code, "\0") for code in range(max(codes, default=0) + 1))
    subset, to_unicode, name = _subset(face, letters)
    return pdf.make_indirect(
        Dictionary(
            Type=Name.Font,
            Subtype=Name.TrueType,
            BaseFont=Name(name),
            FirstChar=0,
            LastChar=len(letters) - 1,
            Widths=[face.advance(letter) if letter != "\0" else 0 for letter in letters],
            FontDescriptor=font_descriptor(pdf, face, subset, name, symbolic=True),
            ToUnicode=pdf.make_stream(to_unicode),
        )
    )


@lru_cache(maxsize=64)
def _subset(face: Face, letters: str) -> tuple[bytes, bytes, str]:
    from reportlab.pdfbase.ttfonts import makeToUnicodeCMap

    tag = "".join(chr(65 + byte % 26) for byte in sha256((face.digest + letters).encode()).digest()[:6])
    name, codes = f"{tag}+{face.postscript_name}", list(map(ord, letters))
    return face.subset(codes), makeToUnicodeCMap(name, codes).encode(), f"/{name}"
