# Each plot-*.yaml holds one adventure: a row of prose, which names six tables of its own.
#
#   places   six core ones, always numbered 1 to 6; three side ones, of which two or three appear; and the end.
#            fight is the rank of the foes met there, and hazard is the save that its trap asks for.
#   clues    at is a core place's number, and lesson is the conclusion that the clue points to.
#   foes     a grunt and a brute. The villain's bulk is a percentage of the usual hit points.
#   twists   turncoat is the number of a person who may fight in the finale.
#
# A lesson's edge is what knowing it does in the finale: hush stops the villain's blast, wound costs
# the villain hit points, and alone removes the guards. feats and the to_ and also_ fields are for
# moments.yaml. knob is a d4 that varies a puzzle's answer.
long_adventure:
  recipe: [{run: tell_a_plot}]

  opening:
    - "**<plot.shape>.** <plot.summary>"
    - "> **Read aloud.** <plot.opening>"
    - "**How it runs.** <plot.runs>"
    - {each: plot.hours, show: {Time: "**<start>**", Four hours: <name>}}
    - show: {Time: "**3:45**", Four hours: "The ending. Take a break near 2:00."}
    - "**Running late?** <plot.late> Pass straight through places 7 <'and' if count of scenes = 9 else 'to'> <count of scenes - 1>."

  page:
    <plot.clock>:
      icon: stopwatch
      body:
        - <plot.ticking>
        - "[circles 8]"
        - {each: plot.ticks, text: "**At <2 * number>.** <name>"}
        - "**Twist: <twist>.** <twist.text>"
        - if: level = 0
          text: >-
            > **Funnel.** A hazard, or anything that hits everyone, catches one nobody from each seat. A player
            who runs out takes over a bystander, or a neighbor's spare.
    People:
      icon: three-friends
      body:
        - each: villain
          portrait: <portrait>
          icon: <icon>
          body: ["**<name>**, <about>. **Wants** <wants>. *<voice>* See Foes."]
        - each: people
          portrait: <portrait>
          icon: <icon>
          body:
            - "**<name>**, <about>. **Wants** <wants>. *<voice>*"
            - {if: ac, text: "AC <ac>, Mind <mind>, HP <folk_hp>; <weapon> <d20 + grade.attack> for <folk_damage>."}
        - {each: plot.factions, text: "**<name>.** <text>"}
    Places:
      icon: treasure-map
      body:
        - Give out the handout at the start. Whoever looks finds a clue, with no roll; its letter is the conclusion that it points to, listed after the finale.
        - each: scenes
          where: part is not end
          body:
            - "### <number>. <name>"
            - "*<sight>*"
            - <text>
            - {each: clues, where: at = number, text: "> **Clue <'A' if lesson = 1 else 'B' if lesson = 2 else 'C'>: <name>.** *<found>.* <text>"}
            - "**Exits:** <map_exits>."
    The Puzzle:
      icon: jigsaw-piece
      body:
        - <plot.puzzle>
        - "> **Answer.** <plot.answer>"
        - "**Stuck?** <plot.stuck>"
    The Finale:
      icon: mushroom-cloud
      body:
        - each: scenes
          where: part is end
          body:
            - "### <count of scenes>. <name>"
            - "*<sight>*"
            - <text>
            - "**Exits:** <map_exits>."
        - "### What they may have learned"
        - each: plot.lessons
          body:
            - "**<'A' if number = 1 else 'B' if number = 2 else 'C'>: <name>** <text>"
            - {each: clues, where: lesson = number, text: "* <name> (<at>)"}
        - "**Ending.** <plot.ending>"
    Foes:
      icon: fanged-skull
      body:
        - each: foes
          body:
            - "### <name><' × ' if mob else ''><mob>"
            - if: mob
              text: "**HP <hp>** each, AC <ac>, Mind <mind>. Move: <lowercase move>. <capital weapon>: <d20 + attack> for <damage>. <text>"
            - {if: rank is grunt, text: "The finale has <guards> fresh ones."}
            - if: not mob
              text: >-
                **HP <hp>**, AC <ac>, Mind <mind>. Move: <lowercase move>. <capital weapon>: <swings>
                <'attack' if swings = 1 else 'attacks'> at <d20 + attack> for <damage><'' if swings = 1 else ', spread around'>. <text>
            - "[lines 1]"
        - >-
          **These suit <seats> players.** For each one more or fewer, add or remove a foe in every group, and one of the
          villain's attacks (never the last) and <villain_share> of the villain's HP.
          Foes save at <d20 + grade.attack / 2>, and deal double on a 20. Blinding or a lost turn costs the villain just one
          attack a round.‡
    Artifacts:
      icon: ray-gun
      body:
        - each: finds
          text: "**<name>** (complexity <complexity>; uses: <lowercase uses>). *<looks>* <text>"
    Moments:
      icon: star-formation
      body:
        - "**Bonds.** <plot.bonds>"
        - if: level over 0
          text: >-
            Here a power needs no roll, and may stretch past its text. A feat of strength needs <dc>. A moment that names
            no reward earns one reroll, and two who share one may race for it.
        - if: party and level over 0
          each: party
          where: not spells and not mutations
          body:
            - "**<name>.** *<bond>*"
            - each: plot.feats
              where: turn_of_feat
              text: "- **Feat, d20 + <STR.die>.** <name>"
        - if: party and level over 0
          each: party
          where: spells or mutations
          body:
            - "**<name>.** *<bond>*"
            - if: odd_seat
              each: spotlights
              where: item in spells or item in mutations or item is Wits
              sort: spotlight_order
              body:
                - {if: number = 1, text: "- <spotlight_scene> **<name>:** <how>"}
            - if: not odd_seat
              each: spotlights
              where: item in spells or item in mutations or item is Wits
              sort: spotlight_order
              body:
                - {if: number = 1, text: "- <second_scene> **<name>:** <how>"}
        - if: not party and level over 0
          each: plot.feats
          show: ["**Warrior**", <name>]
        - {if: level = 0, text: "Every occupation has a **knack**. Call one out; a nobody who has it needs no roll, and earns their player one reroll."}
        - if: not party and level over 0
          each: knacks
          show: ["**<suits>**", <spotlight_scene>]
        - if: level = 0
          each: knacks
          body: ["**<name>.** <spotlight_scene>", {if: plot.also_reach, text: "*Or:* <second_scene>"}]

  handout:
    title: <plot.handout_title>
    icon: <plot.handout_icon>
    body: [<plot.handout>]
  clues: {each: clues, name: <name>, subtitle: <place>, text: <text>, icon: <icon>}
  differ: [plot, villain, scenes, twist, town, local_a, local_b]
  foes: foes
  finds: finds

