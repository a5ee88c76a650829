"""The text of a 5e.tools record as Markdown: its {@tags} and its nested entries."""

import re
from typing import Any

from generator import limits
from generator.card_files.headings import SCORES
from generator.card_files.prose import bullets, join, lead_in, table
from generator.card_files.sources.record import (
    at,
    codes,
    fields_at,
    is_set,
    list_at,
    listed,
    number_at,
    text_at,
    texts_at,
    with_unit,
    without,
)
from generator.card_files.stat_block import recharge
from generator.card_files.values import plain, with_aside

_TAG = re.compile(r"\{@(\w+) ?([^{}]*)\}")
_FIXED = {
    "h": "*Hit:* ", "m": "*Miss:* ", "hom": "*Hit or Miss:* ", "actSaveSuccess": "*Success:*",
    "actSaveSuccessOrFail": "*Failure or Success:*", "actTrigger": "*Trigger:*", "actResponse": "*Response:*",
}  # fmt: skip
_DEFAULTS = {"hitYourSpellAttack": "your spell attack modifier", "dcYourSpellSave": "your spell save DC",
             "coinflip": "flip a coin"}  # fmt: skip
_VARIABLES = {r"#\$prompt_number[^$]*\$#": "n", "summonSpellLevel": "the spell's level",
              "summonClassLevel": "your class level"}  # fmt: skip
_EMPHASIS = {"b": "b", "bold": "b", "i": "i", "italic": "i", "note": "i"}
# Which of a tag's |parts| is shown in place of the first. A link such as {@spell name|source|shown} has it third.
_SHOWN_PART = {
    **dict.fromkeys(("dice", "damage", "autodice", "d20", "hit", "initiative", "dc", "chance", "ability"), 1),
    **dict.fromkeys(("filter", "link", "5etools", "5etoolsImg", "book", "adventure", "footnote", "color", "highlight",
                     "help", "tip", "area", "loader", "style", "font", "comic", "code", "kbd", "homebrew"), 0),
    "savingThrow": 1, "skillCheck": 1, "deity": 3, "card": 3, "quickref": 4, "subclass": 4, "scaledice": 4,
    "scaledamage": 4, "classFeature": 5, "subclassFeature": 7,
}  # fmt: skip
_INNER_TEXT = ("entry", "entries", "items", "tables", "blocks", "submodes")
_ATTACKS = codes("m Melee, r Ranged, g Magical, a Area, w Weapon, s Spell, p Power")
_ORDINALS = codes("1 First, 2 Second, 3 Third, 4 Fourth, 5 Fifth")
_FREQUENCIES = {"daily": "/day", "rest": "/rest", "restLong": "/long rest", "weekly": "/week", "monthly": "/month",
                "yearly": "/year", "charges": "charge", "legendary": "legendary action"}  # fmt: skip


def resolved(text: str) -> str:
    """Tags nest, so the innermost go first."""
    for _ in range(limits.NESTING):
        text, found = _TAG.subn(lambda tag: _tag(tag[1], tag[2].split("|")), text)
        if not found:
            break
    return text


def unstyled(text: str) -> str:
    """For a name, which is printed as it is."""
    return plain(re.sub(r"</?[bi]>", "", resolved(text)))


def linked_name(value: Any) -> str:
    """`rope|phb` is the rope of that book. An object may add a quantity."""
    name, *parts = text_at(value, "", "displayName", "uid", "item", "special").split("|")
    return with_aside("".join(parts[1:2]) or name, text_at(value, "quantity"))


def _tag(name: str, parts: list[str]) -> str:
    first = parts[0].strip()
    if name in _FIXED:
        return _FIXED[name]
    if name in _EMPHASIS:
        return f"<{_EMPHASIS[name]}>{'|'.join(parts)}</{_EMPHASIS[name]}>"
    if name in ("atk", "atkr"):
        reaches = dict.fromkeys(_ATTACKS[letter] for letter in first if letter in "mrga")
        means = dict.fromkeys(_ATTACKS[letter] for letter in first if letter in "wsp")
        return f"*{listed([' or '.join(reaches), *means, 'Attack Roll' if name == 'atkr' else 'Attack'], ' ')}:*"
    if name == "recharge":
        return recharge(first or "6") if "m" in parts[1:] else f"({recharge(first or '6')})"
    if name == "actSave":
        return f"*{SCORES.get(first, first).title()} Saving Throw:*"
    if name == "actSaveFail":
        return f"*{listed([_ORDINALS.get(first, first), 'Failure'], ' ')}:*"
    if name == "actSaveFailBy":
        return f"*Failure by {first} or More:*"
    if name == "unit" and len(parts) > 2:
        return parts[1] if first == "1" else parts[2]
    shown = "".join(parts[_SHOWN_PART.get(name, 2) :][:1])
    if name == "dc":
        return f"DC {shown or first}"
    if shown:
        return shown
    if name in ("savingThrow", "skillCheck", "ability"):
        first = first.rpartition(" ")[2]
    if name in ("hit", "d20", "initiative", "savingThrow", "skillCheck"):
        return f"+{first}" if first[:1].isdigit() else first
    if name in ("scaledice", "scaledamage"):
        return parts[min(2, len(parts) - 1)]
    if name == "chance":
        return f"{first} percent"
    for variable, words in _VARIABLES.items():
        first = re.sub(variable, words, first)
    return first or _DEFAULTS.get(name, "")


