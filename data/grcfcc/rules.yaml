rules:
  The Idea:
    icon: gas-mask
    body:
      - >-
        The GM describes the wasteland and you say what you do about it. When it could go badly, roll a
        d20, add a die or a modifier from one of your scores, and try to reach a target. Ties succeed.

  Fighting:
    icon: crossed-axes
    body:
      - >-
        **Initiative.**‡ Each round, each side rolls 1d6. The higher goes first; the party wins ties.
      - >-
        **Movement.**‡ On your turn, move 10 m and take one action, or run 20 m. Climbing and swimming go at half speed.
      - >-
        **Attacks.** Roll d20 + DEX die† against Armor Class (AC). A hit deals the weapon's damage + STR die.
        For a **mental attack**, roll d20 + PSY die against mental defense.
      - >-
        **Edges.**‡ Good cover, darkness or a blinded attacker means −5 to hit. A side that is taken by
        surprise loses its first round. Foes who are plainly losing make a save or run.
      - >-
        **AC** starts at 10 and never passes <best_ac>. Use the best of 10, your DEX score and your armor.†
        Your DEX modifier plays no part.
      - >-
        **Crits.** When the d20 itself shows your crit number, roll your LK die on your table; the GM has
        them. Level-0 characters crit on a 20, on table I.‡
      - >-
        **Healing.**‡ Ten minutes of rest after a fight restores a roll of your CON die. A night's sleep
        restores twice your CON score.
      - >-
        **Death.**‡ At 0 hit points you are down. A friend's action within 3 rounds brings you back with 1;
        failing that, make a CON save to wake after the fight, or die. At level 0 you simply die.

  Stunts:
    icon: boot-kick
    body:
      - >-
        Anyone may call a stunt before attacking. It comes off, on top of the damage, if the attack hits†
        and the die added to the d20 shows <stunt_target> or more. Try these,‡ or invent your own.
      - each: stunts
        show: ["**<name>**", <text>]
      - >-
        > Gasket has DEX 14 and STR 16, so her dice are d8 and d10. She swings an axe at a robot with AC 15
        and calls a shove. The d20 shows 11 and the d8 shows 5, which makes 16: a hit, for 1d12 + d10. The 5
        also lands the stunt, and the robot leaves by the window.

  Saves and Other Rolls:
    icon: dodging
    body:
      - >-
        **Saves** are d20 + a modifier, needing <save_target> unless the GM says otherwise; your type adds
        nothing. Use CON against poison and radiation, PSY against fear and meddling with your mind, DEX
        to get out of the way, and LK for all the rest.
      - >-
        **Feats of strength** may roll d20 + STR die, usually needing <save_target>.‡
      - >-
        **Reactions.**‡ On meeting strangers, the speaker rolls 2d6 + CHA modifier. They are hostile on 5 or
        less, friendly on <friendly_target> or more, and open to offers in between.
      - >-
        **Poison and radiation** come in four grades, dealing from 1d6 to 10d6. A CON save halves the damage
        and spares you the side effects.‡

  Luck:
    icon: clover
    body:
      - >-
        Burn one point of Luck, permanently, to add your LK die to any roll. Use the die you had before
        the burn. An 18 drops to 17, whatever its d100.
      - >-
        *Optional:* when a session ends, roll d20. If it beats your Luck, gain a point.

  Spells:
    icon: radioactive
    body:
      - >-
        Casting takes an action.‡ Roll a **spell check** of d20 + level + INT modifier. Anyone who saves
        against the spell must reach your total.
      - show: ["**Natural 1**", "It fails, and the GM rolls a corruption for you."]
      - show: ["**2–9**", "It fails, and the spell is lost until you rest† for a night."]
      - show: ["**10–11**", "It fails, but you keep the spell."]
      - show: ["**<spell_target> or more**", "It works. It does more at <strong_target>, and more again at <mighty_target>.‡"]
      - show: ["**Natural 20**", "Add your LK die to the total."]

  Mutations:
    icon: dna2
    body:
      - >-
        Using a mutation takes your action, unless it is always on or says when it happens. Daily uses
        return with sleep. A save against one needs <save_target>. A mutation deals only the damage that it lists.‡

  Artifacts:
    icon: ray-gun
    body:
      - >-
        To work out a relic of the old world, fiddle with it for 10 minutes and roll d20 + your whole INT
        score against its **complexity**: 20 is simple, 25 tricky and 30 baffling. Miss by 10 or more and
        there is a mishap. Each character gets one try a day, and success can be taught. Traders pay in
        **tabs**, pulled from ancient cans; one buys a meal.‡

  Odd Dice:
    icon: d12
    body:
      - show: [d2, "Roll d6: odd is 1 and even is 2."]
      - show: [d3, "Roll d6 and halve it, rounding up."]
      - show: [d14, "Roll d20 until it shows 14 or less."]
      - show: [d16, "Roll d8. Add 8 if a d6 shows 4 or more."]
      - show: [d24, "Roll d12. Add 12 if a d6 shows 4 or more."]
      - show: [d30, "Roll d10. Add 10 if a d6 shows 3–4, or 20 on 5–6."]
      - Ordinary dice can stand in for all of them.‡

  Scores:
    icon: rolling-dices
    body:
      - >-
        Roll 4d6 and drop the lowest for each of the seven scores, in order. Each has a **modifier** and a
        **die**. An 18 is the limit, and comes with a d100 roll (00 counts as 100). Whenever an increase
        would reach or pass 18, roll d100 once† and keep your best so far.
      - each: attribute_chart
        show: {Score: <roll>, Modifier: <signed modifier>, Die: <die>}
      - |-
        - **Strength (STR).** Add its die to physical damage. Unarmed, the die is all you deal.
        - **Dexterity (DEX).** Add its die to physical attacks.
        - **Constitution (CON).** Roll a d6 of hit points for each point.
        - **Psychic Power (PSY).** Add its die to mental attacks. Score + modifier is your mental defense.
        - **Intelligence (INT).** Solves artifacts, and gives a wizard spells.
        - **Charisma (CHA).** Add its modifier to reaction rolls. You can lead 4 followers, plus the modifier.
        - **Luck (LK).** Its die decides what your crits do.

  Types:
    icon: cyclops
    body:
      - each: types
        text: "**<name>** (*<strain>*). <text> Crits on <crit_range>,<crit_mark> table <crit_table>."
      - >-
        Choose a type, or roll d3.† Add its bonuses before you roll hit points and spells.† Pure strain
        humans are proof against most mutations. *Optional:* a new Mutant rolls 1d3 + 1d16 for each
        score, going no lower than 3 and no higher than 18.†

  Weapons and Armor:
    icon: chainsaw
    body:
      - each: weapons
        show:
          Weapon‡: <name>
          Damage: <damage>
          Notes: <range><" · " if range and text else ""><text>
      - >-
        A **super-heavy** weapon takes an action to reload.‡ *Optional:* **energy** weapons attack with the LK
        die in place of the DEX die, and a 1 on it means a dead cell or a mishap.
      - each: armors
        show: {Armor‡: <name>, AC: <ac>, Hit points: <suit_points>}
      - >-
        Power armor loses its own hit points before you lose any of yours. A day in a workshop restores
        them. Nobody counts bullets: after a fight, a weapon that you fired is empty on a 1 on 1d6.‡

  The Funnel:
    icon: bindle
    body:
      - >-
        At level 0 you play several nobodies at once, and expect to bury most of them. Each has hit points
        equal to CON, a knife, a bow with a few arrows, and one or two odds and ends. An occupation gives each a knack.‡ Whoever survives
        reaches level 1, picks a type† and rolls hit points properly.

  Gaining Levels:
    icon: upgrade
    body:
      - >-
        Award levels however you like. One for each session survived works well, with an extra roll for a
        great goal met or a fine bit of play. At each level after the first, roll d8 and add 1 to a score:
        **1** STR, **2** DEX, **3** CON, **4** PSY, **5** INT, **6** CHA, **7** LK, **8** whichever you like.
      - >-
        A new point of CON adds 1d6 hit points, or 1d6+1 for a Warrior.† A wizard rolls a new spell
        whenever INT − 12 outgrows the number rolled so far;† any others must be found in the ruins.
