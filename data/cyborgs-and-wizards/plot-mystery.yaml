# A mystery: a murdered necromancer hires the party, and everyone upstairs is innocent.
recipes:
  mystery_plot:
    - {pick: detail, from: mystery_details}
    - write:
        title: Lord Pall Would Like to Know Who Did It
        pitch: >-
          A necromancer has been murdered in his own house, and he is furious. Question the suspects and name the killer
          before the will is read.
        content_notes: Comic violence, murder, ghosts and mind control.
        map_look: ruin
        summary: >-
          Last night **Lord Pall** was brained from behind with <detail>. His ghost offers <fee> credits for the
          killer's name. Without one, the law will scrap the butler, as is traditional.
        truth: >-
          His **Hat** did it. It has done all his magic for sixty years, and the new will has it buried with him. It
          commands the household linen and can ride a sleeper: it rode the Colonel. It now sits on the corpse, in the
          crypt, waiting to ride away.
        method: >-
          **A mystery.** Nobody may leave, and the suspects answer anything. Each hides one small shame, given up for a
          Psyche roll or the right clue. Pall, who forgets his last minute, drifts along interrupting. Let the players
          accuse whom they like.
        read_aloud: >-
          Thunder. The door of Gloaming Towers is opened by a robot butler in handcuffs. Behind him, a transparent old
          man is trying to kick a vase. "There you are," says the ghost. "I have been murdered. Me! I have been dead on
          four occasions, but always by appointment. One of the parasites in this house did it, and at midnight they
          read my will and get my things. Find out which. And wipe your feet; I can see through mine, and they're
          cleaner."
        cut_when_late: >-
          The Bearskin stays a rug. Pall suddenly remembers hanging up his hat that night, and how it looked at him.
        clock_name: Toward Midnight
        clock_rule: >-
          The house chimes a tick after every second room searched, for each fight, and for each wrong accusation made
          aloud.
        puzzle_name: Who Was Where
        puzzle: >-
          The study clock was smashed by the blow and shows **11:40**. With that and the **handout**, the players can
          work out the one person whom nobody saw at the time.
        answer: >-
          **The Colonel.** The study clock ran 25 minutes fast, so the blow fell at 11:15. Prudence only looks guilty.
          His hands did it, but he was asleep.
        fallback: If they settle on Prudence, Grieves coughs and asks whether they noticed when the gong went.
        too_soon: It is locked until midnight, or until somebody accuses a piece of clothing.
        bond_use: >-
          The ghost suspects everyone. He asks each hero where their bonded friend was last night, and notes the pause.
        ending: >-
          **If the Hat is caught,** Grieves is freed and inherits everything; he hires Prudence to carry trays. The Hat
          asks the party for work. **If not,** the butler is recycled, and a dead man in a very good hat is soon elected
          to something.
        handout_title: The Butler's Night Book
        handout_icon: notebook
        handout_text: |-
          *Kept by Grieves. All times are by my internal clock, which is correct.*

          **8:00.** Sounded the dinner gong. His Lordship shouted from the study that it was 8:25 by his clock and that I was a disgrace.

          **9:30.** His Lordship signed a new will, and read it aloud to the empty room.

          | Person | In company | With |
          |--|--|--|
          | Miss Prudence | 10:30 to 11:30 | Cook, weeping into cocoa |
          | Miss Prudence | 11:50 onward | The Colonel |
          | The Colonel | 10:30 to 11:00 | Myself, at billiards |
          | The Colonel | 11:25 onward | The gardener, then Miss Prudence too |
          | Myself | 11:00 to midnight | The silver, and both footmen |

          **Midnight.** Found His Lordship dead. Cleared the glasses.

          > Remember: order more mothballs. Somebody keeps taking them.
    - {gain: scenes, from: mystery_places, count: all}
    - {gain: scenes, from: mystery_detours, count: 1d2}
    - {gain: scenes, from: mystery_finale}
    - {pick: twist, from: mystery_twists}
    - {pick: villain, from: mystery_villain}
    - {pick: mob, from: mystery_mob}
    - {pick: brute, from: mystery_brute}
    - {gain: hours, from: mystery_hours, count: all, repeats: yes}
    - {gain: ticks, from: mystery_ticks, count: all, repeats: yes}
    - {gain: people, from: mystery_people, count: all}
    - {gain: factions, from: mystery_factions, count: all}
    - {gain: lessons, from: mystery_lessons, count: all}
    - {gain: clues, from: mystery_clues, count: all}
    - {gain: moments, from: mystery_moments, count: all, repeats: yes}
    - {gain: spoilers, from: mystery_spoilers, count: all, repeats: yes}

