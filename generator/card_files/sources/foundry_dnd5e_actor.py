"""A monster of Foundry's dnd5e system."""

import re
from typing import Any

from generator.card_files.headings import SCORES
from generator.card_files.prose import bullets, lead_in
from generator.card_files.sources import foundry_dnd5e as dnd5e
from generator.card_files.sources.foundry_dnd5e_rolls import Bonuses, activities, known_values
from generator.card_files.sources.foundry_text import SIZES, SKILLS, has_secrets, resolved, without_secrets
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
)
from generator.card_files.sources.rules_5e import legendary_uses
from generator.card_files.values import with_aside

_LANGUAGES = codes("deep Deep Speech, cant Thieves' Cant, sign Common Sign Language")
_BYPASSES = codes("sil silvered, ada adamantine")
_DEFENCES = {"dv": "vulnerabilities", "dr": "resistances", "di": "immunities", "ci": "condition immunities"}
_SECTIONS = {"action": "actions", "bonus": "bonus actions", "reaction": "reactions", "legendary": "legendary actions",
             "mythic": "mythic actions", "lair": "lair actions"}  # fmt: skip
_CHAT_LINE = re.compile(r"<p>The [^<>.]{1,60} attacks with its [^<>.]{1,60}\.</p>")  # what players see instead
_PHYSICAL = ("bludgeoning", "piercing", "slashing")


def adapt(actor: dict[str, Any]) -> Adapted:
    system, items = actor["system"], actor["items"]
    bonuses = Bonuses(system)
    skills = {name: bonuses.skill(code) for code, name in SKILLS.items() if number_at(system, f"skills.{code}.value")}
    senses = fields_at(system, "attributes.senses.ranges") or fields_at(system, "attributes.senses")
    unit = "m" if at(system, "attributes.senses.units") == "m" else "ft."
    ranges = [f"{name} {far}" for name in senses if (far := measured(number_at(senses, name), unit))]
    passive = f"passive Perception {10 + bonuses.skill('prc')}"
    movement = fields_at(system, "attributes.movement")
    fields: dict[str, Any] = {
        "size": SIZES.get(text_at(system, "traits.size"), ""),
        "type": text_at(system, "details.type.custom", "details.type.value", "details.type"),
        "subtype": text_at(system, "details.type.subtype"),
        "alignment": text_at(system, "details.alignment").lower(),
        "cr": text_at(system, "details.cr"),
        "ac": _armor_class(system, items, bonuses.of("dex")),
        "hp": text_at(system, "attributes.hp.max", "attributes.hp.value"),
        "hit dice": text_at(system, "attributes.hp.formula"),
        "speed": {way: feet for way, feet in movement.items() if number_at(feet) or feet in ("true", "m")}
        or listed([at(system, "attributes.speed.value"), at(system, "attributes.speed.special")]),
        **{name: text_at(system, f"abilities.{name}.value") for name in SCORES},
        "saves": {name: str(bonuses.of(name, 1)) for name in SCORES if is_set(system, f"abilities.{name}.proficient")},
        "skills": {name: str(bonus) for name, bonus in skills.items()},
        **{heading: _defence(at(system, f"traits.{code}")) for code, heading in _DEFENCES.items()},
        "senses": listed([*ranges, text_at(system, "attributes.senses.special", "traits.senses"), passive]),
        "languages": _languages(at(system, "traits.languages")),
        "gear": listed(at(item, "name") for item in items if at(item, "type") not in ("feat", "weapon", "spell")),
    }
    names = {f"item {text_at(item, '_id')}": text_at(item, "name") for item in items}
    names["@name"] = text_at(actor, "name")
    fields |= _sections(items, bonuses, names)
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
    bypasses = texts_at(trait, "bypasses")
    metals = listed((_BYPASSES.get(code, "") for code in bypasses), " or ")
    attacks = listed(["nonmagical" if "mgc" in bypasses else "", "attacks", metals and f"that aren't {metals}"], " ")
    limited = physical and f"{listed(physical)} from {attacks}"
    return listed([listed(kind for kind in kinds if kind not in physical), limited, at(trait, "custom")], "; ")


