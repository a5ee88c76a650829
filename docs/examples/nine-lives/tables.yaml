# yaml-language-server: $schema=../../schemas/game.json
tables:
  pools: [1, 2, 3, 4, 5, 6]
  titles: [Lady, Mister, Captain, Old, Little, Doctor, Sister, Baron, Fat, Saint]
  names: [Marmalade, Soot, Biscuit, Velvet, Anchovy, Mittens, Gravy, Thimble, Havoc, Pudding, Moth, Domino]
  vices:
    - Cannot pass an empty box.
    - Must knock one thing off every shelf.
    - Believes that the red dot can be caught.
    - Is on the wrong side of every door.
    - Has three families, and three names.
    - Would sell the crew for a prawn.
    - Sleeps on whatever is most needed.
    - Sings at four in the morning.
  bonds:
    - <other> took the blame for the curtains.
    - You and <other> were at the vet together. You do not speak of it.
    - <other> once saw you miss a jump.
    - You owe <other> a life.

  playbooks:
    - {name: Shadow, icon: ninja-mask, color: "#33406b", forte: Prowl, move_list: shadow_moves, pitch: Was never here.}
    - {name: Bruiser, icon: claw-slashes, color: "#8f2a1f", forte: Pounce, move_list: bruiser_moves, pitch: Has most of one ear.}
    - {name: Darling, icon: bow-tie, color: "#96306b", forte: Purr, move_list: darling_moves, pitch: Is always forgiven.}
    - {name: Mastermind, icon: brain, color: "#1f6357", forte: Ponder, move_list: mastermind_moves, pitch: Understands door handles.}

  all_moves: [<shadow_moves>, <bruiser_moves>, <darling_moves>, <mastermind_moves>]
  shadow_moves:
    each: {kind: Shadow}
    rows:
      - {name: Liquid, text: "If your whiskers fit through a gap, so do you, with no roll."}
      - {name: Already There, text: "Once a job, turn out to have been in the next room all along."}
      - {name: Just a Cushion, text: "While you keep still, a human sees only furniture."}
  bruiser_moves:
    each: {kind: Bruiser}
    rows:
      - {name: Twice the Size, text: "Puff up. Any animal smaller than a pony backs off for one roll."}
      - {name: Dead Weight, text: "Whatever you sit on stays shut, stays down or stays put."}
      - {name: Zoomies, text: "Once a job, roll Pounce twice in a row and count all the hits."}
  darling_moves:
    each: {kind: Darling}
    rows:
      - {name: The Belly, text: "Roll over. One human can do nothing else until you get up."}
      - {name: Never Been Fed, text: "A hit on Purr also gets any one cupboard opened."}
      - {name: Blame the Dog, text: "Once a job, clear two marks from the Alarm."}
  mastermind_moves:
    each: {kind: Mastermind}
    rows:
      - {name: I Meant That, text: "Once a job, turn a friend's failure into one hit, and explain the plan."}
      - {name: Long Stare, text: "Watch a room for a minute, and the house answers one question truly."}
      - {name: Buried Earlier, text: "Mark 1 Dignity to find any thing of bulk 1 in a nearby plant pot."}

  things:
    - {name: Ball of Yarn, icon: wool, bulk: 2, text: "Rope, tripwire and terrible temptation."}
    - {name: Clockwork Mouse, icon: rat, bulk: 1, text: Runs straight for ten seconds.}
    - {name: Sardine, icon: canned-fish, bulk: 1, text: Legal tender everywhere.}
    - {name: Cardboard Box, icon: cardboard-box, bulk: 3, text: Hides the whole crew.}
    - {name: Bent Hairpin, icon: lockpicks, bulk: 1, text: Opens latches and small locks.}
    - {name: Odd Sock, icon: socks, bulk: 1, text: Muffles a bell or carries a ring.}
    - {name: Squeaky Bone, icon: crossed-bones, bulk: 2, text: No dog can ignore it.}
    - {name: Roller Skate, icon: roller-skate, bulk: 3, text: The getaway vehicle.}

  houses: [Embassy, Fishmonger, Opera House, Vicarage, Grand Hotel]
  prizes: [a whole smoked salmon, the good cushion, a diamond collar, the only tin opener]
  spots:
    - {name: Roof, icon: chimney}
    - {name: Pantry, icon: cheese-wedge}
    - {name: Stairs, icon: stairs}
    - {name: Study, icon: bookshelf}
    - {name: Bathroom, icon: bathtub}
    - {name: Bedroom, icon: bed}
  snags:
    - {name: Dog, approach: Prowl, text: An old dog lies across the doorway.}
    - {name: Toddler, approach: Purr, text: "A toddler is awake, and has seen you."}
    - {name: Vacuum, approach: Pounce, text: A robot vacuum cleaner is on patrol.}
    - {name: Knob, approach: Ponder, text: The door has a round knob.}
    - {name: China, approach: Prowl, text: The only way across is a shelf of <2d6 + 4> china shepherds.}
    - {name: Parrot, approach: Purr, text: A parrot wants a cut.}
