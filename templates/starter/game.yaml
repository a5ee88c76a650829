# A whole game in one file. Change anything, then run `ruinpress check` on this folder.
# Indent with spaces. Put text in "double quotes" if it starts with * { or [, or holds a colon.
format: 1
title: Goblin Post
about: >-
  Dragons, liches and things in wells all get mail, and somebody has to take it to them.
  You are small, you are green, and you need a signature.

look:
  color: "#2f6b2a"
  icon: goblin-head # any name from game-icons.net
  heading_font: Chakra Petch # or Fira Sans, Black Ops One, Courier Prime
  frame: round # or chamfer, box, torn, tab
  badge: shield # or circle, hexagon, diamond

# Name a roll once, and the sheets, rules and odds all follow it.
formulas:
  test: 2d6
  target: 10

# The steps that make a character, from the top. <Angle brackets> hold a value, dice or a table to roll on.
character:
  - write: {name: <first_names> <last_names>}
  - {pick: job, from: jobs}
  - set:
      muscle: 1d3 + job.muscle_bonus
      sneak: 1d3 + job.sneak_bonus
      cheek: 1d3 + job.cheek_bonus
      health: 6 + muscle
      stamps: 1d3 + 2
  - {gain: kit, from: gear, count: 3}
  - {pick: quirk, from: quirks}

# What each further level adds. Try: ruinpress characters --level 3
level_up:
  - add: {health: 1d3, stamps: 1}

