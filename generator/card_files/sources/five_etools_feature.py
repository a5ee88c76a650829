"""5e.tools' feats, features, species, traps, conditions and other entries."""

import re
from typing import Any

from generator.card_files.headings import SCORES
from generator.card_files.prose import join, lead_in
from generator.card_files.sources.five_etools_monster import size, speed
from generator.card_files.sources.five_etools_spell import casting_facts
from generator.card_files.sources.five_etools_text import entries, linked_name, resolved
from generator.card_files.sources.record import (
    Adapted,
    at,
    capital,
    codes,
    fields_at,
    is_set,
    list_at,
    listed,
    number_at,
    spelled_out,
    text_at,
    texts_at,
    with_unit,
    without,
)
from generator.card_files.values import with_aside

_FEATURES = codes("G General feat, O Origin feat, FS Fighting style, EB Epic boon, D Dragonmark, MM Metamagic, "
                  "EI Eldritch invocation, MV Maneuver, AI Artificer infusion, PB Pact boon, AS Arcane shot, "
                  "ED Elemental discipline, RN Rune")  # fmt: skip
# Every field that holds rules text, with the words that lead it in.
_TEXTS = {"entries": "", "entriesHigherLevel": "", "focus": "Psychic focus", "modes": "", "trigger": "Trigger",
          "effect": "Effect", "eActive": "Active elements", "eDynamic": "Dynamic elements",
          "eConstant": "Constant elements", "countermeasures": "Countermeasures"}  # fmt: skip


def adapt(record: dict[str, Any]) -> Adapted:
    code = listed([at(record, "category"), *texts_at(record, "featureType")[:1]])
    kind = capital(spelled_out(text_at(record, "_kind").replace("optional", "optional ").replace("variant", "")))
    group = _FEATURES.get(code.partition(":")[0]) or text_at(record, "className") or kind
    increases = [_increase(choice) for choice in list_at(record, "ability") if not is_set(choice, "hidden")]
    texts = [lead_in(words, text) for name, words in _TEXTS.items() if (text := entries(at(record, name)))]
    if "rows" in record:
        texts.append(entries({**without(record, ["name"]), "type": "table"}))
    spent = text_at(record, "consumes.name")
    fields = {
        "group": group or text_at(record, "group", "type"),
        "level": text_at(record, "level"),
        "text": join(piece for text in texts for piece in (text, "")),
    }
    facts = {
        "prerequisite": capital(listed(map(_prerequisite, list_at(record, "prerequisite")), "; or ")),
        "ability scores": listed(increases, " or "),
        "spends": spent and with_unit(text_at(record, "consumes.amount") or "1", spent),
        "size": size(record),
        "speed": speed(record),
        **casting_facts(record),
    }
    return Adapted("5e.tools feature", fields, facts)


def _increase(choice: Any) -> str:
    parts = [f"{name.upper()} {number_at(choice, name):+g}" for name in SCORES if at(choice, name)]
    if options := texts_at(choice, "choose.from"):
        names = "Any" if len(options) == len(SCORES) else " or ".join(options).upper().replace(" OR ", " or ")
        parts.append(f"{names} +{text_at(choice, 'choose.amount') or 1}")
    return listed(parts)


def _prerequisite(value: Any) -> str:
    return text_at(value) or listed(_need(name, need) for name, need in fields_at(value).items())


def _need(name: str, need: Any) -> str:
    pairs = [(what, text_at(which)) for option in list_at(need) for what, which in fields_at(option).items()]
    if name == "level":
        return listed([at(need, "class.name"), f"level {text_at(need, '', 'level')}+"], " ")
    if name == "ability":
        # Every score of one option is needed, and any one option will do.
        options = (fields_at(option).items() for option in list_at(need))
        scores = ([f"{SCORES.get(score, score).title()} {text_at(least)}+" for score, least in one] for one in options)
        return listed((listed(together, " and ") for together in scores), " or ")
    if name == "proficiency":
        return listed((f"{which} {what.removesuffix('Group')} proficiency" for what, which in pairs), " or ")
    if need == "true":
        return re.sub(r"\d+$", "", spelled_out(name))
    words = listed((_option(option) for option in list_at(need)), " or ")
    return {"pact": f"Pact of the {words}", "campaign": f"{words} campaign"}.get(name, words)


def _option(option: Any) -> str:
    words = resolved(text_at(option, "", "displayEntry", "entry", "name") or listed([option]))
    return with_aside(linked_name(words.partition("#")[0]), text_at(option, "subrace"))
