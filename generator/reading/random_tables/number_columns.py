"""Which of a table's columns hold roll numbers."""

from itertools import pairwise

from generator.reading.located import Items
from generator.reading.random_tables.headings import (
    bare,
    dice_in,
    is_number_heading,
    is_odds_heading,
    is_roll_heading,
    range_in,
    split_title,
)
from generator.reading.random_tables.model import Draft, Purpose
from generator.reading.ranges import Range

NO_NUMBER = ("", "-", "–", "—")


def are_not_for_rolling(draft: Draft, purpose: Purpose) -> bool:
    """A list may keep something else under "Roll", such as the score to beat."""
    ranges = _ranges(draft.numbers)
    if purpose.dice_given or _has_span(ranges) or not is_roll_heading(draft.number_heading):
        return False
    if not ranges:
        draft.dice = ""
    return not draft.dice and not (len(ranges) == len(draft.numbers) > 3 and _run_on(ranges) and _starts_low(ranges))


def _starts_low(ranges: list[Range]) -> bool:
    """As the results of one, two or three dice do, or of a d66."""
    return min(found.low for found in ranges) in (1, 2, 3, 11)


def _ranges(cells: list[str]) -> list[Range]:
    return [found for cell in cells if (found := range_in(cell))]


def _has_span(ranges: list[Range]) -> bool:
    return any(found.low != found.high for found in ranges)


def _run_on(ranges: list[Range]) -> bool:
    """Does each start where the one before it ends? On a d66, 21 follows 16."""
    steps = [(before.high, after.low) for before, after in pairwise(sorted(ranges, key=lambda found: found.low))]
    return bool(steps) and all(low == high + 1 or (high % 10, low - high) == (6, 5) for high, low in steps)


def _mostly_numbers(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return 2 * len(_ranges(filled)) >= len(filled) > 0


def number_columns(headings: Items, columns: list[list[str]], purpose: Purpose) -> list[int]:
    """The first table's roll numbers, and those of each table to its right."""
    if len(headings) < 2:
        return []
    named = [index for index, heading in enumerate(headings) if is_roll_heading(heading)]
    certain = [index for index in named if purpose.one_table or _mostly_numbers(columns[index]) or index == 0]
    if _first_holds_numbers(headings, columns[0], purpose) and not (certain and certain[0] <= 1):
        certain.insert(0, 0)
    if not certain and purpose.as_data and not purpose.dice_given:
        return []
    if not certain:
        return [i for i, heading in enumerate(headings) if _may_head_numbers(heading) and covers_a_die(columns[i])][:1]
    found = certain[:1]
    for index in range(found[0] + 2, len(headings) - 1):
        is_alike = index in named or (headings[index] == headings[found[0]] and _run_on(_ranges(columns[index])))
        if found[0] == 0 and index > found[-1] + 1 and is_alike and _mostly_numbers(columns[index]):
            found.append(index)
    return found


def _may_head_numbers(heading: str) -> bool:
    return is_number_heading(heading) or is_odds_heading(heading) or bool(dice_in(heading))


def _first_holds_numbers(headings: Items, cells: list[str], purpose: Purpose) -> bool:
    heading = headings[0]
    if bare(heading) == "name" or not _mostly_numbers(cells):
        return False
    ranges = _ranges(cells)
    if is_odds_heading(heading):
        return _has_span(ranges) and not any("/" in cell for cell in cells)
    has_name = "name" in map(bare, headings)
    if split_title(heading)[1] or not heading:
        return True
    if is_number_heading(heading) and not has_name:
        return not purpose.as_data or _has_span(ranges) or _run_on(ranges)
    if purpose.as_data and not purpose.dice_given:
        return is_number_heading(heading) and covers_a_die(cells)
    return not purpose.one_table and (_has_span(ranges) or (_run_on(ranges) and _starts_low(ranges)))


def covers_a_die(cells: list[str]) -> bool:
    ranges = _ranges(filled := [cell for cell in cells if cell not in NO_NUMBER])
    return len(ranges) == len(filled) and _has_span(ranges) and _run_on(ranges) and _starts_low(ranges)


def alternative_columns(columns: list[list[str]]) -> list[int]:
    """Columns of ranges side by side that share their results, such as one for each terrain."""
    found = [index for index, cells in enumerate(columns) if covers_a_die(cells)]
    return found if 1 < len(found) < len(columns) and found[-1] - found[0] == len(found) - 1 else []
