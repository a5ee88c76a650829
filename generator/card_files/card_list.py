"""A list of cards, with what is needed to choose among them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from generator.card import Card
from generator.card_files import selection
from generator.card_files.columns import Column
from generator.card_files.default_look import with_default_look
from generator.card_files.selection import Record
from generator.errors import Problem


@dataclass(frozen=True)
class CardList:
    cards: tuple[Card, ...]
    columns: tuple[Column, ...] = ()
    understood: str = ""
    notes: tuple[Problem, ...] = ()
    title: str = ""
    records: tuple[Record, ...] = field(default=(), repr=False)  # for each card, its fields, printed or not

    @classmethod
    def of(cls, cards: Iterable[Card], title: str) -> "CardList":
        """A game's cards, with colours and icons, to be chosen by whatever they print."""
        return cls(with_default_look(cards), title=title)

    def select(self, where: Sequence[str] = (), sort: Sequence[str] = (), names: Sequence[str] = ()) -> "CardList":
        """The cards that have one of `names` and meet all of `where`: sorted, or else in the order of `names`."""
        if not (where or sort or names):
            return self
        records = self.records or tuple(map(selection.card_record, self.cards))
        chosen = selection.named(self.cards, names) if names else list(range(len(self.cards)))
        for condition in where:
            chosen = selection.meeting(condition, records, chosen)
        chosen = selection.in_order(sort, records, chosen)
        return replace(self, cards=tuple(self.cards[n] for n in chosen), records=tuple(records[n] for n in chosen))
