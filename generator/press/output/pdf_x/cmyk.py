"""Colours and pictures as amounts of cyan, magenta, yellow and black ink."""

from bisect import bisect_left
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageCms, ImageFilter, ImageMath

CONDITION = "CGATS TR 003"  # the registered name of the press that the profile describes
_PROFILE = Path(__file__).with_name("cmyk.icc")  # it gives no colour more than 236% of ink
_NEARLY_GREY = 16  # how far black's red, green and blue may differ; lighter greys get less, so pale tints keep a hue
_LIGHT, _NEAR = 128, 6  # a level of grey, and pixels: half a millimetre at 300 dpi


@lru_cache(maxsize=4096)
def color_in_cmyk(parts: tuple[float, ...], gray: bool) -> tuple[float, ...]:
    """From a grey or RGB, all from 0 to 1. Greys are black ink alone, so type is sharp even if the inks are askew."""
    levels = bytes(round(min(max(part, 0), 1) * 255) for part in parts)
    dot = Image.frombytes("L" if len(parts) == 1 else "RGB", (1, 1), levels).convert("RGB")
    is_grey = gray or _greyness(dot).getpixel((0, 0)) == 255
    inks = _in_black(dot) if is_grey else _transform("RGB", "CMYK").apply(dot)
    return tuple(round(ink / 255, 3) for ink in inks.tobytes())


def picture_in_cmyk(picture: Any, gray: bool) -> Any:
    """Greys beside something light, as lettering is, are black ink alone. Shadows need all four to be deep."""
    if gray or picture.mode == "L":
        return _in_black(picture)
    light = picture.convert("L").point(lambda level: 255 if level > _LIGHT else 0)
    near_light = light.filter(ImageFilter.BoxBlur(_NEAR)).point(lambda share: min(share * 16, 255))
    mask = ImageChops.darker(_greyness(picture), near_light)
    return Image.composite(_in_black(picture), _transform("RGB", "CMYK").apply(picture), mask)


def _in_black(picture: Any) -> Any:
    no_ink = Image.new("L", picture.size)
    return Image.merge("CMYK", [no_ink, no_ink, no_ink, picture.convert("L").point(_black_for_each_grey())])


def _greyness(picture: Any) -> Any:
    """A mask that is 255 for greys and falls to 0 for colours, gradually so that no edge shows."""
    red, green, blue = picture.split()
    most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    least = ImageChops.darker(ImageChops.darker(red, green), blue)
    allowed = picture.convert("L").point(lambda level: 1 + (255 - level) * _NEARLY_GREY // 255)
    excess = ImageChops.subtract(ImageChops.subtract(most, least), allowed)
    mask = ImageMath.lambda_eval(lambda of: 255 - of["excess"] * 255 / of["allowed"], excess=excess, allowed=allowed)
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
