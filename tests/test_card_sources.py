"""Other tools' files, monsters and notes, printed with no options and read back from the PDF."""

import json
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from proofs import texts

from generator.card_files import read_cards
from generator.card_files.name_icons import NAME_WORDS, name_icon
from generator.card_files.sources import five_etools_text, foundry_text, rpg_cards
from generator.card_files.sources.record import coins
from generator.card_files.stat_block import challenge_rating
from generator.errors import RuinpressError
from generator.icons import icon_names

SOURCES = Path(__file__).parent / "cards" / "sources"
MACHINERY = r"\{@|\{#|\{\{|@\w+\[|\[\[/|\[\[lookup|reference\[|\.webp|/api/|\btrue\b|\bfalse\b|\bnull\b|\w_\w| \| "
# For each file: what must print, and what must not.
EXPECTED = {
    "5etools-spell.json": (
        "8d6 fire damage and is prone; Evocation 3 Level; Range 150 feet; Duration Concentration, 1 minute; "
        "Components V, S, M; More by 1d6",
        "OBJ; XPHB; 241; Tags",
    ),
    "5etools-item.json": ("Melee weapon 25 gp; Damage 1d6 slashing; Properties Finesse, light", "2500; XPHB; none"),
    "5etools-monster.json": (
        "Melee Weapon Attack: +4 to hit; Hit: 5 (1d6 + 2); Small humanoid (goblinoid); neutral evil; 7 (2d6)",
        "phb; average",
    ),
    "5etools-homebrew.json": (
        "19 under a blanket; fly 60 ft. (hover); Sleight of Hand +5; piercing from needles; 2/day each: tin rain; "
        "Dust (Recharge 5–6). Constitution Saving Throw: DC 13. Failure: The dragon deals; Mothball deals; Reminisce; "
        "Reactions Creak; Legendary actions; A box topples; You resist fire damage; By a plumber; 1–3; Ribbit; "
        "1 towel; Mould. 25 percent a day; Level 4+, Dexterity 13+; STR or DEX +1; General feat",
        "DMG; frog; entries",
    ),
    "foundry-5e.json": (
        "Evocation 3 Level; Time 1 action; Range 150 feet; V, S Duration; Takes 8d6 fire and is prone. See Light.",
        "5Si35",
    ),
    "foundry-pf2e.json": ("3 Rank; 2 actions; 500 feet; 20-foot burst; Deals 6d6 fire with a basic Reflex", "kinds"),
    "foundry-old.db": (
        "Spoon Rain; Transmutation; 1 bonus action; Concentration, 10 minutes; Roll 2d4 near Fog; "
        "Range 20/60 feet Damage 1d4 piercing",
        "Draft Name; Regretted; cursed; heavy; AC 10",
    ),
    "foundry-5e-monster.json": (
        "Large giant, lawful evil 1/2 CR; AC 13 (hide armor); Saves CON +4; Perception +4; passive Perception 14; "
        "+5, reach 5 ft; 10 (2d6 + 3) bludgeoning; Bonus actions; Bellow (Recharge 5–6); stair troll roars: DC 12, 15",
        "fly; hover",
    ),
    "foundry-pf2e-creature.json": (
        "Small animal; +3 +1 −4; Fortitude +6; "
        "cold iron 2; Melee +7 (agile), 1d6+1 piercing; Flour Cloud (2 actions); "
        "15-foot cone deals 2d4+1 persistent poison damage (DC 16 basic Fortitude) and Dazzled",
        "Compendium; (−5)",
    ),
    "open5e.json": ("Evocation; 3 Level; 1 action; 150 feet; At higher levels. More.", "wotc; Requires; 3rd; Sorcerer"),
    "open5e-v2.json": (
        "Bonus action; V, M; Material a lozenge; 1/8 CR; Speed 40 ft.; Saves STR +5 Senses; "
        "Audit (2/Day); Reactions Balk; 5 sp; Attunement Required",
        "Home; default",
    ),
    "camel-case.json": (
        "Bonus action; V, S; Tin falls for 1d6 damage. Cantrip upgrade. The damage; wait. At higher levels; door opens",
        "bonusAction; wizard",
    ),
    "rpg-cards-elements.json": (
        "30 ft; 20 ft; Fire; Cast (2 actions). somatic; Hot; 1 Burn; Warm.; Upcast; "
        "14 (+2); Agility; Pace 6; PHB · 241",
        "Ember A; p2e; pill; swstats; <icon; ffffff; content-area; rotation",
    ),
    "monster.json": (
        "Small fey 1/4 CR; HP 9 (2d6+2); 8 (−1); 14 (+2); Saves DEX +4; History +3; Red Tape (Recharge 5–6)",
        "0.25; Hit dice; Saving Throw; min value",
    ),
    "monsters.csv": (
        "Medium undead 1/2 CR; HP 22 (4d8+4); 3 (−4); Habitat Cellars; Actions Smear. The target",
        "0.5; (4d8+4) (4d8",
    ),
    "shop.json": ("Sling stone 4 cp Quantity 50; Mace 5 gp Range 5 ft. Damage 1d6", "Melee; normal"),
    "notes": ("Tin Rain; Evocation; 3 Level; Cutlery falls for 2d6 damage", "---; school"),
    "spellbook.md": ("Enchantment cantrip; 30 feet; 2nd-level conjuration; Add a bathtub", "Unfinished; #; *"),
    "german.csv": ("Seil; Werkzeug; Hält viel; Dolch; Waffe; Sticht", "Gegenstand; Wirkung"),
}


