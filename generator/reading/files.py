"""Users' files as bytes and text, within limits and within their own folder."""

import os.path
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from generator import limits
from generator.errors import NOWHERE, Place, mistake, quoted

# What editors and spreadsheets really write; a wider choice misreads short Western files.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def read_bytes(path: Path, limit: int = limits.FILE_BYTES, place: Place = NOWHERE) -> bytes:
    """`place` is the line that named the file, if one did."""
    try:
        if not path.is_file():
            raise mistake(f"There is no file {path}.", "Check its name and folder.", place)
        limits.within(path.stat().st_size, limit, f"bytes in {path}", place)
        return path.read_bytes()
    except OSError as error:
        raise mistake(f"Cannot read {path}: {error.strerror}.", "Check its name and permissions.", place) from None


def is_file(path: Path) -> bool:
    """Unlike Path's own, this takes a name that is too long for the system as a missing file."""
    return os.path.isfile(path)  # noqa: PTH113


def read_text(path: Path, place: Place = NOWHERE) -> str:
    data = read_bytes(path, place=place)
    limits.spend(len(data) // 2, place)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        from charset_normalizer import from_bytes

        best = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
        if best is None:
            raise mistake("This is not a text file that we can read.", "Save it as UTF-8.", Place(str(path))) from None
        text = str(best)
    text = unicodedata.normalize("NFC", text)  # macOS may store é as e and an accent
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_lines(path: Path) -> Iterator[str]:
    """A file that is too large for `read_text` is read a line at a time, and must be UTF-8."""
    if not is_file(path) or path.stat().st_size <= limits.FILE_BYTES:
        yield from (line[0] for line in re.finditer(r".*\n|.+", read_text(path)))
        return
    limits.within(path.stat().st_size, limits.SAVED_BYTES, f"bytes in {path}")
    try:
        with path.open(encoding="utf-8-sig") as file:
            while line := file.readline(limits.FILE_BYTES + 1):
                yield unicodedata.normalize("NFC", line)
    except UnicodeDecodeError:
        raise mistake("A file this large must be UTF-8.", "Save it as UTF-8.", Place(str(path))) from None
    except OSError as error:
        raise mistake(f"Cannot read {path}: {error.strerror}.", "Check its name and permissions.") from None


def inside(folder: Path, name: str, place: Place = NOWHERE) -> Path:
    """The path `name` in `folder`, refused if it or a link on the way leads elsewhere."""
    path = folder / name.replace("\\", "/")
    try:
        # On Windows, merely resolving //host/share would call that host.
        if path.drive == folder.drive and path.resolve().is_relative_to(folder.resolve()):
            return path
    except RecursionError:  # the caller's fault, not the path's
        raise
    except (OSError, RuntimeError, ValueError):
        pass
    raise mistake(f"{quoted(name)} is outside the folder {folder}.", "Copy the file into that folder.", place)
