sheet:
  icon: &icon <stock.icon if stock else (type.icon if type else "bindle")>
  portrait: <stock.portrait> <type.portrait> <mutations.portrait>
  color: &color '<type.color if type else "#6b5214">'
  subtitle: &subtitle '**Level <level> <stock><" " if stock else ""><type if type else occupation if occupation else "Nobody">.** *<quirk>*'
  rows:
    # An 18 shows its percentile, as 18/07.
    - - scores:
          - label: STR
            value: &STR <STR><("/0" if STR.percentile under 10 else "/") if STR = 18 and STR.percentile else ""><STR.percentile if STR = 18 else "">
            die: <STR.die>
            note: "<STR.die> to damage\nfeat <chance of d20 + STR.die at least save_target>"
            blank: damage, feats
          - label: DEX
            value: &DEX <DEX><("/0" if DEX.percentile under 10 else "/") if DEX = 18 and DEX.percentile else ""><DEX.percentile if DEX = 18 else "">
            die: <DEX.die>
            note: "<DEX.die> to hit\nsave <signed DEX.modifier>: <chance of d20 + DEX.modifier at least save_target>"
            blank: to hit, dodging
          - label: CON
            value: &CON <CON><("/0" if CON.percentile under 10 else "/") if CON = 18 and CON.percentile else ""><CON.percentile if CON = 18 else "">
            die: <CON.die>
            note: "<CON.die> for a rest\nsave <signed CON.modifier>: <chance of d20 + CON.modifier at least save_target>"
            blank: poison, rads
          - label: PSY
            value: &PSY <PSY><("/0" if PSY.percentile under 10 else "/") if PSY = 18 and PSY.percentile else ""><PSY.percentile if PSY = 18 else "">
            die: <PSY.die>
            note: "<PSY.die> to hit minds\nsave <signed PSY.modifier>: <chance of d20 + PSY.modifier at least save_target>"
            blank: mind, fear
          - label: INT
            value: &INT <INT><("/0" if INT.percentile under 10 else "/") if INT = 18 and INT.percentile else ""><INT.percentile if INT = 18 else "">
            die: <INT.die>
            note: "artifacts <work_out>\nreach 25: <chance of work_out at least 25>"
            blank: artifacts, spells
          - label: CHA
            value: &CHA <CHA><("/0" if CHA.percentile under 10 else "/") if CHA = 18 and CHA.percentile else ""><CHA.percentile if CHA = 18 else "">
            die: <CHA.die>
            note: "reactions <signed CHA.modifier>\nfriendly <chance of 2d6 + CHA.modifier at least friendly_target>"
            blank: reactions
          - label: LK
            value: &LK <LK><("/0" if LK.percentile under 10 else "/") if LK = 18 and LK.percentile else ""><LK.percentile if LK = 18 else "">
            die: <LK.die>
            note: "<LK.die> crits, burns\nsave <signed LK.modifier>: <chance of d20 + LK.modifier at least save_target>"
            blank: crits, saves

    - - width: 3
        badges:
          - {label: AC, value: <armor_class>}
          - {label: Mind, value: <mental_defense>}
          - {label: Followers, value: <followers>}
          - {label: Crit on, value: <crits_on>}
      - {track: Hit points, value: hit_points, note: down at 0‡ · Mind is your mental defense, width: 5}

    - - list: Stunts
        if: type is Wasteland Warrior
        note: name one, then attack‡
        blank: Disarm, floor, shove, blind, peel or cover a foe, as in the rules, or invent your own.
        width: 1
        height: 11
        body:
          - {each: stunts, icon: <icon>, show: ["**<name>.** <text>"]}
          - &pure "**Pure strain.** You are proof against most mutations."
      - list: Crits
        if: type is Wasteland Warrior
        note: table III; roll your LK die‡
        blank: Table III is in the GM's reference. Note your best results here.
        width: 1
        height: 11
        body:
          - {each: crit_table_iii, show: ["**<roll>**", "**<name>.** <text>"]}
      - list: Spells
        if: type is Gamma Wizard
        note: cross out a lost spell until you rest†
        height: 11
        body:
          - each: spells
            icon: <icon if icon else "radioactive">
            show: ["**<name>**\n<range>", "<text>\n**At <strong_target>:** <strong> · **At <mighty_target>:** <mighty>"]
          - *pure
          - &spare_room
            if: count of spells + count of mutations at most 3
            each: stunts
            show: {Stunt‡: "**<name>**", Name one before you attack: <text>}
      - list: Mutations
        if: type is Mutant
        note: unless it says otherwise, using one is your action‡
        height: 11
        body:
          - each: mutations
            icon: <icon if icon else "dna2">
            show: ["**<name>**\n<uses><\" · \" if uses and range else \"\"><range>", <text>]
          - {each: stock, icon: <icon>, show: ["**<name> stock**", <text>]}
          - *spare_room
      - list: If you live
        if: level = 0
        note: choose a type† and roll a d6 of hit points for each point of CON
        height: 11
        body:
          - {each: types, icon: <icon>, show: ["**<name>**\n<strain>", <text>]}
          - *spare_room

    - - list: Attacks
        note: damage includes your STR die
        width: 3
        height: 6
        body:
          - each: gear
            where: kind is Weapon
            show: ["**<name>**", <damage> + <STR.die>, '<range><" · " if range and text else ""><text>']
          - show: ["**Bare hands**", <STR.die>, ""]
          - show:
              To hit: <attack_roll>
              AC 10: <chance of attack_roll at least 10>
              AC 12: <chance of attack_roll at least 12>
              AC 14: <chance of attack_roll at least 14>
              AC 16: <chance of attack_roll at least 16>
              AC 18: <chance of attack_roll at least 18>
              AC 20: <chance of attack_roll at least 20>
      - list: Gear
        width: 2
        height: 6
        body:
          - each: gear
            where: kind is not Weapon
            show: ['<name><", AC " if ac else ""><ac><", HP " if suit_points else ""><suit_points>']

    - - if: type is Wasteland Warrior
        tips:
          - &attack
            label: To hit
            text: Roll <attack_roll> and reach the AC.† A stunt also needs <stunt_target>+ on the <DEX.die> (<chance of DEX.die at least stunt_target>).
            blank: Roll d20 + DEX die against AC.† A stunt also needs 4+ on the DEX die.
          - &luck
            label: Crits and Luck
            text: On a natural <crits_on> (<chance of d20 at least crits_from>), roll <LK.die> on table <crits_table>. Burn 1 Luck for good to add <LK.die> to any roll.
            blank: On a crit, roll your LK die on your table. Burn 1 Luck for good to add that die to any roll.
          - &saves
            label: Saves, artifacts
            text: Save with d20 + modifier, needing <save_target>. Work out an artifact with <work_out>.‡
            blank: Save with d20 + modifier, needing 15. Work out an artifact with d20 + INT score.‡
          - &turn
            label: Your turn
            text: Move 10 m and do one thing.‡ After a fight, rest 10 minutes to heal <CON.die>.‡
            blank: Move 10 m and do one thing.‡ After a fight, rest 10 minutes to heal your CON die.‡
      - if: type is Gamma Wizard
        tips:
          - *attack
          - label: To cast
            # A natural 1 fails however large the bonus is.
            text: Roll d20<signed spell_bonus>. <spell_target>+ works (<chance of d20 at least (higher of 2 and (spell_target - spell_bonus))>); 2–9 loses it. A natural 1 corrupts; a 20 adds <LK.die>.
            blank: Roll d20 + level + INT modifier. 12+ works; 9 or less loses the spell; a natural 1 corrupts.
          - *luck
          - *saves
      - if: type is Mutant
        tips:
          - *attack
          - label: Mental attack
            text: Roll <mental_attack> and reach the foe's Mind. Your odds are <chance of mental_attack at least 10> against 10 and <chance of mental_attack at least 14> against 14.
            blank: Roll d20 + PSY die against the target's mental defense.
          - *luck
          - *saves
      - if: level = 0
        tips: [*attack, *luck, *saves, *turn]

  back:
    What You Do Best:
      icon: *icon
      body:
        - if: type is Wasteland Warrior
          text: >-
            **Stand in front.** You have <hit_points> hit points, and you crit twice as often as anyone else. When a
            friend is in trouble, call the **Cover** stunt. Against anything big, call **Peel** until its AC is 10.
        - if: type is Gamma Wizard
          body:
            - >-
              **Gamble.** Cast with d20<signed spell_bonus>. Foes must save against your total, so a high roll is
              stronger and harder to resist. When the check matters, burn Luck.
            - show:
                Loses it: <5 * (higher of 0 and (8 - spell_bonus))>%
                Works: <chance of d20 at least (higher of 2 and (spell_target - spell_bonus))>
                Reaches 18: <chance of d20 at least (higher of 2 and (strong_target - spell_bonus))>
                Corrupts: 5%
        - if: type is Mutant
          text: >-
            **Cheat.** Before you reach for a weapon, look for the mutation that makes the problem silly. A mental
            attack is <mental_attack>; against Mind 12, that is <chance of mental_attack at least 12>. Spend
            anything marked “once a fight” in every fight.
        - if: not type
          text: >-
            **Stay alive.** With <hit_points> hit points, two good blows will finish you. Shoot from the back, and
            let somebody else open the door.
        - {if: occupation.good_at, text: "**<occupation>.** You have a knack for <occupation.good_at>.‡"}
        - each: spotlights
          where: item in spells or item in mutations
          sort: knack
          show: {Power: "**<name>**", 'Outside a fight, try it when': <knack_need>}
        - {each: stock, text: "**<name> stock.** <text>"}
        - if: INT at least 14
          text: "**Take the artifacts.** Your <work_out> solves a tricky one <chance of work_out at least 25> of the time."
        - if: CHA at least 13
          text: >-
            **Do the talking.** On 2d6<signed CHA.modifier>, strangers like you
            <chance of 2d6 + CHA.modifier at least friendly_target> of the time.
        - if: STR at least 13
          text: >-
            **Lift, bend and break things.** Your feats of strength, at <d20 + STR.die>, come off
            <chance of d20 + STR.die at least save_target> of the time.
        - if: LK at least 13
          text: "**Be lucky.** You can burn <LK - 12> Luck before your LK die shrinks to a d6."
    On Your Turn:
      icon: boot-kick
      body:
        - |-
          1. **Move** 10 m, or run 20 m and do nothing else.‡
          2. **Act.** Attack, use a power or the scenery, or get a fallen friend up.
          3. **Name a stunt** before every attack. It is free, and comes off if you hit and your <DEX.die> shows <stunt_target> or more.
          4. **Roll <attack_roll>.** Against AC 14, that is <chance of attack_roll at least 14>. On a natural <crits_on>, also roll <LK.die> and tell the GM “table <crits_table>.”
        - each: gear
          where: kind is Weapon
          show: {Weapon: "**<name>**", Damage: <damage> + <STR.die>, Reach: '<range if range else "Melee">'}
    When It Goes Wrong:
      icon: broken-skull
      body:
        - {show: {Danger: Poison or radiation, Save: d20<signed CON.modifier>, Reach 15: <chance of d20 + CON.modifier at least save_target>}}
        - {show: {Danger: Fear or mind tricks, Save: d20<signed PSY.modifier>, Reach 15: <chance of d20 + PSY.modifier at least save_target>}}
        - {show: {Danger: Something to dodge, Save: d20<signed DEX.modifier>, Reach 15: <chance of d20 + DEX.modifier at least save_target>}}
        - {show: {Danger: Anything else, Save: d20<signed LK.modifier>, Reach 15: <chance of d20 + LK.modifier at least save_target>}}
        - "**Just missed?** Burn a point of Luck, for good, to add <LK.die> to the roll."
        - if: level over 0
          text: >-
            **At 0 hit points** you are down. A friend has 3 rounds to reach you; after that it is a CON save or
            death. Ten minutes' rest after a fight heals <CON.die>, and a night heals <2 * CON>.‡
        - {if: level = 0, text: "**At 0 hit points** you die. Have some last words ready.‡"}
    Who You Are:
      icon: gas-mask
      body:
        - "*<quirk>* Show it in the first ten minutes."
        - {if: bond, text: "**<bond>** Bring it up at the worst possible moment."}
        - {each: item_tricks, where: item in gear, text: "* **<name>.** <text>"}

