"""A 5e.tools record that is a `_copy` of another, with the changes in its `_mod`."""

import re
from collections.abc import Callable
from typing import Any

from generator import limits
from generator.card_files.sources.record import (
    at,
    fields_at,
    list_at,
    listed,
    number_at,
    text_at,
    texts_at,
    without,
)
from generator.errors import Problem, quoted
from generator.reading.located import Fields, place_of

_SPELL_CHANGES = ("addSpells", "removeSpells", "replaceSpells")


def copied(record: Fields, by_name: dict[str, list[Fields]], notes: list[Problem], depth: int = 0) -> dict[str, Any]:
    if not (wanted := text_at(record, "_copy.name")):
        return dict(record)
    others = [other for other in by_name.get(wanted.lower(), []) if other is not record]
    same_source = [other for other in others if at(other, "source") == at(record, "_copy.source")]
    about = f"{quoted(text_at(record, 'name'))} is a copy of {quoted(wanted)}"
    if not others or depth > 5:
        message = f"{about}, which is not in this file, so its card has only what differs."
        notes.append(Problem(message, place=record.place))
        fields = dict(record)
    else:
        fields = copied((same_source or others)[0], by_name, [], depth + 1) | without(record, ["_copy"])
    skipped = ["templates"] if at(record, "_copy._templates") else []
    for target, changes in fields_at(record, "_copy._mod").items():
        for change in list_at(changes):
            if not _apply(fields, target, change):
                skipped.append(text_at(change, "mode", ""))
    if skipped and others:
        message = f"{about} with changes that were not made: {listed(dict.fromkeys(skipped))}."
        notes.append(Problem(message, place=record.place))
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
            fields[name] = each_text(fields[name], lambda text: pattern.sub(lambda _: replacement, text))
    elif mode in _SPELL_CHANGES and (casting := list_at(fields, "spellcasting")):
        fields["spellcasting"] = [_changed_spells(casting[0], without(change, ["mode"]), mode), *casting[1:]]
    elif mode == "insertArr" and (index := int(number_at(change, "index"))) >= 0:
        fields[target] = old[:index] + new + old[index:]
    elif mode in ("appendArr", "appendIfNotExistsArr", "insertArr"):
        fields[target] = old + [entry for entry in new if entry not in old]
    elif mode == "prependArr":
        fields[target] = new + old
    elif mode in ("replaceArr", "replaceOrAppendArr"):
        names = [text_at(entry, "name", "") for entry in old]
        replaced = text_at(change, "replace")
        if at(change, "replace.regex"):
            return False
        index = names.index(replaced) if replaced in names else len(old)
        if at(change, "replace.index"):
            index = int(number_at(change, "replace.index"))
        fields[target] = old[:index] + new + old[index + 1 :]
    elif mode == "removeArr":
        unwanted = texts_at(change, "names") + texts_at(change, "items")
        fields[target] = [entry for entry in old if text_at(entry, "name", "") not in unwanted]
    elif mode == "remove":
        fields.pop(target, None)
    else:
        return False
    return True


def _changed_spells(old: Any, change: Any, mode: str) -> Any:
    """A change is nested as the spells are, except that it may give a level's spells without its slots."""
    if isinstance(change, dict):
        return fields_at(old) | {name: _changed_spells(at(old, name), part, mode) for name, part in change.items()}
    if not isinstance(change, list):
        return change
    if isinstance(old, dict):
        return _changed_spells(old, {"spells": change}, mode)
    if mode == "addSpells":
        return list_at(old) + change
    if mode == "removeSpells":
        return [spell for spell in list_at(old) if spell not in change]
    swaps = {text_at(swap, "replace"): list_at(swap, "with") for swap in change}
    return [new for spell in list_at(old) for new in swaps.get(text_at(spell), [spell])]


def each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        changed = change(value)
        limits.within(len(changed), limits.TEXT_LENGTH, "characters on a card", place_of(value))
        return value if changed == value else changed
    if isinstance(value, list):
        return [each_text(part, change) for part in value]
    return {name: each_text(part, change) for name, part in value.items()}
