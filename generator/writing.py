"""Files are written whole or not at all."""

import errno
import os
import re
import secrets
import shutil
import signal
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from generator.errors import Kind, mistake

Contents = bytes | Iterable[bytes] | None  # whole, in pieces, or None to remove the file
_LOCK_SECONDS = 120
_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


def write_files(contents: Iterable[tuple[Path, Contents]]) -> None:
    """Write every file, or leave every one as it was. A file that is replaced keeps its mode and links to it."""
    batch = _Batch()
    with _stop_signals() as held:
        try:
            for path, data in contents:
                batch.stage(path, data)
            held.start()
            batch.commit()
        except BaseException as error:
            held.start()
            batch.undo()
            if isinstance(error, OSError):
                hint = "Close it if it is open, or choose another place with -o."
                raise mistake(
                    f"Cannot write {batch.current}: {error.strerror}.", hint, kind=Kind.CANNOT_WRITE
                ) from None
            raise
        finally:
            batch.remove_hidden_files()


class _Batch:
    def __init__(self) -> None:
        self.current = Path()
        self.staged: dict[Path, Path | None] = {}  # each path, and the hidden file that will replace it
        self.backups: dict[Path, Path] = {}
        self.done: list[Path] = []
        self.folders: list[Path] = []

    def stage(self, path: Path, data: Contents) -> None:
        self.current = path
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, "it is a folder")
        if data is None:
            self.staged[path] = None
            return
        if path.is_symlink() and path.is_file():
            path = path.resolve()
        self.folders += reversed([folder for folder in path.parents if not folder.exists()])
        path.parent.mkdir(parents=True, exist_ok=True)
        part = self.staged[path] = _hidden(path)
        with part.open("wb") as file:
            if path.is_file():
                shutil.copymode(path, part)
            file.writelines([data] if isinstance(data, bytes) else data)

    def commit(self) -> None:
        """No file is ever missing, so even a killed process leaves each one old or new."""
        for path, part in self.staged.items():
            self.current = path
            if os.path.lexists(path) and len(self.staged) > 1:
                self.backups[path] = _hidden(path)
                try:
                    os.link(path, self.backups[path])
                except OSError:  # a memory stick has no hard links
                    shutil.copy2(path, self.backups[path], follow_symlinks=False)
            if part:
                part.replace(path)
            else:
                path.unlink(missing_ok=True)
            self.done.append(path)

    def undo(self) -> None:
        for path in reversed(self.done):
            with suppress(OSError):
                if path in self.backups:
                    self.backups.pop(path).replace(path)
                else:
                    path.unlink()
        self.remove_hidden_files()
        for folder in reversed(self.folders):
            with suppress(OSError):
                folder.rmdir()

    def remove_hidden_files(self) -> None:
        for hidden in (*filter(None, self.staged.values()), *self.backups.values()):
            with suppress(OSError):
                hidden.unlink()


class _HeldSignals:
    def __init__(self) -> None:
        self.holding = False
        self.received: list[int] = []

    def start(self) -> None:
        self.holding = True

    def handle(self, number: int, _: object) -> None:
        self.received.append(number)
        if not self.holding:
            self.holding = True
            raise _Stopped


class _Stopped(BaseException):
    pass


@contextmanager
def _stop_signals() -> Iterator[_HeldSignals]:
    """A request to stop ends the block at once, or after `start` waits for its end. Then it has its usual effect."""
    held, handlers = _HeldSignals(), {}
    if threading.current_thread() is threading.main_thread():  # no other may set handlers
        for number in _STOP_SIGNALS:
            if signal.getsignal(number) not in (signal.SIG_IGN, None):
                handlers[number] = signal.signal(number, held.handle)
    try:
        yield held
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if held.received:
            signal.raise_signal(held.received[0])


def _hidden(path: Path) -> Path:
    """A name in the same folder, from which a rename is atomic."""
    return path.with_name(f".{path.name[:60]}.{secrets.token_hex(4)}.part")


def remove_leftovers(folder: Path) -> None:
    """The hidden files of a run that was killed. Hold the folder's lock."""
    for path in folder.rglob(".*.part"):
        if re.fullmatch(r"\..*\.[0-9a-f]{8}\.part", path.name):
            with suppress(OSError):
                path.unlink()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """One process at a time writes in `folder`."""
    from filelock import FileLock, Timeout

    name = sha256(os.fsencode(folder.resolve())).hexdigest()[:16]
    path = Path(tempfile.gettempdir(), f"ruinpress-{name}.lock")
    try:
        with FileLock(path, timeout=_LOCK_SECONDS):
            try:
                yield
            finally:
                # Only the holder may remove it: filelock tries again if the file that it locks has been removed.
                with suppress(OSError):  # Windows refuses, and there filelock removes it
                    path.unlink()
    except Timeout:
        raise mistake(f"Another ruinpress is writing in {folder}.", "Run this again when it has finished.") from None
    except OSError as error:
        raise mistake(f"Cannot lock {folder}: {error.strerror}.", f"Check {error.filename}.") from None


def free_name(path: Path) -> Path:
    """`path`, or the first of name-2, name-3 ... that no file or family of files has."""
    names = (path.with_name(f"{path.stem}-{number}{path.suffix}") if number > 1 else path for number in count(1))
    return next(
        name
        for name in names
        if not os.path.lexists(name) and not os.path.lexists(name.with_stem(f"{name.stem}-001-front"))
    )


def pieces_of(path: Path) -> Iterator[bytes]:
    """A file's contents, to copy."""
    with path.open("rb") as file:
        while piece := file.read(1 << 20):
            yield piece


def without_losing_edits(path: Path, pieces: Iterable[bytes], force: bool) -> Iterator[bytes]:
    """The pieces, unless they would replace a file that differs from them."""
    if force or not path.is_file():
        yield from pieces
        return
    refusal = mistake(f"{path} already exists, and may hold your edits.", "Choose another name, or add --force.")
    with path.open("rb") as file:
        for piece in pieces:
            if file.read(len(piece)) != piece:
                raise refusal
            yield piece
        if file.read(1):
            raise refusal
