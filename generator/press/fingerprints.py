"""Checksums of what marks look like on paper.

Marks name fonts, artwork and accented letters in the order that a job first used them. These checksums do not, so they
can be compared from one job to another.
"""

import re
import zlib
from hashlib import sha256

from generator.press.binding import Page
from generator.press.marks import Piece
from generator.press.pictures import Bitmap
from generator.press.press import Foreign, Press

_ARTWORK = re.compile(r"/(X\d+) ")
_FONT = re.compile(r"/F(\d+)_0 ")
_FAR_LETTER = re.compile(r"\)\]TJ/F(\d+)_([1-9]\d*) \S+ Tf\[\((.+?)\)\]TJ/F\d+_0 \S+ Tf\[\(")
_NEAR_LETTER = re.compile(r"\\([23][0-7][0-7])")


def checksum(*parts: object) -> str:
    return sha256("\0".join(map(str, parts)).encode(errors="replace")).hexdigest()[:12]


class Fingerprints:
    def __init__(self, press: Press) -> None:
        self.press = press
        self._artwork: dict[str, str] = {}
        self._pages: dict[bytes, str] = {}
        self._files: dict[bytes, str] = {}

    def page(self, page: Page) -> str:
        if page.content not in self._pages:
            marks = zlib.decompress(page.content).decode("latin-1")
            self._pages[page.content] = self.piece(Piece(page.width, page.height, marks))
        return self._pages[page.content]

    def piece(self, piece: Piece) -> str:
        return checksum(round(piece.width, 2), round(piece.height, 2), self._marks(piece.marks))

    def _marks(self, marks: str) -> str:
        cases = list(self.press.cases.values())

        def far_letter(found: re.Match[str]) -> str:
            code = int(found[3][1:], 8) if found[3][0] == "\\" else ord(found[3])
            return cases[int(found[1])].drawers[int(found[2])][code]

        marks = _ARTWORK.sub(lambda found: self._of_artwork(found[1]), _FAR_LETTER.sub(far_letter, marks))
        parts = _FONT.split(marks)  # each font's number, then what is set in it
        for index in range(1, len(parts), 2):
            case = cases[int(parts[index])]
            parts[index] = case.face.digest[:16]
            if "\\" in parts[index + 1]:
                pieces = _NEAR_LETTER.split(parts[index + 1])
                pieces[1::2] = [case.drawers[0][int(code, 8)] for code in pieces[1::2]]
                parts[index + 1] = "".join(pieces)
        return "".join(parts)

    def _of_artwork(self, name: str) -> str:
        if name not in self._artwork:
            artwork = self.press.artwork[name]
            if isinstance(artwork, Foreign):
                self._artwork[name] = checksum(self._of_file(artwork.pdf), *artwork[1:])
            elif isinstance(artwork, Bitmap):
                self._artwork[name] = checksum(self._of_file(artwork.data), *artwork[:-1])
            else:
                self._artwork[name] = checksum(self._marks(artwork))
        return self._artwork[name]

    def _of_file(self, data: bytes) -> str:
        if data not in self._files:
            self._files[data] = sha256(data).hexdigest()
        return self._files[data]
