# ep_dice rolls within ep. reach is that of the foe's best attack, for its odds.
# faction and threat serve the adventures: a fair fight spends a budget of threat.
tables:
  foes: [<bestiary>, <lesser_foes>]

  bestiary:
    - name: Mutant
      icon: troglodyte
      faction: Wildlife
      threat: 6
      ep: 10–30
      ep_dice: 4d6 + 6
      combat: 3
      ac: 5
      move: 12†
      reach: Ranged
      attacks: Gun 2d6, salvaged vibro weapon 1d6, or tooth and claw 1d6+1
      flavor: Has your number of limbs, on average.
    - name: Bandit
      icon: bandit
      faction: Raiders
      threat: 4
      ep: 10–20
      ep_dice: 2d6 + 8
      combat: 1
      ac: 6
      move: 12†
      reach: Ranged
      attacks: Gun 2d6 or vibro blade 2d6
      flavor: In your line of work, but one step later.
    - name: Demon
      icon: daemon-skull
      faction: Outsiders
      threat: 16
      ep: 30–50
      ep_dice: 4d6 + 26
      combat: 8
      ac: 10
      move: 12, fly 36
      reach: Ranged
      attacks: Two claws for 1d8 apiece, or hellfire 2d6+2
      flavor: Moved here for the weather.
    - name: Crazy Robot
      icon: megabot
      faction: Machines
      threat: 24
      ep: 50 and up
      ep_dice: 2d6 + 48
      combat: 10
      ac: 12
      move: 24
      reach: Ranged
      attacks: Rail gun 2d8, or missiles 3d6 to all within 20 ft (6 m)
      flavor: Reports no faults.

  lesser_foes:
    roll: 1d8
    each: {mark: ‡}
    1:
      name: Two-Headed Goose
      icon: goose
      faction: Wildlife
      threat: 2
      ep: 4–9
      ep_dice: 1d6 + 3
      combat: 2
      ac: 5
      move: 12, fly 18
      reach: Melee
      attacks: Two pecks for 1d3 apiece
      trick: Cannot be surprised. If both pecks hit, it steals something small.
      flavor: Neither is the nice one.
    2:
      name: Glow Hog
      icon: boar
      faction: Wildlife
      threat: 3
      ep: 8–18
      ep_dice: 2d6 + 6
      combat: 1
      ac: 5
      move: 15
      reach: Melee
      attacks: Tusks 1d6+1
      trick: Lights up the room. At 0 EP it pops for 1d6 to all within 2 m.
      flavor: Comes precooked.
    3:
      name: Coupon Cultist
      icon: cultist
      faction: Raiders
      threat: 2
      ep: 5–10
      ep_dice: 1d6 + 4
      combat: 0
      ac: 4
      move: 12
      reach: Ranged
      attacks: Price gun 1d6
      trick: Must stop for a round to consider any offer of two for one.
      flavor: Believes that all shall be redeemed.
    4:
      name: Repo Ogre
      icon: ogre
      faction: Raiders
      threat: 8
      ep: 18–28
      ep_dice: 2d6 + 16
      combat: 4
      ac: 7
      move: 9
      reach: Melee
      attacks: Tow hook 2d6
      trick: A target it hits rolls Might or loses one carried item. It leaves a receipt.
      flavor: Somebody still owes on that arm.
    5:
      name: Feral Vacuum
      icon: vacuum-cleaner
      faction: Machines
      threat: 2
      ep: 3–8
      ep_dice: 1d6 + 2
      combat: 1
      ac: 7
      move: 12
      reach: Melee
      attacks: Taped-on knife 1d6
      trick: Stairs defeat it. Its bag holds 2d6 credits.
      flavor: Abhorred by nature, and it's mutual.
    6:
      name: Parking Drone
      icon: delivery-drone
      faction: Machines
      threat: 5
      ep: 7–17
      ep_dice: 2d6 + 5
      combat: 3
      ac: 8
      move: fly 18
      reach: Ranged
      attacks: Ticket stapler 1d6+2
      trick: Attacks only those who stood still last round. Accepts 20 credits to go away.
      flavor: The world ended in a loading zone.
    7:
      name: Intern Imp
      icon: imp
      faction: Outsiders
      threat: 2
      ep: 3–8
      ep_dice: 1d6 + 2
      combat: 1
      ac: 6
      move: 9, fly 18
      reach: Ranged
      attacks: Scalding coffee 1d6
      trick: Changes sides for any wage at all.
      flavor: Damned for the experience.
    8:
      name: Yesterday Man
      icon: two-shadows
      faction: Outsiders
      threat: 5
      ep: 8–18
      ep_dice: 2d6 + 6
      combat: 3
      ac: 7
      move: 12
      reach: Melee
      attacks: Cold handshake 1d8
      trick: Its damage arrives a round late, and never arrives if it is destroyed first.
      flavor: Still trying to catch the 8:15.
