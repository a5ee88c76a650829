"""Colours and pictures as amounts of cyan, magenta, yellow and black ink."""

from bisect import bisect_left
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageCms, ImageMath

INK_LIMIT = 2.4
CONDITION = "CGATS TR 003"  # the registered name of the press that the profile describes
_PROFILE = Path(__file__).with_name("cmyk.icc")  # it gives no colour more than 235%
_NEARLY_GREY = 16  # how far black's red, green and blue may differ; lighter greys get less, so pale tints keep a hue


def picture_in_cmyk(picture: Any) -> Any:
    """Greys take black ink alone, so that small type stays sharp when the four inks are not quite aligned."""
    grey, no_ink = picture.convert("L"), Image.new("L", picture.size)
    in_black = Image.merge("CMYK", [no_ink, no_ink, no_ink, grey.point(_black_for_each_grey())])
    if picture.mode == "L":
        return in_black
    return Image.composite(_transform("RGB", "CMYK").apply(picture), in_black, _colorfulness(picture, grey))


@lru_cache(maxsize=4096)
def color_in_cmyk(parts: tuple[float, ...], gray: bool) -> tuple[float, ...]:
    """From a grey, RGB or CMYK, all from 0 to 1."""
    parts = tuple(min(max(part, 0), 1) for part in parts)
    if len(parts) == 4:
        *colors, black = parts
        share = min((INK_LIMIT - 0.01 - black) / (sum(colors) or 1), 1)  # with room for rounding
        return *(round(part * share, 3) for part in colors), black
    dot = Image.frombytes("L" if len(parts) == 1 else "RGB", (1, 1), bytes(round(part * 255) for part in parts))
    return tuple(round(part / 255, 3) for part in picture_in_cmyk(dot.convert("L") if gray else dot).tobytes())


def _colorfulness(picture: Any, grey: Any) -> Any:
    """A mask that is 0 for greys and 255 for colours. It rises gradually, or shadows would show edges."""
    red, green, blue = picture.split()
    most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    least = ImageChops.darker(ImageChops.darker(red, green), blue)
    allowed = grey.point(lambda level: 1 + (255 - level) * _NEARLY_GREY // 255)
    excess = ImageChops.subtract(ImageChops.subtract(most, least), allowed)
    mask = ImageMath.lambda_eval(lambda of: of["excess"] * 255 / of["allowed"], excess=excess, allowed=allowed)
    return mask.convert("L")


@cache
def _black_for_each_grey() -> list[int]:
    """The black that prints as dark as each grey. The darkest all get solid black."""
    tints = Image.frombytes("CMYK", (256, 1), b"".join(bytes([0, 0, 0, black]) for black in range(256)))
    darkness = [255 - level for level in _transform("CMYK", "RGB").apply(tints).convert("L").tobytes()]
    return [min(bisect_left(darkness, 255 - level), 255) for level in range(256)]


@cache
def _transform(source: str, target: str) -> Any:
    profiles: dict[str, Any] = {"RGB": ImageCms.createProfile("sRGB"), "CMYK": str(_PROFILE)}
    intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
    return ImageCms.buildTransform(profiles[source], profiles[target], source, target, intent, flags)
