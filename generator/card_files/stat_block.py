"""A monster's columns, from any file, laid out as a stat block."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from generator.card_files.headings import SCORES, bare, label
from generator.card_files.prose import join, lead_in, markdown, table
from generator.card_files.values import leading_number, plain, with_aside

# The headings of each part, in the order in which it is printed.
_TYPE_LINE = {"size": "size", "subtype": "subtype", "alignment": "alignment"}
_NUMBERS = {"ac": "ac armorclass armourclass", "armor": "armordesc armortype acnote", "hp": "hp hitpoints",
            "dice": "hitdice hd hpformula hpdice", "speed": "speed speeds movement"}  # fmt: skip
_LINES = {
    "Initiative": "initiative", "Saves": "saves savingthrows", "Skills": "skills skillsaves", "Tools": "tools",
    "Vulnerabilities": "vulnerabilities damagevulnerabilities", "Weaknesses": "weaknesses",
    "Resistances": "resistances damageresistances", "Immunities": "immunities damageimmunities",
    "Condition immunities": "conditionimmunities", "Senses": "senses", "Languages": "languages", "Gear": "gear",
    "Proficiency bonus": "proficiencybonus", "CR in lair": "crinlair", "CR in coven": "crincoven", "XP": "xp",
    "XP in lair": "xpinlair",
}  # fmt: skip
_SECTIONS = {
    "Traits": "traits specialabilities specialtraits features", "Actions": "actions attacks",
    "Bonus actions": "bonusactions", "Reactions": "reactions", "Legendary actions": "legendaryactions",
    "Mythic actions": "mythicactions", "Lair actions": "lairactions", "Regional effects": "regionaleffects",
    "Variants": "variants",
}  # fmt: skip
_SCORE_PARTS = {short: f"{short} {full}" for short, full in SCORES.items()} | {"scores": "stats abilityscores"}
_PART_OF = {
    word: part
    for parts in (_TYPE_LINE, _NUMBERS, _SCORE_PARTS, _LINES, _SECTIONS)
    for part, words in parts.items()
    for word in words.split()
}
_TYPE_LINE_LENGTH = 28
_FRACTIONS = {0.125: "1/8", 0.25: "1/4", 0.5: "1/2"}
_NUMBER = re.compile(r"[+-]?\d{1,9}(?:\.0+)?")
# "Nimble Escape. The goblin..." as a spreadsheet's cell has it.
_NAMED_LINE = re.compile(r"([A-Z][\w'’-]*(?: (?:[A-Z][\w'’-]*|of|the|and|in|to)){0,4}(?: \([^()]{1,50}\))?)\. (.+)")


def is_stat_heading(heading: str) -> bool:
    return bare(heading) in _PART_OF


def is_stat_block(record: Mapping[str, Any]) -> bool:
    """A glossary may have entries for HP, AC and speed too, but its HP is not a number."""
    columns = stat_columns(list(record))
    return bool(columns) and leading_number(plain(record[columns["hp"]])) is not None


def stat_columns(headings: Sequence[str]) -> dict[str, str]:
    """The heading of each part of a stat block, or nothing if these are not a monster's columns."""
    found: dict[str, str] = {}
    for heading in headings:
        if part := _PART_OF.get(bare(heading)):
            found.setdefault(part, heading)
    if not all(score in found for score in SCORES):  # a few scores are ordinary facts
        found = {part: heading for part, heading in found.items() if part not in SCORES}
    has_scores = "str" in found or "scores" in found
    is_monster = "hp" in found and (has_scores or ("ac" in found and found.keys() & {"speed", "Actions", "dice"}))
    return found if is_monster else {}


class StatBlock:
    def __init__(self, record: Mapping[str, Any], columns: Mapping[str, str], kind: str) -> None:
        self.parts = {part: record.get(heading, "") for part, heading in columns.items()}
        self.type_line, self.other_lines = self._type_line(kind)

    def line(self, part: str) -> str:
        value = self.parts.get(part, "")
        if isinstance(value, list) and any(", " in plain(entry) for entry in value):
            return "; ".join(map(plain, value))
        return plain(value)

    def _type_line(self, kind: str) -> tuple[str, dict[str, str]]:
        """Such as "Small fey (goblinoid), neutral", and the parts that are too long to go above the name."""
        size, subtype, alignment = map(self.line, _TYPE_LINE)
        short = f"{size} {kind.lower()}".strip() if size else kind
        tagged = with_aside(short, subtype)
        choices = [
            (", ".join(filter(None, [tagged, alignment])), {}),
            (tagged, {"Alignment": alignment}),
            (short, {"Subtype": subtype, "Alignment": alignment}),
        ]
        line, others = next((choice for choice in choices if len(choice[0]) <= _TYPE_LINE_LENGTH), choices[-1])
        return line[:1].upper() + line[1:], others

    def facts(self) -> list[tuple[str, str]]:
        hit_points, dice = self.line("hp"), self.line("dice")
        if dice.replace(" ", "") not in hit_points.replace(" ", "") or dice.isdigit():
            hit_points = with_aside(hit_points, f"{dice} HD" if dice.isdigit() else dice)
        armor_class = with_aside(_armor_class(self.parts.get("ac", "")), self.line("armor"))
        facts = [("AC", armor_class), ("HP", hit_points), ("Speed", _speed(self.parts.get("speed", "")))]
        return [fact for fact in facts if fact[1]]

    def text(self) -> str:
        lines = {name: self.line(name) for name in _LINES} | self.other_lines
        lines |= {name: bonuses(self.parts.get(name, "")) for name in ("Saves", "Skills")}
        lines["Senses"] = lines["Senses"].replace("passive perception", "passive Perception")
        pieces = [self.scores(), "\n".join(f"**{name}** {text}" for name, text in lines.items() if text)]
        for name in _SECTIONS:
            if text := _section(self.parts.get(name, "")):
                pieces += [text] if name == "Traits" else [f"### {name}", text]
        return join(piece for part in pieces for piece in (part, ""))

    def scores(self) -> str:
        together = self.parts.get("scores", "")
        if isinstance(together, list) and len(together) == len(SCORES):
            return score_table(together)
        if isinstance(together, dict) and [name[:3].lower() for name in together] == list(SCORES):
            return score_table(list(together.values()))
        scores = [self.line(score) for score in SCORES]
        return join([score_table(scores) if any(scores) else "", markdown(together)])


