# A villain has moved into a site and is misusing its machinery. A local knows the villain's
# weakness, a hazard guards the means to exploit it, and the finale rewards having both.
adventure:
  recipe:
    - {pick: site, from: sites}
    - {pick: villain, from: villains}
    - {pick: patron, from: patrons}
    - {pick: route, from: routes}
    - {pick: local, from: locals}
    - {pick: hazard, from: hazards}
    - set:
        crew: higher of 3 and players
        budget: crew * (level + 1) / 2
        fee: (1d4 + 1) * 50 * (level + 1)
    - {draw: henchman, from: foes, where: fair_foe and (faction = villain.faction or for_hire), with: {map_tokens: lower of 3 and (budget / 3 / threat)}}
    - {draw: stray, from: foes, where: fair_foe and item != henchman, with: {map_tokens: 0}}
    - write:
        title: <title_openers> <site.name>
        pitch: <site.pitch> Lately, <villain.symptom>, and there is money in making it stop.
        content_notes: Comic violence, replaced body parts, <site.caution> and <villain.caution>.
        map_look: <site.map_look>
    - {make: scenes, from: scene, count: 6}
    - {each: scenes, if: spot = route.guards, write: {guard_post: <name>}}
    - write:
        turncoat_numbers: "(In a fight: <8 + level> EP, AC 6, Combat <signed (1 + level / 3)>, gun <1 + level / 5>d6.)"
    - {pick: complication, from: complications}

  opening:
    - >-
      **The hook.** Lately, <villain.symptom>. <patron.name>, <patron.who>, has traced this to <site.name>
      and offers <fee> credits to end it, plus <patron.extra>.
    - >-
      **The truth.** <villain.name>, <villain.who>, is using <site.machine> to <villain.plan>.
    - "**The complication.** <complication>"
    - >-
      **The clock.** Tick a circle for each fight, long delay or really loud idea, and three for a night's rest.
      When it fills, <villain.doom>.
    - "[circles 6]"

  page:
    Six Scenes‡:
      icon: treasure-map
      body:
        - each: scenes
          body:
            - "### <spot>. <name>"
            - <room.text>
            - if: spot = 1
              text: "**A sign of trouble:** <villain.omen>."
            - if: spot = route.talk
              each: scenes
              where: spot = route.trap
              text: >-
                **<local.name>**, <local.who>, will talk in return for <local.wants>. The secret: <villain.name> <villain.secret>,
                and there is <villain.bane> at <name> (<spot>). For a little more, they point out the secret way from here.
            - if: spot = route.trap
              text: "**<hazard.name>.** <hazard.text> On the far side is **<villain.bane>**."
            - if: spot = route.guards
              text: "**Working for <villain.name>:** <mob.name> × <headcount>, <activity>."
            - if: spot = route.strays
              text: "**No friend of <villain.name>:** <mob.name> × <headcount>, <activity>. A good bribe might make an ally."
            - if: spot = 6
              text: >-
                **<villain.name>** waits by <site.machine>. *"<villain.line>"* Anyone who spends an action on
                <villain.bane_use> costs the villain a round and 3 AC, once. Shutting the works down takes
                two successful Tech or Psyche rolls.
            - if: spot = 6 and headcount over 0
              text: "**Bodyguard:** <mob.name> × <headcount>."
            - if: find
              text: "**Haul:** <find.name>."
            - "**Exits:** <map_exits>."
        - "> **Afterward,** give 1 XP, one more for stopping <villain.name> and one more for carrying off the last haul."

    Foes:
      icon: fangs
      body:
        - each: scenes
          where: foe
          body:
            - "### Scene <spot>: <foe.name>"
            - each: foe
              text: "**AC <ac>**, Move <move>, <attack_roll + combat> to hit. <attacks>. <trick>"
            - if: spot = 6 and foe.endurance at most 100
              show: ["**<foe.endurance>** EP", "[boxes <foe.endurance>]"]
            - if: spot = 6 and foe.endurance over 100
              show: ["**<foe.endurance>** EP, less:", "[lines 1]"]
            - if: spot = 6 and headcount over 0
              text: "**Bodyguard:** <mob.name>, with the numbers above."
            - each: pack
              show: ["**<wounds>** EP", "[boxes <wounds>]"]
        - >-
          **For a player more or fewer,** add or take <villain_share> of the villain's EP and one of the villain's
          attacks. Change the other fights by one foe for every two players, keeping at least one.

    Hauls‡:
      icon: open-treasure-chest
      columns: 1
      body:
        - if: party
          each: scenes.find
          icon: <icon>
          show:
            Scene: <found_in>
            Find: &find "**<name>**\n<looks>"
            What it does: <text>
            Complexity: &difficulty "<complexity>\n<read_with>"
            Value: &worth "<value>\n<unidentified_price> as is"
            Party's best: "<chance of decipher_roll at most best_score - complexity>\nscore <best_score>"
        - if: not party
          each: scenes.find
          icon: <icon>
          show:
            Scene: <found_in>
            Find: *find
            What it does: <text>
            Complexity: *difficulty
            Value: *worth
            Odds: "<chance of decipher_roll at most 9 - complexity>\nscore 9"

  differ: [site, villain, patron]
  foes: scenes.foe
  finds: scenes.find

