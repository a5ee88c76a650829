"""A desk turns one page's form into calls of the API. Desks run in workers."""

from collections.abc import Callable

from generator.web.desks import cards, characters, documents, packets, tables, workbench
from generator.web.order import Order

DESKS: dict[str, Callable[[Order], None]] = {
    "packet": packets.quick,
    "event": packets.event,
    "characters": characters.characters,
    "cards": cards.cards,
    "loot": documents.loot,
    "tables": tables.tables,
    "rules": documents.rules,
    "adventure": documents.adventure,
    "workbench": workbench.workbench,
    "check": workbench.check,
    "cover": documents.cover,
    "warm-up": documents.warm_up,
}
