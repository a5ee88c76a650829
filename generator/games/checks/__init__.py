"""What can be known of a game without rolling it."""
