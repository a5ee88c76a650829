"""The command line as a process of its own."""

import atexit
import gc
import os
import sys
from contextlib import suppress

from generator.garbage import THRESHOLD


def run() -> None:
    """Ends without taking each object apart, which is a tenth of a short job's time."""
    statuses: list[int] = []

    @atexit.register  # first, so that it runs last
    def leave() -> None:
        with suppress(OSError):  # Python reports a closed pipe in its own way
            sys.stdout.flush()
            sys.stderr.flush()
            if statuses:
                os._exit(statuses[0])

    gc.set_threshold(THRESHOLD)
    from generator.cli import main

    try:
        main()
    except SystemExit as end:
        if isinstance(end.code, int):
            statuses.append(end.code)
        raise


if __name__ == "__main__":
    run()
