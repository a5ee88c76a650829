# A site's rooms are one Entry, one Finale and at least four others. Rooms hold scenery and
# something to play with; who is in them is rolled, so they name no occupants.
tables:
  sites:
    - name: the Everlasting Mall
      rooms: mall_rooms
      machine: the reactor under the food court
      caution: crowds of mannequins
      pitch: Nine floors of shopping outlived the shoppers, and nobody has looted past the second.
    - name: the Upside-Down Academy
      rooms: academy_rooms
      machine: the Dean's great orrery
      caution: heights
      pitch: A college of wizardry hangs from a cloud by its cellars, dripping homework.
    - name: Terminal Zero
      rooms: terminal_rooms
      machine: the engine of the last starliner
      caution: air travel
      pitch: The spaceport's final flight has been delayed nine hundred years, and the luggage is all still there.
    - name: Chuckle Kingdom
      rooms: park_rooms
      map_look: town
      machine: the park's Happiness Generator
      caution: clowns
      pitch: The old theme park still lights up every night, and the screams are probably recorded.
    - name: the Beached Leviathan
      rooms: liner_rooms
      machine: the ship's captive whirlpool
      caution: deep water
      pitch: A luxury liner has run aground on a mountaintop, with its safes and its buffet intact.
    - name: Saint Voltage Hospital
      rooms: hospital_rooms
      machine: the Grand Defibrillator
      caution: surgery
      pitch: The hospital where the first Cyborgs were built is full of spare parts and short of staff.
    - name: the Museum of Next Week
      rooms: museum_rooms
      machine: the curator's time engine
      caution: glimpses of your own death
      pitch: This museum shows only things that have not happened yet, so stealing them is not yet a crime.
    - name: Megafarm Nine
      rooms: farm_rooms
      machine: the farm's artificial sun
      caution: giant insects
      pitch: A sixty-story greenhouse has gone unweeded since the end of the world.
    - name: the Ministry of Doom
      rooms: ministry_rooms
      machine: the spare apocalypse
      caution: confined spaces
      pitch: The bunker that was meant to manage the apocalypse has finally unlocked its front door.
    - name: Channel Infinity
      rooms: studio_rooms
      machine: the all-dimension transmitter
      caution: public humiliation
      pitch: A dead television station is back on the air, and its game-show prizes were never claimed.

  mall_rooms:
    - {stage: Entry, name: Parking Level Q, icon: city-car, on_map: large box vehicles pillars, text: "Rusted cars circle forever, hunting for a space. Roll Might to dash across or take 1d6. Clearing one space causes a pileup that stops them all."}
    - {name: The Wishing Fountain, icon: fountain, on_map: round fountain, text: "Knee-deep coins, each muttering its wish. Scooping up 3d6 credits means wanting a pony until morning."}
    - {name: Menswear, icon: hanger, on_map: ell statue shelves, text: "Two hundred mannequins copy the party's poses a moment late. Anyone who stands still among them cannot be spotted."}
    - {name: The Up Escalators, icon: escalator, on_map: small octagon stairs, text: "Both go up, at a sprint. Anything dropped on them is fired through the skylight three rounds later."}
    - {name: Mattress Country, icon: bed, on_map: large box beds, text: "An acre of springs, still having its closing sale. Everyone can jump 6 m here, and nobody can jump less."}
    - {name: The Pet Shop, icon: aquarium, on_map: small water cages, text: "The sea monkeys have reached the age of sail. For a pinch of food they fire a broadside at any target for 1d6."}
    - {stage: Finale, name: The Food Court, icon: hamburger, on_map: octagon pit tables counter, text: "Bolted-down tables ring a glowing pit. The fryers have been on for centuries; a shove into one deals 2d6."}

  academy_rooms:
    - {stage: Entry, name: The Lowest Spire, icon: evil-tower, on_map: small round stairs, text: "A bell rope dangles to the ground. Roll Might to climb it quietly. Otherwise the bell rings and a gargoyle marks everyone late."}
    - {name: The Library, icon: bookshelf, on_map: hall shelves, text: "The books roost overhead like bats. Any noise above a whisper brings down a flock, for 1d6 to the loudest."}
    - {name: Potions Lab, icon: bubbling-flask, on_map: water counter barrels, text: "Every cauldron emptied onto the ceiling, which you are wading through. A sip heals 1d6 EP on an even roll and adds antlers on an odd one."}
    - {name: The Examination Hall, icon: scroll-quill, on_map: large box seats, text: "Quills hover over blank papers and write down what anyone nearby is planning. The papers can be read, or swapped."}
    - {name: The Dormitory, icon: bunk-beds, on_map: ell beds, text: "Laundry has been left so long that it has tides. A thrown sock blinds its target for a round."}
    - {name: Detention, icon: dunce-cap, on_map: small box seats, text: "Whatever is written on the blackboard ten times becomes a rule in this room. There is chalk for one rule."}
    - {stage: Finale, name: The Dean's Cellar, icon: orrery, on_map: round engine barrels, text: "Brass planets sweep the topmost room. Ride one to cross in a round; anyone pushed in front of Jupiter takes 2d6."}

  terminal_rooms:
    - {stage: Entry, name: Security, icon: security-gate, on_map: box counter machines, text: "The arch objects to metal, liquids and shoes. Roll Tech to pass a Cyborg off as a laptop, or ride the belt through the scanner for 1d6."}
    - {name: Baggage Claim, icon: suitcase, on_map: large octagon dais crates, text: "The carousel runs through several centuries. Step on and you vanish, to come around next round behind someone, with a tag on."}
    - {name: Duty Free, icon: perfume-bottle, on_map: ell shelves counter, text: "The perfume has pooled into a fog that counts as darkness. One spark clears it, for 1d6 to all."}
    - {name: The Moving Walkway, icon: fast-forward-button, on_map: large hall tracks, text: "It has been speeding up since the day it opened. Move is tripled going in; a Tech roll throws it into reverse."}
    - {name: The Platinum Lounge, icon: martini, on_map: small tables counter, text: "A velvet rope stops anyone, and any bullet, that lacks status. Roll Psyche to look important. The nuts are free."}
    - {name: The Control Tower, icon: control-tower, on_map: round stairs machines, text: "Forty ghost flights are still circling. The microphone reaches every room, and whatever it announces is believed."}
    - {stage: Finale, name: Gate 99, icon: space-shuttle, on_map: hall engine seats, text: "The starliner strains at its clamps. Every second round it clears its throat, for 2d6 to anyone on the yellow stripes."}

  park_rooms:
    - {stage: Entry, name: The Turnstiles, icon: turnstile, on_map: small outdoors statue counter, text: "A steel clown admits only those who are smiling. Roll Psyche to keep it up, or have a smile installed for 1d6."}
    - {name: The Teacups, icon: coffee-cup, on_map: round dais barrels, text: "Armored china, spinning hard. A rider has +2 AC and −2 to hit, and leaves in a direction of the GM's choosing."}
    - {name: Hall of Mirrors, icon: mirror-mirror, on_map: cross pillars, text: "Each pane shows a life in which you made better choices. A missed shot ricochets into a random bystander on a 1 on 1d6."}
    - {name: The Tunnel of Love, icon: swan, on_map: hall water, text: "Swan boats drift on pink coolant. Any two who share one must roll Psyche to say anything unkind for an hour."}
    - {name: Mascot Storage, icon: bear-face, on_map: box shelves crates, text: "Rows of huge, hollow, delighted heads. Wearing one fools any guard for a round, and it whispers career advice."}
    - {name: The Cotton Candy Works, icon: spiral-lollipop, on_map: engine barrels, text: "Pink webs hang from wall to wall and halve Move. Water melts a path; fire turns it all to toffee, with everyone in it."}
    - {stage: Finale, name: The Plywood Castle, icon: castle, on_map: cross tracks altar pillars, text: "A roller coaster runs through the throne room every second round, for 2d6 to anyone on the rails. It takes a souvenir photo."}

  liner_rooms:
    - {stage: Entry, name: The Anchor Chain, icon: anchor, on_map: small hall engine, text: "Sixty meters of icy links. Roll Might to climb or slip for 1d6. At the top, an automatic arm hangs a garland on each survivor."}
    - {name: The Endless Buffet, icon: roast-chicken, on_map: large counter tables, text: "It has kept refilling and nobody has kept eating. Shouting starts a shrimp avalanche that buries the slowest for a round."}
    - {name: The Ballroom, icon: grand-piano, on_map: large octagon pillars, text: "The floor still rolls with a remembered sea. Each round the piano slides to the other wall, for 1d6 to anyone not dancing."}
    - {name: The Lido Deck, icon: life-buoy, on_map: large hall water, text: "The pool is four kilometers deep, though the deck below is dry. Something down there returns whatever is thrown in, harder."}
    - {name: The Casino, icon: slot-machine, on_map: machines tables, text: "One machine works, and it takes blood. Pay 1 EP and roll 1d6: a 6 wins 50 credits and sets off every bell aboard."}
    - {name: First Class, icon: champagne-cork, on_map: ell beds tables, text: "Skeletons in evening dress wait to complain. The champagne has aged into artillery: six bottles, 1d6 each at range."}
    - {stage: Finale, name: The Engine Room, icon: vortex, on_map: round pit machines, text: "Catwalks ring a roaring funnel of stolen ocean. Whoever falls in takes 2d6 and is flung back out a round later, with a fish."}

  hospital_rooms:
    - {stage: Entry, name: Admissions, icon: ticket, on_map: box counter seats, text: "Your ticket says 9,000,412 and the sign says 6. Roll Tech to fix the sign, or Psyche to fake something interesting. Real wounds go straight in."}
    - {name: The Limb Library, icon: mechanical-arm, on_map: hall shelves, text: "Shelves of arms, all eager to be picked. They catch anything thrown and shake hands with anyone in reach, at length."}
    - {name: Radiology, icon: ribcage, on_map: small engine, text: "Everything here is see-through, including walls, pockets and lunch. Hiding is impossible, and the next room is on show."}
    - {name: The Cryo Ward, icon: cryo-chamber, on_map: large box graves, text: "Frozen billionaires stand in rows on sheet ice. Their pods slide beautifully and hit for 1d6."}
    - {name: The Operating Theater, icon: scalpel, on_map: round altar machines, text: "A ceiling full of knives treats whoever lies down. Roll Tech: success heals 2d6 EP, and failure adds a cup holder."}
    - {name: The Pharmacy, icon: medicine-pills, on_map: small counter shelves, text: "Laughing gas hisses from a split pipe. Anyone who says something serious rolls Psyche or loses a round to giggles."}
    - {stage: Finale, name: The Helipad, icon: defibrilate, on_map: octagon dais machines, text: "Two paddles the size of barn doors point at the storm. When anyone yells CLEAR, all who are between them take 2d6."}

  museum_rooms:
    - {stage: Entry, name: The Gift Shop, icon: shop, on_map: counter shelves, text: "Here you enter by the exit. Postcards show the party getting in, but the key detail is under the price sticker. Buy one for 10 credits or roll Tech."}
    - {name: Hall of Coming Extinctions, icon: dinosaur-bones, on_map: large hall statue pillars, text: "Huge skeletons of animals that have not evolved yet. One pin holds up the biggest, which falls for 2d6."}
    - {name: The Portrait Gallery, icon: mona-lisa, on_map: hall seats, text: "Each visitor's last moment, in oils. Whoever dares to look may reroll one attack against them today; that is not how they go."}
    - {name: The Broken Vase, icon: porcelain-vase, on_map: small round statue rubble, text: "Shards on the floor, a whole vase on the plinth, and a plaque blaming the party. Until it is smashed, all their rolls here are 1 worse."}
    - {name: The Hands-On Zone, icon: button-finger, on_map: cross machines, text: "Bright buttons let children try tomorrow's weather indoors. The choices are fog, gale and frogs."}
    - {name: Restoration, icon: large-paint-brush, on_map: ell tables crates, text: "A lamp makes whatever it shines on a day younger each round. It undoes 1d6 EP of wounds for each person, and their memory of breakfast."}
    - {stage: Finale, name: The Closing Exhibit, icon: clockwork, on_map: octagon engine pillars, text: "A diorama of this very fight, a round ahead. Anyone who stops to study it has +2 on their next attack. The pendulum hits for 2d6."}

  farm_rooms:
    - {stage: Entry, name: The Sheep Dip, icon: sheep, on_map: hall water cages, text: "The only way in is for livestock. Roll Psyche for a convincing bleat, or be sorted as a weed for 1d6. Everyone comes out shorn and tagged."}
    - {name: The Corn Labyrinth, icon: corn, on_map: large cross trees, text: "The ears are listening, and repeat all they hear one floor up. Any fire pops the room full to the ceiling in two rounds."}
    - {name: The Steak Orchard, icon: steak, on_map: large outdoors trees, text: "Sirloins ripen on the bough, mooing softly. A windfall heals 1d6 EP once, and makes the eater smell delicious."}
    - {name: The Hive Floor, icon: beehive, on_map: octagon barrels, text: "Bees as big as sofas doze in the walls. The honey halves Move, and each explosion wakes one to sting the culprit for 1d6."}
    - {name: The Prize Pumpkin, icon: pumpkin, on_map: large cave, text: "It fills three floors, and the path is tunneled through it. The walls heal shut behind you in a minute."}
    - {name: The Seed Vault, icon: plant-seed, on_map: small box shelves, text: "Drawers of impatient acorns. A thrown one is a full-grown oak by the next round. Three are still good."}
    - {stage: Finale, name: The Sun Loft, icon: sun, on_map: round fire trees, text: "A small star hangs from a chain above the sunflowers, which turn to stare at anyone hiding. A swing of the chain burns for 2d6."}

  ministry_rooms:
    - {stage: Entry, name: The Blast Door, icon: airtight-hatch, on_map: small box counter, text: "Three meters of steel with a slot for Form 12, which is kept inside. Roll Tech to forge one or Might to use the vent. The key is under the mat."}
    - {name: The Typing Pool, icon: keyboard, on_map: large water, text: "An actual pool, of loose keys, neck deep. Swimming across types a memo, which the building does its best to carry out."}
    - {name: The War Room, icon: round-table, on_map: round dais machines, text: "A model of the bunker covers the table. Moving a figurine drags its original 3 m, Psyche roll to resist."}
    - {name: Redactions, icon: black-bar, on_map: ell shelves, text: "Black bars drift about, hiding faces and nouns. Carry one for +2 Evasion here; nobody may say what anything is."}
    - {name: The Tube Exchange, icon: pipes, on_map: cross engine, text: "Message tubes wide enough for a Wizard lead to every room already visited. A Cyborg fits too, for 1d6."}
    - {name: The Canteen, icon: coffee-pot, on_map: box counter tables, text: "The tea has been stewing since the first siren. It eats through a lock in a minute, or through a foe for 1d6."}
    - {stage: Finale, name: Contingency Storage, icon: nuclear-bomb, on_map: box crates shelves dais, text: "The crate is open and the packing foam is everywhere. Sample dooms sit on the shelves: three jars, 2d6 each if thrown."}

  studio_rooms:
    - {stage: Entry, name: The Stage Door, icon: clapperboard, on_map: small box counter, text: "A camera on a stalk lets in only talent. Each visitor auditions with any attribute roll; the rejected go in by trapdoor, for 1d6."}
    - {name: The Sitcom Kitchen, icon: sofa, on_map: box counter tables, text: "Three walls and an unseen audience. Whoever gets a real laugh at the table has +2 on their next roll."}
    - {name: The Weather Desk, icon: sun-cloud, on_map: small counter machines, text: "Symbols stuck on the map come true in this room. There is one lightning bolt, good for 2d6, and a lot of drizzle."}
    - {name: The Wheel of Consequences, icon: cartwheel, on_map: round dais, text: "Each person may spin once, with 1d6: on 1–2 take 1d6 in slime, on 3–5 win 50 credits, and on 6 win a speedboat, from above."}
    - {name: The Prop Room, icon: drama-masks, on_map: ell crates rubble, text: "Half the boulders are foam and half the foam is boulders. Anything grabbed is real on 4–6 on 1d6."}
    - {name: The Editing Suite, icon: film-strip, on_map: small machines, text: "Tape of the last few minutes spills across the floor. A Tech roll and scissors cut one mistake out of them, once."}
    - {stage: Finale, name: Studio One, icon: tv-tower, on_map: hall dais seats, text: "You are live in nine dimensions. Every third round is a commercial break, when nobody may attack. A dropped spotlight deals 2d6."}
