"""Fifth edition's rules and turns of phrase, which several tools leave to whoever shows their data."""

import re

from generator.card_files.sources.record import capital, listed
from generator.card_files.values import with_aside

_ATTUNEMENT = re.compile(r",? ?\(requires attunement([^()]*)\)", re.IGNORECASE)
_RARITY = re.compile(r", (?:common|uncommon|rare|very rare|legendary|artifact|rarity|varies)\b", re.IGNORECASE)


def proficiency_bonus(challenge: float) -> int:
    return 2 + max(int(challenge) - 1, 0) // 4


def worn_armor_class(base: str, kind: str, most_dexterity: str = "") -> str:
    """`kind` is light, medium, heavy or shield."""
    if base and kind in ("light", "medium"):
        most = most_dexterity or ("2" if kind == "medium" else "")
        return with_aside(f"{base} + Dex", most and f"max {most}")
    return f"+{base}" if base and kind == "shield" else base


def legendary_uses(uses: str, in_lair: str = "") -> str:
    return f"Uses each round: {with_aside(uses, in_lair and f'{in_lair} in its lair')}."


def is_type_line(paragraph: str) -> bool:
    """A magic item's text may open with "Wondrous item, rare (requires attunement)"."""
    is_short = len(paragraph) < 200 and not paragraph.endswith(".")
    return is_short and bool(_RARITY.search(paragraph) or _ATTUNEMENT.search(paragraph))


def kind_and_attunement(type_line: str) -> tuple[str, str]:
    if needed := _ATTUNEMENT.search(type_line):
        return _ATTUNEMENT.sub("", type_line).strip(), capital(needed[1].strip()) or "Required"
    return type_line, ""


def with_rarity(kind: str, rarity: str) -> str:
    return kind if _RARITY.search(kind) else listed([kind, rarity.lower()])
