"""Users' files as bytes and text, within limits and within their own folder."""

import codecs
import os.path
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from os.path import realpath
from pathlib import Path

from generator import limits
from generator.errors import NOWHERE, Kind, Place, mistake, quoted

# What editors and spreadsheets really write. With the DOS code pages too, an English "café" reads as "cafÚ".
_ENCODINGS = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be",
    "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874",
    "mac-roman", "mac-cyrillic", "iso8859-2", "koi8-r", "cp866", "cp932", "gb18030", "cp949", "big5hkscs",
)  # fmt: skip
# One accent in a file of English scores much the same in many code pages, and Windows-1252 is by far the commonest.
_NEAR_TIE = 0.9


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


def read_text(path: Path, place: Place = NOWHERE, notes: list[str] | None = None) -> str:
    """`notes` gains a line if the encoding was a guess at something other than Unicode or Western Windows."""
    data = read_bytes(path, place=place)
    limits.spend(len(data) // 2, place)
    encoding = _encoding(data)
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = Place(str(path), data.count(b"\n", 0, error.start) + 1)
        raise mistake("This is not a text file that we can read.", "Save it as UTF-8.", line) from None
    if notes is not None and not encoding.startswith(("utf", "cp1252")):
        notes.append(f"{path}: Read as {encoding}, which is a guess. If letters look wrong, save it as UTF-8.")
    text = unicodedata.normalize("NFC", text)  # macOS may store é as e and an accent
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    """Marked or valid UTF-8 is not open to a guess, so most runs never load chardet."""
    if data.startswith(codecs.BOM_UTF8):
        return "utf-8"
    if b"\0" not in data:  # UTF-16 and UTF-32 can pass for UTF-8 with zeros in it
        with suppress(UnicodeDecodeError):
            data.decode("utf-8")
            return "utf-8"
    import chardet

    guesses = chardet.detect_all(
        data, ignore_threshold=True, max_bytes=len(data), include_encodings=_ENCODINGS, compat_names=False
    )
    close = [guess["encoding"] for guess in guesses if guess["confidence"] >= _NEAR_TIE * guesses[0]["confidence"]]
    return "cp1252" if "cp1252" in close else close[0] or "utf-8"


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
        if path.drive == folder.drive:
            real = realpath(path)
            # Most folders are written as they really are, which saves resolving them for every file.
            if real.startswith(f"{folder}{os.sep}") or Path(real).is_relative_to(realpath(folder)):
                return path
    except (OSError, ValueError):
        pass
    message = f"{quoted(name)} is outside the folder {folder}."
    raise mistake(message, "Copy the file into that folder.", place, Kind.OUTSIDE_FOLDER, str(name))
