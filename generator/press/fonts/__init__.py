"""Font files, the choice among them, and words as glyphs."""
