tables:
  # The first letters of a lullaby's lines are its notes.
  lullabies:
    - name: C, A, B, B, A, G, E
      dish: cabbage
      verse: |-
        Close the shutters, bank the coal,
        All the boats are in.
        Bread is rising in the bowl,
        Buttons in the tin.
        Any song must have a stop,
        Good ones most of all;
        Even curtains fall.
    - name: B, A, G, G, A, G, E
      dish: baggage
      verse: |-
        Blow the lamp and bar the door,
        All the trains have run.
        Guards are yawning, porters snore,
        Gone to bed, the sun.
        Any song must have a stop,
        Good ones most of all;
        Even curtains fall.
    - name: F, E, E, D, B, A, G
      dish: feedbag
      verse: |-
        Fold the flags and sweep the square,
        Every cart is home.
        Ease the harness off the mare,
        Down with brush and comb.
        Bands must play a final bar,
        All good tunes must end;
        Go to sleep, my friend.
    - name: D, E, F, A, C, E, D
      dish: defaced
      verse: |-
        Draw the blind and douse the light,
        Evening’s at the gate.
        Ferries tie up for the night,
        All the mail can wait.
        Choirs must stop to catch their breath,
        Echoes settle too;
        Darling, so must you.

recipes:
  outbreak_plot:
    - {pick: lullaby, from: lullabies}
    - write:
        villain: Bellamy Crake
        composer: Maestra <surname_a>
        health_officer: Major <surname_b>
        busker: Tin-Ear <surname_c>
    - write:
        title: A Catchy Little Number
        pitch: A tune has got through quarantine, and nobody who hears it can stop. Keep it from taking the town, street by street. An outbreak.
        content_notes: Contagion; loss of self-control; quarantine; gun violence.
        map_look: town
        summary: >-
          The **Tune** has no last bar, so whoever hears it hums, then sings, then dances until they drop. **Bellamy Crake** cut off its ending and smuggled it in, because he owns the rights. At nine he will
          broadcast it from the **Bandstand** to eleven worlds. The agents must slow its spread across the map, find the lost ending, and play it into his microphone.
        briefing: >-
          It came in on the morning bus, in somebody’s head. By ten the baggage handlers were whistling. By noon they had harmonies. Now the chief is briefing you with a scarf tied under the chin and a
          pillow on each ear. “Nobody has eaten. Nobody can sleep. The composer was on the bus, and this was in her hand. Whatever you do, don’t listen.” Under the desk, the chief’s foot has started to tap.
        procedure: >-
          Give out the manuscript. Sketch the map for the players, and shade the Depot, the Fever Ward and the Hotel. The whole town hums, but in **shaded** places it cannot stop. At each tick the Tune **spreads** to one place that adjoins a shaded one; you choose. The task in a place **hushes** it, which clears or protects it for good. On entering a shaded place, make a Will save, <easy>, or
          **catch it**: that player must sing whatever their agent says, or take −2 on checks. Earplugs give +4, but then they must mime.
        timetable: |-
          **0:00** Introductions, spoken while they can be.
          **0:20** The Depot and the first cordons.
          **1:25** The conga line.
          **2:00** Intermission.
          **2:10** Holding the map; the lost ending.
          **3:00** On the air. Curtain at 3:45.
        cuts: Stop spreading the Tune, and have the composer carried to the agents with the clues they lack.
        clock_name: The spread
        clock_size: 10
        clock_rule: Tick after every place, for a rest, and to retry a task. If the agents wait for nine, spread once for each empty circle. Never shade the Bandstand. If three or more places are shaded at nine, add two to the chorus.
        skirmish: >-
          It winds around the agents and tightens, kicking on every fourth beat. Whoever is hit makes the Will save or catches the
          Tune. The dancers are all neighbors, so guns are a poor idea; a trip or a shove deals 1d8.
        too_soon: Waiters lift him shoulder high, and he is danced out of the building. Tick once.
        ploys: >-
          Crake has a spare mast and cable, so each sabotage only adds a round of advertisements. No other transmitter is loud enough to carry the
          cure.
        puzzle_name: the last bar
        puzzle: >-
          The manuscript ends in a torn edge, but the composer hid her ending in the words. The agents need seven notes from it, the rhythm from her, and the handbells from the Foundry.
        answer: >-
          Read down the first letters of the verse: **<lullaby>.** Rung in her rhythm, they cure any one person, and give +4 to hush a place. Only the radio can reach everybody.
        fallback: The composer, still singing, keeps miming “<lullaby.dish>.” Act it out. Education <easy> recalls that notes are named A to G.
        finale: >-
          The red light is on, and an announcer is selling soap. Crake conducts, behind a chorus line and the **Steam Calliope**, which drowns out any cure while it runs. Everything happens in time: a player who describes an action in **rhyme** gets +2.
        ending: >-
          The advertisements last ten rounds. If Crake or the Calliope is still going then, the Tune goes out and the case is lost. Otherwise an agent
          takes the microphone and rings the ending, or sings it for want of bells (Bluff <tricky>, one try).
        unarmed: Sing against it in the wrong key (Bluff or Knowledge <tricky>). The Calliope bursts a pipe, for <wear>.
        won: >-
          Seven notes go out over the air, and the whole town sits down where it is. The silence is like cold water. Without the ending, the Tune is merely confined to the post, and wears off by spring. Ask what each agent catches themselves humming.
        lost: It is number one in eleven worlds. The agents are in the second row, and have never looked happier.
        bond_scene: An agent who has caught it is cured for one scene when their partner says something that stops them cold. Ask what.
        tongue_scene: The Tune does not scan in other languages. An agent can talk each of these people out of it, and gain a helper for one task.
        first_cache: left on the bus
        second_cache: in Crake’s dressing case
        handout_title: Lullaby, Opus 9
        handout_icon: musical-score
        handout_text: |-
          *Found in the composer’s hand. The music has been inked out by order of the Health Office. The last bar was already torn off.*

          ### Slowly, and only once

          <lullaby.verse>

          ### A note to the performer
          This is a strong tune, and must on no account be left running. **Always play the final seven notes.**

          I lose things, and I do not trust my publisher. So I have put a spare ending where he will never look, since he has never read anything from top to bottom.

          You will find that every line has to start somewhere.

          > **All rights** in this work, and in any humming of it, belong to Crake Amusements, at one chit per person per hour.
    - gain: alarms
      count: all
      repeats: no
      from:
        - {name: "2", text: "Collectors go door to door, charging the sick a royalty."}
        - {name: "4", text: "**Skirmish:** a conga line comes around the corner, recruiting."}
        - {name: "7", text: "Dogs and kettles have it. <health_officer> wheels out a cannon, to deafen the town. Talk him down (Diplomacy <tricky>), or every agent takes 1d6."}
        - {name: "10", text: "Nine o’clock. Every radio warms up by itself."}
    - gain: _people
      count: all
      from:
        - {name: Bellamy Crake, who: an impresario, wants: a hit that never leaves the charts, voice: "loud, and answers the wrong question. “Thank you, I had it made!”", portrait: sunglasses hair-pomp face-smile-big moustache-6 scarf, icon: microphone, dodge: 13, aim: 5, stamina: 11, weapon: stage hook, damage: 1d6, trick: "Hooks whoever is nearest the microphone off the stage."}
        - {name: <composer>, who: the composer and first case, wants: to apologize, voice: "can only sing the verse, so she mimes the rest, furiously.", portrait: hair-long-curly face-tired scarf, icon: musical-notes, dodge: 11, aim: 2, stamina: 7, weapon: baton, damage: 1d4}
        - {name: <health_officer>, who: of the Health Office, wants: quiet at any price, voice: "a parade-ground whisper. “They will thank me. In writing.”", portrait: headphones hair-short-2 face-serious moustache-1, icon: person, dodge: 12, aim: 3, stamina: 10, weapon: starting pistol, damage: 1d8}
        - {name: <busker>, who: the worst busker in town and immune, wants: to be asked to play, voice: "hopeful. “Is it this one?” It never is.", portrait: bandana hair-mohawk face-smile-teeth-gap, icon: banjo, dodge: 12, aim: 3, stamina: 9, weapon: banjo, damage: 1d6}
    - gain: factions
      count: all
      from:
        - {name: The Shushers, text: "are librarians turned militia. They hold any one street against a spread, but gag first and ask afterward."}
        - {name: The Fans, text: "have not been so happy in years, and unpick cordons. They will help if promised a proper dance every Saturday."}
    - pick: twist
      from:
        - {name: A secret carrier, turns: <health_officer>, text: "<health_officer> has it, under the earmuffs; watch his feet. Unless cured first, he bursts into the finale in place of one of the chorus."}
        - {name: A key change, text: "At tick 5 the Tune goes up a tone, and one hushed place is shaded again. Only <busker>’s playing keeps it out of wherever he stands."}
        - {name: It wants to stop, text: "The Tune is alive, and exhausted. It speaks through the first agent to catch it, and gives one clue for a promise that it will be sung again someday."}
    - gain: _findings
      count: all
      from:
        - {letter: A, name: A sneeze breaks the step, text: "It frees a dancer for a minute, and pepper is easy to get.", skill: Survival, effect: rout, use: "Judge the wind and throw. Half the chorus, rounded up, sneeze and run."}
        - {letter: B, name: The Calliope plays from a paper roll, text: "It feeds in at the back, and any paper will do.", skill: Larceny, effect: crack, use: "Slip in a customs form. The noise costs it <crack> vitality."}
        - {letter: C, name: Crake is not immune, text: "He wears wax plugs, and has never heard his own hit.", skill: Stealth, effect: yield, use: "Get behind him and pluck one out. He dances off, weeping at how good it is."}
    - gain: _clues
      count: all
      from:
        - {name: The driver’s account, at: 1, proves: C, icon: bus, text: "“Only one of them didn’t join in. Fur coat. I had to ask for his ticket four times, and then write it down.”"}
        - {name: Oversize freight, at: 1, proves: B, icon: cargo-crate, text: "A label from the roof rack: “One organ, steam. Rolls packed separately. Keep ALL other paper away from rear slot.”"}
        - {name: The spice stall, at: 2, proves: A, icon: hot-spices, text: "The whole market is in step, except around one upset sack. There they keep stopping, red-eyed, to ask what day it is."}
        - {name: Bed nine, at: 3, proves: A, icon: medical-thermometer, text: "The patient with hay fever has recovered and relapsed thirty-one times since lunch."}
        - {name: The chandler’s sale, at: 4, proves: C, icon: candles, text: "“A gentleman bought my two softest candles, and only wanted the ends. He tried them for size.”"}
        - {name: Chalk dust, at: 5, proves: A, icon: teacher, text: "The boy who was kept in to clap erasers is the only one not dancing. He cannot stop sneezing long enough."}
        - {name: Confetti, at: 6, proves: B, icon: papers, text: "The floor is deep in tiny punched dots. A spoiled roll in the bin is marked: “Bus ticket got in. Blew two valves.”"}
        - {name: A room service order, at: 7, proves: C, icon: ringing-bell, text: "“Mr. Crake is not to be knocked for. Slide a card under. If his ears should fall out, evacuate him.”"}
        - {name: The mechanic’s letter, at: 7, proves: B, icon: envelope, text: "“I resign. That machine will try to play anything you feed it, and I have seen what it did with a menu.”"}
    - gain: _places
      count: all
      from:
        - name: The Bus Depot
          icon: bus
          on_map: large outdoors vehicles crates
          look: Porters are tossing trunks from hand to hand, beautifully. Their eyes are begging.
          act: "**Hush it** by reaching the loudspeaker through the routine (Athletics <easy>) and reading out the timetable. The **passenger list** shows one composer, now in the Fever Ward, and a Mr. Crake at the Hotel Splendide."
        - name: The Covered Market
          icon: shop
          on_map: large stalls barrels
          look: Cleavers, scales and cash drawers are all one rhythm section.
          act: "<busker> stands in a clear circle. **Pepper** is 1 chit a bag. **Hush it** by starting a price war (Bluff <tricky>), since nobody can haggle in time, or by asking him for an encore."
        - name: The Fever Ward
          icon: hospital-cross
          on_map: hall beds
          look: Twenty beds, forty feet, all going.
          act: "<composer> answers by **charades**; play it so. Asked about the ending, she raps its **rhythm** on the bedpan. **Hush it** with a sleeping draft in the tea urn (Medicine <tricky>). The nurses have cotton wool for everyone’s ears."
        - name: The Bell Foundry
          icon: ringing-bell
          on_map: round fire machines
          look: The founders eye their biggest bell, hammers twitching. A chandler rents the warm corner.
          act: "If this is shaded, the Tune spreads **twice** each tick. **Hush it** by climbing in and unhooking the clapper (Repair <tricky>). A set of **handbells** here would play any seven notes."
        - name: The Silent Order
          spare: 1
          icon: monk-face
          on_map: cross altar seats
          look: Thirty monks, purple in the face, are not humming.
          act: "They cannot last. **Hush it** by finding a loophole in the vow (Knowledge <tricky>) that lets them scream instead. Their padded **crypt** gives a rest with no tick."
        - name: The Parrot Importer’s
          spare: 2
          icon: parrot-head
          on_map: small cages counter
          look: Two hundred parrots, listening carefully. The skylight is open.
          act: "If this is shaded, the Tune can jump to **any** place. **Hush it** by teaching them something catchier (Survival <tricky>). The players must supply the phrase, and will hear it all night."
        - name: The Infant School
          icon: teacher
          on_map: box seats tables
          look: They have added actions.
          act: "The teacher has been doing them for five hours. **Hush it** with a game of statues (Diplomacy <tricky>) or the threat of fractions (Intimidate <tricky>). The wall chart shows the **notes**, A to G, as animals."
        - name: The Telephone Exchange
          icon: rotary-phone
          on_map: ell machines
          look: Every plug is lit. Someone has been putting callers on hold.
          act: "Crake’s men punched their music here, and ran a cable to the Bandstand. **Hush it** by tracing the right wire (Search <tricky>). Then each agent can ring one **contact** without spending GP."
        - name: The Hotel Splendide
          icon: hanging-sign
          on_map: stairs fountain pillars
          look: Bellhops descend the staircase in a fan.
          act: "**Crake** is at dinner, and offers to sign the agents as a novelty act. The torn bar is ash in his ashtray. **Hush it** by closing the hotel for dancing without a license (Bureaucracy <tricky>); he leaves by the kitchens."
        - name: The Bandstand
          icon: microphone
          on_map: huge outdoors round dais seats
          look: Searchlights, a radio mast, and forty brass pipes getting up steam.
          act: "Before nine there is only a locked van and a rehearsal. Agents who **audition** (any skill, <tricky>) begin the finale on stage."
    - gain: _foes
      count: all
      from:
        - {name: Conga Dancer, role: Raider, icon: acrobatic, dodge: 12, aim: 3, stamina: 7, weapon: kick on four, damage: 1d8, trick: "A neighbor, and mortified. At 0 vitality, sits down cured."}
        - {name: Chorus Member, role: Guard, icon: ballerina-shoes, dodge: 13, aim: 3, stamina: 8, weapon: high kick, damage: 1d8, trick: "Links arms across the steps, and never stops smiling."}
        - {name: The Steam Calliope, role: Heavy, icon: pipe-organ, dodge: 11, aim: 5, stamina: 10, weapon: scalding chord, damage: 2d6, trick: "Reaches 20 m. Aims at anyone who is off the beat."}
    - gain: _moments
      count: all
      repeats: no
      from:
        - {name: Customs Inspector, skill: Bureaucracy, deed: "impounds the Tune as an undeclared import, and it skips one spread", favor: "freezes Crake’s royalties"}
        - {name: Interpreter, skill: Knowledge, deed: "fits it with words so awkward that one friend is cured", favor: "hums it in nine parts, and it trips over itself"}
        - {name: Deserter, skill: Intimidate, deed: "calls a marching cadence, and walks two of the conga into a cellar", favor: "mislays the Major’s gunpowder"}
        - {name: Smuggler, skill: Stealth, deed: "knows the cellars, so that nobody need save on entering one place", favor: "has a crate of illegal silence"}
        - {name: Field Medic, skill: Medicine, deed: "gives the composer hiccups, and she gets out three plain words", favor: "issues snuff to all ranks"}
        - {name: Rift Surveyor, skill: Survival, deed: "reads the wind, and picks where the Tune spreads next", favor: "diverts a thunderstorm over one place"}
        - {name: Scrap Mechanic, skill: Repair, deed: "mounts a horn on a handcart, and hushes a place from next door", favor: "backs into the radio mast"}
        - {name: Radio Reporter, skill: Diplomacy, deed: "reviews it as “derivative,” and the Fans go off it", favor: "jams the first minute of the broadcast"}
        - {name: Bounty Tracker, skill: Stealth, deed: "gets close enough to Crake to see something yellow in his ear", favor: "declares the work out of copyright"}
        - {name: Hedge Scholar, skill: Knowledge, deed: "knows that this composer signs her work down the left-hand side", favor: "lends the original Shush, in a box"}
        - {name: Camp Advocate, skill: Diplomacy, deed: "gets the Shushers and the Fans to hold one street together", favor: "can stand perfectly still for days, and does"}
        - {name: Carnival Sharp, skill: Bluff, deed: "takes the head of the conga, and it is surprised for a round", favor: "gets everybody parts in the chorus"}
    - {gain: _speakers, count: all, from: [a yodeling porter, the fishwife on descant, the night nurse, a bell tuner, the lunch lady, a switchboard operator, the hotel’s second chef]}
