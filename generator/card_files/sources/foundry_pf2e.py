"""Spells, feats, gear and creatures of Foundry's pf2e system, before and since the remaster."""

from typing import Any

from generator.card_files.headings import SCORES
from generator.card_files.prose import bullets, join, lead_in
from generator.card_files.sources.foundry_text import ACTIONS, resolved, without_secrets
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
)

_SIZES = codes("tiny Tiny, sm Small, med Medium, lg Large, huge Huge, grg Gargantuan")
_NOT_GEAR = ("melee", "action", "spell", "spellcastingEntry", "lore", "effect", "condition")


def adapt(document: dict[str, Any]) -> Adapted:
    system, kind = document["system"], text_at(document, "type")
    if "attributes" in system:
        return _creature(system, document["items"])
    level = text_at(system, "level.value", "level")
    known = dict.fromkeys(("@item.level", "@item.rank"), level)
    text = resolved(without_secrets(text_at(system, "description.value")), known)
    unprinted = {"rarity": _rarity(system), "traditions": _traditions(system)}
    if kind == "spell":
        return _spell(system, level, text)._replace(unprinted=unprinted)
    price = listed(measured(number_at(amount), coin) for coin, amount in fields_at(system, "price.value").items())
    dice = text_at(system, "damage.dice") + text_at(system, "damage.die") if at(system, "damage.die") else ""
    bulk = text_at(system, "bulk.value", "weight.value")
    frequency = text_at(system, "frequency.per").replace("PT1H", "hour").replace("PT10M", "10 minutes")
    fields = {"category": capital(kind), "level": level, "price": price or text_at(system, "price.value"), "text": text}
    facts = {
        "actions": capital(_actions(system)),
        "damage": dice and listed([dice, at(system, "damage.damageType")], " "),
        "range": measured(number_at(system, "range", "range.value"), "feet"),
        "ac": measured(number_at(system, "acBonus", "armor.value"), "") and _signed(system, "acBonus", "armor.value"),
        "dex cap": _signed(system, "dexCap", "dex.value"),
        "hardness": measured(number_at(system, "hardness"), ""),
        "bulk": {"0": "", "0.1": "L"}.get(bulk, bulk),
        "quantity": text_at(system, "quantity", "quantity.value"),
        "usage": capital(spelled_out(text_at(system, "usage.value"))),
        "frequency": frequency and f"{text_at(system, 'frequency.max')} per {frequency.replace('PT1M', 'minute')}",
        "prerequisites": listed(list_at(system, "prerequisites.value"), "; "),
        "traits": capital(_traits(system)),
    }
    return Adapted("pf2e item", fields, facts, unprinted)


def _rarity(system: Any) -> str:
    return text_at(system, "traits.rarity", "traits.rarity.value", "rarity.value")


def _traditions(system: Any) -> list[str]:
    return texts_at(system, "traits.traditions") or texts_at(system, "traditions.value")


def _traits(system: Any) -> str:
    traits = [_rarity(system), *texts_at(system, "traits.value"), *texts_at(system, "traits.traits.value")]
    return listed(spelled_out(trait) for trait in traits if trait != "common")


def _actions(system: Any) -> str:
    kind = text_at(system, "actionType.value")
    if kind == "action":
        return ACTIONS.get(text_at(system, "actions.value"), "")
    return {"reaction": "reaction", "free": "free action"}.get(kind, "")


def _signed(value: Any, *paths: str) -> str:
    return f"{number_at(value, *paths):+g}" if text_at(value, *paths) else ""


def _spell(system: Any, level: str, text: str) -> Adapted:
    time, traits = text_at(system, "time.value"), texts_at(system, "traits.value")
    if time[-1:].isdigit():
        time = ACTIONS.get(time, f"{time} actions")
    area = (
        text_at(system, "area.value")
        and f"{text_at(system, 'area.value')}-foot {text_at(system, 'area.type', 'area.areaType')}"
    )
    save = capital(text_at(system, "defense.save.statistic", "save.value"))
    basic = "basic" if save and is_set(system, "defense.save.basic", "save.basic") else ""
    duration = text_at(system, "duration.value")
    if is_set(system, "duration.sustained"):
        duration = listed(["Sustained", duration and f"up to {duration.removeprefix('up to ')}"], " ")
    group = next(
        (kind for kind in ("focus", "cantrip") if kind in traits), "ritual" if at(system, "ritual") else "spell"
    )
    fields = {"rank": level, "school": capital(text_at(system, "school.value") or group), "text": text}
    facts = {
        "time": capital(time),
        "range": capital(text_at(system, "range.value")),
        "components": listed(name[0].upper() for name in ("verbal", "somatic", "material", "focus")
                             if is_set(system, f"components.{name}")),
        "duration": capital(duration),
        "area": text_at(system, "area.details") or area,
        "defense": listed([basic, save], " ") or text_at(system, "defense.passive.statistic").upper(),
        "targets": text_at(system, "target.value"),
        "requirements": text_at(system, "requirements"),
        "material": text_at(system, "cost.value", "materials.value"),
        "primary check": text_at(system, "ritual.primary.check", "primarycheck.value"),
        "secondary checks": text_at(system, "ritual.secondary.checks", "secondarycheck.value"),
        "traditions": capital(listed(_traditions(system))),
        "traits": capital(_traits(system)),
    }  # fmt: skip
    return Adapted("pf2e spell", fields, facts)


