"""A 5e.tools monster, under the headings of a stat block."""

from typing import Any

from generator.card_files.headings import SCORES
from generator.card_files.sources.five_etools_text import entries, resolved
from generator.card_files.sources.record import at, codes, fields_at, is_set, list_at, listed, text_at, with_aside

_SIZES = codes("F Fine, D Diminutive, T Tiny, S Small, M Medium, L Large, H Huge, G Gargantuan, C Colossal, V Varies")
_ALIGNMENTS = codes("L lawful, N neutral, NX neutral, NY neutral, C chaotic, G good, E evil, U unaligned, "
                    "A any alignment")  # fmt: skip
_SECTIONS = {"trait": "traits", "action": "actions", "bonus": "bonus actions", "reaction": "reactions",
             "legendary": "legendary actions", "mythic": "mythic actions", "lairActions": "lair actions",
             "regionalEffects": "regional effects", "variant": "variants"}  # fmt: skip
_DEFENCES = {"vulnerable": "vulnerabilities", "resist": "resistances", "immune": "immunities",
             "conditionImmune": "condition immunities"}  # fmt: skip


def monster_fields(record: dict[str, Any]) -> dict[str, Any]:
    kind = text_at(record, "type", "type.type") or listed(list_at(record, "type.type.choose"), " or ")
    tags = [text_at(tag) or listed([at(tag, "prefix"), at(tag, "tag")], " ") for tag in list_at(record, "type.tags")]
    if swarm := _SIZES.get(text_at(record, "type.swarmSize")):
        tags.insert(0, f"swarm of {swarm} creatures")
    passive = text_at(record, "passive")
    fields = {
        "size": listed((_SIZES.get(text_at(size), size) for size in list_at(record, "size")), " or "),
        "type": kind,
        "subtype": listed(tags),
        "alignment": listed([at(record, "alignmentPrefix"), _alignment(list_at(record, "alignment"))], " "),
        "cr": text_at(record, "cr", "cr.cr"),
        "ac": resolved(listed(map(_armor_class, list_at(record, "ac")))),
        "hp": resolved(text_at(record, "hp.average", "hp.special", "hp")),
        "hit dice": text_at(record, "hp.formula"),
        "speed": text_at(record, "speed") or _speed(fields_at(record, "speed")),
        **{name: text_at(record, name, f"{name}.special") for name in SCORES},
        "saves": at(record, "save"),
        "skills": at(record, "skill"),
        **{heading: resolved(_defences(list_at(record, name), name)) for name, heading in _DEFENCES.items()},
        "senses": resolved(listed([at(record, "senses"), passive and f"passive Perception {passive}"])),
        "languages": resolved(listed(list_at(record, "languages"))),
    }
    for name, heading in _SECTIONS.items():
        spells = [part for part in list_at(record, "spellcasting") if (text_at(part, "displayAs") or "trait") == name]
        header = list_at(record, f"{name}Header")
        if name == "legendary" and at(record, name) and not header:
            header = [f"Uses each round: {text_at(record, 'legendaryActions') or 3}."]
        fields[heading] = entries([*header, *list_at(record, name), *spells])
    return fields | {"text": entries(at(record, "entries"))}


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
    for name, speed in speeds.items():
        if name == "alternate":
            parts += [_speed({way: one}) for way, others in fields_at(speed).items() for one in list_at(others)]
        elif name != "canHover":
            way = listed(list_at(speed, "from"), " or ") or ("" if name == "walk" else name)
            feet = text_at(speed, "number", "amount", "")
            amount = "equal to its walking speed" if feet == "true" else f"{feet} ft."
            hover = "(hover)" if name == "fly" and is_set(speeds, "canHover") else ""
            parts.append(listed([way, amount, text_at(speed, "condition", "note") or hover], " "))
    return resolved(listed(parts))


def _defences(parts: list[Any], name: str) -> str:
    """Plain kinds, then each group that has a condition, such as "from nonmagical attacks"."""
    groups = [
        listed([at(part, "preNote"), _defences(list_at(part, name), name), at(part, "special"), at(part, "note")], " ")
        for part in parts
        if isinstance(part, dict)
    ]
    return listed([listed(part for part in parts if not isinstance(part, dict)), *groups], "; ")
