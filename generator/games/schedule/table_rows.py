"""Which rows of a schedule are tables, and the day and time that a row takes from those above it."""

import re
from collections.abc import Iterator

from generator.errors import Problem, quoted
from generator.games.schedule.columns import WHEN, Role
from generator.games.schedule.sheets import Row, Sheet
from generator.games.schedule.statuses import is_table_cancelled
from generator.games.time_words import is_only_time, read_time_words
from generator.names import listed

_DAYS, _TIMES = (Role.DAY, Role.DATE), (Role.SLOT, Role.START, Role.END)
_TOTAL = re.compile(r"(grand |sub)?totals?:?", re.IGNORECASE)


def is_day(text: str) -> bool:
    when = read_time_words(text)
    return bool(when.day) and not re.search(r"\w", when.time)


def _is_heading(row: Row) -> bool:
    """Such as "Saturday" or "Sunday morning (9-1)" alone in its row."""
    return len(set(filter(None, row.typed))) == 1 and is_only_time(_heading(row))


def _heading(row: Row) -> str:
    return re.sub(r"</?[bi]>", "", next(filter(None, row.typed)))


def table_rows(sheet: Sheet, notes: list[Problem]) -> list[Row]:
    """A day may be the sheet's name, or a row of its own above its tables."""
    days = [text for text in (sheet.name, *(" ".join(row).strip() for row in sheet.above)) if is_day(text)]
    day, time, rows = days[-1] if days else "", "", []
    for row in _filled_down(sheet, notes):
        if _is_heading(row):
            when = read_time_words(_heading(row))
            day, time = when.day or day, when.time
        elif reason := _reason_to_leave_out(sheet, row):
            notes.append(Problem(f"Left out the row {quoted(row.words)}.", reason, row.place))
        else:
            own = read_time_words(" ".join(row.get(role) for role in Role if role in WHEN))
            given = {Role.DAY: "" if own.day else day, Role.SLOT: "" if own.time else time}
            rows.append(row._replace(cells={role: text for role, text in given.items() if text} | row.cells))
    return rows


def _reason_to_leave_out(sheet: Sheet, row: Row) -> str:
    if re.match(r"\W*cancell?ed( \w+)?\W*$", row.words, re.IGNORECASE) and len(set(filter(None, row.typed))) == 1:
        return "The tables under it still print: to cancel them, say so in a Status column."
    if is_table_cancelled(row):
        return "It is not going ahead."
    if not (row.get(Role.TITLE) or row.get(Role.SYSTEM)):
        return "To print it, give it a title or a system."
    is_remark = len(row.cells.keys() - {Role.CANCELLED}) == 1 and len(sheet.columns.roles) > 2
    if is_remark or _TOTAL.fullmatch(next(filter(None, row.typed))):
        return "It does not look like a table."
    # Such as a lunch break, which has only a title, a time and a room.
    marks = [role for role in (Role.SYSTEM, Role.GM, Role.SEATS, Role.PLAYERS) if sheet.columns.has(role)]
    if len(marks) > 1 and not any(map(row.get, (*marks, Role.PLAYER))):
        return "To print it, give it a system, a GM or seats."
    return ""


def _filled_down(sheet: Sheet, notes: list[Problem]) -> Iterator[Row]:
    """Merged cells are blank in a CSV file, below their first row."""
    rows = list(sheet.rows())
    merged = [_DAYS, _TIMES] if _has_merged_times([row for row in rows if not _is_heading(row)]) else [_DAYS]
    above: dict[tuple[Role, ...], dict[Role, str]] = {}
    lines = []
    for row in rows:
        cells = dict(row.cells)
        for roles in merged:
            if _is_heading(row):
                above = {}
            elif own := {role: cells[role] for role in roles if role in cells}:
                above[roles] = own
            elif not _reason_to_leave_out(sheet, row) and not _is_undecided(sheet, row, roles):
                cells |= above.get(roles, {})
        if cells != row.cells:
            lines.append(str(row.place.line))
        yield row._replace(cells=cells)
    if lines:
        message = f"Took the day or the time of {listed('line', lines)} from the row above."
        notes.append(Problem(message, "Where that is wrong, fill it in, or write TBD.", sheet.place._replace(line=0)))


def _has_merged_times(rows: list[Row]) -> bool:
    """A third or more are blank. Fewer are tables that have no time yet."""
    blank = [row for row in rows if not any(map(row.get, _TIMES))]
    return 3 * len(blank) >= len(rows)


def _is_undecided(sheet: Sheet, row: Row, roles: tuple[Role, ...]) -> bool:
    """Does it say TBD or the like there?"""
    indexes = (index for role in roles for index in sheet.columns.roles.get(role, ()))
    return any(re.search(r"\w", row.typed[index]) for index in indexes if index < len(row.typed))