def printed(run, *words):
    """What the command said, and each card's front."""
    said = run("cards", *words, "--layout", "single", "--force", "-o", "deck.pdf").out
    return said, texts("deck.pdf")[::2]


def has(words, text):
    """As whole words, so that 50 is not found in 150. A label has a colon only on a line of its own."""
    words, text = (part.casefold().replace(":", "") for part in (words, text))
    return bool(re.search(rf"(?<!\w){re.escape(words)}(?!\w)", text))


@pytest.mark.parametrize("name", EXPECTED)
def test_prints_as_a_good_card(run, name):
    printed(run, SOURCES / name)
    text = " ".join(texts("deck.pdf"))  # a long card goes on to its back
    wanted, unwanted = (words.split("; ") for words in EXPECTED[name])
    assert [words for words in wanted if not has(words, text)] == [], text
    assert [words for words in unwanted if words.casefold() in text.casefold()] == [], text
    assert not re.search(MACHINERY, text.casefold())


@pytest.mark.parametrize(
    ("name", "cards", "once"),
    [("shop.json", 2, "range"), ("german.csv", 2, "seil"), ("monster.json", 1, "2d6"), ("open5e.json", 1, "150")],
)
def test_nothing_is_doubled(run, name, cards, once):
    faces = printed(run, SOURCES / name)[1]
    assert (len(faces), " ".join(faces).casefold().count(once)) == (cards, 1)


@pytest.mark.parametrize(
    ("content", "cards", "note"),
    [
        ("Name,Mana,Qty\nZap,2,3", 3, "as copies"),
        ("Name,Cost,Quantity\nZap,2,3", 3, "as copies"),
        ("Name,Cost,Quantity\nArrows,1 gp,20", 1, "size of a bundle"),
        ("Name,Cost (gp),Quantity\nArrows,1,20", 1, "size of a bundle"),
        ("Name,Weight,Qty\nRope,10,50 ft", 1, "size of a bundle"),
        ("Name,Quantity,Copies\nArrows,20,2", 2, "size of a bundle"),
    ],
)
def test_quantity(run, content, cards, note):
    Path("a.csv").write_text(content)
    said, faces = printed(run, "a.csv")
    assert len(faces) == cards and note in " ".join(said.split())


def test_options_work_on_adapted_records(run):
    assert len(printed(run, SOURCES / "shop.json", "--map", "count=quantity")[1]) == 51
    (face,) = printed(run, SOURCES / "open5e-v2.json", "--where", "class=bard", "--map", "fact=source")[1]
    assert face.startswith("Ahem") and has("Source Home", face)
    (face,) = printed(run, SOURCES / "monster.json", "--map", "ignore=skills")[1]
    assert "Saves" in face and "History" not in face
    deck = read_cards([SOURCES / "5etools-homebrew.json"])
    assert [card.name for card in deck.select(where=["rarity=rare"]).cards] == ["Ring of Damp"]
    assert [card.name for card in deck.select(where=["cr=4"], sort=["-name"]).cards] == ["Old Mothball", "Attic Dragon"]


def test_what_is_left_out_gets_a_note(tmp_path):
    assert "secret part" in read_cards([SOURCES / "foundry-old.db"]).notes[0].message
    (tmp_path / "a.json").write_text('{"monster": [{"name": "Bob", "source": "X", "_copy": {"name": "Ogre"}}]}')
    assert "not in this file" in read_cards([tmp_path / "a.json"]).notes[0].message
    (tmp_path / "a.json").write_text('[{"title": "A", "contents": ["picture | ../img/a.png | 40"]}]')
    assert "Left out the picture" in read_cards([tmp_path / "a.json"]).notes[0].message


