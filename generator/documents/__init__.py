"""Sheets, decks, pages and packets: choose templates, and hand their copy to the press."""
