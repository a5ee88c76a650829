"""Make sure that this computer can print."""

import shutil
from pathlib import Path

from generator.errors import mistake
from generator.pango.fetching import OR_THE_SYSTEMS, Progress, fetch
from generator.pango.location import pango_folder
from generator.press.readiness import has_pango
from generator.writing import locked


def set_up(progress: Progress | None = None) -> Path | None:
    """Fetch Pango if it is missing, and give its folder. `progress` is told the bytes so far, and in all."""
    folder = pango_folder()
    with locked(folder):
        if has_pango():
            return None
        fetch(progress)
        if not has_pango():
            shutil.rmtree(folder, ignore_errors=True)  # it would hide a copy that the system is given later
            raise mistake("The Pango that was downloaded does not run here, so it was removed.", OR_THE_SYSTEMS)
    return folder
