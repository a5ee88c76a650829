"""Run a game's recipes with a seed and pins: characters, parties, hauls and adventures."""
