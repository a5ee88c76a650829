recipes:
  siege_plot:
    - set: {skirmishes: 2, dines_second: 1d2 = 1, calls_climb: 1d2 = 1}
    - write:
        villain: The Marchioness of Hounds
        quarry: Leveret
        cook: Corporal <surname_a>
        envoy: Attaché <surname_b>
        first_door: <'the Cistern' if calls_climb else 'the Signal Tower'>
        third_door: <'the Signal Tower' if calls_climb else 'the Cistern'>
        second_door: <'the Canteen' if dines_second else 'the Mule Lines'>
    - write:
        title: Nobody Is Being Sent Back
        pitch: A girl has claimed asylum, and the Wild Hunt would like her returned. Hold one small fort until dawn. A siege.
        content_notes: A hunted child; dogs in fights; gun violence; border controls.
        map_look: ruin
        summary: >-
          **Leveret**, twelve years old and long in the ear, has been the Wild Hunt’s quarry since spring. Her asylum becomes final if she is still in the
          **fort** at dawn. The garrison has remembered an appointment. The **Marchioness of Hounds** will call at three doors in the night, as
          etiquette demands, and ride in by the yard at first light.
        briefing: >-
          She came under the barrier at dusk, on all fours, and said the word correctly. You stamped the form. Now frost is
          spreading down the road, horns are sounding in the clouds, and the last truck of the garrison has just turned the corner. An arrow
          thuds into the notice board. It carries an engraved card. The girl looks up from her soup. “This is usually,” she says, “when
          people explain why they can’t.”
        procedure: >-
          Hand over the card, and sketch the fort. The night has three **watches**. In each, every agent tries the task in one place. Some tasks
          **secure** a door, but the fort’s old wards hold only **two at a time**. Then the players say where they stand, and the Hunt calls. At the
          right door they have surprise; from a wrong one they arrive in round two. If the door called at is not secured, mark a **breach**.
        timetable: |-
          **0:00** Meet the agents and the applicant.
          **0:20** First watch; the first call.
          **1:20** Second watch; the second call.
          **2:15** Ten minutes’ break.
          **2:25** Third watch; the parley.
          **3:05** Dawn, then the paperwork at 3:45.
        cuts: Settle the second call with one attack roll each. Every miss costs that agent 1d6.
        clock_name: The night
        clock_size: 8
        clock_rule: |-
          Every breach adds one huntsman at dawn.

          [boxes 3]

          Each circle is an hour from ten o’clock. The watches end at the third, fifth and seventh. The agents get a rest after each call.
        skirmish: >-
          The lurchers come through the door like smoke, two abreast. A secured door holds back half of them until round three.
          Any that gets past goes for Leveret, and drags her 10 m a turn toward the way it came in. If it gets her there she kicks free, but mark a breach.
        too_soon: >-
          Until dawn she is only moonlight and manners. Bullets pass through, and she remarks on it. Her old claim can be approved only by daylight.
        ploys: >-
          If Leveret leaves the fort, by road or by rift, her claim lapses. She may be hidden all night, but not at dawn.
        puzzle_name: the calling card
        puzzle: >-
          The Hunt cannot lie in print. Its card and a walk around the fort show which three doors it will try, and in what order.
        answer: >-
          **<capital first_door>, <second_door>, <third_door>.** The calls run <'cellar, ground, roof' if calls_climb else 'roof, ground, cellar'>.
          The Gate is the front door, and wet feet rule out <'the Mule Lines' if dines_second else 'the Canteen'>.
        fallback: Leveret’s ears swivel toward the right door a minute early, for anyone who thinks to watch her (Notice <easy>).
        finale: >-
          The wall turns to mist and the Hunt rides through it, behind **Old Sorrow**, a hound as big as a hay wagon. Leveret stands at the **flagpole** and must not
          run, or she is fair game. Each round, somebody has to give her a new reason to stay; this takes no action.
        ending: >-
          The agents need only last. The sun reaches the flag after round ten, or as soon as the Marchioness and the hound are stopped. The case is
          lost if they all fall, or if two rounds pass with no reason given.
        unarmed: Shout the wrong commands at the hound (Survival or Intimidate <tricky>) and it runs into things, for <wear>.
        won: >-
          The sun touches the flag, and the horses blow away like breath. Leveret sleeps for two days with her boots off. The garrison returns
          and complains about the mess. Ask who signs as her guardian.
        lost: She runs, to draw them off. The agents hear the horns on clear nights, and know she is still ahead.
        bond_scene: In the third watch a voice outside offers each agent their partner’s life in trade for the girl. Whoever answers it well ignores one hit at dawn.
        tongue_scene: A few stranded travelers are hiding here. Asked in their own speech, each gives +2 on one task.
        first_cache: under a bunk in the Guardroom
        second_cache: at the bottom of the Cistern
        handout_title: With Compliments
        handout_icon: hunting-horn
        handout_text: |-
          *The Marchioness of Hounds presents her compliments to the occupants, and understands that they have something of hers.*

          She will **call three times** tonight, at one, at three and at five, and each time at a different one of these doors:

          | Door | Which she understands to be |
          |---|---|
          | The Barrier Gate | The front door, at ground level |
          | The Canteen | At ground level, and where one dines |
          | The Cistern | In the cellar, and knee deep |
          | The Mule Lines | At ground level, and full of beasts |
          | The Signal Tower | On the roof, and drafty |

          ### The household will kindly note
          - The front door is for tradesmen.
          - Each call is paid <'higher up' if calls_climb else 'lower down'> than the one before.
          - One does not <'go among beasts' if dines_second else 'dine'> <'after' if calls_climb else 'before'> wetting one’s feet.

          Should these calls not be returned, she will attend in the yard at dawn, with everybody.

          > **Dress:** whatever you can run in. No reply is expected, or possible.
    - gain: alarms
      count: all
      repeats: no
      from:
        - {name: "3", text: "**Skirmish:** lurchers pour in by <first_door>."}
        - {name: "5", text: "**Skirmish:** a second pack tries <second_door>."}
        - {name: "7", text: "The Marchioness rides up to <third_door>, and offers a year’s head start in place of asylum. She answers three polite questions truthfully."}
        - {name: "8", text: "Gray light. Everyone to the Parade Yard."}
    - gain: _people
      count: all
      from:
        - {name: The Marchioness of Hounds, who: who has not dismounted in three centuries, wants: never to be the one running, voice: "a hostess’s. “But how brave. And is this all of you?”", portrait: top-hat long-ears hair-long face-contempt, icon: hunting-horn, dodge: 15, aim: 5, stamina: 8, weapon: whip, damage: 1d6, trick: "Her hit drags the target 4 m away from the girl."}
        - {name: Leveret, who: the applicant, wants: to finish one meal sitting down, voice: "very fast, then frozen. “What was that? Sorry. Spoon.”", portrait: long-ears whiskers hair-medium-bangs face-cute, icon: rabbit, dodge: 16, aim: 2, stamina: 6, weapon: kick, damage: 1d4}
        - {name: <cook>, who: the cook who missed the truck, wants: to be a coward but keeps forgetting, voice: "aggrieved. “I suppose you’ll all want sandwiches with your doom.”", portrait: helmet face-tired moustache-1, icon: person, dodge: 11, aim: 3, stamina: 13, weapon: ladle, damage: 1d6}
        - {name: <envoy>, who: from the Ministry, wants: no incident before his pension, voice: "passive. “It might be felt that a door had been left open.”", portrait: tie glasses-2 hair-short-2 face-suspicious, icon: briefcase, dodge: 12, aim: 3, stamina: 9, weapon: pocket pistol, damage: 1d8}
    - gain: factions
      count: all
      from:
        - {name: The Hunt, text: "is cruel, punctual and helpless before good manners. A formal introduction stops any rider for a minute’s small talk."}
        - {name: The Ministry, text: "telephones every watch to hint at a handover. Demand that in writing, and it sends a crate of flares instead, which will secure one door."}
    - pick: twist
      from:
        - {name: The unbolted door, turns: <envoy>, text: "<envoy> undoes the second door just before the call, unless someone stands there. His cuffs are rusty. Unless locked up, he rides at dawn in place of a huntsman."}
        - {name: She gives herself up, text: "After the second call Leveret slips off to the Barrier Gate, leaving a thank-you note. Talk her back (Diplomacy <easy>) or mark a breach."}
        - {name: A second applicant, text: "One beaten lurcher rolls over and asks for asylum. If it is granted, he names the next door and gives up any one clue."}
    - gain: _findings
      count: all
      from:
        - {letter: A, name: Riders must obey the horn, text: "Three long notes mean “gone home.”", skill: Athletics, effect: rout, use: "Fill your lungs and blow it on the bugle. Half the huntsmen, rounded up, wheel away cursing."}
        - {letter: B, name: Old Sorrow is blind, text: "He hunts by nose alone, and mule liniment ruins it.", skill: Survival, effect: blunt, use: "Get upwind and douse him. His attacks take −4 from then on."}
        - {letter: C, name: The Marchioness was once the quarry, text: "She applied here as Tansy Hare. Her claim is still pending.", skill: Bureaucracy, effect: yield, use: "Approve it, aloud. She gets down from her horse and asks if there is any soup."}
    - gain: _clues
      count: all
      from:
        - {name: The factory whistle, at: 1, proves: A, icon: whistle, text: "Far off, a mill hoots three long times. Six riders turn for home, and have to be fetched back."}
        - {name: A low scratch, at: 1, proves: C, icon: quill, text: "Cut in the gatepost at a child’s height, very old: TANSY HARE WAITED HERE. Outside, one rider will not look at it."}
        - {name: Bugle manual, at: 2, proves: A, icon: bugle-call, text: "“Three long notes: disperse. Not to be practiced near the fair folk, who take it personally.”"}
        - {name: Leveret’s story, at: 3, proves: B, icon: rabbit, text: "“The big one looked right at me once, in a field of wild garlic. Then he walked into a tree.”"}
        - {name: The untouched stall, at: 4, proves: B, icon: donkey, text: "Huge paw prints circle the outer wall. They swerve, sneezing distance, from the window where the liniment stands."}
        - {name: The oldest file, at: 5, proves: C, icon: files, text: "“Hare, Tansy, age 12, long ears. Pursued. Told to come back Monday.” Nobody has stamped it."}
        - {name: Verse in the damp, at: 6, proves: A, icon: scroll-unfurled, text: "A sentry’s rhyme on the wall: “One to mount and two to roam, three and long to send them home.”"}
        - {name: White eyes, at: 7, proves: B, icon: spyglass, text: "The searchlight falls full on the great hound’s face. His eyes are like milk, and he does not blink."}
        - {name: Under the hat, at: 7, proves: C, icon: top-hat, text: "A gust lifts the Marchioness’s veil. Two long ears are pinned flat beneath it, one with an old bite out."}
    - gain: _places
      count: all
      from:
        - name: The Barrier Gate
          icon: barrier
          on_map: box counter
          look: A striped pole, between you and four hundred horses.
          act: "A **herald** waits to be insulted, and for a good one admits that his mistress never uses this door. Post a **toll** so complicated (Bureaucracy <tricky>) that one huntsman is still in line at dawn."
        - name: The Guardroom
          icon: bunk-beds
          on_map: beds crates
          look: Twelve hands of cards lie face down, where they were dropped.
          act: "A **bugle** hangs over the stove. The **arms locker** (Larceny <tricky>) holds iron nails, enough to secure any one door without a roll. The telephone rings, and it is the Ministry."
        - name: The Canteen
          icon: cooking-pot
          on_map: large tables fire
          look: Every chair but one has been stacked against the serving hatch.
          act: "Leveret is under the table. She talks to whoever gets down there with her, and lends them her **scarf**. **Secure it** by coaxing <cook> to part with his **salt** (Diplomacy <tricky>), or by eating a whole plate of his stew."
        - name: The Mule Lines
          icon: donkey
          on_map: hall cages barrels
          look: Nine army mules, unimpressed by the supernatural.
          act: "A jug of **liniment** makes the eyes water from here. **Secure it** by backing the mules up to the door (Survival <tricky>). Whoever fails is kicked for 1d4, as a demonstration."
        - name: The Chapel of Ease
          spare: 1
          icon: church
          on_map: small cross altar
          look: The god of thresholds has a shelf here, and a tip jar.
          act: "He is small and has been asleep. Promise him something hard, such as never slamming a door again, and he **moves one call** to a door of the agents’ choosing. Ask the player to keep the promise."
        - name: The Contraband Cage
          spare: 2
          icon: firework-rocket
          on_map: cages crates
          look: Forty years of confiscated fireworks, sweating gently.
          act: "Repair <tricky> builds one **surprise**, to be described by its maker. It deals 2d6 to two foes. On a failure it works just as well, at a moment of your choosing."
        - name: The Pending Room
          icon: files
          on_map: ell shelves
          look: Paper to the ceiling, turning to peat at the bottom.
          act: "Leveret’s form lacks a **fixed address** and two **character witnesses**. Have the players supply them aloud; a finished form erases one breach. Looking for a precedent turns up the clue."
        - name: The Cistern
          icon: well
          on_map: round water pillars
          look: Black water, reflecting a moon that is not in here.
          act: "Anything that shows the Hunt’s moon is a door. **Secure it** by dragging the iron **lid** across (Athletics <tricky>), or by clouding the water with flour, ink or stew."
        - name: The Signal Tower
          icon: watchtower
          on_map: small octagon stairs
          look: Hoofprints are appearing in the clouds, at about eye level.
          act: "**Secure it** by starting the **searchlight** (Repair <tricky>). The Marchioness circles up here all night with her hound, and nods to anyone who waves."
        - name: The Parade Yard
          icon: flying-flag
          on_map: huge outdoors box dais barrels
          look: Whitewashed stones, a flagpole, and too much open ground.
          act: "The law requires the applicant to be under the **flag** at sunrise. A watch spent here raises cover for everyone’s first round."
    - gain: _foes
      count: all
      from:
        - {name: Frost Lurcher, role: Raider, icon: hound, dodge: 12, aim: 3, stamina: 6, weapon: cold teeth, damage: 1d6, trick: "Tries to get past you more than to hurt you. Cannot resist a thrown stick."}
        - {name: Huntsman, role: Guard, icon: cloaked-figure-on-horseback, dodge: 13, aim: 3, stamina: 8, weapon: boar spear, damage: 1d8, trick: "Rides 20 m a turn. Will not strike anyone who is in mid-bow."}
        - {name: Old Sorrow, role: Heavy, icon: wolf-head, dodge: 11, aim: 5, stamina: 10, weapon: jaws, damage: 2d6, trick: "Bites whoever last touched the girl, or wears her scarf."}
    - gain: _moments
      count: all
      repeats: no
      from:
        - {name: Customs Inspector, skill: Bureaucracy, deed: "demands vaccination papers for the pack, and two lurchers are turned away", favor: "sends over impounded horseshoes"}
        - {name: Interpreter, skill: Sense Motive, deed: "hears the Marchioness stumble on the word “Monday”", favor: "explains how to be unforgivably polite"}
        - {name: Deserter, skill: Intimidate, deed: "gets on the radio and shames three soldiers into coming back, securing a door", favor: "returns alone, with coffee"}
        - {name: Smuggler, skill: Stealth, deed: "drags the girl’s scarf over the moor, and a call comes an hour late", favor: "takes the other travelers out of danger"}
        - {name: Field Medic, skill: Medicine, deed: "draws an elf-shot from Leveret’s heel, after which she trusts them entirely", favor: "certifies her unfit to be chased"}
        - {name: Rift Surveyor, skill: Knowledge, deed: "finds that dawn reaches the flagpole a minute early, costing the huntsmen their first turn", favor: "forecasts the first door"}
        - {name: Scrap Mechanic, skill: Repair, deed: "wires the generator to a doorknob, which secures it and is very funny", favor: "parks a wreck across any entrance"}
        - {name: Radio Reporter, skill: Bluff, deed: "broadcasts an army’s worth of voices, and erases a breach", favor: "has the whole town put lamps in its windows"}
        - {name: Bounty Tracker, skill: Survival, deed: "reads the pack’s circling, and rules out two doors", favor: "grants an injunction against one named huntsman"}
        - {name: Hedge Scholar, skill: Search, deed: "digs out the Hunt’s own rule book, worth one clue of any finding", favor: "remembers every quarry by name"}
        - {name: Camp Advocate, skill: Diplomacy, deed: "talks the man from the Ministry into signing as a witness", favor: "links arms around the flagpole"}
        - {name: Carnival Sharp, skill: Bluff, deed: "puts on paper ears and draws the hound’s first round, from behind cover", favor: "sends six child actors to confuse matters"}
    - {gain: _speakers, count: all, from: [a bride who missed her bus, the muleteer, a seller of lightning rods, the drunk in the cell, an elderly pilgrim, the laundress, a lost trombonist]}
