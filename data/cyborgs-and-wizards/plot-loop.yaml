# A time loop: the same hour at a village fair, until somebody wins the jam.
recipes:
  loop_plot:
    - {pick: detail, from: loop_details}
    - {pick: riddle, from: loop_riddles}
    - write:
        title: Ten to Three, Again
        pitch: >-
          It is a lovely day at the village fair, and at three o'clock a meteor hits it. Then it is a lovely day at the
          village fair.
        content_notes: Comic violence, repeated harmless death and wasps.
        map_look: town
        summary: >-
          The fair at **Much Repeating** runs from two o'clock until the meteor, over and over. Most people never
          notice. The vicar does, and offers the roof fund (<fee> credits) to see four o'clock.
        truth: >-
          **Enid Pectin** rewinds the hour whenever her <detail> jam loses. It always does, because the judge cannot get
          the lid off and is too proud to say. The meteor is all that wasted time, coming back in a lump.
        method: >-
          **A time loop.** In each loop the party visits **three places**, together; walking through is free. Then the
          meteor lands and they are at the gate again. Wounds, memories, clues and finds carry over; all else resets.
          Whatever they have done or fetched once, they can redo on the way, with no roll and no visit.
        read_aloud: >-
          Bunting. Sunshine. A brass band, nearly in tune. As you step through the gate, the church clock strikes two, a
          boy drops his ice cream, and a woman says, "Well, I never." You have a pleasant hour. Then a shadow spreads
          over the tea lawn, everyone looks up, and you are killed by a rock the size of a cathedral. Bunting. Sunshine.
          The church clock strikes two. A boy drops his ice cream. A vicar with terrible eyes takes hold of your sleeve.
          "You saw it too," he says.
        cut_when_late: Allow five places a loop, and let the Marrow sleep.
        clock_name: Loops
        clock_rule: >-
          Tick each time the meteor lands, after the first. Open every loop with the clock, the ice cream and "Well, I
          never," a little faster.
        puzzle_name: The Perfect Hour
        puzzle: >-
          The Rubber Glove of Ages opens any jar, and is too old to reset. To win it at the Sideshows (3), plan four
          visits from the **handout**, starting with one penny. Planning is free; a try takes a whole loop, so the glove
          is for the next one.
        answer: >-
          **<riddle.name> at 2:00, Madame Zora at 2:15, Coconut Shy at 2:30, White Elephant at 2:45.** The Lucky Dip
          gives its ball too late.
        fallback: >-
          The boy with the ice cream suggests working backward. Without the glove, the lid takes three successful Might
          rolls, one a round.
        too_soon: Let them watch Maud win, and see Enid reach into her handbag as the roof comes in.
        bond_use: >-
          Nothing said here counts. Just before each impact, ask one bonded pair for their last words. Then make them
          walk through the gate together.
        ending: >-
          **If the clock strikes three,** the meteor comes apart into nine thousand spare afternoons, and it is summer
          for years. The jam is fine. **If the loop holds,** the party becomes part of it, and one of them says, "Well,
          I never."
        handout_title: Much Repeating Summer Fair
        handout_icon: party-flags
        handout_text: |-
          ### The sideshows

          Each visit takes a quarter of an hour. Nobody gives change, credit or a second go.

          | Stall | Open at | Bring | Win |
          |--|--|--|--|
          | Coconut Shy | 2:30 only | A wooden ball | A coconut |
          | Hook-a-Duck | 2:00 and 2:15 | A penny | A goldfish |
          | Lucky Dip | 2:30 and 2:45 | A penny | A wooden ball |
          | Madame Zora | 2:15 and 2:45 | <riddle.fee> | A wooden ball |
          | Tombola | 2:00 and 2:30 | A penny | Bath salts |
          | White Elephant | 2:15 and 2:45 | A coconut | The Rubber Glove of Ages |

          **2:50.** Judging of the jam, in the Grand Marquee.

          **3:00.** Nothing is planned.

          > Visitors are given one penny between them. If wet, the fair will be held again.
    - {gain: scenes, from: loop_places, count: all}
    - {gain: scenes, from: loop_detours, count: 1d2}
    - {gain: scenes, from: loop_finale}
    - {pick: twist, from: loop_twists}
    - {pick: villain, from: loop_villain}
    - {pick: mob, from: loop_mob}
    - {pick: brute, from: loop_brute}
    - {gain: hours, from: loop_hours, count: all, repeats: yes}
    - {gain: ticks, from: loop_ticks, count: all, repeats: yes}
    - {gain: people, from: loop_people, count: all}
    - {gain: factions, from: loop_factions, count: all}
    - {gain: lessons, from: loop_lessons, count: all}
    - {gain: clues, from: loop_clues, count: all}
    - {gain: moments, from: loop_moments, count: all, repeats: yes}
    - {gain: spoilers, from: loop_spoilers, count: all, repeats: yes}

