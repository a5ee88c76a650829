"""Seat a list of players at the schedule's tables."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from generator.errors import Problem, quoted
from generator.games.schedule.cells import names_in, slot_in
from generator.games.schedule.columns import Role
from generator.games.schedule.sheets import Row, Sheet
from generator.games.schedule.statuses import reason_not_to_seat
from generator.games.time_words import TimeWords, read_time_words
from generator.names import key

# For each column of the list, the schedule's columns that it may name, the likeliest first.
_NAMES_A = {
    Role.ID: (Role.ID,),
    Role.TITLE: (Role.TITLE, Role.ID, Role.SYSTEM),
    Role.SYSTEM: (Role.TITLE, Role.SYSTEM, Role.ID),
    Role.TABLE: (Role.TABLE, Role.ID, Role.TITLE, Role.ROOM),
    Role.ROOM: (Role.ROOM, Role.TABLE),
    Role.GM: (Role.GM,),
}


def sign_ups(sheet: Sheet, tables: Sequence[Row], notes: list[Problem]) -> Iterator[tuple[int, str]]:
    """The position of a table, and a name to seat there."""
    finder = _TableFinder(tables)
    unseated: dict[tuple[str, str], list[tuple[Row, list[str]]]] = defaultdict(list)
    for row in sheet.rows():
        if not (names := names_in(row, notes)):
            continue
        if reason := reason_not_to_seat(row):
            unseated[reason, ""].append((row, names))
            continue
        wanted = " ".join(filter(None, (*map(row.get, _NAMES_A), slot_in(row, []))))
        found = finder.find(row) if wanted else []
        if len(found) == 1:
            yield from ((found[0], name) for name in names)
        elif found:
            lines = ", ".join(str(tables[position].place.line) for position in found)
            unseated[f"{quoted(wanted)} fits the schedule's lines {lines}", "Add the time or the room."].append(
                (row, names)
            )
        elif wanted:
            unseated[f"no table fits {quoted(wanted)}", "Spell it as the schedule does."].append((row, names))
        else:
            unseated["no table is given", "Add its title."].append((row, names))
    for (reason, hint), rows in unseated.items():
        who = ", ".join(name for _, names in rows for name in names)
        notes.append(Problem(f"Did not seat {who}: {reason}.", hint, rows[0][0].place))


def _spelling(text: str) -> str:
    return key(text).removeprefix("table_").lstrip("#0")


class _TableFinder:
    def __init__(self, tables: Sequence[Row]) -> None:
        self.times = [read_time_words(slot_in(table, [])) for table in tables]
        self.index: dict[Role, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
        for position, table in enumerate(tables):
            for role, text in table.cells.items():
                self.index[role][_spelling(text)].add(position)
        if Role.TABLE not in self.index and Role.ID not in self.index:  # then a number is a place in the list
            self.index[Role.ID] = {str(position + 1): {position} for position in range(len(tables))}

    def find(self, row: Row) -> list[int]:
        """The tables that agree with all that the row says, as far as the schedule has such columns."""
        when, found, is_named = read_time_words(slot_in(row, [])), set(range(len(self.times))), False
        for role, meanings in _NAMES_A.items():
            if row.get(role) and any(meaning in self.index for meaning in meanings):
                fits = (self.index.get(meaning, {}).get(_spelling(row.get(role))) for meaning in meanings)
                found, is_named = found & next(filter(None, fits), set()), True
        return sorted(position for position in found if is_named and _agree(when, self.times[position]))


def _agree(given: TimeWords, table: TimeWords) -> bool:
    if given.weekday is not None and table.weekday is not None and given.weekday != table.weekday:
        return False
    dates = [{(day.month, day.day) for day in when.dates if day} for when in (given, table)]
    if all(dates) and not dates[0] & dates[1]:
        return False
    if given.day and given.weekday is None and not dates[0] and key(given.day) != key(table.day):
        return False
    if given.start is not None and table.start is not None:
        return given.start == table.start
    return given.start is not None or f"{key(table.time)}_".startswith(f"{key(given.time)}_".lstrip("_"))
