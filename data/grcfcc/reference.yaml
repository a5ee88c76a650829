reference:
  Critical Hits:
    icon: broken-skull
    columns: 1
    body:
      - "The attacker rolls their LK die. Extra dice add to the damage of the hit.‡"
      - "### Table I: Wizards and level 0"
      - {each: crit_table_i, show: &crit {Roll: <roll>, Crit: "**<name>**", Effect: <text>}}
      - "### Table II: Mutants"
      - {each: crit_table_ii, show: *crit}
      - "### Table III: Warriors"
      - {each: crit_table_iii, show: *crit}

  Corruptions:
    new_page: yes
    icon: burning-skull
    columns: 1
    body:
      - "Roll when a spell check shows a natural 1. The change is for life, unless it says otherwise.‡"
      - {each: corruptions, show: {d12: <roll>, Corruption: "**<name>**", Effect: <text>}}

  Poison and Radiation:
    icon: biohazard
    columns: 1
    body:
      - >-
        Make a CON save. Success halves the damage and avoids the rest. Radiation never mutates a pure
        strain human, and machines ignore both tables.‡
      - each: poisons
        show: {Grade: "**<name>** poison", From: <source>, Save: <target>, Damage: <damage>, On a failure: <text>}
      - each: radiation
        show: {Grade: "**<name>** radiation", From: <source>, Save: <target>, Damage: <damage>, On a failure: <text>}

  Animal Stocks:
    icon: raccoon-head
    columns: 1
    body:
      - "Half of all Mutants began as animals. They talk, walk upright and can hold a shotgun.‡"
      - {each: animal_stocks, show: {d12: <roll>, Stock: "**<name>**", Knack: <text>}}

  Monsters:
    new_page: yes
    icon: fanged-skull
    columns: 1
    body:
      - >-
        A monster attacks once a turn, and doubles its damage on a natural 20. It saves with d20 + half its
        attack bonus. Mind is its mental defense; machines do not count as living. A fair fight has about
        20 hit points of monsters for each player, or 30 from level 11.‡
      - each: monsters
        icon: <icon>
        show:
          d12: <roll>
          Monster: "**<name>**\n<kind>, levels <min_level>–<max_level>"
          HP: <hp>
          AC: <ac>
          Mind: <mind>
          Move: <move>
          Attack: "d20<signed attack>, <damage>\n<weapon>"
          Notes: "<text>\n*<flavor>*"

  Spells:
    new_page: yes
    icon: radioactive
    columns: 1
    body:
      - "A spell works on a check of <spell_target>. The last two columns say what higher checks change.‡"
      - each: wizard_spells
        icon: <icon if icon else "radioactive">
        show: {d16: <roll>, Spell: "**<name>**\n<range>", Effect: <text>, 18+: <strong>, 24+: <mighty>}

  Physical Mutations:
    new_page: yes
    icon: dna2
    columns: 1
    body:
      - "A Mutant has 1d4 of these.‡ Roll again on a repeat.†"
      - each: physical_mutations
        show: &mutation {d24: <roll>, Mutation: "**<name>**", Use: "<uses>\n<range>", Effect: <text>}

  Mental Mutations:
    new_page: yes
    icon: psychic-waves
    columns: 1
    body:
      - "A Mutant has 1d4 of these too.‡ Roll again on a repeat.†"
      - each: mental_mutations
        show: *mutation