def _creature(system: Any, items: list[Any]) -> Adapted:
    skills = {name: _signed(skill, "base", "value") for name, skill in fields_at(system, "skills").items()}
    skills |= {text_at(item, "name"): _signed(item, "system.mod.value") for item in items if at(item, "type") == "lore"}
    perception = _signed(system, "perception.mod", "attributes.perception.value")
    senses = [
        listed([spelled_out(text_at(sense, "type", "value")), measured(number_at(sense, "range"), "ft.")], " ")
        for sense in list_at(system, "perception.senses") or list_at(system, "traits.senses")
    ]
    speeds = {"walk": text_at(system, "attributes.speed.value")}
    speeds |= {text_at(one, "type"): text_at(one, "value") for one in list_at(system, "attributes.speed.otherSpeeds")}
    languages = texts_at(system, "details.languages.value") or texts_at(system, "traits.languages.value")
    saves = [f"{capital(name)} {_signed(save, 'value')}" for name, save in fields_at(system, "saves").items()]
    notes = [text_at(system, f"details.{name}") for name in ("description", "publicNotes")]
    notes += [
        lead_in(capital(name), text)
        for name in ("disable", "routine", "reset")
        if (text := text_at(system, f"details.{name}"))
    ]
    fields = {
        "size": _SIZES.get(text_at(system, "traits.size.value", "traits.size"), ""),
        "type": _traits(system),
        "level": text_at(system, "details.level.value"),
        "ac": with_aside(text_at(system, "attributes.ac.value"), text_at(system, "attributes.ac.details").strip("()")),
        "hp": with_aside(text_at(system, "attributes.hp.max"), text_at(system, "attributes.hp.details")),
        "speed": speeds,
        **{name: _signed(system, f"abilities.{name}.mod") for name in SCORES},
        "saves": listed([*saves, at(system, "attributes.allSaves.value")]),
        "skills": skills,
        **{name: _defences(system, name) for name in ("weaknesses", "resistances", "immunities")},
        "senses": listed([perception and f"Perception {perception}", *senses, at(system, "perception.details")]),
        "languages": listed([*map(capital, languages), at(system, "details.languages.details")]),
        "gear": listed(at(item, "name") for item in items if text_at(item, "type") not in _NOT_GEAR),
        "traits": [_ability(item) for item in items if at(item, "type") == "action" and not _actions(item["system"])],
        "actions": [
            *(_strike(item) for item in items if at(item, "type") == "melee"),
            *(_spell_list(item, items) for item in items if at(item, "type") == "spellcastingEntry"),
            *(_ability(item) for item in items if at(item, "type") == "action" and _actions(item["system"])),
        ],
        "text": resolved(without_secrets(join(notes))),
    }
    return Adapted("pf2e creature", fields, unprinted={"rarity": _rarity(system)})


def _defences(system: Any, name: str) -> str:
    return listed(
        with_aside(
            listed([spelled_out(text_at(entry, "type")), at(entry, "value")], " "),
            listed(f"except {spelled_out(exception)}" for exception in texts_at(entry, "exceptions")),
        )
        for entry in list_at(system, f"attributes.{name}")
    )


def _ability(item: Any) -> str:
    system = item["system"]
    name = with_aside(text_at(item, "name"), listed([_actions(system), _traits(system)], "; "))
    return lead_in(name, resolved(text_at(system, "description.value")))


def _strike(item: Any) -> str:
    system = item["system"]
    rolls = list(fields_at(system, "damageRolls").values()) or list_at(system, "damageRolls")
    damage = [listed([at(roll, "damage"), at(roll, "category"), at(roll, "damageType")], " ") for roll in rolls]
    damage += map(spelled_out, texts_at(system, "attackEffects.value"))
    ranged = at(system, "weaponType.value") == "ranged" or at(system, "range") or "range " in _traits(system)
    attack = with_aside(f"{'Ranged' if ranged else 'Melee'} {_signed(system, 'bonus.value')}", _traits(system))
    return lead_in(text_at(item, "name"), f"{listed([attack, listed(damage, ' plus ')])}.")


def _spell_list(entry: Any, items: list[Any]) -> str:
    ranks: dict[float, list[str]] = {}
    for item in items:
        if at(item, "type") == "spell" and at(item, "system.location.value") == at(entry, "_id"):
            rank = number_at(item, "system.location.heightenedLevel", "system.level.value")
            is_cantrip = "cantrip" in texts_at(item, "system.traits.value")
            ranks.setdefault(0 if is_cantrip else rank, []).append(text_at(item, "name"))
    lines = [
        f"{f'Rank {rank:g}' if rank else 'Cantrips'}: {listed(ranks[rank])}" for rank in sorted(ranks, reverse=True)
    ]
    numbers = f"DC {text_at(entry, 'system.spelldc.dc')}, attack {_signed(entry, 'system.spelldc.value')}."
    return lead_in(text_at(entry, "name"), join([numbers, bullets(lines)]))
