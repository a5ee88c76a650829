"""Games, kept in the cache once they are read and checked. That takes a third of a short job."""

import io
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from generator import cache, limits
from generator.games.game import Game
from generator.names import PICTURE_ENDINGS
from generator.resources import GAMES, TEMPLATES

_CODE = Path(__file__).parent.parent
_OUR_MODULES = ("generator.games.", "generator.dice.", "generator.reading.located", "generator.errors")
_OTHER_CLASSES = ("PosixPath", "WindowsPath", "Fraction", "object", "int", "str", "bool")
_NOT_READ = (".pdf", ".ttf", *PICTURE_ENDINGS)  # until something is printed


class _Unpickler(pickle.Unpickler):
    """A cache may be shared, so an entry can name only the classes that a game is made of."""

    def find_class(self, module: str, name: str) -> Any:
        is_ours = module.startswith(_OUR_MODULES)
        if is_ours or (module.partition(".")[0] in ("pathlib", "fractions", "builtins") and name in _OTHER_CLASSES):
            found = super().find_class(module, name)
            if isinstance(found, type) and (not is_ours or found.__module__ == module):
                return found
        raise pickle.UnpicklingError(f"{module}.{name}")


def remembered(folder: Path, load: Callable[[], Game]) -> Game:
    """Each folder has one entry, which starts with a digest of all that the game was made from."""
    name = sha256(os.fsencode(f"game {folder} {folder.resolve()}")).hexdigest()
    if (digest := _digest(folder)) is None:
        return load()
    if (data := cache.recall(name)) and data.startswith(digest):
        try:
            if isinstance(game := _Unpickler(io.BytesIO(data[len(digest) :])).load(), Game):
                return game
        except Exception:  # it may be from other versions of our libraries, and can then fail in any way
            pass
    game = load()
    with suppress(RecursionError):
        cache.keep(name, digest + pickle.dumps(game))
    return game


def _digest(folder: Path) -> bytes | None:
    """Of our code, our labels and the shipped games by their dates, and of a user's game by its contents."""
    paths = [TEMPLATES / "labels.yaml", *_CODE.glob("*.py")]
    for top in (GAMES, *(_CODE / name for name in ("games", "dice", "reading", "markup", "maps"))):
        paths += [Path(root, name) for root, _, names in os.walk(top) for name in names if not name.endswith(".pyc")]
    stamps = sorted((str(path), (stat := path.stat()).st_mtime_ns, stat.st_size) for path in paths)
    try:
        own = [] if folder.parent == GAMES else _contents(folder)
    except OSError:
        return None
    return None if own is None else sha256(repr((sys.version, stamps, own)).encode(errors="replace")).digest()


def _contents(folder: Path) -> list[tuple[str, bytes]] | None:
    """None if the folder holds links, or so much that it is quicker to read the game again."""
    found, waiting, count, size = [], [folder], 0, 0
    while waiting:
        for path in waiting.pop().iterdir():
            if (count := count + 1) > limits.GAME_FILES or path.is_symlink():
                return None
            if path.is_dir() and path.name != ".git":
                waiting.append(path)
            elif path.is_file() and path.suffix.lower() not in _NOT_READ:
                if (size := size + path.stat().st_size) > limits.FILE_BYTES:
                    return None
                found.append((str(path), sha256(path.read_bytes()).digest()))
    return sorted(found)
