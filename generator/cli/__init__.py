"""The command line: a thin caller of the API."""

import atexit
import gc
import io
import sys

from generator.cli import authoring, characters, printing, tables
from generator.cli.common import app
from generator.errors import RuinpressError

__all__ = ["app", "authoring", "characters", "main", "printing", "tables"]


def main() -> None:
    gc.set_threshold(1_000_000)  # a job makes many small objects and almost no cycles
    atexit.register(gc.freeze)  # and need not look for any as it ends
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # not every terminal can show every name
    try:
        app(prog_name="ruinpress")
    except RuinpressError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
