"""The icon and the ink that a word calls to mind."""

import re

from generator.icons import icon_names
from generator.names import slug

NEUTRAL = "magic-swirl"

# Each line: an icon, an ink, and the words that mean it. These words mean the same in a card's name.
_SURE = """
fire red fire flame flaming fiery burning blaze ember pyromancy
snowflake-2 sky ice frost cold snow freezing sleet winter cryomancy
lightning-trio indigo lightning thunder shock shocking storm electric
water-drop blue water sea ocean tide rain
whirlwind teal air wind gust
stone-pile umber earth stone rock
sunbeams amber sun radiant daylight
moon coal moon night shadow darkness
acid-blob olive acid
poison-bottle olive poison venom toxic
healing green heal healing cure restoration
death-skull coal death dead undead necrotic
oak-leaf green nature plant tree druid druidic primal
paw umber beast animal
dragon-head red dragon draconic
brain rose mind psychic psionic
holy-symbol amber holy divine sacred cleric
prayer amber prayer miracle
musical-notes rose song music bard bardic
blood wine blood
broadsword slate sword longsword shortsword greatsword blade
battle-axe slate axe battleaxe greataxe handaxe
plain-dagger slate dagger knife
bow-arrow umber bow longbow shortbow
crossbow umber crossbow
warhammer slate hammer warhammer
barbed-spear slate spear
shield blue shield
breastplate blue armor armour
round-potion green potion elixir brewing alchemy
scroll-unfurled umber scroll
crystal-wand violet wand rod
wizard-staff violet staff
ring amber ring
gem-pendant amber amulet pendant
cloak indigo cloak
boots umber boot
spell-book violet book tome grimoire spellbook
gems teal gem jewel
lantern amber lantern
treasure-map umber map
all-seeing-eye teal eye
spider-web coal spider web
fog slate fog mist
magic-portal teal portal teleport teleportation
"""
# These say what a group is, but would mislead in a name: Light Crossbow, Change Shape.
_GROUPS = """
magic-shield blue abjuration protection ward warding defense defence
magic-portal amber conjuration summoning
crystal-ball teal divination oracle
charm rose enchantment charm
fire-spell-cast red evocation destruction elemental
domino-mask violet illusion trickery
death-skull coal necromancy
ouroboros green transmutation alteration transformation
sunbeams amber light
moon coal dark void
healing green life
hourglass indigo time
pentacle wine occult curse hex warlock witch
wizard-staff violet arcane wizard sorcerer mage magic-user
spell-book violet spell cantrip ritual
crossed-swords slate weapon attack combat martial melee fighter warrior
bow-arrow umber ranged ranger ammunition
hood coal thief rogue
knapsack umber gear equipment item tool
sparkles violet wondrous relic artifact artefact
open-treasure-chest amber treasure loot valuable
fangs wine monster monstrosity foe enemy creature
tentacle-strike violet aberration
devil-mask red fiend demon devil
angel-wings amber celestial angel paladin
fairy rose fey
gears slate construct machine
slime olive ooze
person umber humanoid npc
wolf-trap rust trap hazard
"""


def _by_word(lines: str) -> dict[str, tuple[str, str]]:
    return {word: (icon, ink) for icon, ink, *words in map(str.split, lines.strip().split("\n")) for word in words}


SURE_WORDS = _by_word(_SURE)
GROUP_WORDS = SURE_WORDS | _by_word(_GROUPS)


def _words(text: str) -> list[str]:
    words = re.findall(r"[^\W\d_]+", text.casefold())
    return [word for typed in words for word in (typed, typed.removesuffix("s"))]


def group_emblem(group: str) -> tuple[str, str]:
    """An icon, and the name of an ink if the group suggests one."""
    if known := next((GROUP_WORDS[word] for word in _words(group) if word in GROUP_WORDS), None):
        return known
    return next((word for word in [slug(group), *_words(group)] if word in icon_names()), NEUTRAL), ""
