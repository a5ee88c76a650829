"""Users' files. A batch is a folder, named by its contents, that never changes; batches share files by links."""

import os
import re
import secrets
import shutil
import time
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile
from zlib import error as ZlibError

from generator import Problem, RuinpressError

MOST_BYTES = 60_000_000  # in a batch
MOST_FILES = 5_000
KEPT_BYTES = 2_000_000_000  # in all
UNNAMED_SECONDS = 600  # for which a batch stays though no draft names it: one may be about to
TOO_LARGE = f"That is too much at once. The limit is {MOST_BYTES // 10**6} MB and {MOST_FILES:,} files."
TOKEN = re.compile(r"(?<![0-9a-f])[0-9a-f]{16}(?![0-9a-f])")
_FORBIDDEN = re.compile(r'[<>:"|?*\x00-\x1f]|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))', re.IGNORECASE)
_HIDDEN = re.compile(r"(^|/)(\.|__MACOSX/)")
# A packet's ZIP holds these. They are large, and are printed again.
PRINTED = re.compile(
    r"(tables/\d+-|reprints/.*)?(job-ticket|paper|cardstock|schedule|signs|running-orders)\.pdf|previous/.*\.pdf"
)
File = bytes | Path  # its contents, or a file of another batch


def contents(folder: Path | None) -> list[str]:
    """The names in a batch, with those nearest the top first."""
    found: list[tuple[str, ...]] = []
    for home, _, names in os.walk(folder) if folder else ():
        parts = Path(os.path.relpath(home, folder)).parts
        found += [(*parts, name) for name in names]
    return ["/".join(parts) for parts in sorted(found, key=lambda parts: (len(parts), parts))]


def safe_name(name: str) -> str:
    """A name that stays inside its batch, on every system."""
    parts = (_FORBIDDEN.sub("-", part).rstrip(". ") for part in re.split(r"[/\\]", name))
    return "/".join(filter(None, parts)) or "file"


def free_name(name: str, taken: Collection[str]) -> str:
    """A file whose name is taken keeps it, in a numbered folder."""
    folded = {each.casefold() for each in taken}
    names = (name if number == 1 else f"{number}/{name}" for number in range(1, len(taken) + 2))
    return next(each for each in names if each.casefold() not in folded)


def unpacked(given: Iterable[tuple[str, bytes]]) -> dict[str, File]:
    """With the files of each ZIP in its place."""
    files: dict[str, File] = {}
    for name, data in given:
        for own, contents in _unzipped(name, data) if name.lower().endswith(".zip") else [(name, data)]:
            files[free_name(own, files) if (own := safe_name(own)) in files else own] = contents
    return files


def _unzipped(name: str, data: bytes) -> Iterator[tuple[str, bytes]]:
    try:
        with ZipFile(BytesIO(data)) as archive:
            members = [each for each in archive.infolist() if not (each.is_dir() or _HIDDEN.search(each.filename))]
            tops = {each.filename.partition("/")[:2] for each in members}
            top = "".join(tops.pop()) if len(tops) == 1 and "/" in members[0].filename else ""
            named = {each.filename.removeprefix(top): each for each in members}
            named = {own: each for own, each in named.items() if not ("event.yaml" in named and PRINTED.fullmatch(own))}
            if sum(each.file_size for each in named.values()) > MOST_BYTES or len(named) > MOST_FILES:
                raise RuinpressError(Problem(TOO_LARGE))
            yield from ((own, archive.read(each)) for own, each in named.items())
    except (BadZipFile, ZlibError, RuntimeError, EOFError, ValueError):
        raise RuinpressError(Problem(f"{name[:60]} is damaged or locked.", "Unzip it, and choose its files.")) from None


def digest(file: File) -> bytes:
    return sha256(file).digest() if isinstance(file, bytes) else _digest_of_kept(file)


@lru_cache(maxsize=4 * MOST_FILES)
def _digest_of_kept(path: Path) -> bytes:
    return sha256(path.read_bytes()).digest()


class Uploads:
    """All that it knows is on disk, so the server and its workers can each have one."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def find(self, token: str) -> Path | None:
        return self.folder / token if TOKEN.fullmatch(token) and (self.folder / token).is_dir() else None

    def files(self, token: str) -> dict[str, Path]:
        batch = self.find(token)
        return {name: batch / name for name in contents(batch)} if batch else {}

    def keep(self, files: Mapping[str, File]) -> str:
        """Store a batch, and give its token."""
        if not files:
            raise RuinpressError(Problem("No file arrived.", "Choose one again."))
        sizes = (len(file) if isinstance(file, bytes) else file.stat().st_size for file in files.values())
        if len(files) > MOST_FILES or sum(sizes) > MOST_BYTES:
            raise RuinpressError(Problem(TOO_LARGE))
        seals = [(name, digest(file)) for name, file in files.items()]
        token = sha256(repr(sorted(seals)).encode()).hexdigest()[:16]
        if folder := self.find(token):
            folder.touch()
        else:
            self._write(self.folder / token, files)
        return token

    def check_room(self) -> None:
        statuses = (path.stat() for path in self.folder.rglob("*") if path.is_file())
        with suppress(OSError):  # another server is clearing some
            if sum(status.st_size / status.st_nlink for status in statuses) > KEPT_BYTES:
                hint = "Delete some on the Drafts page, and then empty Deleted."
                raise RuinpressError(Problem(f"Your drafts hold over {KEPT_BYTES / 10**9:g} GB of files.", hint))

    def keep_only(self, tokens: Collection[str]) -> None:
        for folder in self.folder.glob("*"):
            with suppress(OSError):
                if folder.name not in tokens and time.time() - folder.stat().st_mtime >= UNNAMED_SECONDS:
                    shutil.rmtree(folder)

    def _write(self, folder: Path, files: Mapping[str, File]) -> None:
        part = self.folder / f"part-{secrets.token_hex(4)}"
        try:
            for name, file in files.items():
                (part / name).parent.mkdir(parents=True, exist_ok=True)
                if isinstance(file, bytes):
                    (part / name).write_bytes(file)
                else:
                    _link(file, part / name)
            part.rename(folder)
        except OSError as error:
            shutil.rmtree(part, ignore_errors=True)
            if not folder.is_dir():  # another request may have stored the same
                raise RuinpressError(Problem(f"Cannot keep {name[:60]}: {error.strerror}.", "Rename it.")) from None


def _link(source: Path, path: Path) -> None:
    try:
        os.link(source, path)
    except OSError:  # some disks have no links
        shutil.copyfile(source, path)
