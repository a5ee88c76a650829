scores:
  attributes:
    names: [STR, DEX, CON, INT, WIS, CHA]
    chart: attribute_chart
    min: 1
    max: 25

formulas:
  half_level: level / 2
  quarter_level: level / 4
  attribute_level: level / 4 * 4 = level
  session_gp: 3
  most_contacts: 6
  most_tools: 4
  most_drills: 2

character:
  - write: {name: <first_names> <surnames>}
  - {buy: attributes, points: 36}
  - {pick: background, from: backgrounds}
  - {pick: quirk, from: quirks}
  - set:
      supernatural_strength: d100 at most 2
      supernatural_endurance: d100 at most 2
      language_ranks: 0
      skill_points_spent: 0
      grit: 0
      brawling: 0
      shooting: 0
      footwork: 0
  - add: {language_ranks: background.ranks}

  - run: learn_native_language
  - {gain: skills, from: skill_list, where: item in background.trained, count: all}
  - run: spend_skill_points
  - run: spend_language_picks

  - {pick: _standing, from: relationships, where: regard over 0}
  - gain: contacts
    from: contact_files
    where: item = background.friend
    with: {relationship: _standing.name}
  - {run: meet_a_contact, repeat: 2}

  # Supernatural strength is issued the one blade that can take it.
  - {gain: gear, from: equipment, where: kind is Melee and (mdc if supernatural_strength else not restricted)}
  - {gain: gear, from: equipment, where: kind is Ranged and not restricted}
  - {gain: gear, from: equipment, where: kind is Armor and not restricted}
  - {gain: gear, from: equipment, where: item = background.tool}
  - {gain: gear, from: equipment, where: kind is Tool}

level_up:
  - if: attribute_level
    do:
      - {choose: advance, from: attributes}
      - add: {<advance>: 1}
    else:
      - choose: advance
        from: advances
        where: >-
          item is Grit or item is Languages
          or (item is Skill and count of skills under most_skills)
          or (item is Contact and count of contacts under most_contacts)
          or (item is Requisition and count of gear under most_tools + 3)
          or (item is Brawling and brawling under most_drills)
          or (item is Shooting and shooting under most_drills)
          or (item is Footwork and footwork under most_drills)
      - {if: advance is Grit, add: {grit: 1}}
      - {if: advance is Languages, add: {language_ranks: 1}}
      - {if: advance is Skill, gain: skills, from: skill_list}
      - {if: advance is Contact, run: meet_a_contact}
      - {if: advance is Requisition, gain: gear, from: equipment, where: kind is Tool}
      - {if: advance is Brawling, add: {brawling: 1}}
      - {if: advance is Shooting, add: {shooting: 1}}
      - {if: advance is Footwork, add: {footwork: 1}}
  # A higher INT modifier or a new rank is spent at once.
  - run: spend_skill_points
  - run: spend_language_picks

derived:
  favor_check: level + CHA.modifier
  intuition_check: level + WIS.modifier
  education_check: level + INT.modifier
  languages_check: level + INT.modifier + language_ranks
  defense: 10 + half_level + DEX.modifier + footwork + highest of gear.protection
  initiative: DEX.modifier
  fortitude: level + CON.modifier
  reflex: level + DEX.modifier
  will: level + WIS.modifier
  melee_attack: 2 + half_level + STR.modifier + brawling
  ranged_attack: 2 + half_level + DEX.modifier + shooting
  _best_attack: higher of melee_attack and ranged_attack
  melee_damage: quarter_level + STR.modifier
  ranged_damage: quarter_level
  vitality: higher of 1 and (8 + level + 2 * CON.modifier + 3 * grit)
  wounds: CON.score
  gp: session_gp
  load: STR * (50 if supernatural_strength else 5)
  budget: higher of 0 and (4 + half_level + CHA.modifier)

tables:
  attribute_chart:                  # only scores with a cost can be bought
    by: score
    1: {modifier: -5}
    2-3: {modifier: -4}
    4-5: {modifier: -3}
    6-7: {modifier: -2}
    8: {modifier: -1, cost: 0}
    9: {modifier: -1, cost: 1}
    10: {modifier: 0, cost: 2}
    11: {modifier: 0, cost: 3}
    12: {modifier: 1, cost: 4}
    13: {modifier: 1, cost: 6}
    14: {modifier: 2, cost: 8}
    15: {modifier: 2, cost: 11}
    16: {modifier: 3, cost: 14}
    17: {modifier: 3, cost: 18}
    18: {modifier: 4, cost: 22}
    19: {modifier: 4}
    20-21: {modifier: 5}
    22-23: {modifier: 6}
    24-25: {modifier: 7}

  attribute_uses:
    - {name: Strength, short: STR, text: "Melee attacks and their damage; your load"}
    - {name: Dexterity, short: DEX, text: "Ranged attacks, Defense, Initiative, Reflex"}
    - {name: Constitution, short: CON, text: "Vitality, Fortitude; your wound points"}
    - {name: Intelligence, short: INT, text: "Education, skill points; your languages"}
    - {name: Wisdom, short: WIS, text: "Intuition, Will, spotting things"}
    - {name: Charisma, short: CHA, text: "Favors, budget, social skills"}

  advances:
    - {name: Skill, text: Train one more skill}
    - {name: Languages, text: "One rank, and so one pick"}
    - {name: Contact, text: "A new contact, up to <most_contacts>"}
    - {name: Requisition, text: "A tool to keep, up to <most_tools>"}
    - {name: Grit, text: +3 vitality}
    - {name: Brawling, text: "+1 to melee attacks, up to <signed most_drills>"}
    - {name: Shooting, text: "+1 to ranged attacks, up to <signed most_drills>"}
    - {name: Footwork, text: "+1 Defense, up to <signed most_drills>"}
