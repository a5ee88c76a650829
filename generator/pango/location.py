"""Where our own copy of Pango is kept, and how a process is told to look there."""

import os
import sys
from pathlib import Path

from platformdirs import user_data_path

# Setting macOS's search path drops its defaults, and only Homebrew's own Python looks in Homebrew's folder.
_MAC_FOLDERS = ["/opt/homebrew/lib", "/usr/local/lib", "/usr/lib"]


def pango_folder() -> Path:
    return Path(os.environ.get("RUINPRESS_DATA") or user_data_path("ruinpress")).absolute() / "pango"


def search_path(system: str = sys.platform) -> dict[str, str]:
    """Environment variables that put our copy, if there is one, before the system's."""
    folder = pango_folder() / ("Library/bin" if system == "win32" else "lib")
    own = [str(folder)] if folder.is_dir() else []
    if system == "win32":
        name, separator, usual = "WEASYPRINT_DLL_DIRECTORIES", ";", []
    elif system == "darwin":
        name, separator, usual = "DYLD_FALLBACK_LIBRARY_PATH", ":", _MAC_FOLDERS
    else:
        name, separator, usual = "LD_LIBRARY_PATH", ":", []
    folders = [*own, *filter(None, [os.environ.get(name)]), *usual]
    return {name: separator.join(folders)} if folders else {}
