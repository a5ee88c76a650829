# Printed on the GM's pages. The adventures draw on the hazards and locals too.
tables:
  ruin_pasts:
    roll: 1d12
    1: A car wash for tanks
    2: A luxury bunker, never moved into
    3: A factory that made smaller factories
    4: A drive-through cathedral
    5: The world's second-largest data center
    6: A retirement home for superweapons
    7: A dragon's self-storage unit
    8: A stadium, at halftime
    9: A clinic for spare bodies
    10: The bottom floor of a space elevator
    11: A call center for prayers
    12: Your own house, much later

  ruin_oddities:
    roll: 1d12
    1: Down is slightly to the left
    2: Each room is in a different season
    3: Echoes arrive first
    4: It is healing, and has scabs
    5: The rain falls indoors only
    6: It is a meter smaller every hour
    7: The furniture migrates at dusk
    8: It is still exploding, very slowly
    9: A second copy hangs above it
    10: The mold has formed a government
    11: Your graffiti is already here
    12: It is spotless, and dinner is served

  hazards:
    roll: 1d10
    1: {name: Slow explosion, text: "A fireball fills the way, growing a centimeter a year. Roll Tech to plot a path or take 2d6."}
    2: {name: Gravity pothole, text: "Litter lies on the ceiling. Whoever walks under it rolls Might to hang on or falls up for 1d6, then down for 1d6."}
    3: {name: Time hiccup, text: "The same ten seconds keep repeating. Roll Psyche to step out; each failure costs 1 EP and a little dignity."}
    4: {name: Helpful turret, text: "It asks for a password and gives hints. Each wrong guess draws a shot for 1d6. The password is PASSWORD."}
    5: {name: Loose magnet, text: "Cyborgs roll Might or hit the wall for 1d6 and stick. The off switch is a Tech roll away, across the room."}
    6: {name: Astral leak, text: "Purple fog pools here. Wizards roll Psyche to gain 1d6 AP; on a failure they lose as many and speak in rhyme."}
    7: {name: Cleaning cycle, text: "The doors lock and foam rises. Roll Tech to cancel or Might to break out; each failure scrubs 1d6 EP off the roller."}
    8: {name: Terms and conditions, text: "A force field wants them accepted. Roll Psyche to read to the end, or agree and lose one item of the GM's choice."}
    9: {name: Hungry carpet, text: "The pile is deep and has a tide line of shoes. Roll Might to wade across or take 1d6. It recoils from anything spilled."}
    10: {name: Forgetful floor, text: "It exists only while somebody is looking at it. Anyone crossing unwatched drops into the cellar for 2d6."}

  locals:
    roll: 1d10
    1: {name: Doreen, who: a ghost who has not been told her shift is over, wants: someone to sign her time sheet}
    2: {name: Unit Nine, who: a robot head in a bucket, wants: a lift to anywhere with a view}
    3: {name: Big Tobias, who: a shy mutant with five elbows, wants: an honest opinion of his poems}
    4: {name: Professor Ash, who: a wizard stuck halfway through a wall, wants: a good scratch on the other side}
    5: {name: Sir Odo, who: a knight who took a wrong turn in 1191, wants: directions and a can opener}
    6: {name: The Committee, who: forty rats in one hazmat suit, wants: being treated as one normal person}
    7: {name: Pim, who: a child selling lemonade from a gun turret, wants: the purchase of six cups at 5 credits each}
    8: {name: Gl'thax, who: a demon hiding from a family reunion, wants: a watertight excuse}
    9: {name: Old Maud, who: a looter who is one of the party forty years on, wants: a promise not to touch the green lever}
    10: {name: Fern, who: a houseplant that has had centuries to think, wants: water and a game of chess}
