# Only name and text are needed, so a two-column spreadsheet can replace either table.
tables:
  all_mutations: [<physical_mutations>, <mental_mutations>]

  physical_mutations:
    roll: d24
    each: {kind: Physical}
    1: {name: Spare Arms, portrait: spare-arms, icon: octoman, uses: Always, text: "Two more arms sprout from your ribs. Make a second melee attack each turn, with no DEX die.", flavor: "Shirts are a problem."}
    2: {name: Manhole Hide, portrait: shoulder-plates, icon: armoured-shell, uses: Always, ac: 16, text: "Iron-gray plates give you AC 16. You sink like a safe.", flavor: "One plate says SEWER. Nobody knows why."}
    3: {name: Battery Spit, icon: acid-blob, uses: 3 a day, range: 10 m, text: "Attack for 4d6 acid damage, or melt a lock, a hinge or a hand-sized hole.", flavor: "You have been asked not to whistle."}
    4: {name: Lobster Claw, portrait: claw, icon: crab-claw, uses: At will, text: "Attack for 2d8 + STR die. A foe of your size or less is held until it saves. Also snips chain.", flavor: "Firm handshake."}
    5: {name: Tarpaulin Wings, portrait: wings, icon: bat-wing, uses: At will, text: "Fly 20 m a round, landing after every third round. Carrying a friend, you can only glide.", flavor: "They snap in the wind all night."}
    6: {name: Eel Glands, portrait: gills, icon: eel, uses: Once a fight, range: Touch, text: "Deal 3d6 with no roll to hit, or 6d6 to a machine. Out of a fight, power a device for a minute.", flavor: "Your hair has never lain flat."}
    7: {name: Starfish Flesh, icon: sea-star, uses: Always, text: "In a fight, regain 1d4 hit points each turn unless you are down or were just burned. Lost limbs regrow in a week.", flavor: "Somewhere your old foot is growing a new you."}
    8: {name: Periscope Eyes, portrait: eye-stalks, icon: eyestalk, uses: Always, text: "Your eyes rise on 1 m stalks. See around corners and in the dark. You are never surprised while awake.", flavor: "Mind the ceiling fan."}
    9: {name: Wallpaper Skin, icon: chameleon-glyph, uses: At will, text: "Keep still and you cannot be seen from over 3 m away. An attack from hiding deals +3d6.", flavor: "You blush in paisley."}
    10: {name: Hypodermic Quills, portrait: quills, icon: porcupine, uses: Always, text: "Whatever hits you in melee takes 1d6. Once a day, fire them all: 3d6 to everyone within 5 m, save for half.", flavor: "Not a hugger."}
    11: {name: Noodle Bones, icon: contortionist, uses: Always, text: "Pour yourself through any gap that fits your skull. Falls and crushing do you half damage.", flavor: "You sleep in a bucket, by choice."}
    12: {name: Reactor Gut, icon: stomach, uses: Always, text: "Radiation cannot harm you. Once a day, eat something that glows to regain 4d6 hit points.", flavor: "Your belly ticks after meals."}
    13: {name: Towrope Tongue, portrait: tongue, icon: lizard-tongue, uses: At will, range: 8 m, text: "Attack to snatch a held object or drag a person to you. It bears your weight if you want to swing.", flavor: "You know how everything tastes."}
    14: {name: Furnace Belch, icon: fire-breath, uses: Once a fight, range: 6 m, text: "Everything in a cone takes 3d6 fire damage, save for half. You must then eat a meal or a shoe.", flavor: "Pardon you."}
    15: {name: Flea Legs, icon: cricket, uses: At will, text: "Leap 15 m in any direction as your move. Landing on a foe adds 1d8 to your melee damage.", flavor: "The knees go the other way now."}
    16: {name: Skunk Vents, icon: poison-gas, uses: 3 a day, range: 5 m, text: "Everyone else in range saves or spends a turn retching. Friends are used to it, and add +5.", flavor: "You always get your own tent."}
    17: {name: Second Head, portrait: second-head, icon: double-face-mask, uses: Always, text: "It keeps watch while you sleep. Roll PSY saves twice and keep the better. The GM plays it.", flavor: "It says that you are the second head."}
    18: {name: Flashbulb Brow, portrait: third-eye, icon: light-bulb, uses: Once a fight, range: 10 m, text: "Foes facing you save or are blind for 1d3 rounds, attacking at −5. You can glow like a lantern at will.", flavor: "Moths adore you."}
    19: {name: Scorpion Tail, portrait: tail, icon: scorpion-tail, uses: At will, text: "Attack for 1d6 + STR die. A living target saves or takes 3d6 more from the venom.", flavor: "It wags when you are happy. People scatter."}
    20: {name: Puffer Body, icon: porcupinefish, uses: Once a fight, text: "When hit, inflate to 3 m across and halve the damage. Until you choose to deflate you float, bounce and plug corridors.", flavor: "Going down again takes a long, rude noise."}
    21: {name: Magnet Marrow, icon: magnet-man, uses: At will, range: 10 m, text: "Walk on steel walls and ceilings, or pull 10 kg of metal to your hand. Anyone holding it saves to hang on.", flavor: "You wake up covered in forks."}
    22: {name: Fruiting Shoulders, portrait: mushrooms, icon: fruit-tree, uses: 3 a day, text: "Pick a warm blue plum from yourself. Whoever eats it today regains 2d6 hit points and needs no supper.", flavor: "It is rude to ask about the pits."}
    23: {name: Cable Spinner, icon: web-spit, uses: 3 a day, range: 15 m, text: "Spin 30 m of sticky rope, or attack to glue a foe in place until it saves.", flavor: "Never mind where it comes from."}
    24: {name: Emergency Molt, icon: split-body, uses: Once a day, text: "When a blow would drop you, it hits your empty skin instead. You pop out 5 m away, unhurt by it and very pink.", flavor: "You have left a self in every town."}

  mental_mutations:
    roll: d24
    each: {kind: Mental}
    1: {name: Migraine Beam, portrait: brain-waves, icon: brain-freeze, uses: At will, range: 20 m, text: "Mental attack: a living target takes 2d6 + your PSY die and sees zigzags.", flavor: "It is better to give than to receive."}
    2: {name: Party Line, icon: telepathy, uses: At will, range: 1 km, text: "Talk silently with anyone you have met. Within 10 m, a mental attack lets you overhear a stranger's thoughts.", flavor: "Sometimes there is breathing on the line."}
    3: {name: Ghost Forklift, icon: forklift, uses: At will, range: 20 m, text: "Slowly lift and move 100 kg by thought. Dropping it on someone is a mental attack for 3d6.", flavor: "You beep when it reverses."}
    4: {name: Spoilers, icon: third-eye, uses: 3 a day, text: "You saw this coming. Have any one d20 at the table rolled again, and keep the new result.", flavor: "You laugh just before the joke."}
    5: {name: Meat Puppeteer, icon: puppet, uses: Once a fight, range: 20 m, text: "Mental attack: you choose what a living target does on its next turn, while you mime it.", flavor: "Stop hitting yourself."}
    6: {name: Machine Whisperer, icon: robot-antennas, uses: Always, range: 10 m, text: "Machines will chat with you, and your mental attacks work on them. Add +4 to work out artifacts.", flavor: "Toasters are terrible gossips."}
    7: {name: Hot Temper, icon: burning-eye, uses: 3 a day, range: 20 m, text: "Mental attack: the target takes 3d6 fire damage, then 1d6 a round until it spends a turn rolling about.", flavor: "You count to ten. Things smolder at six."}
    8: {name: Personal Space, icon: bubble-field, uses: Once a fight, range: 2 m, text: "Raise a dome that absorbs the next 20 damage dealt to you and anyone beside you.", flavor: "Now enforceable."}
    9: {name: Jump Cut, icon: teleport, uses: 3 a day, range: 30 m, text: "As your move, be somewhere else that you can see. A passenger arrives with 1d6 damage and your socks.", flavor: "You skip the dull parts."}
    10: {name: Forgettable, icon: invisible-face, uses: 3 a day, range: 20 m, text: "Mental attack: the target forgets the last minute and overlooks you until you harm it.", flavor: "Your mother calls you “excuse me.”"}
    11: {name: Borrowed Pain, icon: transfuse, uses: At will, range: Touch, text: "Heal a friend of up to 20 hit points, and lose half as many yourself. Those return only with sleep.", flavor: "You have scars from fights you missed."}
    12: {name: Dread Aura, portrait: brain-waves, icon: terror, uses: Once a fight, range: 10 m, text: "One mental attack against every living foe in range: those it beats run away for 1d3 rounds.", flavor: "Babies go quiet. So do wolves."}
    13: {name: Junk Memory, icon: archive-research, uses: 3 a day, range: Touch, text: "Hold an object to relive its most exciting minute. The GM answers two questions about it truly.", flavor: "Never pick up a mop."}
    14: {name: Imaginary Friend, icon: ghost-ally, uses: Once a day, range: 30 m, text: "Everyone can see him for 10 minutes. He has AC 12 and 20 hit points, and attacks with d20+3 for 2d6.", flavor: "His name is Gordon and he has been very patient."}
    15: {name: Vermin Mayor, icon: rat, uses: 3 a day, range: 50 m, text: "The local rats and roaches run one errand, or swarm a foe for 1d6 a round for 3 rounds.", flavor: "You ran unopposed."}
    16: {name: Wandering Eye, portrait: third-eye, icon: all-seeing-eye, uses: 3 a day, range: 50 m, text: "Send your sight drifting through walls for a minute. Your body stands there and drools.", flavor: "Back in a blink."}
    17: {name: Contagious Yawn, icon: sleepy, uses: Once a fight, range: 10 m, text: "Mental attack on up to three living foes: each one beaten sleeps for 1d4 rounds, or until hurt.", flavor: "Even reading this does it."}
    18: {name: Mirror Mind, icon: mirror-mirror, uses: Always, text: "A mental attack that misses you deals 2d6 to its sender. You always know when someone has tried.", flavor: "Nothing in there but the view."}
    19: {name: Down Is Optional, icon: gravitation, uses: 3 a day, range: 20 m, text: "Choose which way one creature falls for a round, up to 10 m. A foe needs a mental attack, and lands for 3d6.", flavor: "You never agreed to gravity."}
    20: {name: Life Siphon, icon: life-tap, uses: 3 a day, range: 10 m, text: "Mental attack: a living target takes 3d6 and you regain as much. Nearby plants wilt.", flavor: "People find you draining."}
    21: {name: Daydream Projector, icon: film-projector, uses: 3 a day, range: 30 m, text: "Show a silent, moving image as big as a truck while you concentrate. A watcher with cause to doubt may save.", flavor: "There is always a hair in one corner."}
    22: {name: Stolen Second, icon: extra-time, uses: Once a day, text: "At any moment, take a whole extra turn while the world holds still. Your nose bleeds.", flavor: "Someone will want them all back."}
    23: {name: Jinx, icon: cracked-glass, uses: Once a fight, range: 20 m, text: "Mental attack: the target subtracts your LK die from its attacks and saves for 3 rounds.", flavor: "You are the only survivor of eleven picnics."}
    24: {name: Grave Radio, portrait: aerial, icon: pocket-radio, uses: Once a day, range: Touch, text: "Tune in to a corpse and ask it three questions. It answers truly, between advertisements.", flavor: "Long-time listener, first-time caller."}
