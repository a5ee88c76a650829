formulas:
  training_bonus: 4
  most_skills: 8
  skill_points: higher of 1 and (1 + INT.modifier)
  # These two read a row of skill_list.
  skill_modifier: >-
    STR.modifier if uses is STR else DEX.modifier if uses is DEX else INT.modifier if uses is INT
    else WIS.modifier if uses is WIS else CHA.modifier
  skill_bonus: level + skill_modifier + training_bonus
  easy_dc: 9 + level
  tricky_dc: 14 + level
  hard_dc: 19 + level

recipes:
  spend_skill_points:
    - repeat: higher of 0 and (skill_points - skill_points_spent)
      run: spend_a_skill_point

  spend_a_skill_point:
    - set: {_leaning: 1d6}
    # Someone who could not otherwise talk to the party buys the rank that lets them.
    - if: _leaning = 1 or count of skills at least most_skills or (needs_english and language_picks = 0)
      add: {language_ranks: 1}
      else:
        - {gain: skills, from: skill_list}
    - add: {skill_points_spent: 1}

tables:
  skill_list:
    - {name: Athletics, uses: STR, text: "Climb, swim, heave"}
    - {name: Bluff, uses: CHA, text: "Lie, pose, stall"}
    - {name: Bureaucracy, uses: CHA, text: Work an office}
    - {name: Diplomacy, uses: CHA, text: Win someone over}
    - {name: Intimidate, uses: CHA, text: Lean on someone}
    - {name: Knowledge, uses: INT, text: "Rifts, magic, who is who"}
    - {name: Larceny, uses: DEX, text: "Locks, pockets, forgery"}
    - {name: Medicine, uses: WIS, text: Treat or examine a body}
    - {name: Notice, uses: WIS, text: Spot it in time}
    - {name: Repair, uses: INT, text: Fix or stop a machine}
    - {name: Search, uses: INT, text: Comb a room or a file}
    - {name: Sense Motive, uses: WIS, text: Hear the lie}
    - {name: Stealth, uses: DEX, text: "Hide, creep, tail"}
    - {name: Survival, uses: WIS, text: "Track, forage, calm a beast"}
