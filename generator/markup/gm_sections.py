"""Headings that say plainly that what is under them is for the GM alone."""

import re
from typing import NamedTuple

from generator.errors import Place, Problem, quoted
from generator.markup.code import fenced_lines

_GM = r"(?:[gd]m|(?:game|dungeon) ?master|referee|keeper)"
_FOR_THE_GM_ALONE = re.compile(
    rf"\b{_GM}(?:['’]?s)?[ -]?(?:only|eyes|notes?|secrets?|info(?:rmation)?)\b"
    rf"|\b(?:for|to) (?:the )?{_GM}\W*$|\bnot for (?:the )?players\b",
    re.IGNORECASE,
)
_HEADING = re.compile(r"(#{1,6})[ \t]+(\S.*)")
_FOOTNOTE = re.compile(r"\[\^[^\]]+\]:")  # these stand at a file's end, whichever section they belong to


class Shortened(NamedTuple):
    text: str
    notes: list[Problem]


def is_for_the_gm_alone(heading: str) -> bool:
    """As GM Notes or Curse (DM only) is. Secret is not: it may be what the players are to get."""
    return bool(_FOR_THE_GM_ALONE.search(heading.replace("_", " ")))


def without_gm_sections(text: str, file: str, deeper_than: int = 0) -> Shortened:
    """Every other line keeps its number. A heading that opens the text is its title, and stays."""
    lines, fenced, notes = text.split("\n"), fenced_lines(text), []
    hidden_level, has_begun = 0, False
    for index, line in enumerate(lines):
        if index not in fenced and (heading := _HEADING.match(line)):
            level, words = len(heading[1]), heading[2].strip("#* ")
            if level <= hidden_level:
                hidden_level = 0
            if not hidden_level and has_begun and level > deeper_than and is_for_the_gm_alone(words):
                hidden_level, hint = level, "To print it, give it another heading."
                notes.append(Problem(f"Left out {quoted(words)}, as the GM's.", hint, Place(file, index + 1)))
        if hidden_level and not _FOOTNOTE.match(line):
            lines[index] = ""
        has_begun = has_begun or bool(line.strip())
    return Shortened("\n".join(lines), notes)