formulas:
  villain_share: 5 * ((grade.boss_hp * villain.bulk + 250) / 500)

recipes:
  # Named, so that the values which the plots quote are still known to house rules that drop long adventures.
  tell_a_plot:
    # Set first, because the rows picked below quote them.
    - {pick: grade, from: foe_grades}
    - set:
        seats: higher of 2 and players
        dc: 13 + (level + 6) / 7
        fee: 25 * (level + 1)
        peril: grade.peril
        blast: grade.blast
        grunts: seats + 1
        brutes: higher of 2 and (seats - 1)
        guards: higher of 2 and (seats - 1)
        wound: 5 * (seats * grade.boss_hp / 25)
        folk_hp: bystander
        knob: 1d4
    - {pick: town, from: towns}
    - {draw: local_a, from: locals}
    - {draw: local_b, from: locals}
    - {draw: find_a, from: artifacts, where: fair_find}
    - {draw: find_b, from: artifacts, where: fair_find}
    - {gain: finds, from: find_a}
    - {gain: finds, from: find_b}
    - {pick: _listed, from: plots}
    - {pick: plot, from: _listed.story}
    - {pick: villain, from: plot.villain_table}
    - {pick: twist, from: plot.twists_table}
    - {gain: scenes, from: plot.places_table, where: part is core, count: all}
    - {gain: scenes, from: plot.places_table, where: part is side, count: 2 + 1d3 / 3}
    - {gain: scenes, from: plot.places_table, where: part is end}
    - {gain: people, from: plot.people_table, count: all}
    - each: scenes
      do:
        - write: {_place: <name>}
        - set: {_at: number}
        - {gain: clues, from: plot.clues_table, where: at = _at, count: all, with: {place: _place}}
    - gain: foes
      from: plot.foes_table
      where: rank is grunt
      with: {mob: grunts, hp: grade.grunt_hp, attack: grade.attack, damage: grade.grunt_damage, map_tokens: guards}
    - gain: foes
      from: plot.foes_table
      where: rank is brute
      with: {mob: brutes, hp: grade.brute_hp, attack: grade.attack + 1, damage: grade.brute_damage, map_tokens: 0}
    - {make: foes, from: arch_foe, count: 1}
    - write:
        folk_damage: <"1d8" if level under 6 else "2d6">
        title: <plot.name>
        pitch: <plot.pitch><" Bring four nobodies; expect to keep one or two." if level = 0 else "">
        content_notes: Cartoonish violence, body horror, character death, <plot.notes>.
        map_look: <plot.look>

  arch_foe:
    - write: {name: <villain.name>, icon: <villain.icon>, move: <villain.move>, weapon: <villain.weapon>, text: <villain.text>}
    - write: {damage: <grade.boss_damage>}
    - set:
        ac: villain.ac
        mind: villain.mind
        attack: grade.attack + 2
        swings: seats - 1
        hp: 5 * (seats * grade.boss_hp * villain.bulk / 500)

