# An escort: walk a nervous bomb to the sea.
recipes:
  escort_plot:
    - {pick: detail, from: escort_details}
    - {pick: riddle, from: escort_riddles}
    - write:
        title: Gerald Goes to the Seaside
        pitch: Gerald is a forty-megaton bomb, and he would like to retire. Walk him to the beach. Try not to upset him.
        content_notes: Comic violence, a nuclear weapon, anxiety and soldiers.
        map_look: country
        summary: >-
          **Gerald**, a talking bomb with <detail>, wants to see the sea, where the salt will safely rust his trigger.
          The village he has been ticking under pays <fee> credits, eagerly.
        truth: >-
          **Marshal Ultima** wants to end her war with a bang, and Gerald cannot refuse an order while he is enlisted.
          Only a higher rank can discharge him. The donkey pulling his cart is a retired Supreme Commander.
        method: >-
          **An escort.** Gerald weighs four tons and hears everything. In each place he asks an awkward **question**.
          One hero answers, a different one each time: a kind, honest answer needs no roll, a lie needs Psyche, and a
          cruel one costs a tick. Foes never aim at him, but he frets.
        read_aloud: >-
          The whole village has come to see you off, from behind a hill. On a cart in the road lies nine meters of gray
          steel, with fins. An elderly donkey regards you like a disappointing parade. "Hello," says the bomb. "I'm
          Gerald. I don't want to be any trouble. I've packed sandwiches, though I can't eat, and I've hardly thought
          about exploding all morning." A little red display on his side flickers from six to five and back. "Sorry. Is
          it far?"
        cut_when_late: The Disposal Unit has a flat battery, and the road from the tea stop is clear to the sea.
        clock_name: Gerald's Nerves
        clock_rule: >-
          Tick for a fight, a dropped cart or a lie found out. Erase one, up to twice, when a player does something
          really nice for him.
        puzzle_name: The Seven Wires
        puzzle: >-
          Under Gerald's hatch is the timer that lets the Marshal fire him by remote. It starts at the fourth tick, or
          at the Range (7). The **handout** is taped inside the lid.
        answer: >-
          **<capital riddle.sixth>, <riddle.fifth>, <riddle.name>,** in that order. Rules 1 and 2 spare red and both
          blues; corrected, rule 3 spares <riddle.fourth>. Solved, it erases a tick.
        fallback: A wrong cut costs a tick, and Gerald says, "Is there anything at the bottom of the page?"
        too_soon: The tide is ten miles out. It turns once Gerald has had six questions answered.
        bond_use: >-
          Gerald is fascinated by friendship. He asks each hero to explain their bond, in front of the other, and has
          follow-up questions.
        ending: >-
          **In the sea,** Gerald rusts happily and becomes a reef. He sends postcards. **If the Marshal wins,** he
          manages to hold it in until he has rolled a long way out. The party gets a tan, and the coast gets a very
          round bay.
        handout_title: So You Own a Doomsday Device
        handout_icon: nuclear-bomb
        handout_text: |-
          ### Chapter 9: Turning off the timer

          Stay calm. Your device can smell fear. From left to right, you will see seven wires.

          | 1 | 2 | 3 | 4 | 5 | 6 | 7 |
          |--|--|--|--|--|--|--|
          | Red | Blue | <capital riddle.name> | <capital riddle.fourth> | <capital riddle.fifth> | <capital riddle.sixth> | Blue |

          1. Never cut a wire at either end.
          2. Never cut a color that appears twice.
          3. Never cut a wire that is next to the <riddle.fifth> one.
          4. Cut all the others, from right to left.

          > If you hear nothing, you have succeeded. You will also hear nothing if you have failed.

          Keep away from children and continents. Not dishwasher safe.

          *Correction to this printing: in rule 3, for "<riddle.fifth>" read "<riddle.name>." We apologize to the former town of Dunwell.*
    - {gain: scenes, from: escort_places, count: all}
    - {gain: scenes, from: escort_detours, count: 1d2}
    - {gain: scenes, from: escort_finale}
    - {pick: twist, from: escort_twists}
    - {pick: villain, from: escort_villain}
    - {pick: mob, from: escort_mob}
    - {pick: brute, from: escort_brute}
    - {gain: hours, from: escort_hours, count: all, repeats: yes}
    - {gain: ticks, from: escort_ticks, count: all, repeats: yes}
    - {gain: people, from: escort_people, count: all}
    - {gain: factions, from: escort_factions, count: all}
    - {gain: lessons, from: escort_lessons, count: all}
    - {gain: clues, from: escort_clues, count: all}
    - {gain: moments, from: escort_moments, count: all, repeats: yes}
    - {gain: spoilers, from: escort_spoilers, count: all, repeats: yes}

