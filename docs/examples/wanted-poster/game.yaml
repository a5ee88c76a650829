# yaml-language-server: $schema=../../schemas/game.json
# Cyborgs and Wizards, with sheets headed like a wanted poster. See templates/sheet.html and style.css.
format: 1
extends: cyborgs-and-wizards

look: {heading_font: Courier Prime, frame: torn}

derived:
  bounty: 100 * (might + psyche + tech) * level
