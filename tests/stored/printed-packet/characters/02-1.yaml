- format: 1
  game: grcfcc
  seed: old
  number: 2.1.0.0.0
  values:
    name: Smiling Pumice
    level: 0
    mutant_dice: false
    STR:
      score: 13
      modifier: 1
      die: d8
    DEX:
      score: 8
      modifier: -1
      die: d4
    CON:
      score: 12
      modifier: 0
      die: d6
    PSY:
      score: 18
      percentile: 84
      modifier: 5
      die: d16
    INT:
      score: 13
      modifier: 1
      die: d8
    CHA:
      score: 11
      modifier: 0
      die: d6
    LK:
      score: 10
      modifier: 0
      die: d6
    hit_points: 12
    quirk: Gives the weather forecast every dawn, always wrongly.
    gear:
    - name: Knife
      kind: Weapon
      style: Melee
      damage: 1d4
      text: Easy to hide
      min_level: 0
      max_level: 0
    - name: Bow
      kind: Weapon
      style: Ranged
      damage: 1d6
      range: 50 m
      min_level: 0
      max_level: 0
    - name: A few arrows
      kind: Item
    - name: Three road flares
      kind: Item
    spells: []
    mutations: []
    armor_class: 10
    mental_defense: 23
    followers: 4
  pins: {level: ['0']}
  as_rolled: {str: 13, dex: 8, con: 12, psy: 18/84, int: 13, cha: 11, lk: 10, armor_class: 10, mental_defense: 23, followers: 4}
  rolls:
  - {level: 0, name: STR, roll: 4d6 drop lowest, dice: [2, 5, 5, 3], result: '13'}
  - {level: 0, name: DEX, roll: 4d6 drop lowest, dice: [3, 2, 3, 1], result: '8'}
  - {level: 0, name: CON, roll: 4d6 drop lowest, dice: [3, 1, 5, 4], result: '12'}
  - {level: 0, name: PSY, roll: 4d6 drop lowest, dice: [6, 6, 6, 3], result: '18'}
  - {level: 0, name: PSY percentile, roll: higher of percentile and d100, dice: [84], result: '84'}
  - {level: 0, name: INT, roll: 4d6 drop lowest, dice: [4, 6, 3, 2], result: '13'}
  - {level: 0, name: CHA, roll: 4d6 drop lowest, dice: [1, 2, 3, 6], result: '11'}
  - {level: 0, name: LK, roll: 4d6 drop lowest, dice: [1, 1, 3, 6], result: '10'}
  - {level: 0, name: gear, roll: d30, dice: [9], result: Three road flares}
- format: 1
  game: grcfcc
  seed: old
  number: 2.1.0.1.0
  values:
    name: Bex Smogbucket
    level: 0
    mutant_dice: false
    STR:
      score: 14
      modifier: 1
      die: d8
    DEX:
      score: 10
      modifier: 0
      die: d6
    CON:
      score: 13
      modifier: 1
      die: d8
    PSY:
      score: 14
      modifier: 1
      die: d8
    INT:
      score: 10
      modifier: 0
      die: d6
    CHA:
      score: 12
      modifier: 0
      die: d6
    LK:
      score: 14
      modifier: 1
      die: d8
    hit_points: 13
    quirk: Cannot pass a button without asking what it does.
    gear:
    - name: Knife
      kind: Weapon
      style: Melee
      damage: 1d4
      text: Easy to hide
      min_level: 0
      max_level: 0
    - name: Bow
      kind: Weapon
      style: Ranged
      damage: 1d6
      range: 50 m
      min_level: 0
      max_level: 0
    - name: A few arrows
      kind: Item
    - name: Hand mirror
      kind: Item
    - name: Fishing rod
      kind: Item
    spells: []
    mutations: []
    armor_class: 10
    mental_defense: 15
    followers: 4
  pins: {level: ['0']}
  as_rolled: {str: 14, dex: 10, con: 13, psy: 14, int: 10, cha: 12, lk: 14, armor_class: 10, mental_defense: 15, followers: 4}
  rolls:
  - {level: 0, name: STR, roll: 4d6 drop lowest, dice: [3, 3, 6, 5], result: '14'}
  - {level: 0, name: DEX, roll: 4d6 drop lowest, dice: [5, 1, 4, 1], result: '10'}
  - {level: 0, name: CON, roll: 4d6 drop lowest, dice: [5, 4, 2, 4], result: '13'}
  - {level: 0, name: PSY, roll: 4d6 drop lowest, dice: [4, 4, 1, 6], result: '14'}
  - {level: 0, name: INT, roll: 4d6 drop lowest, dice: [3, 3, 1, 4], result: '10'}
  - {level: 0, name: CHA, roll: 4d6 drop lowest, dice: [3, 1, 3, 6], result: '12'}
  - {level: 0, name: LK, roll: 4d6 drop lowest, dice: [2, 3, 6, 5], result: '14'}
  - {level: 0, name: gear, roll: d30, dice: [8], result: Hand mirror}
  - {level: 0, name: gear, roll: d30, dice: [19], result: Fishing rod}
