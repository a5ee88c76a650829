# A tournament: five holes of golf on a battlefield, against a cheat.
recipes:
  tournament_plot:
    - {pick: detail, from: tournament_details}
    - {pick: riddle, from: tournament_riddles}
    - write:
        title: The Armageddon Open
        pitch: >-
          Five holes, one minefield, and a village staked on the result. Any club is legal, including rockets. Collars
          must be worn.
        content_notes: Comic violence, land mines, snobbery and golf.
        map_look: country
        summary: >-
          The Royal and Irradiated Golf Club is annexing **Divot**, starting with its <detail>, unless the village beats
          the champion. Divot has never seen golf, and offers <fee> credits for a team.
        truth: >-
          **Sir Mulligan Plus-Fours** has not hit a ball in years. His is an armadillo named Dimples, who walks to the
          hole while his Caddies block the view. He has her family in a bucket.
        method: >-
          **A tournament.** Places 2 to 6 are holes, played in any order. Each takes three rolls, shared around:
          **drive** (an attack against AC 8), **approach** (Tech) and **putt** (Psyche). A hole scores 3, +1 for each
          miss; low wins. A good trick replaces a roll. Mulligan always scores 4 (he only ever says "par"), for 20 in
          all.
        read_aloud: >-
          The grass here is the only perfect thing left in the world, and it has a fence around it. On your side stand
          the people of Divot, holding their hats. On the other, a Cyborg in diamond-patterned armor is being misted by
          servants. "These are your champions?" he says. "How killing. Do they know which end to hold?" Far down the
          fairway a rabbit steps on something, and comes down over a wide area. There is a patter of polite applause.
          "Your honor, I believe."
        cut_when_late: Rain stops play at one hole, which is halved at 4 each. The Sand Trap has been fed.
        clock_name: Demerits
        clock_rule: >-
          Tick for each fight, each trick that an official sees, and each rude word at the real table. A handsome
          apology in writing erases one.
        puzzle_name: The Island Green
        puzzle: >-
          The flag (5) is on an island of bare concrete, and every shot bounces off into the lake. The **handout** has
          all that the players need.
        answer: >-
          **<riddle.name> and tap it to the bank.** The crocodile takes it for <riddle.mistake> and carries it to her
          nest, in the cup. That is a hole in one.
        fallback: Young Wedge asks why the rules go on about crocodiles. Played honestly, the hole scores 7.
        too_soon: A steward turns away anyone whose card does not show five holes.
        bond_use: >-
          Each bonded pair must play one hole as partners, with one carrying the bag. Have the commentator whisper their
          history to the crowd.
        ending: >-
          **If Divot wins,** by strokes or by forfeit, it gets the course too, and plants potatoes. The heroes are given
          green jackets, with sleeves to suit. **If it loses,** the village becomes a short par three, and the party is
          sent a bill for the rabbit.
        handout_title: Local Rules and Scorecard
        handout_icon: golf-flag
        handout_text: |-
          1. No ball may be carried by a player, a caddie or a spell.
          2. Wildlife is part of the course. A ball that it moves is played where it is left.
          3. Geese take anything that <riddle.geese>. Moles take anything that <riddle.moles>. The crocodile takes anything that <riddle.lure>.
          4. Do not disturb their homes: the clubhouse roof, the parking lot, and the cup on the island, respectively.
          5. A ball may be decorated, but must not be alive.
          6. A player who explodes may be dropped within two club lengths.

          | Hole | Par | Champion | Visitors |
          |--|--|--|--|
          | The Minefield | 4 | ____ | ____ |
          | The Long Bunker | 4 | ____ | ____ |
          | The Rough | 4 | ____ | ____ |
          | The Island | 4 | ____ | ____ |
          | The Windmill | 4 | ____ | ____ |
    - {gain: scenes, from: tournament_places, count: all}
    - {gain: scenes, from: tournament_detours, count: 1d2}
    - {gain: scenes, from: tournament_finale}
    - {pick: twist, from: tournament_twists}
    - {pick: villain, from: tournament_villain}
    - {pick: mob, from: tournament_mob}
    - {pick: brute, from: tournament_brute}
    - {gain: hours, from: tournament_hours, count: all, repeats: yes}
    - {gain: ticks, from: tournament_ticks, count: all, repeats: yes}
    - {gain: people, from: tournament_people, count: all}
    - {gain: factions, from: tournament_factions, count: all}
    - {gain: lessons, from: tournament_lessons, count: all}
    - {gain: clues, from: tournament_clues, count: all}
    - {gain: moments, from: tournament_moments, count: all, repeats: yes}
    - {gain: spoilers, from: tournament_spoilers, count: all, repeats: yes}

