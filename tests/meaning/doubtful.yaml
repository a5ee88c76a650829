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
--- # "gift" has no value yet
character:
  - write: {name: No. <1d100000>}
level_up:
  - {if: gift is Grit, add: {hp: 1}}
  - {choose: gift, from: [Grit, Luck]}
--- # is always 1
ask: {level: {default: 1, range: 1-5}}
character:
  - write: {name: No. <1d100000>}
  - set: {hp: 10 + level}
--- # "pay" is always blank
tables:
  jobs: [{name: Cook, pay: 2, kit: [Pan, Salt]}, {name: Scout, pay: 3, kit: [Map]}]
character:
  - write: {name: No. <1d100000>}
  - {pick: job, from: jobs}
  - {gain: pack, from: job.kit}
sheet:
  rows:
    - - list: Things
        body: [{each: pack, text: <pay>}]
--- # "job.pay" prints
tables:
  jobs: [{name: Cook, pay: 2, kit: [Pan, Salt]}, {name: Scout, pay: 3, kit: [Map]}]
character:
  - write: {name: No. <1d100000>}
  - {pick: job, from: jobs}
sheet: {subtitle: Earns job.pay a day}
--- # "job" prints
tables:
  jobs: [{name: Cook, pay: 2, kit: [Pan, Salt]}, {name: Scout, pay: 3, kit: [Map]}]
character:
  - write: {name: No. <1d100000>}
  - {pick: job, from: jobs}
sheet: {subtitle: "A fine {job}"}
--- # "where" does nothing
rules:
  A: [{text: Only for some, where: level over 2}]
--- # "tough" has no value yet
character: [{write: {name: Ada}}, {set: {hp: 6 + tough}}]
level_up: [{add: {tough: 1}}]
--- # "wizard" has no value yet
character:
  - write: {name: Ada}
  - {if: not wizard and d2 = 1, set: {knight: yes}}
  - {if: not knight, set: {wizard: yes}}
--- # "pack" has no value yet
tables: {gear: [{name: Rope, bulk: 1}]}
character:
  - write: {name: Ada}
  - {gain: held, from: gear, where: bulk at most 6 - total of pack.bulk}
  - {gain: pack, from: gear}
--- # "old_hp" has no value yet
character: [{write: {name: Ada}}]
level_up: [{add: {hp: 2}}]
derived: {gained: hp - old_hp, old_hp: hp}
--- # Nothing uses "skills"
character: [{write: {name: Ada}}, {set: {skill: 1}}, {add: {skills: 2}}]
sheet: {subtitle: <skill>}
--- # Nothing uses "trial"
character: [{write: {name: Ada}}, {set: {trail: 2, trial: 3}}]
sheet: {subtitle: <trail>}
--- # Nothing uses "chrages"
tables: {wands: [Ash]}
character: [{write: {name: Ada}}, {gain: kit, from: wands, with: {charges: d6}}, {gain: kit, from: [Elm], with: {chrages: d6}}]
sheet: {subtitle: <kit.charges>}
--- # the field "prize"
tables: {gear: [{name: Rope, price: 3}, {name: Pole, price: 1}, {name: Cup, prize: yes}]}
rules: {Gear: [{each: gear, show: [<name>, <price>]}]}
--- # "job.bonus" is always blank
tables: {jobs: [Cook], races: [{name: Elf, bonus: 1}]}
character: [{write: {name: Ada}}, {pick: job, from: jobs}, {pick: race, from: races}, {set: {hp: 5 + job.bonus + race.bonus}}]
--- # "ac" is always blank
tables: {arms: [{name: Axe, damage: d8}], mail: [{name: Coat, ac: 2}]}
rules:
  Gear:
    - {each: arms, show: {Item: <name>, AC: <ac>}}
    - {each: mail, show: {Item: <name>, AC: <ac>}}
