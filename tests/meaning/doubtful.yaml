# Games that get one note. Each is headed by words of it.
--- # rolls on the table again
tables:
  jobs: [{name: Cook, pay: 2, kit: [Pan, Salt]}, {name: Scout, pay: 3, kit: [Map]}]
character:
  - write: {name: No. <1d100000>}
  - {pick: job, from: jobs}
  - set: {gold: jobs.pay}
--- # Nothing runs the recipe
character:
  - write: {name: No. <1d100000>}
recipes: {rest: [{add: {hp: 1}}]}
--- # taken for a repeat
tables: {a: [Rope, Saw], b: [Rope]}
character:
  - write: {name: No. <1d100000>}
  - {gain: kit, from: a}
  - {gain: kit, from: b}
--- # which no page prints
tables: {a: {roll: d2, 1: Mud, 2: <c>}, c: [X]}
rules: {A: [{each: a, show: [<roll>, <name>]}]}
--- # may have no value yet
tables:
  jobs: [{name: Cook, pay: 2, kit: [Pan, Salt]}, {name: Scout, pay: 3, kit: [Map]}]
character:
  - write: {name: No. <1d100000>}
  - {if: d2 = 1, pick: job, from: jobs}
  - set: {gold: job.pay}
  - {if: not job, pick: job, from: jobs}
--- # has no "rank"
tables: {arts: [{name: A, rank: 1}, {name: B, rank: 1}, {name: C, rank: 2}, {name: D, rank: 2}, E]}
character: [{write: {name: Ada}}, {pick: art, from: arts, where: rank under 2}]
--- # rounds down, though
tables: {jobs: [{name: A, pay: 2.5}]}
character: [{write: {name: Ada}}, {pick: job, from: jobs}, {set: {years: d6, wage: job.pay + years / 20}}]
--- # for the row itself
tables: {finds: [Mud, Roll on gems], gems: [Opal]}
character: [{write: {name: Ada}}, {pick: find, from: finds}]
--- # has nothing to print
rules: {Fighting: Roll high., Fightng: {icon: anchor}}
--- # "ranged"
tables: {arms: [{name: Bow, range: 60}, {name: Sling, ranged: yes}]}
rules: {Arms: [{each: arms, show: [<name>, <range>]}]}
--- # "class" has no value yet
tables: {classes: [{name: Thief, bonus: 1}]}
formulas: {hit_roll: 1d4 + class.bonus}
character: [{write: {name: Ada}}, {set: {hp: hit_roll}}]
level_up: [{pick: class, from: classes, if: not class}, {add: {hp: hit_roll}}]
--- # which is no value
tables: {mods: {by: score, 1-9: Low, 10-18: High}}
character: [{write: {name: Ada}}, {pick: mod, from: mods}]
