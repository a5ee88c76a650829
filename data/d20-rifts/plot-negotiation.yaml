tables:
  # The protocol's first four rules leave four plans. Each pair of last rules allows only one.
  seating_plans:
    - name: Giant, Chief, Dead, Mediator, Mouse
      giant_end: door
      fifth: The Dead may not sit by the door, where the draft disperses her.
      sixth: The Mouse must be nearer the stove than the Dead, who has no use for it.
    - name: Giant, Chief, Mouse, Mediator, Dead
      giant_end: door
      fifth: The Mouse may not sit by the door, where he has been trodden on.
      sixth: The Dead must be nearer the stove than the Mouse, having been cold for longer.
    - name: Mouse, Mediator, Dead, Chief, Giant
      giant_end: stove
      fifth: The Dead may not sit by the stove, which brings back the funeral.
      sixth: The Mouse must be nearer the door than the Dead, who can leave by the wall.
    - name: Dead, Mediator, Mouse, Chief, Giant
      giant_end: stove
      fifth: The Mouse may not sit by the stove, where the cat sleeps.
      sixth: The Dead must be nearer the door than the Mouse, having departed first.

recipes:
  negotiation_plot:
    - {pick: seating, from: seating_plans}
    - write:
        villain: Mediator Sill
        giant: Thane <surname_a>
        mouse: President <surname_b>
        ghost: The late Mrs. <surname_c>
    - write:
        title: The Thirty-Year Lunch
        pitch: Giants, mice and the dead have been holding peace talks in your town for thirty years. You have until supper to finish them. A negotiation.
        content_notes: Threat of war; death and ghosts; gun violence.
        map_look: town
        summary: >-
          Three nations claim one hill, and their truce ends at six. None of them really wants the hill. The **giants** need their ears cleaned, the **mice** need warm winter quarters, and the **dead** need someone to
          say their names loudly. Each can help another. **Mediator Sill** has mistranslated them for thirty years, because he is paid by the day.
        briefing: >-
          Three armies are camped around the town. You can see the knees of one, you have just stepped on part of another, and the third is passing through you. “The truce runs out at six,” says the chief.
          “So far they have agreed on the date, and that was in spring. The Mediator has gone to lie down and says it is hopeless. You are the host nation now. Here is the protocol. Try not to say ‘small,’ ‘late’ or ‘fee-fi.’”
        procedure: >-
          Give out the protocol. Each delegation has three boxes of **goodwill**. Mark one for doing its **favor**, one for learning its real **need**, and one for seating everybody properly. An insult
          erases one. A delegation signs at two, if offered what it needs: **mice to live in the giants’ ears, giants to roar the roll of the dead, the dead to give up their cold, empty hill as a larder.**
        timetable: |-
          **0:00** The agents get their sashes.
          **0:20** A first session, which goes badly.
          **0:45** Calls on the three delegations.
          **1:50** The riot, and a recess.
          **2:30** Seating, and drafting terms aloud.
          **3:05** The signing. Toasts at 3:45.
        cuts: Delegates state their needs outright to anyone who meets them without Sill.
        clock_name: The truce
        clock_size: 6
        clock_rule: |-
          | Giants’ goodwill | Mice’s | Dead’s |
          |---|---|---|
          | [boxes 3] | [boxes 3] | [boxes 3] |

          One circle is an hour, from noon. Tick for every two places, for a rest, and for a second try at a favor.
        skirmish: >-
          They come with placards reading WAR IS JOBS, and corner the agents among the postcard racks. Any gunshot is heard by
          three armies, and erases a box of goodwill. A captured ringleader was paid in conference luncheon vouchers.
        too_soon: All three nations love him, as the only one who understands them. Each erases a box, and he forgives everybody.
        ploys: >-
          An agent who knows a delegation’s language catches Sill out at once, which counts as one clue A. He pleads an old dialect, and is believed
          until the signing.
        puzzle_name: five chairs
        puzzle: >-
          Five must sit in one row, from the door to the stove, breaking none of the protocol’s rules. Tear up five scraps of paper for the players to shuffle.
        answer: >-
          From the door: **<seating>.** Rules 1 to 4 put the Mediator three chairs from the Giant. With the Giant at the other end, rule 5 or 6 must
          break.
        fallback: >-
          The head waiter murmurs that large guests do best by the <seating.giant_end>. One wrong plan is forgiven; after a second, the seating earns
          no goodwill.
        finale: >-
          As the pens come out, Sill pulls a cord. His stenographers vault their desks, and the **Minutes** rear up, thirty years of paper in one coil. Each delegation that has agreed to sign joins in once, when asked: it cancels a hit on an
          agent. Ask who holds the **treaty**. If they fall, it goes in the stove unless a friend spends an action on it within a round.
        ending: >-
          Stop Sill and the Minutes, then count signatures. A delegation that is short of goodwill hears one last plea (Diplomacy <hard>). With fewer
          than two names on it, or with the treaty burned, the case is lost.
        unarmed: Move to strike a year from the record (Bureaucracy or Diplomacy <tricky>). Carried; the Minutes lose <wear>.
        won: >-
          With three signatures, the giants read out the dead at sunset, and hear themselves for the first time in years. With two, the third nation sulks but goes home. Ask the players what the treaty is called.
        lost: The war lasts eleven minutes and flattens the east side of town. Talks resume on Monday, under Mr. Sill.
        bond_scene: The delegates do not believe that any two people can get along. Each agent who explains how they manage with their partner undoes one insult.
        tongue_scene: The giants speak Gobbledy, the mice Faery and the dead Enochian (Languages DC 15). Each of these aides will interpret honestly, for one call.
        first_cache: among the unopened state gifts in the Conference Hall
        second_cache: in Sill’s minibar
        handout_title: Protocol for the Signing
        handout_icon: wax-seal
        handout_text: |-
          *Eleventh revision. Wars have been started by less than this.*

          Five chairs stand in a row. Their occupants are the **Giant**, the **Mouse**, the **Dead**, the **Mediator** and the **Chief** of the post.

          1. The Giant sits at one end, for the elbow room.
          2. The Chief sits beside the Giant, as a hostage.
          3. The Mediator is at neither end, being neutral.
          4. The Mediator is not beside the Chief, who has asked about his expenses.
          5. <seating.fifth>
          6. <seating.sixth>

          | By the door | Second | Middle | Fourth | By the stove |
          |---|---|---|---|---|
          | . . . . . . | . . . . . . | . . . . . . | . . . . . . | . . . . . . |

          > **Never say** “small” to a mouse, “late” to the dead, or anything quietly to a giant. Cheese is not to be used as a metaphor.
    - gain: alarms
      count: all
      repeats: no
      from:
        - {name: "1", text: "Sill offers to come along and interpret. Each call that he attends costs a box."}
        - {name: "3", text: "**Skirmish:** souvenir sellers riot against the threat of peace."}
        - {name: "5", text: "The armies form up. The delegation with least goodwill starts packing."}
        - {name: "6", text: "All go to the Signing Pavilion, with pens or without."}
    - gain: _people
      count: all
      from:
        - {name: Mediator Sill, who: twice honored for services to peace, wants: one more year, voice: "weary and kind. “She says, with respect, that you smell.”", portrait: scarf glasses hair-gray-short face-calm goatee-1, icon: dove, dodge: 13, aim: 3, stamina: 13, weapon: gavel, damage: 1d8, trick: "Calls for calm on both sides, while hitting one of them."}
        - {name: <giant>, who: for the giants, wants: nobody to know that her people are going deaf, voice: "“WE REJECT THAT. WHAT WAS IT?”", portrait: helmet hair-long face-serious, icon: giant, dodge: 9, aim: 3, stamina: 24, weapon: flick, damage: 1d10}
        - {name: <mouse>, who: for the mice, wants: no more winters like the last, voice: "a tiny bass. “We are nine million, madam, and we know where you keep things.”", portrait: "", icon: seated-mouse, dodge: 16, aim: 4, stamina: 4, weapon: darning needle, damage: 1d6}
        - {name: <ghost>, who: for the dead, wants: not to fade, voice: "loses the ends of her sentences. “Our position has always…”", portrait: hood face-old, icon: floating-ghost, dodge: 14, aim: 3, stamina: 8, weapon: chill, damage: 1d6}
    - gain: factions
      count: all
      from:
        - {name: The Chamber of Commerce, text: "has lived off the talks for a generation. It obstructs, until somebody points out what tourists pay to see a treaty."}
        - {name: The Junior Staff, text: "of all three nations were born at the conference, and share a bar. They will carry any message that Sill should not see."}
    - pick: twist
      from:
        - {name: The war party, turns: <mouse>, text: "<mouse> faces an election and has promised a victory. Unless the treaty lets him claim one, he fights for Sill in place of a stenographer."}
        - {name: An elopement, text: "A young giant and a ghost have run off together, and each side cries kidnap at tick 2. They are in the Junior Bar. A wedding is worth a box from both."}
        - {name: Half a hill, text: "The town quarried the far half of it to build hotels. The chief admits this at tick 4. The tombs are sound, but someone must tell the dead: Diplomacy <tricky>, or erase a box."}
    - gain: _findings
      count: all
      from:
        - {letter: A, name: Sill has been mistranslating, text: "All three sides offered peace in the first week.", skill: Diplomacy, effect: yield, use: "Read out what they really said. The Thane puts a teacup over him."}
        - {letter: B, name: Stenographers must take everything down, text: "They are under oath, and cannot help it.", skill: Bluff, effect: stall, use: "Dictate, fast. They all miss two turns, scribbling."}
        - {letter: C, name: One staple holds the Minutes, text: "It is brass, and in the top corner of page one.", skill: Search, effect: crack, use: "Find it and pull. A decade blows away, taking <crack> vitality."}
    - gain: _clues
      count: all
      from:
        - {name: Busy hands, at: 1, proves: B, icon: quill-ink, text: "A waiter drops a tray and swears. Every stenographer, even one who is on fire, stops to write it down."}
        - {name: What the Thane said, at: 2, proves: A, icon: giant, text: "“ON THE FIRST DAY I OFFERED THEM HALF. THE LITTLE MAN TOLD ME THEY LAUGHED.”"}
        - {name: The scout’s report, at: 3, proves: C, icon: seated-mouse, text: "“We nested in the record one winter. It turned over in its sleep. Don’t gnaw near the brass bit; the whole thing slides.”"}
        - {name: A dead typist, at: 4, proves: B, icon: floating-ghost, text: "“I swore to miss no word spoken before me. When the roof fell, someone was still talking, so I stayed.”"}
        - {name: The first reply, at: 4, proves: A, icon: envelope, text: "The dead kept a copy of their opening statement. It says, “Gladly.” The official version runs to nine pages and mentions mothers."}
        - {name: The oath, at: 5, proves: B, icon: scroll-unfurled, text: "Framed over the bar, with darts in it: “I shall record all that is said, at once, whatever else I may be doing.”"}
        - {name: Page one, at: 6, proves: C, icon: stapler, text: "Eleven tons of paper hang from a single fastener, which hums with strain. Something flinches when you reach for it."}
        - {name: The villa, at: 7, proves: A, icon: house, text: "Plans for a lakeside villa, to be paid off in 400 more days of fees. Beside them, a well-thumbed book of insults in three languages."}
        - {name: Stationery account, at: 7, proves: C, icon: notebook, text: "Thirty years of expenses. “Paper, 2,200,000 sheets. Raw meat for same, weekly. Staple, 1.”"}
    - gain: _places
      count: all
      from:
        - name: The Conference Hall
          icon: round-table
          on_map: large tables seats
          look: One chair is a barn, one is a thimble, and one is frosted over.
          act: "Play the **first session**. Each delegate says something mild, and Sill renders it as an outrage. Sense Motive <tricky> sees that the faces do not fit the words. Any agent who stops the walkout gets +2 with one nation all day."
        - name: The Giants’ Lines
          icon: giant
          on_map: large outdoors tents fire
          look: Boots, going up into the weather.
          act: "**Favor:** fetch the Thane’s earring out of her ear (Athletics <tricky>). **Need:** whoever goes in finds a warm, dry cavern, blocked with thirty years of wax. No giant’s finger will fit."
        - name: The Mouse Legation
          icon: seated-mouse
          on_map: small shelves barrels
          look: A bakery cupboard, with a flag and sentries. You will have to lie down.
          act: "**Favor:** serve a deportation order on the baker’s cat (Intimidate <tricky>). **Need:** behind the parade, everyone is knitting. Ask why, or about the black armbands: last winter took a third of them, and the stores rotted."
        - name: The Quiet Quarter
          icon: tombstone
          on_map: outdoors graves trees
          look: A crowd like breath on a window. The ones at the back are hardly there.
          act: "**Favor:** make out the delegate’s first name on her worn stone (Search <tricky>). **Need:** spoken aloud, it brings her color back. There are eighty thousand more, and they only want the hill for its echo."
        - name: The Flag Maker’s
          spare: 1
          icon: flying-flag
          on_map: small counter shelves
          look: Three flags, which by treaty must look the same size.
          act: "She has been at it for years and is close to tears. Any answer will do, such as **distance**; Knowledge <easy> suggests one. In thanks she runs up a white flag that stops the riot for one round."
        - name: The Press Tent
          spare: 2
          icon: newspaper
          on_map: outdoors tents tables
          look: Six reporters are typing “hopes fade” without looking.
          act: "They will print anything new. A **leak** that one nation is about to sign (Bluff <tricky>) gains a box with another. On a failure, the agent is quoted accurately and loses one."
        - name: The Junior Bar
          icon: beer-stein
          on_map: ell counter tables
          look: A giant’s arm comes in at the window, holding cards.
          act: "The aides drafted a sensible treaty years ago, on a **coaster**. Win it at cards or outdrink them (Larceny or Fortitude <tricky>). It names any one need, and who could meet it."
        - name: The Record Office
          icon: papers
          on_map: hall shelves cages
          look: The shelves have bars on them. Paper rustles, in and out, slowly.
          act: "The **archivist** works with a chair and a whip. Creep in (Stealth <tricky>) to copy any day’s proceedings, which will excuse one insult as precedent. Failure means a paper cut, for 1d6."
        - name: The Mediator’s Suite
          icon: bed
          on_map: beds fountain
          look: For a man in despair, he has a great many dressing gowns.
          act: "**Sill** is being massaged. He offers the agents posts as deputy mediators, for life. While one of them haggles (Bluff <tricky>), the rest can go through his **desk** unseen; on a failure they still find the clues, but he tells one delegation, which erases a box."
        - name: The Signing Pavilion
          icon: quill-ink
          on_map: huge octagon seats fire
          look: Built for the occasion thirty years ago. The chairs are still in their wrappers.
          act: "First the **seating**. Then each agent reads out one clause, and each delegate raises one last small objection, which any kind answer settles."
    - gain: _foes
      count: all
      from:
        - {name: Souvenir Seller, role: Raider, icon: shopping-bag, dodge: 11, aim: 3, stamina: 8, weapon: snow globe, damage: 1d8, trick: "Breaks off to serve anyone who asks the price of something."}
        - {name: Stenographer, role: Guard, icon: quill-ink, dodge: 12, aim: 4, stamina: 8, weapon: steel nib, damage: 1d8, trick: "Reads your last remark back to you in a silly voice."}
        - {name: The Minutes, role: Heavy, icon: scroll-unfurled, dodge: 12, aim: 5, stamina: 10, weapon: appendix, damage: 2d6, trick: "Lashes at whoever holds the treaty. Too damp with tea to burn."}
    - gain: _moments
      count: all
      repeats: no
      from:
        - {name: Customs Inspector, skill: Search, deed: "finds a mousetrap planted in the giants’ gift, before it is presented", favor: "totals Sill’s daily fees"}
        - {name: Interpreter, skill: Diplomacy, deed: "corrects Sill in open session, and gains a box with the injured side", favor: "visits all three camps at once"}
        - {name: Deserter, skill: Intimidate, deed: "tells the generals what a war is like, and wins back an hour", favor: "loses the key to the armory"}
        - {name: Smuggler, skill: Stealth, deed: "gets two delegates into one back room with no Mediator", favor: "lands a cheese that is banned in four worlds"}
        - {name: Field Medic, skill: Medicine, deed: "diagnoses the giants from the ground, and tactfully", favor: "prescribes mice, in writing"}
        - {name: Rift Surveyor, skill: Knowledge, deed: "shows that the hill has a top, an inside and a past, one for each claimant", favor: "predicts a terrible winter"}
        - {name: Scrap Mechanic, skill: Repair, deed: "makes an ear trumpet from a water tower, for a box with the giants", favor: "brings a chair that will take the weight"}
        - {name: Radio Reporter, skill: Diplomacy, deed: "gets a delegate off the record, and hears the real need", favor: "reads out a hundred of the dead after the weather"}
        - {name: Bounty Tracker, skill: Stealth, deed: "tails Sill to the Chamber of Commerce, and sees the riot paid for", favor: "stops the town clock by court order"}
        - {name: Hedge Scholar, skill: Knowledge, deed: "recalls a precedent that fixes any one chair", favor: "has the whole roll of the dead by heart"}
        - {name: Camp Advocate, skill: Bureaucracy, deed: "words a clause so that everyone has won, and gains any one box", favor: "sits down in front of all three armies"}
        - {name: Carnival Sharp, skill: Bluff, deed: "arrives as a fourth nation wanting the hill, and unites the others", favor: "holds a séance with a full house"}
    - {gain: _speakers, count: all, from: [the Thane’s page, a mouse colonel, a drowned notary, the head waiter, the giants’ chaplain, a very old intern, the ghost of a phrase-book writer]}
