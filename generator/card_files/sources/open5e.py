"""Open5e: version 1 of its API, which says many things twice, and version 2, which gives them in parts."""

import re
from typing import Any

from generator.card_files.headings import SCORES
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
    with_aside,
    with_unit,
    without,
)
from generator.card_files.stat_block import modifier, usage_words
from generator.reading.json_file import parse_json
from generator.reading.located import Fields

_MACHINERY = re.compile(r"document|(?:slug|key|url|model|pk|page|page_no|route|img_main|v2_converted_path)$")
_SECTIONS = {"ACTION": "actions", "BONUS_ACTION": "bonus_actions", "REACTION": "reactions",
             "LEGENDARY_ACTION": "legendary_actions"}  # fmt: skip
_DEFENCES = ("damage_vulnerabilities", "damage_resistances", "damage_immunities", "condition_immunities")
_SENSES = ("blindsight", "darkvision", "tremorsense", "truesight")


def recognises(record: Fields) -> bool:
    if text_at(record, "model").startswith(("api.", "api_v2.")):
        return True
    versioned = "document" in record and ("key" in record or "url" in record)
    return versioned or any(name in record for name in ("document__slug", "document__title", "level_int", "dnd_class"))


def adapt(record: Fields) -> Adapted:
    if "casting_time" in record:
        return _spell(record)
    if "hit_points" in record and "alignment" in record and not at(record, "cost"):
        return _monster(record)
    if any(name in record for name in ("rarity", "cost", "damage_dice", "ac_display")):
        return _item(record)
    unprinted = [name for name in record if _MACHINERY.match(name) or name in ("has_prerequisite", "crossreferences")]
    return Adapted("Open5e", without(record, unprinted), unprinted=only(record, unprinted))


def _name(value: Any) -> str:
    """Version 2 refers to a school or a size by an object, by a key or by an address."""
    return text_at(value, "name") or text_at(value).rstrip("/").rpartition("/")[2]


def _rest(record: Fields) -> dict[str, Any]:
    return {name: value for name, value in record.items() if not _MACHINERY.match(name)} | {
        "source": text_at(record, "document__title", "document__slug", "document.name", "document")
    }


def _spell(record: Fields) -> Adapted:
    level = text_at(record, "level_int", "spell_level", "level")
    letters = [name[0].upper() for name in ("verbal", "somatic", "material")
               if text_at(record, name) == "true" or is_set(record, f"requires_{name}_components")]  # fmt: skip
    material = text_at(record, "material_specified", "material")
    time = re.sub(r"(?<=\d)(?=[a-z])", " ", text_at(record, "casting_time").replace("_", " "))
    fields = {
        "name": at(record, "name"),
        "level": "0" if level.lower() == "cantrip" else re.sub(r"(?<=\d)\w\w-level", "", level),
        "school": capital(_name(at(record, "school"))),
        "desc": at(record, "desc"),
        "higher_level": at(record, "higher_level"),
    }
    facts = {
        "casting_time": capital(time.replace("bonus-action", "bonus action")),
        "range": text_at(record, "range_text", "range"),
        "components": text_at(record, "components") or listed(letters),
        "duration": capital(text_at(record, "duration")),
        "trigger": text_at(record, "reaction_condition"),
        "material": "" if material in ("true", "false") else material,
        "concentration": "yes" if is_set(record, "concentration", "requires_concentration") else "no",
        "ritual": "yes" if is_set(record, "ritual", "can_be_cast_as_ritual") else "no",
    }
    classes = [*map(_name, list_at(record, "classes")), at(record, "dnd_class"), at(record, "spell_lists")]
    return Adapted("Open5e spell", fields, facts, _rest(record) | {"classes": listed(classes)})


