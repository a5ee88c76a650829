party:
  mix: [class]
  differ: [weapon, armor, system, spells, quirk, kit]
  bond: <bonds>
  # A character has parts or spells, never both.
  pitch: <class.pitch> <class.boast> <weapon><', ' if armor else ''><armor><' and ' if system else ''><system><spells>. *<quirk>*
  tent: Level <level> <class>
  roster:
    Class: <class> <level>
    EP: <endurance>
    AP: <astral>
    AC: <armor_class>
    EV: <evasion>
    Combat: <signed combat>
    Might: <might>
    Psyche: <psyche>
    Tech: <tech>
    Brings: "<weapon> <weapon.damage><spells>\n<system>"
  cards:
    - {deck: spells, each: spells}
    - {deck: parts, each: weapon}
    - {deck: parts, each: armor}
    - {deck: parts, each: system}
  foe_hits: (melee_attack if (foe.reach is Melee) else ranged_attack) + foe.combat at least hero.armor_class + hero.evasion
  # A Wizard has no built-in weapon, and shoots.
  hero_hits: (melee_attack if (hero.weapon.reach is Melee) else ranged_attack) + hero.combat at least foe.ac + foe.evasion
  initiative:
    each_character: no
    markers:
      - {name: The Party, icon: three-friends, text: "Roll <initiative_roll>; higher starts. Shoot and cast, move, then melee."}
      - {name: The Opposition, icon: daemon-skull, text: "Roll <initiative_roll>; higher starts. Shoot and cast, move, then melee."}
      - {name: All at Once, icon: explosive-meeting, text: "A tie. Both sides act together, and everybody's damage counts."}
