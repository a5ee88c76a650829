format: 1
extends: cyborgs-and-wizards
title: Thursday’s rules
formulas:
  ranged_attack: 2d5
labels:
  player: Spieler
tables:
  snacks: [Crisps, Éclairs]
