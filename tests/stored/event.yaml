format: 1
title: Café Con
seed: "007"
paper: a4
ink: mono
sides: 1
parts: [sheets]
tables:
  - game: ./game
    title: The late shift
    slot: Saturday 19:30
    gm: Noël
    level: 2
    spares: 0
    players:
      - First seat
      - {player: Second seat, set: {shift: Midnight}}
      - {player: Third seat, character: character.yaml}
