"""Tells a spreadsheet's titles, headings and cards apart."""

import re
from collections.abc import Collection

from generator.card_files.headings import bare, is_usual, usual_role
from generator.errors import Kind, Problem, quoted
from generator.reading.located import Fields, Items, Scalar, placed
from generator.reading.spreadsheet import TITLE_ROWS, first_full_row, records_under

_HARDCODEX = ("level", "name", "subtitle", "casting time", "range", "components", "duration", "text", "class")
_LEVEL_WORDS = re.compile(r"\b\d+\w*[ -]level\b|\blevel \d+\b|\bcantrip\b|\(?\britual\b\)?", re.IGNORECASE)
_MATERIAL = re.compile(r"\(((?:[^()]|\([^()]*\))*+)\)\s*")


def records_in_rows(rows: list[Items], mapped: Collection[str]) -> tuple[list[Fields], str, list[Problem]]:
    """The records, the title above them, and notes on anything that had to be guessed."""
    rows, notes = [row for row in rows if _filled(row) > 1 or not row[0].startswith("```")] or rows, []
    if len(rows) > 2 and _is_total(rows[-1]):
        notes.append(Problem("Left out the row of totals.", place=rows.pop().place))
    start = _heading_row(rows, mapped)
    if start is not None:
        records = records_under(rows[start], rows[start + 1 :])
    elif _is_hardcodex(rows[(start := first_full_row(rows)) :]):
        headings = placed(Items(_HARDCODEX), rows[start].place)
        records = [_unpack_hardcodex(record) for record in records_under(headings, rows[start:])]
    else:
        start = 0 if _filled(rows[start]) < 3 else start  # in a narrow list, a lone cell is as likely a card
        headings = placed(Items(f"column {n + 1}" for n in range(max(map(len, rows)))), rows[start].place)
        records = records_under(headings, rows[start:])
        hint = "Say what the columns are with --map, as in --map name=1."
        notes.append(Problem("Found no headings, so this row is a card.", hint, rows[start].place, Kind.NO_HEADINGS))
    for row in rows[1:start]:
        if _filled(row) > 2:
            notes.append(Problem(f"Left out {quoted(' '.join(row))}, which is above the headings.", place=row.place))
    title = next(filter(None, rows[0])).lstrip("# ") if start and _filled(rows[0]) == 1 else ""
    return records, title, notes


def _filled(row: Items) -> int:
    return sum(map(bool, row))


def _is_total(row: Items) -> bool:
    first, *others = filter(None, row)
    return bare(first) in ("total", "totals", "grandtotal") and not any(cell[0].isalpha() for cell in others)


def _heading_row(rows: list[Items], mapped: Collection[str]) -> int | None:
    def usual(row: Items) -> int:
        return sum(is_usual(cell) or bare(cell) in mapped for cell in row if cell and not cell.isdigit())

    first = first_full_row(rows)
    possible = [n for n, row in enumerate(rows[:TITLE_ROWS]) if n >= first or _filled(row) > 1 or n == 0]
    worded = [n for n in possible if not any(map(_is_data, rows[n]))]
    for n in possible:
        if any(bare(cell) == "name" for cell in rows[n]) and (n == first or usual(rows[n]) > 1):
            return n
    for n in worded:
        if usual(rows[n]) > 1 and (n <= first or 2 * usual(rows[n]) > _filled(rows[n])):
            return n
    if first not in worded:
        return first if usual(rows[first]) > 2 else None
    if bare(rows[0][0]) == "name":
        return 0
    top, below = rows[first], rows[first + 1 :]
    if usual_role(top[0])[0] or any(bare(cell) in mapped or usual_role(cell)[0] == "text" for cell in top):
        return first
    # Unknown words are headings if one of them stands over nothing but numbers or sentences.
    columns = ([row[n] for row in below if len(row) > n and row[n]] for n, cell in enumerate(top) if cell)
    return first if any(cells and all(map(_is_data, cells)) for cells in columns) else None


def _is_data(cell: str) -> bool:
    return len(cell) > 40 or cell[:1].isdigit() or (cell.endswith((".", "!")) and " " in cell)


def _is_hardcodex(rows: list[Items]) -> bool:
    fitting = sum(len(row) >= 8 and row[0][:1].isdigit() and not row[1].isdigit() for row in rows)
    return 2 * fitting > len(rows) and any(_LEVEL_WORDS.search(row[2]) for row in rows if len(row) > 2)


def _unpack_hardcodex(record: Fields) -> Fields:
    """Hardcodex puts the school in the subtitle, and the material in brackets before the text."""
    record["school"] = Scalar(_LEVEL_WORDS.sub("", record["subtitle"]).strip(" ,").title())
    if "M" in record["components"] and (material := _MATERIAL.match(record["text"])):
        record["material"], record["text"] = Scalar(material[1]), Scalar(record["text"][material.end() :])
    return record
