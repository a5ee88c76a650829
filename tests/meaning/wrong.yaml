# Games that loading refuses. A comment on the line to blame has words of the message | words of its remedy.
--- # read before it is set
character:
  - write: {name: No. <1d100000>}
  - set: {hp: 10 + con} # "con" has no value yet: it is set later | Move that step
  - set: {con: 3d6}
--- # read through a formula
formulas: {most: 10 + con}
character:
  - write: {name: No. <1d100000>}
  - set: {hp: most} # "con" has no value yet | Move
  - set: {con: 3d6}
sheet: {rows: [[{badges: [{label: Badge, value: "<most>"}]}]]}
--- # read through a field
tables: {jobs: [{name: A, hp: 8 + con}]}
character:
  - write: {name: No. <1d100000>}
  - {pick: job, from: jobs}
  - set: {hp: job.hp + 0} # "con" has no value yet | Move
  - set: {con: 3d6}
--- # read through a row's text
tables:
  boasts: [Lifts <con> sacks] # "con" has no value yet | Move
character:
  - write: {name: No. <1d100000>}
  - {pick: boast, from: boasts}
  - set: {con: 3d6}
--- # a group read before it is set
scores: {stats: {names: [STR, DEX, WIL], chart: bonus}}
tables:
  bonus: {by: score, 1-9: {mod: -1}, 10-20: {mod: 1}}
character:
  - write: {name: No. <1d100000>}
  - set: {best: highest of stats} # has no value yet | Move
  - set: {stats: 3d6}
--- # a list read before it is gained
tables:
  weapons:
    - {name: W0, damage: d6}
    - {name: W1, damage: d6}
    - {name: W2, damage: d6}
    - {name: W3, damage: d6}
character:
  - write: {name: No. <1d100000>}
  - set: {held: count of pack} # "pack" has no value yet | Move
  - {gain: pack, from: weapons}
--- # a derived value in the recipe
derived: {ac: 10}
character:
  - write: {name: No. <1d100000>}
  - set: {guard: ac + 1} # derived values are worked out after | Set it in a step
--- # derived values out of order
character:
  - write: {name: No. <1d100000>}
derived:
  dodge: ac + 1 # "ac" has no value yet | below ac
  ac: 10
--- # an add that is wiped out
character:
  - write: {name: No. <1d100000>}
  - add: {hp: 2} # adds to "hp" is lost | Move
  - set: {hp: 1d6}
--- # a field that hides a value
tables: {spells: [{name: A, level: 1}]}
character:
  - write: {name: No. <1d100000>}
  - {gain: known, from: spells, where: item.level at most level} # row's level with itself | my.level
--- # hidden inside a formula
formulas: {top: level + 1}
tables: {spells: [{name: A, level: 1}]}
character:
  - write: {name: No. <1d100000>}
sheet:
  rows:
    - - list: Things
        body: [{each: spells, where: level under top, text: <name>}] # with itself | my.level
--- # one row's field misspelt
tables:
  weapons:
    - {name: W0, damage: d6}
    - {name: W1, damage: d6}
    - {name: W2, damage: d6}
    - {name: W3, damage: d6}
    - {name: Axe, damgae: d8} # "damgae" | Did you mean "damage"?
character:
  - write: {name: No. <1d100000>}
  - {pick: weapon, from: weapons}
sheet: {rows: [[{badges: [{label: Badge, value: "<weapon.damage>"}]}]]}
--- # a field that no row in reach has
tables:
  jobs: [{name: Cook, pay: 2, kit: [Pan, Salt]}, {name: Scout, pay: 3, kit: [Map]}]
  foes: [{name: Rat, pays: 1}]
character:
  - write: {name: No. <1d100000>}
  - {pick: job, from: jobs}
sheet: {rows: [[{badges: [{label: Badge, value: "<job.pays>"}]}]]} # "job.pays" is always blank | Did you mean "pay"?
--- # a where that no row can pass
tables:
  jobs: [{name: Cook, pay: 2, kit: [Pan, Salt]}, {name: Scout, pay: 3, kit: [Map]}]
  foes: [{name: Rat, rare: yes}]
character:
  - write: {name: No. <1d100000>}
  - {gain: past, from: jobs, where: rare} # "rare" is always blank | kit, name, pay
--- # a field without its owner
tables:
  jobs: [{name: Cook, pay: 2, kit: [Pan, Salt]}, {name: Scout, pay: 3, kit: [Map]}]
character:
  - write: {name: No. <1d100000>}
  - {pick: job, from: jobs}
  - set: {gold: pay * 10} # "pay" is always blank | Did you mean "job.pay"?
--- # a character's value in the rules
character:
  - write: {name: No. <1d100000>}
  - set: {might: 3}
rules:
  Fights: Roll under <might>. # one of a character's values | as a word
--- # scratch work on the sheet
character:
  - write: {name: No. <1d100000>}
  - set: {_die: 3}
sheet: {rows: [[{badges: [{label: Badge, value: "<_die>"}]}]]} # scratch work | Take the _ off
--- # a table to mix
tables:
  jobs: [{name: Cook, pay: 2, kit: [Pan, Salt]}, {name: Scout, pay: 3, kit: [Map]}]
