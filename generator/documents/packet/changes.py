"""What differs on paper from a packet's last build."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from generator.documents.packet.stack import Cutout, PaperSheet, Stack
from generator.rolling.event.record import Printed, Record
from generator.rolling.event.tables import Change

# What to call one sheet or cut-out of each part, and several.
_NAMES = {
    "signup": ("sign-up sheet", "sign-up sheets"),
    "picklist": ("pick list", "sheets of the pick list"),
    "roster": ("roster", "sheets of the roster"),
    "adventure": ("adventure", "sheets of the adventure"),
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
}


def _units(stack: Stack) -> list[PaperSheet | Cutout]:
    return [*stack.sheets, *stack.cutouts]


def printed_data(stacks: Sequence[Stack]) -> list[dict[str, Any]]:
    """The record's `printed`."""
    checksums = defaultdict(list)
    for stack in stacks:
        for unit in _units(stack):
            checksums[stack.table.number, unit.seat, unit.part].append(unit.checksum)
    return [
        {"table": table, "seat": seat, "part": part, "checksums": " ".join(own)}
        for (table, seat, part), own in checksums.items()
    ]


def changed_stacks(stacks: Sequence[Stack], record: Record) -> list[Stack]:
    """What has not been printed yet. With no record, there is nothing to compare with."""
    printed: dict[int, list[Printed]] = defaultdict(list)
    for each in record.printed:
        printed[each.table].append(each)
    return [stack.without(printed[stack.table.number]) for stack in stacks] if record.tables else []


def describe(changes: Sequence[Change], changed: Sequence[Stack]) -> list[Change]:
    """One for each table and seat: what was done there, and what to print again."""
    lines: dict[tuple[int, str], list[str]] = defaultdict(list)
    for table, seat, what in changes:
        lines[table, seat].append(what)
    for stack in changed:
        parts: dict[str, Counter[str]] = defaultdict(Counter)
        for unit in _units(stack):
            parts[unit.seat][unit.part] += 1
        for seat, counts in parts.items():
            names = [_NAMES[part][0] if n == 1 else f"{n} {_NAMES[part][1]}" for part, n in counts.items()]
            lines[stack.table.number, seat].append(f"Print: {', '.join(names)}.")
    order = sorted(lines, key=lambda place: (place[0], len(place[1]), place[1]))
    return [Change(table, seat, " ".join(lines[table, seat])) for table, seat in order]
