format: 1
title: Cyborgs and Wizards
about: >-
  Space and time split at the seam, the world fell through, and a lot of good stuff was left lying
  around. Bolt on a rail gun or memorize five terrible ideas, then go and get it.
credit: Rules from the blog post "Cyborgs and Wizards", which names no author, retold in our own words.

rulings:
  - The Cyborg parts and the spell schools are rolled on 2d6.
  - The source's tables skip 9, so their 6–8 row covers 6–9.
  - A Wizard who rolls a spell twice rolls again.
  - Astral Battery costs as many AP as it stores.
  - Time Freeze leaves its caster free to act.
  - Helpful spells cast on others, and Bioelectric Shock, need a touch; any other target need only be in sight.
  - One side finishes shooting, moving and fighting before the other starts.
  - Ranged attacks use 2d6, where the source prints 2d5.
  - An attack that equals the number needed hits.
  - Evasion is added to the number an attacker needs.
  - Anyone without armor has AC 4.
  - Darkness or long range gives an attack −2.
  - An attribute roll succeeds when 2d6 shows the score or less, and a system's bonus counts as part of the score.
  - Creatures have Psyche 7.
  - A character goes down at 0 EP.
  - Any healing gets a downed character up. So does a friend's action and Tech roll, with 1 EP.
  - A character still down when the fight ends rolls Might, and wakes with 1 EP or dies.
  - A turn is ten minutes.
  - Half of an effect that deals no damage is half its duration, rounded down.
  - A night's rest brings back every AP and 1d6 EP.
  - A find's Value is about 50 × its Complexity squared, from 50 to 5,000 credits.
  - The source breaks off before a level's third option; ours is +1 to an attribute.
  - Mutants and Bandits have Move 12.

additions:
  - Forty technological and twenty magical finds, and the hauls they come in.
  - Prices for gear, and a few supplies.
  - Starting kits, with sidearms and pocket money.
  - Eight lesser foes, and dice that roll any foe's EP.
  - Names, quirks and party bonds.
  - Tables for ruins, ten long adventures, and the sites, villains and patrons of the short ones.

ask:
  level: {default: 1, range: 1-20}

formulas:
  ranged_attack: 2d6
  melee_attack: 2d6
  # For any row that has a reach: a weapon, a spell or a foe.
  attack_roll: melee_attack if (reach is Melee) else ranged_attack
  attribute_roll: 2d6
  decipher_roll: 2d6
  initiative_roll: 1d6
  unarmored_ac: 4
  base_move: 12
  creature_psyche: 7
  nightly_healing: 1d6
  cyborg_growth: 1d6 + 2
  wizard_growth: 1d6

look:
  color: "#5b2a9d"
  icon: magic-portal
  heading_font: Chakra Petch
  body_font: Fira Sans
  frame: chamfer
  badge: hexagon
  groups:
    Bio-Wizardry: {color: "#a3225c", icon: dna2}
    Necromancy: {color: "#1c6b57", icon: death-skull}
    Invocations: {color: "#b03f0e", icon: fire-spell-cast}
    Temporal Magic: {color: "#1f4e9e", icon: sands-of-time}
    Tech-Wizardry: {color: "#5b2a9d", icon: circuitry}
    Weapon: {color: "#a32a22", icon: ray-gun}
    Armor: {color: "#3d5573", icon: chest-armor}
    System: {color: "#0b6478", icon: processor}
    Supplies: {color: "#6e5514", icon: knapsack}
    Wildlife: {color: "#48661a", icon: biohazard}
    Raiders: {color: "#8a4614", icon: bandit}
    Machines: {color: "#3d5573", icon: vintage-robot}
    Outsiders: {color: "#8f1d45", icon: daemon-skull}
    Technology: {color: "#0b6478", icon: cog}
    Magic: {color: "#5b2a9d", icon: magic-swirl}
    Salvage: {color: "#55504a", icon: cardboard-box-closed}
