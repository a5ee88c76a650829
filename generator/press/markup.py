"""Markdown to copy, with a typesetter's habits: bold dice, curly quotes, real minus signs."""

import re
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from generator import limits
from generator.press.matter import Copy, Grid, Matter, Paragraph, Ruled, Span, Ticks, Together

_INLINE = re.compile(r"[*_`\\<&\[]")
_BLOCK = re.compile(r"^[ \t]*(?:[-+*_=#>|~`]|\d+[.)])|\|", re.MULTILINE)
_SIMPLE_BOLD = re.compile(r"(?:^|(?<=[\s(]))\*\*([^\W_](?:[^*_`\\<&\[\n]*[^\s*_`\\<&\[])?)\*\*(?=$|\s)")
_TOOL = re.compile(r"\[(boxes|circles|lines) +(\d{0,9})\]", re.IGNORECASE)
_TAG = re.compile(r"<(/?)(b|i|strong|em|br|p)\s*/?>", re.IGNORECASE)
_FIGURE = re.compile(r"(?<![\w.])(\d*d(?:\d+|%)!?(?:[+−]\d+(?:d\d+)?)*|[+−]\d+(?:d\d+)?(?:\+\d+)?|[<>]?\d+%)(?!\w)")
_MINUS = re.compile(r"(?<![^\s(])-(?=\d)")
_OPENING = re.compile(r"""(?<![^\s(\[—–“‘])["'](?=\S|$)""")


@cache
def _parser() -> Any:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": True, "maxNesting": 100}).enable("table")
    parser.disable(["code", "fence", "html_block", "html_inline", "lheading", "reference", "autolink", "link", "image"])
    parser.inline.ruler.after("text", "tag", _tag)
    return parser


def _tag(state: Any, silent: bool) -> bool:
    """Only the few tags that card files use for emphasis; any other prints as typed."""
    if state.src[state.pos] != "<" or not (match := _TAG.match(state.src, state.pos)):
        return False
    if not silent:
        name = {"b": "strong", "i": "em"}.get(match[2].lower(), match[2].lower())
        state.push("softbreak" if name in ("br", "p") else f"{name}_{'close' if match[1] else 'open'}", "", 0)
    state.pos = match.end()
    return True


@lru_cache(maxsize=4096)
def markdown(text: str) -> Copy:
    limits.within(len(text), limits.TEXT_LENGTH, "characters in one text")
    if not _BLOCK.search(re.sub(r"(?m)^\*+(?=[^\s*])", "", text)):
        return tuple(matter for block in re.split(r"\n[ \t]*\n", text) for matter in _paragraphs(block))
    tokens: list[Any] = []
    parser = _parser()
    limits.within(max(map(len, re.findall(r"(?m)^[>\-*+ ]*", text))) // 2, limits.NESTING, "levels of nested lists")
    parser.block.parse(text, parser, {}, tokens)
    return _blocks(iter(tokens), "")


@lru_cache(maxsize=4096)
def cell(text: str, role: str = "p") -> Copy:
    """A table cell or a short slot: its first line in `role`, and any others small."""
    lines = [line for line in text.split("\n") if line.strip()]
    return tuple(matter for n, line in enumerate(lines) for matter in _paragraphs(line, "small" if n else role))


@lru_cache(maxsize=4096)
def phrase(text: str) -> Copy:
    """Emphasis only, for slots whose text must not turn into a list or a heading."""
    return _paragraphs(text)


def _paragraphs(text: str, role: str = "p") -> Copy:
    copy: list[Matter] = []
    for index, piece in enumerate(re.split(rf"(?i)(?<!\\){_TOOL.pattern}", text) if "[" in text else [text]):
        if index % 3 == 1:
            tool = piece.lower()
        elif index % 3 == 2:
            if count := limits.within(int(piece or 0), limits.TICKS, tool):
                copy.append(Ruled(count) if tool == "lines" else Ticks(count, tool == "circles"))
        elif spans := _spans(piece.strip()):
            copy.append(Paragraph(spans, role))
    return tuple(copy)


def _blocks(tokens: Any, until: str, depth: int = 0) -> Copy:
    copy: list[Matter] = []
    for token in tokens:
        if token.type == until:
            break
        if token.type == "inline":
            copy += _paragraphs(token.content)
        elif token.type == "heading_open":
            copy += _paragraphs(next(tokens).content, "h2" if token.tag in ("h1", "h2") else "h3")
        elif token.type == "hr":
            copy.append(Ruled(0))
        elif token.type == "blockquote_open":
            copy.append(Together(_blocks(tokens, "blockquote_close", depth), boxed=True))
        elif token.type == "list_item_open":
            bullet = f"{token.info}{token.markup}" if token.info else "•"
            for matter in _blocks(tokens, "list_item_close", depth + 1) or (Paragraph((Span(" "),)),):
                if isinstance(matter, Paragraph) and not matter.indent:
                    matter, bullet = replace(matter, role="li", bullet=bullet, indent=min(depth + 1, 4)), ""
                copy.append(matter)
        elif token.type == "table_open":
            copy.append(_grid(tokens))
    return tuple(copy)


def _grid(tokens: Any) -> Grid:
    rows: list[list[Copy]] = []
    for token in tokens:
        if token.type == "table_close":
            break
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "inline":
            rows[-1].append(cell(token.content, "td" if len(rows) > 1 else "th"))
    return Grid(tuple(rows[0]), tuple(map(tuple, rows[1:])))


def _spans(text: str) -> tuple[Span, ...]:
    pieces = _SIMPLE_BOLD.split(text) if "**" in text else [text]
    if any(map(_INLINE.search, pieces)):
        spans = _emphasis(text)
    else:
        spans = [Span(piece, index % 2 == 1) for index, piece in enumerate(pieces) if piece]
    polished, before = [], " "
    for words, bold, italic in spans:
        words, before = curled(before + words)[1:], words[-1]
        for index, piece in enumerate([words] if bold else _FIGURE.split(words)):
            if piece:
                polished.append(Span(piece, bold or index % 2 == 1, italic))
    return tuple(polished) if any(span.text.strip() for span in polished) else ()


def _emphasis(text: str) -> list[Span]:
    spans: list[Span] = []
    open_ = {"strong": 0, "em": 0}
    for token in _parser().parseInline(text)[0].children:
        name, _, end = token.type.partition("_")
        if name in open_:
            open_[name] = max(open_[name] + (1 if end == "open" else -1), 0)
        elif words := "\n" if name.endswith("break") else token.content:
            spans.append(Span(words, bool(open_["strong"]), bool(open_["em"])))
    return spans


def curled(text: str) -> str:
    if "'" in text or '"' in text:
        text = _OPENING.sub(lambda quote: "“" if quote[0] == '"' else "‘", text).replace('"', "”").replace("'", "’")
    return _MINUS.sub("−", text) if "-" in text else text
