"""Text from other programs to our Markdown: comments go, and links, code and HTML give their words."""

import re

from generator.markup.code import FENCE, with_code_escaped
from generator.markup.hidden import without_comments
from generator.markup.html_text import from_html
from generator.markup.links import without_links, without_pictures

_SIGNS = re.compile(r"[<\[`\\]|%%|~~~| \^")
_FENCE_OR_BACKSLASH = re.compile(rf"{FENCE}|(?<!\S)[^\s\\]*+\\\S*+", re.VERBOSE | re.MULTILINE)
_IS_PATH = re.compile(r"^\W*[A-Za-z]:\\|\\[a-mo-qs-zA-Z]")
_PLAIN_BREAK = re.compile(r"(?<![^\W_])\\n|\\n(?![a-z])")  # not the one in yes\no
_WRITTEN_BREAK = re.compile(r"(\\\\)|(?:\\r)?\\n")


def tidied(text: str, blocks: bool = True, pictures: bool = False) -> str:
    """Without `blocks`, HTML's lists and tables become plain lines. Without `pictures`, one gives its description."""
    text = text.replace("\uf0b7", "•")  # Word's bullet, which only its own font has
    if not _SIGNS.search(text):
        return text
    if text.count("\\n") > 1 or _PLAIN_BREAK.search(text):
        text = _FENCE_OR_BACKSLASH.sub(_with_breaks, text)
    text = with_code_escaped(without_comments(text), blocks)
    if "[" in text:
        text = without_links(text)
    if "<" in text:
        text = from_html(text, blocks)
    return text if pictures else without_pictures(text)


def _with_breaks(word: re.Match[str]) -> str:
    """A backslash and an n is a line break that some program wrote out, unless it is in code or a file's name."""
    if word["fence"] or _IS_PATH.search(word[0]):
        return word[0]
    return _WRITTEN_BREAK.sub(lambda found: found[1] or "\n", word[0])
