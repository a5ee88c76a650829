"""Turns a user's PDF into pages that hold what a viewer would print, and nothing else. `pages` runs the stages."""
