"""A plate: a form laid out once, with the slots that are stamped afresh on each copy."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from generator.errors import Place, mistake

SMALLEST = 6.5  # points: no stamped type is smaller


class Style(NamedTuple):
    """Type, as CSS gave it. Spacing and margins are in ems; in a specimen, so is the size."""

    families: tuple[str, ...]
    weight: int
    italic: bool
    size: float
    leading: float
    color: str
    spacing: float
    upper: bool
    align: str
    before: float
    after: float
    padding: float
    fill: str
    rule: str
    rule_width: float
    least: float = SMALLEST  # points; nothing in the slot is set smaller

    @classmethod
    def read(cls, data: list[Any]) -> "Style":
        return cls(tuple(data[0]), *data[1:])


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


@dataclass(frozen=True, eq=False)
class Plate:
    width: float
    height: float
    marks: str
    slots: tuple[Slot, ...]
    roles: dict[str, Style]
    place: Place
    overruns: tuple[str, ...]  # a sentence for each thing that runs off the page

    def refuse_overruns(self) -> None:
        if self.overruns:
            raise mistake(self.overruns[0], "Use fewer or smaller rows.", self.place)

    def slot(self, name: str) -> Slot | None:
        return next((slot for slot in self.slots if slot.name == name), None)
