"""One card's part of a Markdown note, as a record: its fields, its picture and its text."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from generator.card_files.headings import bare, is_fact, usual_role
from generator.card_files.values import plain
from generator.errors import Place
from generator.markup import words
from generator.markup.code import fenced_lines
from generator.markup.links import PICTURE, read_picture, with_plain_pictures
from generator.markup.notes import Note, with_fields_shown
from generator.reading.located import Fields, Scalar, placed

Pictures = Mapping[str, list[str]]  # by file name: the paths from the deck's folder

_BOLD_FIELD = re.compile(r"(?:[-*] )?\*\*([^*:]{1,30})(?::\*\*|\*\*:?(?!:)) *(\S.*)")
_INLINE_FIELD = re.compile(r"(?:[-*] )?(?:\*\*)?(\w[\w -]{0,29})(?:\*\*)?:: *(.*)")
_BRACKETED_FIELD = re.compile(r"\[(\w[\w -]{0,29}):: *((?:[^\[\]]|\[\[[^\[\]]*+\]\])*+)\] *")
_TYPE_LINE = re.compile(r"[*_]([^*_]{1,60})[*_]")
_SPELL_TYPE = re.compile(r"(?:(\d)\w\w[- ]level|level (\d)) (\w+)|(\w+) cantrip", re.IGNORECASE)
_WRAPPED = range(55, 121)  # the lengths of lines that an editor has broken


def note_record(note: Note, heading: str, lines: list[str], front: Fields, place: Place, pictures: Pictures) -> Fields:
    """`heading` is the card's line in the note, or empty if the card is named for its file."""
    own = {name.lower(): plain(value) for name, value in front.items()}
    # The heading is read with the rest, since it too may have tags and footnotes.
    text, tags = note.shown("\n".join([heading or "#", *lines]), own)
    heading, *lines = text.split("\n")
    fields = _front_fields(heading_words(heading) or Path(place.file).stem, front, place, pictures)
    if tags:
        spelling = next((name for name in fields if bare(name) == "tags"), "tags")
        fields[spelling] = ", ".join(filter(None, [plain(fields.get(spelling, "")), *tags]))
    text = with_plain_pictures(with_fields_shown("\n".join(_without_fields(lines, fields))))
    for picture in PICTURE.finditer(text):
        if "picture" not in fields and (found := _found(read_picture(picture).file, pictures, place)):
            fields["picture"], text = found, text.replace(picture[0], "", 1)
    fields["text"] = re.sub(r"(?:\A|\n)-{3,}\Z", "", _for_a_card(text).strip()).strip()
    return placed(Fields({k: placed(Scalar(v), place) if type(v) is str else v for k, v in fields.items()}), place)


def heading_words(line: str) -> str:
    return words(re.sub(r"^#+|(?<=\s)#+$", "", line.strip()))


def _front_fields(name: str, front: Fields, place: Place, pictures: Pictures) -> dict[str, Any]:
    fields: dict[str, Any] = {"name": name}
    for heading, value in front.items():
        role = usual_role(heading)[0]
        if bare(heading) in ("name", "title"):
            fields["name"] = words(plain(value)) or name
        elif role == "picture" and isinstance(value, str):
            linked = PICTURE.match(with_plain_pictures(f"!{value.lstrip('!')}"))
            fields["picture"] = _found(read_picture(linked).file if linked else value, pictures, place) or value
        elif bare(heading) == "text":
            fields["description"] = value
        else:
            fields[heading] = words(value) if role in ("group", "subtitle") and isinstance(value, str) else value
    return fields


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
        elif (found := _fields_in(line)) and not any(bare(heading) in (*taken, "text") for heading in found):
            fields.update(found)
        elif line.strip("_-"):
            return lines[index:]
    return []


def _fields_in(line: str) -> dict[str, str]:
    """The fields on a line that has nothing else. A bold label may only be a paragraph's, so it must be a usual one."""
    if line.startswith("[") and not _BRACKETED_FIELD.sub("", line):
        pairs = _BRACKETED_FIELD.findall(line)
        return dict(pairs) if len({bare(heading) for heading, _ in pairs}) == len(pairs) else {}
    inline = _INLINE_FIELD.fullmatch(line)
    if not (field := inline or _BOLD_FIELD.fullmatch(line)) or "**" in field[2]:
        return {}
    heading = field[1].strip()
    usual = is_fact(heading) or usual_role(heading)[0] in ("level", "cost", "group") or heading == "Classes"
    plainly_inline = inline and re.search(r"::(?: |$)", line)  # not std::vector
    return {heading: field[2].rstrip("\\ ")} if plainly_inline or usual else {}


def _found(name: str, pictures: Pictures, place: Place) -> str:
    """Notes programs find a picture by its name, wherever in the folder it is. One beside the note comes first."""
    name = unquote(name).strip()
    paths = [] if "://" in name else pictures.get(name.rpartition("/")[2].casefold(), [])
    beside = (Path(place.file).parent / name).as_posix()
    return max(paths, key=lambda path: (beside.endswith(f"/{path}") or path == name, len(path)), default="")


def _for_a_card(text: str) -> str:
    """Makes headings small, and joins lines that were broken only because the editor's line was full."""
    lines: list[str] = []
    previous, fenced = "", fenced_lines(text)
    for index, line in enumerate(text.split("\n")):
        if index in fenced:
            lines.append(line)
        elif _goes_on(previous, line):
            lines[-1] = f"{lines[-1].rstrip()} {line.lstrip()}"
        else:
            lines.append(re.sub(r"^#{1,2}(?= )", "###", line))
        previous = line
    return "\n".join(lines)


def _goes_on(previous: str, line: str) -> bool:
    if len(previous) not in _WRAPPED or re.search(r"^[#|>]|(?:  |\\|>|\|)$", previous):
        return False
    starts_with_word = re.match(r" *(?:[^\W\d]|\d+(?![\d.)])|\()", line)
    return line.lstrip()[:1].islower() or (bool(starts_with_word) and previous[-1] not in ".!?:")
