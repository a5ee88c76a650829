"""Users' files to plain data that remembers its lines."""
