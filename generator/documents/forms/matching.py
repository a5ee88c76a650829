"""Which column fills which field of a form."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from generator.errors import NOWHERE, Kind, Place, Problem, closest, did_you_mean, mistake, quoted
from generator.names import counted, key
from generator.press.interface import FormField, FormFieldKind
from generator.reading.headings import letters, loose_meaning, meaning

_SHORTEST_WORD, _ALIKE = 4, 0.8  # letters; and how like a field's name a heading must be, to suggest it
_LISTED = 12  # names in one note


class Source(NamedTuple):
    """A field's columns. In a numbered run of fields, each takes its own item of the cell."""

    headings: tuple[str, ...]  # their cells are joined
    item: int = 0
    items: int = 1


def names_of(fields: Sequence[FormField]) -> list[str]:
    return list(dict.fromkeys(field.name for field in fields if field.name))


def field_named(typed: str, fields: Sequence[FormField], place: Place = NOWHERE) -> str:
    if (found := _field_named(typed, fields)) is None:
        names = [*names_of(fields), *(field.label for field in fields if field.label)]
        hint = did_you_mean(typed, names) if names else "It has no fields at all."
        raise mistake(f"The form has no field {quoted(typed)}.", hint, place)
    return found


def _field_named(typed: str, fields: Sequence[FormField]) -> str | None:
    """By its name, or by its tooltip."""
    labelled = names_of([field for field in fields if field.label and letters(field.label) == letters(typed)])
    return _only(typed, names_of(fields)) or (labelled[0] if len(labelled) == 1 else None)


def match(fields: Sequence[FormField], headings: Sequence[str], mapping: Mapping[str, str]) -> dict[str, Source]:
    """By each field's name. `mapping` has a column for a field, or nothing to leave it empty."""
    chosen: dict[str, tuple[str, ...]] = {}
    for field, column in mapping.items():
        if column and _field_named(field, fields) is None and _field_named(column, fields):
            field, column = column, field
        chosen[field_named(field, fields)] = _columns_named(column, headings)
    sources = {name: Source(own) for name, own in chosen.items() if own}
    free = [heading for heading in headings if heading not in _used(sources)]
    waiting = [field for field in fields if field.name not in chosen]
    for of_field, of_heading in _WAYS:
        by_spelling = _by_spelling(free, of_heading)
        found = {f.name: own[0] for f in waiting if len(own := by_spelling.get(of_field(f), [])) == 1}
        sources |= {name: Source((heading,)) for name, heading in found.items()}
        # A name is wanted wherever the form asks for it. Any other column keeps to its closest match.
        free = [heading for heading in free if heading not in found.values() or meaning(heading) == "name"]
        waiting = [field for field in waiting if field.name not in found]
    free = [heading for heading in free if heading not in _used(sources)]
    return sources | _two_columns(waiting, free) | _numbered_runs(waiting, free)


def _used(sources: Mapping[str, Source]) -> set[str]:
    return {heading for source in sources.values() for heading in source.headings}


def _columns_named(typed: str, headings: Sequence[str]) -> tuple[str, ...]:
    """One, several with + between them, or none."""
    found = []
    for part in [typed] if _only(typed, headings) else filter(None, map(str.strip, typed.split("+"))):
        if (heading := _only(part, headings)) is None:
            raise mistake(f"There is no column {quoted(part)}.", did_you_mean(part, headings))
        found.append(heading)
    return tuple(found)


def _two_columns(fields: Sequence[FormField], headings: Sequence[str]) -> dict[str, Source]:
    """Class and Level fill ClassLevel."""
    known, sources = {letters(heading): heading for heading in headings}, {}
    for field in fields:
        name = letters(field.name)
        for first, second in ((name[:n], name[n:].removeprefix("and")) for n in range(_SHORTEST_WORD, len(name))):
            if first in known and second in known and len(second) >= _SHORTEST_WORD:
                sources[field.name] = Source((known[first], known[second]))
    return sources


def _last_part(field: FormField) -> str:
    """Some programs name a field form1[0].page1[0].Name[0]."""
    return re.sub(r"\[\d+\]", "", field.name).rpartition(".")[2]


