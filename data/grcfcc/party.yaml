party:
  mix: [type]
  differ: [gear, quirk, spells, mutations]
  avoid: [type is Gamma Wizard and count of spells under 2]
  bond: <bonds>
  # A character has spells or mutations, never both.
  pitch: >-
    <type.pitch if type else occupation if occupation else "A nobody with a knife and a bow"><"" if type else "."> STR <STR>, DEX <DEX>, <hit_points> hit
    points<". Knows " if spells else ". Has " if mutations else ""><spells><mutations>. *<quirk>*
  tent: Level <level> <stock><" " if stock else ""><type if type else occupation if occupation else "Nobody">
  roster:
    HP: <hit_points>
    AC: <armor_class>
    Mind: <mental_defense>
    Attack: <attack_roll>
    CON/PSY/DEX/LK saves: <signed CON.modifier> / <signed PSY.modifier> / <signed DEX.modifier> / <signed LK.modifier>
    INT: <INT>
    Powers: <spells><mutations><occupation.good_at if not type else "">
  cards:
    - {deck: spells, each: spells}
    - {deck: mutations, each: mutations}
  foe_hits: d20 + foe.attack at least hero.armor_class
  hero_hits: d20 + hero.DEX.die at least foe.ac
  initiative:
    each_character: no
    markers:
      - {name: The party, icon: gas-mask, text: "Roll 1d6 each round. You win ties, and act in any order.‡"}
      - {name: The foes, icon: fanged-skull, text: "Roll 1d6 each round. Beat the party to go first.‡"}
      - {name: The wasteland, icon: radioactive, text: "Fire, fumes and countdowns always go last.‡"}
  funnel: {level: 0, characters: 4}
