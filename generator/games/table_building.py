"""A table as it is typed, and the changes that house rules make to it, to a Table."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from generator import limits
from generator.dice.evaluate import Evaluator
from generator.dice.formula import Formula
from generator.dice.grammar import parse
from generator.dice.numbers import whole
from generator.dice.odds import plain_results
from generator.dice.values import BLANK, Row, bulk
from generator.errors import Place, Problem, RuinpressError, closest, did_you_mean, mistake, quoted
from generator.games.model import QUOTE
from generator.games.tables import OPEN, Entry, Table, plain_row, span_text
from generator.names import key
from generator.reading.files import inside
from generator.reading.located import Fields, place_of, placed

_SPAN = r"(-?\d{1,9})(?:\s*(?:-|to)\s*(-?\d{1,9})|(\+))?"
_RANGE = re.compile(rf"{_SPAN}(?:\s*/\s*{_SPAN})?")
_WORDS = ("roll", "by", "rows", "file", "each", "add", "remove")
_RANGE_HINT = "Write one, or remove the row. A spreadsheet turns ranges into dates unless their column is text."


class TableBuilder:
    def __init__(self, name: str, place: Place, problems: list[Problem]) -> None:
        self.name, self.place, self.problems = str(name), place, problems

    def build(self, spec: Any, folder: Path | None = None, base: Table | None = None) -> Table:
        """Never raises: a table with faults is reported, and stands in as well as it can."""
        try:
            table = self._build(spec, folder, base)
            if not table.entries:
                raise mistake(f"The table {quoted(self.name)} has no rows.", "Add some.")
            if table.roll or table.by:
                self._check_ranges(table)
            return table
        except RuinpressError as error:
            self.problems += error.at(self.place).problems
            return Table(self.name, (Entry(Row(name=self.name), self.place),), self.place)

    def _build(self, spec: Any, folder: Path | None, base: Table | None) -> Table:
        if isinstance(spec, list):
            spec = {"rows": spec}
        if not isinstance(spec, dict):
            raise mistake(f"The table {quoted(self.name)} has no rows.", "Write a list, with - before each row.")
        words = {key(name): value for name, value in spec.items() if key(name) in _WORDS}
        ranged = [(name, row) for name, row in spec.items() if key(name) not in _WORDS]
        for word, value in words.items():
            kind = dict if word == "each" else list if word in ("rows", "add", "remove") else str
            if not isinstance(value, kind):
                wanted = {dict: "key: value lines", list: "a list", str: "one line of text"}[kind]
                raise mistake(f"{quoted(word)} needs {wanted}.", "See Tables in the format.", place_of(value))
        shared = plain_row(words.get("each", {}), formulas=True)
        if base and not words.keys() & {"roll", "by", "rows", "file"}:
            return self._amend(base, words, ranged, shared)
        rows = list(words.get("rows", []))
        if "file" in words:
            for span, row in self._spreadsheet(words["file"], folder, "roll" in words or "by" in words, shared):
                ranged.append((span, row)) if span else rows.append(row)
        limits.within(len(rows) + len(ranged), limits.PAGE_ROWS, "rows in one table")
        roll = parse(words["roll"], place_of(words["roll"])) if "roll" in words else None
        by = words.get("by", "")
        if rows and roll and not ranged:  # one row to each result, in order
            ranged = [(str(number), row) for number, row in zip(_results(roll), rows, strict=False)]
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

    def _spreadsheet(self, name: str, folder: Path | None, ranged: bool, shared: Row) -> list[tuple[str, Fields]]:
        from generator.reading.spreadsheet import read_records

        if folder is None:
            raise mistake("A table written in place cannot come from a file.", "Move it to tables.")
        found = []
        for record in read_records(inside(folder, name, place_of(name))):
            column = next((heading for heading in record if re.fullmatch(r"roll|\d*d[\d%]+", key(heading))), None)
            if column and not ranged and re.search(r"\d\s*(?:[-–—−+]|to)", record[column]):
                hint = f"Add roll: and its dice beside file: {name}."
                raise mistake(f"{quoted(record[column])} is a range, and the table has no dice.", hint, record.place)
            cells = {heading: cell for heading, cell in record.items() if cell or key(heading) not in shared}
            row = placed(Fields({heading: cell for heading, cell in cells.items() if heading != column}), record.place)
            if not any(key(heading) == "name" for heading in row) and row:
                row["name"] = row.pop(next(iter(row)))
            if column and ranged and not record[column]:
                raise mistake(f"This row has nothing under {quoted(column)}.", "Give it a range.", record.place)
            found.append((record[column] if column and ranged else "", row))
        return found

    def _entry(self, span: str, spec: Any, shared: Row, chart: bool = False) -> Entry:
        place = place_of(span, place_of(spec, self.place))
        match = _RANGE.fullmatch(re.sub("[–—−]", "-", span))
        if not match:
            hint = did_you_mean(span, _WORDS) if closest(span, _WORDS) else _RANGE_HINT
            raise mistake(f"{quoted(span)} is not a range such as 2-5.", hint, place)
        try:
            row = shared | plain_row(spec if isinstance(spec, dict) else {"name": spec}, formulas=True)
        except RuinpressError as error:
            self.problems += error.at(place).problems
            row = Row(name="?")
        limits.spend(50 + 10 * bulk(row), place)
        if chart:
            row = row | {name: n for name, v in row.items() if isinstance(v, str) and (n := whole(v)) is not None}
        elif row.get("name", BLANK) == BLANK or isinstance(row["name"], list | dict):
            self.problems.append(Problem(f"A row of {quoted(self.name)} has no name.", f"Add name: ... {QUOTE}", place))
            row = row | {"name": "?"}
        low, high = _bounds(*match.groups()[:3])
        if high < low:
            raise mistake(f"The range {quoted(span)} runs backwards.", "Put the lower number first.", place)
        return Entry(row, place, low, high, _bounds(*match.groups()[3:]) if match[4] else None)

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

    def _check_ranges(self, table: Table) -> None:
        def fault(message: str, hint: str, place: Place) -> None:
            self.problems.append(Problem(f"The table {quoted(self.name)} {message}.", hint, place))

        known = table.roll is not None and not table.roll.names
        for first, second in pairwise(table.entries):
            end, start = first.high, second.low
            if first.fine and second.fine and end == start:
                end, start = first.fine[1], second.fine[0]
            if start <= end:
                fault(f"has an overlap: {first.span} and {second.span}", "Give each number one row.", second.place)
            elif start > end + 1 and not known:
                fault(
                    f"has a gap: no row for {span_text(end + 1, start - 1)}", "Widen a row, or add one.", second.place
                )
        if table.roll and known:
            results = _results(table.roll)
            gaps = [n for n in results if not table.at(n).low <= n <= table.at(n).high]
            if gaps:
                numbers = ", ".join(map(str, gaps[:12])) + "..." * (len(gaps) > 12)
                fault(f"has a gap: no row for {numbers}", "Widen a row, or add one.", table.at(gaps[0]).place)
            for entry in table.entries:
                if entry.high < results[0] or entry.low > results[-1]:
                    fault(f"has a row, {entry.span}, that {table.roll.text} cannot roll", "Change one.", entry.place)


def _results(roll: Formula) -> Sequence[int]:
    results = plain_results(roll.tree) or list(map(int, Evaluator().odds(roll)))
    limits.spend(5 * limits.within(len(results), limits.TABLE_RESULTS, "results on one table", roll.place))
    return results


def _bounds(low: str, high: str | None, more: str | None) -> tuple[int, int]:
    first, last = (
        100 if number == "00" else int(number) for number in (low, high or low)
    )  # as percentile dice show it
    return first, OPEN if more else last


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
