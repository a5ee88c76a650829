"""The fields in the front matter of a Markdown file."""

import re

from generator.errors import mistake
from generator.reading.located import Fields

ENDINGS = (".md", ".markdown")


def front_matter_fields(text: str, file: str) -> Fields:
    if not text:
        return Fields()
    from generator.reading.yaml_file import parse_yaml

    # YAML would read an unquoted [[link]] as a list in a list, and lose the words after it.
    text = re.sub(r"(?m)^([^\n\"']*?[:-] +)(!?\[\[[^\n\"]*)$", r'\1"\2"', text)
    text = re.sub(r"(?m)^(tags: +)(#[^\n\"]*)$", r'\1"\2"', text)  # and a #tag as a comment
    data = parse_yaml(text, file)
    if data and not isinstance(data, Fields):
        raise mistake("The front matter is not a list of fields.", "Write each as in level: 3.", data.place)
    return Fields({name: "" if value in ("null", "~") else value for name, value in (data or {}).items()})
