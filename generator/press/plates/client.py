"""Templates and WeasyPrint run in a process of their own: only that can stop a template that never ends."""

import atexit
import json
import subprocess
from contextlib import suppress
from threading import Lock
from typing import Any

from generator import cores, limits, run_clock
from generator.errors import Kind, Place, Problem, RuinpressError, mistake
from generator.pango.location import search_path
from generator.processes import close_process, start_process


class LayoutProcess:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._lock, self._was_asked = Lock(), False
        atexit.register(self.close)

    def open(self) -> "subprocess.Popen[bytes]":
        if self._process is None or self._process.poll() is not None:
            self._process = start_process("generator.press.plates.process", quiet=True, environment=search_path())
        return self._process

    def ask(self, request: dict[str, Any], place: Place) -> Any:
        """`place` is blamed if the work takes too much time or memory."""
        cores.refuse_in_a_helper()  # the pipes are the main process's
        with self._lock:
            process, self._was_asked = self.open(), True
            assert process.stdin and process.stdout
            line = b""
            try:
                with suppress(OSError):
                    process.stdin.write(json.dumps(request).encode() + b"\n")
                    process.stdin.flush()
                    line = process.stdout.readline()
            finally:
                if not line:  # its answer must not reach the next request
                    process.kill()
                    self.close()
        if not line:
            megabytes = limits.TEMPLATE_MEMORY // 10**6
            hint = f"The limits are {limits.TEMPLATE_SECONDS} seconds and {megabytes:,} MB: simplify it."
            raise mistake("Laying this out takes too much time or memory.", hint, place, Kind.TOO_MUCH_WORK)
        seconds, answer = json.loads(line)
        if found := answer.get("problems"):
            if found[0][3] == Kind.NO_PANGO:  # a new process will look again
                self.close()
            raise RuinpressError(
                *(Problem(text, hint, Place(*at), Kind(kind), about) for text, hint, at, kind, about in found)
            )
        if "template" in request:
            run_clock.allow(run_clock.LAYOUT - seconds, place)
        return answer

    def close(self) -> None:
        if process := self._process:
            self._process = None
            if not self._was_asked:  # it was started in case, and may still be loading
                process.kill()
            close_process(process)


LAYOUT_PROCESS = LayoutProcess()
