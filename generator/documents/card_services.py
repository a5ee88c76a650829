"""The services that take a deck: their names, their sizes, and the options that they leave no room for."""

import re

from generator.documents.job import one_of
from generator.errors import Problem, mistake
from generator.press.interface import Point

INCH = 72
DRIVETHRUCARDS, TABLETOP_SIMULATOR = "drivethrucards", "tts"
# Each service's bleed.
SERVICES = {
    "gamecrafter": 37.5 / 300 * INCH,
    "makeplayingcards": 36 / 300 * INCH,
    DRIVETHRUCARDS: INCH / 8,
    TABLETOP_SIMULATOR: 0,
}
_PRINTED_SIZES: dict[str, Point] = {"poker": (2.5 * INCH, 3.5 * INCH), "tarot": (2.75 * INCH, 4.75 * INCH)}


def read_service(text: str, separate: str | None, box: bool) -> str:
    """Its name in SERVICES, if the other options make sense with it."""
    name = re.sub(r"^the|\W", "", text.lower())
    name = one_of("print service", TABLETOP_SIMULATOR if name == "tabletopsimulator" else name, SERVICES)
    if separate:
        raise mistake(f"{name} has its own place for the backs.", "Leave out --separate.")
    if box and name == TABLETOP_SIMULATOR:
        raise mistake("Tabletop Simulator has no use for a tuck box.", "Leave out --box.")
    return name


def unused_options(service: str, layout: str | None, box: bool, paper: str | None) -> list[Problem]:
    notes = []
    if layout and layout.strip().lower() != "single":
        notes.append(Problem(f"{service} has a layout of its own.", "Leave out --layout."))
    if paper and not box:
        notes.append(Problem(f"Cards for {service} are not on sheets of paper.", "Leave out --paper."))
    return notes


def service_trim(service: str, size: str, usual_trim: Point) -> Point:
    if service == TABLETOP_SIMULATOR:
        return usual_trim
    return _PRINTED_SIZES[one_of("print service size", size, _PRINTED_SIZES)]
