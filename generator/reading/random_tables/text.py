"""Plain text or Markdown to drafts: its headings, its tables of cells, and the lists between them."""

import re
from collections import Counter
from itertools import islice, takewhile

from generator.errors import Place, RuinpressError
from generator.markup import tidied
from generator.markup.blocks import Heading, Table, read_blocks
from generator.markup.hidden import EMPTIED, split_front_matter, without_comments
from generator.reading.csv_file import parse_csv, refuse_binary
from generator.reading.located import Items, Scalar, placed
from generator.reading.markdown_file import front_matter_fields
from generator.reading.random_tables.grids import read_block, read_grid
from generator.reading.random_tables.headings import (
    is_roll_heading,
    is_statement,
    is_usual_heading,
    plain,
    range_in,
    split_title,
)
from generator.reading.random_tables.lines import TextLine, dice_mentioned
from generator.reading.random_tables.lists import read_lines
from generator.reading.random_tables.model import Findings
from generator.reading.random_tables.pasted_pages import aligned_cells, starts_aligned_table

# Fences, rules, callouts' tags and Obsidian's block ids hold no words.
_DECORATION = re.compile(r"\s*(?:(?:```|~~~).*|[-=_*+|: ]{3,}|\[!\w+\][-+]?|\^[\w-]+)\s*")
_BOLD_LINE = re.compile(r"(\*\*|__)(?![\d\s]+\W*\1)[^*_]{1,80}\1:?")


def read_text_tables(text: str, start: Place, title: str, found: Findings, is_markdown: bool = False) -> None:
    """`start` is the place of the first line."""
    refuse_binary(text, start.file)
    front_matter, text = split_front_matter("\n" * (start.line - 1) + text.replace("\xa0", " "))
    front = front_matter_fields(front_matter, start.file)
    if isinstance(front.get("title"), str):
        found.title = front["title"]
    text = without_comments(text, keep_lines=True, for_the_gm=True).replace(EMPTIED, "\n")
    if re.search(r"(?i)</(?:table|ol|ul)>", text):
        text = tidied(text)
    if not is_markdown and (rows := _separated_rows(text, start.file)):
        read_grid(rows, title, found)
        return
    lines = [TextLine(re.sub(r"^(?: {0,3}>(?!=) ?)+", "", line).rstrip(), Place(start.file, number))
             for number, line in enumerate(text.split("\n"), 1) if number >= start.line]  # fmt: skip
    sections = _sections(lines)
    tops = [heading for heading, _ in sections if heading and heading.level == 1]
    if len(tops) == 1 and len(sections) > 2:
        found.title = found.title or split_title(tops[0].text)[0]
    has_marks = is_markdown and bool(re.search(r"(?m)^\s*(?:\||[-*+] |\d+[.)] )", text))
    outer: list[Heading] = []
    for heading, body in sections:
        outer, known = [each for each in outer if heading and each.level < heading.level], len(found.drafts)
        _read_section(body, heading.text if heading else title, found, has_marks)
        name, dice = split_title(outer[-1].text) if outer else ("", "")
        for draft in found.drafts[known:]:
            draft.group, draft.mentioned_dice = name, draft.mentioned_dice or dice
        outer += filter(None, [heading])


def _separated_rows(text: str, file: str) -> list[Items]:
    """The rows, if this is a spreadsheet saved as text, and not lines that merely have commas in them."""
    if not re.match(r"(?i)\s*name[,;\t]", text) and re.search(r"(?m)^ *(?:#+ |\||[-*•][ \t]|:?--+:? *\|)", text):
        return []
    try:
        rows = parse_csv(text, file)
    except RuinpressError:
        return []
    wide = [row for row in rows if len(row) > 1]
    if len(wide) < 2 or 2 * len(wide) <= len(rows):
        return []
    top = wide[0]
    is_headed = any(is_roll_heading(cell) or is_usual_heading(cell) for cell in top if not is_statement(cell))
    is_numbered = all(range_in(row[0]) and not row[1][:1].isdigit() for row in wide[1:])
    is_regular = len(Counter(map(len, wide))) == 1 and ("\t" in text or not re.search(r"[,;] |\d,\d{3}", text))
    is_wrapped = any(len(row) == 1 and row[0][:1].islower() for row in rows) or "\n\t" in text
    if is_wrapped and range_in(wide[1][0]):
        return []
    return rows if (is_headed and max(map(len, top)) < 40) or is_numbered or is_regular else []


