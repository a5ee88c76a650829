"""Users' text to copy, with a typesetter's habits: bold dice, curly quotes, real minus signs."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from generator import limits
from generator.markup import runs, tidied
from generator.markup.blocks import Block, Heading, Item, Quote, Rule, Table, Verbatim, read_blocks
from generator.markup.links import PICTURE, Picture, read_picture, without_pictures
from generator.press.typesetting.copy import Copy, Element, Grid, Paragraph, Ruled, Span, Ticks, Together
from generator.press.typesetting.style import PLAIN

Pictures = Callable[[Picture], Copy]
_TOOL = re.compile(r"(?<!\\)\[(boxes|circles|lines) +(\d{0,9})\]", re.IGNORECASE)
_DICE = r"\d*d(?:\d+|%|F)!?(?:(?:ro?|k[hl]?|d[hl]?)\d+)*(?:[+−]\d+(?:d\d+)?)*(?:[x×]\d+)?"
_FIGURE = re.compile(rf"(?<![\w.])({_DICE}|[+−]\d+(?:d\d+)?(?:\+\d+)?|[<>]?\d+%)(?!\w)")
_MINUS = re.compile(r"(?<![^\s(])-(?=\d)")
_OPENING = re.compile(r"""(?<![^\s(\[—–“‘])["'](?=\S|$)(?!(?<=')(?:\d\ds|[Tt]is|[Tt]was|em)\b)""")
_DEEPEST_INDENT = 4


@lru_cache(maxsize=4096)
def prose(text: str) -> Copy:
    limits.within(len(text), limits.TEXT_LENGTH, "characters in one text")
    return _copy(read_blocks(tidied(text)), None)


def document(text: str, pictures: Pictures | None, flowing: bool) -> Copy:
    """A whole file. If it is `flowing`, its lines were wrapped by an editor."""
    limits.within(len(text), limits.TEXT_LENGTH, "characters in one text")
    return _copy(read_blocks(tidied(text, pictures=bool(pictures)), flowing), pictures)


@lru_cache(maxsize=4096)
def cell(text: str, role: str = "p") -> Copy:
    """A table cell or a short slot: its first line in `role`, and any others small."""
    return _lines(tidied(text, blocks=False), role, None)


@lru_cache(maxsize=4096)
def phrase(text: str) -> Copy:
    """Emphasis only, for slots whose text must not turn into a list or a heading."""
    return _paragraphs(re.sub(r"\n\s*\n", "\n", tidied(text, blocks=False)), PLAIN, None)


def _lines(text: str, role: str, pictures: Pictures | None) -> Copy:
    lines = enumerate(line for line in text.split("\n") if line.strip())
    return tuple(element for n, line in lines for element in _paragraphs(line, "small" if n else role, pictures))


def _copy(blocks: list[Block], pictures: Pictures | None, depth: int = 0) -> Copy:
    copy: list[Element] = []
    for block in blocks:
        match block:
            case Heading(text, level):
                copy += _paragraphs(text, "h2" if level <= 2 else "h3", pictures)
            case Rule():
                copy.append(Ruled(0))
            case Verbatim(lines):
                copy += _verbatim(lines)
            case Quote(inner):
                copy.append(Together(_copy(inner, pictures, depth), boxed=True))
            case Item(bullet, inner):
                for element in _copy(inner, pictures, depth + 1) or (Paragraph((Span(" "),)),):
                    if isinstance(element, Paragraph) and not element.indent:
                        indent = min(depth + 1, _DEEPEST_INDENT)
                        element, bullet = replace(element, role="li", bullet=bullet, indent=indent), ""
                    copy.append(element)
            case Table(head, rows):
                heads = tuple(_lines(without_pictures(text), "th", None) for text in head)
                copy.append(Grid(heads, tuple(tuple(_lines(text, "td", pictures) for text in row) for row in rows)))
            case _:
                copy += _paragraphs(block, "p", pictures)
    return tuple(copy)


def _verbatim(lines: list[str]) -> Copy:
    """No-break spaces hold its columns. Single spaces stay, so that a line of prose can still wrap."""
    held = (re.sub(r"^ +| {2,}", lambda spaces: "\xa0" * len(spaces[0]), line or " ") for line in lines)
    return (Together((Paragraph((Span("\n".join(held)),), "pre"),)),) if any(lines) else ()


def _paragraphs(text: str, role: str, pictures: Pictures | None) -> Copy:
    if pictures and "![" in text:
        copy, done = list[Element](), 0
        for picture in PICTURE.finditer(text):
            copy += (
                *_paragraphs(text[done : picture.start()], role, None),
                *pictures(read_picture(picture)),
            )
            done = picture.end()
        return (*copy, *_paragraphs(text[done:], role, None))
    copy = []
    for index, piece in enumerate(_TOOL.split(text) if "[" in text else [text]):
        if index % 3 == 1:
            tool = piece.lower()
        elif index % 3 == 2:
            if count := limits.within(int(piece or 0), limits.TICKS, tool):
                copy.append(Ruled(count) if tool == "lines" else Ticks(count, tool == "circles"))
        elif spans := _spans(piece.strip()):
            copy.append(Paragraph(spans, role))
    return tuple(copy)


def _spans(text: str) -> tuple[Span, ...]:
    polished, before = [], " "
    for words, bold, italic in runs(text):
        words, before = curled(before + words)[1:], words[-1]
        for index, piece in enumerate([words] if bold else _FIGURE.split(words)):
            if piece:
                polished.append(Span(piece, bold or index % 2 == 1, italic))
    return tuple(polished) if any(span.text.strip() for span in polished) else ()


def curled(text: str) -> str:
    if "'" in text or '"' in text:
        text = _OPENING.sub(lambda quote: "“" if quote[0] == '"' else "‘", text).replace('"', "”").replace("'", "’")
    return _MINUS.sub("−", text) if "-" in text else text
