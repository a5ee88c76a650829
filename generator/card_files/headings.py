"""What people call their columns."""

import re
from functools import lru_cache

from generator.markup.gm_sections import is_for_the_gm_alone

ROLES = ("name", "text", "level", "cost", "group", "subtitle", "flavor", "count", "icon", "color", "picture", "back",
         "template", "fact", "ignore")  # fmt: skip

# Best first: where two headings ask for one role, the earlier word has it.
_WORDS = {
    "name": "name title nom nombre nome naam nazwa название spell item card monster creature power ability weapon feat "
            "gegenstand zauber bezeichnung",
    "text": "description desc text rules rulestext effect effects entries contents body details beschreibung "
            "descripción descrição descrizione opis описание texte texto wirkung effekt effet efecto",
    "level": "level lvl lv tier rank circle cr challengerating challenge stufe grad niveau nivel livello уровень",
    "cost": "cost manacost mana mpcost mp sp ap pp spellpoints points energy stamina price value "
            "kosten preis coût prix",
    "group": "group school category equipmentcategory discipline tradition element sphere domain suit faction type "
             "kind class rarity schule école escuela школа kategorie typ",
    "subtitle": "subtitle typeline",
    "flavor": "flavor flavour flavortext flavourtext quote",
    "count": "count copies anzahl qty quantity",
    "icon": "icon iconfront emblem",
    "back_icon": "iconback backicon",
    "color": "color colour colorfront farbe couleur",
    "picture": "picture image img art artwork illustration portrait photo backgroundimage imageurl imagefile",
    "back": "back backimage backpicture",
}  # fmt: skip
_ROLE_OF = {word: (role, rank) for role, words in _WORDS.items() for rank, word in enumerate(words.split())}
_PREFIX = re.compile(r"^(?:spell|card|item|monster|creature|power|ability|weapon|feat|magic|gear)(?=.)")

SCORES = {"str": "strength", "dex": "dexterity", "con": "constitution", "int": "intelligence", "wis": "wisdom",
          "cha": "charisma"}  # fmt: skip
LEADING_FACTS = ("Time", "Range", "Components", "Duration")
_LABELS = {
    "castingtime": "Time", "casttime": "Time", "time": "Time", "range": "Range", "components": "Components",
    "duration": "Duration", "material": "Material", "materials": "Material", "materialcomponents": "Material",
    "armorclass": "AC", "armourclass": "AC", "hitpoints": "HP", "challengerating": "CR", "challenge": "CR",
    "lvl": "Level", "lv": "Level", "higherlevel": "At higher levels", "higherlevels": "At higher levels",
    "athigherlevels": "At higher levels",
}  # fmt: skip
_INITIALS = {"ac", "ap", "cr", "dc", "hd", "hp", "mp", "pp", "sp", "xp", "gp", "gm", "dm", *SCORES}
_PROSE = re.compile(r"higherlevels?$|^(?:notes?|special|traits|actions|reactions|heightened|upcast|cantripupgrade)$")
_FACTS = re.compile(r"^(?:senses|languages|speed|skills|proficiencies)$|(?:immunities|resistances|vulnerabilities)$")
_MACHINE = re.compile(r"^_|(?:^|[ _-])(?:id|uuid|url|slug|index|href)$|^(?:created|updated)[ _-]?at$")
_CAMEL_CASE = re.compile(r"(?<=[a-z]{2})(?:[A-Z](?=[a-z])|(?=[A-Z]))")
_FOR_THE_GM = re.compile(
    r"\b(?:[gd]m|(?:game|dungeon) ?master|referee|secret|spoiler)s?\b|^(?:hidden|private)\b"
    r"|^(?:[gd]m|keeper.?s? ?)notes"
)
_UNPRINTED = {"classes", "subclasses", "tags"}


@lru_cache(maxsize=5_000)
def bare(heading: str) -> str:
    """`Casting Time`, `casting_time` and `castingTime:` are one heading."""
    return "".join(filter(str.isalnum, heading.casefold())) or heading


def usual_role(heading: str) -> tuple[str, int]:
    """The role that a heading asks for, if any, and its rank among rivals."""
    word = bare(re.sub(r"\([^()]*\)$", "", heading))
    return _ROLE_OF.get(word) or _ROLE_OF.get(_PREFIX.sub("", word)) or ("", 0)


def is_usual(heading: str) -> bool:
    return bool(usual_role(heading)[0]) or is_fact(heading) or is_prose(heading)


def is_prose(heading: str) -> bool:
    return bool(_PROSE.search(bare(heading)))


def is_fact(heading: str) -> bool:
    return not is_prose(heading) and (bare(heading) in _LABELS or bool(_FACTS.search(bare(heading))))


def is_left_to_the_gm(heading: str) -> bool:
    return is_for_the_gm_alone(_spaced(heading))


@lru_cache(maxsize=5_000)
def is_machine(heading: str) -> bool:
    return bool(_MACHINE.search(_spaced(heading)))


def is_unprinted(heading: str) -> bool:
    """Good for choosing cards, but not worth a line on each."""
    return is_machine(heading) or bare(heading) in _UNPRINTED or is_left_to_the_gm(heading)


def is_for_the_gm(heading: str) -> bool:
    return bool(_FOR_THE_GM.search(_spaced(heading).replace("_", " ")))


@lru_cache(maxsize=5_000)
def label(heading: str) -> str:
    """A heading as a card prints it. A usual one is the same however it was capitalised; others keep theirs."""
    if known := _LABELS.get(bare(heading)) or _LABELS.get(_PREFIX.sub("", bare(heading))):
        return known
    is_known = is_usual(heading) or bare(heading) in ("concentration", "ritual")
    is_shouted = heading.isupper() and re.search(r"[^\W\d_]{5}", heading)  # WEIGHT, but not DPR or THAC0
    spaced = _CAMEL_CASE.sub(lambda start: f" {start[0].lower()}", heading)
    if is_known or is_shouted:
        spaced = spaced.lower()
    words = spaced.replace("_", " ").rstrip(":?").split()
    text = " ".join(word.upper() if word in _INITIALS else word for word in words)
    return text[:1].upper() + text[1:]


def _spaced(heading: str) -> str:
    return re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", heading).lower()
