"""Spells, gear and features of Foundry's dnd5e system. Other systems' items give their name and description."""

import re
from typing import Any

from generator.card_files.headings import SCORES
from generator.card_files.sources.foundry_text import resolved, without_secrets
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
    texts_at,
    with_aside,
    with_unit,
)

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
_PERIODS = codes("sr Short Rest, lr Long Rest, day Day, dawn Day, dusk Day")


def adapt(item: dict[str, Any]) -> Adapted:
    system = item["system"]
    known = {"damage": damage(system), "save": save(system), "@name": "creature", "@item.name": text_at(item, "name")}
    known["@item.level"] = text_at(system, "level")
    text = resolved(without_secrets(text_at(system, "description.value", "description")), lookups(system) | known)
    if text_at(item, "type") == "spell" and "school" in system:
        return _spell(system, text)
    return _item(text_at(item, "type"), system, text)


def properties(system: Any) -> list[str]:
    """A list in newer versions, and flags in older ones."""
    flags = fields_at(system, "properties") | fields_at(system, "components")
    return texts_at(system, "properties") + [name for name, value in flags.items() if value == "true"]


def activities(system: Any) -> list[Any]:
    """Since version 4 an item's attacks and saves are listed apart from it."""
    return list(fields_at(system, "activities").values())


def activation(system: Any) -> dict[str, Any]:
    options = (fields_at(holder, "activation") for holder in (system, *activities(system)))
    return next((option for option in options if text_at(option, "type")), {})


def damage_parts(system: Any) -> list[tuple[str, str]]:
    """Each formula with its kind of damage."""
    if old := [list_at(part) for part in list_at(system, "damage.parts")]:
        return [(text_at(part[0]), listed(part[1:])) for part in old if part]
    parts = [at(system, "damage.base")]
    for activity in activities(system):
        parts += [*list_at(activity, "damage.parts"), at(activity, "healing")]
        if any(map(_dice, parts)):
            break  # the others are alternatives
    return [(formula, listed(texts_at(part, "types"), " or ")) for part in parts if (formula := _dice(part))]


def _dice(part: Any) -> str:
    if is_set(part, "custom.enabled"):
        return text_at(part, "custom.formula")
    dice = f"{text_at(part, 'number') or 1}d{text_at(part, 'denomination')}" if is_set(part, "denomination") else ""
    return listed([dice, at(part, "bonus")], " + ")


def damage(system: Any) -> str:
    return " plus ".join(listed([_without_variables(formula), kind], " ") for formula, kind in damage_parts(system))


def _without_variables(formula: str) -> str:
    return re.sub(r"\s*\+\s*@[\w.]+|\[\w+\]", "", formula).replace("@mod", "modifier")


def save(system: Any, difficulty: str = "") -> str:
    for holder in (system, *activities(system)):
        if abilities := [SCORES.get(name, name).title() for name in texts_at(holder, "save.ability")]:
            fixed = "" if at(holder, "save.dc.calculation") else text_at(holder, "save.dc.formula", "save.dc")
            number = fixed or difficulty
            return listed([number and f"DC {number}", " or ".join(abilities)], " ")
    return ""


def lookups(system: Any) -> dict[str, str]:
    """What [[lookup @target.template.size]] and the like may ask for."""
    found: dict[str, str] = {}

    def add(path: str, value: Any) -> None:
        if isinstance(value, dict):
            for name, part in value.items():
                add(f"{path}.{name}", part)
        elif text := text_at(value):
            found.setdefault(path, text)

    for holder in (*activities(system), system):
        for prefix in ("", f"{text_at(holder, '_id')} "):
            for name in ("target", "range", "duration", "uses", "activation"):
                add(f"{prefix}@{name}", at(holder, name))
            if who := text_at(holder, "target.affects.type"):
                count = text_at(holder, "target.affects.count")
                add(f"{prefix}@target.affects.labels.statblock", with_unit(count, who) if count else f"each {who}")
            add(f"{prefix}damage", damage({"activities": {"": holder}}))
    return found


def uses(system: Any) -> str:
    """As a stat block has it: "Recharge 5–6" or "3/Day"."""
    for holder in (system, *activities(system)):
        recovery = next(iter(list_at(holder, "uses.recovery")), "")
        period = text_at(recovery, "period") or text_at(holder, "uses.per")
        roll = text_at(recovery, "formula") if period == "recharge" else text_at(holder, "recharge.value")
        if number_at(roll):
            return "Recharge 6" if roll == "6" else f"Recharge {roll}–6"
        if most := measured(number_at(holder, "uses.max"), ""):
            return f"{most}/{_PERIODS[period]}" if period in _PERIODS else most
    return ""


def _amount(value: Any) -> str:
    """A time, a range or a duration."""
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
        "concentration": "yes" if "concentration" in flags else "no",
        "ritual": "yes" if "ritual" in flags else "no",
    }
    fields = {"level": text_at(system, "level"), "school": _SCHOOLS.get(school, capital(school)), "text": text}
    prepared = "yes" if is_set(system, "preparation.prepared", "prepared") else "no"
    return Adapted("Foundry spell", fields, facts, {"classes": at(system, "sourceClass"), "prepared": prepared})


def _item(kind: str, system: Any, text: str) -> Adapted:
    code = text_at(system, "type.value", "weaponType", "armor.type", "consumableType", "toolType")
    rarity, flags = spelled_out(text_at(system, "rarity")), properties(system)
    armor_class = measured(number_at(system, "armor.value"), "") if kind == "equipment" else ""  # a sword has one too
    if armor_class:
        patterns = {"light": "{} + Dex", "medium": "{} + Dex (max 2)", "shield": "+{}"}
        armor_class = patterns.get(code, "{}").format(armor_class)
    versatile = _without_variables(text_at(system, "damage.versatile") or _dice(at(system, "damage.versatile")))
    attuned = text_at(system, "attunement") in ("1", "2", "required")
    fields = {
        "category": capital(spelled_out(kind)),
        "subtitle": listed([_TYPES.get(code) or capital(spelled_out(code or kind)), rarity]),
        "cost": measured(number_at(system, "price.value", "price"), text_at(system, "price.denomination") or "gp"),
        "text": text,
    }
    facts = {
        "time": _amount(activation(system)) if kind == "feat" else "",
        "damage": with_aside(damage(system), versatile) if kind == "weapon" else "",
        "range": _amount(at(system, "range")),
        "ac": armor_class,
        "strength": measured(number_at(system, "strength"), ""),
        "stealth": "Disadvantage" if "stealthDisadvantage" in flags or is_set(system, "stealth") else "",
        "quantity": text_at(system, "quantity"),
        "weight": measured(number_at(system, "weight.value", "weight"), text_at(system, "weight.units") or "lb"),
        "uses": "" if uses(system) == "1" else uses(system),
        "attunement": "Required" if attuned else "",
        "requires": text_at(system, "requirements"),
        "properties": capital(listed(_PROPERTIES.get(flag, "") for flag in flags)),
        "mastery": capital(text_at(system, "mastery")),
    }
    return Adapted("Foundry item", fields, facts, {"rarity": rarity})
