"""Markdown notes as records: one card to a note, or one to each heading of a list of cards."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from generator.card_files.headings import bare, is_fact, is_usual, usual_role
from generator.card_files.rows import records_in_rows
from generator.card_files.values import plain
from generator.errors import Place
from generator.reading.files import read_text
from generator.reading.located import Fields, Items, Scalar, placed
from generator.reading.markdown_file import ENDINGS as ENDINGS
from generator.reading.markdown_file import parse_front_matter, split_front_matter, without_comments

Pictures = Mapping[str, list[str]]  # by file name: the paths from the deck's folder

# Front matter that is for the notes program or the web site.
UNPRINTED = ("aliases", "alias", "cssclass", "cssclasses", "publish", "permalink", "layout", "draft", "date", "created",
             "modified", "updated", "obsidianUIMode", "statblock", "folder", "section")  # fmt: skip

_STAT_BLOCK = re.compile(r"```statblock[ \t]*\n([^`]*)```")  # the fields of Obsidian's Fantasy Statblocks
_HEADING = re.compile(r"(#{1,6})[ \t]+(\S.*)")
_PICTURE = re.compile(r"!\[\[([^\[\]|]+)[^\[\]]*\]\]|!\[[^\[\]]*\]\(([^()]+)\)")
_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]+)\]\]|\[([^\[\]]+)\]\([^()]*\)")
_FIELD = re.compile(r"(?:[-*] )?(?:\*\*([^*:]{1,30})(?::\*\*|\*\*:?)|(\w[\w ]{0,29})::) *(\S.*)")
_TYPE_LINE = re.compile(r"[*_]([^*_]{1,60})[*_]")
_SPELL_TYPE = re.compile(r"(?:(\d)\w\w[- ]level|level (\d)) (\w+)|(\w+) cantrip", re.IGNORECASE)
_SECTION = re.compile(r"(?:bonus|legendary|lair)actions|abilities|stats|lore|history|appearance|tactics|usage|uses")
_WRAPPED = range(55, 121)  # the lengths of lines that an editor has broken


def read_note(path: Path, pictures: Pictures, alone: bool) -> tuple[list[Fields], str, list[str]]:
    """The records, a title and notes.

    A note in a folder is one card, unless it has several top headings. One that is named `alone` may be a whole deck.
    """
    front, text, first_line = split_front_matter(read_text(path), str(path))
    if (block := _STAT_BLOCK.search(text)) and text.count("```statblock") == 1:
        front.update(parse_front_matter(block[1], str(path), first_line + text.count("\n", 0, block.start(1))))
        text = text.replace(block[0], "\n" * block[0].count("\n"))
    lines = without_comments(text).split("\n")  # so that a heading inside a comment starts no card
    headings = [(n, len(found[1]), _words(found[2])) for n, line in enumerate(lines) if (found := _HEADING.match(line))]
    describes_one = any(usual_role(name)[0] in ("level", "cost") or bare(name) == "name" for name in front)
    depth = 0 if describes_one else _card_depth(headings)
    if alone and not front and len(headings) < 2 and (rows := _table_of_cards(lines, path)):
        records, _, notes = records_in_rows(rows, ())
        return records, headings[0][2] if headings else "", notes
    if not depth or (depth > 1 and not alone):
        name = path.stem
        if headings and not any(map(str.strip, lines[: headings[0][0]])) and not _is_section(headings[0][2]):
            titled = headings[0][1] == 1 or alone or bare(headings[0][2]) == bare(name)
            name, lines = (headings[0][2], lines[headings[0][0] + 1 :]) if titled else (name, lines)
        if not front and not headings and not any(map(str.strip, lines)):
            return [], "", [f"{path}: Left out this note, which is empty."]
        return [_record(name, lines, front, Place(str(path), 1), pictures)], "", []

    return _cards_under(headings, depth, lines, front, Place(str(path), first_line), pictures)


def _cards_under(
    headings: list[tuple[int, int, str]], depth: int, lines: list[str], front: Fields, top: Place, pictures: Pictures
) -> tuple[list[Fields], str, list[str]]:
    """A card for each heading at `depth`. Each heading is its index in `lines`, its level and its words."""
    records, notes, group = [], [], ""
    title = plain(front.pop("title", ""))
    starts = [heading for heading in headings if heading[1] <= depth]
    above = [heading for heading in starts if heading[1] < depth]
    if any(map(str.strip, lines[: starts[0][0]])):
        notes.append(f"{top}: Left out the text above the first heading.")
    for (start, level, name), end in zip(starts, [*(n for n, _, _ in starts[1:]), len(lines)], strict=True):
        body, place = lines[start + 1 : end], Place(top.file, top.line + start)
        if level == depth:
            shared = Fields(front | {"section": group} if group else front)
            records.append(_record(name, body, shared, place, pictures))
            continue
        if start == starts[0][0] and [heading[1] for heading in above].count(level) == 1:
            title = title or name
        else:
            group = name
        if any(map(str.strip, body)):
            notes.append(f"{place}: Left out the text under this heading, which stands above the cards' own.")
    return records, title, notes


def _table_of_cards(lines: list[str], path: Path) -> list[Items]:
    """The rows, if the note is nothing but a table with a name column."""
    rows = []
    for number, line in enumerate(map(str.strip, lines), 1):
        if line and not line.startswith(("|", "#")):
            return []
        if line.startswith("|") and line.strip("|-: "):
            place, cells = Place(str(path), number), re.split(r"(?<!\\)\|", line[1:].removesuffix("|"))
            rows.append(placed(Items(placed(Scalar(cell.strip().replace("\\|", "|")), place) for cell in cells), place))
    return rows if len(rows) > 1 and any(usual_role(cell)[0] == "name" for cell in rows[0]) else []


def _is_section(heading: str) -> bool:
    """Whether a heading such as Actions names a part of a card, and so not a card."""
    return is_usual(heading) or bool(_SECTION.fullmatch(bare(heading)))


def _card_depth(headings: list[tuple[int, int, str]]) -> int:
    """The level of the headings that name cards, or 0 if the note is one card."""
    levels = sorted({level for _, level, _ in headings})
    for level in levels:
        own = [index for index, heading in enumerate(headings) if heading[1] == level]
        if len(own) < 2:
            continue
        if 2 * sum(_is_section(headings[index][2]) for index in own) >= len(own) and not _groups(headings, own):
            return 0
        if level == levels[-1] or not _groups(headings, own):
            return level
    return 0


def _groups(headings: list[tuple[int, int, str]], own: list[int]) -> bool:
    """Whether each of these headings leads straight to a deeper one that could name a card."""
    for index in own:
        line, level, _ = headings[index]
        below = headings[index + 1 : index + 2]
        if not below or below[0][1] <= level or below[0][0] > line + 2 or _is_section(below[0][2]):
            return False
    return True


def _record(name: str, lines: list[str], front: Fields, place: Place, pictures: Pictures) -> Fields:
    fields: dict[str, Any] = {"name": name}
    for heading, value in front.items():
        role = usual_role(heading)[0]
        if bare(heading) in ("name", "title"):
            fields["name"] = _words(plain(value)) or name
        elif role == "picture" and isinstance(value, str):
            fields["picture"] = _found(_words(value.lstrip("!")), pictures, place) or value
        elif bare(heading) == "text":
            fields["description"] = value
        else:
            fields[heading] = _words(value) if role in ("group", "subtitle") and isinstance(value, str) else value
    text = "\n".join(_without_fields(lines, fields))
    for picture in _PICTURE.finditer(text):
        if "picture" not in fields and (found := _found(picture[1] or picture[2], pictures, place)):
            fields["picture"], text = found, text.replace(picture[0], "", 1)
    text = re.sub(r"(?m)^(>[ \t]*)\[!(\w+)\][+-]?[ \t]*(.*)", lambda c: f"{c[1]}**{c[3] or c[2].title()}**", text)
    text = re.sub(r"(?m)^#{1,2}(?= )", "###", text)
    fields["text"] = re.sub(r"(?:\A|\n)-{3,}\Z", "", _unwrapped(text).strip()).strip()
    return placed(Fields({k: placed(Scalar(v), place) if type(v) is str else v for k, v in fields.items()}), place)


def _without_fields(lines: list[str], fields: dict[str, Any]) -> list[str]:
    """Moves the lines that open a card, such as `**Range:** 60 feet` and `*1st-level evocation*`, to `fields`."""
    for index, line in enumerate(map(str.strip, lines)):
        taken = set(map(bare, fields))
        if (kind := _TYPE_LINE.fullmatch(line)) and "subtitle" not in taken and (spell := _SPELL_TYPE.match(kind[1])):
            fields["subtitle"] = kind[1]
            if "level" not in taken:
                fields["level"] = spell[1] or spell[2] or "0"
            if "school" not in taken:
                fields["school"] = (spell[3] or spell[4]).title()
        elif (field := _FIELD.fullmatch(line)) and "**" not in field[3]:
            heading = (field[1] or field[2]).strip()
            known = is_fact(heading) or usual_role(heading)[0] in ("level", "cost", "group") or heading == "Classes"
            if bare(heading) in (*taken, "text") or not (known or field[2]):
                return lines[index:]
            fields[heading] = field[3].rstrip("\\ ")
        elif line.strip("_-"):
            return lines[index:]
    return []


def _found(name: str, pictures: Pictures, place: Place) -> str:
    """Notes programs find a picture by its name, wherever in the folder it is. One beside the note comes first."""
    name = unquote(name).strip()
    paths = [] if "://" in name else pictures.get(name.rpartition("/")[2].casefold(), [])
    beside = (Path(place.file).parent / name).as_posix()
    return max(paths, key=lambda path: (beside.endswith(f"/{path}") or path == name, len(path)), default="")


def _words(text: str) -> str:
    """A heading or a name without its links and emphasis."""
    text = _LINK.sub(lambda link: link[1] or link[2], text).strip().removesuffix(" #").rstrip()
    return re.sub(r"^(\*{1,3}|_{1,3})(.+)\1$", r"\2", re.sub(r" #+$", "", text))


def _unwrapped(text: str) -> str:
    """Joins lines that were broken only because the editor's line was full."""
    lines: list[str] = []
    previous = ""
    for line in text.split("\n"):
        full = len(previous) in _WRAPPED and not re.search(r"^[#|>]|(?:  |\\|>|\|)$", previous)
        goes_on = line.lstrip()[:1].islower() or (
            re.match(r" *(?:[^\W\d]|\d+(?![\d.)])|\()", line) and previous[-1:] not in ".!?:"
        )
        if full and goes_on:
            lines[-1] += f" {line.lstrip()}"
        else:
            lines.append(line)
        previous = line
    return "\n".join(lines)
