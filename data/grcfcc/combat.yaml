tables:
  stunts:
    - {name: Disarm, icon: drop-weapon, text: "Whatever the foe holds lands 1d6 m away, in a direction that you choose."}
    - {name: Floor, icon: foot-trip, text: "The foe falls flat. Melee attacks on it get +2 until it spends a move to rise."}
    - {name: Shove, icon: boot-kick, text: "Drive the foe back 3 m, into or off whatever is there."}
    - {name: Blind, icon: sight-disabled, text: "Grit, grease or a bucket: the foe attacks at −5 on its next turn."}
    - {name: Peel, icon: armor-downgrade, text: "Tear off a plate or a scale. The foe's AC falls by 2 for good, to 10 at worst."}
    - {name: Cover, icon: riot-shield, text: "The foe must aim its next attack at you, and a friend beside it slips away."}

  # Most Luck dice are d4 to d8, so the rows are closest together at the low end.
  crit_table_i:
    roll: d30
    1: {name: Surprised yourself, text: "+1d4 damage."}
    2: {name: Funny bone, text: "+1d4, and the foe drops what it holds."}
    3: {name: Poke in the eye, text: "+1d6, and its next attack is at −5."}
    4: {name: Tangled feet, text: "+1d6, and it falls flat."}
    5: {name: Just like the diagram, text: "+2d6 damage."}
    6: {name: Static discharge, text: "+2d6, and you recall a lost spell."}
    7-8: {name: Rang its bell, text: "+2d6, and it loses a turn."}
    9-12: {name: Something important, text: "+3d6, and it moves at half speed."}
    13-16: {name: Bystanding scenery, text: "+4d6 as part of the ruin lands on it."}
    17-20: {name: Hairline rift, text: "+5d6, and a limb goes elsewhere."}
    21-24: {name: Chain reaction, text: "+6d6, and 2d6 to each foe beside it."}
    25-30: {name: Never existed, text: "It saves or is gone, boots and all. On a save, +8d6."}

  crit_table_ii:
    roll: d30
    1: {name: Nasty nip, text: "+1d6 damage."}
    2: {name: Unexpected elbow, text: "+1d6, and it reels back 3 m."}
    3: {name: Faceful of ooze, text: "+1d6, and it is blind for a round."}
    4: {name: Animal moment, text: "+2d6 damage."}
    5: {name: Hamstrung, text: "+2d6, and it moves at half speed."}
    6: {name: Tasted good, text: "+2d6, and you regain as much."}
    7-8: {name: Gland rush, text: "+3d6, and you regain one use of a mutation."}
    9-12: {name: Horrible noise, text: "+3d6, and its allies save or flee for a round."}
    13-16: {name: Brand-new limb, text: "+4d6. The limb attacks once more, then drops off."}
    17-20: {name: It is catching, text: "+5d6, and it loses two turns sprouting ears."}
    21-24: {name: Inside out, text: "+7d6, and its AC falls to 10."}
    25-30: {name: Top of the food chain, text: "It saves or is eaten. On a save, +10d6."}

  crit_table_iii:
    roll: d30
    1: {name: Solid work, text: "+1d8 damage."}
    2: {name: Dental records, text: "+2d6 damage and a spray of teeth."}
    3: {name: Flattened, text: "+2d6, and it falls flat."}
    4: {name: Opened like a can, text: "+2d6, and its AC falls by 2."}
    5: {name: Broke its favorite part, text: "+3d6, and it attacks at −2 from now on."}
    6: {name: Follow-through, text: "+3d6, and you attack another foe."}
    7-8: {name: Lights out, text: "+4d6, and it loses a turn."}
    9-12: {name: Some assembly required, text: "+5d6, and a limb comes off."}
    13-16: {name: Through the wall, text: "+6d6. There is now a door there."}
    17-20: {name: Made an example, text: "+8d6, and its allies save or surrender."}
    21-24: {name: Two of them now, text: "It saves or is cut in half. On a save, +10d6."}
    25-30: {name: Local landmark, text: "It dies. The crater is named after you."}

  poisons:
    - {name: Mild, source: "Old cans, small fangs", target: 10, damage: 1d6, text: "−1 on attacks for an hour"}
    - {name: Nasty, source: "Stingers, raider darts", target: 13, damage: 3d6, text: "Lose your next turn"}
    - {name: Vicious, source: "Leaking drums", target: 15, damage: 6d6, text: "Half speed until you sleep"}
    - {name: Military, source: "Anything with a stenciled skull", target: 18, damage: 10d6, text: "Paralyzed for 10 minutes"}

  radiation:
    - {name: Warm, source: "Each day in the glass fields", target: 10, damage: 1d6, text: "Your hair comes out"}
    - {name: Hot, source: "Each hour in a crater", target: 13, damage: 3d6, text: "No healing until you sleep"}
    - {name: Blazing, source: "Each minute by a cracked core", target: 15, damage: 6d6, text: "A Mutant rerolls one mutation"}
    - {name: Singing, source: "Each round inside one", target: 18, damage: 10d6, text: "A Mutant gains a mutation"}
