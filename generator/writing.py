"""Files are written whole or not at all."""

import errno
import os
import secrets
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

from generator.errors import mistake


def write_files(contents: Iterable[tuple[Path, bytes | None]]) -> None:
    """Write every file, or leave every one as it was. Contents of None remove a file."""
    staged: dict[Path, Path | None] = {}
    moved: list[tuple[Path, Path]] = []
    made: list[Path] = []
    path = Path()
    try:
        for path, data in contents:
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, "it is a folder")
            made += reversed([folder for folder in path.parents if not folder.exists()])
            path.parent.mkdir(parents=True, exist_ok=True)
            part = staged[path] = None if data is None else _hidden(path)
            if part:
                part.write_bytes(data or b"")
        for path, part in staged.items():
            # One file needs no way back, and its readers never find it missing.
            if os.path.lexists(path) and (len(staged) > 1 or part is None):
                moved.append((path, _hidden(path)))
                path.replace(moved[-1][1])
            if part:
                moved.append((part, path))
                part.replace(path)
    except BaseException as error:
        for old, new in reversed(moved):
            with suppress(OSError):
                new.replace(old)
        for part in filter(None, staged.values()):
            with suppress(OSError):
                part.unlink()
        for folder in reversed(made):
            with suppress(OSError):
                folder.rmdir()
        if isinstance(error, OSError):
            hint = "Close it if it is open, or choose another place with -o."
            raise mistake(f"Cannot write {path}: {error.strerror}.", hint) from None
        raise
    for old, new in moved:
        if old in staged:
            new.unlink()


def _hidden(path: Path) -> Path:
    """A name in the same folder, from which a rename is atomic."""
    return path.with_name(f".{path.name[:60]}.{secrets.token_hex(4)}.part")


def free_name(path: Path) -> Path:
    """`path`, or the first of name-2, name-3 ... that no file or family of files has."""
    names = (path.with_name(f"{path.stem}-{number}{path.suffix}") if number > 1 else path for number in count(1))
    return next(
        name
        for name in names
        if not os.path.lexists(name) and not os.path.lexists(name.with_stem(f"{name.stem}-001-front"))
    )


def refuse_to_lose_edits(path: Path, data: bytes, force: bool) -> None:
    if not force and path.is_file() and path.read_bytes() != data:
        raise mistake(f"{path} already exists, and may hold your edits.", "Choose another name, or add --force.")
