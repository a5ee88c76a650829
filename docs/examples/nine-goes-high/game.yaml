# yaml-language-server: $schema=../../schemas/game.json
# Cyborgs and Wizards, with 9 joining the 10-11 row of each table, and ranged attacks on 2d5.
format: 1
extends: cyborgs-and-wizards

# The sheets, the rules and the GM's odds all follow this formula.
formulas:
  ranged_attack: 2d5

# A range takes over just those numbers. Naming a row that the table has keeps all its fields.
tables:
  weapons: {9: Rocket Launcher}
  armors: {9: Superalloy Plate}
  systems: {9: Autorepair Module}
  bio_wizardry: {9: Bio-Weapon}
  necromancy: {9: Reanimate}
  invocations: {9: Levitation}
  temporal_magic: {9: See the Future}
  tech_wizardry: {9: Repair}

# This section of the rules says where 9 goes, so it is replaced. The others stay.
rules:
  Making a Character:
    - Pick a class or roll 1d6, then roll its attributes.
    - each: classes
      show:
        Class: "**<name>**\n<roll>"
        Might: <might_base + 1d6>
        Psyche: <psyche_base + 1d6>
        Tech: <tech_base + 1d6>
        EP: <endurance_base> + Might
        Combat: <signed combat_base>
    - >-
      **Endurance Points (EP)** soak up harm. A Wizard has 5 + Psyche **Astral Points (AP)** to pay for spells.
      Everyone starts with **Evasion** 0 and **Move** <base_move>.
    - >-
      **Wizards** take one whole school, or roll five different spells. **Cyborgs** roll a weapon, armor and a
      system. All these tables use 2d6, and at our table 9 counts with 10–11.
