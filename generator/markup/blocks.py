"""Paragraphs, headings, lists, boxes and tables. A line's first sign is markup only if it can be nothing else."""

import re
from dataclasses import dataclass

from generator import limits
from generator.markup.emphasis import runs

OPEN_TASK, DONE_TASK = "☐", "☑"  # bullets

_MAYBE_MARKED = re.compile(r"(?m)^[ \t]*+(?:[-_=#>]|\*[ *]|\d++[.)]|```)|\|")
_HEADING = re.compile(r"(#{1,6}) +(\S.*)")
# After one #, these make it mean "number": "# of targets", "# Appearing: 2d4".
_COUNT = re.compile(r"[a-z=<>]|\d(?!\d*[.):] )|[^:]*+: *+[\d(]|.*\.$")
_RULE = re.compile(r"([-*_])(?: *+\1){2,}+")
_ITEM = re.compile(r"([-*]|\d{1,9}[.)]) +(\S.*)")
_TASK = re.compile(r"\[([ xX])\](?:\s+|$)")
_AMOUNT = re.compile(r"[-+−=.$(]?d?\d|=")
_MODIFIER, _SHORT = re.compile(r"\S+ (?:to|on|per|penalty|damage|[A-Z])"), 30
_CALLOUT = re.compile(r"\[!(\w+)\][-+]? *(.*)")
_UNDER_HEADINGS = re.compile(r"\|? *+:?-++:? *+(?:\| *+:?-++:? *+)*+\|?")
_CELL_END = re.compile(r"(?<!\\)\|")
_STARTS_AFRESH = re.compile(r"[-+>#] ?\S|\d+[.)] |\*\*[^*]+(?::\*\*|\*\*:)")
_FOOTNOTE_MARK = re.compile(r"(?<!\S)[^\s*]++\*(?![\w*])")


@dataclass
class Heading:
    text: str
    level: int


class Rule:
    pass


@dataclass
class Verbatim:
    """A fenced block, whose spaces matter."""

    lines: list[str]


@dataclass
class Quote:
    blocks: "list[Block]"


@dataclass
class Item:
    bullet: str
    blocks: "list[Block]"


@dataclass
class Table:
    head: list[str]
    rows: list[list[str]]


Block = str | Heading | Rule | Verbatim | Quote | Item | Table  # text is a paragraph


def read_blocks(text: str, flowing: bool = False) -> list[Block]:
    """With `flowing`, the lines of a paragraph are joined."""
    if not flowing and not _MAYBE_MARKED.search(text):
        return ["\n".join(map(str.strip, block.split("\n"))) for block in re.split(r"\n[ \t]*+\n", text)]
    has_footnote = len(re.findall(r"\*", text)) % 2 == 0 and text.count("\n* ") == 1 and _FOOTNOTE_MARK.search(text)
    if has_footnote and not re.search(r"(?<!\S)\*[^\s*]", text) and not text.startswith("* "):
        text = text.replace("\n* ", "\n\\* ")
    return _Reader(text.expandtabs(4).split("\n"), flowing, 0).blocks()


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


