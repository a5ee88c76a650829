"""Characters on a publisher's PDF."""
