"""Colours as people type them."""

import re

from generator.errors import mistake, quoted


def hex_color(text: str) -> str:
    """A CSS name, hex, rgb() or hsl() colour as `#rrggbb`, which is safe to put in CSS, or "" if it is none."""
    text = "".join(text.lower().split())
    if digits := re.fullmatch(r"#?([0-9a-f]{6})", text):
        return f"#{digits[1]}"
    from PIL.ImageColor import getrgb

    try:
        parts = getrgb(text)[:3]
    except (ValueError, OverflowError):
        return ""
    return "#" + bytes(min(max(part, 0), 255) for part in parts).hex()  # as CSS reads rgb(300, 0, 0)


def read_color(text: str) -> str:
    """As `hex_color`, where it has to be a colour."""
    if not (color := hex_color(text)):
        raise mistake(f"{quoted(text)} is not a colour.", 'Use a name such as teal, or "#1c6b57" in quotes.')
    return color


def tint(color: str, strength: float) -> str:
    """`color` on white paper, at `strength` from 0 to 1."""
    parts = (int(color[start : start + 2], 16) for start in (1, 3, 5))
    return "#" + "".join(f"{round(255 - (255 - part) * strength):02x}" for part in parts)


def legible(color: str) -> str:
    """`color`, darkened if need be until small type in it reads on white."""
    parts = [int(color[start : start + 2], 16) / 255 for start in (1, 3, 5)]
    while sum(share * part**2.2 for share, part in zip((0.2126, 0.7152, 0.0722), parts, strict=True)) > 0.2:
        parts = [part * 0.94 for part in parts]
    return "#" + "".join(f"{round(part * 255):02x}" for part in parts)
