# yaml-language-server: $schema=../../schemas/game.json
format: 1
title: Nine Lives
about: >-
  The city is asleep, the windows are ajar, and the humans own far too many nice things.
  You are a crew of cats with a plan, a pocketless coat and nine chances to get it wrong.
credit: An example game, made for ruinpress.

look:
  color: "#8f3a12"
  icon: cat
  heading_font: Courier Prime
  frame: tab
  badge: circle
  groups:
    Shadow: {color: "#33406b", icon: ninja-mask}
    Bruiser: {color: "#8f2a1f", icon: claw-slashes}
    Darling: {color: "#96306b", icon: bow-tie}
    Mastermind: {color: "#1f6357", icon: brain}

ask:
  level: {default: 1, range: 1-5}

scores:
  approaches: {names: [Prowl, Pounce, Purr, Ponder], min: 1, max: 5}

formulas:
  room: slots - total of stash.bulk

character:
  - write: {name: <titles> <names>}
  - {pick: playbook, from: playbooks}
  - {assign: approaches, from: [4, 3, 2, 2], best: playbook.forte}
  - set: {lives: 9 - 1d3, slots: 3 + Pounce}
  - {gain: moves, from: <playbook.move_list>, count: 2}
  # Each thing must fit in the room that the ones before it left.
  - {gain: stash, from: things, count: 3, where: bulk at most room}
  - {pick: vice, from: vices}

level_up:
  - one_of:
      - {gain: moves, from: <playbook.move_list>}
      - do:
          - {choose: advance, from: approaches, where: score under 5}
          - add: {<advance>: 1}
  - set: {slots: 3 + Pounce}

sheet:
  icon: <playbook.icon>
  color: <playbook.color>
  subtitle: "**The <playbook>.** *<vice>*"
  xp: 6
  rows:
    - - scores:
          - {label: Prowl, value: <Prowl>, note: "sneak, climb, hide\n<chance of Prowl d6 count 5+ at least 1> for a hit"}
          - {label: Pounce, value: <Pounce>, note: "leap, fight, shove\n<chance of Pounce d6 count 5+ at least 1> for a hit"}
          - {label: Purr, value: <Purr>, note: "charm, beg, lie\n<chance of Purr d6 count 5+ at least 1> for a hit"}
          - {label: Ponder, value: <Ponder>, note: "watch, plan, unlatch\n<chance of Ponder d6 count 5+ at least 1> for a hit"}
    - - {track: Lives, value: lives, ticks: circles, note: spend one to undo a disaster}
      - {track: Dignity, value: Purr + 2, note: "at 0, go and sulk"}
    - - list: Moves
        height: 3
        body:
          - {each: moves, body: ["### <name>", <text>]}
      - list: Stash
        note: a box for each slot
        height: 3
        body:
          - {each: stash, icon: <icon>, show: ["**<name>**\n<text>", "[boxes <bulk>]"]}
          - {if: room over 0, text: "**Free slots**\n\n[boxes <room>]"}
    - - {notes: Grudges}
    - - tips:
          - {label: Roll, text: Take as many d6 as your approach. Each 5 or 6 is a hit.}
          - {label: Read, text: "No hits: trouble. One: it works, at a price. Two or more: as if you meant it."}
          - {label: Push, text: Mark 1 Dignity for one more die.}

decks:
  moves: {each: all_moves, group: <kind>}
  things: {each: things, group: Stash, cost: <bulk>, unit: bulk}

rules:
  The crew:
    - One of you plays the house and everyone in it. The rest are cats, and there is something in there that you want.
    - each: playbooks
      icon: <icon>
      show: {Playbook: "**<name>**\n<pitch>", Best at: <forte>}
    - Put 4 in your playbook's best approach and 3, 2 and 2 in the others. Take two moves and three things that
      fit your slots, which number 3 + Pounce. You have already lost 1d3 of your nine lives.
  Rolling:
    - Say what you do, and roll as many d6 as the approach that fits. Each 5 or 6 is a **hit**. A useful thing
      from your stash adds a die, and so does marking 1 Dignity.
    - "**No hits:** it goes wrong, and the house marks the Alarm. **One:** it works, and the house marks the Alarm.
      **Two or more:** it works, and you look wonderful."
    - each: pools
      show:
        Dice: <name>
        No hits: <chance of name d6 count 5+ = 0>
        One: <chance of name d6 count 5+ = 1>
        Two or more: <chance of name d6 count 5+ at least 2>
  The Alarm:
    - When the Alarm is full, the lights come on. Each cat gets one roll to escape with whatever they carry, and
      loses a life on no hits.
    - Spend a life at any time to undo one roll. Tell everyone how you died, and why it did not take.
  Afterwards:
    - Mark 1 XP for the prize, 1 for indulging your vice and 1 for each life lost. At 6 XP, take a move or add 1
      to an approach, up to 5. Dignity returns after a long wash.
  Things:
    - {each: things, icon: <icon>, show: {Thing: "**<name>**\n<text>", Bulk: <bulk>}}

adventure:
  recipe:
    - {pick: house, from: houses}
    - {pick: prize, from: prizes}
    - write: {title: The <house> Job, pitch: "Steal <prize> from the <house>, and be home for breakfast."}
    - set: {alarm: 6 + 2 * players - level}
    - {make: scenes, from: scene, count: 5}
  opening: ["<pitch> It is in the last room.", "### The Alarm", "[circles <alarm>]"]
  page:
    Room by room:
      - each: scenes
        body:
          - "### <number>. <name>"
          - "<snag.text> **<snag.approach>** is the obvious way past; any other rolls a die fewer."
          - "Hits needed:\n\n[boxes <hits>]"
  differ: [house, prize]

recipes:
  scene:
    - {draw: spot, from: spots}
    - {draw: snag, from: snags}
    - set: {name: spot.name, icon: spot.icon, hits: 1d3 + level}

party:
  mix: [playbook]
  differ: [moves, vice]
  bond: <bonds>
  pitch: <playbook.pitch> <vice>
  tent: The <playbook>
  roster: {Playbook: <playbook>, Prowl: <Prowl>, Pounce: <Pounce>, Purr: <Purr>, Ponder: <Ponder>, Moves: <moves>}
  cards: [{deck: moves, each: moves}, {deck: things, each: stash}]
