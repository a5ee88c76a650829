"""The graphics state, as far as it decides where marks land and whether they hide what is under them."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.press.imported.content.metrics import Metrics
from generator.press.imported.geometry import IDENTITY, Box, Matrix, keeps_boxes

_DARK = 0.2


class GraphicsState(NamedTuple):
    clip: Box  # nothing outside it is seen
    clip_is_box: bool = True  # and everything inside it is
    matrix: Matrix = IDENTITY
    see_through: frozenset[str] = frozenset()  # each reason why a fill may not hide what is under it
    black: bool = True
    line_width: float = 1
    font: Metrics | None = None
    size: float = 0
    spacing: float = 0
    word_spacing: float = 0
    stretch: float = 100
    leading: float = 0
    rise: float = 0
    mode: float = 0

    def advance(self, code: int) -> float:
        assert self.font
        room = self.font.widths.get(code, self.font.default) * self.size + self.spacing
        return room + self.word_spacing if code == 32 and self.font.code_bytes == 1 else room

    def clipped(self, box: Box, exactly: bool) -> "GraphicsState":
        exactly = exactly and self.clip_is_box and keeps_boxes(self.matrix)
        return self._replace(clip=self.clip.within(box.moved(self.matrix)), clip_is_box=exactly)

    def with_reason(self, reason: str, applies: bool) -> "GraphicsState":
        return self._replace(see_through=self.see_through | {reason} if applies else self.see_through - {reason})


class ShownText(NamedTuple):
    """One step's text. Its space starts where the text does, and is stretched as the text is."""

    order: int
    state: GraphicsState
    matrix: Matrix
    items: list[bytes | float]
    span: tuple[float, float] | None  # the least and greatest x, if they are known

    def glyphs(self) -> Iterator[tuple[int, float, float]]:
        """Each one's code, and where it starts and ends."""
        font, size, x = self.state.font, self.state.size, 0.0
        assert font
        for item in self.items:
            if not isinstance(item, bytes):
                x -= item * size / 1000
                continue
            for code in font.codes(item):
                yield code, x, x + font.widths.get(code, font.default) * size
                x += self.state.advance(code)

    def guessed_box(self) -> Box:
        """On the page, for a font with no widths: two bytes are about an em."""
        ems = sum(len(item) for item in self.items if isinstance(item, bytes)) / 2
        return Box(0, 0, self.state.size * ems, self.state.size / 2).moved(self.matrix)


def is_black(colour: list[float]) -> bool:
    if len(colour) == 4:
        return max(colour[3], min(colour[:3])) > 1 - _DARK
    return max(colour, default=1) < _DARK
