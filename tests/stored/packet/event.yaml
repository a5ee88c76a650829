# Rebuild this packet with: ruinpress packet event.yaml
# Edits here and in characters/ are honoured.
format: 1
packet: true
title: Café Con
seed: '007'
paper: a4
ink: mono
sides: 1
parts:
- sheets
tables:
- game: ./../game
  level: 2
  title: The late shift
  slot: Saturday 19:30
  gm: Noël
  spares: 0
  players:
  - First seat
  - player: Second seat
    set:
      shift: Midnight
  - player: Third seat
    character: characters/01-3.yaml
