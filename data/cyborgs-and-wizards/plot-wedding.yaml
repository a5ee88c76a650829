# A negotiation: get two armed families through one wedding.
recipes:
  wedding_plot:
    - {pick: detail, from: wedding_details}
    - {pick: riddle, from: wedding_riddles}
    - write:
        title: Something Borrowed, Something Armed
        pitch: >-
          A robot is marrying a demon, and it will end a 300-year war if both families survive the morning. You are the
          ushers.
        content_notes: Comic violence, demons, in-laws and public speaking.
        map_look: town
        summary: >-
          **Ada Ferrous**, robot, weds **Bezzle Brimstone**, demon, at six bells. The families have fallen out over the
          vows, the dowry (<detail>) and some letters. The couple offer <fee> credits to get both mothers to the altar.
        truth: >-
          The wedding planner, **Fabian Flourish**, has sold arms to both sides for centuries. He forged the worst
          letters, and has filled the decorations with guns in case love wins anyway.
        method: >-
          **A negotiation.** Three **disputes** (2, 3 and 4) need settling. An offer that gives each mother what she
          really wants just works; anything else takes a Psyche roll with each. Each settled dispute lets the party
          reroll one attack at the altar.
        read_aloud: >-
          The town of Truce has been decorated on one side with chrome and on the other with screaming. Down the middle
          runs a white ribbon, and you are standing on it, wearing carnations. A robot in a veil and a demon in a rented
          suit have sneaked out to meet you, holding hands, which hisses. "Our mothers have stopped speaking," says the
          bride. "That was fine," says the groom, "but now they've started aiming." Who is good with parents?
        cut_when_late: The couple settle the dowry themselves, and the Cake waits quietly to be cut.
        clock_name: Six Bells
        clock_rule: >-
          A bell rings for each dispute tackled, each fight, and each insult to a mother, including accurate ones.
        puzzle_name: The Poison Pen
        puzzle: >-
          The **handout** shows six notes that passed between the houses, and how each house writes. Which are forged,
          and who by?
        answer: >-
          **<riddle.forged>** All three say "<riddle.name>," as Fabian does in every sentence. Showing this settles the
          third dispute.
        fallback: Have Fabian breeze through and say "<riddle.name>" until somebody throws something.
        too_soon: >-
          Only Fabian is here, fussing. The service starts at six bells, or once the disputes are settled and the
          bouquet and cake fetched.
        bond_use: >-
          The couple want advice from people who have made it work. They ask each bonded pair for their secret, and take
          it literally.
        ending: >-
          **If they marry,** the war ends and the arguing about holidays begins. The first child is a haunted toaster,
          named for a hero. **If not,** the couple elope, the war resumes, and both sides agree on one thing: the
          ushers.
        handout_title: The Correspondence
        handout_icon: love-letter
        handout_text: |-
          > **From the Usher's Guide.** A Ferrous never uses a contraction, and always gives a figure. A Brimstone never says "please," and always ends on a threat.

          <riddle.notes>
    - {gain: scenes, from: wedding_places, count: all}
    - {gain: scenes, from: wedding_detours, count: 1d2}
    - {gain: scenes, from: wedding_finale}
    - {pick: twist, from: wedding_twists}
    - {pick: villain, from: wedding_villain}
    - {pick: mob, from: wedding_mob}
    - {pick: brute, from: wedding_brute}
    - {gain: hours, from: wedding_hours, count: all, repeats: yes}
    - {gain: ticks, from: wedding_ticks, count: all, repeats: yes}
    - {gain: people, from: wedding_people, count: all}
    - {gain: factions, from: wedding_factions, count: all}
    - {gain: lessons, from: wedding_lessons, count: all}
    - {gain: clues, from: wedding_clues, count: all}
    - {gain: moments, from: wedding_moments, count: all, repeats: yes}
    - {gain: spoilers, from: wedding_spoilers, count: all, repeats: yes}

