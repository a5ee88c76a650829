- format: 1
  game: ./../../game
  seed: '007'
  number: 1.2.0.0.0
  values:
    name: Renée
    level: 2
    Nerve:
      score: 11
      bonus: 1
    Wits:
      score: 11
      bonus: 1
    candles: 6
    shift:
      name: Midnight
      pay: 5
    kit:
    - name: Bell
      cost: 30
      text: Rings by itself when it matters.
    - name: Mop
      cost: 2
      text: Long, damp and reassuring.
    calm: 7
  pins: {shift: [Midnight], level: ['2']}
  as_rolled: {nerve: 11, wits: 11, calm: 7}
  rolls:
  - {level: 1, name: Nerve, roll: 3d6, dice: [6, 4, 1], result: '11'}
  - {level: 1, name: Wits, roll: 3d6, dice: [6, 1, 4], result: '11'}
  - {level: 1, name: candles, roll: 1d4+2, dice: [3], result: '5'}
  - {level: 1, name: kit, roll: 1d6, dice: [6], result: Bell}
  - {level: 1, name: kit, roll: 1d6, dice: [2], result: Mop}
