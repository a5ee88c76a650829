# Each plot-*.yaml holds one adventure's prose, and a recipe that fills the values printed here. This file rolls the
# numbers. A plot's seven fixed places come first, so its GM's text may cite them by number; then come one or two
# detours and the finale. Lesson A costs the villain a round, B removes the guards, and C can end the fight early.
long_adventure:
  recipe:
    - run: long_plot

  opening:
    - "**The job.** <summary>"
    - "**The truth.** <truth>"
    - "> **Read aloud.** <read_aloud>"
    - <method>
    - "**Twist: <twist.name>.** <twist.text>"
    - {each: hours, show: {Time: "**<name>**", Four-hour plan: <text>}}
    - show: {Time: "**3:45**", Four-hour plan: "Afterward, and dividing the loot"}
    - "**Running late?** <cut_when_late>"

  page:
    "The Clock: <clock_name>":
      icon: stopwatch
      body:
        - <clock_rule>
        - "[circles 6]"
        - {each: ticks, show: ["**<name>**", <text>]}

    People:
      icon: conversation
      body:
        - each: villain
          portrait: <portrait>
          icon: <icon>
          text: "**<name>**, <who>. **Wants** <wants>. <voice>"
        - each: people
          where: grit
          portrait: <portrait>
          icon: <icon>
          text: >-
            **<name>**, <who>. **Wants** <wants>. <voice>
            *EP <grit * rabble.endurance>, AC <2 + 2 * grit>. <weapon>: <attack_roll + rabble.combat> to hit,
            <rabble.damage> damage.*
        - {each: people, where: not grit, portrait: <portrait>, text: "**<name>**, <who>. **Wants** <wants>. <voice>"}
        - {each: factions, text: "**<name>.** <text>"}

    Places‡:
      icon: treasure-map
      body:
        - >-
          Read out the *italics*. Give each **clue** to anyone who pokes about, with no roll; its letter shows which way
          of winning it hints at. A score in parentheses is one hero's roll, and bare dice are damage. If a failure
          names no price, it is only embarrassing, and another hero may try.
        - {if: map_look is country, text: The paths between places are far longer than drawn.}
        - each: scenes
          body:
            - "### <number>. <name>"
            - "*<sight>*"
            - <task>
            - {if: number = count of scenes, text: "**Here too soon?** <too_soon>"}
            - each: clues
              where: found_in = number
              text: "**Clue <points_to>, <name>.** <text>"
            - each: prizes
              where: hidden_in = number
              text: "**Find:** <name>, <hidden>."
            - "**Exits:** <map_exits>."

    What Wins the Finale:
      icon: light-bulb
      body:
        - Each works once, with no roll. If C comes early, keep it in hand until the EP run that low.
        - {each: lessons, text: "**<letter>. <name>.** <payoff> *Clues in <found_at>.*"}

    "Puzzle: <puzzle_name>":
      icon: puzzle
      body:
        - <puzzle>
        - "> **Answer.** <answer>"
        - "**Stuck?** <fallback>"

    Fights:
      icon: fangs
      body:
        - each: rabble
          body:
            - "### <name> × <mob_count>"
            - &where {if: met, text: "*<met>.*"}
            - &numbers >-
              **EP <endurance>, AC <ac>**, Move <move>. <weapon> (<lowercase reach>, <blows> a round):
              <attack_roll + combat> to hit, <damage> damage. <trick>
            - {each: tallies, show: ["**<number>**", "[boxes <endurance>]"]}
        - each: heavy
          body:
            - "### <name>"
            - *where
            - *numbers
            - &wounds {if: endurance at most 100, text: "[boxes <endurance>]"}
            - &room {if: endurance over 100, body: ["Count down from **<endurance>**:", "[lines 2]"]}
        - each: chief
          body:
            - "### Finale: <name>"
            - *numbers
            - *wounds
            - *room
            - "**Guards:** <rabble.name> × <guard_count>, fresh, with the numbers above."
            - {each: tallies, where: is_guard, show: {Guard: "**<number>**", EP: "[boxes <rabble.endurance>]"}}
        - "### A player more or fewer"
        - each: sizes
          show:
            Players: <heads>
            First fight: × <mob_heads>
            Second: <brute_points> EP
            Finale: "<villain_points> EP, <villain_attacks> a round\n<guard_heads> on guard; C at <villain_floor> EP"

    Moments:
      icon: star-swirl
      body:
        - "**Bonds** pair each hero with the one named in their italics below. <bond_use>"
        - {if: not party, each: moments, text: "**<name>.** <cue>"}
        - each: party
          where: class is Cyborg
          body:
            - &who "**<name>.** *<bond>*"
            - {each: moments, where: seat = number and seat = 1, text: "* **<weapon>:** <cue>"}
            - {each: moments, where: seat = number and seat = 2, text: "* **<armor>:** <cue>"}
            - {each: moments, where: seat = number and seat = 3, text: "* **<system>:** <cue>"}
            - {each: moments, where: seat = number and seat = 4, text: "* **<kit>:** <cue>"}
            - &spare {each: spare_moments, where: seat = number, text: "* **<name>:** <cue>"}
        - each: party
          where: class is not Cyborg
          body:
            - *who
            - each: moments
              where: seat = number + 4
              body:
                - each: spells
                  body: [{if: number = seat - 4, text: "* **<name>:** <cue>"}]
            - *spare

    If They Try:
      icon: magic-swirl
      if: spoilers
      body:
        - {each: spoilers, text: "**<name>.** <text>"}

    Afterward:
      icon: sunrise
      body:
        - <ending>
        - Everyone earns 1 XP, one more for winning, and one more for carrying off the finale's find.

    Finds‡:
      icon: open-treasure-chest
      columns: 1
      body:
        - each: prizes
          icon: <icon>
          show:
            In: <hidden_in>
            Find: "**<name>**\n<looks>"
            What it does: <text>
            Complexity: "<complexity>\n<read_with>"
            Value: "<value>\n<unidentified_price> as is"

  handout:
    title: <handout_title>
    icon: <handout_icon>
    body: [<handout_text>]

  clues: {each: clues, name: <name>, icon: <icon>, text: <text>, subtitle: <title>}

  differ: [plot, villain, scenes, twist, prizes]
  foes: opponents
  finds: prizes

