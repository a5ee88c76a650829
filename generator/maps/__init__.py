"""The geometry of maps, in squares, with north at the top. The press draws them."""
