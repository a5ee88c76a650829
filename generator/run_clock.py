"""The time limit on a whole run. Pieces that are each within their own limits can still add up to hours.

A run starts with RUN_SECONDS, and each piece of its work adds to that. The clock is the processor's, so a busy or
sleeping computer uses none of it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import thread_time

from generator import limits
from generator.errors import NOWHERE, Kind, Place, mistake

# The seconds that each piece adds: many times what a shipped game takes at its highest level.
CARD, CHARACTER, LAYOUT, TABLE = 0.05, 0.25, 1.0, 2.0
_deadline: ContextVar[float | None] = ContextVar("deadline", default=None)


@contextmanager
def timed() -> Iterator[None]:
    """A run inside another is part of it."""
    if _deadline.get() is not None:
        yield
        return
    token = _deadline.set(thread_time() + limits.RUN_SECONDS)
    try:
        yield
    finally:
        _deadline.reset(token)


@contextmanager
def paused() -> Iterator[None]:
    """For pictures and PDFs, which have limits of their own and can rightly take long."""
    before, start = _deadline.get(), thread_time()
    token = _deadline.set(None)
    try:
        yield
    finally:
        _deadline.reset(token)
        if before is not None:
            _deadline.set(before + thread_time() - start)


def allow(seconds: float = 0, place: Place = NOWHERE) -> None:
    """Add to the run's time, and stop the run if it has none left."""
    if (deadline := _deadline.get()) is None:
        return
    _deadline.set(deadline + seconds)
    if thread_time() > deadline + seconds:
        limit = f"The limit is {limits.RUN_SECONDS} seconds, and a little more for each character, card and table"
        hint = f"{limit}: use fewer repeats, shorter lists or simpler templates."
        raise mistake("This run takes too long.", hint, place, Kind.TOO_MUCH_WORK)
