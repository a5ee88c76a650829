"""What a page paints, as layers. Shapes, plain boxes and text become records; the rest stays WeasyPrint's art."""

from base64 import b64encode
from collections.abc import Iterator
from itertools import dropwhile, groupby, takewhile
from typing import Any, NamedTuple

from tinycss2.color5 import parse_color
from weasyprint.formatting_structure import boxes

from generator.press.fonts.library import FontLibrary
from generator.press.plates.layout import Area, ArtRecord, BorderRecord, Layer, PictureRecord, ShapeRecord, TextRecord
from generator.press.plates.process.boxes import PT, SIDES, PlacedBox, border_area, restyle
from generator.press.plates.process.styles import border, color, css_color, style_record

_NO_BORDER = BorderRecord(width=0, color="", dashed=False)
_CORNERS = ("top_left", "top_right", "bottom_right", "bottom_left")
_CLEAR_BORDERS = {f"border_{side}_color": parse_color("transparent") for side in SIDES}
_NEARLY = 0.1  # points


def as_pdf(document: Any) -> str:
    pdf = document.write_pdf(uncompressed_pdf=True)
    document.metadata.attachments = []  # each can be read only once
    return b64encode(pdf).decode()


class _Paint(NamedTuple):
    placed: PlacedBox
    records: list[Layer] | None  # None for art that shares a page with other art


class Painter:
    """It changes the document's boxes, which cannot be read afterwards."""

    def __init__(
        self, document: Any, placed: list[PlacedBox], fonts: FontLibrary, pictures: dict[int, PictureRecord]
    ) -> None:
        """`pictures` has the slots that take one, by the id of each one's box."""
        self._pictures = pictures
        self.document, self.fonts, self.root = document, fonts, placed[0].box
        self.page: Area = (0, 0, document.pages[0].width * PT, document.pages[0].height * PT)
        self.uses_installed_fonts = False
        self._painters = sorted(filter(self._shows, placed), key=_order)
        self._painters = [each for each in self._painters if each.box.style["visibility"] == "visible"]
        self._backgrounds = {id(each.box): each.box.background for each in self._painters}
        self._canvas = self.root.canvas_background

    def layers(self) -> tuple[list[Layer], list[Layer]]:
        """The backdrop, and what lies on it."""
        covering = list(takewhile(self._covers_the_page, self._painters))
        rest = self._painters[len(covering) :]
        backdrop = [self._backdrop(None)] if self._canvas else []
        backdrop += map(self._backdrop, covering)
        layers: list[Layer] = []
        for paints in _in_levels([paint for each in rest for paint in self._paints_of(each)]):
            if paints[0].records is None:
                layers.append(self._art([paint.placed for paint in paints], self.page))
            layers += [record for paint in paints for record in paint.records or ()]
        return backdrop, layers

    def edges(self) -> list[Layer]:
        """What lies on the backdrop and reaches an edge of the page."""
        layers: list[Layer] = []
        for each in dropwhile(self._covers_the_page, self._painters):
            box, area = each.box, each.bounds
            if isinstance(box, boxes.TextBox) or each.data.get("shape") or not self._reaches_an_edge(area):
                continue
            if each.is_plain and not each.is_clipped and _is_plain_box(box):
                layers += _plain_box_in_bleed(box)
            else:
                layers.append(self._art([each], area))
            if picture := self._pictures.get(id(box)):
                layers.append(picture)
        return layers

    def _reaches_an_edge(self, area: Area) -> bool:
        x, y, width, height = area
        return min(x, y, self.page[2] - x - width, self.page[3] - y - height) < _NEARLY

    def _shows(self, placed: PlacedBox) -> bool:
        return _paints(placed.box) or bool(placed.data.get("shape")) or id(placed.box) in self._pictures

    def _paints_of(self, placed: PlacedBox) -> Iterator[_Paint]:
        yield _Paint(placed, self._records(placed))
        if picture := self._pictures.get(id(placed.box)):
            yield _Paint(placed, [picture])

    def _covers_the_page(self, placed: PlacedBox) -> bool:
        """A box that is marked to bleed does too, unless it has edges of its own to show."""
        box = placed.box
        if id(box) in self._pictures:
            return False
        if not placed.is_plain or _has_border(box) or _is_rounded(box) or placed.data.get("shape"):
            return False
        x, y, width, height = border_area(box)
        is_whole = max(x, y, self.page[2] - x - width, self.page[3] - y - height) < _NEARLY
        return is_whole or ("bleed" in placed.data and min(width, height) > 0)

    def _backdrop(self, placed: PlacedBox | None) -> Layer:
        """With no box, the background of the whole document."""
        background = placed.box.background if placed else self._canvas
        if background and _is_one_colour(background) and not (placed and isinstance(placed.box, boxes.ReplacedBox)):
            return _rectangle(self.page, color({"color": background.color}, "color"))
        if placed is None:
            return self._art([], self.page, with_canvas=True)
        return self._art([placed], border_area(placed.box) if "bleed" in placed.data else self.page)

    def _records(self, placed: PlacedBox) -> list[Layer] | None:
        box = placed.box
        if isinstance(box, boxes.TextBox):
            return self._text(placed)
        if shape := placed.data.get("shape"):
            return list(self._shape(placed, shape))
        return list(_plain_box(box)) if placed.is_plain and not placed.is_clipped and _is_plain_box(box) else None

    def _text(self, placed: PlacedBox) -> list[Layer] | None:
        box, style = placed.box, style_record(placed.box)
        file = self.fonts.for_text(box.text, tuple(style["families"]), style["weight"], style["italic"])
        self.uses_installed_fonts |= file is None
        if file is None or (style["small_capitals"] and not file.has_small_capitals):
            return None
        is_decorated = box.style["text_decoration_line"] != "none" or box.style["color"].alpha < 1
        if is_decorated or box.justification_spacing or not placed.is_plain:
            return None
        x, baseline = round(box.position_x * PT, 2), round((box.position_y + box.baseline) * PT, 2)
        return [TextRecord(type="text", text=box.text, x=x, baseline=baseline, style=style)]

    def _shape(self, placed: PlacedBox, shape: str) -> Iterator[Layer]:
        box, edge = placed.box, border(placed.box, "top")
        (x, y, width, height), line = border_area(box), edge["width"]
        area = round(x + line / 2, 2), round(y + line / 2, 2), round(width - line, 2), round(height - line, 2)
        fill = color(box.style, "background_color")
        if isinstance(box, boxes.ReplacedBox) or (box.background and not _is_one_colour(box.background)):
            restyle(box, **_CLEAR_BORDERS)
            fill = ""
            yield self._art([placed], area, shape)
        yield ShapeRecord(type="shape", shape=shape, area=area, fill=fill, border=edge)

    def _art(self, shown: list[PlacedBox], area: Area, shape: str = "", with_canvas: bool = False) -> ArtRecord:
        """The page with only these boxes on it."""
        wanted = {id(each.box) for each in shown}
        for each in self._painters:
            is_shown = id(each.box) in wanted
            restyle(each.box, visibility="visible" if is_shown else "hidden")
            each.box.background = self._backgrounds[id(each.box)] if is_shown else None
        self.root.canvas_background = self._canvas if with_canvas else None
        pdf = as_pdf(self.document)
        for each in self._painters:
            each.box.background = self._backgrounds[id(each.box)]
        return ArtRecord(type="art", pdf=pdf, shape=shape, area=area)


