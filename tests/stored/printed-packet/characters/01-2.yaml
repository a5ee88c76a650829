- format: 1
  game: cyborgs-and-wizards
  seed: old
  number: 1.2.0.0.0
  values:
    name: TOR-755
    level: 1
    class:
      name: Cyborg
      icon: cyborg-face
      color: '#0b6478'
      might_base: 6
      psyche_base: 1
      tech_base: 3
      endurance_base: 10
      combat_base: 1
      pitch: Hard to dent and easy to play.
      boast: Fitted with
    might: 8
    psyche: 4
    tech: 8
    endurance: 18
    combat: 1
    evasion: 0
    weapon:
      name: Rail Gun
      kind: Weapon
      icon: bolter-gun
      reach: Ranged
      damage: 2d8
      text: Sends a steel slug to one target, well ahead of the bang.
      flavor: The last rail service that runs on time.
    armor:
      name: Lightweight Exoskeleton
      kind: Armor
      icon: ribcage
      ac: 6
      text: A frame of struts. Some shots hit the struts.
      flavor: The brochure said "breathable".
    system:
      name: Hydraulic Joints
      kind: System
      icon: robot-leg
      might_bonus: 2
      text: +2 Might for rolls.
      flavor: Every door is a push door.
    astral: 0
    armor_class: 6
    move: 12
    quirk: Is afraid of nothing except humidity.
    spells: []
    arms:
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
      name: Medic's kit
      mark: ‡
      text: patch kit, rubber gloves, one lollipop
    credits: 999  # won at cards
  pins: {class: [Cyborg], level: ['1']}
  rolls:
  - {level: 1, name: might, roll: 6+1d6, dice: [2], result: '8'}
  - {level: 1, name: psyche, roll: 1+1d6, dice: [3], result: '4'}
  - {level: 1, name: tech, roll: 3+1d6, dice: [5], result: '8'}
  - {level: 1, name: weapon, roll: 2d6, dice: [5, 1], result: Rail Gun}
  - {level: 1, name: armor, roll: 2d6, dice: [1, 2], result: Lightweight Exoskeleton}
  - {level: 1, name: system, roll: 2d6, dice: [3, 6], result: Hydraulic Joints}
  - {level: 1, name: credits, roll: 2d6 × 10, dice: [4, 3], result: '70'}
