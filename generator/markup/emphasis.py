"""Bold, slant, escapes and entities, within one paragraph."""

import re
from dataclasses import dataclass
from html import unescape
from html.entities import html5
from typing import NamedTuple

_SIGNS = re.compile(r"[*_\\<&]|==")
_TOKEN = re.compile(
    r"\\([!-/:-@\[-`{-~])|(\*++|_++|==++)|<(/?[bi]|br)>|(&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|\w{2,31});)"
)
_ESCAPED = re.compile(r"[\\`*_\[\]<>&|#]|^[-+]|(?<=[%=])[%=]")
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_LONGEST_MARK = 3
_FIRST_UNSPACED = "\u2e80"  # Chinese and Japanese have no spaces for emphasis to stand between


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False


def escape(text: str) -> str:
    """So that it prints as typed."""
    return _ESCAPED.sub(r"\\\g<0>", text)


@dataclass
class _Piece:
    """Some text, or some signs, and how they change the count of open bold and italic marks."""

    text: str
    start: int = 0
    bold: int = 0
    italic: int = 0


def runs(text: str) -> list[Run]:
    if not _SIGNS.search(text):
        return [Run(text)] if text else []
    found: list[Run] = []
    bold = italic = 0
    for piece in _pieces(text):
        closes = piece.bold < 0 or piece.italic < 0
        if closes:
            bold, italic = max(bold + piece.bold, 0), max(italic + piece.italic, 0)
        if found and found[-1][1:] == (bold > 0, italic > 0):
            found[-1] = found[-1]._replace(text=found[-1].text + piece.text)
        elif piece.text:
            found.append(Run(piece.text, bold > 0, italic > 0))
        if not closes:
            bold, italic = bold + piece.bold, italic + piece.italic
    return found


def _pieces(text: str) -> list[_Piece]:
    pieces, done = list[_Piece](), 0
    waiting: dict[str, list[_Piece]] = {"*": [], "_": [], "=": []}  # marks that may yet be closed
    for token in _TOKEN.finditer(text):
        escaped, signs, tag, entity = token.groups()
        pieces.append(_Piece(text[done : token.start()]))
        done = token.end()
        if signs:
            pieces.append(piece := _Piece(signs, token.start()))
            if len(signs) <= _LONGEST_MARK and (signs[0] != "=" or len(signs) == 2):
                _pair(text, piece, waiting[signs[0]])
        elif tag == "br":
            pieces.append(_Piece("\n"))
        elif tag:
            step = -1 if tag[0] == "/" else 1
            pieces.append(_Piece("", bold=step) if tag[-1] == "b" else _Piece("", italic=step))
        elif entity:
            pieces.append(_Piece(unescape(entity) if entity[1] == "#" or entity[1:] in html5 else entity))
        else:
            pieces.append(_Piece(escaped))
    return [*pieces, _Piece(text[done:])]


def _pair(text: str, mark: _Piece, waiting: list[_Piece]) -> None:
    """Close what `mark` can, or else leave it waiting."""
    end = mark.start + len(mark.text)
    before, after = text[mark.start - 1 : mark.start] or " ", text[end : end + 1] or " "
    while mark.text and waiting and not before.isspace() and _closes(text, waiting[-1], mark, after):
        opener = waiting[-1]
        used = 2 if min(len(opener.text), len(mark.text)) >= 2 else 1
        opener.text, mark.text = opener.text[used:], mark.text[used:]
        if used == 2:
            opener.bold, mark.bold = opener.bold + 1, mark.bold - 1
        else:
            opener.italic, mark.italic = opener.italic + 1, mark.italic - 1
        if not opener.text:
            waiting.pop()
    if len(mark.text) == end - mark.start and not after.isspace() and _starts_a_word(before):
        waiting.append(mark)


def _starts_a_word(before: str) -> bool:
    return not _is_letter(before) and before not in ")]%"


def _closes(text: str, opener: _Piece, mark: _Piece, after: str) -> bool:
    if not _is_letter(after) and after != "(":
        return True
    # Two stars may end inside a word, as in **un**likely and **Range:**30.
    inside = text[max(opener.start, mark.start - 80) : mark.start].lstrip("*")
    return opener.text == mark.text == "**" and (inside.isalnum() or inside[-1:] in ":.")


def _is_letter(character: str) -> bool:
    return character.isalnum() and character < _FIRST_UNSPACED
