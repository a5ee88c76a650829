# A heist: case a bank while it is open, then take back a town's weekends.
recipes:
  heist_plot:
    - {pick: detail, from: heist_details}
    - {pick: riddle, from: heist_riddles}
    - write:
        title: The Saturday Job
        pitch: >-
          A bank has repossessed every Saturday in town. Case the joint, crack the vault and steal back the weekend.
        content_notes: Comic violence, debt and waiting in line.
        map_look: ruin
        summary: >-
          The **First Bank of Later** has foreclosed on the town of Drudge and keeps its Saturdays, <detail> of them, in
          jars. The Sundays went as interest. The town will pay <fee> credits to get them back.
        truth: >-
          The loan was paid off long ago. The manager, **Madam Escrow**, hid the receipt because she likes sleeping on
          warm weekends. Her staff would walk out at five, so she has stopped the clock.
        method: >-
          **A heist.** The bank is open, and anyone who acts like a customer may wander. Once each, a player may say
          "Luckily, yesterday I..." and have already bribed, planted or forged one thing.
        read_aloud: >-
          It is Friday in Drudge, and tomorrow is Monday. It has been that way for years. Nobody here has slept late,
          mowed a lawn or been to a wedding. A gray-faced woman named Tilda empties a sock full of savings onto the
          table and points across the street, at forty marble steps and a door like a bad decision. "They're in there,"
          she says. "I hear one of them is sunny." How are you getting in, and who are you pretending to be?
        cut_when_late: Skip the Repossessor, and let Mr. Nib sell the lock's answer for a kind word.
        clock_name: Suspicion
        clock_rule: >-
          Tick for each fight, blown cover story or thing left smoking. Opening a savings account erases one tick, once.
        puzzle_name: The Talking Lock
        puzzle: >-
          Every visitor gets the **handout** and a 100-credit welcome balance. The lock says, "I open only to close an
          account. Your balance must be exactly nothing." It charges for whatever the players do in front of it, and
          resets on request.
        answer: >-
          **<riddle.acts>:** <riddle.name>. No other set makes 100. Have them act it out.
        fallback: After two misses it mutters, "Three items." It can also be drilled (Tech), for a tick.
        too_soon: It is sealed until the Talking Lock (7) is satisfied, and a plaque says so.
        bond_use: >-
          The bank offers each bonded pair a joint account. Ask each, privately and on the record, whether the other is
          a good risk.
        ending: >-
          **If they get the jars,** Drudge opens them all at once and is not heard from for years, apart from the
          barbecue smoke. **If not,** the party is billed for the visit and loses its own Thursdays.
        handout_title: Welcome to the First Bank of Later
        handout_icon: bank
        handout_text: |-
          Dear Valued Occupant,

          Congratulations! By coming indoors you have opened an account. As our gift, it holds **100 credits**, which you may not withdraw.

          ### Schedule of fees

          | Service | Credits |
          |--|--|
          | Standing | Free for now |
          | Sitting down | <riddle.sit> |
          | Sighing | <riddle.sigh> |
          | Eye contact | <riddle.stare> |
          | Use of the pen | <riddle.pen> |
          | Asking about fees | <riddle.query> |
          | Weeping | <riddle.weep> |

          As a courtesy, each fee is charged only once a visit. To close an account, apply in person to the Lock.

          > Your time is valuable. That is why we keep it.

          *M. Escrow, Manager*
    - {gain: scenes, from: heist_places, count: all}
    - {gain: scenes, from: heist_detours, count: 1d2}
    - {gain: scenes, from: heist_finale}
    - {pick: twist, from: heist_twists}
    - {pick: villain, from: heist_villain}
    - {pick: mob, from: heist_mob}
    - {pick: brute, from: heist_brute}
    - {gain: hours, from: heist_hours, count: all, repeats: yes}
    - {gain: ticks, from: heist_ticks, count: all, repeats: yes}
    - {gain: people, from: heist_people, count: all}
    - {gain: factions, from: heist_factions, count: all}
    - {gain: lessons, from: heist_lessons, count: all}
    - {gain: clues, from: heist_clues, count: all}
    - {gain: moments, from: heist_moments, count: all, repeats: yes}
    - {gain: spoilers, from: heist_spoilers, count: all, repeats: yes}

