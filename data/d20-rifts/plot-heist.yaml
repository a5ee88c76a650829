tables:
  vault_keys: [amber, bone, glass, iron, salt, coral, slate]

recipes:
  heist_plot:
    - {draw: key_one, from: vault_keys}
    - {draw: key_two, from: vault_keys}
    - {draw: key_three, from: vault_keys}
    - {draw: key_four, from: vault_keys}
    - {draw: key_false, from: vault_keys}
    - write:
        villain: Director Gault
        teller: Miss <surname_a>
        cracksman: Uncle <surname_b>
        pawned_name: Tibby <surname_c>
    - write:
        title: The Bank of Last Resort
        pitch: A bank has taken three hundred refugees’ names as security. Case it by day and rob it by night. A heist.
        content_notes: Debt; loss of identity; gun violence; border controls.
        map_look: ruin
        summary: >-
          **Director Gault** lent the transit camp soup money and took their **names** as security. He keeps them as
          finches, and auctions them at midnight. His bank stands inside a rift, where no warrant runs, so the agents must
          rob it. They need the five **keys** from the Boardroom, the order to turn them in, and an answer to the thing in the vault.
        briefing: >-
          A woman sits in the chief’s office. You have known her for years, and you cannot think what she is called. Nor can she.
          “Three hundred like her,” says the chief. “No name, no visa. The bank sells the lot at midnight, and it is all quite
          legal. So I forbid you to visit before it shuts at four, and I especially forbid you to go back after dark. Here is their
          brochure. Leave your badges in the dish.”
        procedure: >-
          Give out the brochure, and sketch the floor plan. **By day** the agents tour as customers, anywhere but the vault, and each may plant or
          arrange one thing. **By night** they get in with an invitation, a uniform, a rented box or Larceny <tricky>, and do the jobs marked *Night*.
          Once each, an agent may spend 1 GP on a **flashback**: they say what they fixed earlier, and a failed check succeeds.
        timetable: |-
          **0:00** Introductions; the nameless woman.
          **0:20** The daylight tour.
          **1:25** Planning over supper, then a break.
          **1:50** The break-in, the keys, the ferrets.
          **3:00** The Aviary Vault.
          **3:45** Getaway and roll call.
        cuts: End the tour after four rooms, and let <teller> leave the keys in a coat pocket.
        clock_name: The alarm
        clock_size: 8
        clock_rule: >-
          Tick for each failed check, any gunfight, and an hour’s rest in a cupboard. A failed job still gets done, noisily. By day the alarm stops at
          three.
        skirmish: >-
          Ferrets in tiny eyeshades pour out of the speaking tubes, wherever the agents are. A fight with no shots fired does not
          tick the alarm. They report to nobody, and once half are out the rest can be bought with a sandwich.
        too_soon: >-
          At a blow, or at the sound of his real name, he touches his watch chain and is behind the vault door. Tick twice.
        ploys: >-
          The vault door knows Gault by his weight, so no disguise fools it. The walls are 2 m thick, which is too much for a Spare Doorknob.
        puzzle_name: five keys
        puzzle: >-
          The vault door has four keyholes and a motto: OUR DIRECTORS, AS THEY SERVED. The brochure says who held which key.
          A wrong order ticks the alarm.
        answer: >-
          **<capital key_one>, <key_two>, <key_three>, <key_four>:** the fire, the cheap roof, the flood, the drying out. Lord Remit
          never served, and his <key_false> key is a decoy.
        fallback: Education <easy> recalls that the fire came first. <cracksman> can drill the door for two ticks.
        finale: >-
          Gault is tying lot numbers to small legs, with his porters and the **Compound Interest**, a heap of coins with a bull’s shoulders.
          The **cage** hangs 6 m up. Lowering it takes two actions at the winch. Any shot that rolls a natural 1 wings a finch, and somebody is short of a syllable for life.
        ending: >-
          The job is done when the cage is down and neither Gault nor the Interest can give chase. If the agents fall, or run without it, the sale
          goes ahead.
        unarmed: Dispute its arithmetic (Bureaucracy or Knowledge <tricky>) and the Interest sheds <wear> vitality in small change.
        won: >-
          The finches cross the camp at dawn and drop into the tents, one each. The woman in the office is called Marguerite. The chief reads
          of the robbery with great surprise. Unless the loan book was burned, the bank will sue. Ask who kept a souvenir.
        lost: The agents wake in the street, unable to introduce themselves. The buyer’s barge leaves on Friday.
        bond_scene: The Scales ask each agent what their partner is worth to them. An honest answer earns that partner one reroll.
        tongue_scene: >-
          Staff who hear the talk of home overlook a blunder. This cancels two ticks in all.
        first_cache: in Safe Deposit
        second_cache: in Gault’s desk
        handout_title: A Century of Trust
        handout_icon: bank
        handout_text: |-
          ### The Bank of Last Resort
          *When everyone else has said no, we ask what else you have.*

          We lend against voices, shadows, birthdays and names. Open ten until four. Tours are free; leaving is by arrangement.

          ### Those who guided us
          Each director’s key hangs proudly beneath the portrait.

          | Name | Key | Fondly remembered |
          |---|---|---|
          | Mrs. Gross | <capital key_three> | Stayed at her desk when the cheap roof let in the flood. Is there still. |
          | Canon Nett | <capital key_four> | Dried every ledger by hand, and charged the customers for the towels. |
          | Lord Remit | <capital key_false> | Elected by acclaim after the flood. Eaten on the way to his first day. |
          | Mr. Tare | <capital key_two> | Built over the ashes in nine days, saving a fortune on tiles. |
          | Dame Usance | <capital key_one> | Stored the lamp oil next to the stove, to spare the clerks a walk. |

          Our present head, Director Gault, needs no key. The door knows him.

          > **Tonight at midnight:** a sale of over three hundred fine names, one careful owner. Bring a cage.
    - gain: alarms
      count: all
      repeats: no
      from:
        - {name: "2", text: "The portraits open their eyes. Whisper, players included."}
        - {name: "4", text: "**Skirmish:** the ferrets are let out. They also come when the keys are lifted."}
        - {name: "6", text: "Shutters drop. Changing rooms takes one Athletics or Larceny check, <easy>."}
        - {name: "8", text: "The vault swings open. Gault is expecting them, and his side acts first."}
    - gain: _people
      count: all
      from:
        - {name: Director Gault, who: a smile with a bank behind it, wants: to be somebody by midnight, voice: "warm and sorrowful. “I only wish the rules allowed it.”", portrait: top-hat tie face-contempt hair-gray-short moustache-3, icon: top-hat, dodge: 13, aim: 4, stamina: 12, weapon: derringer, damage: 1d8, trick: "Offers whoever is most hurt a loan of 10 vitality, against their name."}
        - {name: <teller>, who: head teller, wants: to be asked for help just once, voice: "counts under her breath. “I could not possibly mention the Boardroom.”", portrait: glasses hair-bun face-serious, icon: person, dodge: 12, aim: 3, stamina: 9, weapon: bill spike, damage: 1d6}
        - {name: <cracksman>, who: a retired safecracker who waits outside with a van, wants: one last door, voice: "deaf, so he shouts. “ARE WE BEING STEALTHY?”", portrait: face-old hair-no-hair-1 beard-full, icon: person, dodge: 11, aim: 4, stamina: 11, weapon: crowbar, damage: 1d8}
        - {name: The Margravine of Moths, who: the chief bidder, wants: a fresh name for every day of the year, voice: "a dry flutter. “Is yours taken?”", portrait: antennae wings hair-long face-calm, icon: butterfly, dodge: 14, aim: 3, stamina: 8, weapon: hatpin, damage: 1d6}
    - gain: factions
      count: all
      from:
        - {name: The Nameless, text: "wait outside. Nobody remembers them for a minute together, so they make perfect lookouts. They want no finch harmed."}
        - {name: The Bidders, text: "loathe each other. Any of them will smuggle in a “servant” who promises to spoil a rival’s evening."}
    - pick: twist
      from:
        - {name: The inside woman, turns: <teller>, text: "<teller> is helping so as to steal the cage herself. In the vault she fights in place of one porter, until offered Gault’s job."}
        - {name: A second gang, text: "Three nuns are robbing the bank tonight too, and reach the Boardroom first. They trade the keys for a lift in the van, and leave the agents to the ferrets."}
        - {name: A late entry, text: "One agent’s name was pledged by a relative. At the third tick nobody can say it, at the table either, until the cage opens."}
    - gain: _findings
      count: all
      from:
        - {letter: A, name: The porters are debtors too, text: "Their names are in tonight’s sale, and they have not been told.", skill: Diplomacy, effect: rout, use: "Read out their lot numbers. Half the porters, rounded up, take off their caps and go."}
        - {letter: B, name: The Interest shrinks when paid, text: "Nobody has ever been allowed to repay a chit.", skill: Larceny, effect: crack, use: "Post one chit in the slot behind its ear. It loses <crack> vitality, once."}
        - {letter: C, name: Gault pawned his own name, text: "He is <pawned_name>, the gray finch, and he misses it. “Gault” came with the desk.", skill: Sense Motive, effect: yield, use: "Pick the moment and call him by it. He sits on the floor and fights no more."}
    - gain: _clues
      count: all
      from:
        - {name: Blank badges, at: 1, proves: A, icon: id-card, text: "Every porter’s name badge is blank. They call each other “you,” and flinch at birdsong."}
        - {name: The closed window, at: 1, proves: B, icon: wooden-sign, text: "The REPAYMENTS window is bricked up. A sign says: NO COINS NEAR THE VAULT, BY ORDER."}
        - {name: No weight, at: 2, proves: C, icon: weight-scale, text: "The Scales remark that anyone with a name weighs an ounce extra. The Director does not."}
        - {name: Sale catalog, at: 3, proves: A, icon: open-book, text: "Lots 302 to 321 are described as “ex-staff, from tomorrow.” Lot 1 is gray and not for sale."}
        - {name: Accident book, at: 4, proves: B, icon: notebook, text: "“Dropped a chit down its ear. It went the size of a calf. Docked a year’s pay.”"}
        - {name: Wage slips, at: 4, proves: A, icon: papers, text: "Each slip ends: “Your security will be returned shortly.” The oldest is nineteen years old."}
        - {name: A child’s mitten, at: 5, proves: C, icon: gloves, text: "Box 1 holds a mitten labeled <pawned_name>, and a pawn ticket for one bowl of soup."}
        - {name: Keeper’s minutes, at: 6, proves: B, icon: scroll-quill, text: "“Resolved: to solder over the slot behind its ear. Deferred, on grounds of cost.”"}
        - {name: The gray feather, at: 7, proves: C, icon: feather, text: "Birdseed, a gray feather, and a blotter on which someone has tried over and over to write <pawned_name>."}
    - gain: _places
      count: all
      from:
        - name: The Banking Hall
          icon: bank
          on_map: large hall counter pillars
          look: Marble, hush, and a rope maze with one skeleton in it.
          act: "<teller> signs in visitors. Bluff <easy> passes as rich, or else a porter trails the tour. *Night:* the **floor** rings like a till. Cross on the ropes (Athletics <tricky>) or in socks stuffed with banknotes."
        - name: The Valuation Room
          icon: weight-scale
          on_map: round dais
          look: Brass scales as tall as a house clear their throat.
          act: "The **Scales** price all who pass, aloud, and adore gossip. *Night:* they shout for help unless kept talking. They want a true secret from one agent, or a fine false one (Bluff <tricky>)."
        - name: The Sale Room
          icon: gavel
          on_map: large box seats dais
          look: Gilt chairs, some with holes cut for tails.
          act: "The **Margravine** is here early, and will swap her spare invitation for the loan of a middle name. *Night:* the bidders are at cocktails. Starting a quarrel (Diplomacy <tricky>) draws off the staff and erases a tick."
        - name: The Porters’ Lodge
          icon: coffee-pot
          on_map: small tables cages
          look: A kettle, twenty pegs, and a hutch that is growling.
          act: "The porters deal anyone into their card game. Lose gracefully and borrow two **uniforms**. The **ferrets** can be overfed (Survival <tricky>), so that two sleep through the skirmish."
        - name: The Tube Room
          spare: 1
          icon: pipes
          on_map: octagon machines
          look: Four hundred brass pipes inhale together.
          act: "Every alarm travels by **canister**. Repair <tricky> sends the next two ticks to the staff lavatory. A thin agent can be posted to any room but the vault, and arrives with 1d6 damage and a receipt."
        - name: The Foreclosure Garden
          spare: 2
          icon: fruit-tree
          on_map: trees fountain
          look: Repossessed summers stand about in tubs.
          act: "It is always a lovely afternoon here, and a **rest** costs no tick. Leaving takes a Will save, <easy>, or a friend to pull. The gardener will hide any one thing in a wheelbarrow until nightfall."
        - name: Safe Deposit
          icon: locked-chest
          on_map: hall shelves
          look: Small steel doors. Behind some, things are knocking.
          act: "Renting a **box** costs 1 chit, and anything may be left in it, guns and colleagues included. Only **box 1** has no dust on it. Its hinge is worn out; opening it without a mark is Larceny <tricky>."
        - name: The Boardroom
          icon: key
          on_map: box tables statue
          look: Five portraits doze, each above a key on a hook.
          act: "By day the portraits wake if a key is touched. *Night:* the **hooks** feel the weight go. Swap each key for something as heavy (Larceny <tricky>, once for all five), or keep the portraits arguing over who was best (Bluff <tricky>). The ferrets check here next."
        - name: The Director’s Office
          icon: desk
          on_map: ell shelves fire
          look: The visitor’s chair has had its front legs shortened.
          act: "By day **Gault** offers each agent a loan, and knows just what they long for: ask them. *Night:* his **desk** (Search <tricky>) holds the loan book. Burn it, and the bank cannot claim the names back."
        - name: The Aviary Vault
          icon: bird-cage
          on_map: huge round cages pillars
          look: Behind the round door, three hundred finches are each singing one name.
          act: "The door is the **puzzle**. Once it opens, go to the finale."
    - gain: _foes
      count: all
      from:
        - {name: Audit Ferret, role: Raider, icon: squirrel, dodge: 14, aim: 4, stamina: 6, weapon: bite, damage: 1d6, trick: "Runs up a trouser leg and itemizes. Chases any thrown coin for a turn."}
        - {name: Night Porter, role: Guard, icon: police-officer-head, dodge: 12, aim: 3, stamina: 9, weapon: truncheon, damage: 1d8, trick: "Guards the winch, and apologizes after each blow."}
        - {name: The Compound Interest, role: Heavy, icon: coins-pile, dodge: 12, aim: 5, stamina: 10, weapon: heavy charges, damage: 2d6, trick: "Goes first for whoever carries the most chits. Cannot climb."}
    - gain: _moments
      count: all
      repeats: no
      from:
        - {name: Customs Inspector, skill: Search, deed: "spots the alarm wire in any one room, so a failure there is free", favor: "announces a snap inspection, by day"}
        - {name: Interpreter, skill: Diplomacy, deed: "gets the finches to hush, or to shriek on cue", favor: "attends the sale as nine separate bidders"}
        - {name: Deserter, skill: Notice, deed: "times the porters’ rounds, and erases a tick", favor: "keeps her patrols off the getaway road"}
        - {name: Smuggler, skill: Stealth, deed: "stays behind at closing time and unbolts the front door", favor: "has a boat under the drains"}
        - {name: Field Medic, skill: Medicine, deed: "stages a customer’s collapse, emptying any room for five minutes", favor: "supplies sleeping drops for the kettle"}
        - {name: Rift Surveyor, skill: Knowledge, deed: "finds a fold in the rift that joins any two rooms, once", favor: "has the architect’s drawings"}
        - {name: Scrap Mechanic, skill: Repair, deed: "trips the vault’s winch, so the cage descends by itself", favor: "tows the front door off at a signal"}
        - {name: Radio Reporter, skill: Bluff, deed: "interviews Gault for an hour, leaving his office empty", favor: "starts a run on the bank"}
        - {name: Bounty Tracker, skill: Survival, deed: "lays a false scent, and takes the ferrets by surprise", favor: "backdates a warrant, should it all go well"}
        - {name: Hedge Scholar, skill: Knowledge, deed: "recalls that Lord Remit never sat in the director’s chair", favor: "knows the woman’s name, and she weeps"}
        - {name: Camp Advocate, skill: Bureaucracy, deed: "lodges an objection that delays the sale, and buys a free rest", favor: "fills the hall with people opening tiny accounts"}
        - {name: Carnival Sharp, skill: Larceny, deed: "palms one key during the tour, leaving a spoon", favor: "lends evening dress and a title"}
    - {gain: _speakers, count: all, from: [the doorman, the boy who fills the inkwells, the auctioneer, the charwoman, the ferret keeper, a wine waiter, the oldest porter]}
