# Rebuild this packet with: ruinpress packet event.yaml
# Edits here and in characters/ are honoured.
format: 1
packet: true
title: Old Con
seed: old
paper: letter
ink: color
sides: 2
parts:
- signup
- sheets
- tents
tables:
- game: cyborgs-and-wizards
  level: 1
  spares: 1
  players:
  - player: Player A
    rerolls: 1
  - player: Player B
    set:
      class: cyborg
- game: grcfcc
  level: 0
  spares: 0
  players: 1
- game: d20-rifts
  level: 2
  spares: 0
  players:
  - Player C
  - player: Player D
    character: characters/03-2.yaml
