character:
  - {pick: class, from: classes}
  - set:
      might: class.might_base + 1d6
      psyche: class.psyche_base + 1d6
      tech: class.tech_base + 1d6
      endurance: class.endurance_base + might
      combat: class.combat_base
      evasion: 0
  - {if: class is Cyborg, run: build_cyborg}
  - {if: class is Wizard, run: school_wizard}
  - run: pack_kit

level_up:
  - if: class is Cyborg
    add: {endurance: cyborg_growth}
  - if: class is Wizard
    do:
      - {choose: advance, from: [Endurance, Astral]}
      - add: {<advance>: wizard_growth}
  - {choose: advance, from: [Combat, Evasion, Might, Psyche, Tech]}
  - add: {<advance>: 1}

# The numbers to roll at or under, with a system's bonus counted.
derived:
  _might_target: might + system.might_bonus
  _tech_target: tech + system.tech_bonus
  _magic_target: psyche if (class is Wizard) else 0

recipes:
  build_cyborg:
    - write: {name: <model_codes>-<1d999>}
    - {pick: weapon, from: weapons}
    - {pick: armor, from: armors}
    - {pick: system, from: systems}
    - set:
        astral: 0
        armor_class: armor.ac
        move: base_move * (higher of 1 and system.move_factor)
    - {pick: quirk, from: cyborg_quirks}

  school_wizard:
    - write: {name: <wizard_names> <grand_titles>}
    - set:
        astral: class.astral_base + psyche
        armor_class: unarmored_ac
        move: base_move
    - {pick: study, from: [Dabbler, Specialist]}
    - if: study is Specialist
      do:
        - {pick: school, from: schools}
        - {gain: spells, from: <school>, count: all}
      else:
        - {gain: spells, from: grimoire, count: 5}
    - {pick: quirk, from: wizard_quirks}

  pack_kit:
    # Everyone ends up with one ranged attack and one for melee.
    - {gain: arms, from: hand_weapons, where: starter and reach != weapon.reach, count: all}
    - {pick: kit, from: kits}
    - set: {credits: 2d6 * 10}

tables:
  classes:
    roll: 1d6
    1-3:
      name: Cyborg
      icon: cyborg-face
      color: "#0b6478"
      might_base: 6
      psyche_base: 1
      tech_base: 3
      endurance_base: 10
      combat_base: 1
      pitch: Hard to dent and easy to play.
      boast: Fitted with
    4-6:
      name: Wizard
      icon: wizard-face
      color: "#5b2a9d"
      might_base: 1
      psyche_base: 6
      tech_base: 1
      endurance_base: 2
      astral_base: 5
      combat_base: 0
      pitch: Bends reality, bruises like a peach.
      boast: Knows
