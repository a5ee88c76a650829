# Each plot-*.yaml is one recipe. It writes the plot's prose and fills the scratch lists, which `file_the_case` numbers
# and gives their statistics. A plot has seven fixed places, two spare ones after the fourth, and then its finale.
long_adventure:
  recipe:
    - {pick: plot, from: plots}
    - {pick: post, from: border_posts}
    - {draw: surname_a, from: local_names}
    - {draw: surname_b, from: local_names}
    - {draw: surname_c, from: local_names}
    - set:
        left_out: 1d3                   # which spare place is missing; on a 3, neither
        reward: 4 + 1d4 + level
        crack: 3 * players + level / 2     # the vitality that a heavy loses to its weakness
        skirmishes: 1
    - write:
        easy: DC&nbsp;<easy_dc>
        tricky: DC&nbsp;<tricky_dc>
        hard: DC&nbsp;<hard_dc>
        wear: 2d6<signed quarter_level if quarter_level else ''>
        file_number: <1d899 + 100>/<1d89 + 10>
    - {if: plot is Heist, run: heist_plot}
    - {if: plot is Siege, run: siege_plot}
    - {if: plot is Chase, run: chase_plot}
    - {if: plot is Escort, run: escort_plot}
    - {if: plot is Mystery, run: mystery_plot}
    - {if: plot is Negotiation, run: negotiation_plot}
    - {if: plot is Escape, run: escape_plot}
    - {if: plot is Rescue, run: rescue_plot}
    - {if: plot is Loop, run: loop_plot}
    - {if: plot is Outbreak, run: outbreak_plot}
    - run: file_the_case

  opening:
    - "**File <file_number>, <post>: <lowercase plot>.** <summary>"
    - "### Read aloud"
    - "> <briefing>"
    - "### Procedure"
    - <procedure>
    - "### Four hours"
    - <timetable>
    - "**Running late?** <cuts>"

  page:
    <clock_name>:
      icon: stopwatch
      body:
        - <clock_rule>
        - "[circles <clock_size>]"
        - {each: alarms, show: ["**<name>**", <text>]}
    Persons of interest:
      icon: id-card
      body:
        - each: people
          portrait: <portrait>
          icon: <icon>
          body:
            - "**<name>,** <who>. **Wants** <wants>. **Voice:** <voice>"
            - "Def <defense>, vitality <vitality>, <weapon> <signed attack> (<damage + sting>)."
        - {each: factions, text: "**<name>** <text>"}
        - "> **Twist: <twist>.** <twist.text>"
    Findings:
      icon: magnifying-glass
      body:
        - Clues need no roll. Any two establish a finding.
        - {each: findings, text: "**<letter>. <name>.** <text> *Clues at <trail>.*"}
    Trouble:
      icon: revolver
      body:
        - "**Skirmish: <raider> × <raider_count>.** <skirmish>"
        - "**<villain>, tackled early.** <too_soon>"
        - "**Ploys.** <ploys>"
    Places:
      icon: footprint
      body:
        - each: scenes
          body:
            - "### <number>. <name>"
            - "*<look>* <act>"
            - {each: clues, where: found_at = stop, text: "**Clue <proves>, <name>.** <text>"}
            - "**Exits:** <map_exits>."
    "Puzzle: <puzzle_name>":
      icon: jigsaw-piece
      body:
        - <puzzle>
        - "**Answer.** <answer>"
        - "**Stuck?** <fallback>"
    Finale:
      icon: stamper
      body:
        - <finale>
        - {if: guard_count = 1, text: "Against so few agents only one <guard> fights, while the others hang back."}
        - <ending>
        - Using a finding takes an action, and a failure may be retried.
        - {each: findings, text: "**<name>** (<letter>; <skill> <tricky>). <use>"}
        - "**In place of an attack.** <unarmed>"
        - "**Case closed.** <won> Pay: <reward> chits each."
        - "**Case lost.** <lost>"
    Opposition‡:
      icon: target-poster
      columns: 1
      body:
        - each: opponents
          icon: <icon>
          show:
            Foe: "**<name>**"
            Def: <defense>
            Attack: "<signed attack><' × ' if strikes_again else ''><swings if strikes_again else ''>"
            Damage: "<damage + sting>\n<weapon>"
            Vitality: "**<vitality>**"
            Tactics: <trick if item != twist.turns else 'Only if the twist comes to blows.'>
        - {each: tallies, show: ["**<fight>**", <name>, <marks>]}
        - each: musters
          show:
            Agents: "<'**' if heads = players else ''><heads><', as printed**' if heads = players else ''>"
            Skirmish: <raider> × <raiders>
            Finale: <guard> × <guards>
            <heavy>: "<heavy_vitality> vitality, <heavy_swings> <'attack' if heavy_swings = 1 else 'attacks'>"
    Agents:
      icon: police-badge
      body:
        - "**Bonds.** <'Each bond below names a partner.' if party else 'Pair the agents as partners.'> <bond_scene>"
        - "**Languages** (with the people named below). <tongue_scene>"
        - Offer each moment once. Skills are <tricky>, favors DC 15. Where no effect is given, allow +2 on a check.
        - each: party
          body:
            - "### <name>, <background>"
            - {if: bond, text: "*<bond>*"}
            - each: moments
              where: item = background
              body:
                - each: skills
                  where: item = skill
                  body:
                    - each: contacts
                      where: item = background.friend
                      text: "**<skill> <signed skill_bonus>** <deed>. **<name> <signed (favor_check + regard)>** <favor>."
            - each: speakers
              where: turn = number - (number - 1) / 7 * 7
              body:
                - each: competent_in
                  where: item is not Coalition English
                  body: [{if: number = 1, text: "Shares **<name>** with <speaker>."}]
                - if: count of competent_in = 1
                  each: lingos
                  body: [{if: number = 1, text: "Shares the **<name>** lingo with <speaker>."}]
                - {if: count of competent_in = 1 and not lingos, text: "Shares **a home town** with <speaker>."}
        - if: not party
          each: moments
          body:
            - each: backgrounds
              where: item = agent
              text: "**<name>:** <skill> <deed>. *<friend>* <favor>."
        - {if: not party, text: "**Deal out these speakers:** <speakers>."}
    Curios‡:
      icon: covered-jar
      body:
        - {each: finds, text: "**<name>** (<first_cache if number = 1 else second_cache>; education DC <identify_dc>). *<looks>* <text>"}

  handout:
    title: <handout_title>
    icon: <handout_icon>
    body: [<handout_text>]

  clues:
    each: clues
    name: <name>
    text: <text>
    icon: <icon>
    subtitle: File <file_number>

  differ: [plot, villain, scenes, twist, post, finds]
  foes: opponents
  finds: finds

