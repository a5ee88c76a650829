"""5e-database and its API (dnd5eapi.co), whose records repeat parts of their text in fields for programs."""

from typing import Any

from generator.card_files.prose import bullets, join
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
    only,
    spelled_out,
    text_at,
    texts_at,
    without,
)
from generator.card_files.sources.rules_5e import is_type_line, kind_and_attunement, with_rarity, worn_armor_class
from generator.card_files.stat_block import usage_words
from generator.card_files.values import with_aside
from generator.reading.located import Fields

_MACHINERY = ("index", "url", "image", "updated_at", "_id")
_SPELL_REPEATS = ("attack_type", "damage", "dc", "area_of_effect", "heal_at_slot_level")
_CHOICES = ("feature_specific", "trait_specific", "proficiency_choices", "language_options", "reference", "parent")
_PARTS = ("special_abilities", "actions", "bonus_actions", "reactions", "legendary_actions")
_CATEGORIES = ("category_range", "armor_category", "gear_category", "tool_category", "vehicle_category")
_ITEM_UNPRINTED = (*_MACHINERY, *_CATEGORIES, "weapon_category", "weapon_range", "variant", "variants", "rarity",
                   "equipment_categories", "container")  # fmt: skip
_ITEM_REWRITTEN = ("equipment_category", "damage", "two_handed_damage", "range", "throw_range", "armor_class", "cost",
                   "str_minimum", "stealth_disadvantage", "weight", "properties", "contents", "quantity",
                   "attunement", "utilize", "craft")  # fmt: skip


def recognises(record: Fields) -> bool:
    return (
        ("index" in record and "url" in record)
        or "hit_points_roll" in record
        or any(at(entry, "proficiency.name") for entry in list_at(record, "proficiencies"))
        or {"quantity", "unit"} <= fields_at(record, "cost").keys()
    )


def adapt(record: Fields) -> Adapted:
    if "hit_points" in record:
        return _monster(record)
    if "cost" in record or "equipment_category" in record:
        return _item(record)
    unprinted = [*_MACHINERY, *(_SPELL_REPEATS if "casting_time" in record else _CHOICES)]
    unprinted += [name for name in record if text_at(record, name).startswith("/api/")]
    fields = without(record, (*unprinted, "prerequisite_options", "ability_bonuses"))
    if kind := text_at(record, "type"):
        fields["type"] = capital(spelled_out(kind))
    needs = [*map(_prerequisite, list_at(record, "prerequisites")), at(record, "prerequisite_options.desc")]
    fields |= {
        "prerequisites": capital(listed(needs)),
        "ability scores": listed(
            f"{text_at(one, 'ability_score.name')} {number_at(one, 'bonus'):+g}"
            for one in list_at(record, "ability_bonuses")
        ),
        "damage type": text_at(record, "trait_specific.damage_type.name") or at(record, "damage_type"),
    }
    return Adapted("5e-database", fields, unprinted=only(record, unprinted))


def _prerequisite(need: Any) -> str:
    level, score = text_at(need, "level", "minimum_level"), text_at(need, "minimum_score")
    linked = spelled_out(text_at(need, "spell", "feature").rpartition("/")[2])  # only its address is given
    parts = [
        level and f"level {level}+",
        score and f"{text_at(need, 'ability_score.name')} {score}+",
        linked or text_at(need, "feature_named"),
    ]
    return listed(parts) or listed([need])


def _monster(record: Fields) -> Adapted:
    saves, skills = [], []
    for entry in list_at(record, "proficiencies"):
        kind, _, name = text_at(entry, "proficiency.name", "name", "").rpartition(": ")
        bonus = f"{name} {number_at(entry, 'value'):+g}" if at(entry, "value") else name
        if kind == "Saving Throw":
            saves.append(bonus)
        else:
            skills.append(bonus)
    unprinted = (*_MACHINERY, "forms", "proficiency_bonus")
    fields = without(record, (*unprinted, "proficiencies", "hit_points_roll")) | {
        "armor_class": listed(map(_armor_class, list_at(record, "armor_class"))),
        "subtype": "" if at(record, "subtype") == "None" else at(record, "subtype"),
        "hit_dice": text_at(record, "hit_points_roll", "hit_dice"),
        "saves": listed(saves) or at(record, "saves"),
        "skills": listed(skills) or at(record, "skills"),
    }
    for heading in _PARTS:
        fields[heading] = [_part(part) for part in list_at(record, heading)]
    return Adapted("5e-database monster", fields, unprinted=only(record, unprinted))