class _Reader:
    def __init__(self, lines: list[str], flowing: bool, depth: int) -> None:
        self.lines, self.flowing = lines, flowing
        self.depth = limits.within(depth, limits.NESTING, "levels of nested lists")
        self.signed = _signed_lines(lines)
        self.index = 0

    def blocks(self) -> list[Block]:
        found: list[Block] = []
        while self.index < len(self.lines):
            if self._text(self.index):
                found.append(self._block())
            else:
                self.index += 1
        return found

    def _text(self, index: int) -> str:
        return self.lines[index].strip() if index < len(self.lines) else ""

    def _inner(self, lines: list[str]) -> list[Block]:
        return _Reader(lines, self.flowing, self.depth + 1).blocks()

    def _kind(self, index: int) -> type | None:
        text = self._text(index)
        if text == "```":
            return Verbatim
        if "|" in text and "|" in self._text(index + 1) and _UNDER_HEADINGS.fullmatch(self._text(index + 1)):
            return Table
        if _RULE.fullmatch(text):
            return Rule
        if (heading := _HEADING.fullmatch(text)) and not (heading[1] == "#" and _COUNT.match(heading[2])):
            return Heading
        if text[:1] == ">" and text.lstrip("> ") and not _AMOUNT.match(text.lstrip("> ")):
            return Quote if re.match(r"> |>[^\W_]|>[*\"“]", text) else None
        return Item if _ITEM.fullmatch(text) and index not in self.signed else None

    def _block(self) -> Block:
        kind, text = self._kind(self.index), self._text(self.index)
        if kind is Verbatim:
            return self._verbatim()
        if kind is Table:
            return self._table()
        if kind is Quote:
            return self._quote()
        if kind is Item:
            return self._item()
        if kind is None and not re.fullmatch("={3,}", self._text(self.index + 1)):
            return self._paragraph()
        self.index += 1 if kind else 2
        if kind is Rule:
            return Rule()
        marks, words = text.split(None, 1) if kind else ("#", text)
        return Heading(words.removesuffix(f" {marks}") if len(marks) > 1 else words, len(marks))

    def _continues(self, in_list: bool = False) -> bool:
        """Does the next line belong to the paragraph before it?"""
        text, kind = self._text(self.index), self._kind(self.index)
        wrapped_number = kind is Item and text[0].isdigit() and not re.match(r"1[.)]", text) and not in_list
        return bool(text) and (kind is None or wrapped_number)

    def _is_wrapped(self, text: str) -> bool:
        return not _STARTS_AFRESH.match(text) and (self.flowing or not text[0].isupper())

    def _paragraph(self) -> str:
        parts = [self._text(self.index)]
        self.index += 1
        while self._continues():
            before, text = self.lines[self.index - 1], self._text(self.index)
            if before.endswith("\\") and not before.endswith("\\\\"):
                parts[-1] = parts[-1].removesuffix("\\")
            breaks = (
                not self.flowing
                or before.endswith(("  ", "\\"))
                or _STARTS_AFRESH.match(text)
                or _is_signed(before, text)
            )
            parts += ["" if before.endswith("<br>") else "\n" if breaks else " ", text]
            self.index += 1
        return "".join(parts)

    def _verbatim(self) -> Verbatim:
        """`tidied` has escaped its lines."""
        margin, lines = _indent(self.lines[self.index]), []
        self.index += 1
        while self.index < len(self.lines) and self._text(self.index) != "```":
            lines.append("".join(run.text for run in runs(self.lines[self.index][margin:])).rstrip())
            self.index += 1
        self.index += 1
        return Verbatim(lines)

    def _quote(self) -> Quote:
        lines: list[str] = []
        while (marked := self._text(self.index).startswith(">")) or (lines[-1].strip() and self._continues()):
            line = self.lines[self.index].lstrip()
            lines.append(line[1:].removeprefix(" ") if marked else line)
            self.index += 1
        if callout := _CALLOUT.fullmatch(lines[0].strip()):
            lines[:1] = [f"<b>{callout[2] or callout[1].capitalize()}</b>", ""]
        return Quote(self._inner(lines))

    def _item(self) -> Item:
        marker, first = self.lines[self.index].lstrip().split(None, 1)
        bullet = marker if marker[0].isdigit() else "•"
        if task := _TASK.match(first):
            bullet, first = OPEN_TASK if task[1] == " " else DONE_TASK, first[task.end() :]
        # What follows the marker is words, whatever it starts with: "1. - 2 to hit".
        lines, margin = [f"<b></b>{first}"], _indent(self.lines[self.index]) + 2
        self.index += 1
        while self.index < len(self.lines):
            line = self.lines[self.index]
            if not line.strip() or _indent(line) >= margin:
                lines.append(line[margin:])
            elif lines[-1].strip() and self._continues(in_list=True) and self._is_wrapped(line.lstrip()):
                lines.append(line)
            else:
                break
            self.index += 1
        return Item(bullet, self._inner(lines))

    def _table(self) -> Table:
        rows = [_cells(self._text(self.index))]
        self.index += 2
        while "|" in self._text(self.index) and not (
            self._kind(self.index) is Table and "---" in self._text(self.index + 1)
        ):
            rows.append(_cells(self._text(self.index)))
            self.index += 1
        width = limits.within(max(map(len, rows)), limits.COLUMNS, "columns in a table")
        head, *body = (row + [""] * (width - len(row)) for row in rows)
        return Table(head, body)


def _is_signed(before: str, text: str) -> bool:
    """Is `before` a line of its own, such as "+ 2 to hit", with a new sentence after it?"""
    return before.lstrip().startswith(("+", "- ")) and text[0].isupper()


def _cells(line: str) -> list[str]:
    cells = [cell.strip() for cell in _CELL_END.split(line.removeprefix("|"))]
    return cells[:-1] if len(cells) > 1 and not cells[-1] else cells


def _signed_lines(lines: list[str]) -> set[int]:
    """The lines whose dash may be a minus. As typed they still read as a list, if they were one."""
    signed, group = set[int](), dict[int, str]()
    for index, line in enumerate([*lines, "end"]):
        text = line.strip()
        if re.match(r"- |\+", text):
            group[index] = text
        elif text and not (group and _indent(line) >= 2):
            if _are_signs(list(group.values())):
                signed.update(group)
            group = {}
    return signed


def _are_signs(lines: list[str]) -> bool:
    if any(line[0] == "+" for line in lines):
        return True
    items = [line[2:].lstrip() for line in lines]
    sentences = len(items) > 1 and all(len(item) > _SHORT and not _MODIFIER.match(item) for item in items)
    return all(map(_AMOUNT.match, items)) and not sentences
