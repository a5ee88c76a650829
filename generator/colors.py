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
