"""Rulers, and a sheet that measures how far a printer's backs drift."""

from generator.documents.headed_pages import Footer, HeadedPages
from generator.documents.job import Job
from generator.documents.printout import Printout
from generator.press.interface import (
    BLACK,
    MM,
    Node,
    Point,
    Story,
    as_typed,
    at,
    group,
    outline,
    painted,
    prose,
    strokes,
)

_ARM, _TO_SCALE, _RING = 45 * MM, 25 * MM, 2 * MM
_FRONT = """1. Print this two-sided at 100%, just as you will print your cards.
2. Measure the ruler. If it is not 100 mm long, turn off "fit to page" and print again.
3. Turn the sheet over and hold it up to the light."""
_READING = (
    "The cross on the other side shows through. Read where its upright line meets the scale marked **right**, "
    "and where its level line meets the scale marked **down**. Each step is 1 mm. Save both numbers under "
    "Calibrate on the web page or, if they are 2 and −1, run:"
)
_COMMAND = "ruinpress calibrate --right 2 --down -1"
_CHECK = "Decks then move their backs by that much. Print this again to check: the ring should sit on the cross."


def _label(paper: HeadedPages, text: str, x: float, y: float) -> Node:
    """Small type, centred on x."""
    return at(x - 50, y, paper.stamper.loose(as_typed(text), 100, size=8, align="center").marks)


def ruler(paper: HeadedPages, x: float, y: float) -> Node:
    lengths = [(4 if n % 10 == 0 else 2.8 if n % 5 == 0 else 1.6) * MM for n in range(101)]
    ticks = [[(n * MM, 0), (n * MM, length)] for n, length in enumerate(lengths)]
    numbers = [_label(paper, "100 mm" if n == 100 else str(n), n * MM, 4.4 * MM) for n in range(0, 101, 10)]
    return at(x, y, group(strokes([[(0, 0), (100 * MM, 0)], *ticks], BLACK, 0.4), *numbers))


def _scales(paper: HeadedPages) -> Node:
    """One above the origin, and one to its right."""
    marks = [_label(paper, "right", 0, -_TO_SCALE - 16 * MM), _label(paper, "down", _TO_SCALE + 21 * MM, -5)]
    for n in range(-10, 11):
        along, end = n * MM, _TO_SCALE + (7 if n % 5 == 0 else 4) * MM
        marks.append(strokes([[(along, -_TO_SCALE), (along, -end)], [(_TO_SCALE, along), (end, along)]], BLACK, 0.35))
        if n % 5 == 0:
            number, out = str(n).replace("-", "−"), _TO_SCALE + 11 * MM
            marks += [_label(paper, number, along, -out), _label(paper, number, out, along - 5)]
    return group(*marks)


def calibration_sheet(job: Job, offset: Point) -> Printout:
    """`offset` is how far backs are moved at present."""
    paper, (x, y) = HeadedPages(job), (side / 2 for side in job.paper)
    cross = strokes([[(-_ARM, 0), (_ARM, 0)], [(0, -_ARM), (0, _ARM)]], BLACK, 0.9)
    ring = painted([outline("circle", offset[0] - _RING, offset[1] - _RING, 2 * _RING, 2 * _RING)], stroke=BLACK)
    sides = [
        ("Front", prose(_FRONT), cross + ruler(paper, -50 * MM, 70 * MM)),
        ("Back", prose(_READING) + as_typed(_COMMAND, bold=True) + prose(_CHECK), _scales(paper) + ring),
    ]
    pages = []
    for side, copy, marks in sides:
        piece = paper.signed(paper.write("Printer calibration", side, [Story(copy)], "on-target"), Footer())[0]
        pages.append(job.press.page(piece.with_marks(at(x, y, marks))).marked(side))
    return job.printout("Printer calibration", pages, "long")
