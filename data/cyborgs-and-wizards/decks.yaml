decks:
  spells:
    title: Grimoire
    each: grimoire
    group: <school>
    cost: <cost>
    unit: AP
    facts: {Range†: <range>, Lasts: <lasts>}
    text: <text>
    flavor: <flavor>

  parts:
    title: Cyborg Parts
    each: parts
    group: <kind>
    facts: {Attack: <reach>, Damage: <damage>, Blast: <blast>, AC: <ac>}
    text: '<text> <"To hit, roll " if reach else ""><attack_roll if reach else ""><" + Combat." if reach else "">'
    flavor: <flavor>

  gear:
    title: Gear
    each: gear
    name: <name><mark>
    group: <kind>
    cost: <price>
    unit: CR‡
    facts: {Attack: <reach>, Damage: <damage>, Blast: <blast>, AC: <ac>}
    text: <text>
    flavor: <flavor>

  foes:
    title: Foes
    each: foes
    name: <name><mark>
    group: <faction>
    cost: <ac>
    unit: AC
    facts: {EP: <ep>, To hit: <attack_roll + combat>, Move: <move>}
    text: <attacks>. <trick>
    flavor: <flavor>

  finds:
    title: Finds
    each: salvage
    name: <name><mark>
    group: <kind>
    facts: {Complexity: <complexity>, Value: <value> cr, Unidentified: <unidentified_price> cr}
    text: <text>
    flavor: <looks>