def _monster(record: Fields) -> Adapted:
    record = Fields(record)
    for name in [name for name in record if name.endswith("_json")]:  # as Open5e's own data files hold lists
        if text_at(record, name).startswith(("[", "{")):
            record[name.removesuffix("_json")] = parse_json(record[name], record[name].place.file)
        del record[name]
    scores = {
        full: text_at(record, full, f"ability_scores.{full}", f"ability_score_{full}") for full in SCORES.values()
    }
    # Version 2 may list all six saves; only those that differ from the modifier are worth a place.
    saves = {
        full: bonus
        for full, score in scores.items()
        if (bonus := text_at(record, f"{full}_save", f"saving_throws.{full}", f"saving_throw_{full}"))
        and number_at(bonus) != modifier(number_at(score))
    }
    senses = [f"{name} {feet}" for name in _SENSES if (feet := measured(number_at(record, f"{name}_range"), "ft."))]
    if passive := text_at(record, "passive_perception"):
        senses.append(f"passive Perception {passive}")
    fields = {
        "name": at(record, "name"),
        "size": _name(at(record, "size")),
        "type": _name(at(record, "type")),
        "subtype": at(record, "subtype"),
        "alignment": at(record, "alignment"),
        "cr": text_at(record, "challenge_rating_text", "challenge_rating", "challenge_rating_decimal", "cr"),
        "xp": at(record, "experience_points"),
        "ac": with_aside(text_at(record, "armor_class"), text_at(record, "armor_desc", "armor_detail")),
        **only(record, ("hit_points", "hit_dice")),
        "speed": at(record, "speed") or at(record, "speed_all"),
        **scores,
        "saves": saves,
        "skills": at(record, "skills") or at(record, "skill_bonuses"),
        **{name: _defence(record, name) for name in _DEFENCES},
        "senses": at(record, "senses") or listed(senses),
        "languages": text_at(record, "languages.as_string", "languages_desc", "languages"),
        "traits": [_part(part) for part in list_at(record, "special_abilities") or list_at(record, "traits")],
        **_actions(record),
        "desc": at(record, "desc"),
    }
    return Adapted("Open5e monster", fields, unprinted=without(_rest(record), ("legendary_desc", "special_abilities")))


def _defence(record: Fields, name: str) -> Any:
    inner = f"resistances_and_immunities.{name}"
    return text_at(record, f"{inner}_display", f"{name}_display") or at(record, inner) or at(record, name)


def _actions(record: Fields) -> dict[str, list[Any]]:
    sections: dict[str, list[Any]] = {heading: [] for heading in _SECTIONS.values()}
    sections["legendary_actions"] += list_at(record, "legendary_desc")
    for heading in sections:
        parts = sorted(list_at(record, heading), key=lambda part: number_at(part, "order_in_statblock", "order"))
        for part in parts:
            sections[_SECTIONS.get(text_at(part, "action_type"), heading)].append(_part(part))
    return sections


def _part(part: Any) -> Any:
    if not at(part, "desc"):
        return part
    name, kind = text_at(part, "name"), text_at(part, "usage_limits.type", "uses_type")
    times = text_at(part, "usage_limits.param", "uses_param")
    usage = usage_words({"type": spelled_out(kind), "times": times, "min_value": times}) if kind else ""
    if number_at(part, "legendary_action_cost", "legendary_cost") > 1:
        usage = f"Costs {with_unit(text_at(part, 'legendary_action_cost', 'legendary_cost'), 'Action')}"
    return {"name": name if name.endswith(")") else with_aside(name, usage), "desc": part["desc"]}


def _item(record: Fields) -> Adapted:
    weapon, armor = fields_at(record, "weapon") or record, fields_at(record, "armor") or record
    category = capital(_name(at(record, "category")) or text_at(record, "type"))
    rarity = _name(at(record, "rarity"))
    attunement = text_at(record, "attunement_detail", "requires_attunement")
    attunement = capital(re.sub(r"(?i)^(?:requires attunement|true|false)\s*", "", attunement))
    properties = [
        with_aside(text_at(entry, "property.name", "name", ""), text_at(entry, "detail"))
        for entry in list_at(weapon, "properties")
    ]
    cost, weight = text_at(record, "cost"), text_at(record, "weight")
    fields = {
        "name": at(record, "name"),
        "category": category.partition(" (")[0],
        "subtitle": listed([category, rarity.lower()]),
        "cost": cost if re.search("[a-z]", cost) else coins(round(number_at(cost) * 100)),
        "desc": at(record, "desc"),
    }
    facts = {
        "damage": listed([at(weapon, "damage_dice"), _name(at(weapon, "damage_type")).lower()], " "),
        "ac": text_at(armor, "ac_display", "ac_string"),
        "strength": text_at(armor, "strength_score_required", "strength_requirement"),
        "stealth": "Disadvantage" if is_set(armor, "grants_stealth_disadvantage", "stealth_disadvantage") else "",
        "weight": weight if re.search("[a-z]", weight) else measured(number_at(weight), "lb."),
        "attunement": attunement or ("Required" if is_set(record, "requires_attunement") else ""),
        "properties": listed(properties),
    }
    return Adapted("Open5e item", fields, facts, _rest(record))
