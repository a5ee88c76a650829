"""Our finished PDF as PDF/X-1a: CMYK within an ink limit, and nothing transparent."""
