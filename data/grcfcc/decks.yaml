decks:
  spells:
    title: Spells
    each: wizard_spells
    group: <school>
    cost: <spell_target>+
    unit: check
    facts: {Range: <range>, Lasts: <lasts>}
    text: "<text>\n\n**At <strong_target>:** <strong>\n\n**At <mighty_target>:** <mighty>"
    flavor: <flavor>

  mutations:
    title: Mutations
    each: all_mutations
    group: <kind if kind else "Mutation">
    icon: <icon if icon else "dna2">
    facts: {Use: <uses>, Range: <range>}
    flavor: <flavor>

  artifacts:
    title: Artifacts
    each: artifacts
    group: <kind>
    facts: {Complexity: <complexity>, Uses: <uses>, Tabs: <value>}
    flavor: <looks>

  monsters:
    title: Monsters
    each: monsters
    group: <kind>
    cost: <hp>
    unit: HP
    facts: {AC: <ac>, Mind: <mind>, Move: <move>}
    text: "**<capital weapon>:** d20<signed attack> for <damage>.\n\n<text>"
    flavor: <flavor>
