"""A Markdown file as titled sections, whose lines remember where they were typed."""

import re
from typing import NamedTuple

from generator import limits
from generator.errors import Place
from generator.markup import escape, tidied, words
from generator.markup.blocks import Heading, read_blocks
from generator.markup.hidden import split_front_matter, without_comments
from generator.reading.located import Scalar, placed

Lines = list[Scalar]

_ADDRESS = re.compile(r"(?<![\\(])<((?:https?://|mailto:|[\w.+-]++@)[^\s<>]++)>")
_BRACKETED = re.compile(r"(?<!\\)<(?!/?(?:b|i|br)>)[^\s<>=][^<>]*+>")
_END_TAG = re.compile(r"</([\w-]+)>")
_TAG_WITH_ATTRIBUTE = re.compile(r"""<[\w-]+\s[^<>]*?[\w-]=["']|<[\w-]+\s*/>""")
_LONE_TAG = re.compile(r"(?<!\\)</?(?:su[bp]|div|span|u)>")  # left open, but HTML all the same
_LOOK_AHEAD = 500  # characters; the same words further on are likely to be another line


class _Title(NamedTuple):
    text: Scalar
    level: int


def read_lines(text: str, file: str) -> Lines:
    """The file in our own Markdown, in which angle brackets can only be a formula, on one line."""
    _, source = split_front_matter(text)
    clean = _LONE_TAG.sub("", tidied(_ADDRESS.sub(r"\1", source)))
    ended = set(_END_TAG.findall(clean))

    def formula_or_text(found: re.Match[str]) -> str:
        text = found[0]
        is_tag = text.strip("</>") in ended or _TAG_WITH_ATTRIBUTE.match(text)
        if is_tag or "\n\n" in text or len(text) > limits.FORMULA_LENGTH:
            return f"\\{text}"
        return " ".join(text.split())

    return _with_places(_BRACKETED.sub(formula_or_text, clean), without_comments(source, keep_lines=True), file)


def _with_places(text: str, source: str, file: str) -> Lines:
    """Tidying adds and drops lines, so each is looked for in the source: by its formulas, or else whole."""
    lines, position, number, counted = [], 0, 1, 0
    for line in text.split("\n"):
        if spans := _find(line, source, position):
            number += source.count("\n", counted, spans[0][0])
            counted, position = spans[0][0], spans[-1][1]
        lines.append(placed(Scalar(line), Place(file, number)))
    return lines


def _find(line: str, source: str, position: int) -> list[tuple[int, int]]:
    """Where the line's formulas next stand in the source, or the line itself if it has none."""
    spans = []
    formulas = _BRACKETED.findall(line)
    for formula in formulas:
        if found := re.compile(r"\s+".join(map(re.escape, formula.split()))).search(source, position):
            spans.append(found.span())
            position = found.end()
    if not formulas and line.strip():
        start = source.find(line, position, position + _LOOK_AHEAD + len(line))
        return [(start, start + len(line))] if start >= 0 else []
    return spans


def sections(lines: Lines, one_section: bool = False) -> list[tuple[Scalar, Lines]]:
    """The highest headings start sections, apart from a lone one at the top: that is the file's title."""
    items = _with_titles(lines)
    titles = [item for item in items if isinstance(item, _Title)]
    first = next((item for item in items if isinstance(item, _Title) or item.strip()), None)
    highest = [title for title in titles if title.level == 1]
    if highest == [first] and (one_section or len(titles) > 1):
        items.remove(titles.pop(0))
    top = 0 if one_section else min((title.level for title in titles), default=0)
    found: list[tuple[Scalar, Lines]] = [(placed(Scalar(""), line.place), []) for line in lines[:1]]
    for item in items:
        if not isinstance(item, _Title):
            found[-1][1].append(item)
        elif item.level == top:
            found.append((_unused_title(item.text, [title for title, _ in found]), []))
        else:
            found[-1][1].append(placed(Scalar(f"### {item.text}"), item.text.place))
    return [(title, own) for title, own in found if any(line.strip() for line in own)]


def _unused_title(text: Scalar, taken: list[Scalar]) -> Scalar:
    """Sections are kept by title, so a repeated one gets spaces that do not print."""
    title = words(text.replace("\\<", escape("\\<")))
    while title in taken:
        title += " "
    return placed(Scalar(title), text.place)


def _with_titles(lines: Lines) -> list[Scalar | _Title]:
    items: list[Scalar | _Title] = []
    for index, line in enumerate(lines):
        above = items[-1] if items else None
        blocks = read_blocks(line) if line.startswith("#") else []
        stands_alone = index < 2 or not lines[index - 2].strip()
        if blocks and isinstance(blocks[0], Heading):
            items.append(_Title(placed(Scalar(blocks[0].text), line.place), blocks[0].level))
        elif re.fullmatch(r"={3,} *|-{3,} *", line) and stands_alone and isinstance(above, Scalar) and _is_words(above):
            items[-1] = _Title(above, 1 if line[0] == "=" else 2)
        else:
            items.append(line)
    return items


def _is_words(line: str) -> bool:
    """Could it be an underlined heading, and not a sentence or a list item over a rule?"""
    return read_blocks(line) == [line.strip()] and bool(line.strip()) and not line.rstrip().endswith(".")
