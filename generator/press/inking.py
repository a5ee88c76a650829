"""Plates are made in stand-in colours and inked on the press, so that one layout serves every colour."""

from base64 import b64decode
from typing import Any, NamedTuple


class Inks(NamedTuple):
    accent: str
    tint: str


STAND_INS = Inks("#010203", "#030201")


def inked(layout: dict[str, Any], inks: Inks) -> dict[str, Any]:
    """The layout in these inks, with its art as a PDF."""
    swaps = dict(zip(STAND_INS, inks, strict=True))

    def swap(value: Any) -> Any:
        if isinstance(value, list):
            return [swap(item) for item in value]
        return swaps.get(value, value) if isinstance(value, str) else value

    art = b64decode(layout["art"])
    for stand_in, ink in swaps.items():
        art = art.replace(_operands(stand_in), _operands(ink))
    roles = {name: swap(style) for name, style in layout["roles"].items()}
    return layout | {name: swap(layout[name]) for name in ("shapes", "texts", "slots")} | {"roles": roles, "art": art}


def _operands(color: str) -> bytes:
    """As WeasyPrint writes the stand-ins. The length never changes, so the PDF's offsets stay true."""
    return " ".join(f"{int(color[start : start + 2], 16) / 255:f}" for start in (1, 3, 5)).encode()
