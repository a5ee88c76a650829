"""WeasyPrint's art in our inks: stand-in colours replaced, and greys in black ink alone."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from io import BytesIO
from typing import Any

import pikepdf
from pikepdf import Name

from generator.press.drawing.color import Color, lightness
from generator.press.imported.objects import entry
from generator.press.output.instructions import content_stream, instruction

Swaps = tuple[tuple[Color, Color], ...]
_TO_GREY = {"rg": "g", "RG": "G"}
_OTHER_COLOURS = {"cs", "CS", "k", "K"}  # as for CSS's lab() and device-cmyk()


@lru_cache(maxsize=64)
def recolored(data: bytes, swaps: Swaps, gray: bool) -> bytes:
    with pikepdf.open(BytesIO(data)) as pdf:
        for page in pdf.pages:
            page.Contents = pdf.make_stream(_content(pdf, page.obj, swaps, gray))
        for each in list(pdf.objects):
            if isinstance(each, pikepdf.Stream) and (each.get("/Subtype") == Name.Form or "/PatternType" in each):
                each.write(_content(pdf, each, swaps, gray))
        for function in _gradient_steps(list(pdf.objects)):
            for end in ("/C0", "/C1"):
                function[end] = _swapped([float(part) for part in function[end]], swaps)
        if gray:
            _grey_resources(pdf)
        pdf.save(output := BytesIO(), static_id=True, stream_decode_level=pikepdf.StreamDecodeLevel.none)
        return output.getvalue()


def _swapped(parts: list[float], swaps: Swaps) -> list[float]:
    found = tuple(round(part * 255) for part in parts)
    return next(([part / 255 for part in new] for old, new in swaps if old == found), parts)


def _content(pdf: pikepdf.Pdf, holder: Any, swaps: Swaps, gray: bool) -> bytes:
    instructions: list[Any] = list(pikepdf.parse_content_stream(holder))
    for index, each in enumerate(instructions):
        if (operator := str(each.operator)) in _TO_GREY:
            parts = _swapped([float(part) for part in each.operands], swaps)
            if gray or len(set(parts)) == 1:
                parts, operator = [lightness(*parts)], _TO_GREY[operator]
            instructions[index] = instruction(operator, *(round(part, 4) for part in parts))
        elif gray and operator in _OTHER_COLOURS and each.operands[0] != Name.Pattern:
            return _grey_content(holder, instructions, index, pdf, swaps)
    return content_stream(instructions)


def _grey_content(holder: Any, instructions: list[Any], start: int, pdf: pikepdf.Pdf, swaps: Swaps) -> bytes:
    """Colours that are not RGB are rare, and go the longer way that a handout's do."""
    from generator.press.imported.content.grey import Grey

    grey, spaces = Grey(pdf), {"g": None, "G": None}
    for index, each in enumerate(instructions[start:], start):
        operator, operands = str(each.operator), list(each.operands)
        target = "g" if operator.islower() else "G"
        if operator.lower() == "cs":
            spaces[target] = holder.Resources.get("/ColorSpace", {}).get(operands[0], operands[0])
        if operator.lower() in ("cs", "scn") and spaces[target] == Name.Pattern:
            continue
        if operator.lower() in ("cs", "scn", "k", "rg"):
            parts = [] if operator.lower() == "cs" else _swapped(list(map(float, operands)), swaps)
            level = grey.level(spaces[target] if operator.lower() in ("cs", "scn") else None, parts)
            instructions[index] = instruction(target, level)
    return content_stream(instructions)


def _gradient_steps(objects: Sequence[Any], depth: int = 6) -> Iterator[Any]:
    """A gradient's functions are inside it, and seldom objects of their own."""
    for each in objects if depth else ():
        if isinstance(each, pikepdf.Dictionary) and len(each.get("/C0", ())) == 3:
            yield each
        elif isinstance(each, pikepdf.Dictionary | pikepdf.Array):
            inner: Any = each.values() if isinstance(each, pikepdf.Dictionary) else each
            yield from _gradient_steps([item for item in inner if _is_direct_container(item)], depth - 1)


def _is_direct_container(item: Any) -> bool:
    return isinstance(item, pikepdf.Dictionary | pikepdf.Array) and not item.is_indirect


def _grey_resources(pdf: pikepdf.Pdf) -> None:
    holders = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary | pikepdf.Stream)]
    resources = [holder.Resources for holder in holders if "/Resources" in holder]
    states = [state for own in resources for state in own.get("/ExtGState", {}).values()]
    masks = {mask.objgen for state in states if (mask := entry(state, "/SMask", "/G")) is not None}
    for holder in holders:
        if entry(holder, "/Group", "/CS") is None:
            continue
        if holder.objgen in masks:
            holder.Group.CS = Name.DeviceGray
        else:
            del holder.Group.CS  # even in a grey group, a printer may blend with all four inks
    for own in resources:
        own.ColorSpace = pikepdf.Dictionary()  # WeasyPrint always lists some, and nothing uses them now
    painted = [
        (kind, own[kind], name)
        for own in resources
        for kind in ("/XObject", "/Shading")
        for name, each in own.get(kind, {}).items()
        if kind == "/Shading" or each.get("/Subtype") == Name.Image
    ]
    if painted:
        from generator.press.imported.content.grey import Grey

        grey = Grey(pdf)
        for kind, named, name in painted:
            if (changed := grey.shading(named[name]) if kind == "/Shading" else grey.image(named[name])) is not None:
                named[name] = changed
