"""The display list: what is on a page, as data. Everything hangs from its top left corner, and y runs downwards."""
