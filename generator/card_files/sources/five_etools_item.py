"""A 5e.tools item, base item or magic variant."""

from typing import Any

from generator.card_files.prose import bullets
from generator.card_files.sources.five_etools_text import entries, linked_name, resolved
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
    text_at,
    texts_at,
    with_unit,
)
from generator.card_files.sources.rules_5e import worn_armor_class
from generator.card_files.values import with_aside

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
_ARMOR = codes("LA light, MA medium, S shield")
_RECHARGES = codes("round each round, restShort after a short rest, restLong after a long rest, dawn at dawn, "
                   "dusk at dusk, midnight at midnight, week each week, month each month, year each year, "
                   "decade each decade, century each century")  # fmt: skip


def adapt(record: dict[str, Any]) -> Adapted:
    code, rarity = linked_name(at(record, "type")), text_at(record, "rarity")
    category = _category(record, code)
    kind = capital(listed([at(record, "weaponCategory"), category.lower()], " "))
    kind = with_aside(kind, linked_name(at(record, "baseItem")) or listed(texts_at(record, "poisonTypes")))
    text = entries([at(record, "entries"), at(record, "additionalEntries")])
    contents = list_at(record, "packContents") + list_at(record, "items")
    damage = listed([resolved(text_at(record, "dmg1")), _DAMAGE.get(text_at(record, "dmgType"), "")], " ")
    attunement, reach, price = (text_at(record, name) for name in ("reqAttune", "range", "value"))
    fields = {
        "category": category or "Item",
        "subtitle": listed([kind, "" if rarity.startswith(("none", "unknown")) else rarity]),
        "cost": coins(number_at(price)) if price[-1:].isdigit() else price,  # older homebrew writes "25 gp"
        "text": text or bullets(map(linked_name, contents)),  # a text lists them itself
    }
    facts = {
        "damage": with_aside(damage, resolved(text_at(record, "dmg2"))),
        "range": reach and f"{reach} ft.",
        "ac": worn_armor_class(text_at(record, "ac"), _ARMOR.get(code, ""), text_at(record, "dexterityMax")),
        "strength": text_at(record, "strength"),
        "stealth": "Disadvantage" if is_set(record, "stealth") else "",
        "weight": listed([measured(number_at(record, "weight"), "lb."), at(record, "weightNote")], " "),
        "attunement": {"true": "Required", "false": ""}.get(attunement, capital(resolved(attunement))),
        "charges": resolved(text_at(record, "charges")),
        "recharge": _recharge(record),
        "properties": capital(listed(_property(one, record) for one in list_at(record, "property"))),
        "mastery": listed(_with_note(linked_name(one), one) for one in list_at(record, "mastery")),
        **_transport_facts(record),
    }
    return Adapted("5e.tools item", fields, facts)


def _category(record: dict[str, Any], code: str) -> str:
    for flag, category in (("wondrous", "Wondrous item"), ("staff", "Staff"), ("poison", "Poison")):
        if is_set(record, flag):
            return category
    return text_at(fields_at(record, "_itemType").get(code, "")) or _ITEM_TYPES.get(code, code)


def _property(value: Any, record: dict[str, Any]) -> str:
    code = linked_name(value)
    name = _PROPERTIES.get(code) or text_at(fields_at(record, "_itemProperty").get(code, code)).lower()
    if code == "RLD" and (shots := text_at(record, "reload")):
        name = with_aside(name, with_unit(shots, "shot"))
    return _with_note(name, value)


def _with_note(name: str, value: Any) -> str:
    return with_aside(name, resolved(text_at(value, "note")))


def _recharge(record: dict[str, Any]) -> str:
    when = text_at(record, "recharge")
    amount = resolved(text_at(record, "rechargeAmount"))
    if when == "special":
        return with_aside(amount, "special") if amount else "Special"
    return capital(listed([amount, _RECHARGES.get(when, when)], " "))


def _transport_facts(record: dict[str, Any]) -> dict[str, str]:
    """Of mounts and vehicles."""
    hull = [
        f"{label} {number}"
        for label, name in (("AC", "vehAc"), ("HP", "vehHp"), ("damage threshold", "vehDmgThresh"))
        if (number := text_at(record, name))
    ]
    return {
        "speed": measured(number_at(record, "speed"), "ft.") or measured(number_at(record, "vehSpeed"), "mph"),
        "carries": measured(number_at(record, "carryingCapacity"), "lb."),
        "cargo": text_at(record, "capCargo") and with_unit(text_at(record, "capCargo"), "ton"),
        "crew": text_at(record, "crew") or listed([at(record, "crewMin"), at(record, "crewMax")], "–"),
        "passengers": text_at(record, "capPassenger"),
        "hull": listed(hull),
    }
