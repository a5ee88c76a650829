"""Type and boxes, as CSS gave them. Lengths are in ems, but for borders, which are in points."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from generator.press.drawing.color import Color
from generator.press.fonts.shaping import Features

SMALLEST = 6.5  # points: no stamped type is smaller
Align = Literal["left", "center", "right", "justify"]


class Sides(NamedTuple):
    top: float = 0
    right: float = 0
    bottom: float = 0
    left: float = 0


class Border(NamedTuple):
    width: float = 0
    color: Color | None = None
    dashed: bool = False


@dataclass(frozen=True, eq=False)
class BoxStyle:
    margin: Sides = Sides()  # noqa: RUF009
    padding: Sides = Sides()  # noqa: RUF009
    borders: tuple[Border, Border, Border, Border] = (Border(),) * 4  # in the order of Sides
    fill: Color | None = None

    @property
    def rule(self) -> Color | None:
        """The colour of the line under it."""
        return self.borders[2].color

    def inset(self, size: float) -> Sides:
        """From its edges to what it holds, in points."""
        return Sides(*(pad * size + border.width for pad, border in zip(self.padding, self.borders, strict=True)))


@dataclass(frozen=True, eq=False)
class Lettering:
    """Everything about type that does not depend on its size."""

    families: tuple[str, ...]
    weight: int
    italic: bool
    tracking: float
    word_spacing: float
    case: str  # as CSS's text-transform
    small_capitals: bool
    features: Features
    underlined: bool
    struck: bool
    first_indent: float
    hyphens: bool


@lru_cache(maxsize=1024)
def lettering_of(*fields: Any) -> Lettering:
    """Equal ones are one object, so a word is measured once for all slots."""
    return Lettering(*fields)


class Style(NamedTuple):
    lettering: Lettering
    size: float
    leading: float
    color: Color
    align: Align
    box: BoxStyle
    least: float = SMALLEST  # points; nothing in the slot is set smaller


class Role(NamedTuple):
    """The style of a kind of copy. Its size and leading are multiples of the slot's."""

    style: Style
    own: frozenset[str]  # what CSS set on it, by the names of the fields of Style and Lettering


_RUNNING = ("p", "li", "blockquote")  # these keep what they do not set; the others have a look of their own
PLAIN = "plain"  # the slot's own style, spaced as paragraphs are


class Styles:
    """A plate's roles."""

    def __init__(self, roles: Mapping[str, Role]) -> None:
        self.roles = roles
        self._letterings: dict[tuple[str, Lettering], Lettering] = {}
        self._plain = BoxStyle(roles["p"].style.box.margin._replace(left=0, right=0)) if "p" in roles else BoxStyle()

    def role(self, name: str, base: Style) -> Style:
        """As CSS has it, for its colours and its box."""
        return self.roles[name].style if name in self.roles else base._replace(box=BoxStyle())

    def of(self, name: str, base: Style) -> Style:
        """For a paragraph of that role, in a slot of that style."""
        if (role := self.roles.get(name)) is None:
            return base._replace(box=self._plain)
        own, is_running = role.style, name in _RUNNING
        return Style(
            self._lettering(name, base.lettering),
            max(round(own.size * base.size, 2), min(base.least, base.size)) if own.size != 1 else base.size,
            base.leading if is_running and "leading" not in role.own else max(own.leading * base.leading, 1),
            base.color if is_running and "color" not in role.own else own.color,
            own.align if "align" in role.own else base.align,
            own.box,
            base.least,
        )

    def _lettering(self, name: str, base: Lettering) -> Lettering:
        if (name, base) not in self._letterings:
            style, own = self.roles[name]
            if name in _RUNNING:
                fields = vars(base) | {field: value for field, value in vars(style.lettering).items() if field in own}
            else:
                fields = vars(style.lettering) | ({} if "hyphens" in own else {"hyphens": base.hyphens})
            self._letterings[name, base] = lettering_of(*fields.values())
        return self._letterings[name, base]
