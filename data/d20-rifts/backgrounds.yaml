tables:
  backgrounds:                      # ranks are in Languages; friend is the first contact
    roll: d12
    1:
      name: Customs Inspector
      portrait: peaked-cap tie
      icon: stamper
      color: "#24477f"
      trained: [Bureaucracy, Search, Sense Motive]
      tool: Official Stamp
      friend: The Tariff Office
      knack: Ask the GC what one person present is hiding in their bags or pockets.
      pitch: Finds the false bottom and has a form for it. Good if you like asking questions.
      advice: "Ask to see everything: papers, luggage, the back room. Search a place before anyone tidies it, watch faces while others talk, and answer any obstacle with a regulation."
    2:
      name: Interpreter
      portrait: headphones or scarf
      icon: conversation
      color: "#1d5f4c"
      trained: [Diplomacy, Sense Motive, Knowledge]
      ranks: 2
      tool: Phrase Cards
      friend: Auntie Ninefold
      knack: Turn one failed Languages check, on either side, into a success.
      pitch: Can talk to nearly anything. Good if you would rather make friends than holes.
      advice: "Go first when the party meets someone strange. Ask what they want before anybody draws, and listen for what they leave out. Most of the people in your way would rather be understood."
    3:
      name: Deserter
      portrait: helmet
      icon: brodie-helmet
      color: "#9c2530"
      trained: [Athletics, Intimidate, Notice]
      tool: Field Radios
      friend: Sergeant Ida Brack
      knack: Make an extra attack on your turn.
      pitch: Left an army and kept the boots. Simple to play, and first through the door.
      advice: "Ask where the exits and the cover are. Do the climbing and the shouting, stand between trouble and your friends, and keep your extra attack for the biggest thing in the room."
    4:
      name: Smuggler
      portrait: bandana or eyepatch or hair-hat-beanie
      icon: cargo-crate
      color: "#7d4a12"
      trained: [Bluff, Stealth, Larceny]
      tool: Lock Roll
      friend: The Night Ferry
      knack: Reveal that you have had one tool or small weapon on you all along.
      pitch: Knows every gap in the fence. Good if you enjoy lying with a straight face.
      advice: "Ask how the goods get in, since there is always another way. Scout ahead, open what is locked, and have a story ready. Leave your hidden item undecided until you know what you need."
    5:
      name: Field Medic
      portrait: medic-helmet
      icon: medical-pack
      color: "#1d5f4c"
      trained: [Medicine, Diplomacy, Notice]
      tool: Trauma Satchel
      friend: Doctor Sabine Oru
      knack: Use an action to give a friend in reach 1d6 + your level in vitality.
      pitch: Patches the living and reads the dead. Everyone will be glad you came.
      advice: "Examine everybody, living or not, because bodies do not lie. People talk while they are being bandaged. In a fight, stay within one move of whoever is taking the hits."
    6:
      name: Rift Surveyor
      portrait: goggles scarf
      icon: compass
      color: "#5a3585"
      trained: [Knowledge, Survival, Athletics]
      tool: Seam Compass
      friend: The Almanac Society
      knack: Make an education check about another plane at the home DC.
      pitch: Maps places that will not hold still. Good if you want to know what that thing is.
      advice: "Ask what is wrong with the place itself: its distances, its weather, its time of day. You know how other worlds behave, and can usually find a route that is not on the map."
    7:
      name: Scrap Mechanic
      portrait: goggles or bandana
      icon: monkey-wrench
      color: "#7d4a12"
      trained: [Repair, Search, Athletics]
      tool: Tinker’s Belt
      friend: Big Tuesday
      knack: Make a dead machine run for one more minute, or a live one lose its turn.
      pitch: Can start anything and stop most of it. Good if you solve problems with your hands.
      advice: "Ask what powers it, and what happens if that stops. Any scene with a machine or a heap of junk is yours. Say what you want to build, and let the GC name the DC."
    8:
      name: Radio Reporter
      portrait: headphones tie
      icon: old-microphone
      color: "#9c2530"
      trained: [Diplomacy, Bluff, Search]
      tool: Instant Camera
      friend: Radio Lantern
      knack: Ask one more question as you leave. The GC says whether the answer is a lie.
      pitch: Is only here for the story. Good if you are nosy and proud of it.
      advice: "Interview everyone, and flatter the guilty: they love to explain. A microphone gets you through most doors. Keep your last question for the person you trust least."
    9:
      name: Bounty Tracker
      portrait: brimmed-hat scarf
      icon: boot-prints
      color: "#454b54"
      trained: [Survival, Intimidate, Stealth]
      tool: Line and Grapnel
      friend: Magistrate Quillon
      knack: Learn which way someone you have met went, and how long ago.
      pitch: Says little and always catches up. Good if you like a chase.
      advice: "Look at the ground before the others walk on it. Follow people unseen, and then be waiting when they get home. Beasts are your department too."
    10:
      name: Hedge Scholar
      portrait: glasses or glasses-2 or glasses-4 scarf
      icon: book-pile
      color: "#5a3585"
      trained: [Knowledge, Search, Medicine]
      ranks: 1
      tool: Residue Lamp
      friend: The Index
      knack: Roll an education or Knowledge check twice and keep the better result.
      pitch: Has read the banned books, some of them twice. Good if you love a puzzle.
      advice: "Ask whether you have read about this, as you generally have. Take charge of the handout and the clues, comb every shelf, and tell the party what the monster cannot stand."
    11:
      name: Camp Advocate
      portrait: tie
      icon: scales
      color: "#24477f"
      trained: [Bureaucracy, Diplomacy, Intimidate]
      ranks: 1
      tool: Official Stamp
      friend: The Queue Committee
      knack: Make a favor check without spending GP.
      pitch: Speaks for people with no papers. Good if you like winning arguments.
      advice: "Find out who has been wronged and who signed the order. Crowds will follow you, and officials fear you. Ask for a big favor early, since one of them is free."
    12:
      name: Carnival Sharp
      portrait: top-hat
      icon: card-joker
      color: "#454b54"
      trained: [Bluff, Larceny, Sense Motive]
      tool: Quick-Change Case
      friend: Madame Encore
      knack: Hold every eye in the room for a round while your friends go unseen.
      pitch: Has five names and a deck with six aces. Good if you like to show off.
      advice: "Be somebody else, loudly. Draw the eye while your friends work, pick the pocket of whoever is laughing, and notice when another liar is in the room."

  quirks:
    - Keeps a packed bag by every door.
    - Was declared dead once and still gets the pension.
    - Collects stamps from countries that never existed.
    - Casts a shadow that runs a little late.
    - Counts the exits aloud.
    - Writes to a twin that nobody else recalls.
    - Has never knowingly stood in the right line.
    - Apologizes to machines.
    - Was born in transit and is a citizen of nowhere.
    - Sneezes when a rift is about to open, and around cats.
    - Carries the key to a house that is now a lake.
    - Trusts anyone who can make decent coffee.
    - Wears three watches, none set to this world.
    - Remembers a war that has not happened yet.
    - Asks for a receipt, even from muggers.
    - Is growing a tomato plant in a helmet.
    - Sleeps soundly only in moving vehicles.
    - Has been banned from a heaven.
    - Names every stray and feeds most of them.
    - Hums the anthem of the losing side.
    - Came for one night, eleven years ago.
    - Is engaged to someone on the far side of a closed rift.
    - Keeps a list of last words, in case of need.
    - Looks nothing like their passport, which is genuine.
