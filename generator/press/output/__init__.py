"""The display list to PDF. Only this package writes PDF operators."""
