"""5e.tools' spells, items, feats and other entries. Its monsters are in five_etools_monster.py."""

import re
from typing import Any

from generator.card_files.headings import SCORES
from generator.card_files.prose import join
from generator.card_files.sources.five_etools_monster import monster_fields
from generator.card_files.sources.five_etools_text import entries, resolved, unstyled
from generator.card_files.sources.record import (
    Adapted,
    at,
    capital,
    codes,
    coins,
    fields_at,
    is_set,
    list_at,
    listed,
    measured,
    number_at,
    spelled_out,
    text_at,
    texts_at,
    with_aside,
    with_unit,
)
from generator.reading.located import Fields

_SCHOOLS = codes("A Abjuration, C Conjuration, D Divination, E Enchantment, V Evocation, I Illusion, N Necromancy, "
                 "T Transmutation, P Psionic")  # fmt: skip
_ITEM_TYPES = codes(
    "A Ammunition, AF Ammunition, AIR Vehicle, AT Artisan's tools, EXP Explosive, FD Food and drink, "
    "G Adventuring gear, GS Gaming set, GV Magic variant, HA Heavy armor, IDG Illegal drug, INS Instrument, "
    "LA Light armor, M Melee weapon, MA Medium armor, MNT Mount, OTH Other, P Potion, R Ranged weapon, RD Rod, "
    "RG Ring, S Shield, SC Scroll, SCF Spellcasting focus, SHP Vehicle, SPC Vehicle, T Tools, TAH Tack and harness, "
    "TB Trade bar, TG Trade good, VEH Vehicle, WD Wand, $ Treasure, $A Art object, $C Coinage, $G Gemstone"
)
_DAMAGE = codes("A acid, B bludgeoning, C cold, F fire, O force, L lightning, N necrotic, P piercing, I poison, "
                "Y psychic, R radiant, S slashing, T thunder")  # fmt: skip
_PROPERTIES = codes("A ammunition, AF ammunition, BF burst fire, F finesse, H heavy, L light, LD loading, R reach, "
                    "RLD reload, S special, T thrown, 2H two-handed, V versatile")  # fmt: skip
_FEATURES = codes("G General feat, O Origin feat, FS Fighting style, EB Epic boon, D Dragonmark, MM Metamagic, "
                  "EI Eldritch invocation, MV Maneuver, AI Artificer infusion, PB Pact boon, AS Arcane shot, "
                  "ED Elemental discipline, RN Rune")  # fmt: skip
_ENDS = codes("dispel dispelled, trigger triggered, discharge discharged")
_SIGNS = ("_copy", "_kind", "dmg1", "entriesHigherLevel", "inherits", "reqAttune")


def recognises(record: Fields) -> bool:
    if any(name in record for name in _SIGNS) or at(record, "hp.average") or at(record, "range.distance.type"):
        return True
    if "source" in record and ("page" in record or "srd" in record) and text_at(record, "rarity") == "none":
        return True
    if not isinstance(parts := record.get("entries"), list):
        return "source" in record and any(at(part, "entries") for part in list_at(record, "action"))
    return "source" in record or any("{@" in text_at(part) or at(part, "type") for part in parts)


def adapt(record: Fields) -> Adapted:
    kind, facts = text_at(record, "_kind"), dict[str, Any]()
    unprinted = {name: value for name, value in record.items() if not name.startswith(("_", "entries"))}
    if kind == "monster" or ("hp" in record and "str" in record):
        kind, fields = "monster", monster_fields(record)
        unprinted = {
            name: value for name, value in unprinted.items() if not any(at(p, "entries") for p in list_at(value))
        }
    elif kind == "spell" or "school" in record:
        kind, (fields, facts) = "spell", _spell(record)
        unprinted["classes"] = [
            *list_at(record, "classes.fromClassList"),
            *list_at(record, "classes.fromClassListVariant"),
        ]
    elif kind in ("item", "baseitem", "magicvariant") or "rarity" in record or "dmg1" in record:
        kind, (fields, facts) = "item", _item(record)
    else:
        fields, facts = _feature(record, kind)
        kind = "feature"
    return Adapted(f"5e.tools {kind}", {"name": unstyled(text_at(record, "name")), **fields}, facts, unprinted)


def _spell(record: Fields) -> tuple[dict[str, Any], dict[str, Any]]:
    school, times = text_at(record, "school"), list_at(record, "time")
    letters = [letter.upper() for letter in "vsmr" if is_set(record, f"components.{letter}")]
    material = text_at(record, "components.m.text", "components.m")
    fields = {
        "level": text_at(record, "level"),
        "school": _SCHOOLS.get(school, school),
        "text": entries([at(record, "entries"), at(record, "entriesHigherLevel")]),
    }
    facts = {
        "time": listed(map(_time, times), " or "),
        "range": _range(at(record, "range")),
        "components": listed(letters) or text_at(record, "components"),
        "duration": listed(map(_duration, list_at(record, "duration")), " or "),
        "trigger": resolved(listed(text_at(time, "condition") for time in times)),
        "material": "" if material in ("true", "false") else resolved(material),
        "concentration": "yes" if any(is_set(d, "concentration") for d in list_at(record, "duration")) else "no",
        "ritual": "yes" if is_set(record, "meta.ritual") else "no",
    }
    return fields, facts


def _time(time: Any) -> str:
    unit = text_at(time, "unit")
    return text_at(time) or capital(with_unit(text_at(time, "number"), "bonus action" if unit == "bonus" else unit))


