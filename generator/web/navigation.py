"""The pages, in the order of their links."""

from typing import NamedTuple


class Page(NamedTuple):
    title: str
    downloads: tuple[str, ...]  # the actions that make files
    holds_work: bool = False  # and not just a few choices, so its link always returns to the latest draft
    is_tool: bool = False  # the tools share one link, and have a row of their own


WORKBENCH = {"workbench": Page("Workbench", ("pdf",))}
PAGES = {
    "packet": Page("Packet", ("zip",)),
    "event": Page("Event", ("zip", "yaml", "reprint"), holds_work=True),
    "characters": Page("Characters", ("pdf", "yaml", "json", "blank"), holds_work=True),
    "party": Page("Party", ("pdf", "yaml", "json", "guide"), holds_work=True),
    "cards": Page("Cards", ("pdf", "png", "template"), holds_work=True),
    "loot": Page("Loot", ("pdf",)),
    "tables": Page("Tables", ("pdf",), holds_work=True),
    "rules": Page("Rules", ("pdf",)),
    "adventure": Page("Adventure", ("pdf", "yaml")),
    "dice": Page("Dice", (), is_tool=True),
    "games": Page("Games", ("zip", "schema"), is_tool=True),
    "checker": Page("Check", (), holds_work=True, is_tool=True),
    "calibrate": Page("Calibrate", ("pdf", "save"), is_tool=True),
}
