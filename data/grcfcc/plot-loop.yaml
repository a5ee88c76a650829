# A time loop. The comment in long-adventure.yaml explains the fields.
tables:
  loop_plot:
    - name: Five to Noon on Maple Street
      places_table: loop_places
      people_table: loop_people
      foes_table: loop_foes
      villain_table: loop_villain
      clues_table: loop_clues
      twists_table: loop_twists
      shape: A time loop
      look: town
      pitch: >-
        Out in the glass desert is one perfect street where it is still the last morning of the world, over and over.
        People who go in do not come out. There is a barbecue.
      notes: nuclear war, grief, forced cheerfulness
      summary: >-
        Maple Street has replayed the hour before the bomb for three centuries. **Mrs. Pruitt**, president of the
        homeowners, rewinds it with a kitchen timer, and pays for each hour with one taken from the future of <town>,
        whose children are going gray. The party must learn the hour's pattern, get her key, and stop the timer in
        **the Model Home**.
      opening: >-
        The babies of <town> are being born with wrinkles, and the trail of lost time leads here: a soap bubble a
        kilometer wide. You push through, and it seals behind you. Lawns. Sprinklers. A dog with the usual number of
        legs. A boy on a bicycle throws a newsletter at your feet, and a church clock strikes eleven. High in the
        lovely blue sky hangs a small, bright speck. Nobody is looking at it, very hard.
      runs: >-
        Each **loop** runs from 11:00 to noon, in six turns of ten minutes. Moving to any place and doing something
        there is one turn; the party may split up. At noon comes a white flash, and everyone is back at the Bus Stop
        (1). The street resets, but the party **keeps its wounds, its dead, its memories and whatever it holds**.
        Anything done once can be redone without a roll. Beaten foes stay away.
      hours:
        - start: "0:00"
          name: The first loop. Let them blunder, then flash.
        - start: "0:45"
          name: "The second and third: meeting the neighbors properly."
        - start: "1:50"
          name: Working out the gap, and one perfect run.
        - start: "2:55"
          name: The kitchen, at five to noon.
      late: <local_b> has done the timetable in crayon, and hands it over.
      clock: Fitting In
      ticking: Tick twice at each flash, and once for a rest or a really public scene.
      ticks:
        - Everyone's armor has become knitwear. It works the same.
        - Each character has a house here, and a spouse who seems nice. Ask for the name.
        - Weapons look like garden tools. It takes a PSY save <dc> to be rude.
        - One last loop. Pruitt invites them in to sign the deeds; at the next flash they stay for good.
      factions:
        - name: The Homeowners
          text: >-
            They half know, and would rather not. They report anything unusual, but cannot refuse a request to borrow
            something.
        - name: The Cul-de-Sac Gang
          text: >-
            The children, who remember every loop and have been nine for three hundred years. They will do anything
            for a birthday.
      lessons:
        - name: "The neighbors could survive: there is a shelter."
          edge: alone
          text: Tell them, and her Watchmen drop everything to fetch their families.
        - name: Pruitt is bound by her own by-laws.
          edge: hush
          text: Cite her for the unapproved timer, under rule 9, and she can issue no more Citations.
        - name: She is waiting for Harold, who is not coming.
          edge: wound
          text: >-
            Give her his message. Three centuries land on her at once, for <wound> damage, and she may be talked down.
      puzzle: >-
        Three neighbors overlook the gnome: **Mr. Abbott, Miss Birch and Mrs. Crane**. By the newsletter, when are all
        three away?
      answer: >-
        **<loop_riddle>.** Abbott is out 11:10 to 11:20 and from 11:30. Birch is out 11:10 to <loop_riddle.back>.
        Crane's half hour under the dryer now starts at <loop_riddle>. Once lifted unseen, the key stays with the
        party through any flash.
      stuck: Spending a loop in the Treehouse shows it. Or the Gang can draw off any one lookout.
      ending: >-
        Noon comes, and then, astonishingly, one minute past. If the street got below, two hundred people in
        leisurewear climb out and ask who is in charge of this desert. If not, there is a ring of glass, and one
        flamingo. The babies of <town> smooth out by supper, and their parents raise <fee> tabs each.
      bonds: >-
        The street recasts each pair as old neighbors, with a cozy version of their bond. Telling the true one aloud
        erases a tick, twice at most.
      feats:
        - turn: 1
          name: >-
            The milk truck (1) could be stopped dead, just once, to see what the driver does. He gives you a dime and
            cries.
        - turn: 2
          name: The hatch (6) can be hauled open under water, which drains the pool in one turn.
        - turn: 3
          name: Pruitt's refrigerator is lead-lined. Thrown across the door, it keeps two Watchmen out.
      to_reach: A kite on the wires (3) has been stuck for three centuries. Fetch it, and the Gang is yours.
      to_wreck: Without Miss Birch's bay window (5), there would be one lookout fewer.
      to_sway: The paperboy (1) goes everywhere unnoticed, and could warn the whole street in one turn.
      to_sense: >-
        Someone at the barbecue (2) is humming a tune that will not be written for 200 years: a lost scout from
        <town>.
      to_mend: At 11:10 a small boy always falls off the diving board (6). Catch him, and the lifeguard owes you.
      to_fix: Chip's station wagon (2) would make one trip in each loop take no time.
      also_reach: >-
        The church clock can be reached from the Treehouse (3). Put it forward, and one lookout leaves a turn early.
      also_wreck: The Watch keeps its files on the party in a steel cabinet (4). With no files, erase a tick.
      also_sway: Mrs. Henderson (2) has almost noticed the sky. One sentence would decide it, and she leads the wives.
      also_sense: Stepping stones lie hidden under the grass (5), and lead to the gnome without waking a flamingo.
      also_mend: >-
        Chip's lighter fluid (2) sets light to the mailman, every time. Spared, he hands over all of Pruitt's mail.
      also_fix: The pool's pump (6) can be made to run backward, and drains it with nobody there.
      handout_title: The Maple Leaflet
      handout_icon: newspaper
      handout: |-
        ## Another perfect Saturday!

        **Our eyes and ears.** Thanks to Mr. Abbott, Miss Birch and Mrs. Crane, who never leave their front windows except as noted here.

        **Mr. Abbott** walks Pepper at ten past eleven, for ten minutes. At half past he goes to lie down for the day.

        **Miss Birch** will give her talk, “Gelatin and You,” to the ladies. She leaves when Mr. Abbott first does, and is gone for <loop_riddle.talk> minutes.

        **Mrs. Crane** has her usual half hour under the dryer at ten past eleven.

        **Lost:** a sense that something is about to happen. If found, keep it to yourself.

        ### From the by-laws

        - **Rule 4.** Keep off the grass.
        - **Rule 7.** There is nothing in the sky.
        - **Rule 9.** No resident may run an unapproved appliance. Offenders lose all powers of office.

        > **Stop press!** The salon is running <loop_riddle.late> minutes late all day.

        | 11:00 | 11:10 | 11:20 | 11:30 | 11:40 | 11:50 |
        |--|--|--|--|--|--|
        | ? | ? | ? | ? | ? | ? |

  loop_places:
    - name: Bus Stop
      part: core
      icon: bus-stop
      on_map: outdoors small seats trees
      sight: A bench, a hedge, and a milk truck coming around the corner a little too fast.
      text: >-
        At 11:00 sharp **the truck** mounts the curb: DEX save <dc> or <peril>d6, the first time. Afterward, let them
        be stylish about it. The **pay phone** rings at 11:30, and nobody has ever been here to answer. The bus never
        comes.
      hazard: DEX
    - name: The Hendersons' Barbecue
      part: core
      icon: barbecue
      on_map: outdoors fire tables
      sight: A man in a comic apron turns the same six burgers. His smile has worn through in places.
      text: >-
        **Chip Henderson** greets everyone as the new people from number 12. Each guest must give a job and a make of
        car; a bad answer is a public scene. At 11:20 he adds **lighter fluid** (CON save <dc> or <peril>d6). Stop
        him, and he is so startled by a new event that he talks.
      hazard: CON
    - name: The Treehouse
      part: core
      icon: treehouse
      on_map: small trees crates
      sight: A sign says NO GROWN-UPS. Inside, children are playing poker with terrible, ancient eyes.
      text: >-
        **<local_b>** admits anyone who can show something the Gang has **never seen**; mutations count. They explain
        the loop, and will stage one diversion an hour. Their hoard, taken from earlier visitors, includes the
        **<find_a>**.
    - name: Watch Headquarters
      part: core
      icon: binoculars
      on_map: box vehicles shelves
      sight: A two-car garage, full of men in windbreakers, and a map with you on it.
      text: >-
        **<grunts> Watchmen** ask whether they can help you, in a way that means no. They are wanderers who fitted in,
        and one is from <town>; the party knows him as Sump, and that name takes him out of the fight. A locker of
        confiscated things holds the **<find_b>**.
      fight: grunt
    - name: Pruitt's Front Lawn
      part: core
      icon: flamingo
      on_map: outdoors large statue trees
      sight: The grass has been cut with nail scissors. Pink birds stand about on one steel leg each.
      text: >-
        **<brutes> Lawn Flamingos** attack whatever touches the grass, and ignore anyone delivering a casserole.
        Pruitt is out: she spends the hour in the Model Home, which has the better kitchen. **The key** to the Model
        Home is under the gnome. If any of the three lookouts sees it lifted (see the puzzle), Pruitt takes it back
        and rewinds at once: flash.
      fight: brute
    - name: Community Pool
      part: core
      icon: pool-dive
      on_map: outdoors box water seats
      sight: Blue water, and a lifeguard who has been about to blow her whistle for a very long time.
      text: >-
        **<local_a>** lets nobody in the deep end, and does not know why. Distract her or pass her swimming test. The
        drain is a **hatch**; draining the pool takes two turns, and must be done on the last loop, before anyone
        enters the Model Home.
    - name: Number Twelve
      part: side
      icon: house
      on_map: box beds tables
      sight: Your names are on the mailbox. There are photographs of you on the stairs, on holiday.
      text: >-
        A turn spent here heals **3d6**, and tempts: ask each player what in this house their character has always
        wanted. Whoever takes it has it for good, and the clock ticks once for the lot.
    - name: Corner Drugstore
      part: side
      icon: soda-can
      on_map: small counter shelves
      sight: A soda fountain, a rack of comics, and a radio that the owner keeps turning down.
      text: >-
        Everything is **restocked each loop**, so any mundane item can be had again and again, for a dime. Nobody has
        a dime. The owner holds a raffle at 11:50. Entrants pick any number, and the winner is always <100 + 37 *
        knob>. The prize is a casserole.
    - name: Behind the Billboard
      part: side
      icon: wooden-sign
      on_map: outdoors small rubble secret
      sight: The sky comes down to the ground here, and is peeling.
      text: >-
        The dog keeps running here. Through the rip, the party can **shout to <town>**, and have one thing of any size
        pushed in. Anyone who sits out the flash in this gap may begin the next loop wherever they like.
    - name: The Model Home
      part: end
      icon: kitchen-scale
      on_map: box counter tables fire
      sight: >-
        A spotless kitchen, laid for two. A woman in pearls has one hand on an egg timer. The window is getting
        brighter.
      text: >-
        Only the key opens it, and inside it is always five to noon. She will not rewind with guests in the house.
        **Pruitt** calls **<guards> Watchmen** from the den. Taking **the timer** needs a Disarm stunt, and she
        snatches it back on any hit; smashing it takes a whole turn with it in hand. Then the bubble starts to fail,
        and there are **five minutes** to be under the pool or out in the desert.

  loop_people:
    - name: Chip Henderson
      portrait: hair-short-1 face-smile-big moustache-2
      about: the host
      wants: to eat one of the burgers
      voice: Hearty, with a twitch. “Hot enough for you? It will be!”
      ac: 12
      mind: 10
      weapon: tongs
    - name: <local_b>
      portrait: hair-bantu-knots face-suspicious
      about: boss of the Gang
      wants: to be ten
      voice: A child's voice, a convict's manner. “First loop, huh?”
      ac: 14
      mind: 15
      weapon: slingshot
    - name: <local_a>
      portrait: sunglasses hair-bun face-serious
      about: the lifeguard
      wants: to save somebody
      voice: Only imperatives. “Walk.”
      ac: 13
      mind: 11
      weapon: rescue pole

  loop_foes:
    - name: Watchman
      rank: grunt
      icon: binoculars
      ac: 12
      mind: 10
      move: 10 m
      weapon: rake
      text: Will not cross a flower bed, even to save his life.
    - name: Lawn Flamingo
      rank: brute
      icon: flamingo
      ac: 14
      mind: 8
      move: 14 m
      weapon: steel leg
      text: Moves only while nobody is looking straight at it.

  loop_villain:
    - name: Mrs. Pruitt
      portrait: hair-gray-medium glasses-5 face-smile
      icon: alarm-clock
      about: president for life, and Marjorie to her husband
      wants: five more minutes
      voice: Sweet as a paper cut. “I'm sure you didn't know.”
      ac: 16
      mind: 16
      bulk: 90
      move: 12 m
      weapon: carving knife, from several moments at once
      save: PSY
      text: >-
        **Citation:** every second round she lists everyone's faults. Each takes <blast>d6 of pure shame; a PSY save
        <dc> halves it.

  loop_clues:
    - name: The Call
      at: 1
      lesson: 3
      icon: rotary-phone
      found: At 11:30
      text: “Tell Marjorie that it's Harold. The bridge is out, and I won't make lunch. Tell her not to wait.”
    - name: Chip's Bad Back
      at: 2
      lesson: 1
      icon: spade
      found: If he talks
      text: >-
        “Did it digging, the summer we put in the pool. Funny, we went down twelve meters. The Association made us
        promise to forget.”
    - name: The Grill Dispute
      at: 2
      lesson: 2
      icon: barbecue
      found: Over burgers
      text: >-
        “Mrs. Pruitt once fined herself for a crooked blind. Stood in the corner all day. Couldn't say a word to
        anyone.”
    - name: The Gang's Best Day
      at: 3
      lesson: 2
      icon: slingshot
      found: A legend
      text: >-
        Loop 40,006: somebody proved that Mrs. Pruitt's hedge was a finger too high, and she could not punish anyone
        until noon.
    - name: Seen from the Tree
      at: 3
      lesson: 3
      icon: spyglass
      found: By telescope
      text: >-
        At five to noon Mrs. Pruitt looks up the road, takes one plate off the table, puts it back, and reaches for
        something.
    - name: The Street Plan
      at: 4
      lesson: 1
      icon: treasure-map
      found: On the wall
      text: Under the blue oblong of the pool is a dotted one, much bigger, with 200 little beds.
    - name: Approved Appliances
      at: 4
      lesson: 2
      icon: archive-register
      found: In a binder
      text: Every toaster on the street is listed, with a stamp. For the Model Home there is no timer of any kind.
    - name: An Anniversary Card
      at: 5
      lesson: 3
      icon: mailbox
      found: In the mailbox
      text: “Home by twelve, if it's the end of the world. H.” It has been read until it is soft as cloth.
    - name: A Sign Under Water
      at: 6
      lesson: 1
      icon: radioactive
      found: In the deep end
      text: >-
        On a hatch: three yellow triangles, and CAPACITY 200. It has been painted over, in a tasteful shade.

  loop_twists:
    - name: Chip Knows
      text: >-
        Chip has always remembered, and prefers this to what comes next. He reports all that he hears, and defends the
        kitchen, unless he has been shown the shelter or handed a cooked burger.
      turncoat: 1
    - name: You Have Been Here Before
      text: >-
        This is the party's ninth visit. From the second loop they find notes in their own writing, each with one true
        clue and an insult. The last says, “Do not let her offer you pie.”
    - name: The Bomb Is Tired Too
      text: >-
        On the third loop the speck calls the pay phone. It has been about to land for three centuries, and has lost
        the urge. Given somewhere else to go, and a kind word, it will miss.

  loop_riddle:
    by: knob
    1-2: {name: "11:40", back: "11:50", talk: forty, late: thirty}
    3-4: {name: "11:30", back: "11:40", talk: thirty, late: twenty}
