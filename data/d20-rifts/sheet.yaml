formulas:
  # These two read a weapon's row.
  weapon_attack: melee_attack if kind is Melee else ranged_attack
  weapon_damage: damage + (melee_damage if kind is Melee else ranged_damage)
  # A long list gives up its icons to stay on the front.
  gear_icon: icon if (count of gear at most 6 and not supernatural_strength) else ''
  con_bonus: higher of CON.modifier and 0

sheet:
  icon: <background.icon>
  portrait: <background.portrait>
  color: <background.color>
  subtitle: "**Level <level> <background>.** *<quirk>*"
  rows:
    - - scores:
          - {label: STR, value: <STR>, note: "<signed STR.modifier> melee, load", blank: "melee, load"}
          - {label: DEX, value: <DEX>, note: "<signed DEX.modifier> aim, dodge", blank: "aim, dodge"}
          - {label: CON, value: <CON>, note: "<signed CON.modifier> endure", blank: endure}
          - {label: INT, value: <INT>, note: "<signed INT.modifier> education", blank: education}
          - {label: WIS, value: <WIS>, note: "<signed WIS.modifier> intuition", blank: intuition}
          - {label: CHA, value: <CHA>, note: "<signed CHA.modifier> favors", blank: favors}
    - - badges:
          - {label: Defense, value: <defense>}
          - {label: Init, value: <signed initiative>}
          - {label: Melee, value: <signed melee_attack>}
          - {label: Ranged, value: <signed ranged_attack>}
          - {label: Fort, value: <signed fortitude>}
          - {label: Reflex, value: <signed reflex>}
          - {label: Will, value: <signed will>}
          - {label: Budget, value: <budget>}
          - {label: Load kg, value: <load>}
    - - {track: Vitality, value: vitality, width: 5, note: lose these first‡}
      - {track: Wounds, value: wounds, width: 5, note: down at 0‡}
      - {track: GP†, value: gp, ticks: circles, width: 2}
    - - list: Checks
        height: 5
        width: 6
        note: your chance to reach each total
        blank: Favor adds level + CHA, intuition level + WIS, and education level + INT.
        body:
          - each: check_list
            show:
              Check: "**<name>**"
              Roll: <d20 + check_bonus>
              "10": <chance of d20 + check_bonus at least 10>
              "15": <chance of d20 + check_bonus at least 15>
              "20": <chance of d20 + check_bonus at least 20>
              "25": <chance of d20 + check_bonus at least 25>
          - "**Knack, once a session.**‡ <background.knack>"
          - if: supernatural_endurance
            text: >-
              **Supernatural endurance.** You are MDC and never tire. Take <CON> off ordinary damage and
              <con_bonus> off megadamage.† Breath: <CON> minutes. Days without sleep: <con_bonus>.
      - list: Contacts
        width: 5
        note: relationship, favor roll
        body:
          # A long list gives up its second lines to stay on the front.
          - if: count of contacts at most 4
            each: contacts
            icon: <icon>
            show: ["**<name>**\n<offers>", <relationship>, <signed (favor_check + regard)>]
          - if: count of contacts over 4
            each: contacts
            icon: <icon>
            show: ["**<name>**", <relationship>, <signed (favor_check + regard)>]
    - - list: Skills
        width: 5
        note: odds if tricky‡
        body:
          - each: skills
            sort: name
            show: [<name>, <signed skill_bonus>, <chance of d20 + skill_bonus at least tricky_dc>]
      - list: Languages
        width: 6
        body:
          - "**Native:** <native>"
          - {if: count of competent_in over 1, text: "**Speaks:** <competent_in>"}
          - {if: count of fluent_in over 1, text: "**Fluent:** <fluent_in>"}
          - "**Reads:** <literate_in if literate_in else 'nothing'>"
          - {if: lingos, text: "**Lingos:** <lingos>"}
          - "**Check:** <d20 + languages_check>, **ranks:** <language_ranks>"
      - list: Attacks & gear
        width: 8
        height: 6
        body:
          - each: gear
            where: damage
            icon: <gear_icon>
            show:
              - "**<name>**"
              - "<signed weapon_attack>, <weapon_damage><' mega' if mega or (mdc and supernatural_strength) else ''><', ' if range else ''><range>"
          - {each: gear, where: protection, icon: <gear_icon>, show: ["**<name>**", "<signed protection> Defense, counted"]}
          - {each: gear, where: not damage and not protection, icon: <gear_icon>, show: ["**<name>**", <brief if brief else text>]}
          - if: supernatural_strength
            text: >-
              **Supernatural strength.** Your fists (<1d4 + melee_damage>) and MDC melee weapons deal
              megadamage. You lift and carry tenfold, as your load shows.
    - - tips:
          - label: Stuck?
            text: Spend 1 GP to ask a contact for a favor, or the GC for an intuition. Education checks are free.
          - label: Other skills‡
            text: Untrained, roll <d20 + level> + the modifier. Easy is DC <easy_dc>, tricky <tricky_dc> and hard <hard_dc>.
            blank: Roll d20 + level + modifier, and +4 if trained. At level 1, easy is DC 10, tricky 15 and hard 20.
          - label: In a fight‡
            text: Move 10 m and act. Your best attack, <d20 + _best_attack>, has a <chance of d20 + _best_attack at least 12 + half_level> chance against Defense <12 + half_level>.
            blank: Move 10 m and act. To hit, roll d20 + your attack and reach the target’s Defense.

  back:
    What you do best‡:
      icon: police-badge
      body:
        - {each: backgrounds, where: item = background, text: "<advice>"}
        - "**Once a session:** <background.knack>"
        - each: skills
          sort: 100 - skill_bonus
          show:
            Skill: "**<name>**\n<text>"
            Roll: <d20 + skill_bonus>
            Easy: <chance of d20 + skill_bonus at least easy_dc>
            Tricky: <chance of d20 + skill_bonus at least tricky_dc>
            Hard: <chance of d20 + skill_bonus at least hard_dc>
        - A friend who helps adds 2, and so does a chit from your budget of <budget> on a CHA skill.
    Who to call:
      icon: rotary-phone
      body:
        - Spend 1 of your <gp> GP and say what you need. The odds are for a favor that takes real time or money.
        - each: contacts
          show:
            Contact: "**<name>**\nWants <wants>"
            Ask for: <capital offers>
            DC 15: <chance of d20 + favor_check + regard at least 15>
        - {if: count of competent_in over 1, text: "Ask who else here speaks one of your languages: <competent_in>."}
        - {each: lingos, text: "You pass for an insider in **<name>** (<lowercase heard>). <sample>"}
    On your turn‡:
      icon: revolver
      body:
        - "Move 10 m and do one thing: attack, use a skill or an item, help a friend, or move again."
        - each: gear
          where: damage
          show:
            Weapon: "**<name>**\n<text>"
            Roll: <d20 + weapon_attack>
            Def <12 + half_level>: <chance of d20 + weapon_attack at least 12 + half_level>
            Damage: "<weapon_damage><' mega' if mega or (mdc and supernatural_strength) else ''>"
        - >-
          A common foe hits you <chance of d20 + 3 + half_level at least defense> of the time, or
          <chance of d20 + 1 + half_level at least defense> in cover. You fall after <vitality + wounds> damage, and an hour’s rest gives
          back the first <vitality>. Once half of a crew is out, try talking.
    In your pockets‡:
      icon: swiss-army-knife
      body:
        - {each: gear, where: not damage, text: "**<name>.** <text>"}
        - {if: bond, text: "**Bond.** <bond> Bring it up at a bad moment."}

