"""A colour on paper. The writer turns it into ink."""

from typing import NamedTuple


class Color(NamedTuple):
    red: int
    green: int
    blue: int

    @classmethod
    def read(cls, text: str) -> "Color":
        """From #rrggbb."""
        return cls(*bytes.fromhex(text[1:]))

    def __str__(self) -> str:
        return f"#{bytes(self).hex()}"

    @property
    def is_neutral(self) -> bool:
        return self.red == self.green == self.blue


BLACK, WHITE = Color(0, 0, 0), Color(255, 255, 255)


def grey(level: int) -> Color:
    return Color(level, level, level)


def lightness(red: float, green: float, blue: float) -> float:
    """The grey that looks as light, on the same scale (ISO 32000, 10.3)."""
    return 0.299 * red + 0.587 * green + 0.114 * blue
