# Every word that ruinpress prints by itself. A game's `labels` replaces any of them; keep the {names}.
player: Player
xp: XP
name: Name
blank_kind: "{value}"      # on a blank sheet, for the subtitle's first value, such as the class
blank_level: Level
notes: Notes
bond: Bond
bonds: Bonds
seed: Seed {seed}
table: Table {table}
seat: Seat {seat}
spare: Spare {spare}
level: Level {level}
page: "{page} of {pages}"
continued: "{title}, continued"
see_back: Continued on the back.
see_later: In full on a later page.
form_continued: In full
form_fields: Small fields
details: Details
marks: † our ruling · ‡ our addition
icon_credit: "Icons: game-icons.net, CC BY 3.0"
full_credit: The full notice is in the rules.
characters: Characters
rolls: How the dice fell
roll_value: Value
roll_formula: Roll
roll_dice: Dice
roll_result: Result
roll_level: Level
roll_then: "{first}, then {dice}: {roll}"
rules: Rules
reference: GM reference
rulings: Rulings †
additions: Additions ‡
loot: Loot tables
hauls: Rolled hauls
random_tables: Random tables
roll_again: Roll again
adventure: Adventure
for_gm: For the GM
for_players: For the players
players_map: Players’ map
map_scale: 1 square = {length}
map_north: North
map_trap: Trap
map_secret_door: Secret way
map_secret_letter: S
map_exit: "{direction} to {scene}"
map_way_in: "{direction} (the way in)"
map_way_out: "{direction} off the map"
map_secret_exit: "{exit} (secret)"
north: north
east: east
south: south
west: west
finale: Finale
finale_tile: Row {row}, column {column}
tokens: Tokens
tokens_about: Cut along the solid lines and fold along the dashed ones. Overlap the two flaps for a base, and glue them.
cards: Cards
card_count: "Cards: {count}"
fronts: fronts
backs: backs
sheet_number: Sheet {page} of {pages}
sign_up: Sign-up sheet
game: Game
game_master: Game master
time_slot: When
room: Where
content_notes: Content notes
seats: Seats
seat_column: Seat
waiting_list: Waiting list
pick_list: Pick a character
pick_list_about: Take whoever sounds like fun. Each sheet explains what its character can do.
character: Character
pitch: What they are like
roster: Roster
odds: Exact odds
odds_about: Each box has the foe’s chance to hit the character, then the character’s chance to hit the foe.
handout: Handout
clue_cards: Clue cards
tents: Name tents
initiative: Initiative
finds: Loot cards
find_folding: Fold this panel over the middle one. Fold the first panel back behind them.
rows_first: Cut the rows apart first
carried_by: Carried by
safety: Safety
safety_name: X-card
safety_text: >-
  Touch or lift this card when the game goes somewhere you would rather it did not. We change it or skip
  it and carry on. Nobody has to say why.
write_name: Write your character’s name above
schedule: Schedule
running_order: "Running order: {gm}"
see_sign_up: See the sign-up sheet.
gm_named: "GM: {gm}"
players: Players
free_seats: "Free seats: {count}"
in_packet: In the packet
ticket: Job ticket
ticket_advice: >-
  Print at 100% (actual size), not “fit to page”. Keep the pages in order and do not staple them. If the ruler
  below is not 100 mm long, the printer is scaling.
ticket_paper: Plain paper, 80–100 g/m² (20–28 lb)
ticket_cardstock: White cardstock, 200–250 g/m² (110 lb index)
ticket_color: Colour
ticket_mono: Black
ticket_color_pages: "In paper.pdf, only these pages need colour: {pages}."
ticket_printed: Printed sides
ticket_blank: Blank
ticket_blanks: Leave the blank pages in. They keep each back behind its front.
ticket_two_sided: Two-sided, flip on the long edge
ticket_one_sided: One-sided
ticket_tables: Tables
ticket_file_columns: File, Stock, Size, Ink, Sides, Pages, Sheets
ticket_table_columns: Table, Title, Game, When, Paper pages, Sheets, Cardstock pages, Sheets
ticket_seat_columns: Seat, Character, Player, Pages
