"""Links, which give their words, and pictures."""

import re
from typing import NamedTuple

_ADDRESS = r"""\((?:<([^<>\n]++)>|((?:[^\s()]|\([^\s()]*+\))++))(?:[ ]++"[^"\n]*+")?\)"""
PICTURE = re.compile(rf"(?<!\\)!\[([^\[\]\n]*+)\]{_ADDRESS}")
PICTURE_FILE = re.compile(r"\.(?:png|jpe?g|gif|webp|bmp|svg|tiff?|avif|heic)$", re.IGNORECASE)
_WIDTH = re.compile(r"(?:^|\\?\|)([1-9]\d{0,4})(?:x\d{1,5})?$")  # as in ![[map.png|300]] and ![A map|300x200](map.png)
_LINK = re.compile(rf"(?<![\\!])\[((?:[^\[\]\\]|\\.|\[[^\[\]]*+\])++)\]{_ADDRESS}")
_IS_ADDRESS = re.compile(r"^(?:[#/]|\.\.?/|[a-z][a-z0-9+]+:)|\w\.[a-z]{2}|[a-z]{2}/[a-z].*/", re.IGNORECASE)
_WIKI_LINK = re.compile(r"(?<!\\)(!?)\[\[([^\[\]|\n]++)(?:\|([^\[\]\n]*+))?\]\]")
_DEFINITION = re.compile(r"(?m)^[ ]{0,3}\[([^\[\]\n]++)\]:[ ]++<?https?://\S++(?:[ ]++\"[^\"\n]*+\")?[ ]*+$\n?")
_REFERENCE = re.compile(r"(?<!\\)\[([^\[\]\n]++)\]\[([^\[\]\n]*+)\]")


class Picture(NamedTuple):
    description: str
    file: str
    width: int  # in a screen's pixels; 0 for the picture's own


def read_picture(found: re.Match[str]) -> Picture:
    """From a match of PICTURE."""
    width = _WIDTH.search(found[1])
    return Picture(_WIDTH.sub("", found[1]), found[2] or found[3], int(width[1]) if width else 0)


def without_pictures(text: str) -> str:
    """Each gives its description."""
    return PICTURE.sub(lambda found: read_picture(found).description, text) if "![" in text else text


def without_links(text: str) -> str:
    """Each gives its words."""
    text = with_plain_pictures(_without_references(text))
    return _LINK.sub(_link_words, _WIKI_LINK.sub(_wiki_link_words, text))


def with_plain_pictures(text: str) -> str:
    """A wiki's ![[map.png]] is rewritten as Markdown has it, for PICTURE to find."""

    def plain(link: re.Match[str]) -> str:
        file = link[2].removesuffix("\\")
        return f"![{link[3] or ''}](<{file}>)" if link[1] and PICTURE_FILE.search(file) else link[0]

    return _WIKI_LINK.sub(plain, text)


def _link_words(link: re.Match[str]) -> str:
    return link[1] if _IS_ADDRESS.search(link[2] or link[3]) else link[0]


def _wiki_link_words(link: re.Match[str]) -> str:
    return link[3] or ": ".join(filter(None, link[2].removesuffix("\\").split("#")))


def _without_references(text: str) -> str:
    if not (defined := {name.casefold() for name in _DEFINITION.findall(text)}):
        return text
    used: set[str] = set()

    def words(link: re.Match[str]) -> str:
        used.add(name := (link[2] or link[1]).casefold())
        return link[1] if name in defined else link[0]

    text = _REFERENCE.sub(words, text)
    return _DEFINITION.sub(lambda line: "" if line[1].casefold() in used else line[0], text)
