"""A plate: a form laid out once, with the slots that are stamped afresh on each copy."""

from dataclasses import dataclass
from typing import NamedTuple

from generator.errors import Place, mistake
from generator.press.drawing.color import Color
from generator.press.drawing.nodes import Node
from generator.press.drawing.piece import Piece
from generator.press.typesetting.style import Role, Style


@dataclass(frozen=True, eq=False)
class Slot:
    name: str
    kind: str
    x: float
    y: float
    width: float
    height: float
    style: Style
    options: dict[str, str]  # its other data- attributes


class PictureSlot(NamedTuple):
    slot: Slot
    radius: float  # of its corners


@dataclass(frozen=True, eq=False)
class Plate:
    form: Piece
    paper: Color  # under the form
    slots: tuple[Slot, ...]
    roles: dict[str, Role]
    place: Place
    overruns: tuple[str, ...]  # a sentence for each thing that runs off the page
    layers: tuple[Node | PictureSlot, ...] = ()  # the form again, with each picture's place in the paint order
    bleed: tuple[Node | PictureSlot, ...] = ()  # the same for what runs on past its edges

    @property
    def width(self) -> float:
        return self.form.width

    @property
    def height(self) -> float:
        return self.form.height

    def refuse_overruns(self) -> None:
        if self.overruns:
            raise mistake(self.overruns[0], "Use fewer or smaller rows.", self.place)

    def slot(self, name: str) -> Slot | None:
        return next((slot for slot in self.slots if slot.name == name), None)
