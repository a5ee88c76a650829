"""The rows under one row of headings to drafts: one, or several that stand side by side."""

import re
from itertools import pairwise

from generator.errors import Place, Problem
from generator.markup import without_pasted_markup
from generator.reading.located import Items, Scalar, placed
from generator.reading.random_tables.headings import (
    ENDS_OF_A_RANGE,
    bare,
    dice_heading,
    is_odds_heading,
    is_statement,
    is_usual_heading,
    plain,
    range_in,
    split_title,
)
from generator.reading.random_tables.model import Draft, Findings
from generator.reading.random_tables.number_columns import (
    NO_NUMBER,
    alternative_columns,
    are_not_for_rolling,
    covers_a_die,
    number_columns,
)
from generator.reading.spreadsheet import records_under


def cell_at(row: Items, index: int) -> str:
    return row[index] if index < len(row) else ""


def drafts_under(headings: Items, rows: list[Items], above: list[Items], title: str, found: Findings) -> list[Draft]:
    """`above` are the rows over the headings, which may hold a title for each table."""
    notes = []
    if tuple(map(bare, headings[:2])) in ENDS_OF_A_RANGE and len(headings) > 2:
        ranged = [_with_first(row, "-".join(filter(None, row[:2]))) for row in rows]
        if covers_a_die([row[0] for row in ranged]):
            headings, rows = _with_first(headings, "Roll"), ranged
    elif not found.purpose.one_table and _is_a_square(headings, rows):
        headings, rows = _by_two_digits(headings, rows)
        notes.append(Problem(f"Took this grid for a {headings[0]}: down, then across.", "", headings.place))
    purpose, width = found.purpose, len(headings)
    headings = placed(Items(placed(Scalar(without_pasted_markup(h)), headings.place) for h in headings), headings.place)
    rows = [row for row in rows if row != headings]
    columns = [[cell_at(row, index) for row in rows] for index in range(width)]
    numbers = number_columns(headings, columns, purpose)
    if alternatives := alternative_columns(columns) if not purpose.one_table else []:
        shared = [index for index in range(width) if index not in alternatives]
        drafts = []
        for index in alternatives:
            own = [row for row in rows if cell_at(row, index) not in NO_NUMBER]
            drafts.append(_draft(headings, own, index, shared, headings[index], found))
        return drafts
    if len(numbers) > 1:
        starts = [0, *numbers[1:]]
    elif not numbers and not purpose.one_table and _are_separate_lists(headings, columns):
        starts = list(range(width))
        hint = "To keep each row together, number the rows."
        notes.append(Problem("Took each column for a table of its own.", hint, headings.place))
    else:
        starts = [i for i in range(width) if i == 0 or (headings[i] == headings[0] != "" and not numbers)]
    drafts = []
    for start, end in pairwise([*starts, width]):
        number = next((index for index in numbers if start <= index < end), None)
        others = [index for index in range(start, end) if index != number]
        titles = [(text, row.place) for row in above if (text := next(filter(None, row[start:end]), ""))]
        names = [text for text, _ in titles if not is_statement(text)]
        found.left_out += [place for text, place in titles if text not in (*names[:1], *names[-1:])]
        own = [row for row in rows if any(row[start:end])] if len(starts) > 1 else rows
        is_another = len(starts) > 1 and len({bare(headings[s + 1 if numbers else s]) for s in starts}) > 1
        name = names[-1] if names and not (is_another and _one_title(above)) else ""
        name = name or (headings[others[0]] if is_another and others else "") or title * (not drafts)
        if own and others:
            drafts.append(_draft(headings, own, number, others, name, found, is_last=end == width))
            drafts[-1].notes += notes
    return [draft for draft in drafts if draft.records]


def _with_first(row: Items, cell: str) -> Items:
    """With one cell in place of the first two."""
    return placed(Items([placed(Scalar(cell), row.place), *row[2:]]), row.place)


def _is_a_square(headings: Items, rows: list[Items]) -> bool:
    """With one die down its side and another along its top."""
    faces = [str(face) for face in range(1, len(rows) + 1)]
    return len(rows) in (4, 6, 8) and list(map(plain, headings[1:])) == faces == [plain(row[0]) for row in rows]


def _by_two_digits(headings: Items, rows: list[Items]) -> tuple[Items, list[Items]]:
    def row_of(place: Place, *cells: str) -> Items:
        return placed(Items(placed(Scalar(cell), place) for cell in cells), place)

    faces = range(1, len(rows) + 1)
    listed = [
        row_of(row.place, f"{down}{across}", cell_at(row, across))
        for down, row in enumerate(rows, 1)
        for across in faces
    ]
    return row_of(headings.place, f"d{len(rows) * 11}", ""), listed


def _one_title(above: list[Items]) -> bool:
    return sum(map(bool, above[-1])) == 1


def _draft(
    headings: Items,
    rows: list[Items],
    number: int | None,
    others: list[int],
    title: str,
    found: Findings,
    is_last: bool = False,
) -> Draft:
    heading = "" if number is None else plain(headings[number])
    name, dice = split_title(title)
    own_dice = dice_heading(heading) or split_title(heading)[1] or ("d100" if heading == "%" else "")
    draft = Draft(name, headings.place, number_heading=heading, dice=own_dice or dice)
    has_weights = any(is_odds_heading(headings[index]) for index in others)
    kept = []
    for row in rows:
        first, *rest = [cell_at(row, index) for index in (others if number is None else [number, *others])]
        is_remark = number is not None and not any(rest) and not first[:1].isdigit() and not range_in(first)
        is_total = has_weights and any(bare(cell) in ("total", "sum") for cell in (first, *rest[:1]) if len(cell) < 9)
        if is_remark or (is_total and row is rows[-1] and not found.purpose.one_table):
            found.left_out.append(row.place)
        else:
            kept.append(row)
    # The last table takes any cells beyond the headings, so that they are reported.
    end = len(headings) if is_last else None
    own = [placed(Items([*(cell_at(row, i) for i in others), *(row[end:] if end else ())]), row.place) for row in kept]
    own_headings = placed(Items(headings[index] for index in others), headings.place)
    first_column = 2 if number is not None and number < others[0] else 1
    draft.records = records_under(own_headings, own, first_column, skip_headings=False)
    if number is not None:
        draft.numbers = [cell_at(row, number) for row in kept]
        if not any(draft.numbers) or (found.purpose.one_table and are_not_for_rolling(draft, found.purpose)):
            draft.numbers = []
    return draft


def _are_separate_lists(headings: Items, columns: list[list[str]]) -> bool:
    lengths = [sum(map(bool, cells)) for cells in columns]
    if len(columns) < 2 or not all(headings) or any(not all(c[:n]) for c, n in zip(columns, lengths, strict=True)):
        return False
    if any(is_odds_heading(heading) or re.fullmatch("notes|details|effects", bare(heading)) for heading in headings):
        return False
    is_ragged = len(set(lengths)) > 1 and not any(map(is_usual_heading, headings[1:]))
    return lengths[0] < max(lengths) or (is_ragged and min(lengths) > 1) or all(bare(h)[-1:] == "s" for h in headings)
