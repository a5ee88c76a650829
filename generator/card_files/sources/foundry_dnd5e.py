"""Spells, gear and features of Foundry's dnd5e system. Other systems' items give their name and description."""

import re
from typing import Any

from generator.card_files.sources.foundry_dnd5e_rolls import activities, damage_parts, dice, known_values, properties
from generator.card_files.sources.foundry_text import formula_words, resolved, without_secrets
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
    spelled_out,
    text_at,
    with_unit,
    yes_no,
)
from generator.card_files.sources.rules_5e import is_type_line, kind_and_attunement, with_rarity, worn_armor_class
from generator.card_files.stat_block import recharge
from generator.card_files.values import with_aside

_SCHOOLS = codes("abj Abjuration, con Conjuration, div Divination, enc Enchantment, evo Evocation, ill Illusion, "
                 "nec Necromancy, trs Transmutation")  # fmt: skip
_UNITS = codes("ft foot, mi mile, m meter, km kilometer, inst Instantaneous, perm Permanent, spec Special, "
               "disp Until dispelled, dstr Until dispelled or triggered, any Unlimited, bonus bonus action, "
               "legendary legendary action, lair lair action, none ")  # fmt: skip
_MEASURES = ("foot", "mile", "meter", "kilometer", "turn", "round", "minute", "hour", "day", "month", "year", "action",
             "bonus action", "reaction", "legendary action")  # fmt: skip
_PROPERTIES = codes("ada adamantine, amm ammunition, fin finesse, fir firearm, foc focus, hvy heavy, lgt light, "
                    "lod loading, rch reach, rel reload, ret returning, sil silvered, spc special, thr thrown, "
                    "two two-handed, ver versatile")  # fmt: skip
_TYPES = codes("simpleM Simple melee weapon, simpleR Simple ranged weapon, martialM Martial melee weapon, "
               "martialR Martial ranged weapon, light Light armor, medium Medium armor, heavy Heavy armor, "
               "ammo Ammunition, wondrous Wondrous item, class Class feature, monster Monster feature, "
               "race Species feature, art Artisan's tools, game Gaming set, music Instrument")  # fmt: skip
_OLDER_TYPES = ("weaponType", "weaponType.value", "armorType.value", "armor.type", "consumableType", "toolType")
_PERIODS = codes("sr Short Rest, lr Long Rest, day Day, dawn Day, dusk Day")


def adapt(item: dict[str, Any]) -> Adapted:
    system = item["system"]
    known = known_values(item) | {"@name": "creature"}
    text = resolved(without_secrets(text_at(system, "description.value", "description")), known)
    if text_at(item, "type") == "spell" and "school" in system:
        return _spell(system, text)
    return _item(text_at(item, "type"), system, text)


def activation(system: Any) -> dict[str, Any]:
    options = (fields_at(holder, "activation") for holder in (system, *activities(system)))
    return next((option for option in options if text_at(option, "type")), {})


def _weapon_damage(system: Any) -> str:
    attack = next((one for one in activities(system) if at(one, "type") == "attack"), system)
    parts = [listed([_without_variables(formula), kind], " ") for formula, kind in damage_parts(attack, system)]
    parts = parts or [listed([at(system, "damage.value"), at(system, "damageType.value")], " ")]
    versatile = text_at(system, "damage.versatile") or dice(at(system, "damage.versatile"))
    return with_aside(" plus ".join(parts), _without_variables(versatile))


def _without_variables(formula: str) -> str:
    return re.sub(r"\s*\+\s*@[\w.]+|\[\w+\]", "", formula).replace("@mod", "modifier")


def uses(system: Any) -> str:
    """As a stat block has it: "Recharge 5–6" or "3/Day"."""
    for holder in (system, *activities(system)):
        recovery = next(iter(list_at(holder, "uses.recovery")), "")
        period = text_at(recovery, "period") or text_at(holder, "uses.per")
        roll = text_at(recovery, "formula") if period == "recharge" else text_at(holder, "recharge.value")
        if number_at(roll):
            return recharge(roll)
        if is_set(holder, "uses.max"):
            most = capital(formula_words(text_at(holder, "uses.max"), {}))
            regained = text_at(recovery, "formula") if at(recovery, "type") == "formula" else text_at(recovery)
            if regained:
                when = f"each {_PERIODS.get(period, 'day').lower()}"
                return f"{most}, regains {formula_words(regained, {})} {when}"
            return f"{most}/{_PERIODS[period]}" if period in _PERIODS else most
    return ""


