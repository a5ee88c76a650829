"""The numbers that a dnd5e item's text asks for. Foundry works them out when it shows the text, so we must too."""

import re
from typing import Any

from generator.card_files.headings import SCORES
from generator.card_files.sources.foundry_text import SKILLS, ability_or_skill, formula_words
from generator.card_files.sources.record import (
    at,
    codes,
    fields_at,
    is_set,
    list_at,
    listed,
    measured,
    number_at,
    only,
    text_at,
    texts_at,
    with_unit,
)
from generator.card_files.sources.rules_5e import proficiency_bonus
from generator.card_files.stat_block import modifier
from generator.card_files.values import with_aside

_SKILL_SCORES = codes("ath str, acr dex, slt dex, ste dex, arc int, his int, inv int, nat int, rel int, "
                      "dec cha, itm cha, prf cha, per cha")  # fmt: skip


class Bonuses:
    """A monster's. An item that nobody owns has none."""

    def __init__(self, system: Any) -> None:
        self.system = system
        self.proficiency = proficiency_bonus(number_at(system, "details.cr"))

    def of(self, ability: str, proficient: float = 0) -> int:
        name = text_at(self.system, "attributes.spellcasting") if ability in ("spell", "spellcasting") else ability
        return modifier(number_at(self.system, f"abilities.{name}.value") or 10) + int(proficient * self.proficiency)

    def skill(self, code: str) -> int:
        skill = at(self.system, f"skills.{code}")
        return self.of(text_at(skill, "ability") or _SKILL_SCORES.get(code, "wis"), number_at(skill, "value"))

    def variables(self) -> dict[str, str]:
        numbers = {"@prof": self.proficiency, "@attributes.spell.dc": 8 + self.of("spell", 1)}
        numbers |= {f"@abilities.{name}.dc": 8 + self.of(name, 1) for name in SCORES}
        numbers |= {f"@abilities.{name}.mod": self.of(name) for name in SCORES}
        numbers |= {f"@skills.{code}.passive": 10 + self.skill(code) for code in SKILLS}
        words = {name: str(number) for name, number in numbers.items()}
        return words | {"@attributes.spell.attack": f"{self.of('spell', 1):+}"}


def properties(system: Any) -> list[str]:
    """A list in newer versions, and flags in older ones."""
    flags = fields_at(system, "properties") | fields_at(system, "components")
    return texts_at(system, "properties") + [name for name, value in flags.items() if value == "true"]


def activities(system: Any) -> list[Any]:
    """Since version 4 an item's attacks and saves are listed apart from it."""
    return list(fields_at(system, "activities").values())


def known_values(item: Any, bonuses: Bonuses | None = None) -> dict[str, str]:
    """Each activity's values after its id, and without an id the first activity's that has one."""
    system = item["system"]
    shared = bonuses.variables() if bonuses else {}
    shared |= {"@item.name": text_at(item, "name"), "@item.level": text_at(system, "level")}
    shared |= _by_path("@item", only(system, ("range", "uses", "requirements")))
    known: dict[str, str] = {}
    # A bare [[/damage]] means the attack's, though a save may be listed before it.
    for activity in (*sorted(activities(system), key=lambda one: not at(one, "attack")), system):
        values = {name: text for name, text in _values(activity, system, bonuses, shared).items() if text}
        known = values | known | {f"{text_at(activity, '_id')} {name}": text for name, text in values.items()}
    return shared | known


def _by_path(path: str, value: Any) -> dict[str, str]:
    if not isinstance(value, dict):
        return {path: text_at(value)}
    return {inner: text for name, part in value.items() for inner, text in _by_path(f"{path}.{name}", part).items()}


def _values(activity: Any, system: Any, bonuses: Bonuses | None, shared: dict[str, str]) -> dict[str, str]:
    values: dict[str, str] = {}
    for name in ("target", "range", "duration", "uses", "activation", "damage.onSave"):
        values |= _by_path(f"@{name}", at(activity, name))
    ability = _ability(activity, system, bonuses)
    variables = shared | {"@mod": str(bonuses.of(ability)) if bonuses else ""}
    who, count = text_at(activity, "target.affects.type"), text_at(activity, "target.affects.count")
    size, shape = text_at(activity, "target.template.size"), text_at(activity, "target.template.type")
    targets = who and (with_unit(count, who) if count else f"each {who}")
    values |= {
        "@mod": variables["@mod"],
        "@target.affects.labels.statblock": targets,
        "@labels.description.affects": targets,
        "@labels.description.template": size and f"{size}-foot {shape}",
        "@roll.formula": _added_up(formula_words(text_at(activity, "roll.formula"), variables)),
        "@healing.formula": _added_up(formula_words(dice(at(activity, "healing")), variables)),
        "damage": " plus ".join(
            listed([_added_up(formula_words(formula, variables)), kind], " ")
            for formula, kind in damage_parts(activity, system)
        ),
    }
    for test in ("save", "check"):
        difficulty = _difficulty(at(activity, test), bonuses, variables)
        names = listed(map(ability_or_skill, texts_at(activity, f"{test}.ability")), " or ")
        names = with_aside(names, listed(map(ability_or_skill, texts_at(activity, f"{test}.associated")), " or "))
        values |= {f"@{test}.dc.value": difficulty, f"@{test}.dc.formula": difficulty}
        values[test] = names and listed([difficulty and f"DC {difficulty}", names], " ")
    if bonuses and (activity is system or at(activity, "type") == "attack"):
        values |= _attack(activity, system, bonuses.of(ability, 1))
    return values


