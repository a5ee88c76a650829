# A game whose characters print on a PDF form. Change anything, then run `ruinpress check` on this folder.
format: 1
title: My game

# The steps that make a character, from the top.
character:
  - write: {name: <first_names> <last_names>}
  - {pick: class, from: classes}
  - set:
      strength: 3d6
      dexterity: 3d6
      constitution: 3d6
      intelligence: 3d6
      wisdom: 3d6
      charisma: 3d6
      hit_points: 1d6 + class.toughness
  - {gain: equipment, from: gear, count: 3}

tables:
  first_names: [Ansa, Brom, Cael, Dovra, Edda, Fenn, Gisla, Hob, Isk, Jory]
  last_names: [Ashdown, Blackbriar, Coldwater, Dunmoor, Elmshaw, Farrow]
  classes:
    - {name: Fighter, toughness: 4}
    - {name: Thief, toughness: 2}
    - {name: Mage, toughness: 0}
  gear: [Rope, Lantern, Crowbar, Chalk, Mirror, Iron spikes, Bedroll, Sack]
