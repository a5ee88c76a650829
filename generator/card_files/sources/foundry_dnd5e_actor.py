"""A monster of Foundry's dnd5e system. Foundry works out its bonuses when it loads one, so we must too."""

import re
from typing import Any

from generator.card_files.headings import SCORES
from generator.card_files.prose import bullets, lead_in
from generator.card_files.sources import foundry_dnd5e as dnd5e
from generator.card_files.sources.foundry_text import SKILLS, has_secrets, resolved, without_secrets
from generator.card_files.sources.record import (
    Adapted,
    at,
    capital,
    codes,
    fields_at,
    is_set,
    listed,
    measured,
    number_at,
    text_at,
    texts_at,
    with_aside,
)
from generator.card_files.stat_block import modifier

_SIZES = codes("tiny Tiny, sm Small, med Medium, lg Large, huge Huge, grg Gargantuan")
_DEFENCES = {"dv": "vulnerabilities", "dr": "resistances", "di": "immunities", "ci": "condition immunities"}
_SECTIONS = {"action": "actions", "bonus": "bonus actions", "reaction": "reactions", "legendary": "legendary actions",
             "mythic": "mythic actions", "lair": "lair actions"}  # fmt: skip
_CHAT_LINE = re.compile(r"<p>The [^<>.]{1,60} attacks with its [^<>.]{1,60}\.</p>")  # what players see instead
_PHYSICAL = ("bludgeoning", "piercing", "slashing")


class _Bonuses:
    def __init__(self, system: Any) -> None:
        self.modifiers = {name: modifier(number_at(system, f"abilities.{name}.value") or 10) for name in SCORES}
        self.proficiency = 2 + max(int(number_at(system, "details.cr")) - 1, 0) // 4
        self.spellcasting = text_at(system, "attributes.spellcasting")

    def of(self, ability: str, proficient: float = 0) -> int:
        name = self.spellcasting if ability == "spellcasting" else ability
        return self.modifiers.get(name, 0) + int(proficient * self.proficiency)


def adapt(actor: dict[str, Any]) -> Adapted:
    system, items = actor["system"], actor["items"]
    bonuses = _Bonuses(system)
    skills = {
        SKILLS.get(code, code): bonuses.of(text_at(skill, "ability"), number_at(skill, "value"))
        for code, skill in fields_at(system, "skills").items()
        if number_at(skill, "value")
    }
    senses = fields_at(system, "attributes.senses.ranges") or fields_at(system, "attributes.senses")
    ranges = [f"{name} {feet}" for name in senses if (feet := measured(number_at(senses, name), "ft."))]
    passive = f"passive Perception {10 + skills.get('Perception', bonuses.of('wis'))}"
    movement = fields_at(system, "attributes.movement")
    languages = [*map(capital, texts_at(system, "traits.languages.value")), at(system, "traits.languages.custom")]
    fields: dict[str, Any] = {
        "size": _SIZES.get(text_at(system, "traits.size"), ""),
        "type": text_at(system, "details.type.custom", "details.type.value", "details.type"),
        "subtype": text_at(system, "details.type.subtype"),
        "alignment": text_at(system, "details.alignment").lower(),
        "cr": text_at(system, "details.cr"),
        "ac": _armor_class(system, items, bonuses.of("dex")),
        "hp": text_at(system, "attributes.hp.max", "attributes.hp.value"),
        "hit dice": text_at(system, "attributes.hp.formula"),
        "speed": {way: feet for way, feet in movement.items() if number_at(feet) or feet == "true"}
        or listed([at(system, "attributes.speed.value"), at(system, "attributes.speed.special")]),
        **{name: text_at(system, f"abilities.{name}.value") for name in SCORES},
        "saves": {name: str(bonuses.of(name, 1)) for name in SCORES if is_set(system, f"abilities.{name}.proficient")},
        "skills": {name: str(bonus) for name, bonus in skills.items()},
        **{heading: _defence(at(system, f"traits.{code}")) for code, heading in _DEFENCES.items()},
        "senses": listed([*ranges, text_at(system, "attributes.senses.special", "traits.senses"), passive]),
        "languages": listed(languages),
        "gear": listed(at(item, "name") for item in items if at(item, "type") not in ("feat", "weapon", "spell")),
        "traits": [],
        **{heading: [] for heading in _SECTIONS.values()},
    }
    names = {f".{text_at(item, '_id')}": text_at(item, "name") for item in items} | {"@name": text_at(actor, "name")}
    for item in items:
        if at(item, "type") in ("feat", "weapon"):
            heading = _SECTIONS.get(text_at(dnd5e.activation(item["system"]), "type"), "traits")
            fields[heading].append(_part(item, bonuses, names))
    if spells := _spells(items):
        fields["traits"].append(lead_in("Spells", spells))
    biography = text_at(system, "details.biography.value")
    if "@Embed[" not in biography:  # the 2024 monsters' biographies only point at a journal
        fields["text"] = resolved(without_secrets(biography), names)
    return Adapted("Foundry monster", fields, unprinted={"environment": at(system, "details.environment")})


