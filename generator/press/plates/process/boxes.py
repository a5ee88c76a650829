"""WeasyPrint's laid-out boxes, in tree order and in paint order. Its layout tree is private."""

from collections.abc import Iterator
from itertools import count
from math import inf
from typing import Any, NamedTuple

from weasyprint.formatting_structure import boxes
from weasyprint.layout import page as pagination

from generator.errors import mistake
from generator.press.plates.layout import Area

PT = 0.75  # points in a CSS pixel
SIDES = ("top", "right", "bottom", "left")
Order = tuple[tuple[float, float], ...]


def _make_whole_page(context: Any, *args: Any) -> Any:
    """WeasyPrint keeps the rest of a positioned box for the next page, and drops it if there is none."""
    made = _make_page(context, *args)
    if context.broken_out_of_flow:
        raise mistake("A positioned or floating box runs off the page.", "Move it up, or put less in it.")
    return made


_make_page, pagination.make_page = pagination.make_page, _make_whole_page


class PlacedBox(NamedTuple):
    box: Any
    parent: Any
    order: Order  # sorts into paint order
    matrices: tuple[Any, ...]  # the transforms that apply to it, the innermost first
    is_faded: bool
    is_clipped: bool

    @property
    def is_plain(self) -> bool:
        """Is it drawn just as it is, where it lies?"""
        return not (self.matrices or self.is_faded)

    @property
    def data(self) -> dict[str, str]:
        """Its element's data- attributes, if it is that element's own block."""
        box = self.box
        is_block = isinstance(box, boxes.BlockLevelBox | boxes.InlineBlockBox | boxes.TableCellBox)
        if not is_block or box.element_tag != box.element.tag or type(box.style).__name__ == "AnonymousStyle":
            return {}
        return {name[5:]: value for name, value in box.element.attrib.items() if name.startswith("data-")}

    @property
    def bounds(self) -> Area:
        x, y, width, height = border_area(self.box)
        corners = [((x + across) / PT, (y + down) / PT) for across in (0, width) for down in (0, height)]
        for matrix in self.matrices:
            corners = [matrix.transform_point(*corner) for corner in corners]
        xs, ys = ([length * PT for length in lengths] for lengths in zip(*corners, strict=True))
        return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def placed_boxes(page: Any) -> Iterator[PlacedBox]:
    """In tree order. The paint order is that of CSS 2, appendix E."""
    numbers = count()

    def walk(box: Any, outer: PlacedBox, context: Order, layer: Order) -> Iterator[PlacedBox]:
        box = getattr(box, "_box", box)  # behind the placeholder of a positioned box
        style, number, matrix = box.style, next(numbers), box.transformation_matrix
        is_positioned, is_faded, clips = (
            style["position"] != "static",
            style["opacity"] < 1,
            style["overflow"] != "visible",
        )
        z_index: Any = style["z_index"] if is_positioned else "auto"
        if z_index != "auto" or is_faded or matrix or clips:
            context = (*context, (0 if z_index == "auto" else z_index, number))
            order, layer = (*context, (-inf, 0)), (*context, (0, -1))
        else:
            layer = (*context, (0, number)) if is_positioned else layer
            order = (*layer, (1 if isinstance(box, boxes.InlineLevelBox) else 0, number))
        matrices = (matrix, *outer.matrices) if matrix else outer.matrices
        yield (placed := PlacedBox(box, outer.box, order, matrices, is_faded or outer.is_faded, outer.is_clipped))
        for child in getattr(box, "children", ()):
            yield from walk(child, placed._replace(is_clipped=True) if clips else placed, context, layer)

    root = PlacedBox(page._page_box, None, ((-inf, 0),), (), False, False)
    yield root
    for child in root.box.children:
        yield from walk(child, root, (), ((0, -1),))


def in_points(*pixels: float) -> Area:
    x, y, width, height = (round(length * PT, 2) for length in pixels)
    return x, y, width, height


def border_area(box: Any) -> Area:
    return in_points(box.border_box_x(), box.border_box_y(), box.border_width(), box.border_height())


def line_widths(page: Any) -> list[float]:
    lines = (each.box for each in placed_boxes(page) if isinstance(each.box, boxes.LineBox))
    return [sum(child.margin_width() for child in line.children) * PT for line in lines]


def restyle(box: Any, **changes: Any) -> None:
    box.style = box.style.copy()
    for name, value in changes.items():
        box.style[name] = value
