"""A 5e.tools monster, under the headings of a stat block."""

from typing import Any

from generator.card_files.headings import SCORES
from generator.card_files.sources.five_etools_text import entries, linked_name, resolved
from generator.card_files.sources.record import (
    Adapted,
    at,
    capital,
    codes,
    fields_at,
    is_set,
    list_at,
    listed,
    measured,
    number_at,
    text_at,
    texts_at,
    without,
)
from generator.card_files.sources.rules_5e import legendary_uses, proficiency_bonus
from generator.card_files.stat_block import bonuses, modifier
from generator.card_files.values import with_aside

_SIZES = codes("F Fine, D Diminutive, T Tiny, S Small, M Medium, L Large, H Huge, G Gargantuan, C Colossal, V Varies")
_ALIGNMENTS = codes("L lawful, N neutral, NX neutral, NY neutral, C chaotic, G good, E evil, U unaligned, "
                    "A any alignment")  # fmt: skip
_SECTIONS = {"trait": "traits", "action": "actions", "bonus": "bonus actions", "reaction": "reactions",
             "legendary": "legendary actions", "mythic": "mythic actions", "lairActions": "lair actions",
             "regionalEffects": "regional effects", "variant": "variants"}  # fmt: skip
_DEFENCES = {"vulnerable": "vulnerabilities", "resist": "resistances", "immune": "immunities",
             "conditionImmune": "condition immunities"}  # fmt: skip


def adapt(record: dict[str, Any]) -> Adapted:
    kind = text_at(record, "type", "type.type") or listed(list_at(record, "type.type.choose"), " or ")
    tags = [text_at(tag) or listed([at(tag, "prefix"), at(tag, "tag")], " ") for tag in list_at(record, "type.tags")]
    if swarm := _SIZES.get(text_at(record, "type.swarmSize")):
        tags.insert(0, f"swarm of {swarm} creatures")
    passive, tools = text_at(record, "passive"), fields_at(record, "tool")
    fields = {
        "size": size(record),
        "type": kind or text_at(record, "_kind").replace("monster", ""),
        "subtype": listed(tags),
        "alignment": listed([at(record, "alignmentPrefix"), _alignment(list_at(record, "alignment"))], " "),
        "cr": text_at(record, "cr", "cr.cr"),
        "cr in lair": text_at(record, "cr.lair"),
        "cr in coven": text_at(record, "cr.coven"),
        "xp": text_at(record, "cr.xp"),
        "xp in lair": text_at(record, "cr.xpLair"),
        "proficiency bonus": resolved(text_at(record, "pbNote")),
        "sidekick level": text_at(record, "level"),
        "initiative": _initiative(record),
        "ac": resolved(listed(map(_armor_class, list_at(record, "ac")))),
        "hp": resolved(text_at(record, "hp.average", "hp.special", "hp")),
        "hit dice": text_at(record, "hp.formula"),
        "speed": speed(record),
        **{name: text_at(record, name, f"{name}.special") for name in SCORES},
        "saves": at(record, "save"),
        "skills": _skills(fields_at(record, "skill")) or at(record, "skill"),
        "tools": listed(f"{capital(linked_name(name))} {text_at(bonus)}" for name, bonus in tools.items()),
        "gear": listed(map(linked_name, list_at(record, "gear"))),
        **{heading: resolved(_defences(list_at(record, name), name)) for name, heading in _DEFENCES.items()},
        "senses": resolved(listed([at(record, "senses"), passive and f"passive Perception {passive}"])),
        "languages": resolved(listed(list_at(record, "languages"))),
    }
    casting = [fields_at(part) | {"type": "spellcasting"} for part in list_at(record, "spellcasting")]
    for name, heading in _SECTIONS.items():
        spells = [part for part in casting if (text_at(part, "displayAs") or "trait") == name]
        header = list_at(record, f"{name}Header")
        if name == "legendary" and at(record, name) and not header:
            uses = text_at(record, "legendaryActions") or "3"
            header = [legendary_uses(uses, text_at(record, "legendaryActionsLair"))]
        parts = list_at(record, name) + list_at(record, f"{name}Entries")  # an object has the second
        fields[heading] = entries([*header, at(record, f"{name}Note"), *parts, *spells])
    return Adapted("5e.tools monster", fields | {"text": entries([at(record, "entries"), at(record, "footer")])})