tables:
  heist_details:
    - <1d4 + 4>00
    - <1d3 + 1>,000

  heist_hours:
    - {name: 0:00, text: Tilda's offer; cover stories}
    - {name: 0:25, text: Casing the public rooms}
    - name: "1:20"
      text: Behind the counter; a break
    - name: "2:30"
      text: The Talking Lock
    - name: "3:00"
      text: Escrow, and the getaway

  heist_ticks:
    - {name: 2, text: The potted plants start following the party.}
    - name: 4
      text: Shutters drop. The Tellers come looking, if they have not been fought.
    - name: 6
      text: Escrow calls everyone to the Weekend Vault by trapdoor, and surprises them.

  heist_factions:
    - name: The Line
      text: Customers, born and married while waiting. They would riot for anyone who got a second window opened.
    - name: The Staff
      text: Clockwork, loyal and exhausted. They fear the Line, and think Escrow works harder than anyone.

  heist_people:
    - name: Tilda Grindle
      portrait: hair-bun face-tired
      who: Drudge's mayor, and the getaway driver
      wants: one morning in bed
      voice: Yawns in the middle of threats. "I'll kill... them."
      weapon: Tire iron
      grit: 1
    - name: Elder Next
      portrait: hair-no-hair-1 face-old beard-full
      who: chief of the Line (2)
      wants: to cash his grandfather's check
      voice: Slow and biblical. "We were promised a window."
      weapon: Rope post
      grit: 2
    - name: Mr. Nib
      portrait: glasses tie hair-short-2 face-solemn
      who: the auditor, filed under N (5)
      wants: books that balance
      voice: Whispers every number. "Oh, that is a *naughty* seven."
      weapon: Letter opener
      grit: 1

  heist_villain:
    - name: Madam Escrow
      icon: dragon-head
      who: a dragon in a cardigan
      wants: to be left on her pile
      voice: Warm as a form letter. "Is there anything else I can deny you?"
      ac: 8
      bulk: 95
      reach: Ranged
      weapon: Flaming red ink
      trick: Whoever she hits also owes her 10 credits.

  heist_mob:
    - name: Teller
      met: In the Counting Room (3), or at the fourth tick
      icon: vintage-robot
      ac: 6
      reach: Melee
      weapon: Date stamp
      trick: Says "Next!" after each hit, and picks someone new.

  heist_brute:
    - name: The Repossessor
      met: At the Talking Lock (7)
      icon: robot-grab
      ac: 7
      reach: Melee
      weapon: Prize claw
      trick: In place of damage, it may take a weapon. A Might roll gets it back.

  heist_twists:
    - name: Inside woman
      text: >-
        Tilda has been promised her own Saturdays back for turning the party in. In the vault she takes one guard's
        place, unless she has seen the Paid Stamp.
    - name: Double booked
      text: >-
        Another crew is robbing the bank today, in the same disguises. Twice, when all is going well, they trip an
        alarm: a tick, unless the party gets them caught for it. All three fight like Tilda.
    - name: A run on the bank
      text: >-
        At the third tick Elder Next loses faith and storms the counter. Nobody checks badges after that, but he follows
        the party to the vault and will fight for the first jar.

  heist_places:
    - name: The Marble Steps
      icon: greek-temple
      on_map: hall stairs pillars
      sight: A stone lion in a doorman's cap hands out leaflets.
      task: >-
        Give the **handout**. The lion asks everyone's business: roll Psyche to be believed, or he makes a note (a
        tick). Weapons must be declared, but "collateral" is a fine answer.
    - name: The Banking Hall
      icon: three-friends
      on_map: large box counter tents
      sight: Nine windows, one open. The line has tents, goats and a graveyard.
      task: >-
        The open window has a **service bell** and one visitor's badge; to cut in, wrestle **Elder Next** (Might). Light
        a second window (Tech) and he owes the party one **stampede**, which covers any noise.
      stash: in the graveyard
    - name: The Counting Room
      icon: coins-pile
      on_map: box tables machines
      sight: Clockwork clerks sort loose minutes into hours.
      task: >-
        The <mob_count> **Tellers** attack anyone without a badge. Pass as trainees (Tech, to count fast enough), or
        spill the minutes and cross while everyone is briefly in the past. **Badges** hang on the far wall.
    - name: The Staff Room
      icon: coffee-mug
      on_map: small box tables shortcut
      sight: A sofa, a kettle and a birthday cake, all untouched.
      task: >-
        Cake and a sit-down restore <breather> EP and as many AP, once each. A Teller looks in and asks shyly what a
        sofa is for. The secret way is behind the vacation chart.
    - name: Records
      icon: archive-register
      on_map: hall shelves
      sight: Cabinets ten meters high. One drawer is knocking.
      task: >-
        **Mr. Nib** was filed for asking questions. Roll Might to climb to him, or fall for <ouch>. He comes along if
        someone carries his abacus.
      stash: under M for Mine
    - name: The Manager's Office
      icon: desk
      on_map: octagon counter statue trap
      sight: A huge scorched chair. The rug says TRUST.
      task: >-
        The rug is a shredder: roll Tech to spot it or take <ouch>. The intercom gives one order in Escrow's voice
        before anyone checks. The bottom drawer is locked, badly.
    - name: The Talking Lock
      icon: locked-door
      on_map: round engine cages
      sight: A steel face in the wall, a pen on a chain, and a claw on a ceiling rail.
      task: >-
        The face draws the bolts of the Weekend Vault from here, once it is satisfied: it is the **puzzle**. The
        **Repossessor** drops on anyone carrying bank property, and the leaflet counts. Jam its rail (Tech), or fight.

  heist_detours:
    - name: Small Loans
      icon: receive-money
      on_map: small counter seats
      sight: An imp behind a desk lends out pieces of your own future.
      task: >-
        Anyone may borrow an **extra action** for later. The GM collects by skipping that character's turn at the
        funniest moment.
    - name: Safe Deposit
      icon: strongbox
      on_map: ell shelves crates
      sight: A thousand little doors, some of them breathing.
      task: >-
        Each Tech roll opens one: a first kiss, a spare Tuesday or somebody's nerve (+2 on a Psyche roll). A failure
        lets out a **dentist's appointment**, for <ouch>.
    - name: The Tube Room
      icon: pipes
      on_map: cross machines
      sight: Brass pipes gulp canisters the size of a Wizard.
      task: >-
        Mail anyone to a room already seen. Cyborgs go in two shipments and take <ouch>. A forged memo sent from here
        becomes policy.

  heist_finale:
    - name: The Weekend Vault
      icon: mason-jar
      on_map: round pillars shelves dais
      sight: A hill of glowing jars, smelling of cut grass and pancakes. On top, a dragon with reading glasses.
      task: >-
        **Escrow** offers everyone a job, then breathes red ink. Each missed shot breaks a jar, and the shooter sees a
        lovely picnic. The hill sits on a **pallet**: once she is off it (she comes down for anyone touching a jar),
        three Might rolls (one a round) get it rolling, and it smashes its own way to the street with all aboard. She
        gives up at the steps.
      stash: under her pillow

  heist_lessons:
    - name: Escrow has never had a day off
      letter: A
      payoff: Open a jar under her nose. She loses a round to pure bliss.
      found_at: 4, 5 and 6
    - name: The Tellers quit at five
      letter: B
      payoff: Ring five times, on the service bell (2) or on a Cyborg, and her guards put on their hats and leave.
      found_at: 1, 3 and 4
    - name: The loan was repaid
      letter: C
      payoff: Say so with Mr. Nib (5) or any other witness listening. At <last_legs> EP she settles out of court.
      found_at: 2, 3 and 6

  heist_clues:
    - name: The Stopped Clock
      found_in: 1
      points_to: B
      icon: pocket-watch
      text: The clock over the door says 4:59. Somebody has welded the minute hand, using very hot breath.
    - name: The Song of the Line
      found_in: 2
      points_to: C
      icon: musical-notes
      text: The children sing, "The man from Drudge, he reached the front, he paid it all, he skipped back home."
    - name: Hats at the Ready
      found_in: 3
      points_to: B
      icon: top-hat
      text: >-
        Every Teller has one arm in its coat. When a dropped coin chimes, they all look up and count: "One..."
    - name: Account 88
      found_in: 3
      points_to: C
      icon: abacus
      text: "The tray marked DRUDGE: STILL OWING holds nothing but a dead moth."
    - name: The Vacation Chart
      found_in: 4
      points_to: A
      icon: calendar
      text: Nine hundred years of empty squares. The manager has booked one day, again and again, and crossed it out.
    - name: The Staff Contract
      found_in: 4
      points_to: B
      icon: scroll-unfurled
      text: >-
        Framed over the kettle: "Duties end at the fifth bell, even in case of fire, flood or robbery."
    - name: A Sick Note
      found_in: 5
      points_to: A
      icon: quill-ink
      text: >-
        "Patient must never smell pancakes or hear a lawn mower. She is liable to relax." It is filed under E.
    - name: The Brochure
      found_in: 6
      points_to: A
      icon: island
      text: >-
        On the desk, a beach brochure worn soft with handling. In the margin: "But what does one DO?"
    - name: The Paid Stamp
      found_in: 6
      points_to: C
      icon: stamper
      text: >-
        In the bottom drawer, half a receipt: "...UDGE, with thanks, IN FULL." The other half is ash.

  heist_moments:
    - name: A Cyborg's weapon
      seat: 1
      cue: The bank values it at 9,000 credits. Offered as security, it gets its owner a private tour.
    - name: A Cyborg's armor
      seat: 2
      cue: >-
        This is the same alloy as the bank's safes. Hold still, and the staff will wheel it anywhere it is labeled for.
    - name: A Cyborg's system
      seat: 3
      cue: >-
        The bank's alarms were built from this very part. Its owner can chat with them, and talk them out of one tick.
    - name: A Cyborg's kit
      seat: 4
      cue: >-
        Something in here is exactly what the lion (1) has wanted for years. Ask the player what, and the lion sees
        nothing all day.
    - name: A Wizard's first spell
      seat: 5
      cue: >-
        The bank holds the patent. Casting it summons a lawyer with a bill, and a staff badge dangling from his pocket.
    - name: A Wizard's second spell
      seat: 6
      cue: The Line has a prophecy about this spell. Cast it in the hall (2) and be carried to the front, shoulder high.
    - name: A Wizard's third spell
      seat: 7
      cue: Mr. Nib has only ever seen it as an expense. A demonstration earns one true answer about Escrow.
    - name: A Wizard's fourth spell
      seat: 8
      cue: The lock (7) has no fee listed for this. Casting it there flusters the thing into naming one right item.

  # In each row just one set of fees adds up to 100.
  heist_riddles:
    - name: 19 + 34 + 47
      acts: Sigh, use the pen and ask about fees
      sit: 12
      sigh: 19
      stare: 27
      pen: 34
      query: 47
      weep: 58
    - name: 26 + 31 + 43
      acts: Make eye contact, use the pen and ask about fees
      sit: 11
      sigh: 18
      stare: 26
      pen: 31
      query: 43
      weep: 59
    - name: 9 + 37 + 54
      acts: Sit down, use the pen and weep
      sit: 9
      sigh: 16
      stare: 28
      pen: 37
      query: 44
      weep: 54
    - name: 13 + 21 + 66
      acts: Sit down, sigh and weep
      sit: 13
      sigh: 21
      stare: 24
      pen: 36
      query: 49
      weep: 66
    - name: 8 + 36 + 56
      acts: Sit down, use the pen and weep
      sit: 8
      sigh: 17
      stare: 29
      pen: 36
      query: 48
      weep: 56

  heist_spoilers:
    - name: Gate
      text: Every dimension has a branch. The gate opens at the back of its line.
    - name: Time Freeze
      text: >-
        It works, and leaves time to lift a badge or a receipt. The vault stays bolted, and the bank bills for the
        minutes.
    - name: Shapeshift
      text: A second Escrow can order the Tellers about, until she smiles and gives herself away.
    - name: Blasting into the vault
      text: It takes three ticks, and the door sends for the Repossessor.
