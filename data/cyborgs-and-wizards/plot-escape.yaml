# An escape: the party starts inside a furniture store, and has to build the way out.
recipes:
  escape_plot:
    - {pick: detail, from: escape_details}
    - {pick: riddle, from: escape_riddles}
    - write:
        title: We Only Came In for One Thing
        pitch: >-
          The furniture store has no windows, no clocks and no exit. People have been browsing for generations. Get out
          before it closes.
        content_notes: Comic violence, being trapped, shopping and self-assembly.
        map_look: ruin
        summary: >-
          The party stepped into **FOREVA** for <detail>, and the entrance has been discontinued. At closing time,
          customers become stock. The other shoppers will pool <fee> credits for a way out.
        truth: >-
          The exit is sold flat, in three boxes. The manager, the **Manotaur**, was built from a kit with one bolt left
          over. The door lets nobody through who carries anything from the store, and everyone has pocketed a little
          pencil.
        method: >-
          **An escape.** The party needs **three boxes** (2, 4 and 6) and the instructions (7). Floor arrows point
          toward higher numbers, and going against them takes a Psyche roll by whoever leads. A box takes one Cyborg or
          two Wizards to carry.
        read_aloud: >-
          It was going to take five minutes. The doors slid shut behind you with a sigh, and when you looked back they
          were a bookcase. Ahead, a path of glowing arrows winds off through one perfect little living room after
          another, to the horizon. A man with a knee-length beard and a yellow bag is roasting a cushion over a scented
          candle. "New?" he says. "Don't sit on anything. That's how it starts." Overhead, a speaker chimes. "The store
          will be closing shortly."
        cut_when_late: Gunnar has been sitting on the third box all along, and the Wardrobe is out of stock.
        clock_name: Closing Time
        clock_rule: >-
          The speaker chimes a tick for each fight, each failed walk against the arrows, and each time a player admires
          something.
        puzzle_name: The Flat Pack
        puzzle: >-
          The steps on the **handout** are out of order, and two belong to another product. In the right order, their
          letters spell the word that opens the door.
        answer: >-
          **<riddle.name>.** Sill, frame, hinges, door, handle, knock. <riddle.decoys> need parts that are not in the
          boxes. They may work it out anywhere, and then build in two rounds.
        fallback: Signe asks what can be done with only a floor. Unsolved, building takes three Tech rolls.
        too_soon: Without three boxes there is no way through. A recorded voice suggests that they keep shopping.
        bond_use: >-
          No relationship survives this store. Give each bonded pair two sofas to choose between, and do not move on
          until they agree.
        ending: >-
          **If they get out,** four generations of shoppers see the sky and ask what other colors it comes in. The party
          has forgotten to buy <detail>. **If not,** the heroes are given names with dots over them, and prove popular
          and easy to wipe clean.
        handout_title: UTGANG Door, White
        handout_icon: wooden-door
        handout_text: |-
          **In the boxes:** 1 sill, 1 frame, 2 hinges, 1 door, 1 handle.

          **You will need:** a floor, a friend, and later a different friend.

          | Step | What to do |
          |--|--|
          <riddle.steps>

          Steps are listed alphabetically for your convenience. Pages from other products may be included at no charge.

          > When you have finished, tell the door what your steps spell.
    - {gain: scenes, from: escape_places, count: all}
    - {gain: scenes, from: escape_detours, count: 1d2}
    - {gain: scenes, from: escape_finale}
    - {pick: twist, from: escape_twists}
    - {pick: villain, from: escape_villain}
    - {pick: mob, from: escape_mob}
    - {pick: brute, from: escape_brute}
    - {gain: hours, from: escape_hours, count: all, repeats: yes}
    - {gain: ticks, from: escape_ticks, count: all, repeats: yes}
    - {gain: people, from: escape_people, count: all}
    - {gain: factions, from: escape_factions, count: all}
    - {gain: lessons, from: escape_lessons, count: all}
    - {gain: clues, from: escape_clues, count: all}
    - {gain: moments, from: escape_moments, count: all, repeats: yes}
    - {gain: spoilers, from: escape_spoilers, count: all, repeats: yes}

