# One text serves the sheet, the card and the rules, so keep it to about 120 characters.
# A spell with a reach makes an attack roll against its target_ac.
tables:
  schools:
    - {name: Bio-Wizardry, portrait: pointed-hat or hood mushrooms}
    - {name: Necromancy, portrait: hood}
    - {name: Invocations, portrait: pointed-hat}
    - {name: Temporal Magic, portrait: top-hat or pointed-hat}
    - {name: Tech-Wizardry, portrait: goggles or pointed-hat}
  grimoire: [<bio_wizardry>, <necromancy>, <invocations>, <temporal_magic>, <tech_wizardry>]

  bio_wizardry:
    roll: 2d6
    each: {school: Bio-Wizardry}
    2-3:
      name: Healing Touch
      icon: healing
      cost: 2–6
      range: Touch
      lasts: Instant
      text: Restore 1d6 EP for each 2 AP, up to 3d6. A Cyborg gets half.
      flavor: Hold still. That bit goes on the inside.
    4-5:
      name: Adrenaline Surge
      icon: muscle-up
      cost: 3
      range: Touch
      lasts: 1d6 rounds
      text: The target gains 1d6+2 Might, 2d6 extra EP, and +2 to melee attacks and melee damage.
      flavor: Side effects include shouting.
    6-9:
      name: Bioelectric Shock
      icon: lightning-arc
      cost: 2–6
      range: Touch
      lasts: Instant
      reach: Melee
      target_ac: 4
      text: Make a melee attack against AC 4. It deals 1d6 for each 2 AP, up to 3d6.
      flavor: Pleased to meet you.
    10-11:
      name: Bio-Weapon
      icon: claws
      cost: 5
      range: Touch
      lasts: 2d6 rounds
      text: One creature gains 2d6 EP and +2 each to Combat, AC and damage.
      flavor: The tusks usually go back in.
    12:
      name: Shapeshift
      icon: werewolf
      cost: 8
      range: Self
      lasts: 2d6 rounds
      text: Turn into any sort of creature you like. The GM supplies its numbers.
      flavor: Be yourself, as a last resort.

  necromancy:
    roll: 2d6
    each: {school: Necromancy}
    2-3:
      name: Life Drain
      icon: life-tap
      cost: 2
      range: Sight
      lasts: Instant
      text: Deal 2d6 to something alive and regain half as many EP, never past your maximum.
      flavor: Were you going to finish that?
    4-5:
      name: Speak with Dead
      icon: candle-skull
      cost: 3
      range: Sight
      lasts: Instant
      text: A corpse answers three questions. Each answer has a 20% chance of being a lie.
      flavor: Do not open with "How are you?"
    6-9:
      name: Ghostly Shroud
      icon: floating-ghost
      cost: 3
      range: Touch
      lasts: 3 rounds
      text: The target fades a little and gains +2 Evasion.
      flavor: Death, on a trial basis.
    10-11:
      name: Reanimate
      icon: raise-zombie
      cost: 3
      range: Sight
      lasts: Until destroyed
      text: A body dead a week or less gets up as a zombie with a Mutant's numbers. Until it falls, you cannot regain these AP.
      flavor: Break's over.
    12:
      name: Slay
      icon: grim-reaper
      cost: X
      range: Sight
      lasts: Instant
      text: Deal 2 damage for each AP spent to one living thing. Cast it again that day and you take the same damage.
      flavor: The first one is on the house.

  invocations:
    roll: 2d6
    each: {school: Invocations}
    2-3:
      name: Wizard's Fire
      icon: fireball
      cost: 2–6
      range: Sight
      lasts: Instant
      reach: Ranged
      target_ac: 4
      text: Make a ranged attack against AC 4. It deals 1d6 for each 2 AP, up to 3d6.
      flavor: Eyebrows are for apprentices.
    4-5:
      name: Detect Astral Energy
      icon: third-eye
      cost: 2
      range: Sight
      lasts: 2d6 rounds
      text: Active spells, magic items and magical creatures light up for you.
      flavor: Never try it in a motel.
    6-9:
      name: Mystic Armor
      icon: magic-shield
      cost: 4
      range: Self
      lasts: 1d6 rounds
      text: Add 1d6+2 to your own AC.
      flavor: Technically, you are still in a bathrobe.
    10-11:
      name: Levitation
      icon: fluffy-wing
      cost: 4
      range: Touch
      lasts: 2d6 rounds
      text: You or someone else can fly, at double Move.
      flavor: Count the rounds. Count them out loud.
    12:
      name: Gate
      icon: magic-portal
      cost: 10
      range: Sight
      lasts: 1d6 hours
      text: Open a way into another dimension, with a 25% chance that it is not the one you asked for.
      flavor: After you.

  temporal_magic:
    roll: 2d6
    each: {school: Temporal Magic}
    2-3:
      name: Alacrity
      icon: sprint
      cost: 5
      range: Touch
      lasts: 1d6 rounds
      text: The target gets two actions every round.
      flavor: Borrowed from the far end of your life.
    4-5:
      name: Trepidation
      icon: snail
      cost: 5
      range: Sight
      lasts: 1d6 rounds
      text: One foe has to sit out every other round.
      flavor: Your attack is important to us. Please hold.
    6-9:
      name: Time Freeze
      icon: time-trap
      cost: 10
      range: Self
      lasts: 1d6 rounds
      text: Time halts for everything within 50 ft (15 m), except you.†
      flavor: Ample time to swap everyone's hats.
    10-11:
      name: See the Future
      icon: crystal-ball
      cost: 3
      range: Self
      lasts: Instant
      text: Name an action and the GM says how it would end. Each casting within 24 hours adds a 10% chance of a false lead.
      flavor: You are not going to like it.
    12:
      name: Reverse Time
      icon: backward-time
      cost: 8
      range: Sight
      lasts: Instant
      text: Take back the last round of a fight or, outside one, a single deed or decision. Only you remember.
      flavor: You have read this card before.

  tech_wizardry:
    roll: 2d6
    each: {school: Tech-Wizardry}
    2-3:
      name: Imbue Weapon
      icon: energy-sword
      cost: 5
      range: Touch
      lasts: 1d6 rounds
      text: One high-tech weapon deals double damage.
      flavor: Voids the warranty, then the target.
    4-5:
      name: Imbue Armor
      icon: armor-upgrade
      cost: 3
      range: Touch
      lasts: 2d6 rounds
      text: One suit of armor gains +3 AC.
      flavor: The runes say "NO" in nine languages.
    6-9:
      name: Astral Battery
      icon: battery-pack
      cost: 1–5
      range: Sight
      lasts: Until used
      text: Put up to 5 AP into an object, to spend later. You pay just what you put in.†
      flavor: Label the sandwich.
    10-11:
      name: Repair
      icon: lightning-spanner
      cost: X
      range: Touch
      lasts: Instant
      text: Rebuild a wrecked device (the GM prices it by size), or give a Cyborg back 1 EP for each AP.
      flavor: Off, then on again, but in Latin.
    12:
      name: Junk Golem
      icon: robot-golem
      cost: 10
      range: Sight
      lasts: 1d6 turns
      text: Scrap stands up and serves you, with a Crazy Robot's numbers. Pay 40 AP instead and it is permanent.
      flavor: It has your eyes, and somebody's fridge.
