# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: Sleeper Service
about: You are the staff of a night train, with two hundred sleepers aboard and something going wrong. Put it right before dawn, and wake nobody.
credit: An example game for Ruinpress, under the MIT licence.

look:
  color: "#24407a"
  icon: steam-locomotive
  heading_font: Courier Prime
  frame: round
  badge: circle
  groups:
    Level 1: {color: "#24407a", icon: ticket}
    Level 2: {color: "#1c6b57", icon: lantern}
    Level 3: {color: "#8a5a12", icon: pocket-watch}
    Level 4: {color: "#8a1c3c", icon: whistle}
    Level 5: {color: "#4b2a7d", icon: moon}

ask:
  level: {default: 1, range: 1-5}

scores:
  skills:
    names: [Tact, Tinkering, Cookery, Paperwork, Listening, Nerve]
    chart: ladder
    min: -1
    max: 5

formulas:
  fair: 1
  hard: 3
  desperate: 5

tables:
  ladder:
    by: score
    -1: {bonus: -1, word: Clumsy}
    0: {bonus: 0, word: Green}
    1: {bonus: 1, word: Handy}
    2: {bonus: 2, word: Practised}
    3: {bonus: 3, word: Expert}
    4: {bonus: 4, word: Famous}
    5: {bonus: 5, word: Legendary}
  ranks:
    by: level
    1: {name: Attendant, pay: 2.5, berth: a shelf in the linen cupboard}
    2: {name: Steward, pay: 3.5, berth: a bunk over the wheels}
    3: {name: Senior Steward, pay: 4.5, berth: a bunk with a curtain}
    4: {name: Conductor, pay: 6.5, berth: in a shared compartment}
    5: {name: Train Master, pay: 9.5, berth: behind a door that locks}
  postings:
    roll: d6
    1: {name: First-class sleeper, skill: Tact, icon: bed, keepsake: a duchess's hot-water bottle}
    2: {name: Footplate, skill: Tinkering, icon: steam-locomotive, keepsake: a spanner that fits most things}
    3: {name: Dining car, skill: Cookery, icon: cooking-pot, keepsake: a silver egg cup}
    4: {name: Mail van, skill: Paperwork, icon: envelope, keepsake: a stamp marked URGENT}
    5: {name: Night corridor, skill: Listening, icon: lantern, keepsake: felt overshoes}
    6: {name: Brake van, skill: Nerve, icon: lever, keepsake: a red flag}
  events:
    - Snow held you in a cutting for <1d4 + 1> days, and you kept the stove lit.
    - You delivered a baby between two countries. Both still write.
    - You left a carriage at a junction. It has not been mentioned since.
    - You hid a stowaway, who is now a magistrate.
    - You walked out with the strikers for <1d6 + 1> weeks.
    - You fell for a signaller whom you only saw at sixty miles an hour.
    - You took the blame for a friend's mistake.
    - You punched the ticket of someone who was never aboard.
  first_names: [Odile, Bram, Ilka, Tobias, Neva, Casimir, Runa, Emeric, Pia, Lazlo, Wren, Anselm]
  last_names: [Varrow, Quill, Dunmarsh, Ostrey, Pellam, Harbin, Tolliver, Skeat, Marlin, Oake, Brindle, Corvey, Fennick, Garrow, Lisk, Norrel]
  bonds:
    - <other> covered your shift on the worst night of your life.
    - You owe <other> <1d4 + 1> crowns, and neither of you brings it up.
    - You trained beside <other>, and copied the answers.
    - <other> knows why you never get off at the last stop.
  knacks:
    - {name: Soft Tread, level: 1, icon: footprint, text: Cross a whole carriage unheard.}
    - {name: Fresh Pot, level: 1, icon: teapot, text: Serve tea to a colleague. They clear 1 Weariness.}
    - {name: Good with Faces, level: 1, icon: spectacles, text: Say where a passenger boarded and who saw them off.}
    - {name: Lost Property, level: 1, icon: umbrella, text: Produce any everyday thing that fits on a luggage rack.}
    - {name: Pass Key, level: 2, icon: key, text: Open any lock that the railway owns.}
    - {name: Rail Ear, level: 2, icon: human-ear, text: Ask the GM what is wrong with the train. The answer is true.}
    - {name: Bylaw Nine, level: 3, icon: book-cover, text: Quote a rule. One official obeys it until the next stop.}
    - {name: Lullaby, level: 3, icon: musical-notes, text: Clear 2 Stir.}
    - {name: Unscheduled Stop, level: 4, icon: whistle, text: Halt the train for ten minutes. Nobody wakes.}
    - {name: The Spare Hour, level: 5, icon: pocket-watch, text: Play the last scene again. Only the staff remember it.}
  destinations: [Saltgate, High Orrin, Port Ember, Vell Junction]
  troubles:
    - {name: The Missing Bride, lure: A wedding party has lost its bride., truth: "She is riding in the mail van, reading her own letters again."}
    - {name: The Extra Carriage, lure: The train has one carriage more than it left with., truth: "It was forgotten in a siding years ago, and its passengers still want to get home."}
    - {name: The Empty Violin Case, lure: A soloist's violin has gone from a locked berth., truth: "The soloist hid it, being too frightened to play tomorrow."}
  cars:
    - {name: Sleeping car, icon: bed}
    - {name: Kitchen, icon: cooking-pot}
    - {name: Mail van, icon: envelope}
    - {name: Luggage van, icon: suitcase}
    - {name: Observation car, icon: moon}
    - {name: Third class, icon: ticket}
  snags:
    - {name: A sleepwalker is making for the door, skill: Nerve, target: 1, level: 1}
    - {name: A colonel demands an omelette, skill: Cookery, target: 1, level: 1}
    - {name: Two families hold tickets for one berth, skill: Tact, target: 3, level: 1}
    - {name: The heating pipes start to knock, skill: Tinkering, target: 3, level: 1}
    - {name: Something is ticking in the luggage, skill: Listening, target: 3, level: 1}
    - {name: Customs want a form that does not exist, skill: Paperwork, target: 5, level: 3}
    - {name: The coupling is working loose, skill: Tinkering, target: 5, level: 4}
  clues: [A torn ticket, A cup of tea that is still warm, An unsent telegram, Wet footprints, A child who saw it all]

recipes:
  term:
    - {draw: posting, from: postings}
    - {draw: event, from: events}
    - set: {years: 1d3 + 1}
    - write: {name: <posting>}
  scene:
    - {draw: car, from: cars}
    - {draw: snag, from: snags, where: item.level at most my.level}
    - {draw: clue, from: clues}
    - write: {name: <car>, icon: <car.icon>}

character:
  - write: {name: <first_names> <last_names>}
  - {assign: skills, from: [1, 1, 0, 0, 0, -1]}
  - {make: terms, from: term, count: 1d3 + 1}
  - {each: terms, add: {<posting.skill>: 1}}
  - {pick: rank, from: ranks}
  - {gain: known, from: knacks, count: 2, where: item.level at most my.level}

level_up:
  - {choose: advance, from: skills, where: score under 5}
  - add: {<advance>: 1}
  - {gain: known, from: knacks, where: item.level at most my.level}

derived:
  service: total of terms.years
  age: 17 + service
  wage: rank.pay + 0.5 * count of terms
  best: name of highest of skills
  stamina: 4 + Nerve

sheet:
  subtitle: "**<rank>, level <level>.** Known along the line for <lowercase best>."
  rows:
    - - scores:
          - {label: Tact, value: <signed Tact>, note: "<Tact.word>\nHard: <chance of 4dF + Tact at least hard>"}
          - {label: Tinkering, value: <signed Tinkering>, note: "<Tinkering.word>\nHard: <chance of 4dF + Tinkering at least hard>"}
          - {label: Cookery, value: <signed Cookery>, note: "<Cookery.word>\nHard: <chance of 4dF + Cookery at least hard>"}
          - {label: Paperwork, value: <signed Paperwork>, note: "<Paperwork.word>\nHard: <chance of 4dF + Paperwork at least hard>"}
          - {label: Listening, value: <signed Listening>, note: "<Listening.word>\nHard: <chance of 4dF + Listening at least hard>"}
          - {label: Nerve, value: <signed Nerve>, note: "<Nerve.word>\nHard: <chance of 4dF + Nerve at least hard>"}
    - - {track: Weariness, value: stamina, note: "4 + Nerve boxes; asleep when full"}
      - badges:
          - {label: Age, value: <age>}
          - {label: Wage, value: <wage>}
    - - list: Service record
        note: <service> years
        height: 2
        body:
          - each: terms
            icon: <posting.icon>
            show: {Term: <number>, Posting: "**<posting>**\n<years> years, +1 <posting.skill>", What happened: <event>, You kept: <posting.keepsake>}
          - You earn <wage to 2 places> crowns a night, and your bed is <rank.berth>.
    - - list: Knacks
        note: each once a night
        height: 2
        body:
          - {each: known, sort: item.level, icon: <icon>, show: {Knack: "**<name>**", Level: <item.level>, Effect: <text>}}
    - - tips:
          - {label: Rolling, text: "Roll 4dF + skill. Fair is <fair>, hard is <hard>, desperate is <desperate>."}
          - {label: At your best, text: "With <lowercase best> you pass a fair task <chance of 4dF + best at least fair> of the time, and a desperate one <chance of 4dF + best at least desperate>.", blank: Your best skill is your highest.}

decks:
  knacks:
    title: Knacks
    each: knacks
    group: Level <level>
    facts: {Use: Once a night}

rules:
  Doing the job:
    - When a task could go wrong, roll 4dF and add a skill. Each Fudge die shows plus, minus or nothing. Meet the target to pass. Fair is <fair>, hard is <hard> and desperate is <desperate>. Nobody fights on this train.
    - each: ladder
      show:
        Skill: <signed bonus>
        You are: <word>
        Fair: <chance of 4dF + bonus at least fair>
        Hard: <chance of 4dF + bonus at least hard>
        Desperate: <chance of 4dF + bonus at least desperate>
  Stir and Weariness:
    - "A failed roll still gets the job done, but noisily: mark 1 Stir. At 4 Stir the whole train wakes, and everyone loses the night's wage."
    - After a roll, you may mark 1 Weariness to add 1, as often as you like. You have 4 + Nerve boxes. When they are full you sleep through the next scene, then clear them.
  Your years of service:
    - Deal +1, +1, 0, 0, 0 and -1 to your skills. Join at 17, and serve 1d3+1 terms of 1d3+1 years. For each, roll a new posting and a new event, and add 1 to the posting's skill. Then learn two level 1 knacks.
    - {each: postings, icon: <icon>, show: {d6: <roll>, Posting: <name>, Skill: <skill>}}
  Promotion:
    - Gain a level after three nights on which the train slept. Add 1 to a skill (+5 at most), and learn a knack of your level or less. Your wage is your rank's pay, plus half a crown for each term served.
    - {each: ranks, show: {Level: <roll>, Rank: <name>, Crowns a night: <pay to 2 places>}}
  Knacks:
    new_page: yes
    columns: 1
    body:
      - Each works once a night, with no roll.
      - {each: knacks, icon: <icon>, show: {Knack: "**<name>**", Level: <level>, Effect: <text>}}
  What happened in each term:
    columns: 1
    body:
      - {each: events, show: {d8: <roll>, Event: <name>}}

adventure:
  recipe:
    - {pick: trouble, from: troubles}
    - {pick: destination, from: destinations}
    - {make: scenes, from: scene, count: 4}
    - set: {tip: 1.5 * level * players}
    - write:
        title: <trouble>
        pitch: <trouble.lure> The train reaches <destination> at dawn.
  opening:
    - <pitch>
    - "**The truth.** <trouble.truth>"
    - "**If nobody wakes,** the staff share <tip> crowns in tips."
  page:
    Along the train:
      - each: scenes
        body:
          - "### <number>. <name>"
          - "<snag>. Roll <snag.skill>, target <snag.target>. **Clue:** <lowercase clue>."
    Dawn:
      - After the last scene, ask the players what they think happened. If they are close, one fair roll puts it right; if not, it is desperate.
      - "Stir: [boxes 4]"
  differ: [trouble]

party:
  mix: [best]
  differ: [known]
  bond: <bonds>
  pitch: <service> years on the line, and known for <lowercase best>.
  tent: <rank>
  roster: {Rank: <rank>, Best: <best> <signed best>, Weariness: <stamina>, Wage: <wage to 2 places>, Knacks: <known>}
  cards: [{deck: knacks, each: known}]
