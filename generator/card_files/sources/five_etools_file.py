"""What the records of a 5e.tools file borrow from each other: `_copy`, shared item text and legendary groups."""

import re
from collections.abc import Callable
from typing import Any

from generator import limits
from generator.card_files.sources import five_etools
from generator.card_files.sources.record import at, fields_at, list_at, listed, text_at, texts_at, without
from generator.errors import quoted
from generator.reading.located import Fields, Items, place_of, placed

_SUPPORT = re.compile(r".*Fluff|foundry.*|item(?:Entry|Property|Type|TypeAdditionalEntries|Mastery)|legendaryGroup")
_SHARED_TEXT = re.compile(r"\{#itemEntry ([^|}]+)[^}]*\}")
_TEMPLATE = re.compile(r"\{\{(?:\w+ )?item\.(\w+)\}\}|\{=(\w+)(?:/\w+)?\}")


def completed(document: Any) -> tuple[Any, list[str]]:
    """The document with each record made whole, and notes. Any other document is returned as it is."""
    if not isinstance(document, Fields) or "name" in document:
        return document, []
    lists = {name: value for name, value in document.items() if isinstance(value, list)}
    records = [record for value in lists.values() for record in value if isinstance(record, Fields)]
    if not any(map(five_etools.recognises, records)):
        return document, []
    result, notes = placed(Fields(document), document.place), list[str]()
    shared = {text_at(entry, "name"): at(entry, "entriesTemplate") for entry in list_at(document, "itemEntry")}
    lairs = {text_at(group, "name"): group for group in list_at(document, "legendaryGroup")}
    for kind, values in lists.items():
        if _SUPPORT.fullmatch(kind):
            notes.append(f"{place_of(values)}: Made no cards of {quoted(kind)}, which 5e.tools keeps for other lists.")
            del result[kind]
            continue
        by_name: dict[str, list[Fields]] = {}
        for record in values:
            by_name.setdefault(text_at(record, "name").lower(), []).append(record)
        whole = placed(Items(), place_of(values))
        for record in values:
            if isinstance(record, Fields):
                fields = _copied(record, by_name, notes, 0)
                lair = fields_at(lairs.get(text_at(fields, "legendaryGroup.name"), ""))
                fields = lair | fields | fields_at(fields, "inherits") | {"_kind": kind}
                record = placed(Fields(_filled(fields, shared)), record.place)
            whole.append(record)
        result[kind] = whole
    return result, notes


def _filled(fields: dict[str, Any], shared: dict[str, Any]) -> dict[str, Any]:
    def expanded(entry: Any) -> list[Any]:
        if not (reference := _SHARED_TEXT.fullmatch(text_at(entry))):
            return [entry]
        return list_at(shared.get(reference[1], f"See {reference[1]}."))

    def value(slot: re.Match[str]) -> str:
        name = slot[1] or slot[2]
        return listed(texts_at(fields, name))[:200] or ("item" if name == "baseName" else slot[0])

    if "entries" not in fields:
        return fields
    entries = [part for entry in list_at(fields, "entries") for part in expanded(entry)]
    return fields | {"entries": _each_text(entries, lambda text: _TEMPLATE.sub(value, text))}


def _copied(record: Fields, by_name: dict[str, list[Fields]], notes: list[str], depth: int) -> dict[str, Any]:
    if not (wanted := text_at(record, "_copy.name")):
        return dict(record)
    others = [other for other in by_name.get(wanted.lower(), []) if other is not record]
    same_source = [other for other in others if at(other, "source") == at(record, "_copy.source")]
    about = f"{record.place}: {quoted(text_at(record, 'name'))} is a copy of {quoted(wanted)}"
    if not others or depth > 5:
        notes.append(f"{about}, which is not in this file, so its card has only what differs.")
        fields = dict(record)
    else:
        fields = _copied((same_source or others)[0], by_name, [], depth + 1) | without(record, ["_copy"])
    skipped = ["templates"] if at(record, "_copy._templates") else []
    for target, changes in fields_at(record, "_copy._mod").items():
        for change in list_at(changes):
            if not _apply(fields, target, change):
                skipped.append(text_at(change, "mode", ""))
    if skipped and others:
        notes.append(f"{about} with changes that were not made: {listed(dict.fromkeys(skipped))}.")
    return fields


def _apply(fields: dict[str, Any], target: str, change: Any) -> bool:
    mode, old, new = text_at(change, "mode", ""), list_at(fields, target), list_at(change, "items")
    if mode == "replaceTxt":
        # 5e.tools takes this as a pattern. A stranger's pattern could run for ever, so only plain words are used.
        words, replacement = text_at(change, "replace"), text_at(change, "with")
        if not re.fullmatch(r"[\w ',-]+", words) or len(replacement) > 200:
            return False
        pattern = re.compile(re.escape(words), re.IGNORECASE if "i" in text_at(change, "flags") else 0)
        for name in [name for name, value in fields.items() if isinstance(value, list) and target in (name, "*")]:
            fields[name] = _each_text(fields[name], lambda text: pattern.sub(lambda _: replacement, text))
    elif mode in ("appendArr", "appendIfNotExistsArr", "insertArr"):
        fields[target] = old + [entry for entry in new if entry not in old]
    elif mode == "prependArr":
        fields[target] = new + old
    elif mode in ("replaceArr", "replaceOrAppendArr"):
        names = [text_at(entry, "name", "") for entry in old]
        replaced = text_at(change, "replace")
        index = names.index(replaced) if replaced in names else len(old)
        fields[target] = old[:index] + new + old[index + 1 :]
    elif mode == "removeArr":
        unwanted = texts_at(change, "names") + texts_at(change, "items")
        fields[target] = [entry for entry in old if text_at(entry, "name", "") not in unwanted]
    elif mode == "remove":
        fields.pop(target, None)
    else:
        return False
    return True


def _each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        changed = change(value)
        limits.within(len(changed), limits.TEXT_LENGTH, "characters on a card", place_of(value))
        return value if changed == value else changed
    if isinstance(value, list):
        return [_each_text(part, change) for part in value]
    return {name: _each_text(part, change) for name, part in value.items()}
