reference:
  Running a case‡:
    icon: magnifying-glass
    body:
      - >-
        **A long case** has its own procedure. Its clues add up to three **findings**, each of which is a move in the finale. Once the
        players have two clues, let them say what they make of them, and be generous. Talking down a crew there does not stop its leaders.
      - >-
        **Open a short case** by reading the hook aloud and naming the three suspects. Let the players visit scenes in any order
        the map allows, and question a suspect whenever they like. All three deny everything. Act out each one’s
        habit, because a witness will describe it. The culprit slips away once the crew has attacked.
      - >-
        **Clues are free.** Anyone who looks or asks gets the scene’s clue. The dice decide only whether they also get
        **proof**. Allow one roll for each, with any skill that the players can justify. On a failure, tick the clock
        and show time running out.
      - >-
        **When they stall,** remind them of their GP. An intuition points to a scene they have not seen. A DC 15 favor
        from a fitting contact recovers a missed proof.
      - >-
        **The finale** is won by argument or by undoing the harm. Some characters will have to hold off the guard meanwhile.
        Afterward, let each player improve one contact who helped, and ask what goes in the report.
      - "> For a short case in three hours, allow 20 minutes to meet the characters, 20 for each of five scenes and 40 for the finale."

  Foes‡:
    icon: target-poster
    columns: 1
    body:
      - >-
        These numbers are for level 1. Add half the level to Defense and attack. At every fourth level, add 1 to damage and
        the growth to vitality. Foes add nothing to Initiative, and the level to any other roll. A skirmish is a crew one
        smaller than the party. A finale has a heavy, a culprit and two of the crew for each character over three (three from level 8). A heavy gains 6 vitality for each character over four, and
        loses 6 for each under. Reduction comes off ordinary damage and megadamage, in that order.
      - each: foe_files
        icon: <icon>
        show:
          d8: <roll>
          Foe: "**<name>**\n<role><', from level ' if from_level else ''><from_level>"
          Def: <base_defense>
          Attack: <signed base_attack>
          Damage: "<damage><' mega' if mega else ''>\n<weapon>"
          Vitality: "<base_vitality>\ngrowth <growth>"
          Tactics: "<'MDC, reduction ' if reduction else ''><reduction><'. ' if reduction else ''><text>"

  Favors‡:
    icon: shaking-hands
    body:
      - {each: favors, where: dc at most 15, show: {d20: <roll>, Favor: <name>, DC: <dc>}}
      - {each: favors, where: dc over 15, show: {d20: <roll>, Bigger favor: <name>, DC: <dc>}}

  Contacts‡:
    icon: conversation
    columns: 1
    body:
      - Anyone who is not on a character’s sheet is a Stranger to them. Giving a contact what they want counts as helping.
      - each: contact_files
        icon: <icon>
        show:
          d20: <roll>
          Contact: "**<name>**"
          Kind: <'Organization' if organization else 'Person'>
          Ask for: <capital offers>
          Wants: <capital wants>

  Backgrounds‡:
    icon: id-card
    new_page: yes
    columns: 1
    body:
      - each: backgrounds
        icon: <icon>
        show:
          d12: <roll>
          Background: "**<name>**"
          Skills: "<trained>\n<'Languages ranks: ' if ranks else ''><ranks>"
          Tool and contact: "<tool>\n<friend>"
          Knack, once a session: <knack>

  Lingos‡:
    icon: talk
    body:
      - {each: jargon, show: {d12: <roll>, Lingo: "**<name>**\n<heard>", Overheard: <sample>}}