character:
  - write: {name: No. <1d100000>}
  - {pick: job, from: jobs}
party: {mix: [jobs]} # "jobs" is a table | Did you mean "job"?
--- # a value without brackets
character:
  - write: {name: No. <1d100000>}
  - set: {might: 3}
sheet: {rows: [[{badges: [{label: Might, value: "Might"}]}]]} # "Might" prints just as it is typed | <Might>
--- # a sum without brackets
character:
  - write: {name: No. <1d100000>}
  - set: {might: 3}
sheet: {rows: [[{badges: [{label: Badge, value: "10 + might"}]}]]} # just as it is typed | <10 + might>
--- # a cell without brackets
tables:
  jobs: [{name: Cook, pay: 2, kit: [Pan, Salt]}, {name: Scout, pay: 3, kit: [Map]}]
rules:
  Jobs: [{each: jobs, show: {Job: <name>, Wage: pay}}] # "pay" prints | <pay>
--- # a name without brackets
tables:
  jobs: [{name: Cook, pay: 2, kit: [Pan, Salt]}, {name: Scout, pay: 3, kit: [Map]}]
character:
  - write: {name: jobs} # "jobs" prints | <jobs>
--- # a half that is 0
character:
  - write: {name: No. <1d100000>}
  - set: {load: 1/2} # is 0, since division rounds down | 0.5
--- # is, for =
tables:
  jobs: [{name: Cook, pay: 2, kit: [Pan, Salt]}, {name: Scout, pay: 3, kit: [Map]}]
character:
  - write: {name: No. <1d100000>}
  - {pick: job, from: jobs}
  - {pick: rival, from: jobs, where: item is not job} # as it is typed | = job
--- # is, before over
character:
  - write: {name: No. <1d100000>}
  - {if: level is over 3, set: {old: yes}} # it is a number | level over 3
--- # a misspelt row
tables:
  jobs: [{name: Cook, pay: 2, kit: [Pan, Salt]}, {name: Scout, pay: 3, kit: [Map]}]
character:
  - write: {name: No. <1d100000>}
  - {pick: job, from: jobs}
  - {if: job is Scuot, set: {map: yes}} # never "Scuot" | "Scout"
--- # one row that is no number
tables: {jobs: [{name: A, pay: 2}, {name: B, pay: tips}]} # text, such as "tips" | Use a number
character:
  - write: {name: No. <1d100000>}
  - {pick: job, from: jobs}
  - set: {gold: job.pay * 2}
--- # one row's table misspelt
tables:
  jobs: [{name: A, kit: tools}, {name: B, kit: tolos}] # no table "tolos" | "tools"
  tools: [Saw]
character:
  - write: {name: No. <1d100000>}
  - {pick: job, from: jobs}
  - {gain: pack, from: job.kit}
--- # a misspelt list in a haul
tables:
  jobs: [{name: Cook, pay: 2, kit: [Pan, Salt]}, {name: Scout, pay: 3, kit: [Map]}]
loot:
  recipe:
    - {gain: finds, from: jobs}
    - {gain: fidns, from: jobs} # Nothing uses "fidns" | "finds"
  haul: <finds>
--- # a chart by nothing
tables:
  ranks:
    by: levle # looked up by "levle" | "level"
    1-3: Page
character:
  - write: {name: No. <1d100000>}
  - {pick: rank, from: ranks}
--- # other dice in the heading
tables: {moods: {roll: 2d6, 2-7: Low, 8-12: High}}
rules:
  A: [{each: moods, show: {d12: <roll>, Mood: <name>}}] # says d12 | Head it 2d6
--- # a name to look up, without brackets
character:
  - write: {name: Ada}
  - set: {might: 1, wit: 1}
  - {choose: advance, from: [Might, Wit]}
  - add: {advance: 1} # holds the name of a value | <advance>
--- # a field to look up, without brackets
tables: {jobs: [{name: Cook, skill: wit}]}
character:
  - write: {name: Ada}
  - {pick: job, from: jobs}
  - add: {job.skill: 1} # cannot change the field | <job.skill>
--- # a number for a name
scores: {stats: {names: [STR, DEX]}}
character:
  - write: {name: Ada}
  - set: {stats: 3d6}
  - swap: [STR, <highest of stats>] # is a number | name of highest of
--- # an add that is wiped out under a condition
character:
  - write: {name: Ada}
  - set: {hp: 1}
  - if: d2 = 1
    do:
      - {if: d2 = 1, add: {hp: 2}} # is lost | Move
      - set: {hp: 1d6}
--- # a field that the heading names
tables: {jobs: [{name: Cook, pay: 2}], gear: [{name: Pan, cost: 1}]}
rules:
  Jobs: [{each: jobs, show: {Pay: <cost>}}] # "cost" is always blank | pay, roll
--- # a cell without brackets, of a field that chose the rows
tables: {jobs: [{name: Cook, job_pay: 2}]}
rules:
  Jobs: [{each: jobs, where: job_pay over 1, show: {Wage: job_pay}}] # "job_pay" prints | <job_pay>
--- # the row itself without brackets
tables: {jobs: [{name: Cook, pay: 2}]}
rules:
  Jobs: [{each: jobs, show: {Wage: item.pay}}] # "item.pay" prints | <item.pay>
