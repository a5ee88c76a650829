"""Formulas: parse them, roll them, and give their exact odds."""
