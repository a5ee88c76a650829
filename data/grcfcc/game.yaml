format: 1
title: Gamma-RIFT-Critical-Future Crawl Classics
about: >-
  The world ended several times at once, and the leftovers are yours. Warriors, wizards and mutants go
  down into the ruins with a bag of odd dice and push every button they find.
credit: >-
  The core rules follow a blog post of 11 February 2013. The mutations, spells, crits, gear, monsters
  and adventures were written for this edition.

rulings:
  - An increase that takes a score to 18 or beyond rolls d100 once, however large it is.
  - A rolled character is as likely to be one type as another.
  - A type's bonuses are added before hit points and spells are rolled.
  - A Gamma Wizard always knows one spell or more, and never rolls the same spell twice.
  - A Mutant never rolls the same mutation twice.
  - Gamma Wizards and Mutants crit on a natural 20 only.
  - Scores rolled with the mutant dice stay between 3 and 18.
  - Mutant dice are for characters made at level 1 or more; a funnel survivor keeps the scores already rolled.
  - Each point of CON gained is worth 1d6 hit points, or 1d6+1 to a Wasteland Warrior.
  - A Gamma Wizard whose INT rises rolls new spells, to stay at INT − 12.
  - A funnel survivor picks a type on reaching level 1.
  - Unarmored AC is 10 or the DEX score, whichever is better, and armor cannot make it worse.
  - A physical attack rolls d20 + the DEX die.
  - A stunt needs the attack to hit.
  - A lost spell returns after rest.

additions:
  - All 48 mutations, the 12 animal stocks, the 16 spells and the 12 corruptions.
  - The three crit tables, crits for monsters and level-0 characters, and the six stunts.
  - Weapons, armor other than the two powered suits, mundane items, starting kit, trade goods and tabs.
  - The 20 artifacts, the roll to work one out, and its mishaps.
  - The 12 monsters, and the grades of poison and radiation.
  - Initiative, movement, cover, surprise, morale, ammunition, repairs, healing and death.
  - Reaction rolls and the target for feats of strength.
  - Ways to roll the odd dice with ordinary ones.
  - Names, occupations and their knacks, quirks, bonds, hauls and adventures.

ask:
  level: {default: 1, range: 0-20}
  mutant_dice: {default: no, choices: [yes, no], about: Mutants made at level 1 or more roll 1d3 + 1d16 for each attribute}

formulas:
  best_ac: 20
  save_target: 15
  stunt_target: 4
  spell_target: 12
  strong_target: 18
  mighty_target: 24
  friendly_target: 9
  attack_roll: d20 + DEX.die
  mental_attack: d20 + PSY.die
  spell_bonus: level + INT.modifier
  work_out: d20 + INT

look:
  color: "#9a3b12"
  icon: gas-mask
  heading_font: Black Ops One
  body_font: Fira Sans
  frame: torn
  badge: circle
  groups:
    Physical: {color: "#3f6b17", icon: dna2}
    Mental: {color: "#7a2a78", icon: psychic-waves}
    Mutation: {color: "#3f6b17", icon: biohazard}
    Fallout: {color: "#a33410", icon: radioactive}
    Signal: {color: "#1c5a8a", icon: radio-tower}
    Scrap: {color: "#6b5214", icon: gears}
    Rift: {color: "#553399", icon: vortex}
    Armament: {color: "#9c2222", icon: ray-gun}
    Medicine: {color: "#17694f", icon: medical-pack}
    Gadget: {color: "#7a5500", icon: batteries}
    Marvel: {color: "#3b4399", icon: atom}
    Beast: {color: "#77461a", icon: paw-print}
    Machine: {color: "#39566b", icon: vintage-robot}
    Raider: {color: "#9a3b12", icon: bandit}
    Horror: {color: "#5f2a6e", icon: tentacles-skull}
