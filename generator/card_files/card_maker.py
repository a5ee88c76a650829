"""Makes a card of each record, by the roles of its columns."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from generator import limits
from generator.card import Card, Row
from generator.card_files.artwork import Artwork, looks_like_picture
from generator.card_files.backs import back_in_cell
from generator.card_files.columns import Column
from generator.card_files.headings import LEADING_FACTS, SCORES, bare, is_prose, label, usual_role
from generator.card_files.prose import join, lead_in, markdown
from generator.card_files.quantity import is_quantity
from generator.card_files.stat_block import StatBlock, challenge_rating, score_table, stat_columns
from generator.card_files.template_files import template_in_cell
from generator.card_files.values import LabelledFacts, plain, printable, yes_or_no
from generator.errors import Kind, Place, mistake, quoted
from generator.markup import escape, without_pasted_markup
from generator.markup.hidden import without_comments
from generator.reading.located import Fields, place_of

_CORNER = 5  # characters
_UNIT = 8
_STAND_IN_NAME = 40


class CardMaker:
    def __init__(self, columns: Sequence[Column], artwork: Artwork, template: Path | None = None) -> None:
        """`template` is for the cards that name none."""
        self.artwork, self.template = artwork, template
        self.roles = {column.heading: column.role for column in columns}
        self.headings: dict[str, list[str]] = {}
        for heading, role in sorted(columns, key=lambda column: usual_role(column.heading)[1]):
            self.headings.setdefault(role, []).append(heading)
        self.stats = stat_columns([column.heading for column in columns if column.role in ("fact", "text")])
        columns = [column for column in columns if column.heading not in self.stats.values()]
        self.facts = [column.heading for column in columns if column.role == "fact"]
        texts = [column.heading for column in columns if column.role == "text"]
        self.texts = sorted(texts, key=lambda heading: (usual_role(heading)[0] != "text", usual_role(heading)[1]))
        # The main text needs no lead-in, but a monster's lone column of actions does.
        main = self.texts[0] if texts else ""
        self.main = main if usual_role(main)[0] == "text" or (len(texts) == 1 and not is_prose(main)) else ""
        spelled = {bare(heading): heading for heading in self.facts}
        scores = [spelled.get(short) or spelled.get(full, "") for short, full in SCORES.items()]
        self.scores = scores if all(scores) else []

    def card(self, record: Fields) -> Card:
        def cell(role: str) -> str:
            return plain(self.value(record, role))

        def place(role: str) -> Place:
            return place_of(self.value(record, role), record.place)

        template = template_in_cell(cell("template"), self.artwork.folder, place("template")) or self.template
        name = cell("name")
        if template and not name:  # a template need not print one, but messages and bookmarks do
            name = plain([value for value in record.values() if value][:2])[:_STAND_IN_NAME]
        if not name:
            hint = f"Fill in its {quoted(self.headings.get('name', ['Name'])[0])}, or delete it."
            raise mistake(f"This card has no name: {quoted(plain(list(record.values())))}.", hint, record.place)
        cost, unit, spilled = self.corner(record)
        group, subtitle, text = cell("group"), cell("subtitle"), self.text(record)
        facts = (*spilled, *self.short_facts(record))
        if self.stats:
            block = StatBlock(record, self.stats, group)
            type_line = block.type_line
            if subtitle and type_line.casefold() != group.casefold():
                facts = (*facts, ("Type", type_line))
            group, subtitle = group[:1].upper() + group[1:], subtitle or type_line
            facts, text = (*block.facts(), *facts), "\n\n---\n\n".join(filter(None, [block.text(), text]))
        size = len(text) + sum(map(len, (cell("name"), group, subtitle, cell("flavor"))))
        limits.within(size + sum(len(v) for _, v in facts), limits.TEXT_LENGTH, "characters on a card", record.place)
        icon, picture = cell("icon"), self.value(record, "picture")
        pictures = list(map(plain, picture if isinstance(picture, list) else [picture]))
        if looks_like_picture(icon):
            icon, pictures = "", [*pictures, icon]
        return Card(
            name=without_pasted_markup(name),
            text=printable(text).replace("\r\n", "\n"),
            group=without_pasted_markup(group),
            subtitle=without_pasted_markup(subtitle),
            cost=cost,
            unit=unit,
            facts=facts,
            flavor=cell("flavor"),
            icon=self.artwork.icon(icon, place("icon")),
            back_icon=self.artwork.icon(cell("back_icon"), place("back_icon")),
            color=self.artwork.color(cell("color"), place("color")),
            picture=self.artwork.picture(pictures, place("picture")),
            count=_copies(cell("count"), place("count")),
            place=record.place,
            back=back_in_cell(self.value(record, "back"), self.artwork, place("back")),
            template=template,
            row=Row(record, self.roles, self.artwork.folder),
        )

    def value(self, record: Fields, role: str) -> Any:
        for heading in self.headings.get(role, ()):
            if value := record.get(heading):
                return value
        return ""

    def text(self, record: Fields) -> str:
        parts = []
        if any(scores := [record.get(heading, "") for heading in self.scores]):
            parts.append(score_table(scores))
        for heading in self.texts:
            value = record.get(heading, "")
            if not without_comments(text := markdown(value)).strip():
                continue
            if heading == self.main or (usual_role(heading)[0] == "text" and self.main not in record):
                parts.append(text)
            elif text.startswith("**") and not isinstance(value, str):  # parts with lead-ins of their own
                parts.append(f"### {escape(label(heading))}\n\n{text}")
            else:
                parts.append(lead_in(label(heading), text))
        return join(piece for part in parts for piece in (part, ""))

    def corner(self, record: Fields) -> tuple[str, str, list[tuple[str, str]]]:
        """The cost or else the level, its unit, and whichever of them must be a fact instead."""
        cost, unit, spilled = "", "", []
        for role in ("cost", "level"):
            if text := plain(self.value(record, role)):
                name = re.sub(r"^(?:Spell|Card|Item|Power) (?=.)|^Column \d+$", "", label(self.headings[role][0]))
                name = name[:1].upper() + name[1:] or role.title()
                if name == "CR":
                    text, experience = challenge_rating(text)
                    spilled += [("XP", experience)] if experience else []
                if cost or len(text) > _CORNER:
                    spilled.append((name, text))
                else:
                    cost, unit = text, _unit(name, role, text)
        return cost, unit, spilled

    def short_facts(self, record: Fields) -> list[tuple[str, str]]:
        facts, own = [], list[tuple[str, str]]()
        for heading in self.facts:
            value = record.get(heading, "")
            if isinstance(value, LabelledFacts):
                own += [(plain(name), plain(text)) for name, text in value]
            elif heading not in self.scores and not (value == "1" and is_quantity(heading)):
                facts.append((label(heading), plain(value)))
        facts = _fold(_fold(facts, "Concentration", "Duration"), "Ritual", "Time")
        shown = [(name, "Yes" if text.lower() == "true" else text) for name, text in facts if _says_something(text)]
        order = {name: n for n, name in enumerate(LEADING_FACTS)}
        return sorted(shown, key=lambda fact: order.get(fact[0], len(order))) + own


def _says_something(text: str) -> bool:
    return without_comments(text).strip().lower() not in ("", "false")


def _fold(facts: list[tuple[str, str]], flag: str, host: str) -> list[tuple[str, str]]:
    """Saves a line by moving a yes-or-no fact into the fact that it qualifies."""
    known = dict(facts)
    if flag not in known or (ticked := yes_or_no(known[flag])) is None or (ticked and not known.get(host)):
        return facts
    text = known.get(host, "")
    if ticked and flag.lower()[:4] not in text.lower():
        text = f"{text} (ritual)" if flag == "Ritual" else f"{flag}, {text.replace('Up to', 'up to')}"
    return [(name, text if (name, old) == (host, known.get(host)) else old) for name, old in facts if name != flag]


def _unit(name: str, role: str, text: str) -> str:
    if bracketed := re.search(r"\((\w{1,8})\)$", name):
        return bracketed[1]
    if name in ("Cost", "Price", "Value") and text[0].isdigit() and text[-1].isalpha():
        return ""  # "15 gp" carries its own
    name = re.sub(r" [Cc]ost$", "", name)
    return name if len(name) <= _UNIT else role.title()


def _copies(text: str, place: Place) -> int:
    if not text:
        return 1
    if not (match := re.fullmatch(r"[x×]? ?(\d{1,9})(?:[.,]0+)? ?[x×]?", text.lower())):
        hint = "Use a whole number, or print the column as it is with --map fact=COLUMN."
        raise mistake(f"{quoted(text)} is not a number of copies.", hint, place, Kind.NOT_A_COUNT)
    return limits.within(int(match[1]), limits.CARDS, "copies", place)