formulas:
  major_find: complexity at least 4 + level / 4 and complexity at most 6 + level / 4
  mob_size: crew
  guard_size: (crew + 1) / 2
  brute_ep: crew * (6 + level / 3)
  villain_ep: heft_by_crew.heft * stakes.staying * villain.bulk / 1000
  last_legs: villain_ep / 3
  villain_blows: higher of 1 and (crew / 2)

recipes:
  # Kept here, and not in long_adventure, so that the plots' values stay known when house rules drop that section.
  long_plot:
    - {pick: plot, from: long_plots}
    - set:
        crew: higher of 2 and players
        fee: (1d4 + 1) * 50 * (level + 1)
        mob_count: mob_size
        guard_count: guard_size
    - {pick: stakes, from: stakes_by_level}
    - write: {ouch: <stakes.light>, breather: <1 + level / 5>d6+<2 + level>}
    - {if: plot is Heist, run: heist_plot}
    - {if: plot is Siege, run: siege_plot}
    - {if: plot is Mystery, run: mystery_plot}
    - {if: plot is Chase, run: chase_plot}
    - {if: plot is Escort, run: escort_plot}
    - {if: plot is Wedding, run: wedding_plot}
    - {if: plot is Escape, run: escape_plot}
    - {if: plot is Rescue, run: rescue_plot}
    - {if: plot is Loop, run: loop_plot}
    - {if: plot is Tournament, run: tournament_plot}
    - {make: rabble, from: long_mob}
    - {make: heavy, from: long_brute}
    - {make: chief, from: long_villain}
    - {make: tallies, from: long_tally, count: mob_count}
    - {make: sizes, from: long_size, count: 3}
    - {gain: opponents, from: rabble}
    - {gain: opponents, from: heavy}
    - {gain: opponents, from: chief}
    # As one plain list, the finds can be shared out among an event's tables.
    - {gain: _stock, from: tech_finds, count: all}
    - {gain: _stock, from: magic_finds, count: all}
    - each: scenes
      if: stash
      gain: prizes
      from: _stock
      where: major_find if number over 7 else (minor_find and complexity at least level / 4)
      with: {hidden_in: number, hidden: stash}

  long_mob:
    - write: {name: <mob.name>, icon: <mob.icon>, reach: <mob.reach>, weapon: <mob.weapon>, trick: <mob.trick>}
    - set:
        endurance: 12 - mob.ac + level / 3
        ac: mob.ac
        combat: 1 + level / 3
        move: base_move
        blows: 1
        map_tokens: guard_count
    - write: {damage: <stakes.light>, met: <mob.met>}

  long_tally:
    - set: {is_guard: number at most guard_count}

  long_brute:
    - write: {name: <brute.name>, icon: <brute.icon>, reach: <brute.reach>, weapon: <brute.weapon>, trick: <brute.trick>}
    - set: {endurance: brute_ep, ac: brute.ac, combat: 3 + level / 3, move: 9, blows: 2, map_tokens: 0}
    - write: {damage: <stakes.medium>, met: <brute.met>}

  long_villain:
    - write:
        name: <villain.name>
        icon: <villain.icon>
        reach: <villain.reach>
        weapon: <villain.weapon>
        trick: <villain.trick>
    - set:
        endurance: villain_ep
        ac: villain.ac + level / 6
        combat: 4 + level / 3
        move: base_move
        blows: villain_blows
        quits_at: last_legs
    - write: {damage: <stakes.hard>}

  # The same fights for a player fewer, this table, and a player more.
  long_size:
    - set: {crew: crew + number - 2}
    - set:
        heads: crew
        mob_heads: mob_size
        guard_heads: guard_size
        brute_points: brute_ep
        villain_points: villain_ep
        villain_attacks: villain_blows
        villain_floor: last_legs

