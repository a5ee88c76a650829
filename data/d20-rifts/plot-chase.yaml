tables:
  far_gates: [Aunt’s Gate, Drovers’ Gate, Herons’ Gate, Miter Gate, Owl Gate, Tinkers’ Gate, Plum Gate, Beggars’ Gate]

  # The house's speed decides when it arrives, and so which gate it can use.
  house_paces:
    - {name: "50", arrives: four}
    - {name: "40", arrives: five}
    - {name: "25", arrives: eight}

recipes:
  chase_plot:
    - {pick: pace, from: house_paces}
    - {draw: brief_gate, from: far_gates}
    - {draw: early_gate, from: far_gates}
    - {draw: wet_gate, from: far_gates}
    - {draw: low_gate, from: far_gates}
    - {draw: late_gate, from: far_gates}
    - write:
        villain: Dakota Sloe
        bather: Registrar <surname_a>
        driver: Granny <surname_b>
        repo_man: Mr. <surname_c>
        true_gate: <early_gate if pace.arrives = 'four' else brief_gate if pace.arrives = 'five' else late_gate>
    - write:
        title: Failure to Stop
        pitch: The customs house has stood up and run away, with the registrar in the bath. Get in the truck. A cross-country chase.
        content_notes: Road accidents; heights; an animal in distress; gun violence.
        map_look: country
        map_square: 10 m
        summary: >-
          Old buildings near a rift grow legs. **Dakota Sloe** rustles them, and sells them over the border for scrap. She has the **customs house** at a
          gallop, with every record of who may live here inside it. It is chasing its calf, a **sentry box** tied to her trailer. The agents must close the gap, work
          out which rift she is making for, and board.
        briefing: >-
          At noon the customs house gives a long creak, rises on four brick legs, and steps over the barrier without showing any papers. Slates rain down.
          From an upstairs window a man in a shower cap is calling for a towel. The chief watches it dwindle up the road behind a plume of dust. “My lunch is in there,” the chief
          says. “So is everyone’s right to exist.” A mail truck skids up, with an old woman at the wheel and a realtor among the sacks.
        procedure: >-
          Pass out the bulletin, and ask who rides where. The house has zigzagged through every place, so any road will do, if it ends at the Fingerpost. Each place has a **stunt**, which the agents take turns to try: success erases a circle of Sloe’s **lead**, and failure fills one. Clues are seen in passing, or shouted by bystanders. Keep it quick, and make engine noises.
        timetable: |-
          **0:00** Names, seats in the truck.
          **0:15** The first three places, flat out.
          **1:15** Outriders attack on the move.
          **1:55** Pit stop for the players.
          **2:05** The far country; choosing a gate.
          **3:00** Boarding. Walk it home at 3:45.
        cuts: Let <driver> know a shortcut from wherever they are to the Fingerpost.
        clock_name: Sloe’s lead
        clock_size: 8
        clock_rule: Start with four filled. A rest in the back of the truck fills one. After their third stunt comes the **skirmish**, on motorcycles.
        skirmish: >-
          Motorcycles burst from behind a billboard and close in on both sides. The truck gives cover, and any agent may take the
          wheel to ram one for 2d6 (Reflex <tricky>). Winning within three rounds erases a circle of lead.
        too_soon: She stays beyond rifle shot until the gate, and compliments the attempt over the radio.
        ploys: >-
          No contact can shut the rift, but a favor delays Sloe there by two rounds. Knacks and compasses that find the way rule out one wrong gate
          each.
        puzzle_name: which gate?
        puzzle: >-
          At the Fingerpost the tracks vanish on bare rock. The bulletin gives the house’s size, speed and habits, and the day’s rifts. Each wrong gate adds two to the lead.
        answer: >-
          **<true_gate>.** Two hundred kilometers at <pace> an hour brings it there at <pace.arrives> o’clock. With legs it stands 11 m, too tall for
          <low_gate>, and it will not wade to <wet_gate>. The other two are shut at that hour.
        fallback: <bather> signals the answer with a shaving mirror, which takes long enough to add one to the lead.
        finale: >-
          Truck, trailer and house run abreast toward the rift, with the **Bull Silo** thundering alongside. Jumping between any two is a move and Athletics <easy>; whoever falls takes 1d6 and is
          scooped up by the truck next round.
        ending: >-
          Stop Sloe and the Silo, and the house pulls up. If it is still running after round ten, it crosses the border and the case is lost. Once the
          calf is loose, stop counting.
        unarmed: Wave something red and steer it into the scenery (Bluff or Survival <tricky>), doing the Silo <wear>.
        won: >-
          The house licks its calf all over with the doormat, and ambles home by moonlight. It settles a meter to the left, which puts the chief’s desk abroad.
          Ask each agent what they claim on expenses.
        lost: Next month the agents are offered their own front door at a flea market. Everybody in town must reapply.
        bond_scene: Once each, when an agent fails a stunt, their partner may grab them by the belt and roll it again. Ask what they yell.
        tongue_scene: People by the road point the short way for a voice from home, worth +2 on the next stunt.
        first_cache: in the wreckage at Turnip Market
        second_cache: in the glove box of Sloe’s tractor
        handout_title: All-Points Bulletin
        handout_icon: wanted-reward
        handout_text: |-
          ### Stolen or strayed: one customs house
          Red brick, two floors, answers to “Office.” **Nine meters** from doorstep to chimney, not counting **two meters** of leg. Cannot duck.

          Left at **noon**, at a steady **<pace> km an hour**. Once running it will not stand and wait. Has had a horror of **water** since the damp of ’06.

          ### Rifts open today
          All lie **200 km** from the post, beyond the Fingerpost.

          | Gate | Open | Headroom | Approach |
          |---|---|---|---|
          | <early_gate> | 2:00 to 4:30 | 14 m | Gravel |
          | <wet_gate> | 3:00 to 9:00 | 20 m | Shallow ford |
          | <low_gate> | 3:30 to 8:30 | 10 m | Paved |
          | <brief_gate> | 4:45 to 5:30 | 12 m | Turf |
          | <late_gate> | 6:00 to dawn | 30 m | Sand |

          > Do not attempt to ring the doorbell. The occupant is wet and may be short with you.
    - gain: alarms
      count: all
      repeats: no
      from:
        - {name: "0", text: "Close enough to read the doormat. If it lasts, the agents get a free round at the gate."}
        - {name: "2", text: "Filing cabinets tumble out behind. The first that is caught holds any one clue."}
        - {name: "6", text: "Only dust ahead. The truck loses a door, or the exhaust; let the players pick."}
        - {name: "8", text: "They arrive late, and have seven rounds in place of ten."}
    - gain: _people
      count: all
      from:
        - {name: Dakota Sloe, who: a rustler of real estate, wants: one big score and then a tent, voice: "a drawl on the truck’s radio. “Location, location, and goodbye.”", portrait: brimmed-hat scarf hair-long face-cheeky, icon: lasso, dodge: 14, aim: 5, stamina: 10, weapon: tow chain, damage: 1d8, trick: "Steers with one boot. Lassos whoever is nearest the trailer."}
        - {name: <driver>, who: who drives the mail, wants: to finish her round on the way, voice: "placid, at any speed. “Hold my knitting, dear.”", portrait: goggles hair-gray-medium face-old, icon: person, dodge: 12, aim: 4, stamina: 9, weapon: tire iron, damage: 1d6}
        - {name: <bather>, who: still in the tub, wants: his trousers, voice: "by paper dart. “Memo: we appear to be in a field.”", portrait: glasses-3 hair-no-hair-1 face-solemn moustache-5, icon: bathtub, dodge: 10, aim: 2, stamina: 8, weapon: loofah, damage: 1d4}
        - {name: <repo_man>, who: a realtor hitching a lift, wants: the listing, voice: "upbeat. “Ever-changing views!”", portrait: sunglasses tie hair-pomp face-smile-big, icon: briefcase, dodge: 12, aim: 3, stamina: 9, weapon: yard sign, damage: 1d8}
    - gain: factions
      count: all
      from:
        - {name: The Wreckers, text: "are Sloe’s outriders and roughnecks, and ride on a promise of the copper roof. They love a good stunt, and applaud the agents’ too."}
        - {name: The Free Range League, text: "thinks buildings should roam. Its pickets block either side, unless promised that the house will get Sundays off."}
    - pick: twist
      from:
        - {name: The buyer, turns: <repo_man>, text: "<repo_man> is Sloe’s customer, and misreads the map: −2 on every second stunt. Unless put off the truck, he stands in for one roughneck at the gate."}
        - {name: An inside job, text: "<bather> untied the house himself, wishing to see the sea before he retires. He confesses by dart at the Fingerpost, and for the promise of a seaside holiday will pull the plug and slow it: erase two circles."}
        - {name: Stampede, text: "After the skirmish, the post’s outhouse and bandstand catch the excitement and overtake. An agent who rides one gets +2 on stunts."}
    - gain: _findings
      count: all
      from:
        - {letter: A, name: The roof is not copper, text: "It is painted tin, and Sloe knows it.", skill: Bluff, effect: stall, use: "Toss the roughnecks a piece, with a sneer. They spend their next two turns arguing with her."}
        - {letter: B, name: The Silo has a loose hatch, text: "One pin, low on the left, holds in all its grain.", skill: Athletics, effect: crack, use: "Lean out and yank the pin. It spills <crack> vitality in barley."}
        - {letter: C, name: The house is following its calf, text: "The sentry box is under Sloe’s tarpaulin.", skill: Larceny, effect: yield, use: "Undo the straps. The house kicks Sloe into a haystack and out of the fight, and starts to slow."}
    - gain: _clues
      count: all
      from:
        - {name: Four small holes, at: 1, proves: C, icon: footprint, text: "The little sentry box is gone too. Its prints go up a ramp, dragging, and were made ten minutes before noon."}
        - {name: A fallen roof sheet, at: 2, proves: A, icon: metal-plate, text: "It looks like fine old copper. It bends like a sardine can, and the green comes off on your thumb."}
        - {name: A line of barley, at: 2, proves: B, icon: wheat, text: "Beside the house’s prints run those of something round and heavy. It dribbles grain, always on the left."}
        - {name: The ferryman’s remark, at: 3, proves: C, icon: conversation, text: "“Nobody was driving it. It went the long way round, mooing down its chimney, and her trailer squeaked back.”"}
        - {name: The farmer’s grievance, at: 4, proves: B, icon: farmer, text: "“She took my silo last week. I never did fix that hatch. It’s only held with a tent peg.”"}
        - {name: The appraisal, at: 5, proves: A, icon: papers, text: "Dropped by the fire: “Roof, tin, worthless.” Across it is penciled: “Don’t tell the boys. D.”"}
        - {name: A striped splinter, at: 6, proves: C, icon: wood-beam, text: "A low beam has torn the trailer’s tarpaulin. On the nail hang red and white paint and a very small shingle."}
        - {name: Seen from above, at: 6, proves: B, icon: spyglass, text: "The silo runs with a hitch. A flap on its left flank bulges at every stride, around one bent pin."}
        - {name: Hail, at: 7, proves: A, icon: snowing, text: "A squall passes over the distant house. Its roof rings like a hundred cheap saucepans."}
    - gain: _places
      count: all
      from:
        - name: The Foundations
          icon: brick-pile
          on_map: box pit rubble
          look: A neat cellar, open to the sky, with a clerk still working in it.
          act: "Each agent may grab **one thing** from the debris, worth +2 on a stunt that it suits. **Stunt:** the barrier is down and its keeper insists on the rules. Get a hot-pursuit form through in ten seconds (Bureaucracy <easy>)."
        - name: Turnip Market
          icon: shop
          on_map: large stalls crates
          look: One vast footprint in the middle of market day.
          act: "Two men are carrying a sheet of **glass** across the road. **Stunt:** clear a lane by voice alone (Intimidate <tricky>). Stopping to free a trapped stallholder fills a circle, but her thrown turnips drop one outrider later."
        - name: Slack Ferry
          icon: paddle-steamer
          on_map: water barrels
          look: The house went around the lake. The ferry is six meters out, and leaving.
          act: "**Stunt:** build a **ramp** from barrels and planks (Repair <tricky>), or persuade the ferryman that the mail must go through (Diplomacy <tricky>). On a failure the truck floats, slowly."
        - name: The Shed Pasture
          icon: barn
          on_map: large tents trees
          look: Wild sheds graze among the League’s tents. One lifts its gable.
          act: "**Pickets** lie across the track, and a farmer is shouting at them. **Stunt:** creep through without starting a stampede (Stealth <tricky>), or start one in the right direction (Survival <tricky>)."
        - name: Last Chance Gas
          spare: 1
          icon: gas-pump
          on_map: small machines vehicles
          look: Three pumps, marked REGULAR, PREMIUM and INADVISABLE.
          act: "The attendant tells long stories. **Stunt:** judge the dose of the **third pump** (Knowledge <tricky>). Success erases two circles, and the truck arrives everywhere slightly before its own noise."
        - name: The Wedding
          spare: 2
          icon: linked-rings
          on_map: seats altar
          look: The house has been through the marquee, and is wearing it.
          act: "The **bride** demands a lift, since the groom is on the porch. **Stunt:** catch the cake (Athletics <tricky>). If taken along she throws her bouquet at the gate, and one roughneck loses a turn catching it."
        - name: Rustlers’ Camp
          icon: campfire
          on_map: fire tents vehicles
          look: Warm ashes, branding irons, and a heap of doorknobs.
          act: "A **cook** was left behind with a rope of spikes across the road. **Stunt:** spot it in time (Notice <tricky>). He surrenders at once, and for a seat will radio Sloe with any lie. A good one erases a circle."
        - name: The Trestle
          icon: bridge
          on_map: hall tracks pit
          look: A railway bridge over a dry gorge. The house is down below, in plain view.
          act: "The **3:10 freight** is coming the other way. **Stunt:** reach the points and throw them (Larceny <tricky>). A towel thrown down the chimney (Defense 15) earns a paper dart with any one clue."
        - name: The Fingerpost
          icon: direction-signs
          on_map: round stones
          look: Five arms point five ways across bare stone. One is scratching itself.
          act: "No stunt here, only the **puzzle**. The post answers one yes-or-no question for a drop of oil, though never “is it that one?” Give the players five real minutes."
        - name: The Run to the Gate
          icon: magic-portal
          on_map: huge hall vehicles stones
          look: A slit of green daylight stands on the plain, with a breaker’s yard beyond it.
          act: "Whatever the map shows, the agents get here only by naming the **right gate** at the Fingerpost. <driver> asks how close they would like to be."
    - gain: _foes
      count: all
      from:
        - {name: Outrider, role: Raider, icon: full-motorcycle-helmet, dodge: 13, aim: 3, stamina: 7, weapon: flung brick, damage: 1d8, trick: "Swerves in from both sides. A mailbag in the face unseats one for a turn."}
        - {name: Roughneck, role: Guard, icon: miner, dodge: 11, aim: 3, stamina: 10, weapon: wrecking bar, damage: 1d8, trick: "Swings from the gutters, and stamps on fingers."}
        - {name: The Bull Silo, role: Heavy, icon: granary, dodge: 10, aim: 4, stamina: 11, weapon: sideswipe, damage: 2d6, trick: "Rams whichever vehicle holds the most agents."}
    - gain: _moments
      count: all
      repeats: no
      from:
        - {name: Customs Inspector, skill: Bureaucracy, deed: "yells “closing time,” and the house slows from habit: erase a circle", favor: "waives every toll ahead"}
        - {name: Interpreter, skill: Knowledge, deed: "makes out the creaking, which is one word: “baby”", favor: "has a self living on this very road, with tea"}
        - {name: Deserter, skill: Athletics, deed: "leaps onto an outrider’s motorcycle, and keeps it", favor: "strings a roadblock that removes one roughneck"}
        - {name: Smuggler, skill: Bluff, deed: "comes on the radio as a rival buyer, and Sloe eases off a circle", favor: "carries the truck over the lake"}
        - {name: Field Medic, skill: Notice, deed: "sees the house is lame in one buttress, and will never take a paved approach", favor: "talks everyone through a rest at full speed"}
        - {name: Rift Surveyor, skill: Survival, deed: "finds a wrinkle in the country that skips one stunt as a success", favor: "crosses two wrong gates off"}
        - {name: Scrap Mechanic, skill: Repair, deed: "mends the engine from the hood while moving, undoing a failed stunt", favor: "turns up with a faster truck"}
        - {name: Radio Reporter, skill: Diplomacy, deed: "gets Sloe boasting on air, until she lets slip a clue", favor: "has listeners phone in sightings"}
        - {name: Bounty Tracker, skill: Survival, deed: "finds brick dust on the bare rock, pointing away from the ford", favor: "puts a price on Sloe that tempts her crew"}
        - {name: Hedge Scholar, skill: Knowledge, deed: "knows the call of a nesting town hall, and the Silo loses a turn looking", favor: "reads out the floor plan"}
        - {name: Camp Advocate, skill: Diplomacy, deed: "brings the League’s pickets over, with their bicycles", favor: "forms an orderly line in Sloe’s way"}
        - {name: Carnival Sharp, skill: Larceny, deed: "lifts the spark plug from a moving motorcycle, ending that rider’s day", favor: "paints a false rift on a cliff"}
    - {gain: _speakers, count: all, from: [a scarecrow’s apprentice, the egg woman, a road mender, a child up a tree, the signalman, a goose drover, a hitchhiking nun]}
