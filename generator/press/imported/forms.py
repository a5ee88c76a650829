"""A user's PDF form: its empty pages, and where its fields are."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from generator.press.drawing.nodes import at, scaled
from generator.press.drawing.paper import PAPERS
from generator.press.drawing.paths import Point, Rectangle
from generator.press.drawing.piece import Piece

Align = Literal["left", "center", "right"]
_SAME_SIZE = 3  # points


class FormFieldKind(Enum):
    LINE = auto()
    LINES = auto()
    TICK = auto()
    RADIO = auto()
    BUTTON = auto()  # where forms keep a portrait


class FormField(NamedTuple):
    """One box. Several may share a name, and then show the same value."""

    name: str
    kind: FormFieldKind
    page: int  # from 0
    area: Rectangle  # on the page as a viewer shows it
    label: str = ""  # its tooltip
    size: float = 0  # of its type; 0 to suit the box
    align: Align = "left"
    quarters: int = 0  # turns clockwise, of its text
    cells: int = 0  # one letter in each
    choice: str = ""  # what a tick here stands for
    value: str = ""  # what the file has in it already

    @property
    def is_tick(self) -> bool:
        return self.kind in (FormFieldKind.TICK, FormFieldKind.RADIO)


class PdfForm(NamedTuple):
    pages: list[Piece]
    fields: list[FormField]
    pictured: list[int]  # the numbers of the pages that could only be kept as pictures

    @property
    def is_wide(self) -> bool:
        return self.pages[0].width > self.pages[0].height

    @property
    def paper_name(self) -> str:
        """Empty unless it is one of ours."""
        sides = sorted((self.pages[0].width, self.pages[0].height))
        fits = (
            name
            for name, paper in PAPERS.items()
            if all(abs(a - b) < _SAME_SIZE for a, b in zip(sides, paper, strict=True))
        )
        return next(fits, "")

    def followed_by(self, other: "PdfForm") -> "PdfForm":
        later = [field._replace(page=field.page + len(self.pages)) for field in other.fields]
        return PdfForm(self.pages + other.pages, self.fields + later, [])

    def on_paper(self, paper: Point, foot: float = 0) -> "PdfForm":
        """Each page centred above the foot, turned if that suits the paper, and never enlarged."""
        pages, fields = [], list(self.fields)
        for number, page in enumerate(self.pages):
            quarters = 3 if (page.width - page.height) * (paper[0] - paper[1]) < 0 else 0
            turned = page.turned(quarters)
            scale = min(paper[0] / turned.width, (paper[1] - foot) / turned.height, 1)
            left, top = (paper[0] - turned.width * scale) / 2, (paper[1] - foot - turned.height * scale) / 2
            pages.append(Piece(*paper, at(left, top, scaled(scale, turned.marks))))
            for index, field in enumerate(fields):
                if field.page == number:
                    x, y, width, height = (
                        scale * n for n in turned_area(field.area, page.width, page.height, quarters)
                    )
                    area, own_turn = Rectangle(left + x, top + y, width, height), (field.quarters + quarters) % 4
                    fields[index] = field._replace(area=area, size=field.size * scale, quarters=own_turn)
        return PdfForm(pages, fields, self.pictured)


def turned_area(area: Rectangle, width: float, height: float, quarters: int) -> Rectangle:
    """Where it is once a page of that size is turned clockwise."""
    for _ in range(quarters % 4):
        area, width, height = Rectangle(height - area.y - area.height, area.x, area.height, area.width), height, width
    return area
