"""The geometry of maps. The press draws them."""
