- format: 1
  game: cyborgs-and-wizards
  seed: old
  number: 1.1.1.0.3
  values:
    name: Corvane the Uncanny
    level: 1
    class:
      name: Wizard
      icon: wizard-face
      color: '#5b2a9d'
      might_base: 1
      psyche_base: 6
      tech_base: 1
      endurance_base: 2
      astral_base: 5
      combat_base: 0
      pitch: Bends reality, bruises like a peach.
      boast: Knows
    might: 6
    psyche: 11
    tech: 4
    endurance: 8
    combat: 0
    evasion: 0
    astral: 16
    armor_class: 4
    move: 12
    quirk: Remembers next Thursday and refuses to discuss it.
    study: Dabbler
    spells:
    - name: Speak with Dead
      school: Necromancy
      icon: candle-skull
      cost: 3
      range: Sight
      lasts: Instant
      text: A corpse answers three questions. Each answer has a 20% chance of being a lie.
      flavor: Do not open with "How are you?"
    - name: Mystic Armor
      school: Invocations
      icon: magic-shield
      cost: 4
      range: Self
      lasts: 1d6 rounds
      text: Add 1d6+2 to your own AC.
      flavor: Technically, you are still in a bathrobe.
    - name: Reanimate
      school: Necromancy
      icon: raise-zombie
      cost: 3
      range: Sight
      lasts: Until destroyed
      text: A body dead a week or less gets up as a zombie with a Mutant's numbers. Until it falls, you cannot regain these AP.
      flavor: Break's over.
    - name: Trepidation
      school: Temporal Magic
      icon: snail
      cost: 5
      range: Sight
      lasts: 1d6 rounds
      text: One foe has to sit out every other round.
      flavor: Your attack is important to us. Please hold.
    - name: Time Freeze
      school: Temporal Magic
      icon: time-trap
      cost: 10
      range: Self
      lasts: 1d6 rounds
      text: Time halts for everything within 50 ft (15 m), except you.†
      flavor: Ample time to swap everyone's hats.
    arms:
    - name: Small Arm
      kind: Weapon
      icon: pistol-gun
      reach: Ranged
      damage: 1d6
      price: 100
      starter: 'yes'
      text: A pistol, or anything else that fires from one hand.
      flavor: Cyborgs find the name hurtful.
    - name: Vibro Blade
      kind: Weapon
      icon: bowie-knife
      reach: Melee
      damage: 1d6
      price: 60
      starter: 'yes'
      text: A one-handed edge that shivers through most things.
      flavor: Also does a lovely roast.
    kit:
      name: Tourist's kit
      mark: ‡
      text: crank lamp, umbrella, a map of somewhere else
    credits: 70
  pins: {level: ['1']}
  rolls:
  - {level: 1, name: class, roll: 1d6, dice: [5], result: Wizard}
  - {level: 1, name: might, roll: 1+1d6, dice: [5], result: '6'}
  - {level: 1, name: psyche, roll: 6+1d6, dice: [5], result: '11'}
  - {level: 1, name: tech, roll: 1+1d6, dice: [3], result: '4'}
  - {level: 1, name: spells, roll: '', dice: [3, 2], result: Speak with Dead}
  - {level: 1, name: spells, roll: '', dice: [5, 4], result: Mystic Armor}
  - {level: 1, name: spells, roll: '', dice: [6, 5], result: Reanimate}
  - {level: 1, name: spells, roll: '', dice: [4, 1], result: Trepidation}
  - {level: 1, name: spells, roll: '', dice: [5, 2], result: Time Freeze}
  - {level: 1, name: credits, roll: 2d6 × 10, dice: [4, 3], result: '70'}
