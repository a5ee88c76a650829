"""The `contents` of an rpg-cards export: lines such as `property | Range | 30 feet`."""

import re
from dataclasses import dataclass, field
from typing import Any

from generator import limits
from generator.card_files.headings import SCORES
from generator.card_files.prose import join, lead_in, table
from generator.errors import Place

_PARAGRAPHS = ("text", "center", "justify")
_UNPRINTED = ("", "fill", "disabled", "icon")
_ELEMENTS = {"subtitle", "rule", "ruler", "property", "description", "section", "bullet", "boxes", "dndstats",
             "picture", *_PARAGRAPHS, *_UNPRINTED}  # fmt: skip


@dataclass
class Contents:
    subtitle: str = ""
    facts: list[tuple[str, str]] = field(default_factory=list)
    pictures: list[str] = field(default_factory=list)
    text: str = ""


def is_contents(value: Any) -> bool:
    if not isinstance(value, list) or not all(isinstance(line, str) for line in value):
        return False
    return any(element and element in _ELEMENTS for element in (line.partition("|")[0].strip() for line in value))


def read_contents(lines: list[str], place: Place) -> Contents:
    contents, body = Contents(), list[str]()
    for line in lines:
        element, *parts = (part.strip().replace("\\|", "|") for part in re.split(r"(?<!\\)\|", line))
        first, rest = (parts or [""])[0], " | ".join(parts[1:])
        if element == "subtitle" and not contents.subtitle:
            contents.subtitle = _untagged(" · ".join(filter(None, parts)))
        elif element == "property" and not body and rest:
            contents.facts.append((_untagged(first).rstrip(":"), _untagged(rest)))
        elif element in ("property", "description"):
            body.append(lead_in(_untagged(first), rest))
        elif element in ("rule", "ruler"):
            body += ["---"] if body and body[-1] != "---" else []
        elif element in ("section", "subtitle"):
            body.append(f"### {' · '.join(parts)}")
        elif element == "bullet":
            body.append(f"- {' | '.join(parts)}")
        elif element == "boxes":
            boxes = int(first) if re.fullmatch(r"\d{1,9}", first) else 1
            body += [f"[boxes {limits.within(boxes, limits.TICKS, 'boxes', place)}]", " ".join(parts[2:])]
        elif element == "dndstats":
            body += [table([[score.upper() for score in SCORES], parts]), ""]
        elif element == "picture":
            contents.pictures.append(first)
        elif element in _PARAGRAPHS:
            body.append(" | ".join(parts))
        elif element not in _UNPRINTED or (not element and parts):
            body.append(line)  # an element that we cannot draw keeps its words
    contents.text = join(body[:-1] if body[-1:] == ["---"] else body)
    return contents


def _untagged(text: str) -> str:
    return " ".join(re.sub(r"</?[bi]>", "", re.sub(r"<br ?/?>", " ", text)).split())
