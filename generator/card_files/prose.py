"""Long values as Markdown: lists of paragraphs, named parts such as a monster's actions, and tables."""

import html
import re
from collections.abc import Iterable, Sequence
from typing import Any

from generator.card_files.headings import bare, is_machine, label, usual_role
from generator.card_files.values import plain
from generator.markup import escape

_BULLET = re.compile(r"\s*(?:[-*+]|\d+[.)])\s")
_BLOCK = re.compile(r"\s*(?:[-*+]\s|\d+[.)]\s|#+\s|[|>]|---|\[boxes )")
_UNDER_HEADINGS = re.compile(r"(?=.*\|)(?=.*-)[-:| ]+$")


def markdown(value: Any) -> str:
    if isinstance(value, str):
        return _close_tables(value)
    if isinstance(value, list):
        return join(part if isinstance(part, str) else markdown(part) for part in value)
    fields = {name: part for name, part in value.items() if part and not is_machine(name)}
    name = plain(fields.pop(next((n for n in fields if bare(n) in ("name", "title", "caption")), ""), ""))
    body = [markdown(fields.pop(n)) for n in list(fields) if usual_role(n)[0] == "text"]
    body += [lead_in(label(n), markdown(part)) for n, part in fields.items()]
    return lead_in(name, join(body))


def bullets(items: Iterable[str]) -> str:
    """A list. An item's further lines are indented, which keeps them in it."""
    return "\n".join("* " + item.replace("\n", "\n  ") for item in items if item)


def lead_in(words: str, text: str) -> str:
    """`text` after a few bold words, which go on a line of their own before a table or a list."""
    if not words:
        return text
    bold = f"**{escape(words)}{'' if words[-1] in '.:!?' else '.'}**"
    if text.startswith("<p>"):  # HTML's first paragraph takes the words in, as Markdown's does
        return f"<p><b>{html.escape(words, quote=False)}{'' if words[-1] in '.:!?' else '.'}</b> {text[3:]}"
    first, second, *_ = [*text.split("\n", 2), ""]
    return f"{bold}\n\n{text}" if _BLOCK.match(first) or _UNDER_HEADINGS.match(second) else f"{bold} {text}".rstrip()


def table(rows: Sequence[Sequence[Any]]) -> str:
    width = max(1, *map(len, rows))
    lines = [[plain(cell).replace("|", "\\|") for cell in row] for row in rows]
    lines[0] += [""] * (width - len(lines[0]))  # Markdown drops cells that have no heading
    lines.insert(1, [":-:"] * width)
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def join(paragraphs: Iterable[str]) -> str:
    """Blank lines between paragraphs, but none between the rows of a table or the items of a list."""
    pieces, last = [], ""
    for paragraph in paragraphs:
        if paragraph:
            rows = last.startswith("|") and paragraph.startswith("|")
            pieces += ["\n" if rows or (_BULLET.match(last) and _BULLET.match(paragraph)) else "\n\n", paragraph]
        last = paragraph.rpartition("\n")[2]
    return _close_tables("".join(pieces[1:]))


def _close_tables(text: str) -> str:
    """Markdown would take the line after a table, or a second table, as more rows."""
    if "|" not in text:
        return str(text)
    lines: list[str] = []
    in_table = False
    for line in text.split("\n"):
        if _UNDER_HEADINGS.match(line) and (not in_table or "---" in line) and lines and "|" in lines[-1]:
            if len(lines) > 1 and lines[-2]:
                lines.insert(-1, "")
            in_table = True
        elif in_table and "|" not in line:
            lines += [""] if line else []
            in_table = False
        lines.append(line)
    return "\n".join(lines)
