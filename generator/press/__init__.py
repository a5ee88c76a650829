"""Forms and text to PDF. Knows nothing of games, and is the only importer of the PDF libraries."""