def _range(value: Any) -> str:
    shape, unit, amount = text_at(value, "type", ""), text_at(value, "distance.type"), text_at(value, "distance.amount")
    if not amount:
        return capital(unit or shape)
    unit = "foot" if unit == "feet" else unit.removesuffix("s")
    return with_unit(amount, unit) if shape == "point" else f"Self ({amount}-{unit} {shape})"


def _duration(value: Any) -> str:
    kind = text_at(value, "type", "")
    if kind == "timed":
        length = with_unit(text_at(value, "duration.amount"), text_at(value, "duration.type"))
        return f"Up to {length}" if is_set(value, "duration.upTo") else length
    if ends := texts_at(value, "ends"):
        return f"Until {' or '.join(_ENDS.get(end, end) for end in ends)}"
    return "Instantaneous" if kind == "instant" else capital(kind)


def _code(value: Any) -> str:
    """`M|XPHB` is M, as that book has it."""
    return text_at(value, "", "uid").partition("|")[0]


def _item(record: Fields) -> tuple[dict[str, Any], dict[str, Any]]:
    code, rarity = _code(at(record, "type")), text_at(record, "rarity")
    category = "Staff" if is_set(record, "staff") else _ITEM_TYPES.get(code, code)
    if is_set(record, "wondrous"):
        category = "Wondrous item"
    kind = capital(listed([at(record, "weaponCategory"), category.lower()], " "))
    armor_class = text_at(record, "ac")
    if armor_class:
        armor_class = {"LA": "{} + Dex", "MA": "{} + Dex (max 2)", "S": "+{}"}.get(code, "{}").format(armor_class)
    damage = listed([resolved(text_at(record, "dmg1")), _DAMAGE.get(text_at(record, "dmgType"), "")], " ")
    attunement = text_at(record, "reqAttune")
    properties = [_PROPERTIES.get(name, name) for name in map(_code, list_at(record, "property"))]
    fields = {
        "category": category or "Item",
        "subtitle": listed([kind, "" if rarity.startswith(("none", "unknown")) else rarity]),
        "cost": coins(number_at(record, "value")),
        "text": entries([at(record, "entries"), at(record, "additionalEntries")]),
    }
    facts = {
        "damage": with_aside(damage, resolved(text_at(record, "dmg2"))),
        "range": text_at(record, "range") and f"{text_at(record, 'range')} ft.",
        "ac": armor_class,
        "strength": text_at(record, "strength"),
        "stealth": "Disadvantage" if is_set(record, "stealth") else "",
        "weight": measured(number_at(record, "weight"), "lb."),
        "attunement": "Required" if attunement == "true" else capital(resolved(attunement)),
        "charges": resolved(text_at(record, "charges")),
        "properties": capital(listed(properties)),
        "mastery": listed(map(_code, list_at(record, "mastery"))),
    }
    return fields, facts


def _feature(record: Fields, kind: str) -> tuple[dict[str, Any], dict[str, Any]]:
    code = listed([at(record, "category"), *texts_at(record, "featureType")[:1]])
    group = _FEATURES.get(code.partition(":")[0]) or text_at(record, "className") or capital(spelled_out(kind))
    increases = [_increase(choice) for choice in list_at(record, "ability") if not is_set(choice, "hidden")]
    fields = {
        "group": group or text_at(record, "group", "type"),
        "level": text_at(record, "level"),
        "text": join([entries(at(record, "entries")), entries(at(record, "entriesHigherLevel"))]),
    }
    facts = {
        "prerequisite": capital(listed(map(_prerequisite, list_at(record, "prerequisite")), "; or ")),
        "ability scores": listed(increases, " or "),
        "time": listed(map(_time, list_at(record, "time")), " or "),
        "range": _range(at(record, "range")),
        "duration": listed(map(_duration, list_at(record, "duration")), " or "),
    }
    return fields, facts


def _increase(choice: Any) -> str:
    parts = [f"{name.upper()} {number_at(choice, name):+g}" for name in SCORES if at(choice, name)]
    if options := texts_at(choice, "choose.from"):
        names = "Any" if len(options) == len(SCORES) else " or ".join(options).upper().replace(" OR ", " or ")
        parts.append(f"{names} +{text_at(choice, 'choose.amount') or 1}")
    return listed(parts)


def _prerequisite(value: Any) -> str:
    parts = [text_at(value)]
    for name, need in fields_at(value).items():
        if name == "level":
            parts.append(listed([at(need, "class.name"), f"level {text_at(need, '', 'level')}+"], " "))
        elif name == "ability":
            scores = (pair for option in list_at(need) for pair in fields_at(option).items())
            parts.append(
                " or ".join(f"{SCORES.get(score, score).title()} {text_at(least)}+" for score, least in scores)
            )
        elif name == "proficiency":
            kinds = (pair for option in list_at(need) for pair in fields_at(option).items())
            parts.append(" or ".join(f"{text_at(which)} {spelled_out(what)} proficiency" for what, which in kinds))
        elif need == "true":
            parts.append(re.sub(r"\d+$", "", spelled_out(name)))
        else:
            options = (
                text_at(option, "", "displayEntry", "entry", "name") or listed([option]) for option in list_at(need)
            )
            words = " or ".join(re.split(r"[|#]", resolved(option))[0] for option in options)
            parts.append(f"Pact of the {words}" if name == "pact" else words)
    return listed(parts)
