# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: Low Water
about: The canal has sunk nine feet, and there are doors in its walls. Your crew has one barge, one debt, and until the sluices open to carry out what it can.
credit: Low Water is an example game for Ruinpress, under the MIT licence.

look:
  color: "#1f5560"
  icon: anchor
  frame: torn
  badge: circle

scores:
  abilities: {names: [Heave, Footing, Nerve], chart: edges, min: 3, max: 18}

formulas:
  slots: 9 + Heave.edge

character:
  - write: {name: <given_names> <family_names>}
  - set: {Heave: 3d6 reroll 1s once, Footing: 3d6 reroll 1s once, Nerve: 3d6 reroll 1s once}
  - {pick: trade, from: trades}
  - swap: [<trade.favourite>, <name of highest of abilities>]
  - {gain: scars, from: old_scars, count: 1d2}
  - {each: scars, add: {<ability>: change}}
  - set: {grit: 2 + 1d6 with advantage, pence: 3d6x10}
  - {gain: pack, from: basics, count: all}
  - {gain: pack, from: trade.extras}
  - {gain: pack, from: weapons}
  - {gain: pack, from: clothing}
  - {gain: pack, from: oddments}

derived:
  armour: total of pack.padding
  load: total of pack.pounds
  sinks_at: Heave + 10
  breath: 3 + Nerve.edge
  pace: 30 + 5 * Footing.edge

sheet:
  icon: <trade.icon>
  subtitle: "**<trade>.** <trade.knack>"
  rows:
    - - scores:
          - {label: Heave, value: <Heave>, note: "<chance of d20 at most Heave>, or <chance of d20 disadvantage at most Heave> with help"}
          - {label: Footing, value: <Footing>, note: "<chance of d20 at most Footing>, or <chance of d20 disadvantage at most Footing> with help"}
          - {label: Nerve, value: <Nerve>, note: "<chance of d20 at most Nerve>, or <chance of d20 disadvantage at most Nerve> with help"}
    - - badges:
          - {label: Armour, value: <armour>}
          - {label: Blows, value: <signed Heave.edge>}
          - {label: Pace, value: <pace>}
          - {label: Slots, value: <slots>}
          - {label: Load (lb), value: <load>}
          - {label: Sinks over, value: <sinks_at>}
          - {label: Pence, value: <pence>}
          - {label: Owes, value: <trade.debt>}
    - - {track: Grit, value: grit, note: then lose Heave}
      - {track: Breath, value: breath, ticks: circles, note: rounds}
      - {checkbox: Soaked}
    - - list: Pack
        height: 1.5
        body:
          - {each: pack, where: name is not None, slots: slots, takes: bulk, show: ["**<name>:** <use>", <pounds> lb]}
    - - list: Scars
        note: already counted
        body:
          - {each: scars, text: "**<name>** (<signed change> <ability>). <text>"}
      - {notes: Salvage to sell}
    - - tips:
          - {label: Test, text: "Roll a d20 at or under the score. With help, roll two and keep the lower."}
          - {label: Fight, text: "Blows always land. Roll the weapon, add Blows, take off Armour."}
          - {label: Rest, text: "A dry turn and a swig restore 1d6 Grit (reroll 1s), unless you are Soaked."}

decks:
  turns:
    title: The Water Turns
    each: turns
    cost: <rise>
    unit: ft
    facts: {Test: <test>}

rules:
  file: rules.md
  Trades:
    columns: 1
    body:
      - {each: trades, icon: <icon>, show: {d4: <roll>, Trade: "**<name>**", Favours: <favourite>, Owes: <debt> pence, Knack: <knack>}}
  Scars:
    - {each: old_scars, show: {d6: <roll>, Scar: "**<name>**\n<text>", Change: <signed change> <ability>}}
  Gear:
    - Roll once on each d6 table, and take all the basics.
    - {each: weapons, show: {d6: <roll>, Weapon: <name>, Use: <use>, Slots: <bulk>, lb: <pounds>}}
    - {each: clothing, show: {d6: <roll>, Clothing: <name>, Use: <use>, Slots: <bulk>, lb: <pounds>}}
    - {each: oddments, show: {d6: <roll>, Oddment: <name>, Use: <use>, Slots: <bulk>, lb: <pounds>}}
    - {each: basics, show: {Basics: <name>, Use: <use>, Slots: <bulk>, lb: <pounds>}}
  Tools of the trade:
    - {each: legger_kit, show: {Trade: Legger, d2: <roll>, Tool: "<name>\n<use>", Slots: <bulk>, lb: <pounds>}}
    - {each: eeler_kit, show: {Trade: Eel-catcher, d2: <roll>, Tool: "<name>\n<use>", Slots: <bulk>, lb: <pounds>}}
    - {each: keeper_kit, show: {Trade: Lock-keeper, d2: <roll>, Tool: "<name>\n<use>", Slots: <bulk>, lb: <pounds>}}
    - {each: dragger_kit, show: {Trade: Body-dragger, d2: <roll>, Tool: "<name>\n<use>", Slots: <bulk>, lb: <pounds>}}
  Edges:
    - {each: edges, show: {Score: <roll>, Edge: <signed edge>}}

reference:
  The Water Turns:
    columns: 1
    body:
      - With no cards to hand, roll a d10. Reroll 10s, and anything that has come up this dive.
      - {each: turns, icon: <icon>, show: {No.: <roll>, Turn: "**<name>**", Rise: <rise> ft, Test: <test>, What happens: <text>}}

loot:
  tables:
    In the silt: [{each: silt, show: {d8: <roll>, Find: <name>, Pence: <worth>, Slots: <bulk>, lb: <pounds>}}]
    Strongbox: [{each: strongbox, show: {d6: <roll>, Find: <name>, Pence: <worth>, Slots: <bulk>, lb: <pounds>}}]
    Where it lies: [{each: places, show: {d6: <roll>, Place: <name>}}]
  recipe:
    - write: {name: <places>}
    - {gain: finds, from: silt, count: 1d3 + 1, with: {price: value of worth}}
  haul:
    - {each: finds, show: {Find: "**<name>**\n<text>", Pence: <price>, Slots: <bulk>, lb: <pounds>}}
    - "In all: <total of finds.price> pence and <total of finds.pounds> lb."
  finds: finds
  outside: {name: Under the mud, text: <looks>, icon: swap-bag}
  inside: {facts: {Pence: <price>, Slots: <bulk>, Weight: <pounds> lb}}

party:
  mix: [trade]
  differ: [scars]
  bond: <bonds>
  pitch: <trade.knack>
  tent: <trade>
  roster: {Trade: <trade>, Heave: <Heave>, Footing: <Footing>, Nerve: <Nerve>, Grit: <grit>, Armour: <armour>, Breath: <breath>}
  cards: [{deck: turns}]
