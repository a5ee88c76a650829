adventure:
  recipe:
    # Set first, because the rows picked below quote them.
    - {pick: grade, from: short_grades}
    - set:
        seats: higher of 1 and players
        peril: grade.peril
        dc: 13 + (level + 6) / 7
        budget: seats * grade.budget
        fee: 25 * (level + 1)
    - {pick: town, from: towns}
    - {pick: patron, from: patrons}
    - {pick: site, from: sites}
    - {pick: villain, from: villains, with: {attack: 4 + level / 3}}
    - {draw: den, from: rooms, where: area = site.area}
    - {pick: witness, from: witnesses}
    - {pick: complication, from: complications}
    - write:
        title: <adventure_titles>
        pitch: >-
          In the town of <town>, <villain.trouble>. The trail leads to <site>, <site.about>.
          <closers if level over 0 else "Everyone who can hold a knife is going. Some may come back.">
        content_notes: Cartoonish violence, body horror, character death, <site.notes>, <villain.notes>.
        map_look: <site.map_look>
        hook: <hooks>
        thanks: <town_thanks>
    - {make: scenes, from: scene, count: 6}

  opening:
    - "**The job.** In <town>, <villain.trouble>. <hook> The trail ends at <site>, <site.about>."
    - "**The truth.** <villain>, <villain.about>, <villain.scheme>."
    - "**The complication.** <complication.text>"
    - >-
      **The clock.** Tick a circle for each rest, each try at an artifact and each great racket, and
      let the players see it. When the last is ticked, <villain.doom>.
    - "[circles 8]"
    - {if: level = 0, text: "**Funnel.** Each hazard catches one nobody from every seat."}

  page:
    Scenes:
      icon: treasure-map
      body:
        - each: scenes
          body:
            - "### <number>. <name>"
            - "*<sight>* <feature>"
            - <text>
            - {if: find, text: "**Haul.** <goods> (worth <goods.value>), <tabs> tabs and an artifact, the **<find>**."}
            - "**Exits.** <capital map_exits>."
        - "**Afterward.** If the party wins, <villain.ending>. <capital patron> pays up and <thanks>."
    Foes:
      icon: fanged-skull
      columns: 1
      body:
        - Foes save with d20 + half their attack bonus, and deal double damage on a natural 20. Mind is mental defense. Count their hit points down on the lines.‡
        - each: scenes
          where: foe
          body:
            - "### <foe><'' if finale else ' × '><mob> · <name>"
            - if: not finale
              icon: <foe.icon>
              show:
                - "**HP <5 * per_box>**, **AC <foe.ac>**\nMind <foe.mind>, <foe.move>"
                - "<d20 + foe.attack> for <foe.damage>, <foe.weapon>. <foe.text>\n<scale_mob>"
            - if: finale
              icon: <foe.icon>
              show:
                - "**HP <villain_hp>**, **AC <foe.ac>**\nMind <foe.mind>, <foe.move>"
                - "<swings> <'attack' if swings = 1 else 'attacks'> at <d20 + foe.attack> for <peril>d6, <foe.weapon>. <foe.text>\nFor each player more or fewer: one attack and <5 * ((hp_a_player + 2) / 5) if grade else 5 * (villain_hp / seats / 5)> hit points."
            - "[lines 1]"
    Artifacts:
      icon: ray-gun
      columns: 1
      body:
        - each: scenes
          where: find
          icon: <find.icon>
          show:
            Artifact‡: "**<find>**\n<find.looks>"
            Effect: "<find.text>\nUses: <find.uses>. Worth <find.value> tabs."
            d20 + INT: "Needs <find.complexity>\n<chance of d20 + best_int at least find.complexity> at INT <best_int>"

  differ: [site, villain, town]
  foes: scenes.foe
  finds: scenes.find

