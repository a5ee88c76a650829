# One culprit frames one suspect, and the records clear the other. The free clues alone name the
# culprit and the hideout, so bad dice cannot stall a case.
adventure:
  recipe:
    - {pick: post, from: border_posts}
    - {gain: suspects, from: townsfolk, count: 3}
    - {pick: culprit, from: suspects}
    - {pick: framed, from: suspects, where: item != culprit}
    - {pick: bystander, from: suspects, where: item != culprit and item != framed}
    - {pick: hideout, from: hideouts, where: culprit.hires in suits}
    - {pick: case, from: cases}
    - {pick: motive, from: motives, where: belongs_to = case}
    - {pick: tongue, from: spoken_languages, where: item is not Coalition English}
    - {pick: archive, from: archives}
    - {pick: orders, from: crew_orders, where: item = culprit.hires}
    - {pick: crew, from: foe_files, where: role is Crew and faction = culprit.hires}
    - pick: heavy
      from: foe_files
      where: role is Heavy and (faction = culprit.hires or (from_level and level at least from_level))
    - {pick: schemer, from: foe_files, where: role is Culprit}
    - set:
        crew_size: higher of 1 and (players - 1)
        reserves: reserves_for_players
        crew_chits: 1d4 + half_level
        reward: 4 + 1d4 + level
    - write: {reserve_marks: ""}
    - {pick: complication, from: complications}
    - {make: opponents, from: opponent, count: 3}
    - {make: crew_tracks, from: crew_track, count: crew_size}
    - {repeat: reserves, write: {reserve_marks: <reserve_marks> <crew_vitality>&nbsp;______}}
    - {make: scenes, from: scene, count: 6}
    - {gain: finds, from: equipment, where: kind is Curio, count: 2}
    - write:
        title: <case> of <post>
        pitch: <case.teaser> An investigation with talk, legwork and a fight or two.
        content_notes: <capital case.notes>; gun violence; border controls.
        map_look: town

  opening:
    - "> <case.hook>"
    - "**Read that aloud,** then name the three who had the chance: <suspects>. Closing the case pays each character <reward> chits."
    - "**Complication,** after the third scene played. <complication.text>"
    - >-
      **The clock.** Clues are free; a proof takes a check. Tick a circle for each one failed, and for an hour’s rest. The
      last two are kept for the finale, where every round ticks one. If the clock fills, <case.stakes>.
    - "[circles 7]"

  page:
    The truth:
      icon: magnifying-glass
      body:
        - >-
          **<culprit>** <case.deed>, <motive.why>. The blame is meant to fall on <framed>, and the trail ends at
          <hideout.place>. An easy check is DC <easy_dc>, a tricky one <tricky_dc>.
        - each: suspects
          icon: <icon>
          show: {Suspect: "**<name>**\n<capital job>", Habit and haunt: "<capital habit>\n<haunt>"}
    Scenes:
      icon: footprint
      body:
        - each: scenes
          body:
            - "### <number>. <name>"
            - "*<look>* <setup>"
            - {if: clue, text: "**Clue.** <clue>"}
            - {if: proof, text: "**Proof** <proof>"}
            - {if: more, text: <more>}
            - "**Streets** lead <map_exits>."
    Foes:
      icon: target-poster
      columns: 1
      body:
        - each: opponents
          icon: <icon>
          show:
            Foe: "**<name>**"
            Def: <defense>
            Attack: <signed attack>
            Damage: "<kind.damage + quarter_level><' mega' if kind.mega else ''>\n<kind.weapon>"
            Tactics: "<'MDC, reduction ' if kind.reduction else ''><kind.reduction><'. ' if kind.reduction else ''><kind.text>"
        - {each: crew_tracks, show: [<name>, <ticks> vitality, "[boxes <ticks>]"]}
        - {if: reserves, show: [Finale crew, <crew> × <reserves>, <reserve_marks>]}
        - {each: opponents, where: kind != crew, show: [<name>, <vitality> vitality, "[boxes <vitality>]"]}
        - >-
          **For each player more or fewer,** add or remove one of the crew at the ambush, <'three' if level at least 8 else 'two'> at the finale, and 6 of the guard’s vitality. **Anyone else** who comes to
          blows has Defense <11 + half_level>, attack <signed (2 + half_level)>, damage <1d6 + quarter_level> and <8 + half_level> vitality.
    Curios‡:
      icon: covered-jar
      columns: 1
      body:
        - each: finds
          icon: <icon>
          show:
            Scene: <4 + number>
            Curio: "**<name>**\n<looks>"
            Use: <text>
            Education: "DC <identify_dc>\n<'party’s best ' if party else ''><(chance of d20 + best_education at least identify_dc) if party else ''>"

  differ: [case, post, culprit]
  foes: opponents
  finds: finds

