# A rescue: fetch a school trip out of a land whale before she dives.
recipes:
  rescue_plot:
    - {pick: detail, from: rescue_details}
    - {pick: riddle, from: rescue_riddles}
    - write:
        title: Class 4B Has Been Swallowed
        pitch: A land whale has eaten a school bus. Go in, count heads, and come out by whichever end is nearer.
        content_notes: Comic violence, children in mild peril, innards and parasites.
        map_look: ruin
        summary: >-
          **Big Susan**, a land whale, yawned at a bus on its way to <detail>. Eight children are inside, and she will
          soon dive into the bedrock for a year. The parents have raised <fee> credits.
        truth: >-
          **Admiral Tapeworm** steered her at the bus, because he needs a crew with hands. He has kept one boy,
          <riddle.name>, and sent a worm in his coat to fetch the others. The children are having the best trip ever.
        method: >-
          **A rescue.** The children are in 3, 5 and 6, and one is with the Admiral. Give each rescued child to a player
          to mind and to voice. Children are never hurt, but one left unminded **wanders** a room away and presses
          something.
        read_aloud: >-
          The hill in front of you has an eye. It is asleep, and a school crossing sign is stuck between its teeth. A
          damp woman in a cardigan has just been spat out, and is still holding her clipboard. "Eight," she says. "I
          took out eight, and I am going to bring back eight, because otherwise there is a form." The ground rises and
          falls. A warm wind goes by, smelling of gravel and, faintly, of orange juice. From very deep down, somebody is
          singing about wheels.
        cut_when_late: Pip and Zed turn up by themselves, riding the White Cell, which they have named.
        clock_name: Susan Wakes
        clock_rule: >-
          Tick for each fight, each explosion indoors, and each child who wanders. A lullaby from the whole table erases
          one, once.
        puzzle_name: One Too Many
        puzzle: >-
          Miss Chalk sniffs the three muddy children in the Lung (5). "One of these is not mine." Each offers proof.
          <riddle.second>: "My buddy brought egg." <riddle.third>: "My buddy is scared of what Pip is." <riddle.name>:
          "I swapped lunch with my buddy and got jam." The **handout** shows who is lying.
        answer: >-
          **<riddle.name> is a worm in a coat.** His buddy is Mab, who brought pickle. Unmasked, it bursts into tears
          and tells where the real <riddle.name> is, and how the hatch opens.
        fallback: >-
          Mab says that <riddle.name> is being much nicer than usual. If never caught, it makes one child wander every
          tick.
        too_soon: The hatch opens only for a delivery of children, at least five. Knocking gets a recruiting speech.
        bond_use: >-
          Miss Chalk enforces the buddy system on adults too. Bonded pairs must hold hands in every passage, and the
          children ask why they are like that.
        ending: >-
          **With all eight,** Miss Chalk signs the register, and the class writes the party thank-you letters with
          upsetting drawings. **With fewer,** Susan surfaces next spring and the rest walk out, taller, with tattoos and
          a good grasp of navigation.
        handout_title: Class 4B Trip Register
        handout_icon: checklist
        handout_text: |-
          *Miss Chalk's copy. Count them at every door. Count them again.*

          | Here | Child | Buddy | Lunch | Afraid of |
          |--|--|--|--|--|
          | ___ | Bea | <riddle.second> | Egg | Nothing, sadly |
          | ___ | <riddle.second> | Bea | Cheese | Bea |
          | ___ | Jin | <riddle.third> | Soup | Geese |
          | ___ | <riddle.third> | Jin | Jam | The future |
          | ___ | Mab | <riddle.name> | Pickle | Long division |
          | ___ | <riddle.name> | Mab | Beans | Baths |
          | ___ | Pip | Zed | Egg | Geese |
          | ___ | Zed | Pip | Jam | Buttons |

          **Every child has:** one raincoat, and one of my pumpkin seed bars, which they will say they have eaten.

          **Confiscated so far:** a slingshot, a frog, a second frog.

          > Bea is not to be put in charge of anything, whatever she tells you.
    - {gain: scenes, from: rescue_places, count: all}
    - {gain: scenes, from: rescue_detours, count: 1d2}
    - {gain: scenes, from: rescue_finale}
    - {pick: twist, from: rescue_twists}
    - {pick: villain, from: rescue_villain}
    - {pick: mob, from: rescue_mob}
    - {pick: brute, from: rescue_brute}
    - {gain: hours, from: rescue_hours, count: all, repeats: yes}
    - {gain: ticks, from: rescue_ticks, count: all, repeats: yes}
    - {gain: people, from: rescue_people, count: all}
    - {gain: factions, from: rescue_factions, count: all}
    - {gain: lessons, from: rescue_lessons, count: all}
    - {gain: clues, from: rescue_clues, count: all}
    - {gain: moments, from: rescue_moments, count: all, repeats: yes}
    - {gain: spoilers, from: rescue_spoilers, count: all, repeats: yes}

