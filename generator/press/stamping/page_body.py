"""Pour stories into a plate's body, page after page."""

from collections.abc import Sequence
from math import sqrt

from generator.press.drawing.nodes import Node, at
from generator.press.stamping.stamper import Stamper, type_sizes
from generator.press.typesetting.copy import Copy, Grid
from generator.press.typesetting.flowing import Leaf, Story, column_width, flow
from generator.press.typesetting.grids import COLUMN_GAP
from generator.press.typesetting.line import depth

_FINE_STEP = 0.1  # points between the sizes that are tried
_GUESSES = 5
_MOST_WORTH_SHRINKING = 11  # pages
_WRAPPING = {3: 1.0, 2: 1.7}  # how much wider than one of so many columns a table's usual row may be


class PageBody:
    def __init__(self, stamper: Stamper) -> None:
        self._stamper, self._slot = stamper, stamper.need("body")
        self.width, self.height, self._style = self._slot.width, self._slot.height, self._slot.style
        self.least_size, self.least_line_height = self._style.least, self._style.least * self._style.leading

    def pour(self, stories: Sequence[Story], size: float | None = None) -> list[Leaf]:
        style = self._style._replace(size=size or self._style.size)
        return flow(self._stamper.compositor, stories, style, self.width, self.height)

    def fit(self, stories: Sequence[Story], pages: int, largest: float) -> list[Leaf]:
        """In the largest type that needs no more than `pages`; if none does, in the smallest."""
        options = list(type_sizes(self._style, largest, _FINE_STEP))
        too_large, fitting, index, tries = -1, len(options), 0, 0
        best: list[Leaf] = []
        while fitting - too_large > 1:
            leaves, tries = self.pour(stories, options[index]), tries + 1
            if len(leaves) <= pages:
                fitting, best = index, leaves
            else:
                too_large = index
            # Copy's depth grows about as the square of its size. Where that misleads, the range is halved.
            filled = (len(leaves) - 1 + leaves[-1].used / self.height) / pages
            likely = options[index] / sqrt(max(filled, 0.1))
            index = sum(size > likely for size in options) if tries < _GUESSES else (too_large + fitting) // 2
            index = min(max(index, too_large + 1), fitting - 1)
        return best or leaves

    def on_fewest_sheets(self, stories: Sequence[Story]) -> list[Leaf]:
        """In smaller type, if that saves a sheet of paper."""
        leaves = self.pour(stories)
        if len(leaves) % 2 == 0 or not 1 < len(leaves) <= _MOST_WORTH_SHRINKING:
            return leaves
        return min(leaves, self.pour(stories, self.least_size + 0.5), key=len)

    def marks(self, leaf: Leaf, ruled: bool) -> Node:
        marks = self._stamper.labelled(self._slot, at(self._slot.x, self._slot.y, leaf.marks))
        return marks + self._stamper.ruled(self._slot, self.height - leaf.used) if ruled else marks

    def depth(self, copy: Copy, columns: int) -> float:
        """In one of that many columns."""
        return depth(self._stamper.compositor.lines(copy, self._style, column_width(self.width, columns)))

    def columns_for(self, table: Grid) -> int:
        """The most that it reads well in."""
        least = usual = self._style.size * COLUMN_GAP * (len(table.head) - 1)
        for cells in zip(table.head, *table.rows, strict=True):
            lows, highs = zip(*(self._stamper.compositor.extent(cell, self._style) for cell in cells), strict=True)
            least, usual = least + max(lows), usual + sorted(highs)[len(highs) * 9 // 10]
        for columns, wrapping in _WRAPPING.items():
            if max(least, usual / wrapping) <= column_width(self.width, columns):
                return columns
        return 1
