tables:
  # Numbers are for level 1. Growth is the vitality gained every fourth level.
  foe_files:
    roll: d8
    each: {mark: ‡}
    1:
      name: Tollway Bravo
      faction: Hirelings
      role: Crew
      icon: bandit
      base_defense: 12
      base_attack: 3
      base_vitality: 8
      growth: 2
      weapon: pipe pistol
      damage: 1d8
      text: Gets +2 to attack a target that a friend has hit this round. Will change sides for 3 chits.
      flavor: Paid by the hour, and watching the clock.
    2:
      name: Audit Drone
      faction: Machines
      role: Crew
      icon: delivery-drone
      base_defense: 14
      base_attack: 3
      base_vitality: 6
      growth: 2
      weapon: rivet gun
      damage: 1d6
      text: Flies. Show it any form and pass an easy Bureaucracy check, and it spends its turn reading.
      flavor: “You have been selected at random.”
    3:
      name: Seam Hound
      faction: Strays
      role: Crew
      icon: hound
      base_defense: 12
      base_attack: 4
      base_vitality: 8
      growth: 2
      weapon: bite
      damage: 1d6
      text: Steps into one corner and out of another, so cover is no help. Will not cross a line of salt.
      flavor: The bark arrives a moment after the dog.
    4:
      name: Gobbledy Breaker
      faction: Hirelings
      role: Heavy
      icon: ogre
      base_defense: 12
      base_attack: 4
      base_vitality: 27
      growth: 5
      weapon: parking meter
      damage: 2d6
      text: Each swing attacks two targets in reach. Stops for a round to answer any insult in Gobbledy.
      flavor: Wanted to be a florist.
    5:
      name: Repossession Engine
      faction: Machines
      role: Heavy
      icon: tracked-robot
      base_defense: 11
      base_attack: 5
      base_vitality: 24
      growth: 4
      reduction: 3/0
      weapon: cargo claw
      damage: 2d8
      text: Whoever it hits makes an easy Reflex save or loses a held item. A tricky Repair check in reach ends its reduction.
      flavor: Everything is on its list.
    6:
      name: The Unstamped
      faction: Strays
      role: Heavy
      icon: spectre
      base_defense: 14
      base_attack: 5
      base_vitality: 32
      growth: 5
      weapon: erasing touch
      damage: 2d6
      text: Whoever it hits makes an easy Will save or loses their next action. Stamping it (a melee attack) deals 3d6.
      flavor: It left one world and was never let into the next.
    7:
      name: Threshold Bailiff
      faction: Most wanted
      role: Heavy
      from_level: 8
      icon: executioner-hood
      base_defense: 13
      base_attack: 6
      base_vitality: 26
      growth: 4
      reduction: 4/1
      weapon: burning writ
      damage: 1d8
      mega: yes
      text: Names next round’s target aloud. A tricky Bureaucracy check, as an action, wins an appeal and costs it that attack.
      flavor: Serves any court that pays, in any hell.
    8:
      name: Cornered Schemer
      faction: Most wanted
      role: Culprit
      icon: spy
      base_defense: 13
      base_attack: 3
      base_vitality: 14
      growth: 3
      weapon: sleeve pistol
      damage: 1d8
      text: Once, ducks behind an ally, who takes the hit instead. Would much rather explain than die.
      flavor: “You have no idea what this cost me.”
