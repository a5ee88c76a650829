tables:
  # The register gives these three their ages and heights by the part that each is dealt.
  paper_children: [Ivo, Lupe, Maud]

recipes:
  rescue_plot:
    - {pick: paper_child, from: paper_children}
    - {pick: tall_child, from: paper_children, where: item != paper_child}
    - {pick: young_child, from: paper_children, where: item != paper_child and item != tall_child}
    - write:
        villain: Nanny Evermore
        teacher: Miss <surname_a>
        parent: Alderman Askew
    - write:
        title: The Class Outing
        pitch: Twelve children have wandered into a confiscated pop-up book, and it is closing. Go in and count heads. A rescue.
        content_notes: Children in danger, who come to no lasting harm; being crushed; fire.
        map_look: country
        summary: >-
          A school party touring the post has fallen into a **pop-up book**. Its keeper, **Nanny Evermore**, has not been read for ninety years, and is closing the covers to keep them. Pressed children become
          pictures. The **twelve** are scattered in four groups, along with one **extra** who was drawn here. The only way out is the last page.
        briefing: >-
          The book lies open on the floor of the evidence shed, as big as a barn door. A paper forest stands up out of it, and a very small sandwich lies on the path. “I turned my back for one second,” says the teacher.
          Somewhere inside, tiny voices are singing. The front cover creaks, and lifts a hand’s width off the ground. The chief wedges it with a filing cabinet, which begins to buckle. “Twelve went in,” says the chief. “I want twelve.”
        procedure: >-
          Give out the register, and let the players count it. The teacher and the Alderman come too. Everything here is paper and works by **tabs** and **wheels**. The agents may split up. Each group of children must be found and then **persuaded**; on a failed check they come anyway,
          after a tick. Give every group to a player to mind, and ask now and then what it is up to. Children are never attacked.
        timetable: |-
          **0:00** Who is good with children?
          **0:20** Into the book; two groups found.
          **1:25** Silverfish.
          **1:55** Recess.
          **2:05** The other groups; calling the roll.
          **3:00** The last page. Home time is 3:45.
        cuts: The last group comes running by itself, needing the toilet, with that page’s clues.
        clock_name: The covers
        clock_size: 8
        clock_rule: Tick for every second place, and for a rest. From the third tick, each one **folds flat** the lowest-numbered place with nobody in it. Cross it out; crawling through deals 1d6.
        skirmish: >-
          They come up through the gutter of the page, eating the scenery. The children cheer, and must be kept from helping. Each
          round one more piece of cover is gone, and a thrown notebook keeps a silverfish busy for two turns.
        too_soon: She is only a voice until the last page. “But they could not find her,” she says, and they cannot.
        ploys: >-
          A hole cut in a page leads only to its other side. Contacts can be shouted to. An Instant Camera shows the paper child as a drawing.
        puzzle_name: thirteen heads
        puzzle: >-
          Thirteen answer the roll. The book has added a child to the register and to everyone’s memory, but missed the penciled note about partners.
          Only twelve can leave: unless the agents know whom to hold back, the last in line is a real child.
        answer: >-
          **<paper_child>.** The pairs are Ada and Gus, Bo and Hana, Ezra and Kit, Dinah and Juno, Cruz and <tall_child> (Gus is taller, but taken), Fen and <young_child> (Kit is younger, but taken).
        fallback: Seen exactly from the side (Notice <tricky>), <paper_child> is not there. The child does not know, and would like to come. A visa in the right name would do it, and any agent can write one.
        finale: >-
          Nanny has made thirteen beds. Her tin soldiers bar the back cover, and the **Big Bad Wolf** unfolds from the gutter, in six hinged sections. The sky is coming down: from round four, everyone fights on their knees, and a move is 4 m.
        ending: >-
          The way out is through the **D** of THE END, and it opens once Nanny and the Wolf are stopped. One action sends a group through. The book
          shuts after round twelve; if a real child is still inside, the case is lost.
        unarmed: Get behind the Wolf and work his tabs the wrong way (Repair or Larceny <tricky>). He tears, for <wear>.
        won: >-
          The class tumbles out, slightly creased, and votes it the best trip ever. If the book is given to the school, Nanny is read every Friday, and keeps nobody. Ask what the agents put on <paper_child>’s papers.
        lost: The book shuts. The agents are on page nine, well drawn, and the next team is being briefed.
        bond_scene: The children ask loudly whether each agent and their partner are married, or enemies. A straight answer gives +2 to persuade that group.
        tongue_scene: The book has been translated often. These characters remember an agent’s edition, and point to the nearest children.
        first_cache: baked into the Gingerbread House
        second_cache: in the dragon’s hoard
        handout_title: Register of Class Three
        handout_icon: notebook
        handout_text: |-
          | Name | Age | Height | Remarks |
          |---|---|---|---|
          | Ada Quill | 8 | 128 | Bites |
          | Bo Lantry | 8 | 125 | Glasses; asks why |
          | Cruz Medd | 9 | 133 | Is not allowed matches |
          | Dinah Roe | 8 | 127 | Sensible; carries the bucket |
          | Ezra Finch | 8 | 124 | Recorder, alas |
          | Fen Askew | 9 | 130 | No trouble at all |
          | Gus Quill | 8 | 141 | Is bitten |
          | Hana Sorrel | 9 | 129 | Glasses; corrects me |
          | Ivo Tarn | <9 if tall_child is Ivo else 7 if young_child is Ivo else 8> | <138 if tall_child is Ivo else 119 if young_child is Ivo else 135> | Cries at maps |
          | Juno Peck | 8 | 126 | Gets travel sick |
          | Kit Marlow | 6 | 115 | Recorder; moved up a year |
          | Lupe Arden | <9 if tall_child is Lupe else 7 if young_child is Lupe else 8> | <138 if tall_child is Lupe else 119 if young_child is Lupe else 135> | Has a toad somewhere |
          | Maud Tilling | <9 if tall_child is Maud else 7 if young_child is Maud else 8> | <138 if tall_child is Maud else 119 if young_child is Maud else 135> | Loses mittens |

          > *In pencil:* Partners! The twins together. Both pairs of glasses together. Both recorders together, at the back. The bucket with whoever will need it. Then Cruz with the tallest who is left, and Fen with the youngest who is left.
    - gain: alarms
      count: all
      repeats: no
      from:
        - {name: "2", text: "The sun, on its stick, drops a notch. Nanny’s voice calls that it is nearly bedtime."}
        - {name: "4", text: "**Skirmish:** silverfish pour from the fold, as long as canoes."}
        - {name: "6", text: "Children not yet found have black outlines, and talk in rhyme."}
        - {name: "8", text: "Everything slides to the last page. Missing children are already in bed, and take an action each group to wake."}
    - gain: _people
      count: all
      from:
        - {name: Nanny Evermore, who: the narrator, wants: never to be put down again, voice: "tells you what you do. “And the silly agents felt very sleepy.”", portrait: hair-gray-bun glasses face-smile scarf, icon: open-book, dodge: 12, aim: 5, stamina: 12, weapon: pinking shears, damage: 1d8, trick: "Narrates her next victim a round ahead, and is always right."}
        - {name: <teacher>, who: who insists on coming, wants: the right number of anything, voice: "carries for miles. “I am WAITING, dragon.”", portrait: hair-bun face-driven, icon: teacher, dodge: 12, aim: 3, stamina: 10, weapon: ruler, damage: 1d6}
        - {name: <parent>, who: a parent helper, wants: his son Fen out first, voice: "important. “Do you know who I am? Does the duck?”", portrait: top-hat face-contempt moustache-4, icon: person, dodge: 11, aim: 3, stamina: 10, weapon: umbrella, damage: 1d8}
        - {name: The Woodcutter, who: cut out badly, wants: to be in a different story, voice: "simple sentences. “See the axe. The axe is tired.”", portrait: hair-hat-beanie beard-full-2 face-solemn, icon: wood-axe, dodge: 10, aim: 4, stamina: 12, weapon: card axe, damage: 1d8}
    - gain: factions
      count: all
      from:
        - {name: The Illustrations, text: "long for readers, and stall the agents with songs. They change sides for a promise of a library."}
        - {name: The Scribbles, text: "are crayon monsters left by an early owner. They hate Nanny, and will carry one group anywhere for a new color."}
    - pick: twist
      from:
        - {name: A private arrangement, turns: <parent>, text: "<parent> has been promised his own child in return for the rest. Unless shamed out of it, he takes a tin soldier’s place on the last page."}
        - {name: The first reader, text: "The Woodcutter is a real boy, pressed ninety years ago. His name, Edwin, is written in the Margin. Told it, he can leave too, and holds up the sky for two ticks."}
        - {name: Cruz has matches, text: "At tick 3, the last place that the agents left is on fire. It spreads one place a tick, and deals 1d6 to agents who enter, until a chain of buckets (Athletics <tricky>) brings the paper sea."}
    - gain: _findings
      count: all
      from:
        - {letter: A, name: The soldiers share one tab, text: "It sticks out at the foot of the page, marked MARCH.", skill: Athletics, effect: rout, use: "Haul on it. The front rank, half or just over, marches off the edge."}
        - {letter: B, name: The Wolf has been mended, text: "His neck is held on with old tape.", skill: Notice, effect: crack, use: "Find the end of the tape and peel. There goes <crack> vitality."}
        - {letter: C, name: Nobody ever finished the story, text: "Nanny does not know that books get read again.", skill: Diplomacy, effect: yield, use: "Tell her an ending, and have the children shout “Again!” She drops the shears."}
    - gain: _clues
      count: all
      from:
        - {name: The bookmark, at: 1, proves: C, icon: bookmark, text: "A ribbon as wide as a road lies where it was left, one page from the end. It is ninety years deep in dust."}
        - {name: In step, at: 2, proves: A, icon: toy-mallet, text: "A patrol of tin soldiers goes by. One trips on a root, and all the rest fall over with him."}
        - {name: What Ada bit, at: 3, proves: B, icon: fangs, text: "“A big dog came and I bit it in the neck. It tasted like birthday presents. It was all sticky.”"}
        - {name: Under the sea, at: 4, proves: A, icon: gear-stick, text: "Below the waves you can see the works. One long strip runs toward the last page, with a row of tin boots glued to it."}
        - {name: The mermaid’s question, at: 4, proves: C, icon: mermaid, text: "“Is it true that after the last page there is nothing? Nanny says so. She has never let us get there.”"}
        - {name: The pig’s boast, at: 5, proves: B, icon: pig-face, text: "“He huffed so hard his head came off. Somebody’s mother fixed it, but it’s gone yellow.”"}
        - {name: Printer’s instructions, at: 6, proves: A, icon: papers, text: "On the back of the dragon: “Fig. 12. Pull MARCH to make all the soldiers go away. Do not force.”"}
        - {name: In crayon, at: 7, proves: B, icon: pencil, text: "A huge drawing of a wolf in two pieces, and a crying child. Underneath: I DID NOT MEEN TO."}
        - {name: The inscription, at: 7, proves: C, icon: quill, text: "In grown-up ink: “We will finish it tomorrow, darling.” The words have been traced over, many times, with a scissor point."}
    - gain: _places
      count: all
      from:
        - name: Once Upon a Time
          icon: open-book
          on_map: statue trees
          look: Four words as tall as elms, with a path going in under the U.
          act: "The way back is only a picture now. A **duck** in a bonnet lets nobody by until each has said what kind of story person they are. The book believes them: +2 on one check that fits."
        - name: The Deep Dark Wood
          icon: forest
          on_map: large trees
          look: Six rows of flat trees. Eyes slide left and right on a strip.
          act: "**Bo, Hana and Ivo** are up a tree, arguing about where they are. The Woodcutter is chopping it, because that is all he does. Stop his **wheel** (Repair <tricky>), and then admit to Hana that she was right."
        - name: The Gingerbread House
          icon: gingerbread-man
          on_map: small box indoors fire tables
          look: A third of it has been eaten, although it is cardboard.
          act: "**Ada, Gus and Juno** have put the witch in the oven, and are selling tickets. Juno is about to be ill. Cure her (Medicine <tricky>) or get the bucket in time. The **witch**, let out, will fly anyone to one other place."
        - name: The Wavy Sea
          icon: big-wave
          on_map: large water
          look: Three blue strips saw to and fro, with edges like razors.
          act: "**Cruz, Ezra and Kit** have turned pirate. Time the waves (Athletics <tricky>, or 1d6) to board. They obey only a worse pirate (Intimidate <tricky>), or anyone who will sit through the recorder duet."
        - name: The Alphabet Farm
          spare: 1
          icon: barn
          on_map: cages stalls
          look: An ant, a bear, a cow, and so on. The X is a fraud.
          act: "The farmer gives away anything at all, if the players can ask for it in a sentence whose words run in **alphabetical order**. It is made of paper, and works once."
        - name: The Missing Page
          spare: 2
          icon: tear-tracks
          on_map: hall pit rubble
          look: The world stops at a torn edge. Half a giant stands there, embarrassed.
          act: "Let the players **make up** what happened here, one sentence each. It comes true as they say it, and the added thickness props the book open: erase a tick."
        - name: The Three Pigs’ Estate
          icon: pig
          on_map: tents rubble
          look: Straw, sticks, and a show home with a flag.
          act: "No children here, but the **brick house** will not fold, so a rest in it costs no tick. The pigs lend it in return for a survey saying that straw is fine (Bluff <easy>)."
        - name: The Dragon’s Mountain
          icon: dragon-head
          on_map: cave stones stairs
          look: It springs up as you turn the corner, and roars by means of a comb.
          act: "**Dinah, Fen, Lupe and Maud** are having a nice time. Lupe will not leave without her **toad**, which has been crowned. Depose it lawfully (Bureaucracy <tricky>) or creep past the dragon and pocket it (Stealth <tricky>)."
        - name: The Margin
          icon: pencil
          on_map: hall stones
          look: White on every side, and one enormous jam thumbprint.
          act: "Nanny cannot hear or narrate here, so it is the place to **call the roll**. The Scribbles come sniffing. Calm them (Survival <tricky>) and they draw one door, between any two places."
        - name: The End
          icon: bed
          on_map: huge box beds pillars
          look: A night nursery under a paper moon. Two words stand against the far wall.
          act: "Nanny asks whether everyone has brushed their teeth. She lets the agents go at once, if they leave the **children**."
    - gain: _foes
      count: all
      from:
        - {name: Silverfish, role: Raider, icon: earwig, dodge: 13, aim: 3, stamina: 7, weapon: mandibles, damage: 1d6, trick: "Eats the ground from under you. Prefers a passport to a person."}
        - {name: Tin Soldier, role: Guard, icon: guards, dodge: 13, aim: 3, stamina: 8, weapon: bayonet, damage: 1d8, trick: "Moves only in straight lines, along a slot."}
        - {name: The Big Bad Wolf, role: Heavy, icon: wolf-howl, dodge: 11, aim: 5, stamina: 10, weapon: huff and snap, damage: 2d6, trick: "Must stop to answer any remark about the size of his features, once."}
    - gain: _moments
      count: all
      repeats: no
      from:
        - {name: Customs Inspector, skill: Search, deed: "turns out thirteen sets of pockets, and one has nothing in it at all", favor: "admits a paper child as printed matter"}
        - {name: Interpreter, skill: Diplomacy, deed: "speaks Scribble, and enlists the big purple one", favor: "reads aloud from outside, which lifts the cover a tick"}
        - {name: Deserter, skill: Intimidate, deed: "has a group fall in by the left, and they adore it", favor: "jams a rifle rack in the hinge"}
        - {name: Smuggler, skill: Stealth, deed: "slips between two pages, and through a folded place unhurt", favor: "will take a thirteenth passenger, no questions"}
        - {name: Field Medic, skill: Medicine, deed: "rubs a flattened child round again, outline and all", favor: "lowers twelve lollipops on a string"}
        - {name: Rift Surveyor, skill: Knowledge, deed: "reads the creases, and chooses which place folds next", favor: "owns a copy, and looks ahead"}
        - {name: Scrap Mechanic, skill: Repair, deed: "rigs a rubber band that pops one folded place back up", favor: "gets a jack under the cover"}
        - {name: Radio Reporter, skill: Bluff, deed: "out-narrates Nanny for one sentence, which comes true", favor: "puts the parents on the air, calling"}
        - {name: Bounty Tracker, skill: Survival, deed: "follows the crumbs to every group, and counts twelve sets of prints", favor: "rules on custody of an illustration"}
        - {name: Hedge Scholar, skill: Knowledge, deed: "had this book as a child, and remembers any one clue", favor: "offers Nanny a place on the open shelves"}
        - {name: Camp Advocate, skill: Diplomacy, deed: "organizes the Illustrations, who walk out of one scene", favor: "has four hundred children and no books"}
        - {name: Carnival Sharp, skill: Larceny, deed: "finds a coin behind an ear, and that group follows anywhere", favor: "prompts a showstopping ending"}
    - {gain: _speakers, count: all, from: [the third pig, the man in the moon, a goose girl, the witch’s cat, a spare prince, the dish who ran away, a troll between bridges]}
