"""A handler turns one page's form into calls of the API. Handlers run in workers."""

from collections.abc import Callable

from generator.web.order import Order
from generator.web.pages import (
    calibrate,
    cards,
    characters,
    checker,
    dice,
    documents,
    event,
    games,
    packets,
    party,
    tables,
    workbench,
)

HANDLERS: dict[str, Callable[[Order], None]] = {
    "packet": packets.quick,
    "event": event.event,
    "characters": characters.characters,
    "party": party.party,
    "cards": cards.cards,
    "loot": documents.loot,
    "tables": tables.tables,
    "rules": documents.rules,
    "adventure": documents.adventure,
    "dice": dice.dice,
    "games": games.games,
    "checker": checker.checker,
    "calibrate": calibrate.calibrate,
    "workbench": workbench.workbench,
    "check": workbench.check,
    "cover": documents.cover,
    "warm-up": documents.warm_up,
}
