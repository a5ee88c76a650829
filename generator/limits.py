"""How much we accept. Each limit is far above real use; docs/safety.md lists them."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import wraps
from typing import ParamSpec, TypeVar

from generator.errors import NOWHERE, Kind, Place, mistake

FILE_BYTES = 10_000_000
SAVED_BYTES = 500_000_000
HANDOUT_BYTES = 50_000_000
HANDOUT_PAGES = 200
HANDOUT_PAGE_WORDS = 4_000_000
HANDOUT_STEPS = 5_000_000
HANDOUT_ANNOTATIONS = 20_000
HANDOUT_LETTERS = 500_000
HANDOUT_TINTS = 5_000
HANDOUT_PIXELS = 2_000_000_000
GAME_FILES = 500
NESTING = 40
YAML_NODES = 1_000_000
COLUMNS = 2_000
CELLS = 2_000_000
UNPACKED_BYTES = 20_000_000
PROBLEMS = 100
FORMULA_LENGTH = 500
OPERATIONS = 100
DICE = 1_000
SIDES = 1_000_000
REROLLED_SIDES = 1_000
ADVANTAGES = 8
NUMBER = 10**15
ODDS_WORK = 3_000_000
ODDS_DIGITS = 1_000
TABLE_RESULTS = 10_000
FILE_TABLES = 1_000
FOLLOWED_ROLLS = 100
WORK = 10_000_000
REPEATS = 1_000
RECIPE_WORK = 100_000
RECURSION = 20
TEXT_LENGTH = 100_000
TICKS = 2_000
CHARACTERS = 10_000
CARDS = 10_000
CARD_FACES = 12
CARD_LAYOUTS = 200
HAULS = 1_000
TABLES = 200
PLAYERS = 20
PAGE_ROWS = 20_000
PAGES = 200
PICTURE_PIXELS = 70_000_000
PHOTO_PIXELS = 210_000_000
PROGRESSIVE_PIXELS = 120_000_000
HTML_LENGTH = 1_000_000
RUN_SECONDS = 20
TEMPLATE_SECONDS = 10
TEMPLATE_MEMORY = 1_500_000_000

P = ParamSpec("P")
R = TypeVar("R")
_meter: ContextVar[list[int] | None] = ContextVar("meter", default=None)


def within(amount: int, limit: int, what: str, place: Place = NOWHERE, least: int = 0) -> int:
    if amount > limit:
        raise mistake(f"Too many {what}: {amount:,}.", f"The limit is {limit:,}.", place)
    if amount < least:
        raise mistake(f"Too few {what}: {amount:,}.", f"Use {least} or more.", place)
    return amount


def metered(task: Callable[P, R]) -> Callable[P, R]:
    """Give a task, with all that it calls, one allowance of WORK. Things within their own limits can still multiply."""

    @wraps(task)
    def run(*args: P.args, **kwargs: P.kwargs) -> R:
        if _meter.get() is not None:
            return task(*args, **kwargs)
        token = _meter.set([0])
        try:
            return task(*args, **kwargs)
        except RecursionError:
            raise mistake("This is nested too deeply.", "Use fewer formulas or rows inside each other.") from None
        finally:
            _meter.reset(token)

    return run


def spend(work: int, place: Place = NOWHERE) -> None:
    """Charge the running task. One unit is about what a character of a formula costs to work out."""
    if meter := _meter.get():
        meter[0] += work
        if meter[0] > WORK:
            hint = f"The limit is {WORK:,} units: use fewer rows, repeats or lists inside each other."
            raise mistake("This takes too much work.", hint, place, Kind.TOO_MUCH_WORK)