def _armor_class(entry: Any) -> Any:
    if not isinstance(entry, dict):
        return entry
    kind = text_at(entry, "type")
    worn = listed([*list_at(entry, "armor"), at(entry, "spell"), at(entry, "condition"), at(entry, "desc")]).lower()
    return with_aside(text_at(entry, "value"), worn or {"natural": "natural armor", "dex": ""}.get(kind, kind))


def _part(part: Any) -> Any:
    if not at(part, "desc"):
        return part
    text = part["desc"]
    if text_at(text).endswith(":"):  # the 2024 data stops before the list of spells
        text = join([text, _spell_list(list_at(part, "spellcasting.spells"))])
    return {"name": with_aside(text_at(part, "name"), usage_words(at(part, "usage"))), "desc": text}


def _spell_list(spells: list[Any]) -> str:
    by_usage: dict[str, list[str]] = {}
    for spell in spells:
        name = with_aside(text_at(spell, "name"), text_at(spell, "notes"))
        by_usage.setdefault(capital(usage_words(at(spell, "usage"))), []).append(name)
    return bullets(listed([usage, listed(names)], ": ") for usage, names in by_usage.items())


def _item(record: Fields) -> Adapted:
    # The 2024 data lists every category that an item is in; the shortest name is the broadest.
    categories = sorted((listed([one]) for one in list_at(record, "equipment_categories")), key=len) or [""]
    category = text_at(record, "equipment_category.name", "equipment_category") or categories[0]
    subtitle = text_at(record, "gear_category.name", *_CATEGORIES) or categories[-1]
    if subtitle and category in ("Weapon", "Armor") and not subtitle.startswith("Shield") and category not in subtitle:
        subtitle = f"{subtitle} {category}".capitalize()
    fields = without(record, (*_ITEM_UNPRINTED, *_ITEM_REWRITTEN))
    rarity = text_at(record, "rarity.name", "rarity")
    first, *rest = [line for text in texts_at(record, "desc") for line in text.split("  \n ")] or [""]
    attunement = {"true": "Required", "false": ""}.get(text_at(record, "attunement"), text_at(record, "attunement"))
    if rest and (is_type_line(first) or (rarity and len(first) < 200 and not first.endswith("."))):
        kind, by_whom = kind_and_attunement(first)
        subtitle, attunement, fields["desc"] = with_rarity(kind, rarity), by_whom or attunement, rest
    elif rarity:
        subtitle = listed([subtitle or category, rarity.lower()])
    contents = [
        with_aside(
            text_at(entry, "item.name", ""), text_at(entry, "quantity") if number_at(entry, "quantity") > 1 else ""
        )
        for entry in list_at(record, "contents")
    ]
    cost = measured(number_at(record, "cost.quantity"), text_at(record, "cost.unit")) or at(record, "cost")
    fields |= {"category": category, "subtitle": subtitle, "cost": cost}
    facts = {
        "damage": with_aside(_damage(at(record, "damage")), text_at(record, "two_handed_damage.damage_dice")),
        "range": _range(record),
        "ac": _worn_armor_class(record, subtitle),
        "strength": measured(number_at(record, "str_minimum"), ""),
        "stealth": "Disadvantage" if is_set(record, "stealth_disadvantage") else "",
        "quantity": at(record, "quantity"),
        "weight": measured(number_at(record, "weight"), "lb.") or text_at(record, "weight").strip("0"),
        "properties": at(record, "properties"),
        "holds": "" if at(record, "description") else listed(contents),  # a description lists them
        "attunement": attunement,
        "utilize": listed(map(_tool_use, list_at(record, "utilize")), "; "),
        "craft": at(record, "craft"),
    }
    return Adapted("5e-database item", fields, facts, only(record, _ITEM_UNPRINTED))


def _tool_use(use: Any) -> str:
    difficulty = text_at(use, "dc.dc_value")
    return with_aside(text_at(use, "name", ""), difficulty and f"DC {difficulty}")


def _damage(damage: Any) -> str:
    return listed([text_at(damage, "damage_dice", ""), text_at(damage, "damage_type.name").lower()], " ")


def _range(record: Fields) -> str:
    reach = at(record, "throw_range") or at(record, "range")
    feet = listed([at(reach, "normal"), at(reach, "long")], "/")
    if feet == "5" and "Reach" in listed(list_at(record, "properties")):
        feet = "10"  # the database gives every melee weapon 5
    return f"{feet} ft." if feet else text_at(reach) or text_at(record, "weapon_range")


def _worn_armor_class(record: Fields, subtitle: str) -> str:
    kind = (
        "shield" if subtitle.startswith("Shield") else "light" if is_set(record, "armor_class.dex_bonus") else "heavy"
    )
    base = text_at(record, "armor_class.base", "armor_class")
    return worn_armor_class(base, kind, text_at(record, "armor_class.max_bonus"))