tables:
  # Damage by level: light for hazards and underlings, medium for the big brute, hard for the villain.
  stakes_by_level:
    by: level
    1: {name: Level 1, light: 1d3, medium: 1d4, hard: 1d6+2, staying: 14}
    2-3: {name: Level 2, light: 1d4, medium: 1d6, hard: 2d6, staying: 16}
    4-5: {name: Level 4, light: 1d6, medium: 1d6+1, hard: 2d6+2, staying: 18}
    6-8: {name: Level 6, light: 1d6+1, medium: 2d6, hard: 3d6+1, staying: 20}
    9-12: {name: Level 9, light: 2d6, medium: 3d6, hard: 4d6+2, staying: 22}
    13-16: {name: Level 13, light: 2d6+2, medium: 3d6+2, hard: 5d6+2, staying: 22}
    17-20: {name: Level 17, light: 3d6, medium: 4d6, hard: 6d6+2, staying: 26}

  # The villain gains an attack with every second player, and then needs few more EP.
  heft_by_crew:
    by: crew
    1: {heft: 8}
    2: {heft: 17}
    3: {heft: 36}
    4: {heft: 52}
    5: {heft: 78}
    6: {heft: 95}
    7: {heft: 125}
    8: {heft: 140}
    9: {heft: 170}

  # A plot has moments for four of each class. These serve a fifth and later.
  spare_moments:
    - name: Old school
      seat: 5
      cue: One of the finale's guards sat behind this hero in class. Ask what it still owes them; it pays up.
    - name: That face
      seat: 6
      cue: The first person they meet takes this hero for somebody famous. Ask who. It is good for one favor.
    - name: Been here before
      seat: 7
      cue: This hero once had a summer job here. Ask why they were fired; they remember any one missed clue.
    - name: Fan mail
      seat: 8
      cue: The villain has followed this hero's career for years, and wastes one attack asking for an autograph.
    - name: Bad habit
      seat: 9
      cue: The first time that this hero's quirk causes real trouble, it also turns up a clue.

  long_plots: [Heist, Siege, Mystery, Chase, Escort, Wedding, Escape, Rescue, Loop, Tournament]
