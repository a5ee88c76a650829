"""Colours as people type them."""

import re

from generator.errors import mistake, quoted


def read_color(text: str) -> str:
    """`#rrggbb`, which is safe to put in CSS, from a CSS name or hex digits."""
    if re.fullmatch(r"#[0-9a-fA-F]{6}", text):
        return text.lower()
    from PIL.ImageColor import getrgb

    try:
        red, green, blue = (min(part, 255) for part in getrgb(re.sub(r"^(?=[0-9a-fA-F]{6}$)", "#", text.strip()))[:3])
    except ValueError:
        raise mistake(f"{quoted(text)} is not a colour.", 'Use a name such as teal, or "#1c6b57" in quotes.') from None
    return f"#{red:02x}{green:02x}{blue:02x}"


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
