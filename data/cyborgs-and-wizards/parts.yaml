# The source has no row for 9, so every 6-8 is 6-9.
tables:
  parts: [<weapons>, <armors>, <systems>]

  weapons:
    roll: 2d6
    each: {kind: Weapon}
    2-3:
      name: Piston Arm
      icon: mechanical-arm
      reach: Melee
      damage: 2d6
      text: Punches whatever you can reach, with a long hiss afterward.
      flavor: You knock once.
    4-5:
      name: Double Chainsaw Arm
      icon: chainsaw
      reach: Melee
      damage: 2d8
      text: Divides whatever you can reach into three.
      flavor: The first chainsaw was lonely.
    6-9:
      name: Rail Gun
      icon: bolter-gun
      reach: Ranged
      damage: 2d8
      text: Sends a steel slug to one target, well ahead of the bang.
      flavor: The last rail service that runs on time.
    10-11:
      name: Rocket Launcher
      icon: missile-launcher
      reach: Ranged
      damage: 3d6
      blast: 20 ft (6 m)
      text: Hurts everything in the blast. Check where the Wizard is standing.
      flavor: To whom it may concern.
    12:
      name: Particle Death Ray
      icon: ray-gun
      reach: Ranged
      damage: 3d10
      text: Persuades the atoms of one target to see other people.
      flavor: There is no stun setting. You have looked.

  armors:
    roll: 2d6
    each: {kind: Armor}
    2-3:
      name: Lightweight Exoskeleton
      icon: ribcage
      ac: 6
      text: A frame of struts. Some shots hit the struts.
      flavor: The brochure said "breathable".
    4-5:
      name: Titanium Endoskeleton
      icon: skeleton-inside
      ac: 8
      text: Soft on the outside, bad news a centimeter down.
      flavor: It really is what's inside that counts.
    6-9:
      name: Hybrid Composite Sheath
      icon: layered-armor
      ac: 10
      text: Eleven bonded layers, and most small arms give up by the third.
      flavor: Wipe clean. Do not tumble dry.
    10-11:
      name: Superalloy Plate
      portrait: shoulder-plates
      icon: chest-armor
      ac: 12
      text: Slabs of a metal that nobody remembers how to make, or scratch.
      flavor: You hear about most fights afterward.
    12:
      name: Heavy Superalloy Plate
      portrait: shoulder-plates
      icon: battle-mech
      ac: 14
      text: When the others are told to take cover, they take you.
      flavor: Zoned as a building.

  systems:
    roll: 2d6
    each: {kind: System}
    2-3:
      name: Advanced Sensors
      portrait: visor aerial
      icon: cyber-eye
      text: No penalty for poor light or distance.
      flavor: You can see what is in the stew.
    4-5:
      name: Integral Multitool
      portrait: lens
      icon: swiss-army-knife
      tech_bonus: 2
      text: +2 Tech for rolls, deciphering included.
      flavor: Forty attachments, nine of them corkscrews.
    6-9:
      name: Hydraulic Joints
      portrait: jaw-plate
      icon: robot-leg
      might_bonus: 2
      text: +2 Might for rolls.
      flavor: Every door is a push door.
    10-11:
      name: Autorepair Module
      portrait: lens aerial
      icon: auto-repair
      text: Mends 1 EP every hour.
      flavor: There are always two screws left over.
    12:
      name: Jump Jets
      portrait: visor jets
      icon: jetpack
      move_factor: 2
      text: Twice the Move, and you can leap half of it.
      flavor: Your natural enemy is the ceiling.
