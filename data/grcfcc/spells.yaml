tables:
  # text is the plain success; strong and mighty are what higher spell checks add.
  wizard_spells:
    roll: d16
    1: {name: Gamma Lance, school: Fallout, icon: laser-blast, range: 30 m, lasts: Instant, text: "A green ray burns one target for 4d6, save for half.", strong: "6d6", mighty: "9d6, to all in a line", flavor: "The shadow stays on the wall for years."}
    2: {name: Pocket Doomsday, school: Fallout, icon: mushroom-cloud, range: 40 m, lasts: Instant, text: "A waist-high mushroom cloud deals 2d6 to all within 4 m of it, save for half.", strong: "4d6", mighty: "7d6, within 8 m", flavor: "Just like the old days, only cuter."}
    3: {name: Benign Growth, school: Fallout, icon: regeneration, range: Touch, lasts: Instant, text: "New flesh, roughly the right color, heals 3d6. One body can stand this three times a day.", strong: "5d6", mighty: "8d6, and ends poison", flavor: "The extra ear drops off by Tuesday."}
    4: {name: Half-Life, school: Fallout, icon: sands-of-time, range: 10 m, lasts: Instant, text: "A door-sized object ages to dust, or a machine takes 5d6, save for half.", strong: "a truck, or 7d6", mighty: "a house, or 10d6", flavor: "Everything was going to anyway."}
    5: {name: Please Hold, school: Signal, icon: rotary-phone, range: 20 m, lasts: 1d3 rounds, text: "One creature saves or stands listening to faint music for 1d3 rounds, or until hurt.", strong: "three creatures", mighty: "every foe in range", flavor: "Their attack is important to us."}
    6: {name: Dead Channel, school: Signal, icon: tv, range: 30 m, lasts: 1 minute, text: "Hissing static fills 10 m for a minute. No eye, ear or sensor works inside it.", strong: "you can see in it", mighty: "so can your friends", flavor: "Do not wave back at the shapes."}
    7: {name: Word from Our Sponsor, school: Signal, icon: megaphone, range: 10 m, lasts: 10 minutes, text: "One listener saves or trusts you as an old friend for 10 minutes, or until betrayed.", strong: "for a day", mighty: "a whole crowd", flavor: "Nine out of ten warlords agree."}
    8: {name: Ask the Satellite, school: Signal, icon: satellite-communication, range: Orbit, lasts: Instant, text: "Something lonely in orbit answers one yes-or-no question. It takes one call an hour.", strong: "three questions", mighty: "it also draws a map", flavor: "It always asks if you have to go so soon."}
    9: {name: Junk Butler, school: Scrap, icon: robot-golem, range: 10 m, lasts: 10 minutes, text: "One servant rises from litter for 10 minutes: AC 13, 15 hit points, d20+3 for 2d6.", strong: "30 hit points, 3d6", mighty: "60 hit points, 5d6", flavor: "You clanged?"}
    10: {name: Hubcap Halo, school: Scrap, icon: shield-echoes, range: Touch, lasts: One fight, text: "Orbiting scrap absorbs the next 10 damage to one creature in this fight. One halo each.", strong: "20 damage", mighty: "20, for three creatures", flavor: "Holiness, with a rattle."}
    11: {name: Percussive Maintenance, school: Scrap, icon: gear-hammer, range: Touch, lasts: 10 minutes, text: "Thump a dead machine or lock and it works, or opens, for 10 minutes.", strong: "for a day", mighty: "or an artifact regains a use, once", flavor: "The magic is in knowing where."}
    12: {name: Barbed Garden, school: Scrap, icon: barbed-wire, range: 30 m, lasts: 1 minute, text: "Wire sprouts across 6 m. Anyone in it takes 1d6 a round and must save to move.", strong: "2d6", mighty: "3d6, and it spares friends", flavor: "Thrives in any soil."}
    13: {name: Emergency Exit, school: Rift, icon: exit-door, range: Touch, lasts: 1 round, text: "Draw a door. For one round it opens on any spot within 20 m, seen or not.", strong: "200 m", mighty: "anywhere you have slept", flavor: "An alarm will sound, in some other world."}
    14: {name: Borrowed Tentacle, school: Rift, icon: tentacle-strike, range: 20 m, lasts: 3 rounds, text: "It grabs one foe, who is pinned and takes 2d6 a round until it saves, for up to 3 rounds.", strong: "3d6", mighty: "4d6, and three tentacles", flavor: "The owner has not noticed yet."}
    15: {name: Understudies, school: Rift, icon: two-shadows, range: Self, lasts: One fight, text: "A you from a worse timeline steps in, takes the next hit meant for you, and vanishes.", strong: "two of you", mighty: "four of you", flavor: "They are honestly glad to get out."}
    16: {name: Gravity Holiday, school: Rift, icon: floating-platforms, range: 20 m, lasts: 1 minute, text: "One willing creature swims through the air at walking speed for a minute.", strong: "three, for 10 minutes", mighty: "everyone, and the truck", flavor: "Be near the floor when it gets back."}

  corruptions:
    roll: d12
    1: {name: Night Light, text: "Your skeleton glows through your skin. You can never hide in the dark."}
    2: {name: Geiger Voice, text: "You click between words, and faster when you lie."}
    3: {name: Bad Dubbing, text: "Your voice arrives a second after your lips move. Take −1 on reaction rolls."}
    4: {name: Burnt Shadow, text: "Your shadow is scorched onto the nearest wall and stays there. Animals distrust you."}
    5: {name: Copper Hair, text: "Your hair turns to wire. Electricity deals you 1d6 more."}
    6: {name: Spoiler of Milk, text: "Food that you carry rots in an hour, and then tries to leave."}
    7: {name: Test Pattern, text: "Your eyes show colored bars. You are blind for 1d3 rounds, and look it forever."}
    8: {name: Slow Leak, text: "A pinhole rift opens in your chest and whistles. Take 2d6 damage now."}
    9: {name: Loose Teeth, text: "Your teeth drop out, and by dawn small keys grow in. One of them fits something."}
    10: {name: Wrong Hand, text: "You swap a hand with another you. It is tattooed and willful: −1 on attacks for a day."}
    11: {name: Meltdown, text: "Everyone within 5 m, you included, takes 2d6. You steam in the rain from now on."}
    12: {name: Noticed, text: "Something beyond the rifts learns your name. Lose 1 Luck. It sends small, wet gifts."}
