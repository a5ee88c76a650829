# A chase. The comment in long-adventure.yaml explains the fields.
tables:
  chase_plot:
    - name: Follow That Water Tower
      places_table: chase_places
      people_table: chase_people
      foes_table: chase_foes
      villain_table: chase_villain
      clues_table: chase_clues
      twists_table: chase_twists
      shape: A chase
      look: country
      pitch: >-
        Somebody has towed away the water tower of <town>, with the water in it. It has an hour's start. You have an
        ice cream van. Drive.
      notes: thirst, road accidents, heights
      summary: >-
        **Big Mama Hitch**, queen of the tow trucks, is dragging the town's water tower to her impound lot beyond the
        gorge. The party chases it across the flats, gathering what it needs to guess **which crossing** she will
        take, and boards her rig at **the Gorge Road**. She needs the water because her own engine, which is also her
        heart, is boiling.
      opening: >-
        You wake to a long scrape and a sudden view. Where the water tower stood there are four holes and a parking
        ticket. On the horizon, the word WELCOME is wobbling away in a cloud of dust. There is a day's water left in
        <town>, counting soup. The only thing with wheels and fuel is an ice cream van, and its tune cannot be
        switched off. A road report is stuck to the windshield. Who is driving?
      runs: >-
        Give out **seats**: driver, navigator, mechanic, and everyone else on the roof; <local_a> fills an empty one.
        For each trip between places, a different player describes a hazard and rolls d20 + a fitting die against
        <dc>. Failure gives the van a **dent**, or ticks the Lead; they choose. At three dents the van is pushed (a
        tick each trip) until mended. The rig's tracks loop everywhere, so any route finds clues. The places lie
        kilometers apart.
      hours:
        - start: "0:00"
          name: Seats, the Four Holes, and the first wild miles.
        - start: "0:35"
          name: The Weigh Station, the Low Overpass and a running fight.
        - start: "1:45"
          name: The Last Gas, the wallow, and the navigator's big decision.
        - start: "2:55"
          name: Boarding the rig at full speed.
      late: Let the radio blurt out two missed clues, and put the gorge over the next rise.
      clock: Her Lead
      ticking: Tick for a rest, a repair, a wrong crossing, or any stop that turns into a picnic.
      ticks:
        - The tower drops below the horizon. Its puddles are still wet.
        - Hitch comes on the radio to read out the storage fees so far.
        - The Hook Boys double back, wherever the van is. If beaten already, they only jeer.
        - She reaches the gorge. The party catches up at once, but with three rounds to stop her instead of six.
      factions:
        - name: The Impound
          text: >-
            The Hook Boys, Hitch's adopted sons, who believe that everything on earth is illegally parked. They
            respect paperwork, and miss their dinners.
        - name: The Puddle Pilgrims
          text: >-
            Cyclists who follow the leaking tower as a god. They clog the road, but will tow, push or swarm for anyone
            who promises it a permanent temple.
      lessons:
        - name: Her engine is close to boiling over.
          edge: hush
          text: Anything frozen, dropped down her air scoop, makes her sigh with relief. The Backfires stop.
        - name: The parking ticket is not valid.
          edge: alone
          text: Point out the date, and her boys down hooks. They are thugs, but they are not thieves.
        - name: One pin holds the whole load.
          edge: wound
          text: >-
            Knock out the spoon, with two feats of strength, and the chain whips back through her cab for <wound>
            damage. The tower coasts to a halt, and she turns to fight for it.
      puzzle: >-
        The road report lists five crossings. **Which can the rig use?** The Weigh Station (2) has its weight, the Low
        Overpass (3) its height and the pilgrims (4) its width. Going back for a missed figure is a tick.
      answer: >-
        **<chase_crossings>.** The rig is 15 m tall and 6 m wide. It weighed 52 tons, and the report says that 5 will
        have leaked away. Of the rest, one is too low, one too narrow and one too weak, and the ferry is shut on
        Sundays.
      stuck: >-
        <local_a> sobs, “Five tons she'll have lost by then!” A wrong guess ticks the Lead, and the party arrives from
        behind.
      ending: >-
        If the tower is stopped, it is too heavy to bring home, so <town> moves here and likes the view. If it
        crosses, water costs a tab a cup forever. Hitch, cooled and spared, would haul it back for nothing. Each rider
        gets <fee> tabs, and has that tune in their head for life.
      bonds: >-
        On each long stretch, one of a pair slips off the roof and the other has them by the belt. Ask what gets said
        before the pull.
      feats:
        - turn: 1
          name: The van loses a wheel near the Weigh Station (2). Someone could hold that corner up, running.
        - turn: 2
          name: >-
            A hook bites into the bumper at the Low Overpass (3). Haul on it, and a Hook Boy's whole buggy comes too.
        - turn: 3
          name: At the gorge, the tower starts to tip. One guy rope trails within reach.
      to_reach: A can of racing fuel, worth a tick, dangles from the overpass (3).
      to_wreck: A fallen pylon blocks the quick way out of the wallow (6). Going around is a tick.
      to_sway: The pilgrims' marshal (4) could lend forty cyclists as a tow, but dislikes your tune.
      to_sense: The tracks fork three ways at the Weigh Station (2). Pick right, and that trip needs no roll.
      to_mend: A Hook Boy is pinned in the wreck (6), with a Speed Bump closing in. Saved, he draws a plan of the rig.
      to_fix: The van has a fifth gear that has not worked since the war. It would erase a tick.
      also_reach: >-
        The rig has left a spare chain hanging from the weigh station's mast (2). With it, boarding needs no save.
      also_wreck: The Hook Boys have chained a bus across the arch (3), and the van's brakes are a rumor.
      also_sway: Pops (5) has one tire left, and has been saving it for his own funeral.
      also_sense: One of the yellow humps (6) is only paint. Pick it, and the van crosses at full speed.
      also_mend: A pilgrim (4) has lain down in the holy tire mark to be run over, and the van cannot stop.
      also_fix: The van's radio (1) only receives. Rewired, it can send the Hook Boys to the wrong place, once.
      handout_title: Gorge Road Report
      handout_icon: horizon-road
      handout: |-
        ## Good morning, motorists!

        It is another fine **Sunday**, with a high of 58 and scattered glass. There are five ways over the gorge.

        | Crossing | Headroom | Width | Bears | Remarks |
        |--|--|--|--|--|
        | Governor's Tunnel | <chase_crossings.tunnel> | Bats are back |
        | Old Iron Bridge | <chase_crossings.bridge> | Troll retired |
        | Widow's Trestle | <chase_crossings.trestle> | Do not look down |
        | Dunn's Ferry | Open sky | 10 m | 80 tons | Weekdays only |
        | The Dam Top | <chase_crossings.dam> | Crumbly |

        > **From the water department:** if moved, the tower will leak about five tons between the weigh station and the gorge. Please do not move the tower.

        ### Navigator's notes

        Height, width and weight of the thing we are chasing:

        [lines 2]

        Dents in the van:

        [boxes 3]

  chase_places:
    - name: The Four Holes
      part: core
      icon: hole
      on_map: pit rubble
      sight: Snapped pipes gurgle at the sky. The whole town stands around them, holding cups.
      text: >-
        **<local_a>**, the tower keeper, climbs aboard uninvited. The party may grab **three things** from the crowd
        before leaving; say yes to anything cheap. In the van's freezer are forty ancient ice pops and the
        **<find_a>**.
    - name: Weigh Station
      part: core
      icon: weight-scale
      on_map: box counter vehicles
      sight: A steel arm blocks forty kilometers of open desert. A speaker clears its throat.
      text: >-
        **The scale** weighed the rig at **52 tons**, and tells anyone who submits to be weighed and insulted. The van
        is over its limit by exactly one passenger, and the arm lifts once someone has been argued into cargo. Driving
        around sets off **spike mortars**: all aboard make a DEX save <dc> or take <peril>d6.
      hazard: DEX
    - name: Low Overpass
      part: core
      icon: suspension-bridge
      on_map: hall pillars rubble
      sight: A fresh blue scrape runs under the arch. Engines cough on top of it.
      text: >-
        The sign says **15 m**; the tower just touched. **<grunts> Hook Boys** swing down on chains and fight on the
        roof of the moving van. Anyone shoved off is dragged along, and climbs back in a round. A prisoner talks
        freely if fed.
      fight: grunt
    - name: Camp of the Puddle
      part: core
      icon: camping-tent
      on_map: water tents
      sight: Three hundred cyclists kneel around a damp patch.
      text: >-
        **Sister <local_b>** has paced out the holy tire marks: **6 m** from side to side. The crowd will not part for
        unbelievers. A sermon, a miracle or a round of ice pops opens a lane; ramming through ticks the Lead and makes
        them enemies.
    - name: The Last Gas
      part: core
      icon: gas-pump
      on_map: box indoors counter barrels
      sight: One pump, one rocking chair, one old man. The forecourt is still smoking.
      text: >-
        **Pops Unleaded** hammers out all dents in exchange for a really good lie. He also sells one **rocket
        bottle**: lighting it erases two ticks, and all aboard make a CON save <dc> or take <peril>d6. He mentions
        this afterward.
      hazard: CON
    - name: Speed Bump Wallow
      part: core
      icon: armadillo
      on_map: large water stones
      sight: Long yellow-striped humps lie across the road. One of them yawns.
      text: >-
        **<brutes> Speed Bumps** rear up under anything faster than a walk. Creeping past ticks the Lead; jumping them
        needs a ramp and a plan. A wrecked tow truck lies among them, with the **<find_b>** in its glove box.
      fight: brute
    - name: Mirage Motel
      part: side
      icon: bed
      on_map: indoors beds water
      sight: A pool, a palm tree and a VACANCY sign, all slightly transparent.
      text: >-
        It is real while nobody doubts it aloud. A rest here takes **no tick** and heals double. The clerk keeps
        asking whether it all seems too good to be true. Whoever agrees lands in a cactus.
    - name: Dinosaur Jump
      part: side
      icon: dinosaur-rex
      on_map: statue pit shortcut
      sight: A concrete brontosaurus leans over a canyon, its tail worn smooth by tires.
      text: >-
        Drive up the tail and off the nose. Every player names something to throw out, then the driver rolls d20 + DEX
        die + 1 for each thing, against 20. Success **erases two ticks**; failure is two dents.
    - name: Tumbleweed Crossing
      part: side
      icon: tumbleweed
      on_map: large tracks trees
      sight: Bells clang. Ten thousand tumbleweeds are migrating, and the calves are at the back.
      text: >-
        Waiting is a tick. A van dressed in brush can roll with the herd, and keeps the **disguise**: Hitch will not
        see it coming. An orphaned weed imprints on the mechanic.
    - name: The Gorge Road
      part: end
      icon: tow-truck
      on_map: hall vehicles pit
      sight: >-
        The tower fills the sky, sloshing. Under it roars a truck with a woman's head and shoulders where the cab
        should be.
      text: >-
        **Hitch** and **<guards> Hook Boys** reach the crossing in **six rounds**; beyond it lie her lot and a hundred
        more sons. Boarding takes a move, and a DEX save <dc> to act as well. Anyone who falls is scooped up by the
        van. If the party chose the right crossing, it is there first, with time to set **one trap** and a free round.

  chase_people:
    - name: <local_a>
      portrait: goggles face-concerned hair-short-2
      about: keeper of the tower
      wants: it back without a scratch
      voice: Calls it “she” and winces at every bump. “She hates to travel.”
      ac: 12
      mind: 11
      weapon: pipe wrench
    - name: Sister <local_b>
      portrait: hood face-awe
      about: first of the Pilgrims
      wants: a god that stays put
      voice: Rings a bicycle bell for amen. “It drips for you too.”
      ac: 12
      mind: 14
      weapon: bicycle pump
    - name: Pops Unleaded
      portrait: hair-gray-short face-old moustache-7
      about: the last attendant
      wants: to hear something new
      voice: Leaves long gaps. “Big thing. Went by. Wet.”
      ac: 11
      mind: 12
      weapon: squeegee

  chase_foes:
    - name: Hook Boy
      rank: grunt
      icon: hook
      ac: 13
      mind: 10
      move: 10 m
      weapon: swinging chain
      text: May tow away a weapon in place of damage, and leaves a receipt.
    - name: Speed Bump
      rank: brute
      icon: armadillo
      ac: 15
      mind: 8
      move: 8 m
      weapon: heave
      text: A natural 20 dents the van. Its belly is AC 10 once it is floored.

  chase_villain:
    - name: Big Mama Hitch
      portrait: bandana shoulder-plates face-rage hair-gray-bun
      icon: tow-truck
      about: half woman, half wrecker
      wants: to cool down before her boys see her seize
      voice: All in radio slang. “That's a big ten-no, sugar.”
      ac: 15
      mind: 12
      bulk: 100
      move: 30 m
      weapon: tow hooks, 15 m
      save: DEX
      text: >-
        **Backfire:** in rounds two, four and six her stacks spit flame over everybody for <blast>d6. A DEX save <dc>
        halves it.

  chase_clues:
    - name: The Parking Ticket
      at: 1
      lesson: 2
      icon: ticket
      found: Under a rock
      text: PARKED 300 YEARS IN A TUESDAY STREET-CLEANING ZONE. Issued this morning. Church bells are ringing.
    - name: A Sheared Bolt
      at: 1
      lesson: 3
      icon: screw
      found: In one hole
      text: >-
        The broken bolt is as thick as a wrist and stamped MAIN TOW PIN. The canteen reports that its big spoon is
        missing.
    - name: Inspection Slip
      at: 2
      lesson: 1
      icon: thermometer-hot
      found: From the scale
      text: "Brakes: none. Coolant: none. Driver's temperature: 140 and rising. Advise something cold in the air scoop."
    - name: The Impound Code
      at: 3
      lesson: 2
      icon: book-cover
      found: Any Hook Boy's tattoo
      text: 1. Love your Mama. 2. Lift with your legs. 3. No ticket written on a Sunday counts.
    - name: A Pilgrim's Vision
      at: 4
      lesson: 1
      icon: steam
      found: Told to anyone
      text: “The Bearer drinks from the god through a hose, and screams steam, and drinks again.”
    - name: Holy Sketch
      at: 4
      lesson: 3
      icon: spoon
      found: On a banner
      text: The god, drawn from behind. Six chains meet in one ring, and through the ring is a piece of cutlery.
    - name: Pops's Calendar
      at: 5
      lesson: 2
      icon: calendar
      found: By the till
      text: >-
        Every day is crossed off up to Saturday. “That tow lady asked me what day it was, then told me to hush in
        front of the boys.”
    - name: The Empty Ice Chest
      at: 5
      lesson: 1
      icon: ice-cube
      found: On the porch
      text: >-
        Hitch bought every cube and poured them down her own neck. For a minute the banging stopped, and she was quite
        nice.
    - name: Radio Chatter
      at: 6
      lesson: 3
      icon: pocket-radio
      found: In the wreck
      text: “Mama, it's bending. Mama, if that lets go, the chain's coming right through your window.”

  chase_twists:
    - name: The Keeper Called Her
      text: >-
        <local_a> hired the tow, to take the tower to see the ocean. The keeper gives one bad direction (a tick), and
        fights for Hitch at the gorge unless someone has listened kindly.
      turncoat: 1
    - name: Somebody Is in It
      text: >-
        The mayor of <town> was taking a secret bath in the drinking water. He signals with a towel from the hatch,
        and offers double pay for a rescue that nobody sees.
    - name: The Tune Has a Following
      text: >-
        The van's music draws every feral child in the desert. By the fourth tick, or the break, sixty are running
        behind. They will storm anything for ice pops, which leaves none for Hitch.

  # Headroom, width and load, as cells of the road report.
  chase_crossings:
    by: knob
    1: {name: Widow's Trestle, tunnel: 12 m | 9 m | Any load, bridge: Open sky | 5 m | 90 tons, trestle: 18 m | 7 m | 50 tons, dam: 16 m | 8 m | 40 tons}
    2: {name: Old Iron Bridge, tunnel: 14 m | 9 m | Any load, bridge: 17 m | 7 m | 48 tons, trestle: Open sky | 8 m | 45 tons, dam: Open sky | 4 m | 90 tons}
    3: {name: The Dam Top, tunnel: 20 m | 5 m | Any load, bridge: 13 m | 9 m | 90 tons, trestle: Open sky | 7 m | 35 tons, dam: 16 m | 8 m | 49 tons}
    4: {name: Governor's Tunnel, tunnel: 16 m | 7 m | 50 tons, bridge: 14 m | 10 m | 90 tons, trestle: Open sky | 5 m | 60 tons, dam: Open sky | 8 m | 44 tons}