compact:
  icon: *icon
  color: *color
  subtitle: *subtitle
  rows:
    - - scores:
          - {label: STR, value: *STR, die: <STR.die>, note: damage}
          - {label: DEX, value: *DEX, die: <DEX.die>, note: save <signed DEX.modifier>}
          - {label: CON, value: *CON, die: <CON.die>, note: save <signed CON.modifier>}
          - {label: PSY, value: *PSY, die: <PSY.die>, note: save <signed PSY.modifier>}
          - {label: INT, value: *INT, die: <INT.die>, note: artifacts}
          - {label: CHA, value: *CHA, die: <CHA.die>, note: react <signed CHA.modifier>}
          - {label: LK, value: *LK, die: <LK.die>, note: save <signed LK.modifier>}
    - - width: 1
        badges:
          - {label: AC, value: <armor_class>}
          - {label: Mind, value: <mental_defense>}
      - {track: Hit points, value: hit_points, width: 3}
    - - list: Kit
        body:
          - each: gear
            where: kind is Weapon
            show: ["**<name>** <range>", <attack_roll> to hit, <damage> + <STR.die>]
          - "**Carries:** <gear>."
          - {if: occupation.good_at and level = 0, text: "**Knack:** <occupation.good_at>. Speak up when it is called for.‡"}
          - {each: gear, where: suit_points, text: "**<name>** has <suit_points> hit points."}
          - {if: spells, text: "**Spells** (d20<signed spell_bonus>): <spells>."}
          - {if: mutations, text: "**Mutations** (mental attack <mental_attack>): <mutations>."}
          - "**Crit** on <crits_on>: <LK.die>, table <crits_table>. **Save:** d20 + modifier, <save_target>+."
          - {if: level = 0, text: "**Burn 1 Luck** for good to add <LK.die> to any roll. At 0 hit points you die.‡"}