def _armor_class(system: Any, items: list[Any], dexterity: int) -> str:
    method, flat = text_at(system, "attributes.ac.calc"), text_at(system, "attributes.ac.flat", "attributes.ac.value")
    if flat and method in ("", "flat", "custom"):
        return flat
    base, shield, worn = 10.0 + dexterity, 0.0, []
    if method == "mage":
        base, worn = 13 + dexterity, ["mage armor"]
    if method == "natural" and flat:
        base, worn = number_at(flat), ["natural armor"]
    for item in items:
        value, kind = number_at(item, "system.armor.value"), text_at(item, "system.type.value", "system.armor.type")
        if not value or not is_set(item, "system.equipped"):
            continue
        if kind == "shield":
            shield = value
        elif kind in ("light", "medium", "heavy") and method != "natural":
            base = value + {"light": dexterity, "medium": min(dexterity, 2), "heavy": 0}[kind]
        else:
            continue
        worn.append(text_at(item, "name").lower())
    return with_aside(f"{base + shield:g}", listed(worn))


def _defence(trait: Any) -> str:
    kinds = texts_at(trait, "value")
    physical = [kind for kind in kinds if kind in _PHYSICAL and at(trait, "bypasses")]
    limited = physical and f"{listed(physical)} from nonmagical attacks"
    return listed([listed(kind for kind in kinds if kind not in physical), limited, at(trait, "custom")], "; ")


def _part(item: Any, bonuses: _Bonuses, names: dict[str, str]) -> dict[str, str]:
    system = item["system"]
    known = names | dnd5e.lookups(system) | _rolls(item, bonuses)
    # A monster's card is the GM's, and older versions keep its attacks in secret sections.
    html = text_at(system, "description.value")
    text = re.sub(r"</?section\b[^<>]*>", "", resolved(html, known))
    if has_secrets(html):
        text = _CHAT_LINE.sub("", text).strip()
    if at(item, "type") == "weapon" and not re.search(r"to hit|Attack Roll|Attack:", text) and known["damage"]:
        text = f"{known['attack']}. <i>Hit:</i> {known['damage']} damage.\n\n{text}".strip()
    name, cost = text_at(item, "name"), number_at(dnd5e.activation(system), "value", "cost")
    usage = f"Costs {cost:g} Actions" if cost > 1 and at(dnd5e.activation(system), "type") == "legendary" else ""
    return {"name": name if name.endswith(")") else with_aside(name, usage or dnd5e.uses(system)), "desc": text}


def _rolls(item: Any, bonuses: _Bonuses) -> dict[str, str]:
    system = item["system"]
    attack = next((one for one in dnd5e.activities(system) if at(one, "type") == "attack"), system)
    ranged = text_at(attack, "attack.type.value", "actionType") in ("ranged", "rwak", "rsak")
    ranged = ranged or text_at(system, "type.value").endswith("R")
    ability = text_at(attack, "attack.ability", "ability") or ("dex" if ranged else "str")
    if "fin" in dnd5e.properties(system) and not text_at(attack, "attack.ability", "ability"):
        ability = max("str", "dex", key=bonuses.of)
    to_hit = number_at(attack, "attack.bonus", "attackBonus")
    if not is_set(attack, "attack.flat"):
        to_hit += bonuses.of(ability, 1) + number_at(system, "magicalBonus")
    reach = f"reach {text_at(system, 'range.reach', 'range.value') or 5} ft"
    if ranged:
        reach = f"range {listed([at(system, 'range.value'), at(system, 'range.long')], '/')} ft"
    parts = []
    for index, (formula, kind) in enumerate(dnd5e.damage_parts(system)):
        if index == 0 and at(system, "damage.base.denomination") and "@mod" not in formula:
            formula += " + @mod"  # newer versions add it to a weapon's own dice unasked
        formula = formula.replace("@mod", str(bonuses.of(ability))).replace("+ -", "- ").removesuffix(" + 0")
        parts.append(listed([formula, kind], " "))
    saves = [one for one in dnd5e.activities(system) if at(one, "save.dc")]
    difficulty = _difficulty(saves[0] if saves else system, bonuses)
    each_difficulty = {f"{text_at(one, '_id')} @save.dc.value": _difficulty(one, bonuses) for one in saves}
    return (
        each_difficulty
        | {
            "attack": f"<i>{'Ranged' if ranged else 'Melee'} Attack Roll:</i> {to_hit:+g}, {reach}",
            "to hit": f"{to_hit:+g}",
            "damage": " plus ".join(parts),
            "save": dnd5e.save(system, difficulty),
            "@save.dc.value": difficulty,
            "@attributes.spell.dc": str(8 + bonuses.of("spellcasting", 1)),
            "@attributes.spell.attack": f"{bonuses.of('spellcasting', 1):+}",
            "@mod": str(bonuses.of(ability)),
            "@prof": str(bonuses.proficiency),
        }
        | {f"@abilities.{name}.dc": str(8 + bonuses.of(name, 1)) for name in SCORES}
    )


def _difficulty(holder: Any, bonuses: _Bonuses) -> str:
    basis = text_at(holder, "save.dc.calculation", "save.scaling")
    if basis in ("", "flat"):
        return text_at(holder, "save.dc.formula", "save.dc")
    return str(8 + bonuses.of("spellcasting" if basis == "spell" else basis, 1))


def _spells(items: list[Any]) -> str:
    levels: dict[float, list[str]] = {}
    for item in items:
        if at(item, "type") == "spell":
            name = with_aside(text_at(item, "name"), dnd5e.uses(item["system"]))
            levels.setdefault(number_at(item, "system.level"), []).append(name)
    return bullets(
        f"{f'Level {level:g}' if level else 'Cantrips'}: {listed(levels[level])}" for level in sorted(levels)
    )
