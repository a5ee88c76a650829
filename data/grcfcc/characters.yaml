scores:
  attributes:
    names: [STR, DEX, CON, PSY, INT, CHA, LK]
    chart: attribute_chart
    min: 3
    max: 18
    at_max: {percentile: higher of percentile and d100}

character:
  - write: {name: <names>}
  # The mutant dice need the type before the scores, so that option settles it early.
  - {pick: type, from: types, if: mutant_dice and target_level at least 1}
  - if: mutant_dice and type is Mutant
    set: {attributes: 1d3 + 1d16}
    else:
      - set: {attributes: 4d6 drop lowest}
  - set: {hit_points: CON}
  - {pick: quirk, from: quirks}
  - {run: funnel_kit, if: target_level = 0}
  - {pick: occupation, from: occupations, if: target_level = 0}

level_up:
  - if: level = 1
    run: take_a_type
    else:
      - run: raise_a_score

derived:
  armor_class: lower of best_ac and (higher of (higher of 10 and DEX) and (higher of (highest of gear.ac) and (highest of mutations.ac)))
  mental_defense: PSY + PSY.modifier
  followers: 4 + CHA.modifier

formulas:
  spells_due: higher of 1 and (INT - 12)
  crits_from: type.crit_from if type else 20
  crits_on: type.crit_range if type else "20"
  crits_table: type.crit_table if type else "I"

recipes:
  take_a_type:
    - {pick: type, from: types, if: not type}
    - if: type is Wasteland Warrior
      add: {STR: 3, CON: 3, CHA: 3}
    - if: type is Gamma Wizard
      do:
        - add: {INT: 3, CHA: 3}
        - {gain: spells, from: wizard_spells, count: spells_due}
    - if: type is Mutant
      do:
        - {pick: stock, from: stocks}
        - {gain: mutations, from: physical_mutations, count: 1d4}
        - {gain: mutations, from: mental_mutations, count: 1d4}
    - set: {hit_points: CON d6}
    - if: type is Wasteland Warrior
      add: {hit_points: CON}
    # A funnel survivor keeps what they carried out.
    - {run: starting_kit, if: not gear}

  raise_a_score:
    - set: {_old_con: CON, _old_spells: spells_due}
    - {pick: _rise, from: advancement}
    - if: _rise is Any one
      do:
        - {choose: advance, from: attributes}
        - add: {<advance>: 1}
      else:
        - add: {<_rise>: 1}
    # At 18 only the percentile moves, which earns no hit points.
    - if: CON over _old_con
      add: {hit_points: 1d6 + (1 if type is Wasteland Warrior else 0)}
    # Counted from INT and not from the list, so that spells found in play cost no rolled ones.
    - if: type is Gamma Wizard
      gain: spells
      from: wizard_spells
      count: spells_due - _old_spells

tables:
  attribute_chart:
    by: score/percentile
    3: {modifier: -3, die: d2}
    4-5: {modifier: -2, die: d3}
    6-8: {modifier: -1, die: d4}
    9-12: {modifier: 0, die: d6}
    13-15: {modifier: 1, die: d8}
    16-17: {modifier: 2, die: d10}
    18/01-50: {modifier: 3, die: d12}
    18/51-75: {modifier: 4, die: d14}
    18/76-90: {modifier: 5, die: d16}
    18/91-95: {modifier: 6, die: d20}
    18/96-99: {modifier: 7, die: d24}
    18/100: {modifier: 8, die: d30}

  advancement: {roll: d8, 1: STR, 2: DEX, 3: CON, 4: PSY, 5: INT, 6: CHA, 7: LK, 8: Any one}

  types:
    - name: Wasteland Warrior
      portrait: spiked-helmet or bandana or hair-mohawk shoulder-plates
      icon: spiked-shoulder-armor
      color: "#9a3b12"
      strain: Pure strain human
      text: +3 to STR, CON and CHA. Add the CON score to hit points.
      crit_from: 19
      crit_range: 19–20
      crit_table: III
      pitch: Hits hard, crits often and takes a lot of killing. Easy to play.
    - name: Gamma Wizard
      portrait: hood or goggles or pointed-hat
      icon: warlock-hood
      color: "#1c5a8a"
      strain: Pure strain human
      text: +3 to INT and CHA. Roll d16 for INT − 12 different spells, one at the least.†
      crit_from: 20
      crit_range: 20
      crit_mark: †
      crit_table: I
      pitch: Gambles on every spell.
    - name: Mutant
      icon: cyclops
      color: "#3f6b17"
      strain: Humanoid or animal
      text: Roll 1d4 physical and 1d4 mental mutations, all different.†
      crit_from: 20
      crit_range: 20
      crit_mark: †
      crit_table: II
      pitch: Solves things sideways.

  stocks:
    - {name: Humanoid, portrait: face-cyclops or face-monster or face-awe or face-angry-with-fang, icon: cyclops, text: "With a hood up, you pass for pure strain."}
    - <animal_stocks>

  animal_stocks:
    roll: d12
    1: {name: Badger, portrait: fur snout, icon: badger, text: "You dig through 1 m of earth a minute."}
    2: {name: Raccoon, portrait: fur bandit-mask whiskers, icon: raccoon-head, text: "You open any simple lock in a minute."}
    3: {name: Goat, portrait: horns goatee-1, icon: goat, text: "You can live on cardboard, and never slip on a ledge."}
    4: {name: Crow, portrait: beak hair-mohawk-2, icon: raven, text: "You can copy any voice that you have heard."}
    5: {name: Gecko, portrait: frog-eyes tongue, icon: gecko, text: "You climb smooth walls at half speed."}
    6: {name: Hound, portrait: floppy-ears snout, icon: basset-hound-head, text: "You can follow a scent up to three days old."}
    7: {name: Hare, portrait: long-ears whiskers, icon: rabbit-head, text: "You move 5 m farther each round."}
    8: {name: Tortoise, portrait: shell hair-no-hair-1 face-old, icon: tortoise, text: "A round spent tucked in gives you +4 AC."}
    9: {name: Cockroach, portrait: antennae face-hectic, icon: long-antennae-bug, text: "You add +4 to saves against radiation."}
    10: {name: Bullfrog, portrait: frog-eyes face-smile-big, icon: frog, text: "You leap 6 m from a standstill and swim at full speed."}
    11: {name: Alley Cat, portrait: pointed-ears whiskers, icon: cat, text: "You see by starlight and ignore falls of 10 m or less."}
    12: {name: Bison, portrait: fur horns snout, icon: bison, text: "You roll twice to break down a door and keep the better."}