formulas:
  # These read `heads`, the number of agents. benchmarks/fights measures what they come to.
  raiders_for_heads: higher of 1 and heads
  guards_for_heads: higher of 1 and (heads / 2 * 2 - 1)
  swings_for_heads: higher of 1 and ((heads - 1) / 2)
  bulk_for_heads: higher of 10 and (heads * (10 + level / 2) - 6)
  # Reads a foe's row.
  strikes_again: role is Heavy and swings over 1
  # What the level adds to a foe's damage.
  level_sting: level / 2

recipes:
  file_the_case:
    - gain: scenes
      from: _places
      count: all
      where: spare != left_out
      with: {stop: count of scenes + 1}
    - gain: clues
      from: _clues
      count: all
      with: {found_at: at + (count of scenes - 8 if at over 4 else 0)}
    - {gain: _for_a, from: clues, count: all, where: proves = "A"}
    - {gain: _for_b, from: clues, count: all, where: proves = "B"}
    - {gain: _for_c, from: clues, count: all, where: proves = "C"}
    - gain: findings
      from: _findings
      count: all
      with: {trail: _for_a.found_at if letter = "A" else _for_b.found_at if letter = "B" else _for_c.found_at}
    - {gain: moments, from: _moments, count: all, with: {agent: name}}
    - {gain: speakers, from: _speakers, count: all, with: {speaker: name, turn: count of speakers + 1}}

    - {pick: _heavy, from: _foes, where: role is Heavy}
    - {pick: _raider, from: _foes, where: role is Raider}
    - {pick: _guard, from: _foes, where: role is Guard}
    - write: {heavy: <_heavy>, raider: <_raider>, guard: <_guard>}
    - {make: musters, from: muster, count: 3}
    - {pick: _muster, from: musters, where: heads = players}
    - set: {swings: _muster.heavy_swings, raider_count: _muster.raiders, guard_count: _muster.guards}
    - gain: people
      from: _people
      count: all
      with:
        defense: dodge + half_level
        attack: aim + half_level
        sting: level_sting
        vitality: stamina + level / 2 + (6 + level if item = villain else 0)
        map_tokens: 1
    - gain: opponents
      from: _foes
      count: all
      with:
        defense: dodge + half_level
        attack: aim + half_level
        sting: level_sting
        vitality: _muster.heavy_vitality if role is Heavy else stamina + level / 2
        map_tokens: 1 if role is Heavy else guard_count if role is Guard else 0
    - {gain: opponents, from: people, count: all, where: item = villain or item = twist.turns}
    - {repeat: skirmishes, make: tallies, from: raider_tally, count: 1}
    - {each: opponents, if: role is not Raider and item != twist.turns, make: tallies, from: finale_tally, count: 1}
    - {gain: finds, from: equipment, where: kind is Curio, count: 2}

  # Each foe's vitality, with room to write what is left.
  raider_tally:
    - {pick: _foe, from: opponents, where: role is Raider}
    - write: {fight: Skirmish, name: <raider> × <raider_count>, marks: ""}
    - {repeat: raider_count, write: {marks: <marks> <_foe.vitality>&nbsp;______}}

  finale_tally:
    - write:
        fight: <'Finale' if role is Guard else ''>
        marks: ""
        name: <item><' × ' if role is Guard else ''><guard_count if role is Guard else ''>
    - if: role is Guard
      repeat: guard_count
      write: {marks: <marks> <vitality>&nbsp;______}
      else:
        - write: {marks: <vitality> ________________________________________________}

  # The fights for one agent fewer, for this table, and for one more. A heavy's stamina is in tenths.
  muster:
    - set: {heads: players + number - 2}
    - write: {name: <heads>}
    - set:
        raiders: raiders_for_heads
        guards: guards_for_heads
        heavy_swings: swings_for_heads
        heavy_vitality: bulk_for_heads * _heavy.stamina / 10

tables:
  plots: [Heist, Siege, Chase, Escort, Mystery, Negotiation, Escape, Rescue, Loop, Outbreak]

  # None of these is a character's surname.
  local_names: [
    Applegarth, Bassoon, Birtwhistle, Brisket, Cobbold, Dimmock, Dunnage, Fettle, Gadsby, Grummet, Haddock, Inchbald, Jellicoe,
    Kettle, Lumley, Mudge, Nuttall, Oddie, Pargeter, Quarrel, Rumbold, Scuttle, Thimble, Umber, Vetch, Wimbush, Yelland, Zabel]
