"""Copy to lines, and lines to columns."""
