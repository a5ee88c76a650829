"""Rulers, and a sheet that measures how far a printer's backs drift."""

from generator.documents.job import Job
from generator.documents.printout import Printout
from generator.documents.stationery import Footer, Stationery
from generator.games.settings import load_settings
from generator.press.binding import Page
from generator.press.flowing import Story
from generator.press.line import stack
from generator.press.marks import MM, at, outline, painted, polyline
from generator.press.markup import markdown
from generator.press.matter import as_typed

_FRONT = """1. Print this two-sided at 100%, just as you will print your cards.
2. Measure the ruler. If it is not 100 mm long, turn off "fit to page" and print again.
3. Turn the sheet over and hold it up to the light."""
_READING = (
    "The cross on the other side shows through. Read where its upright line meets the scale marked **right**, "
    "and where its level line meets the scale marked **down**. Each step is 1 mm. If they are 2 and −1, run:"
)
_COMMAND = "ruinpress calibrate --right 2 --down -1"
_CHECK = "Decks then move their backs by that much. Print this again to check: the ring should sit on the cross."


def _label(paper: Stationery, text: str, x: float, y: float) -> str:
    """Small type, centred on x."""
    style = paper.body.style._replace(size=8, align="center")
    return at(x - 50, y, stack(paper.stamper.compositor.lines(as_typed(text), style, 100)))


def ruler(paper: Stationery, x: float, y: float) -> str:
    lengths = [(4 if n % 10 == 0 else 2.8 if n % 5 == 0 else 1.6) * MM for n in range(101)]
    ticks = [polyline([(n * MM, 0), (n * MM, length)]) for n, length in enumerate(lengths)]
    marks = painted(" ".join([polyline([(0, 0), (100 * MM, 0)]), *ticks]), stroke="#000000", width=0.4)
    return at(
        x, y, marks + "".join(_label(paper, f"{n}{' mm' * (n == 100)}", n * MM, 4.4 * MM) for n in range(0, 101, 10))
    )


def calibration_sheet(job: Job) -> Printout:
    paper, saved = Stationery(job), load_settings()
    x, y = (side / 2 for side in job.paper)
    arm = 45 * MM
    cross = painted(
        f"{polyline([(x - arm, y), (x + arm, y)])} {polyline([(x, y - arm), (x, y + arm)])}",
        stroke="#000000",
        width=0.9,
    )
    scales, far = "", 25 * MM
    for n in range(-10, 11):
        length = (7 if n % 5 == 0 else 4) * MM
        strokes = (
            [(x + n * MM, y - far), (x + n * MM, y - far - length)],
            [(x + far, y + n * MM), (x + far + length, y + n * MM)],
        )
        scales += painted(" ".join(map(polyline, strokes)), stroke="#000000", width=0.35)
        if n % 5 == 0:
            number = str(n).replace("-", "−")
            scales += _label(paper, number, x + n * MM, y - far - 11 * MM) + _label(
                paper, number, x + far + 11 * MM, y + n * MM - 5
            )
    scales += _label(paper, "right", x, y - far - 16 * MM) + _label(paper, "down", x + far + 21 * MM, y - 5)
    ring = outline("circle", x + (saved.right - 2) * MM, y + (saved.down - 2) * MM, 4 * MM, 4 * MM)
    sides = [
        ("Front", markdown(_FRONT), cross + ruler(paper, x - 50 * MM, y + 70 * MM)),
        (
            "Back",
            markdown(_READING) + as_typed(_COMMAND, bold=True) + markdown(_CHECK),
            scales + painted(ring, stroke="#000000"),
        ),
    ]
    pages = []
    for side, copy, marks in sides:
        piece = paper.signed(paper.write("Printer calibration", side, [Story(copy)], "on-target"), Footer())[0]
        pages.append(Page.of(piece._replace(marks=piece.marks + marks)).marked(side))
    return Printout("Printer calibration", [(job.press, pages)], "long")
