"""The layout process: fills in templates, lays them out with WeasyPrint, and reports what is where."""
