"""Markdown notes as records: one card to a note, or one to each heading of a list of cards."""

import re
from pathlib import Path
from typing import NamedTuple

from generator.card_files.headings import bare, is_for_the_gm, is_usual, usual_role
from generator.card_files.note_card import Pictures, heading_words, note_record
from generator.card_files.rows import records_in_rows
from generator.card_files.values import plain, printable
from generator.errors import Place, Problem, quoted
from generator.markup.code import fenced_lines
from generator.markup.gm_sections import is_for_the_gm_alone, without_gm_sections
from generator.markup.notes import Note, with_fields_shown
from generator.reading.files import read_text
from generator.reading.located import Fields, Items, Scalar, placed
from generator.reading.markdown_file import ENDINGS as ENDINGS
from generator.reading.markdown_file import front_matter_fields

# Front matter that is for the notes program or the web site.
UNPRINTED = ("aliases", "alias", "cssclass", "cssclasses", "publish", "permalink", "layout", "draft", "date", "created",
             "modified", "updated", "obsidianUIMode", "statblock", "folder", "section")  # fmt: skip

_STAT_BLOCK = re.compile(r"```statblock[ \t]*\n([^`]*)```")  # the fields of Obsidian's Fantasy Statblocks
_HEADING = re.compile(r"(#{1,6})[ \t]+\S")
_SECTION = re.compile(r"(?:bonus|legendary|lair)actions|abilities|stats|lore|history|appearance|tactics|usage|uses")


class _Heading(NamedTuple):
    line: int  # from 0
    level: int
    words: str


def read_note(path: Path, pictures: Pictures, alone: bool) -> tuple[list[Fields], str, list[Problem]]:
    """The records, a title and notes.

    A note in a folder is one card, unless it has several top headings. One that is named `alone` may be a whole deck.
    """
    note = Note(printable(read_text(path)), str(path))
    text, front = note.body, front_matter_fields(note.front_matter, note.file)
    if (block := _STAT_BLOCK.search(text)) and text.count("```statblock") == 1:
        front.update(front_matter_fields("\n" * text.count("\n", 0, block.start(1)) + block[1], note.file))
        text = text.replace(block[0], "\n" * block[0].count("\n"))
    describes_one = any(usual_role(name)[0] in ("level", "cost") or bare(name) == "name" for name in front)
    depth = 0 if describes_one else _card_depth(_headings(text))
    text, left_out = without_gm_sections(text, note.file, deeper_than=max(depth, 1))
    lines, headings = text.split("\n"), _headings(text)
    records, title, notes = list[Fields](), "", list[Problem]()
    if alone and not front and len(headings) < 2 and (rows := _table_of_cards(note, lines)):
        records, _, notes = records_in_rows(rows, ())
        title = headings[0].words if headings else ""
    elif not front and not text.strip():
        notes.append(Problem("Left out this note, which is empty.", place=Place(str(path))))
    elif depth == 1 or (depth and alone):
        records, title, notes = _cards_under(note, headings, depth, lines, front, pictures)
    else:
        heading = ""
        if headings and _names_the_note(headings[0], note, lines, alone):
            heading = lines.pop(headings[0].line)
        records.append(note_record(note, heading, lines, front, Place(str(path), 1), pictures))
    hint = "To leave it out, put %% before and after it."
    notes += [
        Problem(f"{quoted(words)} looks meant for the GM, but it is printed.", hint, Place(str(path), line + 1))
        for line, level, words in headings
        if level > max(depth, 1) and is_for_the_gm(words)
    ]
    return records, title, [*note.problems, *notes, *left_out]


def _headings(text: str) -> list[_Heading]:
    fenced = fenced_lines(text)
    return [
        _Heading(index, len(found[1]), heading_words(line))
        for index, line in enumerate(text.split("\n"))
        if index not in fenced and (found := _HEADING.match(line))
    ]


def _names_the_note(first: _Heading, note: Note, lines: list[str], alone: bool) -> bool:
    if _has_text(note, lines[: first.line]) or _is_section(first.words):
        return False
    return first.level == 1 or alone or bare(first.words) == bare(Path(note.file).stem)


def _has_text(note: Note, lines: list[str]) -> bool:
    """More than tags, which often stand above a note's title."""
    return bool(note.shown("\n".join(lines), {})[0].strip())


def _cards_under(
    note: Note, headings: list[_Heading], depth: int, lines: list[str], front: Fields, pictures: Pictures
) -> tuple[list[Fields], str, list[Problem]]:
    """A card for each heading at `depth`."""
    records, notes, group = [], [], ""
    title = plain(front.pop("title", ""))
    starts = [heading for heading in headings if heading.level <= depth]
    levels_above = [heading.level for heading in starts if heading.level < depth]
    if any(map(str.strip, lines[: starts[0].line])):
        notes.append(Problem("Left out the text above the first heading.", place=Place(note.file)))
    for (start, level, name), end in zip(starts, [*(each.line for each in starts[1:]), len(lines)], strict=True):
        body, place = lines[start + 1 : end], Place(note.file, start + 1)
        if level == depth:
            shared = Fields(front | {"section": group} if group else front)
            records.append(note_record(note, lines[start], body, shared, place, pictures))
            continue
        if start == starts[0].line and levels_above.count(level) == 1:
            title = title or name
        else:
            group = name
        if any(map(str.strip, body)):
            notes.append(
                Problem("Left out the text under this heading, which stands above the cards' own.", place=place)
            )
    return records, title, notes


def _table_of_cards(note: Note, lines: list[str]) -> list[Items]:
    """The rows, if the note is nothing but a table with a name column."""
    rows = []
    for number, line in enumerate(map(str.strip, lines), 1):
        if line and not line.startswith(("|", "#")):
            return []
        if line.startswith("|") and line.strip("|-: "):
            place, cells = Place(note.file, number), re.split(r"(?<!\\)\|", line[1:].removesuffix("|"))
            rows.append(placed(Items(placed(Scalar(_cell_text(note, cell)), place) for cell in cells), place))
    return rows if len(rows) > 1 and any(usual_role(cell)[0] == "name" for cell in rows[0]) else []


def _cell_text(note: Note, cell: str) -> str:
    """A cell of nothing but tags gives their words."""
    text, tags = note.shown(cell.strip().replace("\\|", "|"), {})
    return with_fields_shown(text).strip() or ", ".join(tags)


def _is_section(heading: str) -> bool:
    """Whether a heading such as Actions names a part of a card, and so not a card."""
    return is_usual(heading) or is_for_the_gm_alone(heading) or bool(_SECTION.fullmatch(bare(heading)))


def _card_depth(headings: list[_Heading]) -> int:
    """The level of the headings that name cards, or 0 if the note is one card."""
    levels = sorted({heading.level for heading in headings})
    for level in levels:
        own = [index for index, heading in enumerate(headings) if heading.level == level]
        if len(own) < 2:
            continue
        if 2 * sum(_is_section(headings[index].words) for index in own) >= len(own) and not _groups(headings, own):
            return 0
        if level == levels[-1] or not _groups(headings, own):
            return level
    return 0


def _groups(headings: list[_Heading], own: list[int]) -> bool:
    """Whether each of these headings leads straight to a deeper one that could name a card."""
    for index in own:
        line, level, _ = headings[index]
        below = headings[index + 1 : index + 2]
        if not below or below[0].level <= level or below[0].line > line + 2 or _is_section(below[0].words):
            return False
    return True