formulas:
  # Not a pushover, not a massacre, and the party can afford at least one.
  fair_foe: (threat at least (lower of 6 and (level / 2 + 1))) and (threat at most (lower of budget and (2 * level + 6)))
  # Against veterans, any villain may rent a Demon or a Crazy Robot.
  for_hire: level at least 10 and threat at least 16
  # The better the armor, the less there is inside it.
  villain_share: (7 + level / 2) * (17 - villain.ac) / 10
  minor_find: complexity at most 3 + level / 4

recipes:
  scene:
    - set: {spot: number}
    - {if: spot = 1, pick: room, from: <site.rooms>, where: stage is Entry}
    - {if: spot over 1 and spot under 6, draw: room, from: <site.rooms>, where: not stage}
    - {if: spot = 6, pick: room, from: <site.rooms>, where: stage is Finale}
    - write: {name: <room.name>, icon: <room.icon>, on_map: <room.on_map>}
    - {if: spot = route.trap, write: {on_map: <on_map> trap}}
    - {if: spot = route.talk, write: {on_map: <on_map> shortcut}}
    - if: spot = route.guards
      do:
        - set: {foe: henchman, mob: henchman, headcount: lower of 5 and (budget / henchman.threat)}
        - {pick: activity, from: guard_activities}
        - {draw: find, from: tech_finds, where: minor_find, with: {found_in: spot}}
    - if: spot = route.strays
      do:
        - set:
            foe: stray
            mob: stray
            headcount: higher of 1 and (lower of 4 and (2 * budget / 3 / stray.threat))
        - {pick: activity, from: stray_activities}
        - {draw: find, from: magic_finds, where: minor_find, with: {found_in: spot}}
    - if: spot = route.trap
      do:
        - {draw: find, from: tech_finds, where: minor_find, with: {found_in: spot}}
    - if: spot = 6
      do:
        - {make: foe, from: boss}
        - set: {mob: henchman, headcount: lower of 3 and (budget / 3 / henchman.threat)}
        - draw: find
          from: <villain.hoard>
          where: complexity at least 4 + level / 4 and complexity at most 6 + level / 4
          with: {found_in: spot}
    - {if: headcount over 0, make: pack, from: pack_member, count: headcount}

  pack_member:
    - write: {name: <mob.name> <number>}
    - set: {wounds: higher of 1 and mob.ep_dice}

  boss:
    - set:
        endurance: crew * villain_share + 1d6
        combat: 3 + level / 2
        ac: villain.ac + level / 6
        evasion: 0
        move: base_move
        _blows: crew - 1
        _heft: lower of ((level - 1) * 3 / 4) and (level / 2 + 1)
    - write:
        name: <villain.name>
        icon: <villain.icon>
        reach: <villain.reach>
        attacks: '<villain.attack><signed _heft if _heft else "">, <"once" if _blows = 1 else _blows><"" if _blows = 1 else " times"> a round'
        trick: <villain.trick>

