"""Colours, pictures and gradients in grey. pdfium converts whatever is not plain RGB or CMYK."""

import math
from collections.abc import Iterator
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name

from generator import limits
from generator.press.drawing.color import lightness
from generator.press.drawing.pictures import encoded
from generator.press.imported.content.steps import INLINE_IMAGE, DrawingStep, step
from generator.press.imported.geometry import UNIT, Box
from generator.press.imported.objects import entry, listed, name, number, numbers, numbers_at, only
from generator.press.imported.rendering import rendered
from generator.press.output.instructions import content_stream, instruction
from generator.press.output.pictures import picture_stream

_PLAIN = ("/DeviceGray", "/DeviceRGB", "/DeviceCMYK", "/CalGray", "/CalRGB", "/ICCBased")
_COLOURS = frozenset(("rg", "k", "g", "cs", "sc", "scn", "RG", "K", "G", "CS", "SC", "SCN"))
_MOST_PIXELS = 12_000_000  # more than a page has at 300 dpi
_SAMPLES = 256
_SHADING_KEYS = "/ShadingType /BBox /AntiAlias /Coords /Domain /Extend"


class Grey:
    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self.pdf = pdf
        self._levels: dict[tuple[bytes, tuple[float, ...]], float] = {}
        self._pixels = 0

    def steps(self, steps: list[DrawingStep]) -> Iterator[DrawingStep]:
        spaces: dict[str, Any] = {"g": None, "G": None}  # for filling, and for stroking
        saved = []
        for each in steps:
            if each.operator == "q":
                saved.append(dict(spaces))
            elif each.operator == "Q":
                spaces = saved.pop()
            elif each.operator in _COLOURS:
                each = self._colour(each, spaces)
            elif each.operator == INLINE_IMAGE:
                each = self._inline_image(each)
            yield each

    def _colour(self, each: DrawingStep, spaces: dict[str, Any]) -> DrawingStep:
        operator, grey = each.operator.lower(), "g" if each.operator.islower() else "G"
        values = numbers(each.operands)
        if operator == "cs":
            space = spaces[grey] = each.operands[0] if each.resource is None else each.resource
            if _family(space) != "/Pattern":
                return step(grey, self.level(space, []))
            if len(listed(space)) == 1:
                return each
            return each._replace(resource=Array([Name.Pattern, Name.DeviceGray]))
        if operator in ("g", "rg", "k"):
            spaces[grey] = None
        if each.resource is None:
            return step(grey, self.level(spaces[grey], values))
        if not values:
            return each
        under = listed(spaces[grey])[1:]  # a stencil pattern is painted in a colour of this space
        level = self.level(under[0] if under else None, values)
        return step(each.operator, level, Name.Pattern, resource=each.resource)

    def level(self, space: Any, values: list[float]) -> float:
        if space is None or _family(space) in _PLAIN:
            return round(_plain_level(values), 4)
        key = space.unparse(), tuple(round(value, 4) for value in values)
        if key not in self._levels:
            limits.within(len(self._levels), limits.HANDOUT_TINTS, "tints of special inks to turn grey")
            colour = [instruction("cs", Name.C), *([instruction("scn", *key[1])] if values else [])]
            square = content_stream([*colour, instruction("re", 0, 0, 1, 1), instruction("f")])
            resources = Dictionary(ColorSpace=Dictionary(C=space))
            swatch = rendered(self.pdf, square, resources, UNIT, (1, 1))
            self._levels[key] = round(swatch.convert("L").getpixel((0, 0)) / 255, 4)
        return self._levels[key]

    def _inline_image(self, each: DrawingStep) -> DrawingStep:
        image = each.instruction.iimage.obj
        if _is_grey(image):
            return each
        resources = Dictionary(ColorSpace=Dictionary())
        if each.resource is not None:
            resources.ColorSpace[image.ColorSpace] = each.resource
        content = content_stream([each.instruction])
        return step("Do", Name.Image, resource=self._redrawn(image, content, resources))

    def image(self, image: Any) -> Any:
        """`image` is our own copy. None if its transparency depends on its colours."""
        if _is_grey(image):
            return image
        if isinstance(image.get("/Mask"), Array) or entry(image, "/SMask", "/Matte") is not None:
            return None
        if image.get("/SMaskInData"):
            return None
        masks = only(image, "/SMask /Mask /Interpolate").items()
        for key, _ in masks:
            del image[key]
        grey = self._redrawn(
            image, content_stream([instruction("Do", Name.I)]), Dictionary(XObject=Dictionary(I=image))
        )
        for key, value in masks:
            grey[key] = value
        return grey

    def _redrawn(self, image: Any, content: bytes, resources: Any) -> Any:
        width, height = (max(number(image.get(key)), 1) for key in ("/Width", "/Height"))
        self._pixels += limits.within(int(width * height), limits.PROGRESSIVE_PIXELS, "pixels in one picture")
        limits.within(self._pixels, limits.HANDOUT_PIXELS, "pixels to turn grey")
        scale = min(math.sqrt(_MOST_PIXELS / (width * height)), 1)
        picture = rendered(self.pdf, content, resources, UNIT, (math.ceil(width * scale), math.ceil(height * scale)))
        photo = any(name(each) in ("/DCTDecode", "/JPXDecode") for each in listed(image.get("/Filter")))
        return picture_stream(self.pdf, encoded(picture.convert("L"), jpeg=photo))

    def shading(self, shading: Any) -> Any:
        """A straight or round gradient, sampled along its length. None for a mesh."""
        if _is_grey(shading):
            return shading
        if number(entry(shading, "/ShadingType")) not in (2, 3):
            return None
        strip = only(shading, "/ColorSpace /Function /Domain")
        strip.ShadingType, strip.Coords, strip.Extend = 2, [0, 0, _SAMPLES - 1, 0], [True, True]
        resources = Dictionary(Shading=Dictionary(S=strip))
        content = content_stream([instruction("sh", Name.S)])
        samples = rendered(self.pdf, content, resources, Box(0, 0, _SAMPLES, 1), (_SAMPLES, 1)).convert("L")
        grey = only(shading, _SHADING_KEYS)
        grey.ColorSpace = Name.DeviceGray
        grey.Function = self.pdf.make_stream(
            samples.tobytes(),
            FunctionType=0,
            Domain=numbers_at(shading, "/Domain") or [0, 1],
            Range=[0, 1],
            Size=[_SAMPLES],
            BitsPerSample=8,
        )
        if background := numbers_at(shading, "/Background"):
            grey.Background = [self.level(shading.get("/ColorSpace"), background)]
        return grey


def _family(space: Any) -> str:
    return name(next(iter(listed(space)), None))


def _is_grey(painted: Any) -> bool:
    space = entry(painted, "/ColorSpace")
    if _family(space) == "/ICCBased":
        return number(entry(listed(space)[-1], "/N")) == 1
    return entry(painted, "/ImageMask") is True or _family(space) in ("/DeviceGray", "/CalGray")


def _plain_level(values: list[float]) -> float:
    """ISO 32000, 10.3; but black ink multiplies, so that dark CMYK colours stay apart."""
    values = [min(max(value, 0), 1) for value in values]
    if len(values) == 4:
        return _plain_level([1 - ink for ink in values[:3]]) * (1 - values[3])
    if len(values) == 3:
        return lightness(*values)
    return values[0] if values else 0
