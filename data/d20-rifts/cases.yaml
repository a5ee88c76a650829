# Fields finish sentences in adventure.yaml: "<culprit> <deed>, <why>", "If the clock fills, <stakes>".
tables:
  cases:
    - name: The Missing Thursday
      icon: calendar
      notes: lost time
      teaser: The town went to bed on Wednesday and woke up on Friday. Find out who took the day between.
      hook: “It is Friday,” says the chief of <post>. “Yesterday was Wednesday. The milk has turned, there is a bullet hole in my hat, and somebody has our Thursday. Get it back.”
      deed: siphoned a whole day out of the town clock
      site: The Clock Tower
      on_map: small box engine
      view: Pigeons hang in the air, halfway through being startled.
      clue: A hose was clamped to the mainspring late on Wednesday.
      lore: stored time must be poured back oldest first
      sight: A glass tank holds a sunrise, and it is starting to crack.
      skill: Repair
      fix: bleed the hours back in order
      stakes: the tank bursts, and it is Thursday here forever
    - name: The Stolen Seal
      icon: wax-seal
      notes: threat of invasion
      teaser: The stamp that admits travelers to this world has been stolen. Whatever it marks must be let in.
      hook: The chief of <post> opens a velvet box and shows you the dent in the velvet. “Whatever that seal stamps has the right to enter. Whatever. There are things out there that have waited ages for a visa.”
      deed: stole the seal of entry
      site: The Seal Vault
      on_map: small octagon altar
      view: Six locks hang open, and a seventh is sobbing quietly.
      clue: The thief also took a blank visa, the size of a bedsheet.
      lore: a visa is void if any box is filled in twice
      sight: A vast hand reaches through a rift, holding out a form.
      skill: Bureaucracy
      fix: find grounds for refusal
      stakes: the owner of the hand becomes a lawful resident
    - name: The Vanished Envoy
      icon: top-hat
      notes: kidnapping
      teaser: An envoy from another world has vanished on the eve of a treaty. Her army is being very patient, so far.
      hook: “The envoy went up to her bath at nine,” whispers the chief of <post>. “The treaty is signed at dawn. She has ten thousand lancers parked across the line, and I have told them she is drying her hair.”
      deed: trapped the envoy in a mirror
      site: The Guest Suite
      on_map: ell beds water
      view: The bath is full, the door is bolted, and one wall has a clean oval patch.
      clue: Wet footprints lead up to where the mirror hung, and stop.
      lore: a mirror gives up its guest when shown a second mirror
      sight: The envoy pounds on the inside of a slowly clouding glass.
      skill: Knowledge
      fix: reverse the binding
      stakes: the glass clouds over, and the lancers ride
    - name: The Second Sheriff
      icon: police-badge
      notes: impostors
      teaser: The sheriff has been found dead, and has asked you to look into it.
      hook: “That is me, all right,” says the sheriff of <post>, lifting the sheet. “Same scar, same socks. Only I am not dead, and he is mostly candle wax. I want to know who is making more of us.”
      deed: has been casting wax doubles of the townsfolk
      site: The Cold Room
      on_map: small box graves
      view: The sheriff lies on a slab. The sheriff holds the lamp.
      clue: The double walked for an hour. A mold mark on its heel reads 1 OF 40.
      lore: a double drops when its wick is pulled
      sight: Rows of familiar faces are cooling on racks. Some are yours.
      skill: Medicine
      fix: find and draw the master wick
      stakes: thirty-nine doubles walk home and lock the originals out
    - name: The Silent Market
      icon: silence
      notes: loss of speech
      teaser: Words are disappearing from a border town, starting with the useful ones.
      hook: The chief of <post> slides a note across the desk. “Last night we lost the word for the wet stuff in the river. At noon, the one for the opposite of yes. Trade has stopped. Please hurry, while I can still say please.”
      deed: set a word-eating moth loose on the town
      site: The Interpreters’ Hall
      on_map: hall seats
      view: Every dictionary is lace. Two clerks are arguing in mime.
      clue: A cocoon was hidden here, and what hatched was led away on a thread.
      lore: such a moth coughs up its meals when fed nonsense
      sight: A moth as big as a tent unrolls its tongue toward the town register.
      skill: Bluff
      fix: feed it gibberish until it chokes
      stakes: it eats every name in town
    - name: The Wandering Border
      icon: barrier
      notes: homes under threat
      teaser: The border moved half a mile in the night. It is still moving, and the far side is not friendly.
      hook: “The school is now abroad,” says the chief of <post>, “and the sky over it has teeth. The line has been creeping since midnight. Someone has pulled up the boundary stone, and I would like it found before I emigrate.”
      deed: dug up the boundary stone
      site: The Empty Socket
      on_map: small outdoors pit
      view: Grass on one side, red glass on the other. The edge crawls over your boots.
      clue: The stone left on a handcart, and the border is following it like a dog.
      lore: a boundary stone grows light when told where it belongs
      sight: The stone hangs from a hoist, with another world pooling under it.
      skill: Athletics
      fix: haul the stone down and ground it
      stakes: the whole town changes worlds
    - name: The Unclaimed Egg
      icon: dinosaur-egg
      notes: a young animal in danger; fire
      teaser: A very large egg is missing from customs. Its mother lands tonight to collect it.
      hook: “Item 212, one egg, held for unpaid duty,” reads the chief of <post>. “The mother has now paid. She arrives at dusk, she is ninety meters long, and what we have on the shelf is a painted boiler.”
      deed: swapped a dragon’s egg for a boiler
      site: The Bonded Store
      on_map: box crates cages
      view: The straw is scorched in a ring. The paint on the fake is still tacky.
      clue: The thief took every sack of coal as well, to force the hatching.
      lore: an egg goes back to sleep if someone hums to it
      sight: The egg rocks on a bed of coals, and a shadow crosses the moon.
      skill: Survival
      fix: cool and settle the egg
      stakes: the chick bonds with a stranger, and its mother burns the post
    - name: The Late Passengers
      icon: steam-locomotive
      notes: abduction; confinement
      teaser: The night train came in on time, without its middle carriage. The front and back are still coupled.
      hook: “Five cars left the last station and four arrived,” says the chief of <post>. “The missing one was in the middle. It had thirty people aboard, and their families are on my platform, asking when it is due.”
      deed: shunted a railway carriage into a pocket world
      site: Platform Two
      on_map: outdoors hall tracks
      view: Between cars two and four is a gap one inch wide. Faint singing comes from it.
      clue: The switch was thrown at midnight, toward a siding that does not exist.
      lore: a pocket world unfolds from the corner where it was tied
      sight: A carriage the size of a loaf runs around a toy track, shrinking.
      skill: Larceny
      fix: unpick the knot in the rails
      stakes: the pocket closes on all thirty passengers
    - name: The Sleeping Sickness
      icon: night-sleep
      notes: illness; drugging
      teaser: Half the town will not wake up, and all of them are having the same dream.
      hook: The chief of <post> is holding one eye open with a thumb. “Two hundred asleep since last night, all mumbling about a staircase. They are building it, apparently. They say it is nearly done. Do not drink the water.”
      deed: drugged the water to put the town’s dreams to work
      site: The Waterworks
      on_map: water machines
      view: The night shift snores in a row, hands laying invisible bricks.
      clue: Silver syrup was poured in the tank, and a wire leads away from each bed.
      lore: the whole dream ends if its foreman wakes
      sight: A staircase of fog climbs from one wired-up sleeper to a door in the air.
      skill: Medicine
      fix: wake the sleeper gently
      stakes: the door opens, and two hundred minds go up the stairs
    - name: The Borrowed Shadows
      icon: shadow-follower
      notes: mild body horror
      teaser: Travelers are leaving inspection without their shadows, and are starting to fade.
      hook: “Look at the floor,” says the chief of <post>, walking past the lamp. Nothing moves on it. “Sixty of us since last night. The first few have gone see-through. I can already read the calendar through my hand.”
      deed: has been cutting off people’s shadows
      site: The Inspection Shed
      on_map: box counter crates
      view: The lamps are very bright. Black snippets curl in the corners.
      clue: A blade was set into the doorsill, and last night’s catch was rolled up like carpet.
      lore: a shadow runs home once its hem is loose
      sight: Sixty shadows, sewn into one sail, strain toward a rift.
      skill: Larceny
      fix: unpick the seams
      stakes: the sail crosses over, and sixty people fade for good
    - name: The Murdered Ghost
      icon: floating-ghost
      notes: death; grief
      teaser: The town ghost has been done away with, the night before she was to testify.
      hook: “Old Agnes has haunted <post> for eighty years,” says the chief, hat in hand. “She saw everything, and tomorrow she was going to tell the inquiry. Now there is a chalk outline on the ceiling. Who kills a dead woman?”
      deed: bottled the town ghost before she could testify
      site: The Haunted Landing
      on_map: small ell stairs
      view: For the first time in living memory, the stairs are warm.
      clue: There is a ring of salt and a cork. Agnes was taken, and may yet be saved.
      lore: a ghost holds together while people tell stories about her
      sight: Agnes swirls in a still, boiling away drop by drop.
      skill: Diplomacy
      fix: remind Agnes who she is
      stakes: Agnes is gone, and the things she kept out of the cellars come up
    - name: The Counterfeit Rain
      icon: raining
      notes: flooding
      teaser: It has been raining indoors since midnight. The water is salty, and there are fish in it from no known sea.
      hook: The chief of <post> meets you under an umbrella, at a desk, indoors. “It is dry in the street. It is knee deep in the jail. This morning something in the filing cabinet ate my sandwich. Find the leak.”
      deed: tapped an ocean on another world
      site: The Flooded Jail
      on_map: box water cages
      view: Rain falls from the ceiling. The prisoners have built a raft.
      clue: A test hole was drilled in the air here last night. The real bore is elsewhere.
      lore: a bore between worlds can be shut only at slack tide, between waves
      sight: A brass tap juts out of nothing, roaring, with an eye behind it.
      skill: Repair
      fix: cap the bore
      stakes: the sea comes through, along with the owner of the eye

  # A paper is a noun phrase, an offer follows "offering", and neither names the culprit.
  motives:
    - {name: Last day, belongs_to: The Missing Thursday, why: "because a dying sister was not expected to see Friday", paper: "a next-of-kin notice from the hospice", offer: "one hour of the day, to say goodbye"}
    - {name: Due date, belongs_to: The Missing Thursday, why: "because a ruinous loan fell due that day", paper: "a loan that claims the borrower’s soul on Thursday", offer: "to fight the loan in court"}
    - {name: Family visa, belongs_to: The Stolen Seal, why: "for a power that promises to bring a stranded family across", paper: "nineteen refused petitions for one family", offer: "an honest visa for the family"}
    - {name: Viceroy, belongs_to: The Stolen Seal, why: "in return for being made governor afterward", paper: "an order for a governor’s sash, paid in alien gold", offer: "protection from the buyer"}
    - {name: War stock, belongs_to: The Vanished Envoy, why: "because peace would ruin a fortune sunk in ammunition", paper: "a receipt for forty tons of shells", offer: "a buyer for the stock"}
    - {name: Old war, belongs_to: The Vanished Envoy, why: "because the treaty pardons those who burned a village", paper: "a sole survivor’s statement, marked IGNORE", offer: "a public hearing for the dead"}
    - {name: Votes, belongs_to: The Second Sheriff, why: "to be sure of winning the election for mayor", paper: "a candidate’s expenses, nearly all for wax", offer: "a quiet withdrawal from the race"}
    - {name: Decoys, belongs_to: The Second Sheriff, why: "to pay off a slaver who has demanded forty people", paper: "a demand for forty heads, delivered by the new moon", offer: "to stand against the slaver"}
    - {name: Oath, belongs_to: The Silent Market, why: "to destroy the words of a terrible oath", paper: "an oath of service for nine hundred years", offer: "a loophole in the oath"}
    - {name: Word shop, belongs_to: The Silent Market, why: "to sell the words back one at a time", paper: "a license to open a shop for nouns", offer: "a fine in place of prison"}
    - {name: Home, belongs_to: The Wandering Border, why: "to drag a lost homeland back within reach", paper: "an exile’s yearly plea to go home", offer: "safe passage home"}
    - {name: Duty free, belongs_to: The Wandering Border, why: "to put a cellar of contraband beyond the law", paper: "notice of a raid on a private cellar", offer: "to lose the search warrant"}
    - {name: Guardian, belongs_to: The Unclaimed Egg, why: "to raise a protector that nobody would dare to cross", paper: "twelve reports of extortion, none followed up", offer: "to arrest the extortionists"}
    - {name: Cure, belongs_to: The Unclaimed Egg, why: "because fresh shell is the only cure for turning to stone", paper: "a diagnosis of creeping granite", offer: "to ask the mother for the shell"}
    - {name: Inspector, belongs_to: The Late Passengers, why: "to stop one auditor from arriving", paper: "a summons to explain six years of accounts", offer: "leniency for the missing money"}
    - {name: Warning, belongs_to: The Late Passengers, why: "after foreseeing that one passenger carries a plague", paper: "three unread warnings about that train", offer: "a proper quarantine"}
    - {name: Rescue, belongs_to: The Sleeping Sickness, why: "to reach a spouse who was lost in a dream", paper: "nine years of bills for a patient who never wakes", offer: "volunteers for a safer search"}
    - {name: Contract, belongs_to: The Sleeping Sickness, why: "to fill a builder’s contract with unpaid labor", paper: "a winning bid for one staircase, with no wages in it", offer: "a way out of the contract"}
    - {name: Escape, belongs_to: The Borrowed Shadows, why: "to rig a ship that can outrun an old master", paper: "a reward notice for a runaway apprentice", offer: "asylum"}
    - {name: Fashion, belongs_to: The Borrowed Shadows, why: "for a queen whose world has no shade", paper: "an export permit for sixty bolts of “dark cloth”", offer: "to ship the queen some awnings"}
    - {name: Witness, belongs_to: The Murdered Ghost, why: "because she saw who let the old bridge fall", paper: "a safety certificate for a bridge that fell", offer: "the chance to confess first"}
    - {name: Secret, belongs_to: The Murdered Ghost, why: "to hide the refugees she would have named under oath", paper: "one lodger’s grocery bills, enough for twenty", offer: "papers for the refugees"}
    - {name: Drought, belongs_to: The Counterfeit Rain, why: "to fill the dry cisterns of the transit camp", paper: "a plea for water, refused five summers running", offer: "a pipe from the town supply"}
    - {name: Pearls, belongs_to: The Counterfeit Rain, why: "to drain it and get at the pearls", paper: "a mining claim on the floor of a sea", offer: "a head start on the creditors"}

  complications:
    - {name: Mob, text: "A mob sets out to hang <framed>. Turn it back (Diplomacy DC <tricky_dc>) or tick the clock."}
    - {name: False confession, text: "<bystander> confesses, to shield a friend who had nothing to do with it. Sense Motive DC <easy_dc> sees through it; otherwise tick the clock."}
    - {name: Suspended, text: "A forged order suspends the party. Officials refuse all favors until someone passes Bureaucracy DC <tricky_dc>."}
    - {name: Helpful culprit, text: "<culprit> offers to help, brings sandwiches and tags along for a scene. Any plan made aloud is known at the finale."}
    - {name: Rift storm, text: "A rift storm rolls in and gravity turns fickle. Radios fail, and everyone makes a Reflex save (DC <easy_dc>) or takes 1d6."}
    - {name: Rival, text: "A famous detective arrives and arrests <bystander>. Correct him in public (Knowledge DC <tricky_dc>) or he confiscates one proof."}
    - {name: Hostage contact, text: "A note warns that one character’s best contact will suffer. Spend an hour hiding them (tick the clock), or the relationship drops a step."}
    - {name: Bribe, text: "Each character finds 3 chits and a note saying GO FISHING. Anyone who keeps them is exposed at the finale, and takes −2 to talk."}
    - {name: Curfew, text: "The garrison declares a curfew. Reaching the next scene takes Stealth or Bluff DC <tricky_dc>, or a tick of the clock."}
    - {name: Flight, text: "<framed> bolts across the rooftops with a suitcase. Give chase (Athletics DC <tricky_dc>) or tick the clock while the sentries do."}