tables:
  # Which of scenes 2 to 5 holds what.
  routes:
    - {name: Guards first, guards: 2, talk: 3, trap: 4, strays: 5}
    - {name: Guards and then a trap, guards: 2, trap: 3, strays: 4, talk: 5}
    - {name: Talk first, talk: 2, guards: 3, trap: 4, strays: 5}
    - {name: Talk and then strays, talk: 2, strays: 3, trap: 4, guards: 5}
    - {name: Strays first, strays: 2, talk: 3, guards: 4, trap: 5}
    - {name: Trap first, trap: 2, guards: 3, talk: 4, strays: 5}

  title_openers:
    - Last Call at
    - A Bad Day at
    - No Refunds at
    - Smash and Grab at
    - Something Stirs in
    - After Hours at
    - The Sack of
    - Do Not Enter
    - Six Ways to Die in
    - The Trouble with
    - Greetings from
    - One Star for
    - Mayhem at
    - The Second Fall of

  patrons:
    - {name: Mayor Gristle, who: who is up for reelection, extra: the key to a town with no doors}
    - {name: Auntie Torque, who: the scrap queen, extra: a free oil change for everyone}
    - {name: Brother Decibel, who: a monk under a vow of shouting, extra: a deafening blessing}
    - {name: Madame Soon, who: a fortune teller, extra: one spoiler each}
    - {name: Two-Soups Magee, who: an innkeeper, extra: both soups}
    - {name: Judge Pewter, who: the law around here, extra: a pardon for one future crime}
    - {name: Little Agnes, who: a warlord aged nine, extra: her second-best tank}
    - {name: Doctor Leftovers, who: a dealer in used limbs, extra: a hand whenever they need one}
    - {name: Captain Dry, who: who runs a ferry without a river, extra: free crossings for life}
    - {name: Widow Kilowatt, who: owner of the only working socket, extra: first turn on it}

  complications:
    - <patron.name> also hired a rival crew, who arrive one room behind the party and claim everything. Two of them will fight for it. <turncoat_numbers>
    - <villain.name> used to be married to <patron.name>, who pays only if nobody gets killed.
    - <local.name> is a spy, and warns <villain.name> unless treated kindly. <turncoat_numbers>
    - Three villages draw their power from <site.machine>. Wrecking it halves the fee.
    - The guards at <guard_post> have had nothing from <villain.name> in months, and are one speech from a strike.
    - <villain.name> is expecting caterers, and at first takes the party for them.
    - <patron.name> insists on coming along, with 6 EP, no armor and many suggestions.
    - The place is sliding into last week. Each tick of the clock erases one room the party has left, so they will need another way out.
    - The party has already tried this and failed. Notes in their own handwriting turn up, and every second one is wrong.
    - <villain.name> offers double the fee to go back and deal with <patron.name>. The money is real, and <patron.name> is armed. <turncoat_numbers>
    - <patron.name> means to take over the scheme, and turns up by <site.machine> as soon as it is safe. <turncoat_numbers>
    - A school trip is touring the ruin. Its twelve children are wherever the next rocket would land.

  # These must suit one foe or five, with hands or without.
  guard_activities:
    - guarding the wrong door with total commitment
    - asleep on duty
    - wearing party hats for the boss's birthday
    - halfway through a safety drill
    - lying in ambush behind something much too small
    - posing for an Employee of the Month portrait
    - dragging a crate toward the boss's lair
    - on a break, and furious to have it interrupted

  stray_activities:
    - cornered and in no mood
    - building a nest out of paperwork
    - lost for days
    - staring down a mirror
    - tangled in bunting
    - fresh out of a crack in time
    - sitting on the loot
    - trying to get into a can of peaches
