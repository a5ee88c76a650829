"""A job makes many small objects and almost no cycles, so Python's usual search for them is wasted."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

THRESHOLD = 10_000_000


@contextmanager
def collected_rarely() -> Iterator[None]:
    """The caller's own setting comes back afterwards."""
    before = gc.get_threshold()
    if 0 < before[0] < THRESHOLD:  # at 0, the caller has turned it off
        gc.set_threshold(THRESHOLD)
    try:
        yield
    finally:
        gc.set_threshold(*before)
