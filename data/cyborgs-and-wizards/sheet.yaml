sheet:
  icon: <class.icon>
  portrait: <system.portrait> <armor.portrait> <school.portrait if school else ("pointed-hat" if class is Wizard else "")>
  color: <class.color>
  subtitle: "**Level <level> <class>.** *<quirk>*"
  xp: 5
  rows:
    - - scores:
          - label: Might
            value: <might>
            note: "heave, smash, endure\n<_might_target> or less: <chance of attribute_roll at most _might_target>"
            blank: heave, smash, endure
          - label: Psyche
            value: <psyche>
            note: "resist, impress\n<psyche> or less: <chance of attribute_roll at most psyche>"
            blank: resist, impress
          - label: Tech
            value: <tech>
            note: "use, fix, salvage\n<_tech_target> or less: <chance of attribute_roll at most _tech_target>"
            blank: use, fix, salvage
        width: 3
      - badges:
          - {label: Armor, value: <armor_class>}
          - {label: Evasion, value: <evasion>}
          - {label: Combat, value: <signed combat>}
          - {label: Move, value: <move>}
        width: 2

    - - {track: Endurance, value: endurance, note: down at 0†}
      - {track: Astral, value: astral, ticks: circles, note: refills overnight†, if: class is Wizard}

    - - list: Hardware
        if: class is Cyborg
        note: built in, bonuses already counted
        height: 4
        body:
          - each: weapon
            icon: <icon>
            show: ["**<name>**\n<reach> weapon", <damage> damage, &effect "<text>\n*<flavor>*"]
          - each: armor
            icon: <icon>
            show: ["**<name>**\n<kind>", "**AC <ac>**", *effect]
          - each: system
            icon: <icon>
            show: ["**<name>**\n<kind>", Always on, *effect]

    - - list: Attacks
        if: class is Cyborg
        note: your odds against each AC
        height: 3
        body:
          - each: weapon
            show: &cyborg_attack
              Attack: "**<name>**"
              Reach: <reach>
              Roll: <attack_roll + combat>
              Damage: <damage>
              Blast: <blast>
              AC 4: <chance of attack_roll + combat at least 4>
              AC 5: <chance of attack_roll + combat at least 5>
              AC 6: <chance of attack_roll + combat at least 6>
              AC 8: <chance of attack_roll + combat at least 8>
              AC 10: <chance of attack_roll + combat at least 10>
              AC 12: <chance of attack_roll + combat at least 12>
          - {each: arms, show: *cyborg_attack}

    - - list: Gear
        if: class is Cyborg
        note: starting kit‡
        width: 2
        height: 4
        body:
          - &kit "**<kit>:** <kit.text>. **<credits> credits.**"
      - list: Salvage
        if: class is Cyborg
        note: your odds of deciphering, by Complexity
        width: 3
        height: 4
        body:
          - show: &tech_odds
              Kind: Tech
              1: <chance of decipher_roll at most _tech_target - 1>
              2: <chance of decipher_roll at most _tech_target - 2>
              3: <chance of decipher_roll at most _tech_target - 3>
              4: <chance of decipher_roll at most _tech_target - 4>
              5: <chance of decipher_roll at most _tech_target - 5>
              6: <chance of decipher_roll at most _tech_target - 6>
              7: <chance of decipher_roll at most _tech_target - 7>
              8: <chance of decipher_roll at most _tech_target - 8>
              9: <chance of decipher_roll at most _tech_target - 9>
              10: <chance of decipher_roll at most _tech_target - 10>

    - - list: Grimoire
        if: class is Wizard
        note: a target that makes a Psyche roll suffers half
        height: 5
        body:
          - each: spells
            icon: <icon>
            show: ["**<name>**\n<school>", "**<cost>** AP", *effect, "<range>\n<lasts>"]

    - - list: Attacks & gear
        if: class is Wizard
        note: starting kit‡
        width: 2
        height: 4
        body:
          - each: arms
            show:
              Attack: "**<name>**"
              Roll: <attack_roll + combat>
              Damage: <damage>
              AC 6: <chance of attack_roll + combat at least 6>
          - each: spells
            where: target_ac
            text: "**<name>:** <attack_roll + combat> hits <chance of attack_roll + combat at least target_ac> of the time."
          - *kit
      - list: Salvage
        if: class is Wizard
        note: your odds of deciphering, by Complexity
        width: 3
        height: 4
        body:
          - show: *tech_odds
          - show:
              Kind: Magic
              1: <chance of decipher_roll at most _magic_target - 1>
              2: <chance of decipher_roll at most _magic_target - 2>
              3: <chance of decipher_roll at most _magic_target - 3>
              4: <chance of decipher_roll at most _magic_target - 4>
              5: <chance of decipher_roll at most _magic_target - 5>
              6: <chance of decipher_roll at most _magic_target - 6>
              7: <chance of decipher_roll at most _magic_target - 7>
              8: <chance of decipher_roll at most _magic_target - 8>
              9: <chance of decipher_roll at most _magic_target - 9>
              10: <chance of decipher_roll at most _magic_target - 10>

    - - if: class is Cyborg
        tips:
          - label: Your turn
            text: Shoot, move, then fight up close. For a feat, roll <attribute_roll> and get the score or less.†
          - &hitting
            label: Hitting
            text: Your roll must reach AC + Evasion, with −2 in the dark or far off.† Foes need **<armor_class + evasion>** to hit you.
            blank: Your roll, plus Combat, must reach AC + Evasion, with −2 in the dark or far off.†
          - label: Deciphering
            text: Roll <decipher_roll> and add the Complexity. You need **<_tech_target>** or less. Hand anything magical to a Wizard.
            blank: Roll <decipher_roll> and get no more than Tech − Complexity. Hand anything magical to a Wizard.
      - if: class is Wizard
        tips:
          - label: Your turn
            text: Cast or shoot, move, then fight up close. For a feat, roll <attribute_roll> and get the score or less.†
          - *hitting
          - label: Deciphering
            text: Roll <decipher_roll> and add the Complexity. You need **<_tech_target>** or less for technology, **<_magic_target>** or less for magic.
            blank: Roll <decipher_roll> and get no more than Tech − Complexity, or Psyche − Complexity if it is magic.

  back:
    What You Do Best:
      icon: star-swirl
      body:
        - each: weapon
          text: >-
            **Hit things.** With your <name>, roll **<attack_roll + combat>**. That hits a Bandit
            <chance of attack_roll + combat at least 6> of the time and a Demon
            <chance of attack_roll + combat at least 10>, for <damage> damage.
        - if: class is Cyborg
          text: >-
            **Get hit by things.** A Bandit needs <armor_class + evasion> to hurt you, and gets it
            <chance of ranged_attack + 1 at least armor_class + evasion> of the time. A Wizard in a bathrobe is hit
            <chance of ranged_attack + 1 at least unarmored_ac> of the time, so stand in front.
        - if: class is Cyborg
          text: >-
            **Lift, bend and break.** Might rolls go your way <chance of attribute_roll at most _might_target> of the
            time. Offer to carry it, hold it up or go through it.
        - if: class is Wizard
          text: >-
            **Cheat.** You have **<astral> AP** for the day, and spells work without a roll unless they say otherwise.
            Try them on doors, crowds and problems as well as foes. Keep about <astral / 2> for the last fight.
        - if: class is Wizard
          text: >-
            **Talk.** Psyche rolls go your way <chance of attribute_roll at most psyche> of the time. Do the lying,
            the haggling and the staring down.
        - if: class is Wizard
          text: >-
            **Be elsewhere.** A Bandit hits you <chance of ranged_attack + 1 at least armor_class + evasion> of the
            time for 2d6, and you have **<endurance> EP**. Cast first, then move behind a Cyborg.
        - >-
          **Loot.** At Complexity 2, you decipher a gadget <chance of decipher_roll at most _tech_target - 2> of the
          time<", and magic " if class is Wizard else ""><(chance of decipher_roll at most psyche - 2) if class is Wizard else "">.
          That makes it usable, and worth four times as much.

    On Your Turn:
      icon: sword-clash
      body:
        - "**1. Shoot<' or cast' if class is Wizard else ''>.** Pick a target you can see. Gang up: a wounded foe hits as hard as a fresh one."
        - "**2. Move** up to <move> meters."
        - "**3. Melee,** if you are close enough. Or try something clever, and the GM names a score to roll at or under."
        - >-
          **If a friend is down,** spend your action on a Tech roll (<chance of attribute_roll at most _tech_target>)
          and they are up with 1 EP.† Any healing works too.†
        - >-
          **If you are down** when the fight ends, roll Might. You wake <chance of attribute_roll at most _might_target>
          of the time, and otherwise die.† Mention this to your friends before they finish the fight.

    Tricks of the Trade‡:
      icon: light-bulb
      columns: 1
      body:
        - each: tricks_of_the_trade
          where: name in spells or name = weapon or name = armor or name = system
          show: ["**<name>**", <advice>]
        - each: kit
          show: ["**<name>**", "You have: <text>. Ask the GM what is lying around, and combine."]

    Should You Fight It?:
      icon: fangs
      columns: 1
      body:
        - each: bestiary
          icon: <icon>
          show:
            Foe: "**<name>**"
            Its EP: <ep>
            You hit it: <chance of ranged_attack + my.combat at least ac>
            It hits you: <chance of ranged_attack + combat at least armor_class + evasion>
            With: <attacks>

