# Games that look like slips and are not.
--- # a guard on its own value
tables:
  jobs: [{name: Cook, pay: 2, kit: [Pan, Salt]}, {name: Scout, pay: 3, kit: [Map]}]
character:
  - write: {name: No. <1d100000>}
  - {pick: job, from: jobs, if: not job}
--- # a total that starts blank
character:
  - write: {name: No. <1d100000>}
  - add: {luck: 1}
  - set: {wit: higher of wit and 3}
sheet: {rows: [[{badges: [{label: Badge, value: "<luck + wit>"}]}]]}
--- # a value that only some get
tables:
  jobs: [{name: Cook, pay: 2, kit: [Pan, Salt]}, {name: Scout, pay: 3, kit: [Map]}]
character:
  - write: {name: No. <1d100000>}
  - {pick: job, from: jobs}
  - {if: job is Cook, set: {pans: 2}}
  - set: {load: pans + 1}
--- # a value from the level before
character:
  - write: {name: No. <1d100000>}
level_up:
  - set: {last: gift}
  - {choose: gift, from: [A, B], where: item != last}
--- # room in two lists
tables:
  jobs: [{name: Cook, pay: 2, kit: [Pan, Salt]}, {name: Scout, pay: 3, kit: [Map]}]
formulas: {room: 9 - total of a.pay - total of b.pay}
character:
  - write: {name: No. <1d100000>}
  - {gain: a, from: jobs, where: pay under room}
  - {gain: b, from: jobs, where: pay under room}
--- # the row's own level
tables: {spells: [{name: A, level: 1}]}
character:
  - write: {name: No. <1d100000>}
  - {gain: known, from: spells, where: level at most 2}
--- # a field that one row has
tables:
  weapons:
    - {name: W0, damage: d6}
    - {name: W1, damage: d6}
    - {name: W2, damage: d6}
    - {name: W3, damage: d6}
    - {name: Net, page: 12, range: 5}
character:
  - write: {name: No. <1d100000>}
  - {pick: weapon, from: weapons}
sheet: {rows: [[{badges: [{label: Badge, value: "<weapon.damage><weapon.range>"}]}]]}
--- # a label beside its value
tables:
  jobs: [{name: Cook, pay: 2, kit: [Pan, Salt]}, {name: Scout, pay: 3, kit: [Map]}]
rules:
  A: [{each: jobs, show: [pay, <pay>]}, See jobs.md or e.g. a < b.]
--- # text that names a table
tables:
  jobs: [{name: Cook, pay: 2, kit: [Pan, Salt]}, {name: Scout, pay: 3, kit: [Map]}]
character:
  - write: {name: No. <1d100000>}
  - write: {source: jobs}
  - {pick: job, from: <source>}
--- # a choice that is handled before the others are looked up
character:
  - write: {name: Ada}
  - set: {might: 1, skills: 1}
  - {choose: advance, from: [Might, Skill]}
  - {if: advance is Skill, add: {skills: 2}, else: [{add: {<advance>: 1}}]}
--- # names that are merely alike
character: [{write: {name: Ada}}, {set: {con: 3d6, age: 20, rage: 1, skill: 1, skills: 2}}]
sheet: {subtitle: <age> <skills>}
--- # a choice that is made once
character: [{write: {name: Ada}}]
level_up:
  - {if: path is Oak, add: {hp: 2}}
  - {if: level = 2, choose: path, from: [Oak, Ash]}
--- # a word that chose the rows
tables: {gear: [{name: Anvil, bulky: yes}]}
rules: {Gear: [{each: gear, where: bulky, show: [<name>, bulky]}]}
--- # a column that is empty so far
tables: {gear: [{name: Rope, notes: ""}]}
rules: {Gear: [{each: gear, show: {Item: <name>, Notes: <notes>}}]}
--- # what a character starts with
ask: {level: {default: 1, range: 1-5}}
tables: {spells: [{name: Spark, tier: 1}]}
character: [{write: {name: Ada}}, {pick: first, from: spells, where: tier at most level}]
--- # a weight that is pounds
tables:
  gear: |
    name,weight
    Rope,10
    Nail,1
character: [{write: {name: Ada}}, {gain: pack, from: gear}]
derived: {load: total of pack.weight}
--- # text and a total that are built on themselves
character:
  - write: {name: Ada}
  - write: {story: <story> Born.}
  - add: {gold: gold + 1}
--- # names in code, and in an address
formulas: {to_hit: 2d6}
tables: {jobs: [Cook]}
character: [{write: {name: Ada}}, {pick: job, from: jobs}]
sheet: {subtitle: "Change `to_hit`, or write to job.name@example.com"}
--- # a field that maps also use, in a game with no map
tables: {towns: [{name: Brill, on_map: yes}]}
rules: {Towns: [{each: towns, where: on_map, text: <name>}]}
--- # a total that is started at nothing
character: [{write: {name: Ada}}, {add: {gold: 0}}, {set: {gold: d6}}]
--- # braces in a label that has no gaps
labels: {player: "{Player}"}
