"""What differs on paper from a packet's last build."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from generator.documents.packet.cardstock_sheets import Cutout
from generator.documents.packet.notices import Notice
from generator.documents.packet.stack import PaperSheet, Stack
from generator.rolling.event.record import Record
from generator.rolling.event.tables import Change

# What to call one sheet or cut-out of each part, and several.
_NAMES = {
    "signup": ("sign-up sheet", "sign-up sheets"),
    "picklist": ("pick list", "sheets of the pick list"),
    "roster": ("roster", "sheets of the roster"),
    "adventure": ("adventure", "sheets of the adventure"),
    "clues": ("players’ handout", "sheets of the players’ handout"),
    "clue-cards": ("1 clue card", "clue cards"),
    "hauls": ("hauls", "sheets of hauls"),
    "map": ("players’ map", "sheets of the players’ map"),
    "finale": ("1 sheet of the finale", "sheets of the finale"),
    "loot": ("1 sheet of loot", "sheets of loot"),
    "reference": ("1 sheet of the reference", "sheets of the reference"),
    "rules": ("rules", "sheets of rules"),
    "sheets": ("character sheet", "character sheets"),
    "spares": ("character sheet", "character sheets"),
    "handouts": ("1 sheet of handouts", "sheets of handouts"),
    "tents": ("tent", "tents"),
    "cards": ("1 card", "cards"),
    "safety": ("X-card", "X-cards"),
    "finds": ("1 loot card", "loot cards"),
    "initiative": ("1 initiative marker", "initiative markers"),
    "signs": ("sign", "signs"),
    "schedule": ("1 page for the wall", "pages for the wall"),
    "running-orders": ("1 page of the running orders", "pages of the running orders"),
}


def _units(stack: Stack) -> list[PaperSheet | Cutout]:
    return [*stack.sheets, *stack.cutouts]


def printed_data(stacks: Sequence[Stack], notices: Sequence[Notice]) -> list[dict[str, Any]]:
    """The record's `printed`."""
    checksums = defaultdict(list)
    for stack in stacks:
        for unit in _units(stack):
            table, seat, checksum = stack.whose(unit)
            checksums[table, seat, " ".join(unit.parts)].append(checksum)
    for notice in notices:
        checksums[notice.table, "", notice.part].append(notice.page.checksum)
    return [
        {"table": table, "seat": seat, "part": part, "checksums": " ".join(own)}
        for (table, seat, part), own in checksums.items()
    ]


def changed_stacks(stacks: Sequence[Stack], record: Record) -> list[Stack]:
    """What has not been printed yet. With no record, there is nothing to compare with."""
    printed = Counter((each.table, each.seat, own) for each in record.printed for own in each.checksums.split())
    return [stack.without(printed) for stack in stacks] if record.printed else []


def changed_notices(notices: Sequence[Notice], record: Record) -> list[Notice]:
    printed = {(each.table, checksum) for each in record.printed for checksum in each.checksums.split()}
    return (
        [notice for notice in notices if (notice.table, notice.page.checksum) not in printed] if record.printed else []
    )


def describe(changes: Sequence[Change], changed: Sequence[Stack], notices: Sequence[Notice]) -> list[Change]:
    """One for each table and seat: what was done there, and what to print again."""
    lines: dict[tuple[int, str], list[str]] = defaultdict(list)
    for table, seat, what in changes:
        lines[table, seat].append(what)
    parts: dict[tuple[int, str], Counter[str]] = defaultdict(Counter)
    for stack in changed:
        for unit in _units(stack):
            parts[stack.table.number, unit.seat].update(unit.parts)
    for notice in notices:
        parts[notice.table, ""][notice.part] += 1
    for place, counts in parts.items():
        names = [_NAMES[part][0] if n == 1 else f"{n} {_NAMES[part][1]}" for part, n in counts.items()]
        lines[place].append(f"Print: {', '.join(names)}.")
    order = sorted(lines, key=lambda place: (place[0], len(place[1]), place[1]))
    return [Change(table, seat, " ".join(lines[table, seat])) for table, seat in order]
