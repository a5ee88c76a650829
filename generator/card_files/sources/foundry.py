"""Foundry VTT's items and actors. Each game system has its own fields, under `system` or, before version 10, `data`."""

from typing import Any

from generator.card_files.sources import foundry_dnd5e, foundry_dnd5e_actor, foundry_pf2e, foundry_pf2e_creature
from generator.card_files.sources.foundry_text import has_secrets, resolved, without_secrets
from generator.card_files.sources.record import Adapted, at, fields_at, list_at, spelled_out, text_at
from generator.errors import quoted
from generator.reading.headings import letters
from generator.reading.located import Fields

_SIGNS = ("_id", "img", "flags", "_stats")
_PF2E_SIGNS = ("traits.rarity", "publication", "rules", "saves.fortitude", "traits.traditions", "traditions")


def recognises(record: Fields) -> bool:
    if not text_at(record, "name", "_id", "img") or not text_at(record, "type") or not _system(record):
        return False
    return any(name in record for name in _SIGNS) or "description" in _system(record) or "items" in record


def is_folder(record: Fields) -> bool:
    """Compendiums list their folders among their contents."""
    named = text_at(record, "name") == "#[CF_tempEntity]"
    return named or text_at(record, "_key").startswith("!folders") or {"_id", "sorting"} <= record.keys()


def current(lines: list[Any]) -> list[Any]:
    """A .db file is a log: a later line replaces or deletes the one with the same id."""
    latest = {text_at(line, "_id") or number: line for number, line in enumerate(lines)}
    return [line for line in latest.values() if not at(line, "$$deleted") and not at(line, "$$indexCreated")]


def belongings(record: Fields) -> list[Any]:
    """A player's character is a deck of its spells, feats and gear, where a monster is one card."""
    return list_at(record, "items") if recognises(record) and _kind(record) == "character" else []


def _kind(record: Any) -> str:
    return " ".join(map(letters, spelled_out(text_at(record, "type")).split()))


def adapt(record: Fields) -> Adapted:
    name, system = text_at(record, "name"), _system(record)
    if text_at(system, "identified") == "false" or text_at(system, "identification.status") == "unidentified":
        return _unidentified(name, system)
    items = [
        {**item, "type": _kind(item), "system": _system(item)}
        for item in list_at(record, "items")
        if isinstance(item, dict)
    ]
    document = {**record, "type": _kind(record), "system": system, "items": items}
    is_pf2e = at(record, "_stats.systemId") == "pf2e" or any(at(system, path) for path in _PF2E_SIGNS)
    if is_pf2e and "attributes" in system:
        result = foundry_pf2e_creature.adapt(document)
    elif is_pf2e or "rules" in system:
        result = foundry_pf2e.adapt(document)
    elif "abilities" in system:
        result = foundry_dnd5e_actor.adapt(document)
    else:
        result = foundry_dnd5e.adapt(document)
    unprinted = {
        "type": at(record, "type"),
        "source": text_at(system, "source.book", "source.value", "source", "publication.title", "details.source"),
        "img": at(record, "img"),  # it is in Foundry's own folders
        **result.unprinted,
    }
    note = ""
    if has_secrets(text_at(system, "description.value", "description", "details.biography.value")):
        note = f"Left out the secret part of {quoted(name)}, which Foundry shows only to the GM."
    if (game := text_at(record, "_stats.systemId", "flags.exportSource.system")) not in ("", "dnd5e", "pf2e"):
        note = f"Only the name and description are sure to be read from Foundry's system {quoted(game)}."
    return result._replace(fields={"name": at(record, "name"), **result.fields}, unprinted=unprinted, note=note)


def _unidentified(name: str, system: dict[str, Any]) -> Adapted:
    """Only what Foundry shows its players."""
    seen = fields_at(system, "unidentified") or fields_at(system, "identification.unidentified")
    text = text_at(seen, "description", "data.description.value") or text_at(system, "description.unidentified")
    fields = {"name": text_at(seen, "name") or "Unidentified item", "text": resolved(without_secrets(text))}
    note = f"{quoted(name)} is unidentified, so it prints as {quoted(fields['name'])}."
    return Adapted("unidentified", fields, note=note)


def _system(record: dict[str, Any]) -> dict[str, Any]:
    return fields_at(record, "system") or fields_at(record, "data")
