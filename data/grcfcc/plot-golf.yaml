# A contest. The comment in long-adventure.yaml explains the fields.
tables:
  golf_plot:
    - name: The Fallout Open
      places_table: golf_places
      people_table: golf_people
      foes_table: golf_foes
      villain_table: golf_villain
      clues_table: golf_clues
      twists_table: golf_twists
      shape: A contest
      look: country
      pitch: >-
        The country club wants <town> for a parking lot, and the only legal remedy is golf. Five holes, live
        ammunition, strict dress code. No experience needed.
      notes: snobbery, eviction, cheating
      summary: >-
        Scorched Pines Country Club will pave <town> unless the town beats its champion, **the Club Pro**, over five
        holes. He has not lost in three centuries, because he cheats. The party plays as one team, gathers proof, and
        reaches **the Eighteenth Green**, where he invokes sudden death and means it.
      opening: >-
        The bulldozers are parked in a neat row outside <town>, with little tartan covers on. Under an ancient by-law
        you may challenge the club for your homes, and so here you are at dawn, on the only grass in a thousand
        kilometers. Thirteen of the holes are now one crater. You have been lent a bag of clubs, a scorecard and a
        ball with a fuse. A bronzed figure strolls up, all teeth. “Friendly game?” he says.
      runs: >-
        Places 2 to 5 are holes, in any order, and the Eighteenth is last. At each, the team takes **three shots**,
        and everyone has a go before anyone has two. Use any method at all, rolling d20 + a fitting die against <dc>.
        A hole costs **3 strokes, plus 1 for each miss**; a clever use of the ground hits without a roll. The Pro
        always scores **4**. Catching him cheating adds 1 to his hole. Keep the card in view.
      hours:
        - start: "0:00"
          name: The dress code, the Pro, and a practice swing.
        - start: "0:30"
          name: Two holes, with wildlife.
        - start: "1:45"
          name: Two more, and a look in the Caddy Shack.
        - start: "2:55"
          name: The long last hole, and sudden death.
      late: A hole is closed for shelling; both sides score 4. Its clues turn up in the Caddy Shack (6).
      clock: The Committee's Patience
      ticking: Tick for a rest, a rude word, a shirt untucked, or any detour between holes.
      ticks:
        - A man in a blazer appears, and writes something down.
        - A one-stroke penalty for slow play. A good excuse, made in a posh voice, waives it.
        - >-
          The bulldozers start their engines. Members begin to play through, at head height: −2 on every shot.
        - All unplayed holes score 5, and the party is driven to the Eighteenth in disgrace.
      factions:
        - name: The Members
          text: >-
            Mummies in plaid, who loathe the poor but loathe a cheat more. They will enforce any rule that is quoted
            to them with confidence.
        - name: The Caddies
          text: >-
            Stooped, silent, and unpaid since the war. They see everything, and can lose or find any ball for someone
            who carries their own bag.
      lessons:
        - name: The Pro's ball is alive, and walks.
          edge: alone
          text: Tempt it with sugar, or tickle it, in front of the Members. They call off his Greenkeepers in disgust.
        - name: He cannot swing unless there is silence.
          edge: hush
          text: A cough at the top of his backswing, which costs nobody an action, ruins every Fore!
        - name: His membership lapsed long ago.
          edge: wound
          text: Tell the course. The sprinklers treat him as a trespasser, for <wound> damage.
      puzzle: >-
        The last cup is **<golf_riddle.cup> m** off. Using the scorecard's clubs and rules, get there in **three
        strokes**, exactly.
      answer: >-
        **<golf_riddle>**, in any order: <golf_riddle.sum>, and the green has crept 10 m closer after each of the
        first two strokes. That scores 3, and any other try scores 5.
      stuck: The caddy coughs, and looks hard at local rule 2. Let them take back one attempt.
      ending: >-
        If the party won on strokes, or exposed him, <town> is saved and its people are made members, which is nearly
        as bad. If it only won the fight, the club paves half, and charges for parking. If it won neither, the
        survivors are offered work as valets. The purse is <fee> tabs a player, and a hideous jacket.
      bonds: One shot on each hole may be played as a pair, rolling twice, if the two explain how their history helps.
      feats:
        - turn: 1
          name: The ball must be played where it lies, and it lies under the Dog (2). Lift him.
        - turn: 2
          name: The blast door (4) is shut. It has never been hit really hard.
        - turn: 3
          name: A turbine blade (5) can be caught and held while a friend putts.
      to_reach: The ball has lodged on the hub of the Windmill (5). Played from there, it cannot miss.
      to_wreck: A dead oak (2) blocks the straight line to the flag. No rule protects it.
      to_sway: A marshal (3) saw that extra stroke, and is licking his pencil.
      to_sense: The floor of the Bunker (4) has a hidden slope that feeds right to the cup.
      to_mend: The Pro's slice is about to brain a young caddy (3). The rest will not forget who stepped in.
      to_fix: A dead golf cart (1) would get the party to the Caddy Shack with no tick.
      also_reach: The Dog (2) keeps forty lost balls on top of his head. Any one of them could be yours.
      also_wreck: A floodgate holds in the Water Hazard (3). Without it, the island is a short putt over mud.
      also_sway: The clown (5) has heard every joke, and is sulking with his mouth shut.
      also_sense: One club in the borrowed bag (1) has been sawn half through, and will cost a stroke.
      also_mend: A gopher (4) is sitting on its own lit charge. Saved, it waves the ball through.
      also_fix: The Windmill (5) has a brake, rusted off. Set it, and nobody need count.
      handout_title: Scorched Pines Scorecard
      handout_icon: golf-flag
      handout: |-
        | Hole | Par | The Pro | The Visitors |
        |--|--|--|--|
        | The Dogleg | 4 | | |
        | The Water Hazard | 4 | | |
        | The Bunker | 4 | | |
        | The Windmill | 4 | | |
        | The Eighteenth, <golf_riddle.cup> m | 4 | | |

        ### Clubs for the Eighteenth

        Each sends the ball exactly this far, straight ahead.

        | Mortar | Bazooka | Shovel | Oar | Crutch |
        |--|--|--|--|--|
        | 190 m | 140 m | 110 m | 80 m | 30 m |

        ### Local rules

        1. On the Eighteenth, no club may be used twice, and a ball that passes the cup is eaten.
        2. The Eighteenth green is hungry. Whenever a ball stops short, green and cup creep 10 m toward it.
        3. Elsewhere, a ball may be struck, thrown, shot, spat or persuaded.
        4. A player who dies may be moved one club length, no nearer the hole.
        5. The grounds are for members and their guests. The sprinklers deal with anyone else.

        > Collars and plaid at all times. Extra heads need extra collars.

  golf_places:
    - name: The Clubhouse
      part: core
      icon: greek-temple
      on_map: indoors box tables counter
      sight: White columns, bowls of sugar lumps, and forty dead people lowering their newspapers.
      text: >-
        **Lady <local_a>** enforces the dress code: everyone needs a **collar**, and something **plaid**. Let them
        improvise. The door has a **trouser press** for offenders: DEX save <dc> or <peril>d6, and a very sharp
        crease. The prize for best dressed is the **<find_a>**.
      hazard: DEX
    - name: The Dogleg
      part: core
      icon: sitting-dog
      on_map: ell trees
      sight: The fairway bends around a hill. The hill has a collar on, and is asleep.
      text: >-
        Going around is long; going over needs a soft touch. If woken, **the Dog** fetches the ball, and drops it
        wherever someone is making the most fuss of him. **<grunts> Greenkeepers** rise from the turf to punish the
        first divot, unless it is replaced with a prayer.
      fight: grunt
    - name: The Water Hazard
      part: core
      icon: splash
      on_map: large water stones
      sight: The flag is on an island. The lake is orange, and a duck is dissolving in it.
      text: >-
        The ball skips if hit flat, or can ride on a floating **golf cart**. Wading for a miss saves the stroke, but
        calls for a CON save <dc> against <peril>d6. A pale arm in the lake holds up the **<find_b>**, and lets go for
        anyone who asks whether they are king.
      hazard: CON
    - name: The Bunker
      part: core
      icon: bunker
      on_map: octagon pit rubble
      sight: It is a real one, with gun slits. The cup is somewhere on the third floor down.
      text: >-
        The ball must go in by a **vent**, down the **stairs** and past the **blast door**. Inside, **<brutes>
        Gophers** have been preparing for this since the groundskeeper first used dynamite. They accept a formal
        surrender, or a hostage from the club.
      fight: brute
    - name: The Windmill
      part: core
      icon: windmill
      on_map: round engine stones
      sight: A wind turbine, forty stories high, with a tiny door at the bottom. Beyond is a clown's mouth.
      text: >-
        Have the shooter close their eyes and **count ten seconds**; within one second by your watch, the ball clears
        the blades without a roll. **The clown** swallows it, and spits it at the cup if told a joke that he has not
        heard.
    - name: Caddy Shack
      part: core
      icon: hut
      on_map: indoors small shelves beds
      sight: A shed full of bent people, eating tees. They all stand up, as far as they can.
      text: >-
        **Old <local_b>** has carried the Pro's bag for sixty years, and is sworn to silence, but may **nod**. Allow
        ten yes-or-no questions. Promise the Caddies wages, and once today a missed shot turns up beside the cup.
    - name: The Deep Rough
      part: side
      icon: high-grass
      on_map: large trees secret
      sight: The grass closes overhead. A bearded man in rags asks whether you have seen a ball.
      text: >-
        Any bad miss leads here. **The last challenger** has been looking for his ball since his own town was paved.
        It is in his hat. Freed, he gives a lesson worth **+2 on every shot**, and goes to see his parking lot.
    - name: Driving Range
      part: side
      icon: golf-tee
      on_map: hall vehicles
      sight: White hail falls without pause. A little armored cart trundles about in it, screaming.
      text: >-
        **The ball collector** has been everyone's target for centuries. Cross 50 m of open ground with some kind of
        roof and bring it out, and it serves as a tank: **good cover** for two in the finale.
    - name: Halfway House
      part: side
      icon: martini
      on_map: indoors small counter tables
      sight: A robot in a white jacket is shaking something that glows.
      text: >-
        **The barman** takes side bets at three to one, in tabs, teeth or years. A round of Gin Fissions heals 2d6
        each, and the next shot is rolled twice: keep the worse, but on a hit it is a **hole in one**.
    - name: The Eighteenth Green
      part: end
      icon: golf-flag
      on_map: round seats water
      sight: The gallery is hushed. The green, which is alive, is creeping toward you. The Pro has stopped smiling.
      text: >-
        Play the hole as the puzzle; he takes 4. Then total the cards. Win, lose or tie, **the Pro** finds a reason
        for **sudden death**, with **<guards> Greenkeepers**. For each stroke that the party leads by, one character
        gets a free attack first; for each that it trails, he does. Shoved into **the cup**, which is 3 m deep, he
        needs a move to climb out.

  golf_people:
    - name: Lady <local_a>
      portrait: brimmed-hat hair-gray-medium face-old
      about: club secretary
      wants: standards
      voice: Talks without moving her jaw, which is wired on. “We do not bleed on the terrace.”
      ac: 12
      mind: 15
      weapon: shooting stick
    - name: Old <local_b>
      portrait: peaked-cap face-tired beard-chin
      about: head caddy
      wants: to put the bag down
      voice: Sucks his teeth, in a range of meanings.
      ac: 11
      mind: 12
      weapon: sand wedge
    - name: Whispering Bob
      portrait: headphones face-calm hair-short-3 tie
      about: the commentator, who follows the match
      wants: an upset, just once
      voice: Narrates from a bush, very softly. “Oh, that's a pity. That's his leg.”
      ac: 12
      mind: 11
      weapon: microphone

  golf_foes:
    - name: Greenkeeper
      rank: grunt
      icon: grass
      ac: 11
      mind: 9
      move: 10 m
      weapon: edging shears
      text: Must stop to repair any fresh damage to the lawn.
    - name: Gopher
      rank: brute
      icon: beaver
      ac: 14
      mind: 11
      move: Dig 10 m
      weapon: satchel charge, 10 m
      text: Pops up from a different hole each round. Dances after a hit.

  golf_villain:
    - name: The Club Pro
      portrait: hair-pomp face-smile-big sunglasses
      icon: golf-tee
      about: the champion
      wants: never to find out if he is any good
      voice: Calls you “sport,” and fixes your grip. “Ooh, unlucky.”
      ac: 14
      mind: 12
      bulk: 105
      move: 14 m
      weapon: nine iron
      save: DEX
      text: >-
        **Fore!** Each second round he drives a bucket of live balls into the party: <blast>d6 apiece, DEX save <dc>
        for half.

  golf_clues:
    - name: The Quiet Signs
      at: 1
      lesson: 2
      icon: silence
      found: On every wall
      text: QUIET PLEASE, all in the same handwriting. The clubhouse clock has been shot.
    - name: The Roll of Members
      at: 1
      lesson: 3
      icon: trophy
      found: Over the bar
      text: >-
        Every name has a gold star for each year's dues. The Pro's stop in the year of the war, and go on in yellow
        crayon.
    - name: Tiny Tracks
      at: 2
      lesson: 1
      icon: footprint
      found: On his shot. Saying so catches him cheating
      text: The Pro's ball lands in a bush. Six rows of dots lead from the bush to a perfect lie.
    - name: Bubbles
      at: 3
      lesson: 1
      icon: bubbles
      found: On his shot. A challenge catches him cheating
      text: His shot sinks like a stone. A minute later it is on the island, dripping, and seems out of breath.
    - name: Gopher Intelligence
      at: 4
      lesson: 2
      icon: beaver
      found: In their war room
      text: A photograph of the Pro missing a ball completely. Circled in the background is a gopher, sneezing.
    - name: A Long Wait
      at: 5
      lesson: 2
      icon: hourglass
      found: On the tee
      text: The Pro will not swing until the blades stop squeaking. He stands there for nine minutes, sweating.
    - name: A Sprinkler Stirs
      at: 5
      lesson: 3
      icon: water-drop
      found: By the green
      text: A sprinkler swivels after the Pro and asks, “Member?” He says, “Obviously,” and walks a bit faster.
    - name: A Jar with Air Holes
      at: 6
      lesson: 1
      icon: mason-jar
      found: In the Pro's locker
      text: It holds a lettuce leaf and a very small bed. The label says DIMPLES. He comes out for sugar.
    - name: Final Reminder
      at: 6
      lesson: 3
      icon: envelope
      found: Steadying a table
      text: “Dear Club Pro, your dues are 12 dollars short. Until it is paid, any guest may report you to the grounds.”

  golf_twists:
    - name: The Secretary's Stake
      text: >-
        Lady <local_a> owns the paving company. She rules against the party whenever she can, and wades into sudden
        death herself, unless the Members learn that she is in trade.
      turncoat: 1
    - name: Dimples Defects
      text: >-
        After the second hole, the Pro's ball creeps into a character's pocket and asks for asylum. It is tired of
        being hit. It will walk one shot in for the party, which is of course cheating.
    - name: Weather
      text: >-
        At the fourth tick, or after the break, a glow storm rolls in, and play continues. Anyone who raises a metal
        club gets +4 on the shot, and on a miss is struck for 2d6.

  # Only one set of three clubs comes to 20 m less than each distance.
  golf_riddle:
    by: knob
    1: {name: "Bazooka, Shovel and Crutch", cup: 300, sum: 140 m + 110 m + 30 m is 280 m}
    2: {name: "Mortar, Bazooka and Crutch", cup: 380, sum: 190 m + 140 m + 30 m is 360 m}
    3: {name: "Bazooka, Oar and Crutch", cup: 270, sum: 140 m + 80 m + 30 m is 250 m}
    4: {name: "Mortar, Oar and Crutch", cup: 320, sum: 190 m + 80 m + 30 m is 300 m}
