title: Cellar dwellers
monsters:
  - name: Jam Wight
    type: undead
    challenge_rating: 1/4
    armor_class: [{type: natural, value: 12}]
    hit_points: 9
    speed: {walk: 20 ft., climb: 10 ft.}
    strength: 8
    dexterity: 14
    constitution: 10
    intelligence: 3
    wisdom: 9
    charisma: 5
    actions:
      - {name: Smear, desc: The target is sticky., reach: 5 ft.}
      - {name: Wail, desc: Lids pop.}