tables:
  # Each has its plot's own name, by which an event avoids repeating it.
  plots:
    - {name: The Seed Bank Job, story: heist_plot}
    - {name: Last Night at the Drive-In, story: siege_plot}
    - {name: Follow That Water Tower, story: chase_plot}
    - {name: "Who Unplugged the Mayor?", story: mystery_plot}
    - {name: Doris Goes to the Seaside, story: escort_plot}
    - {name: The Condiment Wedding, story: wedding_plot}
    - {name: Some Assembly Required, story: escape_plot}
    - {name: Twelve Down in the Dry Sea, story: rescue_plot}
    - {name: The Fallout Open, story: golf_plot}
    - {name: Five to Noon on Maple Street, story: loop_plot}

  # Tuned with benchmarks/fights. The steps fall where parties are issued better weapons. boss_hp is for each player.
  foe_grades:
    by: level
    0: {name: Funnel, attack: 4, peril: 4, blast: 2, grunt_hp: 15, grunt_damage: 2d10, brute_hp: 30, brute_damage: 3d8, boss_hp: 19, boss_damage: 2d8}
    1-2: {name: Scrap, attack: 3, peril: 2, blast: 2, grunt_hp: 10, grunt_damage: 1d8, brute_hp: 20, brute_damage: 2d6, boss_hp: 33, boss_damage: 2d6}
    3: {name: Iron, attack: 4, peril: 2, blast: 2, grunt_hp: 15, grunt_damage: 1d8, brute_hp: 25, brute_damage: 2d6, boss_hp: 37, boss_damage: 2d6}
    4-5: {name: Steel, attack: 4, peril: 2, blast: 2, grunt_hp: 15, grunt_damage: 1d8, brute_hp: 25, brute_damage: 2d6, boss_hp: 43, boss_damage: 2d6}
    6-7: {name: Spark, attack: 5, peril: 3, blast: 3, grunt_hp: 15, grunt_damage: 1d10, brute_hp: 30, brute_damage: 2d8, boss_hp: 39, boss_damage: 2d8}
    8-10: {name: Laser, attack: 5, peril: 3, blast: 3, grunt_hp: 15, grunt_damage: 1d10, brute_hp: 30, brute_damage: 2d8, boss_hp: 52, boss_damage: 2d8}
    11-12: {name: Arc, attack: 6, peril: 3, blast: 3, grunt_hp: 20, grunt_damage: 1d10, brute_hp: 35, brute_damage: 2d8, boss_hp: 52, boss_damage: 3d6}
    13-16: {name: Plasma, attack: 7, peril: 3, blast: 4, grunt_hp: 20, grunt_damage: 2d6, brute_hp: 40, brute_damage: 3d6, boss_hp: 52, boss_damage: 3d6}
    17-19: {name: Rail, attack: 8, peril: 4, blast: 4, grunt_hp: 20, grunt_damage: 2d6, brute_hp: 45, brute_damage: 3d8, boss_hp: 54, boss_damage: 3d6}
    20: {name: Siege, attack: 8, peril: 4, blast: 4, grunt_hp: 20, grunt_damage: 2d8, brute_hp: 45, brute_damage: 3d8, boss_hp: 60, boss_damage: 3d8}

  # None of these is a given name in names.yaml, so no character shares one.
  locals: [Almanac, Bakelite, Caraway, Dimmer, Epsom, Formica, Gumption, Hominy, Isobar, Jiffy, Kerosene, Lanolin,
           Mylar, Nutmeg, Oleo, Paraffin, Quonset, Rhubarb, Semolina, Tapioca, Ukulele, Velour, Wicker, Ziggurat]