tables:
  # A list gives every row the same odds.
  first_names: [Nib, Grub, Wick, Snig, Mott, Pog, Fizz, Yarp, Dreg, Titch, Bodge, Skiv]
  last_names: [Inkthumb, Gluetongue, Dogbait, Latecomer, Mudsock, Wrongdoor, Papercut, Twine]
  quirks:
    - Reads the postcards and offers advice.
    - Salutes every letterbox.
    - Has been eaten twice, and returned as undeliverable.
    - Licks stamps recreationally.
    - Knows a shortcut. It is never shorter.
    - Cannot whisper.
    - Is three days from retirement, and has been for years.
    - Shakes every parcel, especially the ticking ones.
  bonds:
    - <other> once mailed you out of a dungeon, second class.
    - You and <other> lost the same parcel and have told nobody.
    - <other> has the hat that should have been yours.
    - You taught <other> to read, as far as the letter G.

  # A roll table gives each row a range. A row may have any fields you like.
  jobs:
    roll: 1d6
    1-2: {name: Hauler, icon: strong, muscle_bonus: 2, knack: "You can lift anything with an address on it."}
    3-4: {name: Runner, icon: sprint, sneak_bonus: 2, knack: "You fit through any gap that a letter would."}
    5-6: {name: Clerk, icon: quill-ink, cheek_bonus: 2, knack: "Anyone handed a form must stop and read it."}

  gear:
    - {name: Endless String, icon: wool, text: "As long as you need, plus one knot that you do not."}
    - {name: Dog Biscuits, icon: dog-bowl, text: "Any beast stops to eat for **1d3** turns."}
    - {name: Official Hat, icon: pointy-hat, text: "Roll Cheek twice against guards, and keep the better."}
    - {name: Letter Opener, icon: plain-dagger, text: "Your hits do +1 harm. Also opens letters."}
    - {name: Homing Pigeon, icon: dove, text: "Carries one message or one very light goblin."}
    - {name: Fragile Sticker, icon: cracked-glass, text: "Whatever you stick it on breaks at the next knock."}
    - {name: Pot of Glue, icon: honey-jar, text: "Holds a door, a boot or a jaw shut for a scene."}
    - {name: Spare Crate, icon: wooden-crate, text: "Climb in, and somebody will carry you indoors."}
    - {name: Brass Whistle, icon: whistle, text: "Everybody looks at you. Friends get +2 Sneak."}

  foes:
    - {name: Gate Hound, icon: wolf-head, health: 4, harm: 1, trick: "Has waited all its life for a postal worker."}
    - {name: Skeleton Butler, icon: skeleton, health: 5, harm: 2, trick: "Insists that nobody is at home."}
    - {name: Mimic Letterbox, icon: mimic-chest, health: 6, harm: 2, trick: "Keeps the hand as well."}
    - {name: Toll Troll, icon: troll, health: 9, harm: 3, trick: "Takes payment in stamps or compliments."}

  customers: [a sleeping dragon, a lich who has moved twice, the thing in the well, a witch who ordered nothing]
  parcels: [a cake that screams, an overdue library book, a crate of bees, a final demand, one left boot]
  places:
    - {name: The Drawbridge, icon: drawbridge, text: "It is up. The bell is on the other side."}
    - {name: The Kitchens, icon: cauldron, text: "The cook is one ingredient short, and it is goblin."}
    - {name: The Long Stair, icon: stairs, text: "Somewhere on it, <1d4 + 2> steps are only painted on."}
    - {name: The Library, icon: bookshelf, text: "Any noise brings down <2d6> angry books."}
    - {name: The Moat, icon: waves, text: "The parcel must stay dry. You need not."}
    - {name: The Crypt, icon: tombstone, text: "All <2d4> residents ask if there is anything for them."}

  tips:
    - {name: A Gold Tooth, icon: tooth, worth: 3, text: "Still warm."}
    - {name: Half a Map, icon: treasure-map, worth: 2, text: "The half without the X."}
    - {name: A Small Wish, icon: magic-lamp, worth: 5, text: "Good for anything up to a sandwich."}
    - {name: Yesterday's Pie, icon: pie-slice, worth: 1, text: "Eat it to regain 1d6 Health."}
    - {name: Cursed Socks, icon: socks, worth: 2, text: "Warm, dry and unable to stop humming."}
    - {name: A Kind Word, icon: conversation, worth: 0, text: "The first ever. Regain all your Stamps."}

# The character sheet. Each "- -" starts a row, and the blocks of a row stand side by side.
sheet:
  icon: <job.icon>
  subtitle: "**Level <level> <job>.** *<quirk>*"
  xp: 5
  rows:
    - - scores:
          - {label: Muscle, value: <signed muscle>, note: <chance of test + muscle at least target> to succeed}
          - {label: Sneak, value: <signed sneak>, note: <chance of test + sneak at least target> to succeed}
          - {label: Cheek, value: <signed cheek>, note: <chance of test + cheek at least target> to succeed}
    - - {track: Health, value: health, note: at 0 you are mailed home}
      - {track: Stamps, value: stamps, ticks: circles, note: spend one to roll again}
    - - list: Knack and kit
        height: 2
        body:
          - "**<job>.** <job.knack>"
          - {each: kit, icon: <icon>, show: ["**<name>**", <text>]}
    - - {notes: Deliveries}
      - {notes: Complaints}
    - - tips:
          - {label: Try something, text: "Roll <test> and add a score. You need <target> or more."}
          - {label: Fight, text: "Try Muscle. Succeed and do 1d3 harm; fail and take the foe's."}
          - {label: Help, text: "Say how, and share the trouble. Your friend adds +1."}

# A card for each row of a table.
decks:
  gear: {each: gear, group: Post Office issue}
  foes: {each: foes, group: Hazard of the job, facts: {Health: <health>, Harm: <harm>}, text: <trick>}

# The rules: headings, each with paragraphs and tables.
rules:
  The job:
    - One of you is the GM. The rest are goblins with one parcel, one address and no backup.
    - Get the parcel there in one piece and come away with a signature, and everybody marks 1 XP for each
      place that they crossed. At 5 XP, go up a level for 1d3 Health and a Stamp.
  Trying things:
    - When it could go wrong, roll <test> and add **Muscle** to shove, **Sneak** to slip by or **Cheek** to talk.
      On <target> or more it works. Otherwise the GM makes things worse, or dents the parcel.
    - A friend who helps adds +1 and shares the trouble. Spend a **Stamp** to roll again.
    - "> Three dents and the parcel opens. Nobody wants that."
  Fighting:
    - Take turns around the table and try Muscle. Succeed and you do 1d3 harm; fail and you take the foe's.
      At 0 Health you are mailed home. Health and Stamps come back between deliveries.
    - {each: foes, icon: <icon>, show: {Foe: "**<name>**\n<trick>", Health: <health>, Harm: <harm>}}
  Making a goblin:
    - Roll 1d3 for each score, and a job, which adds +2 to one of them. Health is 6 + Muscle. Take 1d3+2 Stamps
      and three pieces of kit.
    - {each: jobs, icon: <icon>, show: {d6: <roll>, Job: "**<name>**", Knack: <knack>}}
  Kit:
    - {each: gear, icon: <icon>, show: ["**<name>**", <text>]}

# Treasure: a table to roll on, and hauls that are rolled for you.
loot:
  tables:
    Tips:
      columns: 1
      body:
        - {each: tips, icon: <icon>, show: {d6: <roll>, Tip: "**<name>**", About: <text>, Coins: <worth>}}
  recipe:
    - write: {name: From <customers>}
    - {gain: finds, from: tips, count: 1d2}
  haul:
    - {each: finds, icon: <icon>, show: ["**<name>**", <text>, Worth <worth>]}

# An adventure is rolled like a character. Its scenes are drawn as a map.
adventure:
  recipe:
    - {pick: customer, from: customers}
    - {pick: parcel, from: parcels}
    - write:
        title: <capital parcel>
        pitch: Take <parcel> to <customer>, and get a signature.
    - {make: scenes, from: scene, count: 4}
  opening:
    - "**The delivery.** <pitch>"
    - The customer waits beyond the last scene, and will not sign without a good reason.
    - "**Dents in the parcel**"
    - "[boxes 3]"
  page:
    The route:
      - each: scenes
        body:
          - "### <number>. <name>"
          - <place.text>
          - "**<foe>** (harm <foe.harm>). <foe.trick>"
          - "[boxes <foe.health>]"

recipes:
  scene:
    - {draw: place, from: places}
    - {draw: foe, from: foes}
    - set: {name: place.name, icon: place.icon}

# A table of players, for `ruinpress packet`.
party:
  mix: [job] # spread evenly over the seats
  differ: [quirk]
  bond: <bonds>
  pitch: <job.knack> <quirk>
  tent: <job>
  roster: {Job: <job>, Muscle: <muscle>, Sneak: <sneak>, Cheek: <cheek>, Health: <health>, Kit: <kit>}
  cards: [{deck: gear, each: kit}]
