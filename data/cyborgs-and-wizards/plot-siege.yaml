# A siege: fortify a village by day, and hold it against three waves.
recipes:
  siege_plot:
    - {pick: detail, from: siege_details}
    - {pick: riddle, from: siege_riddles}
    - write:
        title: Not in Keeping with the Neighborhood
        pitch: >-
          An undead homeowners' association will flatten the village at sundown. You have one day, some junk and a lot
          of beige paint.
        content_notes: Comic violence, the undead, eviction and bylaws.
        map_look: town
        summary: >-
          The scrap village of **Rattle** has been cited for <detail>. The penalty is demolition, at sundown, by the
          **Eternal Homeowners' Association**. Rattle offers <fee> credits for a defense.
        truth: >-
          The Association's lich, **President Marjorie**, grew up here and is ashamed of it. Her soul is in a pink
          flamingo outside her old trailer. Her gnomes were drafted, and only ever wanted to fish.
        method: >-
          **A siege.** The locals list every place at once. Places 1 to 4 each offer a **defense** to build; the party
          may split up. Each defense can be sprung once, in any fight, for <stakes.hard> damage to one foe. Waves come
          to wherever the party is.
        read_aloud: >-
          Rattle is built out of buses, bathtubs and spite, and it has just served you the best breakfast of your lives.
          Then the birds stop. On the horizon, the wasteland is turning green, in perfectly straight stripes. A small
          plaster man trudges up to the gate, nails a notice to it, looks longingly at a puddle and trudges away. The
          cook reads the notice twice and takes back your plates. "Seconds," she says, "are for people who stay and
          fight."
        cut_when_late: Drop the second wave, and let every defense work without a roll.
        clock_name: Sundown
        clock_rule: >-
          Tick for each of the four defenses, for the painting (5) and for the vote (6). Other visits are free, but
          dithering is not. Warn the players before the last tick.
        puzzle_name: Five Shades of Beige
        puzzle: >-
          The **handout** gives the rules for painting the five houses of Crooked Row (5). There is one can of each
          color, and no second coat.
        answer: >-
          From the left: **<riddle.name>, <riddle.second>, <riddle.third>, <riddle.fourth>, <riddle.fifth>.**
          <riddle.fourth> can stand only between <riddle.third> and <riddle.fifth>. The Topiary Bear cannot attack
          anyone in a lawful street. If it has come and gone, one guard at sundown stays to admire the work.
        fallback: Gnorman hints, "Start with who may live next to <riddle.fourth>." A wrong order is merely ugly.
        too_soon: By day it is an empty patch of dirt, and a good spot to dig a pond.
        bond_use: >-
          Every defense needs two people. Pair up the bonded, and ask what they finally say while holding the ladder.
        ending: >-
          **If Rattle stands,** it names an eyesore after each hero. Marjorie, if spared, moves home and complains
          happily forever. **If it falls,** it becomes Rattle Pointe, and the party is fined for bleeding on the grass.
        handout_title: Final Notice of Violation
        handout_icon: house
        handout_text: |-
          Dear Neighbor,

          It has come to our attention that you exist. Your village will be **mowed at sundown**.

          A street is exempt from Association wildlife if its five houses are painted, one each, in **Beige, Greige, Mushroom, Oatmeal** and **Taupe**, as follows.

          1. <riddle.fourth> shall not be at either end.
          2. <riddle.second> shall be immediately to the left of <riddle.third>.
          3. <riddle.fourth> shall be next to neither <riddle.second> nor <riddle.name>.
          4. <riddle.name> shall not be next to <riddle.fifth>. We all remember last time.

          | Far left | Left | Middle | Right | Far right |
          |--|--|--|--|--|
          | ______ | ______ | ______ | ______ | ______ |

          > You may appeal in writing, up to thirty days ago.

          *Warmly, Marjorie (President for Life and After)*
    - {gain: scenes, from: siege_places, count: all}
    - {gain: scenes, from: siege_detours, count: 1d2}
    - {gain: scenes, from: siege_finale}
    - {pick: twist, from: siege_twists}
    - {pick: villain, from: siege_villain}
    - {pick: mob, from: siege_mob}
    - {pick: brute, from: siege_brute}
    - {gain: hours, from: siege_hours, count: all, repeats: yes}
    - {gain: ticks, from: siege_ticks, count: all, repeats: yes}
    - {gain: people, from: siege_people, count: all}
    - {gain: factions, from: siege_factions, count: all}
    - {gain: lessons, from: siege_lessons, count: all}
    - {gain: clues, from: siege_clues, count: all}
    - {gain: moments, from: siege_moments, count: all, repeats: yes}
    - {gain: spoilers, from: siege_spoilers, count: all, repeats: yes}

