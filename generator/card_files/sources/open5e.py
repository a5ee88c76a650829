"""Open5e: version 1 of its API, which says many things twice, and version 2, which gives them in parts."""

import re
from typing import Any

from generator.card_files.prose import bullets, join, lead_in
from generator.card_files.sources import open5e_monster
from generator.card_files.sources.open5e_fields import MACHINERY, name_of, other_fields
from generator.card_files.sources.record import (
    Adapted,
    at,
    capital,
    coins,
    fields_at,
    is_set,
    list_at,
    listed,
    measured,
    number_at,
    only,
    spelled_out,
    text_at,
    with_unit,
    without,
    yes_no,
)
from generator.card_files.sources.rules_5e import worn_armor_class
from generator.card_files.values import with_aside
from generator.reading.located import Fields

_UNPRINTED = ("has_prerequisite", "crossreferences", "icon", "parent")
_BENEFITS = ("benefits", "effects_desc")


def recognises(record: Fields) -> bool:
    if text_at(record, "model").startswith(("api.", "api_v2.")):
        return True
    versioned = "document" in record and ("key" in record or "url" in record)
    return versioned or any(name in record for name in ("document__slug", "document__title", "level_int", "dnd_class"))


def adapt(record: Fields) -> Adapted:
    if "casting_time" in record:
        return _spell(record)
    if "hit_points" in record and "alignment" in record and not at(record, "cost"):
        return open5e_monster.adapt(record)
    if any(name in record for name in ("rarity", "cost", "damage_dice", "ac_display", "ac_base")):
        return _item(record)
    return _other(record)


def _other(record: Fields) -> Adapted:
    """A feat, a condition, a background or the like."""
    unprinted = [name for name in record if MACHINERY.match(name) or name in _UNPRINTED]
    fields = without(record, (*unprinted, *_BENEFITS, "descriptions"))
    descriptions = list_at(record, "descriptions")
    # Version 2 may have a description for each edition, and may give a feat's benefits in its text as well.
    editions = [(text_at(one, "gamesystem", "gamesystem.name"), text_at(one, "desc")) for one in descriptions]
    text = text_at(record, "desc") or join(lead_in(name if editions[1:] else "", desc) for name, desc in editions)
    benefits = [
        lead_in(text_at(benefit, "name"), words)
        for name in _BENEFITS
        for benefit in list_at(record, name)
        if (words := text_at(benefit, "", "desc").removeprefix("* ")) and words not in text
    ]
    fields["desc"] = join([text, "", bullets(benefits)])
    if text_at(record, "type").isupper():
        fields["type"] = capital(spelled_out(text_at(record, "type")))
    return Adapted("Open5e", fields, unprinted=only(record, unprinted))


def _spell(record: Fields) -> Adapted:
    level = text_at(record, "level_int", "spell_level", "level")
    letters = [name[0].upper() for name in ("verbal", "somatic", "material")
               if text_at(record, name) == "true" or is_set(record, f"requires_{name}_components")]  # fmt: skip
    material = text_at(record, "material_specified", "material")
    time = re.sub(r"(?<=\d)(?=[a-z])", " ", text_at(record, "casting_time").replace("_", " "))
    fields = {
        "name": at(record, "name"),
        "level": "0" if level.lower() == "cantrip" else re.sub(r"(?<=\d)\w\w-level", "", level),
        "school": capital(name_of(at(record, "school"))),
        "desc": at(record, "desc"),
        "higher_level": at(record, "higher_level"),
    }
    facts = {
        "casting_time": _length(time.replace("bonus-action", "bonus action")),
        "range": text_at(record, "range_text", "range"),
        "components": text_at(record, "components") or listed(letters),
        "duration": _length(text_at(record, "duration")),
        "trigger": text_at(record, "reaction_condition"),
        "material": "" if material in ("true", "false") else material,
        "concentration": yes_no(is_set(record, "concentration", "requires_concentration")),
        "ritual": yes_no(is_set(record, "ritual", "can_be_cast_as_ritual")),
    }
    classes = [*map(name_of, list_at(record, "classes")), at(record, "dnd_class"), at(record, "spell_lists")]
    return Adapted("Open5e spell", fields, facts, other_fields(record) | {"classes": listed(classes)})


def _length(time: str) -> str:
    """Version 2 may write "minute" or "8 hour"."""
    if match := re.fullmatch(r"(?:(\d+) )?(round|minute|hour|day)", time):
        return with_unit(match[1] or "1", match[2])
    return capital(time)


def _item(record: Fields) -> Adapted:
    weapon, armor = fields_at(record, "weapon") or record, fields_at(record, "armor") or record
    category = capital(name_of(at(record, "category")) or text_at(record, "type"))
    rarity = name_of(at(record, "rarity"))
    attunement = text_at(record, "attunement_detail", "requires_attunement")
    attunement = capital(re.sub(r"(?i)^(?:requires attunement|true|false)\s*", "", attunement))
    properties = [
        with_aside(text_at(entry, "property.name", "name", ""), text_at(entry, "detail"))
        for entry in list_at(weapon, "properties")
    ]
    category = category or ("Weapon" if "damage_dice" in record else "Armor" if "ac_base" in record else "")
    training = {"true": "Simple", "false": "Martial"}.get(text_at(weapon, "is_simple"), "")
    kind = f"{training} weapon" if training and category == "Weapon" else category
    reach = listed([measured(number_at(weapon, name), "") for name in ("range", "long_range")], "/")
    cost, weight = text_at(record, "cost"), text_at(record, "weight")
    fields = {
        "name": at(record, "name"),
        "category": category.partition(" (")[0],
        "subtitle": listed([kind, rarity.lower()]),
        "cost": cost if re.search("[a-z]", cost) else coins(round(number_at(cost) * 100)),
        "desc": at(record, "desc"),
    }
    facts = {
        "damage": listed([at(weapon, "damage_dice"), name_of(at(weapon, "damage_type")).lower()], " "),
        "range": f"{reach} ft." if reach and reach not in listed(properties) else "",
        "ac": text_at(armor, "ac_display", "ac_string") or _armor_class(armor),
        "strength": text_at(armor, "strength_score_required", "strength_requirement"),
        "stealth": "Disadvantage" if is_set(armor, "grants_stealth_disadvantage", "stealth_disadvantage") else "",
        "weight": weight if re.search("[a-z]", weight) else measured(number_at(weight), "lb."),
        "attunement": attunement or ("Required" if is_set(record, "requires_attunement") else ""),
        "properties": listed(properties),
    }
    return Adapted("Open5e item", fields, facts, other_fields(record))


def _armor_class(armor: Any) -> str:
    kind = "light" if is_set(armor, "ac_add_dexmod") else "shield" if number_at(armor, "ac_base") < 10 else "heavy"
    return worn_armor_class(text_at(armor, "ac_base"), kind, text_at(armor, "ac_cap_dexmod"))
