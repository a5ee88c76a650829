# yaml-language-server: $schema=../../schemas/game.json
# The words that ruinpress prints by itself, in German. Keep each {name} as it is.
# A game's own text is translated the same way, by replacing it: here, two decks' titles and the pitch.
format: 1
extends: cyborgs-and-wizards
title: Cyborgs und Zauberer
about: Raum und Zeit sind gerissen, und überall liegt gutes Zeug herum. Holt es euch.

decks:
  spells: {title: Zauberbuch}
  parts: {title: Ersatzteile}

labels:
  player: Spieler
  xp: EP
  notes: Notizen
  bond: Bindung
  bonds: Bindungen
  seed: Startwert {seed}
  table: Tisch {table}
  seat: Platz {seat}
  spare: Ersatz {spare}
  level: Stufe {level}
  page: "{page} von {pages}"
  continued: "{title}, Fortsetzung"
  see_back: Weiter auf der Rückseite.
  marks: † unsere Auslegung · ‡ unsere Ergänzung
  icon_credit: "Symbole: game-icons.net, CC BY 3.0"
  characters: Charaktere
  rolls: So fielen die Würfel
  roll_value: Wert
  roll_formula: Wurf
  roll_dice: Würfel
  roll_result: Ergebnis
  roll_level: Stufe
  rules: Regeln
  reference: Für die Spielleitung
  loot: Beutetabellen
  hauls: Ausgewürfelte Beute
  adventure: Abenteuer
  for_gm: Spielleitung
  cards: Karten
  sign_up: Anmeldung
  game: Spiel
  game_master: Spielleitung
  time_slot: Wann
  content_notes: Inhaltshinweise
  seats: Plätze
  seat_column: Platz
  waiting_list: Warteliste
  pick_list: Wähle einen Charakter
  pick_list_about: Nimm, worauf du Lust hast. Jeder Bogen erklärt, was die Figur kann.
  character: Charakter
  pitch: Kurz gesagt
  roster: Übersicht
  odds: Genaue Chancen
