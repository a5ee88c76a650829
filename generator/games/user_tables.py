"""A user's own random tables, which belong to no game: read from files, checked, and ready to roll or print."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from pathlib import Path

from generator import limits
from generator.arguments import Files, as_paths
from generator.dice.parsing import parse
from generator.dice.values import Row
from generator.errors import Place, Problem, RuinpressError, mistake
from generator.games.table_ranges import gaps_and_overlaps, rows_out_of_reach
from generator.games.tables import Entry, Table
from generator.reading.random_tables import Purpose, RandomTable, TableFile, TableRow, read_table_file, read_table_text
from generator.reading.random_tables.choosing import named_table
from generator.reading.random_tables.data import cell_text
from generator.reading.random_tables.headings import is_unnamed


@dataclass(frozen=True, eq=False)
class UserTable:
    source: RandomTable

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def dice(self) -> str:
        return self.source.dice

    @cached_property
    def columns(self) -> list[str]:
        """The keys of the cells that are worth showing, with the row's name first."""
        cells = [cell for row in self.source.rows for cell in row.cells.items()]
        filled = {heading for heading, cell in cells if cell} - {self.source.odds_column}
        shown = dict.fromkeys(heading for heading, _ in cells if heading in filled)
        return sorted(shown, key=lambda heading: heading != self.source.name_column)

    @cached_property
    def headings(self) -> list[str]:
        return ["" if is_unnamed(heading) else str(heading) for heading in self.columns]

    def cells(self, row: TableRow) -> list[str]:
        return [cell_text(row.cells.get(heading, "")) for heading in self.columns]

    @cached_property
    def rows(self) -> dict[Entry, TableRow]:
        """In the order of their numbers."""
        ordered = sorted(self.source.rows, key=lambda row: row.range.low)
        return {Entry(Row(), row.cells.place, row.range.low, row.range.high): row for row in ordered}

    @cached_property
    def table(self) -> Table:
        """Raises the table's problems, if it has any."""
        if self.source.problems:
            raise RuinpressError(*self.source.problems)
        table = Table(self.name, tuple(self.rows), self.source.place, parse(self.source.formula, self.source.place))
        if self.source.has_own_ranges:
            problems = list(islice(gaps_and_overlaps(table), limits.PROBLEMS))
            if not self.source.has_bonus:
                problems += islice(rows_out_of_reach(table), limits.PROBLEMS - len(problems))
            if problems:
                raise RuinpressError(*problems)
        return table


@dataclass(frozen=True)
class TableList:
    title: str
    tables: tuple[UserTable, ...]
    file_notes: tuple[Problem, ...]
    within_reach: tuple[UserTable, ...]  # every table that was read: a row may send the roll to any of them

    @property
    def notes(self) -> list[Problem]:
        """What was guessed or left out."""
        return [*self.file_notes, *(note for table in self.tables for note in table.source.notes)]

    def select(self, *names: str) -> "TableList":
        """Only the tables of these names; with none, all of them."""
        by_source = {id(table.source): table for table in self.tables}
        chosen = [by_source[id(named_table([table.source for table in self.tables], name))] for name in names]
        return replace(self, tables=tuple(chosen)) if names else self

    def check(self) -> None:
        """Raise every problem of the tables at once."""
        problems: list[Problem] = []
        for table in self.tables:
            try:
                _ = table.table
            except RuinpressError as error:
                problems += error.at(table.source.place).problems
        if problems:
            raise RuinpressError(*problems[: limits.PROBLEMS])


def read_tables(paths: Files) -> TableList:
    """The random tables in one or more files. A table's own faults are raised when it is rolled or printed."""
    if not (files := as_paths(paths)):
        raise mistake("There is no file of tables to read.", "Name a text, Markdown, JSON or YAML file, or a sheet.")
    return _listed([read_table_file(path, Purpose()) for path in files])


def parse_tables(text: str, name: str = "Table") -> TableList:
    """The random tables in pasted text. `name` is for messages, and for a table with no title."""
    limits.within(len(text), limits.FILE_BYTES, "characters in one text")
    return _listed([read_table_text(text.replace("\r\n", "\n"), Place(name, 1), Purpose(), name)])


def tables_if_meant(path: Path) -> TableList | None:
    """A file's tables, if it is plainly that rather than a list of cards: it states odds, or it holds bare lists."""
    try:
        found = read_tables(path)
    except RuinpressError:
        return None
    are_lists = all(table.headings in ([], [""]) for table in found.tables)
    return found if are_lists or any(table.source.states_odds for table in found.tables) else None


def _listed(files: list[TableFile]) -> TableList:
    tables = tuple(UserTable(table) for file in files for table in file.tables)
    notes = tuple(note for file in files for note in file.notes)
    return TableList(files[0].title if len(files) == 1 else "", tables, notes, tables)