formulas:
  best_int: (highest of party.INT) if party else 13
  # per_box is a fifth of a monster's hit points, or a twentieth of a villain's.
  villain_hp: full_hp if full_hp else 20 * per_box
  scale_mob: '"Add or remove one for each player more or fewer." if mob at least seats else "Add or remove one for every two players more or fewer." if mob over 1 else "For each player more or fewer, add or remove a quarter of its hit points."'
  hp_a_player: grade.boss_hp * (villain.bulk if villain.bulk else 100) / 100
  bystander: 15 + 5 * (level / 5)
  fair_foe: min_level at most level and max_level at least level

recipes:
  scene:
    - {run: way_in, if: number = 1}
    - {run: last_stand, if: number = 6}
    - if: number over 1 and number under 6
      do:
        # Each of the four comes once, in any order.
        - {draw: role, from: scene_roles}
        - if: role is Lair
          pick: place
          from: den
          else:
            - {draw: place, from: rooms, where: area = site.area}
        - {run: guard_post, if: role is Guards}
        - {run: lair, if: role is Lair}
        - {run: danger, if: role is Hazard}
        - {run: meeting, if: role is Witness}
    - write: {name: <place.name>, icon: <place.icon>, sight: <place.sight>, feature: <place.text>, on_map: <place.on_map>}
    - {if: role is Hazard, write: {on_map: <on_map> trap}}
    - {if: role is Witness, write: {on_map: <on_map> secret}}

  way_in:
    - {pick: place, from: gates, where: area = site.area}
    - write: {text: "**A clue.** <villain.clue>"}

  guard_post:
    - {draw: foe, from: monsters, where: fair_foe and kind = villain.kin, with: {map_tokens: lower of 10 and (higher of 1 and ((budget + hp * 2 / 3) / hp))}}
    - run: muster
    - write: {text: "**On guard for <villain>: <mob> × <foe>.** *<foe.flavor>* <guard_habits>"}

  lair:
    - {draw: foe, from: monsters, where: fair_foe and kind != villain.kin, with: {map_tokens: 0}}
    - run: muster
    - run: stash
    - write:
        text: >-
          **Squatting here: <mob> × <foe>.** *<foe.flavor>* <lair_habits> In the hoard is
          **<villain.bane>**, which <villain> dreads.

  danger:
    - {pick: hazard, from: hazards}
    - run: stash
    - write: {text: "**<hazard.name>.** <hazard.text> A dead scavenger's pack lies just beyond."}

  meeting:
    - write:
        text: >-
          **<witness>**, <witness.about>, is hiding here and wants <witness.wants>. A sneeze gives away the secret way in.
          Kindness or a friendly reaction earns the truth, and a secret: <villain> dreads <villain.bane>, now lost in the <den>.

  last_stand:
    - {pick: place, from: hearts, where: area = site.area}
    - {pick: foe, from: villain}
    - set:
        finale: yes
        full_hp: 5 * ((higher of 2 and (4 * seats - (4 if level else 7))) * hp_a_player / 20)
        per_box: higher of 2 and (full_hp / 20)
        swings: higher of 1 and (seats - 1)
    - run: stash
    - write:
        text: >-
          **<villain>** <villain.found>. *“<villain.line>”* Any guards who fled are here too. If the party
          has <villain.bane>, using it takes an action and works once: <villain.bane_does>. The villain loses a turn and <5 * per_box> hit points.

  # Monsters are runts where whole ones would exceed the budget.
  muster:
    - set:
        mob: lower of 10 and (higher of 1 and ((budget + foe.hp * 2 / 3) / foe.hp))
        per_box: (lower of foe.hp and (budget / mob)) / 5

  stash:
    - {draw: find, from: artifacts, where: fair_find}
    - {draw: goods, from: trade_goods}
    - set: {tabs: 2d6 * 5 * (level + 1)}

