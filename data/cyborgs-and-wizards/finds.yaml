# Every find is an addition. Value stays near 50 x Complexity squared.
formulas:
  unidentified_price: value / 4
  # Only a Wizard has a _magic_target above 0; _tech_target counts the Multitool.
  best_score: (highest of party._magic_target) if (kind is Magic) else (highest of party._tech_target)

tables:
  salvage: {roll: 1d6, 1-4: <tech_finds>, 5-6: <magic_finds>}

  tech_finds:
    roll: d100
    each: {kind: Technology, unknown: Unknown Device, read_with: Tech, mark: ‡}
    1-4:
      name: Needy Toaster
      icon: toaster
      complexity: 1
      value: 50
      looks: A chrome box with two slots. It turns to face you.
      text: Toasts anything flat. The day's first slice heals 1 EP, if you say that it was good.
    5-8:
      name: Wet Floor Sign
      icon: hazard-sign
      complexity: 1
      value: 52
      looks: A yellow folding shrine to a falling man.
      text: Stand it up and it wets 3 m of floor. Anyone running across rolls 7 or less on 2d6 or falls over.
    9-12:
      name: Laser Pointer
      icon: target-laser
      complexity: 1
      value: 56
      looks: The galaxy's least impressive death ray.
      text: A beast that sees the dot rolls Psyche or chases it for a round. So does a Demon, to its shame.
    13-16:
      name: The Last Duct Tape
      icon: bandage-roll
      complexity: 1
      value: 60
      looks: A thick silver bracelet with no findable end.
      text: Six strips are left. Each gives a Cyborg back 2 EP or holds any two things together for a day.
    17-20:
      name: Laugh Track
      icon: audio-cassette
      complexity: 2
      value: 180
      looks: A small case with a crowd trapped in it.
      text: Once a fight, play it when a foe misses. That foe has −2 to hit until it lands a blow.
    21-24:
      name: Instant Sofa
      icon: sofa
      complexity: 2
      value: 200
      looks: A heavy floral pill, marked DO NOT SWALLOW.
      text: Add spit and stand back. It blocks a door, soaks up 20 damage or breaks one fall. It never shrinks again.
    25-28:
      name: Leaf Blower
      icon: computer-fan
      complexity: 2
      value: 200
      looks: An orange cannon with no ammunition.
      text: Clears a room of gas in a round, or shoves a foe of Wizard weight 3 m. Wakes everything within 1 km.
    29-32:
      name: Snooze Button
      icon: alarm-clock
      complexity: 2
      value: 220
      looks: A plastic bar, worn smooth by angry hands.
      text: Once a day, slap it on any alarm, fuse or countdown to put that off for nine minutes.
    33-36:
      name: Manager's Lanyard
      icon: id-card
      complexity: 3
      value: 440
      looks: A ceremonial noose bearing a tiny, tired portrait.
      text: Old doors open for you on 1–4 on 1d6. Every machine that sees it brings you a complaint.
    37-40:
      name: Gecko Slippers
      icon: bunny-slippers
      complexity: 3
      value: 460
      looks: Two plush rabbits, stuck to the ceiling.
      text: Walk on walls and ceilings at half Move. Every step squeaks.
    41-44:
      name: Combat Espresso Maker
      icon: moka-pot
      complexity: 3
      value: 480
      looks: An eight-sided bomb with a handle.
      text: Brews two shots a day. Each gives +6 Move and +1 Evasion for a fight, and a lot of opinions.
    45-48:
      name: Passive-Aggressive Navigator
      icon: gps
      complexity: 3
      value: 420
      looks: A glass tile that sighs when you turn left.
      text: Three times a day, gives the shortest way to a place you name. Ignore it and it sulks until dawn.
    49-51:
      name: Personal Airbag
      icon: life-jacket
      complexity: 4
      value: 800
      looks: A vest that flinches.
      text: Cancels the day's first hit of 8 damage or more. You spend the next round as a sphere.
    52-54:
      name: Subtitle Goggles
      icon: steampunk-goggles
      complexity: 4
      value: 760
      looks: Eyewear with crumbs of text along the bottom.
      text: Captions any language. They also print "ominous music" ahead of an ambush, foiling it on 1–3 on 1d6.
    55-57:
      name: Loyal Suitcase
      icon: rolling-suitcase
      complexity: 4
      value: 840
      looks: A wheeled box that has waited here a very long time.
      text: Follows you with 100 kg of loot (15 EP, AC 8, Move 12). After any portal it turns up 1d6 days late.
    58-60:
      name: Hold Music Grenade
      icon: stun-grenade
      complexity: 4
      value: 720
      looks: A beige pineapple with a curly cord.
      text: All within 6 m roll Psyche or wait politely for 1d3 rounds, or until hurt. Rewinds overnight.
    61-63:
      name: Universal Remote
      icon: tv-remote
      complexity: 5
      value: 1280
      looks: A wand with 61 buttons, three of them worn.
      text: Three times a day, roll Tech to mute, pause or rewind a machine in sight for a round. Cyborgs count.
    64-66:
      name: Flattering Hologram
      icon: holosphere
      complexity: 5
      value: 1240
      looks: A puck with a tiny, gorgeous stranger on top.
      text: Once a day, projects a better-looking you for 1d6 rounds. Attacks on you go to it on 1–3 on 1d6.
    67-69:
      name: Vending Machine Egg
      icon: vending-machine
      complexity: 5
      value: 1200
      looks: A warm steel egg with a coin slot.
      text: Hatches and trots after you. Three times a day, 20 credits buys a can that heals 1d6 EP. It sticks on a 1.
    70-72:
      name: Plasma Pizza Cutter
      icon: pizza-cutter
      complexity: 5
      value: 1320
      looks: A unicycle for a very brave mouse.
      text: A melee weapon for 2d8. Given a minute, it cuts any door into eight equal slices.
    73-74:
      name: Hover Cart
      icon: shopping-cart
      complexity: 6
      value: 1800
      looks: A wire cage, tethered like a balloon.
      text: Flies two riders at Move 30, up to 5 m high. Rams for 2d6. Pulls to the left.
    75-76:
      name: Spare Arm
      icon: robot-grab
      complexity: 6
      value: 1840
      looks: A steel limb, drumming its fingers.
      text: Bolts on to anyone and makes its own melee attack each round, at Combat +0 for 1d6. It gets a vote.
    77-78:
      name: Somebody Else's Parcel
      icon: cardboard-box
      complexity: 6
      value: 1720
      looks: A box so dull that you keep forgetting to look at it.
      text: While you carry it in both hands, guards roll Psyche or wave you through. Opening it ends the effect forever.
    79-80:
      name: Nanite Ant Farm
      icon: nano-bot
      complexity: 6
      value: 1880
      looks: Gray sand between two panes, spelling HELLO.
      text: Overnight, turns scrap into any one piece of gear worth up to 300 credits. Takes weekends off.
    81-82:
      name: Gravity Dimmer
      icon: gravitation
      complexity: 7
      value: 2440
      looks: A wall knob that falls very slowly.
      text: Once a day, for 1d6 rounds, everything else within 10 m floats, or else crawls at Move 3 with −2 to hit.
    83-84:
      name: Shrink Wrap Gun
      icon: zat-gun
      complexity: 7
      value: 2400
      looks: A pistol with a roll of clear skin on top.
      text: Three shots a day. A ranged hit wraps the target and shrinks it to 10 cm for 1d3 rounds. Keeps it fresh, too.
    85-86:
      name: Pocket Dog Door
      icon: doorway
      complexity: 7
      value: 2520
      looks: A rubber flap with a draft coming through it.
      text: Stick it on a wall up to 3 m thick and crawl through. On a 1 on 1d6, somebody's dog comes the other way.
    87-88:
      name: Cloud in a Can
      icon: aerosol
      complexity: 7
      value: 2480
      looks: A spray can that rumbles before rain.
      text: Once a day, a small storm follows one foe for 1d6 rounds, striking for 2d6 each round. Works indoors.
    89:
      name: Office Clone Copier
      icon: backup
      complexity: 8
      value: 3200
      looks: A glass-topped altar that demands cyan.
      text: Once a day, sit on it to print a paper you, with your Combat, 1 EP and no spells. It lasts an hour, if dry.
    90:
      name: Shoulder Lawyer
      icon: briefcase
      complexity: 8
      value: 3120
      looks: A tiny briefcase with a tinier man asleep inside.
      text: Once a fight, objects to a hit on you, and the attacker must roll it again. Bills 50 credits when that works.
    91:
      name: Teleporter, Mostly
      icon: teleport
      complexity: 8
      value: 3280
      looks: A bath mat with one shoe fused into it.
      text: Once a day, sends up to eight people anywhere they have seen within 10 km. On a 1 on 1d6, they swap voices.
    92:
      name: Glovebox Mech
      icon: missile-mech
      complexity: 8
      value: 3360
      looks: A car key. Far underground, something chirps.
      text: Once a week, a war machine digs up to serve for 2d6 rounds, with AC 12, 30 EP and 3d6 fists. You drive.
    93:
      name: Orbital Complaint Line
      icon: beam-satellite
      complexity: 9
      value: 4040
      looks: A red telephone whose cord goes straight up.
      text: Once a week, report an outdoor nuisance. After 1d3 rounds on hold, a beam deals 10d6 within 10 m of it.
    94:
      name: Save Point
      icon: save
      complexity: 9
      value: 4200
      looks: A square plastic wafer with a sliding metal lip.
      text: Holds one person. If they die, they pop out as they were when saved, asking what they missed. One use.
    95:
      name: Black Hole Wastebasket
      icon: trash-can
      complexity: 9
      value: 4000
      looks: A pedal bin. The room leans toward it.
      text: Destroys whatever fits inside. Once a day, hold it open to deal 4d6 to all else within 6 m.
    96:
      name: Retired War Mind
      icon: artificial-intelligence
      complexity: 9
      value: 3920
      looks: A black cube in a knitted cozy.
      text: Your side adds 2 to initiative. Once a day it talks a robot into quitting, if you look at its watercolors.
    97:
      name: Cold Fusion Lunchbox
      icon: reactor
      complexity: 10
      value: 5000
      looks: A frosty tin with a cartoon atom on the lid.
      text: Powers a city forever, or adds 2d6 to one built-in weapon's damage. Keeps a sandwich at just the right chill.
    98:
      name: Terraforming Snow Globe
      icon: habitat-dome
      complexity: 10
      value: 4800
      looks: A glass dome holding this very room, and you.
      text: Once a month, shake it and name a landscape. Everything within 1 km becomes that in an hour, plus glitter.
    99:
      name: The Moon's Spare Key
      icon: moon-orbit
      complexity: 10
      value: 4920
      looks: A key on a gray, cratered fob.
      text: Once a day, repark the Moon for an eclipse or a 10 m tide. Its alarm makes all under the sky lose a round.
    100:
      name: Reality's Service Panel
      icon: settings-knobs
      complexity: 10
      value: 5000
      looks: A small hatch, screwed to nothing.
      text: Three fuses remain. Blow one to turn off a law of physics within 100 m for 1d6 rounds. They are badly labeled.

  magic_finds:
    roll: d20
    each: {kind: Magic, unknown: Unknown Relic, read_with: Wizard's Psyche, mark: ‡}
    1:
      name: Diet Healing Potion
      icon: health-potion
      complexity: 1
      value: 52
      looks: A red fizzy liquid that smells almost like cherries.
      text: Heals 1d6 EP, once. The aftertaste lasts until your next level.
    2:
      name: Candle of Gossip
      icon: candle-flame
      complexity: 1
      value: 60
      looks: A stub of wax whose flame leans in close.
      text: Repeats the last thing said in this room before you came, and does the voices. Three lightings are left.
    3:
      name: The Other Sock
      icon: socks
      complexity: 2
      value: 200
      looks: One argyle sock, still warm from some far dryer.
      text: Once a day, reach in and pull out a small thing that somebody nearby has lost.
    4:
      name: Emergency Beard
      icon: beard
      complexity: 2
      value: 180
      looks: A gray pelt that purrs near chins.
      text: The wearer has +1 Psyche for rolls and is asked for advice by strangers. It eats a tenth of each meal.
    5:
      name: Skull of Second Opinions
      icon: happy-skull
      complexity: 3
      value: 460
      looks: A skull with one eyebrow, raised.
      text: Once a day, lets you retry a failed roll to decipher. It will bring this up for weeks.
    6:
      name: Bottled Monday
      icon: bottled-shadow
      complexity: 3
      value: 440
      looks: A flask of gray drizzle that you would rather not pick up.
      text: Smash it. All within 6 m have half Move and −2 to hit for 1d6 rounds. It is back in a week.
    7:
      name: Wand of Ducks
      icon: duck
      complexity: 4
      value: 800
      looks: A damp stick that edges toward bread.
      text: For 1 AP, turns an object no bigger than a rifle into a duck for 1d6 rounds. Its holder rolls Psyche to resist.
    8:
      name: Cloak of Dramatic Exits
      icon: cape
      complexity: 4
      value: 840
      looks: A cape that billows without any wind.
      text: Once a fight, deliver a parting line and reappear up to 20 m away. It will not take the same line twice.
    9:
      name: Demon's Business Card
      icon: contract
      complexity: 5
      value: 1240
      looks: Bone-white pasteboard, smoking at one corner.
      text: Tear it and a Demon fights for you for 1d6 rounds. It then leaves another card, and you owe it a lift somewhere.
    10:
      name: Teapot of Next Morning
      icon: teapot
      complexity: 5
      value: 1280
      looks: A china pot with birdsong in the spout.
      text: Once a week, pours one cup that counts as a night's rest. The drinker gets bed hair.
    11:
      name: Understudy Shadow
      icon: shadow-follower
      complexity: 6
      value: 1800
      looks: A folded piece of darkness, going over its lines.
      text: Scouts up to 50 m away and mimes what it saw. Once a day it takes a hit for you, and milks the death scene.
    12:
      name: Sword Still in the Stone
      icon: sword-in-stone
      complexity: 6
      value: 1760
      looks: A splendid hilt attached to a boulder.
      text: You are not the true king, but it is tired of waiting. Swings as a two-handed melee weapon for 3d6.
    13:
      name: Hat with a Spare Room
      icon: pointy-hat
      complexity: 7
      value: 2480
      looks: A pointed hat with a doormat under the brim.
      text: Sleeps six in safety, and each heals an extra 1d6 EP. There is a lodger named Colin.
    14:
      name: Ring of Blame
      icon: skull-ring
      complexity: 7
      value: 2400
      looks: A gold band engraved with a pointing finger.
      text: For 4 AP, damage you just took goes to someone else in sight. They roll Psyche to send half back.
    15:
      name: Secondhand Phoenix
      icon: bird-cage
      complexity: 8
      value: 3200
      looks: A birdcage holding an ashtray.
      text: Once a week, when you drop to 0 EP, you rise with 3d6 EP and scorch all within 3 m for 2d6. It coughs.
    16:
      name: Overdue Spellbook
      icon: spell-book
      complexity: 8
      value: 3280
      looks: A chained tome, stamped with a date that has not happened.
      text: Each dawn, learn one spell of your choice for the day. On a 1 on 1d6, the librarian gets a day closer.
    17:
      name: Death's Day Planner
      icon: death-note
      complexity: 9
      value: 4080
      looks: A black diary, fully booked, in pencil.
      text: Move one death from today to a date 1d6 years off. The eraser is good for three more.
    18:
      name: Small Unemployed God
      icon: magic-lamp
      complexity: 9
      value: 4000
      looks: A jam jar with air holes and a halo.
      text: Once a day, works any spell of up to 10 AP for free. Wants a hymn first, from the whole table.
    19:
      name: Needle That Mends the Sky
      icon: sewing-needle
      complexity: 10
      value: 5000
      looks: A meter of silver, threaded with horizon.
      text: Sews any portal shut for good. For 10 AP, stitches two places you know together for an hour. Stabs for 3d10.
    20:
      name: Crown of the Last Word
      icon: crenel-crown
      complexity: 10
      value: 4880
      looks: A paper party crown that no fire can singe.
      text: Once a week, say five words and they are true within sight for 1d6 rounds. The GM picks the punctuation.
