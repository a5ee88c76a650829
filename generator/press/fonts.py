"""Font files: which face a style means, and how wide its words are."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from generator.errors import Place, mistake
from generator.press.kit import Kit
from generator.reading.files import read_bytes

# Scripts that are set left to right, a glyph to a character. The rest need WeasyPrint's shaping.
_COMPLEX = re.compile(
    "[^\n -\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u2010-\u2027\u2030-\u205e\u2070-\u20cf\u2100-\u2bff]"
)
_ONE_GLYPH_EACH = {"liga": False, "clig": False, "calt": False, "ccmp": False}


@dataclass(frozen=True, eq=False)
class Face:
    path: Path
    data: bytes

    @cached_property
    def font(self) -> Any:
        return hb.Font(hb.Face(self.data))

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

    @cached_property
    def characters(self) -> frozenset[str]:
        return frozenset(map(chr, self.font.face.unicodes)) | {"\n"}

    @cached_property
    def outlines(self) -> Any:
        """ReportLab's reading of the font, which makes the subsets."""
        from reportlab.pdfbase.ttfonts import TTFontFile

        with self._embedding():
            return TTFontFile(BytesIO(self.data))

    def subset(self, codes: list[int]) -> bytes:
        outlines = self.outlines
        with self._embedding():
            return bytes(outlines.makeSubset(codes))

    @contextmanager
    def _embedding(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # a damaged font fails in many ways
            raise mistake(f"This font cannot be embedded: {error}.", "Use another.", Place(str(self.path))) from None

    def can_stamp(self, text: str) -> bool:
        return self.characters.issuperset(text) and not _COMPLEX.search(text)

    def advance(self, character: str) -> int:
        """In thousandths of the type size, as are kerns."""
        glyph = self.font.get_nominal_glyph(ord(character)) or 0
        return round(self.font.get_glyph_h_advance(glyph) * 1000 / self.font.face.upem)  # type: ignore[no-any-return]

    def shaped(self, word: str) -> list[float]:
        """Each character's advance, with kerning."""
        buffer = hb.Buffer()
        buffer.add_str(word)
        buffer.guess_segment_properties()
        hb.shape(self.font, buffer, _ONE_GLYPH_EACH)
        if not word or len(buffer) != len(word):
            return list(map(self.advance, word))
        scale = 1000 / self.font.face.upem
        return [position.x_advance * scale for position in buffer.glyph_positions]

    def for_typing(self) -> bytes:
        """The font cut down to Western letters, whole enough for a viewer to fill in a form with."""
        wanted = hb.SubsetInput()
        wanted.unicode_set.update(hb.Set(map(ord, bytes(range(32, 256)).decode("cp1252", "ignore"))))
        return bytes(hb.subset(self.font.face, wanted).blob.data)


@lru_cache(maxsize=64)
def _face(path: Path, data: bytes) -> Face:
    return Face(path, data)


class Fonts:
    def __init__(self, kit: Kit) -> None:
        self.faces = [_face(path, read_bytes(path)) for path in kit.font_files()]
        self._stacks: dict[tuple[tuple[str, ...], int, bool], list[Face]] = {}

    def stack(self, families: tuple[str, ...], weight: int, italic: bool) -> list[Face]:
        """The best face of each family in a CSS list, as far as the first family that is not ours."""
        if (wanted := (families, weight, italic)) not in self._stacks:
            stack = self._stacks[wanted] = []
            for family in families:
                if not (faces := [face for face in self.faces if face.family.casefold() == family.casefold()]):
                    break
                stack.append(
                    min(faces, key=lambda face: (face.italic != italic, abs(face.weight - weight), face.weight))
                )
        return self._stacks[wanted]

    def for_text(self, text: str, families: tuple[str, ...], weight: int, italic: bool) -> Face | None:
        for face in self.stack(families, weight, italic):
            if face.can_stamp(text):
                return face
        return None
