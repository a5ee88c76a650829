formulas:
  # Reads a curio's row.
  identify_dc: dc + (off_plane_penalty if off_plane else 0)

tables:
  # Restricted gear is never issued. A tool's brief is its one line on the sheet.
  equipment:
    roll: d%
    each: {mark: ‡}
    1-3: {name: Gate Baton, kind: Melee, icon: telescopic-baton, price: 1, damage: 1d8, text: "Folds into a sleeve. A foe that it drops wakes in ten minutes, able to talk.", flavor: "Also opens crates and conversations."}
    4-6: {name: Boot Knife, kind: Melee, icon: bowie-knife, price: 1, damage: 1d6, text: "Adds 1d6 damage against someone who has not seen you. A quick search misses it.", flavor: "Declared as cutlery."}
    7-9: {name: Hull Cleaver, kind: Melee, icon: meat-cleaver, price: 6, damage: 1d10, mdc: yes, restricted: yes, text: "An MDC structure. It deals megadamage in the hands of someone with supernatural strength.", flavor: "Cut from a ship that fell out of a clear sky."}
    10-12: {name: Service Revolver, kind: Ranged, icon: revolver, price: 2, damage: 1d8, range: 30 m, text: "Needs one hand, and works in rain, mud and most other worlds.", flavor: "Four previous owners, all careful until the end."}
    13-15: {name: Fence Rifle, kind: Ranged, icon: winchester-rifle, price: 3, damage: 1d10, range: 150 m, text: "Needs both hands. Attacks take −2 while a foe is within reach.", flavor: "Sighted for the far side of the river."}
    16-18: {name: Coach Gun, kind: Ranged, icon: sawed-off-shotgun, price: 2, damage: 2d6, range: 10 m, text: "Needs both hands. After two shots, reloading takes your move.", flavor: "Understood in every language."}
    19-21: {name: Arc Lance, kind: Ranged, icon: ray-gun, price: 8, damage: 1d10, range: 30 m, mega: yes, restricted: yes, text: "Deals megadamage. It holds three shots and takes a night to charge.", flavor: "The warning label continues on the other side."}
    22-24: {name: Lined Duster, kind: Armor, icon: pirate-coat, price: 2, protection: 1, text: "Passes for an ordinary coat, and gives +2 on checks to hide a thing in it.", flavor: "Fourteen pockets, of which you have found twelve."}
    25-27: {name: Flak Vest, kind: Armor, icon: kevlar-vest, price: 3, protection: 2, text: "Anyone can see that you came expecting trouble.", flavor: "The patch over the heart is newer than the rest."}
    28-30: {name: Breach Plate, kind: Armor, icon: chest-armor, price: 7, protection: 3, restricted: yes, text: "Megadamage against you is not doubled. Stealth checks take −4.", flavor: "Like wearing a safe, and as easy to sit down in."}
    31-33: {name: Official Stamp, kind: Tool, icon: stamper, price: 2, brief: +2 Bureaucracy, text: "Gives +2 on Bureaucracy checks.", flavor: "The ministry is gone. Its authority lingers."}
    34-36: {name: Phrase Cards, kind: Tool, icon: card-pick, price: 1, brief: "+2 Languages, both sides", text: "Gives both sides +2 on Languages checks.", flavor: "Card 31: “Please return my friend.”"}
    37-39: {name: Field Radios, kind: Tool, icon: walkie-talkie, price: 2, brief: A pair; 5 km, text: "Two handsets that reach 5 km. You can ask a favor without going in person.", flavor: "Channel 9 is your own voice. Skip it."}
    40-42: {name: Lock Roll, kind: Tool, icon: lockpicks, price: 2, brief: +2 Larceny, text: "Gives +2 on Larceny checks, and leaves no scratches.", flavor: "Sold as a dental kit for something large."}
    43-45: {name: Trauma Satchel, kind: Tool, icon: first-aid-kit, price: 2, brief: +2 Medicine, text: "Gives +2 on Medicine checks, for patients of any species.", flavor: "The green bandages are for green blood."}
    46-48: {name: Seam Compass, kind: Tool, icon: compass, price: 3, brief: Finds rifts within 1 km, text: "Points to the nearest rift within 1 km, and trembles where one closed in the past day.", flavor: "If it points at you, sit down."}
    49-51: {name: Tinker’s Belt, kind: Tool, icon: toolbox, price: 2, brief: +2 Repair, text: "Gives +2 on Repair checks.", flavor: "Nine wrenches and a hammer for when they fail."}
    52-54: {name: Instant Camera, kind: Tool, icon: photo-camera, price: 2, brief: Prints show true faces, text: "Prints a picture in a minute. Illusions and magical disguises do not show up in it.", flavor: "Count the people in the picture. Count again."}
    55-57: {name: Residue Lamp, kind: Tool, icon: flashlight, price: 3, brief: +2 Search, text: "Gives +2 on Search checks. Blood shines white under it, and spent magic violet.", flavor: "Never switch it on in a hotel."}
    58-60: {name: Line and Grapnel, kind: Tool, icon: grapple, price: 1, brief: 30 m; +2 Athletics, text: "Thirty meters of line. Gives +2 on Athletics checks to climb or haul.", flavor: "The oldest kind of entry visa."}
    61-63: {name: Quick-Change Case, kind: Tool, icon: domino-mask, price: 2, brief: +2 Bluff in disguise, text: "With ten minutes to dress, gives +2 on Bluff checks to pass as someone else.", flavor: "Six noses, one of them a beak."}
    64-67: {name: Bottled Minute, kind: Curio, icon: bottled-bolt, price: 5, dc: 10, off_plane: yes, looks: "A corked vial with one raindrop inside, halfway through falling.", text: "Pull the cork to take an extra turn at once. It works one time.", flavor: "Someone, somewhere, is a minute short."}
    68-71: {name: Candor Candle, kind: Curio, icon: candle-light, price: 4, dc: 15, looks: "A gray candle stub that smells like a courtroom.", text: "The flame turns green when someone within 3 m tells a lie. There is wax for three questions.", flavor: "Banned at weddings."}
    72-75: {name: Anywhere Visa, kind: Curio, icon: passport, price: 6, dc: 15, looks: "A blank booklet, warm as a hand.", text: "Becomes whatever paper one official expects to see, and stays that way for good.", flavor: "The picture is even flattering."}
    76-79: {name: Spare Doorknob, kind: Curio, icon: door-handle, price: 7, dc: 12, off_plane: yes, looks: "A brass knob. There is a draft coming from it.", text: "Once a day, press it to a wall up to 1 m thick and open a door that lasts a round.", flavor: "Knock first."}
    80-83: {name: Echo Jar, kind: Curio, icon: mason-jar, price: 4, dc: 12, looks: "An empty jar that mutters when shaken.", text: "Once a case, open it in a room to hear the last minute of talk that took place there.", flavor: "Rinse between uses."}
    84-87: {name: Borrowed Tongue, kind: Curio, icon: tongue, price: 5, dc: 10, off_plane: yes, looks: "A sliver of silver, shaped like a leaf and slightly damp.", text: "Once a day, hold it in your mouth to be fluent for an hour in the next language you hear.", flavor: "Its owner would like it back eventually."}
    88-92: {name: Folded Weather, kind: Curio, icon: paper-crane, price: 3, dc: 8, off_plane: yes, looks: "A paper bird, cold and beaded with dew.", text: "Unfold it to fill 30 m with fog for ten minutes. Everyone inside has cover. It works one time.", flavor: "From a world that ships its mornings."}
    93-96: {name: Understudy Doll, kind: Curio, icon: voodoo-doll, price: 8, dc: 15, off_plane: yes, looks: "A rag doll that looks more like you every hour.", text: "When a hit would take your last wound point, the doll is destroyed and you take no damage.", flavor: "It has been learning your lines."}
    97-100: {name: Seam Stapler, kind: Curio, icon: stapler, price: 8, dc: 20, looks: "An office tool, far too heavy, with scorched jaws.", text: "As an action, shut a rift no bigger than a door for one day. It has three staples left.", flavor: "Property of the front desk. Do not remove."}
