# yaml-language-server: $schema=../../schemas/game.json
# GRCFCC with a table of physical mutations kept in a spreadsheet.
format: 1
extends: grcfcc

tables:
  physical_mutations:
    file: mutations.csv # only the name and text columns are needed
    roll: d10 # without this and the roll column, every row has the same odds
    each: {kind: Physical}
