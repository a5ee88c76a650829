"""Files that the user has handed over. Each batch has a folder, named by its contents, that never changes."""

import re
import shutil
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from threading import Lock

from generator import Problem, RuinpressError

MOST_BYTES = 60_000_000  # in a batch
MOST_FILES = 1_000
KEPT_BYTES = 500_000_000  # in all; the oldest batches go first
TOO_LARGE = f"That is too much at once. The limit is {MOST_BYTES // 10**6} MB and {MOST_FILES:,} files."
_FORBIDDEN = re.compile(r'[<>:"|?*\x00-\x1f]|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))', re.IGNORECASE)


def contents(folder: Path | None) -> list[str]:
    """The names in a batch, with those nearest the top first."""
    paths = [path.relative_to(folder) for path in folder.rglob("*") if path.is_file()] if folder else []
    return [path.as_posix() for path in sorted(paths, key=lambda path: (len(path.parts), path))]


def _safe(name: str) -> str:
    """A name that stays inside its batch, on every system."""
    parts = (_FORBIDDEN.sub("-", part).rstrip(". ") for part in re.split(r"[/\\]", name))
    return "/".join(filter(None, parts)) or "file"


class Uploads:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._sizes: dict[str, int] = {}
        self._lock = Lock()

    def find(self, token: str) -> Path | None:
        return self._folder / token if token in self._sizes else None

    def keep(self, given: Iterable[tuple[str, bytes]], beside: str = "") -> str:
        """Store files, together with those of the batch `beside`, and give the new batch's token."""
        with self._lock:
            old = self.find(beside)
            files = {name: (old / name).read_bytes() for name in contents(old)} if old else {}
            files |= {_safe(name): data for name, data in given}
            if not files:
                raise RuinpressError(Problem("No file arrived.", "Choose one again."))
            if (size := sum(map(len, files.values()))) > MOST_BYTES or len(files) > MOST_FILES:
                raise RuinpressError(Problem(TOO_LARGE))
            seals = sorted((name, sha256(data).digest()) for name, data in files.items())
            token = sha256(repr(seals).encode()).hexdigest()[:16]
            if self._sizes.pop(token, None) is None:
                self._write(self._folder / token, files)
            self._sizes[token] = size
            while sum(self._sizes.values()) > KEPT_BYTES:
                del self._sizes[oldest := next(iter(self._sizes))]
                shutil.rmtree(self._folder / oldest, ignore_errors=True)
            return token

    def _write(self, folder: Path, files: dict[str, bytes]) -> None:
        try:
            for name, data in files.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(data)
        except OSError as error:
            shutil.rmtree(folder, ignore_errors=True)
            raise RuinpressError(Problem(f"Cannot keep {name[:60]}: {error.strerror}.", "Rename it.")) from None
