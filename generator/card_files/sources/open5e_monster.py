"""An Open5e monster, under the headings of a stat block."""

from typing import Any

from generator.card_files.headings import SCORES
from generator.card_files.sources.open5e_fields import name_of, other_fields
from generator.card_files.sources.record import (
    Adapted,
    at,
    list_at,
    listed,
    measured,
    number_at,
    only,
    spelled_out,
    text_at,
    with_unit,
    without,
)
from generator.card_files.stat_block import modifier, usage_words
from generator.card_files.values import with_aside
from generator.errors import quoted
from generator.reading.json_file import parse_json
from generator.reading.located import Fields

_SECTIONS = {"ACTION": "actions", "BONUS_ACTION": "bonus_actions", "REACTION": "reactions",
             "LEGENDARY_ACTION": "legendary_actions"}  # fmt: skip
_DEFENCES = ("damage_vulnerabilities", "damage_resistances", "damage_immunities", "condition_immunities")
_SPEEDS = ("walk", "burrow", "climb", "fly", "swim", "hover")
_SENSES = ("blindsight", "darkvision", "tremorsense", "truesight")


def adapt(record: Fields) -> Adapted:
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
    initiative, dexterity = text_at(record, "initiative_bonus"), modifier(number_at(scores["dexterity"]))
    # Open5e's own data files give each skill and each speed a field.
    skills = {name.removeprefix("skill_bonus_"): at(record, name) for name in record if name.startswith("skill_bonus_")}
    speeds = {way: at(record, way) for way in _SPEEDS}
    fields = {
        "name": at(record, "name"),
        "size": name_of(at(record, "size")),
        "type": name_of(at(record, "type")),
        "subtype": at(record, "subtype"),
        "alignment": at(record, "alignment"),
        "cr": text_at(record, "challenge_rating_text", "challenge_rating", "challenge_rating_decimal", "cr"),
        "xp": text_at(record, "experience_points", "experience_points_integer"),
        "initiative": f"{number_at(initiative):+g}" if initiative and number_at(initiative) != dexterity else "",
        "ac": with_aside(text_at(record, "armor_class"), text_at(record, "armor_desc", "armor_detail")),
        **only(record, ("hit_points", "hit_dice")),
        "speed": at(record, "speed") or at(record, "speed_all") or speeds,
        **scores,
        "saves": saves,
        "skills": at(record, "skills") or at(record, "skill_bonuses") or skills,
        **{name: _defence(record, name) for name in _DEFENCES},
        "senses": at(record, "senses") or listed(senses),
        "languages": text_at(record, "languages.as_string", "languages_desc", "languages"),
        "traits": [_part(part) for part in list_at(record, "special_abilities") or list_at(record, "traits")],
        **_actions(record),
        "desc": at(record, "desc"),
    }
    unprinted = without(other_fields(record), ("legendary_desc", "special_abilities"))
    note = ""
    if text_at(record, "model") == "api_v2.creature":
        note = f"{quoted(text_at(record, 'name'))} has no traits or actions in this file. Open5e's API gives them."
    return Adapted("Open5e monster", fields, unprinted=unprinted, note=note)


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
    usage = listed([usage, text_at(part, "limited_to_form", "form_condition")], "; ")
    return {"name": name if name.endswith(")") else with_aside(name, usage), "desc": part["desc"]}