def _amount(value: Any) -> str:
    """A time, a range or a duration."""
    if at(value, "label"):  # the earliest packs label each field, and give its value in words
        return text_at(value, "value")
    code, amount = text_at(value, "units", "type"), text_at(value, "value", "cost")
    unit = _UNITS.get(code, code)
    if unit not in _MEASURES:
        return text_at(value, "special") or capital(unit)
    amount = "" if amount == "0" else listed([amount, measured(number_at(value, "long"), "")], "/")
    return capital(with_unit(amount, unit)) if amount or "action" in unit else ""


def _spell(system: Any, text: str) -> Adapted:
    school, flags = text_at(system, "school"), properties(system)
    size = text_at(system, "target.template.size", "target.value")
    shape = text_at(system, "target.template.type", "target.type")
    reach = _amount(at(system, "range"))
    if reach == "Self" and number_at(size) and text_at(system, "target.template.units", "target.units") == "ft":
        reach = f"Self ({size}-foot {shape})"
    facts = {
        "time": _amount(activation(system)),
        "range": reach,
        "components": listed(name[0].upper() for name in ("vocal", "somatic", "material") if name in flags),
        "duration": _amount(at(system, "duration")),
        "trigger": text_at(activation(system), "condition"),
        "material": text_at(system, "materials.value"),
        "concentration": yes_no("concentration" in flags),
        "ritual": yes_no("ritual" in flags),
    }
    fields = {"level": text_at(system, "level"), "school": _SCHOOLS.get(school, capital(school)), "text": text}
    prepared = yes_no(is_set(system, "preparation.prepared", "prepared"))
    return Adapted("Foundry spell", fields, facts, {"classes": at(system, "sourceClass"), "prepared": prepared})


def _item(kind: str, system: Any, text: str) -> Adapted:
    code = text_at(system, "type.value", *_OLDER_TYPES)
    rarity, flags = spelled_out(text_at(system, "rarity")), properties(system)
    armor_class = measured(number_at(system, "armor.value"), "") if kind == "equipment" else ""  # a sword has one too
    subtitle = listed([_TYPES.get(code) or capital(spelled_out(code or kind)), rarity])
    attunement = "Required" if text_at(system, "attunement") in ("1", "2", "required") else ""
    opening = re.match(r"<p>(.*?)</p>", text)
    if opening and is_type_line(type_line := re.sub(r"<[^<>]*>", "", opening[1]).strip()):
        own_kind, by_whom = kind_and_attunement(type_line)
        subtitle = with_rarity(own_kind, rarity) if own_kind else subtitle
        attunement, text = by_whom or attunement, text[opening.end() :].strip()
    level = measured(number_at(system, "prerequisites.level"), "")
    fields = {
        "category": capital(spelled_out(kind)),
        "subtitle": subtitle,
        "cost": measured(number_at(system, "price.value", "price"), text_at(system, "price.denomination") or "gp"),
        "text": text,
    }
    facts = {
        "time": _amount(activation(system)) if kind == "feat" else "",
        "damage": _weapon_damage(system) if kind == "weapon" else "",
        "range": _amount(at(system, "range")),
        "ac": worn_armor_class(armor_class, code, measured(number_at(system, "armor.dex"), "")),
        "strength": measured(number_at(system, "strength"), ""),
        "stealth": "Disadvantage"
        if "stealthDisadvantage" in flags or text_at(system, "stealth", "stealth.value") == "true"
        else "",
        "quantity": text_at(system, "quantity"),
        "weight": measured(number_at(system, "weight.value", "weight"), text_at(system, "weight.units") or "lb"),
        "uses": "" if uses(system) == "1" else uses(system),
        "attunement": attunement,
        "requires": text_at(system, "requirements") or (level and f"Level {level}"),
        "properties": capital(listed(_PROPERTIES.get(flag, "") for flag in flags)),
        "mastery": capital(text_at(system, "mastery")),
    }
    return Adapted("Foundry item", fields, facts, {"rarity": rarity})
