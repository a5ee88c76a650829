- format: 1
  game: cyborgs-and-wizards
  seed: old
  number: 1.spare-1.0.0.4
  values:
    name: Lysandor the Ominous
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
    might: 4
    psyche: 7
    tech: 5
    endurance: 6
    combat: 0
    evasion: 0
    astral: 12
    armor_class: 4
    move: 12
    quirk: Licks artifacts to date them.
    study: Specialist
    school: Tech-Wizardry
    spells:
    - name: Imbue Weapon
      school: Tech-Wizardry
      icon: energy-sword
      cost: 5
      range: Touch
      lasts: 1d6 rounds
      text: One high-tech weapon deals double damage.
      flavor: Voids the warranty, then the target.
    - name: Imbue Armor
      school: Tech-Wizardry
      icon: armor-upgrade
      cost: 3
      range: Touch
      lasts: 2d6 rounds
      text: One suit of armor gains +3 AC.
      flavor: The runes say "NO" in nine languages.
    - name: Astral Battery
      school: Tech-Wizardry
      icon: battery-pack
      cost: 1–5
      range: Sight
      lasts: Until used
      text: Put up to 5 AP into an object, to spend later. You pay just what you put in.†
      flavor: Label the sandwich.
    - name: Repair
      school: Tech-Wizardry
      icon: lightning-spanner
      cost: X
      range: Touch
      lasts: Instant
      text: Rebuild a wrecked device (the GM prices it by size), or give a Cyborg back 1 EP for each AP.
      flavor: Off, then on again, but in Latin.
    - name: Junk Golem
      school: Tech-Wizardry
      icon: robot-golem
      cost: 10
      range: Sight
      lasts: 1d6 turns
      text: Scrap stands up and serves you, with a Crazy Robot's numbers. Pay 40 AP instead and it is permanent.
      flavor: It has your eyes, and somebody's fridge.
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
    credits: 60
  pins: {level: ['1']}
  rolls:
  - {level: 1, name: class, roll: 1d6, dice: [6], result: Wizard}
  - {level: 1, name: might, roll: 1+1d6, dice: [3], result: '4'}
  - {level: 1, name: psyche, roll: 6+1d6, dice: [1], result: '7'}
  - {level: 1, name: tech, roll: 1+1d6, dice: [4], result: '5'}
  - {level: 1, name: credits, roll: 2d6 × 10, dice: [1, 5], result: '60'}