tables:
  rescue_details:
    - a gravel museum
    - a sewage farm
    - the site of a famous fence

  rescue_hours:
    - {name: 0:00, text: Miss Chalk; in by the mouth}
    - {name: 0:25, text: The bus and the first children}
    - name: "1:25"
      text: The village, the Lung, a break
    - name: "2:25"
      text: The last two; a head count
    - name: "3:00"
      text: The Admiral, and the way out

  rescue_ticks:
    - name: 2
      text: Susan rolls over. The floor is now a wall, and everything loose changes rooms.
    - name: 4
      text: She has a drink. Passages run waist deep, and Wizards float.
    - name: 6
      text: She starts to dive. Everyone slides into the Admiral's cabin, with six rounds before the rock closes.

  rescue_factions:
    - name: The Gut Flora
      text: Villagers swallowed long ago, who keep Susan regular. They hate the Admiral, and fear a sneeze.
    - name: The Worm Navy
      text: They have uniforms, ranks and no arms. Most would be glad just to be told to sit quietly.

  rescue_people:
    - name: Miss Chalk
      portrait: glasses hair-gray-bun face-serious
      who: the teacher, who brings up the rear
      wants: eight
      voice: Never raises her voice. "I'll wait."
      weapon: Meter stick
      grit: 2
    - name: Jonah Ninth
      portrait: beard-full-4 brimmed-hat face-calm
      who: mayor of the Gut Flora (4)
      wants: news, and a dry sock
      voice: Cozy. "Outside? Had it once. Drafty."
      weapon: Antacid shovel
      grit: 1
    - name: Bea
      portrait: hair-buns face-driven
      who: aged nine (3), whom nothing ever hits
      wants: command
      voice: Brisk. "You can be my horse."
      grit: 0

  rescue_villain:
    - name: Admiral Tapeworm
      icon: sea-serpent
      who: ninety meters long, with one epaulet
      wants: someone to turn the wheel
      voice: A wet quarterdeck roar. "I am this vessel's *guest!*"
      ac: 5
      bulk: 125
      reach: Melee
      weapon: Lashing coils
      trick: Bits cut off him salute and wriggle away.

  rescue_mob:
    - name: Deckworm
      met: In the First Stomach (3)
      icon: earth-worm
      ac: 5
      reach: Melee
      weapon: Cutlass, held in the mouth
      trick: Cannot attack and say "Aye aye" in the same round.

  rescue_brute:
    - name: The White Cell
      met: At the Heart (6)
      icon: slime
      ac: 4
      reach: Melee
      weapon: Engulf
      trick: Ignores anyone who is thoroughly coated in whale.

  rescue_twists:
    - name: Home rule
      text: >-
        Jonah will not see his village sneezed across a desert. Unless promised time to tie it down, he takes a guard's
        place in the finale.
    - name: The mutiny
      text: >-
        <riddle.name> has been a cabin boy for two hours and is already First Mate. He will not leave until someone
        offers him a better hat.
    - name: Eating for two
      text: >-
        Susan is expecting. A calf the size of a barn follows the party through the passages, wanting to play, and fits
        through none of them quietly. It costs a tick unless given a game, and will sit on one guard.

  rescue_places:
    - name: The Mouth
      icon: fangs
      on_map: cave large stones water
      sight: Teeth like a row of garages. The tongue is snoring.
      task: >-
        **Miss Chalk** gives the **handout**. Prop the jaw (Might) or time the snores (Tech); a failure is chewed for
        <ouch>. Something pink dangles from the roof. Hitting it costs a tick, and the culprit is gargled.
      stash: between two molars
    - name: The Gizzard
      icon: stone-pile
      on_map: cave stones vehicles trap
      sight: Boulders grind together. A yellow bus goes round and round among them.
      task: >-
        Leap aboard (Might, or take <ouch>). The driver is on his break and saw nothing. The bus still runs, and holds
        the class's tub of **glitter** and a heap of uneaten seed bars.
    - name: The First Stomach
      icon: acid
      on_map: cave large water
      sight: A green lake. Three children have a raft, a flag and a prisoner.
      task: >-
        **Bea, Jin and Mab** are besieged by <mob_count> **Deckworms**, and winning. Fight, or make a boat of something
        (Tech). Bea leaves only if given a rank.
    - name: Tummyton
      icon: village
      on_map: cave tents fire
      sight: Cottages built of swallowed things, under a glowing ulcer.
      task: >-
        Stew restores <breather> EP and as many AP, once each; do not ask. **Jonah** says where the children are, if
        somebody will go up a ladder and put ointment on the sun.
      stash: at the jumble sale
    - name: The Left Lung
      icon: lungs
      on_map: cave large trees
      sight: A pink forest, where the gale changes direction every ten seconds.
      task: >-
        **Odo, Tuck and Wren** are flying, with their raincoats open. Catch each one (Might), or talk them down
        (Psyche). Then they all speak at once: run the **puzzle**.
    - name: The Heart
      icon: heart-organ
      on_map: cave engine
      sight: A slow red boom. Two children are using it as a trampoline.
      task: >-
        **Pip and Zed** have been noticed by the **White Cell**, which takes the party for a worse infection. Fight, or
        roll in something and pass as whale (Psyche, to go through with it).
    - name: The Sinus
      icon: nose-side
      on_map: cave small pit
      sight: Daylight, far up a shaft. The walls twitch at every footstep.
      task: >-
        This is the **blowhole**, too sheer to climb with children. Measure it (Tech): a bus would just fit. Anyone who
        touches a hair is snorted against the wall for <ouch>.

  rescue_detours:
    - name: The Brain
      icon: brain
      on_map: cave small
      sight: It is the size of a walnut, on a very nice cushion.
      task: >-
        Susan can be spoken to here, one short word at a time. She is sorry. She will do **one** simple thing when
        asked, such as lean left.
    - name: The Appendix
      icon: book-pile
      on_map: cave shelves
      sight: A quiet chamber of no known use, full of notes and references.
      task: >-
        A swallowed scholar answers one question about whales, with sources. He bursts if **contradicted**, for <ouch>,
        and then apologizes.
    - name: The Funny Bone
      icon: bone-knife
      on_map: cave pillars
      sight: A white arch that hums when brushed.
      task: "Tell it a joke. If anyone at the table laughs, so does Susan: erase a tick, and everybody changes places."

  rescue_finale:
    - name: The Admiral's Cabin
      icon: ship-wheel
      on_map: cave engine tables barrels
      sight: Half a galleon, wedged in a bend. A small boy is steering the whale by a nerve.
      task: >-
        The **Admiral** is coiled through every porthole. The real **<riddle.name>** turns the wheel as anyone shouts,
        tipping the room: each round one player names who slides 6 m. With the Admiral beaten, they leave by a sneeze
        (C) or by the long and educational way.
      stash: in his sea chest

  rescue_lessons:
    - name: Pumpkin seeds sicken him
      letter: A
      payoff: Every child has a seed bar. Toss one into his mouth, which is always open. He heaves for a round.
      found_at: 2, 3 and 4
    - name: The worms obey a teacher
      letter: B
      payoff: >-
        Miss Chalk is busy counting, so a hero must put a finger to their lips and wait. His guards sit up straight, in
        rows.
      found_at: 3, 5 and 6
    - name: Glitter makes Susan sneeze
      letter: C
      payoff: >-
        Throw some about, from the bus (2) or out of any child's hair. When he is down to <last_legs> EP he loses his
        grip, and out goes everybody, bus and all.
      found_at: 1, 4 and 7

  rescue_clues:
    - name: The Crater
      found_in: 1
      points_to: C
      icon: sparkles
      text: Outside the mouth is a fresh trench a mile long. At the near end lies one sparkly birthday card.
    - name: The Untouched Seat
      found_in: 2
      points_to: A
      icon: bus
      text: Something has licked the bus clean, except for a wide circle around a heap of homemade snack bars.
    - name: The Captive
      found_in: 3
      points_to: B
      icon: earth-worm
      text: The captured worm is not tied up. "I told it to think about what it did," says Bea.
    - name: Mab's Report
      found_in: 3
      points_to: A
      icon: slingshot
      text: >-
        "I threw my horrid bar at the big one. He went green all the way along. It took ages."
    - name: The Forbidden Crop
      found_in: 4
      points_to: A
      icon: pumpkin
      text: >-
        A naval notice in the village garden: "GOURDS OF ANY KIND ARE MUTINY."
    - name: The Great Achoo
      found_in: 4
      points_to: C
      icon: wind-slap
      text: A mural shows half the village flying out through a hole in the sky, after a man in a sequined jacket.
    - name: The Quiet Face
      found_in: 5
      points_to: B
      icon: silence
      text: >-
        <riddle.third> says, "Some worms came, so I did Miss Chalk's quiet face. They all got in a line. One put its
        tail up to ask something."
    - name: The Navy's Rules
      found_in: 6
      points_to: B
      icon: scroll-unfurled
      text: >-
        Dropped by a patrol: "Obey whoever seems most disappointed in you."
    - name: One Speck
      found_in: 7
      points_to: C
      icon: magnifying-glass
      text: A single fleck of glitter has lodged in the wall. Around it is a swelling as big as a house.

  rescue_moments:
    - name: A Cyborg's weapon
      seat: 1
      cue: "Susan has had a bad tooth (1) for a century. Take it out with this and she sleeps deeper: erase a tick."
    - name: A Cyborg's armor
      seat: 2
      cue: It is proof against stomach acid. Its wearer is the boat (3), and the children name it.
    - name: A Cyborg's system
      seat: 3
      cue: Every child wants to know how it works. While its owner explains, nobody wanders.
    - name: A Cyborg's kit
      seat: 4
      cue: Something in here is exactly what a crying child needs. Ask what; that child then obeys this hero alone.
    - name: A Wizard's first spell
      seat: 5
      cue: Bea demands to be taught it. She gets it right once, at a moment of the player's choosing.
    - name: A Wizard's second spell
      seat: 6
      cue: Tummyton (4) has a festival whenever this is cast. They carry the Wizard to any room, in a tureen.
    - name: A Wizard's third spell
      seat: 7
      cue: Cast in the Lung (5), it is breathed all through the whale, and shows where every child is.
    - name: A Wizard's fourth spell
      seat: 8
      cue: The White Cell (6) has never met this, and stops for a round to make an antibody.

  # The boy whom a worm has replaced, and the two real ones in the Lung.
  rescue_riddles:
    - name: Tuck
      second: Odo
      third: Wren
    - name: Odo
      second: Wren
      third: Tuck
    - name: Wren
      second: Tuck
      third: Odo

  rescue_spoilers:
    - name: Gate
      text: Miss Chalk has no permission slips for another dimension, and that is the end of it.
    - name: Healing Touch
      text: On the ulcer (4), it erases a tick and puts out the village's sun.
    - name: Shapeshift
      text: A worm may go anywhere but the cabin, and is given a mop. A second Miss Chalk is obeyed by everyone.
    - name: Cutting a way out
      text: Susan is forty meters thick and has done nothing wrong. Tick once; the children look at the hero.
