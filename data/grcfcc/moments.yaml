# A moment for each character in a long adventure. Every plot sets up two scenes for each knack, and three feats.
formulas:
  spotlight_scene: >-
    plot.to_reach if knack = 1 else plot.to_wreck if knack = 2 else plot.to_sway if knack = 3
    else plot.to_sense if knack = 4 else plot.to_mend if knack = 5 else plot.to_fix
  second_scene: >-
    spotlight_scene if not plot.also_reach else plot.also_reach if knack = 1 else plot.also_wreck if knack = 2
    else plot.also_sway if knack = 3 else plot.also_sense if knack = 4 else plot.also_mend if knack = 5 else plot.also_fix
  odd_seat: number over 2 * (number / 2)
  # Each seat starts looking at another knack, so that two characters seldom get the same scene.
  spotlight_order: 9 if item is Wits else knack - first_knack + (6 if knack under first_knack else 0)
  first_knack: 6 if number = 1 else 2 if number = 2 else 4 if number = 3 else 3 if number = 4 else 1 if number = 5 else 5
  knack_need: >-
    "Something is out of reach" if knack = 1 else "Something needs breaking" if knack = 2
    else "Someone will not cooperate" if knack = 3 else "Something is hidden" if knack = 4
    else "Someone is getting hurt" if knack = 5 else "A machine will not go"
  turn_of_feat: turn = number - 3 * ((number - 1) / 3)

tables:
  knacks:
    - {name: Climbing, knack: 1, suits: Fliers and leapers}
    - {name: Breaking, knack: 2, suits: Blasters}
    - {name: Talking, knack: 3, suits: Mind benders}
    - {name: Noticing, knack: 4, suits: Seers}
    - {name: Rescuing, knack: 5, suits: Healers and shields}
    - {name: Fixing, knack: 6, suits: Tinkerers}

  # How each spell and mutation meets its knack's scene. Wits is for powers that house rules add.
  spotlights:
    - {name: Towrope Tongue, knack: 1, how: "one long lick."}
    - {name: Tarpaulin Wings, knack: 1, how: "three flaps and a bad landing."}
    - {name: Flea Legs, knack: 1, how: "straight up, from a standstill."}
    - {name: Magnet Marrow, knack: 1, how: "there is just enough metal in it."}
    - {name: Cable Spinner, knack: 1, how: "a sticky line, first try."}
    - {name: Noodle Bones, knack: 1, how: "up the inside of a pipe."}
    - {name: Spare Arms, knack: 1, how: "two to climb, two to work."}
    - {name: Puffer Body, knack: 1, how: "inflate, and drift up."}
    - {name: Ghost Forklift, knack: 1, how: "mind the beeping."}
    - {name: Jump Cut, knack: 1, how: "skip the climb."}
    - {name: Down Is Optional, knack: 1, how: "fall up to it."}
    - {name: Vermin Mayor, knack: 1, how: "the constituents form a ladder."}
    - {name: Imaginary Friend, knack: 1, how: "Gordon is taller than he looks."}
    - {name: Emergency Exit, knack: 1, how: "a door opens right beside it."}
    - {name: Gravity Holiday, knack: 1, how: "swim up."}
    - {name: Borrowed Tentacle, knack: 1, how: "it has the reach."}
    - {name: Battery Spit, knack: 2, how: "one well-placed gob."}
    - {name: Lobster Claw, knack: 2, how: "snip."}
    - {name: Furnace Belch, knack: 2, how: "it needs only a deep breath."}
    - {name: Hot Temper, knack: 2, how: "think about it until it smokes."}
    - {name: Hypodermic Quills, knack: 2, how: "a full volley shreds it."}
    - {name: Manhole Hide, knack: 2, how: "be thrown at it."}
    - {name: Scorpion Tail, knack: 2, how: "find the weak spot, repeatedly."}
    - {name: Jinx, knack: 2, how: "it was about to fall apart anyway."}
    - {name: Gamma Lance, knack: 2, how: "cut along the dotted line."}
    - {name: Pocket Doomsday, knack: 2, how: "stand well back."}
    - {name: Half-Life, knack: 2, how: "give it a few centuries."}
    - {name: Barbed Garden, knack: 2, how: "the roots pull it to bits."}
    - {name: Skunk Vents, knack: 3, how: "anything, to end this conversation."}
    - {name: Second Head, knack: 3, how: "good head, bad head."}
    - {name: Flashbulb Brow, knack: 3, how: "the third degree."}
    - {name: Migraine Beam, knack: 3, how: "nobody argues through a headache."}
    - {name: Party Line, knack: 3, how: "pose as a conscience."}
    - {name: Meat Puppeteer, knack: 3, how: "make them nod."}
    - {name: Forgettable, knack: 3, how: "try every approach until one works."}
    - {name: Dread Aura, knack: 3, how: "just stand closer."}
    - {name: Contagious Yawn, knack: 3, how: "the sleepy agree to anything."}
    - {name: Daydream Projector, knack: 3, how: "show how it could end."}
    - {name: Please Hold, knack: 3, how: "they forget their objection."}
    - {name: Word from Our Sponsor, knack: 3, how: "a friend would help."}
    - {name: Periscope Eyes, knack: 4, how: "it is plain from above."}
    - {name: Wallpaper Skin, knack: 4, how: "wait unseen until someone lets it slip."}
    - {name: Spoilers, knack: 4, how: "you have seen this part."}
    - {name: Junk Memory, knack: 4, how: "the nearest litter saw it all."}
    - {name: Wandering Eye, knack: 4, how: "look inside everything."}
    - {name: Mirror Mind, knack: 4, how: "a stray thought bounces in."}
    - {name: Grave Radio, knack: 4, how: "some old bones nearby know."}
    - {name: Ask the Satellite, knack: 4, how: "it was watching."}
    - {name: Dead Channel, knack: 4, how: "the answer shows in the static."}
    - {name: Starfish Flesh, knack: 5, how: "step in, and grow it back later."}
    - {name: Reactor Gut, knack: 5, how: "take the dose, and ask for more."}
    - {name: Fruiting Shoulders, knack: 5, how: "a plum puts it right."}
    - {name: Emergency Molt, knack: 5, how: "leave a skin to take the harm."}
    - {name: Personal Space, knack: 5, how: "room for two."}
    - {name: Borrowed Pain, knack: 5, how: "take it on yourself."}
    - {name: Life Siphon, knack: 5, how: "run it in reverse, this once."}
    - {name: Stolen Second, knack: 5, how: "there is just time."}
    - {name: Benign Growth, knack: 5, how: "better than new, with extras."}
    - {name: Hubcap Halo, knack: 5, how: "clang, and saved."}
    - {name: Understudies, knack: 5, how: "another you takes the worst."}
    - {name: Eel Glands, knack: 6, how: "hold both wires."}
    - {name: Machine Whisperer, knack: 6, how: "it only wanted to be asked."}
    - {name: Percussive Maintenance, knack: 6, how: "there, just left of center."}
    - {name: Junk Butler, knack: 6, how: "he is related to it."}
    - {name: Wits, knack: 4, how: "any power that fits will do."}
