"""Plain data to a checked, frozen Game."""
