"""One request to a line on standard input; one answer, after the seconds that it took, to a line on standard output."""

import faulthandler
import gc
import json
import os
import sys
import time
from contextlib import suppress
from typing import Any

from generator import limits
from generator.errors import Kind, Place, RuinpressError, mistake

_SET_UP = "Run ruinpress setup, which downloads it for this user alone, and then try again."


def _answer(request: dict[str, Any]) -> Any:
    """An empty request only asks whether Pango is there."""
    try:
        from generator.press.plates.process.requests import answer_to
    except (OSError, AttributeError):  # the second is from one that is too old
        raise mistake("Printing needs the Pango library, which was not found.", _SET_UP, kind=Kind.NO_PANGO) from None
    if not request:
        return {}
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
    with suppress(OSError, AttributeError):  # load while the first request is being written
        from generator.press.plates.process.requests import scan_installed_fonts

        scan_installed_fonts()
    for line in sys.stdin.buffer:
        start = time.process_time()
        try:
            answer = _answer(json.loads(line))
        except RuinpressError as error:
            answer = {"problems": error.problems}
        print(json.dumps([time.process_time() - start, answer]), file=answers, flush=True)


if __name__ == "__main__":
    main()