- format: 1
  game: grcfcc
  seed: old
  number: 2.1.0.2.2
  values:
    name: Jalopy Flatcap
    level: 0
    mutant_dice: false
    STR:
      score: 12
      modifier: 0
      die: d6
    DEX:
      score: 13
      modifier: 1
      die: d8
    CON:
      score: 9
      modifier: 0
      die: d6
    PSY:
      score: 13
      modifier: 1
      die: d8
    INT:
      score: 8
      modifier: -1
      die: d4
    CHA:
      score: 14
      modifier: 1
      die: d8
    LK:
      score: 12
      modifier: 0
      die: d6
    hit_points: 9
    quirk: Is writing the history of the world on one long receipt.
    gear:
    - name: Knife
      kind: Weapon
      style: Melee
      damage: 1d4
      text: Easy to hide
      min_level: 0
      max_level: 0
    - name: Bow
      kind: Weapon
      style: Ranged
      damage: 1d6
      range: 50 m
      min_level: 0
      max_level: 0
    - name: A few arrows
      kind: Item
    - name: Bottle of turnip brandy
      kind: Item
    - name: Bicycle lock and key
      kind: Item
    spells: []
    mutations: []
    armor_class: 13
    mental_defense: 14
    followers: 5
  pins: {level: ['0']}
  as_rolled: {str: 12, dex: 13, con: 9, psy: 13, int: 8, cha: 14, lk: 12, armor_class: 13, mental_defense: 14, followers: 5}
  rolls:
  - {level: 0, name: STR, roll: 4d6 drop lowest, dice: [3, 5, 3, 4], result: '12'}
  - {level: 0, name: DEX, roll: 4d6 drop lowest, dice: [3, 5, 4, 4], result: '13'}
  - {level: 0, name: CON, roll: 4d6 drop lowest, dice: [2, 2, 4, 3], result: '9'}
  - {level: 0, name: PSY, roll: 4d6 drop lowest, dice: [3, 5, 5, 2], result: '13'}
  - {level: 0, name: INT, roll: 4d6 drop lowest, dice: [2, 1, 5, 1], result: '8'}
  - {level: 0, name: CHA, roll: 4d6 drop lowest, dice: [4, 5, 5, 1], result: '14'}
  - {level: 0, name: LK, roll: 4d6 drop lowest, dice: [1, 5, 6, 1], result: '12'}
  - {level: 0, name: gear, roll: d30, dice: [18], result: Bottle of turnip brandy}
  - {level: 0, name: gear, roll: d30, dice: [17], result: Bicycle lock and key}
- format: 1
  game: grcfcc
  seed: old
  number: 2.1.0.3.0
  values:
    name: Judge Dot
    level: 0
    mutant_dice: false
    STR:
      score: 10
      modifier: 0
      die: d6
    DEX:
      score: 11
      modifier: 0
      die: d6
    CON:
      score: 14
      modifier: 1
      die: d8
    PSY:
      score: 17
      modifier: 2
      die: d10
    INT:
      score: 11
      modifier: 0
      die: d6
    CHA:
      score: 11
      modifier: 0
      die: d6
    LK:
      score: 12
      modifier: 0
      die: d6
    hit_points: 14
    quirk: Collects left gloves, and hopes.
    gear:
    - name: Knife
      kind: Weapon
      style: Melee
      damage: 1d4
      text: Easy to hide
      min_level: 0
      max_level: 0
    - name: Bow
      kind: Weapon
      style: Ranged
      damage: 1d6
      range: 50 m
      min_level: 0
      max_level: 0
    - name: A few arrows
      kind: Item
    - name: Half a pair of binoculars
      kind: Item
    - name: Wind-up alarm clock
      kind: Item
    spells: []
    mutations: []
    armor_class: 11
    mental_defense: 19
    followers: 4
  pins: {level: ['0']}
  as_rolled: {str: 10, dex: 11, con: 14, psy: 17, int: 11, cha: 11, lk: 12, armor_class: 11, mental_defense: 19, followers: 4}
  rolls:
  - {level: 0, name: STR, roll: 4d6 drop lowest, dice: [2, 5, 3, 1], result: '10'}
  - {level: 0, name: DEX, roll: 4d6 drop lowest, dice: [4, 3, 1, 4], result: '11'}
  - {level: 0, name: CON, roll: 4d6 drop lowest, dice: [2, 5, 5, 4], result: '14'}
  - {level: 0, name: PSY, roll: 4d6 drop lowest, dice: [6, 6, 4, 5], result: '17'}
  - {level: 0, name: INT, roll: 4d6 drop lowest, dice: [1, 6, 2, 3], result: '11'}
  - {level: 0, name: CHA, roll: 4d6 drop lowest, dice: [4, 1, 3, 4], result: '11'}
  - {level: 0, name: LK, roll: 4d6 drop lowest, dice: [4, 4, 4, 4], result: '12'}
  - {level: 0, name: gear, roll: d30, dice: [16], result: Half a pair of binoculars}
  - {level: 0, name: gear, roll: d30, dice: [24], result: Wind-up alarm clock}
