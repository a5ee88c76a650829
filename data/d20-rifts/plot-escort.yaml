recipes:
  escort_plot:
    - set: {measure: 6 if 1d2 = 1 else 2, crime_barrel: 1 + 2 * 1d3}
    - write:
        villain: Colonel Drouth
        carter: Mother <surname_a>
        lawyer: Counselor <surname_b>
        _crime: The lower mill. An autumn night, with owls
        _wrong_mill: The upper mill. An April night, with moths
        _wrong_hour: The lower mill. An autumn morning, with herons
    - write:
        title: The Witness Is a River
        pitch: All that is left of a murdered river fits in eight barrels, and she is due in court at sundown. An escort across thirsty country.
        content_notes: Drought and thirst; memory loss; gun violence.
        map_look: country
        summary: >-
          **Colonel Drouth** piped the river **Ansa** away to another world and sells her by the glass. Eight barrels were saved. If she reaches the
          **assize** she can testify, and he must put her back. Everyone on the road needs water, she cannot bear to refuse, and each barrel is one of her memories.
          Only one of them holds the crime, and she does not know which.
        briefing: >-
          The witness is loaded on a cart behind two oxen. She is in eight barrels, and speaks through the bunghole of whichever is nearest. “I used to be ninety miles long,” she
          says. “I had herons.” The chief ticks the waybill. “The judge sits until sundown. Three deputies set out with her yesterday, and came back as jerky. They will
          recover. Do not let anybody drink her.” It is already very hot.
        procedure: >-
          Give one player the waybill. Ask who drives, who scouts and who keeps Ansa company. Name the places ahead at each fork (the map is from before the drought): a short route saves water and misses clues. Each place makes a **demand**, met by a check or by a
          **barrel**; a failed check costs the barrel anyway. The players choose which goes, and read out what she forgets. A barrel poured on purpose also works one small **miracle**, such as a rest in no time.
        timetable: |-
          **0:00** Loading up; getting to know a river.
          **0:25** The morning’s road.
          **1:20** Noon, and the dust devils.
          **1:55** Water break.
          **2:05** The afternoon’s road and the toll.
          **3:00** The assize. Verdict at 3:45.
        cuts: A following wind carries the cart past one place. Hand over its clues as things that Ansa recalls.
        clock_name: Barrels lost
        clock_size: 8
        clock_rule: Tick each one. Only water is counted, for the cart always arrives just before sundown. The **skirmish** comes after their third demand, and costs a barrel if it lasts over four rounds.
        skirmish: >-
          Columns of dust stand up all around the cart, each wearing a Company badge. They attack whoever is touching a barrel.
          The oxen bolt on round two unless somebody holds their heads, and a miracle lays half of the devils at once.
        too_soon: The man under the parasol is a clay double. He cracks, and the bill for him arrives by noon.
        ploys: >-
          Decanting mixes her memories, and saves nothing. Other water, from a contact or a curio, meets one demand. Any faster vehicle boils over.
        puzzle_name: the exact toll
        puzzle: >-
          The sphinx at the Toll Arch takes exactly **<measure> liters**, in one pour. The waybill lists a 9-liter bucket and a 4-liter kettle. Spare water can go back in the barrel.
        answer: >-
          Fill the bucket. Fill the kettle from it twice, emptying it each time, and 1 is left. Put that in the kettle. Refill the bucket and top up the kettle: 6 remain.
          <'' if measure = 6 else 'Empty the kettle and fill it once more, which leaves 2.'>
        fallback: Education <easy> gets as far as the single liter. Otherwise the sphinx takes a whole barrel and gives no change.
        finale: >-
          The judge is gavel-deep in a sandstorm. Drouth has brought his surveyors and the **Great Sponge**, which waddles toward the cart and drinks a barrel on every third round. The players choose which.
        ending: >-
          With Drouth and the Sponge stopped, the judge hears the case. Barrel <crime_barrel> wins it. Without that, one agent makes a closing speech:
          Diplomacy <tricky>, or <hard> if no barrel is left. A failure loses the case.
        unarmed: Wring it with ropes and oxen (Athletics or Survival <tricky>), and the Sponge drips away <wear>.
        won: >-
          The judge orders the tap reversed. That night a trickle comes down the dry bed, asking the way. Read out the barrels that were saved; the agents may tell her the
          rest, as they like. She believes them.
        lost: The case is dismissed for want of a witness. One agent’s canteen whispers for years, and never runs dry.
        bond_scene: >-
          Ansa is running short of memories, and asks each agent for one about their partner. When all have told one, a single lost barrel refills,
          with those in place of what it held.
        tongue_scene: Greeted in their own words, these wayfarers lend a hand, for +2 against a demand.
        first_cache: in the mud under the Stranded Barge
        second_cache: among the sphinx’s takings
        handout_title: Waybill for One Witness
        handout_icon: barrel
        handout_text: |-
          **Goods:** the river Ansa, remainder of. **To:** the circuit assize, by sundown. **Keep:** upright, shaded and cheerful.

          | Barrel | Where it was drawn, and what she remembers by it | Gone |
          |---|---|---|
          | 1 | The spring. Being born, among ferns | [boxes 1] |
          | 2 | The falls. How to sing | [boxes 1] |
          | 3 | <_crime if crime_barrel = 3 else _wrong_mill> | [boxes 1] |
          | 4 | The swimming hole. Every child’s name | [boxes 1] |
          | 5 | <_crime if crime_barrel = 5 else _wrong_mill if crime_barrel = 3 else _wrong_hour> | [boxes 1] |
          | 6 | The bridge. An autumn night, and two lovers | [boxes 1] |
          | 7 | <_crime if crime_barrel = 7 else _wrong_hour> | [boxes 1] |
          | 8 | The estuary. The way to the sea | [boxes 1] |

          **Also issued:** two oxen (Plaintiff and Defendant), one tarpaulin, one **9-liter bucket**, one **4-liter kettle**. Neither has any marks on it.

          > Losses must be initialed. Evaporation is not an excuse.
    - gain: alarms
      count: all
      repeats: no
      from:
        - {name: "2", text: "Ansa asks the agents’ names again, and is sorry."}
        - {name: "4", text: "Drouth rides up under a parasol, and offers 20 chits for the rest."}
        - {name: "6", text: "She talks like a brook, in single words. No more miracles."}
        - {name: "8", text: "A damp patch. Skip to the assize, where the agents must give her evidence themselves."}
    - gain: _people
      count: all
      from:
        - {name: Colonel Drouth, who: of the Dry Goods Company, wants: to own something that everybody needs, voice: "a rasp, between sips. “Rain is theft, sir.”", portrait: brimmed-hat face-suspicious hair-gray-short moustache-7, icon: western-hat, dodge: 12, aim: 4, stamina: 14, weapon: salt gun, damage: 1d10, trick: "Shoots from behind his own surveyors. Objects to everything."}
        - {name: Ansa, who: the witness, wants: to be useful even if it finishes her, voice: "runs on without stopping. “And then there was a bend, you’d have liked it.”", portrait: "", icon: splashy-stream, dodge: 10, aim: 2, stamina: 12, weapon: splash, damage: 1d4}
        - {name: <carter>, who: the carter and once a ferrywoman, wants: her boat afloat again, voice: "speaks only to the oxen. “Tell them that’s a stupid idea, Plaintiff.”", portrait: bandana hair-gray-bun face-serious, icon: person, dodge: 11, aim: 4, stamina: 11, weapon: oar, damage: 1d8}
        - {name: <lawyer>, who: Ansa’s very junior counsel, wants: to win a case, voice: "rehearsing. “I put it to you. No. I PUT it to you.”", portrait: tie glasses-4 hair-short-1 face-explaining, icon: scales, dodge: 12, aim: 3, stamina: 8, weapon: law book, damage: 1d6}
    - gain: factions
      count: all
      from:
        - {name: The Dry Goods Company, text: "prefers a writ to a bullet, and a bribe to either. Its men honor any receipt."}
        - {name: The Downstreamers, text: "lost their farms, and trail the cart with cups. Trusted with a job, they guard it; driven off, they steal a barrel."}
    - pick: twist
      from:
        - {name: A leak, turns: <lawyer>, text: "<lawyer> is on Drouth’s payroll and has a gimlet. A barrel drains at the Toll Arch unless his wet sleeve is seen (Notice <easy>). Uncaught, he takes a surveyor’s place at the assize."}
        - {name: A stowaway, text: "The last salmon is living in barrel 8, and mentions it just before that one is poured or drunk. Given a hat to ride in, he testifies too, for +2 on every check that sways the court."}
        - {name: Her own record, text: "Ansa drowned <carter>’s son in a flood, and confesses it at noon. The carter stops the oxen. Reconcile them (Diplomacy <tricky>), or Ansa weeps away a barrel."}
    - gain: _findings
      count: all
      from:
        - {letter: A, name: The surveyors are made of mud, text: "Drouth baked them from her bed, and they dread a wetting.", skill: Intimidate, effect: rout, use: "Raise a full bucket. Half of them, rounding up, run for the hills."}
        - {letter: B, name: Salt shrivels the Sponge, text: "The Salt Pan has sacks of it, and so has the sphinx.", skill: Athletics, effect: crack, use: "Heave a sackful over it. It puckers, and is <crack> vitality the smaller."}
        - {letter: C, name: Barrel <crime_barrel> saw the crime, text: "It was done at the lower mill, in autumn, by night.", skill: Diplomacy, effect: yield, use: "Get silence and pour it. His face shows in the water, and the bailiffs seize him. If it is gone, tell it for her, at <hard>."}
    - gain: _clues
      count: all
      from:
        - {name: Red leaves, at: 1, proves: C, icon: falling-leaf, text: "The last high-water mark is a line of autumn leaves. Ansa shudders. “It was dark, and there was a wheel going round.”"}
        - {name: Man-shaped holes, at: 1, proves: A, icon: dig-hole, text: "Two dozen figures have been cut out of the clay, like cookies. Each was wearing a hat."}
        - {name: The wide detour, at: 2, proves: B, icon: footsteps, text: "A broad, moist trail comes straight across country, then goes five kilometers around the salt."}
        - {name: The miller’s complaint, at: 3, proves: C, icon: windmill, text: "“I had the lower mill. The wheel stopped at midnight, the week of the apple harvest, and the quiet woke me.”"}
        - {name: The sneeze, at: 3, proves: A, icon: water-drop, text: "“A Company man came by, and the baby sneezed on him. He screamed. He left with a dent in his face.”"}
        - {name: The bargeman’s log, at: 4, proves: C, icon: notebook, text: "“October 9, moored at lower mill. Lanterns after dark, and a gentleman with a hose. October 10, aground.”"}
        - {name: Feeding instructions, at: 5, proves: B, icon: wooden-sign, text: "Nailed to a huge empty pen: FRESH WATER ONLY. NO BRINE, NO TEARS, NO PRETZELS."}
        - {name: Umbrellas, at: 6, proves: A, icon: umbrella, text: "Company surveyors watch from the ridge. There has been no cloud for a year, and each has an oilskin and an umbrella."}
        - {name: A shriveled scrap, at: 7, proves: B, icon: salt-shaker, text: "The sphinx shows off a yellow crumb. “It was as big as a sofa when I bit it off. Then I seasoned it.”"}
    - gain: _places
      count: all
      from:
        - name: The Empty Bed
          icon: desert
          on_map: hall stones rubble
          look: A road of cracked clay, with a bridge going over it for no reason.
          act: "Ansa wants to stop and look. **Demand:** the bank gives way under a wheel. Hold the **cart** (Athletics <easy>) while another agent tells her something cheerful about the view."
        - name: The Salt Pan
          icon: salt-shaker
          on_map: large round stones
          look: White to the horizon. The sun leans in for a closer look.
          act: "Sacks of **salt** lie where the diggers left them. **Demand:** the staves are shrinking. Rig some shade (Survival <tricky>), at +2 if an agent gives up their coat and takes 1d4 of sunburn."
        - name: Little Thirsting
          icon: village
          on_map: tents fountain
          look: Forty people stand by a dry fountain, politely not holding out their cups.
          act: "**Demand:** a **child** has a fever. Treat her (Medicine <tricky>), or Ansa pours herself out unasked. If she does, the village follows to court and gives +2 on every finding."
        - name: The Stranded Barge
          icon: sailboat
          on_map: hall indoors crates
          look: A crew is keeping watch, swabbing decks and taking soundings of dust.
          act: "The **captain** denies that anything is wrong. **Demand:** he wants his hull wetted for the look of the thing. Report a convincing tide (Bluff <tricky>) and he lends a **sail** for the cart, worth +2 on the next demand."
        - name: The Mirage
          spare: 1
          icon: oasis
          on_map: water trees
          look: A beautiful lake, who turns out to be Ansa’s cousin and in show business.
          act: "**Demand:** she wants one real barrel, to feel what it is like. Flatter her out of it (Diplomacy <tricky>). Either way she will pose as a second cart, and draw off the Sponge’s first drink."
        - name: The Frogs’ Chapel
          spare: 2
          icon: frog
          on_map: small altar graves
          look: A thousand frogs lie in the dust in rows, waiting for the resurrection.
          act: "**Demand:** their **bishop** has recognized his god. Preach patience (Knowledge <tricky>) or pour. A poured barrel raises them all, and the plague they visit on Drouth costs him his first turn."
        - name: Pump Station Six
          icon: valve
          on_map: box indoors engine cages
          look: A pipe as thick as a bus goes into a hole in the air, gulping.
          act: "**Demand:** the **meter reader** impounds all unbranded water. Find the exemption (Bureaucracy <tricky>). Tapping the pipe (Repair <hard>) wins back a barrel, of somebody else’s memories."
        - name: Ox-Killer Hill
          icon: mountain-road
          on_map: ell stones tracks
          look: The road goes up like a ladder and comes down like a dropped tray.
          act: "**Demand:** at the top, somebody has sawn through the **brake**. Catch it beforehand (Notice <tricky>), or ask each agent what they do on the way down; if most plans are sound, nothing spills."
        - name: The Toll Arch
          icon: egyptian-sphinx
          on_map: pillars statue
          look: A sphinx in a Company cap has her tongue hanging out.
          act: "**Demand:** the **puzzle**. She is not allowed riddles any more, only measures, and resents it. If the agents go around, she lands on the road ahead and brings the arch."
        - name: The Open-Air Assize
          icon: gavel
          on_map: huge round dais seats
          look: Benches on a dry lake, a judge on a bus roof, and a hand’s width of sun left.
          act: "The usher needs the witness **sworn in**, and cannot see how. Let the players devise an oath. Then the wind gets up."
    - gain: _foes
      count: all
      from:
        - {name: Dust Devil, role: Raider, icon: tornado, dodge: 14, aim: 4, stamina: 6, weapon: grit, damage: 1d6, trick: "Worries at the bungs. A wet blanket holds one still for a round."}
        - {name: Company Surveyor, role: Guard, icon: golem-head, dodge: 11, aim: 3, stamina: 10, weapon: ranging pole, damage: 1d8, trick: "Stakes out the ground you stand on, then evicts you from it."}
        - {name: The Great Sponge, role: Heavy, icon: slime, dodge: 10, aim: 5, stamina: 11, weapon: parching hug, damage: 2d6, trick: "Hugs whoever stands between it and the cart."}
    - gain: _moments
      count: all
      repeats: no
      from:
        - {name: Customs Inspector, skill: Bureaucracy, deed: "seals a barrel as bonded goods, and nobody dares take that one", favor: "reclassifies the witness as soup"}
        - {name: Interpreter, skill: Sense Motive, deed: "listens at each bung, and hears which three barrels are afraid of a mill", favor: "is an old school friend of the sphinx"}
        - {name: Deserter, skill: Notice, deed: "sees the dust rising against the wind, and gets the first round on it", favor: "lends a water truck as a decoy"}
        - {name: Smuggler, skill: Larceny, deed: "hides one memory in hip flasks, safe from any demand", favor: "misses the river, and sends a spare barrel"}
        - {name: Field Medic, skill: Medicine, deed: "stitches a split cask like a patient, saving it after a failure", favor: "drives out to Little Thirsting herself"}
        - {name: Rift Surveyor, skill: Survival, deed: "finds a strip of yesterday’s night to travel in, and a free rest", favor: "has the date on which the river fell"}
        - {name: Scrap Mechanic, skill: Repair, deed: "builds a still from the kettle, and wrings one barrel out of the air", favor: "winches the cart over the hill"}
        - {name: Radio Reporter, skill: Diplomacy, deed: "records a barrel before it goes, so its memory is kept", favor: "carries the trial live, to Drouth’s alarm"}
        - {name: Bounty Tracker, skill: Stealth, deed: "circles behind the watchers on the ridge and brings one back", favor: "knows the judge, who sits an hour later"}
        - {name: Hedge Scholar, skill: Knowledge, deed: "knows Ansa’s old hymn, which earns one miracle for nothing", favor: "finds a precedent: Puddle against the Crown"}
        - {name: Camp Advocate, skill: Diplomacy, deed: "swears the Downstreamers in as deputies, and they meet one demand", favor: "passes a hat around, full of water"}
        - {name: Carnival Sharp, skill: Bluff, deed: "sells Drouth an empty barrel at his own price", favor: "stages a rain dance that scatters the lookouts"}
    - {gain: _speakers, count: all, from: [an unemployed otter, a dowser, the lock keeper’s widow, a salt digger, a boy with a fishing rod, an umbrella mender, the court usher]}
