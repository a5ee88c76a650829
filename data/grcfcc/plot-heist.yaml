# A heist. The comment in long-adventure.yaml explains the fields.
tables:
  heist_plot:
    - name: The Seed Bank Job
      places_table: heist_places
      people_table: heist_people
      foes_table: heist_foes
      villain_table: heist_villain
      clues_table: heist_clues
      twists_table: heist_twists
      shape: A heist
      look: ruin
      pitch: >-
        The bank has foreclosed on every seed in <town>, and planting is on Friday. Case the joint, pick a disguise,
        and make a very large withdrawal.
      notes: debt, hunger, people kept as property
      summary: >-
        **Mister Compound**, android manager of First Perennial Savings, has seized the seed corn of <town> over a
        three-century overdraft. The party must get six sacks out of **the Cold Vault**. He keeps no other seeds: he
        has burned them all to run his own heart. His staff do not know.
      opening: >-
        The bank stands alone in the salt, with its lawn freshly painted. Behind you, all of <town> is boiling its
        belts for lunch. Inside are six sacks of your own seed corn. A farmer presses a brochure on you, damp from
        being held all night. “We tried asking,” she says. “They charged us for it.” The revolving door starts to
        turn. Who are you pretending to be?
      runs: >-
        Each player picks a **cover**: customer, cleaner or inspector. Staff ignore anyone whose cover fits what they
        are doing. Once each, a player may call a **flashback** to something arranged yesterday; an LK save <dc> means
        that it cost nothing, and failure ticks Suspicion. The vault opens to **the manager's key** (5) plus **the
        balance** (see the puzzle), or to the drill (6).
      hours:
        - start: "0:00"
          name: Covers, the brochure, and a first look at the Marble Lobby.
        - start: "0:35"
          name: Casing the Teller Cages, Break Room and Collateral Lockers.
        - start: "1:45"
          name: Lifting the key or the drill; one scrap with security.
        - start: "2:55"
          name: The vault door, the manager and the getaway.
      late: Have <local_a>, the teller, hand over the key, and let the Piggy Banks sleep.
      clock: Suspicion
      ticking: Tick for a blown cover, a noisy fight, a rest or a wrong balance.
      ticks:
        - The lobby music turns to a minor key. Cameras swivel.
        - Badges are checked. Everyone needs a reaction roll of 6 or more, or a new cover.
        - The Rent-a-Cops leave their post and come looking.
        - Shutters fall. Compound has the party marched to the vault, and burns two sacks as a fee.
      factions:
        - name: The Tellers' Union
          text: >-
            Born in the bank, and loyal for the sake of their pensions. They lend keys and uniforms to anyone who
            respects a coffee break.
        - name: The Overdrawn
          text: Debtors shelved as collateral. They will riot on cue, but only if everyone gets out, pianos included.
      lessons:
        - name: Compound runs on burning seeds.
          edge: hush
          text: Choke the hatch in his back with anything wet (a called stunt) and he cannot charge Interest.
        - name: The staff pension was burned long ago.
          edge: alone
          text: Show the guards the bare pension shelf, and they sit down on strike.
        - name: The town's debt is really a credit.
          edge: wound
          text: Demand payment aloud. He must pay in body parts, and loses <wound> hit points.
      puzzle: >-
        The vault door says, “State the balance of a **Little Sprout account**, opened with the minimum, after three
        years.” The brochure has everything.
      answer: >-
        **<8 * knob + 14>.** Start with <knob + 6> and the free seed. Each year, take off 3 and then double: <2 * knob
        + 8>, <4 * knob + 10>, <8 * knob + 14>.
      stuck: Any teller mutters, “Fee first, dear. Always the fee first.” Or fetch the drill.
      ending: >-
        With four sacks or more, <town> eats next year and names a scarecrow after each thief. With fewer, it is
        turnips again. If Compound fell, the tellers file outside and stand in the rain, counting it. The party's
        reward is <fee> tabs each, less a handling charge.
      bonds: >-
        Compound wants a co-signer for every application. Ask each pair what their bond is worth, in tabs, while the
        other listens.
      feats:
        - turn: 1
          name: >-
            A safe on casters gets loose in the Marble Lobby (1), heading for a teller's child. Stop it, and the Union
            owes a favor.
        - turn: 2
          name: The biggest guard in the Break Room (3) arm-wrestles for badges.
        - turn: 3
          name: When the vault door starts to close, one strong back can hold it for two more rounds.
      to_reach: A master badge lies on the lobby chandelier (1), 8 m up.
      to_wreck: A steel grille seals the tellers in (2). With it gone, nine grateful experts join the job.
      to_sway: A trainee guard (3) has noticed everything, and is drawing breath to shout.
      to_sense: A spare vault key is lost among ten thousand pledges (4).
      to_mend: A pawned grandmother (4) is about to try the door, tag and all. She knows the guards' rounds.
      to_fix: The shredder (5) can run backward, and return one signed blank memo.
      also_reach: The only unwatched way over the sleeping hogs (6) is along a beam, 5 m up.
      also_wreck: The alarm wire runs behind a marble wall (3). Cut it, and the red button does nothing.
      also_sway: An auditor (1) has come to inspect the bank, and wants to know why there are other inspectors.
      also_sense: One of the nine tellers (2) reports to Compound. Find out which before the plan is aired.
      also_mend: A guard (3) is choking on a stale doughnut. Saved, he has never seen any of you.
      also_fix: The tag printer (4) is jammed. Mended, it values a paper clip at one grandfather.
      handout_title: First Perennial Savings
      handout_icon: bank
      handout: |-
        ## Watch your future grow!

        Our manager has not taken a day off in three hundred years. Why not drop in and be assessed?

        | Account | Minimum to open | Each year it | Yearly fee |
        |--|--|--|--|
        | Mighty Oak | 500 seeds | Triples | 400 seeds |
        | Hardy Annual | 40 seeds | Gains 10 | 12 seeds |
        | Little Sprout | <knob + 6> seeds | Doubles | 3 seeds |
        | Compost Plus | Your remains | Settles | None |

        > **FREE GIFT!** We add one seed to every new account on the day it opens.

        ### Visiting us

        **Customers** may use the lobby, the windows and, by appointment, the manager. **Cleaners** go everywhere, but must be seen to clean. **Inspectors** may open anything if they look disappointed.

        Please do not feed the pigs, jingle near the pigs, or ask about the pigs.

        *Fees are taken each year before any growth. Relatives left as security are dusted weekly. Our vault opens only to people who read the small print.*

  heist_places:
    - name: Marble Lobby
      part: core
      icon: bank
      on_map: large box pillars seats
      sight: Velvet ropes wind for a kilometer across an empty floor. A sign says PLEASE QUEUE.
      text: >-
        Walking the whole queue ticks Suspicion, but earns a **visitor badge** that suits any cover. Duck under, and
        the **ropes constrict**: DEX save <dc> or <peril>d6. They go limp for anyone who says “I'm only here for the
        restroom.” The potted fern is **Slick Velma**, who offers to help.
      hazard: DEX
    - name: Teller Cages
      part: core
      icon: cage
      on_map: hall counter cages
      sight: Nine tellers sit behind brass bars. They were born there, and have put up curtains.
      text: >-
        **<local_a>** works the only open window. She trades gossip for news of the sky, and knows who wears the key.
        The **message tubes** carry anything cat-sized to any room. A forged memo, read out in good office language,
        moves the guards once.
    - name: Break Room
      part: core
      icon: coffee-cup
      on_map: tables counter
      sight: Gray uniforms stand around a coffee pot, waiting for someone else to refill it.
      text: >-
        **<grunts> Rent-a-Cops** ask to see badges. Whoever makes fresh coffee is above suspicion for life. A fight
        here stays secret if nobody reaches the **red button** by the fridge. Lost property holds three uniforms and
        an artifact, the **<find_a>**.
      fight: grunt
    - name: Collateral Lockers
      part: core
      icon: lockers
      on_map: ell shelves cages
      sight: Pianos, tractors and grandparents sit on numbered shelves, each with a tag.
      text: >-
        **Grandpa <local_b>** has been security on a loan for eleven years. Any tag taken past the door sprays
        **scalding dye**: CON save <dc> or <peril>d6, and purple blows your cover. Tags come off only if moved to
        something of equal value. Let the players argue what that is.
      hazard: CON
    - name: Corner Office
      part: core
      icon: desk
      on_map: box tables fire
      sight: A tall man in pinstripes sits with his back to the wall. The room smells of popcorn.
      text: >-
        **Compound** wears **the key** on his watch chain. He will hear any loan application, and shuts his eyes in
        bliss while refusing it: d20 + DEX die against <dc> lifts the key. A miss ticks Suspicion. If attacked, he
        drops down a private chute to wait in the vault, leaving the key snagged on his chair.
    - name: Coin Sty
      part: core
      icon: piggy-bank
      on_map: cave rubble crates
      sight: Pink china hogs as big as ponies snore on a drift of pennies, around a dead safecracker.
      text: >-
        **<brutes> Piggy Banks** wake at the clink of metal. Barefoot and unarmed, anyone can reach the safecracker's
        **drill** and his **<find_b>**. Drilling the vault needs no key or balance, and ticks Suspicion twice.
      fight: brute
    - name: Drive-Up Window
      part: side
      icon: city-car
      on_map: hall vehicles shortcut
      sight: An armored van waits at a hatch. Its driver's bones are still filling in the slip.
      text: >-
        The **van** runs if someone reaches 22 on d20 + INT, and holds all six sacks. Finish the slip for him, and the
        hatch pays out <fee> tabs and a lollipop. A crawlway behind it skips the guards.
    - name: Boardroom
      part: side
      icon: round-table
      on_map: octagon tables secret
      sight: Seven heads in jars are voting on whether to have the lights on.
      text: >-
        A draft behind a portrait betrays the way in. **The Board** has been tied three to three since the chairman
        fell asleep. Wake him gently, make a speech, and they pass **one motion** of ten words or fewer, which all
        staff but Compound obey.
    - name: Camera Loft
      part: side
      icon: cctv-camera
      on_map: small machines
      sight: Forty screens flicker before an owl in a clip-on tie.
      text: >-
        **The owl** reports only what moves, and is desperately bored. Give her something better to watch, such as a
        romance staged in another room, and **erase two ticks**. Have the players act the first episode.
    - name: The Cold Vault
      part: end
      icon: bank
      on_map: round shelves pillars
      sight: Frost, and a thousand bare shelves. Six sacks sit in the middle. A pinstriped figure is tying on a bib.
      text: >-
        Every way here ends at one door, which asks its question (see the puzzle). Compound arrives by private chute.
        Inside, **Compound** and **<guards> Rent-a-Cops** stand between the party and the corn. A sack takes both
        hands; a **coin trolley** holds three, and squeaks. Toppling **shelves** is a feat of strength that deals 3d6.
        The door swings shut after round five unless wedged, and then only Compound's voice or the drill will open it.
        Nobody has to win: getting out with the sacks will do.

  heist_people:
    - name: <local_a>
      portrait: hair-bun glasses-2 face-tired
      about: shop steward of the tellers
      wants: to see weather, any weather
      voice: Whispers, and counts everything twice. “Is it true about clouds?”
      ac: 11
      mind: 12
      weapon: date stamp
    - name: Grandpa <local_b>
      portrait: hair-no-hair-1 face-old beard-full
      about: eldest of the Overdrawn
      wants: to be redeemed, not stolen
      voice: Proud and very loud. “I am worth a whole tractor!”
      ac: 10
      mind: 13
      weapon: cane
    - name: Slick Velma
      portrait: bandit-mask hair-long face-cheeky
      about: a burglar, posing as a lobby fern
      wants: a third of the take
      voice: Never moves her lips. “Water me and keep walking.”
      ac: 14
      mind: 11
      weapon: blackjack

  heist_foes:
    - name: Rent-a-Cop
      rank: grunt
      icon: police-officer-head
      ac: 12
      mind: 10
      move: 10 m
      weapon: flashlight
      text: Will not run, climb or work through a break.
    - name: Piggy Bank
      rank: brute
      icon: piggy-bank
      ac: 14
      mind: 8
      move: 12 m
      weapon: china tusks
      text: Charges whoever carries most metal. Shatters into 2d6 tabs.

  heist_villain:
    - name: Mister Compound
      portrait: top-hat tie face-contempt moustache-3
      icon: top-hat
      about: the manager
      wants: one more quarter of growth
      voice: Warm, sorry and immovable. “I do wish there were something I could do.”
      ac: 16
      mind: 13
      bulk: 90
      move: 10 m
      weapon: pens on chains, 10 m
      save: CON
      text: "**Interest:** every second round he vents burning chaff. Everyone takes <blast>d6, CON save <dc> for half."

  heist_clues:
    - name: Soot on the Ceiling
      at: 1
      lesson: 1
      icon: chimney
      found: Overhead
      text: A trail of soot runs along the ceiling, wherever the manager takes his daily walk.
    - name: Retirement Card
      at: 2
      lesson: 2
      icon: cake-slice
      found: Pinned up
      text: >-
        “Enjoy your acre of pension seeds, Marge!” Marge went to collect them, came back, and has not spoken since.
    - name: The Old Ledger
      at: 2
      lesson: 3
      icon: book-cover
      found: At the window
      text: The town's balance is minus 9,000,000. The minus sign has six tiny legs, and was squashed there long ago.
    - name: Staff Notice
      at: 3
      lesson: 1
      icon: papers
      found: On the fridge
      text: NO DRINKS within two meters of the manager's back. Remember what happened at the holiday party.
    - name: Empty Sacks
      at: 4
      lesson: 2
      icon: swap-bag
      found: Used as bedding
      text: Two hundred flat sacks, stenciled STAFF RETIREMENT, DO NOT TOUCH.
    - name: Deposit Slip
      at: 4
      lesson: 3
      icon: ticket
      found: Grandpa's bookmark
      text: "Received from the people of <town>, with thanks: nine million. It is dated the day before the end."
    - name: Scorched Husks
      at: 5
      lesson: 1
      icon: corn
      found: Under the desk
      text: The wastebasket is full of ash and burnt kernels. The chair has a hole cut in its back.
    - name: The Manager's Oath
      at: 5
      lesson: 3
      icon: wax-seal
      found: Framed
      text: “I shall pay any true balance on demand, though it cost me an arm and a leg.”
    - name: Safecracker's Note
      at: 6
      lesson: 2
      icon: notebook
      found: In his hat
      text: “Got a look through the hinge. Left wall is marked PENSIONS. Shelf so bare I could have slept on it.”

  heist_twists:
    - name: Velma's Other Client
      text: >-
        Slick Velma has sold the corn to a distillery. She helps until the vault is open, then fights for the sacks.
        An offer of the bank itself buys her back.
      turncoat: 3
    - name: The Other Robbery
      text: >-
        At the fourth tick, or after the break, three terrified teenagers from <town> hold up the lobby with a carved
        soap gun. Every guard goes there. The party gets a clear run, unless it cares what happens to them.
    - name: The Corn Has Views
      text: >-
        The seed corn has woken up in the cold, and talks. It knows what farmers do. It screams when lifted unless
        someone honestly explains the deal, and promises that a tenth may grow old.
