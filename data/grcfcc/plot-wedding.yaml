# A negotiation. The comment in long-adventure.yaml explains the fields.
tables:
  wedding_plot:
    - name: The Condiment Wedding
      places_table: wedding_places
      people_table: wedding_people
      foes_table: wedding_foes
      villain_table: wedding_villain
      clues_table: wedding_clues
      twists_table: wedding_twists
      shape: A negotiation
      look: town
      pitch: >-
        After ninety years of war, House Ketchup and House Mustard are marrying their heirs. You are the ushers. Get
        both families to the altar, and nobody to the morgue.
      notes: family quarrels, an arranged marriage, poison
      summary: >-
        Two diners have fought across <town> for ninety years, and today's wedding could end it. Three terms of the
        treaty are still open. **Madame Tulle**, the wedding planner, sells arms to both sides and is wrecking it on
        purpose. The party shuttles between the families, settles the seating, and meets her objection at **the Chapel
        of Quick Service**.
      opening: >-
        A yellow line and a red line run down the middle of Main Street, with ninety years of shell holes on either
        side. Today someone has put bunting on the barbed wire. You have been hired as ushers because you are the only
        people in <town> whom both families dislike equally. You get a carnation, a stack of reply cards and six
        hours. From somewhere comes the sound of a bride's mother loading a shotgun.
      runs: >-
        Three terms are open: **the Name** of the joint diner, **the Fryer** that both claim, and **the Apology** for
        starting it. Each parent has a public demand and a private need (2, 3). An offer that meets the need is
        accepted; any other takes a reaction roll of <friendly_target>, and failure ticks Tempers. One deal that
        works: call it Flo's, let Papa both use and clean the Fryer, and produce the lost ladle (6). Each term signed
        gives the party **one volley** from the guests in the finale, called at any moment, for 3d6.
      hours:
        - start: "0:00"
          name: Meet the planner, and cross the street alive.
        - start: "0:40"
          name: An audience with each family; first offers.
        - start: "1:50"
          name: The couple, the kitchen and the cellar. Second offers, and the seating.
        - start: "2:55"
          name: “If anyone here knows any reason...”
      late: The couple settle the Name themselves, and the cake stays asleep.
      clock: Tempers
      ticking: Tick for a spurned offer, a rest, a drawn weapon that a parent sees, or a mention of mayonnaise.
      ticks:
        - Each family receives a dead rat in the other's colors. Both are beautifully wrapped.
        - The uncles start drinking. Every reaction roll is at −1 until they are given a job.
        - A forged letter jilts the groom, who climbs onto a roof. One signed term is torn up.
        - "The bells ring, ready or not. With no terms signed, the guests shoot at everyone: 1d6 a round."
      factions:
        - name: House Ketchup
          text: >-
            Slow to start, then all at once. They hold the red curb and the potatoes, and admire anyone who finishes a
            plate.
        - name: House Mustard
          text: Sharp, dry and easily stirred. They hold the salt, and respect a well-made insult more than any gift.
      lessons:
        - name: Tulle arms both sides.
          edge: alone
          text: Prove it before the guests, and the families fall on her Caterers together.
        - name: The flowers are bombs.
          edge: hush
          text: Swap them or drown them beforehand, and her Bouquet is only a bouquet.
        - name: Her gown is a war machine, laced at the back.
          edge: wound
          text: One good pull on the bow, as an action, drops half her armory and costs her <wound> hit points.
      puzzle: >-
        Six guests share the top table, in one row. Tulle wants a plan that suits all the reply cards before the
        bells, and is sure that there is none. Success erases two ticks.
      answer: >-
        From seat <wedding_riddle.door>, by the door: **Granny Dijon, Dame Mustard, the Preacher, Papa Ketchup, Uncle
        Catsup, Cousin Marinara.** Dame, Preacher and Papa sit in that order. Unless they come straight after Granny,
        the uncle is left on an end or beside a Mustard.
      stuck: >-
        The bride says, “Start with Granny, then keep our parents one apart.” A bad plan is a tick, and somebody
        throws a bun.
      ending: >-
        With a wedding and two terms or more, the lines are painted over in orange, and ushers eat free for life. With
        fewer, there is a truce until the first christening. With no wedding, the war resumes, but now both sides
        agree on whom to blame. The envelope holds <fee> tabs an usher.
      bonds: >-
        Each parent asks how the ushers put up with each other. A true story from a bond gives +2 on the next offer.
      feats:
        - turn: 1
          name: Uncle Catsup (2) will not behave until he has been thrown through a window by an equal.
        - turn: 2
          name: The Fryer (6) could be dragged up to the street, where both sides can share it. It is full.
        - turn: 3
          name: The chapel bell is shot from its beam, directly over the flower girl.
      to_reach: The bride's veil has blown onto the snipers' wire (1), in full view of both roofs.
      to_wreck: A wall of sandbags (1) has divided the street for ninety years. Bringing it down erases a tick.
      to_sway: Granny Dijon (3) has a veto, and a grudge that she cannot quite remember.
      to_sense: One of two hundred canapés (5) is poisoned, and meant for Papa.
      to_mend: The groom (4) has tried to shave with a bayonet, and is about to try the other side.
      to_fix: The dead jukebox (2) holds the one song that both parents danced to.
      also_reach: The sugar bride and groom stand on the tallest Cake Tier (6). Whoever holds them leads the cake.
      also_wreck: A howitzer in a floral cover (5) is aimed at the chapel, and is too heavy to move.
      also_sway: The senior sniper (1) has never had a day off, and would not know what to wear.
      also_sense: The treaty on the counter (3) has gained a clause in invisible ink. It cedes the potatoes.
      also_mend: A flower girl (1) has pulled the little ring on a rose, and is showing it to people.
      also_fix: The walk signal (1) is stuck on DON'T, with all the aunts waiting to cross.
      handout_title: Replies to the Invitation
      handout_icon: love-letter
      handout: |-
        ## The top table

        Six chairs in a row. Seat <wedding_riddle.door> is by the door, and seat <wedding_riddle.band> is by the band.

        | 1 | 2 | 3 | 4 | 5 | 6 |
        |--|--|--|--|--|--|
        | ? | ? | ? | ? | ? | ? |

        **Granny Dijon** will attend. “At one end, and not the end with that racket.”

        **Papa Ketchup**, the groom's father, will attend. “Exactly one chair between me and That Woman.”

        **Dame Mustard**, the bride's mother, will attend under protest. “I shall be nearer the door than he is.”

        **The Preacher** is delighted. “Put me next to both parents. I have been shot before.”

        **Uncle Catsup** is bringing his own bottle. “Not beside any Mustard, and that goes for old Dijon. Not on an end, as I fall off.”

        **Cousin Marinara** might come. “Anywhere, so long as it is not next to Granny. She bites.”

        ### Still to be agreed

        - [ ] The Name of the new diner
        - [ ] Who gets the Fryer
        - [ ] Who says sorry for the stolen ladle

  wedding_places:
    - name: No Man's Crosswalk
      part: core
      icon: barbed-wire
      on_map: outdoors hall rubble stalls
      sight: A pavilion of white lace stands among the craters. A vast lady glides out with a clipboard.
      text: >-
        **Tulle** welcomes the ushers, and gives each a gift to deliver; each is an insult in a box, and ticks Tempers
        if handed over unopened. Snipers on both roofs fire at **jaywalkers** (DEX save <dc> or <peril>d6), but honor
        the walk signal. On the gift table, with no card, is the **<find_a>**.
      hazard: DEX
    - name: The Red Booth
      part: core
      icon: ketchup
      on_map: box seats counter
      sight: Everything is red and slightly sticky. A huge man is taking a long time to stand up.
      text: >-
        **Papa Ketchup** demands his name first, the Fryer, and a groveling apology. What he **needs**: the name of
        his late wife, Flo, on something; to cook on Sundays; and never to speak in public, for he stammers. He tells
        this to whoever finishes **the Big Plate** (CON save <dc> or <peril>d6, and you finish either way).
      hazard: CON
    - name: The Yellow Counter
      part: core
      icon: hot-dog
      on_map: hall counter tables
      sight: Polished steel, and a thin woman sharpening a spatula.
      text: >-
        **Dame Mustard** demands the same three things. What she **needs**: a sign short enough to afford, for she is
        broke; never to clean the Fryer again; and to hear that her father was no thief. She tells this to whoever
        lasts **three rounds of insults** with her. Play them out.
    - name: Honeymoon Trailer
      part: core
      icon: caravan
      on_map: small beds shortcut
      sight: The bride and groom are hiding under one tablecloth, doing sums.
      text: >-
        **<local_a> Mustard** and the groom, Young Squirt, do love each other, and have secretly invented **an orange
        sauce**. They are about to elope, which would mean war. They stay for a promise that they need never work in a
        diner, or that the sauce goes on the menu.
    - name: Catering Tent
      part: core
      icon: cook
      on_map: large tables crates fire
      sight: Waiters with neck tattoos are unpacking crates of very long, very heavy baguettes.
      text: >-
        **<grunts> Caterers** say that ushers are not allowed back here, and reach for the bread. A fight goes
        unnoticed if it sounds like cooking; have players call out orders. Anyone in an apron can instead snoop until
        asked to fold a swan.
      fight: grunt
    - name: Cellar of the Fryer
      part: core
      icon: cauldron
      on_map: cave fire barrels
      sight: The holy Fryer bubbles under the exact middle of the street. Several tiers of cake are standing guard.
      text: >-
        **<brutes> Cake Tiers** attack anyone without an invitation. Behind the Fryer lies the famous **stolen ladle**
        that began the war; it fell down the back. Nobody was a thief, and nobody need apologize. With it is the
        **<find_b>**.
      fight: brute
    - name: Relish Quarter
      part: side
      icon: pickle
      on_map: outdoors tents barrels
      sight: Small green people watch from doorways. They have been neutral, and shelled, for ninety years.
      text: >-
        **The Relish** were not invited. Bring them an invitation signed by either parent, and their elder will
        propose any one term as a neutral, for **+3** on the roll. Forget them, and they come anyway, which is a tick.
    - name: Stag Party Wreckage
      part: side
      icon: beer-bottle
      on_map: tables rubble
      sight: The best man is taped to the ceiling. A goat is wearing his suit.
      text: >-
        **The rings** are inside the goat. There are several ways to proceed, and without rings the vows take two more
        rounds. The best man recalls only that the planner bought every round and kept asking who hated whom.
    - name: Tomb of the Unknown Waiter
      part: side
      icon: tombstone
      on_map: small graves secret
      sight: A tray, a bow tie, and fresh flowers in two colors.
      text: >-
        A worn track through the nettles leads here. **Both parents** come at noon, by separate gaps in the fence, and
        each pretends not to see the other. Anything proposed here is discussed quietly, and a refusal does not tick
        Tempers.
    - name: The Chapel of Quick Service
      part: end
      icon: church
      on_map: hall seats altar
      sight: Red on the left, yellow on the right. At “any reason,” the planner sighs, and her skirts begin to unfold.
      text: >-
        If peace looks likely, **Tulle** objects, with **<guards> Caterers**. If it does not, she starts the shooting
        to be sure. The preacher needs **three more rounds** to finish, and ducks unless someone guards him. Once the
        pair are wed, any parent who is free to choose joins in on the party's side. Pews give good cover.

  wedding_people:
    - name: Papa Ketchup
      portrait: hair-no-hair-2 beard-full-2 face-solemn
      about: father of the groom
      wants: to stop burying nephews
      voice: Very slow, until he is thumped on the back. “I'll... get to it.”
      ac: 12
      mind: 11
      weapon: meat mallet
    - name: Dame Mustard
      portrait: hair-gray-bun face-contempt glasses-4
      about: mother of the bride
      wants: not to be pitied
      voice: Short, stinging sentences. “Is that your face, or a rash?”
      ac: 14
      mind: 14
      weapon: spatula
    - name: <local_a> Mustard
      portrait: hair-long-curly face-driven
      about: the bride
      wants: a life with no fries in it
      voice: Talks like a general. “We leave at four. Bring socks.”
      ac: 13
      mind: 12
      weapon: cake knife

  wedding_foes:
    - name: Caterer
      rank: grunt
      icon: chef-toque
      ac: 13
      mind: 10
      move: 10 m
      weapon: loaded baguette, 15 m
      text: Must offer the tray before attacking anyone new.
    - name: Cake Tier
      rank: brute
      icon: stairs-cake
      ac: 11
      mind: 8
      move: 6 m
      weapon: fondant slam
      text: A bite, as an action, deals it 2d6. It is quite dry.

  wedding_villain:
    - name: Madame Tulle
      portrait: hair-bun-2 face-smile-big scarf
      icon: large-dress
      about: planner of weddings and wars
      wants: another ninety years of orders
      voice: Gushes. “Darlings! It is all going to be so final.”
      ac: 17
      mind: 13
      bulk: 85
      move: 10 m
      weapon: petticoat guns, 20 m
      save: LK
      text: >-
        **Bouquet:** she tosses one every second round, and the whole party takes <blast>d6. An LK save <dc> halves
        that, and means you marry next.

  wedding_clues:
    - name: A Heavy Posy
      at: 1
      lesson: 2
      icon: flowers
      found: In the pavilion
      text: The roses weigh two kilos each. Every stem has a little ring on it.
    - name: The Planner's Tracks
      at: 1
      lesson: 3
      icon: tank-tread
      found: In the mud
      text: Wherever Madame Tulle glides, her hem leaves two neat rows of tread marks.
    - name: Papa's New Gun
      at: 2
      lesson: 1
      icon: shotgun
      found: Over the grill
      text: The gun came in tissue paper, with a sugared almond. The tag says “For your special day. T.”
    - name: The Dame's Debts
      at: 3
      lesson: 1
      icon: bookmark
      found: By the till
      text: Ninety years of bills for ammunition, all on scented, deckle-edged paper.
    - name: Note to the Bride
      at: 4
      lesson: 2
      icon: letter-bomb
      found: On the mirror
      text: “When you throw the bouquet, darling, count to three first, and aim for the parents. Kisses, T.”
    - name: The Seamstress's Tale
      at: 4
      lesson: 3
      icon: sewing-needle
      found: She is hiding here too
      text: “Forty meters of satin and a turret. And it all hangs on one bow. I told her, double-knot it.”
    - name: Two Stencils
      at: 5
      lesson: 1
      icon: wooden-crate
      found: Behind the crates
      text: One says FOR KETCHUP ONLY, the other FOR MUSTARD ONLY. There is one pile of bullets.
    - name: Staff Rules
      at: 5
      lesson: 3
      icon: papers
      found: On a tent pole
      text: Do not stand behind Madame. Do not tread on Madame's ribbon. Remember Kevin.
    - name: Florist's Carton
      at: 6
      lesson: 2
      icon: flower-pot
      found: In a corner
      text: TWELVE DOZEN, MIXED, FRAGMENTING. Do not put in water.

  wedding_twists:
    - name: The Dame Is Bought
      text: >-
        Tulle holds all of Dame Mustard's debts, and calls them in at the altar. The Dame fights for her, weeping with
        rage, unless the bills have been burned or the sauce has promised a fortune.
      turncoat: 2
    - name: The Other Couple
      text: >-
        The parents have been in love for thirty years, and keep the terms open as an excuse to exchange letters. If
        anyone says so aloud, in private, one term signs itself and it is a double wedding.
    - name: The Third House
      text: >-
        At the fourth tick, or after the break, a pale stranger arrives: the last heir of Mayonnaise, with a deed to
        the whole street. He only wants to be asked to dance. Both families unite to lynch him, which is tempting.

  wedding_riddle:
    by: knob
    1-2: {name: Door first, door: 1, band: 6}
    3-4: {name: Band first, door: 6, band: 1}
