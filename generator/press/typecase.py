"""One job's use of a font: the code that each character has in the PDF, and each word ready to stamp."""

import re

from generator.press.fonts import Face

_LITERAL = {
    code: chr(code) if 32 <= code < 127 and chr(code) not in "()\\/" else f"\\{code:03o}" for code in range(256)
}
_BEFORE_FRACTION = re.compile(r"(?<=\d)\xa0(?=\d+/\d)")
_WIDER = 110  # thousandths of an em: with only a space, 1 1/2 reads as 11/2


class Typecase:
    """A PDF font holds 256 codes, so characters are dealt into drawers. ASCII keeps its own codes in the first."""

    def __init__(self, face: Face, name: str) -> None:
        self.face, self.name = face, name
        self.drawers: list[dict[int, str]] = [{}]
        self._sorts: dict[str, tuple[int, str]] = {}
        self._widths: dict[str, tuple[float, list[int]]] = {}
        self._codes: dict[str, str] = {}
        self._advances: dict[str, int] = {}
        self._next = 128
        self.space = self.width(" ")

    def width(self, word: str) -> float:
        """In ems."""
        if (known := self._widths.get(word)) is None:
            if len(self._widths) > 50_000:
                self._widths.clear()
                self._codes.clear()
            total, kerns, advances = 0, [], self.face.shaped(word)
            for space in _BEFORE_FRACTION.finditer(word):
                advances[space.start()] = self.face.advance("\xa0") + _WIDER
            for character, shaped in zip(word, advances, strict=True):
                if (advance := self._advances.get(character)) is None:
                    advance = self._advances[character] = self.face.advance(character)
                kerns.append(kern := round(advance - shaped) if abs(advance - shaped) >= 8 else 0)
                total += advance - kern
            known = self._widths[word] = total / 1000, kerns
        return known[0]

    def show(self, text: str, size: float) -> str:
        """The operators that print `text`."""
        space, select = self._coded(" "), f"/{self.name}_0 {size:.4g} Tf"
        codes = space.join([self._codes.get(word) or self._coded(word) for word in text.split(" ")])
        return f"{select}[({codes})]TJ".replace("\0", f" {size:.4g} Tf")

    def _coded(self, word: str) -> str:
        if (codes := self._codes.get(word)) is None:
            self.width(word)
            parts = []
            for character, kern in zip(word, self._widths[word][1], strict=True):
                drawer, code = self._sorts.get(character) or self._deal(character)
                if drawer:  # \0 stands for the size, which the caller knows
                    code = f")]TJ/{self.name}_{drawer}\0[({code})]TJ/{self.name}_0\0[("
                parts.append(f"{code}){kern}(" if kern else code)
            codes = self._codes[word] = "".join(parts)
        return codes

    def _deal(self, character: str) -> tuple[int, str]:
        drawer, code = 0, ord(character)
        if code > 126:
            if self._next == 256:
                self.drawers.append({})
                self._next = 33
            drawer, code = len(self.drawers) - 1, self._next
            self._next += 1
        self.drawers[drawer][code] = character
        sort = self._sorts[character] = drawer, _LITERAL[code]
        return sort
