# Prices, supplies and kits are additions. A starter is handed to new characters.
tables:
  gear: [<hand_weapons>, <worn_armor>, <supplies>]

  hand_weapons:
    each: {kind: Weapon}
    rows:
      - name: Small Arm
        icon: pistol-gun
        reach: Ranged
        damage: 1d6
        price: 100
        starter: yes
        text: A pistol, or anything else that fires from one hand.
        flavor: Cyborgs find the name hurtful.
      - name: Long Arm
        icon: winchester-rifle
        reach: Ranged
        damage: 2d6
        price: 300
        text: A rifle, a shotgun or a length of pipe with ambitions.
        flavor: The law no longer needs it.
      - name: Rocket
        icon: rocket
        reach: Ranged
        damage: 3d6
        blast: 20 ft (6 m)
        price: 200
        text: Hurts everything in the blast. The price buys one.‡
        flavor: No returns.
      - name: Vibro Blade
        icon: bowie-knife
        reach: Melee
        damage: 1d6
        price: 60
        starter: yes
        text: A one-handed edge that shivers through most things.
        flavor: Also does a lovely roast.
      - name: Two-Handed Vibro Weapon
        icon: two-handed-sword
        reach: Melee
        damage: 2d6
        price: 240
        text: A sword, axe or hedge trimmer that takes both hands.
        flavor: Keep your tongue clear of your teeth.

  worn_armor:
    each: {kind: Armor}
    rows:
      - name: Light Armor
        icon: leather-vest
        ac: 5
        price: 100
        text: Leathers, tire tread and sporting goods.
        flavor: Better than a robe, by exactly one.
      - name: Medium Armor
        icon: kevlar-vest
        ac: 7
        price: 400
        text: A riot vest and matching pads.
        flavor: One previous owner. One previous hole.
      - name: Heavy Armor
        icon: space-suit
        ac: 9
        price: 1200
        text: A sealed combat shell with a helmet.
        flavor: Go before you put it on.
      - name: Shield
        icon: riot-shield
        ac: Adds 1
        price: 50
        text: Carried on one arm, on top of any armor.
        flavor: It used to say YIELD.

  supplies:
    each: {kind: Supplies, mark: ‡}
    rows:
      - name: Patch Kit
        icon: first-aid-kit
        price: 80
        text: Ten minutes' work restores 1d6 EP to meat or metal. One use.
        flavor: Gauze on the left, solder on the right.
      - name: Crank Lamp
        icon: flashlight
        price: 20
        text: Cancels the penalty for darkness within 10 m.
        flavor: Now everything can see you, too.
      - name: Cable and Hook
        icon: grapple
        price: 25
        text: Thirty meters long. Holds one Cyborg or three Wizards.
        flavor: Formerly the internet.
      - name: Pry Bar
        icon: crowbar
        price: 15
        text: +1 Might for rolls to force something open.
        flavor: Compatible with all passwords.
      - name: Mystery Cans
        icon: canned-fish
        price: 10
        text: A week of meals. The labels fell off centuries ago.
        flavor: Peaches or paint.
      - name: Pack Mule
        icon: donkey
        price: 250
        text: Hauls 150 kg of salvage at Move 12. Waits outside.
        flavor: Six legs, all of them stubborn.

  kits:
    each: {mark: ‡}
    rows:
      - {name: Burglar's kit, text: "pry bar, crank lamp, a sack marked LAUNDRY"}
      - {name: Medic's kit, text: "patch kit, rubber gloves, one lollipop"}
      - {name: Climber's kit, text: "cable and hook, chalk, a signed will"}
      - {name: Picnic kit, text: "mystery cans, a tarp, an illegal hot sauce"}
      - {name: Inspector's kit, text: "crank lamp, clipboard, a convincing lanyard"}
      - {name: Tinker's kit, text: "pry bar, duct tape, a jar of orphaned screws"}
      - {name: Tourist's kit, text: "crank lamp, umbrella, a map of somewhere else"}
      - {name: Angler's kit, text: "cable and hook, a big magnet, a folding stool"}
      - {name: Pessimist's kit, text: "patch kit, white flag, a small shovel"}
      - {name: Diplomat's kit, text: "mystery cans, megaphone, a sock full of bolts"}
      - {name: Saboteur's kit, text: "pry bar, marbles, an OUT OF ORDER sign"}
      - {name: Scholar's kit, text: "crank lamp, hand mirror, the encyclopedia's volume Q"}