tables:
  # Tuned with benchmarks/fights. budget and boss_hp are hit points for each player.
  short_grades:
    by: level
    0: {name: Funnel, peril: 4, budget: 40, boss_hp: 39}
    1-2: {name: Scrap, peril: 2, budget: 20, boss_hp: 55}
    3: {name: Iron, peril: 2, budget: 22, boss_hp: 58}
    4-5: {name: Steel, peril: 2, budget: 24, boss_hp: 70}
    6: {name: Spark, peril: 3, budget: 24, boss_hp: 57}
    7-8: {name: Beam, peril: 3, budget: 20, boss_hp: 53}
    9-10: {name: Laser, peril: 3, budget: 22, boss_hp: 66}
    11-15: {name: Plasma, peril: 3, budget: 28, boss_hp: 67}
    16-19: {name: Rail, peril: 3, budget: 34, boss_hp: 78}
    20: {name: Siege, peril: 4, budget: 45, boss_hp: 78}

  scene_roles: [Guards, Lair, Hazard, Witness]

  adventure_titles:
    - <villain.banner> at <site>
    - <villain.banner> for <town>
    - <title_words> at <site>
    - Nobody Leaves <site>
    - <villain> Must Be Stopped
    - From <town> to <site>

  title_words: [Bad Day, Last Stand, Hard Rain, High Noon, Big Trouble, Blood and Rust, Glow Season, Closing Time]

  closers:
    - Bring a crowbar.
    - The last party sent back one boot.
    - The pay is poor, but you keep what you can carry.
    - Some of the buttons there have never been pushed.
    - It is probably nothing.
    - You are the best that they can afford.

  town_thanks:
    - throws a feast, mostly of turnip
    - names a latrine after each survivor
    - unveils a statue of the wrong people
    - declares a holiday, ending at noon
    - asks the party to wash before coming any closer
    - mentions, while everyone is here, one more small job

  towns: [Low Battery, Yield, Two Pumps, Soft Shoulder, New Gravel, Merge, Fort Laundry, Last Exit,
          Wet Paint, Hope Adjacent, Drive-Thru, Little Crater]

  patrons:
    - Mayor Two-Hats
    - Granny Voltmeter
    - Sheriff Okra
    - Deacon Hubcap
    - the Widow Sprocket
    - Doctor Leech
    - the town's only cow
    - the oldest jukebox in town

  hooks:
    - <capital patron> offers <fee> tabs a head to put a stop to it.
    - The party has drunk <fee> tabs a head on credit, and <patron> will pay the bill if this ends.
    - <capital patron> held a lottery to pick heroes, with <fee> tabs for each winner. Every ticket had your names on it.
    - Three scouts went to look and one hat came back. <capital patron> has raised the pay to <fee> tabs each.
    - <capital patron> has a pardon and <fee> tabs for each of you. Never mind what the pardon is for.
    - <capital patron> dreamed that you would fix it, and has bet heavily. Your cut is <fee> tabs each.

  complications:
    - {name: Inside job, text: "<capital patron> sold <villain> the way into <town>, and is now tidying up. The signed receipt is on the villain, and is worth double pay. Cornered, <patron> fights: AC 12, Mind 11, <bystander> hit points, d20+3 for 2d6."}
    - {name: Rivals, text: "A rival crew, the Finders Keepers, is ten minutes behind. They grab any haul left for a moment, and flattery can recruit them. All three have AC 13, Mind 11, <bystander> hit points and d20+3 for 1d8, but would rather run."}
    - {name: Stowaway, text: "A child from <town> has followed the party, and turns up once it is too late to send her home. She has 6 hit points, no fear, and fits through vents."}
    - {name: Storm, text: "A glow storm is rolling over <site>. After the fourth circle, each further tick deals everyone 1d6 (CON save <dc> for none)."}
    - {name: Wired witness, text: "<witness> is bugged and does not know it. <villain> hears all that is said nearby, and goes first in the finale unless fed a lie. The bug is in one ear."}
    - {name: Load-bearing villain, text: "Only <villain> keeps <site> standing. After the finale everyone runs: two DEX saves (<dc>), with <peril>d6 for each failure."}
    - {name: A better offer, text: "After the first fight, <villain> comes on the loudspeakers and offers triple pay for the head of <patron>. The money is real. Their old employer has AC 12, Mind 11, <bystander> hit points and d20+3 for 2d6."}
    - {name: Hiccuping time, text: "A rift makes time skip. The first character to fall wakes a minute earlier, unhurt, beside their own corpse. The corpse follows them about."}
    - {name: Family, text: "<witness> is the only friend that <villain> ever had, and begs for mercy. Brought to the finale, the friend can win a surrender at half hit points."}
    - {name: Pilgrims, text: "Thirty pilgrims have come to worship <villain>, and get in the way of everything. Any showy miracle converts them to the party. If provoked, 1d6 of them fight: AC 10, Mind 9, 5 hit points, d20 for 1d4."}

  witnesses:
    - {name: Mop Unit Nine, about: a cleaning robot with bad nerves, wants: one room to stay clean}
    - {name: Professor Nibbles, about: a lab rabbit with tenure, wants: credit for any discoveries}
    - {name: Half of Steve, about: the cheerful victim of a teleporter, wants: news of the other half}
    - {name: Fern, about: a talking houseplant, wants: to be carried to a window}
    - {name: Corporal Yesterday, about: a freshly thawed soldier, wants: to hear that the war was won}
    - {name: Pockets Malone, about: a thief with five arms and four slings, wants: a share of the loot}
    - {name: Sister Antenna, about: a nun who receives traffic reports, wants: an escort home}
    - {name: Little Tuesday, about: a huge and timid mutant, wants: a light and a hand to hold}
    - {name: The Other Gary, about: the last of forty clones, wants: a name of his own}
    - {name: Madame Coinslot, about: a fortune-teller built into a booth, wants: to have her own fortune told}

  hazards:
    - {name: Live floor, text: "A cable twitches in ankle-deep water. Waders take <peril>d6 (CON save <dc> for half). The breaker is in plain sight, 10 m away."}
    - {name: Sneezing mold, text: "Orange fur coats everything, and bursts at any loud noise for <peril>d6 (CON save <dc> for none). Wetting it makes it safe."}
    - {name: Upside-down patch, text: "Litter lies on the ceiling. Whoever walks in falls up for <peril>d6 (DEX save <dc> for none). A rope makes it easy."}
    - {name: Polite turret, text: "It asks for a password, then fires for <peril>d6 (DEX save <dc> for none). The password is taped to its side."}
    - {name: Leaking drums, text: "A green puddle hums across the way. Crossing deals <peril>d6 of radiation (CON save <dc> for half). The empty drums float."}
    - {name: The last advertisement, text: "A screen still plays it. Watchers take <peril>d6 and crave a soda (PSY save <dc> for neither). It is safe in a mirror."}
    - {name: Roaming rift, text: "A slit in the air drifts toward warmth. Passers-by lose <peril>d6 and a shoe (LK save <dc> for neither). A flame lures it off."}
    - {name: Tired ceiling, text: "One bent mop holds up the roof. Each person who squeezes past makes a DEX save (<dc>) or takes <peril>d6. A feat of strength can hold it."}

  guard_habits:
    - The watch is half asleep, and a quiet party gets a free round.
    - The watch expects a delivery, and anyone with a box can walk through.
    - A gong hangs here. If it is struck, tick the clock twice.
    - The watch has been shamefully neglected, and a good gift buys a blind eye.
    - A captive from <town> dangles in a cage, shouting unhelpful tactics.
    - A barricade gives the watch +2 AC until someone gets around it.

  lair_habits:
    - It is mealtime, and a distraction would work.
    - All is snoring and stillness, but the floor is covered in cans.
    - An old grudge against <villain> makes an alliance possible.
    - The first attack comes from above.
    - Anything shiny will be taken as tribute, once.
    - A noisy tantrum is under way, and covers any footsteps.
