- format: 1
  game: d20-rifts
  seed: old
  number: 3.1.0.0.2
  values:
    name: Flora Greaves
    level: 3
    STR:
      score: 15
      modifier: 2
      cost: 11
    DEX:
      score: 12
      modifier: 1
      cost: 4
    CON:
      score: 9
      modifier: -1
      cost: 1
    INT:
      score: 13
      modifier: 1
      cost: 6
    WIS:
      score: 14
      modifier: 2
      cost: 8
    CHA:
      score: 13
      modifier: 1
      cost: 6
    background:
      name: Camp Advocate
      icon: scales
      color: '#24477f'
      trained:
      - Bureaucracy
      - Diplomacy
      - Intimidate
      ranks: 1
      tool: Official Stamp
      friend: The Queue Committee
      knack: Make a favor check without spending GP.
      pitch: Speaks for people with no papers. Good if you like winning arguments.
    quirk: Looks nothing like their passport, which is genuine.
    supernatural_strength: false
    supernatural_endurance: false
    language_ranks: 1
    skill_points_spent: 2
    grit: 0
    brawling: 0
    shooting: 1
    footwork: 0
    native:
      name: Coalition English
      common: 'yes'
      heard: Most of North America
    illiterate: false
    competent_in:
    - name: Coalition English
      common: 'yes'
      heard: Most of North America
    - name: Spanish
      common: 'yes'
      heard: The south and Central America
    fluent_in:
    - name: Coalition English
      common: 'yes'
      heard: Most of North America
    literate_in:
    - name: Coalition English
      common: 'yes'
      heard: Most of North America
    skills:
    - name: Bureaucracy
      uses: CHA
      text: Work an office
    - name: Diplomacy
      uses: CHA
      text: Win someone over
    - name: Intimidate
      uses: CHA
      text: Lean on someone
    - name: Knowledge
      uses: INT
      text: Rifts, magic, who is who
    - name: Medicine
      uses: WIS
      text: Treat or examine a body
    - name: Survival
      uses: WIS
      text: Track, forage, calm a beast
    lingos:
    - name: Greasepaint
      heard: Traveling shows
      sample: The “critics” are the police.
    contacts:
    - name: The Queue Committee
      mark: ‡
      circle: Outsiders
      organization: 'yes'
      icon: camping-tent
      offers: witnesses, shelter and many hands
      wants: one family’s visa granted
      flavor: Third generation in line, and very well organized.
      relationship: True Friend
    - name: Pocket
      mark: ‡
      circle: Underworld
      icon: hoodie
      offers: lookouts, tails and roof routes
      wants: reading lessons, in secret
      flavor: Has your watch. Will trade it for your other watch.
      relationship: Poor
    - name: Coroner Pell
      mark: ‡
      circle: Officials
      icon: chalk-outline-murder
      offers: autopsies, lab tests and cold storage
      wants: company at dinner
      flavor: “The good news is that he has two more hearts.”
      relationship: Mediocre
    gear:
    - name: Boot Knife
      mark: ‡
      kind: Melee
      icon: bowie-knife
      price: 1
      damage: 1d6
      text: Adds 1d6 damage against someone who has not seen you. A quick search misses it.
      flavor: Declared as cutlery.
    - name: Service Revolver
      mark: ‡
      kind: Ranged
      icon: revolver
      price: 2
      damage: 1d8
      range: 30 m
      text: Needs one hand, and works in rain, mud and most other worlds.
      flavor: Four previous owners, all careful until the end.
    - name: Flak Vest
      mark: ‡
      kind: Armor
      icon: kevlar-vest
      price: 3
      protection: 2
      text: Anyone can see that you came expecting trouble.
      flavor: The patch over the heart is newer than the rest.
    - name: Official Stamp
      mark: ‡
      kind: Tool
      icon: stamper
      price: 2
      brief: +2 Bureaucracy
      text: Gives +2 on Bureaucracy checks.
      flavor: The ministry is gone. Its authority lingers.
    - name: Lock Roll
      mark: ‡
      kind: Tool
      icon: lockpicks
      price: 2
      brief: +2 Larceny
      text: Gives +2 on Larceny checks, and leaves no scratches.
      flavor: Sold as a dental kit for something large.
    advance:
      name: Shooting
      text: +1 to ranged attacks, up to +2
    favor_check: 4
    intuition_check: 5
    education_check: 4
    languages_check: 5
    defense: 14
    initiative: 1
    fortitude: 2
    reflex: 4
    will: 5
    melee_attack: 5
    ranged_attack: 5
    melee_damage: 2
    ranged_damage: 0
    vitality: 9
    wounds: 9
    gp: 3
    load: 75
    budget: 6
  pins: {level: ['2']}
  as_rolled: {str: 15, dex: 12, con: 9, int: 13, wis: 14, cha: 13, favor_check: 4, intuition_check: 5, education_check: 4, languages_check: 5, defense: 14, initiative: 1, fortitude: 2, reflex: 4, will: 5, melee_attack: 5, ranged_attack: 5, melee_damage: 2, ranged_damage: 0, vitality: 9, wounds: 9, gp: 3, load: 75, budget: 6}
  rolls:
  - {level: 1, name: background, roll: d12, dice: [11], result: Camp Advocate}
  - {level: 1, name: supernatural_strength, roll: d100 <= 2, dice: [68], result: 'no'}
  - {level: 1, name: supernatural_endurance, roll: d100 <= 2, dice: [7], result: 'no'}
  - {level: 1, name: native, roll: d%, dice: [31], result: Coalition English}
  - {level: 1, name: illiterate, roll: 1d8 = 1, dice: [8], result: 'no'}
  - {level: 1, name: competent_in, roll: d%, dice: [45], result: Spanish}
  - {level: 1, name: lingos, roll: d12, dice: [12], result: Greasepaint}
  - {level: 1, name: contacts, roll: d20, dice: [15], result: Pocket}
  - {level: 1, name: contacts, roll: d20, dice: [5], result: Coroner Pell}
  - {level: 1, name: gear, roll: d%, dice: [10], result: Service Revolver}
  - {level: 1, name: gear, roll: d%, dice: [25], result: Flak Vest}
  - {level: 1, name: gear, roll: d%, dice: [41], result: Lock Roll}