tables:
  escort_details:
    - a bucket and spade
    - a knotted handkerchief on his nose cone
    - water wings

  escort_hours:
    - name: 0:00
      text: Meet Gerald; who pushes, who chats
    - name: 0:25
      text: The hill, the fans, the checkpoint
    - name: "1:30"
      text: Tea, graves and a break
    - name: "2:25"
      text: The Range and the wires
    - name: "3:00"
      text: The beach

  escort_ticks:
    - {name: 2, text: Gerald gets hiccups. Each one flattens the grass for a mile.}
    - name: 4
      text: "The timer starts: run the puzzle wherever they are."
    - name: 6
      text: >-
        He panics and lights his rocket. Everyone lands on the beach, for <ouch>, and one hero must spend the first
        round calming him.

  escort_factions:
    - name: The Last Regiment
      text: The Marshal's troops, born long after the war. They follow orders, and have never seen a beach.
    - name: The Flash Mob
      text: Pilgrims who adore Gerald and long to be vaporized. They will push the cart, but keep poking him.

  escort_people:
    - name: Gerald
      icon: nuclear-bomb
      who: the cargo
      wants: to paddle
      voice: Small and sorry. "No, you go ahead, I'll just tick."
      weapon: Accidental fin
      grit: 2
    - name: Brother Glow
      portrait: sunglasses hair-afro beard-full face-smile-big
      who: head of the Flash Mob (3)
      wants: a front-row seat
      voice: Breathless. "Could you sign my shadow?"
      weapon: Deck chair
      grit: 1
    - name: Corporal Dawdle
      portrait: helmet face-tired
      who: a sentry (4)
      wants: one day of leave
      voice: Reads everything off a card. "Halt, or I will... turn over."
      weapon: Bayonet
      grit: 1

  escort_villain:
    - name: Marshal Ultima
      icon: medal
      portrait: peaked-cap eyepatch hair-gray-short face-contempt
      who: the war's last officer
      wants: a proper ending
      voice: Clipped. "Peace is merely poor scheduling."
      ac: 8
      bulk: 90
      reach: Ranged
      weapon: Medal launcher
      trick: Anyone she hits is technically decorated.

  escort_mob:
    - name: Conscript
      met: At Checkpoint Zulu (4)
      icon: brodie-helmet
      ac: 5
      reach: Ranged
      weapon: Antique rifle
      trick: Shouts "Bang!" as well, in case the rifle does not.

  escort_brute:
    - name: The Disposal Unit
      met: On the Proving Range (7)
      icon: tracked-robot
      ac: 8
      reach: Melee
      weapon: Enormous pliers
      trick: Goes for whoever stands between it and Gerald.

  escort_twists:
    - name: The true believer
      text: >-
        Brother Glow has been chalking arrows for the Marshal. On the beach he runs at Gerald with a mallet, in place of
        one guard.
    - name: Cold fins
      text: >-
        At the third tick Gerald decides that he would rather go home. He has never been anything but a bomb. The cart
        will not move until somebody finds him a hobby.
    - name: The old flame
      text: >-
        An interceptor missile named Maureen has been tracking him for 300 years. She circles overhead, too shy to hit
        him. Introduce them to erase a tick.

  escort_places:
    - name: The Silo Door
      icon: bunker
      on_map: outdoors round pit crates
      sight: "A hole in the village green, a cart, and a banner: GOODBYE AND PLEASE HURRY."
      task: >-
        Strap him on (Tech) and let the party choose a road. The donkey, **Buttons**, moves only when asked
        respectfully. **Question:** "Are they sad I'm going?"
      stash: in Gerald's sandwiches
    - name: Hairpin Hill
      icon: mountain-road
      on_map: outdoors stones tracks
      sight: Nine bends down, with a greenhouse at the bottom.
      task: >-
        The brake comes off in someone's hand. It takes two Might rolls to stop the cart; each failure runs over the
        roller for <ouch>. **Question:** "Was that my fault?"
    - name: Ground Zero Campsite
      icon: camping-tent
      on_map: large outdoors tents fire
      sight: Pilgrims in dark glasses sit around a painted target.
      task: >-
        They mob Gerald, with hammers to be autographed. Draw them off with a better apocalypse (Psyche) or shove
        through (Might). **Question:** "Is it selfish not to go off?"
    - name: Checkpoint Zulu
      icon: barrier
      on_map: outdoors box counter crates
      sight: A striped pole, and soldiers in their great-grandparents' uniforms.
      task: >-
        **Dawdle** and <mob_count> **Conscripts** are looking for a bomb. Disguise him (a whale? an aunt?) and roll
        Psyche, or fight. **Question:** "Did I look nice?"
      stash: in the confiscated box
    - name: The Halfway Tearoom
      icon: coffee-cup
      on_map: small indoors tables counter
      sight: Doilies, an ice cream van, and a proprietor who has seen bigger.
      task: >-
        Scones restore <breather> EP and as many AP, once each. She lends the van's **chime** to anyone who fixes the
        freezer (Tech). **Question:** "What's jam like?"
    - name: The Field of Duds
      icon: graveyard
      on_map: outdoors graves trees
      sight: Old shells stand nose down in rows, wearing wreaths.
      task: >-
        Gerald's mother is here, and he would like someone to say a few words. The other graves are live: cross with
        Tech, or take <ouch>. **Question:** "Would she be ashamed of me?"
    - name: The Proving Range
      icon: archery-target
      on_map: outdoors rubble pit
      sight: Craters, and something on treads that says PLEASE STAND BACK.
      task: >-
        The **Disposal Unit** means to blow Gerald up, for safety. Fight it, or build it a more suspicious package
        (Tech). Its radio starts the **puzzle**. **Question:** "Will it hurt?"

  escort_detours:
    - name: The Petting Zoo
      icon: rabbit
      on_map: outdoors cages
      sight: "Six-legged lambs, and a sign: ALL WELCOME."
      task: >-
        Gerald wants to hold a rabbit. Rig a way (Tech) and erase a tick. The rabbit then refuses to get off.
        **Question:** "Can I keep her?"
    - name: The Low Bridge
      icon: stone-bridge
      on_map: outdoors water pillars
      sight: The sign says 2 METERS. Gerald is 2.1.
      task: >-
        Dig, lift the bridge (Might) or persuade him to breathe in (Psyche). A troll offers advice throughout.
        **Question:** "Am I too big?"
    - name: The Enemy
      icon: flying-flag
      on_map: small outdoors tents
      sight: One old man in a different hat, growing beans.
      task: >-
        He is the whole other side. He will sign a **surrender** if beaten at checkers (Tech); shown it, one guard in
        the finale goes home. **Question:** "Was I meant for *him*?"

  escort_finale:
    - name: Journey's End Sands
      icon: beach-ball
      on_map: outdoors water stones tents
      sight: Deck chairs, barbed wire, and the sea. Gerald goes completely quiet.
      task: >-
        **Ultima** rises from a sand castle and starts reading the firing order, which takes six rounds; if she
        finishes, he must obey. Three successful Might rolls, one try a round, drag Gerald to the **water**. Wet, he is
        safe, and she fights on from spite. **Question,** afterward: "Is it always this big?"
      stash: in the sand castle

  escort_lessons:
    - name: She must stand for the anthem
      letter: A
      payoff: Play the ice cream chime, or have the table hum one. She salutes for a round.
      found_at: 2, 4 and 5
    - name: Her troops are owed leave
      letter: B
      payoff: Tell them it starts now. Her guards roll up their trousers and paddle.
      found_at: 3, 4 and 7
    - name: The donkey outranks her
      letter: C
      payoff: >-
        Write a discharge on anything and put it under his hoof: Gerald is a civilian, and the order is void. At
        <last_legs> EP she accepts a bray as an order.
      found_at: 1, 5 and 6

  escort_clues:
    - name: Five Stars
      found_in: 1
      points_to: C
      icon: stars-stack
      text: >-
        Under the donkey's straw hat are five gold stars. He stares at you until you put the hat back and stand up
        straight.
    - name: Gerald Hums
      found_in: 2
      points_to: A
      icon: musical-notes
      text: >-
        He hums when scared: a tinkly tune that makes you want a cone. "It's the national anthem," he says.
    - name: The Deserter
      found_in: 3
      points_to: B
      icon: sunglasses
      text: One pilgrim has army boots on. "I only asked for a day at the beach. She said after the war."
    - name: The Leave Book
      found_in: 4
      points_to: B
      icon: calendar
      text: Every soldier is owed 9,000 days. They begin "when announced by any person in a loud voice."
    - name: Standing Order One
      found_in: 4
      points_to: A
      icon: scroll-unfurled
      text: >-
        "On hearing the anthem, all officers will freeze and salute. Ice cream is therefore banned at the front."
    - name: The Van's Best Day
      found_in: 5
      points_to: A
      icon: ice-cream-cone
      text: >-
        The tea lady says, "I drove past a battle once with the chime on. Some woman in medals stood like a post till I
        was out of sight."
    - name: An Old Photograph
      found_in: 5
      points_to: C
      icon: photo-camera
      text: "On the wall: a mascot being promoted by a clerical error. Every general in the picture is saluting a foal."
    - name: The Memorial
      found_in: 6
      points_to: C
      icon: tombstone
      text: >-
        "These shells served to the end. None may be released but by the Supreme Commander." The signature is a
        horseshoe.
    - name: Kit Inspection
      found_in: 7
      points_to: B
      icon: knapsack
      text: An abandoned army pack holds no ammunition, only a towel and a swimsuit, never worn and carefully ironed.

  escort_moments:
    - name: A Cyborg's weapon
      seat: 1
      cue: >-
        Gerald asks whether it is happy in its work, and would like to hear from it directly. A good answer erases a
        tick.
    - name: A Cyborg's armor
      seat: 2
      cue: "On Hairpin Hill (2), its wearer can lie down and be the brake: no roll, and a lovely shower of sparks."
    - name: A Cyborg's system
      seat: 3
      cue: >-
        It shares a plug with Gerald. Connected, its owner feels what he feels, and can erase a tick by having a good
        cry for him.
    - name: A Cyborg's kit
      seat: 4
      cue: Gerald has never had a present. Anything from here will do, and he mentions it for the rest of the day.
    - name: A Wizard's first spell
      seat: 5
      cue: The Flash Mob (3) have never seen a small miracle. One casting, and half of them follow the Wizard instead.
    - name: A Wizard's second spell
      seat: 6
      cue: At the checkpoint (4), this passes for a secret weapon test. The soldiers must all look the other way.
    - name: A Wizard's third spell
      seat: 7
      cue: >-
        Gerald thinks it is the best thing he has ever seen. Cast it for him and any answer will do for his next
        question.
    - name: A Wizard's fourth spell
      seat: 8
      cue: The duds (6) take it for the all clear. They shuffle aside, leaving a safe path.

  # The third to sixth wires.
  escort_riddles:
    - name: white
      fourth: yellow
      fifth: green
      sixth: pink
    - name: green
      fourth: pink
      fifth: yellow
      sixth: white
    - name: yellow
      fourth: white
      fifth: pink
      sixth: green
    - name: pink
      fourth: green
      fifth: white
      sixth: yellow

  escort_spoilers:
    - name: Levitation
      text: It lifts him over one obstacle. Then he remembers what comes after flying, and must be talked down.
    - name: Gate
      text: He will not go. He was promised the sea, and has heard that other dimensions have only lakes.
    - name: Repair
      text: He has never felt so ready to explode. Tick once.
    - name: Taking him apart
      text: He is very polite about it. Every screw is wired to the warhead, and he says so just in time.
