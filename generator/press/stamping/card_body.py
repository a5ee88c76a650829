"""Fit a card's text: a large emblem for short text, then less emblem, smaller type, and further faces."""

from collections.abc import Iterator
from pathlib import Path

from generator.press.drawing.nodes import Node, at
from generator.press.plates.plate import Slot
from generator.press.stamping.stamper import Stamper, fits, sizes
from generator.press.typesetting.copy import Copy, Emblem
from generator.press.typesetting.line import Lines, depth, stack, take
from generator.press.typesetting.style import Style

_EMBLEM_LEAST, _EMBLEM_MOST, _PICTURE_BEFORE_MORE = 0.19, 0.68, 0.285  # of the body's height
_EMBLEM_FOR_A_POINT = 0.11  # how much more of the body the emblem must keep, for each point over the comfortable size
_COMFORTABLE = 8.5  # points: the emblem goes before the type gets smaller than this
_TIGHT = 0.93  # of the leading, when it saves a face
_UNDER_EMBLEM, _DEEPEST_STRIP = 0.5, 4.1  # ems


class CardBody:
    def __init__(self, front: Stamper) -> None:
        self._front, self._slot, self._lines = front, front.need("body"), front.compositor.lines
        self._smallest = self._slot.style._replace(size=self._slot.style.least)

    def holds_strip(self, strip: Copy) -> bool:
        return fits(self._lines(strip, self._smallest, self._slot.width), self._smallest.size * _DEEPEST_STRIP)

    def one_face(self, text: Copy, flavor: Copy, icon: str, picture: Path | None) -> Node | None:
        body = self._slot
        shortest = depth(self._lines(text, self._smallest, body.width))
        for style, least in self._settings(has_picture=picture is not None):
            if shortest * style.size / style.least * _TIGHT * _TIGHT > (1 - least) * body.height:
                continue  # larger type is never shorter, so this need not be set
            lines, foot = (self._lines(copy, style, body.width) for copy in (text, flavor))
            gap = style.size * _UNDER_EMBLEM
            spare = body.height - depth([*lines, *foot]) - (gap if least else 0)
            if spare < least * body.height or (style.size > style.least and not fits(lines, body.height)):
                continue
            if spare >= _EMBLEM_LEAST * body.height or picture:
                emblem = Emblem(icon, picture, min(spare - gap, _EMBLEM_MOST * body.height))
                lines = [*self._lines((emblem,), style, body.width), *lines]
            return at(body.x, body.y, stack(lines) + at(0, body.height - depth(foot), stack(foot)))
        return None

    def _settings(self, has_picture: bool) -> Iterator[tuple[Style, float]]:
        """Each type size to try, with the least share of the body that the emblem must keep."""
        styles = sizes(self._slot.style)
        for style in styles:
            if style.size >= _COMFORTABLE or has_picture:
                yield style, _EMBLEM_LEAST + _EMBLEM_FOR_A_POINT * max(style.size - _COMFORTABLE, 0)
        if not has_picture:
            yield from ((style, 0) for style in styles if style.size <= _COMFORTABLE)
            yield styles[-1]._replace(leading=self._slot.style.leading * _TIGHT), 0

    def several_faces(self, more: Stamper, copy: Copy, picture: Path | None) -> list[Node]:
        """The first is for the front, and the others for `more`."""
        later = more.need("body")
        emblem = (Emblem("", picture, self._slot.height * _PICTURE_BEFORE_MORE),) if picture else ()
        first, *rest = self._fewest_columns(later, (*emblem, *copy))
        return [self._front.place(self._slot, first), *(more.place(later, lines) for lines in rest)]

    def _fewest_columns(self, later: Slot, copy: Copy) -> list[Lines]:
        """The largest type that needs no more faces than the smallest and tightest does."""
        first = self._slot

        def poured(style: Style, tidy: bool = True) -> list[Lines]:
            lines, start = self._lines(copy, style, min(first.width, later.width)), 0
            columns: list[Lines] = []
            while start < len(lines):
                column, start = take(lines, start, (later if columns else first).height, tidy=tidy)
                columns.append(column)
            return columns

        styles = sizes(first.style, min(_COMFORTABLE, first.style.size))
        tight = styles[-1]._replace(leading=first.style.leading * _TIGHT)
        best = min(poured(tight), poured(tight, tidy=False), key=len)
        for style in reversed(styles):
            columns = poured(style)
            is_forced = style.size > style.least and any(line.forced for column in columns for line in column)
            if len(columns) > len(best) or is_forced:
                break
            best = columns
        return best
