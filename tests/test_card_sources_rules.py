"""The rules facts that other tools keep in fields of their own, read back from one deck."""

import re
from pathlib import Path

from proofs import texts

from generator.card_files import read_cards

SOURCES = Path(__file__).parent / "cards" / "sources"
HAG = (
    "MEDIUM FEY 5 CR AC 12 HP 40 Speed 25 ft. Initiative +5 Skills Stealth +5, plus one of Arcana +3, Nature +3 "
    "Gear ladle (2) CR in lair 6 CR in coven 7 XP in lair 2300 Pacts. {} Legendary actions "
    "Uses each round 3 (4 in its lair). {}Stir. 1d4 + the spell’s level acid."
)
# Everything on each card but its ability scores, and without colons, which a label gets only on a line of its own.
CARDS = {
    "Pot Lid": "SHIELDS 1 gp AC +2",
    "Proud Mop": "STAFF, RARE Attunement By a janitor It mops.",
    "Dire Hum": "Prerequisites Level 5+, tin rain You hum.",
    "Ink Imp": "TINY FIEND AC 12 HP 5 Speed 20 ft. Actions Spellcasting. It casts one of these "
    "• At will Blot • 2/Day Smear",
    "Wand of Soup": "WAND, RARE Attunement Required Charges 7 Recharge 1d6 + 1 at dawn It ladles.",
    "Pea Gun": "RANGED WEAPON (BLOWGUN) Properties Reload (6 shots), wobbly, two-handed (unless seated)",
    "Jug": "ADVENTURING GEAR 2 sp It seeps. See Cracked.",
    "Picnic": "ADVENTURING GEAR • blanket • bun (3)",
    "Bathtub": "VEHICLE Speed 2 mph Crew 1 Hull AC 11, HP 20",
    "Sticky Weapon": "MAGIC VARIANT, COMMON Sold in pairs.",
    "Pantry Hag": HAG.format("• Levels 1–2 (2 level 2 slots) mould, curdle", ""),
    "Cellar Hag": HAG.format("• At will drip • Levels 1–2 (2 level 2 slots) damp, curdle", "Lurk. She waits. "),
    "Pie Cannon": "LARGE OBJECT AC 15 HP 30 Actions Fling. One pie.",
    "Loose Stair": "TRAP It creaks. Trigger. A step. Effect. A fall. Countermeasures. A nail.",
    "Loud Spell": "METAMAGIC Spends 2 Sorcery Points Prerequisite Constitution 13+ and Charisma 13+, elf (wood) Shout.",
    "Dock Eel": "5 CR AC 13 HP 30 Speed swim 9 m Skills Athletics +4 "
    "Resistances slashing from nonmagical attacks that aren’t silvered Senses passive Perception 10 "
    "Languages Deep Speech, telepathy 60 ft. Stubborn (3/Day). Spellcasting lets it cast Fog. Spells. • Cantrips Drip "
    "Actions Zap. DC 13 Dexterity, then DC 9 Wisdom. Half damage, then Harpoon. "
    "Harpoon. Melee or Ranged Attack Roll +6, reach 5 ft. or range 20/60 ft. "
    "Hit 6 (1d6 + 3) piercing damage (escape DC 14). Legendary actions Uses each round 2. Thrash. It moves.",
    "Rod of Tea": "ROD, RARE Uses 5, regains 1d4 each day Attunement By a cook Pours your Wisdom modifier cups.",
    "Old Fork": "SIMPLE MELEE WEAPON Range 20/60 Damage 1d4",
    "Moth Charm": "EQUIPMENT Price 1 sp for 10 Usage Worn amulet Frequency 1 per week It flutters.",
    "Stove Plate": "HEAVY ARMOR (PLATE) AC +6 Check penalty −3 Speed penalty −10 ft. Strength +4 "
    "Runes +1, resilient, greater slick Warm.",
    "Tray": "SHIELD Actions Reaction AC +2 Hardness 3 (HP 12, BT 6)",
    "Rake": "AC 15 HP 8 Stealth DC 17 (trained) Hardness 4 Saves Fortitude +5 "
    "Resistances physical 2 (except silver; double against non-magical) Disable. Step over it.",
    "Gutter Newt": "UNALIGNED AC 11 HP 4 Speed 10 ft., swim 40 ft. Initiative +3 Skills Sleight of Hand +5",
    "Nap": "Time 1 minute Duration 8 hours Sleep.",
    "Quilt": "ARMOR AC 12 + Dex (max 2)",
    "Sock Sling": "SIMPLE WEAPON Range 30/120 ft. Damage 1d4",
    "Tidy": "GENERAL You fold. • You sweep.",
    "Soggy": "You drip.",
}
LEFT_ASIDE = re.compile(r":|\b\d of \d\b|STR DEX CON INT WIS CHA(?: \d+ \([+−]\d\)){6}")


def test_each_card_says_all_its_rules_once(run):
    run("cards", *sorted(SOURCES.glob("*-rules.json")), "--layout", "single", "-o", "deck.pdf")
    pages = texts("deck.pdf")
    printed = {}
    for name in CARDS:
        own = " ".join(page.removeprefix(name) for page in pages if page.startswith(f"{name} "))
        printed[name] = " ".join(LEFT_ASIDE.sub("", own).split())
    assert printed == CARDS
    assert len(pages) == 2 * len(CARDS)


def test_rules_that_are_in_another_file_get_a_note():
    said = " ".join(map(str, read_cards(sorted(SOURCES.glob("*-rules.json"))).notes))
    assert "Left out lair actions and regional effects" in said
    assert '"Gutter Newt" has no traits or actions in this file' in said
    assert 'The shared text "Cracked" is not in this file' in said
    assert "were not made" not in said


def test_an_open5e_class_is_known_without_its_book():
    assert [card.name for card in read_cards([SOURCES / "open5e-rules.json"]).select(where=["class=bard"]).cards] == [
        "Nap"
    ]
