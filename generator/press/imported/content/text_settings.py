"""The font and colour that a field or a typed note asks for, as in `/Helv 12 Tf 0 g`."""

import re
from typing import NamedTuple

_NUMBER = r"[-+]?(?:\d{1,9}\.?\d{0,20}|\.\d{1,20})"
_FONT = re.compile(rf"(/[^\s/]+)\s+({_NUMBER})\s+Tf")
_COLOUR = re.compile(rf"(?:{_NUMBER}\s+){{4}}k\b|(?:{_NUMBER}\s+){{3}}rg\b|{_NUMBER}\s+g\b")
_LONGEST = 1000  # characters


class TextSettings(NamedTuple):
    font: str  # its name in the file
    size: float  # 0 for automatic
    colour: list[float]


def read_text_settings(text: str) -> TextSettings:
    font, colours = _FONT.search(text[:_LONGEST]), _COLOUR.findall(text[:_LONGEST])
    colour = list(map(float, colours[-1].split()[:-1])) if colours else [0.0]
    return TextSettings(font[1], abs(float(font[2])), colour) if font else TextSettings("", 0, colour)
