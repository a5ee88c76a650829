"""Spells, feats and gear of Foundry's pf2e system, before and since the remaster."""

import re
from typing import Any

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
)
from generator.card_files.values import with_aside

_PERIODS = codes("PT1M minute, PT10M 10 minutes, PT1H hour, PT24H 24 hours, P1W week, P1M month, P1Y year")
_STRIKING = codes("1 striking, 2 greater striking, 3 major striking")
_RESILIENT = codes("1 resilient, 2 greater resilient, 3 major resilient")


def adapt(document: dict[str, Any]) -> Adapted:
    system, kind = document["system"], text_at(document, "type")
    level = text_at(system, "level.value", "level")
    known = dict.fromkeys(("@item.level", "@item.rank"), level)
    text = resolved(without_secrets(text_at(system, "description.value")), known)
    unprinted = {"rarity": rarity(system), "traditions": _traditions(system)}
    if kind == "spell":
        return _spell(system, level, text)._replace(unprinted=unprinted)
    return _item(kind, system, level, text)._replace(unprinted=unprinted)


def _item(kind: str, system: Any, level: str, text: str) -> Adapted:
    price = listed(measured(number_at(amount), coin) for coin, amount in fields_at(system, "price.value").items())
    if number_at(system, "price.per") > 1:
        price = price and f"{price} for {text_at(system, 'price.per')}"
    dice = text_at(system, "damage.dice") + text_at(system, "damage.die") if at(system, "damage.die") else ""
    bulk, period = text_at(system, "bulk.value", "equippedBulk.value", "weight.value"), text_at(system, "frequency.per")
    subtitle = ""
    if kind in ("weapon", "armor", "feat"):
        category = spelled_out(text_at(system, "category", "featType.value")).replace("feature", " feature")
        subtitle = with_aside(listed([category, "" if "feature" in category else kind], " "), text_at(system, "group"))
    fields = {
        "category": capital(spelled_out(kind)),
        "subtitle": capital(subtitle),
        "level": level,
        "price": price or text_at(system, "price.value"),
        "text": text,
    }
    facts = {
        "actions": capital(action_cost(system)),
        "damage": dice and listed([dice, at(system, "damage.damageType")], " "),
        "range": measured(number_at(system, "range", "range.value"), "feet"),
        "reload": text_at(system, "reload.value").strip("-"),
        **_armor_facts(system),
        "runes": capital(_runes(system)),
        "bulk": {"0": "", "0.1": "L"}.get(bulk, bulk),
        "quantity": text_at(system, "quantity", "quantity.value"),
        "usage": _usage(text_at(system, "usage.value")),
        "frequency": period and f"{text_at(system, 'frequency.max')} per {_PERIODS.get(period, period)}",
        "prerequisites": listed(list_at(system, "prerequisites.value"), "; "),
        "traits": capital(traits(system)),
    }
    return Adapted("pf2e item", fields, facts)


def _armor_facts(system: Any) -> dict[str, str]:
    """Of shields too."""
    hit_points = int(number_at(system, "hp.max"))
    breaks = f"HP {hit_points}, BT {hit_points // 2}" if hit_points else ""  # a column of HP would make a stat block
    return {
        "ac": signed(system, "acBonus", "armor.value") if number_at(system, "acBonus", "armor.value") else "",
        "dex cap": signed(system, "dexCap", "dex.value"),
        "check penalty": measured(number_at(system, "checkPenalty", "check.value"), ""),
        "speed penalty": measured(number_at(system, "speedPenalty", "speed.value"), "ft."),
        "strength": signed(system, "strength") or measured(number_at(system, "strength.value"), ""),  # once a score
        "hardness": with_aside(measured(number_at(system, "hardness"), ""), breaks),
    }


def _runes(system: Any) -> str:
    potency = measured(number_at(system, "runes.potency", "potencyRune.value"), "")
    graded = [_STRIKING.get(text_at(system, "runes.striking")), _RESILIENT.get(text_at(system, "runes.resilient"))]
    older = [text_at(rune, "value") for name, rune in system.items() if re.match(r"(?!potency)\w+Rune\d?$", name)]
    named = map(spelled_out, [*older, *texts_at(system, "runes.property")])
    return listed([potency and f"+{potency}", *filter(None, graded), *named])


def _usage(code: str) -> str:
    """Most are words with hyphens, but what is worn is run together: `wornamulet`."""
    words = spelled_out(re.sub(r"^worn(?=[a-z])", "worn-", code))
    return capital(words.replace(" wo ", " without ").replace("beltpouch", "belt pouch"))


def rarity(system: Any) -> str:
    return text_at(system, "traits.rarity", "traits.rarity.value", "rarity.value")


def _traditions(system: Any) -> list[str]:
    return texts_at(system, "traits.traditions") or texts_at(system, "traditions.value")


def traits(system: Any) -> str:
    names = [rarity(system), *texts_at(system, "traits.value"), *texts_at(system, "traits.traits.value")]
    words = listed(spelled_out(name) for name in names if name != "common")
    return re.sub(r"(?<=versatile )[bps]\b", lambda letter: letter[0].upper(), words)


def action_cost(system: Any) -> str:
    kind = text_at(system, "actionType.value")
    if kind == "action":
        return ACTIONS.get(text_at(system, "actions.value"), "")
    return {"reaction": "reaction", "free": "free action"}.get(kind, "")


def signed(value: Any, *paths: str) -> str:
    return f"{number_at(value, *paths):+g}" if text_at(value, *paths) else ""


def _spell(system: Any, level: str, text: str) -> Adapted:
    time, tags = text_at(system, "time.value"), texts_at(system, "traits.value")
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
    group = next((kind for kind in ("focus", "cantrip") if kind in tags), "ritual" if at(system, "ritual") else "spell")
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
        "traits": capital(traits(system)),
    }  # fmt: skip
    return Adapted("pf2e spell", fields, facts)