tables:
  escape_details:
    - one lightbulb
    - a dish rack
    - some tea lights

  escape_hours:
    - {name: 0:00, text: Shut in; Gunnar explains}
    - {name: 0:20, text: The showrooms; the first box}
    - name: "1:20"
      text: Meatballs, the ball pit, a break
    - name: "2:20"
      text: The warehouse and the instructions
    - name: "3:00"
      text: The checkouts

  escape_ticks:
    - {name: 2, text: Every hero grows a price tag. Tell each their price.}
    - name: 4
      text: Half the lights go out. Elbows start to feel like hinges, and the Coworkers come to take measurements.
    - name: 6
      text: >-
        Closed. The arrows become a conveyor and dump everyone at the checkouts, with any missing boxes on the wrong
        side of the Manotaur.

  escape_factions:
    - name: The Browsers
      text: Nomads who follow the arrows forever. They know every room, and believe in the Parking Lot.
    - name: The Settled
      text: They live in the displays and call the exit a heresy. They will trade anything for a real book.

  escape_people:
    - name: Gunnar
      portrait: beard-full-3 face-old hair-short-1
      who: a Browser (1)
      wants: to get back to his wife, who is waiting in the car
      voice: Hushed and wild. "I have seen Lighting, and lived."
      weapon: Curtain rod
      grit: 1
    - name: Queen Linnea
      portrait: hair-buns face-contempt scarf
      who: ruler of the Settled (2)
      wants: nothing moved, ever
      voice: A brittle hostess. "We are so happy here. Use a coaster."
      weapon: Floor lamp
      grit: 2
    - name: Signe
      portrait: hair-bangs face-cute
      who: warlord of the ball pit (4), aged 41
      wants: to be collected
      voice: A weary child. "They said ten minutes."
      weapon: Sock full of blocks
      grit: 2

  escape_villain:
    - name: The Manotaur
      icon: minotaur
      who: the manager, in birch veneer
      wants: nobody to leave, since he cannot
      voice: Booming and helpful. "DID YOU FIND EVERYTHING TODAY?"
      ac: 6
      bulk: 118
      reach: Melee
      weapon: Coat-hook horns
      trick: Charges only in the direction of the arrows.

  escape_mob:
    - name: Coworker
      met: In Kitchens (3), or at the fourth tick
      icon: t-shirt
      ac: 6
      reach: Melee
      weapon: Box cutter
      trick: Has a smile where the whole face should be.

  escape_brute:
    - name: The Wardrobe
      met: In the Self-Serve Abyss (6)
      icon: closed-doors
      ac: 6
      reach: Melee
      weapon: Slamming doors
      trick: Was never fixed to the wall. At 0 EP it falls, slowly, on nobody.

  escape_twists:
    - name: The loyalty card
      text: >-
        Queen Linnea is one betrayal away from a free coffee. She offers to come along, and at the checkouts takes one
        guard's place.
    - name: Mystery shopper
      text: >-
        The staff think that one hero is from Head Office. They grovel, and fetch one box on request, until that hero
        says "please."
    - name: Discontinued
      text: >-
        At the third tick the store starts deleting rooms that the party has finished with, leaving only the arrows to
        walk on. The Settled become refugees: promise them room outside and they hand over anything.

  escape_places:
    - name: The Former Entrance
      icon: revolt
      on_map: box shelves seats
      sight: A bookcase where the doors were. A bin of free pencils.
      task: >-
        **Gunnar** explains about the boxes, and that the way in is gone for good. Mention the pencils once, lightly:
        everyone has one now. Blasting a wall reveals a smaller, smarter apartment.
    - name: Living Rooms
      icon: sofa
      on_map: large ell seats tables
      sight: Thirty parlors, each with a family pretending to be at home.
      task: >-
        The **first box** is **Linnea's** coffee table. Trade for it, or swap it during small talk (Tech). Anyone who
        sits rolls Might to get up again, or leaves <ouch> EP in the cushions.
      stash: down the back of a sofa
    - name: Kitchens
      icon: kitchen-knives
      on_map: box counter machines
      sight: Spotless counters and wax fruit. Staff stand in the cupboards, waiting.
      task: >-
        The <mob_count> **Coworkers** ask if they can help, and attack on "just looking." Asking for something very
        specific (Tech) sends them off to check in the back.
    - name: The Ball Pit
      icon: ball-pyramid
      on_map: round pit cages
      sight: A bright plastic sea. Grown adults in tiny name stickers watch from the slide.
      task: >-
        The **second box** is at the bottom. Dive with Might, or be nibbled for <ouch>. **Signe** has it fetched for any
        hero who signs as her parent, and means it.
    - name: The Meatball Hall
      icon: meat
      on_map: box counter tables
      sight: Gravy, steam, and a painted window.
      task: >-
        A plateful restores <breather> EP and as many AP, once each. Both tribes eat here under truce. A speech about
        the outside (Psyche) wins a dozen **porters**, who carry every box. Someone asks what weather is.
    - name: The Self-Serve Abyss
      icon: warehouse
      on_map: large hall shelves crates
      sight: Shelves go up until there are clouds.
      task: >-
        The **third box** is in aisle 900, at the top. Climb (Might) or tame a forklift (Tech). The **Wardrobe** pounces
        on whoever brings the box down. It wants to go home with somebody: fight it, or let it down gently (Psyche).
      stash: in the wrong bin
    - name: Returns
      icon: cardboard-box
      on_map: small counter rubble
      sight: Broken chairs huddle together, and flinch.
      task: >-
        They were customers once. Mend one (Tech) and it coughs up the **handout**, which is the **puzzle**. Then it
        asks to be carried out, and it may be: it is a customer, not stock.

  escape_detours:
    - name: Bedrooms
      icon: bed
      on_map: large box beds
      sight: Acres of turned-down duvets. Some have feet sticking out.
      task: >-
        Everyone rolls Psyche or lies down for a second, which costs a tick. A sleeper here mumbles the words of any one
        missed clue.
    - name: Lighting
      icon: light-bulb
      on_map: octagon pillars
      sight: Ten thousand lamps, and a hermit with a tan.
      task: >-
        Cross blind, steered by a friend's shouts (Psyche, or take <ouch>). The hermit gives away a lamp that
        **dazzles** one foe for a round.
    - name: The Marketplace
      icon: candles
      on_map: cross stalls barrels
      sight: Bins of small, cheap, oddly necessary things.
      task: >-
        Each hero names one thing they did not know they needed, and now has it. It will be useful **once**. It also
        belongs to the store.

  escape_finale:
    - name: The Checkouts
      icon: shopping-cart
      on_map: hall counter pillars crates
      sight: Sixty lanes, all closed. Beyond them, a blank wall with a door-shaped patch.
      task: >-
        The **Manotaur** unfolds from behind the register. One hero must **build the door** while the rest hold him off.
        It opens, beeps, and throws back anyone with store goods. Finds are lost property, and pass. With the Manotaur
        still fighting, one hero a round can get through.
      stash: in the register

  escape_lessons:
    - name: The Manotaur is missing a bolt
      letter: A
      payoff: Kick or shoot his left knee. He loses a round putting his leg back on.
      found_at: 2, 4 and 6
    - name: Staff must attend any spill
      letter: B
      payoff: Spill something and announce it. His guards stand around it with cones.
      found_at: 3, 5 and 6
    - name: Only paid goods can leave
      letter: C
      payoff: >-
        The pencils must be dropped, and the Manotaur can be bought. Offer his price, 49 credits: at <last_legs> EP he
        rings himself up, weeping, and holds the door.
      found_at: 1, 4 and 7

  escape_clues:
    - name: The Small Print
      found_in: 1
      points_to: C
      icon: pencil
      text: >-
        On the pencil bin: "Free to use. Remains our property until paid for. Our property remains."
    - name: The Royal Scepter
      found_in: 2
      points_to: A
      icon: screw
      text: The queen's scepter is one long bolt, labeled MANAGER, LEG, LEFT. "It was left over," she says.
    - name: Staff Rule One
      found_in: 3
      points_to: B
      icon: floor-polisher
      text: >-
        Inside a cupboard door: "A spill comes before everything. Stay with the spill. The spill needs you."
    - name: A Crayon Drawing
      found_in: 4
      points_to: A
      icon: pencil-brush
      text: A big cow man is chasing some children. In the next picture he is hopping, and carrying something.
    - name: Signe's Escape
      found_in: 4
      points_to: C
      icon: exit-door
      text: >-
        "We built one once. It beeped and spat us all back. Only Lars got out, and Lars had no pockets. Later I saw the
        manager try it. He beeped too."
    - name: The Gravy Vigil
      found_in: 5
      points_to: B
      icon: traffic-cone
      text: Four staff stand around one drop of gravy, holding cones. They have cobwebs on them.
    - name: Hoofprints
      found_in: 6
      points_to: A
      icon: hoof
      text: The tracks in the dust go clop, scrape, clop, scrape. Every so often there is a dent, and some tape.
    - name: The Locked Cage
      found_in: 6
      points_to: B
      icon: water-bottle
      text: Everything wet in the warehouse is kept behind bars. A sign says, "Remember the Day of the Leaky Vase."
    - name: A Shelf Label
      found_in: 7
      points_to: C
      icon: price-tag
      text: >-
        "MANOTAUR, 49 credits. Last one. Paid goods may leave." It is worn smooth, as if by a large thumb.

  escape_moments:
    - name: A Cyborg's weapon
      seat: 1
      cue: >-
        It is, by chance, the only thing that fits the store's screws. Its owner builds the door in one round, or needs
        one Tech roll fewer.
    - name: A Cyborg's armor
      seat: 2
      cue: >-
        The Settled (2) take its wearer for a new range of storage, and let slip any one clue while putting things in.
    - name: A Cyborg's system
      seat: 3
      cue: It picks up the staff channel. Its owner may make one announcement, in the voice of the ceiling.
    - name: A Cyborg's kit
      seat: 4
      cue: >-
        These are the first things from outside that Gunnar has seen in years. For one, he leads them against the
        arrows, no roll.
    - name: A Wizard's first spell
      seat: 5
      cue: >-
        The store sells a knockoff. Cast the real one and every lamp and chair nearby defects, and will trip one foe or
        carry one box.
    - name: A Wizard's second spell
      seat: 6
      cue: Signe's tribe (4) have had no entertainer since the clown went feral. One casting buys any favor.
    - name: A Wizard's third spell
      seat: 7
      cue: It jolts a chair in Returns (7) back into a person, briefly. She knows the first three steps of the puzzle.
    - name: A Wizard's fourth spell
      seat: 8
      cue: The arrows are afraid of it. Wherever it is cast, they point the way the Wizard wants.

  # The word that the six real steps spell, and the handout's rows.
  escape_riddles:
    - name: REFUND
      decoys: A and S
      steps: |-
        | A | Glue the turret to the finished handle. |
        | D | When there is nothing left to fit, knock. |
        | E | Stand the frame on the sill. |
        | F | Screw the hinges to the standing frame. |
        | N | Fit the handle, but only to a door that is hanging. |
        | R | Lay the sill on the floor. |
        | S | Slide the drawer into the frame. |
        | U | Hang the door on its hinges. |
    - name: BOUGHT
      decoys: E and R
      steps: |-
        | B | Lay the sill on the floor. |
        | E | Glue the turret to the finished handle. |
        | G | Hang the door on its hinges. |
        | H | Fit the handle, but only to a door that is hanging. |
        | O | Stand the frame on the sill. |
        | R | Slide the drawer into the frame. |
        | T | When there is nothing left to fit, knock. |
        | U | Screw the hinges to the standing frame. |
    - name: CREDIT
      decoys: A and N
      steps: |-
        | A | Glue the turret to the finished handle. |
        | C | Lay the sill on the floor. |
        | D | Hang the door on its hinges. |
        | E | Screw the hinges to the standing frame. |
        | I | Fit the handle, but only to a door that is hanging. |
        | N | Slide the drawer into the frame. |
        | R | Stand the frame on the sill. |
        | T | When there is nothing left to fit, knock. |
    - name: THANKS
      decoys: E and O
      steps: |-
        | A | Screw the hinges to the standing frame. |
        | E | Glue the turret to the finished handle. |
        | H | Stand the frame on the sill. |
        | K | Fit the handle, but only to a door that is hanging. |
        | N | Hang the door on its hinges. |
        | O | Slide the drawer into the frame. |
        | S | When there is nothing left to fit, knock. |
        | T | Lay the sill on the floor. |

  escape_spoilers:
    - name: Gate
      text: It opens on Bathrooms. FOREVA has other dimensions, and lists them on the box.
    - name: Levitation or Jump Jets
      text: Either fetches the third box with no roll. Above the clouds is more shelving.
    - name: Junk Golem
      text: It comes out with one screw left over and a name like GRUMP. It is store property.
    - name: Repair
      text: For 3 AP a broken chair (7) is a person again, and hands over the instructions.
