"""Undoes what copying from a printed page does to a numbered list."""

import re
from itertools import pairwise

from generator.reading.random_tables.headings import is_roll_heading, range_in
from generator.reading.random_tables.lines import Item, TextLine, numbered_line

_WORD_START = re.compile(r"(?<=\s)\d")


def with_numbers_joined(lines: list[TextLine]) -> list[TextLine]:
    """Each number that stands on a line of its own goes in front of the line below it."""
    filled = [index for index, line in enumerate(lines) if line.text.strip()]
    lone = {index: found for index in filled if (found := range_in(lines[index].text.strip()))}
    below = dict(pairwise(filled))
    if len(lone) < 2 or next(iter(lone.values())).low > 3 or any(below.get(n, n) in lone for n in lone):
        return lines
    joined = list(lines)
    for index in lone:
        joined[index] = lines[index]._replace(text=f"{lines[index].text.strip()}\t{lines[below[index]].text.strip()}")
    taken = {below[index] for index in lone}
    return [line for index, line in enumerate(joined) if index not in taken]


def with_columns_apart(rows: list[tuple[TextLine, Item]]) -> list[tuple[TextLine, Item]]:
    """In "1 Ale 3 Mead", "2 Beer 4 Wine", the numbers go on along each line."""
    done: list[tuple[TextLine, Item]] = []
    while (last := rows[-1][1].range) and len(done) < 1000:
        left, right, expected = [], [], last.high + 1
        for line, item in rows:
            if not (halves := _split_at(item, expected, needs_mark=len(rows) == 1)):
                break
            left.append((line, halves[0]))
            right.append((line, halves[1]))
            expected = halves[1].range.high + 1 if halves[1].range else 0
        if len(right) < max(len(rows) - 1, min(len(rows), 2)):  # the last column may be one row short
            break
        done, rows = done + left + rows[len(left) :], right
    return done + rows


def _split_at(item: Item, number: int, needs_mark: bool) -> tuple[Item, Item] | None:
    for start in _WORD_START.finditer(item.text[:500]):
        rest = numbered_line(item.text[start.start() :])
        if rest and rest.range and rest.range.low == number and (rest.is_marked or not (needs_mark or item.is_marked)):
            return item._replace(text=item.text[: start.start()].rstrip(" ,;")), rest
    return None


def aligned_cells(text: str) -> list[str]:
    """The cells of a line whose columns are lined up with spaces."""
    cells: list[str] = []
    for piece in re.split(r" {3,}|(?<![.!?:]) {2}", text.strip()):
        item = numbered_line(piece)
        cells += [item.number, item.text] if item and (not cells or item.is_marked) else [piece]
    return cells


def starts_aligned_table(first: str, second: str) -> bool:
    """Under a row of headings, or with a second list beside the first."""
    if (
        "  " not in first.strip()
        or len(top := aligned_cells(first)) < 3
        or len(row := aligned_cells(second)) != len(top)
    ):
        return False
    return bool(
        range_in(row[0]) and (is_roll_heading(top[0]) or (len(top) > 3 and range_in(top[2]) and range_in(row[2])))
    )
