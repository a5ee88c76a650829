"""Rows of cells to drafts: tables one under another, with their titles and headings."""

from collections.abc import Iterator
from itertools import groupby

from generator.errors import Problem, quoted
from generator.names import key
from generator.reading.located import Items, Scalar, placed
from generator.reading.random_tables.columns import cell_at, drafts_under
from generator.reading.random_tables.headings import (
    bare,
    is_odds_heading,
    is_roll_heading,
    is_sentence,
    is_statement,
    is_usual_heading,
    plain,
    range_in,
    split_title,
)
from generator.reading.random_tables.lines import TextLine, numbered_line
from generator.reading.random_tables.lists import read_lines
from generator.reading.random_tables.model import Findings
from generator.reading.spreadsheet import TITLE_ROWS, first_full_row


def read_grid(rows: list[Items], title: str, found: Findings) -> None:
    """A whole sheet. `title` is for a table that has none above it."""
    rows = [row for row in rows if not row[0].startswith("```")]  # copied with the text
    if not rows:
        return
    for side in [_with_gaps(rows)] if found.purpose.one_table else _sides(_with_gaps(rows)):
        if _is_a_list(side, found):
            read_lines([TextLine(", ".join(filter(None, row)), row.place) for row in side], title, found)
            continue
        for block in _blocks(side, found):
            for part in [block] if found.purpose.one_table else _sides(block):
                read_block([row for row in part if any(row)], title, found)


def _with_gaps(rows: list[Items]) -> list[Items]:
    """The readers drop empty rows; put one back wherever the lines skip."""
    spaced: list[Items] = []
    for row in rows:
        if spaced and row.place.line > spaced[-1].place.line + 1 + sum(cell.count("\n") for cell in spaced[-1]):
            spaced.append(placed(Items(), row.place))
        spaced.append(row)
    return spaced


def _filled(row: Items) -> int:
    return sum(map(bool, row))


def _sides(rows: list[Items]) -> Iterator[list[Items]]:
    """The parts that empty columns keep apart."""
    used = {index for row in rows for index, cell in enumerate(row) if cell}
    runs = [list(run) for is_used, run in groupby(range(max(used) + 1), used.__contains__) if is_used]
    starts = [run[0] for run in runs[:1]] + [run[0] for run in runs[1:] if not _only_describes(rows, run)]
    for start, end in zip(starts, [*starts[1:], max(used) + 1], strict=True):
        yield [placed(Items(row[start:end]), row.place) for row in rows]


def _only_describes(rows: list[Items], run: list[int]) -> bool:
    top = next(cell for row in rows for index in run if (cell := cell_at(row, index)))
    return bare(top) in ("notes", "note", "text", "description", "cost", "price", "value", "effect", "weight")


def _is_a_list(rows: list[Items], found: Findings) -> bool:
    filled = [row for row in rows if any(row)]
    first = filled[0][0]
    if any(any(row[1:]) for row in rows):  # lines of text that their commas have cut up
        are_sentences = all(is_sentence(", ".join(filter(None, row))) for row in filled) and _filled(filled[0]) == 1
        is_list = all((item := numbered_line(row[0])) and item.is_marked for row in filled)
        return is_list or (are_sentences and not any(range_in(row[0]) or "name" in map(key, row) for row in filled))
    return not found.purpose.one_table or bool(is_statement(first) or numbered_line(first) or split_title(first)[1])


def _heads_numbers(rows: list[Items], index: int) -> bool:
    """Does this row start with dice or "Roll", above roll numbers?"""
    row = rows[index]
    column = next((column for column, cell in enumerate(row) if cell), 0)
    if _filled(row) < 2 or not is_roll_heading(row[column]):
        return False
    below = next((other for other in rows[index + 1 : index + 3] if any(other)), Items())
    if row[column] == "00":  # a heading only above a list that ends with it
        return not any(cell_at(other, column) for other in rows[:index] if _filled(other) > 1) and any(
            (found := range_in(cell_at(other, column))) and found.high == 100 for other in rows[index + 1 :]
        )
    return bool(range_in(cell_at(below, column)))


