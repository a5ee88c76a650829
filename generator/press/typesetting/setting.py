"""What typesetting needs of its job, and what tables and maps need of the compositor."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Protocol

from generator.press.drawing.pictures import Bitmap, bitmap
from generator.press.fonts.library import FontLibrary
from generator.press.typesetting.copy import Copy
from generator.press.typesetting.line import Line
from generator.press.typesetting.style import Style, Styles
from generator.press.typesetting.words import Measurer


class HtmlLines(NamedTuple):
    """A paragraph as WeasyPrint set it."""

    widths: list[float]
    pdf: bytes  # a page for each line, if it was drawn


@dataclass(frozen=True, eq=False)
class Setup:
    fonts: FontLibrary
    language: str
    gray: bool
    fillable: bool
    set_html: Callable[[str, bool], HtmlLines]  # given the HTML, and whether to draw it
    _pictures: dict[tuple[Path, int, int], Bitmap] = field(default_factory=dict)

    @cached_property
    def measurer(self) -> Measurer:
        return Measurer(self.fonts)

    def picture(self, path: Path, width: float, height: float) -> Bitmap:
        if (size := (path, round(width), round(height))) not in self._pictures:
            self._pictures[size] = bitmap(path, width, height, self.gray)
        return self._pictures[size]


class Setter(Protocol):
    setup: Setup
    styles: Styles
    tallest: float

    @property
    def lines(self) -> Callable[[Copy, Style, float], list[Line]]: ...

    @property
    def extent(self) -> Callable[[Copy, Style], tuple[float, float]]: ...

    @property
    def row(self) -> Callable[[tuple[Copy, ...], tuple[float, ...], float, Style, str, bool], Line]: ...