tables:
  mystery_details:
    - a bust of himself
    - a frozen leg of mammoth
    - volume nine of his memoirs

  mystery_hours:
    - name: 0:00
      text: The ghost, the butler and the book
    - {name: 0:25, text: The study; first interviews}
    - name: "1:25"
      text: The rest of the house; a break
    - name: "2:30"
      text: Gather everyone and accuse
    - name: "3:00"
      text: The reading of the will

  mystery_ticks:
    - name: 2
      text: "The lights fail. When they return, a note is pinned to a hero: IT WAS THE BUTLER, in silk thread."
    - name: 4
      text: The Dinner Jackets come to smother whoever has been cleverest, unless already beaten.
    - name: 6
      text: Midnight. The crypt is unlocked for the will, and the corpse sits up.

  mystery_factions:
    - name: Upstairs
      text: The heirs. They want the will read quickly, and would be happy for it to be the butler.
    - name: Downstairs
      text: Skeleton servants. They will open any door for Grieves's friends, and never speak ill of the laundry.

  mystery_people:
    - name: Grieves
      portrait: visor jaw-plate tie hair-no-hair-1
      who: the butler (1)
      wants: "to be scrapped without fuss. His shame: he waters the embalming fluid"
      voice: Funereal. "I could not say, sir. I could imply."
      weapon: Tea tray
      grit: 2
    - name: Prudence Pall
      portrait: hair-long-bangs face-suspicious
      who: the niece (4)
      wants: "the money. Her shame: at 11:40 she was practicing looking sad"
      voice: Too bright. "Dead? Again? How *awful*."
      weapon: Pruning shears
      grit: 1
    - name: Colonel Bunt
      portrait: lens moustache-4 face-old
      who: an old friend, mostly brass (3)
      wants: "a nap. His shame: he woke up holding the weapon"
      voice: Barks, then dozes off. "Poppycock! Popp..."
      weapon: Billiard cue
      grit: 2

  mystery_villain:
    - name: The Hat
      icon: pointy-hat
      who: the real necromancer, riding the corpse
      wants: some credit, at last
      voice: A velvet hiss. "Sixty years I was over his head."
      ac: 7
      bulk: 100
      reach: Ranged
      weapon: Bolt of hatred
      trick: Knocked off, it scuttles back on at no cost but dignity.

  mystery_mob:
    - name: Dinner Jacket
      met: In the Cloakroom (5), or at the fourth tick
      icon: sleeveless-jacket
      ac: 5
      reach: Melee
      weapon: Strangling cuffs
      trick: Empty, and hard to tell from a coat on a chair.

  mystery_brute:
    - name: The Bearskin
      met: In the Billiard Room (3)
      icon: polar-bear
      ac: 6
      reach: Melee
      weapon: Flat bite
      trick: Slides under doors, and out from under feet.

  mystery_twists:
    - name: Forty winks
      text: >-
        The Colonel dozes off at the third tick, and the Hat still has a thread in him. He sleepwalks to the crypt and
        fights in place of one guard until somebody shouts "Attention!"
    - name: I did it
      text: >-
        Prudence confesses, for the book deal. All her details are wrong, and she will take her shears to anyone who
        clears her.
    - name: The unreliable victim
      text: >-
        Pall knows perfectly well that he cannot do magic, and steers the party away from the cloakroom. Shame him
        (Psyche) and he admits that much, in a very small voice.

  mystery_places:
    - name: The Gloomy Foyer
      icon: candle-holder
      on_map: hall stairs statue
      sight: Black drapes, forty portraits of one man, and a butler dusting in handcuffs.
      task: >-
        **Grieves** offers the **handout**, and asks them not to trouble. The portraits saw nothing, being busy with
        each other, but flattery (Psyche) gets them to whisper one suspect's shame.
    - name: The Study
      icon: bookshelf
      on_map: octagon shelves counter trap
      sight: A chalk outline, which Pall says makes him look fat. Beside it lie a smashed clock and <detail>.
      task: >-
        The clock shows 11:40: start the **puzzle**. The desk is cursed, so roll Tech or be bitten by a drawer for
        <ouch>. Have the players stage the murder, with Pall directing.
      stash: in the wastebasket
    - name: The Billiard Room
      icon: eight-ball
      on_map: box tables fire
      sight: A brass soldier snores by the fire, on an enormous white rug.
      task: >-
        **The Colonel** talks while he plays, and only to someone who can pot a skull (Tech). Press him hard and the
        **Bearskin** rears up, on the Hat's orders. Fight it, or pin it under the billiard table (Might).
    - name: The Night Conservatory
      icon: carnivorous-plant
      on_map: round trees fountain
      sight: Deadly flowers, and a young woman pricing them.
      task: >-
        **Prudence** is backed against a hungry orchid and pretending not to be. Roll Might to pull her out; a failure
        frees her too, but is bitten for <ouch>. Rescued, she shows them the will she stole.
    - name: The Cloakroom
      icon: hanger
      on_map: small shelves seats
      sight: Evening wear on hooks, all facing the door. A deep armchair.
      task: >-
        The <mob_count> **Dinner Jackets** attack anyone who examines the hat stand. A hero who says "I'll be wearing
        that one" gets to question a jacket instead. It mimes something tall and pointed, then a finger across its
        collar.
      stash: in an inside pocket
    - name: The Servants' Kitchen
      icon: cooking-pot
      on_map: box counter fire shortcut
      sight: Skeletons in aprons, cooking for people with stomachs.
      task: >-
        Taste the soup for Cook, who cannot: it restores <breather> EP and as many AP, once each. The staff confirm
        every line of the night book. The dumbwaiter hides the secret way.
    - name: The Laundry
      icon: washing-machine
      on_map: ell water barrels
      sight: Steam, mangles, and a great brass bell marked WASH DAY.
      task: >-
        The **bell** unhooks with a Might roll. A moth as big as a spaniel is shut in the hamper, and will follow anyone
        who offers it a sock.

  mystery_detours:
    - name: The Seance Parlor
      icon: crystal-ball
      on_map: small round tables
      sight: A table, already rapping impatiently.
      task: >-
        Pall's four dead wives are on the line. Each answers one **yes or no** question, provided the party agrees with
        her about Pall.
    - name: The Wine Cellar
      icon: cellar-barrels
      on_map: hall barrels
      sight: Every bottle holds a last breath, labeled by year.
      task: >-
        Last night's is here. Uncork it (Tech, or it goes off for <ouch>) to hear Pall say, "Hello, Bunt, why are you
        wearing my..."
    - name: The Trophy Gallery
      icon: stag-head
      on_map: hall statue
      sight: Mounted heads, chatting.
      task: >-
        The moose saw someone pass last night, "much taller than usual, and pointed." He says so only if moved away from
        the boar (Might).

  mystery_finale:
    - name: The Family Crypt
      icon: tombstone
      on_map: cross graves altar pillars
      sight: Folding chairs, a lawyer, and the late Lord Pall laid out in his best hat.
      task: >-
        Everyone gathers, and the players make their **accusation**. If it is right, the corpse applauds slowly; if
        wrong, it cannot bear to lose the credit and corrects them. Then **the Hat** rides it at the stairs, and must be
        stopped. It tries on anyone who is down, and finds them too small. Pall's ghost begs them to mind the face.
      stash: in the Hat's lining

  mystery_lessons:
    - name: The killer dreads moths
      letter: A
      payoff: Loose the moth (7), or flutter convincingly. It spends a round shrieking.
      found_at: 2, 5 and 7
    - name: The clothes obey the wash bell
      letter: B
      payoff: Ring the bell from the Laundry (7), and the guards troop off to be laundered.
      found_at: 3, 6 and 7
    - name: The Hat did it, and did everything
      letter: C
      payoff: Make Pall admit who had the talent. At <last_legs> EP it bursts into tears and comes quietly.
      found_at: 1, 3 and 4

  mystery_clues:
    - name: Forty Portraits
      found_in: 1
      points_to: C
      icon: mona-lisa
      text: In each picture Lord Pall is working some great spell. In each, he looks surprised, and his hat looks tired.
    - name: A Smell of Camphor
      found_in: 2
      points_to: A
      icon: nose-side
      text: The murder weapon reeks of mothballs. So does the carpet, in a thin trail that leads under the door.
    - name: The Colonel's Dream
      found_in: 3
      points_to: C
      icon: night-sleep
      text: >-
        "Nodded off in the cloakroom. Dreamt I was taller and knew Latin. Woke with a red ring round my head."
    - name: The Empty Sleeve
      found_in: 3
      points_to: B
      icon: shirt
      text: The Colonel grumbles, "Jacket walked out on me last Monday, in mid-sentence. Some bell had gone downstairs."
    - name: The New Will
      found_in: 4
      points_to: C
      icon: scroll-quill
      text: >-
        Only one line has changed since the old will: "I shall be buried fully dressed, from top to toe, forever."
    - name: The Top Hook
      found_in: 5
      points_to: A
      icon: hook
      text: >-
        The highest hook on the stand is empty. It is ringed with cedar, lavender, flypaper and a very small crossbow.
    - name: Cook's Advice
      found_in: 6
      points_to: B
      icon: cook
      text: >-
        "Never ring for the wash while there's company. We had a bishop left in his socks."
    - name: The Prisoner
      found_in: 7
      points_to: A
      icon: butterfly
      text: The hamper is tied shut with hatband ribbon. A label in tiny stitches says MONSTER. DO NOT FEED.
    - name: The Twitch
      found_in: 7
      points_to: B
      icon: ringing-bell
      text: When you brush against the brass bell, your own clothes take a step toward the tub.

  mystery_moments:
    - name: A Cyborg's weapon
      seat: 1
      cue: >-
        Pall wants to know if it would have hurt less. A demonstration on the furniture shakes loose any one missed
        clue.
    - name: A Cyborg's armor
      seat: 2
      cue: The Colonel (3) served beside this very model, and tells its wearer his shame without a roll.
    - name: A Cyborg's system
      seat: 3
      cue: >-
        Grieves has the same one, and the two can talk by blinking. In private he is magnificently rude about everyone.
    - name: A Cyborg's kit
      seat: 4
      cue: Ask which item is a detective's tool, and how. It finds black silk threads wherever the killer has been.
    - name: A Wizard's first spell
      seat: 5
      cue: Pall claims he invented it. Asked to show how it goes, he pats his bare head and changes the subject.
    - name: A Wizard's second spell
      seat: 6
      cue: "Cast in the study (2), it stirs up an echo of the murder: a snore, a rustle and a thud."
    - name: A Wizard's third spell
      seat: 7
      cue: Prudence (4) has always wanted to learn it. One lesson buys her shame and her loyalty.
    - name: A Wizard's fourth spell
      seat: 8
      cue: >-
        The killer is a terrible snob about this spell. Cast it badly on purpose, and a voice from the crypt corrects
        the grammar.

  mystery_spoilers:
    - name: Speak with Dead
      text: >-
        The ghost is insulted: he is right here. Cast in the crypt, it gets three silky answers, all blaming the butler,
        from slightly above the mouth.
    - name: Detect Astral Energy
      text: The cloakroom blazes, and a faint ring glows on the Colonel's scalp. Lord Pall has never given off a spark.
    - name: See the Future
      text: Accuse any person, and the vision ends with somebody in the crypt laughing through a hatband.
    - name: Reanimate
      text: The corpse does not answer. Somebody is already using it.