def _is_ranged(activity: Any, system: Any) -> bool:
    kind = text_at(activity, "attack.type.value", "actionType")
    return kind in ("ranged", "rwak", "rsak") or text_at(system, "type.value").endswith("R")


def _ability(activity: Any, system: Any, bonuses: Bonuses | None) -> str:
    if chosen := text_at(activity, "attack.ability", "ability", "save.dc.calculation"):
        return chosen
    if text_at(activity, "attack.type.classification", "actionType") in ("spell", "msak", "rsak"):
        return "spell"
    is_natural = activity is not system and text_at(system, "type.value") == "natural"
    if bonuses and (is_natural or "fin" in properties(system)):
        return max("str", "dex", key=bonuses.of)
    return "dex" if _is_ranged(activity, system) else "str"


def _attack(activity: Any, system: Any, own_bonus: int) -> dict[str, str]:
    to_hit = number_at(activity, "attack.bonus", "attackBonus")
    if not is_set(activity, "attack.flat"):
        to_hit += own_bonus + number_at(system, "magicalBonus")
    distances = at(activity if is_set(activity, "range.override") else system, "range")
    feet = listed([measured(number_at(distances, name), "") for name in ("value", "long")], "/")
    kind, reach = "Melee", f"reach {text_at(distances, 'reach', 'value') or 5} ft"
    if "thr" in properties(system) and feet:
        kind, reach = "Melee or Ranged", f"reach {text_at(distances, 'reach') or 5} ft. or range {feet} ft"
    elif _is_ranged(activity, system):
        kind, reach = "Ranged", feet and f"range {feet} ft"
    return {"attack": listed([f"<i>{kind} Attack Roll:</i> {to_hit:+g}", reach]), "to hit": f"{to_hit:+g}"}


def _difficulty(test: Any, bonuses: Bonuses | None, variables: dict[str, str]) -> str:
    basis = text_at(test, "dc.calculation", "scaling")
    if basis in ("", "flat"):
        return _added_up(formula_words(text_at(test, "dc.formula", "dc"), variables))
    return str(8 + bonuses.of(basis, 1)) if bonuses else ""


def _added_up(formula: str) -> str:
    """`8 + 3 + 2` as 13, and `1d6 + -1 + 1` as 1d6."""
    terms = [term.strip() for term in formula.split("+")]
    numbers = [term for term in terms if re.fullmatch(r"-?\d{1,9}", term)]
    if not numbers or "(" in formula:
        return formula
    total, others = sum(map(int, numbers)), listed((term for term in terms if term not in numbers), " + ")
    if not others:
        return str(total)
    return f"{others} {'-' if total < 0 else '+'} {abs(total)}" if total else others


def damage_parts(activity: Any, system: Any) -> list[tuple[str, str]]:
    """Each formula with its kind of damage. Before version 4 an item is its own activity."""
    parts = list_at(activity, "damage.parts")
    if old := [part for part in parts if isinstance(part, list)]:
        return [(text_at(part[0]), listed(part[1:])) for part in old]
    formulas = [(dice(part), part) for part in (*parts, at(activity, "healing"))]
    is_attack = activity is system or at(activity, "type") == "attack"
    if is_attack and at(activity, "damage.includeBase") != "false" and (base := dice(at(system, "damage.base"))):
        if re.search(r"\dd\d", base) and "@mod" not in base:
            base += " + @mod"  # Foundry adds it to a weapon's own dice unasked
        formulas.insert(0, (listed([base, at(system, "magicalBonus")], " + "), at(system, "damage.base")))
    return [(formula, listed(texts_at(part, "types"), " or ")) for formula, part in formulas if formula]


def dice(part: Any) -> str:
    if is_set(part, "custom.enabled"):
        return text_at(part, "custom.formula")
    rolled = f"{text_at(part, 'number') or 1}d{text_at(part, 'denomination')}" if is_set(part, "denomination") else ""
    return listed([rolled, at(part, "bonus")], " + ")
