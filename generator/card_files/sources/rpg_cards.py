"""An rpg-cards export, whose `contents` are lines such as `property | Range | 30 feet`."""

import re
from dataclasses import dataclass, field
from itertools import zip_longest

from generator import limits
from generator.card_files.headings import SCORES
from generator.card_files.prose import join, lead_in, table
from generator.card_files.sources.record import Adapted, listed, only, text_at, without
from generator.card_files.stat_block import score_table
from generator.card_files.values import LabelledFacts, with_aside
from generator.errors import Place
from generator.icons import is_icon
from generator.reading.located import Fields, Scalar, placed

_PARAGRAPHS = ("text", "center", "justify", "html", "rawhtml")
_RULES = ("rule", "ruler", "p2e_rule", "p2e_ruler")
_TABLE_ROWS = ("table_head", "table_row")
_BADGES = ("pill", "p2e_trait")
_UNPRINTED = ("fill", "disabled", "icon", "table_start", "table_end", "pills_start", "pills_end",
              "p2e_start_trait_section", "p2e_end_trait_section")  # fmt: skip
ELEMENTS = {"subtitle", "property", "description", "section", "divider", "bullet", "boxes", "italic", "footer",
            "picture", "dndstats", "swstats", "sr6spell", "p2e_stats", "p2e_activity",
            *_PARAGRAPHS, *_RULES, *_TABLE_ROWS, *_BADGES, *_UNPRINTED}  # fmt: skip
_ACTIONS = {"0": "free action", "1": "1 action", "2": "2 actions", "3": "3 actions", "R": "reaction"}
_STYLE = re.compile(r"(?:title|card|header|icon|color|background|vertical|border|body|text|back|front)_|uuid$")
_REWRITTEN = ("title", "title_display", "card_type", "contents", "icon", "icon_front", "color", "color_front")
_ICON_TAG = re.compile(r"</?icon\b([^<>]*)>")


@dataclass
class _Contents:
    subtitle: str = ""
    facts: LabelledFacts = field(default_factory=LabelledFacts)
    pictures: list[str] = field(default_factory=list)
    body: list[str] = field(default_factory=list)
    footer: list[str] = field(default_factory=list)


def recognises(record: Fields) -> bool:
    lines = record.get("contents")
    if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
        return False
    styled = "title" in record and any(map(_STYLE.match, record))
    return styled or any(line.partition("|")[0].strip() in ELEMENTS for line in lines)


def adapt(record: Fields) -> Adapted:
    contents = _read(record["contents"], record.place)
    style = [name for name in record if _STYLE.match(name)]
    icon = text_at(record, "icon_front", "icon")
    if not is_icon(icon):  # there may be several, and a card has room for one
        icon = next(filter(is_icon, icon.split()), icon)
    pictures = filter(None, [*contents.pictures, text_at(record, "background_image")])
    fields = {
        "title": _without_icons(text_at(record, "title_display", "title", "name")),
        "card_type": text_at(record, "card_type"),
        "subtitle": contents.subtitle,
        "contents": join([*contents.body, "", *contents.footer]),
        "icon": icon,
        "icon_back": text_at(record, "icon_back"),
        "color": text_at(record, "color_front", "color"),
        "picture": [placed(Scalar(name), record.place) for name in pictures],
    }
    unprinted = without(only(record, style), (*_REWRITTEN, "icon_back", "background_image"))
    others = without(record, (*_REWRITTEN, *style, "name"))
    return Adapted("rpg-cards", fields | others, {"properties": contents.facts}, unprinted)


