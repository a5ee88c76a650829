"""Python processes of our own, for work that may have to be stopped."""

import os
import subprocess
import sys
from contextlib import suppress


def start_process(
    module: str, *, quiet: bool = False, own_session: bool = False, environment: dict[str, str] | None = None
) -> subprocess.Popen[bytes]:
    """Run a module, with pipes to and from it. In its `own_session`, Ctrl+C does not reach it."""
    # -P keeps the current folder, which may be a stranger's game, off the import path.
    return subprocess.Popen(
        [sys.executable, "-P", "-m", module],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL if quiet else None,
        env=os.environ | (environment or {}) | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        start_new_session=own_session,
    )


def close_process(process: subprocess.Popen[bytes]) -> None:
    """Close its pipes, which ends a process that is waiting for work, and wait until it has gone."""
    with suppress(OSError), process:
        pass
