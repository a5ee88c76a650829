"""Pour copy down columns and over pages."""

import copy
from collections.abc import Sequence
from typing import NamedTuple

from generator import limits, run_clock
from generator.press.drawing.nodes import Node, at, group
from generator.press.typesetting.compositor import GUTTER, Compositor
from generator.press.typesetting.copy import Copy
from generator.press.typesetting.line import Line, Lines, depth, stack, take
from generator.press.typesetting.style import Style


class Story(NamedTuple):
    """A stretch of copy, or of lines already set, in so many columns."""

    copy: Copy
    columns: int = 1
    new_page: bool = False
    lines: Lines = ()
    room: float = 0  # with less than this left on the page, it starts the next
    unsplit: Sequence[Copy] = ()  # more copy, each stretch of which stays in one column


class Leaf:
    """One page of a flow."""

    def __init__(self) -> None:
        self.columns: list[tuple[float, float, Lines]] = []
        self.used = 0.0

    @property
    def marks(self) -> Node:
        return group(*(at(x, y, stack(lines)) for x, y, lines in self.columns))


def column_width(width: float, columns: int) -> float:
    return (width - GUTTER * (columns - 1)) / columns


def flow(compositor: Compositor, stories: Sequence[Story], style: Style, width: float, height: float) -> list[Leaf]:
    run_clock.allow()
    leaves = [Leaf()]
    for story in _joined(stories):
        column = column_width(width, story.columns)
        lines, start = [*compositor.lines(story.copy, style, column), *story.lines], 0
        lines += [line for own in story.unsplit for line in _kept_together(compositor.lines(own, style, column))]
        if (story.new_page or (story.room and height - leaves[-1].used < story.room)) and leaves[-1].columns and lines:
            leaves.append(Leaf())
        while start < len(lines):
            leaf = leaves[-1]
            top = leaf.used + max(lines[start].before, style.size * 0.6) if leaf.columns else 0
            columns, end = _fill(lines, start, story.columns, height - top, fresh=not leaf.columns)
            if end == len(lines) and story.columns > 1:
                columns = _balanced(lines, start, story.columns, height - top) or columns
            leaf.columns += [(n * (column + GUTTER), top, part) for n, part in enumerate(columns) if part]
            leaf.used = top + max(map(depth, columns)) if end > start else leaf.used
            if (start := end) < len(lines):
                limits.within(len(leaves) + 1, limits.PAGES, "pages in one document")
                leaves.append(Leaf())
    return leaves


def _kept_together(lines: list[Line]) -> list[Line]:
    """Copies, since a paragraph's lines serve wherever it is set again."""
    lines = list(map(copy.copy, lines))
    for line in lines[:-1]:
        line.keep = True
    return lines


def _joined(stories: Sequence[Story]) -> list[Story]:
    joined: list[Story] = []
    for story in stories:
        if joined and joined[-1].columns == story.columns > 1 and not story.new_page:
            story = joined[-1]._replace(copy=joined.pop().copy + story.copy)
        joined.append(story)
    return joined


def _fill(lines: Lines, start: int, count: int, height: float, fresh: bool) -> tuple[list[Lines], int]:
    columns: list[Lines] = []
    for _ in range(count):
        column, start = take(lines, start, height, at_least_one=fresh)
        columns.append(column)
    return columns, start


def _balanced(lines: Lines, start: int, count: int, height: float) -> list[Lines]:
    """The shortest columns that hold the rest."""
    low, best = 0.0, list[Lines]()
    while height - low > 1:
        middle = (low + height) / 2
        columns, end = _fill(lines, start, count, middle, fresh=False)
        if end == len(lines):
            height, best = middle, columns
        else:
            low = middle
    return best
