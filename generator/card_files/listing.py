"""Records that share their headings, and how other tools' records are sorted into such lists."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.card_files import sources
from generator.card_files.headings import bare
from generator.card_files.sources.record import Adapted
from generator.errors import Place, Problem, RuinpressError
from generator.reading.located import Fields, placed

_NOTES = 5  # of one kind


@dataclass
class Listing:
    """A file, one sheet of a workbook, a folder of notes, or one kind of record in another tool's file."""

    folder: Path  # where its pictures are
    records: list[Fields] = field(default_factory=list)
    title: str = ""
    notes: list[Problem] = field(default_factory=list)
    roles: dict[str, str] = field(default_factory=dict)  # those that the source settles; --map overrules them
    from_tool: bool = False  # its pictures may have stayed behind in that tool's folders
    of_pictures: bool = False  # each record is a finished picture of a card


def by_source(listing: Listing) -> list[Listing]:
    """A listing for each kind of record that an adapter knows, and one for the rest."""
    kinds: dict[str, list[tuple[Adapted, Place]]] = {}
    for record in listing.records:
        try:
            adapted = sources.adapted(record) or Adapted("", record)
        except RuinpressError as error:
            raise error.at(record.place) from None
        kinds.setdefault(adapted.kind, []).append((adapted, record.place))
    if not any(kinds):
        return [listing]
    listings = [_of_one_kind(replace(listing, notes=[], from_tool=bool(kind)), kinds[kind]) for kind in kinds]
    notes = [Problem(one.note, place=place) for records in kinds.values() for one, place in records if one.note]
    listings[0].notes = listing.notes + first_few(notes)
    return listings


def first_few(notes: list[Problem]) -> list[Problem]:
    if len(notes) <= _NOTES:
        return notes
    *first, last = notes[:_NOTES]
    return [*first, last._replace(hint=f"{last.hint} There are {len(notes) - _NOTES:,} more such notes.".lstrip())]


def _of_one_kind(listing: Listing, adapted: list[tuple[Adapted, Place]]) -> Listing:
    """Columns that are blank on every card are dropped, and so are unprinted ones that a printed one replaces."""
    filled = {name for one, _ in adapted for part in (one.fields, one.facts) for name, value in part.items() if value}
    filled |= {"name", "title"}
    printed = set(map(bare, filled))
    facts = {name: "fact" for one, _ in adapted for name in one.facts if name in filled}
    unprinted = {name: "ignore" for one, _ in adapted for name, value in one.unprinted.items() if value}
    unprinted = {name: role for name, role in unprinted.items() if bare(name) not in printed}
    records = []
    for one, place in adapted:
        record = {name: value for name, value in {**one.fields, **one.facts}.items() if name in filled}
        record |= {name: value for name, value in one.unprinted.items() if name in unprinted}
        records.append(placed(Fields(record), place))
    return replace(listing, records=records, roles=facts | unprinted)
