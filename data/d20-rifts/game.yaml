format: 1
title: d20 Rifts
about: >-
  Holes have opened between the worlds, and someone has to check the passports. You are agents
  at a border post, where the right friend or the right language settles more than a gun does.
credit: >-
  An unofficial fan work, built on the general rules of an unsigned d20 conversion.
  Rifts is a trademark of Palladium Books.

rulings:
  - No attribute is bought below 8, so a lower score earns no points back.
  - A rolled character spends all 36 points, or as many as the pinned scores allow. Pins may not cost more.
  - Damage reduction is two numbers. The first applies to ordinary damage and the second to megadamage.
  - Supernatural strength and supernatural endurance each turn up in one character in fifty, unless pinned.
  - Favor, intuition and education checks are rolled on a d20.
  - Each character has 3 GP to spend in a game session.
  - A favor is DC 10, 15, 20 or 25, by how much trouble it is.
  - The number for a relationship is added to the favor roll.
  - An intuition result gives one of three hints, for under 10, 10 to 19, and 20 or more.
  - A negative INT modifier takes no language picks away.
  - A Languages check is DC 10, 15 or 20.

additions:
  - Formulas for Defense, Initiative, saves, attacks, damage, vitality, wounds, load and budget.
  - Skills, skill points, the bonus for a Languages check, and DCs that follow the level of a case.
  - What each level gives.
  - The conflict procedure, with recovery and the effect of megadamage on ordinary targets.
  - The checks and the favor that improve a relationship.
  - Backgrounds, contacts, sample favors, lingos, gear, curios and foes.
  - The border posts and their cases, all names and bonds, and the odds on every table.

ask:
  level: {default: 1, range: 1-20}

labels:
  reference: GC reference
  for_gm: For the GC
  game_master: GC
  gm_named: "GC: {gm}"

look:
  color: "#9c2530"
  icon: passport
  heading_font: Courier Prime
  body_font: Fira Sans
  frame: tab
  badge: box
  groups:
    Officials: {color: "#24477f", icon: stamper}
    Trades: {color: "#7d4a12", icon: monkey-wrench}
    Underworld: {color: "#9c2530", icon: domino-mask}
    Outsiders: {color: "#5a3585", icon: magic-portal}
    Melee: {color: "#9c2530", icon: trench-knife}
    Ranged: {color: "#8f3d14", icon: revolver}
    Armor: {color: "#24477f", icon: kevlar-vest}
    Tool: {color: "#1d5f4c", icon: swiss-army-knife}
    Curio: {color: "#5a3585", icon: covered-jar}
    Unidentified: {color: "#454b54", icon: cardboard-box-closed}
    Hirelings: {color: "#9c2530", icon: bandit}
    Machines: {color: "#24477f", icon: vintage-robot}
    Strays: {color: "#5a3585", icon: portal}
    Most wanted: {color: "#454b54", icon: target-poster}
    Check: {color: "#1d5f4c", icon: dice-twenty-faces-twenty}
