"""Typical slips, made one at a time in a game's files: misspell, delete, reorder and unbracket."""

import re
from itertools import pairwise
from typing import NamedTuple

import yaml

FORMULA_KEYS = {
    "if",
    "where",
    "count",
    "repeat",
    "each",
    "sort",
    "from",
    "run",
    "best",
    "mix",
    "differ",
    "foes",
    "finds",
}
FORMULA_KEYS |= {"pick", "draw", "choose", "gain", "make", "buy", "assign", "foe_hits", "hero_hits", "deck", "chart"}
HOLD_FORMULAS = {"set", "add", "with", "formulas", "derived"}
HOLD_STEPS = {"character", "level_up", "recipe", "do", "else"}
HOLD_HEADINGS = {"show", "facts", "roster", "rules", "reference", "page", "groups", "labels"}


class Slip(NamedTuple):
    kind: str
    file: str
    line: int
    edits: tuple  # each is a start, an end and the new text

    def made_in(self, text):
        for start, end, new in sorted(self.edits, reverse=True):
            text = text[:start] + new + text[end:]
        return text


def slips_in(folder):
    found = []
    for path in sorted(folder.glob("*.yaml")):
        text = path.read_text("utf-8")
        for kind, *edits in _slips(yaml.compose(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)), (), text):
            found.append(Slip(kind, path.name, text.count("\n", 0, edits[0][0]) + 1, tuple(edits)))
    return list(dict.fromkeys(found))  # an alias repeats its anchor's


def _slips(node, path, text):
    if isinstance(node, yaml.ScalarNode):
        yield from _in_scalar(node, path, text)
    elif isinstance(node, yaml.SequenceNode):
        if path[-1] in HOLD_STEPS or path[-2:-1] == ("recipes",):
            yield from _reordered([_span(item, item, text) for item in node.value], text, node.flow_style)
        for item in node.value:
            yield from _slips(item, (*path, "-"), text)
    else:
        yield from _in_mapping(node, path, text)


def _in_mapping(node, path, text):
    last, spans = path[-1] if path else "", [_span(name, value, text) for name, value in node.value]
    if last in ("set", "derived"):
        yield from _reordered(spans, text, node.flow_style)
    for (name, value), (start, end) in zip(node.value, spans, strict=True):
        if last not in HOLD_HEADINGS and path[-2:] != ("loot", "tables"):
            yield from _misspelt(name.start_mark.index, name.value if name.value.isidentifier() else "")
        if path in (("tables",), ("formulas",), ("recipes",), ("derived",)) and not node.flow_style:
            yield "delete", (start, end, "")
        yield from _slips(value, (*path, name.value), text)


def _in_scalar(node, path, text):
    start, names = node.start_mark.index, [step for step in path if step != "-"]
    typed = text[start : node.end_mark.index]
    is_row = path[0] == "tables"
    if not is_row and (names[-1] in FORMULA_KEYS or (len(names) > 1 and names[-2] in HOLD_FORMULAS)):
        yield from _misspelt(start, typed)
        return
    for formula in re.finditer(r"<([a-zA-Z_][^<>]*)>", typed):
        yield from _misspelt(start + formula.start(1), formula[1])
        # A plain word in a sentence, such as "level", is as good English without its brackets.
        if not is_row and (formula[0] == node.value or re.fullmatch(r"\w+[._][\w.]+", formula[1])):
            yield "unbracket", (start + formula.start(), start + formula.end(), formula[1])


def _misspelt(start, text):
    for word in re.finditer(r"[A-Za-z_]{3,}", re.sub(r"""(?<=.)("[^"]*"|'[^']*')""", lambda m: " " * len(m[0]), text)):
        middle = (word.start() + word.end()) // 2
        if text[middle] != text[middle + 1]:
            yield "misspell", (start + middle, start + middle + 2, text[middle + 1] + text[middle])


def _span(first, last, text):
    """From the start of one node to the last character of another."""
    while not isinstance(last, yaml.ScalarNode) and not last.flow_style:
        last = last.value[-1] if isinstance(last, yaml.SequenceNode) else last.value[-1][1]
    return first.start_mark.index, len(text[: last.end_mark.index].rstrip())


def _reordered(spans, text, in_brackets):
    for (start, end), (next_start, next_end) in pairwise(spans):
        yield "reorder", (start, end, text[next_start:next_end]), (next_start, next_end, text[start:end])