def _sections(lines: list[TextLine]) -> list[tuple[Heading | None, list[TextLine]]]:
    sections: list[tuple[Heading | None, list[TextLine]]] = [(None, [])]
    for index, line in enumerate(lines):
        text, below = line.text.strip(), lines[index + 1].text.strip() if index + 1 < len(lines) else ""
        starts_paragraph = index == 0 or not lines[index - 1].text
        heading = None
        if text[:1] == "#":
            # In a table's title, "# d6 Rumours" does not mean "number of d6".
            level, _, words = text.partition(" ")
            heading = Heading(words.rstrip("# "), len(level)) if words and not level.strip("#") else None
        elif text and starts_paragraph and re.fullmatch(r"={3,}|-{3,}", below) and not re.match(r"[-*\d]\W|\|", text):
            heading = Heading(text, 1 if "=" in below else 2)
        elif starts_paragraph and _BOLD_LINE.fullmatch(text) and not _BOLD_LINE.fullmatch(below):
            name = split_title(text)[0]
            heading = Heading(text, 6) if name and not is_statement(name) else None
        if heading:
            sections.append((heading, []))
        else:
            sections[-1][1].append(line)
    return sections


def _read_section(lines: list[TextLine], title: str, found: Findings, is_mostly_prose: bool) -> None:
    before: list[TextLine] = []
    index = 0
    while index < len(lines):
        rows, count, has_headings = _cells_at(lines, index)
        if not rows:
            line = lines[index]
            before.append(line._replace(text="") if _DECORATION.fullmatch(line.text) else line)
            index += 1
            continue
        last = next((line for line in reversed(before) if line.text), None)
        text = last.text.strip() if last else ""
        is_title = 0 < len(text) <= 60 and not is_statement(text) and not re.match(r"[-*+] |\d+\W|(?i:roll )", text)
        read_lines([line for line in before if not (is_title and line is last)], title, found, is_mostly_prose=True)
        own = text if is_title and split_title(text)[0] else f"{title} {text}" if is_title else title
        known = len(found.drafts)
        read_block(rows, own.strip(), found, has_headings)
        for draft in found.drafts[known:]:
            draft.mentioned_dice = dice_mentioned(before)
        before, index, is_mostly_prose = [], index + count, True
    read_lines(before, title, found, is_mostly_prose)


def _cells_at(lines: list[TextLine], index: int) -> tuple[list[Items], int, bool]:
    """The rows of a table that starts here, how many lines it takes, and whether its first row is headings."""
    first = lines[index]
    mark = "|" if "|" in first.text else "\t" if "\t" in first.text.strip() else ""
    if not mark and index + 1 < len(lines) and starts_aligned_table(first.text, lines[index + 1].text):
        own = list(takewhile(lambda line: line.text, islice(lines, index, None)))
        return _located([aligned_cells(line.text) for line in own], own), len(own), False
    if not mark or re.match(r"\s*[-*•]\s", first.text):
        return [], 0, False
    end = next((n for n in range(index, len(lines)) if mark not in lines[n].text.strip()), len(lines))
    texts = [line.text.strip() for line in lines[index:end]]
    if mark == "\t":
        cells = [text.split("\t") for text in texts]
        is_list = all(len(row) == 2 and range_in(row[0]) for row in cells[1:]) and end < len(lines) and lines[end].text
        if len(cells) < 2 or is_list or (len(cells[0]) == 2 and range_in(cells[0][0])):  # its lines may be wrapped
            return [], 0, False
        return _located(cells, lines[index:end]), len(texts), False
    is_ruled = len(texts) > 1 and isinstance(read_blocks("\n".join(texts[:2]))[0], Table)
    if not is_ruled and not (len(texts) > 1 and all(text[0] == "|" for text in texts)):
        return [], 0, False
    table = read_blocks("\n".join(texts if is_ruled else [texts[0], "|-|-|", *texts[1:]]))[0]
    assert isinstance(table, Table)
    own = [first, *lines[index + 1 + is_ruled : end]]
    rows = _located([table.head, *table.rows], own)
    has_headings = is_ruled and any(table.head) and not range_in(table.head[0])
    if not any(table.head) and rows and all(cell != plain(cell) for cell in rows[0] if cell):
        has_headings = not range_in(rows[0][0])  # in bold, under an empty row of headings
    return rows, len(table.rows) + 1 + is_ruled, has_headings


def _located(cells: list[list[str]], lines: list[TextLine]) -> list[Items]:
    return [
        placed(Items(placed(Scalar(cell.strip().replace("\\|", "|")), line.place) for cell in row), line.place)
        for row, line in zip(cells, lines, strict=False)
        if any(row) and not all(re.fullmatch(r":?-{2,}:?", cell) for cell in row)
    ]
