"""Pango is the one library that pip cannot install, so `ruinpress setup` can fetch a copy for this user."""