@pytest.mark.parametrize("kind", ["SPELL", "Spell.", "\uff53pell"])
def test_a_retyped_foundry_type_is_the_same_type(tmp_path, kind):
    spell = json.loads((SOURCES / "foundry-5e.json").read_text())
    (tmp_path / "a.json").write_text(json.dumps(spell | {"type": kind}))
    assert read_cards([tmp_path / "a.json"]).cards == read_cards([SOURCES / "foundry-5e.json"]).cards


def test_a_foundry_character_is_a_deck(tmp_path):
    spell = json.loads((SOURCES / "foundry-5e.json").read_text())
    hero = {"name": "Ann", "type": "character", "system": {"abilities": {}}, "items": [spell]}
    (tmp_path / "a.json").write_text(json.dumps(hero))
    deck = read_cards([tmp_path / "a.json"])
    assert (deck.title, [card.name for card in deck.cards]) == ("Ann", ["Ember"])


def test_a_folder_of_notes(tmp_path):
    files = {
        "Fire/Zap.md": "![[zap.png|200]]\nIt *hurts*.\n\n## Aftermath\nSoot.\n\n## Rumours\nNone.",
        "Nap.md": "---\ntitle: Long Nap\nschool: [[Sleep]]\naliases: [Doze]\n---\nZzz.%% secret %%",
        "Empty.md": "",
        ".trash/Old.md": "Gone.",
        "files/zap.png": "",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    deck = read_cards([tmp_path])
    nap, zap = deck.cards
    assert (nap.name, nap.group, nap.text, nap.facts) == ("Long Nap", "Sleep", "Zzz.", ())
    assert (zap.name, zap.group, zap.picture) == ("Zap", "Fire", tmp_path / "files/zap.png")
    assert zap.text.startswith("It *hurts*.\n\n### Aftermath") and "empty" in deck.notes[0].message


def test_a_note_with_several_cards():
    deck = read_cards([SOURCES / "spellbook.md"])
    ahem, rain = deck.cards
    assert (deck.title, ahem.cost, rain.cost, rain.place.line) == ("Kitchen magic", "0", "2", 19)
    assert ahem.facts == (("Time", "1 action"), ("Range", "30 feet")) and "turns round" in ahem.text


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("# Shop\n\n| Name | Effect |\n|---|---|\n| Zap | Ow. |\n| Nap | Zzz. |", [("Zap", "Ow."), ("Nap", "Zzz.")]),
        ("# Zap\nOw.\n\n---\n# Nap\nZzz.", [("Zap", "Ow."), ("Nap", "Zzz.")]),
        ("# Rat\n## Traits\nSmall.\n## Actions\nBite.", [("Rat", "### Traits\nSmall.\n### Actions\nBite.")]),
        ("---\ntags: #spell #fire\n---\nOw.", [("Zap", "Ow.")]),
        ("---\nOw.\n\n---\nZzz.", [("Zap", "Ow.\n\n---\nZzz.")]),
        (
            "```statblock\nname: Rat\nac: 10\nhp: 1\nspeed: 5 ft.\nsaves:\n  - dexterity: 2\n```",
            [("Rat", "**Saves** DEX +2")],
        ),
    ],
)
def test_shapes_of_notes(tmp_path, content, expected):
    (tmp_path / "Zap.md").write_text(content)
    assert [(card.name, card.text) for card in read_cards([tmp_path / "Zap.md"]).cards] == expected


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.md", "---\nlevel: 1\nrange: [near\n---\nText", "line 3"),
        ("a.db", '{"name": "A"}\n{"name": \n', "line 2"),
        ("a.json", '[{"title": "A",\n"contents": ["boxes | 99999"]}]', "line 1: Too many boxes"),
    ],
)
def test_faults_have_a_line(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(RuinpressError, match=f"{name}, {message}"):
        read_cards([tmp_path / name])


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("{@atk mw,rw} {@hit -1}", "*Melee or Ranged Weapon Attack:* -1"),
        ("{@dice 1d20+2|a roll} {@recharge}", "a roll (Recharge 6)"),
        ("{@filter bard spells|spells|class=bard} {@quickref cover||3||half cover}", "bard spells half cover"),
        ("{@classFeature Rage|Barbarian||1} {@newTag word|book}", "Rage word"),
        (
            "[[/save dex 15 format=long]] [[/check ability=str skill=ath]]",
            "DC 15 Dexterity saving throw Strength (Athletics)",
        ),
        ("[[/br 1d4 #rounds]]{1d4 rounds} [[/r {2d6}[fire]]] [[Prone|prone]]", "1d4 rounds 2d6 fire [[Prone|prone]]"),
        (
            "{@recharge 5|m} [[2 + @item.level]]{[[lookup @classes.monk.levels]] darts}",
            "Recharge 5–6 your monk level darts",
        ),
        ("&Reference[condition=blinded apply=false] @Damage[1d6[fire],2[acid]]", "blinded 1d6 fire plus 2 acid"),
    ],
)
def test_each_tools_own_syntax(source, words):
    assert foundry_text.resolved(five_etools_text.resolved(source)) == words


