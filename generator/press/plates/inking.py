"""A layout in one pair of colours, as a plate."""

import re
from base64 import b64decode
from collections.abc import Callable

from generator.errors import Place
from generator.press.drawing.bleed import mirrored, with_bleed
from generator.press.drawing.color import WHITE, Color
from generator.press.drawing.nodes import (
    Node,
    PdfPage,
    Text,
    TextRun,
    at,
    clipped,
    group,
    painted,
    shared,
    stretched,
)
from generator.press.drawing.outlines import outline
from generator.press.drawing.paths import Rectangle
from generator.press.drawing.piece import Piece
from generator.press.fonts.library import FontLibrary
from generator.press.imported.content.recoloring import recolored
from generator.press.plates.layout import (
    STAND_INS,
    ArtRecord,
    BorderRecord,
    Inks,
    Layer,
    PageLayout,
    SlotRecord,
    StyleRecord,
    TextRecord,
)
from generator.press.plates.plate import PictureSlot, Plate, Slot
from generator.press.typesetting.style import SMALLEST, Border, BoxStyle, Role, Sides, Style, lettering_of
from generator.press.typesetting.words import Typeface

_RAGGED_EDGE = 0.75  # points: viewers show a hair of a gradient's far end along its edge


class Inker:
    def __init__(self, layout: PageLayout, inks: Inks, fonts: FontLibrary, gray: bool) -> None:
        self.layout, self.fonts, self.gray = layout, fonts, gray
        self.swaps = tuple(zip(STAND_INS, inks, strict=True))
        self._inks = {str(stand_in): ink for stand_in, ink in self.swaps}

    def plate(self, place: Place) -> Plate:
        layout = self.layout
        page, paper = Rectangle(0, 0, layout["width"], layout["height"]), WHITE
        backdrop = group(*(self._backdrop(each, page) for each in layout["backdrop"]))
        for each in layout["backdrop"]:
            if each["type"] == "shape":
                paper = self._color(each["fill"]) or paper
        slots = tuple(map(self._slot, layout["slots"]))
        layers = _between_pictures(backdrop, layout["layers"], self._layer, slots)
        bleed = _between_pictures(mirrored(backdrop, page, page), layout["edges"], self._in_bleed, slots)
        marks = group(*(layer for layer in layers if isinstance(layer, Node)))
        roles = {
            name: Role(self._style(role["style"]), frozenset(role["own"])) for name, role in layout["roles"].items()
        }
        form = Piece(page.width, page.height, marks, backdrop)
        return Plate(form, paper, slots, roles, place, tuple(layout["overruns"]), layers, bleed)

    def _in_bleed(self, record: Layer) -> Node:
        page = Rectangle(0, 0, self.layout["width"], self.layout["height"])
        if record["type"] == "shape":
            return painted([with_bleed(Rectangle(*record["area"]), page)], self._color(record["fill"]))
        return mirrored(self._layer(record), page, page)

    def _backdrop(self, record: Layer, page: Rectangle) -> Node:
        if record["type"] != "art":
            return self._layer(record)
        x, y, width, height = record["area"]
        inner = Rectangle(x + _RAGGED_EDGE, y + _RAGGED_EDGE, width - 2 * _RAGGED_EDGE, height - 2 * _RAGGED_EDGE)
        return clipped(stretched(self._art(record), inner, page), [page])

    def _color(self, text: str) -> Color | None:
        return (self._inks.get(text) or Color.read(text)) if text else None

    def _border(self, record: BorderRecord) -> Border:
        return Border(record["width"], self._color(record["color"]), record["dashed"])

    def _style(self, record: StyleRecord) -> Style:
        lettering = lettering_of(
            tuple(record["families"]),
            record["weight"],
            record["italic"],
            record["tracking"],
            record["word_spacing"],
            record["case"],
            record["small_capitals"],
            tuple(record["features"].items()),
            record["underlined"],
            record["struck"],
            record["first_indent"],
            record["hyphens"],
        )
        top, right, bottom, left = map(self._border, record["borders"])
        sides = Sides(*record["margin"]), Sides(*record["padding"])
        box = BoxStyle(*sides, (top, right, bottom, left), self._color(record["fill"]))
        color = self._color(record["color"]) or WHITE
        return Style(lettering, record["size"], record["leading"], color, record["align"], box)

    def _slot(self, record: SlotRecord) -> Slot:
        least, style = record["options"].get("least", ""), self._style(record["style"])
        floor = float(least) if least.replace(".", "", 1).isdecimal() else SMALLEST
        style = style._replace(least=floor, size=max(style.size, SMALLEST))
        return Slot(record["name"], record["kind"], *record["area"], style, record["options"])

    def _layer(self, record: Layer) -> Node:
        if record["type"] == "text":
            return self._text(record)
        if record["type"] == "art":
            return self._art(record)
        assert record["type"] == "shape", "a picture differs from copy to copy"
        width, color, dashed = self._border(record["border"])
        return painted([outline(record["shape"], *record["area"])], self._color(record["fill"]), color, width, dashed)

    def _text(self, record: TextRecord) -> Node:
        style, text = self._style(record["style"]), record["text"]
        lettering = style.lettering
        file = self.fonts.for_text(text, lettering.families, lettering.weight, lettering.italic)
        assert file, "the layout process leaves other text to WeasyPrint"
        font = Typeface(self.fonts, lettering, bold=False, italic=False).font(file)
        run = TextRun(font, style.color, [font.shape(word) for word in re.split("( )", text) if word])
        return Text(record["x"], record["baseline"], style.size, [run], lettering.tracking, lettering.word_spacing)

    def _art(self, record: ArtRecord) -> Node:
        art = at(0, self.layout["height"], PdfPage(recolored(b64decode(record["pdf"]), self.swaps, self.gray)))
        return clipped(art, [outline(record["shape"], *record["area"])]) if record["shape"] else art


def _between_pictures(
    under: Node, records: list[Layer], draw: Callable[[Layer], Node], slots: tuple[Slot, ...]
) -> tuple[Node | PictureSlot, ...]:
    """Each run of layers as one shared node."""
    parts: list[Node | PictureSlot] = []
    run = [under]
    for record in records:
        if record["type"] == "picture":
            parts += [shared(group(*run)), PictureSlot(slots[record["slot"]], record["radius"])]
            run = []
        else:
            run.append(draw(record))
    return (*parts, shared(group(*run)))
