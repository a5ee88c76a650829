# A murder mystery. The comment in long-adventure.yaml explains the fields.
tables:
  mystery_plot:
    - name: Who Unplugged the Mayor?
      places_table: mystery_places
      people_table: mystery_people
      foes_table: mystery_foes
      villain_table: mystery_villain
      clues_table: mystery_clues
      twists_table: mystery_twists
      shape: A murder mystery
      look: town
      pitch: >-
        The beloved mayor of <town>, a vending machine, has been found dead with his door open. Everybody had a
        motive, and exact change. Find the killer before the wrong neighbor hangs.
      notes: murder, a threatened hanging, medical peril
      summary: >-
        **Doctor Floss**, the town dentist, pried out the Mayor's brain last night because he was about to go
        **sugar-free** and ruin her. She has hidden it in **the Car Wash**, and slips off between patients to drill it
        for the candy recipe. The mob blames the restocker, who hangs at sundown. Floss is helpful, popular and happy
        to assist the inquiry.
      opening: >-
        For sixty years he gave fair judgment and correct change. This morning Mayor Snax is lying on his back in the
        square with his little light out. Someone has drawn a chalk rectangle around him. The crowd has already
        arrested the restocker and is pricing rope. “You lot were in the drunk tank all night,” says the sheriff, “so
        you're the only ones with an alibi. Here's his last receipt. You have until sundown.”
      runs: >-
        Every suspect tells **one lie**, and drops it when shown any evidence against it; Floss only tells a better
        one. The sheriff guards the rope, and takes no side. The party may call **one town meeting** to accuse
        someone. Three clues that fit convince the crowd; Floss then gasses the front row and runs for the Car Wash.
        Accusing anyone else ticks the clock twice.
      hours:
        - start: "0:00"
          name: The body, the receipt and the prisoner.
        - start: "0:35"
          name: Doorstep interviews. Let theories bloom.
        - start: "1:45"
          name: An attempt on the detectives; the dump; the accusation.
        - start: "2:55"
          name: A showdown with hot wax.
      late: The prisoner remembers smelling mint, and Floss bolts as soon as anyone looks at her.
      clock: Sundown
      ticking: Tick for every second place searched, each rest and each wild accusation.
      ticks:
        - The gallows is up. Floss brings the detectives lemonade, and asks how it is going.
        - >-
          The Sweet Teeth jump the party, wherever it is, paid in toffee by an unsigned note. If already beaten, they
          throw a brick.
        - The crowd drags <local_a> out early. A good speech buys the time back.
        - The rope goes on, and the Car Wash starts up with a terrified beeping that everyone knows. Save which first?
      factions:
        - name: The Sweet Teeth
          text: >-
            Jittery toughs who have had no candy since midnight. They want a hanging, then a new supply, and believe
            whoever fed them last.
        - name: The Turnip League
          text: >-
            Gardeners who campaigned against snacks, and look very guilty. They watch every street from their
            allotments, and trade sightings for weeding.
      lessons:
        - name: The dentist did it.
          edge: alone
          text: Name her, with a reason, and her hired Sweet Teeth remember every filling and walk out.
        - name: The Mayor's brain is alive and wired in.
          edge: wound
          text: Call out an order, such as “B4!” He works the machinery, and the big brush hits her for <wound>.
        - name: The killer fights with laughing gas.
          edge: hush
          text: Wet cloths over faces, or a shut valve on her back, make Open Wide harmless.
      puzzle: >-
        The receipt ends with seven **free** snacks, dropped as he was opened, while the killer muttered about where
        to take him. What was he saying?
      answer: >-
        Look up each slot on his menu, and read the first letters: Cheez Rods, Ant Brittle, Rad Hots, Wax Lips, Ant
        Brittle, Salt Lick, Ham Gum. **CAR WASH.** An early visit finds his brain alone, cemented into the fuse box
        with something hard and white. He can only blink THANK YOU. The killer has the solvent, and must still be
        named.
      stuck: >-
        A child lines up the snacks from the tray, and starts sounding out the wrappers. If they ask: the killer was
        watching his printer, and the earlier lines are Floss buying toffee, the restocker's round and the
        Alderwoman's fudge.
      ending: >-
        With brain and proof, the Mayor lights up, pardons <local_a>, and drops <fee> tabs for each detective. He then
        goes sugar-free, and is voted out in a week. With only the brain, he clears the prisoner himself. With
        neither, there is a funeral, and Floss sends a lovely wreath.
      bonds: >-
        The sheriff takes statements in pairs, and has heard a rumor about each. Read out the bond as if it were a
        motive.
      feats:
        - turn: 1
          name: The Mayor (1) weighs 400 kg, and nobody has looked underneath. There is a tiny round mirror.
        - turn: 2
          name: Someone must stand in the door of the Lockup (2) and be more frightening than a mob.
        - turn: 3
          name: If the trapdoor drops, the prisoner can be held up by the legs for as long as it takes.
      to_reach: A white coat, soaked in pink soap, is drying on a high roof (3).
      to_wreck: The gallows (1) took all morning to build. Losing it would erase a tick.
      to_sway: The dentist's receptionist (3) knows that the bed was not slept in, and is scared to say.
      to_sense: "The Mayor (1) took in one last thing as he died: a bright lamp, and a paper bib."
      to_mend: The mob has a League gardener down (4). Helped, he says who bought lamp oil at midnight.
      to_fix: The traffic camera (5) holds one picture, of someone in white carrying a loaf-sized box.
      also_reach: A gull on the dump's tallest heap (6) is lining its nest with a scorched paper bib.
      also_wreck: >-
        A safe behind the eye chart (3) holds the accounts: nine tabs in ten come from candy.
      also_sway: The hangman (2) has been practicing for years, and could be persuaded to lose his rope for a tick.
      also_sense: >-
        One mourner at the wake (5) has a numb lip, and woke in the chair to hear the dentist say “sugar-free” like a
        curse.
      also_mend: The night watchman (1) cannot stop laughing, and is turning blue. Cured, he recalls a smell of mint.
      also_fix: The Mayor's coin counter (1) still works. The 11:40 tab was paid by someone in a rubber glove.
      handout_title: The Mayor's Last Receipt
      handout_icon: vending-machine
      handout: |-
        ## Mayor Snax: serving you since the end

        | | 1 | 2 | 3 | 4 |
        |--|--|--|--|--|
        | **A** | Salt Lick | Fudge Slab | Rad Hots | Mystery Bar |
        | **B** | Ham Gum | Toffee Nails | Ant Brittle | Licorice Wire |
        | **C** | Wax Lips | Cheez Rods | Egg in a Bag | Prune Whip |

        ```
        11:40 pm   B2          PAID 1 TAB
        12:15 am   DOOR OPENED WITH KEY
        12:20 am   DOOR LOCKED. GOOD NIGHT
         2:00 am   A2 A2 A2    PAID 3 TABS
         2:10 am   DOOR OPENED. NO KEY
         2:11 am   OW
         2:12 am   C2 B3 A3    NO CHARGE
         2:12 am   C1 B3 A1 B1 NO CHARGE
         2:13 am   THANK YOU COME AG
        ```

        > The Mayor could hear, but spoke only in receipts. In sixty years he never gave anything away free.

        ### Suspects

        [lines 3]

  mystery_places:
    - name: Scene of the Crime
      part: core
      icon: vending-machine
      on_map: outdoors fountain stalls
      sight: The Mayor lies among wreaths of wrappers. Seven snacks sit in a neat row in his tray.
      text: >-
        His **brain**, a box the size of a loaf, is gone. Reaching inside trips his **anti-theft flap**: DEX save <dc>
        or <peril>d6, unless a tab is paid first. Have each player say what the Mayor once did for them. Jammed in his
        chute is the **<find_a>**.
      hazard: DEX
    - name: The Lockup
      part: core
      icon: imprisoned
      on_map: small cages tables
      sight: The cell is a shopping cart, upside down. Someone very small and sad is under it.
      text: >-
        **<local_a>** has the only key to the Mayor, and claims to have been in bed. In truth he was at the dump,
        meeting a secret delivery on the Mayor's orders. Outside, **<grunts> Sweet Teeth** want him now. Talk, sugar
        or a brawl will shift them.
      fight: grunt
    - name: Dental Parlor
      part: core
      icon: tooth
      on_map: box seats machines
      sight: It is the only house in town with two floors. The knocker is a gold molar.
      text: >-
        **Floss** offers free checkups, and says that she spent the night reading; her boots are soapy. Anyone who
        snoops alone meets **the chair**, which grabs and drills (CON save <dc> or <peril>d6). She apologizes
        beautifully. A second character can keep her talking.
      hazard: CON
    - name: Turnip Hall
      part: core
      icon: beet
      on_map: hall tables crates
      sight: Banners say SNAX MUST GO. Several people are hurriedly taking them down.
      text: >-
        **Alderwoman <local_b>** swears that she never went near him. She visits every night at two, for fudge, and
        will do anything to keep that from the League. Promise silence and she tells what she saw. Expose her and she
        tells it anyway, as an enemy.
    - name: The Jolly Battery
      part: core
      icon: beer-stein
      on_map: ell counter tables
      sight: The wake has started. The jukebox is wearing a black armband and a sash marked ACTING MAYOR.
      text: >-
        **Deputy Juke** says that he heard nothing, but his RECORD light is still warm. He tapes everything, and was
        using the night to rehearse a victory speech. He plays the tape for anyone who beats him at **song titles**:
        take turns naming one with a food in it.
    - name: Town Dump
      part: core
      icon: trash-can
      on_map: large outdoors rubble crates
      sight: Gulls wheel over a stack of brand-new cartons. Somebody has tried to burn them.
      text: >-
        **<brutes> Dumpster Bears** are eating the evidence, and not enjoying it. Real food lures them off. The
        cartons hold **sugar-free gum**, ten years' worth, ordered by the Mayor to start today. Under them is the
        **<find_b>**.
      fight: brute
    - name: Widow's Laundromat
      part: side
      icon: washing-machine
      on_map: box machines seats
      sight: A change machine in a veil is weeping nickels.
      text: >-
        **The widow** feared that he was seeing a parking meter. Comfort her, and she shows his last note: “Tomorrow I
        do something for their health, and one person will hate it.” She lends her **spare fuse**, which lets him
        swing the big brush a second time, for 2d6.
    - name: Pawn and Prawn
      part: side
      icon: shop
      on_map: small counter shelves
      sight: Half the shop is other people's heirlooms. The other half is a tank.
      text: >-
        **The prawn** sells one fact for one secret, told aloud by a player. He knows who owes what: the grandest
        house in town is mortgaged against **next year's cavities**. He also rents out a trench coat, worth +1 on
        reactions.
    - name: Storm Drain
      part: side
      icon: cave-entrance
      on_map: hall water secret
      sight: Pink foam slides along a brick tunnel, past a line of small, neat footprints.
      text: >-
        Bubbles in a gutter give it away. A blind **alligator** knows everyone by their tread, and imitates last
        night's for a back scrub: brisk, with a clanking tank. He shows a pipe into the Car Wash that gives
        **surprise**.
    - name: The Car Wash
      part: end
      icon: water-splash
      on_map: hall tracks water machines
      sight: >-
        Brushes whirl in a building that has been dead for years. On a tray, under a bright lamp, a small box is being
        asked to rinse.
      text: >-
        Floss is here only once she is accused, or at the eighth tick, and has worked the brain loose on its wires.
        **Floss** has **<guards> Sweet Teeth**, hired with the last candy and told that she is mending him. The
        **conveyor** drags whoever stands on it one stage a round, through soap (blind for a turn), brushes (floored)
        and wax (2d6). At half her hit points she holds the brain over the wax, and only talk or a Disarm gets it
        back.

  mystery_people:
    - name: <local_a>
      portrait: hair-hat-beanie face-concerned-fear
      about: the restocker
      wants: to keep the Mayor's last secret
      voice: Apologizes to the rope. “I only ever faced the labels out.”
      ac: 11
      mind: 10
      weapon: box cutter
    - name: Alderwoman <local_b>
      portrait: hair-gray-bun glasses-3 face-serious
      about: head of the League
      wants: her good name
      voice: Lectures, with sticky fingers. “I have never tasted nougat.”
      ac: 11
      mind: 13
      weapon: hoe
    - name: Deputy Juke
      icon: speaker
      about: next in line
      wants: the top job
      voice: Speaks only in song titles, of your invention.
      ac: 15
      mind: 11
      weapon: flung records

  mystery_foes:
    - name: Sweet Tooth
      rank: grunt
      icon: candy-canes
      ac: 12
      mind: 9
      move: 14 m
      weapon: sharpened candy cane
      text: Drops everything to chase a thrown sweet, once.
    - name: Dumpster Bear
      rank: brute
      icon: bear-head
      ac: 13
      mind: 9
      move: 10 m
      weapon: paws
      text: Wears its bin like a shell. Slam the lid (a stunt) and it loses a turn.

  mystery_villain:
    - name: Doctor Floss
      portrait: medical-mask hair-bun face-calm
      icon: tooth
      about: the dentist
      wants: a town with bad teeth forever
      voice: Soothing; asks questions when your mouth is full. “Going anywhere nice?”
      ac: 14
      mind: 15
      bulk: 105
      move: 12 m
      weapon: drill and picks
      save: PSY
      text: >-
        **Open Wide:** every other round, gas. All laugh until something tears, for <blast>d6; half with a PSY save
        <dc>.

  mystery_clues:
    - name: Tiny Neat Holes
      at: 1
      lesson: 1
      icon: screw
      found: On the body
      text: The lock was not forced or unlocked. It was drilled, very finely, and the hole has been filled.
    - name: The Night Watchman
      at: 1
      lesson: 3
      icon: sleepy
      found: On a bench
      text: He remembers a hiss and a sweet smell. His ribs ache, and he is still giggling at the corpse.
    - name: The Service Manual
      at: 2
      lesson: 2
      icon: battery-50
      found: The prisoner quotes it
      text: “The brain keeps for a day on its own battery. Plugged into any machine, it will try to take orders.”
    - name: Appointment Book
      at: 3
      lesson: 2
      icon: notebook
      found: On the desk
      text: "Today is crossed out for one patient, “Mr. S., off site.” Below: “Stubborn. Keeps moving the equipment.”"
    - name: An Empty Bracket
      at: 3
      lesson: 3
      icon: gas-mask
      found: In the closet
      text: "It once held a tank with shoulder straps. The label says HAPPY AIR: CLOSE VALVE AFTER USE."
    - name: The Figure in White
      at: 4
      lesson: 1
      icon: footprint
      found: <local_b> saw it
      text: Someone in a pale coat bent over the Mayor at ten past two, and said, “You may feel a little pressure.”
    - name: Flickering Lights
      at: 5
      lesson: 2
      icon: light-bulb
      found: Over the bar
      text: >-
        Since last night, something across town has been drawing power. The bulbs blink in a pattern: THANK YOU, COME
        AGAIN.
    - name: Juke's Tape
      at: 5
      lesson: 3
      icon: audio-cassette
      found: If he plays it
      text: "A squeaky valve. A dog, laughing. Then a voice, muffled by a wet cloth: “That's better.”"
    - name: A Bundle of Kindling
      at: 6
      lesson: 1
      icon: matchbox
      found: By the cartons
      text: Whoever set the fire tied the sticks together with waxed string. It tastes of mint.

  mystery_twists:
    - name: Juke Held the Lamp
      text: >-
        Deputy Juke was Floss's lookout, in return for the sash. He has cut his own voice from the tape, leaving a
        click. He rolls in to fight for her, unless he is offered a pardon first.
      turncoat: 3
    - name: Everybody Confesses
      text: >-
        At the third tick, eleven citizens confess. Each kicked the Mayor last night over a stuck bag of chips, and
        thinks that did it. The last of them heard a drill.
    - name: He Does Not Want to Come Back
      text: >-
        The Mayor has found that he loves being a car wash. Once the prisoner is cleared, he asks the party to leave
        him there, and to name someone better. The town will accept whoever they choose.
