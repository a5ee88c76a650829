"""Text from other programs to our Markdown: comments go, and links, code and HTML give their words."""

import re

from generator.markup.emphasis import escape
from generator.markup.html_text import from_html

_SIGNS = re.compile(r"[<\[`\\]|%%|~~~| \^")
_HIDDEN_OR_LITERAL = re.compile(
    r"""(?P<escape>\\[!-/:-@\[-`{-~])
    |^[ ]{0,3}(?P<fence>`{3,}+|~{3,}+)[\w -]*+\n(?P<block>.*?)(?:^[ ]{0,3}(?P=fence)[ ]*$|\Z)
    |(?<![\w`])(?P<ticks>`{1,2}+)(?P<code>[^`\n]++)(?P=ticks)(?![\w`])
    |(?P<line>^[ ]*+)?(?:<!--.*?(?:-->|\Z)|(?<![\d%])%%(?!%)(?:[^%]++|%(?!%))*+%%|(?<!\S)%%(?!%).*)(?(line)(?:[ ]*+\n)?)
    |^>[ ]?\[!(?i:secret|gm|dm|spoiler)[\w-]*+\][^\n]*+(?:\n>[^\n]*+)*+
    |[ ]\^(?=[a-z]*\d)(?=\d*[a-z])[a-z0-9]{6}$
    |^\[(?://|comment)\]:[ ][^\n]*+\n?""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_ADDRESS = r"""\((?:<([^<>\n]++)>|((?:[^\s()]|\([^\s()]*+\))++))(?:[ ]++"[^"\n]*+")?\)"""
PICTURE = re.compile(rf"(?<!\\)!\[([^\[\]\n]*+)\]{_ADDRESS}")
_LINK = re.compile(rf"(?<![\\!])\[((?:[^\[\]\\]|\\.|\[[^\[\]]*+\])++)\]{_ADDRESS}")
_IS_ADDRESS = re.compile(r"^(?:[#/]|\.\.?/|[a-z][a-z0-9+]+:)|\w\.[a-z]{2}|[a-z]{2}/[a-z].*/", re.IGNORECASE)
_WIKI_LINK = re.compile(r"(?<!\\)(!?)\[\[([^\[\]|\n]++)(?:\|([^\[\]\n]*+))?\]\]")
_PICTURE_FILE = re.compile(r"\.(?:png|jpe?g|gif|webp|bmp|tiff?)$", re.IGNORECASE)
_DEFINITION = re.compile(r"(?m)^[ ]{0,3}\[([^\[\]\n]++)\]:[ ]++<?https?://\S++(?:[ ]++\"[^\"\n]*+\")?[ ]*+$\n?")
_REFERENCE = re.compile(r"(?<!\\)\[([^\[\]\n]++)\]\[([^\[\]\n]*+)\]")
_WITH_BACKSLASH = re.compile(r"(?<!\S)[^\s\\]*+\\\S*+")
_IS_PATH = re.compile(r"^\W*[A-Za-z]:\\|\\[a-mo-qs-zA-Z]")
_PLAIN_BREAK = re.compile(r"(?<![^\W_])\\n|\\n(?![a-z])")  # not the one in yes\no
_WRITTEN_BREAK = re.compile(r"(\\\\)|(?:\\r)?\\n")


def tidied(text: str, blocks: bool = True, pictures: bool = False) -> str:
    """Without `blocks`, HTML's lists and tables become plain lines. Without `pictures`, one gives its description."""
    text = text.replace("\uf0b7", "•")  # Word's bullet, which only its own font has
    if not _SIGNS.search(text):
        return text
    if text.count("\\n") > 1 or _PLAIN_BREAK.search(text):
        text = _WITH_BACKSLASH.sub(_with_breaks, text)
    text = _HIDDEN_OR_LITERAL.sub(_shown, text)
    if "[" in text:
        text = _LINK.sub(_link, _WIKI_LINK.sub(_wiki_link, _without_references(text)))
    if "<" in text:
        text = from_html(text, blocks)
    return text if pictures or "![" not in text else PICTURE.sub(r"\1", text)


def _with_breaks(word: re.Match[str]) -> str:
    """A backslash and an n is a line break that some program wrote out, unless it is in the name of a file."""
    return word[0] if _IS_PATH.search(word[0]) else _WRITTEN_BREAK.sub(lambda found: found[1] or "\n", word[0])


def _shown(found: re.Match[str]) -> str:
    if found["fence"]:
        return "\n" + "<br>".join(map(escape, found["block"].splitlines())) + "\n"
    return found["escape"] or escape(found["code"] or "")


def _link(link: re.Match[str]) -> str:
    return link[1] if _IS_ADDRESS.search(link[2] or link[3]) else link[0]


def _wiki_link(link: re.Match[str]) -> str:
    embedded, page, label = link[1], link[2].removesuffix("\\"), link[3]
    if embedded and _PICTURE_FILE.search(page):
        return f"![{'' if not label or label[0].isdigit() else label}](<{page}>)"  # a number there is a width
    return label or ": ".join(filter(None, page.split("#")))


def _without_references(text: str) -> str:
    if not (defined := {name.casefold() for name in _DEFINITION.findall(text)}):
        return text
    used: set[str] = set()

    def words(link: re.Match[str]) -> str:
        used.add(name := (link[2] or link[1]).casefold())
        return link[1] if name in defined else link[0]

    text = _REFERENCE.sub(words, text)
    return _DEFINITION.sub(lambda line: "" if line[1].casefold() in used else line[0], text)
