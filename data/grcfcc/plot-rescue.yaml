# A rescue. The comment in long-adventure.yaml explains the fields.
tables:
  rescue_plot:
    - name: Twelve Down in the Dry Sea
      places_table: rescue_places
      people_table: rescue_people
      foes_table: rescue_foes
      villain_table: rescue_villain
      clues_table: rescue_clues
      twists_table: rescue_twists
      shape: A rescue
      look: ruin
      pitch: >-
        A submarine surfaced in the desert, press-ganged twelve people from <town>, and is now sinking into the sand.
        Go down the hatch and bring back as many as you can.
      notes: burial alive, tight spaces, kidnapping
      summary: >-
        The submarine *Unrepentant* swims in sand. **Captain Fathom**, dead but still on duty, has seized **twelve
        townsfolk** as crew for one last dive, to a depth that will crush her. They are scattered through the boat,
        which fills with sand as she sinks. The party gets them to the hatch, and takes the last three from **the
        Control Room**.
      opening: >-
        It came up through the bean field at dawn, black and streaming sand, as long as the street. A whistle blew. By
        the time you had your boots on, twelve of your neighbors had been marched aboard, and the thing had started to
        settle. Now only the tower shows, and it is going down a hand's breadth every minute. A card has been left on
        the hatch. From deep under your feet, someone is knocking on a pipe.
      runs: >-
        Draw **twelve stick figures** where all can see, and have the players name them. There are three each in the
        Torpedo Room (2), the Galley (3) and the Reactor Flat (5), and three with the Captain. The rescued **follow
        the party**, loudly, until taken back to the Conning Tower (1); that trip is a tick. A place that **fills with
        sand** can still be crawled through, but anyone left there is lost after one more tick.
      hours:
        - start: "0:00"
          name: Naming the twelve. The hatch, and the knocking.
        - start: "0:35"
          name: The first rescues, and the press gang.
        - start: "1:45"
          name: Rising sand and hard choices.
        - start: "2:55"
          name: Relieving the Captain of command.
      late: The cook has already freed one group, and brings them along in a soup trolley.
      clock: Depth
      ticking: Tick for each rest, each trip to the hatch and each place searched after the third. Groan like a hull.
      ticks:
        - Rivets ping. Sand hisses into the Torpedo Room (2), ankle deep; warn them.
        - The Torpedo Room (2) fills. Sand starts to pour into the Galley (3).
        - The Galley (3) fills, and the tower goes under. Only surfacing the boat will get anyone out now.
        - >-
          The Reactor Flat (5) fills. The Captain pipes all hands to Control, and the finale starts. After five rounds
          of it, the hull gives way.
      factions:
        - name: The Old Hands
          text: >-
            The first crew, dried to jerky and still saluting. They obey anything that sounds like an order, and ache
            for shore leave.
        - name: The Bilge Republic
          text: >-
            Rats, with a constitution. They are leaving, naturally, but will guide or gnaw for a seat on the town
            council.
      lessons:
        - name: The war is over, and the Captain hid the news.
          edge: alone
          text: Read the signal aloud. His Old Hands throw their caps in the air and go to pack.
        - name: He sees only by sonar.
          edge: hush
          text: A steady din, such as rescued people banging pots, drowns out the Ping.
        - name: His own air hose keeps him up.
          edge: wound
          text: Shut the brass cock behind the periscope, as an action. He sags, and loses <wound> hit points.
      puzzle: >-
        Rap this on the table, in pairs, and let them use the card: **<rescue_riddle.knocks>.** It comes from the
        prisoners in Control, and repeats.
      answer: >-
        **<rescue_riddle>.** The Control Room is bolted shut, and opens for the change of watch, which is always sung.
        Any sea song will do if the whole table joins in. The crew stands to attention for it, and is surprised.
      stuck: The Senator reads it for a bribe. Or the door can be cut through, for two ticks.
      ending: >-
        Count the stick figures. Each one saved is worth <fee / 5> tabs to every rescuer, and a pie. Each one lost
        gets a line from the player who named them. If the boat surfaced, she becomes the new schoolhouse, and the Old
        Hands sit outside in the sun until they blow away, perfectly happy. If she did not, anyone still aboard has
        one way up, by torpedo tube, and there are three tubes.
      bonds: >-
        A bulkhead drops between each pair, with sand rising on one side. They have one message, in knocks, before it
        is forced.
      feats:
        - turn: 1
          name: A watertight door (3) is grinding shut with a neighbor's apron caught in it.
        - turn: 2
          name: One runner could take over the whole wheel (5), and keep the lights on while the rest get clear.
        - turn: 3
          name: The diving planes in Control are jammed hard down. They were built for three sailors.
      to_reach: The key to all the shackles hangs at the top of the tower (1), over a long drop.
      to_wreck: A buckled bulkhead (2) could be opened to drain the sand, and buy that room two ticks.
      to_sway: The bosun (2) has a whistle, a firing lever and private doubts.
      to_sense: One of the three in the Galley (3) has hidden too well, and fainted.
      to_mend: The oldest runner (5) is about to fall in the wheel, and will not be able to walk.
      to_fix: The intercom (4) reaches every compartment, and can sound just like the Captain.
      also_reach: A neighbor's cat is on top of the ballast tank (6), with fins all round.
      also_wreck: A drive chain runs the runners' wheel (5) too fast to step off. It is as thick as a leg.
      also_sway: One of the three peelers (3) likes it here, and will not leave before pudding.
      also_sense: One torpedo tube (2) is already flooding with sand. From outside, all three look the same.
      also_mend: Sparks (4) is so dry that the first fresh air starts to blow him away.
      also_fix: The bilge pump (6) would throw sand out as fast as it comes in, and hold off one tick.
      handout_title: Welcome Aboard
      handout_icon: submarine
      handout: |-
        ## So you have been press-ganged!

        Your family has been left this card in place of you. The Navy thanks them.

        ### If trapped, knock

        Knock the **row**, pause, then knock the **column**. For K, use C.

        | | 1 | 2 | 3 | 4 | 5 |
        |--|--|--|--|--|--|
        | **1** | A | B | C | D | E |
        | **2** | F | G | H | I | J |
        | **3** | L | M | N | O | P |
        | **4** | Q | R | S | T | U |
        | **5** | V | W | X | Y | Z |

        So 2-3, 1-5, 3-1, 3-5 is a popular message.

        ### Customs of the boat

        - New hands report to the torpedo room, the galley or the reactor.
        - The control room opens only for the change of watch, done in the traditional manner.
        - There is no radio room.

        > **Brought back alive:**

        [boxes 12]

  rescue_places:
    - name: Conning Tower
      part: core
      icon: submarine
      on_map: small round stairs
      sight: A ladder drops into red light. Sand trickles past you, in a hurry.
      text: >-
        The **inner hatch** slams on a spring: DEX save <dc> or <peril>d6 for the first one through, unless it is
        wedged. A pipe here carries **the knocking** (see the puzzle). **Senator Whiskers** is on the way out with his
        luggage, and can be talked into one more term.
      hazard: DEX
    - name: Torpedo Room
      part: core
      icon: torpedo
      on_map: hall machines crates
      sight: Three pairs of feet stick out of three tubes. One pair is wearing your socks.
      text: >-
        **Three townsfolk** have been loaded, as there are no torpedoes left. **<grunts> Old Hands** will fire one
        each round once alarmed, and whoever is fired into the sand is lost. A tube cranked to point **upward** shoots
        its tenant safely to the surface; the crank is in plain sight, and takes an action.
      fight: grunt
    - name: Galley
      part: core
      icon: cooking-pot
      on_map: box counter tables
      sight: Three people are peeling a heap of rocks. A skeleton in an apron is tasting the sand.
      text: >-
        **Cookie** will not release **three townsfolk** until dinner is served, and has had no food since the war.
        Anything edible, presented with a fancy name, makes him weep and change sides. He has forty pots, and uses the
        **<find_a>** as a whisk.
    - name: Wireless Room
      part: core
      icon: radio-tower
      on_map: small machines shelves
      sight: A closet has been welded shut from outside, and has NOTHING IN HERE painted on it.
      text: >-
        A feat of strength or any heat opens it. **Sparks**, the dried-out radio man, has been locked in for three
        centuries for taking a message. He answers only to proper radio manners: any player who forgets to say
        **“over”** must start again. He knows where all the prisoners are.
    - name: Reactor Flat
      part: core
      icon: nuclear
      on_map: octagon engine
      sight: The reactor died long ago. In its place is a huge wheel, and three people are running in it.
      text: >-
        Stopping the wheel frees **three townsfolk** and puts out every light aboard. The dials glow, and can be pried
        off as lamps. The way to it is across the **old core**: CON save <dc> or <peril>d6 of radiation, or no save
        behind a lead door carried as a shield. **<local_a>** is one of the runners.
      hazard: CON
    - name: Ballast Tanks
      part: core
      icon: valve
      on_map: large cave pillars
      sight: Dunes, indoors. Fins are circling the foot of a big red wheel.
      text: >-
        **<brutes> Sand Lampreys** hunt by footfall, and chase anything that thumps. The **red wheel** blows the
        tanks: two feats of strength erase two ticks, once, and filled places stay filled. A lost diver's bag holds
        the **<find_b>**.
      fight: brute
    - name: Hot Bunks
      part: side
      icon: bunk-beds
      on_map: hall beds
      sight: Sixty bunks, each with a photograph taped above it, faded to white.
      text: >-
        An off-duty **Old Hand** asks someone to tell him what his photograph shows. A kind invention earns his
        **uniform** and the password, which is “password, sir.” The Old Hands ignore a uniformed party until it
        touches a prisoner.
    - name: Parliament of the Bilge
      part: side
      icon: rat
      on_map: ell barrels seats secret
      sight: Four hundred rats sit on tiny benches, shouting “Shame!”
      text: >-
        Follow any rat. The Republic is debating whether humans count as cargo. Win the vote with a speech, and they
        lead **every rescued group** to the hatch, so that the party need never make the trip.
    - name: Captain's Cabin
      part: side
      icon: ship-wheel
      on_map: small box tables beds
      sight: A neat cot, never slept in. Three hundred calendars. A child's drawing of a boat.
      text: >-
        His diary shows that he heard the news, and that his **home port** was gone. If the war is over, he has to go
        and see. Anyone who offers him a berth in <town> can end the finale once he is at half hit points.
    - name: The Control Room
      part: end
      icon: periscope
      on_map: round machines dais
      sight: >-
        A diving suit stands at the periscope, with nothing in the helmet but a green blip. Three of your neighbors
        are chained to the wheels.
      text: >-
        **Fathom** and **<guards> Old Hands** hold the last **three townsfolk**. The deck tilts more each round: loose
        things slide forward, and so does anyone who rolls a 1. Freeing a prisoner is an action. With all three free,
        or the Captain down, hauling back on the wheels **surfaces the boat**.

  rescue_people:
    - name: <local_a>
      portrait: hair-twists face-driven
      about: the town's schoolteacher
      wants: to be the last one out
      voice: Counts heads constantly. “Hold hands, and no dying.”
      ac: 12
      mind: 13
      weapon: ruler
    - name: Cookie
      icon: chef-toque
      about: the ship's cook
      wants: one compliment
      voice: Clacks his jaw between words. “It wants salt. It is salt.”
      ac: 12
      mind: 10
      weapon: cleaver
    - name: Senator Whiskers
      portrait: fur snout whiskers tie
      about: a rat
      wants: re-election
      voice: Never answers the question. “I am glad you asked me that.”
      ac: 15
      mind: 12
      weapon: bite

  rescue_foes:
    - name: Old Hand
      rank: grunt
      icon: pirate-skull
      ac: 12
      mind: 9
      move: 8 m
      weapon: wrench
      text: Snaps to attention for a round at a bosun's whistle, once.
    - name: Sand Lamprey
      rank: brute
      icon: lamprey-mouth
      ac: 13
      mind: 8
      move: Dig 14 m
      weapon: sucker
      text: Cannot find anyone who is standing still.

  rescue_villain:
    - name: Captain Fathom
      icon: diving-helmet
      about: an inflated diving suit
      wants: never to reach port
      voice: Hollow, with a ping for each full stop. “Steady as she sinks.”
      ac: 15
      mind: 14
      bulk: 100
      move: 8 m
      weapon: anchor and lead boots
      save: CON
      text: >-
        **Ping:** on alternate rounds, starting with the second, one note shakes every bone for <blast>d6. CON save
        <dc>: half.

  rescue_clues:
    - name: A Rat's Suitcase
      at: 1
      lesson: 1
      icon: newspaper
      found: Used as its lining
      text: "Half a signal form: “...ALL SHIPS. IT IS FINISHED. NOBODY W...” Someone has tried to eat the rest."
    - name: Felt Slippers
      at: 2
      lesson: 2
      icon: slippers
      found: On every sailor
      text: "Standing Order 1: silence, so that the Captain can see."
    - name: A Canceled Cake
      at: 3
      lesson: 1
      icon: cake-slice
      found: In the icebox
      text: "It says PEACE AT LAST, in icing. Across that, in gravy: “Belay this. Captain.”"
    - name: The Day of the Saucepans
      at: 3
      lesson: 2
      icon: cooking-pot
      found: Cookie's tale
      text: “I dropped the whole rack once. The Captain walked into a bulkhead and gave it a medal.”
    - name: The Last Signal
      at: 4
      lesson: 1
      icon: envelope
      found: In Sparks's hand
      text: WAR OVER. COME HOME. It is initialed as read, with a big, wet, rubber thumbprint.
    - name: Sparks's Grudge
      at: 4
      lesson: 3
      icon: gas-mask
      found: Muttered
      text: “Big man, the Captain. He's nothing but wind, and it's not even his own wind. Over.”
    - name: Where the Power Goes
      at: 5
      lesson: 3
      icon: pipes
      found: On the wheel
      text: >-
        The wheel pumps air into a tank that holds a week's worth. The tank's hose is labeled CAPTAIN, and runs off
        toward the periscope.
    - name: Stunned Lampreys
      at: 6
      lesson: 2
      icon: sound-waves
      found: Along one wall
      text: >-
        A single note rings through the hull, and they all turn belly up. While a loose chain is rattling, the note
        does not come.
    - name: Plumbing Diagram
      at: 6
      lesson: 3
      icon: valve
      found: Riveted up
      text: Every valve is numbered but one, a brass cock in Control. That one is marked MUTINY.

  rescue_twists:
    - name: The Teacher Signs On
      text: >-
        <local_a> has never before seen anything run on time, and has accepted a commission. Once off the wheel, the
        new lieutenant slips away to fight beside the Captain, unless a pupil from the Galley (3) is brought along to
        look disappointed.
      turncoat: 1
    - name: Thirteen
      text: >-
        The count keeps coming out one too high. The extra is a lamprey in a bonnet, whom everyone remembers as a dear
        old neighbor. It is harmless if it goes on being treated as one.
    - name: Something Down There
      text: >-
        At the fourth tick, or after the break, a ping comes back. A thing the size of a county has been following the
        boat, in love. It will lift her to the surface if anyone can flirt in knocks.

  rescue_riddle:
    by: knob
    1: {name: SING, knocks: "4-3, 2-4, 3-3, 2-2"}
    2: {name: SHANTY, knocks: "4-3, 2-3, 1-1, 3-3, 4-4, 5-4"}
    3: {name: CHORUS, knocks: "1-3, 2-3, 3-4, 4-2, 4-5, 4-3"}
    4: {name: A SONG, knocks: "1-1, 4-3, 3-4, 3-3, 2-2"}
