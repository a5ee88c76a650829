rules:
  Playing:
    icon: passport
    body:
      - >-
        You are **agents**, who deal with trouble at a border post between worlds.‡ The referee is called the **GC**. When the outcome
        is in doubt, roll a d20, add a bonus, and try to reach the difficulty, or **DC**. An attribute in a sum
        means its modifier, and division rounds down. To **take 10** is to count the die as 10 without rolling.
        You have <session_gp> **GP** to spend each session.†

  Working a case‡:
    icon: magnifying-glass
    body:
      - >-
        Go where the trouble started, look around and ask questions. You get **clues** without rolling; a **proof** takes a
        check. What you work out from them is your best weapon at the end, so tell the GC when you use it. Delays and
        mistakes tick a **clock**, and something dreadful happens if it fills. A **curio** is no use until an education check identifies it.

  Skills‡:
    icon: lockpicks
    body:
      - >-
        Roll d20 + level + the skill’s attribute, and <signed training_bonus> if you are trained. At level 1 an
        **easy** task is DC 10, a **tricky** one 15 and a **hard** one 20; each later level of the case adds 1. Saves use the
        same DCs. One friend may help, for +2.
      - >-
        Your background trains three skills. You also have 1 + INT **skill points** (at least 1). Each trains a skill,
        up to <most_skills> in all, or buys a rank in Languages.
      - {each: skill_list, show: {Skill: <name>, Adds: <uses>, For: <text>}}

  The three checks:
    icon: dice-twenty-faces-twenty
    body:
      - each: check_list
        text: "**<name>** (d20† + level + <uses>; <gp_cost if gp_cost else 'no'> GP). <text>"
      - {each: troubles, show: {The favor means: <name>, DC†: <dc>}}
      - {each: relationships, show: {Relationship: <name>, Favor roll: <signed regard>}}
      - >-
        Helping a contact improves the relationship, and harming them worsens it. Bureaucracy also improves it with an
        organization, and Diplomacy with a person: one step for a hard check, tried once a case.‡

  A favor in play‡:
    icon: shaking-hands
    body:
      - >-
        > Juno is level 1 with CHA 14, so she has +3 on favors. She wants last night’s gate log from a sergeant, with whom
        she stands Good (+2). Copying it will take an hour, so the GC sets DC 15. Juno spends 1 GP and rolls 7, for 12:
        the sergeant is busy. Juno cannot raise the log with her again this session. Her partner Milo may, for 1 GP of his
        own, but as a Stranger he would take −6. Juno asks a smuggler instead.

  Conflict‡:
    icon: revolver
    body:
      - |-
        1. **Order.** Everyone rolls d20 + Initiative once, and acts from highest to lowest. Characters win ties. Anyone taken by surprise misses the first round.
        2. **Turn.** Move 10 m and take one action: attack, use a skill or an item, help, or move again.
        3. **Attack.** Roll d20 + attack and reach the target’s Defense, which cover raises by 2. A hit with a natural 20 rolls its damage dice twice.
        4. **Damage** is at least 1 before any reduction. It comes off vitality, then wounds. Megadamage is doubled against anything that is not MDC.
        5. **Down.** At 0 wounds you fall. Unless someone passes an easy Medicine check within ten minutes, make an easy Fortitude save or die. If you live, you wake with 1 wound point.
      - >-
        Foes have only vitality, and at 0 are out of the fight, alive if you wish. Once half of a crew is out, a
        tricky Intimidate or Diplomacy check ends the fight.
      - >-
        An hour’s **rest** restores all vitality, and a night’s sleep 2 wound points. Once a day for each patient, a
        tricky Medicine check restores 1d6 wound points.

  Languages:
    icon: conversation
    body:
      - >-
        You speak your native language fluently, and can read and write it. You get **picks** equal to your INT
        modifier (never below 0†), and one for each rank in the Languages skill. Give up native literacy for one more,
        and you can never be literate in anything. Each pick buys one of these:
      - |-
        - **Competence** in a new language. You can converse, but your accent shows.
        - **Fluency** in one you are competent in.
        - **Literacy** in one you are competent in. A dead language needs no competence, and literacy is the only pick that Leet offers.
        - A **lingo**: the talk of a trade or a district, good enough that its speakers take you for their own.
      - >-
        With no language in common, each side makes a **Languages check** (d20 + level + INT + ranks‡). The nearest
        language you share sets the DC: 10 for close kin, 15 for distant kin, 20 for no kin at all.† If both succeed,
        most ideas get across. If one does, only simple ones do. If neither does, nothing does.
      - {each: spoken_languages, where: common, show: {Common: <name>, Notes: <heard>}}
      - {each: dead_or_written, show: {Common: <name>, Notes: <heard>}}
      - >-
        **Less common** are Atlantean/Splugorth, German, Native American (a blend; each group has its own), and three
        that are spoken in the heavens and hells: Enochian, Avestan and Takelma.

  Attributes:
    icon: id-card
    body:
      - >-
        Buy six scores with **36 points**. Each cost below is the whole price of that score. Going under 8 earns
        nothing,† and 19 is not for sale. A modifier is (score − 10) / 2, so a score of 1 has −5 and 19 has +4.
      - each: attribute_chart
        where: cost or modifier = -1
        show: {Score: <roll>, Cost: <cost>, Modifier: <signed modifier>}
      - {each: attribute_uses, show: {Attribute: "**<name>**", Counts toward: <text>}}
      - >-
        **Supernatural strength** is rare.† Your score reads as usual, but you lift and carry ten times as much. Your
        natural attacks deal **megadamage**, and so does a melee weapon that is itself a megadamage structure (**MDC**).
      - >-
        **Supernatural endurance** is as rare.† You are MDC, and ordinary effort never tires you. Take your CON score
        off ordinary damage and your CON modifier off megadamage.† You can hold your breath for your CON score in
        minutes, and skip sleep unharmed for your modifier in days. A negative modifier counts as 0 for all of this.

  Your numbers‡:
    icon: abacus
    body:
      - |-
        | Number | Formula |
        |---|---|
        | Defense | 10 + half level + DEX + armor |
        | Attack | 2 + half level + STR (melee) or DEX (ranged) |
        | Damage | weapon + level / 4, + STR in melee; fists 1d4 |
        | Initiative | DEX |
        | Saves | level + CON (Fortitude), DEX (Reflex) or WIS (Will) |
        | Vitality | 8 + level + twice CON |
        | Wounds | your CON score |
        | Load | 5 kg × your STR score; lift twice that |
        | Budget | 4 + half level + CHA, in chits |
      - >-
        You start with two weapons, armor, two tools and three contacts. Your **budget** refills with each case: spend it to
        sign out gear for that case, or slip someone a chit for +2 on one CHA skill check. Restricted gear also takes a favor.

  Levels‡:
    icon: stamper
    body:
      - >-
        Gain a level for each case you close, up to 20, and work out your numbers again. At every fourth level, add 1 to
        an attribute; a higher INT modifier brings its skill point and pick at once. At any other level, choose one:
      - {each: advances, show: {Advance: "**<name>**", Gives: <text>}}
