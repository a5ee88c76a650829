"""Pasted HTML to our Markdown.

An HTML parser would take <target> and "a<b and c>d" for tags, and lose them. So only tags that we know count.
"""

import re
from dataclasses import dataclass, field

from generator import limits
from generator.markup.emphasis import RAISED

_VALUE = r"""(?:"[^"<>]*+"|'[^'<>]*+'|[^\s"'<>]++)"""
_TAG = re.compile(
    rf"(?<!\\)<(/?)([a-z][a-z0-9:]{{0,11}}+)((?:\s++(?:[\w:-]++\s*+=\s*+{_VALUE}|hidden|open|nowrap))*+)\s*+/?>", re.I
)
_DOCTYPE = re.compile(r"<!doctype [^<>]*+>|<\?xml [^<>]*+>", re.IGNORECASE)
_HEADINGS = {f"h{level}" for level in range(1, 7)}
_BLOCKS = {"p", "div", "section", "article", "aside", "header", "footer", "main", "figure", "figcaption", "caption",
           "center", "details", "summary", "dl", "dt", "dd", "pre", "body", "html"}  # fmt: skip
_STYLES = {"b": "b", "strong": "b", "mark": "b", "u": "b", "ins": "b", "i": "i", "em": "i", "cite": "i", "dfn": "i"}
_STRUCK = {"s", "del", "strike"}  # we cannot draw the line, and the words must not read as if they stood
_ORDINALS = ("", "st", "nd", "rd", "th", "*", "†", "‡")
_UNSEEN = {"script", "style", "head", "template"}
# These are tags even with no end and no attribute.
_STAND_ALONE = {"br", "hr", "p", "li", "tr", "td", "th", "b", "i", "strong", "em", "col", "wbr"}
_KNOWN = {*_HEADINGS, *_BLOCKS, *_STYLES, *_STRUCK, *_UNSEEN, *_STAND_ALONE}
_KNOWN |= {"ul", "ol", "table", "thead", "tbody", "tfoot", "colgroup", "blockquote", "img", "meta", "link", "o:p"}
_KNOWN |= {"span", "a", "font", "small", "big", "sub", "sup", "code", "tt", "kbd", "abbr", "nobr", "q", "label"}
_HIDDEN = re.compile(r"""\shidden(?![\w-])|display\s*:\s*none|visibility\s*:\s*hidden|class=["'][^"']*\bsecret\b""")
_BOLD, _ITALIC = re.compile(r"font-weight\s*:\s*(?:bold|[6-9]00)"), re.compile(r"font-style\s*:\s*italic")
_NOT_BOLD = re.compile(r"font-weight\s*:\s*(?:normal|400)")
_EMPTY = ("br", "hr", "img", "col", "wbr", "meta", "link")
# A new tag of each kind ends any of these that was left open.
_ENDS = {"li": {"li"}, "td": {"td", "th"}, "th": {"td", "th"}, "tr": {"tr"}, "p": {"p"}}
_CONTAINERS = {"ul", "ol", "table"}


@dataclass
class _Element:
    name: str
    attributes: str = ""
    children: "list[_Element | str]" = field(default_factory=list)

    def attribute(self, name: str) -> str:
        found = re.search(rf"\s{name}\s*=\s*({_VALUE})", self.attributes, re.IGNORECASE)
        return found[1].strip("\"'") if found else ""


def from_html(text: str, blocks: bool) -> str:
    tags = list(_TAG.finditer(text := _DOCTYPE.sub("", text)))
    opened, closed = ({tag[2].lower() for tag in tags if tag[1] == slash} for slash in ("", "/"))
    known = _KNOWN & (_STAND_ALONE | (opened & closed) | {tag[2].lower() for tag in tags if "=" in tag[3]})
    if not (tags := [tag for tag in tags if tag[2].lower() in known]):
        return text
    return _Writer(blocks).children(_tree(text, tags), is_html=False).strip("\n")


def _tree(text: str, tags: list[re.Match[str]]) -> _Element:
    stack, done = [_Element("")], 0
    for tag in tags:
        stack[-1].children.append(text[done : tag.start()])
        done, name = tag.end(), tag[2].lower()
        ended = {name} if tag[1] else _ENDS.get(name, set())
        for depth in range(len(stack) - 1, 0, -1) if ended else ():
            if stack[depth].name in ended:
                del stack[depth:]
                break
            if stack[depth].name in _CONTAINERS and name not in _CONTAINERS:
                break
        if not tag[1] or name == "br":
            stack[-1].children.append(element := _Element(name, tag[3]))
            if name not in _EMPTY and not tag[0].endswith("/>"):
                stack.append(element)
                limits.within(len(stack), 2 * limits.NESTING, "HTML tags inside each other")
    stack[-1].children.append(text[done:])
    return stack[0]


