"""Files are written whole or not at all."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from generator.errors import mistake


def beside(path: Path) -> Path:
    """A hidden name in the same folder, from which a rename is atomic."""
    return path.with_name(f".{path.name[:100]}.{secrets.token_hex(4)}.part")


def write_file(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    part = beside(path)
    try:
        part.write_bytes(data)
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        hint = "Close it if it is open, or choose another place with -o."
        raise mistake(f"Cannot write {path}: {error.strerror}.", hint) from None


def free_name(path: Path) -> Path:
    """`path`, or the first of name-2, name-3 ... that nothing has."""
    names = (path.with_name(f"{path.stem}-{number}{path.suffix}") if number > 1 else path for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def save_editable(path: Path, data: bytes, force: bool = False) -> Path:
    """Write a file that its owner may have edited since, so is not replaced unasked."""
    with explained(path):
        if path.exists() and not force and path.read_bytes() != data:
            raise mistake(f"{path} already exists, and may hold your edits.", "Choose another name, or add --force.")
        write_file(path, data)
    return path