def modifier(score: float) -> int:
    return int((score - 10) // 2)


def score_table(scores: Sequence[Any]) -> str:
    """Scores get their modifiers, unless they already are modifiers, as in Pathfinder."""
    cells = [plain(score) for score in scores]
    if not any(cell.startswith(("+", "-", "−")) and cell[1:].isdigit() for cell in cells):
        # Six do not fit a card's width on one line each, and look ragged if only some wrap.
        cells = [f"{cell}<br>({modifier(float(cell)):+})" if _NUMBER.fullmatch(cell) else cell for cell in cells]
    return table([[score.upper() for score in SCORES], cells])


def challenge_rating(text: str) -> tuple[str, str]:
    """0.25 as 1/4, and apart from it the experience in "1/4 (50 XP)"."""
    rating, experience = text, ""
    if match := re.fullmatch(r"(\S+) \(([\d,]+) XP\)", text):
        rating, experience = match.groups()
    if re.fullmatch(r"\d{0,3}[.,]\d{1,9}|\d(?:\.\d{1,9})?[eE][-+]0[01]", rating):
        number = float(rating.replace(",", "."))
        rating = _FRACTIONS.get(number, f"{number:g}")
    return rating, experience


def recharge(least_roll: str) -> str:
    return "Recharge 6" if least_roll == "6" else f"Recharge {least_roll}–6"


def usage_words(usage: Any) -> str:
    """How often an action can be used, from an object with a `type`."""
    if not isinstance(usage, dict):
        return plain(usage)
    kind, least, times = (plain(usage.get(name, "")) for name in ("type", "min_value", "times"))
    if "rest" in kind:
        rests = plain(usage.get("rest_types", "")) or "short, long"
        return f"Recharges after a {rests.title().replace(', ', ' or ')} Rest"
    if kind.startswith("recharge") and least:
        return recharge(least)
    return f"{times}/Day" if kind == "per day" else plain(usage)


def _armor_class(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_armor_class, value))
    if isinstance(value, dict) and "value" in value:
        return with_aside(plain(value["value"]), plain([part for name, part in value.items() if name != "value"]))
    return plain(value)


def _speed(value: Any) -> str:
    if not isinstance(value, dict):
        return plain(value)
    parts = []
    unit = "m" if plain(value.get("unit") or value.get("units", "")) in ("m", "meters", "metres") else "ft."
    for way, amount in sorted(value.items(), key=lambda pair: (pair[0] != "walk", pair[0] == "hover")):
        text = plain(amount)
        if way in ("unit", "units") or text in ("", "false") or (text in ("0", "0.0") and way != "walk"):
            continue
        if _NUMBER.fullmatch(text):
            text = f"{float(text):g} {unit}"
        parts.append(f"({way})" if text == "true" else text if way in ("walk", "notes") else f"{way} {text}")
    return ", ".join(parts).replace(", (", " (")


def bonuses(value: Any) -> str:
    """Saves or skills, as "DEX +4, WIS +2"."""
    if isinstance(value, list):
        return ", ".join(filter(None, map(bonuses, value)))
    if not isinstance(value, dict) or "name" in value:
        return plain(value)
    parts = []
    for name, bonus in value.items():
        is_score = name.lower() in (*SCORES, *SCORES.values())
        words = name[:3].upper() if is_score else label(name).title().replace(" Of ", " of ")
        if text := bonuses(bonus):
            parts.append(f"{words} {float(text):+g}" if _NUMBER.fullmatch(text) else f"{words} {text}")
    return ", ".join(parts)


def _section(value: Any) -> str:
    if isinstance(value, list):
        return join(map(_section, value))
    if isinstance(value, dict):
        if "usage" in value and "name" in value:
            name = with_aside(plain(value["name"]), usage_words(value["usage"]))
            value = {**value, "name": name, "usage": ""}
        return markdown(value)
    if "**" in value or "<" in value:  # whoever wrote it has marked the names already
        return markdown(value)
    lines = (f"\n{lead_in(*named.groups())}" if (named := _NAMED_LINE.fullmatch(line)) else line
             for line in value.split("\n"))  # fmt: skip
    return markdown(re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip())