tables:
  siege_details:
    - a mailbox of the wrong height
    - a visible trash can
    - an unapproved wind chime

  siege_hours:
    - name: 0:00
      text: Breakfast, the notice and a plan
    - {name: 0:20, text: First defenses; the gnomes}
    - name: "1:25"
      text: Paint, prisoners and a break
    - name: "2:20"
      text: The Bear; supper
    - name: "3:00"
      text: The last stand

  siege_ticks:
    - name: 2
      text: "**First wave.** <mob_count> Lawn Gnomes tunnel up with tape measures. A straggler, Gnorman, surrenders."
    - name: 4
      text: "**Second wave.** The Topiary Bear walks through a wall and starts tidying people."
    - name: 6
      text: "**Sundown.** The mower reaches the Village Green, and so must everyone else."

  siege_factions:
    - name: The Stayers
      text: Ma Skillet's people. They will haul, dig and cheer, but throw nothing away, even to build a wall.
    - name: The Improvers
      text: Desmond's people, who quietly like the idea of sidewalks. Promise them one and they pitch in.

  siege_people:
    - name: Ma Skillet
      portrait: hair-gray-bun face-old scarf
      who: the cook, and so the government (6)
      wants: everybody fed and nobody moved
      voice: Bellows endearments. "DUCK, SWEETPEA."
      weapon: Frying pan
      grit: 2
    - name: Desmond Trellis
      portrait: hair-pomp face-suspicious moustache-2 tie
      who: Rattle's only realtor (5)
      wants: property values
      voice: Sells everything. "It's not a crater, it's a sunken lounge."
      weapon: Yard sign
      grit: 1
    - name: Gnorman
      portrait: pointed-hat beard-full face-tired
      who: a deserter, from the first wave
      wants: to sit down by some water
      voice: A flat, haunted murmur. "I've seen things. Edging, mostly."
      weapon: Tiny shovel
      grit: 1

  siege_villain:
    - name: President Marjorie
      icon: crowned-skull
      who: a lich in a sun visor, on a riding mower
      wants: no trace of where she came from
      voice: Sweet and level. "I just think it's a shame."
      ac: 6
      bulk: 115
      reach: Melee
      weapon: Mower blades
      trick: Anyone she drops is left neatly bagged at the curb.

  siege_mob:
    - name: Lawn Gnome
      met: The first wave, at the second tick
      icon: bad-gnome
      ac: 6
      reach: Melee
      weapon: Sharpened fishing rod
      trick: Moves only when it thinks nobody is looking, and is often wrong.

  siege_brute:
    - name: The Topiary Bear
      met: The second wave, at the fourth tick
      icon: bear-head
      ac: 5
      reach: Melee
      weapon: Thorny hug
      trick: Fire does 2 more damage. Heavy wounds trim it into a rabbit.

  siege_twists:
    - name: The fifth column
      text: >-
        Desmond has been promised the post of treasurer. He wrecks one defense at the third tick, leaving a business
        card, and takes a guard's place at sundown.
    - name: Mother knows best
      text: >-
        Ma Skillet is Marjorie's mother, and takes her pan to anyone who threatens the flamingo. Talk her around and she
        will use Marjorie's middle name, which stops one attack dead.
    - name: The open house
      text: >-
        At the third tick a busload of ghostly buyers arrives to view the lots. Scare them off and the Association's
        funding wobbles: erase a tick.

  siege_places:
    - name: The Bus Gate
      icon: bus
      on_map: outdoors box vehicles rubble
      sight: Two school buses, nose to nose, with a notice nailed on.
      task: >-
        Give the **handout**. **Defense:** roll Might to stand a bus on end, ready to topple. On a failure it works, but
        lands on a foot first for <ouch>.
    - name: The Scrap Heap
      icon: gears
      on_map: large outdoors rubble crates
      sight: A mountain of junk, every piece of it somebody's heirloom.
      task: >-
        **Defense:** a catapult that throws washing machines (Tech). First a Stayer must be talked out of each part
        (Psyche, or listen to its whole history).
      stash: inside the third washing machine
    - name: The Water Tower
      icon: water-tank
      on_map: outdoors round water pillars
      sight: A leaking tank on stilts, with a view of the enemy camp.
      task: >-
        **Defense:** climb up (Might, or fall for <ouch>) and rig the plug to a string. Pulling it also makes a **pond**
        wherever the party has dug a gutter.
    - name: The Weed Garden
      icon: dandelion-flower
      on_map: outdoors trees
      sight: Prize thistles, and dandelions as tall as a Cyborg.
      task: >-
        **Defense:** coax the attack rhubarb into a pot (Psyche, or be bitten for <ouch>). The gardener gives a
        **dandelion clock** to anyone who admires it.
      stash: in the compost
    - name: Crooked Row
      icon: village
      on_map: hall outdoors barrels
      sight: Five shacks in screaming colors. A cart of dull paint has been left as a hint.
      task: >-
        This is the **puzzle**. **Desmond** has brought brushes. The owner of the orange shack is on the roof and must
        be talked down first (Psyche).
    - name: Ma's Diner
      icon: hot-meal
      on_map: box counter tables shortcut
      sight: The whole village, shouting, over pie.
      task: >-
        Stayers and Improvers are about to vote on surrender. A good speech (Psyche) wins **helpers**, who rebuild one
        failed or spent defense. Otherwise the village sulks, and heroes must spring defenses by hand, as an action. Pie
        restores <breather> EP and as many AP, once each. The secret way starts in the pantry.
    - name: The Old Trailer
      icon: caravan
      on_map: small outdoors vehicles
      sight: Rust, fairy lights and one pink flamingo. Nobody has lived here for ages.
      task: >-
        The door is stuck (Might) and the raccoon inside claims tenancy (Psyche). The **flamingo** can be carried, and
        hums near magic. Nothing can break it.

  siege_detours:
    - name: The Fireworks Chapel
      icon: church
      on_map: cross altar barrels
      sight: Monks pray among kegs, very carefully.
      task: >-
        They will lend one **holy rocket** (3d6) to whoever confesses to the loudest thing they ever did, at the
        original volume.
    - name: The Schoolhouse
      icon: school-bag
      on_map: box seats
      sight: Nine children are drawing up a better battle plan than the party's.
      task: >-
        Let them command, and the party wins the next roll to go first. Refuse, and they go out to scout and need
        fetching.
    - name: The Model Home
      icon: house
      on_map: box beds tables
      sight: It landed in the night, and smells of cookies.
      task: >-
        Anyone inside rolls Psyche or starts to care about countertops. The **phone** reaches Marjorie, and keeping her
        on hold erases a tick, once.

  siege_finale:
    - name: The Village Green
      icon: grass
      on_map: outdoors round statue trees
      sight: It is brown. Headlights come over the wall, and a mower the size of a barn.
      task: >-
        **Marjorie** reads the charges, then drives at the founder's statue. She reaches it in round two. If she mows
        there for three more rounds, Rattle is legally a lawn. Villagers spring any unused defenses on a shout. Two Tech
        rolls from the **running board** stall the mower, which saves the statue; she fights on with shears, and the
        same numbers.
      stash: in the grass catcher

  siege_lessons:
    - name: She cannot pass a weed
      letter: A
      payoff: Blow dandelion seeds (4) across her path. She loses a round chasing them.
      found_at: 1, 3 and 4
    - name: The gnomes want to fish
      letter: B
      payoff: Offer any pond, even a bathtub. Her guards sit down around it for good.
      found_at: 3, 5 and 6
    - name: The flamingo holds her soul
      letter: C
      payoff: Show it (7) to her army. At <last_legs> EP she can no longer shout over the giggling, and resigns.
      found_at: 2, 6 and 7

  siege_clues:
    - name: The Swerve
      found_in: 1
      points_to: A
      icon: path-distance
      text: Out on the plain, the mown stripes run dead straight, except for one wild loop around a single daisy.
    - name: The Yearbook
      found_in: 2
      points_to: C
      icon: open-book
      text: >-
        In the junk: Rattle High's "Most Likely to Live Forever," a girl named Margie, hugging something pink.
    - name: The Enemy Camp
      found_in: 3
      points_to: B
      icon: spyglass
      text: From the tower you see gnomes sitting in a ring, dangling their lines in a wet footprint.
    - name: Two Hours for a Clover
      found_in: 3
      points_to: A
      icon: clover
      text: The whole army has halted. Its leader is down on her knees with tweezers, screaming at the ground.
    - name: The Gardener's Tale
      found_in: 4
      points_to: A
      icon: watering-can
      text: >-
        "I sent her a dandelion once. She stopped in the middle of a war to have it arrested."
    - name: The Paint Cart
      found_in: 5
      points_to: B
      icon: paint-bucket
      text: >-
        Scratched under the seat, at knee height: "She drained the pond. Day 40,112. I remember carp."
    - name: The Tip Jar
      found_in: 6
      points_to: B
      icon: fishing-hook
      text: Ma says a little plaster fellow sneaks in at night, orders the trout, and only wants to look at it.
    - name: The Exception
      found_in: 6
      points_to: C
      icon: scroll-unfurled
      text: >-
        The demolition order, passed around the diner, spares one thing: "The lawn ornament is to be brought to me. Do
        not look at it."
    - name: The Heartbeat
      found_in: 7
      points_to: C
      icon: flamingo
      text: The flamingo is warm and has a pulse. When you put your feet on the furniture, it tuts.

  siege_moments:
    - name: A Cyborg's weapon
      seat: 1
      cue: >-
        Tested on the water tower (3), it is seen from the enemy camp. One free attack on the next wave, and a very
        stiff letter back.
    - name: A Cyborg's armor
      seat: 2
      cue: It plugs a gnome tunnel exactly. Sitting on one keeps half the first wave out for a round.
    - name: A Cyborg's system
      seat: 3
      cue: The catapult (2) needs this part. Plugged in, its owner aims by thought and the defense does double damage.
    - name: A Cyborg's kit
      seat: 4
      cue: Ask how this becomes a booby trap. Any answer that makes the table wince is a fifth defense.
    - name: A Wizard's first spell
      seat: 5
      cue: The rhubarb (4) loves this spell. After one casting it follows the Wizard around, carrying things.
    - name: A Wizard's second spell
      seat: 6
      cue: Bylaw 900 forbids it by name. When it is cast, the nearest gnome must spend a round writing a ticket.
    - name: A Wizard's third spell
      seat: 7
      cue: Cast during the vote (6), it is taken for a sign, and the Wizard is made general, with a saucepan.
    - name: A Wizard's fourth spell
      seat: 8
      cue: The raccoon (7) was once a wizard, and invented it. Cast it properly and he tells all about the last tenant.

  # The lawful colors, from the left.
  siege_riddles:
    - name: Mushroom
      second: Taupe
      third: Oatmeal
      fourth: Beige
      fifth: Greige
    - name: Greige
      second: Oatmeal
      third: Beige
      fourth: Taupe
      fifth: Mushroom
    - name: Taupe
      second: Beige
      third: Mushroom
      fourth: Greige
      fifth: Oatmeal
    - name: Oatmeal
      second: Greige
      third: Taupe
      fourth: Mushroom
      fifth: Beige

  siege_spoilers:
    - name: Junk Golem
      text: Rattle is all scrap, so it comes out enormous. The Stayers follow it around, asking for their parts back.
    - name: Gate
      text: Nobody will be evacuated. They have seen other dimensions, and did not care for the neighbors.
    - name: Life Drain or Slay
      text: Both work on Marjorie and her staff. Spite counts as life.
    - name: Attacking the camp
      text: It is behind a gate with a keypad. The trip costs a tick, and the next wave meets them there.
