loot:
  tables:
    Rolling for Salvage‡:
      icon: open-treasure-chest
      columns: 1
      body:
        - >-
          Roll 1d6 for each find: 1–4 is technology and 5–6 is magic. Read out how it looks and keep the rest
          to yourself until it is deciphered. Cx. is Complexity. Values are in credits, and "as is" means undeciphered. Look up Tech − Complexity below, counting
          the Integral Multitool; for magic, use a Wizard's Psyche.
        - show:
            Score − Complexity: Odds on <decipher_roll>
            1 or less: <chance of decipher_roll at most 1>
            2: <chance of decipher_roll at most 2>
            3: <chance of decipher_roll at most 3>
            4: <chance of decipher_roll at most 4>
            5: <chance of decipher_roll at most 5>
            6: <chance of decipher_roll at most 6>
            7: <chance of decipher_roll at most 7>
            8: <chance of decipher_roll at most 8>
            9: <chance of decipher_roll at most 9>
            10: <chance of decipher_roll at most 10>
            11: <chance of decipher_roll at most 11>
            12: <chance of decipher_roll at most 12>
    Technological Finds‡:
      icon: cog
      columns: 1
      body:
        - each: tech_finds
          icon: <icon>
          show:
            d100: <roll>
            Find: &find "**<name>**\n<looks>"
            What it does: <text>
            Cx.: <complexity>
            Value: &worth "<value>\n<unidentified_price> as is"
    Magical Finds‡:
      icon: magic-swirl
      columns: 1
      body:
        - each: magic_finds
          icon: <icon>
          show: {d20: <roll>, Find: *find, What it does: <text>, Cx.: <complexity>, Value: *worth}

  recipe:
    - write: {name: "<containers>, <hiding_places>"}
    # Even beginners sometimes trip over a reactor.
    - set: {_ceiling: 4 + level / 2 + 1d6, _magic: 1d6, credits: 3d6 * 5 * level}
    - {gain: finds, from: tech_finds, where: complexity at most _ceiling, count: 1 + 1d2}
    - {if: _magic at least 4, gain: finds, from: magic_finds, where: complexity at most _ceiling}

  haul:
    - if: not party
      each: finds
      sort: complexity
      icon: <icon>
      show:
        Find: *find
        What it does: <text>
        Complexity: &difficulty "<complexity>\n<read_with>"
        Value: *worth
        Score 7: <chance of decipher_roll at most 7 - complexity>
        Score 10: <chance of decipher_roll at most 10 - complexity>
    - if: party
      each: finds
      sort: complexity
      icon: <icon>
      show:
        Find: *find
        What it does: <text>
        Complexity: *difficulty
        Value: *worth
        Party's best: "<chance of decipher_roll at most best_score - complexity>\nscore <best_score>"
    - Worth **<total of finds.value>** credits once deciphered, with **<credits>** more in loose change.

  finds: finds
  outside:
    name: <unknown>
    icon: cardboard-box-closed
    group: Salvage
    facts: {Complexity: <complexity>, As is: <unidentified_price> cr}
    text: <looks>
    flavor: "To open: <decipher_roll>, no more than <read_with> − <complexity>."
  inside:
    name: <name><mark>
    group: <kind>
    facts: {Complexity: <complexity>, Value: <value> cr}
    text: <text>

tables:
  containers:
    - A dented footlocker
    - A child's backpack
    - A humming fridge
    - A gift-wrapped crate
    - A coffin with wheels
    - A lost property box
    - A safe with a bite out of it
    - A wizard's gym bag
    - A mail sack
    - An evidence locker
    - A picnic hamper
    - A time capsule
    - A robot's rib cage
    - A tuba case
    - An escape pod
    - A piñata
    - A bowling bag
    - A sulking mailbox
    - A diplomatic pouch
    - A hollow garden gnome
    - A cookie tin with no sewing in it
    - A claw machine
    - A hatbox
    - A stuffed alligator
    - A ballot box
    - An astronaut's lunch pail
    - A filing cabinet
    - A very locked diary
    - A baby carriage with armor
    - A glove compartment
    - A cement mixer
    - A honeymoon suitcase
    - A church organ's lowest pipe
    - A dumpster with a doorbell
    - A magician's trunk
    - An orange black box
    - A pizza delivery bag
    - A cannon with a cork in it
    - A dollhouse
    - A retired mimic

  hiding_places:
    - under a dead escalator
    - in a goose's nest
    - halfway through a wall
    - on the ceiling
    - at the bottom of a dry pool
    - behind a motivational poster
    - in the arms of a skeleton
    - inside a chalk circle
    - on a moving conveyor
    - left over from next week
    - up a glass tree
    - marked NOT TREASURE
    - in a very clean crater
    - chained to a bus stop
    - worshipped by mice
    - addressed to the party
