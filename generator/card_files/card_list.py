"""A list of cards, with what is needed to choose among them."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from generator.arguments import as_texts
from generator.card import Card
from generator.card_files import selection
from generator.card_files.columns import Column
from generator.card_files.default_look import with_default_look
from generator.card_files.menus import Menu, menus_of
from generator.card_files.selection import Record
from generator.errors import Problem
from generator.names import numbered_if_repeated


@dataclass(frozen=True)
class CardList:
    cards: tuple[Card, ...]
    columns: tuple[Column, ...] = ()
    understood: str = ""
    notes: tuple[Problem, ...] = ()
    title: str = ""
    records: tuple[Record, ...] = field(default=(), repr=False)  # for each card, its fields, printed or not
    selected_ids: tuple[str, ...] = field(default=(), repr=False)  # as they were in the whole list

    @classmethod
    def of(cls, cards: Iterable[Card], title: str) -> "CardList":
        """A game's cards, with colours and icons, to be chosen by whatever they print."""
        return cls(with_default_look(cards), title=title)

    @cached_property
    def ids(self) -> tuple[str, ...]:
        """For each card, its name, with whatever tells it from others of that name. `select` does not change them."""
        times = Counter(card.name for card in self.cards)
        names = (
            "/".join(filter(None, (card.name, card.group, card.subtitle))) if times[card.name] > 1 else card.name
            for card in self.cards
        )
        return self.selected_ids or tuple(numbered_if_repeated(names))

    @cached_property
    def menus(self) -> list[Menu]:
        return menus_of(self.cards, self.columns, self._records, self.ids)

    def search(self, text: str) -> set[str]:
        """The ids of the cards that have all of these words, in any column, printed or not."""
        if not (words := selection.searchable(text).split()):
            return set(self.ids)
        return {own for own, held in zip(self.ids, self._words, strict=True) if all(word in held for word in words)}

    def select(
        self,
        where: Sequence[str] = (),
        sort: Sequence[str] = (),
        names: Sequence[str] = (),
        ids: Collection[str] | None = None,
    ) -> "CardList":
        """The cards that have one of `names` and of `ids`, and meet all of `where`: sorted, or in `names`' order."""
        if not (where or sort or names) and ids is None:
            return self
        records, where, sort, names = self._records, as_texts(where), as_texts(sort), as_texts(names)
        chosen = selection.named(self.cards, names) if names else list(range(len(self.cards)))
        for condition in (each for text in where for each in selection.conditions(text, records)):
            chosen = selection.meeting(condition, records, chosen)
        chosen = [n for n in selection.in_order(sort, records, chosen) if ids is None or self.ids[n] in ids]
        return replace(
            self,
            cards=tuple(self.cards[n] for n in chosen),
            records=tuple(records[n] for n in chosen),
            selected_ids=tuple(self.ids[n] for n in chosen),
        )

    @cached_property
    def _records(self) -> tuple[Record, ...]:
        return self.records or tuple(map(selection.card_record, self.cards))

    @cached_property
    def _words(self) -> list[str]:
        return list(map(selection.record_words, self._records))
