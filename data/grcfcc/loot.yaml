formulas:
  # The best artifacts are kept from the lowest levels.
  fair_find: value at most 250 + 75 * level

loot:
  tables:
    Rolling a Haul:
      icon: cardboard-box
      body:
        - >-
          A haul holds 2d6 × 5 tabs for each level plus one, 1d3 trade goods, a mundane item and an
          artifact. One haul in three also has a weapon or some armor. Roll again for anything too grand
          for the party.‡ For d40, roll d10 and add 0, 10, 20 or 30 by a d4.
        - {each: containers, show: {d40: <roll>, Found in: <name>}}
        - {each: snags, show: {d8: <roll>, The catch: <name>}}
    Trade Goods:
      icon: opened-food-can
      body:
        - {each: trade_goods, show: {d20: <roll>, Goods‡: <name>, Tabs: <value>}}
    Mundane Items:
      icon: crowbar
      body:
        - {each: mundane_items, show: {d30: <roll>, Item‡: <name>}}
    Artifacts:
      icon: ray-gun
      columns: 1
      body:
        - Read out only how it looks. Working it out takes 10 minutes and d20 + INT score, which needs to reach its complexity.‡
        - each: artifacts
          icon: <icon>
          show:
            d20: <roll>
            Artifact: "**<name>**\n<looks>"
            Effect: <text>
            Needs: <complexity>
            Uses: "<uses>\n<value> tabs"
    Mishaps:
      icon: cogsplosion
      columns: 1
      body:
        - Roll when a try at an artifact misses by 10 or more.‡
        - {each: mishaps, show: {d6: <roll>, Mishap: "**<name>**", Effect: <text>}}
    Weapons and Armor:
      icon: chainsaw
      body:
        - {each: weapons, show: {d20: <roll>, Weapon‡: <name>, Damage: <damage>}}
        - {each: armors, show: {d20: <roll>, Armor‡: <name>, AC: <ac>, HP: <suit_points>}}

  recipe:
    # From a list, since an event's hauls avoid each other's rows only in tables that have no dice.
    - {gain: _containers, from: containers, count: all}
    - {pick: _container, from: _containers}
    - write: {name: <_container>, whereabouts: <hiding_places>}
    - {pick: snag, from: snags}
    - set: {tabs: 2d6 * 5 * (level + 1), _grade: lower of 20 and (level + 3)}
    - {gain: goods, from: trade_goods, count: 1d3}
    - {pick: oddment, from: mundane_items}
    - {gain: finds, from: artifacts, where: fair_find, count: 1 + level / 10}
    - if: 1d3 = 1
      one_of:
        - {pick: spare_weapon, from: weapons, where: in_stock}
        - {pick: spare_armor, from: armors, where: in_stock}

  haul:
    - "<capital whereabouts><'. ' if whereabouts else ''>*<snag>* Inside are **<tabs> tabs** and these."
    - {each: goods, show: {Salvage: <name>, Worth: <value> tabs}}
    - {each: oddment, show: {Salvage: <name>, Worth: 1 tab}}
    - {each: spare_weapon, if: spare_weapon, show: {Salvage: "**<name>** <range> <text>", Worth: <damage> damage}}
    - each: spare_armor
      if: spare_armor
      show: {Salvage: "**<name>**", Worth: 'AC <ac><", HP " if suit_points else ""><suit_points>'}
    - each: finds
      if: not party
      icon: <icon>
      show:
        Artifact‡: &artifact "**<name>**\n<looks>"
        Effect: &effect "<text>\nUses: <uses>. Worth <value> tabs."
        Complexity: <complexity>
        INT 9: <chance of d20 + 9 at least complexity>
        INT 13: <chance of d20 + 13 at least complexity>
        INT 17: <chance of d20 + 17 at least complexity>
    - each: finds
      if: party
      icon: <icon>
      show:
        Artifact‡: *artifact
        Effect: *effect
        Complexity: <complexity>
        Best odds: "<chance of d20 + (highest of party.INT) at least complexity>\nINT <highest of party.INT>"

  finds: finds
  outside:
    name: Unknown artifact
    icon: cardboard-box-closed
    text: "<looks>\n\nSpend 10 minutes and roll d20 + INT score to work it out.‡"
  inside:
    group: <kind>
    facts: {Complexity: <complexity>, Uses: <uses>, Tabs: <value>}

tables:
  containers:
    roll: d40
    1: A chained-up refrigerator
    2: A dented lunch box
    3: A dead courier's backpack
    4: A toppled vending machine
    5: A lead-lined toy chest
    6: An army footlocker
    7: A hollow robot
    8: A lost suitcase
    9: A welded oil drum
    10: A gift-wrapped crate
    11: A time capsule
    12: A tuba case
    13: A child's car seat
    14: A locked filing cabinet
    15: A dead mascot's head
    16: A sealed beer keg
    17: A bowling bag
    18: A mail sack
    19: A cracked aquarium
    20: An upturned bathtub
    21: A coin-operated pony
    22: A picnic cooler
    23: A ballot box
    24: A dented gun safe
    25: A stuffed moose
    26: A clothes dryer
    27: An armored piñata
    28: A paint-spattered toolbox
    29: A crashed delivery drone
    30: A fire-hose cabinet
    31: A second-hand coffin
    32: A bulging guitar case
    33: A wheeled trash bin
    34: A church collection box
    35: A hollow bowling ball
    36: A pet carrier
    37: A jammed photo booth
    38: A concrete mixer
    39: A lifeboat locker
    40: A giant fiberglass doughnut

  hiding_places:
    - under a fallen billboard
    - at the deep end of a dry pool
    - in the ribs of something huge
    - halfway up a pylon
    - in the last bus out of town
    - on a shrine of hubcaps
    - in an enormous nest
    - behind a false wall
    - at the heart of a glass crater
    - in a stalled elevator
    - among kneeling mannequins
    - on the lip of a rift

  snags:
    roll: d8
    1: "It is rusted shut: a feat of strength opens it, loudly."
    2: "A tripwire fires nails: DEX save or take 2d6."
    3: "It ticks with radiation: CON save or take 1d6."
    4: Its owner left a note that says BACK IN FIVE MINUTES.
    5: Something has laid eggs in it, and they are nearly ready.
    6: It plays a loud birthday song when opened.
    7: Everything in it is dyed a raider gang's shade of pink.
    8: There is no catch, which is unsettling.

  trade_goods:
    roll: d20
    1: {name: A pair of dry socks, value: 5}
    2: {name: A jar of assorted screws, value: 5}
    3: {name: A mystery novel with no last page, value: 8}
    4: {name: Six cans without labels, value: 10}
    5: {name: A bowling trophy, value: 10}
    6: {name: A bar of real soap, value: 12}
    7: {name: A spool of copper wire, value: 15}
    8: {name: A snow globe of a lost city, value: 15}
    9: {name: A box of shotgun shells, value: 20}
    10: {name: A pair of reading glasses, value: 20}
    11: {name: A jug of water that does not glow, value: 25}
    12: {name: A snack cake in perfect health, value: 25}
    13: {name: A tire with some tread, value: 30}
    14: {name: A can of gasoline, value: 40}
    15: {name: A packet of tame tomato seeds, value: 50}
    16: {name: A charged energy cell, value: 60}
    17: {name: A bottle of antibiotics, value: 75}
    18: {name: An uncracked solar panel, value: 90}
    19: {name: A sealed tin of coffee, value: 120}
    20: {name: Twelve rolls of quilted toilet paper, value: 200}