compact:
  icon: <background.icon>
  color: <background.color>
  subtitle: "**Level <level> <background>.** *<quirk>*"
  rows:
    - - scores:
          - {label: STR, value: <STR>, note: <signed STR.modifier>}
          - {label: DEX, value: <DEX>, note: <signed DEX.modifier>}
          - {label: CON, value: <CON>, note: <signed CON.modifier>}
          - {label: INT, value: <INT>, note: <signed INT.modifier>}
          - {label: WIS, value: <WIS>, note: <signed WIS.modifier>}
          - {label: CHA, value: <CHA>, note: <signed CHA.modifier>}
    - - badges:
          - {label: Def, value: <defense>}
          - {label: Init, value: <signed initiative>}
          - {label: Fort, value: <signed fortitude>}
          - {label: Ref, value: <signed reflex>}
          - {label: Will, value: <signed will>}
          - {label: Favor, value: <signed favor_check>}
          - {label: Intuit, value: <signed intuition_check>}
          - {label: Educ, value: <signed education_check>}
    - - {track: Vitality, value: vitality, width: 3}
      - {track: Wounds, value: wounds, width: 2}
    - - list: On file
        body:
          - {each: gear, where: damage, show: ["**<name>** <range>", <signed weapon_attack> to hit, <weapon_damage>]}
          - "**Trained (<signed (level + training_bonus)> + modifier):** <skills>. **Speaks:** <competent_in>. **Knows:** <contacts>."
          - "**Once a session.**‡ <background.knack>"
          - {if: supernatural_strength, text: "**Supernatural strength:** fists and MDC melee weapons deal megadamage."}
          - {if: supernatural_endurance, text: "**Supernatural endurance:** MDC, damage reduction <CON>/<con_bonus>.†"}
