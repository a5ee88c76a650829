"""Code, in ticks or between fences. Nothing in it is markup, so other patterns must step over it."""

import re
from collections.abc import Callable

from generator.markup.emphasis import escape

FENCE = r"""^(?P<margin>[ \t>]*+)(?P<fence>`{3,}+|~{3,}+)(?P<language>[\w -]*+)\n
    (?P<block>(?s:.*?))(?:^[ \t>]*+(?P=fence)[ ]*$|\Z)"""
_LITERAL = rf"""\\[!-/:-@\[-`{{-~]
    |{FENCE}
    |(?<![\w`])(?P<ticks>`{{1,2}}+)(?P<code>[^`\n]++)(?P=ticks)(?![\w`])"""
FENCED = re.compile(FENCE, re.VERBOSE | re.MULTILINE)
CODE = re.compile(_LITERAL, re.VERBOSE | re.MULTILINE)


class OutsideCode:
    """A pattern that does not match in code, or at an escaped sign. It is verbose, and its groups must have names."""

    def __init__(self, pattern: str) -> None:
        self._pattern = re.compile(f"(?P<literal>{_LITERAL})|{pattern}", re.VERBOSE | re.MULTILINE)

    def sub(self, replacement: Callable[[re.Match[str]], str], text: str) -> str:
        return self._pattern.sub(lambda found: found["literal"] or replacement(found), text)


def lines_in(fenced: re.Match[str]) -> list[str]:
    """A fenced block's lines, without the margin of the list or the box that it is in."""
    margin = fenced["margin"]
    lines = fenced["block"].splitlines()
    return [line.removeprefix(margin if line.startswith(margin) else margin.rstrip()) for line in lines]


def fenced_lines(text: str) -> set[int]:
    """The indexes of the lines in fenced blocks, with the fences."""
    indexes, line, counted = set[int](), 0, 0
    for fenced in FENCED.finditer(text):
        line += text.count("\n", counted, fenced.start())
        counted = fenced.start()
        indexes.update(range(line, line + fenced[0].count("\n") + 1))
    return indexes


def with_code_escaped(text: str, blocks: bool) -> str:
    """With `blocks`, a fenced block stays between fences, so that its spaces can be kept."""

    def escaped(found: re.Match[str]) -> str:
        if not found["fence"]:
            return escape(found["code"]) if found["code"] else found[0]
        lines = [escape(line.expandtabs(4)) for line in lines_in(found)]
        if not blocks:
            return "\n" + "<br>".join(lines) + "\n"
        return "\n".join(found["margin"] + line for line in ("```", *lines, "```"))

    return CODE.sub(escaped, text)
