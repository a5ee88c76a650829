formulas:
  # min_level and max_level say who is issued a thing; _grade is the level being shopped for.
  in_stock: min_level at most _grade and max_level at least _grade

recipes:
  funnel_kit:
    - {gain: gear, from: weapons, where: item is Knife or item is Bow, count: all}
    - {gain: gear, from: supplies, where: item is A few arrows}
    - {gain: gear, from: mundane_items, count: 1d2}

  starting_kit:
    - set: {_grade: lower of 20 and (target_level + (2 if type is Wasteland Warrior else 0))}
    - {gain: gear, from: weapons, where: in_stock and style is Melee}
    - {gain: gear, from: weapons, where: in_stock and style is Ranged}
    - {gain: gear, from: armors, where: in_stock}
    - {gain: gear, from: supplies, where: item is not A few arrows}
    - {gain: gear, from: mundane_items, count: 2}

tables:
  supplies:
    each: {kind: Item}
    rows:
      - A few arrows
      - Rations and ammo

  weapons:
    roll: d20
    each: {kind: Weapon}
    1-2: {name: Knife, style: Melee, damage: 1d4, text: Easy to hide, min_level: 0, max_level: 0}
    3-4: {name: Rebar Spear, style: Melee, damage: 1d10, text: Reaches 3 m, min_level: 1, max_level: 3}
    5-6: {name: Stop-Sign Axe, style: Melee, damage: 1d12, text: One hand, min_level: 1, max_level: 4}
    7: {name: Parking Meter, style: Melee, damage: 2d6, text: Two hands, min_level: 1, max_level: 6}
    8: {name: Chainsaw, style: Melee, damage: 3d6, text: Very loud, min_level: 3, max_level: 11}
    9: {name: Shock Maul, style: Melee, damage: 3d8, text: Energy, min_level: 6, max_level: 20}
    10: {name: Humming Sword, style: Melee, damage: 4d8, text: Energy, min_level: 11, max_level: 20}
    11-12: {name: Bow, style: Ranged, damage: 1d6, range: 50 m, min_level: 0, max_level: 0}
    13-14: {name: Scrap Crossbow, style: Ranged, damage: 1d10, range: 60 m, min_level: 1, max_level: 3}
    15: {name: Pipe Shotgun, style: Ranged, damage: 2d6, range: 15 m, min_level: 1, max_level: 5}
    16: {name: Heirloom Rifle, style: Ranged, damage: 2d8, range: 200 m, min_level: 3, max_level: 9}
    17: {name: Laser Pistol, style: Ranged, damage: 4d6, range: 40 m, text: Energy, min_level: 6, max_level: 20}
    18: {name: Plasma Carbine, style: Ranged, damage: 5d6, range: 80 m, text: Energy, min_level: 11, max_level: 20}
    19: {name: Shoulder Railgun, style: Ranged, damage: 8d6, range: 500 m, text: Super-heavy, min_level: 17, max_level: 20}
    # No levels: it is never issued, only found.
    20: {name: Sunrise Mortar, style: Ranged, damage: 3d6 × 10, range: 1 km, text: "Super-heavy, one shell"}

  armors:
    roll: d20
    each: {kind: Armor}
    1-7: {name: Tire-Tread Vest, ac: 12, min_level: 1, max_level: 2}
    8-12: {name: Road-Sign Mail, ac: 14, min_level: 1, max_level: 6}
    13-16: {name: Riot Gear, ac: 15, min_level: 3, max_level: 11}
    17-18: {name: Ballistic Weave, ac: 16, min_level: 6, max_level: 20}
    19: {name: Trooper Power Armor, ac: 18, suit_points: 50, min_level: 12, max_level: 20}
    20: {name: Siege Power Armor, ac: 20, suit_points: 150, min_level: 20, max_level: 20}

  mundane_items:
    roll: d30
    each: {kind: Item}
    1: Crowbar
    2: 15 m of garden hose
    3: Roll of duct tape
    4: Wind-up flashlight
    5: Live chicken
    6: Shopping cart
    7: Bag of marbles
    8: Hand mirror
    9: Three road flares
    10: Bolt cutters
    11: Lead-lined umbrella
    12: Can of orange spray paint
    13: Folding shovel
    14: Jar of axle grease
    15: Harmonica
    16: Half a pair of binoculars
    17: Bicycle lock and key
    18: Bottle of turnip brandy
    19: Fishing rod
    20: Blue tarpaulin
    21: Fist-sized magnet
    22: Official-looking clipboard
    23: Bear trap
    24: Wind-up alarm clock
    25: Cast-iron skillet
    26: Inflatable flamingo
    27: Box of 20 matches
    28: Mannequin arm
    29: Roller skates
    30: Canary in a colander

  # For the back of a sheet.
  item_tricks:
    - {name: Crowbar, text: "Opens doors, crates and negotiations."}
    - {name: 15 m of garden hose, text: "A rope, a siphon, a snorkel, or a snake in poor light."}
    - {name: Roll of duct tape, text: "Mends anything once, including a prisoner's opinions."}
    - {name: Wind-up flashlight, text: "Loud to wind. Roll it down a corridor and see what bites."}
    - {name: Live chicken, text: "Tests floors, air and strangers. Do not name it."}
    - {name: Shopping cart, text: "A stretcher on the level, and a weapon downhill."}
    - {name: Bag of marbles, text: "Finds the slope of a floor, and ruins a charge."}
    - {name: Hand mirror, text: "Looks round corners, and gives lasers a second opinion."}
    - {name: Three road flares, text: "Light, fire, or a way to say “over here” from somewhere else."}
    - {name: Bolt cutters, text: "Every fence is a gate."}
    - {name: Lead-lined umbrella, text: "A shield against glowing weather, and a poor parachute."}
    - {name: Can of orange spray paint, text: "Marks the way back, and blinds cameras."}
    - {name: Folding shovel, text: "Digs a foxhole, a pitfall or a tactful grave."}
    - {name: Jar of axle grease, text: "Frees a stuck friend, or makes a ladder interesting."}
    - {name: Harmonica, text: "Calms some beasts, and explains why you are loitering."}
    - {name: Half a pair of binoculars, text: "Everything looks closer, on one side."}
    - {name: Bicycle lock and key, text: "Any double door can be shut behind you."}
    - {name: Bottle of turnip brandy, text: "A bribe, a disinfectant or a firebomb, in that order."}
    - {name: Fishing rod, text: "Fetches keys from across a room."}
    - {name: Blue tarpaulin, text: "A tent, a sail, a sled, or a rock to hide under."}
    - {name: Fist-sized magnet, text: "On a string, it goes where you would rather not."}
    - {name: Official-looking clipboard, text: "Frown at it, and walk in anywhere."}
    - {name: Bear trap, text: "Set it, then run away past it."}
    - {name: Wind-up alarm clock, text: "A distraction, up to twelve hours from now."}
    - {name: Cast-iron skillet, text: "Worn under the shirt, it is nearly armor."}
    - {name: Inflatable flamingo, text: "A raft, a cushion or a decoy with dignity."}
    - {name: Box of 20 matches, text: "Twenty chances to make things much worse."}
    - {name: Mannequin arm, text: "Put it in the hole first."}
    - {name: Roller skates, text: "Twice the speed on any smooth floor. Stopping is extra."}
    - {name: Canary in a colander, text: "If it stops singing, leave. The colander is a hat."}