def entries(value: Any) -> str:
    if isinstance(value, str):
        return resolved(value)
    if isinstance(value, list):
        return join(piece for entry in value for piece in (entries(entry), ""))
    kind, name = text_at(value, "type"), unstyled(text_at(value, "name", "caption", "title"))
    if points := listed(dict.fromkeys([text_at(value, "cost.min"), text_at(value, "cost.max")]), "–"):
        name = with_aside(name, f"{points} psi")
    if kind == "list":
        return lead_in(name, bullets(map(entries, list_at(value, "items"))))
    if kind == "table":
        return join([entries(at(value, "intro")), lead_in(name, _table(value)), _parts(value, "footnotes", "outro")])
    if kind in ("inline", "inlineBlock"):
        return "".join(f" {entries(part)} " for part in list_at(value, "entries")).replace("  ", " ").strip()
    if kind == "spellcasting" or "headerEntries" in value:
        return lead_in(name, _spellcasting(value))
    if kind in ("image", "gallery"):
        return ""
    return _one_line(kind, name, value) or lead_in(name, _parts(value, *_INNER_TEXT))


def _parts(value: Any, *names: str) -> str:
    return entries([part for name in names for part in list_at(value, name)])


def _one_line(kind: str, name: str, value: Any) -> str:
    ability = " or ".join(SCORES.get(code, code).title() for code in texts_at(value, "attributes"))
    if kind == "abilityDc":
        return f"**{name} save DC** = 8 + your proficiency bonus + your {ability} modifier"
    if kind == "abilityAttackMod":
        return f"**{name} attack modifier** = your proficiency bonus + your {ability} modifier"
    if kind == "abilityGeneric":
        return listed(
            [name and f"**{name}** =", resolved(text_at(value, "text")), ability and f"{ability} modifier"], " "
        )
    if kind == "quote":
        by = resolved(listed([at(value, "by"), at(value, "from")]))
        return join([_parts(value, "entries"), by and f"— {by}"])
    if kind == "attack":
        attack = _tag("atk", [text_at(value, "attackType").lower()])
        return lead_in(name, f"{attack} {_parts(value, 'attackEntries')} *Hit:* {_parts(value, 'hitEntries')}")
    if kind in ("bonus", "bonusSpeed"):
        return f"{number_at(value, 'value'):+g}{' ft.' if kind == 'bonusSpeed' else ''}"
    if kind == "dice":
        return " + ".join(map(_dice, list_at(value, "toRoll") or [value]))
    if kind == "cell" and not at(value, "entry"):
        return text_at(value, "roll.exact") or listed([at(value, "roll.min"), at(value, "roll.max")], "–")
    if kind.startswith("ref"):  # names a feature that is kept elsewhere
        return text_at(value, "classFeature", "subclassFeature", "optionalfeature", "feat").partition("|")[0]
    return "---" if kind == "hr" else resolved(text_at(value, "text"))


def _dice(roll: Any) -> str:
    bonus = f"{number_at(roll, 'modifier'):+g}" if number_at(roll, "modifier") else ""
    return f"{text_at(roll, 'number')}d{text_at(roll, 'faces')}{bonus}"


def _table(value: Any) -> str:
    def cells(row: Any) -> list[str]:
        row = at(row, "row") or row
        return [entries(cell) for cell in (row if isinstance(row, list) else [row])]

    labels = [at(value, "colLabels")] if at(value, "colLabels") else list_at(value, "colLabelRows")
    rows = [cells(row) for row in (*labels, *list_at(value, "rows"))]
    return table(rows) if any(rows) else ""


def _spellcasting(value: Any) -> str:
    shown = without(value, texts_at(value, "hidden"))  # hidden lists are named in the text above them
    groups = [("Constant", at(shown, "constant")), ("At will", at(shown, "will")), ("Rituals", at(shown, "ritual"))]
    for name, unit in _FREQUENCIES.items():
        groups += [(_frequency(times, unit), spells) for times, spells in fields_at(shown, name).items()]
    groups += [(recharge(roll), spells) for roll, spells in fields_at(shown, "recharge").items()]
    groups += [(_level(level, one), at(one, "spells")) for level, one in fields_at(shown, "spells").items()]
    lines = [
        f"{label}: {names}"
        for label, spells in groups
        if (names := listed(entries(spell) for spell in list_at(spells) if not is_set(spell, "hidden")))
    ]
    return join([_parts(value, "headerEntries"), bullets(lines), _parts(value, "footerEntries")])


def _frequency(times: str, unit: str) -> str:
    """`2e` is twice for each spell."""
    number = times.removesuffix("e")
    words = number + unit if unit.startswith("/") else with_unit(number, unit)
    return f"{words} each" if times.endswith("e") else words


def _level(level: str, spells: Any) -> str:
    if level == "0":
        return "Cantrips (at will)"
    slots, lowest = text_at(spells, "slots"), text_at(spells, "lower")
    if lowest and lowest != level:  # a warlock casts them all with its highest slots
        return with_aside(f"Levels {lowest}–{level}", slots and with_unit(slots, f"level {level} slot"))
    return with_aside(f"Level {level}", slots and with_unit(slots, "slot"))
