- format: 1
  game: ./../../game
  seed: '1'
  number: 1
  values:
    name: Ivo
    level: 2
    Nerve:
      score: 7
      bonus: 0
    Wits:
      score: 9
      bonus: 0
    candles: 4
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
    calm: 6
  pins: {level: ['2']}
  as_rolled: {nerve: 7, wits: 9, calm: 6}
  rolls:
  - {level: 1, name: Nerve, roll: 3d6, dice: [1, 5, 1], result: '7'}
  - {level: 1, name: Wits, roll: 3d6, dice: [3, 1, 5], result: '9'}
  - {level: 1, name: candles, roll: 1d4+2, dice: [1], result: '3'}
  - {level: 1, name: shift, roll: 1d6, dice: [2], result: Dusk}
  - {level: 1, name: kit, roll: 1d6, dice: [5], result: Crème jug}
  - {level: 1, name: kit, roll: 1d6, dice: [1], result: Mop}
