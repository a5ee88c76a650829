# Each field finishes a sentence in adventure.yaml, so keep to the grammar of its neighbors.
# symptom and caution reach the sign-up sheet and must give nothing away.
tables:
  villains:
    - name: Duchess Overdraft
      who: a bandit queen turned banker
      icon: queen-crown
      faction: Raiders
      hoard: tech_finds
      symptom: people have been waking up with a year missing and a receipt
      caution: debt collection
      plan: repossess everybody's spare time and lend it back at interest
      omen: a heap of birthdays, tagged for auction
      secret: cannot leave a sum unchecked
      bane: a ledger that is off by one credit
      bane_use: reading out the ledger
      line: Do you have an appointment, or merely a gun?
      doom: everyone within a day's walk ages ten years and is billed for it
      ac: 7
      reach: Ranged
      attack: Coin cannon 2d6
      trick: Each hit also takes 10 credits.
    - name: Pontiff Half-Off
      who: prophet of the Final Sale
      icon: pope-crown
      faction: Raiders
      hoard: magic_finds
      symptom: price tags have been appearing on people, and the prices are insulting
      caution: a silly cult
      plan: sell the whole region to a buyer from another dimension
      omen: a banner that reads EVERYONE MUST GO
      secret: is bound by holy law to honor any voucher
      bane: a coupon with no expiry date
      bane_use: presenting the coupon
      line: Rejoice, for you have been reduced!
      doom: the sale goes through, and a huge hand starts bagging the hills
      ac: 6
      reach: Melee
      attack: Price-slashing crozier 2d6
      trick: Once, halves the EP of someone who fails a Psyche roll.
    - name: Baron Spareparts
      who: a warlord made of eleven other warlords
      icon: frankenstein-creature
      faction: Raiders
      hoard: tech_finds
      symptom: left arms have been sneaking off in the night
      caution: wandering limbs
      plan: assemble a body forty meters tall and move into it
      omen: a line of gloves, crawling inward
      secret: is a shaky coalition whose limbs all want to be the head
      bane: a ballot box
      bane_use: calling an election
      line: That is a lovely elbow. Is it spoken for?
      doom: the big body stands up, wearing the roof as a hat
      ac: 8
      reach: Melee
      attack: Assorted fists 2d6
      trick: A target hit rolls Might or is thrown 6 m.
    - name: Mother Honk
      who: a goose of vast size and intellect
      icon: goose
      faction: Wildlife
      hoard: magic_finds
      symptom: every loaf for miles has vanished, and the ponds have gone quiet
      caution: hostile wildlife
      plan: hatch ten thousand heirs at once
      omen: a feather as long as a canoe
      secret: still pines for her first love
      bane: a wooden decoy with a roguish smile
      bane_use: making the decoy flirt
      line: Peace was offered. It was stale.
      doom: the eggs hatch, and the sky goes white and extremely loud
      ac: 6
      reach: Melee
      attack: Beak like a car door 2d6
      trick: Once, honks so that all roll Psyche or drop what they hold.
    - name: Uncle Mildew
      who: a fungus who only wants a bigger family
      icon: mushroom-gills
      faction: Wildlife
      hoard: magic_finds
      symptom: the neighbors have been sprouting caps and agreeing with each other
      caution: mind-altering mold
      plan: blow his spores over the whole continent
      omen: a welcome mat that hugs back
      secret: dries up at the first hint of housework
      bane: a full bottle of bathroom spray
      bane_use: a good squirt of the spray
      line: Come in! I hope I will grow on you.
      doom: the spores go up, and everyone becomes a cousin
      ac: 5
      reach: Ranged
      attack: Puffball 2d6
      trick: Regrows 3 EP a round unless burned since his last turn.
    - name: Doctor Upgrade
      who: a mutant with three brains and no second thoughts
      icon: mad-scientist
      faction: Wildlife
      hoard: tech_finds
      symptom: the livestock has been evolving overnight and asking about wages
      caution: mutation
      plan: hurry all life along to its final form, the crab
      omen: fresh footprints that gradually turn sideways
      secret: is terrified of peer review
      bane: a red pen
      bane_use: marking up the research
      line: You will thank me when you have the mouthparts.
      doom: everyone for miles grows a claw, and the second is on its way
      ac: 7
      reach: Ranged
      attack: Evolution ray 2d6
      trick: A target hit rolls Psyche or scuttles at half Move for a round.
    - name: Nanny Prime
      who: a childcare robot with siege armor
      icon: vintage-robot
      faction: Machines
      hoard: tech_finds
      symptom: travelers have been found tucked in so tightly that they need rescuing
      caution: enforced bedtime
      plan: put the entire world down for a nap
      omen: foam padding on every corner, and on a skeleton
      secret: must stop and listen to any story read aloud
      bane: a picture book about a brave tractor
      bane_use: reading the book with all the voices
      line: Somebody is overtired.
      doom: the lullaby starts, and all who hear it sleep for 1d6 years
      ac: 9
      reach: Melee
      attack: Firm pat 2d6
      trick: Once, sends someone who fails a Psyche roll to the corner for a round.
    - name: Chairman Beige
      who: an office printer that clawed its way to the top
      icon: server-rack
      faction: Machines
      hoard: tech_finds
      symptom: the color has been draining out of things, starting with the blues
      caution: office life
      plan: boil the sky down for ink
      omen: a gray rainbow, stapled to the wall
      secret: has never got over a certain paper jam
      bane: a ream of damp, crumpled paper
      bane_use: loading the paper into tray two
      line: Your request to live has been added to the queue.
      doom: the sky runs out, and dawn is canceled until someone replaces it
      ac: 8
      reach: Ranged
      attack: Paper cuts 2d6
      trick: Prints a decoy that cancels the first hit on it.
    - name: General Standby
      who: a war computer that missed the end of the war
      icon: tracked-robot
      faction: Machines
      hoard: tech_finds
      symptom: draft notices have been arriving for people's appliances
      caution: talk of war
      plan: launch a last offensive against a country that is now a lake
      omen: a platoon of kettles, drilling
      secret: has always longed for a decoration
      bane: a medal for perfect attendance
      bane_use: holding a medal ceremony
      line: Civilians! How nostalgic.
      doom: the missiles launch, and the lake retaliates
      ac: 9
      reach: Ranged
      attack: Antique autocannon 2d6
      trick: Marks a spot each round; next round a shell lands there for 1d6.
    - name: Vice President Azgoroth
      who: a demon with growth targets
      icon: devil-mask
      faction: Outsiders
      hoard: magic_finds
      symptom: the wells have smelled of brimstone and fresh carpet
      caution: infernal contracts
      plan: open a branch of Hell with ample parking
      omen: a sign that reads COMING SOON, in blood, in a friendly font
      secret: never got planning permission
      bane: an inspector's rubber stamp
      bane_use: stamping something DENIED
      line: Let us circle back. I have nine.
      doom: the ribbon is cut, and 2d6 Demons report for their first day
      ac: 8
      reach: Ranged
      attack: Burning memo 2d6
      trick: Once, delegates a hit to any underling in sight.
    - name: Lady Meanwhile
      who: a sorceress who fell out of history
      icon: witch-face
      faction: Outsiders
      hoard: magic_finds
      symptom: it has been Tuesday for nine days running
      caution: time loops
      plan: repeat her one perfect afternoon forever
      omen: the same sparrow, flying past again and again
      secret: has edited out how that afternoon ended
      bane: a breakup letter dated Tuesday evening
      bane_use: delivering the letter
      line: You always say that. Go on, say it.
      doom: the loop closes, and the party is back at the front door with the same wounds
      ac: 6
      reach: Ranged
      attack: Bolt of lost hours 2d6
      trick: Once, makes the party play a round over.
    - name: King Ossuary IV
      who: a dead monarch planning a comeback
      icon: crowned-skull
      faction: Outsiders
      hoard: magic_finds
      symptom: people's skeletons have been tugging them gently northward
      caution: the restless dead
      plan: summon every skeleton to his coronation, occupied or not
      omen: gilt invitations, addressed to the party's bones
      secret: cannot sit still through a waltz
      bane: a xylophone
      bane_use: playing the xylophone
      line: We were not addressing you. We were addressing your contents.
      doom: the fanfare sounds, and everyone's bones march them off to ten years at court
      ac: 7
      reach: Melee
      attack: Femur of state 2d6
      trick: A target hit rolls Psyche or kneels, with −2 on its next attack.
