"""An organiser's spreadsheet, with a row for each table, to the data of an event file."""