_WAYS: list[tuple[Callable[[FormField], str], Callable[[str], str]]] = [
    (lambda field: field.name, str),
    (lambda field: key(field.name), key),
    (lambda field: letters(field.name), letters),
    (lambda field: letters(_last_part(field)), letters),
    (lambda field: letters(field.label), letters),
    (lambda field: meaning(_last_part(field)), meaning),
    (lambda field: meaning(field.label), meaning),
    (lambda field: loose_meaning(_last_part(field)), loose_meaning),
]


def _by_spelling(names: Sequence[str], spelling: Callable[[str], str]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for name in names:
        if spelt := spelling(name):
            found[spelt].append(name)
    return found


def _only(typed: str, names: Sequence[str]) -> str | None:
    for spelling in (str, key, letters):
        if len(found := _by_spelling(names, spelling).get(spelling(typed), [])) == 1:
            return found[0]
    return None


def _numbered_runs(fields: Sequence[FormField], headings: Sequence[str]) -> dict[str, Source]:
    """Gear fills Gear 1, Gear 2 and so on."""
    runs: dict[str, dict[str, int]] = defaultdict(dict)
    for field in fields:
        if numbered := re.fullmatch(r"(\D+)(\d{1,4})", letters(field.name)):
            runs[numbered[1].removesuffix("s")][field.name] = int(numbered[2])
    sources: dict[str, Source] = {}
    for heading in headings:
        run = runs.pop(letters(heading).removesuffix("s"), {})
        if sorted(run.values()) not in (list(range(len(run))), list(range(1, len(run) + 1))):
            continue  # a program numbered them, and they may be several lists
        sources |= {
            name: Source((heading,), item, len(run)) for item, name in enumerate(sorted(run, key=run.__getitem__))
        }
    return sources


def _pair(field: str, source: Source) -> str:
    columns = " and ".join(source.headings)
    if source.items > 1:
        return f"{field} and the next {source.items - 1} from {columns}"
    return field if letters(field) == letters(columns) else f"{field} from {columns}"


def account(fields: Sequence[FormField], headings: Sequence[str], sources: Mapping[str, Source]) -> list[Problem]:
    """What was matched, and what was not. `headings` are those of the columns that hold anything."""
    used = _used(sources)
    # A name such as Text7 says less than its tooltip.
    called = {field.name: field.label if field.label and not field.name.isalpha() else field.name for field in fields}
    pairs = [_pair(called[name], source) for name, source in sources.items() if not source.item]
    notes = [Problem(f"Filled {counted(len(sources), 'field')}: {', '.join(pairs)}.")]
    others = [field for field in fields if field.name not in sources and field.kind is not FormFieldKind.BUTTON]
    empty = [called[name] for name in names_of([field for field in others if not field.value])]
    kept = [called[name] for name in names_of([field for field in others if field.value])]
    for message, names in (("No column for", empty), ("Kept what the form already has in", kept)):
        if names:
            more = f" and {len(names) - _LISTED:,} more" if len(names) > _LISTED else ""
            notes.append(Problem(f"{message} {counted(len(names), 'field')}: {', '.join(names[:_LISTED])}{more}."))
    # One of a track's numbered boxes is no place for the column that is named like the track.
    ticks = {called[field.name] for field in fields if field.is_tick and called[field.name][-1:].isdecimal()}
    places = [name for name in empty if name not in ticks]
    near = {heading: closest(heading, places, _ALIKE) for heading in headings if heading not in used}
    others_left = [heading for heading, field in near.items() if not field]
    for own in [*([heading] for heading, field in near.items() if field), *filter(None, [others_left])]:
        message = f"Not printed, for want of a field: the column{'s' if own[1:] else ''} {', '.join(map(quoted, own))}."
        hint = f'To place {"one" if own[1:] else "it"}, add --map "{near[own[0]] or "FIELD"}={own[0]}".'
        notes.append(Problem(message, hint, kind=Kind.UNMATCHED_COLUMN, subject=own[0]))
    return notes
