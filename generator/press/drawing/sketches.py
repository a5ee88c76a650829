"""A map's sketch as shapes."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.maps.sketch import MEDIUM, Circle, Copies, Layer, Line, Mark, Motif, Shifted, Tone
from generator.press.drawing.color import WHITE, Color, grey
from generator.press.drawing.nodes import EMPTY, Node, at, clipped, group, painted, scaled, shared
from generator.press.drawing.outlines import outline
from generator.press.drawing.paths import Curve, Point, Polyline

# Shapes are made at this many points to the square and then scaled, so that one motif serves maps of every size.
_UNIT = 10
_GREYS = {
    Tone.INK: grey(0x14),
    Tone.SOFT_INK: grey(0x48),
    Tone.GRID: grey(0xB4),
    Tone.SHADE: grey(0xDC),
    Tone.PAVING: grey(0xEE),
    Tone.PAPER: WHITE,
}
_WATER_STRENGTH = 0.17  # of the accent


class Pen(NamedTuple):
    accent: Color
    weight: float = 1  # of the thin lines: less for a map whose squares are large

    def color(self, tone: Tone | None) -> Color | None:
        if tone is Tone.WATER:
            return Color(*(round(255 - (255 - part) * _WATER_STRENGTH) for part in self.accent))
        return self.accent if tone is Tone.ACCENT else tone and _GREYS[tone]


def draw_layers(layers: Sequence[Layer], origin: Point, square: float, pen: Pen) -> Node:
    """At `square` points to the square, with that point of the sketch at the top left."""
    marks = shared(_layers(layers, pen))  # the tiles of one map hold one drawing between them
    return at(-origin[0] * square, -origin[1] * square, scaled(square / _UNIT, marks))


def _layers(layers: Sequence[Layer], pen: Pen) -> Node:
    return group(*(_layer(layer, pen) for layer in layers))


def _layer(layer: Layer, pen: Pen) -> Node:
    if isinstance(layer, Mark):
        width = layer.width * pen.weight if layer.width <= MEDIUM else layer.width
        path = list(map(_path, layer.lines))
        return painted(path, pen.color(layer.fill), pen.color(layer.stroke), width * _UNIT, layer.dashed)
    if isinstance(layer, Shifted):
        return at(*_point(*layer.by), _layer(layer.mark, pen))
    if isinstance(layer, Copies):
        return group(*(at(*_point(*point), _motif(motif, pen)) for motif, point in layer.placed))
    return clipped(_layers(layer.layers, pen), list(map(_path, layer.areas))) if layer.areas else EMPTY


@lru_cache(maxsize=64)
def _motif(motif: Motif, pen: Pen) -> Node:
    return shared(_layers(motif.marks, pen))


def _path(shape: Line | Circle) -> Polyline | Curve:
    if isinstance(shape, Circle):
        side = 2 * shape.radius * _UNIT
        return outline("circle", *_point(shape.x - shape.radius, shape.y - shape.radius), side, side)
    return Polyline([_point(x, y) for x, y in shape.points], shape.closed)


def _point(x: float, y: float) -> Point:
    """To a hundredth of a square, which compresses better than what no one could see."""
    return round(x * _UNIT * 10) / 10, round(y * _UNIT * 10) / 10
