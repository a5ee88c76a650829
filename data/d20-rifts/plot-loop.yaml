recipes:
  loop_plot:
    - pick: bomb
      from:
        - {name: A, sum: 16}
        - {name: B, sum: 21}
        - {name: D, sum: 16}
        - {name: E, sum: 22}
    - write:
        villain: Mr. Lyle
        watchmaker: Widow <surname_a>
        van_man: Young <surname_b>
        fire_chief: Captain <surname_c>
    - write:
        title: Ten Past Eleven, Again
        pitch: At noon the town blows up. At eleven it is fine. You are the only ones who have noticed. A time loop.
        content_notes: Repeated explosions and deaths, undone; fire; gun violence.
        map_look: town
        summary: >-
          **Mr. Lyle** has insured the town against explosion, for a sum paid *per occurrence*. He blows it up at noon, and winds the hour back with a stolen **key**. He has done so 412 times. The agents have just begun to
          remember, and the hour is wearing through: it will stand three more goes, and the one after is for keeps. They must find his bomb, and then him.
        briefing: >-
          It is eleven o’clock. A goose runs past the window. The chief says, “Quiet day,” and drops a doughnut, jam side down. You do an hour’s paperwork. At noon the sky goes white, the roof leaves, and you
          see your own skeleton reach for its hat. It is eleven o’clock. A goose runs past the window. The chief says, “Quiet day,” and looks at you oddly, because one of you has caught the doughnut.
        procedure: >-
          Put the docket on the table. A **loop** is four quarters, and in each the party can visit any one place. At noon everything resets except memories, **wounds** and whatever is in the agents’ hands; vitality comes back, and the dead wake with 1 wound point.
          Anything that they have **done once** they can do again, with no roll and no time. Start every loop with the goose.
        timetable: |-
          **0:00** Introductions. Blow everyone up.
          **0:20** The first loop: let them flounder.
          **1:10** The second, with the skirmish.
          **2:00** Break. Say “quiet day” on returning.
          **2:10** The third loop.
          **2:50** The perfect hour, told by the players; the belfry at 3:05.
        cuts: Make the third loop the last. The agents wake knowing one clue of each finding, from goes that they have forgotten.
        clock_name: Three spare hours
        clock_size: 12
        clock_rule: >-
          Tick each quarter. A failed check can be retried at once for another. An early blast fills the rest of that loop, but never skips the
          skirmish. In the final hour they replay every success, try one new thing, and climb the tower.
        skirmish: >-
          The air ticks, and slivers of bright nothing come skating down the street. Bystanders hang frozen, and make good cover,
          though it seems rude. The fight takes no time at all, and noon soon mends everybody’s vitality.
        too_soon: The real one never leaves the belfry. Any other Lyle fades when struck, saying, “That’s new.”
        ploys: >-
          A bomb held through noon goes off, and there is a fresh one at eleven. By any way in, the belfry is empty until five to twelve. All roads
          out of town lead back to the goose.
        puzzle_name: five crates
        puzzle: >-
          The bomb is in one of five crates at the Freight Dock. All have trembler locks, and opening the wrong one sets it off and ends the loop. The docket gives contents and weights.
        answer: >-
          **Crate <bomb>** should weigh <bomb.sum> kg and weighs <bomb.sum + 5>. Crate C is also wrong, but 3 kg *light*: that is the goose.
        fallback: They can simply guess, and be blown up, and know better. <van_man> recalls which one made his back twinge, if bought lunch.
        finale: >-
          It is five to twelve. Lyle stands by the great key with his Yesterdays, copies of himself left over from other loops, and the clock’s iron **Bell Jack** steps off its rail. The pendulum crosses the floor on even rounds, and
          Athletics <easy> rides it anywhere; a failure deals 1d6.
        ending: >-
          Noon strikes after round eight. Stop Lyle and the Jack before that, and the key will stop the bomb’s clock too. After it, a live bomb loses
          the case; with a dead one, fight on until they stop or the agents fall.
        unarmed: Set it against its own gears (Repair or Knowledge <tricky>), so that the Jack strikes itself for <wear>.
        won: >-
          It is one minute past twelve. Nobody knows what will happen next, and the agents may find this upsetting. The townsfolk recall nothing, but keep buying them drinks. Ask what each does with the afternoon, and who gets the goose.
        lost: The hour snaps. The town survives as a ten-minute scrap, mostly goose, which surveyors visit with care. If the green was cleared, those four hundred get out.
        bond_scene: At each noon, ask two agents what they say to their partner in the last second, and then make them face each other at eleven. Each gains 1 GP.
        tongue_scene: These people mutter the same thing every loop. An agent who understands can finish the sentence, and be obeyed as a prophet.
        first_cache: in the watchmaker’s unclaimed repairs
        second_cache: in Lyle’s sample case
        handout_title: Delivery Docket, 11 a.m.
        handout_icon: wooden-crate
        handout_text: |-
          *Five crates for the Founders’ Day lunch, to be held at the Freight Dock until noon. Do not shake, drop or open.*

          | Crate | Declared contents | Weighed at the gate |
          |---|---|---|
          | A | 3 hams, 2 hymnals | <21 if bomb = "A" else 16> kg |
          | B | 1 anvil, 1 ham | <26 if bomb = "B" else 21> kg |
          | C | 4 geese, 3 hymnals | 14 kg |
          | D | 2 hams, 2 geese | <21 if bomb = "D" else 16> kg |
          | E | 1 anvil, 5 hymnals | <27 if bomb = "E" else 22> kg |

          ### Standard weights for customs purposes

          | Article | Weight |
          |---|---|
          | Anvil, ceremonial | 15 kg |
          | Ham | 4 kg |
          | Goose, live | 3 kg |
          | Crate, empty | 2 kg |
          | Hymnal | 1 kg |

          > Received in good order. *The signature has been written so many times that it has gone through the paper.*
    - gain: alarms
      count: all
      repeats: no
      from:
        - {name: "4", text: "Noon. Next time the colors are faded, and Lyle has noticed them."}
        - {name: "7", text: "**Skirmish:** split seconds, sent to keep them busy."}
        - {name: "8", text: "Noon. Next time there are holes in the sky, and people skip words."}
        - {name: "12", text: "Noon, with a sound of tearing. The hour that follows is the real one."}
    - gain: _people
      count: all
      from:
        - {name: Mr. Lyle, who: an actuary and policyholder, wants: a round five hundred, voice: "says your lines with you. “‘You’ll never get away with it.’ Yes.”", portrait: brimmed-hat glasses-3 tie hair-short-2 face-tired, icon: pocket-watch, dodge: 16, aim: 4, stamina: 6, weapon: sword cane, damage: 1d8, trick: "Has seen it all before. An attack described in a truly silly way gets +4."}
        - {name: <watchmaker>, who: keeper of the town clock, wants: her key back, voice: "exact. “I have a feeling that I have had this feeling.”", portrait: lens hair-gray-bun face-old, icon: person, dodge: 11, aim: 3, stamina: 8, weapon: mainspring, damage: 1d6}
        - {name: <van_man>, who: who drove the crates, wants: to propose to the waitress by noon, voice: "never gets there. “Doris, I was wondering if, is that the time?”", portrait: peaked-cap hair-short-1 face-cute, icon: person, dodge: 12, aim: 3, stamina: 10, weapon: hand truck, damage: 1d6}
        - {name: <fire_chief>, who: of the fire brigade, wants: one real fire before she retires, voice: "wistful. “An explosion? You’re just saying that.”", portrait: helmet hair-medium-1 face-driven, icon: fire-axe, dodge: 12, aim: 3, stamina: 10, weapon: axe, damage: 1d8}
    - gain: factions
      count: all
      from:
        - {name: The Founders’ Day Committee, text: "will not cancel for any reason. It can be made to move things, if told that a rival suggested leaving them."}
        - {name: The Déjà Vu Society, text: "are six cranks who half remember. They believe the agents instantly, and will run one errand a loop."}
    - pick: twist
      from:
        - {name: Her finest hour, turns: <fire_chief>, text: "<fire_chief> remembers too, and lives for the one second of blaze. Unless promised a bonfire, she defends the belfry in place of a Yesterday."}
        - {name: The goose knows, text: "It has remembered all 412 loops, and has been running to get help. Followed, it leads to one clue in each loop, and it bites Lyle on sight."}
        - {name: An earlier attempt, text: "In the second loop the agents meet themselves, faded, from a go that went wrong. These advise against crate C, and dissolve while arguing."}
    - gain: _findings
      count: all
      from:
        - {letter: A, name: The Yesterdays have not been paid, text: "Each thinks that he is the real Lyle, and the sole claimant.", skill: Bluff, effect: stall, use: "Ask which of them gets the money. They lose two turns finding out."}
        - {letter: B, name: The Jack must strike the hours, text: "It counts aloud, and cannot bear to be put off.", skill: Notice, effect: blunt, use: "Catch its rhythm and shout other numbers. It is at −4 to hit for good."}
        - {letter: C, name: The policy is void, text: "Clause 40 excludes any event that has been undone.", skill: Bureaucracy, effect: yield, use: "Take him through the wording. He is owed nothing, and he lets go of the key."}
    - gain: _clues
      count: all
      from:
        - {name: A telegram, at: 1, proves: C, icon: envelope, text: "Misdelivered at 11:05: “LYLE. RE YOUR 412 CLAIMS. KINDLY SEND RUBBLE. SEE CLAUSE 40.” He has never received it."}
        - {name: Table for nine, at: 2, proves: A, icon: coffee-cup, text: "Nine identical men, some rather faded, sit at separate tables. Each tells the waitress that he will soon be rich, and that those others are temps."}
        - {name: The lost count, at: 3, proves: B, icon: ringing-bell, text: "The iron man on the tower is still striking eleven. A bingo caller yells “four,” and it swings wide and has to start over."}
        - {name: Nine signatures, at: 4, proves: A, icon: quill-ink, text: "The bill for the crates has been signed “Lyle, the original” nine times, each crossing out the one before."}
        - {name: The repair book, at: 5, proves: B, icon: notebook, text: "“Bell Jack: sound, but highly strung. No arithmetic to be done within its hearing.”"}
        - {name: The small print, at: 6, proves: C, icon: magnifying-glass, text: "Under a lens, the policy’s last full stop reads: “40. Nothing is payable on a loss that has since not happened.”"}
        - {name: Nine yachts, at: 6, proves: A, icon: scroll-quill, text: "Nine drawers hold nine plans for the same yacht. Each includes a note on how to get rid of the other eight."}
        - {name: The old claim, at: 7, proves: C, icon: files, text: "“We rebuilt so fast after the great fire that the insurers wouldn’t pay. No ruin, no money. It’s in all their policies.”"}
        - {name: A dented helmet, at: 7, proves: B, icon: brodie-helmet, text: "“That iron fellow went for me once, up the ladder. I was counting rungs out loud, and he kept missing.”"}
    - gain: _places
      count: all
      from:
        - name: The Duty Office
          icon: donut
          on_map: small counter tables
          look: The same sunbeam, the same fly, the same doughnut.
          act: "Every loop starts here, and the first visit is free. The **chief** signs anything for agents who predict three things running. With that signature, one check in each loop succeeds unrolled."
        - name: The Rendezvous Café
          icon: coffee-cup
          on_map: tables counter
          look: A young man is holding a ring under the table, and a tray is about to fall.
          act: "<van_man> has the **key to the dock**, and is no use until he has proposed. Coach him (Diplomacy <tricky>); each failure teaches one thing Doris hates, for +2 next time. She has been ready for years."
        - name: Founders’ Green
          icon: party-flags
          on_map: large outdoors stalls dais
          look: Bunting, bingo, and four hundred people with under an hour to live.
          act: "At twenty past, a **pram** rolls toward the pond (Athletics <easy>). The grateful mother chairs the Committee. Clearing the green takes her word, a better party elsewhere, or Intimidate <hard>."
        - name: The Freight Dock
          icon: wooden-crate
          on_map: box crates vehicles
          look: Five crates. All are ticking, and two are also honking.
          act: "The blast starts here. Get in with the driver’s key or Larceny <tricky>, and solve the **puzzle**. Disarming the right crate is Repair <tricky>. Lyle sees that noon is quiet, and winds back anyway."
        - name: The Betting Shop
          spare: 1
          icon: horse-head
          on_map: small counter seats
          look: The 11:40 is about to be won by Unlikely Trousers, at 200 to 1.
          act: "Let them enjoy it. **Winnings** held in the hand survive noon, but the bookie’s scales find them a little faded (Bluff <tricky>). They will buy any one person’s whole hour."
        - name: The Music Teacher’s
          spare: 2
          icon: grand-piano
          on_map: small ell seats
          look: "A card in the window: FIRST LESSON FREE."
          act: "It is always the first lesson. An agent who comes here has, it turns out, been coming for hundreds of loops, and is a **virtuoso**. One performance will draw any crowd anywhere."
        - name: The Watchmaker’s
          icon: pocket-watch
          on_map: small shelves machines
          look: Two hundred clocks, all with a worn patch between eleven and twelve.
          act: "<watchmaker> is tied up in the **long case**; listen for the one that is swearing (Notice <easy>). She explains the key, how many goes are left, and that the belfry door can be opened only at five to twelve."
        - name: Providential Mutual
          icon: briefcase
          on_map: box shelves tables
          look: One desk, one umbrella, and 412 claim forms in a neat stack.
          act: "**Lyle** rents the back room, and is in until half past. He denies nothing, since they will forget. Acting as if they will (Bluff <tricky>) gets him boasting, and he names one safe crate. Harm him, and it is only a Yesterday."
        - name: The Fire Station
          icon: fire-axe
          on_map: hall vehicles stairs
          look: The engine has been polished so often that it is slightly smaller.
          act: "<fire_chief> needs proof: soot from a previous noon will do, or Diplomacy <tricky>. She lends the **ladder**, which lets the agents come into the belfry by the clock face and begin wherever they like."
        - name: The Belfry
          icon: clock-tower
          on_map: huge octagon engine stairs
          look: Behind the clock face, a brass key as long as an oar is turning backward.
          act: "The door has a **time lock**. In a spare loop, the stairs take too long, and the agents are just in time to watch Lyle wave. Only a rehearsed hour leaves minutes in hand."
    - gain: _foes
      count: all
      from:
        - {name: Split Second, role: Raider, icon: sands-of-time, dodge: 15, aim: 4, stamina: 5, weapon: sharp moment, damage: 1d6, trick: "The cut appears first, and then the thing arrives."}
        - {name: Yesterday, role: Guard, icon: shadow-follower, dodge: 12, aim: 4, stamina: 8, weapon: umbrella, damage: 1d8, trick: "Copies what the one before him did, even if it went badly."}
        - {name: The Bell Jack, role: Heavy, icon: robot-golem, dodge: 12, aim: 5, stamina: 10, weapon: hammer, damage: 2d6, trick: "Strikes the agents in order, clockwise around your table."}
    - gain: _moments
      count: all
      repeats: no
      from:
        - {name: Customs Inspector, skill: Search, deed: "rules out two crates by their nails alone", favor: "traces the sender, on the ninth ring"}
        - {name: Interpreter, skill: Sense Motive, deed: "hears what Doris is really saying, and settles the café in no time", favor: "has a self outside the loop, taking notes"}
        - {name: Deserter, skill: Notice, deed: "keeps their eyes open through noon, and sees where the flash begins", favor: "clears the green with no questions"}
        - {name: Smuggler, skill: Stealth, deed: "learns every turned back in town, and fits a fifth place into one loop", favor: "will sink one crate, whatever it is"}
        - {name: Field Medic, skill: Medicine, deed: "treats a wound an hour before it happens, restoring 1d6 wound points", favor: "has noticed that everybody is 17 days too old"}
        - {name: Rift Surveyor, skill: Knowledge, deed: "finds the seam in the hour, and darns in two more quarters", favor: "pins the rewinding on the tower"}
        - {name: Scrap Mechanic, skill: Repair, deed: "beats a trembler lock, so one wrong crate can be opened safely", favor: "is, for once, ready early"}
        - {name: Radio Reporter, skill: Bluff, deed: "reads the news five minutes before it happens, and the town will do as told", favor: "has 412 tapes of one hour, and one differs"}
        - {name: Bounty Tracker, skill: Survival, deed: "picks the real Lyle’s trail from the rut that his copies have worn", favor: "hands down 412 consecutive sentences"}
        - {name: Hedge Scholar, skill: Search, deed: "notices that the policy has 39 clauses and 40 full stops", favor: "remembers across noon, and keeps their place"}
        - {name: Camp Advocate, skill: Bureaucracy, deed: "enrolls one Yesterday as a displaced person, and he stays out of the fight", favor: "is used to days like this, and stays calm"}
        - {name: Carnival Sharp, skill: Sense Motive, deed: "finds the one thing Lyle has never seen, and gets a free attack with it", favor: "rehearses the perfect hour like a dance number"}
    - {gain: _speakers, count: all, from: [the bingo caller, a window cleaner, the telegraph girl, the man who chases the goose, a dock watchman, Doris’s mother, the tuba player]}
