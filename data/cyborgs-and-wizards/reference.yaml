reference:
  Lesser Foes‡:
    icon: goose
    columns: 1
    body:
      - For days when a Demon would be too much. Roll 1d8 for what wanders in and 1d6 for how many.
      - each: lesser_foes
        icon: <icon>
        show:
          d8: <roll>
          Foe: "**<name>**"
          EP: <ep_dice>
          Combat: <signed combat>
          AC: <ac>
          Move: <move>
          Attacks: "<attacks>\n<trick>"

  Hazards‡:
    icon: hazard-sign
    columns: 1
    body:
      - {each: hazards, show: {d10: <roll>, Hazard: "**<name>**", What happens: <text>}}

  Prices‡:
    new_page: yes
    icon: price-tag
    body:
      - each: hand_weapons
        show: {Weapon: <name>, Damage: <damage>, Credits: <price>}
      - each: worn_armor
        show: {Armor: <name>, AC: <ac>, Credits: <price>}
      - each: supplies
        show: {Supplies: "<name>\n<text>", Credits: <price>}

  A Ruin in a Hurry‡:
    icon: castle-ruins
    body:
      - {each: ruin_pasts, show: {d12: <roll>, It used to be: <name>}}
      - {each: ruin_oddities, show: {d12: <roll>, But now: <name>}}

  Locals‡:
    icon: conversation
    columns: 1
    body:
      - {each: locals, show: {d10: <roll>, Who: "**<name>**, <who>", Helps in return for: <wants>}}
