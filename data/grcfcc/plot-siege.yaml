# A siege. The comment in long-adventure.yaml explains the fields.
tables:
  siege_plot:
    - name: Last Night at the Drive-In
      places_table: siege_places
      people_table: siege_people
      foes_table: siege_foes
      villain_table: siege_villain
      clues_table: siege_clues
      twists_table: siege_twists
      shape: A siege
      look: town
      pitch: >-
        Moths the size of mattresses are coming at dusk, and all of <town> is hiding in the old drive-in. You have one
        afternoon, a pile of junk and no way out. Hold until dawn.
      notes: giant insects, children in danger, fire
      summary: >-
        The people of <town> have fled to the Starlite Drive-In. **The Dowager Moth** attacks tonight in three waves.
        She is not hungry: the town's warm new blankets were unwound from her **cocoons**, and one still has her heir
        in it. The party fortifies by day, holds by night, and meets her at **the Big Screen**.
      opening: >-
        They ate the flag on Monday. On Tuesday they ate the tents, and the sheriff's trousers, and then the sheriff.
        Now two hundred people are crouched among dead cars, wrapped in beautiful silver blankets, looking at you. The
        sun is three fingers above the fence. Far out on the flats, something like a dust storm opens and closes its
        wings. The projectionist hands you her log. “Where do you want us?”
      runs: >-
        **By day,** the party has time for **four jobs**; each of places 1 to 6 offers one, and looking around is
        free. **By night,** waves land where the clock says. The town has **five Huddles** of forty people. A wave
        costs one Huddle if nobody meets it, and one more if that place's job was left undone. Let the players split
        up, and mark their works on the map.
      hours:
        - start: "0:00"
          name: A tour of the defenses. Choose and play four jobs.
        - start: "1:20"
          name: Dusk, the first wave, and a quarrel about lights.
        - start: "2:10"
          name: The second wave; threading the projectors.
        - start: "3:00"
          name: The Dowager lands. Hold on for sunrise.
      late: Tell the second wave as a single save each, then bring on the Dowager.
      clock: Nightfall
      ticking: >-
        Tick for every two jobs. After dark, tick twice each time the party has dealt with the last trouble and had
        one rest or errand.
      ticks:
        - Sunset. Scouts circle the Ticket Gate (1); a minute later the Flutterers hit it.
        - The ground ripples toward the Snack Bar (2). The Woolly Borers come up through its floor.
        - >-
          The Dark Sitters cut the power, unless someone has won them over or guards the Generator Shed (5). No films
          or zapper until someone mends it, with 20 on d20 + INT.
        - The moon goes out. That is her. She takes a Huddle every second round until faced.
      factions:
        - name: The Ushers
          text: >-
            Hereditary keepers of the drive-in, in red jackets. They want every lamp blazing, and will hold any line
            if it is called an aisle.
        - name: The Dark Sitters
          text: >-
            Frightened parents who want all lights smashed. They are half right, own all the shovels, and adore their
            new blankets.
      lessons:
        - name: The blankets are stolen cocoons.
          edge: alone
          text: Pile them before the screen, and her escort drops out of the fight to mourn.
        - name: Water turns her wing dust to paste.
          edge: hush
          text: Soak her with a hose, a bucket or warm soda, and there is no more Dustfall.
        - name: Her heir is alive, inside a pillow.
          edge: wound
          text: Hold it up and she crash-lands for <wound> damage. Hand it over gently and she will talk terms.
      puzzle: >-
        Which **two reels** will gather the swarm in one place and put it to sleep? The log shows six nights' results.
      answer: >-
        **<siege_reels>** draws them: it ran on all three crowded nights. **<siege_reels.dull>** ran on both sleepy
        ones. There is one showing: it removes two foes from an early wave, or costs the Dowager her first round.
      stuck: The Usher asks what the busy nights had in common. A wrong bill wastes the bulbs, and nothing worse.
      ending: >-
        Count the Huddles. With four or five, <town> stages this night every year, with the party played by goats.
        With fewer, it is a quiet breakfast. If the heir went home, those who were carried off come back at noon,
        unhurt, and short of sleeves. The hat goes round for <fee> tabs a defender.
      bonds: >-
        Between waves, put each pair on watch in the same parked car. Ask what one says, in case there is no morning.
      feats:
        - turn: 1
          name: A Flutterer lifts off from the Ticket Gate (1) with a toddler. Its ankle is still just in reach.
        - turn: 2
          name: The Snack Bar's roof beam (2) cracks during the second wave, with thirty children under it.
        - turn: 3
          name: The Dark Sitters (4) will follow whoever can take the shovel from their largest aunt.
      to_reach: A searchlight on a 9 m pole (1) would lead a wave astray, if someone turned it.
      to_wreck: Drop the old billboard (6) as a wave passes, and two foes are under it.
      to_sway: A father (4) is about to bolt for the desert, and a whole Huddle will follow him.
      to_sense: Something is tunneling under the lot. Find where (2), and the Borers are surprised.
      to_mend: >-
        The only mechanic (5) has a burned hand and is reaching for the fork again. Kept whole, she does one job free.
      to_fix: Two hundred car speakers (4) are dead. Working, they let a split party talk all night.
      also_reach: The screen's top corner has torn loose, 12 m up. Until it is tied, no film will show straight.
      also_wreck: A bus lies on its side by the gate (1). In pieces, it would finish that job with no lifting.
      also_sway: The eldest Dark Sitter (5) has come to look at the generator, with a hammer behind her back.
      also_sense: Honest Tarp (4) has hidden the takings and a map of the moth caves in one of sixty trunks.
      also_mend: A young Usher (1) is standing in the open with a flashlight, showing the first wave to its seats.
      also_fix: The soda fountain (2) has lost its pressure. Restored, the hose reaches the Big Screen.
      handout_title: The Projectionist's Log
      handout_icon: film-projector
      handout: |-
        ## Starlite Drive-In: last month's double bills

        | Night | First feature | Second feature | Moths | Their conduct |
        |--|--|--|--|--|
        | 3rd | <siege_reels.x> | <siege_reels> | Hundreds | Rowdy |
        | 7th | <siege_reels.y> | <siege_reels.dull> | Three | Snored |
        | 12th | <siege_reels.z> | <siege_reels.x> | Five | Drooled |
        | 16th | <siege_reels> | <siege_reels.y> | Hundreds | Ate my hat |
        | 21st | <siege_reels.dull> | <siege_reels.x> | Two | Fell off the fence, asleep |
        | 25th | <siege_reels.z> | <siege_reels> | Hundreds | Unspeakable |

        They only ever came to watch, before. I do not know what we did to them.

        > **Both bulbs are going.** There is one double bill left in them. Choose well.

        ### Jobs before dark (time for four)

        - [ ] Block the gate
        - [ ] Floor the snack bar
        - [ ] Mend the projectors
        - [ ] Drill a militia
        - [ ] Electrify the fence
        - [ ] Do something with the seesaw

  siege_places:
    - name: Ticket Gate
      part: core
      icon: ticket
      on_map: box counter vehicles
      sight: A chain-link gate hangs under a neon star. Something has nibbled the welcome mat.
      text: >-
        **Job:** stack cars across the gap with three feats of strength; each failure drops one on the lifter (DEX
        save <dc> or <peril>d6). The wall gives good cover from the first wave, **<grunts> Flutterers**, who try to
        get past and carry people off.
      fight: grunt
      hazard: DEX
    - name: Snack Bar
      part: core
      icon: popcorn
      on_map: box counter barrels
      sight: The children have been stored here, behind a rampart of stale popcorn.
      text: >-
        **Job:** pave the dirt floor with hubcaps, so that the second wave, **<brutes> Woolly Borers**, surfaces one a
        round. **Little <local_b>** rules the children from atop a large pillow, and will trade it only for a title
        and something dangerous. The soda tanks have 20 m of hose. The prize cabinet holds the **<find_a>**.
      fight: brute
    - name: Projection Booth
      part: core
      icon: film-projector
      on_map: small machines shelves
      sight: Two projectors stand like cannon. Five film cans lie on a little altar.
      text: >-
        **Job:** get both machines turning, with 20 on d20 + INT or a sacrifice of somebody's gear for parts. **Head
        Usher <local_a>** allows just one double bill, since the bulbs are dying. Choosing it is the puzzle.
    - name: The Back Row
      part: core
      icon: city-car
      on_map: large outdoors vehicles tents
      sight: Families camp in rusted convertibles. Every one of them gleams with silver bedding.
      text: >-
        **Job:** drill a militia, which takes a friendly reaction or a speech from a player. Once tonight it meets a
        wave in the party's place. **Honest Tarp** is selling his last blankets here. Nobody gives one back without
        being offered some other way to keep warm.
    - name: Generator Shed
      part: core
      icon: power-generator
      on_map: small engine barrels
      sight: A diesel engine thuds in a puddle. One cable has been mended with a fork.
      text: >-
        **Job:** rewire the fence as a **bug zapper**. Whoever holds the fork makes a CON save <dc> or takes
        <peril>d6; rubber boots or a dry tire prevent it. Once tonight, the switch kills two Flutterers anywhere on
        the lot.
      hazard: CON
    - name: Rusty Playground
      part: core
      icon: kid-slide
      on_map: outdoors stones rubble
      sight: A dead moth lies across the swings, as big as a barn door, in the only mud on the lot.
      text: >-
        **Job:** turn the seesaw into a **catapult**, good for three shots at 3d6 or one volunteer. Have the players
        say what they load. The moth's stomach holds the sheriff's badge and his **<find_b>**.
    - name: Mothball Cellar
      part: side
      icon: cellar-barrels
      on_map: small barrels secret
      sight: Your eyes water. White spheres the size of skulls are racked like wine.
      text: >-
        The smell leads to a hatch. Each of the **six mothballs** keeps insects 3 m away for a round when smashed. A
        hermit lives here, perfectly preserved, and parts with them for a sweater.
    - name: Marquee Tower
      part: side
      icon: watchtower
      on_map: small outdoors stairs
      sight: A ladder climbs to a sign that says TON GHT ONLY. A box of spare letters hangs at the top.
      text: >-
        A lookout here sees each wave coming, so the party goes first. The moths **can read**. There are letters for a
        message of **five words**; the Dowager answers in formation, briefly and truthfully.
    - name: Swap Meet
      part: side
      icon: shop
      on_map: outdoors stalls crates
      sight: Trestle tables sag under dead people's curtains and one enormous wedding dress.
      text: >-
        There is cloth enough here to replace every blanket, or to sew a **decoy moth** that draws off one foe in each
        wave. There is not enough for both. The stallholder wants a walk-on part in the victory.
    - name: The Big Screen
      part: end
      icon: theater-curtains
      on_map: outdoors box dais vehicles
      sight: A shape settles on the screen and covers it. It has a fur collar, and eyes like two cathedral windows.
      text: >-
        **The Dowager** arrives with **<guards> Flutterers**. She clings 6 m up, and swoops to strike. Cutting both
        **guy wires** (AC 12, one hit each) brings screen and moth to the ground. The right double bill, if saved
        until now, costs her the first round. After round six the sun rises and she leaves, with a Huddle in her arms.

  siege_people:
    - name: Head Usher <local_a>
      portrait: peaked-cap hair-gray-medium face-solemn
      about: the projectionist
      wants: a full house, once
      voice: Hushes everyone, even in battle. “No dying in the aisles.”
      ac: 12
      mind: 13
      weapon: flashlight
    - name: Honest Tarp
      portrait: brimmed-hat face-smile-teeth-gap moustache-5
      about: a bedding salesman
      wants: to be gone before anyone adds it up
      voice: Calls everybody cousin. “They fell off a cave.”
      ac: 13
      mind: 10
      weapon: yardstick
    - name: Little <local_b>
      portrait: hair-buns face-suspicious
      about: aged seven
      wants: to keep her pillow, whose name is Gerald
      voice: Bargains like a warlord. “What else have you got?”
      ac: 12
      mind: 14
      weapon: slingshot

  siege_foes:
    - name: Flutterer
      rank: grunt
      icon: fly
      ac: 12
      mind: 9
      move: Fly 15 m
      weapon: rasping tongue
      text: Goes for the brightest light. A hit also eats a garment.
    - name: Woolly Borer
      rank: brute
      icon: caterpillar
      ac: 12
      mind: 8
      move: Dig 6 m
      weapon: mandibles
      text: Curls up when burned, and can then be rolled somewhere.

  siege_villain:
    - name: The Dowager Moth
      icon: butterfly
      about: queen of the night sky
      wants: her nursery back, and an apology
      voice: A dry rustle, in the royal plural. “We are not angry. We are bereaved.”
      ac: 13
      mind: 15
      bulk: 115
      move: Fly 20 m
      weapon: hooked feet
      save: CON
      text: >-
        **Dustfall:** on even rounds she claps her wings, and all below choke for <blast>d6 (CON save <dc> halves it).

  siege_clues:
    - name: Cart Tracks
      at: 1
      lesson: 1
      icon: cartwheel
      found: In the dust
      text: >-
        A handcart went out light toward the moth caves last week, and came back heavy. Silver threads hang on the
        gatepost.
    - name: A Child's Boast
      at: 2
      lesson: 2
      icon: soda-can
      found: From a small boy
      text: “A moth sneezed its powder at me, so I threw my drink, and it went all gluey and cried.”
    - name: The Warm Pillow
      at: 2
      lesson: 3
      icon: pillow
      found: Under <local_b>
      text: The pillow is silver, it weighs as much as a calf, and it turns over when someone sings.
    - name: Tuesday's Footage
      at: 3
      lesson: 1
      icon: film-strip
      found: The Usher filmed it
      text: The moths eat every cloth in sight except the silver blankets. Those they stroke.
    - name: A Fine Blanket
      at: 4
      lesson: 1
      icon: blanket
      found: On any bed
      text: The silver blanket has no hem, no seam and no weave. It is rounded at one end, like a sock.
    - name: Stock List
      at: 4
      lesson: 3
      icon: scroll-unfurled
      found: Tarp's pocket
      text: “Two hundred, empty, flat. One, royal size, lumpy. Could not get it open. Sold as pillow.”
    - name: Fuel Diary
      at: 5
      lesson: 2
      icon: calendar
      found: On a nail
      text: “Mon, moths. Tues, moths. Weds, drizzle, lovely quiet night. Thurs, moths.”
    - name: Gummed Wings
      at: 6
      lesson: 2
      icon: droplets
      found: On the corpse
      text: The dead moth has no wound. It flew through the lawn sprinkler, and its wings are caked like wet flour.
    - name: The Moth's Parcel
      at: 6
      lesson: 3
      icon: baby-bottle
      found: In its forelegs
      text: It was carrying a rattle made of skulls, tied with a very long ribbon.

  siege_twists:
    - name: Tarp Doubles Down
      text: >-
        Honest Tarp has worked out what a live queen would fetch. In the finale he snatches the pillow and fights his
        way toward the gate, unless he has been locked up or frightened honest.
      turncoat: 2
    - name: It Hatches
      text: >-
        At the sixth tick the pillow splits. The heir is damp, pony-sized, and convinced that the nearest character is
        its mother. Leading it out works as well as holding up the pillow, but its real mother will need things
        explained.
    - name: Raiders at the Gate
      text: >-
        At the fourth tick, the gang that burned <town> last year begs for shelter, unarmed and half naked. Admitted,
        they count as a militia, but the Dark Sitters walk out with the shovels.

  # name draws the moths, and dull puts them to sleep.
  siege_reels:
    by: knob
    1: {name: Bride of the Volcano, dull: Know Your Pension, x: Submarine Nuns, y: Beach Blanket Autopsy, z: The Wool Story}
    2: {name: The Wool Story, dull: Submarine Nuns, x: Know Your Pension, y: Bride of the Volcano, z: Beach Blanket Autopsy}
    3: {name: Submarine Nuns, dull: Beach Blanket Autopsy, x: Bride of the Volcano, y: The Wool Story, z: Know Your Pension}
    4: {name: Know Your Pension, dull: Bride of the Volcano, x: The Wool Story, y: Submarine Nuns, z: Beach Blanket Autopsy}
