"""Set copy, a line at a time, and how lines fill a column."""

from collections.abc import Callable, Sequence
from copy import copy
from itertools import pairwise

from generator.press.drawing.nodes import EMPTY, Column, Node


class Line:
    """A strip across a column that is never split: a line of text, a table row, a picture.

    Fitting measures many lines that it never prints, so their marks are only made when asked for.
    """

    __slots__ = ("_draw", "_marks", "after", "before", "forced", "header", "height", "keep")

    def __init__(self, height: float, draw: Callable[[], Node], before: float = 0, after: float = 0) -> None:
        self.height, self._draw, self.before, self.after = height, draw, before, after
        self._marks: Node | None = None
        self.keep = False  # with the next line
        self.forced = False  # a word had to be broken, or a table taken apart
        self.header: Line | None = None  # repeated above it at the top of a column

    @property
    def marks(self) -> Node:
        if self._marks is None:
            self._marks = self._draw()
        return self._marks

    def kept_with_next(self) -> "Line":
        """A copy, since equal paragraphs share their lines."""
        line = copy(self)
        line.keep = True
        return line


Lines = Sequence[Line]


def depth(lines: Lines) -> float:
    total, above = 0.0, None
    for line in lines:
        total += line.height if above is None else line.height + max(line.before, above.after)
        above = line
    return total


def stack(lines: Lines) -> Node:
    """The lines' marks, one under another."""
    if len(lines) < 2:
        return lines[0].marks if lines else EMPTY
    drops = [above.height + max(line.before, above.after) for above, line in pairwise(lines)]
    return Column([line.marks for line in lines], [0, *drops])


def take(
    lines: Lines, start: int, height: float, at_least_one: bool = True, tidy: bool = True
) -> tuple[list[Line], int]:
    """The lines from `start` that fit `height`, and where the next column starts. `tidy` honours `keep`."""
    header = lines[start].header if start < len(lines) else None
    if header and header.height + lines[start].height > height:
        header = None
    end, used, above = start, header.height if header else 0.0, header
    while end < len(lines):
        used += lines[end].height + (max(lines[end].before, above.after) if above else 0)
        if used > height + 0.01:
            break
        above, end = lines[end], end + 1
    if end < len(lines):
        last = end
        while tidy and last > start and lines[last - 1].keep:
            last -= 1
        end = last if last > start or not at_least_one else max(end, start + 1)
    return [*([header] if header and end > start else []), *lines[start:end]], end
