"""A creature or a hazard of Foundry's pf2e system."""

import re
from typing import Any

from generator.card_files.headings import SCORES
from generator.card_files.prose import bullets, join, lead_in
from generator.card_files.sources.foundry_pf2e import action_cost, rarity, signed, traits
from generator.card_files.sources.foundry_text import SIZES, resolved, without_secrets
from generator.card_files.sources.record import (
    Adapted,
    at,
    capital,
    fields_at,
    is_set,
    list_at,
    listed,
    measured,
    number_at,
    spelled_out,
    text_at,
    texts_at,
)
from generator.card_files.values import with_aside

_DEFENCES = ("weaknesses", "resistances", "immunities")
_NOT_GEAR = ("melee", "action", "spell", "spellcasting entry", "lore", "effect", "condition")


def adapt(actor: dict[str, Any]) -> Adapted:
    system, items = actor["system"], actor["items"]
    skills = {name: _skill(skill) for name, skill in fields_at(system, "skills").items()}
    skills |= {text_at(item, "name"): signed(item, "system.mod.value") for item in items if at(item, "type") == "lore"}
    perception = signed(system, "perception.mod", "attributes.perception.value")
    senses = map(_sense, list_at(system, "perception.senses") or list_at(system, "traits.senses"))
    speeds = {"walk": text_at(system, "attributes.speed.value")}
    speeds |= {text_at(one, "type"): text_at(one, "value") for one in list_at(system, "attributes.speed.otherSpeeds")}
    languages = texts_at(system, "details.languages.value") or texts_at(system, "traits.languages.value")
    speeds["notes"] = text_at(system, "attributes.speed.details")
    saves = [
        with_aside(f"{capital(name)} {signed(save, 'value')}", text_at(save, "saveDetail").strip("()"))
        for name, save in fields_at(system, "saves").items()
        if number_at(save, "value") or at(actor, "type") != "hazard"  # a hazard's 0 means that it has none
    ]
    notes = [text_at(system, f"details.{name}") for name in ("description", "publicNotes")]
    notes += [
        lead_in(capital(name), text)
        for name in ("disable", "routine", "reset")
        if (text := text_at(system, f"details.{name}"))
    ]
    fields = {
        "size": SIZES.get(text_at(system, "traits.size.value", "traits.size"), ""),
        "type": traits(system),
        "level": text_at(system, "details.level.value"),
        "ac": with_aside(text_at(system, "attributes.ac.value"), text_at(system, "attributes.ac.details").strip("()")),
        "hp": with_aside(text_at(system, "attributes.hp.max"), text_at(system, "attributes.hp.details")),
        "speed": speeds,
        **{name: signed(system, f"abilities.{name}.mod") for name in SCORES},
        "stealth": _stealth(system),
        "hardness": measured(number_at(system, "attributes.hardness"), ""),
        "saves": listed([*saves, at(system, "attributes.allSaves.value")]),
        "skills": skills,
        **{name: listed(map(_defence, list_at(system, f"attributes.{name}"))) for name in _DEFENCES},
        "senses": listed([perception and f"Perception {perception}", *senses, at(system, "perception.details")]),
        "languages": listed([*map(capital, languages), at(system, "details.languages.details")]),
        "gear": listed(at(item, "name") for item in items if text_at(item, "type") not in _NOT_GEAR),
        "traits": [
            _ability(item) for item in items if at(item, "type") == "action" and not action_cost(item["system"])
        ],
        "actions": [
            *(_strike(item) for item in items if at(item, "type") == "melee"),
            *(_spell_list(item, items) for item in items if at(item, "type") == "spellcasting entry"),
            *(_ability(item) for item in items if at(item, "type") == "action" and action_cost(item["system"])),
        ],
        "text": resolved(without_secrets(join(notes))),
    }
    return Adapted("pf2e creature", fields, unprinted={"rarity": rarity(system)})


def _skill(skill: Any) -> str:
    special = [listed([signed(one, "base"), at(one, "label")], " ") for one in list_at(skill, "special")]
    return with_aside(signed(skill, "base", "value"), listed(special))


def _sense(sense: Any) -> str:
    acuity = text_at(sense, "acuity")
    name = with_aside(spelled_out(text_at(sense, "type", "value")), "" if acuity == "precise" else acuity)
    return listed([name, measured(number_at(sense, "range"), "ft.")], " ")


def _stealth(system: Any) -> str:
    """A simple hazard has a DC to notice it, and a complex one rolls for initiative."""
    if not (bonus := signed(system, "attributes.stealth.value")):
        return ""
    number = bonus if is_set(system, "details.isComplex") else f"DC {10 + float(bonus):g}"
    return listed([number, re.sub(r"<[^<>]*>", " ", resolved(text_at(system, "attributes.stealth.details")))], " ")


def _defence(entry: Any) -> str:
    limits = [
        f"{words} {spelled_out(kinds).replace('non ', 'non-')}"
        for words, path in (("except", "exceptions"), ("double against", "doubleVs"))
        if (kinds := listed(texts_at(entry, path)))
    ]
    return with_aside(listed([spelled_out(text_at(entry, "type")), at(entry, "value")], " "), listed(limits, "; "))


def _ability(item: Any) -> str:
    system = item["system"]
    name = with_aside(text_at(item, "name"), listed([action_cost(system), traits(system)], "; "))
    return lead_in(name, resolved(text_at(system, "description.value")))


def _strike(item: Any) -> str:
    system = item["system"]
    rolls = list(fields_at(system, "damageRolls").values()) or list_at(system, "damageRolls")
    damage = [listed([at(roll, "damage"), at(roll, "category"), at(roll, "damageType")], " ") for roll in rolls]
    damage += map(spelled_out, texts_at(system, "attackEffects.value"))
    ranged = at(system, "weaponType.value") == "ranged" or at(system, "range") or "range " in traits(system)
    attack = with_aside(f"{'Ranged' if ranged else 'Melee'} {signed(system, 'bonus.value')}", traits(system))
    return lead_in(text_at(item, "name"), f"{listed([attack, listed(damage, ' plus ')])}.")


def _spell_list(entry: Any, items: list[Any]) -> str:
    ranks: dict[float, list[str]] = {}
    for item in items:
        if at(item, "type") == "spell" and at(item, "system.location.value") == at(entry, "_id"):
            rank = number_at(item, "system.location.heightenedLevel", "system.level.value")
            is_cantrip = "cantrip" in texts_at(item, "system.traits.value")
            times = number_at(item, "system.location.uses.max")
            name = with_aside(text_at(item, "name"), f"×{times:g}" if times > 1 else "")
            ranks.setdefault(0 if is_cantrip else rank, []).append(name)
    lines = [
        f"{f'Rank {rank:g}' if rank else 'Cantrips'}: {listed(ranks[rank])}" for rank in sorted(ranks, reverse=True)
    ]
    attack = f", attack {signed(entry, 'system.spelldc.value')}" if number_at(entry, "system.spelldc.value") else ""
    numbers = f"DC {text_at(entry, 'system.spelldc.dc')}{attack}."
    return lead_in(text_at(entry, "name"), join([numbers, bullets(lines)]))
