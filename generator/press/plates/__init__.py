"""Templates to layouts: from the cache, or from WeasyPrint in a process of its own."""
