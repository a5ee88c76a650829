# The people and places that any case can use.
tables:
  border_posts: [
    Tollgate Nine, Mercy Crossing, Fort Meanwhile, Last Stamp, Cinder Ford, Halfway Wells, Port Nowhere, Gallows Wicket,
    Saint Audit, Threadneedle Gap, Camp Patience, Lantern Narrows, Two Skies, Pilgrim’s Bar, Dry Harbor, Checkpoint Juniper,
    Widow’s Turnpike, Old Detour, Neither Bank, Farthing Gate]

  # Hires is a faction in foe_files. Wary, fierce and tough add to a culprit's Defense, attack and vitality.
  townsfolk:
    - name: Odile Marsh
      job: assayer
      hires: Hirelings
      wary: 0
      fierce: 0
      tough: 2
      icon: weight-scale
      habit: whistles through a chipped tooth
      trace: a tiny brass weight
      haunt: The Assay Office
      on_map: small counter shelves
      view: Forty scales tick and settle, each weighing something invisible.
      secret: filing down the official weights
      alibi: locked in her own safe
    - name: Deacon Thrupp
      job: chaplain
      hires: Strays
      wary: -1
      fierce: 0
      tough: 5
      icon: church
      habit: steps over every crack in the ground
      trace: a broken string of prayer beads
      haunt: The Chapel of All Comers
      on_map: cross altar seats
      view: Ninety altars share one roof and a strict timetable.
      secret: losing the roof fund at dice
      alibi: conducting a nine-hour wedding
    - name: Captain Rhee
      job: quartermaster
      hires: Machines
      wary: 1
      fierce: 2
      tough: 3
      icon: barracks
      habit: winds a watch every minute or so
      trace: a numbered garrison button
      haunt: The Garrison Stores
      on_map: box crates barrels
      view: The front row of crates is full. The rest sound hollow.
      secret: slipping army blankets to the transit camp
      alibi: on parade before two hundred soldiers
    - name: Lucky Anselm
      job: innkeeper
      hires: Hirelings
      wary: 0
      fierce: 1
      tough: 0
      icon: beer-stein
      habit: flips a coin and never looks at it
      trace: a room key on a rabbit’s foot
      haunt: The Layover Inn
      on_map: ell counter tables
      view: Some of the guests have been leaving tomorrow for years.
      secret: renting one bed to three guests in different centuries
      alibi: in the cells for singing
    - name: Professor Imbry
      job: rift forecaster
      hires: Machines
      wary: -1
      fierce: -1
      tough: -2
      icon: observatory
      habit: mutters a countdown before each doorway
      trace: a cracked green lens
      haunt: The Forecast Station
      on_map: small round machines
      view: Vanes spin in winds that are blowing somewhere else.
      secret: buying the week’s forecast from a fortune teller
      alibi: stuck aloft in a weather balloon
    - name: Widow Sarn
      job: pawnbroker
      hires: Strays
      wary: 1
      fierce: 0
      tough: -3
      icon: shop
      habit: crunches aniseed drops
      trace: a pawn ticket in violet ink
      haunt: The Pawnshop
      on_map: small counter shelves
      view: The shelves hold trumpets, wings and somebody’s childhood.
      secret: dining with a husband who is insured as dead
      alibi: bidding at a public auction
    - name: Jubal Fitch
      job: ferry master
      hires: Hirelings
      wary: -1
      fierce: 1
      tough: 6
      icon: paddle-steamer
      habit: sways as if on deck
      trace: a tarred ticket punch
      haunt: The Ferry Landing
      on_map: outdoors water crates
      view: The river runs both ways here, with a seam down the middle.
      secret: taking swimming lessons under a false name
      alibi: aground on a sandbar with sixty passengers
    - name: Nurse Calloo
      job: quarantine officer
      hires: Strays
      wary: 0
      fierce: 0
      tough: -1
      icon: plague-doctor-profile
      habit: wipes every handle before touching it
      trace: a yellow rubber glove
      haunt: The Quarantine Huts
      on_map: outdoors tents
      view: Yellow flags snap overhead. Something in hut six waves politely.
      secret: walking a pet that was ordered destroyed
      alibi: delivering a litter of eleven
    - name: Tick Navarre
      job: signal engineer
      hires: Machines
      wary: 2
      fierce: 0
      tough: -4
      icon: radio-tower
      habit: taps out code on any surface
      trace: a twist of striped copper wire
      haunt: The Signal Shack
      on_map: small box machines
      view: Valves glow like a small city. Every headset is whispering.
      secret: broadcasting as the advice host Aunt Dolores
      alibi: up a mast in full view of the town
    - name: Verity Stoat
      job: newspaper editor
      hires: Hirelings
      wary: 1
      fierce: 1
      tough: 1
      icon: newspaper
      habit: corrects the spelling on signs
      trace: a chewed blue pencil
      haunt: The Print Works
      on_map: engine shelves
      view: Tomorrow’s front page is already set, with a gap for the name.
      secret: writing all the angry letters to the editor
      alibi: in court for libel
    - name: Mister Ombrey
      job: undertaker
      hires: Strays
      wary: 0
      fierce: -1
      tough: 4
      icon: coffin
      habit: measures people by eye, with a thumb
      trace: a black-edged calling card
      haunt: The Funeral Parlor
      on_map: hall graves
      view: The coffins come in thirty shapes. One is a perfect ring.
      secret: shipping live people over the line in coffins
      alibi: at a wake that the deceased would not end
    - name: Dolly Krantz
      job: salvage boss
      hires: Machines
      wary: -2
      fierce: 2
      tough: 8
      icon: crane
      habit: cracks each knuckle in turn
      trace: a magnet on a greasy cord
      haunt: The Scrapyard
      on_map: outdoors vehicles rubble
      view: Dead war machines kneel in rows, with hens nesting in them.
      secret: reading bedtime stories to an unlicensed robot
      alibi: towing the chief’s car out of a tree

  witnesses:
    - {name: The Transit Camp, icon: camping-tent, on_map: large outdoors tents fire, view: "The tents have porches, and the porches have vines.", who: "a grandmother with antlers", skill: Diplomacy, task: "promise that she will not be deported"}
    - {name: The Night Market, icon: paper-lantern, on_map: large outdoors stalls, view: "Stalls sell noodles, maps and secondhand luck.", who: "a six-armed noodle cook", skill: Bluff, task: "pass for regulars"}
    - {name: The Stockyards, icon: ranch-gate, on_map: outdoors cages, view: "The cattle float at the ends of their tethers.", who: "a young drover", skill: Survival, task: "help round up the strays"}
    - {name: The Bathhouse, icon: steam, on_map: octagon water pillars, view: "Pools of water, sand and mercury steam side by side.", who: "an attendant with gills", skill: Sense Motive, task: "see what has him so frightened"}
    - {name: The Rooftops, icon: water-tower, on_map: small ell stairs, view: "Planks and washing lines make a second street.", who: "a winged chimney sweep", skill: Athletics, task: "climb up and earn her respect"}
    - {name: The Free Clinic, icon: medical-drip, on_map: box beds, view: "The eye chart goes around three walls.", who: "a porter with a cracked shell", skill: Medicine, task: "ease the pain"}
    - {name: The Carnival Lot, icon: carnival-mask, on_map: large outdoors dais tents, view: "The carousel turns backward, and its riders look refreshed.", who: "a retired sword swallower", skill: Larceny, task: "beat him at his own shell game"}
    - {name: The Bus Graveyard, icon: bus, on_map: large outdoors vehicles, view: "Each wreck is a home, with its destination still showing.", who: "a rusty robot conductor", skill: Repair, task: "free its jammed memory drum"}

  archives:
    - {name: The Hall of Carbons, place: the Hall of Carbons, icon: files, on_map: hall shelves, view: "Every paper in town has a faint purple twin here.", skill: Bureaucracy, task: "ask on the right form"}
    - {name: The Sorting Office, place: the sorting office, icon: post-office, on_map: counter crates, view: "Tubes cough letters into bins. The clerks copy all of them.", skill: Search, task: "dig through the misdirected sacks"}
    - {name: The Notary’s Barge, place: the notary’s barge, icon: scroll-quill, on_map: small hall shelves, view: "The boat sits a little lower with every deed.", skill: Diplomacy, task: "charm the notary"}
    - {name: The Censor’s Attic, place: the censor’s attic, icon: archive-research, on_map: small stairs shelves, view: "Snipped-out words drift across the floor like leaves.", skill: Stealth, task: "get past the dozing censor"}
    - {name: The Memory Bank, place: the Memory Bank, icon: server-rack, on_map: octagon machines, view: "An old computer fills the vault and asks after your family.", skill: Repair, task: "mend the erased tape"}
    - {name: The Courthouse Cellar, place: the courthouse cellar, icon: archive-register, on_map: cross stairs shelves, view: "The shelves run on well past where the building stops.", skill: Larceny, task: "open the sealed cabinet"}

  ambushes:
    - {name: The Swing Bridge, icon: drawbridge, on_map: outdoors water tracks, view: "Halfway over, the bridge begins to turn.", hazard: "Anyone hit makes an easy Reflex save or spends their next move hanging on."}
    - {name: The Lost Luggage Hall, icon: suitcase, on_map: large box crates, view: "Trunks stand in towers. Some of them breathe.", hazard: "An easy Athletics check topples a stack on a foe for 2d6."}
    - {name: The Fumigation Tunnel, icon: gas-mask, on_map: hall machines, view: "Both doors slam, and the nozzles start to hiss.", hazard: "The fog gives everyone cover until an easy Repair check stops it."}
    - {name: The Upside-Down Street, icon: falling, on_map: outdoors hall water, view: "The puddles here are overhead.", hazard: "On each even round, everyone makes an easy Reflex save or falls upward for 1d4."}
    - {name: The Freight Yard, icon: mine-wagon, on_map: large outdoors box tracks crates, view: "Wagons roll past with nobody at the brakes.", hazard: "An easy Repair check switches a wagon into a foe for 2d6."}
    - {name: The Laundry Steps, icon: clothesline, on_map: outdoors stairs barrels, view: "Wet sheets hang across the stairs, and shapes move behind them.", hazard: "An easy Stealth check, as a move, gives +2 to the next attack."}
    - {name: The Orchard Between, icon: fruit-tree, on_map: large outdoors trees, view: "The trees are rooted in one world and fruit in another.", hazard: "A thrown apple (a ranged attack) makes its target vanish for a round."}
    - {name: The Duty-Free Arcade, icon: perfume-bottle, on_map: large hall stalls, view: "The shutters drop, one after another, toward you.", hazard: "Each missed shot breaks a bottle, which the owner adds to your bill."}

  crew_orders:                      # by faction; clue ends before a place, and proof before a name
    - {name: Hirelings, clue: "a note says to collect the rest of the pay at", skill: Intimidate, proof: "a captive, or the handwriting, gives up"}
    - {name: Machines, clue: "a route tape starts and ends at", skill: Repair, proof: "the last order plays back in the voice of"}
    - {name: Strays, clue: "frosted paw prints lead back to", skill: Survival, proof: "a collar was knotted from a scarf belonging to"}

  hideouts:
    - {name: The Old Gatehouse, place: the old gatehouse, suits: [Hirelings, Strays], icon: dungeon-gate, on_map: cross stairs pillars, view: "The first border post still stands, with its lamps lit.", hazard: "A lever drops the portcullis and splits the room."}
    - {name: The Grounded Airship, place: the grounded airship, suits: [Hirelings, Machines], icon: zeppelin, on_map: hall engine crates, view: "Bare ribs arch overhead, creaking.", hazard: "A natural 1 on a shot lights a gas cell, for 1d6 to everyone."}
    - {name: The Shuttered Theater, place: the shuttered theater, suits: [Hirelings, Strays], icon: theater-curtains, on_map: hall dais seats, view: "The curtain rises as you enter.", hazard: "An easy Notice check finds a trapdoor that costs a foe its turn."}
    - {name: The Salt Mine, place: the salt mine, suits: [Hirelings, Machines], icon: gold-mine, on_map: cave pillars rubble, view: "Your lamps come back from a thousand white facets.", hazard: "Pillars give cover, until a miss shatters them."}
    - {name: The Dead Mall, place: the dead mall, suits: [Machines, Strays], icon: escalator, on_map: cross stairs stalls, view: "Soft music has been playing here since the world ended.", hazard: "Going up the escalators takes two moves."}
    - {name: The Inland Lighthouse, place: the inland lighthouse, suits: [Machines, Strays], icon: lighthouse, on_map: round stairs, view: "The beam sweeps a coast that nobody else can see.", hazard: "On even rounds the glare gives all shots −2."}
    - {name: The Sunken Consulate, place: the sunken consulate, suits: [Hirelings, Strays], icon: greek-temple, on_map: octagon water pillars, view: "The ballroom tilts, and its chandeliers hang sideways.", hazard: "An easy Athletics check swings anyone across the room."}
    - {name: The Turbine Hall, place: the turbine hall, suits: [Hirelings, Machines], icon: factory, on_map: box engine machines, view: "The floor hums hard enough to blur your feet.", hazard: "Talk takes −2 until an easy Repair check stops the noise."}
    - {name: The Glasshouse, place: the glasshouse, suits: [Machines, Strays], icon: greenhouse, on_map: hall trees, view: "Confiscated plants turn to watch you pass.", hazard: "Vines hold anyone who rolls a natural 1 for a round."}
