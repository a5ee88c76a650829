"""Fetch Pango from conda-forge. Its folder appears whole or not at all."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryFile

from generator.errors import RuinpressError, mistake
from generator.pango.location import pango_folder

# It is as large as Pango and needed once, so it is not among our dependencies.
_DOWNLOADER = "py-rattler>=0.30.2,<0.31"
_OFFLINE = "Check the internet connection, then run ruinpress setup again."
_SYSTEM_COMMANDS = {
    "darwin": "brew install pango",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango, in MSYS2's shell",
    "linux": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0, on Debian or Ubuntu",
}
OR_THE_SYSTEMS = f"Or install the system's own: {_SYSTEM_COMMANDS.get(sys.platform, 'its package is called pango')}."

Progress = Callable[[int, int], None]


def fetch(progress: Progress | None) -> None:
    """The caller holds the lock on the folder."""
    folder = pango_folder()
    partial = folder.with_name("pango-partial")
    shutil.rmtree(partial, ignore_errors=True)  # left by a run that was killed
    try:
        partial.mkdir(parents=True)
        _download(partial, folder, progress)
        if folder.exists():  # a damaged copy
            folder.rename(partial / "old")
        (partial / "new").rename(folder)
    except OSError as error:
        hint = "Make room there, or set RUINPRESS_DATA to another folder."
        raise mistake(f"Cannot write in {folder.parent}: {error.strerror}.", hint) from None
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def _download(partial: Path, folder: Path, progress: Progress | None) -> None:
    tools = partial / "tools"
    python = tools / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    no_venv = "On Debian or Ubuntu, install python3-venv, then run ruinpress setup again."
    _run([sys.executable, "-I", "-m", "venv", tools], "Cannot make an environment for the downloader", no_venv)
    pip = ["-m", "pip", "install", "--quiet", "--no-input", "--no-cache-dir", "--retries=1", "--only-binary=:all:"]
    _run([python, "-I", *pip, "--disable-pip-version-check", _DOWNLOADER], "Cannot get the downloader", _OFFLINE)
    channel = os.environ.get("RUINPRESS_CHANNEL") or "conda-forge"
    script: list[str | Path] = [Path(__file__).with_name("download.py"), channel, partial / "new", folder]
    _run([python, "-I", *script, partial / "cache"], "Cannot download Pango", _OFFLINE, progress)


def _run(command: list[str | Path], failure: str, hint: str, progress: Progress | None = None) -> None:
    with TemporaryFile() as errors, subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors) as process:
        assert process.stdout
        try:
            for line in process.stdout:
                if progress:
                    progress(*map(int, line.split()))
            if process.wait():
                errors.seek(0)
                raise _failed(failure, errors.read().decode(errors="replace"), hint)
        finally:
            process.kill()  # it must not write on while its folder is removed
            process.wait()


def _failed(failure: str, log: str, hint: str) -> RuinpressError:
    reason = log.strip().rpartition("\n")[2].strip().rstrip(".")[:300]
    return mistake(f"{failure} ({reason}). Nothing was installed.", f"{hint} {OR_THE_SYSTEMS}")
