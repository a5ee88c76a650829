"""CSS's colour spaces to sRGB, which is all that a record holds."""

from typing import Any

from generator.errors import mistake

_XYZ_SPACE = {"lab": "xyz-d50", "lch": "xyz-d50", "oklab": "xyz-d65", "oklch": "xyz-d65", "xyz": "xyz-d65"}
# To linear sRGB, as in CSS Color 4.
_MATRICES = {
    "xyz-d50": ((3.13414, -1.61739, -0.49066), (-0.97880, 1.91625, 0.03344), (0.07196, -0.22898, 1.40539)),
    "xyz-d65": ((3.24097, -1.53738, -0.49861), (-0.96924, 1.87597, 0.04156), (0.05563, -0.20398, 1.05697)),
}


def in_srgb(color: Any) -> list[float]:
    """Red, green and blue, each cut to lie from 0 to 1."""
    if color.space in ("srgb", "hsl", "hwb"):
        return [_clipped(part) for part in color.to("srgb").coordinates]
    if color.space == "device-cmyk":  # CSS's own formula for when there is no profile
        *inks, black = map(_clipped, color.coordinates)
        return [(1 - ink) * (1 - black) for ink in inks]
    if (space := _XYZ_SPACE.get(color.space, color.space)) not in _MATRICES:
        hint = "Write it as #rrggbb, or with rgb(), hsl(), lab(), oklch() or device-cmyk()."
        raise mistake(f"A colour in color({color.space} ...) cannot be printed.", hint)
    xyz = [part or 0 for part in (color.to(space) if color.space in _XYZ_SPACE else color).coordinates]
    linear = (sum(weight * part for weight, part in zip(row, xyz, strict=True)) for row in _MATRICES[space])
    return [12.92 * part if part <= 0.0031308 else 1.055 * part ** (1 / 2.4) - 0.055 for part in map(_clipped, linear)]


def _clipped(part: float | None) -> float:
    return min(max(part or 0, 0), 1)
