"""A table as it is typed, and the changes that house rules make to it, to a Table."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from generator import limits
from generator.dice.numbers import whole
from generator.dice.parsing import parse
from generator.dice.values import BLANK, Row, Value, bulk
from generator.errors import Place, Problem, RuinpressError, closest, did_you_mean, mistake, quoted
from generator.games.model import QUOTE
from generator.games.table_ranges import dice_results, gaps_and_overlaps, rows_out_of_reach
from generator.games.tables import OPEN, Entry, Table, plain_row
from generator.names import key
from generator.reading.located import place_of
from generator.reading.ranges import RANGE_HINT, read_range

_WORDS = ("roll", "by", "rows", "file", "table", "odds", "each", "add", "remove")


class TableBuilder:
    def __init__(self, name: str, place: Place, problems: list[Problem], notes: list[Problem] | None = None) -> None:
        self.name, self.place, self.problems = str(name), place, problems
        self.notes = [] if notes is None else notes  # what was guessed or left out in a file or in pasted text

    def build(self, spec: Any, folder: Path | None = None, base: Table | None = None) -> Table:
        """Never raises: a table with faults is reported, and stands in as well as it can."""
        try:
            table = self._build(spec, folder, base)
            if not table.entries:
                raise mistake(f"The table {quoted(self.name)} has no rows.", "Add some.")
            if table.roll or table.by:
                self.problems += [*gaps_and_overlaps(table), *rows_out_of_reach(table)]
            return table
        except RuinpressError as error:
            self.problems += error.at(self.place).problems
            return Table(self.name, (Entry(Row(name=self.name), self.place),), self.place)

    def _build(self, spec: Any, folder: Path | None, base: Table | None) -> Table:
        if isinstance(spec, list) or is_pasted(spec):
            spec = {"rows": spec}
        if not isinstance(spec, dict):
            raise mistake(f"The table {quoted(self.name)} has no rows.", "Write a list, with - before each row.")
        words = {key(name): value for name, value in spec.items() if key(name) in _WORDS}
        ranged = [(name, row) for name, row in spec.items() if key(name) not in _WORDS]
        for word, value in words.items():
            kind = dict if word == "each" else list if word in ("rows", "add", "remove") else str
            if not isinstance(value, kind) and not (word == "rows" and is_pasted(value)):
                wanted = {dict: "key: value lines", list: "a list", str: "one line of text"}[kind]
                raise mistake(f"{quoted(word)} needs {wanted}.", "See Tables in the format.", place_of(value))
        shared = plain_row(words.get("each", {}), formulas=True)
        if base and not words.keys() & {"roll", "by", "rows", "file", "table", "odds"}:
            return self._amend(base, words, ranged, shared)
        rows = [] if is_pasted(words.get("rows")) else list(words.get("rows", []))
        roll = parse(words["roll"], place_of(words["roll"])) if "roll" in words else None
        if "file" in words or is_pasted(words.get("rows")):
            from generator.games.table_sources import read_rows

            found, dice = read_rows(self.name, words, folder, shared, self.notes)
            ranged += [(span, row) for span, row in found if span]
            rows += [row for span, row in found if not span]
            roll = roll or dice
        elif stray := words.keys() & {"table", "odds"}:
            word = min(stray)
            raise mistake(
                f"{quoted(word)} is for a table from a file.", "Add file:, or remove it.", place_of(words[word])
            )
        limits.within(len(rows) + len(ranged), limits.PAGE_ROWS, "rows in one table")
        by = words.get("by", "")
        if rows and roll and not ranged:  # one row to each result, in order
            ranged = [(str(number), row) for number, row in zip(dice_results(roll), rows, strict=False)]
            if len(rows) > len(ranged):
                raise mistake(f"{roll.text} cannot reach all {len(rows)} rows.", "Use a larger die, or leave roll out.")
            rows = []
        entries = [self._entry(span, row, shared, chart=bool(by)) for span, row in ranged]
        if (ranged and not (roll or by)) or (rows and (roll or by)):
            raise mistake(
                f"The table {quoted(self.name)} needs both dice and ranges, or neither.", "Add roll: 1d6 or the like."
            )
        entries += [self._entry(str(number), row, shared) for number, row in enumerate(rows, 1)]
        return Table(self.name, _ordered(entries), self.place, roll, by, shared)

    def _entry(self, span: str, spec: Any, shared: Row, chart: bool = False) -> Entry:
        place = place_of(span, place_of(spec, self.place))
        if (found := read_range(span)) is None or found.low == -OPEN:
            hint = did_you_mean(span, _WORDS) if closest(span, _WORDS) else RANGE_HINT
            raise mistake(f"{quoted(span)} is not a range such as 2-5.", hint, place)
        try:
            row = shared | plain_row(spec if isinstance(spec, dict) else {"name": spec}, formulas=True)
        except RuinpressError as error:
            self.problems += error.at(place).problems
            row = Row(name="?")
        limits.spend(50 + 10 * bulk(row), place)
        if chart:
            row = row | {name: n for name, v in row.items() if (n := _chart_number(v)) is not None}
        elif row.get("name", BLANK) == BLANK or isinstance(row["name"], list | dict):
            self.problems.append(Problem(f"A row of {quoted(self.name)} has no name.", f"Add name: ... {QUOTE}", place))
            row = row | {"name": "?"}
        if found.high < found.low:
            raise mistake(f"The range {quoted(span)} runs backwards.", "Put the lower number first.", place)
        return Entry(row, place, *found)

    def _amend(self, base: Table, words: dict[str, Any], ranged: list[tuple[str, Any]], shared: Row) -> Table:
        changes = len(ranged) + len(words.get("add", [])) + len(words.get("remove", []))
        limits.spend(len(base.entries) * 10 * bulk(shared) + changes * (len(base.entries) + changes))
        entries = [replace(entry, row=entry.row | shared) for entry in base.entries]
        shared = (base.shared or Row()) | shared
        rows = {key(entry.name): entry.row for entry in entries}
        for name in words.get("remove", []):
            if key(str(name)) not in rows:
                hint = did_you_mean(str(name), [entry.name for entry in entries])
                raise mistake(f"{quoted(self.name)} has no row {quoted(name)}.", hint, place_of(name))
            entries = [entry for entry in entries if key(entry.name) != key(name)]
        for span, spec in [*ranged, *(("", spec) for spec in words.get("add", []))]:
            new = self._entry(span or str(OPEN - 1), spec, Row(), bool(base.by))
            known = not base.by and key(new.name) in rows
            old = rows[key(new.name)] if known else Row()
            new = replace(new, row=(old | new.row | {"name": old["name"]}) if known else shared | new.row)
            if span:
                entries = [*(piece for entry in entries for piece in _without(entry, new)), new]
            elif known:
                entries = [replace(e, row=new.row) if key(e.name) == key(new.name) else e for e in entries]
            elif base.roll or base.by:
                raise mistake(f"{quoted(new.name)} needs a range on this table.", "Write it as 12: ...", new.place)
            else:
                entries.append(new)
        if not (base.roll or base.by):
            entries = [replace(entry, low=n, high=n) for n, entry in enumerate(_ordered(entries), 1)]
        return replace(base, entries=_joined(_ordered(entries)), place=self.place, shared=shared)


def _chart_number(value: Value) -> int | None:
    """A chart's +1 is the number. A price such as 10.00 keeps its places."""
    return whole(value) if isinstance(value, str) and not value.endswith(".00") else None


def is_pasted(value: Any) -> bool:
    """Is it a block of text, with a row on each line?"""
    return isinstance(value, str) and "\n" in value


def _ordered(entries: list[Entry]) -> tuple[Entry, ...]:
    return tuple(sorted(entries, key=lambda entry: (entry.low, entry.fine or (0, 0))))


def _without(entry: Entry, new: Entry) -> list[Entry]:
    if new.high < entry.low or new.low > entry.high or (new.fine and entry.fine and new.fine != entry.fine):
        return [entry]
    sides = replace(entry, high=new.low - 1), replace(entry, low=new.high + 1)
    return [side for side in sides if side.low <= side.high]


def _joined(entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
    joined: list[Entry] = []
    for entry in entries:
        if joined and joined[-1].row == entry.row and joined[-1].high + 1 == entry.low and not entry.fine:
            entry = replace(joined.pop(), high=entry.high)
        joined.append(entry)
    return tuple(joined)
