"""The layout process, before it is needed. This is apart from the interface, which takes a while to import."""

from generator import cache
from generator.errors import NOWHERE, Kind, RuinpressError
from generator.press.plates.client import LAYOUT_PROCESS


def start_if_nothing_is_cached() -> None:
    """It then loads WeasyPrint on another core, while we load a game."""
    if not cache.folder().is_dir():
        LAYOUT_PROCESS.open()


def require_pango() -> None:
    LAYOUT_PROCESS.ask({}, NOWHERE)


def has_pango() -> bool:
    try:
        require_pango()
    except RuinpressError as error:
        if error.problems[0].kind is Kind.NO_PANGO:
            return False
        raise
    return True