compact:
  icon: <class.icon>
  color: <class.color>
  subtitle: "**Level <level> <class>.** *<quirk>*"
  rows:
    - - scores:
          - {label: Might, value: <might>}
          - {label: Psyche, value: <psyche>}
          - {label: Tech, value: <tech>}
        width: 1
      - width: 1
        badges:
          - {label: Armor, value: <armor_class>}
          - {label: Evasion, value: <evasion>}
          - {label: Combat, value: <signed combat>}
          - {label: Move, value: <move>}
    - - {track: Endurance, value: endurance}
      - {track: Astral, value: astral, ticks: circles, if: class is Wizard}
    - - list: Hardware
        if: class is Cyborg
        body:
          - each: weapon
            show: ["**<name>**\n<blast>", <attack_roll + combat> to hit, <damage>]
          - &sidearms
            each: arms
            show: ["**<name>**", <attack_roll + combat> to hit, <damage>]
          - "**<armor>. <system>:** <system.text>"
          - *kit
      - list: Spells & arms
        if: class is Wizard
        body:
          # A veteran's tracks take the room that the spells' effects need.
          - {if: level under 4, each: spells, text: "**<name>,** <cost> AP. <text>"}
          - {if: level at least 4, each: spells, show: ["**<name>**", <range>, "**<cost>** AP"]}
          - *sidearms
