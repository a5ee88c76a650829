"""Shipped games, kept in the cache once they are read and checked. That takes a third of a short job."""

import io
import os
import pickle
import sys
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any

from generator import cache
from generator.games.game import Game
from generator.resources import TEMPLATES

_CODE = Path(__file__).parent.parent
_OUR_MODULES = ("generator.games.", "generator.dice.", "generator.reading.located", "generator.errors")
_OTHER_CLASSES = ("PosixPath", "WindowsPath", "Fraction", "object", "int", "str", "bool")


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
    name = _name(folder)
    if data := cache.recall(name):
        try:
            if isinstance(game := _Unpickler(io.BytesIO(data)).load(), Game):
                return game
        except Exception:  # it may be from other versions of our libraries, and can then fail in any way
            pass
    cache.keep(name, pickle.dumps(game := load()))
    return game


def _name(folder: Path) -> str:
    """Changes with the game's files, our labels and our code."""
    paths = [TEMPLATES / "labels.yaml"]
    for top in (folder, _CODE / "games", _CODE / "dice", _CODE / "reading"):
        paths += [Path(root, name) for root, _, names in os.walk(top) for name in names if not name.endswith(".pyc")]
    stats = {str(path): path.stat() for path in (*paths, *_CODE.glob("*.py"))}
    stamps = sorted((name, stat.st_mtime_ns, stat.st_size) for name, stat in stats.items())
    return sha256(repr((sys.version, stamps)).encode(errors="replace")).hexdigest()
