"""Sizes of paper, upright."""

from reportlab.lib import pagesizes

from generator.press.drawing.paths import Point

PAPERS: dict[str, Point] = {"letter": pagesizes.LETTER, "a4": pagesizes.A4}
LARGE_PAPERS: dict[str, Point] = {"legal": pagesizes.LEGAL, "tabloid": pagesizes.TABLOID, "a3": pagesizes.A3}
