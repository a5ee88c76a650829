formulas:
  best_education: highest of party.education_check

loot:
  tables:
    Hauls‡:
      icon: cardboard-box-closed
      columns: 1
      body:
        - >-
          A haul holds 1d4 chits, plus half the level, and two or three rolls of d%. Describe a curio by its looks
          until someone identifies it with an education check, which may take 10. Its DC already includes the
          <signed off_plane_penalty> for things from another plane. Gear sells for half its price.
    Gear‡:
      icon: swiss-army-knife
      columns: 1
      body:
        - each: equipment
          where: kind is not Curio
          icon: <icon>
          show:
            d%: <roll>
            Item: "**<name>**<' (restricted)' if restricted else ''>"
            Chits: <price>
            Numbers: "<damage><', ' if range else ''><range><signed protection if protection else ''><' Defense' if protection else ''>"
            Use: <text>
    Curios‡:
      icon: covered-jar
      columns: 1
      body:
        - each: equipment
          where: kind is Curio
          icon: <icon>
          show: {d%: <roll>, Curio: "**<name>**\n<looks>", DC: <identify_dc>, Chits: <price>, Use: <text>}
    Where it turns up‡:
      icon: suitcase
      body:
        - {each: containers, show: {d40: <roll>, Container: <name>}}
        - {each: provenances, show: {d8: <roll>, History: <capital name>}}

  recipe:
    - write: {name: "<containers>, <provenances>"}
    - set: {chits: 1d4 + half_level}
    - {gain: goods, from: equipment, where: kind is not Curio and price at most 3 + half_level, count: 1d2}
    - {gain: finds, from: equipment, where: kind is Curio, count: 1d2}

  haul:
    - "**Chits:** <chits>. **Gear:** <goods>."
    - if: party
      each: finds
      icon: <icon>
      show:
        Curio: "**<name>**\n<looks>"
        Use: <text>
        DC: <identify_dc>
        Party’s best: "<chance of d20 + best_education at least identify_dc>\neducation <signed best_education>"
    - if: not party
      each: finds
      icon: <icon>
      show:
        Curio: "**<name>**\n<looks>"
        Use: <text>
        DC: <identify_dc>
        At +2: <chance of d20 + 2 at least identify_dc>
        At +5: <chance of d20 + 5 at least identify_dc>
        At +10: <chance of d20 + 10 at least identify_dc>
        At +15: <chance of d20 + 15 at least identify_dc>

  finds: finds
  outside:
    name: Unlabeled curio
    group: Unidentified
    icon: cardboard-box-closed
    facts: {Education: DC <identify_dc>}
    text: <looks>
  inside:
    group: <kind>
    facts: {Worth: <price> chits}
    text: <text><mark>
    flavor: <flavor>

tables:
  containers:
    roll: d40
    1: A diplomatic pouch
    2: A hollow fence post
    3: A plaster saint
    4: A crate marked TURNIPS
    5: A dented strongbox
    6: A tuba case
    7: A sewn-up mailbag
    8: A spare tire
    9: A hatbox with air holes
    10: An evidence locker
    11: A very thick hymnal
    12: A suitcase with forty labels
    13: A lunch pail with two locks
    14: A stuffed pike
    15: A ballot box
    16: A diver’s boot
    17: A wedding cake of plaster
    18: A false-bottomed pram
    19: A beehive, mostly vacated
    20: An accordion that clinks
    21: A tin of assorted biscuits
    22: A hollow wooden leg
    23: A rolled-up prayer rug
    24: A fire bucket full of sand
    25: A ventriloquist’s trunk
    26: A bowling bag
    27: A funeral urn marked SPARE
    28: A coffee can under a porch
    29: A knight’s left gauntlet
    30: A wheel of waxed cheese
    31: A saddlebag for no known animal
    32: A cuckoo clock, gagged
    33: A sample case of doorbells
    34: A pillowcase tied with wire
    35: A globe of the wrong world
    36: A hot-water bottle
    37: A bishop’s laundry hamper
    38: A typewriter case
    39: A lobster pot
    40: A parcel marked NOT THIS ONE

  provenances:
    roll: d8
    1: unclaimed for thirty years
    2: still warm from the crossing
    3: seized twice and stolen back once
    4: addressed to one of you
    5: dredged from under the ferry
    6: left as bail
    7: postmarked next spring
    8: sealed by a country nobody has heard of
