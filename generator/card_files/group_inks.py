"""Inks for groups that have none."""

from colorsys import hls_to_rgb
from itertools import count
from zlib import crc32

# Far apart from each other, and all dark enough for small text on white.
INKS = {
    "red": "#a82a1e", "blue": "#1f5799", "green": "#2c6e31", "violet": "#66389c", "amber": "#8f6200",
    "teal": "#0b6e72", "rose": "#a82870", "slate": "#47566b", "rust": "#a84a0c", "olive": "#5f6b12",
    "indigo": "#32338a", "wine": "#701c38", "umber": "#65452a", "sky": "#14729e", "pine": "#134a3c",
    "coal": "#33303a",
}  # fmt: skip


def free_ink(group: str, taken: set[str]) -> str:
    """The ink that a group's name leads to in any deck, or the next one that this deck has not used."""
    inks, start = list(INKS.values()), crc32(group.encode()) % len(INKS)
    for ink in inks[start:] + inks[:start]:
        if ink not in taken:
            return ink
    # The golden angle keeps each further hue away from those before it.
    shades = (hls_to_rgb(n * 0.381966 % 1, 0.16 + n * 0.7548777 % 1 / 9, 0.4 + n * 0.5698403 % 1 / 3)
              for n in count(len(taken)))  # fmt: skip
    mixed = ("#" + bytes(round(255 * part) for part in shade).hex() for shade in shades)
    return next(ink for ink in mixed if ink not in taken)
