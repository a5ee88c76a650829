"""One line of a list: its bullet, its roll number or its percentage."""

import re
from itertools import pairwise
from typing import NamedTuple

from generator.errors import Place, Problem
from generator.reading.located import Fields, Scalar, placed
from generator.reading.random_tables.headings import (
    dice_in,
    range_in,
)
from generator.reading.random_tables.model import Draft
from generator.reading.ranges import Range

_BULLET = re.compile(r"(?:[-*+–—]\s+(?:\[[ x]\] )?|[•◦▪·‣●○■\uf0b7]\s*)(?=\S)")
_NUMBERED = re.compile(
    r"(?:\*\*|[(\[#])?(?P<number>(?:≤|≥|<=|>=)?\d{1,9}"
    r"(?:\s?(?:[-‐‑‒–—−]|to|or|\.\.)\s?\d{1,9}(?![d\d])|(?:, ?\d{1,2}(?!\d))+|\+| or (?:less|lower|more|higher))?)"
    r"(?:\*\*)?(?:(?P<mark>[.):\]]+(?!\d)|\s+[-–—=|:](?=\s)|[–—](?!\d)|\t)(?:\*\*)?\s*|\s+|-(?=[^\W\d]))(?P<text>\S.*)",
    re.DOTALL,
)
_CHANCE_FIRST = re.compile(r"(?P<chance>[\d.]{1,9} ?%)[\s:–—-]+(?P<text>.+)", re.DOTALL)
_CHANCE_LAST = re.compile(r"(?P<text>.*[^\s:,(–—-])[\s:,(–—-]{1,5}(?P<chance>[\d.]{1,9} ?%)\)?", re.DOTALL)
_COUNTED = re.compile(r"^\d+[x×] |(?: [x×]|[:,=] ?| [(\[](?:x|weight:? )?)\d{1,9}[)\]]?$")
TITLE_LENGTH = 60
FULL_LINE = 50  # an editor does not wrap a line that is shorter


class TextLine(NamedTuple):
    text: str  # with its indent
    place: Place

    @property
    def indent(self) -> int:
        return len(spaced := self.text.expandtabs(4)) - len(spaced.lstrip())


class Item(NamedTuple):
    number: str
    range: Range | None
    text: str
    is_marked: bool = True  # "3 goblins" may be a row's number or its words; "3. Goblins" is plain


def numbered_line(text: str) -> Item | None:
    if (match := _NUMBERED.fullmatch(text.strip())) and (found := range_in(match["number"])):
        return Item(match["number"], found, match["text"], bool(match["mark"]) or "**" in text[:2])
    return None


def list_item(line: TextLine) -> Item | None:
    text = line.text.strip()
    if bullet := _BULLET.match(text):
        return Item("", None, text[bullet.end() :])
    return numbered_line(text)


def are_roll_numbers(items: list[Item], line_count: int, has_dice: bool) -> bool:
    """Whether numbers with only a space after them number the rows, unlike those of "10 gold" and "50 gold"."""
    ranges = [item.range for item in items if item.range]
    if len(ranges) < 2 or 2 * sum(item.is_marked for item in items) > len(items):
        return False
    in_step = sum(after.low == before.high + 1 for before, after in pairwise(ranges))
    has_span, starts_low = any(each.low != each.high for each in ranges), ranges[0].low % 100 <= 3
    if len(ranges) >= line_count - 2 and (has_dice + has_span + starts_low > 1):
        return all(after.low > before.low % 100 for before, after in pairwise(ranges)) or in_step > 0
    is_most = 2 * len(ranges) >= line_count
    return 2 * in_step >= len(ranges) - 1 and (in_step > 2 or (starts_low and (is_most or has_span)))


def dice_mentioned(lines: list[TextLine]) -> str:
    return next(filter(None, (dice_in(line.text) for line in reversed(lines))), "")


def fill_draft(draft: Draft, rows: list[TextLine]) -> None:
    """A row for each text. If every one has a roll number or a percentage, those give the odds."""
    items = [item for row in rows if (item := numbered_line(row.text))]
    if len(items) == len(rows) and (
        all(item.is_marked for item in items) or are_roll_numbers(items, len(rows), bool(draft.dice))
    ):
        draft.numbers = [item.number for item in items]
        rows = [TextLine(item.text, row.place) for item, row in zip(items, rows, strict=True)]
    elif len(items) == len(rows) > 1 and items[0].number.partition("-")[0] in ("1", "01"):
        hint = 'If they are roll numbers, put a full stop after each, as in "1-3. Wolves".'
        draft.notes.append(Problem("Took the numbers for part of the rows.", hint, draft.place))
    elif len(rows) > 1 and all(_COUNTED.search(row.text) for row in rows):
        hint = 'If the numbers are odds, write percentages, as in "Wolves 25%".'
        draft.notes.append(Problem("Every row is equally likely.", hint, draft.place))
    for pattern in (_CHANCE_FIRST, _CHANCE_LAST):
        matches = [match for row in rows if "%" in row.text and (match := pattern.fullmatch(row.text))]
        if len(matches) == len(rows) > 1:
            cells = [{"%": match["chance"], "column 1": match["text"]} for match in matches]
            draft.records = [text_record(each, row.place) for each, row in zip(cells, rows, strict=True)]
            return
    draft.records = [text_record({"column 1": row.text}, row.place) for row in rows]


def text_record(cells: dict[str, str], place: Place) -> Fields:
    return placed(Fields({name: placed(Scalar(text.strip()), place) for name, text in cells.items()}), place)