def _languages(trait: Any) -> str:
    names = [_LANGUAGES.get(code, capital(code)) for code in texts_at(trait, "value")]
    telepathy = measured(number_at(trait, "communication.telepathy.value"), "ft.")
    return listed([*names, at(trait, "custom"), telepathy and f"telepathy {telepathy}"])


def _sections(items: list[Any], bonuses: Bonuses, names: dict[str, str]) -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {heading: [] for heading in ("traits", *_SECTIONS.values())}
    for item in sorted(items, key=lambda item: number_at(item, "sort")):
        if at(item, "type") in ("feat", "weapon"):
            heading = _SECTIONS.get(text_at(dnd5e.activation(item["system"]), "type"), "traits")
            sections[heading].append(lead_in(_title(item, bonuses.system), _text(item, bonuses, names)))
    parts = [part.casefold() for parts in sections.values() for part in parts]
    casting = " ".join(part for part in parts if "spellcasting" in part)  # it usually lists the spells itself
    unlisted = [item for item in items if not re.search(rf"\b{re.escape(text_at(item, 'name').casefold())}\b", casting)]
    if spells := _spells(unlisted):
        sections["traits"].append(lead_in("Spells", spells))
    uses = measured(number_at(bonuses.system, "resources.legact.max"), "")
    if uses and sections["legendary actions"] and not any(f"{uses} legendary actions" in part for part in parts):
        sections["legendary actions"].insert(0, legendary_uses(uses))
    return sections


def _title(item: Any, actor_system: Any) -> str:
    name, system = text_at(item, "name"), item["system"]
    activation, usage = dnd5e.activation(system), dnd5e.uses(system)
    if at(activation, "type") == "legendary" and (cost := number_at(activation, "value", "cost")) > 1:
        usage = f"Costs {cost:g} Actions"
    spent = [text_at(target, "target") for one in activities(system) for target in list_at(one, "consumption.targets")]
    if "resources.legres.value" in (*spent, at(system, "consume.target")):
        times = measured(number_at(actor_system, "resources.legres.max"), "")
        usage = f"{times}/Day" if times else usage
    return name if name.endswith(")") else with_aside(name, usage)


def _text(item: Any, bonuses: Bonuses, names: dict[str, str]) -> str:
    known = names | known_values(item, bonuses)
    # A monster's card is the GM's, and older versions keep its attacks in secret sections.
    html = text_at(item, "system.description.value")
    text = re.sub(r"</?section\b[^<>]*>", "", resolved(html, known))
    if has_secrets(html):
        text = _CHAT_LINE.sub("", text).strip()
    text = re.sub(r"<p\b[^<>]*>", "<p>", text)  # so that the name can lead into the first
    own_name = rf"^<p>(?:<(?:em|strong|b|i)>)*{re.escape(text_at(item, 'name'))}\.(?:</(?:em|strong|b|i)>)*\s*"
    text = re.sub(own_name, "<p>", text).removeprefix("<p></p>").strip()
    if at(item, "type") == "weapon" and not re.search(r"to hit|Attack Roll|Attack:", text) and "damage" in known:
        text = f"{known['attack']}. <i>Hit:</i> {known['damage']} damage.\n\n{text}".strip()
    return text


def _spells(items: list[Any]) -> str:
    levels: dict[float, list[str]] = {}
    for item in items:
        if at(item, "type") == "spell":
            name = with_aside(text_at(item, "name"), dnd5e.uses(item["system"]))
            levels.setdefault(number_at(item, "system.level"), []).append(name)
    return bullets(
        f"{f'Level {level:g}' if level else 'Cantrips'}: {listed(levels[level])}" for level in sorted(levels)
    )
