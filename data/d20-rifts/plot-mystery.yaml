tables:
  # Each has two of the three marks, so that one clue never settles it.
  household:
    - name: Valet Prewster
      mark_one: The breath on the back of his neck smelled of peppermint.
      mark_two: Whoever came up behind him had one squeaking shoe.
      paper: A bill for forty years of shredded trousers, with “ENOUGH” across it. The name is torn off.
      motive: after forty years of being woken at four to open a door
      pleads: a month’s holiday
    - name: Doctor Amory
      mark_one: The breath on the back of his neck smelled of peppermint.
      mark_two: He saw a glove reflected in the lid. Whoever pushed led with the left hand.
      paper: An unsigned proposal for a treatise, “Nine Deaths Observed.” Only the last chapter is blank.
      motive: to finish a treatise on what cats see in between
      pleads: an interview with the patient
    - name: Secretary Voss
      mark_one: Whoever came up behind him had one squeaking shoe.
      mark_two: He saw a glove reflected in the lid. Whoever pushed led with the left hand.
      paper: A draft of an acceptance speech by the next ambassador. It thanks nobody, and is not signed.
      motive: after doing all his work for eleven years while he slept on it
      pleads: the credit for the treaty

recipes:
  mystery_plot:
    - {pick: killer, from: household}
    - {pick: decoy, from: household, where: item != killer}
    - write:
        villain: <killer>
        _killer_seen: 7:30 to 8:30, and 11:30 to 12:30
        _decoy_seen: 6:30 to 7:30, and 8:45 to 9:15
        _other_seen: 8:30 to 10:30
    - write:
        title: The Ninth Life of the Ambassador
        pitch: The ambassador of the cats was murdered three times last night, and would like it looked into before he runs out. A whodunit.
        content_notes: Murder, played lightly; harm to a talking cat; gun violence.
        map_look: town
        summary: >-
          **Ambassador Sixpence** began yesterday with four lives. He was drowned, poisoned and flattened, and has one left. The killer is **<killer>**, who did it <killer.motive>.
          A fast watch throws suspicion on **<decoy>**. The last attempt comes at eight tonight, when he unveils his own monument; if he dies, the cats close their border and keep the mice.
        briefing: >-
          Three chalk outlines have been drawn around town, all of the same cat. He is now sitting on the chief’s desk, pushing the inkwell slowly toward the edge. “Once is diplomacy,” he says.
          “Three times is a pattern. It was my valet, my doctor or my secretary, since nobody else may touch me. I speak in public at eight. I shall come with you, and you may carry me.” The inkwell goes over.
        procedure: >-
          Lay the deposition on the table. The agents go where they like, and can question each **suspect** at home. All three lie about something small, and all wear gloves and a mourning band. Act out their
          **marks** (mints, shoes, left hands) every time. The agents may make **one arrest**; an innocent in the cells ticks twice, and the guilty one is bailed by eight, shaken: +2 on finding A. Each small lie exposed adds +1.
        timetable: |-
          **0:00** The victim gives his statement.
          **0:20** Three scenes of the crime.
          **1:20** The dogcatchers; then an interval.
          **2:05** Interviews and alibis.
          **2:50** Let the players argue it out.
          **3:05** The unveiling. Wind up at 3:45.
        cuts: Have all three suspects summoned to one room, and question them together.
        clock_name: Until eight
        clock_size: 8
        clock_rule: >-
          It is noon. An hour passes with every second place visited, and each rest. He also tries to nap beside any fire, for an hour unless amused.
          When the players are sure, play the skirmish if it is still to come, and skip to eight.
        skirmish: >-
          A van backs across the street and men in gauntlets jump out, with a warrant for one stray. The Ambassador climbs the
          tallest agent and gives advice. A captive has the note, typed on embassy paper, which all three suspects use.
        too_soon: Embassy staff have immunity until they are caught in the act. An arrest holds only until eight.
        ploys: >-
          Each suspect caused one of his five earlier deaths by accident, so knacks and candles show all three lying if they deny killing him. However
          he is locked up, he is in the square at eight.
        puzzle_name: three alibis
        puzzle: >-
          The deposition gives three times of death and the hours for which each suspect is vouched for. One person did all three. Taken at face value, it points to <decoy>.
        answer: >-
          He heard the six o’clock gun at seven, so **his watch is an hour fast**. The deaths were at 7, 9 and 11, and only **<killer>** was unseen at all of them.
        fallback: At the fifth tick he demands his six o’clock supper, showing them the watch. Every clock in sight says five.
        finale: >-
          Let the players make their accusation. Then the sheet drops, the **Marble Lion** steps off its plinth, and the mourners draw knives. If the agents named the wrong person, the enemy acts first. The Ambassador goes up a **tree**.
        ending: >-
          He is safe up there while any agent stands. Stop the killer and the Lion, and the mourners remember another funeral. If the last agent
          falls, so does the tree.
        unarmed: It is still a cat. A mirror’s gleam or a length of rope (Bluff or Larceny <tricky>) sends it headlong into a wall for <wear>.
        won: >-
          The Ambassador declines to come down until everyone has stopped looking. He then says that he solved it. Each agent later finds a dead bird on the pillow, which is his country’s highest honor. Ask what sentence they recommend.
        lost: Every cat in town leaves that night, without looking back. By Sunday the mice have a flag.
        bond_scene: The Ambassador tells each agent, idly, why their partner would make a good murderer. A spirited defense earns a free intuition.
        tongue_scene: These witnesses tell a compatriot which suspect is hiding what small shame.
        first_cache: in the fish pond’s filter
        second_cache: behind the Chancery radiator
        handout_title: Deposition of the Deceased
        handout_icon: cat
        handout_text: |-
          *Taken down from His Excellency, who gave all times by his own pocket watch.*

          “At **seven** the sunset gun woke me, and I dined. At **eight** I was admiring the embassy carp, and was held under. At **ten** I took a restorative at the Creamery, which tasted of almonds. At **midnight** I was singing behind the Opera, and a piano was pushed onto me from behind. I did not turn around. One does not.”

          ### Where the household was
          *From the constables’ notebooks, by the town clock. Nobody saw them at any other time.*

          | Name | In plain view of witnesses |
          |---|---|
          | Valet Prewster | <_killer_seen if killer is Valet Prewster else _decoy_seen if decoy is Valet Prewster else _other_seen> |
          | Doctor Amory | <_killer_seen if killer is Doctor Amory else _decoy_seen if decoy is Doctor Amory else _other_seen> |
          | Secretary Voss | <_killer_seen if killer is Secretary Voss else _decoy_seen if decoy is Secretary Voss else _other_seen> |

          > *Printed on every form:* Curfew is at one. The sunset gun is fired daily at six. Do not feed the rifts.
    - gain: alarms
      count: all
      repeats: no
      from:
        - {name: "2", text: "A flowerpot falls. Whoever is carrying him makes a Reflex save, <easy>, or takes 1d6."}
        - {name: "4", text: "**Skirmish:** dogcatchers, tipped off by an unsigned note."}
        - {name: "6", text: "He vanishes. He is in the nearest cardboard box."}
        - {name: "8", text: "The band strikes up in Monument Square, ready or not."}
    - gain: _people
      count: all
      from:
        - {name: Ambassador Sixpence, who: the late and present victim, wants: justice and then to be let out, voice: "bored. “You may continue to stroke. Stop.”", portrait: "", icon: cat, dodge: 15, aim: 4, stamina: 5, weapon: claws, damage: 1d4}
        - {name: Valet Prewster, who: who sucks peppermints and has a squeaky shoe, wants: one night’s sleep, voice: "funereal. “His Excellency has been sick in the treaty.”", portrait: tie hair-no-hair-3 face-tired, icon: bow-tie, dodge: 12, aim: 4, stamina: 14, weapon: carving fork, damage: 1d8, trick: "Throws a dust sheet over whoever guards the tree."}
        - {name: Doctor Amory, who: left-handed and smelling of peppermint, wants: to be published, voice: "bright. “And how did that feel, dying?”", portrait: glasses-5 hair-bun-2 face-smile, icon: stethoscope, dodge: 13, aim: 3, stamina: 10, weapon: syringe, damage: 2d4, trick: "Promises that it will only sting, and takes notes on the result."}
        - {name: Secretary Voss, who: left-handed and squeaking in one new shoe, wants: a chair without fur on it, voice: "clipped. “What he meant by that was no.”", portrait: hair-medium-straight face-driven tie, icon: fountain-pen, dodge: 14, aim: 5, stamina: 9, weapon: letter opener, damage: 1d6, trick: "Claims immunity, and stabs whoever stops to check."}
    - gain: factions
      count: all
      from:
        - {name: The Alley Opposition, text: "are exiled cats who loathe him but want him beaten fairly. They watch from every wall, and sell one clue for a sardine."}
        - {name: The Worshipful Mourners, text: "follow the party about in veils, weeping by the hour. They claim to be merely early."}
    - pick: twist
      from:
        - {name: A loyal fool, turns: <decoy>, text: "<decoy> loves the killer, guesses the truth and confesses at tick 5, giving the hours in the deposition. Unless shown that they are wrong, <decoy> fights in place of one mourner."}
        - {name: He has miscounted, text: "He forgot a business with a mangle in his youth. He has no lives left, and is running on self-regard. The mason knows, and tells the agents. If he hears of it he faints, and an agent must carry him up the tree."}
        - {name: Previous selves, text: "His three new ghosts turn up at tick 3, not on speaking terms. Each repeats any clue from its own death, if praised above the others."}
    - gain: _findings
      count: all
      from:
        - {letter: A, name: The killer is <killer>, text: "Two marks fit only one suspect, and the paper gives the reason.", skill: Sense Motive, effect: yield, use: "Lay out the case, and offer <killer.pleads>. The killer breaks down and asks for a chair."}
        - {letter: B, name: The mourners are hired knives, text: "They were paid with a check that has bounced.", skill: Bureaucracy, effect: rout, use: "Show them the bank’s stamp. The larger half dry their eyes and go to see a lawyer."}
        - {letter: C, name: The monument will walk, text: "Tonight’s date, carved on its chest, is what drives it.", skill: Repair, effect: blunt, use: "Chisel the date into next year. It loses all urgency, and attacks at −4."}
    - gain: _clues
      count: all
      from:
        - {name: At the pond, at: 1, proves: A, icon: circling-fish, text: "Coming back here, the Ambassador remembers something. <killer.mark_one>"}
        - {name: Clinking veils, at: 1, proves: B, icon: hood, text: "The mourners at the railings were booked a week ago. One stoops for a hankie, and three knives fall out."}
        - {name: The unpaid tab, at: 2, proves: B, icon: receive-money, text: "“Those people in black tried to pay me with an embassy check, made out for ‘one bereavement.’ It’s no good.”"}
        - {name: Under the piano, at: 3, proves: A, icon: grand-piano, text: "The sight of the pedals jogs the Ambassador’s memory. <killer.mark_two>"}
        - {name: Stone paw prints, at: 3, proves: C, icon: paw-print, text: "Something with marble feet was walked up and down this alley at night, on a leash, for practice."}
        - {name: The rush order, at: 4, proves: C, icon: stone-tablet, text: "A typed note had the mason cut tonight’s date on the chest, in Draconic. “It’s been purring since.”"}
        - {name: A returned check, at: 5, proves: B, icon: bank, text: "Payable to the Worshipful Mourners, “for making sure.” The paw print is forged. It is stamped NO FUNDS."}
        - {name: An overdue book, at: 6, proves: C, icon: book-cover, text: "“Statues, and How to Set Them for a Given Day,” left in the waiting room. All three suspects sit here."}
        - {name: In the shared grate, at: 7, proves: A, icon: burning-book, text: "<killer.paper>"}
    - gain: _places
      count: all
      from:
        - name: The Embassy Pond
          icon: circling-fish
          on_map: outdoors water trees
          look: A small chalk outline floats on the water. The carp look smug.
          act: "The first death. He remembers only if it is **acted out**, with an agent as the cat. The **carp** saw everything, but upside down and for three seconds; Diplomacy <tricky> gets “it had gloves, and the gun was only an hour ago.”"
        - name: The Creamery
          icon: milk-carton
          on_map: counter tables
          look: A low dive, with saucers. The piano has been taken away.
          act: "The second death. The **barmaid** is terrified for her license. Test the saucer (Medicine <tricky>) to show that the poison was on the rim and her cream is blameless, and the agents can rest here without a tick."
        - name: Opera Alley
          icon: grand-piano
          on_map: outdoors hall rubble barrels
          look: A piano lies on its face. There is a tail-shaped gap in the chalk.
          act: "The third death. Lifting the **piano** (Athletics <tricky>, or a jack) frees a stagehand, who saw nothing but heard eleven strike. The Opposition heckles from the wall, and challenges an agent to a singing match (Bluff <tricky>), for any one clue."
        - name: The Mason’s Yard
          icon: stone-crafting
          on_map: outdoors statue graves
          look: Eight small headstones in a row, and a large clean patch.
          act: "The monument has already gone to the square, under guard. The **mason** is owed for all eight. Get the Ambassador to pay (Diplomacy <hard>) or pick his collar (Larceny <tricky>), and she lends her best **chisel**: +2 on finding C."
        - name: The Fishmonger’s
          spare: 1
          icon: fish-smoking
          on_map: small counter barrels
          look: A queue of cats, all pretending to be passing by.
          act: "The **fishmonger** stands to lose his best customer, and has set a trap for the murderer. Spot it (Notice <tricky>) or hang in a net for an hour. He apologizes with a bag of **sardines**."
        - name: The Dog Consulate
          spare: 2
          icon: sitting-dog
          on_map: seats fire
          look: The obvious suspect is overjoyed that you have come.
          act: "The **consul** confesses to everything, in case it helps. Sense Motive <easy> clears him. Told that he is good, he will sniff one suspect and say truly whether they have been near the pond."
        - name: The Chancery
          icon: fountain-pen
          on_map: box shelves tables
          look: Everything on every desk is nailed down.
          act: "**Voss** is signing the Ambassador’s name to things, with a stuffed paw. Pressed (Bureaucracy <tricky>), she admits that he has not read a paper in years, and that all three of them can get at the checkbook."
        - name: The Surgery
          icon: stethoscope
          on_map: small beds cages
          look: The Ambassador has become twice as wide as the door.
          act: "Getting him inside is Survival <tricky>, or 1d4 in scratches. **Amory** keeps hiding a jar. It holds the worming pills that she puts in his pâté, and she begs the agents not to say."
        - name: The Servants’ Hall
          icon: fireplace
          on_map: ell fire tables
          look: Forty bells on the wall, each labeled NOW.
          act: "All three suspects take their meals here. **Prewster** will not open his wardrobe. Intimidate or Search <tricky> reveals a spaniel, whom he has loved in secret for six years."
        - name: Monument Square
          icon: lion
          on_map: huge outdoors statue dais trees
          look: Bunting, a brass band, and something large under a sheet.
          act: "Sentries let nobody near the **sheet** before eight. Agents who come early may choose where everyone stands, suspects included."
    - gain: _foes
      count: all
      from:
        - {name: Dogcatcher, role: Raider, icon: fishing-net, dodge: 12, aim: 3, stamina: 8, weapon: pole and loop, damage: 1d6, trick: "Paid per head, and vague about species. Snatches the cat on a natural 20; bailing him out ticks."}
        - {name: Hired Mourner, role: Guard, icon: hooded-assassin, dodge: 13, aim: 4, stamina: 7, weapon: stiletto, damage: 1d8, trick: "Falls sobbing on your shoulder, point first."}
        - {name: The Marble Lion, role: Heavy, icon: lion, dodge: 13, aim: 5, stamina: 9, weapon: stone paw, damage: 2d6, trick: "Bats at whoever moved last. Sits in any square drawn on the ground, once."}
    - gain: _moments
      count: all
      repeats: no
      from:
        - {name: Customs Inspector, skill: Sense Motive, deed: "can tell, of one suspect, whether the small lie is the only one", favor: "notes that the watch was bought one time zone east"}
        - {name: Interpreter, skill: Knowledge, deed: "reads his tail, which says that he is terrified and likes them", favor: "had all three suspects to tea, and has views"}
        - {name: Deserter, skill: Notice, deed: "knows a bladed stance under a veil, at fifty paces", favor: "fires the sunset gun, and swears to the hour"}
        - {name: Smuggler, skill: Stealth, deed: "moves the Ambassador across town in a coat, dodging the flowerpot", favor: "remembers who bought bitter almonds"}
        - {name: Field Medic, skill: Medicine, deed: "performs three autopsies on a patient who interrupts, and finds each an hour older than he says", favor: "clears one innocent suspect by the bruises"}
        - {name: Rift Surveyor, skill: Survival, deed: "finds the cats’ way between walls, saving an hour", favor: "gives the true time of sunset"}
        - {name: Scrap Mechanic, skill: Repair, deed: "opens the pocket watch, and sees it has been put forward", favor: "lifts the piano, and keeps it"}
        - {name: Radio Reporter, skill: Bluff, deed: "announces a fourth murder, and one innocent suspect is plainly sorry", favor: "taped the Opera, crash and time signal included"}
        - {name: Bounty Tracker, skill: Intimidate, deed: "outstares the leader of the Opposition, who gives up a clue", favor: "allows a second arrest"}
        - {name: Hedge Scholar, skill: Search, deed: "pieces the burned paper together, down to an initial", favor: "knows which word wakes a statue"}
        - {name: Camp Advocate, skill: Bureaucracy, deed: "gets the dogcatchers’ warrant thrown out, and half of them with it", favor: "was in line all night and confirms the constables’ times"}
        - {name: Carnival Sharp, skill: Larceny, deed: "goes through a suspect’s pockets during a condolence", favor: "supplies a stunt cat"}
    - {gain: _speakers, count: all, from: [the embassy gardener, the milk boy, a second soprano, the piano tuner, the mason’s apprentice, the scullery maid, a lamplighter]}