def test_no_rpg_cards_element_prints_as_code(tmp_path):
    assert len(rpg_cards.ELEMENTS) == 37
    lines = [f"{element}{parts}" for element in sorted(rpg_cards.ELEMENTS) for parts in ("", " | 1 | 2 | 3")]
    (tmp_path / "a.json").write_text(json.dumps([{"title": "A", "contents": lines}]))
    text = read_cards([tmp_path / "a.json"]).cards[0].text.replace("[boxes", "")
    assert [element for element in rpg_cards.ELEMENTS if element in text] == []


def test_icons_suit_names():
    expected = {
        "Mace": "flanged-mace", "Crossbow, light": "crossbow", "Giant Fire Beetle": "scarab-beetle", "Torches": "torch",
        "Ring of Water Walking": "ring", "Dire Wolf": "direwolf", "Werebear": "bear-head", "Wall of Fire": "firewall",
        "Club": "wood-club", "Fire Giant": "giant",
        "Fly": "wingfoot", "Table Manners": "", "Огонь": "", "+1": "",
    }  # fmt: skip
    assert {name: name_icon(name) for name in expected} == expected
    assert set(NAME_WORDS.values()) <= icon_names()
    assert read_cards([SOURCES / "shop.json"]).cards[1].icon == "flanged-mace"


def spots(value):
    for name, part in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, name
        if isinstance(part, dict | list):
            yield from spots(part)


ODD = ["", "x", None, True, -1, 1e99, [], {}, [[]], ["x"], [{}], {"name": ["x"]}, [["x", {"a": 1}]], {"type": "table"}]


@settings(max_examples=400)
@given(st.sampled_from(sorted(SOURCES.glob("*.json"))), st.integers(0, 999), st.sampled_from(ODD))
def test_odd_records_raise_only_our_errors(tmp_path, path, spot, odd):
    data = json.loads(path.read_text("utf-8"))
    places = list(spots(data))
    holder, name = places[spot % len(places)]
    holder[name] = odd
    (tmp_path / "a.json").write_text(json.dumps(data))
    with suppress(RuinpressError):
        read_cards([tmp_path / "a.json"]).select(sort=["name"])


@pytest.mark.parametrize(
    "system",
    [
        '"identified": false, "unidentified": {"name": "Plain Sword", "description": "<p>Dull.</p>"}',
        '"identification": {"status": "unidentified", "unidentified": '
        '{"name": "Plain Sword", "data": {"description": {"value": "Dull."}}}}',
    ],
)
def test_an_unidentified_foundry_item_keeps_its_secret(run, system):
    item = '{"_id": "x", "name": "Betrayal", "type": "weapon", "system": {"description": {"value": "Cursed."}, '
    Path("f.json").write_text(item + system + "}}")
    assert "is unidentified" in run("cards", "f.json", "-o", "c.pdf").out
    words = " ".join(texts("c.pdf"))
    assert [word in words for word in ("Plain Sword", "Dull.", "Betrayal", "Cursed")] == [True, True, False, False]


def test_a_rating_with_an_exponent_and_a_price_in_two_coins():
    assert (challenge_rating("2.5E-01")[0], coins(150_050)) == ("1/4", "1,500 gp 5 sp")


def test_a_foundry_type_of_two_words_prints_as_two(tmp_path):
    item = {"_id": "a", "name": "Limp", "type": "criticalInjury", "system": {"description": "Slow."}}
    (tmp_path / "a.json").write_text(json.dumps(item))
    assert read_cards([tmp_path / "a.json"]).cards[0].subtitle == "Critical injury"


def test_a_foundry_record_with_no_name_is_an_error(tmp_path):
    spell = json.loads((SOURCES / "foundry-5e.json").read_text())
    (tmp_path / "a.json").write_text(json.dumps(spell | {"name": ""}))
    with pytest.raises(RuinpressError, match="has no name"):
        read_cards([tmp_path / "a.json"])