class _Writer:
    def __init__(self, blocks: bool) -> None:
        self.blocks = blocks

    def children(self, element: _Element, is_html: bool) -> str:
        """Inside HTML's own blocks a line break is only a space. Outside them the text may be Markdown."""
        parts = []
        for child in element.children:
            if isinstance(child, str):
                parts.append(re.sub(r"\s+", " ", child) if is_html else child)
            elif child.name not in _UNSEEN and not _HIDDEN.search(child.attributes):
                parts.append(self._element(child, is_html))
        return "".join(parts)

    def _element(self, element: _Element, is_html: bool) -> str:
        name = element.name
        if name in ("ul", "ol"):
            return self._list(element)
        if name == "table":
            return self._table(element)
        if name == "img":
            source = element.attribute("src")
            return f"![{element.attribute('alt')}](<{source}>)" if source else element.attribute("alt")
        if name in ("br", "hr"):
            return "<br>" if name == "br" else _block("---" if self.blocks else "")
        text = self.children(element, is_html or name in ("p", "li", "blockquote", *_HEADINGS))
        if name in _HEADINGS:
            return _block(f"{'##' if name in ('h1', 'h2') else '###'} {_one_line(text)}" if self.blocks else text)
        if name == "blockquote" and self.blocks:
            return _block("\n".join(f"> {line}" for line in f"<b></b>{text.strip()}".split("\n")))
        if name in (*_BLOCKS, "li", "tr", "blockquote"):
            return _block(_styled(element, text))
        if name == "sup":  # 10<sup>3</sup> is not 103
            return text.translate(RAISED) if text.isdecimal() else text if text in _ORDINALS else f"^{text}"
        return f"~~{text}~~" if name in _STRUCK else _styled(element, text)

    def _list(self, element: _Element) -> str:
        lines, start = [], element.attribute("start")
        number = int(start) if start.isdecimal() and len(start) < 9 else 1
        for child in element.children:
            text = self.children(_Element("", "", [child]), is_html=True).strip()
            first, *rest = filter(str.strip, text.split("\n")) if text else [""]
            if isinstance(child, _Element) and child.name == "li" and first:
                marker = f"{number}." if element.name == "ol" else "*" if self.blocks else "•"
                lines += [f"{marker} <b></b>{first}", *(f"   {line}" for line in rest)]
                number += 1
            elif first:
                lines += [f"   {line}" for line in (first, *rest)]
        return _block("\n".join(lines))

    def _table(self, table: _Element) -> str:
        rows, others, has_head = list[list[str]](), list[str](), False
        waiting = list(reversed(table.children))
        while waiting:
            child = waiting.pop()
            if isinstance(child, _Element) and _HIDDEN.search(child.attributes):
                continue
            if isinstance(child, _Element) and child.name in ("thead", "tbody", "tfoot", "tr"):
                has_head = has_head or (child.name == "thead" and not rows)
                rows += [[]] if child.name == "tr" else []
                waiting += reversed(child.children)
            elif isinstance(child, _Element) and child.name in ("td", "th"):
                rows = rows or [[]]
                has_head = has_head or (child.name == "th" and len(rows) == 1)
                rows[-1].append(_one_line(_Writer(blocks=False).children(child, is_html=True)))
                span = child.attribute("colspan")
                rows[-1] += [""] * (int(span) - 1 if span.isdecimal() and len(span) < 3 else 0)
            else:  # such as its caption
                others.append(self.children(_Element("", "", [child]), is_html=True))
        rows = [row for row in rows if row]
        if not self.blocks or not rows:
            return _block("".join(others)) + _block("\n".join(" · ".join(row) for row in rows))
        head, *body = rows if has_head else [[""], *rows]
        lines = (" | ".join(re.sub(r"(?<!\\)\|", r"\\|", cell) for cell in row) for row in (head, ["---"], *body))
        return _block("".join(others)) + _block("\n".join(f"| {line} |" for line in lines))


def _block(text: str) -> str:
    return f"\n\n{text.strip()}\n\n"


def _one_line(text: str) -> str:
    return "<br>".join(line.strip() for line in text.split("\n") if line.strip())


def _styled(element: _Element, text: str) -> str:
    styles = {_STYLES.get(element.name, "")}
    styles |= {style for style, pattern in (("b", _BOLD), ("i", _ITALIC)) if pattern.search(element.attributes)}
    if _NOT_BOLD.search(element.attributes):  # Google Docs wraps all that is copied in such a <b>
        styles.discard("b")
    for style in sorted(styles - {""}):
        # A style ends with its paragraph, and must not hide what starts the line.
        text = re.sub(
            r"(?m)^([ ]*+(?:(?:#{2,3}|\*|>|\d+\.) )?+)([^|\n-].*|-(?!--).*)$", rf"\1<{style}>\2</{style}>", text
        )
    return text
