"""What the records of a 5e.tools file borrow from each other: `_copy`, shared item text and legendary groups."""

import re
from typing import Any

from generator.card_files.sources import five_etools
from generator.card_files.sources.five_etools_copy import copied, each_text
from generator.card_files.sources.record import (
    at,
    fields_at,
    list_at,
    listed,
    only,
    text_at,
    texts_at,
)
from generator.errors import Place, Problem, quoted
from generator.reading.located import Fields, Items, place_of, placed

_SUPPORT = re.compile(r".*Fluff|foundry.*|item(?:Entry|Property|Type|TypeAdditionalEntries|Mastery)|legendaryGroup")
_GENERIC = {"baseName": "item", "dmgType": "the weapon's"}  # a variant is not yet any one item
_SHARED_TEXT = re.compile(r"\{#itemEntry ([^|}]+)\|?([^}]*)\}")
_TEMPLATE = re.compile(r"\{\{(?:\w+ )?item\.(\w+)\}\}|\{=(\w+)(?:/\w+)?\}")


def completed(document: Any) -> tuple[Any, list[Problem]]:
    """The document with each record made whole, and notes. Any other document is returned as it is."""
    if not isinstance(document, Fields) or "name" in document:
        return document, []
    lists = {name: value for name, value in document.items() if isinstance(value, list)}
    records = [record for value in lists.values() for record in value if isinstance(record, Fields)]
    if not any(map(five_etools.recognises, records)):
        return document, []
    result, notes = placed(Fields(document), document.place), list[Problem]()
    shared, lairs = list_at(document, "itemEntry"), list_at(document, "legendaryGroup")
    own_codes = {f"_{kind}": _code_names(list_at(document, kind)) for kind in ("itemType", "itemProperty")}
    if any(at(record, "legendaryGroup") and not _lair(record, lairs) for record in records):
        message = "Left out lair actions and regional effects that are not in this file."
        notes.append(Problem(message, place=document.place))
    for kind, values in lists.items():
        if _SUPPORT.fullmatch(kind):
            message = f"Made no cards of {quoted(kind)}, which 5e.tools keeps for other lists."
            notes.append(Problem(message, place=place_of(values)))
            del result[kind]
            continue
        by_name: dict[str, list[Fields]] = {}
        for record in values:
            by_name.setdefault(text_at(record, "name").lower(), []).append(record)
        whole = placed(Items(), place_of(values))
        for record in values:
            if isinstance(record, Fields):
                fields = copied(record, by_name, notes)
                # What a magic variant hands on to its items has less to say than its own text.
                fields = _lair(fields, lairs) | fields | fields_at(fields, "inherits") | only(fields, ["entries"])
                fields |= {"_kind": kind, **own_codes}
                record = placed(Fields(_filled(fields, shared, record.place, notes)), record.place)
            whole.append(record)
        result[kind] = whole
    return result, notes


def _find(definitions: list[Any], name: str, source: str) -> dict[str, Any]:
    """Both editions use the same names, so the book decides between them."""
    named = [one for one in definitions if name and text_at(one, "name") == name]
    return fields_at(min(named, key=lambda one: text_at(one, "source").lower() != source.lower(), default=""))


def _lair(record: dict[str, Any], lairs: list[Any]) -> dict[str, Any]:
    return _find(lairs, text_at(record, "legendaryGroup.name"), text_at(record, "legendaryGroup.source"))


def _code_names(definitions: list[Any]) -> dict[str, str]:
    """Homebrew may define its own item types and properties."""
    return {
        text_at(one, "abbreviation"): text_at(one, "name")
        or listed(at(part, "name") for part in list_at(one, "entries"))
        for one in definitions
    }


def _filled(fields: dict[str, Any], shared: list[Any], place: Place, notes: list[Problem]) -> dict[str, Any]:
    def expanded(entry: Any) -> list[Any]:
        if not (reference := _SHARED_TEXT.fullmatch(text_at(entry))):
            return [entry]
        name, source = reference[1], reference[2] or text_at(fields, "source")
        if template := list_at(_find(shared, name, source), "entriesTemplate"):
            return template
        message = f"The shared text {quoted(name)} is not in this file, so the card only refers to it."
        notes.append(Problem(message, place=place))
        return [f"See {name}."]

    def value(slot: re.Match[str]) -> str:
        name = slot[1] or slot[2]
        return listed(texts_at(fields, name))[:200] or _GENERIC.get(name, slot[0])

    if "entries" not in fields:
        return fields
    entries = [part for entry in list_at(fields, "entries") for part in expanded(entry)]
    return fields | {"entries": each_text(entries, lambda text: _TEMPLATE.sub(value, text))}
