- format: 1
  game: d20-rifts
  seed: guest
  number: 1
  values:
    name: Guest Star
    level: 1
    STR:
      score: 9
      modifier: -1
      cost: 1
    DEX:
      score: 15
      modifier: 2
      cost: 11
    CON:
      score: 10
      modifier: 0
      cost: 2
    INT:
      score: 12
      modifier: 1
      cost: 4
    WIS:
      score: 12
      modifier: 1
      cost: 4
    CHA:
      score: 16
      modifier: 3
      cost: 14
    background:
      name: Carnival Sharp
      icon: card-joker
      color: '#454b54'
      trained:
      - Bluff
      - Larceny
      - Sense Motive
      tool: Quick-Change Case
      friend: Madame Encore
      knack: Hold every eye in the room for a round while your friends go unseen.
      pitch: Has five names and a deck with six aces. Good if you like to show off.
    quirk: Sneezes when a rift is about to open, and around cats.
    supernatural_strength: false
    supernatural_endurance: false
    language_ranks: 1
    skill_points_spent: 2
    grit: 0
    brawling: 0
    shooting: 0
    footwork: 0
    native:
      name: Spanish
      common: 'yes'
      heard: The south and Central America
    illiterate: false
    competent_in:
    - name: Spanish
      common: 'yes'
      heard: The south and Central America
    - name: Coalition English
      common: 'yes'
      heard: Most of North America
    fluent_in:
    - name: Spanish
      common: 'yes'
      heard: The south and Central America
    literate_in:
    - name: Spanish
      common: 'yes'
      heard: The south and Central America
    skills:
    - name: Bluff
      uses: CHA
      text: Lie, pose, stall
    - name: Larceny
      uses: DEX
      text: Locks, pockets, forgery
    - name: Sense Motive
      uses: WIS
      text: Hear the lie
    - name: Athletics
      uses: STR
      text: Climb, swim, heave
    lingos:
    - name: Tent Town
      heard: The transit camps
      sample: “Tomorrow” is any year but this one.
    contacts:
    - name: Madame Encore
      mark: ‡
      circle: Underworld
      icon: drama-masks
      offers: disguises, crowds and diversions
      wants: a rival’s opening night ruined
      flavor: Now in the twelfth year of her farewell tour.
      relationship: True Friend
    - name: Doctor Sabine Oru
      mark: ‡
      circle: Trades
      icon: doctor-face
      offers: surgery, antidotes and a quiet bed
      wants: blood donors of any species
      flavor: “Point to where it hurts. With any of them.”
      relationship: Poor
    - name: Mo Kettleby
      mark: ‡
      circle: Trades
      icon: coffee-pot
      offers: gossip, meals and a back room
      wants: something paid on your tab
      flavor: Her diner has changed worlds twice and never closed.
      relationship: Good
    gear:
    - name: Gate Baton
      mark: ‡
      kind: Melee
      icon: telescopic-baton
      price: 1
      damage: 1d8
      text: Folds into a sleeve. A foe that it drops wakes in ten minutes, able to talk.
      flavor: Also opens crates and conversations.
    - name: Service Revolver
      mark: ‡
      kind: Ranged
      icon: revolver
      price: 2
      damage: 1d8
      range: 30 m
      text: Needs one hand, and works in rain, mud and most other worlds.
      flavor: Four previous owners, all careful until the end.
    - name: Lined Duster
      mark: ‡
      kind: Armor
      icon: pirate-coat
      price: 2
      protection: 1
      text: Passes for an ordinary coat, and gives +2 on checks to hide a thing in it.
      flavor: Fourteen pockets, of which you have found twelve.
    - name: Quick-Change Case
      mark: ‡
      kind: Tool
      icon: domino-mask
      price: 2
      brief: +2 Bluff in disguise
      text: With ten minutes to dress, gives +2 on Bluff checks to pass as someone else.
      flavor: Six noses, one of them a beak.
    - name: Official Stamp
      mark: ‡
      kind: Tool
      icon: stamper
      price: 2
      brief: +2 Bureaucracy
      text: Gives +2 on Bureaucracy checks.
      flavor: The ministry is gone. Its authority lingers.
    favor_check: 4
    intuition_check: 2
    education_check: 2
    languages_check: 3
    defense: 13
    initiative: 2
    fortitude: 1
    reflex: 3
    will: 2
    melee_attack: 1
    ranged_attack: 4
    melee_damage: -1
    ranged_damage: 0
    vitality: 9
    wounds: 10
    gp: 3
    load: 45
    budget: 7
  pins: {name: [Guest Star]}
  as_rolled: {str: 9, dex: 15, con: 10, int: 12, wis: 12, cha: 16, favor_check: 4, intuition_check: 2, education_check: 2, languages_check: 3, defense: 13, initiative: 2, fortitude: 1, reflex: 3, will: 2, melee_attack: 1, ranged_attack: 4, melee_damage: -1, ranged_damage: 0, vitality: 9, wounds: 10, gp: 3, load: 45, budget: 7}
  rolls:
  - {level: 1, name: background, roll: d12, dice: [12], result: Carnival Sharp}
  - {level: 1, name: supernatural_strength, roll: d100 <= 2, dice: [43], result: 'no'}
  - {level: 1, name: supernatural_endurance, roll: d100 <= 2, dice: [91], result: 'no'}
  - {level: 1, name: native, roll: d%, dice: [50], result: Spanish}
  - {level: 1, name: illiterate, roll: 1d8 = 1, dice: [7], result: 'no'}
  - {level: 1, name: competent_in, roll: d%, dice: [26], result: Coalition English}
  - {level: 1, name: lingos, roll: d12, dice: [11], result: Tent Town}
  - {level: 1, name: contacts, roll: d20, dice: [13], result: Madame Encore}
  - {level: 1, name: contacts, roll: d20, dice: [7], result: Doctor Sabine Oru}
  - {level: 1, name: contacts, roll: d20, dice: [10], result: Mo Kettleby}
  - {level: 1, name: gear, roll: d%, dice: [33], result: Official Stamp}
