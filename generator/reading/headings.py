"""The headings of a spreadsheet of characters, whatever their case, spacing, accents or usual short form."""

import re
import unicodedata
from functools import lru_cache

NAME, PLAYER, LEVEL, PORTRAIT = "name", "player", "level", "portrait"
ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
ABOUT: tuple[str, ...] = (
    "race",
    "species",
    "ancestry",
    "kin",
    "class",
    "subclass",
    "playbook",
    "archetype",
    "role",
    "occupation",
)
ABOUT += ("profession", "career", "background", "alignment", "pronouns")
_SAME = {
    NAME: "character charactername charname pc pcname heroname",
    PLAYER: "playername playersname playedby",
    LEVEL: "lvl lv",
    "hitpoints": "hp",
    "maxhitpoints": "hpmax maxhp hitpointmaximum hitpointsmax",
    "armorclass": "ac armourclass",
    "experience": "xp exp experiencepoints",
    "initiative": "init",
    "proficiencybonus": "profbonus proficiency",
    "hitdice": "hd",
    "gold": "gp goldpieces",
    "passiveperception": "passive passivewisdom",
    PORTRAIT: "picture image photo characterimage characterportrait",
} | {ability: f"{ability[:3]} {ability}score {ability[:3]}score" for ability in ABILITIES}
_SAME |= {f"{each}modifier": f"{each[:3]}mod {each}mod {each[:3]}modifier" for each in ABILITIES}
_SAME |= {f"{each}save": f"{each[:3]}save st{each} {each}savingthrow" for each in ABILITIES}
_MEANINGS = {spelling: meaning for meaning, spellings in _SAME.items() for spelling in spellings.split()}


@lru_cache(maxsize=8192)
def letters(heading: str) -> str:
    """Only its letters and digits."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", heading.casefold().replace("&", "and"))))


def meaning(heading: str) -> str:
    """The same for headings that mean the same. Forms number the name that they repeat on later pages."""
    plain = re.sub(r"(?<=^charactername)\d$", "", letters(heading))
    return _MEANINGS.get(plain, plain)


def loose_meaning(heading: str) -> str:
    """The same for a singular and its plural, and for hit points and their maximum."""
    return meaning(heading).replace("maxhitpoints", "hitpoints").removesuffix("s")


def is_usual_heading(heading: str) -> bool:
    return meaning(heading) in _SAME or meaning(heading) in ABOUT


def ticked(text: str) -> bool | None:
    """None for a text that is neither yes nor no."""
    if (word := text.strip().casefold().rstrip("\ufe0f")) in ("yes", "y", "x", "true", "on", "1", *"✓✔☑☒✗✘×●•■*✅"):
        return True
    return False if word in ("", "no", "n", "false", "off", "0", *"-–—☐○□") else None
