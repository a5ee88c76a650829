# area ties a place to its site. Each site needs a gate, a heart and at least four rooms.
# sight is read aloud; text is what the players can use there.
tables:
  sites:
    - {name: the Sunken Mall, area: mall, about: where the sale never ended, notes: deep water}
    - {name: Silo Thirteen, area: silo, about: a hole that the army dug and then denied, notes: tight spaces}
    - {name: Happy Atom Land, area: park, map_look: town, about: a theme park that still runs at night, notes: clowns}
    - {name: the Beached Starliner, area: ship, about: a cruise ship that fell from orbit, notes: human remains}
    - {name: Mercy General, area: hospital, about: a hospital that discharges nobody, notes: needles}
    - {name: the Great Cloverleaf, area: road, map_look: country, about: nine stories of eternal traffic jam, notes: heights}
    - {name: the Crunchy-O Works, area: factory, about: a cereal factory with a taste for visitors, notes: dangerous machinery}
    - {name: Rift State University, area: campus, map_look: town, about: where one experiment is still going on, notes: warped reality}

  gates:
    - {area: mall, name: Rooftop Parking, icon: city-car, on_map: large box vehicles, sight: "Only the roof stands above the swamp. Wild shopping carts graze between the lines.", text: "A skylight drops 8 m: climb with a rope, or DEX save <dc> against <peril>d6. A tamed cart knows the ramp."}
    - {area: silo, name: Fake Farmhouse, icon: barn, on_map: small box tables shelves, sight: "A steel farmer waves from the porch. His cows are painted on.", text: "The pantry is an elevator. The farmer opens it for anyone who salutes; forcing it is a feat of strength and ticks the clock."}
    - {area: park, name: Turnstiles, icon: turnstile, on_map: small outdoors statue counter, sight: "A giant grinning atom holds out one hand: YOU MUST BE THIS TALL TO LIVE.", text: "Its arm sweeps anyone under 2 m for <peril>d6 (DEX save <dc> for none). Hats, stilts and piggybacks all count."}
    - {area: ship, name: Gangway, icon: ship-wreck, on_map: small hall crates, sight: "The hull stands nose down in the salt. A red carpet hangs from a hatch, far up.", text: "Climbing takes a DEX save (<dc>) against <peril>d6. The luggage hoist lifts anyone who wears a label."}
    - {area: hospital, name: Admissions, icon: ambulance, on_map: box counter seats, sight: "Two hundred skeletons sit and wait. One still holds a pen.", text: "The doors open only for an emergency. A good performance will do, or a real wound of 5 hit points."}
    - {area: road, name: Toll Plaza, icon: barrier, on_map: box counter vehicles, sight: "Twelve lanes of rust climb into the clouds. One booth still has its light on.", text: "The barrier chops walkers for <peril>d6 (DEX save <dc> for none). It lifts for any group that makes engine noises."}
    - {area: factory, name: Visitor Center, icon: factory, on_map: statue counter, sight: "A fiberglass toucan with no lower beak welcomes you to the tour.", text: "The door scans for hairnets, and shaves those without for <peril>d6 (DEX save <dc> for none). Any net will do."}
    - {area: campus, name: Main Gate, icon: graduate-cap, on_map: small outdoors statue trees, sight: "The ivy grows in perfect equations. Beyond the gate, it is raining upward.", text: "A bronze dean asks each visitor what they hope to learn. Liars make a PSY save (<dc>) or take <peril>d6."}

  rooms:
    - {area: mall, name: Food Court, icon: hamburger, on_map: large water tables, sight: "Tables drift like lily pads around a fryer that has never gone out.", text: "Tipped over, the oil deals 3d6 and burns on the water."}
    - {area: mall, name: Mattress Kingdom, icon: bed, on_map: large box beds, sight: "Damp white hills roll away into the dark.", text: "Anyone can bounce 5 m here, and no fall hurts."}
    - {area: mall, name: Pet Shop, icon: aquarium, on_map: small cages counter, sight: "Every cage has been opened from the inside.", text: "An ancient parrot repeats the last order that <villain> gave."}
    - {area: mall, name: Escalator Falls, icon: escalator, on_map: octagon stairs water, sight: "Green water thunders down steps that still climb.", text: "A key switch reverses them, and floors everyone aboard."}
    - {area: mall, name: Bridal Salon, icon: large-dress, on_map: ell statue shelves, sight: "Forty moldy brides turn their plastic heads.", text: "Anyone in a gown who stands still is overlooked."}
    - {area: mall, name: Security Office, icon: cctv-camera, on_map: small machines, sight: "One screen in thirty works. A doughnut has been given a small shrine.", text: "The screen shows any other room for a minute."}
    - {area: silo, name: Decontamination Hall, icon: shower, on_map: hall shelves, sight: "Yellow suits hang in rows. One is breathing.", text: "It holds only frogs. A red chain fills the hall with blinding foam."}
    - {area: silo, name: Bunkroom, icon: bunk-beds, on_map: box beds, sight: "The beds are still made so tightly that they hum.", text: "One shove topples the bunks like dominoes, for 2d6."}
    - {area: silo, name: Bean Vault, icon: canned-fish, on_map: shelves barrels, sight: "A million bulging cans rise to the roof.", text: "A thrown can bursts for 2d6. A fire would be historic."}
    - {area: silo, name: War Room, icon: wireframe-globe, on_map: octagon dais machines, sight: "A lit map of the world shows the final score.", text: "The red telephone reaches <villain>, who cannot resist answering."}
    - {area: silo, name: Fan Shaft, icon: computer-fan, on_map: round engine, sight: "A catwalk crosses a fan as wide as a pond.", text: "At full speed, the draft lets anyone in a coat fly."}
    - {area: silo, name: Pretend Garden, icon: park-bench, on_map: large cross trees, sight: "Plastic roses bloom under a painted sky.", text: "A dial sets the room to noon, midnight or thunderstorm."}
    - {area: park, name: Hall of Mirrors, icon: mirror-mirror, on_map: cross pillars, sight: "Your reflections have different mutations, and seem happier.", text: "Every ranged attack here has a 1 in 3 chance to hit glass."}
    - {area: park, name: Teacup Centrifuge, icon: teapot, on_map: round dais barrels, sight: "Giant cups whirl so fast that the paint has slid off.", text: "A lever flings whatever is in them 20 m, for 3d6."}
    - {area: park, name: Tunnel of Love, icon: swan, on_map: hall water, sight: "Two-headed swan boats nose through pink fog.", text: "The boats are silent, and stop for any couple holding hands."}
    - {area: park, name: Mascot Graveyard, icon: clown, on_map: outdoors graves, sight: "Huge smiling heads sit on a row of poles.", text: "The costumes still fit, and park machines obey a mascot."}
    - {area: park, name: Shooting Gallery, icon: duck, on_map: small box counter tracks, sight: "Tin ducks trundle past. They have dug trenches.", text: "They return fire for 1d6 at whoever shot last."}
    - {area: park, name: Kitchen of Tomorrow, icon: toaster, on_map: round counter tables, sight: "A wax family beams at a roast that is mostly wasps.", text: "The stage revolves each round, and swaps who is near the exit."}
    - {area: ship, name: Sideways Ballroom, icon: grand-piano, on_map: large octagon pillars, sight: "The dance floor is a wall. A piano hangs overhead by one leg.", text: "One good shot drops it for 5d6, in the key of C."}
    - {area: ship, name: Floating Pool, icon: pool-dive, on_map: round water, sight: "A ball of blue water hangs in the air, with a lifeguard in it.", text: "Nothing weighs anything within 5 m of it."}
    - {area: ship, name: Endless Buffet, icon: shrimp, on_map: large counter tables, sight: "Nozzles have been making shrimp for three centuries.", text: "The heap is waist deep: half speed, and fine cover."}
    - {area: ship, name: Freezer Class, icon: cryo-chamber, on_map: box graves, sight: "Frosted pods hold rich people, all looking annoyed.", text: "A cracked pipe freezes one target in place for a round."}
    - {area: ship, name: Casino Deck, icon: slot-machine, on_map: machines tables, sight: "The machines light up and call you by name.", text: "Each character may bet once: an LK save wins 30 tabs, and failure costs a tooth."}
    - {area: ship, name: Lifeboat Bay, icon: apollo-capsule, on_map: hall vehicles, sight: "Every pod is still here. The instructions are very long.", text: "A pod fires through one wall, with or without passengers."}
    - {area: hospital, name: Operating Theater, icon: scalpel, on_map: round altar machines, sight: "Six steel arms are scrubbing up, hopefully.", text: "Whoever lies down heals 3d6, once, and loses something minor."}
    - {area: hospital, name: Imaging Suite, icon: ribcage, on_map: small engine, sight: "In this light, everyone is a skeleton.", text: "The big switch drags all metal to the scanner for a round."}
    - {area: hospital, name: Pharmacy, icon: medicines, on_map: small counter shelves, sight: "Pills lie in dunes, sorted by color by someone patient.", text: "Swallow one and roll d6: 1–2 hiccups, 3–6 heal 1d6. A second one always gives hiccups."}
    - {area: hospital, name: Organ Library, icon: skull-in-jar, on_map: ell shelves, sight: "Things in jars turn to watch you pass.", text: "A brain on the top shelf bubbles once for yes and twice for no."}
    - {area: hospital, name: Gurney Ramp, icon: person-in-bed, on_map: large hall beds, sight: "A corridor slopes down farther than the building is wide.", text: "Riding a gurney into someone deals 3d6 to them and 1d6 to you."}
    - {area: hospital, name: Gift Shop, icon: balloons, on_map: small counter crates, sight: "The balloons have bred. They all say GET WELL.", text: "Twenty will lift a person; popping one alarms the herd."}
    - {area: road, name: Carpool Lane, icon: car-seat, on_map: large hall vehicles, sight: "The drivers are bones, and still look late.", text: "Touch one horn and a thousand answer, deafening all for a round."}
    - {area: road, name: Jackknifed Tanker, icon: fuel-tank, on_map: vehicles water, sight: "A silver tank hangs over the edge, dripping syrup.", text: "Opening the valve glues down everything within 5 m."}
    - {area: road, name: Billboard Village, icon: wooden-sign, on_map: tents, sight: "Empty huts cling to the teeth of a smiling lawyer.", text: "Zip lines run from his eyebrows to the nearest ramp."}
    - {area: road, name: Missing Span, icon: suspension-bridge, on_map: pit vehicles, sight: "A school bus bridges the gap, and rocks in the wind.", text: "It tips if more than three stand at one end: DEX save or fall for 3d6."}
    - {area: road, name: Cone Forest, icon: traffic-cone, on_map: large trees, sight: "The traffic cones have grown as tall as pines.", text: "Anything on wheels or tracks must follow where they point."}
    - {area: road, name: Ice Cream Truck, icon: ice-cream-cone, on_map: small stalls, sight: "Frost spreads for 20 m around a slow, tinkling tune.", text: "The road is ice: anyone who runs makes a DEX save or falls."}
    - {area: factory, name: Puffing Gallery, icon: cannon, on_map: hall machines, sight: "Brass cannon fire single grains into a net. Each comes out the size of a sheep.", text: "A cannon can be turned on a foe, once, for 4d6."}
    - {area: factory, name: Frosting Vats, icon: cauldron, on_map: water barrels, sight: "Past visitors stand about, beautifully glazed.", text: "A dip gives +2 AC for one fight, and attracts ants."}
    - {area: factory, name: Prize Room, icon: present, on_map: crates, sight: "Ten million plastic whistles shift underfoot.", text: "Nobody can sneak here without swinging from the lamps."}
    - {area: factory, name: Boxing Line, icon: factory-arm, on_map: large box tracks crates, sight: "Belts race in all directions under snatching arms.", text: "Anyone shoved onto a belt is boxed, and loses a turn."}
    - {area: factory, name: Flavor Lab, icon: test-tube-rack, on_map: small counter shelves, sight: "The flasks are labeled RED, BLUE and REGRET.", text: "A splash makes anyone smell delicious to every monster."}
    - {area: factory, name: Marshmallow Mine, icon: marshmallows, on_map: cave rubble, sight: "Pastel moons and stars glitter in the walls of a soft tunnel.", text: "Water swells the tunnel shut in two rounds."}
    - {area: campus, name: Looping Library, icon: bookshelf, on_map: hall shelves, sight: "Far down the aisle, you see the backs of your own heads.", text: "Anything fired off one end comes in at the other."}
    - {area: campus, name: Lecture Hall, icon: teacher, on_map: box seats altar, sight: "A professor, slowed by a rift, is halfway through a word.", text: "Within 3 m of him, everyone acts every other round."}
    - {area: campus, name: Dormitory, icon: socks, on_map: ell beds, sight: "The laundry has formed layers, like rock.", text: "Ten minutes of digging turns up any one mundane item."}
    - {area: campus, name: Fossil Museum, icon: dinosaur-bones, on_map: cross statue pillars, sight: "The skeletons are of animals that do not exist yet.", text: "Pull one pin and the biggest collapses for 3d6."}
    - {area: campus, name: Stadium, icon: american-football-helmet, on_map: large outdoors octagon seats, sight: "A crowd of shadows roars at an empty field.", text: "They cheer any stunt, and the hero regains 1d6 hit points."}
    - {area: campus, name: Chemistry Annex, icon: bubbling-flask, on_map: small fire rubble, sight: "Most of it is in midair, partway through exploding.", text: "The hanging bricks make a stair. Touching the fireball deals 3d6."}

  hearts:
    - {area: mall, name: Grand Atrium, icon: fountain, on_map: octagon water trees, sight: "A plastic holiday tree towers over a black lagoon.", text: "Two feats of strength fell the tree for 6d6. A glass elevator gives cover."}
    - {area: silo, name: Launch Tube, icon: rocket-thruster, on_map: round pit machines, sight: "Gantries ring a shaft with a coin of sky at the top.", text: "A wheel swings any gantry away. The drop deals 4d6."}
    - {area: park, name: Mount Meltdown, icon: smoking-volcano, on_map: cave pit tracks, sight: "A roller coaster screams around the inside of a plaster volcano.", text: "The train passes every second round, and deals 5d6 to anything on the track."}
    - {area: ship, name: Bridge, icon: ship-wheel, on_map: hall dais machines, sight: "Every screen says RECALCULATING. The captain's hat floats above his chair.", text: "An action at the helm chooses which way is down: all others save or take 2d6."}
    - {area: hospital, name: Intensive Care, icon: life-support, on_map: round engine beds, sight: "Every tube in the building ends in this white dome.", text: "Whoever holds the golden drip heals 2d6 a round. The villain starts with it."}
    - {area: road, name: Top Deck, icon: horizon-road, on_map: hall vehicles rubble, sight: "The highest ramp ends in open sky, under a sign that says THROUGH TRAFFIC.", text: "One truck still has fuel, and rams once for 6d6. Its brakes are gone."}
    - {area: factory, name: Great Bowl, icon: bowl-spiral, on_map: round water machines, sight: "Catwalks cross a lake of milk, stirred by a spoon as long as a street.", text: "The controls swing the spoon at one catwalk: all on it save or take 4d6."}
    - {area: campus, name: Collider Ring, icon: atom-core, on_map: round engine machines, sight: "A thread of violet light circles the room, and other worlds show through it.", text: "Anything pushed into the beam takes 4d6 and comes out mirror-reversed."}