tables:
  wedding_details:
    - a moon
    - eleven thousand souls, gift wrapped
    - a gravy boat of mass destruction

  wedding_hours:
    - {name: 0:00, text: The couple; meet the planner}
    - name: 0:25
      text: Both mothers, and their terms
    - name: "1:25"
      text: Letters, errands and a break
    - name: "2:25"
      text: Last offers; the cake
    - name: "3:00"
      text: The ceremony

  wedding_ticks:
    - {name: 2, text: Uncles from both sides start measuring the street for trenches.}
    - name: 4
      text: Fabian says that they <riddle.name> must pop in on the florist, and sends the Cherubs if they do not.
    - {name: 6, text: "The organ starts. Any mother with an open dispute attends in a tank, and fires it once at the party, for <ouch> each."}

  wedding_factions:
    - name: House Ferrous
      text: Robots. They want everything specified, and secretly love the demons' music.
    - name: House Brimstone
      text: Demons. They want everything dramatic, and are secretly soothed by a good spreadsheet.

  wedding_people:
    - name: Motherboard Ferrous
      portrait: visor aerial hair-gray-bun
      who: the bride's mother (2)
      wants: to know that Ada will still call
      voice: Level. "I am not angry. I am 94 degrees."
      weapon: Hatpin
      grit: 2
    - name: Dowager Brimstone
      portrait: horns face-contempt hair-gray-short
      who: the groom's mother (3)
      wants: to be asked for her recipe
      voice: Operatic. "Go on, marry. I shall just lie here in this lake of fire."
      weapon: Flaming fan
      grit: 2
    - name: Deacon Null
      portrait: glasses hair-no-hair-1 face-calm
      who: the officiant (4)
      wants: to get past "any objections" for once
      voice: Soothing, from under a table. "Dearly beloved, hold your fire."
      weapon: Heavy hymnal
      grit: 1

  wedding_villain:
    - name: Fabian Flourish
      icon: bow-tie
      portrait: scarf hair-pomp moustache-5 face-cheeky
      who: the planner
      wants: the war, which pays for his scarves
      voice: Says "<riddle.name>" in every breath. "It's <riddle.name> a bloodbath, darling."
      ac: 7
      bulk: 108
      reach: Ranged
      weapon: Confetti flak
      trick: His victims glitter for weeks.

  wedding_mob:
    - name: Cherub
      met: At the Florist (5), or at the fourth bell
      icon: cupidon-arrow
      ac: 7
      reach: Ranged
      weapon: Heart-seeking dart
      trick: A plaster drone. It flies, giggling, at head height.

  wedding_brute:
    - name: The Cake
      met: In the Bakery (7)
      icon: stairs-cake
      ac: 5
      reach: Melee
      weapon: Fondant ram
      trick: Loses a tier with each fifth of its EP. Delicious.

  wedding_twists:
    - name: The objection
      text: >-
        The Dowager has sworn to duel somebody today. Unless given a harmless opponent first, she attacks the party at
        the altar, in place of one guard.
    - name: Already married
      text: >-
        The couple eloped last spring and dare not say. Deacon Null knows, cannot lie, and must be kept from both
        mothers.
    - name: The lost ring
      text: >-
        The ring has rolled off, and it is the kind that whispers. The flower girl has it, and has already annexed the
        bakery. There is no wedding until she is offered a better toy.

  wedding_places:
    - name: Ribbon Street
      icon: tied-scroll
      on_map: outdoors hall stalls
      sight: Two armies in formal wear, not looking at each other.
      task: >-
        **Fabian** greets the party, is charming, and gives them two errands: the bouquet (5) and the cake (7). Seat one
        guest who is half robot and half demon (Psyche) before both sides claim him.
    - name: The Ferrous Embassy
      icon: robot-antennas
      on_map: box machines pillars
      sight: Relatives stand in rows, charging.
      task: >-
        **Dispute: the vows.** Motherboard demands 4,000 pages of terms; the Dowager wants one scream. Roll Tech to read
        them: all they ask is a call on Sundays. Ada will promise that, and scream it.
      stash: among the wedding gifts
    - name: The Brimstone Arms
      icon: flame
      on_map: octagon fire tables trap
      sight: The hotel is on fire, as requested.
      task: >-
        The doormat is lava: Might to jump, or take <ouch>. **Dispute: the dowry.** Motherboard has asked for the
        receipt. The Dowager would drop it all if Motherboard asked for her deviled egg recipe. A hero must eat one
        first (Might, or take <ouch>).
    - name: The Neutral Post Office
      icon: mailbox
      on_map: small counter shelves
      sight: Sandbags, pigeonholes and a clergyman hiding in the parcels.
      task: >-
        **Dispute: the letters.** Each mother wants an apology. **Deacon Null** has copies: give the **handout** and run
        the **puzzle**.
    - name: The Florist
      icon: flowers
      on_map: ell trees crates
      sight: Roses to the roof. The plaster cupids turn their heads.
      task: >-
        The party must collect the **bouquet**. Its key is in one of the long crates marked TULIPS, and the <mob_count>
        **Cherubs** attack whoever looks inside. Fight, or pick the lock (Tech).
      stash: under the tulips
    - name: The Stag and Hen
      icon: beer-stein
      on_map: box counter barrels
      sight: Last night's party has not noticed the morning.
      task: >-
        Young robots and demons get along fine. A fried breakfast restores <breather> EP and as many AP, once each. Win
        at karaoke (Psyche) and the cousins put in a word: +2 on one roll with a mother.
    - name: The Bakery
      icon: cake-slice
      on_map: box counter fire
      sight: Five tiers, white icing, and caterpillar tracks.
      task: >-
        The baker, tied up in piping, only did the sponge. The party must deliver **the Cake**, which attacks when
        moved. Fight it, or defuse the little couple on top (two Tech rolls).

  wedding_detours:
    - name: The Dress Shop
      icon: ample-dress
      on_map: small statue shelves
      sight: The bride is in the fitting room, rebooting with nerves.
      task: >-
        Ada asks if love is only a fault. Answer well and she lends her **train**, forty meters of chain mail, for any
        purpose.
    - name: The War Memorial
      icon: obelisk
      on_map: outdoors round statue
      sight: Two veterans, one from each side, feeding one pigeon.
      task: >-
        Neither remembers how it started. Whatever story the party suggests becomes **official**, and gives +2 on one
        Psyche roll with a mother.
    - name: The Photographer's Tent
      icon: photo-camera
      on_map: outdoors tents
      sight: A camera, a flash pan and several scorched outlines.
      task: >-
        Get both families into one picture. Have the players pose them aloud; a failed Tech roll sets off the flash for
        <ouch>.

  wedding_finale:
    - name: The Chapel of Ceasefire
      icon: church
      on_map: cross seats altar pillars
      sight: Chrome on the left, smoke on the right. "If anyone here knows any reason..."
      task: >-
        **Fabian** does, and opens fire from the organ loft, hoping each side blames the other. The guests stay seated
        while the vows go on, so each round **one hero** must shout the next line to the Deacon, on top of acting. After
        four lines they are wed, and Fabian fights on out of pique. Two rounds with no line, and the families draw.
      stash: in Fabian's clipboard

  wedding_lessons:
    - name: Fabian cannot bear a clash
      letter: A
      payoff: Put orange next to pink, or tilt a centerpiece. He spends a round fixing it.
      found_at: 1, 3 and 7
    - name: Cherubs chase bouquets
      letter: B
      payoff: Throw the bride's (5), or any flowers, out of the door. His guards go after it, fighting.
      found_at: 4, 5 and 6
    - name: He arms both sides
      letter: C
      payoff: >-
        Prove it aloud. When he is down to <last_legs> EP, the mothers rise and deal with him together, and are friends
        for life.
      found_at: 2, 3 and 5

  wedding_clues:
    - name: The Napkin
      found_in: 1
      points_to: A
      icon: towel
      text: In the middle of a sentence, the planner sprints sixty meters to straighten a napkin. He comes back shaking.
    - name: The Chrome Cannon
      found_in: 2
      points_to: C
      icon: cannon
      text: >-
        The family cannon has a maker's label: "Another fabulous occasion by F.F." It is tied on with a bow.
    - name: The Dowager's Discount
      found_in: 3
      points_to: C
      icon: price-tag
      text: >-
        "We get our brimstone from a dear little man. Three hundred years, and he always knows what the robots have just
        bought."
    - name: The Banned Aunt
      found_in: 3
      points_to: A
      icon: ample-dress
      text: An aunt sobs in the lobby. She wore orange with pink, and the planner had to be given oxygen.
    - name: A Complaint
      found_in: 4
      points_to: B
      icon: envelope
      text: >-
        "Sir: I carried some daisies past the chapel and was mugged by nine flying babies."
    - name: Two Invoices
      found_in: 5
      points_to: C
      icon: papers
      text: Rifles for Ferrous, rifles for Brimstone, both dated tomorrow. They are on lilac paper, and scented.
    - name: The Caged Bouquet
      found_in: 5
      points_to: B
      icon: bird-cage
      text: The bride's flowers are kept in a steel cage. It is covered with very small tooth marks.
    - name: The Rehearsal
      found_in: 6
      points_to: B
      icon: flower-pot
      text: A bridesmaid has a black eye. "We practiced the toss. I never had a chance. The decorations got it."
    - name: The Baker's Tale
      found_in: 7
      points_to: A
      icon: cupcake
      text: >-
        "That planner had me at gunpoint. Then he saw one crooked sugar rose, and he put the gun down to fix it."

  wedding_moments:
    - name: A Cyborg's weapon
      seat: 1
      cue: >-
        Brimstones greet an honored guest by being shot. The Dowager (3) is touched, and accepts one offer with no roll.
    - name: A Cyborg's armor
      seat: 2
      cue: A Ferrous uncle (2) falls in love with it on sight, and will pass on any one clue as a love token.
    - name: A Cyborg's system
      seat: 3
      cue: Motherboard designed this. She fusses over its owner like a lost child, and lets slip what she really wants.
    - name: A Cyborg's kit
      seat: 4
      cue: >-
        The bride still needs something borrowed. Whatever is lent from here stops one of Fabian's shots at the altar;
        ask how.
    - name: A Wizard's first spell
      seat: 5
      cue: "The couple would like it worked into the first dance. A rehearsal delights both families: erase a bell."
    - name: A Wizard's second spell
      seat: 6
      cue: >-
        To demons, this spell is a filthy joke. Cast at the hotel (3), it makes the Wizard everyone's favorite, and
        somebody blurts out what the Dowager wants.
    - name: A Wizard's third spell
      seat: 7
      cue: The robots (2) insist it is impossible. Cast it, and they freeze long enough for one clause to be rewritten.
    - name: A Wizard's fourth spell
      seat: 8
      cue: The Deacon (4) takes it as a sign from above. He comes out from under things, and cannot be frightened again.

  # Fabian's pet word, and the notes in the order that the handout gives them.
  wedding_riddles:
    - name: simply
      forged: Note 3 has a contraction, 4 says "please" and 6 makes no threat.
      notes: |-
        **1. From Ferrous.** Your son is adequate in 2 respects. We did not expect so much.

        **2. From Brimstone.** The goats were delicious. Send more, or we shall visit.

        **3. From Ferrous.** Your 9 aunts smell of egg, and we simply won't sit near them.

        **4. From Brimstone.** Your daughter is simply a kettle. Please keep her, or burn.

        **5. From Ferrous.** Your choir caused 212 faults. Please have it do so again.

        **6. From Brimstone.** We have simply seen better manners on a forklift. Good day.
    - name: frankly
      forged: Note 1 has a contraction, 4 makes no threat and 6 says "please."
      notes: |-
        **1. From Ferrous.** Your 9 aunts smell of egg, and we frankly won't sit near them.

        **2. From Brimstone.** The goats were delicious. Send more, or we shall visit.

        **3. From Ferrous.** Your son is adequate in 2 respects. We did not expect so much.

        **4. From Brimstone.** We have frankly seen better manners on a forklift. Good day.

        **5. From Ferrous.** Your choir caused 212 faults. Please have it do so again.

        **6. From Brimstone.** Your daughter is frankly a kettle. Please keep her, or burn.
    - name: honestly
      forged: Note 2 says "please," 5 has a contraction and 6 makes no threat.
      notes: |-
        **1. From Ferrous.** Your son is adequate in 2 respects. We did not expect so much.

        **2. From Brimstone.** Your daughter is honestly a kettle. Please keep her, or burn.

        **3. From Ferrous.** Your choir caused 212 faults. Please have it do so again.

        **4. From Brimstone.** The goats were delicious. Send more, or we shall visit.

        **5. From Ferrous.** Your 9 aunts smell of egg, and we honestly won't sit near them.

        **6. From Brimstone.** We have honestly seen better manners on a forklift. Good day.

  wedding_spoilers:
    - name: See the Future
      text: Asked about the wedding, it shows confetti, moving much too fast, from the organ loft.
    - name: Shapeshift
      text: Either mother can be impersonated, and one apology made in her name. She will hear of it at the altar.
    - name: Repair
      text: Offered to a robot, it is a remark about her age. Ring a bell.
    - name: Accusing Fabian early
      text: >-
        He is wounded, darling, and leaves in a puff of doves. Neither mother will hear of it until she is in the
        chapel.
