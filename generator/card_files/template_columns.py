"""What a name in a card template stands for: a column, or else a role."""

from collections.abc import Iterable
from typing import Any

from generator.card import Card
from generator.card_files.headings import bare
from generator.card_files.values import plain

_ROLES = ("name", "text", "group", "subtitle", "cost", "level", "unit", "flavor", "icon", "picture")
_NOT_FOR_SLOTS = ("count", "color", "back", "back_icon", "template", "ignore")


class CardColumns:
    def __init__(self, card: Card) -> None:
        self.card = card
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
        roles = [role for role in _ROLES if role in ("name", "icon") or role in self._roles.values()]
        return [*self._roles, *(role for role in roles if role not in self._headings)]

    def headings(self, name: str) -> list[str]:
        """The columns that a name prints."""
        if heading := self._headings.get(bare(name)):
            return [heading]
        return [heading for heading, role in self._roles.items() if role == bare(name) and role in _ROLES]

    def role(self, name: str) -> str:
        return self._roles.get(self._headings.get(bare(name), ""), bare(name))

    def value(self, name: str) -> Any:
        """A text, or a list or a mapping of such. Blank if the card has none."""
        if bare(name) == "icon" and self.role(name) == "icon":
            return self.card.icon
        if bare(name) in ("name", "text") and bare(name) not in self._headings:
            return getattr(self.card, bare(name))
        return next(filter(None, map(self._cells.get, self.headings(name))), "")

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
