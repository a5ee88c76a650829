"""The rows of a game's table that is kept in a file, or pasted as a block of text."""

from pathlib import Path
from typing import Any

from generator.dice.formula import Formula
from generator.dice.parsing import parse
from generator.dice.values import Row
from generator.errors import Problem, RuinpressError, mistake, quoted
from generator.games.tables import span_text
from generator.markup import without_pasted_markup
from generator.names import key
from generator.reading.files import inside
from generator.reading.located import Fields, Scalar, place_of, placed
from generator.reading.random_tables import Purpose, RandomTable, TableRow, read_table_file, read_table_text
from generator.reading.random_tables.choosing import named_table
from generator.reading.random_tables.headings import is_unnamed
from generator.reading.ranges import OPEN


def read_rows(
    name: str, words: dict[str, Any], folder: Path | None, shared: Row, notes: list[Problem]
) -> tuple[list[tuple[str, Fields]], Formula | None]:
    """Each row with its range, and the dice. Rows of equal odds have neither: house rules can add to a plain list."""
    table = _table(name, words, folder, notes)
    notes += table.notes
    if table.problems:
        raise RuinpressError(*table.problems)
    has_dice = "roll" in words or "by" in words
    is_ranged = table.has_own_ranges if has_dice else not table.is_even
    rows = [(_span(row) if is_ranged else "", _fields(row, table, shared)) for row in table.rows]
    return rows, parse(table.formula, table.place) if is_ranged and not has_dice else None


def _table(name: str, words: dict[str, Any], folder: Path | None, notes: list[Problem]) -> RandomTable:
    wanted, has_dice = words.get("table", ""), "roll" in words or "by" in words
    if has_dice and "odds" in words:
        raise mistake("A table takes its odds from dice or from a column.", "Remove one.", place_of(words["odds"]))
    purpose = Purpose(as_data=True, one_table=not wanted, dice_given=has_dice, odds_column=words.get("odds", ""))
    if "file" not in words:
        place = place_of(words["rows"])
        _, tables, left_out = read_table_text(words["rows"], place._replace(line=place.line + 1), purpose, name)
    elif isinstance(words.get("rows"), str):
        raise mistake("A table comes from a file or from pasted text.", "Remove one.", place_of(words["file"]))
    elif folder is None:
        raise mistake("A table written in place cannot come from a file.", "Move it to tables.")
    else:
        place = place_of(words["file"])
        _, tables, left_out = read_table_file(inside(folder, words["file"], place), purpose, name)
    notes += left_out
    if wanted:
        return named_table(tables, wanted, place_of(wanted))
    if len(own := [table for table in tables if len(tables) == 1 or key(table.name) == key(name)]) == 1:
        return own[0]
    names = ", ".join(quoted(table.name) for table in tables[:10])
    raise mistake(f"There are {len(tables)} tables here: {names}.", "Add table: and the name of one.", place)


def _span(row: TableRow) -> str:
    low, high, fine = row.range
    text = span_text(min(high, 0) if low == -OPEN else low, high) + (f"/{span_text(*fine)}" if fine else "")
    return placed(Scalar(text), row.cells.place)


def _fields(row: TableRow, table: RandomTable, shared: Row) -> Fields:
    fields = {heading: cell for heading, cell in row.cells.items() if cell or key(heading) not in shared}
    if key(table.name_column) != "name":
        name = fields.pop(table.name_column, "")
        is_markdown = is_unnamed(table.name_column) or table.place.file.lower().endswith(".md")
        fields["name"] = placed(Scalar(without_pasted_markup(name)), row.cells.place) if is_markdown else name
    return placed(Fields(fields), row.cells.place)
