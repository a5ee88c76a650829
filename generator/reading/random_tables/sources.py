"""A file or pasted text to its tables, each with a name of its own."""

import re
from collections import Counter
from dataclasses import replace
from itertools import islice
from pathlib import Path

from generator import limits
from generator.errors import Place, Problem, mistake
from generator.names import key
from generator.reading import markdown_file
from generator.reading.files import read_text
from generator.reading.json_file import read_json
from generator.reading.random_tables.data import read_data
from generator.reading.random_tables.grids import read_grid
from generator.reading.random_tables.headings import bare, is_odds_heading, is_unnamed, range_in, split_title
from generator.reading.random_tables.model import Draft, Findings, Purpose, TableFile
from generator.reading.random_tables.settling import settle
from generator.reading.random_tables.text import read_text_tables
from generator.reading.spreadsheet import WORKBOOKS, each_sheet
from generator.reading.yaml_file import read_yaml

_SPREADSHEETS = (".csv", ".tsv", *WORKBOOKS, ".numbers", ".xlsb")
ENDINGS = (".txt", *markdown_file.ENDINGS, ".csv", ".tsv", *WORKBOOKS, ".json", ".yaml", ".yml")
_LISTED = 8  # lines named in one note


def read_table_file(path: Path, purpose: Purpose, name: str = "") -> TableFile:
    """`name` is what the caller calls the table, which a list's first line may repeat."""
    ending, remarks = path.suffix.lower(), list[str]()
    stem, dice = split_title(re.sub(r"[\s_-]+", " ", path.stem))
    found = Findings(purpose, expected_titles={bare(each).rstrip("s") for each in (stem, name) if each})
    if ending in (".pdf", ".doc", ".docx", ".odt", ".rtf"):
        raise mistake(f"Cannot read tables from {ending} files.", "Paste them into a .txt file.", Place(str(path)))
    if ending in _SPREADSHEETS:
        sheets = each_sheet(path, (), remarks, purpose.as_data)
        for sheet, rows in islice(sheets, 1 if purpose.one_table else None):
            known = len(found.drafts)
            read_grid(rows, "", found)
            _name_after_sheet(found.drafts[known:], "" if re.fullmatch(r"(?i)sheet ?\d*", sheet) else sheet)
    elif ending in (".json", ".yaml", ".yml"):
        read_data(read_json(path) if ending == ".json" else read_yaml(path), "", found)
    else:
        text = read_text(path, notes=remarks)
        read_text_tables(text, Place(str(path), 1), "", found, ending in markdown_file.ENDINGS)
    for draft in found.drafts:
        draft.mentioned_dice = draft.mentioned_dice or dice
    return _finished(found, stem[:1].upper() + stem[1:] or path.stem, Place(str(path)), remarks)


def read_table_text(text: str, start: Place, purpose: Purpose, name: str) -> TableFile:
    """`start` is the place of the text's first line."""
    found = Findings(purpose, expected_titles={bare(name).rstrip("s")})
    read_text_tables(text, start, "", found)
    return _finished(found, name, start, [])


def _name_after_sheet(drafts: list[Draft], sheet: str) -> None:
    name, dice = split_title(sheet)
    for draft in drafts:
        draft.group, draft.mentioned_dice = name, draft.mentioned_dice or dice
    if len(_joined(drafts)) == 1:
        drafts[0].name = drafts[0].name or name


def _finished(found: Findings, name: str, place: Place, remarks: list[str]) -> TableFile:
    limits.within(len(found.drafts), limits.FILE_TABLES, "tables in one file", place)
    if not (drafts := _joined(found.drafts)):
        raise mistake("There is no table here.", "Write two or more rows, one to a line.", place)
    tables, seen = [], Counter[str]()
    for draft in drafts:
        draft.name = draft.name or (_column_name(draft) if len(drafts) > 1 else found.title) or draft.group or name
    repeats = Counter(key(draft.name) for draft in drafts)
    for draft in drafts:
        if repeats[key(draft.name)] > 1 and draft.group not in ("", draft.name):
            draft.name = f"{draft.group} {draft.name}"
        seen[key(draft.name)] += 1
        if (count := seen[key(draft.name)]) > 1:
            draft.name = f"{draft.name} {count}"
        tables.append(settle(draft, found.purpose))
    notes = [Problem(remark) for remark in remarks]
    for file in dict.fromkeys(each.file for each in found.left_out):
        first, *others = sorted({each.line for each in found.left_out if each.file == file})
        more = f" Also line{'s' * (len(others) > 1)} {', '.join(map(str, others[:_LISTED]))}" if others else ""
        more += f" and {len(others) - _LISTED} more." if len(others) > _LISTED else "." if others else ""
        notes.append(Problem("Left out this text, which is in no table.", more.strip(), Place(file, first)))
    return TableFile(found.title or (tables[0].name if len(tables) == 1 else name), tables, notes)


def _column_name(draft: Draft) -> str:
    heading = next((heading for heading in draft.records[0] if not is_odds_heading(heading)), "")
    return "" if is_unnamed(heading) or bare(heading) in ("name", "result") else heading


def _joined(drafts: list[Draft]) -> list[Draft]:
    """A table may go on in the next columns, or under repeated headings."""
    joined: list[Draft] = []
    for draft in drafts:
        if joined and _continues(last := joined[-1], draft):
            records, numbers = last.records + draft.records, last.numbers + draft.numbers
            joined[-1] = replace(last, records=records, numbers=numbers, notes=last.notes + draft.notes)
        else:
            joined.append(draft)
    return joined


def _continues(last: Draft, draft: Draft) -> bool:
    def headings(each: Draft) -> list[str]:
        return [bare(heading) for heading in each.records[0] if not is_unnamed(heading)]

    if draft.place.file != last.place.file or draft.name not in ("", last.name) or draft.dice not in ("", last.dice):
        return False
    if headings(last) != headings(draft) or bool(last.numbers) != bool(draft.numbers):
        return False
    if not draft.numbers:
        return bool(headings(last)) and not draft.name
    first = range_in(draft.numbers[0])
    return not any(first and (other := range_in(number)) and other.low == first.low for number in last.numbers)
