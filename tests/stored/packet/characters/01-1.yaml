- format: 1
  game: ./../../game
  seed: '007'
  number: 1.1.0.0.0
  values:
    name: Zoë
    level: 2
    Nerve:
      score: 18
      bonus: 1
    Wits:
      score: 14
      bonus: 1
    candles: 5
    shift:
      name: Dusk
      pay: 2
    kit:
    - name: Crème jug
      cost: 12
      text: Ghosts cannot cross spilt cream.
    - name: Mop
      cost: 2
      text: Long, damp and reassuring.
    calm: 7
  pins: {level: ['2']}
  as_rolled: {nerve: 18, wits: 14, calm: 7}
  rolls:
  - {level: 1, name: Nerve, roll: 3d6, dice: [6, 6, 6], result: '18'}
  - {level: 1, name: Wits, roll: 3d6, dice: [5, 3, 6], result: '14'}
  - {level: 1, name: candles, roll: 1d4+2, dice: [2], result: '4'}
  - {level: 1, name: shift, roll: 1d6, dice: [2], result: Dusk}
  - {level: 1, name: kit, roll: 1d6, dice: [4], result: Crème jug}
  - {level: 1, name: kit, roll: 1d6, dice: [3], result: Mop}