tables:
  loop_details:
    - damson
    - gooseberry
    - rhubarb and uranium

  loop_hours:
    - {name: 0:00, text: Die once; meet the vicar}
    - {name: 0:20, text: Two loops of looking around}
    - name: "1:30"
      text: A loop of meddling; a break
    - name: "2:25"
      text: The perfect hour
    - name: "3:00"
      text: The last judging

  loop_ticks:
    - name: 2
      text: The meteor is bigger, and has bunting on it. The boy starts catching his ice cream.
    - name: 4
      text: Enid notices the party. The Wasps are waiting at the gate, unless already beaten.
    - name: 6
      text: The hour is worn through. It starts at ten to three, in the marquee, and there will not be another.

  loop_factions:
    - name: The Committee
      text: They run the fair to the minute, and half know. They would rather die hourly than change the program.
    - name: The Morris Men
      text: They have known for ages, and live without consequences. They will try anything once, or again.

  loop_people:
    - name: Reverend Tock
      portrait: hair-gray-short face-tired glasses
      who: the vicar (1)
      wants: evening
      voice: Says your lines along with you. "...'How do you know that.' Yes."
      weapon: Collection plate
      grit: 1
    - name: Major Crumb
      portrait: moustache-3 face-old hair-gray-short brimmed-hat
      who: the judge (5)
      wants: nobody to know about his wrists
      voice: Blusters. "Didn't need to taste it. One can *tell*."
      weapon: Shooting stick
      grit: 1
    - name: Maud Pectin
      portrait: hair-gray-medium face-smile-big
      who: Enid's sister (6), who always wins
      wants: Enid to come to tea
      voice: Kind, unbearably. "Oh, I just throw it in a pan."
      weapon: Cake slice
      grit: 2

  loop_villain:
    - name: Enid Pectin
      icon: witch-face
      portrait: pointed-hat hair-gray-medium face-suspicious
      who: a witch, last in jam
      wants: one rosette
      voice: Tight and bright. "No, I'm *pleased* for her."
      ac: 7
      bulk: 104
      reach: Ranged
      weapon: Boiling preserves
      trick: Her targets are sticky, and set in about a minute.

  loop_mob:
    - name: Wasp
      met: In the Cider Tent (4), or at the fourth tick
      icon: wasp-sting
      ac: 7
      reach: Melee
      weapon: Sting
      trick: As big as a terrier. Once beaten, it remembers, and stays away.

  loop_brute:
    - name: The Prize Marrow
      met: At the Produce Show (5)
      icon: pumpkin
      ac: 5
      reach: Melee
      weapon: Whipping vines
      trick: Has grown through every loop. Once sliced, it stays sliced.

  loop_twists:
    - name: The vicar's secret
      text: >-
        Tock dreads the sermon he must give tomorrow, and loses his nerve. In the finale he takes a guard's place,
        unless somebody has written it for him.
    - name: Earlier selves
      text: >-
        The party has been here far longer than it thinks. A ragged earlier version lives under the bandstand, and
        trades one missed clue for trousers.
    - name: Shop bought
      text: >-
        Maud's jam comes from a store, and she is sick with guilt. She will confess in the marquee, if a hero stands
        beside her, and Enid wastes one attack on gloating.

  loop_places:
    - name: The Lych Gate
      icon: gate
      on_map: outdoors small graves trees
      sight: A clock at two, a falling ice cream, a vicar.
      task: >-
        **Tock** gives the **handout** and a penny. This place is free in every loop. Catch the ice cream (Might) and
        the boy fetches one clue from anywhere. The way in now just leads back here.
    - name: The Bandstand
      icon: trumpet
      on_map: outdoors round dais seats
      sight: The band plays one march. The Morris Men are setting fire to a piano.
      task: >-
        They dare each hero to do something with no consequences. Roll whichever score suits the stunt: a failure does
        <ouch>, which turns out to carry over. The best earns the **megaphone**, and the whole fair obeys its first
        announcement.
    - name: The Sideshows
      icon: carousel
      on_map: large outdoors stalls
      sight: Six stalls, and one yellow glove on a velvet cushion.
      task: >-
        This is the **puzzle**. Stealing the glove brings the Committee, who talk until the meteor. Madame Zora sees the
        same thing in every palm, and has taken up drink.
      stash: in the Lucky Dip
    - name: The Cider Tent
      icon: barrel
      on_map: outdoors tents barrels
      sight: It hums. The drinkers are standing very still.
      task: >-
        The <mob_count> **Wasps** work for Enid, for jam, and attack anyone asking questions. Smoke them out (Tech) or
        fight. A **keg** can be rolled away with a Might roll.
    - name: The Produce Show
      icon: carrot
      on_map: box tables crates
      sight: Leeks, onions, and a marrow that has eaten its table.
      task: >-
        **Major Crumb** is cornered by the **Prize Marrow**. Fight it, or award it something (Psyche). Saved, he shakes
        hands, feebly.
      stash: inside the marrow
    - name: The Tea Lawn
      icon: teapot
      on_map: outdoors tables trees
      sight: Scones, wicker chairs and the best view of the meteor.
      task: >-
        Tea restores <breather> EP and as many AP, once each, ever. **Maud** pours. Get her talking (Psyche) and she
        says that Enid taught her everything, and agrees to tell her so in the finale: Enid will not attack whoever
        brought her.
    - name: Pectin Cottage
      icon: house
      on_map: small shelves fire trap
      sight: The one house that never resets. Nine thousand jars, and an egg timer running upward.
      task: >-
        The step is spread with jam: Tech to notice, or skid for <ouch>. The timer is only a spare. Turning it gives
        **one extra place** this loop.

  loop_detours:
    - name: The Church Tower
      icon: bell-shield
      on_map: small round stairs
      sight: Ninety steps, and a telescope.
      task: >-
        Climb (Might) to see the meteor up close: it is made of squashed afternoons. Hold back the **minute hand** for
        one extra place this loop.
    - name: The Dog Show
      icon: sitting-dog
      on_map: outdoors cages
      sight: Every dog knows. They have used the time to learn to talk.
      task: >-
        They will tell where anyone is at any minute, in return for Best in Show. There are eleven dogs and one
        **rosette**. Pinned on Enid instead, it costs her one attack, and makes eleven enemies.
    - name: The First Aid Post
      icon: first-aid-kit
      on_map: small outdoors tents
      sight: A volunteer with one bandage, looking at the sky.
      task: >-
        She has never had a patient who lasted. Let her practice, for <ouch> damage, and she gives away a **patch kit**
        (1d6 EP, once).

  loop_finale:
    - name: The Grand Marquee
      icon: medieval-pavilion
      on_map: box tables dais seats
      sight: Twelve jars on a trestle. Through the canvas, a growing shadow.
      task: >-
        Meddle with the judging and **Enid** stands up, egg timer in hand. She drops it to fight, so this time counts.
        The meteor lands in **eight rounds**. It stops if she is beaten or gives in (C), and the clock at last strikes
        three.
      stash: in her handbag

  loop_lessons:
    - name: Enid freezes for any result
      letter: A
      payoff: Call out "And the winner is..." She loses a round, with her eyes shut.
      found_at: 2, 3 and 6
    - name: Wasps prefer cider
      letter: B
      payoff: Broach a keg, or even a mug. Her guards are soon singing.
      found_at: 4, 6 and 7
    - name: Her jam has never been tasted
      letter: C
      payoff: Open the jar and feed the Major. At <last_legs> EP she stops to hear what he thinks.
      found_at: 1, 5 and 7

  loop_clues:
    - name: The Vicar's Tally
      found_in: 1
      points_to: C
      icon: notebook
      text: >-
        "I have watched the judging 400 times. Twelve jars go in. Eleven spoons come out sticky."
    - name: The Raffle
      found_in: 2
      points_to: A
      icon: megaphone
      text: >-
        When the raffle is called, a woman in a pointed hat stops dead in mid-stride, fingers crossed. She has no
        ticket.
    - name: Zora's Reading
      found_in: 3
      points_to: A
      icon: card-random
      text: >-
        "That Enid? I said 'the winner is' by accident once, and had time to do her hair."
    - name: The Drip Tray
      found_in: 4
      points_to: B
      icon: beer-bottle
      text: A wasp lies under the leaking tap, waving its legs. A full pot of jam stands beside it, ignored.
    - name: The Major's Hand
      found_in: 5
      points_to: C
      icon: bandaged
      text: His right palm has a deep red ring on it, as wide as a lid. "War wound," he says, and hides it.
    - name: Maud's Trick
      found_in: 6
      points_to: B
      icon: glass-shot
      text: She has put a saucer of something golden at the far end of the lawn. Hers is the only table with no wasps.
    - name: Since She Was Six
      found_in: 6
      points_to: A
      icon: ribbon-medal
      text: >-
        Maud says, "Enid's always been the same at prize-givings. You could saw her leg off and she'd wait for the
        name."
    - name: The Returned Jars
      found_in: 7
      points_to: C
      icon: honey-jar
      text: Shelf upon shelf of losing entries. Every lid was tightened by a very angry witch, and every seal is whole.
    - name: Terms of Service
      found_in: 7
      points_to: B
      icon: contract
      text: >-
        Pinned up in the kitchen, signed with six feet: "One jar a day. NO DRINKING ON DUTY. I mean it this time."

  loop_moments:
    - name: A Cyborg's weapon
      seat: 1
      cue: >-
        Somebody has to try it on the meteor, at the last moment. It takes off a chip, and the next loop has room for an
        extra place.
    - name: A Cyborg's armor
      seat: 2
      cue: Its wearer alone stays awake through the impact, and sees the rewind spread out from the marquee.
    - name: A Cyborg's system
      seat: 3
      cue: It keeps a log across loops. Once, its owner may say "I knew that would happen" and undo a failed roll.
    - name: A Cyborg's kit
      seat: 4
      cue: Entered in the Produce Show (5), any item wins its class. The Major will listen to a fellow champion.
    - name: A Wizard's first spell
      seat: 5
      cue: >-
        The children's conjuror has not turned up. Fill in with this (3), and the stallholders let slip which stall to
        start at.
    - name: A Wizard's second spell
      seat: 6
      cue: >-
        Cast on the stroke of three, it gets caught in the rewind. From then on the first casting in each loop is free.
    - name: A Wizard's third spell
      seat: 7
      cue: The Morris Men (2) have seen everything except this. They will do whatever the Wizard says for a loop.
    - name: A Wizard's fourth spell
      seat: 8
      cue: Enid learned it from the same book. She will talk shop for five minutes, and nearly admit the whole thing.

  # The first stall, and the prize there that Madame Zora takes.
  loop_riddles:
    - name: Hook-a-Duck
      fee: A goldfish
    - name: Tombola
      fee: Bath salts

  loop_spoilers:
    - name: Reverse Time
      text: Enid feels it like a tug on her own knitting. It works, and a woman in a pointed hat turns to stare.
    - name: See the Future
      text: Meteor. Asked about anything before three, it is never wrong, having seen it so often.
    - name: Gate
      text: Every dimension is holding the fair. In one of them the wasps are judging.
    - name: Taking the timer early
      text: Enid rewinds at the first tug on her handbag. The loop ends there.
