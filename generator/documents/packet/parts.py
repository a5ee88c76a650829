"""The parts of a packet, and choosing among them."""

import re
from collections.abc import Iterable, Sequence

from generator.errors import did_you_mean, mistake, quoted

PAPER_PARTS = (
    "signup",
    "picklist",
    "roster",
    "adventure",
    "clues",
    "loot",
    "reference",
    "rules",
    "sheets",
    "spares",
    "handouts",
)
CARDSTOCK_PARTS = ("tents", "cards", "safety", "clues", "finds", "initiative")
PARTS = tuple(dict.fromkeys(PAPER_PARTS + CARDSTOCK_PARTS))
ECONOMY_PARTS = ("signup", "picklist", "roster", "adventure", "clues", "reference", "rules", "sheets", "handouts")
MAP_PARTS = ("map", "finale")
EXTRA_PARTS = (*MAP_PARTS, "rolls")  # paper, and printed only if they are named
SCHEDULE_PARTS = ("schedule", "signs", "running-orders")
ALL_PARTS = PARTS + EXTRA_PARTS + SCHEDULE_PARTS
_SPELLINGS = {part.replace("-", ""): part for part in ALL_PARTS} | {"runningorder": "running-orders"}


def parts_of_event(words: Sequence[str], economy: bool, schedule: bool) -> set[str]:
    usual = ECONOMY_PARTS if economy else PARTS
    return choose_parts(words, usual + SCHEDULE_PARTS if schedule else usual)


def choose_parts(words: Sequence[str], among: Iterable[str] = PARTS) -> set[str]:
    """`sheets,rules` is only those; `no-signup` is all of `among` but that, and `with-map` is all and that."""
    wanted, unwanted, extra = set[str](), set[str](), set[str]()
    for word in (word.strip() for text in words for word in text.lower().split(",") if word.strip()):
        without, also, typed = re.fullmatch(r"(?:(no[-_ ]|-)|(with[-_ ]))?(.*)", word, re.DOTALL).groups()  # type: ignore[union-attr]
        if (name := _SPELLINGS.get(re.sub(r"[-_ ]", "", typed))) is None:
            raise mistake(f"A packet has no part called {quoted(typed)}.", did_you_mean(typed, ALL_PARTS))
        (unwanted if without else extra if also else wanted).add(name)
    if "adventure" in unwanted and "clues" not in wanted | extra:
        unwanted.add("clues")
    if not (parts := ((wanted or set(among)) | extra) - unwanted):
        raise mistake("That leaves nothing to print.", "Name at least one part to keep.")
    return parts