formulas:
  reserves_for_players: higher of 0 and (((players - 3) * (34 + (lower of level and 10) * 5 / 4) - 3) / 16)
  crew_vitality: crew.base_vitality + crew.growth * quarter_level

recipes:
  opponent:
    - {if: number = 1, pick: kind, from: crew}
    - {if: number = 2, pick: kind, from: heavy}
    - {if: number = 3, pick: kind, from: schemer}
    - write:
        name: <culprit if number = 3 else kind>
        icon: <kind.icon>
    - set:
        defense: kind.base_defense + half_level + (culprit.wary if number = 3 else 0)
        map_tokens: reserves if number = 1 else 1
        attack: kind.base_attack + half_level + (culprit.fierce if number = 3 else 0)
        vitality: kind.base_vitality + kind.growth * quarter_level + (6 * (players - 4) if number = 2 else culprit.tough if number = 3 else 0)

  crew_track:
    - write: {name: <crew> <number>}
    - set: {ticks: crew_vitality}

  scene:
    - if: number = 1
      write:
        name: <case.site>
        icon: <case.icon>
        on_map: <case.on_map>
        look: <case.view>
        setup: A witness was seen running off (2).
        clue: <case.clue> Nearby lies <framed.trace>, which points to <framed> (4).
        proof: "(Search DC <easy_dc>). The evidence was planted."
        more: "**Lore** (education DC <tricky_dc>, no tick). <capital case.lore>. Knowing this gives +2 to undo the harm."

    - if: number = 2
      do:
        - {draw: spot, from: witnesses}
        - write:
            name: <spot>
            icon: <spot.icon>
            on_map: <spot.on_map>
            look: <spot.view>
            setup: >-
              <capital spot.who> fled the scene, and speaks only <tongue> (Languages DC <15 if tongue.common else 20>, both
              sides, or tick the clock and mime).
            clue: A hooded prowler dropped a ticket from <archive.place> (3).
            proof: "(<spot.skill> DC <tricky_dc>, to <spot.task>). The prowler <culprit.habit>."

    - if: number = 3
      write:
        name: <archive>
        icon: <archive.icon>
        on_map: <archive.on_map>
        look: <archive.view>
        clue: >-
          The files clear <bystander>, who was <bystander.alibi>. One paper has had its name
          cut out: <motive.paper>.
        proof: "(<archive.skill> DC <tricky_dc>, to <archive.task>). A second copy names <culprit>."

    - if: number = 4
      write:
        name: <framed.haunt>
        icon: <framed.icon>
        on_map: <framed.on_map>
        look: <framed.view>
        setup: <framed> lies badly about that night.
        clue: Pressed, or promised silence, <framed> admits to spending it <framed.secret>, and can prove it.
        proof: >-
          (Sense Motive DC <tricky_dc>, to find the right question). <culprit> called the day before, and could have
          pocketed the evidence.

    - if: number = 5
      do:
        - {draw: spot, from: ambushes}
        - write:
            name: <spot>
            icon: <spot.icon>
            on_map: <spot.on_map>
            look: <spot.view>
            setup: >-
              The culprit’s crew strikes: **<crew> × <crew_size>**, with surprise unless someone makes Notice DC <tricky_dc>.
              <spot.hazard>
            clue: <capital orders.clue> <hideout.place> (6).
            proof: "(<orders.skill> DC <tricky_dc>). <capital orders.proof> <culprit>."
            more: "**Haul.** <crew_chits> <'chit' if crew_chits = 1 else 'chits'> and a curio."

    - if: number = 6
      write:
        name: <hideout>
        icon: <hideout.icon>
        on_map: <hideout.on_map>
        look: <hideout.view> <case.sight>
        setup: <culprit> is here with a guard, **<heavy>**, <'and more of the crew' if reserves else 'and nobody else'>. <hideout.hazard> A curio lies among the culprit’s things.
        more: >-
          **Undo the harm** with three successes at <case.skill> DC <tricky_dc>, to <case.fix>. **Or talk,** with two at
          Diplomacy or Intimidate DC <hard_dc>: +2 for each proof, and +2 for offering <motive.offer>. Each check is an
          action, and either way stops the clock and the culprit. The rest fight on until the guard falls too. Winning the fight first gives +4 to both.
