"""The pages, in the order of their links."""

from typing import NamedTuple


class Page(NamedTuple):
    title: str
    downloads: tuple[str, ...]  # the actions that make files
    holds_work: bool = False  # and not just a few choices, so its link always returns to the latest draft


WORKBENCH = {"workbench": Page("Workbench", ("pdf",))}
PAGES = {
    "packet": Page("Packet", ("zip",)),
    "event": Page("Event", ("zip", "yaml", "reprint"), holds_work=True),
    "characters": Page("Characters", ("pdf", "yaml", "blank"), holds_work=True),
    "party": Page("Party", ("pdf",), holds_work=True),
    "cards": Page("Cards", ("pdf",), holds_work=True),
    "loot": Page("Loot", ("pdf",)),
    "tables": Page("Tables", ("pdf",), holds_work=True),
    "rules": Page("Rules", ("pdf",)),
    "adventure": Page("Adventure", ("pdf",)),
}