--- # "combat" is always blank
character: [{write: {name: Ada}}, {set: {combat: 2}}]
rules: {Fights: The base chance is <chance of 2d6 + combat at least 8>.}
--- # no step gives that score
scores: {stats: {names: [STR, LUCK]}}
character: [{write: {name: Ada}}, {set: {STR: 3d6}}]
sheet: {rows: [[{scores: [{label: Luck, value: <LUCK>}]}]]}
--- # "player" is always blank
character: [{write: {name: Ada}}]
party: {roster: {Player: <player>}}
--- # "might" prints
character: [{write: {name: Ada}}, {set: {might: 3}}]
sheet: {rows: [[{badges: [{label: Key, value: might}, {label: Might, value: <might>}]}]]}
--- # "slow" prints
character: [{write: {name: Ada}}, {set: {slow: yes}}]
sheet: {rows: [[{badges: [{label: Speed, value: slow, if: slow}]}]]}
--- # "ranged" prints
tables: {arms: [{name: Bow, ranged: yes}]}
rules: {Arms: [{each: arms, show: {Arm: <name>, Kind: ranged}}]}
--- # "gems" prints
tables: {gems: [Opal, Jet]}
loot: {recipe: [{write: {name: <1d6 + 1> gems}}, {gain: finds, from: gems}], haul: [<finds>]}
--- # "chance of d20 at least dc" prints
tables: {locks: [{name: Latch, dc: 5}]}
rules: {Locks: [{each: locks, show: {DC: <dc>, Odds: chance of d20 at least dc}}]}
--- # "d6 + might" just as it is typed
tables: {arms: [{name: Axe, damage: d6 + might}]}
character: [{write: {name: Ada}}, {set: {might: 2}}, {pick: arm, from: arms}]
sheet: {subtitle: <arm.damage>}
--- # adds to "gold" is lost
recipes: {work: [{add: {gold: 5, age: 1}}], robbery: [{set: {gold: 0}}]}
character: [{write: {name: Ada}}, {run: work}, {run: robbery}]
--- # with itself
tables: {spells: [{name: A, level: 1}, {name: B, level: 2}]}
character: [{write: {name: Ada}}, {gain: known, from: spells, where: level / 2 * 2 = level}]
--- # never "Magic"
tables: {skills: [Climb], later_skills: [Magic]}
character: [{write: {name: Ada}}, {set: {magic: 2}}, {gain: known, from: skills}, {if: known has Magic, add: {magic: 1}}]
--- # never "None"
character: [{write: {name: Ada}}, {set: {armor: d2}}, {if: armor is None, set: {fast: yes}}]
--- # The heading says d6
tables: {moods: {roll: d8, 1-6: Low, 7-8: Only with a bonus}}
rules: {Moods: [{each: moods, show: {d6: <roll>, Mood: <name>}}]}
--- # "rank" has no value yet
character: [{write: {name: Ada}}, {add: {pay: 1 + rank}}, {add: {rank: 1}}]
--- # "best" has no value yet
character:
  - write: {name: Ada}
  - {if: d20 over best, do: [{set: {second: best}}, {set: {best: d20}}]}
--- # "job.armor" is always blank
tables: {jobs: [Cook], races: [{name: Elf, armor: 1}]}
character: [{write: {name: Ada}}, {pick: job, from: jobs}, {pick: race, from: races}, {set: {a: job.armor, b: race.armor}}]
--- # "rare" is always blank
tables: {arms: [Axe], spells: [{name: Zap, rare: yes}]}
character:
  - write: {name: Ada}
  - {gain: kit, from: arms, where: rare}
  - {gain: kit, from: spells, where: rare}
--- # "ritual" prints
tables: {spells: [{name: Zap, ritual: 10 minutes}]}
decks: {rituals: {each: spells, subtitle: ritual}}
--- # such as "board"
tables: {jobs: [{name: Cook, pay: board}]}
character: [{write: {name: Ada}}, {pick: job, from: jobs}, {if: job is not Cook, set: {gold: job.pay * 2}}]
--- # adds to "story" is lost
character:
  - write: {name: Ada}
  - {if: d2 = 1, write: {story: <story> War came.}}
  - write: {story: Born.}
