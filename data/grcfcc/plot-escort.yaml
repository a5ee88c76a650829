# An escort. The comment in long-adventure.yaml explains the fields.
tables:
  escort_plot:
    - name: Doris Goes to the Seaside
      places_table: escort_places
      people_table: escort_people
      foes_table: escort_foes
      villain_table: escort_villain
      clues_table: escort_clues
      twists_table: escort_twists
      shape: An escort
      look: country
      pitch: >-
        Doris is three hundred years old and would like to see the sea before she goes. Doris is an atomic bomb. Get
        her there gently, and do not upset her.
      notes: old age, a peaceful death, nuclear weapons
      summary: >-
        **Doris**, the talking bomb in the square of <town>, is failing, and must be wheeled to the coast and made
        safe. She says that she wants to go off at sea; really she hopes to find **Walter**, the plane who could not
        bear to drop her. **Colonel Sunset**, who collects explosions, shadows her all the way and makes his bid on
        **the Pier**.
      opening: >-
        She has been stuck nose down in the square since before there was a square. She taught most of you to read.
        But last week Doris began to tick, and to call people by the wrong names, and the council has voted her a
        lovely holiday. Now she lies on a hay cart in a knitted shawl, four tons of her, humming. Her manual is tucked
        under one fin. “Isn't this nice,” she says. “Mind the bumps, dears. I mean that.”
      runs: >-
        Two characters must **pull the cart**, and cannot do anything else without parking it. The nurse will take one
        handle if the party is small. Doris talks all the way: on each trip she asks one character a **personal
        question**, such as why they are not married. An honest answer erases a tick, three times at most. In a fight,
        any natural 1 hits her. She has no attacks, apart from the one. The places lie an hour apart, and she insists
        on seeing 2 to 6 before the sea.
      hours:
        - start: "0:00"
          name: Goodbyes in the square, and the first bumps.
        - start: "0:35"
          name: Cobble Hill, the tea room and the Colonel's scouts.
        - start: "1:45"
          name: The boneyard, the dunes, and a talk about Walter.
        - start: "2:55"
          name: The Colonel's bid, then five wires at sunset.
      late: Let her doze through a long day's march, and wake at the Aircraft Boneyard (5).
      clock: Doris's Nerves
      ticking: Tick for a jolt, a hit, a lie that she catches, or a rest, since she hates to be a bother.
      ticks:
        - She tells the same story twice, and her shawl starts to scorch.
        - She thinks that it is the war, and asks for coordinates. Someone must talk her home.
        - She is too hot to touch. Pulling her needs mittens, and birds fall out of the sky.
        - >-
          She arms herself, and is so sorry. The cart bolts downhill to the Pier, where there are ten rounds to cut
          the wires.
      factions:
        - name: The Fireworks Society
          text: >-
            The Colonel's fans, called Sparklers, who follow with deck chairs and smoked glass. They want her upset,
            and scatter if anything looks like being dull.
        - name: The Duds
          text: >-
            Retired shells and mines who never went off, and feel judged. They know the safe paths, and help anyone
            who calls theirs a life well spent.
      lessons:
        - name: Walter is alive, under the pier.
          edge: wound
          text: Hail him as Tango Seven. He heaves up through the planks, dealing the Colonel <wound> damage.
        - name: The Colonel cannot bear a flash without his smoked glasses.
          edge: hush
          text: Knock them off with a stunt, and he dares not fire another Salute.
        - name: His fans will be inside the blast.
          edge: alone
          text: Show them the real radius, and they run inland without a word.
      puzzle: >-
        Her five wires must be cut in the order that the manual allows. A wrong cut is a tick, and she says “ooh.”
      answer: >-
        **<capital escort_wires>, <escort_wires.b>, <escort_wires.c>, <escort_wires.d>, <escort_wires.e>.** The middle
        three run together in that order, with <escort_wires> somewhere before. <capital escort_wires.e> can be
        neither first nor next to <escort_wires>, so it is last.
      stuck: Doris remembers that the man always began with <escort_wires>. Or 25 on d20 + INT gives the next wire.
      ending: >-
        Made safe, Doris is lowered into Walter's bay, and they sit in the shallows, holding doors. She lasts until
        the spring, and sends <fee> tabs apiece in a birthday card. If she arms and the wires beat the party, she uses
        her last seconds to roll off the edge of somewhere deep. It rains fish for a week.
      bonds: >-
        Doris has noticed something between each pair, and asks about it loudly. Answering counts as an honest answer.
      feats:
        - turn: 1
          name: On Cobble Hill (2) a rope parts, and four tons of grandmother start to roll.
        - turn: 2
          name: >-
            The Colonel's valet (3) offers to settle things by arm-wrestling among the teacups. The loser's side pays.
        - turn: 3
          name: A plank gives way under the cart on the pier. Get underneath, and be the plank.
      to_reach: The wind has put her shawl on top of a tail fin (5). Fetching it erases a tick.
      to_wreck: A tank trap (6) bars the only firm sand, and has to go quietly or all at once.
      to_sway: The waitress (3) does not serve ordnance, and Doris is about to be hurt.
      to_sense: One lane through the lawn (4) is quite safe, but the residents have forgotten which.
      to_mend: A firecracker (2) is about to land in her lap, where the nurse is sitting.
      to_fix: A flight recorder (5) has Walter's voice on it. Hearing him erases two ticks.
      also_reach: A Sparkler on a chimney (2) is signaling the route to the Colonel, with flags.
      also_wreck: A bollard stands at the foot of Cobble Hill (2), exactly where the cart is going.
      also_sway: An old torpedo (4) tells Doris that she has let herself go. He could be made to take it back.
      also_sense: Something in the sugar bowl (3) is ticking, and it is not Doris.
      also_mend: A wheel is about to roll over a very small mine (4), who is somebody's grandson.
      also_fix: A bomber's cooling fan (5) could be fitted under her shawl. It would erase a tick.
      handout_title: Caring for Your Device
      handout_icon: nuclear-bomb
      handout: |-
        ## Congratulations on your Mark 9!

        With regular oiling she will give you one moment of faithful service.

        **Do** keep her cool, level and informed. **Do not** drop her, unless instructed.

        ### If you change your mind

        Open the panel. There are five wires: **black, green, red, white** and **yellow**. Cut all five, one at a time.

        1. Cut <escort_wires.c> straight after <escort_wires.b>, or she will be startled.
        2. Never begin with <escort_wires.e>.
        3. <capital escort_wires> must go at some time before <escort_wires.c>.
        4. <capital escort_wires.e> and <escort_wires> must not be cut one after the other, in either order.
        5. Cut <escort_wires.d> straight after <escort_wires.c>. Be brave.

        | First | Second | Third | Fourth | Last |
        |--|--|--|--|--|
        | ? | ? | ? | ? | ? |

        > Your device may become attached to her delivery aircraft. This is normal, and does not last long.

        *In the margin, in pencil:* She likes being read to. She takes her oil with two sugars. Do not bring up the war.

  escort_places:
    - name: Farewell Square
      part: core
      icon: village
      on_map: fountain stalls
      sight: A band plays very, very softly. The whole town is waving from behind a wall.
      text: >-
        Getting her over the curb takes a good plan or a feat of strength; a failed feat drops a fin on a foot (DEX
        save <dc> or <peril>d6). **Nurse <local_a>** comes too. Ask each player what Doris taught them. The town's
        parting gift is the **<find_a>**.
      hazard: DEX
    - name: Cobble Hill
      part: core
      icon: hills
      on_map: large stones rubble
      sight: The road goes down steeply, and is paved with bowling balls.
      text: >-
        The cart has no brakes. It needs **three good ideas** to reach the bottom, such as ropes, mattresses or a
        heavy friend; each one short is a tick. Halfway down, **<grunts> Sparklers** pop up and throw firecrackers,
        trying to make her jump.
      fight: grunt
    - name: The Copper Kettle
      part: core
      icon: teapot
      on_map: indoors box tables counter
      sight: A tea room, with doilies. The gentleman in dark glasses has already ordered for you.
      text: >-
        Doris insists on stopping. **The Colonel** is charming, offers <4 * fee> tabs for her, and needles her about
        never having amounted to anything. Players must **change the subject** three times, or tick. He will not fight
        over tea, and leaves by jet-propelled shooting stick.
    - name: Sunny Acres Minefield
      part: core
      icon: land-mine
      on_map: large graves trees
      sight: Round tin hats poke out of a lawn. Several are playing bingo.
      text: >-
        **Sergeant <local_b>** guides the cart through if each visitor sits through one war story and asks a question.
        Otherwise someone treads on the one resident who **still has it in him**: LK save <dc> or <peril>d6, and
        cheers all round.
      hazard: LK
    - name: Aircraft Boneyard
      part: core
      icon: bomber
      on_map: large vehicles rubble
      sight: Bombers stand in rows with their noses in the sand. Doris has gone quiet.
      text: >-
        She asks to be wheeled past every one, and will not say why. One stand is **empty**. Pressed kindly, she tells
        it: his doors were open over the city, and he said, “I'd rather not,” and they flew on. He lost her in a
        storm. In a cockpit is the **<find_b>**.
    - name: The Clicking Dunes
      part: core
      icon: crab
      on_map: large stones water
      sight: You can smell salt. Five or six sandcastles get up and turn around.
      text: >-
        **<brutes> Bunker Crabs** think that Doris is the finest shell they have ever seen, and try to carry her off.
        Anything roomier would tempt them away. The cart sinks in the sand, so somebody has to invent skis.
      fight: brute
    - name: Souvenir Stand
      part: side
      icon: present
      on_map: small stalls
      sight: Rock candy, rude postcards, and a hat that says KISS ME QUICK.
      text: >-
        Doris wants to send **a postcard** home. Have the table compose it; if it makes anyone laugh or sniff, erase a
        tick. The vendor is the Colonel's spy, and passes on any false route that he overhears.
    - name: Level Crossing
      part: side
      icon: railway
      on_map: hall tracks
      sight: The barrier is down. The rails have not sung for centuries, but they are singing now.
      text: >-
        A **ghost train** comes through just as a wheel jams. There are three rounds to free it, by lever, grease or
        feat of strength. The train is harmless, but Doris does not know that. It drops a mailbag with <fee> tabs.
    - name: Smugglers' Cave
      part: side
      icon: cave-entrance
      on_map: cave water crates secret
      sight: Cool air, smooth sand, and crates marked PARTY SUPPLIES.
      text: >-
        Gulls fly in and out of the bushes that hide it. Here are the Colonel's **spare rockets**. Wet them, and his
        attacks are at −2. It is cold enough that a rest here does not fray her Nerves.
    - name: The Pier
      part: end
      icon: wooden-pier
      on_map: hall seats barrels
      sight: The sea is green and enormous. “Oh,” says Doris. Along the rail, a row of deck chairs turns to face you.
      text: >-
        **The Colonel** and **<guards> Sparklers** block the way to the end. He spends one attack each round on Doris,
        for a tick, unless someone stands in front of her. The **rotten planks** drop anyone shoved; climbing back
        takes a turn. Each wire takes an action to cut, during the fight or after.

  escort_people:
    - name: Doris
      icon: nuclear-bomb
      about: a bomb
      wants: to have been good for something
      voice: Everyone's grandmother. “Don't fuss. Is that a cough?”
    - name: Nurse <local_a>
      portrait: medic-helmet face-tired
      about: her carer
      wants: one night's sleep
      voice: Brightly, through clenched teeth. “And how are we ticking today?”
      ac: 12
      mind: 12
      weapon: oil can
    - name: Sergeant <local_b>
      icon: land-mine
      about: senior Dud
      wants: a parade
      voice: Barks, then loses the thread. “In my day we waited!”
      ac: 15
      mind: 10
      weapon: shrapnel

  escort_foes:
    - name: Sparkler
      rank: grunt
      icon: sparkles
      ac: 12
      mind: 10
      move: 12 m
      weapon: firecrackers, 10 m
      text: Stops to say “ooh” at any impressive spell or crit.
    - name: Bunker Crab
      rank: brute
      icon: crab
      ac: 15
      mind: 8
      move: 8 m
      weapon: pincers
      text: Lives in a pillbox, and cannot turn around in a hurry.

  escort_villain:
    - name: Colonel Sunset
      portrait: peaked-cap sunglasses moustache-9 hair-gray-short
      icon: firework-rocket
      about: a connoisseur of blasts
      wants: the last great bang on earth
      voice: A wine critic's purr. “A '59. One gets notes of Nevada.”
      ac: 14
      mind: 14
      bulk: 105
      move: Fly 12 m
      weapon: Roman candles, 30 m
      save: DEX
      text: >-
        **Salute:** on each even round a starshell bursts overhead, burning all for <blast>d6. Dive flat (DEX save
        <dc>) for half.

  escort_clues:
    - name: Paint on Her Side
      at: 1
      lesson: 1
      icon: heart-necklace
      found: Under the shawl
      text: "A heart, in flaking yellow. Inside it: D + W, and a call sign, TANGO SEVEN."
    - name: Spare Lenses
      at: 2
      lesson: 2
      icon: sunglasses
      found: Dropped by a Sparkler
      text: A case of black glass disks, thick as toast. The lid says COLONEL'S. NEVER LET HIM RUN OUT.
    - name: A Front-Row Ticket
      at: 2
      lesson: 3
      icon: ticket
      found: Blowing about
      text: THE BIG ONE, live at the pier. Seats at 20 m. “Perfectly safe, says the Colonel.”
    - name: The Birthday Candle
      at: 3
      lesson: 2
      icon: candle-light
      found: During tea
      text: The Colonel lifts his glasses to wipe them just as a candle is lit. He shrieks, and butters his hand.
    - name: The Colonel's Bill
      at: 3
      lesson: 3
      icon: papers
      found: Left on the table
      text: On the back is a booking for one lead-lined submarine, single berth, leaving the pier at sunset.
    - name: An Old Comrade
      at: 4
      lesson: 2
      icon: medal
      found: At bingo
      text: >-
        “Sunset? Watched forty tests with his eyes open. One spark now, without his goggles, and he's done for the
        day.”
    - name: The Sergeant's Slide Rule
      at: 4
      lesson: 3
      icon: compass
      found: A parting gift
      text: It gives the safe distance from any bomb. Set for Doris, it reads NINE KILOMETERS.
    - name: The Empty Stand
      at: 5
      lesson: 1
      icon: trail
      found: In the sand
      text: The nameplate says WALTER. Three wheel ruts lead off toward the coast, as if something had dragged itself.
    - name: A Faint Signal
      at: 6
      lesson: 1
      icon: pocket-radio
      found: From a crab's shell
      text: “Tango Seven, still holding. Bit damp. People keep walking on my roof. Has anyone seen her?”

  escort_twists:
    - name: The Nurse Has Had Enough
      text: >-
        Nurse <local_a> has been leaving chalk marks for the Colonel, in return for a bed in his submarine. She fights
        for him on the pier, unless somebody has offered to take a shift.
      turncoat: 2
    - name: She Is Hollow
      text: >-
        Doris is a practice bomb, full of sand, and has always known. The heat is a failing battery, which the wires
        will also cure. She confesses in sight of the sea, and begs the party to let everyone go on believing. So the
        clock and the clues still work; if time runs out, she only goes “pip,” and is still.
    - name: A Little One
      text: >-
        At the fourth tick, or after the break, a hatch opens and out rolls a hand grenade, who calls her Mama. It
        must be carried, burped, and kept from sucking its pin.

  # The order of cutting: name, then b to e.
  escort_wires:
    by: knob
    1: {name: green, b: white, c: red, d: black, e: yellow}
    2: {name: red, b: yellow, c: black, d: green, e: white}
    3: {name: white, b: black, c: green, d: yellow, e: red}
    4: {name: yellow, b: red, c: white, d: green, e: black}
