tables:
  names:
    roll: d6
    1-4: <given_names> <byname_heads><byname_tails>
    5: <given_names> <epithets>
    6: <handles> <given_names>

  given_names: [
    Abacus, Alloy, Amp, Anvil, Argo, Aspirin, Axle, Banjo, Barley, Basalt, Bex, Biscuit, Bodkin, Borax,
    Bramble, Brisket, Buckle, Burl, Cadmium, Caliper, Camber, Chassis, Chicory, Cinder, Clove, Cobalt,
    Cotter, Coupon, Creosote, Dace, Decal, Denim, Dex, Diesel, Diode, Dot, Dowel, Edda, Emery, Ethyl,
    Fennel, Ferris, Flange, Flint, Freon, Gasket, Geiger, Gimlet, Gorse, Grommet, Gully, Halogen, Hasp,
    Hob, Ida, Ingot, Iodine, Jalopy, Jink, Jolt, Juno, Kelvin, Kess, Kudzu, Lark, Latch, Lino, Lumen,
    Mabel, Mace, Marl, Mica, Morse, Mungo, Nacho, Neon, Nettle, Nix, Octane, Odo, Okra, Opal, Parsnip,
    Pewter, Pixel, Plinth, Pumice, Quill, Quince, Radar, Ratchet, Rayon, Rivet, Roz, Sable, Shale,
    Solder, Sorrel, Sprocket, Sumac, Tarmac, Teasel, Thimble, Toggle, Tungsten, Ulla, Umber, Valve,
    Vesta, Vinyl, Volta, Waffle, Watt, Wick, Wren, Xenon, Yam, Yarrow, Zed, Zinc]

  byname_heads: [
    Ash, Bent, Blast, Bolt, Brass, Brine, Chrome, Cold, Crater, Crow, Ditch, Dust, Flat, Fog, Glass,
    Glow, Gravel, Grease, Half, Hub, Iron, Junk, Lead, Long, Moth, Mud, Oil, Rad, Road, Rust, Salt,
    Scrap, Slag, Smog, Soot, Spark, Tar, Thorn, Tin, Wire]

  byname_tails: [
    back, belly, biter, boots, bottle, bucket, cap, chewer, coat, digger, dodger, finger, foot, grin,
    hammer, jaw, kettle, knuckle, lamp, monger, neck, picker, pocket, runner, shank, spoon, tooth,
    walker, water, whistle]

  epithets: [
    the Unboiled, the Mostly Whole, the Lukewarm, the Refunded, the Twice-Buried, the Loud, the Spare,
    the Unlicensed, the Recalled, the Damp, the Flammable, the Dented, the Rinsed, the Overdue,
    the Leftover, the Upwind, the Reheated, the Adequate, the Unexploded, the Lightly Used, of Exit Nine,
    of Aisle Six, of the Overpass, of the Deep End, of Lot C, of the Slow Lane, of Platform Two,
    of No Fixed Crater, Two-Shadows, Nine-Toes, One-Sock, No-Brakes, Half-Life, Last-in-Line,
    Best-Before, Keep-Left, Low-Battery, This-Side-Up, Do-Not-Bend, Shake-Well]

  handles: [
    Auntie, Big, Boss, Captain, Cousin, Crispy, Deacon, Dizzy, Doc, Dusty, Elder, Gentle, Hairless,
    Honest, Hungry, Itchy, Judge, Lefty, Little, Lonesome, Lucky, Mayor, Nervous, Old, Patient,
    Professor, Quiet, Saint, Second, Sergeant, Singed, Sleepy, Smiling, Sticky, Tall, Uncle]

  quirks:
    - Apologizes to every machine before hitting it.
    - Is saving one unlabeled can for a special day.
    - Believes that traffic lights are minor gods.
    - Has never seen a horse and does not believe in them.
    - Quotes a dishwasher manual as holy writ.
    - Names each boot, and has a favorite.
    - Licks things to find out how radioactive they are.
    - Carries the key to a house that is now a lake.
    - Hums hold music when frightened.
    - Claims to be one-eighth vending machine.
    - Keeps a list of craters, with ratings.
    - Will not enter a room without knocking.
    - Was declared dead once and enjoyed the speeches.
    - Collects left gloves, and hopes.
    - Is certain that the moon is closer than it was.
    - Wears the name tag of someone called Brenda.
    - Gives the weather forecast every dawn, always wrongly.
    - Cannot pass a button without asking what it does.
    - Was raised by a very patient elevator.
    - Sleeps in a helmet and dreams in static.
    - Is looking for the fabled city of Terms and Conditions.
    - Talks to a potato that has been sprouting for years.
    - Waits for the walk signal, even under fire.
    - Has a recipe for everything that has ever chased them.
    - Winds a watch that has no hands.
    - Thinks the old world is only running late.
    - Leaves a tip in every ruined diner.
    - Counts their fingers each morning, just in case.
    - Distrusts any water that is clear.
    - Is writing the history of the world on one long receipt.

  bonds:
    - <other> pulled you out of a glowing pond and has never said what else was in it.
    - You and <other> each hold half of a map. The halves do not match.
    - You owe <other> a working battery, and the interest is mounting.
    - <other> ate the last peach in the world. You had been saving it.
    - You promised a dying robot that you would keep <other> alive.
    - You and <other> were found as babies in the same shopping cart.
    - <other> knows what you did at the water tower.
    - You once sold <other> to raiders, and then stole them back. You call it even.
    - A fortune-telling machine said that <other> would save your life. You stay close.
    - <other> taught you to read, using only warning labels.
    - You and <other> spent nine days in a freezer, waiting out a storm.
    - You have a pint of blood from <other> in you, and it sometimes has opinions.
    - <other> is the only one who laughs at your jokes. You would kill for that.
    - You and <other> were thrown out of the same cult on the same day.
    - You saw <other> die in a rift, some years from now. You have not mentioned it.
    - <other> carried you across the salt flats and brings it up daily.
    - You and <other> share one toothbrush under a formal treaty.
    - You are keeping score against <other>, who does not know that there is a contest.
    - <other> wears your late mother's boots. You want to know how.
    - You and <other> may be married. The kiosk was not clear.

  # A knack is what a long adventure calls on in a funnel.
  occupations:
    - {name: Pylon lookout, good_at: climbing}
    - {name: Billboard painter, good_at: climbing}
    - {name: Gull-egg thief, good_at: climbing}
    - {name: Aerial straightener, good_at: climbing}
    - {name: Elevator-shaft guide, good_at: climbing}
    - {name: Chimney sweep, good_at: climbing}
    - {name: Can opener, good_at: breaking}
    - {name: Asphalt miner, good_at: breaking}
    - {name: Car peeler, good_at: breaking}
    - {name: Turnip thresher, good_at: breaking}
    - {name: Doorstop maker, good_at: breaking}
    - {name: Retired battering ram, good_at: breaking}
    - {name: Used-water dealer, good_at: talking}
    - {name: Town crier, good_at: talking}
    - {name: Rumor smuggler, good_at: talking}
    - {name: Hired mourner, good_at: talking}
    - {name: Jingle preacher, good_at: talking}
    - {name: Debt apologist, good_at: talking}
    - {name: Mushroom taster, good_at: noticing}
    - {name: Minefield shepherd, good_at: noticing}
    - {name: Label guesser, good_at: noticing}
    - {name: Glow forecaster, good_at: noticing}
    - {name: Rat counter, good_at: noticing}
    - {name: Night watchman, good_at: noticing}
    - {name: Leech wrangler, good_at: rescuing}
    - {name: Goat midwife, good_at: rescuing}
    - {name: Quicksand lifeguard, good_at: rescuing}
    - {name: Barber-surgeon, good_at: rescuing}
    - {name: Bucket firefighter, good_at: rescuing}
    - {name: Orphan herder, good_at: rescuing}
    - {name: Battery licker, good_at: fixing}
    - {name: Tape reuser, good_at: fixing}
    - {name: Pump whisperer, good_at: fixing}
    - {name: Wheel reinventor, good_at: fixing}
    - {name: Fuse whittler, good_at: fixing}
    - {name: Robot farrier, good_at: fixing}
