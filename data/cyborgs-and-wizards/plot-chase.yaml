# A chase: run down a stolen pub before it reaches the ferry.
recipes:
  chase_plot:
    - {pick: detail, from: chase_details}
    - {pick: riddle, from: chase_riddles}
    - write:
        title: Follow That Pub
        pitch: Somebody has stolen the local. It has legs, a head start and your drinks inside. Get after it.
        content_notes: Comic violence, alcohol, reckless driving and a sad building.
        map_look: country
        summary: >-
          **The Wandering Arms**, a pub on hen's legs, has bolted in the middle of <detail>. Its landlady will pay <fee>
          credits to catch it before it boards the noon ferry out of this dimension.
        truth: >-
          **Chad Franchise** means to clone it into a chain. It went willingly: it saw its landlady measuring up and
          thinks it is being replaced. She was knitting it socks.
        method: >-
          **A chase.** The pub zigzags, so its tracks cross every place, and the party picks the route. Each obstacle
          has a **fast** way, with one hero's roll, and a **slow** way, which is safe. In each place they pick up one
          dropped **coaster**.
        read_aloud: >-
          You had just put your drinks down. You stepped outside for one moment, to look at a dog. Behind you there was
          a creak, a long scaly stretch and a sound of sliding furniture, and now there is a rectangle of pale grass
          where the pub used to be. It is already half a mile off, knees pumping, with a stranger in a headset on the
          roof. The landlady brings a delivery cart screeching around the corner. "Get in," she says. "Who's driving?"
        cut_when_late: The Bouncer has already bounced off. Any bus goes straight to the ferry.
        clock_name: The Pub's Lead
        clock_rule: >-
          Tick for each slow way, failed fast way or fight. Changing drivers at full speed, with style, erases a tick
          once.
        puzzle_name: The Rift Valley Bus
        puzzle: >-
          Whenever the party reaches Lonely Stop (7), it is **10:00** there. The ferry sails at noon, and the cart
          cannot make it. The **handout** is on the pole.
        answer: >-
          **The <riddle.name>, the <riddle.back>, then the <riddle.home>.** The <riddle.back> arrives at Gibbet before
          it leaves Puddle, in time for the 10:45. They reach the ferry at 11:50 and erase two ticks.
        fallback: >-
          A second copy of the party waves from a passing number <riddle.back>. A wrong route still gets there, as the
          ramp lifts: fill the clock.
        too_soon: This is the Rift, and every path bends away. Only the buses from Lonely Stop (7) get through.
        bond_use: >-
          The cart has too few seats. Put each bonded pair on one running board, and at the worst bump ask who grabs
          whom.
        ending: >-
          **If the pub comes home,** it wears its socks, and the party's table is never given away again. **If it
          sails,** within a month there is one on every corner, each with the same amusing sign, and none of them knows
          your name.
        handout_title: Rift Valley Buses
        handout_icon: bus
        handout_text: |-
          ### Weekday service, all centuries

          | Bus | From | Leaves | To | Arrives |
          |--|--|--|--|--|
          <riddle.buses>

          There are no misprints in this timetable. Please stop writing in.

          Rocket launchers travel at the child fare. Wizards must be folded.

          > Passengers who meet themselves are asked to share a seat.
    - {gain: scenes, from: chase_places, count: all}
    - {gain: scenes, from: chase_detours, count: 1d2}
    - {gain: scenes, from: chase_finale}
    - {pick: twist, from: chase_twists}
    - {pick: villain, from: chase_villain}
    - {pick: mob, from: chase_mob}
    - {pick: brute, from: chase_brute}
    - {gain: hours, from: chase_hours, count: all, repeats: yes}
    - {gain: ticks, from: chase_ticks, count: all, repeats: yes}
    - {gain: people, from: chase_people, count: all}
    - {gain: factions, from: chase_factions, count: all}
    - {gain: lessons, from: chase_lessons, count: all}
    - {gain: clues, from: chase_clues, count: all}
    - {gain: moments, from: chase_moments, count: all, repeats: yes}
    - {gain: spoilers, from: chase_spoilers, count: all, repeats: yes}

