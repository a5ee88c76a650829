recipes:
  escape_plot:
    - set: {apology_price: 1d2}
    - write:
        villain: Supervisor Mote
        lifer: Old <surname_a>
        trusty: Monitor <surname_b>
        window_clerk: Mrs. <surname_c>
        ticket_number: <1d400 + 9100>
    - write:
        title: Please Take a Number
        pitch: You have been detained in the waiting room between worlds. Some people here were born in the line. A jailbreak, with forms.
        content_notes: Detention; memory loss; bureaucracy; gun violence.
        map_look: ruin
        summary: >-
          A clerical error has filed the agents in the **Waiting Room**, an office with no outside. Its ministry was abolished sixty years ago, but **Supervisor Mote** has
          not opened the letter. Waiting wears people away until they are furniture. The agents must recover their gear, beat a circular set of forms, and get an **Exit Permit** to the Departures gate.
        briefing: >-
          You were stamping a passport, and the stamp was the wrong way up. Now you are on a row of chairs, bolted together, under a light that buzzes. Your pockets are empty except for a leaflet and a paper
          ticket, number <ticket_number>. The rows go on until they meet. A sign clacks over: NOW SERVING 12. “Twelve!” says an old man, wiping his eyes. “I never thought I’d see it.” The chair next to him sighs.
        procedure: >-
          Give out the leaflet, but sketch **no map** until they earn one. The agents have fists only, until they reach Lost Property. Ushers stop anyone who is out of their seat without a **reason**: ask for a new one at each
          room, and never accept the same one twice. Whoever has none rolls Stealth <easy> or is walked back to the Seating.
        timetable: |-
          **0:00** Roll call, and the chairs.
          **0:20** Learning the ropes; getting the gear.
          **1:20** The red tape attacks.
          **1:50** A real break. Nobody need give a reason.
          **2:00** Window to window with the forms.
          **3:00** Departures. Fresh air by 3:45.
        cuts: Once the players have explained the trick of the forms, let them collect all the papers in one montage.
        clock_name: Now serving
        clock_size: 8
        clock_rule: Tick for a failed check, a rest, or being walked back. Clack like a sign, and call the next number, from 13. What the clock takes comes back once they are outside.
        skirmish: >-
          Spools rattle overhead, and the tape comes down in nooses. An agent hit twice running is tied to the furniture until a
          friend spends an action. The cuttings are useful afterward: anything wrapped in them looks official.
        too_soon: >-
          He is behind a pane of glass, even in the middle of a room. It slides shut on fists and papers alike, and the agents are walked back.
        ploys: >-
          Every hole in a wall opens on the Seating. An Anywhere Visa can be any one paper but the Permit, which nobody here expects to see.
        puzzle_name: the forms
        puzzle: >-
          The leaflet lists what each paper needs. Forms 9 and 12 seem to need each other. Make the players ask for each thing at the Windows, and be as unhelpful as it allows.
        answer: >-
          **Get refused <'twice' if apology_price = 1 else 'three times'>, for a different paper each time.** Each refusal earns a Complaint Slip. One
          buys Form 12, and so Form 9. The <'other buys' if apology_price = 1 else 'other two buy'> an Apology, which is mail, and so Proof of
          Address. Form 9 and the Proof buy the Permit.
        fallback: <window_clerk> says, slowly, “I do hope you will not make me *refuse* you.” A forgery (Larceny <hard>) replaces any one paper.
        finale: >-
          Mote reads the Permit twice, finds nothing wrong, and panics. The ushers close ranks and the **Turnstile** unscrews itself from the floor.
          If there is no Permit they strike first, and the **door** must be picked as well (an action, and Larceny <hard>).
        ending: >-
          The door will not stay open until Mote and the Turnstile are stopped. Then each agent may hold it for ten thousand detainees (Athletics
          <easy>). An agent who falls is a chair until carried out; if all fall, the case is lost.
        unarmed: Feed it bent tokens and wrong tickets (Larceny or Repair <tricky>), and the Turnstile strips <wear> from its own gears.
        won: >-
          The agents are back at their desk, and the ink is still wet. Behind them, all for whom they held the door, and a number of chairs, are blinking in the sun. They all need processing. Ask what each agent does with the ticket.
        lost: The agents come to think that the seats are quite comfortable. In time, people find them so.
        bond_scene: When the clock takes something from an agent, their partner can give it back by telling how they met. Each may do this once.
        tongue_scene: These detainees have not heard their language in years. Each lends one excellent reason to be out of a seat.
        first_cache: unclaimed in Lost Property
        second_cache: in Mote’s out tray
        handout_title: So You Wish to Leave
        handout_icon: ticket
        handout_text: |-
          Welcome! Leaving is easy, and many people have looked into it. One Exit Permit covers your whole party.

          | To obtain | Simply hand in |
          |---|---|
          | **Exit Permit** | Form 9 and Proof of Address |
          | **Form 9** | Form 12 |
          | **Form 12** | Form 9, or a Complaint Slip |
          | **Proof of Address** | Any mail delivered to you here |
          | **Visitor’s Pass** | Exit Permit |
          | **Written Apology** (sent by mail) | <'A Complaint Slip' if apology_price = 1 else 'Two Complaint Slips'> |

          ### Your rights
          - Whatever you hand in is kept.
          - A party that is refused a paper gets one Complaint Slip.
          - No party may be refused the same paper twice. It will be ignored instead.
          - Private letters are not delivered.

          > Your wait is important to us. If you notice upholstery, remain seated.
    - gain: alarms
      count: all
      repeats: no
      from:
        - {name: "2", text: "Everyone forgets what they had planned for the weekend."}
        - {name: "4", text: "Each player crosses out one contact. **Skirmish:** red tape, unless it has come already."}
        - {name: "6", text: "Knees stiffen and turn to tubular steel. A move is now 6 m."}
        - {name: "8", text: "They are marched to Departures for reupholstering, with whatever papers they have. Play the finale."}
    - gain: _people
      count: all
      from:
        - {name: Supervisor Mote, who: who has never taken a day off, wants: to clear the backlog without losing it, voice: "over the loudspeaker, too close. “We are experiencing higher than usual people.”", portrait: glasses-2 tie hair-no-hair-1 face-blank moustache-2, icon: stamper, dodge: 11, aim: 4, stamina: 17, weapon: VOID stamp, damage: 1d8, trick: "Stays behind glass until somebody reaches the door."}
        - {name: <lifer>, who: holder of ticket 13, wants: his turn even though he forgets what for, voice: "cozy. “You get a lovely view of the clock from here.”", portrait: face-old hair-gray-medium scarf, icon: person, dodge: 10, aim: 2, stamina: 8, weapon: armrest, damage: 1d4}
        - {name: <trusty>, who: a detainee with an armband, wants: a second armband, voice: "prim. “Some of us have been waiting nicely.”", portrait: peaked-cap hair-bangs face-suspicious, icon: whistle, dodge: 12, aim: 3, stamina: 9, weapon: clipboard, damage: 1d8}
        - {name: <window_clerk>, who: behind every window at once, wants: someone to work it out, voice: "flat, with meaning looks. “I am not permitted to suggest that.”", portrait: glasses-4 hair-gray-bun face-tired spare-arms, icon: person, dodge: 12, aim: 3, stamina: 10, weapon: shutter, damage: 1d6}
    - gain: factions
      count: all
      from:
        - {name: The Orderly Line, text: "believes that all will be called. It reports line jumpers, but will hold anyone’s place against any force."}
        - {name: The Tunnel Club, text: "has been digging for decades, and always comes up in the same room. It trades a map for one new idea."}
    - pick: twist
      from:
        - {name: The informer, turns: <trusty>, text: "<trusty> asks to join the escape, and tells Mote everything. Unless fed a false plan, she is waiting at Departures in place of an usher."}
        - {name: We have been here before, text: "One chair in the Seating wears an agent’s own spare boots. It is from their last attempt. Under it is scratched: MAKE THEM SAY NO."}
        - {name: Thirteen is called, text: "At the first tick <lifer> is too frightened to go up. If an agent walks him to the window, he asks for their Form 12, and gets it."}
    - gain: _findings
      count: all
      from:
        - {letter: A, name: Ushers never miss their break, text: "The tea bell stops them, whatever is going on.", skill: Bluff, effect: stall, use: "Ring it, or do the voice. They stand about with cups for two turns."}
        - {letter: B, name: The Turnstile only minds people leaving, text: "It judges by which way they face.", skill: Stealth, effect: blunt, use: "Get everyone walking backward. Baffled, it swings at −4 for the rest of the fight."}
        - {letter: C, name: The office was abolished, text: "The notice lies unopened under Mote’s desk leg.", skill: Bureaucracy, effect: yield, use: "Serve it on him, or quote it. He takes off his lanyard and looks for somewhere to sit."}
    - gain: _clues
      count: all
      from:
        - {name: The interrupted arrest, at: 1, proves: A, icon: ringing-bell, text: "Two ushers are dragging a man away when a small bell rings. They drop him on the spot and produce biscuits."}
        - {name: The last delivery, at: 1, proves: C, icon: envelope, text: "“There’s been no mail from Head Office for sixty years. The last was a long black envelope. He went very white.”"}
        - {name: Returned paychecks, at: 2, proves: C, icon: money-stack, text: "Seven hundred months of staff wage claims, each sent back marked NO SUCH DEPARTMENT."}
        - {name: The one who got out, at: 3, proves: B, icon: broom, text: "“Only the janitor ever left. He didn’t mean to. He was mopping, and backed right through.”"}
        - {name: Union rule one, at: 4, proves: A, icon: teapot, text: "Embroidered over the urn: AT THE BELL WE STOP. NOT AFTER THIS ONE. AT THE BELL."}
        - {name: Maintenance card, at: 5, proves: B, icon: gears, text: "“Model 7 admits freely and prevents exit. Known fault: tells which is which by looking for a nose.”"}
        - {name: Riot report, at: 6, proves: A, icon: files, text: "“The uprising of year 31 was all but crushed when, unfortunately, it turned eleven o’clock.”"}
        - {name: The wobbly desk, at: 7, proves: C, icon: desk, text: "One leg stands on a sealed black envelope. You can read a corner: “…ith immediate effect. Please switch off the li…”"}
        - {name: On the monitor, at: 7, proves: B, icon: cctv-camera, text: "A child runs at the gate and is flung back. Her doll, sliding through feet first, is wished a pleasant stay."}
    - gain: _places
      count: all
      from:
        - name: The Seating
          icon: wooden-chair
          on_map: large box seats pillars
          look: Orange chairs to the horizon. Some still have eyebrows.
          act: "<lifer> explains the customs, and <trusty> takes notes. Standing up for the first time is a Will save, <easy>; anyone already up can haul a friend. A **chair** that is asked its name points a leg toward Lost Property. One **pay phone** reaches contacts, after some hold music."
        - name: Lost Property
          icon: suitcase
          on_map: shelves crates counter
          look: Umbrellas, hopes, a glacier, and all of your things in a tray.
          act: "The attendant returns any item whose owner can say something about it that **nobody else would know**. Have each player do so. He throws in a pair of **scissors**. Taking the tray sets off the **skirmish**, just after they have armed."
        - name: The Washrooms
          icon: spade
          on_map: hall water pit
          look: The third stall has pit props and a small railway.
          act: "The **Tunnel Club** is in session. A shift of digging (Athletics <tricky>) comes up in any room but Departures, and needs no reason. They also keep the only **mirror**, in which each agent is faintly orange."
        - name: The Staff Canteen
          icon: teapot
          on_map: tables counter
          look: Ushers sit in rows, unbuttoned. There is nothing inside the uniforms.
          act: "A spare **uniform** is a standing reason, for one agent. The **tea bell** is on the trolley, under the eye of the tea lady. Swap it (Larceny <tricky>) for +2 on finding A, or admire her urn until she lends it."
        - name: The Photograph Booth
          spare: 1
          icon: photo-camera
          on_map: small machines
          look: A curtain, a stool, and a heap of faces that were not acceptable.
          act: "The booth wants a **neutral expression**. A player who keeps one for ten seconds, while the others do their worst, gets four flat copies of their agent. Each can be walked back in an agent’s place, with no tick."
        - name: The Children’s Corner
          spare: 2
          icon: abacus
          on_map: round tables crates
          look: One wooden toy, and a tribe of elders who grew up around it.
          act: "They think that **Outside** is a fairy tale. Describe weather so that they believe it (Diplomacy <tricky>), and they start a tantrum at any time and place, canceling one tick."
        - name: The Works
          icon: gears
          on_map: octagon engine machines
          look: Behind the sign, a great wheel of numbers is turned by one snail.
          act: "The **snail** is doing its best. Jam the wheel (Repair <tricky>) to erase a tick; speed it up and the whole Line surges forward, so that the next two rooms need no reason. The gate’s spare parts are kept here."
        - name: The Windows
          icon: window-bars
          on_map: hall counter shelves
          look: Forty windows. Thirty-nine say CLOSED, and the other is thinking about it.
          act: "All **forms** are had here. Getting to the front takes a sob story that moves the Line (Diplomacy <tricky>), a bribe of anything to read, or a tick. Old reports are chained to the counter."
        - name: The Supervisor’s Office
          icon: desk
          on_map: small box tables machines
          look: A microphone, a wall of screens, and a dead plant, watered daily.
          act: "**Mote** sees anyone who claims to be from Head Office (Bluff <tricky>), and is so eager that he signs any one paper but the Permit. He leaves for announcements every ten minutes. Whoever takes the **microphone** can give the ushers one order."
        - name: Departures
          icon: exit-door
          on_map: huge hall pillars counter
          look: Acres of clean carpet. At the far end, a door with real daylight under it.
          act: "The carpet has never been walked on, and the ushers beg the agents to wipe their feet. Mote comes down in person to **inspect the Permit**."
    - gain: _foes
      count: all
      from:
        - {name: Red Tape, role: Raider, icon: ribbon, dodge: 13, aim: 4, stamina: 6, weapon: stranglehold, damage: 1d6, trick: "Drops from the ceiling in loops. Recoils from anyone holding scissors."}
        - {name: Usher, role: Guard, icon: invisible-face, dodge: 12, aim: 3, stamina: 9, weapon: rope and post, damage: 1d8, trick: "Puts up a maze of ropes, so that a straight line takes two moves."}
        - {name: The Turnstile, role: Heavy, icon: turnstile, dodge: 13, aim: 5, stamina: 9, weapon: steel arm, damage: 2d6, trick: "Cartwheels after whoever is nearest the daylight."}
    - gain: _moments
      count: all
      repeats: no
      from:
        - {name: Customs Inspector, skill: Bureaucracy, deed: "steps behind a closed window, opens it, and issues one Complaint Slip", favor: "answers the internal telephone, astonished"}
        - {name: Interpreter, skill: Sense Motive, deed: "understands the clerk’s eyebrows, which spell out the next step", favor: "turns out to have a self in row 900"}
        - {name: Deserter, skill: Athletics, deed: "unbolts a volunteer chair, who serves as a 1d8 club and enjoys it", favor: "finds her lost patrol here, ready for orders"}
        - {name: Smuggler, skill: Larceny, deed: "still has one friend’s weapon, and would prefer not to say where", favor: "gets a parcel in through the plumbing"}
        - {name: Field Medic, skill: Medicine, deed: "massages a chair back into a locksmith, who is grateful", favor: "writes a sick note, a reason for everyone"}
        - {name: Rift Surveyor, skill: Knowledge, deed: "paces out the curve of the floor, and draws the map", favor: "has a member here, who knows one clue"}
        - {name: Scrap Mechanic, skill: Repair, deed: "gets the vending machine to drop its first snack ever, worth a rest", favor: "leans on the exit from outside"}
        - {name: Radio Reporter, skill: Bluff, deed: "conducts a satisfaction survey, and may go anywhere with it", favor: "breaks in on the hold music"}
        - {name: Bounty Tracker, skill: Survival, deed: "follows a sixty-year-old mop trail, and sees which way the heels point", favor: "sends a summons, which counts as mail"}
        - {name: Hedge Scholar, skill: Search, deed: "finds the footnote by which Complaint Slips are legal tender", favor: "has the gazette that closed this place"}
        - {name: Camp Advocate, skill: Intimidate, deed: "asks to see the manager so terribly that Mote comes out", favor: "has a branch here, and it is the largest"}
        - {name: Carnival Sharp, skill: Larceny, deed: "trades up from ticket <ticket_number> to ticket 14 in six swaps", favor: "coaches a magnificent faint"}
    - {gain: _speakers, count: all, from: [a knight with a query about his horse, a honeymoon couple, a footstool, an astronaut, the tea lady, a prophet who only came in to ask the way, a woman halfway to being a bench]}
