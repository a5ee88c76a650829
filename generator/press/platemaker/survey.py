"""Read a laid-out page. This is the only module that touches WeasyPrint's private layout tree."""

from collections.abc import Iterator
from typing import Any

from tinycss2.color5 import parse_color
from weasyprint.formatting_structure import boxes
from weasyprint.layout import page as pagination

from generator.errors import mistake, quoted
from generator.press.fonts import Fonts
from generator.press.plate import Style

PT = 0.75  # points in a CSS pixel
_SIDES = ("top", "right", "bottom", "left")


def _make_whole_page(context: Any, *args: Any) -> Any:
    """WeasyPrint keeps the rest of a positioned box for the next page, and drops it if there is none."""
    made = _make_page(context, *args)
    if context.broken_out_of_flow:
        raise mistake("A positioned or floating box runs off the page.", "Move it up, or put less in it.")
    return made


_make_page, pagination.make_page = pagination.make_page, _make_whole_page


def _color(style: Any, name: str) -> str:
    color = style["color"] if style[name] == "currentcolor" else style[name]
    if not color.alpha:
        return ""
    parts = (1 - (1 - min(max(part or 0, 0), 1)) * color.alpha for part in color.to("srgb").coordinates)
    return "#" + "".join(f"{round(part * 255):02x}" for part in parts)


def _style(box: Any, unit: float = 1 / PT) -> Style:
    style, size = box.style, box.style["font_size"] or 1
    leading = 1.2 if style["line_height"] == "normal" else style["line_height"]
    return Style(
        families=tuple(style["font_family"]),
        weight=style["font_weight"],
        italic=style["font_style"] != "normal",
        size=round(size / unit, 3),
        leading=leading if isinstance(leading, int | float) else leading.value / size,
        color=_color(style, "color") or "#ffffff",
        spacing=0 if style["letter_spacing"] == "normal" else round(style["letter_spacing"] / size, 4),
        upper=style["text_transform"] == "uppercase",
        align={"start": "left", "end": "right"}.get(style["text_align_all"], style["text_align_all"]),
        before=box.margin_top / size,
        after=box.margin_bottom / size,
        padding=box.padding_top / size,
        fill=_color(style, "background_color"),
        rule=_color(style, "border_bottom_color") if box.border_bottom_width else "",
        rule_width=box.border_bottom_width * PT,
    )


def _walk(box: Any, plain: bool = True) -> Iterator[tuple[Any, bool]]:
    """Each box, and whether it is drawn just where it lies."""
    box = getattr(box, "_box", box)  # behind the placeholder of a positioned box
    plain = plain and not box.style["transform"] and box.style["opacity"] == 1
    yield box, plain
    for child in getattr(box, "children", ()):
        yield from _walk(child, plain)


def _restyle(box: Any, **changes: Any) -> None:
    box.style = box.style.copy()
    for name, value in changes.items():
        box.style[name] = value


def line_widths(page: Any) -> list[float]:
    lines = (box for box, _ in _walk(page._page_box) if isinstance(box, boxes.LineBox))
    return [sum(child.margin_width() for child in line.children) * PT for line in lines]


class Survey:
    """Lifts a page's slots, shapes and text off it. The press stamps those, so a file holds each font once."""

    def __init__(self, page: Any, fonts: Fonts) -> None:
        self.fonts, self.width, self.height = fonts, page.width * PT, page.height * PT
        self.slots: list[Any] = []
        self.shapes: list[Any] = []
        self.texts: list[Any] = []
        self.roles: dict[str, Style] = {}
        self.overruns: list[str] = []  # what runs off the page, which the press may yet mend
        self.has_art = self.uses_installed_fonts = False
        for box, plain in _walk(page._page_box):
            data = {} if box.element is None else box.element.attrib
            own = isinstance(box, boxes.BlockLevelBox | boxes.InlineBlockBox | boxes.TableCellBox)
            own = own and box.element_tag == box.element.tag and type(box.style).__name__ != "AnonymousStyle"
            if own and "data-role" in data:
                self.roles.setdefault(data["data-role"], _style(box, unit=10))
            elif box.style["visibility"] != "visible":
                continue
            elif isinstance(box, boxes.TextBox):
                self._text(box, plain)
            else:
                if own and "data-slot" in data:
                    self._slot(box, data)
                if own and data.get("data-shape"):
                    self._shape(box, data["data-shape"])
                elif _draws(box):
                    self.has_art = True

    def _inside(self, what: str, x: float, y: float, width: float, height: float) -> list[float]:
        x, y, width, height = (round(length * PT, 2) for length in (x, y, width, height))
        if (beyond := max(-x, -y, x + width - self.width, y + height - self.height)) > 1:
            self.overruns.append(f"{what} runs {beyond / 2.835:.0f} mm off the page.")
        return [x, y, width, height]

    def _slot(self, box: Any, data: dict[str, str]) -> None:
        area = box.content_box_x(), box.content_box_y(), box.width, box.height
        options = {name[5:]: value for name, value in data.items() if name.startswith("data-")}
        name = options.pop("slot")
        rect = self._inside(f"The box {quoted(options.get('label') or name)}", *area)
        self.slots.append([name, options.pop("kind", "text"), *rect, _style(box), options])

    def _shape(self, box: Any, shape: str) -> None:
        line = box.border_top_width
        area = (
            box.border_box_x() + line / 2,
            box.border_box_y() + line / 2,
            box.border_width() - line,
            box.border_height() - line,
        )
        fill, stroke = _color(box.style, "background_color"), _color(box.style, "border_top_color")
        self.shapes.append([shape, *(round(length * PT, 2) for length in area), fill, stroke, line * PT])
        clear = parse_color("transparent")
        _restyle(box, background_color=clear, **{f"border_{side}_color": clear for side in _SIDES})
        box.background = None

    def _text(self, box: Any, plain: bool) -> None:
        if not box.text.strip():
            return
        style = _style(box)
        x, y, _, _ = self._inside(f"The text {quoted(box.text)}", box.position_x, box.position_y, box.width, box.height)
        simple = plain and box.style["text_decoration_line"] == "none" and not box.justification_spacing
        ours = self.fonts.for_text(box.text, style.families, style.weight, style.italic)
        if simple and ours:
            self.texts.append([box.text, x, round(y + box.baseline * PT, 2), style])
            _restyle(box, visibility="hidden")
        else:
            self.has_art = True
            self.uses_installed_fonts |= not ours


def _draws(box: Any) -> bool:
    if isinstance(box, boxes.PageBox) and box.canvas_background:
        return True
    if isinstance(box, boxes.ReplacedBox) or box.style["outline_style"] != "none":
        return True
    background = box.style["background_color"] == "currentcolor" or box.style["background_color"].alpha
    pictured = any(kind != "none" for kind, _ in box.style["background_image"])
    return bool(background or pictured or any(box.style[f"border_{side}_width"] for side in _SIDES))
