# An escape. The comment in long-adventure.yaml explains the fields.
tables:
  escape_plot:
    - name: Some Assembly Required
      places_table: escape_places
      people_table: escape_people
      foes_table: escape_foes
      villain_table: escape_villain
      clues_table: escape_clues
      twists_table: escape_twists
      shape: An escape
      look: ruin
      pitch: >-
        You sheltered from a storm in a big blue furniture store, and now there is no door. Some of the other
        customers were born here. Follow the arrows, or better, do not.
      notes: captivity, being lost
      summary: >-
        The store has swallowed the party. Its mind, **the Floor Manager**, keeps shoppers circling until they are
        tired enough to be made into furniture. There is no exit, but the store **sells one**, flat-packed. The party
        needs the right three boxes and a hex key, and must build the door against the outside wall at **the
        Checkouts**, under attack.
      opening: >-
        You remember the storm, and a yellow sign, and thinking that you would only be a minute. You wake in a lovely
        bedroom. The books are cardboard. The window is a picture of a window. Someone has tied a price tag to your
        toe, and left a catalog on your chest. Where you came in there is now a wardrobe, and a glowing arrow on the
        floor points the other way. A calm voice says, “The store will never be closing.”
      runs: >-
        **The arrows** wind through places 1 to 6 in order, by endless aisles that are not on the map, and then start
        again. Following them is safe, but each lap is a tick. Cutting across by any exit on the map takes a PSY save
        <dc> by whoever leads; on a failure they still get there, with a lamp they did not want, and a tick. The party
        needs **three boxes** (4) and **the hex key** (6). A box takes two hands, or a cart with a bad wheel. The
        Checkouts are never open to the empty-handed.
      hours:
        - start: "0:00"
          name: Waking up, and one full lap of the arrows.
        - start: "0:35"
          name: The Lost Shoppers, the cafeteria and the catalog.
        - start: "1:45"
          name: Raiding the warehouse; diving for the key.
        - start: "2:55"
          name: Building a door in the middle of a fight.
      late: <local_a> has had the hex key on a string all along, as a holy symbol.
      clock: Becoming Furniture
      ticking: Tick for a rest, a lap, a wrong box, or losing to the arrows.
      ticks:
        - Everyone's joints click. Their tags now show a name with two dots over it.
        - "Skin takes on a birch veneer: +1 AC, and −2 m of movement."
        - Each character grows a small drawer. Ask what is in it. Co-Workers come to measure them.
        - They are carried to the Checkouts as stock, with whatever boxes they chose, and start the finale lying flat.
      factions:
        - name: The Lost Shoppers
          text: >-
            Descendants of people who came in for tea lights. They know every shortcut, but think that Outside is a
            blasphemous kind of patio.
        - name: The As-Is
          text: >-
            Half-finished furniture that remembers being people. They will carry, barricade or fall on someone, for a
            promise to be taken along.
      lessons:
        - name: The Manager's voice comes through the ceiling.
          edge: hush
          text: Climb on till nine and cut the yellow cable, as an action, and there are no more Announcements.
        - name: Co-Workers must help anyone who asks.
          edge: alone
          text: Ask each for something in a far department, and off they go.
        - name: The Manager was put together wrong.
          edge: wound
          text: Turn the one loose bolt in his knee with the hex key. A quarter of him falls off, for <wound> damage.
      puzzle: The catalog shows nine products. **Which three** make a way out?
      answer: >-
        Every name is a word spelled backward. They need **EMARF, EGNIH and ELDNAH**: frame, hinge and handle. TIXE is
        only the sign. The others are a trap, a bite, a wasp, a wall and some glue.
      stuck: Someone sees a box in a mirror. Or the Wardrobe says that her own name is EBORDRAW, and waits.
      ending: >-
        The door opens on a parking lot and a real, filthy sunset. Veneer peels off in a day, though the drawers stay.
        Everyone who was promised a way out follows, blinking, and founds a very well-organized village. The tills
        hold <fee> tabs a head. One screw is left over. A party that falls is in next year's catalog, as a dining set.
      bonds: >-
        The store seats each pair in a showroom and asks them to agree on a sofa. Nothing tests a bond more. Play one
        minute of it.
      feats:
        - turn: 1
          name: A sofa bed (1) has a Lost Shopper's child in its jaws.
        - turn: 2
          name: A whole rack (4) can be pushed over, bringing every box down to the floor.
        - turn: 3
          name: The finished door has to be held upright while everyone else goes through.
      to_reach: One of the right boxes is on the very top rack (4), above the clouds.
      to_wreck: A display wall (1) is all that hides a staff corridor, free of arrows, to any one place.
      to_sway: The eldest child (6) is forty, and decides who may dive.
      to_sense: "One real book stands among the cardboard ones (1): a diary, which says to read the labels in a mirror."
      to_mend: A young shopper (2) is halfway to being a stool. Saving her wins the village outright.
      to_fix: A stock terminal (4) could have any one box fetched to the Checkouts.
      also_reach: >-
        The signs hang 9 m above the kitchens (2). From up there the whole maze is plain, and one shortcut needs no
        save.
      also_wreck: The meatball chute (3) could be brought down, burying two Co-Workers to the neck.
      also_sway: A bitter footstool (5) means to report the escape, in return for a cushion.
      also_sense: One of the brown boxes (4) has been mislabeled on purpose. Find it before it is carried off.
      also_mend: A diver from the tribe (6) has been down too long, and the colored bubbles have stopped.
      also_fix: A forklift calf (4) has a flat battery. Started, it follows you and carries everything.
      handout_title: The Catalog
      handout_icon: sofa
      handout: |-
        ## Why ever leave?

        This season, we have everything that you need to make an opening in your life. All items come flat. Some come quietly.

        | Product | Our designer says | Aisle |
        |--|--|--|
        | **PART** | “Step right in. You will want to stay.” | 4 |
        | **EMARF** | “It goes around what matters.” | 11 |
        | **TIXE** | “Green, glowing, and purely decorative.” | 2 |
        | **ETIB** | “Makes a lasting impression.” | 30 |
        | **EGNIH** | “So much turns on it.” | 17 |
        | **PSAW** | “Stripes are back, in a busy family pack.” | 8 |
        | **LLAW** | “You can never have too many.” | 1 |
        | **ELDNAH** | “Get a grip on your day.” | 23 |
        | **EULG** | “For people who feel attached.” | 9 |

        > **Limit: three boxes for each party.** Hex key not included. There is one somewhere.

        Tired? Stiff? Feeling a little square? That is just you, becoming part of our range.

        *Take a moment to reflect on our names.*

  escape_places:
    - name: Bedroom Displays
      part: core
      icon: bed
      on_map: large beds shelves
      sight: Forty perfect bedrooms, and not one has a fourth wall. A bedside table is trying to catch your eye.
      text: >-
        The table is **<local_b>**, once a scavenger from <town>, who explains the tags and asks to be carried. Lying
        down is a mistake: the **sofa beds** snap shut for <peril>d6 (DEX save <dc>). A pulled-off tag grows back.
        Behind the new wardrobe, the map's way in is solid wall.
      hazard: DEX
    - name: Kitchen Village
      part: core
      icon: kitchen-knives
      on_map: ell counter tents
      sight: Smoke rises from a dozen dream kitchens. People in curtains come out, holding tiny pencils.
      text: >-
        **Elder <local_a>** offers a home and a spouse. To win a guide, who ends all saves against the arrows,
        describe **three things about Outside** so that the village believes them. The tribe's treasure is the
        **<find_a>**, which is not in the catalog.
    - name: Meatball Hall
      part: core
      icon: meat
      on_map: hall tables counter
      sight: Gray spheres roll down a chute, forever. Tall figures in yellow shirts stand about, with no faces.
      text: >-
        **<grunts> Co-Workers** insist that everyone sit and eat. A plate heals 2d6 and ticks the clock. Refusing is a
        fight, unless the food is hidden somewhere cleverly. Spilled **gravy** floors anyone who runs.
      fight: grunt
    - name: Self-Serve Warehouse
      part: core
      icon: cardboard-box
      on_map: large box shelves crates
      sight: Brown boxes go up until there are clouds. Something with forks is nesting up there.
      text: >-
        Every item in the catalog is here, 10 m up. **<brutes> Wild Forklifts** charge whatever beeps or backs up; a
        calf can be tamed with a pallet. An opened wrong box is a tick, and holds what its name spells backward; the
        trap, the bite and the wasp each deal 1d6.
      fight: brute
    - name: Returns Desk
      part: core
      icon: return-arrow
      on_map: box counter rubble
      sight: Wobbly chairs and three-legged desks huddle under a sign that says AS-IS. They sigh.
      text: >-
        **The Wardrobe** leads them, and has tried to get out eleven times. She tells all for a new hinge, or for a
        straight answer about how she looks. The desk will **take back one tick** from the whole party, given a
        receipt. Any receipt. Forge one.
    - name: The Ball Pit
      part: core
      icon: ball-pyramid
      on_map: round pit
      sight: A sea of colored balls, with a slow swell on it. A sign says CHILDREN LEFT OVER 1 HOUR BECOME OURS.
      text: >-
        The only **hex key** glints 12 m down. A diver makes a CON save <dc> or takes <peril>d6 from the pressure and
        the smell; a rope and a hose avoid it. Pale **children** circle, and bring up the key and the **<find_b>** for
        anyone who wins at a game of their choosing.
      hazard: CON
    - name: Lighting Department
      part: side
      icon: ceiling-light
      on_map: octagon pillars
      sight: Nine thousand lamps, all on. There are no shadows, and the carpet has a tan.
      text: >-
        The arrows are **projected** from here. Ten minutes with the dimmers lets the party point them anywhere, and
        send one group of foes on an endless lap. A floor lamp begs to be switched off, just for a bit.
    - name: Behind the Wardrobe
      part: side
      icon: wooden-door
      on_map: small trees secret
      sight: Past the coats there is snow, a lamppost, and a price tag on the lamppost.
      text: >-
        A cold draft gives it away. It is the Winter Collection, and **the store cannot see in**. Rests are free of
        ticks. A previous escaper has left a practice door; studying it gives +4 on each step of assembly.
    - name: Plant Section
      part: side
      icon: flower-pot
      on_map: large trees water
      sight: A plastic jungle. In the middle, under a leak, grows one real dandelion.
      text: >-
        The drip is **rain**. The Lost Shoppers would believe anything after seeing this, and twenty would come to
        hold the Checkouts, removing two foes. The plastic ferns are jealous, and trip anyone who picks it.
    - name: The Checkouts
      part: end
      icon: shopping-cart
      on_map: hall counter machines
      sight: >-
        Thirty tills, all closed, before a blank blue wall. A stack of shelving unfolds, and puts on a name badge.
      text: >-
        **The Manager** and **<guards> Co-Workers** would like to know if you found everything. The door takes **three
        steps**, one a round: the frame is a feat of strength, the hinges need <dc> on d20 + DEX die, and the handle
        needs 22 on d20 + INT. Without the hex key, each is at −5. A player may reroll by giving the instructions in
        mime. A missing part can be torn off the Manager with a Peel stunt. Once it opens, anyone may leave as a move.

  escape_people:
    - name: Elder <local_a>
      portrait: hair-gray-medium face-old scarf
      about: chief of the Lost Shoppers
      wants: to find the tea lights at last
      voice: Speaks in slogans, gravely. “Small spaces, big ideas, my child.”
      ac: 11
      mind: 13
      weapon: curtain rod
    - name: <local_b>
      icon: desk
      about: a bedside table
      wants: legs that bend
      voice: Chirpy, and rattles when afraid. “You can put things on me, I don't mind.”
      ac: 13
      mind: 10
      weapon: sharp corner
    - name: The Wardrobe
      icon: closed-doors
      about: leader of the As-Is
      wants: a twelfth try
      voice: A weary drill sergeant with an echo. “Get in, all of you.”
      ac: 15
      mind: 12
      weapon: toppling

  escape_foes:
    - name: Co-Worker
      rank: grunt
      icon: person
      ac: 12
      mind: 8
      move: 10 m
      weapon: tape measure, 5 m
      text: Says “Hey!” with each blow. Folds flat when beaten.
    - name: Wild Forklift
      rank: brute
      icon: forklift
      ac: 14
      mind: 9
      move: 12 m
      weapon: tines
      text: May lift its victim 4 m in place of damage, and forget them there.

  escape_villain:
    - name: The Floor Manager
      icon: bookshelf
      about: three meters of shelving
      wants: everything in its place, including you
      voice: Level, friendly, from above. “You would look good in white.”
      ac: 13
      mind: 12
      bulk: 115
      move: 10 m
      weapon: swinging shelves
      save: PSY
      text: >-
        **Announcement:** every second round, a special offer drills into each skull for <blast>d6, or half on a PSY
        save <dc>.

  escape_clues:
    - name: The Voice Skips
      at: 1
      lesson: 1
      icon: speaker
      found: Overhead
      text: A mouse runs along a yellow cable. As it stops to chew, the calm voice stutters and your head clears.
    - name: A Wall Painting
      at: 2
      lesson: 1
      icon: cave-entrance
      found: In a pantry
      text: A hero stands on till nine, biting a yellow snake. All around, people uncover their ears.
    - name: A Nursery Rhyme
      at: 2
      lesson: 2
      icon: prayer
      found: Sung by children
      text: “Yellow man, yellow man, don't take me. Where are the napkins? Aisle ninety-three.”
    - name: Back of a Badge
      at: 3
      lesson: 2
      icon: id-card
      found: On a tray
      text: A guest's question comes before ALL other duties. Walk them there. Walk there even if they do not come.
    - name: A Faithful Employee
      at: 4
      lesson: 2
      icon: skeleton
      found: Between the racks
      text: Bones in a yellow shirt, still reaching for a top shelf. The note in its hand says “left-handed ladle?”
    - name: An Old Carton
      at: 4
      lesson: 3
      icon: cardboard-box-closed
      found: Flattened
      text: "MANAGER, 1 OF 1. Taped inside is a bag with one washer in it, marked IMPORTANT: LEFT KNEE."
    - name: Attempt Number Eight
      at: 5
      lesson: 1
      icon: scissors
      found: The Wardrobe's story
      text: >-
        “I got right up to the Manager. He hasn't a mouth, you know. It's all piped in. Then he announced, and I lost
        a drawer.”
    - name: A Recall Notice
      at: 5
      lesson: 3
      icon: papers
      found: On the desk
      text: Our Manager may collapse if a certain bolt is given a quarter turn. Do not tell guests which.
    - name: A Crayon Drawing
      at: 6
      lesson: 3
      icon: pencil
      found: Floating
      text: A tall man made of shelves, with one leg on backward. He is hiding a little bent key among the balls.

  escape_twists:
    - name: The Elder Is Staff
      text: >-
        Elder <local_a> wears a yellow shirt under the curtains, and keeps the tribe content in return for staying
        flesh. The Elder defends the Checkouts, unless shown a tag on that same old toe.
      turncoat: 1
    - name: One Screw Short
      text: >-
        The handle lacks its last screw, as the party finds in the finale. The only match is holding <local_b>
        together, who has already worked this out and gone quiet. The Manager is full of them, too.
    - name: The Store Is Walking
      text: >-
        It is migrating, and tilts at every tick. A real window (put it in the Warehouse) shows that it will sit down
        on <town> by morning. The Manager steers; beaten, he can be asked to park.
