"""What a name in a card template stands for: a column, or else a role."""

from collections.abc import Iterable
from typing import Any

from generator.card import Card
from generator.card_files.headings import bare, label
from generator.card_files.values import plain
from generator.markup import escape, words

_ROLES = ("name", "text", "group", "subtitle", "cost", "level", "unit", "flavor", "icon", "picture")
_FACTS, _GROUP_ICON = "facts", "groupicon"
_NOT_FOR_SLOTS = ("count", "color", "back", "back_icon", "template", "ignore")


class CardColumns:
    def __init__(self, card: Card, in_slots: Iterable[str] = ()) -> None:
        """`in_slots` are the names that the template prints, which `<facts>` then leaves out."""
        self.card, self._in_slots = card, in_slots
        if card.row:
            self._cells, self._roles = card.row.cells, card.row.roles
        else:  # a game's card, or one that a program made
            own = {role: value for role in _ROLES if (value := str(getattr(card, role, "") or ""))}
            facts = {label: text for label, text in card.facts if label}
            self._cells, self._roles = own | facts, {role: role for role in own} | dict.fromkeys(facts, "fact")
        self._headings = {bare(heading): heading for heading in self._roles}

    @property
    def names(self) -> list[str]:
        """All that a template may ask for."""
        roles = ["name", "icon", "group icon", _FACTS, *(role for role in _ROLES if role in self._roles.values())]
        return [*self._roles, *(role for role in roles if role not in self._headings)]

    def headings(self, name: str) -> list[str]:
        """The columns that a name prints."""
        if heading := self._headings.get(bare(name)):
            return [heading]
        if bare(name) == _GROUP_ICON:
            return self.headings("group")
        if bare(name) == _FACTS:
            labels = {bare(name) for name, _ in self.card.facts}
            return [
                heading for heading, role in self._roles.items() if role == "fact" or bare(label(heading)) in labels
            ]
        return [heading for heading, role in self._roles.items() if role == bare(name) and role in _ROLES]

    def role(self, name: str) -> str:
        return self._roles.get(self._headings.get(bare(name), ""), bare(name))

    def value(self, name: str) -> Any:
        """A text, or a list or a mapping of such. Blank if the card has none."""
        if bare(name) == "icon" and self.role(name) == "icon":
            return self.card.icon
        if bare(name) == _GROUP_ICON and _GROUP_ICON not in self._headings:
            return self.card.back_icon
        if bare(name) in ("name", "text") and bare(name) not in self._headings:
            return getattr(self.card, bare(name))
        if bare(name) == _FACTS and _FACTS not in self._headings:
            return self._other_facts()
        return next(filter(None, map(self._cells.get, self.headings(name))), "")

    def _other_facts(self) -> str:
        """As one line of Markdown."""
        shown = {bare(label(each)) for name in self._in_slots if bare(name) != _FACTS for each in self.headings(name)}
        facts = ((name, escape(words(text))) for name, text in self.card.facts if bare(label(name)) not in shown)
        return " · ".join(f"**{escape(name)}** {text}" if name else text for name, text in facts)

    def is_the_picture(self, name: str) -> bool:
        """Is it the column that the card's `picture` was found by?"""
        filled = (heading for heading, role in self._roles.items() if role == "picture" and self._cells.get(heading))
        return self.role(name) == "picture" and next(filled, "") in self.headings(name)

    def has(self, name: str) -> bool:
        if self.is_the_picture(name):
            return self.card.picture is not None  # one that is on the web has been left out
        return plain(self.value(name)).lower() not in ("", "false")

    def to_print(self) -> Iterable[str]:
        """The headings of the cells that hold something meant for the face of the card."""
        if not self.card.row:
            return (heading for heading, role in self._roles.items() if role not in ("icon", "unit"))
        return (name for name, role in self._roles.items() if role not in _NOT_FOR_SLOTS and self._cells.get(name))