tables:
  chase_details:
    - a darts final
    - a christening
    - a quiz, on a tiebreak

  chase_hours:
    - {name: 0:00, text: The pub leaves; seats in the cart}
    - name: 0:20
      text: Road, river and the first fight
    - name: "1:25"
      text: Stragglers, tea and a break
    - name: "2:25"
      text: The bridge and the bus
    - name: "3:00"
      text: Boarding the pub

  chase_ticks:
    - name: 2
      text: The pub sheds its dartboard and a regular, who lands in the cart and wants to know whose round it is.
    - name: 4
      text: It has been painted gray, and has a logo. The Ambassadors double back, if they are still about.
    - name: 6
      text: It is on the ferry. The party arrives by ramp, in midair, and Chad's side goes first.

  chase_factions:
    - name: The Regulars
      text: Flung off all along the route. Each one picked up will push, navigate or hold a coat.
    - name: The Temperance Cavalry
      text: >-
        Nuns on ostriches, also in pursuit, with axes. They will help catch the pub, and then chop it up unless it
        promises to serve tea.

  chase_people:
    - name: Bess Firkin
      portrait: hair-long-curly face-driven
      who: the landlady, riding along
      wants: her pub back, and no talk of feelings
      voice: Short and hoarse. "You're barred. Not you. That tree."
      weapon: Beer pump handle
      grit: 2
    - name: Old Perch
      portrait: brimmed-hat hair-gray-short face-old beard-chin
      who: a regular (4)
      wants: to finish his story
      voice: Never gets to the point. "Now this would be the Tuesday."
      weapon: Bar stool
      grit: 1
    - name: Sister Abstemia
      portrait: hood face-contempt
      who: leader of the Cavalry (5)
      wants: kindling
      voice: Ringing and joyless. "I had fun once. It was logged."
      weapon: Blessed axe
      grit: 2

  chase_villain:
    - name: Chad Franchise
      icon: megaphone
      portrait: headphones hair-pomp face-smile-big tie
      who: a Cyborg with a vision
      wants: nine thousand identical cozy locals
      voice: All teeth. "Love that. Love it. We'll get rid of it."
      ac: 9
      bulk: 78
      reach: Ranged
      weapon: Branding laser
      trick: Leaves a small, tasteful logo on whatever he hits.

  chase_mob:
    - name: Brand Ambassador
      met: In the Great Traffic Jam (2), or at the fourth tick
      icon: scooter
      ac: 6
      reach: Ranged
      weapon: T-shirt cannon
      trick: Rides a scooter, and apologizes for the experience.

  chase_brute:
    - name: The Bouncer
      met: On the Velvet Bridge (6)
      icon: spiked-shell
      ac: 6
      reach: Melee
      weapon: Landing on you
      trick: Is a rubber ball in a bow tie. Never hits one hero twice running.

  chase_twists:
    - name: Holy orders
      text: >-
        Sister Abstemia has a deal with Chad, whose chain will serve only warm water. She takes a guard's place, unless
        told that he plans a happy hour.
    - name: It's laying
      text: >-
        No wonder the pub is emotional: it is about to lay a small wine bar. In the finale's third round, someone must
        catch the egg (Might).
    - name: The inside man
      text: >-
        Old Perch sold Chad the spare key for a free pint. He gives one wrong direction (a tick), then confesses, at
        length.

  chase_places:
    - name: The Empty Lot
      icon: footprint
      on_map: outdoors box barrels rubble
      sight: Pale grass, a cellar with no lid, and three-toed prints a meter deep.
      task: >-
        Choose a driver and a lookout. The **cart** runs on stale beer. **Fast:** kick it to life (Tech). **Slow:** read
        the manual, which is a napkin.
      stash: in the cellar
    - name: The Great Traffic Jam
      icon: city-car
      on_map: large outdoors vehicles
      sight: Ten lanes of cars, stuck since the apocalypse. Some are still signaling.
      task: >-
        The <mob_count> **Brand Ambassadors** weave out and attack on the move. **Fast:** drive over the roofs (Tech, or
        all take <ouch>). **Slow:** merge politely.
    - name: Backward Ford
      icon: river
      on_map: outdoors water stones
      sight: A river running uphill, with a doormat caught in the reeds.
      task: >-
        **Fast:** jump it off a fallen billboard (Might to hold the cart together). **Slow:** wade, and come out ten
        minutes younger and arguing about the same thing.
    - name: The Orchard of Regulars
      icon: fruit-tree
      on_map: outdoors trees
      sight: Drinkers hang from the branches where the pub brushed through. None has spilled.
      task: >-
        **Old Perch** is highest, still on his stool. **Fast:** ram the trunk and catch him (Might, or take <ouch>).
        **Slow:** wait until he is ripe. He has the pub's **bell**.
      stash: up a pear tree
    - name: The Dry Mission
      icon: teapot
      on_map: outdoors tents fire
      sight: Tents, ostriches and a tea urn like a siege tower.
      task: >-
        Tea restores <breather> EP and as many AP, once each. **Fast:** take the pledge convincingly (Psyche) and be
        waved through. **Slow:** sit through the slides.
    - name: The Velvet Bridge
      icon: bridge
      on_map: outdoors hall water pillars
      sight: A red rope across a gorge. Something round is checking a list.
      task: >-
        The **Bouncer** says they are not on it. **Fast:** be somebody who is (Psyche), or fight. **Slow:** wait in line
        behind nobody, until it looks busier.
    - name: Lonely Stop
      icon: bus-stop
      on_map: small outdoors seats
      sight: A pole, a bench and a skeleton looking at its watch.
      task: >-
        The timetable is the **puzzle**. The skeleton explains that the fare is **five coasters**. The party has one for
        every place crossed, this one included. Each that is lacking costs a tick, in arguing.

  chase_detours:
    - name: The Focus Group
      icon: sheep
      on_map: outdoors cages
      sight: Sheep in a pen, behind one-way glass.
      task: >-
        Chad does whatever they prefer. **Fast:** lead the discussion (Psyche), and he wears something that costs him 1
        AC. **Slow:** fill in the survey.
    - name: The Prototype
      icon: shop
      on_map: small indoors counter tables
      sight: A copy of the pub, lying on its side. It has one leg and no smell.
      task: >-
        It begs to be told it has character. **Fast:** prop it up (Might) and it hops the party to Lonely Stop (7).
        **Slow:** stay for a drink.
    - name: Cheese Hill
      icon: cheese-wedge
      on_map: outdoors round stones
      sight: A sheer slope, down which wild cheeses migrate.
      task: >-
        **Fast:** ride the stampede (Might, or take <ouch>) and erase a tick. **Slow:** use the steps, and be jeered by
        a Brie.

  chase_finale:
    - name: The Last Ferry
      icon: cargo-ship
      on_map: outdoors water crates dais
      sight: A jetty ends in a hole in the sky. The pub is dithering at the ramp, on tiptoe.
      task: >-
        **Chad** fights from the roof: climb a leg (Might) to reach him in melee. Every second round the pub **turns
        around**, and all aboard slide to the other end with the piano. The ferry sails after six rounds, with the pub,
        unless Chad is beaten.
      stash: in Chad's gift bag

  chase_lessons:
    - name: The pub kneels at last orders
      letter: A
      payoff: Ring the bell or bellow "Time!" It drops, and Chad loses a round in the gutter.
      found_at: 1, 4 and 7
    - name: The Ambassadors are unpaid
      letter: B
      payoff: Offer actual money, even one credit. His guards resign by text.
      found_at: 2, 5 and 6
    - name: The pub thinks it is unloved
      letter: C
      payoff: >-
        Get Bess to show it the socks (1), which she will deny are anything. When Chad is down to <last_legs> EP, it
        kicks him through the hole in the sky.
      found_at: 1, 3 and 4

  chase_clues:
    - name: Bess's Bag
      found_in: 1
      points_to: C
      icon: wool
      text: >-
        Under the cart's seat: a tape measure, a sketch of a building and two tubes of red knitting, each nine meters
        long.
    - name: Two Dents
      found_in: 1
      points_to: A
      icon: knee-cap
      text: >-
        Two deep round hollows in the grass. Bess says they are from closing time, when the customers need a shorter
        drop.
    - name: A Pay Slip
      found_in: 2
      points_to: B
      icon: ticket
      text: >-
        It flutters from a scooter: "This month you earned 40 EXPOSURE. Deductions: 45 exposure."
    - name: Wet Windows
      found_in: 3
      points_to: C
      icon: water-drop
      text: The tracks stop here, turn toward home, and go on. On each side is a puddle, window shaped and salty.
    - name: Perch's Story
      found_in: 4
      points_to: A
      icon: beer-stein
      text: >-
        Old Perch says, "...so my glass clinks the bell, and down she goes, bump, and that lad on the roof says a word."
    - name: What the Pub Overheard
      found_in: 4
      points_to: C
      icon: human-ear
      text: >-
        A regular says, "She was out there with a tape, saying these old legs won't see another winter. The whole bar
        went cold."
    - name: The Soup Line
      found_in: 5
      points_to: B
      icon: hot-meal
      text: >-
        A nun says those smart young people on scooters come every night for the free bread, and ask if she is hiring.
    - name: The Coin
      found_in: 6
      points_to: B
      icon: two-coins
      text: One credit lies glued to the bridge. All around it are scooter skids and broken fingernails.
    - name: Chad's List
      found_in: 7
      points_to: A
      icon: checklist
      text: >-
        Dropped by the bench: "1. Remove carpet. 2. Remove regulars. 3. REMOVE THAT BELL. 4. See a doctor about
        tailbone."

  chase_moments:
    - name: A Cyborg's weapon
      seat: 1
      cue: Used backward off the cart, it is an engine. One slow way becomes a fast one, with no roll and no brakes.
    - name: A Cyborg's armor
      seat: 2
      cue: When the cart loses a wheel at the ford (3), this is the right size and nearly the right shape.
    - name: A Cyborg's system
      seat: 3
      cue: It pairs itself with Chad's headset. Its owner hears his calls, and may give one order as Head Office.
    - name: A Cyborg's kit
      seat: 4
      cue: >-
        Something in here can be thrown from a moving cart to wonderful effect (2). Ask what; one Ambassador is out of
        the fight.
    - name: A Wizard's first spell
      seat: 5
      cue: Cast on the cart, it does something nobody intended. The player says what, and it clears one obstacle.
    - name: A Wizard's second spell
      seat: 6
      cue: >-
        Sister Abstemia (5) has preached against it for years without seeing it. Shock her, twice, and she lends an
        ostrich: one fast way needs no roll.
    - name: A Wizard's third spell
      seat: 7
      cue: The Bouncer's list (6) includes "the entertainment." One casting, with patter, gets the whole band in.
    - name: A Wizard's fourth spell
      seat: 8
      cue: >-
        The pub always loved this one on open mike night. Cast within its sight, it makes the pub look back: erase a
        tick.

  # The three buses to take, and the timetable's rows.
  chase_riddles:
    - name: 30
      back: 66
      home: 44
      buses: |-
        | 12 | Lonely Stop | 10:10 | Last Ferry | 1:00 |
        | 21 | Lonely Stop | 10:20 | Gibbet | 11:00 |
        | 30 | Lonely Stop | 10:30 | Puddle | 11:20 |
        | 44 | Gibbet | 10:45 | Last Ferry | 11:50 |
        | 58 | Gibbet | 11:10 | Last Ferry | 12:30 |
        | 66 | Puddle | 11:30 | Gibbet | 10:40 |
        | 79 | Puddle | 11:10 | Last Ferry | 11:55 |
    - name: 14
      back: 28
      home: 72
      buses: |-
        | 14 | Lonely Stop | 10:30 | Puddle | 11:20 |
        | 19 | Gibbet | 11:10 | Last Ferry | 12:30 |
        | 28 | Puddle | 11:30 | Gibbet | 10:40 |
        | 33 | Lonely Stop | 10:10 | Last Ferry | 1:00 |
        | 51 | Lonely Stop | 10:20 | Gibbet | 11:00 |
        | 60 | Puddle | 11:10 | Last Ferry | 11:55 |
        | 72 | Gibbet | 10:45 | Last Ferry | 11:50 |
    - name: 85
      back: 36
      home: 23
      buses: |-
        | 11 | Lonely Stop | 10:20 | Gibbet | 11:00 |
        | 15 | Puddle | 11:10 | Last Ferry | 11:55 |
        | 23 | Gibbet | 10:45 | Last Ferry | 11:50 |
        | 36 | Puddle | 11:30 | Gibbet | 10:40 |
        | 47 | Lonely Stop | 10:10 | Last Ferry | 1:00 |
        | 85 | Lonely Stop | 10:30 | Puddle | 11:20 |
        | 90 | Gibbet | 11:10 | Last Ferry | 12:30 |

  chase_spoilers:
    - name: Time Freeze
      text: The pub is well outside its 15 meters. It does clear one obstacle, the fast way.
    - name: Alacrity
      text: Cast on the cart, it erases a tick, once, and takes off everybody's eyebrows.
    - name: Levitation or Jump Jets
      text: One hero gets close enough to see that the pub is crying, before Chad swats them back into the cart.
    - name: Shooting the pub
      text: Bess takes the weapon away until the next place. Those are original windows.
