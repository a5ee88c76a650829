"""Random tables as people keep them: a file or pasted text to named tables with their odds. See docs/tables.md.

`text`, `grids` and `data` each find drafts in one kind of source, and `settling` gives a draft its dice.
"""

from generator.reading.random_tables.model import Purpose, RandomTable, TableFile, TableRow
from generator.reading.random_tables.sources import ENDINGS, read_table_file, read_table_text

__all__ = ["ENDINGS", "Purpose", "RandomTable", "TableFile", "TableRow", "read_table_file", "read_table_text"]
