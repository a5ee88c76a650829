"""Which of the schedule's tables a player means."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from generator.games.schedule.cells import slot_in
from generator.games.schedule.columns import Role
from generator.games.schedule.sheets import Row
from generator.games.time_words import HOUR, NO_YEAR, TimeWords, is_only_time, read_time_words
from generator.names import key

# For each column of the list, the schedule's columns that it may name, the likeliest first.
NAMES_A = {
    Role.ID: (Role.ID,),
    Role.TITLE: (Role.TITLE, Role.ID, Role.SYSTEM),
    Role.SYSTEM: (Role.TITLE, Role.SYSTEM, Role.ID),
    Role.TABLE: (Role.TABLE, Role.ID, Role.TITLE, Role.ROOM),
    Role.ROOM: (Role.ROOM, Role.TABLE),
    Role.GM: (Role.GM,),
    Role.CHOICE: (Role.TITLE, Role.ID, Role.SYSTEM, Role.TABLE),
}
_BETWEEN_CHOICES = re.compile(r"([,;\n] *)")
_MOST_PIECES, _MOST_PIECES_OF_ONE = 40, 6  # every run of pieces is tried, so a long text would be slow
_LONGEST_LABEL = 300
_JOINING_WORDS = re.compile(r"\b(?:with|by|gm|dm|in|on|at)\b|[()\[\]|·]|:(?!\d)| [-–—](?= )")


def _spelling(text: str) -> str:
    return key(text).removeprefix("table_").removeprefix("the_").lstrip("#0")


class TableFinder:
    def __init__(self, tables: Sequence[Row]) -> None:
        self.tables = tables
        self.times = [read_time_words(slot_in(table, [])) for table in tables]
        self.index: dict[Role, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
        for position, table in enumerate(tables):
            for role, text in table.cells.items():
                self.index[role][_spelling(text)].add(position)
        if Role.TABLE not in self.index and Role.ID not in self.index:  # then a number is a place in the list
            self.index[Role.ID] = {str(position + 1): {position} for position in range(len(tables))}
        self._labels: dict[str, set[int]] = {}  # many players choose each

    def find(self, row: Row) -> list[int]:
        """The tables that agree with all that the row says, as far as the schedule has such columns."""
        fits = [
            self._named(role, row.get(role))
            for role, meanings in NAMES_A.items()
            if row.get(role) and any(meaning in self.index for meaning in meanings)
        ]
        when = read_time_words(slot_in(row, []))
        return sorted(each for each in set.intersection(*fits or [set()]) if _agree(when, self.times[each]))

    def one_for_each_table(self, row: Row) -> list[Row]:
        """A cell may list several tables, as a form's tick boxes do."""
        for role in (Role.ID, Role.TITLE, Role.SYSTEM, Role.TABLE, Role.CHOICE):
            if len(choices := list(self._choices(role, row.get(role)))) > 1:
                return [row._replace(cells=row.cells | {role: choice}) for choice in choices]
        return [row]

    def _choices(self, role: Role, text: str) -> Iterator[str]:
        """A title may hold a comma, so the longest run of pieces that names a table is taken each time."""
        parts = _BETWEEN_CHOICES.split(text)
        pieces = [piece + mark for piece, mark in zip(parts[::2], [*parts[1::2], ""], strict=True)]
        if len(pieces) > _MOST_PIECES or not any(self._named(role, run) for run in _runs(pieces, anywhere=True)):
            yield text
            return
        while pieces:
            runs = list(_runs(pieces))
            count = max((n for n, run in enumerate(runs, 1) if self._named(role, run)), default=1)
            yield from filter(None, [runs[count - 1]])
            pieces = pieces[count:]

    def _named(self, role: Role, text: str) -> set[int]:
        exact = (self.index.get(meaning, {}).get(_spelling(text)) for meaning in NAMES_A[role])
        if found := next(filter(None, exact), None):
            return found
        if text not in self._labels:
            self._labels[text] = {n for n in range(len(self.tables)) if self._is_label(text, n)}
        return self._labels[text]

    def _is_label(self, text: str, position: int) -> bool:
        """As in "R1: The Vault (Sat 10am)": the table's title or id, with nothing that is not true of that table."""
        table, rest = self.tables[position], " ".join(text.casefold().split())
        names = [name for role in (Role.TITLE, Role.ID) if (name := table.get(role).casefold()) and name in rest]
        if not names or len(rest) > _LONGEST_LABEL:
            return False
        names = [name for name in names if not name.isdecimal()]  # which may as well be an hour or a sequel's number
        if (without_name := _without(rest, names)) == rest:
            return False
        others = [table.get(role).casefold() for role in (Role.SYSTEM, Role.GM, Role.ROOM)]
        rest = _without(without_name, [*others, f"table {table.get(Role.TABLE).casefold()}"])
        rest = _JOINING_WORDS.sub(" ", rest).strip(" ,-–—")
        return not rest or (is_only_time(rest) and _agree(read_time_words(rest), self.times[position]))


def _runs(pieces: Sequence[str], anywhere: bool = False) -> Iterator[str]:
    """The first piece, the first two, and so on."""
    for start in range(len(pieces) if anywhere else 1):
        for end in range(start + 1, min(len(pieces), start + _MOST_PIECES_OF_ONE) + 1):
            yield "".join(pieces[start:end]).strip(" ,;\n")


def _without(text: str, phrases: Sequence[str]) -> str:
    for phrase in sorted(filter(None, phrases), key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(phrase)}(?!\w)", " ", text, count=1)
    return text


def _part_of_day(minutes: int) -> int:
    """0 for the morning, 1 for the afternoon and 2 for the evening."""
    return (minutes >= 12 * HOUR) + (minutes >= 17 * HOUR)


def _agree(given: TimeWords, table: TimeWords) -> bool:
    weekdays = {_weekday(given), _weekday(table)} - {None}
    if len(weekdays) > 1:
        return False
    dates = [{(day.month, day.day) for day in when.dates if day} for when in (given, table)]
    if all(dates) and not dates[0] & dates[1]:
        return False
    if given.day and given.weekday is None and not dates[0] and key(given.day) != key(table.day):
        return False
    if given.start is not None and table.start is not None:
        return given.start == table.start
    if given.start is not None or f"{key(table.time)}_".startswith(f"{key(given.time)}_".lstrip("_")):
        return True
    if given.part_of_day is None or table.start is None:
        return False
    return _part_of_day(given.part_of_day) == _part_of_day(table.start)


def _weekday(when: TimeWords) -> int | None:
    """As typed, or that of a date that has a year and only one reading."""
    dates = {day for day in when.dates if day and day.year != NO_YEAR}
    return dates.pop().weekday() if when.weekday is None and len(dates) == 1 else when.weekday