def _read(lines: list[str], place: Place) -> _Contents:
    contents, rows, previous = _Contents(), list[list[str]](), ""
    body = contents.body
    for line in [*lines, "table_end"]:
        cells = re.split(r"(?<!\\)\|", _without_icons(line))
        element, *parts = (cell.strip().replace("\\|", "|") for cell in cells)
        if rows and element and element != "table_row":
            body += [table(rows), ""]
            rows = []
        if element == "subtitle" and not contents.subtitle:
            contents.subtitle = _untagged(listed(parts, " · "))
        elif element == "property" and not body and len(parts) > 1 and parts[1]:
            contents.facts += [[_untagged(name).rstrip(":"), value] for name, value in _pairs(parts)]
        elif element in _TABLE_ROWS:
            rows += [parts] if parts else []
        elif element in _BADGES:
            badge = "".join(parts[:1] if element == "pill" else parts[1:2] or parts)
            if previous in _BADGES:
                body[-1] += f" · {badge}"
            else:
                body.append(badge)
        elif element in _RULES or (element == "divider" and not any(parts)):
            body += ["---"] if body and body[-1] != "---" else []
        elif element == "picture":
            contents.pictures += parts[:1]
        elif element == "footer":
            contents.footer += [f"<i>{listed(parts, ' · ')}</i>"] if any(parts) else []
        elif element not in _UNPRINTED:
            body += _drawn(element, parts, place)
        previous = element
    if body[-1:] == ["---"]:
        body.pop()
    return contents


def _drawn(element: str, parts: list[str], place: Place) -> list[str]:
    """The paragraphs of an element that does not depend on its neighbours."""
    first, second, *_ = [*parts, "", ""]
    if element == "property":
        return [lead_in(_untagged(name), value) for name, value in _pairs(parts)]
    if element == "description":
        return [lead_in(_untagged(first), " | ".join(parts[1:]))]
    if element == "p2e_activity":
        return [lead_in(with_aside(_untagged(first), _ACTIONS.get(second.upper(), second)), " | ".join(parts[2:]))]
    if element in ("section", "subtitle", "divider"):
        return [f"### {listed(parts, ' · ')}"] if any(parts) else []
    if element == "bullet":
        return [f"* {' | '.join(parts)}"]
    if element == "italic":
        return [f"<i>{' | '.join(parts)}</i>"]
    if element == "boxes":
        boxes = int(first) if re.fullmatch(r"\d{1,9}", first) else 1
        return [f"[boxes {limits.within(boxes, limits.TICKS, 'boxes', place)}]", " ".join(parts[2:])]
    if element == "dndstats":
        return [score_table(parts), ""]
    if element == "sr6spell":
        return [table([["Range", "Type", "Duration", "Drain", "Damage"], parts]), ""]
    if element == "swstats":
        dice = [f"d{part}" if part[:1].isdigit() else part for part in parts[:5]]
        derived = _labelled(("Pace", "Parry", "Toughness", "Loot"), parts[5:])
        return [table([["Agility", "Smarts", "Spirit", "Strength", "Vigor"], dice]), derived]
    if element == "p2e_stats":
        defences = _labelled(("AC", "Fort", "Ref", "Will", "HP"), parts[6:])
        return [table([[score.upper() for score in SCORES], parts[:6]]), defences]
    if element in _PARAGRAPHS:
        return [" | ".join(parts)]
    return [listed([element, *parts], " | ")]  # a fork's own element, or a line of plain text, keeps its words


def _pairs(parts: list[str]) -> list[tuple[str, str]]:
    return [pair for pair in zip_longest(parts[::2], parts[1::2], fillvalue="") if any(pair)]


def _labelled(labels: tuple[str, ...], values: list[str]) -> str:
    pairs = zip_longest(labels, values, fillvalue="")
    return "; ".join(f"**{label}** {value}" if label else value for label, value in pairs if value)


def _without_icons(text: str) -> str:
    """An icon among words stands for one, so its name takes its place."""

    def name(tag: re.Match[str]) -> str:
        found = re.search(r"""name=["']?(?:p2e-)?([\w-]+)""", tag[1])
        return found[1].replace("-", " ") if found else ""

    return _ICON_TAG.sub(name, text)


def _untagged(text: str) -> str:
    return " ".join(re.sub(r"</?(?:[biu]|em|strong|span|font)\b[^<>]*>", "", re.sub(r"<br ?/?>", " ", text)).split())
