"""One request to a line on standard input; one answer to a line on standard output."""

import faulthandler
import gc
import json
import os
import sys
from contextlib import suppress
from typing import Any

from generator import limits
from generator.errors import Kind, Place, RuinpressError, mistake

PANGO = """Install it, then run this again.
  Debian, Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS:          brew install pango
  Windows:        install MSYS2, then in its shell: pacman -S mingw-w64-ucrt-x86_64-pango"""


def _answer(request: dict[str, Any]) -> Any:
    try:
        from generator.press.plates.process.requests import answer_to
    except OSError:
        raise mistake("Printing needs the Pango library, which was not found.", PANGO, kind=Kind.NO_PANGO) from None
    faulthandler.dump_traceback_later(limits.TEMPLATE_SECONDS, exit=True)  # a watchdog that needs no GIL
    try:
        return answer_to(request)
    except RuinpressError:
        raise
    except Exception as error:  # without an answer, the press would blame the time limit
        place = Place(*request["place"])
        raise mistake(f"This cannot be laid out ({type(error).__name__}).", "Check its fonts and CSS.", place) from None
    finally:
        faulthandler.cancel_dump_traceback_later()


def main() -> None:
    gc.set_threshold(200_000)  # looking for garbage more often takes a tenth of the time
    answers = os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(2, 1)  # libraries print banners
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (limits.TEMPLATE_MEMORY, limits.TEMPLATE_MEMORY))
    with suppress(OSError):  # load while the first request is being written
        import generator.press.plates.process.requests  # noqa: F401
    for line in sys.stdin.buffer:
        try:
            answer = _answer(json.loads(line))
        except RuinpressError as error:
            answer = {"problems": error.problems}
        print(json.dumps(answer), file=answers, flush=True)


if __name__ == "__main__":
    main()
