"""The command line: a thin caller of the API."""

import io
import sys

from generator import limits
from generator.cli import authoring, characters, printing, setup, tables
from generator.cli.common import app
from generator.errors import RuinpressError

__all__ = ["app", "authoring", "characters", "main", "printing", "setup", "tables"]
_PRINTING = ("packet", "characters", "sheet", "cards", "loot", "rules", "adventure", "tables", "calibrate", "check")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # not every terminal can show every name
    if sys.argv[1:2] and sys.argv[1] in _PRINTING and not {"-h", "--help"} & set(sys.argv):
        from generator.press.readiness import start_if_nothing_is_cached

        start_if_nothing_is_cached()
    try:
        _run()
    except RuinpressError as error:
        print(error, file=sys.stderr)
        if len(error.problems) >= limits.PROBLEMS:
            print("There may be more problems. Fix these, and try again.", file=sys.stderr)
        sys.exit(2)


def _run() -> None:
    try:
        app(prog_name="ruinpress")
    except RuinpressError as error:
        if not setup.agrees_to_set_up(error):
            raise
        if interrupted := app(["setup"], standalone_mode=False):
            sys.exit(interrupted)
        app(prog_name="ruinpress")  # the first try wrote nothing
