"""What the layout process reports of a page, as it crosses to us and lies in the cache. Lengths are in points."""

from typing import Literal, NamedTuple, TypedDict

from generator.press.drawing.color import Color

Area = tuple[float, float, float, float]  # left, top, width and height


class Inks(NamedTuple):
    accent: Color
    tint: Color


# Templates are laid out in these, so that one layout serves every colour.
STAND_INS = Inks(Color(1, 2, 3), Color(3, 2, 1))


class BorderRecord(TypedDict):
    width: float
    color: str  # #rrggbb, or empty for none
    dashed: bool


class StyleRecord(TypedDict):
    """Spacing, margins and padding are in ems."""

    families: list[str]
    weight: int
    italic: bool
    tracking: float
    word_spacing: float
    case: str
    small_capitals: bool
    features: dict[str, int]
    underlined: bool
    struck: bool
    first_indent: float
    hyphens: bool
    size: float
    leading: float
    color: str
    align: Literal["left", "center", "right", "justify"]
    margin: list[float]
    padding: list[float]
    borders: list[BorderRecord]
    fill: str


class RoleRecord(TypedDict):
    style: StyleRecord  # its size and leading are multiples of the slot's
    own: list[str]  # the fields that CSS set on the role itself


class SlotRecord(TypedDict):
    name: str
    kind: str
    area: Area
    style: StyleRecord
    options: dict[str, str]


class ShapeRecord(TypedDict):
    type: Literal["shape"]
    shape: str
    area: Area
    fill: str
    border: BorderRecord


class TextRecord(TypedDict):
    type: Literal["text"]
    text: str
    x: float
    baseline: float
    style: StyleRecord


class ArtRecord(TypedDict):
    """What only WeasyPrint can draw."""

    type: Literal["art"]
    pdf: str  # a whole page, in base 64
    shape: str  # if it is cut to one
    area: Area  # the shape's; in a backdrop, what is stretched over the page


class PictureRecord(TypedDict):
    """Where a slot's picture comes in the paint order, so that frames and badges can lie on it."""

    type: Literal["picture"]
    slot: int  # its position among the page's slots
    radius: float  # of its corners


Layer = ShapeRecord | TextRecord | ArtRecord | PictureRecord


class NoteRecord(TypedDict):
    message: str
    hint: str
    file: str
    line: int


class PageLayout(TypedDict):
    width: float
    height: float
    backdrop: list[Layer]  # what covers the whole page, under all else
    layers: list[Layer]  # in paint order
    edges: list[Layer]  # in a user's card template, those that reach the cut and so must bleed
    slots: list[SlotRecord]
    roles: dict[str, RoleRecord]
    overruns: list[str]  # a sentence for each thing that runs off the page
    notes: list[NoteRecord]  # CSS that has no effect
    files: dict[str, str]  # the digest of each that was read
    lasting: bool  # it does not depend on the fonts that happen to be installed
