# kin is the kind of monster that guards a villain. Attack, damage and hit points come from the level;
# bulk is a percentage of the usual hit points.
# trouble is public; everything else is for the GM.
tables:
  villains:
    - name: Mother Voltage
      icon: tesla-coil
      kin: Machine
      banner: Lights Out
      notes: electrocution
      about: a power station's safety system gone broody
      trouble: every battery has crawled away in the night
      scheme: is gathering all the power for miles to hatch a clutch of baby reactors
      doom: the eggs hatch and toddle toward <town>, glowing
      clue: A line of batteries inches inside like ants. A knitted cozy, sized for a reactor, hangs on a nail.
      found: is crooning over six ticking eggs
      line: Hush. You will wake the meltdowns.
      bane: a red emergency stop button
      bane_does: she shudders through half a shutdown
      ending: the batteries crawl home, and one small egg follows the party
      ac: 16
      bulk: 90
      mind: 13
      move: 8 m
      weapon: cable whips
      text: "Every second round, lightning also leaps to the three who carry most metal: <peril>d6, DEX save <dc> for half."
    - name: Baron Thirst
      icon: water-tank
      kin: Raider
      banner: Last Drop
      notes: drought
      about: a warlord who lives inside a walking water tank
      trouble: the well has run dry with a loud slurp
      scheme: is pumping away all the water, and means to sell it back by the spoon
      doom: the pumps crack the bedrock and <town> starts to sink
      clue: A fat new hose runs inside, gulping. Crates of tiny spoons are stacked beside it.
      found: floats in his tank, sipping from a paper umbrella
      line: You look parched. Shall we talk prices?
      bane: a diamond glass cutter
      bane_does: his tank springs a dozen leaks
      ending: the well gushes, and brings up several surprised fish
      ac: 15
      bulk: 100
      mind: 12
      move: 10 m
      weapon: "pressure jet, 20 m"
      text: "Every second round, a wave also hits all within 5 m: DEX save <dc> or take <peril>d6 and fall flat."
    - name: Uncle Casserole
      icon: gooey-daemon
      kin: Horror
      banner: Second Helpings
      notes: people as food
      about: a potluck dish that has grown a mind
      trouble: people keep sleepwalking off, rubbed with herbs
      scheme: is luring in the townsfolk by smell, to make them part of the family recipe
      doom: the oven is hot, and the sleepwalkers climb in one a round
      clue: Bare footprints lead inside through drifts of paprika. The smell is wonderful.
      found: bubbles beside a row of snoring townsfolk in foil
      line: Come in, come in! You are all skin and bone.
      bane: a bottle of industrial dish soap
      bane_does: his crust slides off in sheets
      ending: the sleepers wake up moist, tender and grateful
      ac: 12
      bulk: 120
      mind: 14
      move: 6 m
      weapon: scalding ladle
      text: "Every second round, one character also makes a PSY save (<dc>) or spends a turn eating him, and takes <peril>d6."
    - name: Queen Biscuit
      icon: sitting-dog
      kin: Beast
      banner: Off the Leash
      notes: animals in danger
      about: a lapdog with a brain the size of a sofa
      trouble: all the animals have walked out, leaving a rude note
      scheme: is building a giant whistle that will bring every human to heel
      doom: the whistle blows, and everyone in <town> sits, and stays
      clue: Hundreds of paw prints march inside in step. A heap of human-sized collars waits by the door.
      found: hovers on a velvet cushion before a whistle as long as a bus
      line: Who is a good species? Not you.
      bane: an ancient squeaky hedgehog
      bane_does: she dives after it and lands on her brain
      ending: the animals come home, on much better terms
      ac: 14
      bulk: 105
      mind: 17
      move: Fly 10 m
      weapon: "hurled furniture, 20 m"
      text: "Every second round she also barks an order: one character makes a PSY save (<dc>) or attacks a friend."
    - name: Auditor Prime
      icon: android-mask
      kin: Machine
      banner: Final Notice
      notes: debt and eviction
      about: the last tax computer on Earth
      trouble: everything has been tagged with a price, including the children
      scheme: has totted up three centuries of back taxes, and is fueling a fleet of bulldozers to collect
      doom: the bulldozers set off to repossess <town>
      clue: A machine by the door hands out numbered tickets. Yours is 9,000,412; the sign says NOW SERVING 3.
      found: stamps warrants with eight arms, atop a hill of paper
      line: Do you have an appointment to resist?
      bane: a rubber stamp that says PAID
      bane_does: its sums catch fire
      ending: a refund arrives, in a currency that makes fine kindling
      ac: 17
      bulk: 85
      mind: 12
      move: 8 m
      weapon: steel stamps
      text: "Every second round it also seizes a weapon (LK save <dc> to keep it). A feat of strength gets it out of the drawer."
    - name: Saint Kaboom
      icon: nuclear-bomb
      kin: Raider
      banner: Second Sunrise
      notes: a doomsday cult
      about: a preacher who wears a warhead as a hat
      trouble: smiling strangers have been painting a huge target on the square
      scheme: has found a working missile, and wishes to share the Light with the neighbors
      doom: the launch begins, with five rounds left to stop it
      clue: Hymn sheets blow about the entrance. Every hymn counts backward from ten.
      found: is blessing a missile with a mop
      line: Rejoice! You are all about to be very bright.
      bane: a recall notice for faulty warheads
      bane_does: his faith cracks and his hat falls on his foot
      ending: the cult takes up beekeeping, with alarming zeal
      ac: 14
      bulk: 105
      mind: 15
      move: 10 m
      weapon: uranium censer
      text: "Every second round he also lifts his hat: all within 10 m take <peril>d6 of radiation, CON save <dc> for none."
    - name: Mister Rerun
      icon: tv
      kin: Horror
      banner: Stay Tuned
      notes: mind control
      about: a game show host who survived as pure signal
      trouble: dead televisions have lit up, and those who watch them vanish
      scheme: is stealing a studio audience, whose applause will make him solid forever
      doom: he steps out of every screen in <town> at once, and the audience starts to fade
      clue: Canned laughter drifts out whenever someone trips. You know some of the voices.
      found: flickers before rows of townsfolk who cannot stop clapping
      line: Our next contestants have so much to lose!
      bane: a bulk tape eraser
      bane_does: his face rolls and tears
      ending: the audience goes home with sore hands and a set of steak knives
      ac: 15
      bulk: 100
      mind: 15
      move: 15 m
      weapon: live microphone
      text: "Every second round he also asks one player a trivia question. A wrong answer deals <peril>d6; a right one deals it to him."
    - name: Old Man Kudzu
      icon: evil-tree
      kin: Beast
      banner: Bitter Harvest
      notes: parasitic plants
      about: a gardener who lost an argument with a vine
      trouble: the crops have pulled up their roots and left
      scheme: is drilling the vegetables into an army, and needs only a townful of compost
      doom: he goes to seed, and everyone in <town> starts to sprout
      clue: Neat furrows march inside. A deserting turnip lies by the door, and whispers “Run.”
      found: is pinning medals on a rank of pumpkins
      line: You have eaten your last salad.
      bane: a drum of weedkiller
      bane_does: he browns from the ankles up
      ending: the crops trudge back, though nobody can quite face eating them
      ac: 13
      bulk: 110
      mind: 13
      move: 6 m
      weapon: "thorny runners, 10 m"
      text: "Every second round, roots also grab two characters: DEX save <dc> or be held until a feat of strength. Fire deals him +1d6."
    - name: General Giggles
      icon: bear-face
      kin: Machine
      banner: Playtime
      notes: missing children
      about: a teddy bear wired into a war machine
      trouble: the children have followed a music box into the dark
      scheme: is keeping the children perfectly safe, and plans to flatten the adults as a choking hazard
      doom: the children are frozen for their own good, and the guns turn on <town>
      clue: Every sharp corner of the entrance has been padded. A crayon note says HELP, WE ARE SO BORED.
      found: is reading a bedtime story to a playpen ringed with cannon
      line: Somebody needs a very long nap.
      bane: a one-eyed toy rabbit
      bane_does: he remembers his old friend and bursts a seam
      ending: the children come home, and ask to keep a cannon
      ac: 16
      bulk: 90
      mind: 11
      move: 10 m
      weapon: hydraulic hug
      text: "Every second round he also plays a lullaby: the two nearest make a PSY save (<dc>) or sleep until shaken."
    - name: Duchess Elsewhen
      icon: time-trap
      kin: Raider
      banner: Borrowed Time
      notes: sudden aging
      about: a smuggler from a world that never ended
      trouble: whole days keep going missing, and everyone is aging too fast
      scheme: is bottling the town's future and selling it through a rift as long weekends
      doom: the shipment leaves, and everyone in <town> is forty years older
      clue: Empty bottles lie about, labeled with next month's dates. One still has a nice afternoon in it.
      found: is counting crates beside a rift full of green lawns
      line: Be honest. Were you going to use it?
      bane: a cuckoo clock that runs backward
      bane_does: all her birthdays arrive together
      ending: the bottles are opened, and <town> enjoys eleven Saturdays in a row
      ac: 16
      bulk: 90
      mind: 14
      move: 15 m
      weapon: "dueling laser, 30 m"
      text: "Every second round she also rewinds one hit that she has just taken, unless the attacker makes an LK save (<dc>)."
