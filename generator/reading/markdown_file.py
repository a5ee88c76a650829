"""What a Markdown file holds besides its text: front matter and comments."""

import re

from generator.errors import mistake
from generator.reading.located import Fields

ENDINGS = (".md", ".markdown")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)|%%.*?%%", re.DOTALL)


def split_front_matter(text: str, file: str) -> tuple[Fields, str, int]:
    """The front matter, the text after it, and the line on which that text starts."""
    text = re.sub(r"(?m)^(#+|[-*>])\xa0", r"\1 ", text)  # as pasted from a web page
    if (match := _FRONT_MATTER.match(text)) and re.match(r"\s*(?:#.*\n\s*)*(?:[^\n:]+:|\Z)", match[1]):
        front = parse_front_matter(match[1], file, text.count("\n", 0, match.start(1)) + 1)
        return front, text[match.end() :], text.count("\n", 0, match.end()) + 1
    return Fields(), text, 1


def without_comments(text: str) -> str:
    """Their line breaks stay, to keep the numbering."""
    return _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)


def parse_front_matter(text: str, file: str, first_line: int) -> Fields:
    from generator.reading.yaml_file import parse_yaml

    # YAML would read an unquoted [[link]] as a list in a list, and lose the words after it.
    text = re.sub(r"(?m)^([^\n\"']*?[:-] +)(!?\[\[[^\n\"]*)$", r'\1"\2"', text)
    text = re.sub(r"(?m)^(tags: +)(#[^\n\"]*)$", r'\1"\2"', text)  # and a #tag as a comment
    data = parse_yaml(text, file, first_line=first_line)
    if data and not isinstance(data, Fields):
        raise mistake("The front matter is not a list of fields.", "Write each as in level: 3.", data.place)
    return Fields({name: "" if value in ("null", "~") else value for name, value in (data or {}).items()})
