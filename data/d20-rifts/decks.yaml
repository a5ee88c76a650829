decks:
  contacts:
    title: Contacts
    each: contact_files
    group: <circle>
    cost: 1
    unit: GP
    facts:
      Relationship: <relationship if relationship else 'Stranger'>
      Improve with: <'Bureaucracy' if organization else 'Diplomacy'>
    text: "**Ask for** <offers>.\n\n**Wants** <wants>.<mark>"
    flavor: <flavor>

  gear:
    title: Gear and curios
    each: equipment
    group: <kind>
    cost: <price>
    unit: <'chit' if price = 1 else 'chits'>
    facts:
      Damage: <damage>
      Range: <range>
      Defense: <signed protection if protection else ''>
      Identify: <'DC ' if dc else ''><identify_dc if dc else ''>
    text: <text><' Restricted.' if restricted else ''><mark>
    flavor: <flavor>

  foes:
    title: Foes at level 1
    each: foe_files
    group: <faction>
    cost: <base_vitality>
    unit: VIT
    facts:
      Defense: <base_defense>
      Attack: <signed base_attack>
      Damage: <damage><' mega' if mega else ''>
    text: "**<role>, <weapon>.** <'MDC, reduction ' if reduction else ''><reduction><'. ' if reduction else ''><text> Gains <growth> vitality every fourth level.<mark>"
    flavor: <flavor>

  checks:
    title: Checks
    each: check_list
    group: Check
    cost: <gp_cost>
    unit: GP
    facts: {Roll: d20†, Add: level + <uses>}
    flavor: <flavor>
