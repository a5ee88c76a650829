"""Work kept on disk. An entry that is damaged, stale or out of reach is simply made again."""

import os
import pickle
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from generator.errors import RuinpressError
from generator.writing import write_files

MOST_BYTES = 30_000_000


def folder() -> Path:
    return Path(os.environ.get("RUINPRESS_CACHE") or user_cache_path("ruinpress")) / "entries"


def recall(name: str) -> bytes | None:
    with suppress(OSError):
        seal, _, body = (folder() / name).read_bytes().partition(b"\n")
        if seal == _seal(name, body):
            return body
    return None


def keep(name: str, body: bytes) -> None:
    with suppress(OSError, RuinpressError):
        write_files([(folder() / name, _seal(name, body) + b"\n" + body)])
        with os.scandir(folder()) as files:
            stored = sorted(((file.stat(), file.path) for file in files), key=lambda file: -file[0].st_mtime)
        room = MOST_BYTES
        for stat, path in stored:
            if (room := room - stat.st_size) < 0:
                Path(path).unlink()


def unpickled(data: bytes | None, is_allowed: Callable[[str, str], bool]) -> Any:
    """None if it cannot be read. A cache may be shared, so an entry can name only the classes that are allowed."""

    class Unpickler(pickle.Unpickler):
        def find_class(self, module: str, name: str) -> Any:
            found = super().find_class(module, name) if is_allowed(module, name) else None
            if not (isinstance(found, type) and found.__module__ == module):
                raise pickle.UnpicklingError(f"{module}.{name}")
            return found

    try:
        return Unpickler(BytesIO(data or b"")).load()
    except Exception:  # it may be from other versions of our libraries, and can then fail in any way
        return None


def _seal(name: str, body: bytes) -> bytes:
    return sha256(name.encode() + body).hexdigest().encode()