tables:
  tournament_details:
    - only well
    - only tree
    - sunlight

  tournament_hours:
    - name: 0:00
      text: The stakes, the dress code, the rules
    - {name: 0:25, text: Three holes}
    - name: "1:40"
      text: The Caddie Shed and a break
    - name: "2:10"
      text: Two holes
    - name: "3:00"
      text: The prize-giving

  tournament_ticks:
    - {name: 2, text: An official in a blazer is assigned to the party. He must be distracted before any trick.}
    - name: 4
      text: Two penalty strokes. Mulligan sends the Caddies to help the party into a lake, if they have not met.
    - name: 6
      text: Disqualified, and marched to the clubhouse. Only exposing Mulligan can save Divot now.

  tournament_factions:
    - name: The Members
      text: Ancient, pickled and sincere about the rules. They would turn on their own champion for a proven breach.
    - name: The Groundlings
      text: >-
        Mutants who mow, and live in the rough. They will nudge a ball for anyone who learns their names: Mulch, Sod and
        Little Verge.

  tournament_people:
    - name: Old Tam
      portrait: hair-hat-beanie face-old beard-full
      who: the head greenkeeper (7)
      wants: people to replace their divots
      voice: Grim prophecy. "Aye. She breaks left. They all break, in the end."
      weapon: Rake
      grit: 2
    - name: Dame Bylaw
      portrait: glasses hair-gray-bun face-solemn
      who: the referee (1)
      wants: one clean round before she dies
      voice: A commentator's whisper, even in rage. "Oh, that is unfortunate."
      weapon: Rule book
      grit: 1
    - name: Young Wedge
      portrait: hair-short-4 face-smile-teeth-gap
      who: Divot's mayor, carrying the bags
      wants: to be good at something
      voice: Wrong and eager. "Is a high score not better?"
      weapon: Sack of clubs
      grit: 1

  tournament_villain:
    - name: Sir Mulligan Plus-Fours
      icon: golf-flag
      portrait: lens peaked-cap moustache-6 shoulder-plates
      who: club champion
      wants: never to be seen swinging
      voice: A drawl. "Oh, *bad* luck."
      ac: 9
      bulk: 78
      reach: Melee
      weapon: Powered nine iron
      trick: Declares that each of his misses was practice.

  tournament_mob:
    - name: Caddie
      met: In the Rough (4), or at the fourth tick
      icon: golf-tee
      ac: 6
      reach: Ranged
      weapon: Bucket of range balls
      trick: Recommends a better weapon to whoever attacks it.

  tournament_brute:
    - name: The Sand Trap
      met: In the Long Bunker (3)
      icon: quicksand
      ac: 5
      reach: Melee
      weapon: Gritty maw
      trick: Cannot leave its bunker, but the bunker can move.

  tournament_twists:
    - name: A natural
      text: >-
        Young Wedge turns out to be a genius, and may take one roll for a sure success. Then Mulligan offers him
        membership, and he takes a guard's place unless someone has praised him.
    - name: The side bet
      text: >-
        Divot has bet everything on the party to lose, having met them. Villagers cough during putts (−2) until given a
        reason to hope.
    - name: Winter rules
      text: >-
        After the third hole a nuclear winter sets in. Drives are at −2, the lake stays just too thin to walk on, and
        Dimples leaves clear footprints.

  tournament_places:
    - name: The Pro Shop
      icon: shop
      on_map: small indoors counter shelves
      sight: Racks of terrible trousers, and a referee with a tape measure.
      task: >-
        **Dame Bylaw** gives the **handout** and an orange ball. Everyone needs a collar: improvise one, or pay 10
        credits. Each hero must get one weapon or spell passed as a club (Psyche).
      stash: in lost property
    - name: The Minefield
      icon: land-mine
      on_map: large outdoors pit stones trap
      sight: A lovely fairway, with small bumps.
      task: >-
        Whoever misses here must walk to the ball, and takes <ouch>. **Trick:** land on a mine on purpose, and be blown
        to the green.
    - name: The Long Bunker
      icon: desert
      on_map: outdoors hall rubble
      sight: White sand, raked smooth. A hat lies in the middle.
      task: >-
        Any miss wakes the **Sand Trap**, which swallows the ball. Fight it, or rake it until it purrs (Might).
        **Trick:** be swallowed too, and play from inside; it comes out near the flag.
      stash: under the hat
    - name: The Rough
      icon: high-grass
      on_map: large outdoors trees
      sight: Grass four meters high, with smoke rising from small villages in it.
      task: >-
        Out of the referee's sight, <mob_count> **Caddies** try to lose the party for good. Fight, or be seen by an
        official (Psyche, to shout like a Member). **Trick:** ask a Groundling, by name, where the ball would like to
        be.
    - name: The Island
      icon: island
      on_map: large outdoors water
      sight: >-
        A lake, a speck with a flag on it, and a crocodile on the lookout for something. A man paints white lines,
        another eats a crumbly pie, and a third sells tiny watches.
      task: >-
        This hole is the **puzzle**, and needs no rolls. Mulligan's ball goes in with a plop and is found on the green,
        panting. Swimmers are returned, chewed for <ouch>.
    - name: The Windmill
      icon: windmill
      on_map: outdoors round engine
      sight: A tiny door, behind sails made of helicopter.
      task: >-
        A missed putt comes back at speed, for <ouch>. **Trick:** hold the sails (Might), or bribe the very small
        miller, who wants a day without things rolling through his kitchen.
    - name: The Caddie Shed
      icon: wooden-door
      on_map: small indoors barrels crates
      sight: A stove, a kettle and a padlocked locker marked CHAMPION.
      task: >-
        **Old Tam's** flask restores <breather> EP and as many AP, once each. He looks away while the locker is opened
        (Tech), if the party has been good to his grass.

  tournament_detours:
    - name: The Driving Range
      icon: artillery-shell
      on_map: outdoors hall vehicles
      sight: Members shell a man in a little armored cart.
      task: >-
        He has been out there for six years. Get him to safety (Might, or take <ouch>) and he gives a lesson: **reroll**
        one drive.
    - name: The Lost Ball Shrine
      icon: stone-stack
      on_map: small outdoors altar stones
      sight: A pyramid of every ball that was never found.
      task: >-
        Confess a real excuse you once made. The shrine grants one **mulligan**, which infuriates the man of that name.
    - name: The Commentary Box
      icon: microphone
      on_map: small indoors machines
      sight: Two skeletons murmur into a live microphone.
      task: >-
        Whatever they say is what the crowd believes. Slip them a line (Psyche) to remove **one stroke** or one tick.

  tournament_finale:
    - name: The Clubhouse Lawn
      icon: trophy-cup
      on_map: outdoors tables dais fountain
      sight: A silver cup, a deed on a cushion, and two hundred Members holding gin.
      task: >-
        Add up the strokes. At 20 or less, **Mulligan** demands sudden death, and means it; the party goes first. At 21
        or more, he goes to sign the deed, and swings first at whoever objects. Beaten, he forfeits. The Members treat
        the fight as a playoff, and hush for each attack.
      stash: in the cup

  tournament_lessons:
    - name: The cry of "Fore!" terrifies him
      letter: A
      payoff: Shout it. He spends a round under a table.
      found_at: 1, 3 and 6
    - name: The Caddies have never been tipped
      letter: B
      payoff: Tip them anything. His guards carry the party's things instead.
      found_at: 2, 4 and 7
    - name: His ball is alive
      letter: C
      payoff: >-
        Offer it a grub, or show it the bucket, and it unrolls. When he is down to <last_legs> EP, the Members strike
        him off, and he wilts.
      found_at: 2, 5 and 7

  tournament_clues:
    - name: The Dented Portrait
      found_in: 1
      points_to: A
      icon: portrait
      text: Champions line the wall. After one year, Sir Mulligan is always painted in a steel cap, glancing upward.
    - name: Tiny Tracks
      found_in: 2
      points_to: C
      icon: paw-print
      text: The champion's ball rolls around three mines, stops, sniffs and goes around a fourth.
    - name: The Open Palm
      found_in: 2
      points_to: B
      icon: open-palm
      text: After each shot a caddie holds out a hand. Sir Mulligan puts his gum in it.
    - name: Counting Aloud
      found_in: 3
      points_to: A
      icon: wrapped-sweet
      text: >-
        A child in the crowd counts her candy: "Two, three..." At the next number, the champion is lying in a hedge.
    - name: The Caddies' Legend
      found_in: 4
      points_to: B
      icon: campfire
      text: "Scratched on a tree: a figure holding out one coin, with rays coming off it. Underneath: HE WILL COME."
    - name: The Wet Ball
      found_in: 5
      points_to: C
      icon: armadillo
      text: On the island, through a spyglass, a caddie is rubbing the champion's ball with a little towel. It sneezes.
    - name: The Missing Number
      found_in: 6
      points_to: A
      icon: direction-sign
      text: The hole signs run 1, 2, 3, 3A, 5. The miller says that one member had the other number banned.
    - name: The Tip Box
      found_in: 7
      points_to: B
      icon: piggy-bank
      text: It is nailed up by the door, and has never been opened. A spider inside has died of old age.
    - name: The Champion's Locker
      found_in: 7
      points_to: C
      icon: lockers
      text: Clubs, still in their wrappers. A bag of grubs. A bucket of very small golf balls, which squeak.

  tournament_moments:
    - name: A Cyborg's weapon
      seat: 1
      cue: >-
        It is, by an oversight, the finest driver ever made. Once, it reaches any green but the island's with no roll.
    - name: A Cyborg's armor
      seat: 2
      cue: Mines only tickle it. Its wearer can stroll ahead (2) and clear the fairway for everybody.
    - name: A Cyborg's system
      seat: 3
      cue: It has a golf mode, never before switched on. One approach succeeds, and its owner talks about it all day.
    - name: A Cyborg's kit
      seat: 4
      cue: Ask which item is a putter. Dame Bylaw looks it up and finds that it is, and that it gives +2.
    - name: A Wizard's first spell
      seat: 5
      cue: No rule mentions it yet. It replaces one roll, and then Dame Bylaw bans it.
    - name: A Wizard's second spell
      seat: 6
      cue: >-
        The Groundlings (4) have been trying to cast it with weedkiller. Show them how, and they kick one bad shot onto
        the green.
    - name: A Wizard's third spell
      seat: 7
      cue: Cast during Mulligan's backswing, it puts his ball off. He scores a 6, and cannot explain why.
    - name: A Wizard's fourth spell
      seat: 8
      cue: >-
        The oldest Member saw it cast in the war. He weeps, and proposes the Wizard for the Committee: erase a tick.

  # What each animal carries off.
  tournament_riddles:
    - name: Whitewash the orange ball
      mistake: an egg
      lure: looks like an egg
      geese: smells of pastry
      moles: ticks
    - name: Roll the ball in pie crumbs
      mistake: lunch
      lure: smells of pastry
      geese: looks like an egg
      moles: ticks
    - name: Strap a watch to the ball
      mistake: a clock
      lure: ticks
      geese: smells of pastry
      moles: looks like an egg

  tournament_spoilers:
    - name: Levitation
      text: Rule 1 forbids it on the ball. A floating golfer is legal, and ignores mines.
    - name: Reverse Time
      text: It takes back one miss. Mulligan says that is named after him, and wants a royalty.
    - name: Detect Astral Energy
      text: The champion's ball is not magical at all. It does seem to be asleep.
    - name: Attacking Mulligan early
      text: Two hundred Members say "I say." Tick twice; he is carried to the next tee.
