rules:
  The Idea:
    icon: magic-portal
    body:
      - >-
        Something ripped space and time, and the world did not take it well. Was that world our distant
        past, or is it still to come? Scholars disagree, and meanwhile the ruins are full of unattended valuables.
      - >-
        One of you is the GM and runs the ruins. The rest are Cyborgs and Wizards who have come to rob them.
        None of this is balanced, and that is deliberate. † marks our rulings where the original is unclear.

  Playing:
    icon: sword-clash
    body:
      - >-
        **Attribute rolls.** Roll <attribute_roll> against Might, Psyche or Tech: the score or less succeeds. A system's
        bonus counts as part of the score.†
      - >-
        **Who goes first.** The GM decides if anyone is surprised; they miss the first round. Each side
        rolls <initiative_roll> and the higher starts. On a tie, it all happens at once.
      - >-
        **A round.** Your side fires and casts, then moves, then makes melee attacks. The other side follows suit.†
      - >-
        **Attacks.** Roll <melee_attack> + Combat in melee, or <ranged_attack>† + Combat at range. Match or beat†
        the target's Armor Class (AC) plus Evasion† and your damage comes off its Endurance Points (EP). Without armor, AC is
        <unarmored_ac>.† Take −2 for darkness or long range.†
      - >-
        **Spells.** Pay the Astral Points (AP) and it happens. A target may make a Psyche roll to halve the effect; creatures
        have Psyche <creature_psyche>.† If it deals no damage, halve how long it lasts, rounding down.† A turn is ten
        minutes.† Helping someone else takes a touch, as does Bioelectric Shock. Other
        targets need only be in sight.†
      - >-
        **Getting hurt.** At 0 EP you are down.† Any healing gets you up. So does a friend who spends an action and
        makes a Tech roll, leaving you with 1 EP.† If you are still down when the fight ends, roll Might: you wake with
        1 EP, or you die.† Sleep for a night to regain <nightly_healing> EP and all your AP.†

  How It Goes:
    icon: conversation
    body:
      - >-
        ZED-12 and Myrtle the Uninsurable walk in on a Bandit. Nobody is surprised, least of all the GM. The
        party wins the roll to start, so the shooting and casting are theirs.
      - >-
        ZED-12 fires a Rail Gun. The dice show 5 and Combat makes it 6, just enough for the Bandit's armor:
        8 damage. Myrtle pays 2 AP for Life Drain and rolls 9, but the Bandit makes a Psyche roll and loses
        only half. Both heroes then move, Myrtle to a spot directly behind ZED-12.
      - >-
        The Bandit thinks it over and leaves, dropping a gadget of Complexity 3. ZED-12 has Tech 8, so needs
        5 or less to decipher it, and rolls 10. It goes to market as a paperweight.

  Salvage and Experience:
    icon: open-treasure-chest
    body:
      - >-
        Every find has a **Complexity**, from 1 for a toaster or a potion to 10 for a cold fusion reactor or a
        great artifact. To **decipher** one, roll <decipher_roll> and get no more than Tech − Complexity. Only a
        Wizard can decipher magic, with Psyche in place of Tech.
      - >-
        Succeed and you may keep it or sell it for its **Value**, 50 to 5,000 credits (about 50 × Complexity
        squared†). A mystery object fetches 25% of that.
      - >-
        An adventure earns **1 XP**, one more for a big haul and one more for beating serious danger. Every
        **5 XP** is a level, or every 10 if the GM likes it slow.
      - >-
        With each level, a Cyborg adds <cyborg_growth> EP and a Wizard adds <wizard_growth> to either EP or AP.
        Both also choose +1 to Combat, to Evasion or to one attribute.†

  Making a Character:
    icon: rolling-dices
    body:
      - Pick a class or roll 1d6, then roll its attributes.
      - each: classes
        show:
          1d6: <roll>
          Class: "**<name>**"
          Might: <might_base + 1d6>
          Psyche: <psyche_base + 1d6>
          Tech: <tech_base + 1d6>
      - each: classes
        show:
          Class: "**<name>**"
          EP: <endurance_base> + Might
          AP: "<astral_base + 0><' + Psyche' if astral_base else ''>"
          Combat: <signed combat_base>
      - >-
        **Might** lifts, breaks, hits and endures. **Psyche** is willpower and presence. **Tech** figures out,
        works, salvages and fixes machines. **EP** soak up harm, **AP** pay
        for spells, and **Combat** helps you hit. Everyone starts with **Evasion** 0 and **Move** <base_move>, in meters a round.
      - >-
        **Wizards** go by a name and a grandiose title. Take all five spells of one school, or roll 2d6† five
        times in the Grimoire, naming a school each time and rerolling repeats.†
      - >-
        **Cyborgs** go by letters and digits. Roll 2d6† once each for a weapon, armor and a system. On these
        tables and the Grimoire, 9 counts with 6–8.†

  Cyborg Parts:
    icon: cyborg-face
    body:
      - each: weapons
        show: {2d6: <roll>, Weapon: <name>, Damage: "<damage><' within ' if blast else ''><blast>"}
      - each: armors
        show: {2d6: <roll>, Armor: <name>, AC: <ac>}
      - each: systems
        show: {2d6: <roll>, System: <name>, Effect: <text>}

  Gear:
    icon: knapsack
    body:
      - each: hand_weapons
        show: {Item: <name>, Damage or AC: "<damage><' within ' if blast else ''><blast>"}
      - each: worn_armor
        show: {Item: <name>, Damage or AC: <ac>}

  Grimoire:
    icon: spell-book
    new_page: yes
    columns: 1
    body:
      - each: bio_wizardry
        show: &spell_row
          School: '<school if number = 1 else "">'
          2d6: <roll>
          Spell: "**<name>**"
          AP: <cost>
          Lasts: <lasts>
          Effect: <text>
      - {each: necromancy, show: *spell_row}
      - {each: invocations, show: *spell_row}
      - {each: temporal_magic, show: *spell_row}
      - {each: tech_wizardry, show: *spell_row}

  Bestiary:
    icon: fangs
    columns: 1
    body:
      - each: bestiary
        icon: <icon>
        show: {Foe: "**<name>**", EP: <ep>, Combat: <signed combat>, AC: <ac>, Move: <move>, Attacks: <attacks>}
      - For an evil Cyborg or Wizard, roll up a character and give it worse manners.
