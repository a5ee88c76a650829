format: 1
title: Lantern Café
about: Night porters keep a haunted café open.
look: {color: "#7a3b12", icon: lantern-flame, frame: box}
ask:
  level: {default: 1, range: 1-3}
formulas:
  test: 2d6
scores:
  knacks: {names: [Nerve, Wits], chart: bonuses, min: 3, max: 18}
tables:
  names: [Zoë, Ivo, Maud, Renée]
  bonuses:
    by: score
    3-9: {bonus: 0}
    10-18: {bonus: 1}
  shifts:
    roll: 1d6
    1-4: {name: Dusk, pay: 2}
    5-6: {name: Midnight, pay: 5}
  tools: {file: tools.csv, roll: 1d6}
character:
  - write: {name: <names>}
  - set: {knacks: 3d6, candles: 1d4 + 2}
  - {pick: shift, from: shifts}
  - {gain: kit, from: tools, count: 2}
level_up:
  - add: {candles: 1}
derived:
  calm: 6 + Nerve.bonus
sheet:
  subtitle: Level <level>, <shift> shift
  rows:
    - - scores:
          - {label: Nerve, value: <Nerve>}
          - {label: Calm, value: <calm>}
    - - {track: Candles, value: candles}
    - - list: Kit
        body:
          - {each: kit, show: [<name>, <text>]}
decks:
  tools: {each: tools, cost: <cost>}
rules:
  Trying: Roll <test>. You succeed on 8 or more.