def _blocks(rows: list[Items], found: Findings) -> Iterator[list[Items]]:
    """The tables that stand one under another. An empty row alone ends none."""
    start, last = 0, None  # `last` is the last row so far that is wider than a title
    for index in (index for index, row in enumerate(rows) if _filled(row) > 1):
        if last is not None and _starts_a_table(rows, last, index, found):
            end = _top_of_titles(rows, last, index)
            if any(_filled(row) > 1 for row in rows[start:end]):
                yield rows[start:end]
                start = end
        last = index
    yield rows[start:]


def _starts_a_table(rows: list[Items], last: int, index: int, found: Findings) -> bool:
    """With headings, or where the numbers start again under a title."""
    row, between = rows[index], rows[last + 1 : index]
    if _heads_numbers(rows, index):
        return True
    if not all(map(any, between)):
        below = rows[index + 1] if index + 1 < len(rows) else Items()
        has_odds = any(is_odds_heading(cell) and cell_at(below, n)[:1].isdigit() for n, cell in enumerate(row))
        may_be_row = found.purpose.one_table and "name" not in map(key, row)
        if has_odds or (not may_be_row and all(map(is_usual_heading, filter(None, row)))):
            return True
    first = range_in(row[0]) if between and any(between[-1]) else None
    return bool(first and first.low == 1 and range_in(rows[last][0]))


def _top_of_titles(rows: list[Items], last: int, index: int) -> int:
    """Where the titles start that belong to the table at `index`."""
    if last == index - 1:  # a wide row may hold the titles of tables that stand side by side
        return last if _is_titles(rows[last]) and not (last and any(rows[last - 1])) else index
    gap = next((n for n in range(last + 1, index) if not any(rows[n])), None)
    return index - (not range_in(cell_at(rows[index - 1], 0))) if gap is None else gap


def _is_titles(row: Items) -> bool:
    return not any(map(range_in, row)) and not all(row[: len(row) - 1] or [""])


def read_block(rows: list[Items], title: str, found: Findings, has_headings: bool = False) -> None:
    """One run of rows under one row of headings, or none."""
    if not rows:
        return
    top = range(min(len(rows), TITLE_ROWS))
    start = next((n for n in top if "name" in map(key, rows[n]) or _heads_numbers(rows, n)), None)
    notes = []
    if start is not None:
        has_headings = True
    elif has_headings:
        start = 0
    else:
        start = first_full_row(rows)
        has_headings = not _is_data(rows[start], found)
        is_plain = any(is_usual_heading(cell) or is_roll_heading(cell) for cell in rows[start])
        if has_headings and not is_plain and not any(map(range_in, rows[min(start + 1, len(rows) - 1)])):
            message = f"Took {quoted(', '.join(filter(None, rows[start])))} for headings."
            notes.append(Problem(message, "If it is a row, put headings above it.", rows[start].place))
        if not has_headings and not range_in(rows[start][0]):
            start = 0  # in a list with no headings, a short row is as good as any
    body = rows[start + has_headings :]
    blank = placed(Scalar(""), rows[start].place)
    headings = rows[start] if has_headings else placed(Items([blank] * max(map(len, body))), rows[start].place)
    drafts = drafts_under(headings, body, rows[:start], title, found) if body else []
    if not drafts:
        found.left_out += [row.place for row in rows]
    for draft in drafts:
        draft.notes += notes
    if start > 1 and _filled(rows[0]) == 1 and not found.drafts:
        found.title = found.title or plain(next(filter(None, rows[0])))
    found.drafts += drafts


def _is_data(row: Items, found: Findings) -> bool:
    if range_in(row[0]) or is_statement(row[0]):
        return True
    if found.purpose.one_table or any(is_usual_heading(cell) or is_roll_heading(cell) for cell in row):
        return False
    return any(is_sentence(cell) or len(cell) > 40 or (cell[:1].isdigit() and row[0]) for cell in row)
