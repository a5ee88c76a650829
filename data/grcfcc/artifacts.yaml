tables:
  # looks is all that players see until they work the thing out.
  artifacts:
    roll: d20
    1: {name: Wound Stapler, kind: Medicine, icon: stapler, complexity: 18, uses: 6, value: 60, looks: "A hinged white jaw that leans toward blood.", text: "Heals 3d6 hit points as an action. The patient screams, and is then offered a sticker."}
    2: {name: Everlamp, kind: Gadget, icon: flashlight, complexity: 18, uses: Endless, value: 50, looks: "A warm, heavy tube with one glass eye, shut tight.", text: "Throws daylight 50 m. Once a fight, a foe saves or is blind for a round. It cannot be turned off again."}
    3: {name: Foam Grenade, kind: Armament, icon: foam, complexity: 19, uses: 1, value: 40, looks: "A pink egg with a ring on top and a picture of a calm policeman.", text: "Thrown up to 20 m, it fills 5 m with hard foam. All inside save or are stuck for 10 minutes."}
    4: {name: Instant Dinner Wand, kind: Gadget, icon: hot-meal, complexity: 20, uses: 10, value: 80, looks: "A greasy baton with three pictures of a smiling cow.", text: "Turns 1 kg of anything dead into a hot, safe meal for six. It is always lasagna."}
    5: {name: Rad-Flush Patches, kind: Medicine, icon: sticking-plaster, complexity: 20, uses: 4, value: 90, looks: "Four yellow squares in a wallet. They smell of mint.", text: "A patch ends any poison and blocks all radiation for an hour. The wearer sweats blue."}
    6: {name: Gecko Mittens, kind: Gadget, icon: winter-gloves, complexity: 21, uses: Endless, value: 120, looks: "Two furry pouches, stuck firmly to a piece of ceiling.", text: "Climb any wall or ceiling at half speed. To let go, you must say please."}
    7: {name: Crowd Soother, kind: Armament, icon: sonic-screech, complexity: 22, uses: 5, value: 150, looks: "A trumpet with a trigger and no mouthpiece.", text: "Everyone in a 10 m cone takes 2d6, and saves or spends a turn lying down."}
    8: {name: Babel Collar, kind: Gadget, icon: heavy-collar, complexity: 22, uses: Endless, value: 140, looks: "A studded band that mutters when anything barks.", text: "Talk with any beast or machine, at +2 on its reaction roll. It also translates your stomach."}
    9: {name: Decoy Puck, kind: Gadget, icon: holosphere, complexity: 23, uses: 5, value: 160, looks: "A black disk. A tiny copy of you sometimes stands on it.", text: "Projects a moving double of you within 30 m for a minute. Foes attack it first, until they hit AC 14."}
    10: {name: Courage Inhaler, kind: Medicine, icon: aerosol, complexity: 23, uses: 3, value: 180, looks: "A bent little pipe with a lion on it.", text: "For one fight, attack twice each turn and ignore fear. Afterward, take 2d6 and weep."}
    11: {name: Executive Ray Pen, kind: Armament, icon: ray-gun, complexity: 24, uses: 8, value: 220, looks: "A slim gold rod, engraved FOR 25 YEARS OF SERVICE.", text: "An energy weapon: attack within 30 m for 5d6, or cut through a steel door in a minute. It also writes."}
    12: {name: Master Lanyard, kind: Gadget, icon: key-card, complexity: 24, uses: 4, value: 240, looks: "A tiny portrait of a tired man, on a ribbon.", text: "Opens any powered door, or makes one machine save or obey an order. You must answer to Dennis."}
    13: {name: Storm Umbrella, kind: Marvel, icon: umbrella, complexity: 25, uses: 5, value: 300, looks: "A hooked cane with bare ribs and no cloth.", text: "Opens into a force dome 3 m wide that absorbs 30 damage. It is unlucky indoors: −1 on LK saves that day."}
    14: {name: Commuter Belt, kind: Marvel, icon: jetpack, complexity: 25, uses: 6, value: 320, looks: "A wide belt with two scorched cups and a drink holder.", text: "Fly 30 m a round for 10 minutes. At five each evening it tries to take you to a suburb."}
    15: {name: Second Opinion, kind: Medicine, icon: defibrilate, complexity: 26, uses: 2, value: 400, looks: "Two flat irons, joined by a curly cord to a box that sighs.", text: "Revives someone dead for under an hour, with 3d6 hit points and one memory that belongs to a stranger."}
    16: {name: Folding Hole, kind: Marvel, icon: hole, complexity: 27, uses: Endless, value: 450, looks: "A round black napkin. Crumbs dropped on it do not land.", text: "Makes a tunnel 1 m wide and 2 m deep in any surface, until it is peeled off from either end."}
    17: {name: Tame Lightning, kind: Armament, icon: bottled-bolt, complexity: 27, uses: 4, value: 500, looks: "A flask that purrs and makes your fillings ache.", text: "Uncorked, it strikes three targets within 30 m for 6d6 each, save for half, and comes home if called."}
    18: {name: Pause Remote, kind: Marvel, icon: tv-remote, complexity: 28, uses: 3, value: 650, looks: "A slab with fifty rubber studs. One is worn smooth.", text: "One target within 20 m is frozen in time for 1d4 rounds, with no save. Nothing can harm or move it."}
    19: {name: Spare You, kind: Medicine, icon: cryo-chamber, complexity: 29, uses: 1, value: 800, looks: "A frosted jar with a thumb-shaped dent in the lid.", text: "Prick your thumb. When you next die, you climb out of the jar an hour later, whole, naked and hungry."}
    20: {name: Orbital Complaint Line, kind: Armament, icon: defense-satellite, complexity: 30, uses: 1, value: 1000, looks: "A red telephone in a suitcase. It is already ringing.", text: "Name a spot in sight. Two rounds later the sky deals 4d6 × 10 to everything within 15 m of it, roof or no roof."}

  mishaps:
    roll: d6
    1: {name: Alarm, text: "It shrieks for its owner for a minute. Something comes."}
    2: {name: Shock, text: "You take 2d6 and your hair stands up for a week."}
    3: {name: Misfire, text: "It works once, on the worst target in range, and spends a use."}
    4: {name: Child lock, text: "It clamps onto your hand until someone works it out."}
    5: {name: Update, text: "It shows a slowly filling bar and is useless until dawn."}
    6: {name: Warranty void, text: "It bursts. Everyone within 3 m takes 3d6, DEX save for half."}