def _order(placed: PlacedBox) -> Any:
    return placed.order


def _in_levels(paints: list[_Paint]) -> list[list[_Paint]]:
    """As few runs of art as keep each thing above what it overlaps: art is on the even levels, records on the odd."""
    if all(paint.records is not None for paint in paints):
        return [paints] if paints else []
    bounds, levels = [paint.placed.bounds for paint in paints], list[int]()
    for paint, own in zip(paints, bounds, strict=True):
        level = max((level for level, other in zip(levels, bounds, strict=False) if _overlap(own, other)), default=0)
        is_for_art = level % 2 == 0
        levels.append(level if is_for_art == (paint.records is None) else level + 1)
    in_order = sorted(zip(levels, paints, strict=True), key=lambda pair: pair[0])
    return [[paint for _, paint in run] for _, run in groupby(in_order, lambda pair: pair[0])]


def _overlap(first: Area, second: Area) -> bool:
    (x, y, width, height), (left, top, across, down) = first, second
    return x < left + across and left < x + width and y < top + down and top < y + height


def _paints(box: Any) -> bool:
    if isinstance(box, boxes.TextBox):
        return bool(box.text.strip())
    is_outlined = box.style["outline_style"] != "none"
    return bool(isinstance(box, boxes.ReplacedBox) or is_outlined or box.background or _has_border(box))


def _has_border(box: Any) -> bool:
    return any(box.style[f"border_{side}_width"] for side in SIDES)


def _is_rounded(box: Any) -> bool:
    return any(radius.value for corner in _CORNERS for radius in box.style[f"border_{corner}_radius"])


def _is_one_colour(background: Any) -> bool:
    return background.color.alpha == 1 and all(layer.image is None for layer in background.layers)


def _is_plain_box(box: Any) -> bool:
    """Is it only a rectangle of one colour, with solid borders of one other?"""
    style = box.style
    sides = [side for side in SIDES if style[f"border_{side}_width"]]
    return (
        isinstance(box, boxes.BlockBox | boxes.FlexBox)
        and not _is_rounded(box)
        and style["outline_style"] == "none"
        and style["border_image_source"][0] == "none"
        and not style["box_shadow"]
        and (not box.background or (_is_one_colour(box.background) and set(style["background_clip"]) == {"border-box"}))
        and all(style[f"border_{side}_style"] == "solid" for side in sides)
        and all(css_color(style, f"border_{side}_color").alpha == 1 for side in sides)
        and len({color(style, f"border_{side}_color") for side in sides}) <= 1
    )


def _plain_box(box: Any) -> Iterator[Layer]:
    x, y, width, height = area = border_area(box)
    if box.background:
        yield _rectangle(area, color(box.style, "background_color"))
    top, right, bottom, left = (border(box, side) for side in SIDES)
    lines = [
        (top, (x, y + top["width"] / 2, width, 0.0)),
        (right, (x + width - right["width"] / 2, y, 0, height)),
        (bottom, (x, y + height - bottom["width"] / 2, width, 0)),
        (left, (x + left["width"] / 2, y, 0, height)),
    ]
    for edge, line in lines:
        if edge["width"]:
            yield ShapeRecord(type="shape", shape="line", area=line, fill="", border=edge)


def _plain_box_in_bleed(box: Any) -> Iterator[Layer]:
    """As rectangles, which can each be extended: its background, then its borders."""
    x, y, width, height = area = border_area(box)
    if box.background:
        yield _rectangle(area, color(box.style, "background_color"))
    top, right, bottom, left = (border(box, side) for side in SIDES)
    strips = [
        (top, (x, y, width, top["width"])),
        (right, (x + width - right["width"], y, right["width"], height)),
        (bottom, (x, y + height - bottom["width"], width, bottom["width"])),
        (left, (x, y, left["width"], height)),
    ]
    yield from (_rectangle(strip, edge["color"]) for edge, strip in strips if edge["width"])


def _rectangle(area: Area, fill: str) -> ShapeRecord:
    return ShapeRecord(type="shape", shape="box", area=area, fill=fill, border=_NO_BORDER)