def size(record: dict[str, Any]) -> str:
    sizes = listed((_SIZES.get(code, code) for code in texts_at(record, "size")), " or ")
    return listed([sizes, at(record, "sizeNote")], " ")


def speed(record: dict[str, Any]) -> str:
    typed = measured(number_at(record, "speed"), "ft.") or text_at(record, "speed")
    return typed or _speed(fields_at(record, "speed"))


def _initiative(record: dict[str, Any]) -> str:
    """Only where the record has one: otherwise it is the Dexterity modifier."""
    if not at(record, "initiative"):
        return ""
    proficiency = number_at(record, "initiative.proficiency") * proficiency_bonus(number_at(record, "cr", "cr.cr"))
    bonus = modifier(number_at(record, "dex")) + proficiency
    if text_at(record, "initiative", "initiative.initiative"):
        bonus = number_at(record, "initiative", "initiative.initiative")
    mode = {"adv": "advantage", "dis": "disadvantage"}.get(text_at(record, "initiative.advantageMode"), "")
    return with_aside(f"{bonus:+g}", mode)


def _skills(skills: dict[str, Any]) -> str:
    choices = [f"plus one of {bonuses(at(choice, 'oneOf'))}" for choice in list_at(skills, "other")]
    return listed([bonuses(without(skills, ["other"])), *choices])


def _alignment(parts: list[Any]) -> str:
    if any(isinstance(part, dict) for part in parts):
        options = (text_at(part, "special") or _alignment(list_at(part, "alignment")) for part in parts)
        return listed(options, " or ")
    letters = [text_at(part) for part in parts]
    if len(letters) <= 2:
        return listed(dict.fromkeys(_ALIGNMENTS.get(letter, letter) for letter in letters), " ")
    missing = [letter for letter in "LCGE" if letter not in letters]
    if len(letters) == 5 and len(missing) == 1:
        return f"any non-{_ALIGNMENTS[missing[0]]} alignment"
    opposite = {"L": "chaotic", "C": "lawful", "G": "evil", "E": "good"}
    return f"any {opposite[missing[0]] if len(missing) == 1 else 'neutral'} alignment"


def _armor_class(entry: Any) -> str:
    worn = with_aside(text_at(entry, "", "ac", "special"), listed(list_at(entry, "from")))
    return listed([worn, at(entry, "condition")], " ")


def _speed(speeds: dict[str, Any]) -> str:
    parts = []
    for name, value in speeds.items():
        if name == "alternate":
            parts += [_speed({way: one}) for way, others in fields_at(value).items() for one in list_at(others)]
        elif name != "canHover":
            way = listed(list_at(value, "from"), " or ") or ("" if name == "walk" else name)
            feet = text_at(value, "number", "amount", "")
            amount = "equal to its walking speed" if feet == "true" else f"{feet} ft."
            hover = "(hover)" if name == "fly" and is_set(speeds, "canHover") else ""
            parts.append(listed([way, amount, text_at(value, "condition", "note") or hover], " "))
    return resolved(listed(parts))


def _defences(parts: list[Any], name: str) -> str:
    """Plain kinds, then each group that has a condition, such as "from nonmagical attacks"."""
    groups = [
        listed([at(part, "preNote"), _defences(list_at(part, name), name), at(part, "special"), at(part, "note")], " ")
        for part in parts
        if isinstance(part, dict)
    ]
    return listed([listed(part for part in parts if not isinstance(part, dict)), *groups], "; ")
